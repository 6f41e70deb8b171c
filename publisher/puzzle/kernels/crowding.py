"""How near each cell is to givens, so that the next one can go where the grid is barest."""

from publisher.puzzle.kernels.bits import unsigned
from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.chance import Chance, below
from publisher.puzzle.kernels.compiling import Array, kernel

# How much a given crowds a cell. The noise keeps the pattern from looking like a chessboard.
BY_SIDE, BY_CORNER, BY_BLOCK, NOISE = 16, 9, 48, 10
BY_MISSING_SIDE = 10  # Or the edges, having fewer neighbours, would draw the givens.
BY_FULL_BLOCK = 400  # One that is all givens looks like a mistake.
RULED_OUT = 1 << 18


@kernel
def measure_crowding(board: Board, crowding: Array, chance: Chance) -> None:
    for index in range(board.cell_count):
        cell = board.cells[index]
        crowding[cell] = below(chance, NOISE)
        for offset in (-board.stride, -1, 1, board.stride):
            crowding[cell] += BY_MISSING_SIDE * (board.block_size[cell + offset] == 0)
    for index in range(board.cell_count):
        if board.given[board.cells[index]]:
            crowd(board, crowding, board.cells[index])


@kernel
def crowd(board: Board, crowding: Array, cell: int) -> None:
    crowding[cell] = RULED_OUT
    for offset in (-board.stride, -1, 1, board.stride):
        crowding[cell + offset] += BY_SIDE
    for offset in (-board.stride - 1, -board.stride + 1, board.stride - 1, board.stride + 1):
        crowding[cell + offset] += BY_CORNER
    size, empty, last_empty = board.block_size[cell], 0, 0
    for seat in range(size):
        member = board.members[board.block[cell] + seat]
        crowding[member] += BY_BLOCK // size
        if not board.given[member]:
            empty, last_empty = empty + 1, member
    crowding[last_empty] += BY_FULL_BLOCK * (empty == 1)


@kernel
def barest_cell(board: Board, crowding: Array) -> int:
    """0 when all are ruled out."""
    barest = RULED_OUT << 12
    for index in range(board.cell_count):
        cell = unsigned(board.cells[index])
        barest = min(barest, crowding[cell] << 12 | cell)
    return barest & 0xFFF
