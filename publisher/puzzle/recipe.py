"""The defaults: what a level, a rule set and a size mean for blocks and givens."""

from math import ceil, sqrt
from typing import NamedTuple

from publisher.puzzle.model import Level, Rules
from publisher.puzzle.request import Request

DEFAULT_BLOCKS = (2, 5)
GIVENS_PERCENT = {Level.EASY: 45, Level.MEDIUM: 33}
ROOMY = 64  # Cells.
SMALL_BOARD_GAINS = {2: 2.8, 3: 2.4, 4: 1.6}
# Orthogonal blocks of three give many more hard puzzles than others, and with fewer givens.
HARD_ORTHOGONAL = {1: 0.3, 2: 1.0, 3: 4.0, 4: 0.6, 5: 0.2}


class BlockMix(NamedTuple):
    weights: dict[int, float]  # How often to try each size. Large ones fit more often than small.
    big_count: int = 0
    big_sizes: tuple[int, int] = (0, 0)
    thinness: int = 0  # For a small board, where blocks have too few neighbours to trade with.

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
    if not request.blocks:
        # A small board of fives has only a handful of blocks, and little to tell them apart.
        smallness = min(1.0, max(0.0, (ROOMY - cells) / 15))
        small |= {size: small[size] * gain**smallness for size, gain in SMALL_BOARD_GAINS.items()}
        if request.level.rung >= Level.HARD.rung:
            small[4] *= 0.7**smallness  # Fours already gain from `most_monotony`.
    weights = {size: small.get(size, 1.0) for size in range(smallest, largest + 1)}
    return BlockMix(weights, thinness=4 if cells < ROOMY and not request.blocks else 0)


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


def wanted_stalls(request: Request) -> tuple[float, float, int]:
    """In the gentlest and in the hardest puzzle that is topped up, and the fewest in any.

    A longer solve has more places open at once, so stalls do not keep up with the area.
    """
    cells, usual = request.cell_count, GIVENS_PERCENT.get(request.level, 33)
    if request.level is Level.EASY:
        gentlest, hardest, least = (-0.03 if cells > 36 else -0.055) * cells, 0.085 * cells, 0
    else:
        gentlest, hardest, least = (
            0.023 * cells,
            0.03 * cells + 0.35 * sqrt(cells),
            1 + (cells > 48),
        )
    if request.score:
        return min(gentlest, 0), hardest, min(least, 1)
    share = request.givens if isinstance(request.givens, int | float) else usual
    # Whoever asks for fewer givens wants harder puzzles. A ramp has said so already.
    shift = (hardest - gentlest) * (usual - share) / 35 if request.pitch is None else 0
    return gentlest + shift, hardest + min(shift, 0), least


def spreading(request: Request) -> tuple[int, int, int]:
    """For a minimal puzzle: the most bare windows in percent, the pull to the middle, and rounds.

    On a small board all this makes the hard levels rare, and a large one varies too little to
    choose from.
    """
    if request.cell_count < ROOMY:
        if request.level.rung <= Level.HARD.rung:
            return 100, 20, 3
        return (100, 0, 1) if request.cell_count <= 36 else (100, 10, 3)
    most_bare, rounds = (24, 4) if request.level is Level.MASTER else (27, 6)
    return round(most_bare + max(0, request.cell_count - 150) / 50), 100, _fewer(rounds, request)


def most_misses(request: Request) -> int:
    """How many digs may be turned down for their feel."""
    return _fewer(12, request)


def most_monotony(request: Request) -> tuple[int, int]:
    """The percentages of blocks that are fives, and of digits that come again two cells on.

    On a small board, the layouts that are mostly fives would be the first to reach a hard level.
    """
    if request.rules is not Rules.SUGURU or request.blocks:
        return 100, 100
    return 55 if request.cell_count < ROOMY and request.level.rung > 1 else 100, 72


def _fewer(tries: int, request: Request) -> int:
    """Past 15x15 each is dear, and gains little."""
    return int(tries * min(1, 225 / request.cell_count) ** 4)
