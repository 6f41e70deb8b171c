"""Puzzles per CPU second through `publish generate`, and the slowest single puzzle."""

import time
from pathlib import Path
from statistics import median

from benchmarks.running import print_head, print_row, publish
from publisher.puzzle.model import LADDER, Level, Rules
from publisher.puzzle.request import Request
from publisher.puzzle.seeds import fresh_seed

SECONDS_PER_CASE = 3
SINGLE_PUZZLES = 200
# By rung, SuguruTutor's puzzles per CPU second. Its chains and what-ifs stand for the top two.
PEER = {
    (6, 6): (760, 720, 170, None, 7),
    (9, 11): (17, 17, 10, 6, 3),
    (12, 12): (1.3, 1.3, None, None, 0.4),
    (15, 15): (0.04, None, None, None, None),
    (30, 30): (None,) * 5,
}


def measure(folder: Path) -> None:
    start_up = median(
        publish("generate --size 4x4 --level easy", folder).cpu_seconds for _ in range(5)
    )
    _seconds_for_one(Request(4, 4, Level.EASY))  # Loads the engine.
    print_head("Request", "Per CPU second", "Mean, ms", "Slowest, ms", "Peer", "Times the peer")
    for (width, height), peers in PEER.items():
        for level, peer in zip(LADDER, peers, strict=True):
            _measure_case(Request(width, height, level), peer, start_up, folder)
    for level in LADDER:
        _measure_case(Request(8, 8, level, Rules.ORTHOGONAL), None, start_up, folder)

    print()
    print_head("Long run", "One job, s", "Two jobs, s", "Ratio")
    for request, count in (
        (Request(6, 6, Level.EASY), 200_000),
        (Request(9, 11, Level.HARD), 15_000),
    ):
        one, two = (publish(_command(request, count, jobs), folder).seconds for jobs in (1, 2))
        print_row(f"{count:,} {request.key()}", f"{one:.1f}", f"{two:.1f}", f"{one / two:.2f}")


def _measure_case(request: Request, peer: float | None, start_up: float, folder: Path) -> None:
    singles = [_seconds_for_one(request) for _ in range(SINGLE_PUZZLES)]
    count = round(SECONDS_PER_CASE / median(singles))
    while True:
        seconds = publish(_command(request, count, jobs=1), folder).cpu_seconds - start_up
        if seconds > SECONDS_PER_CASE / 2:
            break
        count *= 4
    rate = count / seconds
    against_peer = (peer, f"{rate / peer:,.1f}") if peer else ("", "")
    times = f"{1000 / rate:.2f}", f"{1000 * max(singles):.0f}"
    print_row(request.key(), f"{rate:,.0f}", *times, *against_peer)


def _seconds_for_one(request: Request) -> float:
    from publisher.puzzle.generation import generate

    started = time.process_time()
    generate(request, [fresh_seed()])
    return time.process_time() - started


def _command(request: Request, count: int, jobs: int) -> str:
    return (
        f"generate --size {request.width}x{request.height} --level {request.level} "
        f"--rules {request.rules} --count {count} --jobs {jobs}"
    )
