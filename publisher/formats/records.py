"""Puzzle records, as JSON, JSON Lines or a build's manifest."""

import json
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import chain
from typing import Any

from publisher.formats import krazydad
from publisher.formats.assembly import assemble, caption_of, check_size, rules_of
from publisher.formats.json_objects import JsonObject, read_objects
from publisher.formats.model import Found, Item, ReadingFault, quoted
from publisher.puzzle.model import HOLE, Puzzle, Rules
from publisher.puzzle.records import record_of

DEEPEST_NESTING = 20
# A manifest's `printed` is about its own PDFs, and means nothing elsewhere.
_NOT_EXTRA = {"id", "rules", "blocks", "givens", "solution", "credit", "printed"}
_FINDINGS = {
    *("level", "score", "effort", "solutions", "verdict", "notes", "steps"),
    *("differing", "suggested", "clashing", "sound_under", "same_as", "supplied_solution"),
}
_DIGITS: dict[object, int] = {None: 0, "": 0} | {
    spelling: digit for digit in range(10) for spelling in (digit, str(digit))
}

json_line = json.JSONEncoder(check_circular=False).encode


def read(text: str, rules: Rules) -> Iterator[Found]:
    return read_objects(text, partial(_item_of, rules=rules))


def record_for(item: Item) -> dict[str, Any]:
    record = record_of(item.puzzle, item.id)
    if item.credit:
        record["credit"] = item.credit
    record.update(item.extra)
    return record


def unjudged(item: Item) -> dict[str, Any]:
    """The record's other keys, without what an earlier solve found."""
    return {key: value for key, value in item.extra.items() if key not in _FINDINGS}


def write(item: Item) -> str:
    return json_line(record_for(item))


def puzzle_of(record: Mapping[str, Any], rules: Rules = Rules.SUGURU) -> Puzzle:
    """A record's puzzle, without its grade. `rules` holds where the record states none."""
    labels, width, height = _grid(record, "blocks")
    if not set(map(type, labels)) <= {int, float, str, type(None)} or "" in labels:
        raise ReadingFault('"blocks" needs a number in every cell, or null for a hole.')
    if HOLE in labels:
        raise ReadingFault(
            '"blocks" has -1 in it. Write null for a hole, and number blocks from 0.'
        )
    givens = _digits(record, "givens", width, height)
    solution = _digits(record, "solution", width, height) if record.get("solution") else None
    if record.get("rules") is not None:
        rules = rules_of(record["rules"])
    puzzle = assemble(width, labels, givens, rules, solution)
    _check_each_label_is_one_block(puzzle, labels)
    return puzzle


def _item_of(record: JsonObject, rules: Rules) -> Item:
    if krazydad.recognises(record):
        return krazydad.item_of(record)
    puzzle = puzzle_of(record, rules)
    extra = {key: value for key, value in record.items() if key not in _NOT_EXTRA}
    _check_nesting(extra, DEEPEST_NESTING)
    if _is_numbered_otherwise(puzzle, record["blocks"]):
        extra["blocks"] = record["blocks"]
    credit = caption_of(record.get("credit", record.get("author")), "credit")
    return Item(caption_of(record.get("id"), "id"), puzzle, credit or None, extra)


def _grid(record: Mapping[str, Any], key: str) -> tuple[list[Any], int, int]:
    if key not in record:
        raise ReadingFault(f'this record has no "{key}". It needs "blocks" and "givens".')
    rows = record[key]
    if not isinstance(rows, list) or set(map(type, rows)) != {list}:
        raise ReadingFault(f'"{key}" must be a list of rows, each of them a list.')
    width = len(rows[0])
    check_size(width, len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise ReadingFault(
                f'row {number} of "{key}" has {len(row)} cells, but row 1 has {width}.'
            )
    return list(chain.from_iterable(rows)), width, len(rows)


def _digits(record: Mapping[str, Any], key: str, width: int, height: int) -> list[int]:
    cells, *size = _grid(record, key)
    if size != [width, height]:
        raise ReadingFault(f'"{key}" is {size[0]}x{size[1]}, but "blocks" is {width}x{height}.')
    if set(map(type, cells)) == {int} and min(cells) >= 0 and max(cells) <= 9:
        return cells
    for cell, value in enumerate(cells):
        if isinstance(value, bool | list | dict) or value not in _DIGITS:
            raise ReadingFault(
                f'"{key}" has {quoted(value)} at row {cell // width + 1}, column '
                f"{cell % width + 1}. Write a digit from 1 to 9, or 0 for an empty cell."
            )
    return [_DIGITS[value] for value in cells]


def _check_each_label_is_one_block(puzzle: Puzzle, labels: list[Any]) -> None:
    last_block = dict(zip(labels, puzzle.blocks, strict=True))
    if len(last_block) < len(set(puzzle.blocks)):
        pairs = zip(labels, puzzle.blocks, strict=True)
        split = next(label for label, block in pairs if last_block[label] != block)
        raise ReadingFault(
            f"the cells of block {quoted(split)} are not all connected by their sides. "
            "Give each block a number of its own."
        )


def _is_numbered_otherwise(puzzle: Puzzle, rows: list[list[Any]]) -> bool:
    """Scripts expect their own numbers back, so those are kept where they differ from ours."""
    labels = tuple(chain.from_iterable(rows))
    if labels == puzzle.blocks:
        return False
    ours = tuple(None if block == HOLE else block for block in puzzle.blocks)
    return labels != ours and set(map(type, labels)) <= {int, type(None)}


def _check_nesting(value: object, levels_left: int) -> None:
    if isinstance(value, dict | list):
        if not levels_left:
            raise ReadingFault(f"this record is nested deeper than the limit of {DEEPEST_NESTING}.")
        for inner in value.values() if isinstance(value, dict) else value:
            _check_nesting(inner, levels_left - 1)
