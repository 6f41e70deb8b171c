"""Grows one block together with its digits, or takes one out again."""

from typing import Annotated

import numpy as np

from publisher.puzzle.kernels.bits import at_most_one, count_bits, lowest_bit, unsigned
from publisher.puzzle.kernels.board import MOST_CELLS, MOST_TOUCHING, OUTSIDE, Board
from publisher.puzzle.kernels.chance import Chance, below, random_bits
from publisher.puzzle.kernels.compiling import Array, kernel

EMPTY = 0  # As a label. A block is labelled with the cell that it grew from.
NO_CHOICE = 1 << 40  # Costlier than any choice, and names cell 0.


class Growth:
    smallest: int
    largest: int
    size_weights: Annotated[Array, np.int64, 10]  # By size, added up from the smallest.
    # Blocks that are larger than the rest, planted first.
    big_count: int
    big_smallest: int
    big_largest: int
    thinness: int  # How much a cell is shunned for each side that it shares with the block.
    empty_count: int
    legal: Annotated[Array, np.int16, MOST_CELLS]  # The digits that an empty cell could take.
    held: Annotated[Array, np.int16, MOST_CELLS]  # A filled cell's digit, as a bit.
    next_member: Annotated[Array, np.uint16, MOST_CELLS]
    failures: Annotated[Array, np.uint8, MOST_CELLS]
    is_big: Annotated[Array, np.uint8, MOST_CELLS]  # By label.
    frontier: Annotated[Array, np.uint16, 64]
    frontier_count: int
    reached: Annotated[Array, np.uint16, MOST_CELLS]
    visited_in: Annotated[Array, np.int64, MOST_CELLS]
    visit: int
    holder: Annotated[Array, np.uint16, (MOST_CELLS, 6)]  # By label and digit; 0 for none.


@kernel
def sides_with(board: Board, cell: int, label: int) -> int:
    count = 0
    for offset in (-board.stride, -1, 1, board.stride):
        count += board.label[unsigned(cell + offset)] == label
    return count


@kernel
def grow_block(board: Board, growth: Growth, chance: Chance, start: int, size: int) -> bool:
    """One try. It leaves nothing behind when it fails."""
    missing = (1 << size) - 1
    growth.frontier[0], growth.frontier_count = start, 1
    last = 0
    while missing:
        cell = _next_cell(board, growth, chance, missing)
        digit = _next_digit(board, growth, chance, cell, missing) if cell else -1
        if digit < 0:
            break
        _fill(board, growth, cell, digit, start)
        growth.next_member[last], growth.next_member[cell], last = cell, 0, cell
        missing &= ~(1 << digit)
    if not missing and _leaves_room(board, growth):
        return True
    if last:
        remove_block(board, growth, start)
    return False


@kernel
def _next_cell(board: Board, growth: Growth, chance: Chance, missing: int) -> int:
    """A cell beside the block that can take a missing digit, or 0. Cramped ones go first."""
    best = NO_CHOICE
    for index in range(growth.frontier_count):
        cell = growth.frontier[index]
        legal = growth.legal[cell]
        if legal & missing:
            room = 2 * count_bits(legal) + 3 * sides_with(board, cell, EMPTY) + below(chance, 7)
            if growth.thinness:
                room += growth.thinness * sides_with(board, cell, growth.frontier[0])
            best = min(best, room << 12 | cell)
    return best & 0xFFF


@kernel
def _next_digit(board: Board, growth: Growth, chance: Chance, cell: int, missing: int) -> int:
    """A digit that takes little from the empty cells around, and never their last; or -1."""
    digits = growth.legal[cell] & missing
    for way in range(board.offset_count):
        theirs = growth.legal[unsigned(cell + board.offsets[way])]
        digits &= ~(theirs * at_most_one(theirs))
    best, noise = NO_CHOICE, random_bits(chance)
    while digits:
        digit = lowest_bit(digits)
        cost = noise >> 6 * digit & 63
        for way in range(MOST_TOUCHING):
            cost += 32 * (growth.legal[unsigned(cell + board.offsets[way])] >> digit & 1)
        best = min(best, cost << 4 | digit)
        digits &= digits - 1
    return -1 if best == NO_CHOICE else best & 15


@kernel
def _fill(board: Board, growth: Growth, cell: int, digit: int, label: int) -> None:
    board.label[cell], board.answer[cell] = label, digit
    growth.held[cell], growth.legal[cell] = 1 << digit, 0
    growth.empty_count -= 1
    for way in range(MOST_TOUCHING):
        growth.legal[unsigned(cell + board.offsets[way])] &= ~(1 << digit)
    for offset in (-board.stride, -1, 1, board.stride):
        growth.frontier[growth.frontier_count] = cell + offset
        growth.frontier_count += board.label[unsigned(cell + offset)] == EMPTY


@kernel
def _leaves_room(board: Board, growth: Growth) -> bool:
    """Can each empty cell beside the new block still reach the makings of a smallest block?"""
    needed = (1 << growth.smallest) - 1
    for index in range(growth.frontier_count):
        start = growth.frontier[index]
        if board.label[start] != EMPTY:
            continue
        growth.visit += 1
        growth.reached[0], growth.visited_in[start] = start, growth.visit
        digits, count, done = growth.legal[start], 1, 0
        while count < growth.smallest or needed & ~digits:
            if done == count:
                return False
            cell = growth.reached[done]
            done += 1
            for offset in (-board.stride, -1, 1, board.stride):
                other = unsigned(cell + offset)
                if board.label[other] == EMPTY and growth.visited_in[other] != growth.visit:
                    growth.reached[count], growth.visited_in[other] = other, growth.visit
                    digits |= growth.legal[other]
                    count += 1
    return True


@kernel
def remove_block(board: Board, growth: Growth, label: int) -> None:
    cell = label
    while cell:
        board.label[cell], growth.held[cell] = EMPTY, 0
        growth.empty_count += 1
        cell = growth.next_member[cell]
    cell = label
    while cell:
        _find_legal(board, growth, cell)
        for way in range(MOST_TOUCHING):
            other = cell + board.offsets[way]
            if board.label[other] == EMPTY:
                _find_legal(board, growth, other)
        cell = growth.next_member[cell]


@kernel
def _find_legal(board: Board, growth: Growth, cell: int) -> None:
    taken = 0
    for way in range(MOST_TOUCHING):
        taken |= growth.held[unsigned(cell + board.offsets[way])]
    growth.legal[cell] = (1 << growth.largest) - 1 & ~taken


@kernel
def clear(board: Board, growth: Growth) -> None:
    for cell in range(board.length):
        board.label[cell] = OUTSIDE
        growth.legal[cell] = growth.held[cell] = growth.failures[cell] = growth.is_big[cell] = 0
    for index in range(board.cell_count):
        board.label[board.cells[index]] = EMPTY
        growth.legal[board.cells[index]] = (1 << growth.largest) - 1
    growth.empty_count = board.cell_count
