"""Counts the moments when routine steps run out, which are the ones that a solver enjoys.

Singles are routine. In an easy puzzle only last digits are, and a last place ends the stall.
"""

from publisher.puzzle.kernels.bits import at_most_one, lowest_bit
from publisher.puzzle.kernels.board import Board, candidate_of, choice_count
from publisher.puzzle.kernels.closure import place_singles
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.patterns import find_pattern
from publisher.puzzle.kernels.state import (
    HIDDEN_TRIPLE,
    LAST_DIGIT,
    LAST_PLACE,
    SHADOW,
    State,
    give,
    remove,
)


@kernel
def do_routine(board: Board, state: State, hardest: int) -> None:
    place_singles(board, state, LAST_PLACE if hardest > LAST_PLACE else LAST_DIGIT)


@kernel
def count_stalls(board: Board, state: State, hardest: int) -> int:
    """From here to the end, or to the first chain. Those with no placement between are one."""
    stalls = open_at_stall = 0
    while True:
        do_routine(board, state, hardest)
        if state.open_cells == 0:
            return stalls
        stalls += state.open_cells != open_at_stall
        open_at_stall = state.open_cells
        if not (
            _last_places(board, state) if hardest < SHADOW else _patterns(board, state, hardest)
        ):
            return stalls


@kernel
def _last_places(board: Board, state: State) -> int:
    count = 0
    for choice in range(board.length, choice_count(board)):
        if at_most_one(state.options[choice]):
            state.at_once[count] = candidate_of(board, choice, lowest_bit(state.options[choice]))
            count += 1
    for index in range(count):
        give(board, state, state.at_once[index] >> 4)
    return count


@kernel
def _patterns(board: Board, state: State, hardest: int) -> int:
    """Use every shadow that is open now or, if there is none, every pair and triple."""
    count = 0
    for technique in range(SHADOW, min(hardest, HIDDEN_TRIPLE) + 1):
        choice = find_pattern(board, state, technique, 0)
        while choice:
            for index in range(min(state.found_count, len(state.at_once) - count)):
                state.at_once[count] = state.found[index]
                count += 1
            choice = find_pattern(board, state, technique, choice + 1)
        if count and technique == SHADOW:
            break
    for index in range(count):
        candidate = state.at_once[index]
        if state.options[candidate >> 4] >> (candidate & 15) & 1:
            remove(board, state, candidate)
    return count
