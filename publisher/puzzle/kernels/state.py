"""The pencil marks of a solve in progress, and the two moves that change them."""

from typing import Annotated

import numpy as np

from publisher.puzzle.kernels.bits import at_most_one, lowest_bit, unsigned
from publisher.puzzle.kernels.board import (
    MOST_CELLS,
    MOST_CHOICES,
    MOST_TOUCHING,
    Board,
    choice_count,
)
from publisher.puzzle.kernels.compiling import Array, kernel

LAST_DIGIT, LAST_PLACE, SHADOW, PAIR, HIDDEN_PAIR, TRIPLE, HIDDEN_TRIPLE = range(7)
SHORT_CHAIN, LONG_CHAIN = 7, 8

# Two bits that no option uses, so that a settled choice never looks like a single or a dead end.
SETTLED = 0x6000
WORDS = MOST_CHOICES // 64
MOST_LINKS = 256


class State:
    open_cells: int
    # By choice: a cell's digits, or the seats where a digit can still go in its block.
    options: Annotated[Array, np.int16, MOST_CHOICES]
    # A queue of the choices that have come down to one option, or to none.
    forced: Annotated[Array, np.uint16, 2 * MOST_CHOICES]
    forced_start: int
    forced_end: int
    # By technique, a bit set of the choices that have changed since it last found nothing there.
    unchecked: Annotated[Array, np.int64, (SHORT_CHAIN + 1, WORDS)]
    # What to blame for removals from now on: a step's number or, in a chain, a set of placements.
    cause: int
    removed_by: Annotated[Array, np.int64, MOST_CELLS << 4]  # By candidate.
    # What a technique has just found: the choices that it rests on, and the candidates to remove.
    basis: Annotated[Array, np.int64, 3]
    found: Annotated[Array, np.int64, 128]
    found_count: int
    at_once: Annotated[Array, np.uint16, 2 * MOST_CHOICES]  # What all open steps have found.
    scratch: Annotated[Array, np.int64, 32]
    sweep: int  # Where the search for chains goes on.
    has_overlong_chain: int  # Whether the last solve needed one.
    # Under a supposition: the links that led here, and the choice that was left with no option.
    link_count: int
    link_choice: Annotated[Array, np.int64, MOST_LINKS]
    link_candidate: Annotated[Array, np.int64, MOST_LINKS]
    link_cause: Annotated[Array, np.int64, MOST_LINKS]
    clash: int
    clash_cause: int


@kernel
def reset(board: Board, state: State) -> None:
    """Every digit is possible everywhere, and nothing has been looked at."""
    state.open_cells = board.cell_count
    state.forced_start = state.forced_end = state.sweep = state.cause = 0
    for word in range(word_count(board)):
        for technique in range(SHADOW, SHORT_CHAIN):
            state.unchecked[technique, word] = 0
    for choice in range(choice_count(board)):
        size = board.block_size[choice]
        state.options[choice] = (1 << size) - 1 if size else SETTLED
        if size:
            _note_change(state, choice)


@kernel
def copy_state(board: Board, source: State, target: State) -> None:
    """Copy a state that has no single waiting."""
    for choice in range(unsigned(choice_count(board))):
        target.options[choice] = source.options[choice]
    target.open_cells = source.open_cells
    target.forced_start = target.forced_end = target.sweep = 0
    for word in range(word_count(board)):
        for technique in range(SHADOW, SHORT_CHAIN):
            target.unchecked[technique, word] = source.unchecked[technique, word]


@kernel
def word_count(board: Board) -> int:
    return choice_count(board) + 63 >> 6


@kernel
def _note_change(state: State, choice: int) -> None:
    # Always write, and keep the entry only if it is forced: a branch here is mispredicted often.
    state.forced[unsigned(state.forced_end)] = choice
    state.forced_end += at_most_one(state.options[unsigned(choice)])
    state.unchecked[SHADOW, unsigned(choice) >> 6] |= 1 << (choice & 63)


@kernel
def remove(board: Board, state: State, candidate: int) -> None:
    cell, digit = unsigned(candidate >> 4), candidate & 15
    places = unsigned(board.block[cell] + digit)
    state.options[cell] &= ~(1 << digit)
    state.options[places] &= ~(1 << board.seat[cell])
    state.removed_by[unsigned(candidate)] = state.cause
    _note_change(state, cell)
    _note_change(state, places)


@kernel
def touching_with(board: Board, state: State, cell: int, digit: int) -> int:
    """Which of the board's offsets lead to a cell that can hold the digit."""
    holders = 0
    for way in range(MOST_TOUCHING):
        holders |= (state.options[unsigned(cell + board.offsets[way])] >> digit & 1) << way
    return holders


@kernel
def place(board: Board, state: State, candidate: int) -> None:
    cell, digit = candidate >> 4, candidate & 15
    block = board.block[cell]
    other_digits = state.options[cell] & ~(1 << digit)
    other_seats = state.options[block + digit] & ~(1 << board.seat[cell])
    state.options[cell] = state.options[block + digit] = SETTLED
    state.open_cells -= 1
    while other_digits:
        remove(board, state, cell << 4 | lowest_bit(other_digits))
        other_digits &= other_digits - 1
    while other_seats:
        remove(board, state, board.members[block + lowest_bit(other_seats)] << 4 | digit)
        other_seats &= other_seats - 1
    ways = touching_with(board, state, cell, digit)
    while ways:
        remove(board, state, cell + board.offsets[lowest_bit(ways)] << 4 | digit)
        ways &= ways - 1


@kernel
def give(board: Board, state: State, cell: int) -> None:
    """Write in a cell's answer, unless it is there already."""
    if state.options[cell] != SETTLED:
        place(board, state, cell << 4 | board.answer[cell])


@kernel
def propose(state: State, candidate: int) -> None:
    state.found[state.found_count] = candidate
    state.found_count += 1


@kernel
def remove_found(board: Board, state: State) -> None:
    for index in range(state.found_count):
        remove(board, state, state.found[index])
