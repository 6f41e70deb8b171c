"""The small puzzles that teach. They are in no book's sections, so they spoil nothing."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from publisher.puzzle.model import Puzzle, Rules, connected_areas
from publisher.puzzle.steps import Step, Technique

EXAMPLE = "example"


class Lesson(NamedTuple):
    """A sample, the solver's steps for it, and the one to show."""

    puzzle: Puzzle
    steps: Sequence[Step]
    shown: int


def sample(rules: Rules, name: str) -> Puzzle:
    """The worked example, or the puzzle for the technique of that name."""
    return pictured(**_samples()[rules][name], rules=rules)


@cache
def skylines() -> list[Puzzle]:
    return [pictured(each["blocks"], each["givens"]) for each in _samples()["skylines"].values()]


def has_sample(rules: Rules, technique: Technique) -> bool:
    """Hidden triples, and hidden pairs where corners do not count, are too rare to have one."""
    return technique in _samples()[rules]


def pictured(blocks: str, givens: str, solution: str = "", rules: Rules = Rules.SUGURU) -> Puzzle:
    """A puzzle from rows parted by spaces. A dot is a hole, or an empty cell."""
    rows = blocks.split()
    labels = [None if label == "." else label for label in "".join(rows)]
    areas = connected_areas(labels, len(rows[0]))
    return Puzzle(len(rows[0]), len(rows), areas, _digits(givens), rules, _digits(solution) or None)


def _digits(rows: str) -> tuple[int, ...]:
    return tuple(map(int, rows.replace(" ", "").replace(".", "0")))


@cache
def _samples() -> dict[str, dict[str, dict[str, str]]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
