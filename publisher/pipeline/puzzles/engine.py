"""The compiled engine, loaded on first use. That takes half a second, which a rebuild is spared."""

from collections.abc import Sequence

from publisher.puzzle.model import Grade, Puzzle
from publisher.puzzle.request import Request
from publisher.puzzle.steps import Step


def generate(request: Request, seeds: Sequence[int]) -> list[tuple[Puzzle, bytes]]:
    from publisher.puzzle import generation

    return generation.generate(request, seeds)


def grade(puzzle: Puzzle) -> Grade:
    from publisher.puzzle import solver

    return solver.grade(puzzle)


def steps_of(puzzle: Puzzle) -> Sequence[Step]:
    from publisher.puzzle import solver

    return solver.steps_of(puzzle)
