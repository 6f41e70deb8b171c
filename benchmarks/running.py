"""Runs the real command in a process of its own, and prints tables. Needs Linux or macOS."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

PUBLISH = Path(sys.executable).with_name("publish")
MEGABYTE_IN_RSS_UNITS = 1 << 20 if sys.platform == "darwin" else 1 << 10


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float  # Workers included.
    megabytes: float  # Of the largest process.


def publish(arguments: str, folder: Path, output: str = "stdout.txt", **environment: str) -> Run:
    """A command that fails ends the benchmark: a quick failure is not a result."""
    messages = folder / "stderr.txt"
    with (folder / output).open("wb") as stdout, messages.open("wb") as stderr:
        started = time.perf_counter()
        process = subprocess.Popen(
            [PUBLISH, *arguments.split()],
            cwd=folder,
            stdout=stdout,
            stderr=stderr,
            env=os.environ | environment,
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"publish {arguments} failed:\n{messages.read_text('utf-8')}")
    return Run(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / MEGABYTE_IN_RSS_UNITS)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*titles: str) -> None:
    print_row(*titles)
    print_row("---", *["--:"] * (len(titles) - 1))
