"""From a config file to its model, or to a list of all its mistakes."""

import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from publisher.config import values
from publisher.config.book import BookConfig
from publisher.config.column import ColumnConfig
from publisher.config.fields import Problem
from publisher.config.messages import problems_of
from publisher.config.yaml_file import mistakes_in, read_mapping, worded
from publisher.errors import InputError

Config = BookConfig | ColumnConfig
KINDS: dict[str, type[Config]] = {"book": BookConfig, "column": ColumnConfig}
START_HERE = (
    "A book needs 'title:' and 'sections:'. 'publish new NAME' writes a config to start from."
)


def load_config(path: Path) -> Config:
    return load_with_options(path)[0]


def load_with_options(path: Path) -> tuple[Config, dict[str, Any]]:
    """The config, and its options as typed. Raises InputError with each mistake at its line."""
    root, typed, mistakes = read_mapping(path, START_HERE)
    # macOS may store é as e and an accent, which would be another name in the archive.
    name = typed.get("name") or unicodedata.normalize("NFC", path.stem)
    options = {**typed, "name": name}
    config, problems = _validated(options, path.parent)
    if mistakes or config is None:
        raise mistakes_in(path, root, mistakes, problems)
    return config, options


def config_from(options: Mapping[str, Any], folder: Path = Path()) -> Config:
    """A config from options that are written as in a file. Its paths start from `folder`."""
    config, problems = _validated(_as_typed(options), folder)
    if config is None:
        raise InputError(*(worded(place, text) for place, text in problems))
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
        return None, problems + problems_of(error)
    return (None if problems else config), problems
