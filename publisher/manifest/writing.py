"""Writes a build's manifest."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from publisher.manifest.model import FILE_NAME, FORMAT, Manifest
from publisher.puzzle.records import record_of


def write_manifest(manifest: Manifest, folder: Path) -> None:
    """One file or puzzle a line, so that a person can find their way in it."""
    made = manifest.made
    parts = {
        "format": str(FORMAT),
        "files": _lines(made.files),
        "extras": _lines(made.extras),
        "page_counts": _json(made.page_counts),
        "level_words": _json(made.level_words),
        **({"origin": _json(manifest.origin)} if manifest.origin else {}),
        "puzzles": _lines(_records(manifest)),
    }
    text = ",\n ".join(f'"{key}": {value}' for key, value in parts.items())
    (folder / FILE_NAME).write_text("{" + text + "}\n", encoding="ascii", newline="\n")


def _records(manifest: Manifest) -> Iterable[dict[str, Any]]:
    places = defaultdict(list)
    for grid in manifest.made.printed:
        box = [round(length, 3) for length in grid.box]
        places[grid.id].append({"as": grid.role, "file": grid.file, "page": grid.page, "box": box})
    for id, puzzle in manifest.puzzles.items():
        hint = manifest.made.hint_pages.get(id)
        yield (
            record_of(puzzle, id) | {"printed": places[id]} | ({"hint_page": hint} if hint else {})
        )


def _lines(values: Iterable[object]) -> str:
    return "[" + ",".join(f"\n  {_json(value)}" for value in values) + "]"


def _json(value: object) -> str:
    return json.dumps(value, default=_set_fields)


def _set_fields(value: object) -> dict[str, object]:
    """The fields that differ from their defaults."""
    assert is_dataclass(value)
    pairs = ((part, getattr(value, part.name)) for part in fields(value))
    return {part.name: held for part, held in pairs if held != part.default}
