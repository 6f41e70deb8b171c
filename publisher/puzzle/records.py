"""The puzzle record: the one JSON object that stands for a puzzle everywhere."""

from typing import Any

from publisher.puzzle.model import HOLE, Puzzle


def record_of(puzzle: Puzzle, id: str) -> dict[str, Any]:
    """The record, ready for `json.dumps`. What is not known yet is left out."""
    record: dict[str, Any] = {"id": id, "rules": puzzle.rules.value}
    if puzzle.grade:
        level, score, effort = puzzle.grade
        record.update(level=level.value, score=score, effort=effort)
    blocks: list[int | None] = list(puzzle.blocks)
    if HOLE in puzzle.blocks:
        blocks = [None if block == HOLE else block for block in blocks]
    record["blocks"] = puzzle.rows(blocks)
    record["givens"] = puzzle.rows(list(puzzle.givens))
    if puzzle.solution:
        record["solution"] = puzzle.rows(list(puzzle.solution))
    return record
