"""How one puzzle feels to solve. docs/levels.md defines the measures."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from publisher.puzzle.kernels.board import Board, index_blocks
from publisher.puzzle.kernels.closure import place_singles
from publisher.puzzle.kernels.compiling import entry_point
from publisher.puzzle.kernels.stalls import count_stalls
from publisher.puzzle.kernels.state import HIDDEN_TRIPLE, State, give, reset
from publisher.puzzle.model import HOLE, Puzzle
from publisher.puzzle.solver import every_step_of, put_on_board
from publisher.puzzle.steps import Technique
from publisher.puzzle.workbench import workbench


class Feel(NamedTuple):
    cells: int
    givens: int
    stalls: int
    filled_at_first_stall: float  # Of the empty cells.
    needs_last_place: bool
    longest_chain: int
    windows: int
    bare_windows: int
    block_sizes: list[int]
    p_shapes: int


def feel_of(puzzle: Puzzle) -> Feel:
    steps, bench = every_step_of(puzzle), workbench()
    put_on_board(puzzle, bench.boards[0])
    open_at_first_stall, stalls = _stalls(bench.boards, bench.states)
    blocks, givens = np.reshape([puzzle.blocks, puzzle.givens], (2, puzzle.height, puzzle.width))
    cells, given_count = np.count_nonzero(blocks != HOLE), np.count_nonzero(givens)
    on_board = sliding_window_view(blocks != HOLE, (3, 3)).all(axis=(2, 3))
    has_given = sliding_window_view(givens, (3, 3)).any(axis=(2, 3))
    squares = sliding_window_view(blocks, (2, 2)).reshape(-1, 4)
    with_square = set(squares[np.ptp(squares, axis=1) == 0, 0].tolist()) - {HOLE}
    sizes = [len(each) for each in puzzle.block_cells()]
    return Feel(
        int(cells),
        int(given_count),
        stalls,
        float(1 - open_at_first_stall / (cells - given_count)),
        any(step.technique is Technique.LAST_PLACE for step in steps),
        max(len(step.chain) for step in steps),
        int(on_board.sum()),
        int((on_board & ~has_given).sum()),
        sizes,
        sum(sizes[block] == 5 for block in with_square),
    )


@entry_point
def _stalls(boards: list[Board], states: list[State]) -> tuple[int, int]:
    board, state = boards[0], states[0]
    index_blocks(board)
    reset(board, state)
    for index in range(board.cell_count):
        if board.given[board.cells[index]]:
            give(board, state, board.cells[index])
    place_singles(board, state, HIDDEN_TRIPLE)
    return state.open_cells, count_stalls(board, state, HIDDEN_TRIPLE)
