"""A user's YAML file, and its mistakes, each at its line."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from publisher.config import limits, values
from publisher.config.fields import Place, Problem
from publisher.config.yaml_tree import Mistake, Node, read_yaml
from publisher.errors import InputError
from publisher.text_files import read_text

MISTAKES_SHOWN = 50


def read_mapping(path: Path, start_here: str) -> tuple[Node, dict[str, Any], list[Mistake]]:
    try:
        root, mistakes = read_yaml(read_text(path, limits.CONFIG_BYTES))
    except Mistake as mistake:
        raise InputError(f"{path}:{mistake.line}: {mistake.message}") from None
    if not isinstance(root.value, dict):
        cause = "this is not a list of 'key: value' lines" if root.value else "the file is empty"
        raise InputError(f"{path}:{root.line}: {cause}. {start_here}")
    return root, root.value, mistakes


def mistakes_in(
    path: Path, root: Node, mistakes: Iterable[Mistake], problems: Iterable[Problem]
) -> InputError:
    placed = (Mistake(root.line_of(place), worded(place, text)) for place, text in problems)
    found = sorted([*mistakes, *placed], key=lambda mistake: mistake.line)
    shown = [f"{path}:{each.line}: {each.message}" for each in found[:MISTAKES_SHOWN]]
    if len(found) > len(shown):
        shown.append(f"{path}: and {len(found) - len(shown):,} more mistakes.")
    return InputError(*shown)


def worded(place: Place, message: str) -> str:
    """`sections[2].level: ...`, counting from 1 as people do."""
    steps = (
        f"[{step + 1}]" if isinstance(step, int) else f".{values.quoted(step)[1:-1]}"
        for step in place
        if step != "[key]"
    )
    return f"{''.join(steps).removeprefix('.')}: {message}"
