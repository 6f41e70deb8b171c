"""Chooses givens that are few enough that none can go."""

from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.chance import Chance, below
from publisher.puzzle.kernels.closure import solve_up_to
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.givens import (
    Dig,
    add_given,
    clear_givens,
    give_range,
    give_twins,
    set_given,
    start_solving,
)
from publisher.puzzle.kernels.state import (
    HIDDEN_TRIPLE,
    LAST_PLACE,
    SETTLED,
    State,
    copy_state,
    reset,
)

NOISE = 128  # Beside the biases.


@kernel
def sow_givens(board: Board, dig: Dig, state: State, chain: State, chance: Chance) -> None:
    """Give cells in a biased random order, passing over those that earlier ones have solved.

    A dig that started from the full grid would remove those anyway.
    """
    clear_givens(board, dig)
    count = 0
    for index in range(board.cell_count):
        cell = board.cells[index]
        key = 1024 + below(chance, NOISE) - dig.high_digit_bias * board.answer[cell]
        for offset in (-board.stride, -1, 1, board.stride):
            key -= dig.edge_bias * (board.block_size[cell + offset] == 0)
        dig.ranked[count] = key << 12 | cell
        count += dig.twin[cell] >= cell
    reset(board, state)
    while not solve_up_to(board, state, chain, min(dig.hardest, LAST_PLACE)):
        first, kept = 1 << 30, 0
        for index in range(count):
            entry = dig.ranked[index]
            cell = entry & 0xFFF
            if state.options[cell] != SETTLED or state.options[dig.twin[cell]] != SETTLED:
                dig.ranked[kept] = entry
                kept += 1
                first = min(first, entry)
        count = kept
        give_twins(board, dig, state, first & 0xFFF)
        add_given(board, dig, first & 0xFFF)
    # The first in the order are the likeliest to go, so the favoured must come last.
    for index in range(dig.order_count // 2):
        last = dig.order_count - 1 - index
        dig.order[index], dig.order[last] = dig.order[last], dig.order[index]


@kernel
def thin_givens(board: Board, dig: Dig, states: list[State], chain: State, most: int) -> None:
    """Remove, in order, each given that the others can do without.

    Solving afresh for each would be quadratic. Instead the givens are halved again and again:
    the state at each depth is solved as far as it goes from all givens outside its range.
    One that only an overlong chain could do without stays.
    """
    depth = doubtful = 0
    dig.range_start[0], dig.range_end[0] = 0, dig.order_count
    reset(board, states[0])
    while depth >= 0:
        start, end = dig.range_start[depth], dig.range_end[depth]
        # Chains are dear, and find little while a whole range of givens is missing.
        hardest = most if end - start <= 1 else min(most, HIDDEN_TRIPLE)
        solved = solve_up_to(board, states[depth], chain, hardest)
        if not solved and end - start > 1:
            middle = (start + end) // 2
            copy_state(board, states[depth], states[depth + 1])
            depth += 1
            dig.range_start[depth], dig.range_end[depth] = start, middle
            give_range(board, dig, states[depth], middle, end)
            continue
        if solved and states[depth].has_overlong_chain:
            dig.ranked[doubtful] = dig.order[start]
            doubtful += 1
        elif solved:
            for index in range(start, end):
                set_given(board, dig, dig.order[index], False)
        depth -= 1
        if depth >= 0:
            dig.range_start[depth], first = end, dig.range_start[depth]
            give_range(board, dig, states[depth], first, end)
    dig.can_spare = _can_spare(board, dig, states[0], chain, doubtful)


@kernel
def _can_spare(board: Board, dig: Dig, state: State, chain: State, doubtful: int) -> bool:
    """Now that the others are thinned, most of these are needed outright."""
    for index in range(doubtful):
        set_given(board, dig, dig.ranked[index], False)
        start_solving(board, dig, state)
        set_given(board, dig, dig.ranked[index], True)
        if solve_up_to(board, state, chain, dig.hardest):
            return True
    return False


@kernel
def is_too_easy(board: Board, dig: Dig, state: State, chain: State) -> bool:
    """Leaves `state` where the easier solver stalled."""
    if dig.too_easy < 0:
        return False
    start_solving(board, dig, state)
    return solve_up_to(board, state, chain, dig.too_easy)
