"""The defaults: what a level, a rule set and a size mean for blocks and givens."""

from math import ceil
from typing import NamedTuple

from publisher.puzzle.model import Level, Rules
from publisher.puzzle.request import Request

DEFAULT_BLOCKS = (2, 5)
GIVENS_PERCENT = {Level.EASY: 45, Level.MEDIUM: 33}
# Orthogonal blocks of three give many more hard puzzles than others, and with fewer givens.
HARD_ORTHOGONAL = {1: 0.3, 2: 1.0, 3: 4.0, 4: 0.6, 5: 0.2}


class BlockMix(NamedTuple):
    weights: dict[int, float]  # How often to try each size. Large ones fit more often than small.
    big_count: int = 0
    big_sizes: tuple[int, int] = (0, 0)

    @property
    def largest(self) -> int:
        return max(*self.weights, *self.big_sizes)


def block_mix(request: Request) -> BlockMix:
    if request.rules is Rules.SUGURU:
        return _suguru_mix(request)
    if request.blocks:
        return _chosen_orthogonal_mix(request.blocks, request)
    return _orthogonal_mix(request)


def _suguru_mix(request: Request) -> BlockMix:
    """Small blocks crowd the 1s and 2s, and only the board's edges relieve that."""
    (smallest, largest), cells = request.blocks or DEFAULT_BLOCKS, request.cell_count
    room = min(1.0, (100 / cells) ** 0.65 if largest > 4 else 30 / cells)
    # Layouts with two-cell blocks reach the hard levels less often, so more must be tried.
    twos = 0.5 + 0.05 * request.level.rung
    small = {1: 0.1 * room, 2: twos * room, 3: 0.48 * room, 4: 1.1 * room if largest > 4 else 1.0}
    return BlockMix({size: small.get(size, 1.0) for size in range(smallest, largest + 1)})


def _orthogonal_mix(request: Request) -> BlockMix:
    cells = request.cell_count
    if request.level.rung >= Level.HARD.rung:
        weights = {size: HARD_ORTHOGONAL[size] for size in (2, 3, 4)}
        return BlockMix(weights, _big_count(cells), (8, 9)) if cells >= 36 else BlockMix(weights)
    weights = {2: 2.0, 3: 3.0, 4: 3.0}
    if request.level is Level.MEDIUM and cells >= 16:
        return BlockMix(weights, max(round(cells / 40), 1 if cells < 30 else 2), (6, 7))
    return BlockMix(weights)


def _chosen_orthogonal_mix(blocks: tuple[int, int], request: Request) -> BlockMix:
    smallest, largest = blocks
    sizes = range(smallest, largest + 1)
    if request.level.rung < Level.HARD.rung or smallest > 3:
        return BlockMix(dict.fromkeys(sizes, 1.0))
    weights = {size: HARD_ORTHOGONAL.get(size, 0.04) for size in sizes}
    if largest < 6 or request.cell_count < 36:
        return BlockMix(weights)
    return BlockMix(weights, _big_count(request.cell_count), (largest - 1, largest))


def _big_count(cell_count: int) -> int:
    """Big orthogonal blocks need most of their cells given, so a hard puzzle has few."""
    return max(1, round(cell_count / 90))


def least_givens(request: Request) -> int:
    """How many cells must be given. Digging stops at whatever the level needs, if that is more."""
    if request.givens == "minimal":
        return 0
    percent = GIVENS_PERCENT.get(request.level, 0) if request.givens is None else request.givens
    return ceil(round(request.cell_count * percent / 100, 6))
