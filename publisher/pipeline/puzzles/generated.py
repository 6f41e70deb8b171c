"""A stream of proven puzzles, none of which has been seen before."""

from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from math import ceil
from operator import attrgetter
from typing import NamedTuple

from publisher.errors import InputError
from publisher.pipeline.puzzles.engine import generate
from publisher.puzzle.feasibility import problems_with
from publisher.puzzle.model import Puzzle
from publisher.puzzle.request import Request
from publisher.puzzle.seeds import seed_for
from publisher.workers import Workers

CELLS_PER_TASK = (10_000, 10_000, 3_000, 1_500, 800)  # By rung: some tens of milliseconds.
MOST_REDRAWS = 200


class SeededRequest(NamedTuple):
    request: Request
    seed: int


class _Task(NamedTuple):
    request: Request
    seeds: list[int]


_Drawn = tuple[_Task, list[tuple[Puzzle, bytes]]]
Claim = Callable[[bytes], bool]  # Takes a fingerprint. False if it was taken already.


def fresh_puzzles(
    orders: Iterable[SeededRequest], claim: Claim, workers: Workers
) -> Iterator[Puzzle]:
    """One puzzle for each order, in order, whatever the number of workers."""
    return _claimed(workers.map(_draw, list(_tasks(orders))), claim)


def puzzle_series(request: Request, count: int, seed: object, workers: Workers) -> Iterator[Puzzle]:
    """Different puzzles of one kind. A longer series from the same seed starts with the same."""
    stream = seed_for(seed, request.key())
    tasks = _tasks(SeededRequest(request, seed_for(stream, index)) for index in range(count))
    drawn = workers.stream(_draw, tasks, ceil(count / _task_size(request)))
    return _claimed(drawn, _first_time_check())


def _claimed(drawn: Iterable[_Drawn], claim: Claim) -> Iterator[Puzzle]:
    for task, puzzles in drawn:
        for seed, (puzzle, fingerprint) in zip(task.seeds, puzzles, strict=True):
            yield puzzle if claim(fingerprint) else _redraw(task.request, seed, claim)


def _first_time_check() -> Claim:
    """A `claim` that remembers only for as long as it lives."""
    seen: set[bytes] = set()

    def claim(fingerprint: bytes) -> bool:
        known = len(seen)
        seen.add(fingerprint)
        return len(seen) > known

    return claim


def _tasks(orders: Iterable[SeededRequest]) -> Iterator[_Task]:
    for request, alike in groupby(orders, attrgetter("request")):
        if problems := problems_with(request):
            raise InputError(*(f"{option}: {problem}" for option, problem in problems))
        seeds = (order.seed for order in alike)
        while part := list(islice(seeds, _task_size(request))):
            yield _Task(request, part)


def _task_size(request: Request) -> int:
    return ceil(CELLS_PER_TASK[request.level.rung] / request.cell_count)


def _draw(task: _Task) -> _Drawn:
    return task, generate(*task)


def _redraw(request: Request, seed: int, claim: Claim) -> Puzzle:
    for attempt in range(MOST_REDRAWS):
        _, [(puzzle, fingerprint)] = _draw(_Task(request, [seed_for(seed, "redraw", attempt)]))
        if claim(fingerprint):
            return puzzle
    raise InputError(
        f"The different {request.width}x{request.height} {request.level} puzzles of this kind have "
        "run out. Ask for fewer, use a larger size, or allow more block sizes."
    )
