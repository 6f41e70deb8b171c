"""Covers the board with filled blocks.

Cutting blocks first and filling them afterwards almost never works past 9x9, so each block grows
with its digits, and where none will grow, its neighbours are torn out.
"""

from publisher.puzzle.kernels.bits import count_bits
from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.chance import Chance, below
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.growing import (
    EMPTY,
    NO_CHOICE,
    Growth,
    clear,
    grow_block,
    remove_block,
    sides_with,
)

STEPS_PER_CELL = 16
TRIES_PER_STEP = 4
FAILURES_BEFORE_CALMING = 14  # Tearing out ever more at one spot would undo the whole board.
ROWS_IN_PLAY = 3


@kernel
def tile(board: Board, growth: Growth, chance: Chance, boldness: int) -> bool:
    """False when the steps run out. Boldness favours large blocks, which fit more easily."""
    clear(board, growth)
    big_left = growth.big_count
    for _ in range(STEPS_PER_CELL * board.cell_count):
        if big_left:
            start = board.cells[below(chance, board.cell_count)]
            size = growth.big_smallest + below(chance, growth.big_largest - growth.big_smallest + 1)
            if board.label[start] == EMPTY and grow_block(board, growth, chance, start, size):
                big_left -= 1
                growth.is_big[start] = True
            continue
        start = _most_cramped(board, growth, chance)
        for _ in range(TRIES_PER_STEP):
            if grow_block(board, growth, chance, start, _draw_size(growth, chance, boldness)):
                break
        else:
            _tear_out(board, growth, chance, start)
        if growth.empty_count == 0:
            return True
    return False


@kernel
def _draw_size(growth: Growth, chance: Chance, boldness: int) -> int:
    drawn = size = 0
    for _ in range(1 + boldness):
        drawn = max(drawn, below(chance, growth.size_weights[9]))
    for smaller in range(9):
        size += growth.size_weights[smaller] <= drawn
    return size


@kernel
def _most_cramped(board: Board, growth: Growth, chance: Chance) -> int:
    """Keep near the first empty cell: a front that wanders closes on pockets."""
    first = board.stride
    while board.label[first] != EMPTY:
        first += 1
    best = NO_CHOICE
    for row in range(ROWS_IN_PLAY):
        row_start = first + row * board.stride
        for cell in range(row_start, min(row_start + board.stride, board.length)):
            if board.label[cell] == EMPTY:
                room = 2 * count_bits(growth.legal[cell]) + 8 * sides_with(board, cell, EMPTY)
                best = min(best, room + row + below(chance, 5) << 12 | cell)
    return best & 0xFFF


@kernel
def _tear_out(board: Board, growth: Growth, chance: Chance, stuck: int) -> None:
    """Remove blocks near a cell where nothing grows: the more often it fails, the more."""
    growth.failures[stuck] = failures = (growth.failures[stuck] + 1) % FAILURES_BEFORE_CALMING
    wanted = 1 + below(chance, 1 + failures * 5 // 8)
    reach = 1 + wanted // 3
    for _ in range(30):
        down, right = below(chance, 2 * reach + 1) - reach, below(chance, 2 * reach + 1) - reach
        cell = stuck + down * board.stride + right
        label = board.label[cell] if 0 <= cell < board.length else EMPTY
        if label > EMPTY and not growth.is_big[label]:
            remove_block(board, growth, label)
            wanted -= 1
            if wanted == 0:
                return
