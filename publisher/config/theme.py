"""A theme: a look as a file. One that names a `base` holds only what it changes."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    PlainValidator,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from publisher.config import values
from publisher.config.assets import FontFile
from publisher.config.colours import ColourOption
from publisher.config.fields import (
    FORM,
    Model,
    Switch,
    choice,
    existing_file,
    listed_files,
    number,
    whole_number,
)
from publisher.config.messages import problems_of
from publisher.config.yaml_file import mistakes_in, read_mapping
from publisher.errors import InputError

BUNDLED = {
    file.stem: file for file in sorted(Path(__file__).parents[1].glob("layout/theme/*.yaml"))
}
THEMES = list(BUNDLED)
FIRST_THEME = BUNDLED["modern"]  # It has every key, and no base.
Weight = Literal["regular", "semibold", "bold"]
MarkShape = Literal["dot", "diamond", "star", "square"]
Heading = Literal["bar", "rule", "band", "beads", "plain"]
Number = Literal["plain", "badge", "disc"]
LabelShape = Literal["square", "rounded", "framed"]


def _one_of(words: Any, what: str) -> Any:
    return choice(get_args(words) or words, what)


class FontFiles(Model):
    regular: FontFile | None = None
    """For text and solved digits: TTF, OTF, WOFF or WOFF2. A variable font gives every weight."""
    bold: FontFile | None = None
    """For headings and givens. Required with a `regular` that is not variable."""
    semibold: FontFile | None = None
    """A weight between the two. By default the bold."""
    italic: FontFile | None = None
    """For emphasis in Markdown. With your own `regular` and none of this, it is semibold."""
    bold_italic: FontFile | None = None
    """By default the bold."""
    display: FontFile | None = None
    """For titles, headings and puzzles' numbers."""
    fallback: Annotated[tuple[FontFile, ...], listed_files] = ()
    """Fonts that are tried in order for a character that the others lack."""


class LevelMarks(Model):
    shape: Annotated[MarkShape, _one_of(MarkShape, "a shape")] | None = None
    """By default the theme's."""
    of: Annotated[int, whole_number(2, 10)] | None = None
    """How many there are. Five show the level, and any other number the score."""

    @model_validator(mode="before")
    @classmethod
    def _shape_alone(cls, typed: Any) -> Any:
        typed = {"shape": typed} if isinstance(typed, str) else typed
        if isinstance(typed, dict) and isinstance(typed.get("shape"), str):
            return typed | {"shape": typed["shape"].lower().removesuffix("s")}
        return typed


class CoverTheme(Model):
    colour: ColourOption
    title_on_label: Switch
    title_weight: Annotated[Weight, _one_of(Weight, "a weight")]
    label: Annotated[LabelShape, _one_of(LabelShape, "a label")]
    tilt: Annotated[float, number(-15, 15)]
    badge_tilt: Annotated[float, number(-20, 20)]
    pattern: Annotated[float, number(0, 1)]
    paper: ColourOption
    badge: ColourOption
    blocks: tuple[Literal["ground"] | ColourOption, ...]

    @model_validator(mode="after")
    def _has_blocks(self) -> Self:
        if not 4 <= len(self.blocks) <= 8:
            raise ValueError("'blocks' needs from 4 to 8 colours, so that neighbours can differ.")
        return self


class Theme(Model):
    """`modern.yaml` explains the keys."""

    family: Annotated[str, _one_of(("source-sans", "source-serif"), "a bundled family")]
    display: Annotated[str, _one_of(("none", "league-spartan", "quicksand"), "a bundled face")]
    fonts: FontFiles | None = None
    body_size: Annotated[float, number(8, 20)]
    heading_scale: Annotated[float, number(0.6, 2)]
    number_scale: Annotated[float, number(0.6, 2)]
    heading_weight: Annotated[Weight, _one_of(Weight, "a weight")]
    align: Annotated[Literal["left", "centre"], _one_of(("left", "centre"), "an alignment")]
    headings: Annotated[Heading, _one_of(Heading, "a kind of heading")]
    numbers: Annotated[Number, _one_of(Number, "a kind of number")]
    corners: Annotated[str, _one_of(("square", "round"), "a kind of corner")]
    captions: Annotated[str, _one_of(("word-and-marks", "word", "marks"), "a kind of caption")]
    marks: Annotated[MarkShape, _one_of(MarkShape, "a shape")]
    mark_count: Annotated[int, whole_number(2, 10)]
    mark_size: Annotated[float, number(0.4, 1.5)]
    accent: ColourOption | None = None
    cover: CoverTheme


def load_theme(path: Path) -> Theme:
    """Raises InputError with each mistake at its line."""
    return _theme(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=16)
def _theme(path: Path, _version: int) -> Theme:
    root, own, mistakes = read_mapping(path, "A theme starts with 'base: modern'.")
    typed = dict(own)
    problems: list[Any] = []
    if path != FIRST_THEME:
        try:
            name = values.parse_choice(str(typed.pop("base", None) or "modern"), THEMES, "a theme")
            typed = _merged(_as_typed(name), typed)
        except ValueError as error:
            raise mistakes_in(path, root, mistakes, [(("base",), str(error))]) from None
    try:
        theme = Theme.model_validate(typed, context={"folder": path.parent})
    except ValidationError as error:
        problems = problems_of(error)
    if mistakes or problems:
        raise mistakes_in(path, root, mistakes, problems)
    return theme


def _as_typed(name: str) -> dict[str, Any]:
    typed = dict(read_mapping(BUNDLED[name], "")[1])
    return _merged(_as_typed(typed.pop("base")), typed) if "base" in typed else typed


def _merged(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    merged = base | {
        key: value for key, value in own.items() if value is not None or key not in base
    }
    if isinstance(own.get("cover"), dict):
        merged["cover"] = _merged(base["cover"], own["cover"])
    return merged


def starter_theme(name: str) -> str:
    """A bundled theme with every key, and the notes that explain them."""
    name = values.option("NAME", lambda text: values.parse_choice(text, THEMES, "a theme"), name)
    typed, lines, part = _as_typed(name), [f"base: {name}"], None
    for line in FIRST_THEME.read_text("utf-8").splitlines():
        setting, _, note = line.partition(" # ")
        key = setting.partition(":")[0].strip()
        if key == "cover":
            part = typed["cover"]
        elif (value := (part or typed).get(key)) is not None:
            shown = f"[{', '.join(map(_flow, value))}]" if isinstance(value, list) else value
            line = f"{setting.partition(':')[0]}: {shown}"
            line = f"{line:<26} # {note}" if note else line
        lines.append(line)
    return "\n".join(lines)


def _flow(value: Any) -> str:
    return f"[{', '.join(value)}]" if isinstance(value, list) else str(value)


def _theme_file(typed: object, info: ValidationInfo) -> Path:
    if isinstance(typed, str) and not typed.lower().endswith((".yaml", ".yml")):
        return BUNDLED[values.parse_choice(typed, THEMES, "a bundled theme or a .yaml file")]
    try:
        load_theme(path := existing_file(typed, info))
    except InputError as error:
        raise ValueError(f"this file has mistakes.\n{error}") from None
    return path


ThemeFile = Annotated[
    Path,
    PlainValidator(_theme_file),
    WithJsonSchema({"type": "string", "examples": THEMES, FORM: ", ".join([*THEMES, "file"])}),
]
