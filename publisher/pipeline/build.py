"""The main job: from a config to a folder of proven files."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from publisher.archive.model import Placement, Status
from publisher.archive.store import Archive, open_archive
from publisher.config.book import BookConfig
from publisher.config.column import ColumnConfig
from publisher.config.sources import Source
from publisher.errors import InputError
from publisher.manifest.files import Made
from publisher.manifest.model import FILE_NAME, Origin, shareable
from publisher.pipeline import writing
from publisher.pipeline.job import Job, load_job
from publisher.pipeline.output.delivery import Delivery
from publisher.pipeline.output.folder import explaining_failures, workspace_for
from publisher.pipeline.reporting import Report, silent
from publisher.pipeline.slots.book import plan_book
from publisher.pipeline.slots.column import Batch, ColumnPlan, batch_of
from publisher.pipeline.slots.column_notes import column_notes
from publisher.pipeline.slots.files import SuppliedFiles
from publisher.pipeline.slots.stock import Stock
from publisher.pipeline.wording import counted, listed
from publisher.workers import Workers

OUTPUT = Path("output")


class BuildResult(NamedTuple):
    """What a build made. A puzzle is new if no earlier build of the publication printed it."""

    folder: Path
    files: tuple[Path, ...]
    new: int
    kept: int
    facts: tuple[str, ...]
    notes: tuple[str, ...]  # What the user should read before sending the files.
    archive: Path


class Plan(NamedTuple):
    printed: Sequence[Placement]
    changes: Sequence[Placement]
    notes: Sequence[str]
    write: Callable[[Path, Workers, Report], Made]


def build(
    config_path: Path,
    *,
    out: Path | None = None,
    edition: str | None = None,
    first: date | None = None,
    last: date | None = None,
    archive: Path | None = None,
    jobs: int | None = None,
    report: Report = silent,
) -> BuildResult:
    """Build a book, or a column's dates from `first` to `last`.

    The archive's slots and the folder change together, after the proof, or not at all.
    """
    job = load_job(config_path, edition, archive)
    config = job.config
    batch = None
    if isinstance(config, ColumnConfig):
        batch = batch_of(first, last, date.today())
    elif first or last:
        raise InputError(f"--from and --to are for columns, and {config_path} is a book.")
    else:
        writing.check_book(config)
    folder = out or OUTPUT / config.name / (batch.label if batch else job.publication.edition)
    with Workers(jobs) as workers:
        return _build(job, batch, folder, workers, report)


def _build(
    job: Job, batch: Batch | None, folder: Path, workers: Workers, report: Report
) -> BuildResult:
    files = SuppliedFiles(workers)
    if not job.archive.exists():
        # An unsound puzzle must stop the build before even the archive is made.
        for source in _sources(job, batch):
            if source.file:
                files.entries(source)
    with workspace_for(folder) as workspace, open_archive(job.archive, create=True) as archive:
        ledger = archive.ledger(job.publication)
        beginnings = list(_beginnings(job, archive))
        stock = Stock(ledger, job.config.seed, files, workers, report)
        plan = _plan(job, batch, stock, archive)
        new = ledger.never(Status.BUILT, {each.key for each in plan.printed if each.key})
        resumed = ledger.never(Status.REPLACED, new & stock.waiting)
        with explaining_failures(folder):
            made = plan.write(workspace.new, workers, report)
            delivery = Delivery(workspace, last=FILE_NAME)
            witness = workspace.new / FILE_NAME, workspace.target / FILE_NAME
            with ledger.delivering(plan.changes, job.config.title, batch and batch.label, *witness):
                delivery.complete()
    return BuildResult(
        folder,
        tuple(folder / name for name in delivery.files),
        len(new),
        len(plan.printed) - len(new),
        made.facts,
        (*beginnings, *_resumed(len(resumed)), *_tidied(delivery), *plan.notes),
        job.archive,
    )


def _sources(job: Job, batch: Batch | None) -> Sequence[Source]:
    if isinstance(job.config, BookConfig):
        return job.config.sections
    assert batch
    return list(filter(None, map(job.config.source_for, batch.days)))


def _plan(job: Job, batch: Batch | None, stock: Stock, archive: Archive) -> Plan:
    config = job.config
    if isinstance(config, BookConfig):
        book = plan_book(config.sections, stock, archive)
        write = partial(writing.write_whole_book, config, book.sections)
        return Plan(book.printed, book.changes, book.notes, write)
    assert batch
    column = ColumnPlan(config, batch, stock)
    name, _, edition = job.publication
    origin = Origin(shareable(job.archive), name, edition, config.parts.solution)
    return Plan(
        column.printed,
        list(column.calendar.changes.values()),
        column_notes(column, job.commands, date.today()),
        partial(writing.write_whole_batch, config, column.issues(), origin),
    )


def _beginnings(job: Job, archive: Archive) -> Iterator[str]:
    """A fresh start may be an accident: a config that was renamed, or moved from its archive."""
    titles = archive.titles()
    name, kind, edition = job.publication
    if not titles:
        yield f"Started a new archive, {job.archive}. Keep it: it remembers every puzzle."
    elif not any((each.name, each.kind) == (name, kind) for each in titles):
        yield f"Started a new publication, '{name}', in {job.archive}."
        namesakes = [
            each.name
            for each, title in titles.items()
            if each.kind == kind and title.casefold() == job.config.title.casefold()
        ]
        for other in dict.fromkeys(namesakes):
            yield (
                f"The publication '{other}' has the same title. If this is its config under "
                f"another file name, add 'name: {other}' to it and build again to get its puzzles."
            )
    elif job.publication not in titles:
        yield f"Started a new edition of '{name}': {edition}."


def _resumed(count: int) -> Iterator[str]:
    if count:
        yield f"Resumed with {counted(count, 'puzzle')} from a build that did not finish."


def _tidied(delivery: Delivery) -> Iterator[str]:
    if delivery.stale:
        yield f"Removed what only the earlier build in this folder had: {listed(delivery.stale)}."
    if delivery.edited:
        yield f"Not part of this build, but left because you changed it: {listed(delivery.edited)}."
