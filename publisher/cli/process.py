"""Settings that suit the command, and that a library must not impose on its caller."""

import atexit
import gc
import io
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

SECONDS_TO_STOP = 1.0


def run_as_process(run: Callable[[], None]) -> None:
    _take_over()
    statuses: list[int] = []
    atexit.register(_leave, statuses)  # Registered first, so it runs after the libraries' own.
    try:
        run()
    except SystemExit as end:
        statuses += [end.code] if isinstance(end.code, int) else []
        raise


def _leave(statuses: list[int]) -> None:
    """Or the last tenth of a second goes on freeing every object."""
    with suppress(OSError, IndexError):
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(statuses[0])


def _take_over() -> None:
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("PYTHONUTF8") != "1":
        # No accented file could be named otherwise, and Python decides this only as it starts.
        arguments = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
        os.execve(sys.executable, arguments, os.environ | {"PYTHONUTF8": "1"})
    gc.set_threshold(1_000_000)  # A command makes millions of small objects, and hardly a cycle.
    sys.setswitchinterval(0.001)  # A worker waits while its result is read, in a thread of ours.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads for nothing.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # The search for them is slow.
    signal.signal(signal.SIGINT, _interrupt)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")


def _interrupt(*_: object) -> None:
    """numba can swallow Ctrl-C while it loads, so it is repeated until the process has ended."""
    again = threading.Timer(SECONDS_TO_STOP, signal.raise_signal, [signal.SIGINT])
    again.daemon = True
    again.start()
    raise KeyboardInterrupt
