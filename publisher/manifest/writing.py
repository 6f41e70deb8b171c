"""Writes a build's manifest."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import asdict, fields, is_dataclass
from pathlib import Path
from typing import Any

from publisher.disk import digest_of
from publisher.manifest.files import Extra, File
from publisher.manifest.model import FILE_NAME, FORMAT, Manifest
from publisher.puzzle.records import record_of


def write_manifest(manifest: Manifest, folder: Path) -> None:
    """One file or puzzle a line, so that a person can find their way in it."""
    inventory = manifest.inventory
    parts = {
        "format": str(FORMAT),
        "files": _lines(_with_digests(inventory.files, folder)),
        "extras": _lines(_with_digests(inventory.extras, folder)),
        "page_counts": _json(inventory.page_counts),
        "level_words": _json(inventory.level_words),
        "origin": _json(asdict(manifest.origin)),
        "puzzles": _lines(_records(manifest)),
    }
    text = ",\n ".join(f'"{key}": {value}' for key, value in parts.items())
    (folder / FILE_NAME).write_text("{" + text + "}\n", encoding="ascii", newline="\n")


def _with_digests(files: Iterable[File | Extra], folder: Path) -> Iterable[dict[str, object]]:
    return (_set_fields(file) | {"sha256": digest_of(folder / file.path)} for file in files)


def _records(manifest: Manifest) -> Iterable[dict[str, Any]]:
    places = defaultdict(list)
    for grid in manifest.inventory.printed:
        box = [round(length, 3) for length in grid.box]
        places[grid.id].append({"as": grid.role, "file": grid.file, "page": grid.page, "box": box})
    for id, puzzle in manifest.puzzles.items():
        optional = {
            "credit": manifest.credits.get(id),
            "hint_page": manifest.inventory.hint_pages.get(id),
        }
        record = record_of(puzzle, id) | {"printed": places[id]}
        yield record | {key: value for key, value in optional.items() if value}


def _lines(values: Iterable[object]) -> str:
    return "[" + ",".join(f"\n  {_json(value)}" for value in values) + "]"


def _json(value: object) -> str:
    return json.dumps(value, default=_set_fields)


def _set_fields(value: object) -> dict[str, object]:
    """The fields that differ from their defaults."""
    assert is_dataclass(value)
    pairs = ((part, getattr(value, part.name)) for part in fields(value))
    return {part.name: held for part, held in pairs if held != part.default}
