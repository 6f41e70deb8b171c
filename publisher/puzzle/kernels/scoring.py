"""A solve's score and effort. docs/levels.md explains the model."""

import math

import numpy as np

from publisher.puzzle.kernels.board import MOST_TOUCHING, Board
from publisher.puzzle.kernels.compiling import kernel
from publisher.puzzle.kernels.walkthrough import Log
from publisher.puzzle.steps import TECHNIQUES

# By technique:
RUNG = np.array([technique.level.rung for technique in TECHNIQUES])
WORK = np.array([1, 3, 2, 4, 6, 7, 9, 10, 20])
WORK_PER_SPAN = np.array([0, 0, 1, 1, 1, 1, 1, 3, 4])
TOUGHNESS = np.array([0.0, 1.0, -1.0, 0.0, 0.4, 0.7, 1.0, -2 / 3, -0.2])
TOUGHNESS_PER_SPAN = np.array([0.0, 0.0, 0.5, 0.0, 0.0, 0.0, 0.0, 1 / 3, 0.08])
# By rung, the values that earn no marks and full marks:
STEPS_PER_CELL = np.array(
    [(0.45, 0.85), (0.005, 0.35), (0.008, 0.12), (0.005, 0.08), (0.005, 0.08)]
)
WAYS_PER_OPEN_CELL = np.array([(0.9, 0.2), (0.6, 0.08), (0.4, 0.02), (0.8, 0.02), (0.8, 0.03)])
WORK_PER_CELL = np.array([(0.3, 1.1), (0.5, 3.0), (0.7, 5.0), (0.9, 6.5), (1.2, 8.5)])
# The marks that default puzzles run between, by rung. They are stretched over most of the band.
USUAL_MARKS = np.array([
    [(0.31, 0.58), (0.30, 0.62), (0.35, 0.73), (0.39, 0.77), (0.37, 0.70)],  # Suguru.
    [(0.29, 0.50), (0.18, 0.44), (0.15, 0.38), (0.11, 0.54), (0.18, 0.50)],  # Orthogonal.
])  # fmt: skip
USUAL_STRAIN = 0.08, 0.85
FULL_MARKS_BEYOND = 0.2


@kernel
def hardest_technique(log: Log) -> int:
    hardest = 0
    for step in range(1, log.step_count + 1):
        hardest = max(hardest, log.technique[step])
    return hardest


@kernel
def longest_span(log: Log) -> int:
    longest = 0
    for step in range(1, log.step_count + 1):
        longest = max(longest, log.span[step])
    return longest


@kernel
def effort(log: Log) -> int:
    total = 0
    for step in range(1, log.step_count + 1):
        total += WORK[log.technique[step]] + WORK_PER_SPAN[log.technique[step]] * log.span[step]
    return total


@kernel
def strain(board: Board, log: Log) -> float:
    """From 0 to 1 within the level: the work, and how tough, frequent and lonely its top steps."""
    rung = RUNG[hardest_technique(log)]
    steps = ways = open_cells = 0
    toughness = 0.0
    for step in range(1, log.step_count + 1):
        technique = log.technique[step]
        if RUNG[technique] == rung:
            steps += 1
            ways += log.ways[step]
            open_cells += log.open_cells[step]
            toughness += min(
                1.0, max(0.0, TOUGHNESS[technique] + TOUGHNESS_PER_SPAN[technique] * log.span[step])
            )
    if steps == 0:
        return 0.0
    frequency = _marks(steps / board.cell_count, STEPS_PER_CELL[rung, 0], STEPS_PER_CELL[rung, 1])
    loneliness = _marks(ways / open_cells, WAYS_PER_OPEN_CELL[rung, 0], WAYS_PER_OPEN_CELL[rung, 1])
    work = _marks(effort(log) / board.cell_count, WORK_PER_CELL[rung, 0], WORK_PER_CELL[rung, 1])
    marks = 0.55 * work + 0.15 * (toughness / steps + frequency + loneliness)
    rules = int(board.offset_count < MOST_TOUCHING)
    return _stretched(marks, USUAL_MARKS[rules, rung, 0], USUAL_MARKS[rules, rung, 1])


@kernel
def _stretched(marks: float, low: float, high: float) -> float:
    foot, top = USUAL_STRAIN
    if marks < low:
        return foot * marks / low
    if marks < high:
        return foot + (top - foot) * (marks - low) / (high - low)
    return min(1.0, top + (1 - top) * (marks - high) / FULL_MARKS_BEYOND)


@kernel
def _marks(value: float, none_at: float, full_at: float) -> float:
    return min(1.0, max(0.0, math.log(value / none_at) / math.log(full_at / none_at)))
