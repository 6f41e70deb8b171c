"""Adds givens where the grid is barest, while the puzzle keeps its level."""

from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.chance import Chance, below
from publisher.puzzle.kernels.closure import solve_up_to
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.digging import Dig, give_twins, set_given
from publisher.puzzle.kernels.state import State, copy_state

# How much a given crowds a cell. The noise keeps the pattern from looking like a chessboard.
BY_SIDE, BY_CORNER, BY_BLOCK, NOISE = 16, 9, 48, 10
BY_MISSING_NEIGHBOUR = 5  # Or the edges, having fewer neighbours, would draw the givens.
RULED_OUT = 1 << 20


@kernel
def top_up(board: Board, dig: Dig, states: list[State], chain: State, chance: Chance) -> bool:
    """`states[0]` is where the easier solver stalls. False where every cell would unstall it."""
    if dig.given_count >= dig.least_givens:
        return True
    _measure_crowding(board, dig, chance)
    while dig.given_count < dig.least_givens:
        cell = _barest_cell(board, dig)
        if dig.crowding[cell] >= RULED_OUT:
            return False
        dig.crowding[cell] = RULED_OUT
        if dig.too_easy >= 0:
            copy_state(board, states[0], states[1])
            give_twins(board, dig, states[1], cell)
            if solve_up_to(board, states[1], chain, dig.too_easy):
                continue
            copy_state(board, states[1], states[0])
        set_given(board, dig, cell, True)
        _crowd(board, dig, cell)
        if dig.twin[cell] != cell:
            _crowd(board, dig, dig.twin[cell])
    return True


@kernel
def _measure_crowding(board: Board, dig: Dig, chance: Chance) -> None:
    for index in range(board.cell_count):
        cell = board.cells[index]
        dig.crowding[cell] = below(chance, NOISE)
        for offset in (-board.stride, -1, 1, board.stride):
            dig.crowding[cell] += BY_MISSING_NEIGHBOUR * 2 * (board.block_size[cell + offset] == 0)
    for index in range(board.cell_count):
        if board.given[board.cells[index]]:
            _crowd(board, dig, board.cells[index])


@kernel
def _crowd(board: Board, dig: Dig, cell: int) -> None:
    dig.crowding[cell] = RULED_OUT
    for offset in (-board.stride, -1, 1, board.stride):
        dig.crowding[cell + offset] += BY_SIDE
    for offset in (-board.stride - 1, -board.stride + 1, board.stride - 1, board.stride + 1):
        dig.crowding[cell + offset] += BY_CORNER
    for seat in range(board.block_size[cell]):
        dig.crowding[board.members[board.block[cell] + seat]] += BY_BLOCK // board.block_size[cell]


@kernel
def _barest_cell(board: Board, dig: Dig) -> int:
    barest = RULED_OUT << 20
    for index in range(board.cell_count):
        cell = board.cells[index]
        barest = min(barest, dig.crowding[cell] << 12 | cell)
    return barest & 0xFFF
