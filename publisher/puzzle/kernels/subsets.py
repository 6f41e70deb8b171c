"""Pairs and triples: two or three choices that have only two or three options between them.

If the choices are cells that all see each other, each of their digits must go in one of them.
If they are digits of one block (a hidden subset), their cells have room for nothing else.
"""

from publisher.puzzle.kernels.bits import count_bits, lowest_bit
from publisher.puzzle.kernels.board import MOST_TOUCHING, Board, sees
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.state import (
    HIDDEN_PAIR,
    HIDDEN_TRIPLE,
    SETTLED,
    TRIPLE,
    State,
    propose,
    touching_with,
)


@kernel
def find_subset(board: Board, state: State, technique: int, choice: int) -> None:
    """Look for a subset that includes this choice and removes something."""
    size = 2 if technique < TRIPLE else 3
    hidden = technique in (HIDDEN_PAIR, HIDDEN_TRIPLE)
    options = state.options[choice]
    if hidden != (choice >= board.length) or options == SETTLED or count_bits(options) > size:
        return
    partner_count = _list_partners(board, state, choice, size)
    for second in range(partner_count):
        # A pair is searched as a triple whose last two members are the same.
        for third in range(second + size - 2, second + 1 if size == 2 else partner_count):
            one, other = state.scratch[second], state.scratch[third]
            together = options | state.options[one] | state.options[other]
            if count_bits(together) == size and (hidden or sees(board, one, other)):
                state.basis[0], state.basis[1], state.basis[2] = choice, one, other
                if hidden:
                    _clear_cells(board, state, together)
                else:
                    _clear_watchers(board, state, together)
                if state.found_count:
                    return


@kernel
def _list_partners(board: Board, state: State, choice: int, size: int) -> int:
    """Put the rival choices that could share a subset with this one in `scratch`."""
    options, block, is_cell = state.options[choice], board.block[choice], choice < board.length
    count = 0
    for seat in range(board.block_size[choice]):
        other = board.members[block + seat] if is_cell else block + seat
        state.scratch[count] = other
        count += (count_bits(options | state.options[other]) <= size) & (other != choice)
    for way in range(MOST_TOUCHING if is_cell else 0):
        other = choice + board.offsets[way]
        state.scratch[count] = other
        count += (count_bits(options | state.options[other]) <= size) & (
            board.block[other] != block
        )
    return count


@kernel
def _clear_cells(board: Board, state: State, seats: int) -> None:
    block = board.block[state.basis[0]]
    kept = 1 << state.basis[0] - block | 1 << state.basis[1] - block | 1 << state.basis[2] - block
    while seats:
        cell = board.members[block + lowest_bit(seats)]
        others = state.options[cell] & ~kept
        while others:
            propose(state, cell << 4 | lowest_bit(others))
            others &= others - 1
        seats &= seats - 1


@kernel
def _clear_watchers(board: Board, state: State, digits: int) -> None:
    """Take each digit from the cells that see all its places in the subset."""
    while digits:
        digit = lowest_bit(digits)
        member = 0
        while not state.options[state.basis[member]] >> digit & 1:
            member += 1
        holder = state.basis[member]
        block = board.block[holder]
        seats = state.options[block + digit]
        while seats:
            _clear_if_watching(board, state, board.members[block + lowest_bit(seats)], digit)
            seats &= seats - 1
        ways = touching_with(board, state, holder, digit)
        while ways:
            cell = holder + board.offsets[lowest_bit(ways)]
            if board.block[cell] != block:
                _clear_if_watching(board, state, cell, digit)
            ways &= ways - 1
        digits &= digits - 1


@kernel
def _clear_if_watching(board: Board, state: State, cell: int, digit: int) -> None:
    for member in range(3):
        other = state.basis[member]
        if cell == other or (state.options[other] >> digit & 1 and not sees(board, cell, other)):
            return
    propose(state, cell << 4 | digit)
