"""The givens of a puzzle in the making, and the windows that they leave bare.

A window is a square of 3x3 cells, named by its middle one. It is bare if it holds no given.
"""

from typing import Annotated

import numpy as np

from publisher.puzzle.kernels.bits import unsigned
from publisher.puzzle.kernels.board import MOST_CELLS, Board
from publisher.puzzle.kernels.compiling import Array, kernel
from publisher.puzzle.kernels.state import State, give, reset

MOST_DEPTH = 14  # Of halving the givens.
NO_WINDOW = 64  # As a count of givens, where the square is not all on the board.


class Dig:
    hardest: int  # The hardest technique that the puzzle may need.
    too_easy: int  # It must stall when this is the hardest allowed; -1 for no such demand.
    least_givens: int
    wanted_stalls: int  # As many as topping up tries to keep.
    stalls: int
    can_spare: int  # Whether a given stays only to save the solver an overlong chain.
    # What sowing favours: high digits, which tell a solver least, and cells at the edge.
    high_digit_bias: int
    edge_bias: int
    twin: Annotated[Array, np.uint16, MOST_CELLS]  # Given together with this cell; often itself.
    given_count: int
    # The givens, one of each pair of twins, among others that have since been removed.
    order: Annotated[Array, np.uint16, MOST_CELLS]
    order_count: int
    remembered: Annotated[Array, np.uint16, MOST_CELLS]
    remembered_count: int
    in_window: Annotated[Array, np.int16, MOST_CELLS]
    window_count: int
    bare_count: int
    range_start: Annotated[Array, np.int64, MOST_DEPTH]
    range_end: Annotated[Array, np.int64, MOST_DEPTH]
    crowding: Annotated[Array, np.int32, MOST_CELLS]
    times_passed: Annotated[Array, np.uint8, MOST_CELLS]
    ranked: Annotated[Array, np.int32, MOST_CELLS]  # Cells, each as `key << 12 | cell`.


@kernel
def clear_givens(board: Board, dig: Dig) -> None:
    dig.given_count = dig.order_count = dig.window_count = 0
    for cell in range(board.length):
        board.given[cell], dig.in_window[cell] = False, NO_WINDOW
    for index in range(board.cell_count):
        middle, is_whole = board.cells[index], True
        for place in range(9):
            is_whole &= board.block_size[around(board, middle, place)] > 0
        dig.in_window[middle] *= not is_whole
        dig.window_count += is_whole
    dig.bare_count = dig.window_count


@kernel
def add_given(board: Board, dig: Dig, cell: int) -> None:
    set_given(board, dig, cell, True)
    dig.order[dig.order_count] = cell
    dig.order_count += 1


@kernel
def set_given(board: Board, dig: Dig, cell: int, given: bool) -> None:
    """Also its twin."""
    for _ in range(2):
        change = int(given) - int(board.given[cell] > 0)
        board.given[cell] = given
        dig.given_count += change
        for place in range(9 if change else 0):
            middle = around(board, cell, place)
            dig.bare_count -= dig.in_window[middle] == 0
            dig.in_window[middle] += change
            dig.bare_count += dig.in_window[middle] == 0
        cell = dig.twin[cell]


@kernel
def remember_givens(board: Board, dig: Dig) -> None:
    dig.remembered_count = 0
    for index in range(dig.order_count):
        dig.remembered[dig.remembered_count] = dig.order[index]
        dig.remembered_count += board.given[dig.order[index]]


@kernel
def recall_givens(board: Board, dig: Dig) -> None:
    for index in range(dig.order_count):
        set_given(board, dig, dig.order[index], False)
    dig.order_count = 0
    for index in range(dig.remembered_count):
        add_given(board, dig, dig.remembered[index])


@kernel
def windows_with(board: Board, dig: Dig, cell: int, givens: int) -> int:
    """How many of the windows that this cell is in have so many givens."""
    count = 0
    for place in range(9):
        count += dig.in_window[around(board, cell, place)] == givens
    return count


@kernel
def around(board: Board, middle: int, place: int) -> int:
    return unsigned(middle + (place // 3 - 1) * board.stride + place % 3 - 1)


@kernel
def give_twins(board: Board, dig: Dig, state: State, cell: int) -> None:
    give(board, state, cell)
    give(board, state, dig.twin[cell])


@kernel
def give_range(board: Board, dig: Dig, state: State, start: int, end: int) -> None:
    for index in range(start, end):
        if board.given[dig.order[index]]:
            give_twins(board, dig, state, dig.order[index])


@kernel
def start_solving(board: Board, dig: Dig, state: State) -> None:
    reset(board, state)
    give_range(board, dig, state, 0, dig.order_count)
