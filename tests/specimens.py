"""Puzzles for the tests of reading, writing and diagnosing."""

from dataclasses import replace
from functools import cache

from publisher.formats.model import Item
from publisher.formats.reading import ReadingOptions, all_readable, read_puzzles
from publisher.puzzle.generation import generate
from publisher.puzzle.model import Level, Puzzle, Rules
from publisher.puzzle.request import Request

BLOCKS = "1 2 2 2 3\n1 1 2 2 3\n1 4 5 5 3\n4 4 4 3 3\n"
GIVENS = "0 0 0 0 0\n0 0 5 0 5\n4 0 0 1 2\n0 0 4 3 0\n"
TYPED = f"{BLOCKS}\n{GIVENS}"
SMALL = Puzzle(
    5,
    4,
    tuple(int(label) - 1 for label in BLOCKS.split()),
    tuple(map(int, GIVENS.split())),
)
AMBIGUOUS = TYPED.replace("0 0 5 0 5", "0 0 0 0 0").replace("4 0 0 1 2", "0 0 0 0 0")
IMPOSSIBLE = TYPED.replace("0 0 0 0 0", "0 5 0 0 0")


def found_in(text, **reading):
    return list(read_puzzles(text, "typed.txt", ReadingOptions(**reading)))


def items_in(text, **reading) -> list[Item]:
    return all_readable(found_in(text, **reading))


def puzzles_in(text, **reading) -> list[Puzzle]:
    return [item.puzzle for item in items_in(text, **reading)]


def bare(puzzle):
    return replace(puzzle, solution=None, grade=None)


@cache
def generated(width=6, height=6, level="hard", count=1, first_seed=1, **options) -> list[Puzzle]:
    request = Request(width, height, Level(level), **options)
    return [puzzle for puzzle, _ in generate(request, range(first_seed, first_seed + count))]


def assorted():
    """Thin, wide and sparse boards, large and one-cell blocks, holes, and both rule sets."""
    return [
        *generated(4, 11, "medium", 4, givens="minimal"),
        *generated(9, 5, "hard", 6),
        *generated(6, 6, "easy", 6, blocks=(1, 5)),
        *generated(30, 4, "medium", 2, givens="minimal"),
        *generated(7, 7, "medium", 3, holes=frozenset({0, 1, 24, 48})),
        *generated(7, 7, "hard", 3, rules=Rules.ORTHOGONAL),
        *generated(5, 5, "easy", 3, rules=Rules.ORTHOGONAL),
    ]
