"""Looks for shadows and subsets, but only where something has changed."""

from publisher.puzzle.kernels.bits import lowest_bit
from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.shadows import find_shadow
from publisher.puzzle.kernels.state import SETTLED, SHADOW, State, word_count
from publisher.puzzle.kernels.subsets import find_subset


@kernel
def find_pattern(board: Board, state: State, technique: int, start: int) -> int:
    """The first choice from `start` on where the technique removes something, or 0.

    A choice where it finds nothing is handed on to the next technique.
    """
    state.found_count = 0
    for word in range(start >> 6, word_count(board)):
        waiting = state.unchecked[technique, word]
        if word == start >> 6:
            waiting &= -1 << (start & 63)
        while waiting:
            bit = waiting & -waiting
            choice = word << 6 | lowest_bit(waiting)
            if state.options[choice] != SETTLED:
                if technique == SHADOW:
                    find_shadow(board, state, choice)
                else:
                    find_subset(board, state, technique, choice)
                if state.found_count:
                    return choice
                state.unchecked[technique + 1, word] |= bit
            state.unchecked[technique, word] ^= bit
            waiting ^= bit
    return 0
