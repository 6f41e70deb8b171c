"""Many puzzles of one size as arrays, because numpy is slow on one small grid at a time."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from publisher.puzzle.model import Puzzle, Rules

Result = TypeVar("Result")

CELLS_PER_BATCH = 10_000


class PuzzleStack(NamedTuple):
    """Both arrays are indexed by puzzle, row and column."""

    rules: Rules
    blocks: NDArray[np.int16]
    givens: NDArray[np.int16]


def batch_of(puzzles: Sequence[Puzzle]) -> PuzzleStack:
    first = puzzles[0]
    shape = (len(puzzles), first.height, first.width)
    blocks = np.array([puzzle.blocks for puzzle in puzzles], np.int16)
    givens = np.array([puzzle.givens for puzzle in puzzles], np.int16)
    return PuzzleStack(first.rules, blocks.reshape(shape), givens.reshape(shape))


def map_batches(
    function: Callable[[PuzzleStack], list[Result]], puzzles: Sequence[Puzzle]
) -> list[Result]:
    """One result for each puzzle, in order, from a function that takes them by the batch."""
    alike = defaultdict(list)
    for index, puzzle in enumerate(puzzles):
        alike[puzzle.width, puzzle.height, puzzle.rules].append(index)
    results: dict[int, Result] = {}
    for (width, height, _), indexes in alike.items():
        most = CELLS_PER_BATCH // (width * height)
        for start in range(0, len(indexes), most):
            part = indexes[start : start + most]
            results.update(zip(part, function(batch_of([puzzles[i] for i in part])), strict=True))
    return [results[index] for index in range(len(puzzles))]
