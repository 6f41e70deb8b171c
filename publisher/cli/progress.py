"""A progress bar on standard error, drawn only where someone is watching."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from publisher.pipeline.reporting import Report, silent


@contextmanager
def progress_bar(wanted: bool = True) -> Iterator[Report]:
    if not (wanted and sys.stderr.isatty()):
        yield silent
        return

    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, SpinnerColumn, TextColumn

    stage_name = TextColumn("{task.description}", markup=False)
    columns = SpinnerColumn(), stage_name, BarColumn(), MofNCompleteColumn()
    # Messages to standard error appear above the bar; standard output is data, and is left alone.
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = bar.add_task("Starting", total=None)
    with bar:
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )
