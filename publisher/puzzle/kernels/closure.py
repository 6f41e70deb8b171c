"""Solves as far as the techniques reach, in whatever order is quickest."""

from publisher.puzzle.kernels.bits import at_most_one, lowest_bit
from publisher.puzzle.kernels.board import Board, candidate_of
from publisher.puzzle.kernels.chains import (
    LONG_LIMIT,
    LONGEST_IN_MIND,
    NO_CANDIDATE,
    SHORT_LIMIT,
    refute,
)
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.patterns import find_pattern
from publisher.puzzle.kernels.state import (
    HIDDEN_TRIPLE,
    LAST_DIGIT,
    SETTLED,
    SHADOW,
    SHORT_CHAIN,
    State,
    place,
    remove,
    remove_found,
)

# A long chain's length depends a little on the order of the steps before it. Digging with some
# leeway leaves no given that the graded order could spare; grading drops what went too far.
LEEWAY = 4


@kernel
def solve_up_to(board: Board, state: State, chain: State, hardest: int) -> bool:
    """Go on until the grid is full, which is True, or every allowed technique stalls."""
    state.has_overlong_chain = False
    while True:
        place_singles(board, state, hardest)
        if state.open_cells == 0:
            return True
        if not _use_pattern(board, state, hardest) and not (
            hardest >= SHORT_CHAIN and _use_chain(board, state, chain, hardest)
        ):
            return False


@kernel
def place_singles(board: Board, state: State, hardest: int) -> None:
    while state.forced_end:
        state.forced_end -= 1
        choice = state.forced[state.forced_end]
        options = state.options[choice]
        if at_most_one(options) and (hardest != LAST_DIGIT or choice < board.length):
            place(board, state, candidate_of(board, choice, lowest_bit(options)))


@kernel
def _use_pattern(board: Board, state: State, hardest: int) -> bool:
    for technique in range(SHADOW, min(hardest, HIDDEN_TRIPLE) + 1):
        if find_pattern(board, state, technique, 0):
            remove_found(board, state)
            return True
    return False


@kernel
def _use_chain(board: Board, state: State, chain: State, technique: int) -> bool:
    """Go once round the board from where the last chain was found."""
    limit = SHORT_LIMIT if technique == SHORT_CHAIN else LONG_LIMIT + LEEWAY
    overlong = NO_CANDIDATE
    for _ in range(board.cell_count):
        cell = board.cells[state.sweep]
        digits = state.options[cell] & ~SETTLED
        while digits:
            candidate = cell << 4 | lowest_bit(digits)
            length = refute(board, state, chain, candidate, limit)
            if length > LONGEST_IN_MIND:
                overlong = candidate
            elif length:
                remove(board, state, candidate)
                return True
            digits &= digits - 1
        state.sweep = state.sweep + 1 if state.sweep + 1 < board.cell_count else 0
    if overlong:
        state.has_overlong_chain = True
        remove(board, state, overlong)
    return overlong != NO_CANDIDATE
