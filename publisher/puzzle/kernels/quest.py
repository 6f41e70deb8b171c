"""One try at the givens of a layout, steered towards a puzzle that is a pleasure to solve."""

from typing import Annotated

import numpy as np

from publisher.puzzle.kernels.board import OUTSIDE, Board
from publisher.puzzle.kernels.chance import Chance
from publisher.puzzle.kernels.compiling import Array, kernel
from publisher.puzzle.kernels.digging import is_too_easy, sow_givens, thin_givens
from publisher.puzzle.kernels.givens import Dig, recall_givens, remember_givens, start_solving
from publisher.puzzle.kernels.spreading import spread_givens
from publisher.puzzle.kernels.stalls import count_stalls
from publisher.puzzle.kernels.state import HIDDEN_TRIPLE, SHADOW, State
from publisher.puzzle.kernels.topping_up import top_up

FULL_PITCH = 1000
ANY_PITCH = -1
HIGH_DIGIT_BIAS, EDGE_BIAS = 60, 100
DUG, FAILED, MISSED, TOO_BARE = range(4)


class Quest:
    """What a puzzle must be like besides its level, and how the search for it went."""

    attempts: int
    least_givens: int
    patience: int  # Attempts after which any of these numbers of givens will do, to reach a score.
    fewest_givens: int
    most_givens: int
    technique: int  # Must be among the steps; -1 for no such demand.
    least_strain: int
    most_strain: int
    # A puzzle's pitch says how hard it should be within its level.
    pitch: int
    gentlest_stalls: int  # Wanted at no pitch and at full pitch, in thousandths.
    hardest_stalls: int
    least_stalls: int
    # Percentages. A layout with more is seldom used.
    most_fives: int
    most_repeats: int
    # For minimal puzzles. `most_bare` is a percentage of windows, before the givens are spread.
    most_bare: int
    middle_bias: int
    spreading_rounds: int
    # Each dig that is turned down for its feel lowers the demands, so that the search ends.
    most_misses: int
    misses: int
    too_bare_count: int
    layouts_failed: int  # Since the last puzzle.
    least_strain_seen: int
    most_strain_seen: int
    grade: Annotated[Array, np.int64, 3]  # Hardest technique, strain and effort.


@kernel
def is_monotonous(board: Board, quest: Quest) -> bool:
    """Nearly all fives, or stripes like 1 2 1 2 in the solution, which invite guessing."""
    blocks = fives = 0
    for index in range(board.cell_count):
        blocks += board.answer[board.cells[index]] == 0
        fives += board.answer[board.cells[index]] == 4
    repeats = max(_repeats(board, 1), _repeats(board, board.stride))
    return bool(100 * fives > quest.most_fives * blocks or repeats > quest.most_repeats)


@kernel
def _repeats(board: Board, step: int) -> int:
    """The percentage of digits that come again two cells on."""
    pairs = same = 0
    for index in range(board.cell_count):
        cell = board.cells[index]
        if board.label[cell + step] != OUTSIDE and board.label[cell + 2 * step] != OUTSIDE:
            pairs += 1
            same += board.answer[cell] == board.answer[cell + 2 * step]
    return 100 * same // max(pairs, 1)


@kernel
def aim(quest: Quest, dig: Dig, pitch: int) -> None:
    """Givens at the edge leave more stalls. With no others to come, the middle needs them."""
    dig.wanted_stalls, dig.edge_bias = 0, -quest.middle_bias
    dig.high_digit_bias = quest.middle_bias * 9 // 20
    if dig.least_givens:
        more = (quest.hardest_stalls - quest.gentlest_stalls) * pitch // FULL_PITCH
        dig.wanted_stalls = max(quest.least_stalls, (quest.gentlest_stalls + more + 500) // 1000)
        dig.high_digit_bias = HIGH_DIGIT_BIAS * pitch // FULL_PITCH
        dig.edge_bias = EDGE_BIAS * pitch // FULL_PITCH


@kernel
def dig_givens(
    board: Board, quest: Quest, dig: Dig, states: list[State], chain: State, chance: Chance
) -> int:
    sow_givens(board, dig, states[0], chain, chance)
    if dig.least_givens:
        return _dig_and_top_up(board, quest, dig, states, chain, chance)
    if quest.most_bare < 100:
        # Thinning without chains is quick, and foretells how bare the grid will be with them.
        remember_givens(board, dig)
        thin_givens(board, dig, states, chain, min(dig.hardest, HIDDEN_TRIPLE))
        if 100 * dig.bare_count > (quest.most_bare + quest.too_bare_count // 4) * dig.window_count:
            return TOO_BARE
        if dig.hardest > HIDDEN_TRIPLE:
            recall_givens(board, dig)
    if quest.most_bare == 100 or dig.hardest > HIDDEN_TRIPLE:
        thin_givens(board, dig, states, chain, dig.hardest)
    if is_too_easy(board, dig, states[0], chain):
        return FAILED
    spread_givens(board, dig, states, chain, chance, quest.spreading_rounds)
    return MISSED if dig.can_spare and quest.misses < quest.most_misses else DUG


@kernel
def _dig_and_top_up(
    board: Board, quest: Quest, dig: Dig, states: list[State], chain: State, chance: Chance
) -> int:
    needs_thinning = dig.wanted_stalls or dig.given_count > dig.least_givens
    if needs_thinning or is_too_easy(board, dig, states[0], chain):
        thin_givens(board, dig, states, chain, dig.hardest)
        if is_too_easy(board, dig, states[0], chain):
            return FAILED
    if dig.wanted_stalls and dig.hardest <= SHADOW:
        # Topping up keeps stalls, but adds few.
        start_solving(board, dig, states[1])
        stalls = count_stalls(board, states[1], dig.hardest)
        patience_left = quest.most_misses - quest.misses
        if (stalls + 0.5) * quest.most_misses < dig.wanted_stalls * patience_left:
            return MISSED
    return DUG if top_up(board, dig, states, chain, chance) else FAILED
