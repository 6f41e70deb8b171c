"""Spreads a minimal set of givens: adds some where the grid is bare, and thins the others.

Moving each given to a barer cell that implies it was tried, and gained nothing over this.
"""

from publisher.puzzle.kernels.board import MOST_CELLS, Board
from publisher.puzzle.kernels.chance import Chance, below
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.digging import is_too_easy, thin_givens
from publisher.puzzle.kernels.givens import (
    Dig,
    add_given,
    around,
    recall_givens,
    remember_givens,
    windows_with,
)
from publisher.puzzle.kernels.state import State

BARE_ENOUGH = 20  # Percent of windows, as in magazines.


@kernel
def spread_givens(
    board: Board, dig: Dig, states: list[State], chain: State, chance: Chance, rounds: int
) -> None:
    fewest = _flaws(dig)
    remember_givens(board, dig)
    for _ in range(rounds):
        if 100 * fewest <= BARE_ENOUGH * dig.window_count:
            break
        _cover_windows(board, dig, chance)
        thin_givens(board, dig, states, chain, dig.hardest)
        if _flaws(dig) <= fewest and not is_too_easy(board, dig, states[0], chain):
            fewest = _flaws(dig)
            remember_givens(board, dig)
        recall_givens(board, dig)
    dig.can_spare = fewest // MOST_CELLS


@kernel
def _flaws(dig: Dig) -> int:
    return dig.can_spare * MOST_CELLS + dig.bare_count


@kernel
def _cover_windows(board: Board, dig: Dig, chance: Chance) -> None:
    """Last in the order, after the old givens by the windows that each covers alone."""
    dig.order_count = 0
    for alone in range(10):
        for index in range(dig.remembered_count):
            if windows_with(board, dig, dig.remembered[index], 1) == alone:
                add_given(board, dig, dig.remembered[index])
    first = below(chance, board.cell_count)
    for index in range(first, first + board.cell_count):
        middle = board.cells[index % board.cell_count]
        if dig.in_window[middle] == 0 and below(chance, 2):
            best = 0
            for place in range(9):
                cell = around(board, middle, place)
                merit = 2 * windows_with(board, dig, cell, 0) + board.answer[cell]
                best = max(best, merit + below(chance, 4) << 12 | cell)
            add_given(board, dig, best & 0xFFF)
