"""Adds givens where the grid is barest, while the puzzle keeps its level and its stalls.

Most givens would let the solver walk round a stall. Such a cell is passed over, and comes up again
only when the rest of the grid has grown crowded.
"""

from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.chance import Chance
from publisher.puzzle.kernels.closure import solve_up_to
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.crowding import RULED_OUT, barest_cell, crowd, measure_crowding
from publisher.puzzle.kernels.givens import Dig, add_given, give_twins, start_solving
from publisher.puzzle.kernels.stalls import count_stalls, do_routine
from publisher.puzzle.kernels.state import LAST_PLACE, SETTLED, State, copy_state

# The states: where the easier solver stalls, where routine steps first do, and one for trials.
EASIER, ROUTINE, TRIAL = range(3)
PASSED_OVER = 120  # As crowding. With an easy puzzle's many givens, this much would make clumps.
FIRST_STALL_BY = 25  # Percent of the empty cells.


@kernel
def top_up(board: Board, dig: Dig, states: list[State], chain: State, chance: Chance) -> bool:
    """Starts from the `EASIER` state. False where every cell would lower the level."""
    if dig.given_count >= dig.least_givens:
        return True
    measure_crowding(board, dig.crowding, chance)
    for index in range(board.cell_count):
        dig.times_passed[board.cells[index]] = 0
    if dig.wanted_stalls:
        start_solving(board, dig, states[ROUTINE])
        do_routine(board, states[ROUTINE], dig.hardest)
        copy_state(board, states[ROUTINE], states[TRIAL])
        dig.stalls = count_stalls(board, states[TRIAL], dig.hardest)
    while dig.given_count < dig.least_givens:
        cell = barest_cell(board, dig.crowding)
        if not cell:
            return False
        stalls, harm = _harm_of(board, dig, states, cell) if dig.wanted_stalls else (0, 0)
        if harm > dig.times_passed[cell]:
            dig.times_passed[cell] += 1
            dig.crowding[cell] += PASSED_OVER if dig.hardest > LAST_PLACE else PASSED_OVER // 2
        elif _lowers_level(board, dig, states, chain, cell):
            dig.crowding[cell] = RULED_OUT
        else:
            dig.stalls = stalls
            _add(board, dig, states[ROUTINE], cell)
    return True


@kernel
def _harm_of(board: Board, dig: Dig, states: list[State], cell: int) -> tuple[int, int]:
    """The stalls that would be left, and how many of those that are wanted would be lost."""
    routine, trial = states[ROUTINE], states[TRIAL]
    if routine.options[cell] == SETTLED and routine.options[dig.twin[cell]] == SETTLED:
        return dig.stalls, 0
    copy_state(board, routine, trial)
    give_twins(board, dig, trial, cell)
    do_routine(board, trial, dig.hardest)
    filled = board.cell_count - dig.given_count - trial.open_cells
    is_late = 100 * filled > FIRST_STALL_BY * (board.cell_count - dig.least_givens)
    if is_late and routine.open_cells - trial.open_cells > 2 and not dig.times_passed[cell]:
        return 0, 1
    stalls = count_stalls(board, trial, dig.hardest)
    return stalls, min(dig.stalls, dig.wanted_stalls) - stalls


@kernel
def _lowers_level(board: Board, dig: Dig, states: list[State], chain: State, cell: int) -> bool:
    """If it does not, the cell is given in the `EASIER` state."""
    if dig.too_easy < 0:
        return False
    copy_state(board, states[EASIER], states[TRIAL])
    give_twins(board, dig, states[TRIAL], cell)
    if solve_up_to(board, states[TRIAL], chain, dig.too_easy):
        return True
    copy_state(board, states[TRIAL], states[EASIER])
    return False


@kernel
def _add(board: Board, dig: Dig, routine: State, cell: int) -> None:
    add_given(board, dig, cell)
    crowd(board, dig.crowding, cell)
    if dig.twin[cell] != cell:
        crowd(board, dig.crowding, dig.twin[cell])
    if dig.wanted_stalls:
        give_twins(board, dig, routine, cell)
        do_routine(board, routine, dig.hardest)
