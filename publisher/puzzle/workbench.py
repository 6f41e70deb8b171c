"""The records that the kernels work on, one set for each thread."""

import threading
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from publisher.puzzle.kernels.board import MOST_CELLS, MOST_TOUCHING, Board
from publisher.puzzle.kernels.chance import Chance
from publisher.puzzle.kernels.compiling import allocate, load
from publisher.puzzle.kernels.entry import STALLED, STRAIN_SCALE, grade_puzzle, make_puzzles
from publisher.puzzle.kernels.givens import MOST_DEPTH, Dig
from publisher.puzzle.kernels.growing import Growth
from publisher.puzzle.kernels.quest import Quest
from publisher.puzzle.kernels.state import State
from publisher.puzzle.kernels.walkthrough import Log
from publisher.puzzle.model import TOUCHING, Grade, Level, Rules
from publisher.puzzle.scores import score_of
from publisher.puzzle.steps import TECHNIQUES
from publisher.workers import loaded_once

_LEVELS = {rank: technique.level for rank, technique in enumerate(TECHNIQUES)}
_LEVELS[STALLED] = Level.BEYOND
_threads = threading.local()


class Workbench(NamedTuple):
    boards: list[Board]
    growths: list[Growth]
    digs: list[Dig]
    states: list[State]
    chains: list[State]
    logs: list[Log]
    chances: list[Chance]
    quests: list[Quest]


def workbench() -> Workbench:
    _load_kernels()
    return _own_workbench()


def _own_workbench() -> Workbench:
    if not hasattr(_threads, "bench"):
        _threads.bench = Workbench(
            allocate(Board), allocate(Growth), allocate(Dig), allocate(State, MOST_DEPTH),
            allocate(State), allocate(Log), allocate(Chance), allocate(Quest),
        )  # fmt: skip
    bench: Workbench = _threads.bench
    return bench


@loaded_once
def _load_kernels() -> None:
    """Both at once, so that there is only ever one wait for the compiler."""
    bench = _own_workbench()
    seeds, grades = np.zeros(1, np.int64), np.zeros((1, 3), np.int64)
    load({
        make_puzzles: (*bench, seeds, np.zeros((1, 3, 1), np.int16), grades),
        grade_puzzle: (bench.boards, bench.states, bench.chains, bench.logs, grades[0]),
    })  # fmt: skip


@lru_cache(maxsize=64)
def rimmed_cells(width: int, height: int) -> NDArray[np.intp]:
    """The kernels' number for each cell of a rectangle. One rim column serves both sides."""
    rows, columns = np.divmod(np.arange(width * height), width)
    return np.array((rows + 1) * (width + 1) + columns + 1, np.intp)


def shape_board(
    board: Board, width: int, height: int, rules: Rules, cells: NDArray[np.intp]
) -> None:
    """The board's outline and rule set: all that the kernels know of either."""
    board.stride = width + 1
    board.length = (height + 2) * (width + 1) + 1
    board.cell_count = len(cells)
    board.cells[: len(cells)] = cells
    board.offset_count = len(TOUCHING[rules])
    board.offsets, board.touches, board.shared = _neighbour_tables(width + 1, rules)


@lru_cache(maxsize=64)
def _neighbour_tables(
    stride: int, rules: Rules
) -> tuple[list[int], NDArray[np.uint8], NDArray[np.uint8]]:
    offsets = np.array([down * stride + right for down, right in TOUCHING[rules]])
    touches, shared = np.zeros((2, 2 * MOST_CELLS), np.uint8)
    touches[MOST_CELLS + offsets] = 1
    for way, offset in enumerate(offsets):
        shared[MOST_CELLS + offset + offsets] |= 1 << way
    return offsets.tolist() + [0] * (MOST_TOUCHING - len(offsets)), touches, shared


@lru_cache(maxsize=4096)
def _level_and_score(hardest: int, strain: int) -> tuple[Level, float]:
    return _LEVELS[hardest], score_of(_LEVELS[hardest], strain / STRAIN_SCALE)


def grade_from(hardest: int, strain: int, effort: int) -> Grade:
    return Grade(*_level_and_score(hardest, strain), effort)
