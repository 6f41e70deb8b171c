"""The main job: from a config to a folder of proven files."""

from contextlib import ExitStack
from datetime import date
from pathlib import Path
from typing import NamedTuple

from publisher.archive.store import blank_archive, open_archive
from publisher.manifest.model import Manifest
from publisher.pipeline.fitting import laid_out
from publisher.pipeline.issued.agreement import check_agreement
from publisher.pipeline.issued.ownership import beginnings
from publisher.pipeline.issuing import deliver, newness_of, origin_of
from publisher.pipeline.job import OUTPUT, load_job
from publisher.pipeline.kind import kind_of
from publisher.pipeline.output.documents import write_documents
from publisher.pipeline.output.folder import explaining_failures, workspace_for
from publisher.pipeline.output.proving import prove_and_record
from publisher.pipeline.puzzles.files import SuppliedFiles
from publisher.pipeline.puzzles.provider import PuzzleProvider
from publisher.pipeline.reporting import Report, silent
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
    # Load.
    job = load_job(config_path, edition, archive, force)
    kind = kind_of(job, first, last)
    folder = out or OUTPUT / job.config.name / kind.label
    with Workers(jobs) as workers, workspace_for(folder) as workspace, ExitStack() as stack:
        # A first build that does not fit must leave no archive behind.
        is_first = not job.archive.exists()
        opened = stack.enter_context(
            blank_archive(job.archive) if is_first else open_archive(job.archive, "write")
        )
        agreement = check_agreement(job, folder, opened)
        files = SuppliedFiles(workers)
        provider = PuzzleProvider(opened, job.publication, job.config.seed, files, report)

        # Fit, before any time is spent on puzzles.
        if outline := kind.outline(provider):
            laid_out(kind, outline, provider)  # Or says what would fit.

        # Assign.
        if is_first:
            opened = stack.enter_context(open_archive(job.archive, "create"))
            provider = PuzzleProvider(opened, job.publication, job.config.seed, files, report)
        notes = list(beginnings(job, opened))
        assignment = kind.assign(provider)
        newness = newness_of(assignment.printed, provider)

        # Lay out.
        report("Laying out pages", 0, 1)
        documents = laid_out(kind, assignment.puzzles, provider)

        # Write, prove, deliver.
        with explaining_failures(folder):
            inventory = write_documents(documents, workspace.new, workers)
            origin = origin_of(kind, assignment, provider.ledger)
            manifest = Manifest.of(origin, assignment.entries, inventory)
            manifest = prove_and_record(workspace.new, manifest, workers, report)
            delivered = deliver(job, workspace, manifest, assignment.changes, agreement, opened)
    return BuildResult(
        folder,
        tuple(folder / name for name in delivered.files),
        newness.new,
        len(assignment.printed) - newness.new,
        manifest.inventory.facts,
        (*notes, *newness.notes, *delivered.notes, *assignment.notes),
        job.archive,
    )
