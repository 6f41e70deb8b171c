"""From a config file to its model, or to a list of all its mistakes."""

import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from publisher.config import limits, values
from publisher.config.book import BookConfig
from publisher.config.column import ColumnConfig
from publisher.config.fields import Place, Problem
from publisher.config.messages import message_of
from publisher.config.yaml_tree import Mistake, read_yaml
from publisher.errors import InputError
from publisher.text_files import read_text

Config = BookConfig | ColumnConfig
KINDS: dict[str, type[Config]] = {"book": BookConfig, "column": ColumnConfig}
MISTAKES_SHOWN = 50
MISTAKES_WORDED = 1000
START_HERE = (
    "A book needs 'title:' and 'sections:'. 'publish new NAME' writes a config to start from."
)


def load_config(path: Path) -> Config:
    return load_with_options(path)[0]


def load_with_options(path: Path) -> tuple[Config, dict[str, Any]]:
    """The config, and its options as typed. Raises InputError with each mistake at its line."""
    try:
        root, mistakes = read_yaml(read_text(path, limits.CONFIG_BYTES))
    except Mistake as mistake:
        raise InputError(f"{path}:{mistake.line}: {mistake.message}") from None
    if not isinstance(root.value, dict):
        cause = "this is not a list of 'key: value' lines" if root.value else "the file is empty"
        raise InputError(f"{path}:{root.line}: {cause}. {START_HERE}")
    # macOS may store é as e and an accent, which would be another name in the archive.
    name = root.value.get("name") or unicodedata.normalize("NFC", path.stem)
    options = {**root.value, "name": name}
    config, problems = _validated(options, path.parent)
    mistakes += [Mistake(root.line_of(place), _worded(place, text)) for place, text in problems]
    if mistakes or config is None:
        mistakes.sort(key=lambda mistake: mistake.line)
        shown = [f"{path}:{each.line}: {each.message}" for each in mistakes[:MISTAKES_SHOWN]]
        if len(mistakes) > len(shown):
            shown.append(f"{path}: and {len(mistakes) - len(shown):,} more mistakes.")
        raise InputError(*shown)
    return config, options


def config_from(options: Mapping[str, Any], folder: Path = Path()) -> Config:
    """A config from options that are written as in a file. Its paths start from `folder`."""
    config, problems = _validated(_as_typed(options), folder)
    if config is None:
        raise InputError(*(_worded(place, text) for place, text in problems))
    return config


def files_of(config: Config) -> list[Path]:
    """The fonts, images, texts and puzzle files that a config names."""
    return list(dict.fromkeys(_paths_in(config)))


def _paths_in(value: object) -> Iterator[Path]:
    if isinstance(value, Path):
        yield value
    elif isinstance(value, BaseModel | dict):
        yield from _paths_in(tuple(dict(value).values()))
    elif isinstance(value, tuple):
        for each in value:
            yield from _paths_in(each)


def _as_typed(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _as_typed(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_as_typed(each) for each in value]
    return None if value is None else str(value)


def _validated(typed: dict[str, Any], folder: Path) -> tuple[Config | None, list[Problem]]:
    problems: list[Problem] = []
    # Without a usable `kind`, the other keys are still checked, as what they look like.
    kind = "column" if "days" in typed and "sections" not in typed else "book"
    try:
        kind = values.parse_choice(str(typed.get("kind") or kind), KINDS, "a kind")
    except ValueError as error:
        problems.append((("kind",), str(error)))
    if kind == "column" and not typed.get("kind"):
        problems.append((("days",), "only a column has days. Add 'kind: column' above."))
    try:
        config = KINDS[kind].model_validate({**typed, "kind": kind}, context={"folder": folder})
    except ValidationError as error:
        # Finding the nearest word is slow, and few mistakes are shown.
        return None, problems + [
            (each["loc"], message_of(each) if index < MISTAKES_WORDED else "this is a mistake.")
            for index, each in enumerate(error.errors())
        ]
    return (None if problems else config), problems


def _worded(place: Place, message: str) -> str:
    """`sections[2].level: ...`, counting from 1 as people do."""
    steps = (
        f"[{step + 1}]" if isinstance(step, int) else f".{values.quoted(step)[1:-1]}"
        for step in place
        if step != "[key]"
    )
    return f"{''.join(steps).removeprefix('.')}: {message}"
