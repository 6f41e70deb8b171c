"""Chooses givens: few enough that none can go, then more where the request wants them."""

from typing import Annotated

import numpy as np

from publisher.puzzle.kernels.board import MOST_CELLS, Board
from publisher.puzzle.kernels.chance import Chance, shuffle
from publisher.puzzle.kernels.closure import solve_up_to
from publisher.puzzle.kernels.compiling import Array, kernel
from publisher.puzzle.kernels.state import (
    HIDDEN_TRIPLE,
    LAST_PLACE,
    SETTLED,
    State,
    copy_state,
    give,
    reset,
)

MOST_DEPTH = 14  # Of halving the givens.


class Dig:
    hardest: int  # The hardest technique that the puzzle may need.
    too_easy: int  # It must stall when this is the hardest allowed; -1 for no such demand.
    least_givens: int
    twin: Annotated[Array, np.uint16, MOST_CELLS]  # Given together with this cell; often itself.
    given_count: int
    order: Annotated[Array, np.uint16, MOST_CELLS]
    order_count: int
    range_start: Annotated[Array, np.int64, MOST_DEPTH]
    range_end: Annotated[Array, np.int64, MOST_DEPTH]
    crowding: Annotated[Array, np.int32, MOST_CELLS]


@kernel
def set_given(board: Board, dig: Dig, cell: int, given: bool) -> None:
    twin = dig.twin[cell]
    board.given[cell] = board.given[twin] = given
    dig.given_count += (1 if given else -1) * (1 if twin == cell else 2)


@kernel
def give_twins(board: Board, dig: Dig, state: State, cell: int) -> None:
    give(board, state, cell)
    give(board, state, dig.twin[cell])


@kernel
def sow_givens(board: Board, dig: Dig, state: State, chain: State, chance: Chance) -> None:
    """Give cells in random order, passing over those that the earlier ones have solved.

    A dig that started from the full grid would remove those anyway.
    """
    count = dig.given_count = dig.order_count = 0
    for index in range(board.cell_count):
        cell = board.cells[index]
        board.given[cell] = False
        dig.order[count] = cell
        count += dig.twin[cell] >= cell
    shuffle(chance, dig.order, count)
    reset(board, state)
    for index in range(count):
        if solve_up_to(board, state, chain, min(dig.hardest, LAST_PLACE)):
            return
        cell = dig.order[index]
        if state.options[cell] != SETTLED or state.options[dig.twin[cell]] != SETTLED:
            give_twins(board, dig, state, cell)
            set_given(board, dig, cell, True)
            dig.order[dig.order_count] = cell
            dig.order_count += 1


@kernel
def thin_givens(board: Board, dig: Dig, states: list[State], chain: State) -> None:
    """Remove, in order, each given that the others can do without.

    Solving afresh for each would be quadratic. Instead the givens are halved again and again:
    the state at each depth is solved as far as it goes from all givens outside its range.
    """
    depth = 0
    dig.range_start[0], dig.range_end[0] = 0, dig.order_count
    reset(board, states[0])
    while depth >= 0:
        start, end = dig.range_start[depth], dig.range_end[depth]
        # Chains are dear, and find little while a whole range of givens is missing.
        hardest = dig.hardest if end - start <= 1 else min(dig.hardest, HIDDEN_TRIPLE)
        solved = solve_up_to(board, states[depth], chain, hardest)
        if not solved and end - start > 1:
            middle = (start + end) // 2
            copy_state(board, states[depth], states[depth + 1])
            depth += 1
            dig.range_start[depth], dig.range_end[depth] = start, middle
            _give_range(board, dig, states[depth], middle, end)
            continue
        for index in range(start, end if solved else start):
            set_given(board, dig, dig.order[index], False)
        depth -= 1
        if depth >= 0:
            dig.range_start[depth], first = end, dig.range_start[depth]
            _give_range(board, dig, states[depth], first, end)


@kernel
def _give_range(board: Board, dig: Dig, state: State, start: int, end: int) -> None:
    for index in range(start, end):
        if board.given[dig.order[index]]:
            give_twins(board, dig, state, dig.order[index])


@kernel
def is_too_easy(board: Board, dig: Dig, state: State, chain: State) -> bool:
    """Leaves `state` where the easier solver stalled."""
    if dig.too_easy < 0:
        return False
    reset(board, state)
    _give_range(board, dig, state, 0, dig.order_count)
    return solve_up_to(board, state, chain, dig.too_easy)
