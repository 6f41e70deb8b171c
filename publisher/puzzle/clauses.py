"""The rules as SAT clauses, written from the rules alone and built in bulk.

A variable says "this cell holds this digit". What the givens settle gets no variable.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from publisher.puzzle.batch import PuzzleStack
from publisher.puzzle.model import HOLE, TOUCHING

Cells = NDArray[np.intp]
Masks = NDArray[np.uint16]  # Bit 0 stands for the digit 1.
Literals = NDArray[np.int32]


class Formula(NamedTuple):
    """One puzzle's clauses. Cells are in reading order."""

    impossible: bool  # The givens alone break a rule.
    settled: list[int]  # Each cell's digit, or 0 where it is open or a hole.
    variables: Literals  # By cell and `digit - 1`; 0 where settled or ruled out.
    clauses: Iterator[Sequence[int]]  # A clause may repeat a literal.


class _Board(NamedTuple):
    """A whole batch as one row of cells, with a rim of holes around each puzzle."""

    block: Cells  # Holes belong to a last block that has no digits.
    members: Cells  # By place in the block, then block; padded with cell 0, which is a hole.
    offsets: list[int]  # To the touching cells later in reading order.


def formulas_of(batch: PuzzleStack) -> list[Formula]:
    count, height, width = batch.blocks.shape
    board = _board_of(batch)
    digits = np.uint16(1) << np.count_nonzero(board.members, axis=0).astype(np.uint16)
    allowed = (digits - np.uint16(1))[board.block]
    givens = _with_rim(batch.givens, 0)
    allowed = np.where(givens > 0, allowed & (1 << givens >> 1).astype(np.uint16), allowed)
    allowed = _settle(board, allowed)

    options = np.bitwise_count(allowed)
    impossible = ((options == 0) & (digits[board.block] > 1)).reshape(count, -1).any(axis=1)
    settled = np.where(options == 1, np.bitwise_count(allowed - np.uint16(1)) + 1, 0)
    variables = _number_variables(allowed * (options > 1), len(board.members), count)
    clauses = _clauses(board, variables, np.flatnonzero(options > 1), count)

    def inside(cells: NDArray[np.generic]) -> NDArray[np.generic]:
        grids = cells.reshape(count, height + 2, width + 2, -1)[:, 1:-1, 1:-1]
        return grids.reshape(count, height * width, -1)

    parts = impossible.tolist(), inside(settled)[..., 0].tolist(), inside(variables), clauses
    return list(map(Formula, *parts))


def _with_rim(grids: NDArray[np.integer], filler: int) -> Cells:
    count, height, width = grids.shape
    rimmed = np.full((count, height + 2, width + 2), filler, np.intp)
    rimmed[:, 1:-1, 1:-1] = grids
    return rimmed.ravel()


def _board_of(batch: PuzzleStack) -> _Board:
    counts = batch.blocks.max(axis=(1, 2)).astype(np.intp) + 1
    ends = counts.cumsum()
    numbered = batch.blocks + (ends - counts)[:, None, None]
    block = _with_rim(np.where(batch.blocks == HOLE, ends[-1], numbered), ends[-1])
    sizes = np.bincount(block)[:-1]
    # numpy sorts 16-bit keys by radix.
    cells = np.argsort(block.astype(np.uint16), kind="stable")[: sizes.sum()]
    places = np.arange(len(cells)) - (sizes.cumsum() - sizes)[block[cells]]
    members = np.zeros((sizes.max(), len(sizes) + 1), np.intp)
    members[places, block[cells]] = cells
    stride = batch.blocks.shape[2] + 2
    offsets = [down * stride + right for down, right in TOUCHING[batch.rules]]
    return _Board(block, members, [offset for offset in offsets if offset > 0])


def _settle(board: _Board, allowed: Masks) -> Masks:
    """Unit propagation, on every puzzle at once. A broken rule leaves some cell with nothing."""
    while True:
        fixed = allowed * (np.bitwise_count(allowed) == 1)
        taken, taken_twice = _in_blocks(board, fixed)
        banned = taken[board.block] & ~fixed | taken_twice[board.block]
        for offset in board.offsets:
            banned[offset:] |= fixed[:-offset]
            banned[:-offset] |= fixed[offset:]
        left = allowed & ~banned
        needed = left & ~_in_blocks(board, left)[1][board.block]
        left = np.where(needed > 0, needed, left)
        if np.array_equal(left, allowed):
            return allowed
        allowed = left


def _in_blocks(board: _Board, masks: Masks) -> tuple[Masks, Masks]:
    """For each block, the digits that its cells have at least once, and at least twice."""
    once, *others = masks[board.members]
    twice = np.zeros_like(once)
    for other in others:
        twice |= once & other
        once |= other
    return once, twice


def _number_variables(open_masks: Masks, largest: int, count: int) -> Literals:
    """Each puzzle's variables count from 1."""
    cells = np.flatnonzero(open_masks)
    rows, digits = (open_masks[cells, None] >> np.arange(largest, dtype=np.uint16) & 1).nonzero()
    puzzles = cells[rows] // (len(open_masks) // count)
    variables = np.zeros((len(open_masks), largest), np.int32)
    variables[cells[rows], digits] = np.arange(len(rows)) + 1 - np.searchsorted(puzzles, puzzles)
    return variables


def _clauses(
    board: _Board, variables: Literals, cells: Cells, count: int
) -> list[Iterator[Sequence[int]]]:
    """A cell holds a digit, a block holds each digit once, and touching cells differ.

    No clause limits a cell to one digit: its block has only as many digits as cells.
    """
    digits = variables[cells]
    largest = variables.shape[1]
    blocks = np.flatnonzero(np.bincount(board.block[cells]))
    places = variables[board.members.T[blocks]].transpose(0, 2, 1).reshape(-1, largest)
    still_open = places.any(axis=1)
    places, homes = places[still_open], board.members[0, blocks].repeat(largest)[still_open]

    left, right = np.array(list(combinations(range(largest), 2)), np.intp).reshape(-1, 2).T
    others = cells[:, None] + board.offsets
    across = board.block[others] != board.block[cells][:, None]
    kinds = [
        _at_least_one(digits, cells),
        _at_least_one(places, homes),
        _not_both(places[:, left], places[:, right], homes),
        _not_both(np.tile(digits, len(board.offsets)), variables[others * across], cells),
    ]
    first_cells = np.arange(count + 1) * (len(variables) // count)
    return list(map(chain, *(_by_puzzle(*kind, first_cells) for kind in kinds)))


def _at_least_one(groups: Literals, cells: Cells) -> tuple[Literals, Cells]:
    """Gaps are filled with one of the group's own literals, so that all have one length."""
    return np.where(groups > 0, groups, groups.max(axis=1, keepdims=True)).T, cells


def _not_both(first: Literals, second: Literals, cells: Cells) -> tuple[Literals, Cells]:
    pairs = np.flatnonzero((first > 0) & (second.reshape(first.shape) > 0))
    return -np.array([first.ravel()[pairs], second.ravel()[pairs]]), cells[pairs // first.shape[1]]


def _by_puzzle(
    columns: Literals, cells: Cells, first_cells: Cells
) -> list[Iterator[Sequence[int]]]:
    """Share out clauses, which come puzzle by puzzle, by the cell that each belongs to."""
    lists = columns.tolist()
    return [
        zip(*[literals[start:end] for literals in lists], strict=True)
        for start, end in pairwise(np.searchsorted(cells, first_cells).tolist())
    ]
