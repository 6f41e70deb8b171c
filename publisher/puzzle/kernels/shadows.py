"""A cell that sees every place left for a digit in some block cannot hold that digit."""

from publisher.puzzle.kernels.bits import lowest_bit
from publisher.puzzle.kernels.board import MOST_CELLS, Board
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.state import SETTLED, State, propose, touching_with


@kernel
def find_shadow(board: Board, state: State, choice: int) -> None:
    seats = state.options[choice] & ~SETTLED
    if choice < board.length or seats == 0:
        return
    block = board.block[choice]
    digit = choice - block
    first = board.members[block + lowest_bit(seats)]
    # No cell touches itself, so the digit's own places drop out here.
    ways = 0xFF
    while seats:
        ways &= board.shared[MOST_CELLS + board.members[block + lowest_bit(seats)] - first]
        seats &= seats - 1
    if ways:
        ways &= touching_with(board, state, first, digit)
    state.basis[0] = choice
    while ways:
        propose(state, first + board.offsets[lowest_bit(ways)] << 4 | digit)
        ways &= ways - 1
