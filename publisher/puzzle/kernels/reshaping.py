"""Varies the shapes of five-cell blocks, without changing a digit.

Blocks grow into cramped cells first, so two in three come out as a P: a square with a tail.
Growing them thinner makes a large board several times slower to tile, so neighbours trade cells.
"""

from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.chance import Chance, below
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.growing import EMPTY, Growth

SIZE = 5
BROKEN = 9


@kernel
def reshape(board: Board, growth: Growth, chance: Chance) -> None:
    for index in range(board.cell_count):
        label = board.label[board.cells[index]]
        for digit in range(SIZE + 1):
            growth.holder[label, digit] = 0
    for index in range(board.cell_count):
        cell = board.cells[index]
        growth.holder[board.label[cell], min(board.answer[cell], SIZE)] = cell
    first = below(chance, board.cell_count)
    for index in range(first, first + (1 if growth.thinness else 2) * board.cell_count):
        cell = board.cells[index % board.cell_count]
        for offset in (-board.stride, -1, 1, board.stride):
            giver, taker = board.label[cell], board.label[cell + offset]
            if taker > EMPTY and taker != giver:
                _try_trade(board, growth, giver, taker, board.answer[cell])


@kernel
def _try_trade(board: Board, growth: Growth, giver: int, taker: int, digit: int) -> None:
    """The taker gives its own cell with that digit back, or else gains its highest digit."""
    holder = growth.holder
    if holder[giver, SIZE] or holder[taker, SIZE]:
        return
    if not holder[taker, digit] and (holder[giver, digit + 1] or not holder[taker, digit - 1]):
        return
    before = _p_shapes(board, growth, giver) + _p_shapes(board, growth, taker)
    if before:
        _trade(board, growth, giver, taker, digit)
        if _p_shapes(board, growth, giver) + _p_shapes(board, growth, taker) > before:
            _trade(board, growth, giver, taker, digit)


@kernel
def _trade(board: Board, growth: Growth, one: int, other: int, digit: int) -> None:
    ours, theirs = growth.holder[one, digit], growth.holder[other, digit]
    growth.holder[one, digit], growth.holder[other, digit] = theirs, ours
    if ours:
        board.label[ours] = other
    if theirs:
        board.label[theirs] = one


@kernel
def _p_shapes(board: Board, growth: Growth, label: int) -> int:
    """1 for a P and 0 for another shape. By Euler's formula, BROKEN if it is not in one piece."""
    cells = joins = squares = 0
    for digit in range(SIZE):
        cell = growth.holder[label, digit]
        if cell:
            right = board.label[cell + 1] == label
            down = board.label[cell + board.stride] == label
            cells += 1
            joins += right + down
            squares += right & down & (board.label[cell + board.stride + 1] == label)
    return squares * (cells == SIZE) if cells - joins + squares == 1 else BROKEN
