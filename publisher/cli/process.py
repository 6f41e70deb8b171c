"""Settings that suit the command, and that a library must not impose on its caller."""

import atexit
import gc
import io
import os
import signal
import sys
import threading

from publisher.workers import collect_garbage_seldom

SECONDS_TO_STOP = 1.0


def take_over_process() -> None:
    if sys.getfilesystemencoding() == "ascii" and os.environ.get("PYTHONUTF8") != "1":
        # No accented file could be named otherwise, and Python decides this only as it starts.
        arguments = [sys.executable, "-X", "utf8", *sys.orig_argv[1:]]
        os.execve(sys.executable, arguments, os.environ | {"PYTHONUTF8": "1"})
    collect_garbage_seldom()
    atexit.register(gc.freeze)  # Or the last tenth of a second goes on collecting garbage.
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
