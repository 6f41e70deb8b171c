"""The tables that say which cells see each other.

Inside the kernels a grid has a rim of holes, so that a neighbour is always a fixed offset away,
and digits count from 0.

A *choice* is something to be settled: a cell needs a digit, and a digit needs a place in its
block. Both kinds are numbered in one range, cells first, so most code need not tell them apart.
A *candidate*, one digit in one cell, is an option of exactly one choice of each kind.
"""

from typing import Annotated

import numpy as np

from publisher.puzzle.kernels.compiling import Array, kernel

MOST_CELLS = 2688  # 50x50 with its rim, rounded up to whole words of a bit set.
MOST_CHOICES = 2 * MOST_CELLS
MOST_TOUCHING = 8
OUTSIDE = -1


class Board:
    stride: int
    length: int  # Cells, the rim included.
    cell_count: int
    cells: Annotated[Array, np.uint16, MOST_CELLS]  # In reading order, without holes.
    offset_count: int
    offsets: Annotated[Array, np.int64, MOST_TOUCHING]  # To touching cells; padded with 0.
    # By `MOST_CELLS` plus the offset from one cell to another:
    touches: Annotated[Array, np.uint8, 2 * MOST_CELLS]
    shared: Annotated[Array, np.uint8, 2 * MOST_CELLS]  # Which of `offsets` touch the other too.
    # By cell:
    label: Annotated[Array, np.int16, MOST_CELLS]  # Any number that is the same across a block.
    answer: Annotated[Array, np.int8, MOST_CELLS]  # -1 where it is not known.
    given: Annotated[Array, np.uint8, MOST_CELLS]
    seat: Annotated[Array, np.uint8, MOST_CELLS]  # The cell's position in its block.
    # By choice. `block` is the choice for the block's first digit, and names the block.
    block: Annotated[Array, np.uint16, MOST_CHOICES]
    block_size: Annotated[Array, np.uint8, MOST_CHOICES]
    members: Annotated[Array, np.uint16, MOST_CHOICES]  # By block plus seat.
    # By label, while indexing:
    seats_taken: Annotated[Array, np.uint8, MOST_CELLS]
    labelled_block: Annotated[Array, np.uint16, MOST_CELLS]


@kernel
def index_blocks(board: Board) -> None:
    """Fill the tables that follow from `label`."""
    for cell in range(board.length):
        board.seats_taken[cell] = board.block_size[cell] = board.block[cell] = 0
    for index in range(board.cell_count):
        cell = board.cells[index]
        board.seat[cell] = board.seats_taken[board.label[cell]]
        board.seats_taken[board.label[cell]] += 1
    next_block = board.length
    for index in range(board.cell_count):
        cell = board.cells[index]
        label = board.label[cell]
        size = board.seats_taken[label]
        if board.seat[cell] == 0:
            board.labelled_block[label] = next_block
            next_block += size
        block = board.labelled_block[label]
        choice = block + board.seat[cell]
        board.block[cell] = board.block[choice] = block
        board.block_size[cell] = board.block_size[choice] = size
        board.members[choice] = cell


@kernel
def choice_count(board: Board) -> int:
    return board.length + board.cell_count


@kernel
def sees(board: Board, cell: int, other: int) -> bool:
    return bool(
        (board.block[cell] == board.block[other]) | board.touches[MOST_CELLS + other - cell]
    )


@kernel
def candidate_of(board: Board, choice: int, option: int) -> int:
    """A candidate is packed as `cell << 4 | digit`, which sorts in reading order."""
    if choice < board.length:
        return choice << 4 | option
    block = board.block[choice]
    return int(board.members[block + option] << 4 | choice - block)
