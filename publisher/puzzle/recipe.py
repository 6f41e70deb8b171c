"""The defaults: what a level, a rule set and a size mean for blocks and givens."""

from math import ceil
from typing import NamedTuple

from publisher.puzzle.model import Level, Rules
from publisher.puzzle.request import Request

DEFAULT_BLOCKS = (2, 5)
GIVENS_PERCENT = {Level.EASY: 45, Level.MEDIUM: 33}
# Big orthogonal blocks need many givens, so there is only one for about this many cells.
CELLS_PER_BIG_BLOCK = {Level.MEDIUM: 40, Level.HARD: 90}
LEAST_CELLS_FOR_BIG_BLOCK = {Level.MEDIUM: 16, Level.HARD: 36}


class BlockMix(NamedTuple):
    weights: dict[int, float]  # How often to try each size. Large ones fit more often than small.
    big_count: int = 0
    big_sizes: tuple[int, int] = (0, 0)

    @property
    def largest(self) -> int:
        return max(*self.weights, *self.big_sizes)


def block_mix(request: Request) -> BlockMix:
    if request.blocks or request.rules is Rules.SUGURU:
        smallest, largest = request.blocks or DEFAULT_BLOCKS
        return BlockMix({size: _weight(size, request) for size in range(smallest, largest + 1)})
    small = {2: 2.0, 3: 3.0, 4: 3.0}
    if request.level is Level.EASY:
        return BlockMix(small)
    kind = Level.MEDIUM if request.level is Level.MEDIUM else Level.HARD
    if kind is Level.HARD:
        # Blocks of three give ten times as many hard puzzles as blocks of four, with fewer givens.
        small = {2: 1.0, 3: 4.0, 4: 0.6}
    if request.cell_count < LEAST_CELLS_FOR_BIG_BLOCK[kind]:
        return BlockMix(small)
    count = max(1, round(request.cell_count / CELLS_PER_BIG_BLOCK[kind]))
    if kind is Level.MEDIUM:
        return BlockMix(small, max(count, 1 + (request.cell_count >= 36)), (6, 7))
    return BlockMix(small, count, (8, 9))


def _weight(size: int, request: Request) -> float:
    """With corners counting, small blocks crowd the 1s and 2s, and only edges relieve that."""
    if request.rules is Rules.ORTHOGONAL or size >= 5:
        return 1.0
    room = min(1.0, (100 / request.cell_count) ** 0.65)
    return (0.1, 0.52, 0.48, 1.1)[size - 1] * room


def least_givens(request: Request) -> int:
    """How many cells must be given. Digging stops at whatever the level needs, if that is more."""
    if request.givens == "minimal":
        return 0
    percent = GIVENS_PERCENT.get(request.level, 0) if request.givens is None else request.givens
    return ceil(round(request.cell_count * percent / 100, 6))
