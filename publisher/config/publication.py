"""The options that books and columns share."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from publisher.config import limits, values
from publisher.config.assets import ImageFile
from publisher.config.colours import ColourOption
from publisher.config.fields import (
    FileName,
    Line,
    Model,
    Prose,
    Switch,
    Typed,
    address,
    as_typed,
    choice,
    length,
    listed,
    refuse,
    whole_number,
)
from publisher.config.printers import Overrides, Printer
from publisher.config.puzzle_options import RulesName
from publisher.config.theme import FontFiles, LevelMarks, Theme, ThemeFile, load_theme
from publisher.language.overrides import override_problems
from publisher.language.words import LANGUAGES, Language
from publisher.puzzle.model import Rules

INKS = ("black", "colour", "premium-colour", "spot")
LEAST_BORDER_RATIO = 2.5
PLAY_URL = r"https?://[^\s/#?]+[^\s#]*"


class Format(StrEnum):
    PDF = "pdf"
    PDF_ART = "pdf-art"
    SVG = "svg"
    EPS = "eps"
    PNG = "png"
    TIFF = "tiff"
    HTML = "html"


ART_FORMATS = (Format.PDF_ART, Format.SVG, Format.EPS, Format.PNG, Format.TIFF)


def _flattened(strings: dict[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    """`book: {answers: ...}` is `book.answers: ...`, as a dot means nesting in every other key."""
    for key, value in strings.items():
        # A string that starts with a placeholder also reads as a mapping, but one without values.
        if isinstance(value, dict) and any(value.values()):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


class LineWeights(Model):
    cell: Annotated[float, length("0.1pt", "3pt")] | None = None
    """The line between cells. By default it follows the cell size and the printer."""
    block: Annotated[float, length("0.25pt", "9pt")] | None = None
    """The border between blocks: at least 2.5 times the cell line."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.cell and self.block and self.block < LEAST_BORDER_RATIO * self.cell - 1e-6:
            least = f"{LEAST_BORDER_RATIO * self.cell:g}pt"
            refuse([(("block",), f"borders must stand out from cell lines. Use {least} or more.")])
        return self


class Art(Model):
    resolution: Annotated[int, whole_number(72, 2400, "dpi")] = 600
    """Dots per inch of PNG and TIFF files."""
    cell: Annotated[float, length("4mm", "30mm")] | None = None
    """The cell of separate artwork. By default 10mm; a column's puzzle fills its width."""


class PublicationLayout(Model):
    title: Line
    """The title, printed as typed."""
    name: FileName = Field(default_factory=lambda: "untitled")
    """The name in the archive and of the files. By default the config's file name."""
    seed: Annotated[int, Typed(values.parse_whole_number, "whole number")] | None = None
    """Makes the puzzles repeatable. Without it the first build draws fresh ones."""
    language: Annotated[Language, choice(LANGUAGES, "a language")] = "en"
    """The language of everything printed."""
    rules: RulesName = Rules.SUGURU
    """Equal digits may not touch at a side or corner (`suguru`), or at a side (`orthogonal`)."""
    puzzle_name: Line = "Suguru"
    """What the instructions call the puzzle, such as Tectonic."""
    text: dict[str, Prose] = Field(default_factory=dict)
    """Your own wording for any printed string, by the dotted key that `publish strings` lists."""
    theme: ThemeFile = as_typed("modern")
    """The typeface and the look of the pages: a bundled theme, or a file from `publish theme`."""
    ink: Annotated[str, choice(INKS, "an ink")] = "black"
    """With `black`, the accent is grey inside. `spot` is for columns only."""
    accent: ColourOption | None = None
    """The colour of headings, numbers, level marks, tints, the cover and the playable page."""
    fonts: FontFiles | None = None
    """Your own typefaces in place of the theme's."""
    level_marks: LevelMarks = Field(default_factory=LevelMarks)
    """The row of marks that shows how hard a puzzle is."""
    logo: ImageFile | None = None
    """A PNG, JPEG or TIFF image to print with the title."""
    lines: LineWeights = Field(default_factory=LineWeights)
    """Line weights in the grids."""
    tints: Switch = False
    """Shade the blocks in light greys, or in tints of a book's accent."""
    formats: Annotated[
        tuple[Annotated[Format, choice(Format, "a format")], ...], BeforeValidator(listed)
    ] = (Format.PDF,)
    """The PDF is always made. `html` adds a playable edition, the others add artwork."""
    art: Art = Field(default_factory=Art)
    """The size and resolution of artwork."""
    play_url: (
        Annotated[str, address(PLAY_URL, "https://example.com/puzzles/, with no '#'")] | None
    ) = None
    """Where you will put the playable edition. Each puzzle gets a QR code that opens it there."""
    three_mistakes: Switch = False
    """In the playable edition, a third mistake ends the attempt."""
    overrides: Overrides = Field(default_factory=Overrides)
    """Your own figures in place of the printer's."""

    @field_validator("text", mode="before")
    @classmethod
    def _dotted_keys(cls, typed: object) -> object:
        return dict(_flattened(typed)) if isinstance(typed, dict) else typed

    @field_validator("text")
    @classmethod
    def _known_strings(cls, text: dict[str, str]) -> dict[str, str]:
        if len(text) > limits.STRINGS:
            raise ValueError(f"there are {len(text):,} strings. The most is {limits.STRINGS}.")
        refuse(((key,), message) for key, message in override_problems(text))
        return text

    @property
    def profile(self) -> Printer:
        raise NotImplementedError

    @property
    def look(self) -> Theme:
        return load_theme(self.theme)

    @property
    def is_playable(self) -> bool:
        """A QR code needs a page to open."""
        return Format.HTML in self.formats or self.play_url is not None

    @property
    def art_formats(self) -> list[Format]:
        return [each for each in ART_FORMATS if each in self.formats]
