"""Another puzzle in one slot. The old one stays on record, and is never issued again."""

from pathlib import Path

from publisher.archive.store import Archive, open_archive
from publisher.errors import InputError
from publisher.pipeline.issued.agreement import check_agreement
from publisher.pipeline.job import Job, load_job
from publisher.pipeline.kind import kind_of
from publisher.pipeline.puzzles.files import SuppliedFiles
from publisher.pipeline.puzzles.provider import PuzzleProvider
from publisher.pipeline.wording import listed
from publisher.workers import Workers


def replace(
    config_path: Path,
    slot: str,
    *,
    edition: str | None = None,
    archive: Path | None = None,
    force: bool = False,
) -> list[str]:
    """Returns sentences that say what was done, and what is left to do."""
    job = load_job(config_path, edition, archive, force)
    with open_archive(job.archive, "write") as opened, Workers() as workers:
        check_agreement(job, None, opened)
        _refuse_unbuilt(job, opened)
        _refuse_doubtful_edition(job, opened, slot)
        provider = PuzzleProvider(opened, job.publication, job.config.seed, SuppliedFiles(workers))
        return kind_of(job).replace(slot, provider)


def _refuse_doubtful_edition(job: Job, archive: Archive, slot: str) -> None:
    """The config's is surely meant only if it is both the newest and the one last built."""
    editions = [each.edition for each in archive.editions(job.publication)]
    owner = archive.owner(job.publication)
    latest = owner.edition if owner else editions[-1]
    if not job.commands.edition and {editions[-1], latest} != {job.publication.edition}:
        raise InputError(
            f"'{job.publication.name}' has the editions {listed(editions)}. Say which one is "
            f"meant, as in: {job.commands._replace(edition=latest).replace(slot)}"
        )


def _refuse_unbuilt(job: Job, archive: Archive) -> None:
    name, _, edition = job.publication
    if job.publication not in archive.titles():
        which = f"edition {edition} of '{name}'" if edition else f"'{name}'"
        raise InputError(
            f"{job.archive} has no build of {which}, so there is nothing to replace. "
            "'publish archive' lists what it has."
        )
