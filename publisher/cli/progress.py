"""A progress bar on standard error, drawn only where someone is watching."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from publisher.pipeline.reporting import Report, silent

if TYPE_CHECKING:
    from publisher.workers import Workers


@contextmanager
def long_job(jobs: int | None, with_bar: bool = True) -> Iterator[tuple["Workers", Report]]:
    from publisher.workers import Workers

    with Workers(jobs) as workers, progress_bar(with_bar) as report:
        yield workers, report


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Report]:
    if not (wanted and sys.stderr.isatty()):
        yield silent
        return

    from rich import console, progress

    stage_name = progress.TextColumn("{task.description}", markup=False)
    columns = (
        progress.SpinnerColumn(),
        stage_name,
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
    )
    # Messages to standard error appear above the bar; standard output is data, and is left alone.
    bar = progress.Progress(
        *columns, console=console.Console(stderr=True), transient=True, redirect_stdout=False
    )
    task = bar.add_task("Starting", total=None)
    with bar:
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )
