"""Grades a puzzle, and tells how it is solved."""

import numpy as np

from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.entry import grade_puzzle
from publisher.puzzle.model import HOLE, Grade, Puzzle
from publisher.puzzle.replay import Replay
from publisher.puzzle.steps import Step, without_dead_ends
from publisher.puzzle.workbench import Workbench, grade_from, rimmed_cells, shape_board, workbench


def grade(puzzle: Puzzle) -> Grade:
    """The puzzle must have a solution. Where it is set, chains are found in half the time."""
    return _walk_through(puzzle, workbench())


def steps_of(puzzle: Puzzle) -> list[Step]:
    """The solve, easiest step first, leaving out removals that no placement relies on."""
    return without_dead_ends(every_step_of(puzzle))


def every_step_of(puzzle: Puzzle) -> list[Step]:
    bench = workbench()
    _walk_through(puzzle, bench)
    return Replay(puzzle, bench.boards[0], bench.states[0], bench.logs[0]).steps()


def _walk_through(puzzle: Puzzle, bench: Workbench) -> Grade:
    put_on_board(puzzle, bench.boards[0])
    result = np.zeros(3, np.int64)
    grade_puzzle(bench.boards, bench.states, bench.chains, bench.logs, result)
    return grade_from(*result.tolist())


def put_on_board(puzzle: Puzzle, board: Board) -> None:
    cells = rimmed_cells(puzzle.width, puzzle.height)
    blocks, givens, answers = np.array(
        [puzzle.blocks, puzzle.givens, puzzle.solution or puzzle.givens], np.int16
    )
    shape_board(board, puzzle.width, puzzle.height, puzzle.rules, cells[blocks != HOLE])
    board.label[cells], board.given[cells], board.answer[cells] = blocks, givens > 0, answers - 1
