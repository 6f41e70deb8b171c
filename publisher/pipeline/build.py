"""The main job: from a config to a folder of proven files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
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
from publisher.manifest.model import FILE_NAME, Manifest, Origin
from publisher.pipeline import writing
from publisher.pipeline.issued.agreement import check_agreement
from publisher.pipeline.issued.ownership import beginnings, refuse_takeover
from publisher.pipeline.job import OUTPUT, Job, load_job
from publisher.pipeline.output.delivery import Delivery
from publisher.pipeline.output.folder import explaining_failures, workspace_for
from publisher.pipeline.output.receipt import RECEIPT
from publisher.pipeline.output.superseded import keeping
from publisher.pipeline.reporting import Report, silent
from publisher.pipeline.slots.book import plan_book
from publisher.pipeline.slots.brought import IN_FILE_ORDER, BroughtPuzzles
from publisher.pipeline.slots.column import Batch, ColumnPlan, batch_of
from publisher.pipeline.slots.column_notes import column_notes
from publisher.pipeline.slots.files import SUPPLIED, SuppliedFiles
from publisher.pipeline.slots.stock import Stock
from publisher.pipeline.wording import counted, listed
from publisher.workers import Workers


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
    write: Callable[[Origin, Path, Workers, Report], Manifest]


def build(
    config_path: Path,
    *,
    out: Path | None = None,
    edition: str | None = None,
    first: date | None = None,
    last: date | None = None,
    archive: Path | None = None,
    force: bool = False,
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
        return _build(job, batch, folder, force, workers, report)


def _build(
    job: Job, batch: Batch | None, folder: Path, force: bool, workers: Workers, report: Report
) -> BuildResult:
    files = SuppliedFiles(workers)
    with workspace_for(folder) as workspace, ExitStack() as cleanup:
        if not job.archive.exists():
            # What stops the build must do so before even the archive is made.
            check_agreement(job, folder, None)
            for source in _sources(job, batch):
                if source.file:
                    files.entries(source)
        archive = cleanup.enter_context(open_archive(job.archive, "create"))
        refuse_takeover(job, archive)
        earlier, agreed = check_agreement(job, folder, archive)
        ledger = archive.ledger(job.publication)
        notes = list(beginnings(job, archive))
        stock = Stock(ledger, job.config.seed, files, workers, report)
        plan = _plan(job, batch, stock, archive, force)
        new = _never_printed(plan.printed, stock, archive)
        notes += _resumed(len(ledger.never(Status.REPLACED, new & stock.waiting)))
        origin = Origin(
            *job.publication,
            job.config.title,
            ledger.last_serial() + bool(plan.changes),
            batch and batch.label,
            not isinstance(job.config, ColumnConfig) or job.config.parts.solution,
        )
        with explaining_failures(folder), ExitStack() as keeper:
            manifest = plan.write(origin, workspace.new, workers, report)
            delivery = Delivery(workspace, FILE_NAME, job.archive.name)
            if delivery.earlier_files and (delivery.stale or not _is_same(earlier, manifest)):
                old = [*delivery.earlier_files, workspace.target / RECEIPT]
                label = _label_of(earlier) or workspace.target.name
                kept = keeper.enter_context(keeping(old, workspace.target, job.superseded, label))
                notes.append(f"The build that was in this folder is kept in {kept}.")
            archive.note_build(job.publication, job.commands.config, agreed)
            witness = workspace.new / FILE_NAME, workspace.target / FILE_NAME
            with ledger.delivering(plan.changes, job.config.title, origin.batch, *witness):
                delivery.complete()
    return BuildResult(
        folder,
        tuple(folder / name for name in delivery.files),
        len(new),
        len(plan.printed) - len(new),
        manifest.made.facts,
        (*notes, *_tidied(delivery), *plan.notes),
        job.archive,
    )


def _is_same(earlier: Manifest | None, later: Manifest) -> bool:
    return earlier is not None and earlier.puzzles == later.puzzles


def _label_of(build: Manifest | None) -> str | None:
    if not build:
        return None
    return build.origin.batch or (build.origin.edition and f"edition-{build.origin.edition}")


def _never_printed(printed: Sequence[Placement], stock: Stock, archive: Archive) -> set[int]:
    """By any edition. A setter's puzzle is not new for having a given corrected."""
    new = stock.ledger.never(Status.BUILT, [each.key for each in printed if each.key])
    supplied = [each.key for each in printed if each.stream in (SUPPLIED, IN_FILE_ORDER)]
    if answers := stock.answers(new.intersection(supplied)):
        ledgers = map(archive.ledger, archive.editions(stock.ledger.publication))
        history = (held for ledger in ledgers for held, _ in ledger.history())
        built = (held.key for held in history if held.status is Status.BUILT)
        seen = set(stock.answers(built).values())
        new -= {key for key in answers if answers[key] in seen}
    return new


def _sources(job: Job, batch: Batch | None) -> Sequence[Source]:
    if isinstance(job.config, BookConfig):
        return job.config.sections
    assert batch
    return list(filter(None, map(job.config.source_for, batch.days)))


def _plan(job: Job, batch: Batch | None, stock: Stock, archive: Archive, force: bool) -> Plan:
    config = job.config
    if isinstance(config, BookConfig):
        book = plan_book(config.sections, stock, BroughtPuzzles(stock, archive, force))
        write = partial(writing.write_whole_book, config, book.sections)
        return Plan(book.printed, book.changes, book.notes, write)
    assert batch
    column = ColumnPlan(config, batch, stock, force)
    return Plan(
        column.printed,
        list(column.calendar.changes.values()),
        column_notes(column, job.commands, date.today()),
        partial(writing.write_whole_batch, config, column.issues()),
    )


def _resumed(count: int) -> Iterator[str]:
    if count:
        yield f"Resumed with {counted(count, 'puzzle')} from a build that did not finish."


def _tidied(delivery: Delivery) -> Iterator[str]:
    if delivery.stale:
        yield f"No longer in this folder: {listed(delivery.stale)}."
    if delivery.edited:
        yield f"Not part of this build, but left because you changed it: {listed(delivery.edited)}."
