"""Spreads a long job over the cores, and keeps a short one in this process."""

import gc
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from functools import cache, wraps
from importlib import import_module
from typing import Any, Self, TypeVar

from publisher.errors import PublishError

Task = TypeVar("Task")
Result = TypeVar("Result")

# A worker needs about this long for its imports.
SECONDS_WORTH_SHARING = 0.4
TASKS_QUEUED_PER_WORKER = 6
RESULTS_HELD_PER_JOB = 64
SECONDS_BETWEEN_LOOKS = 0.2

_loaded: list[Callable[[], None]] = []


class Workers:
    """This process and, once there is enough work, `jobs - 1` others. Use it in a `with`."""

    def __init__(self, jobs: int | None = 1) -> None:
        cores = os.cpu_count() or 1
        self.jobs = min(jobs or cores, cores)
        self._pool: Any = None
        self._warm_ups: list[Future[None]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)
        self._pool = None

    def map(self, function: Callable[[Task], Result], tasks: Sequence[Task]) -> Iterator[Result]:
        """Results in the order of their tasks. A task should take 10 to 100 ms."""
        return self.stream(function, tasks, len(tasks))

    def stream(
        self, function: Callable[[Task], Result], tasks: Iterable[Task], count: int
    ) -> Iterator[Result]:
        """Like `map`, for `count` tasks that are made as they are needed."""
        waiting = iter(tasks)
        done, spent = 0, 0.0
        for task in () if self._pool else waiting:
            started = time.perf_counter()
            result = function(task)
            # The first task pays for imports, so it says little about the others.
            spent += (time.perf_counter() - started) * (done > 0)
            yield result
            done += 1
            is_long = spent / max(done - 1, 1) * count > SECONDS_WORTH_SHARING
            if self.jobs > 1 and done < count and is_long:
                self.start()
                break
        if self._pool:
            try:
                yield from self._share(self._pool, function, waiting, count - done)
            except BrokenExecutor:
                raise PublishError(
                    "A worker process was stopped, perhaps for lack of memory. Try --jobs 1."
                ) from None

    def _share(
        self,
        pool: Executor,
        function: Callable[[Task], Result],
        tasks: Iterator[Task],
        count: int,
    ) -> Iterator[Result]:
        """Work here too, and give a worker nothing until it is ready, so none is waited for."""
        held: deque[Future[Result]] = deque()
        for done, task in enumerate(tasks):
            # Near the end a long queue would leave this process idle.
            depth = min(TASKS_QUEUED_PER_WORKER, (count - done) // self.jobs)
            ready = sum(warm_up.done() for warm_up in self._warm_ups)
            if sum(not future.done() for future in held) < depth * ready:
                held.append(pool.submit(function, task))
            else:
                held.append(Future())
                held[-1].set_result(function(task))
            while held and (held[0].done() or len(held) > RESULTS_HELD_PER_JOB * self.jobs):
                yield held.popleft().result()
        while held:
            yield held.popleft().result()

    def start(self) -> None:
        """For a job that is known to be long. Workers import what this process has so far."""
        if self._pool or self.jobs == 1:
            return
        from loky import ProcessPoolExecutor

        self._pool = pool = ProcessPoolExecutor(
            self.jobs - 1, initializer=_adopt, initargs=(os.getpid(),)
        )
        modules = [name for name in list(sys.modules) if name.startswith(f"{__package__}.")]
        with _ctrl_c_held_back():
            self._warm_ups = [pool.submit(_warm_up, modules, _loaded) for _ in range(self.jobs - 1)]


def loaded_once(load: Callable[[], None]) -> Callable[[], None]:
    """For something slow to load. Once this process has it, so has a worker before it is ready."""

    @cache
    @wraps(load)
    def once() -> None:
        load()
        _loaded.append(once)

    return once


def tasks_of(things: Iterable[Task], size_of: Callable[[Task], int], size: int) -> list[list[Task]]:
    """The things in order, cut into runs that each end as they reach `size`."""
    tasks: list[list[Task]] = []
    room = 0
    for thing in things:
        if room <= 0:
            tasks.append([])
            room = size
        tasks[-1].append(thing)
        room -= size_of(thing)
    return tasks


def _warm_up(modules: list[str], loaders: list[Callable[[], None]]) -> None:
    for name in modules:
        import_module(name)
    for load in loaders:
        load()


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


def _adopt(parent: int) -> None:
    """End this worker soon after its parent is killed. Ctrl-C is for the parent to act on."""
    import psutil

    def exit_with_parent() -> None:
        with suppress(psutil.Error):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(SECONDS_BETWEEN_LOOKS)
        os._exit(0)

    gc.set_threshold(1_000_000)  # Tasks make many small objects, and hardly a cycle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_with_parent, daemon=True).start()
