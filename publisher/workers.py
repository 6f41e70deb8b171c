"""Spreads a long job over the cores, and keeps a short one in this process."""

import gc
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Self, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor
    from multiprocessing.connection import Connection

Task = TypeVar("Task")
Result = TypeVar("Result")

# A worker needs about half a second for its imports, so less work than this is not shared.
SECONDS_WORTH_SHARING = 1.0
TASKS_QUEUED_PER_WORKER = 3
RESULTS_HELD_PER_JOB = 64


class Workers:
    """This process and, once there is enough work, `jobs - 1` others. Use it in a `with`."""

    def __init__(self, jobs: int | None = 1) -> None:
        cores = os.cpu_count() or 1
        self.jobs = min(jobs or cores, cores)
        self._pool: Executor | None = None
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self._pool = None
        self._cleanup.close()

    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        """Results in the order of their tasks. A task should take 10 to 100 ms."""
        return self.stream(function, tasks, len(tasks))

    def stream(
        self, function: Callable[[Task], Result], tasks: Iterable[Task], count: int
    ) -> Iterator[Result]:
        """Like `map`, for about `count` tasks that are made as they are needed."""
        waiting = iter(tasks)
        spent = 0.0
        for done, task in enumerate(waiting):
            started = time.perf_counter()
            result = function(task)
            # The first task pays for imports, so it says little about the others.
            spent += (time.perf_counter() - started) * (done > 0)
            yield result
            ahead = spent / max(done, 1) * (count - done - 1)
            if self.jobs > 1 and (self._pool or ahead > SECONDS_WORTH_SHARING):
                yield from self._share(function, waiting)

    def _share(self, function: Callable[[Task], Result], tasks: Iterator[Task]) -> Iterator[Result]:
        from concurrent.futures import Future

        pool = self._pool = self._pool or self._start()
        held: deque[Future[Result]] = deque()
        for task in tasks:
            if sum(not future.done() for future in held) < TASKS_QUEUED_PER_WORKER * (
                self.jobs - 1
            ):
                held.append(pool.submit(function, task))
            else:
                held.append(Future())
                held[-1].set_result(function(task))
            while held and (held[0].done() or len(held) > RESULTS_HELD_PER_JOB * self.jobs):
                yield held.popleft().result()
        while held:
            yield held.popleft().result()

    def _start(self) -> "Executor":
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        context = get_context("spawn")
        their_end, our_end = context.Pipe(duplex=False)
        pool = ProcessPoolExecutor(self.jobs - 1, context, _hold_lifeline, (their_end,))
        self._cleanup.callback(their_end.close)
        self._cleanup.callback(pool.shutdown, cancel_futures=True)
        # Or the pool waits for ever for the rest of a result that a dying worker was sending.
        self._cleanup.callback(pool._result_queue._writer.close)  # type: ignore[attr-defined]
        self._cleanup.callback(our_end.close)
        with _ctrl_c_held_back():
            for _ in range(self.jobs - 1):
                pool.submit(int)  # Each task that finds no idle worker starts one.
        return pool


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Processes that start meanwhile inherit this, and so print no traceback while importing."""
    if sys.platform == "win32":
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def collect_garbage_seldom() -> None:
    """For a process of our own. It makes millions of small objects, and hardly a cycle."""
    gc.set_threshold(1_000_000)


def _hold_lifeline(lifeline: "Connection") -> None:
    """End this worker the moment its parent lets go, is interrupted or is killed."""
    from multiprocessing.connection import wait

    def exit_when_closed() -> None:
        wait([lifeline])
        os._exit(0)

    collect_garbage_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_when_closed, daemon=True).start()
