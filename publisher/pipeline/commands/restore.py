"""Puts what finished builds issued back into an archive that has lost it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from publisher.archive.store import open_archive
from publisher.errors import InputError, ProofError
from publisher.manifest.model import FILE_NAME
from publisher.manifest.reading import read_manifest
from publisher.pipeline.issued.builds import FinishedBuild, builds_within
from publisher.pipeline.issued.ownership import refuse_takeover
from publisher.pipeline.job import Job, load_job
from publisher.pipeline.kind import kind_of
from publisher.pipeline.puzzles.files import SuppliedFiles
from publisher.pipeline.puzzles.provider import PuzzleProvider
from publisher.puzzle.counter import count_solutions
from publisher.workers import Workers


def restore(
    config_path: Path,
    folders: Sequence[Path],
    *,
    edition: str | None = None,
    archive: Path | None = None,
) -> list[str]:
    """Each folder is a build, or has builds in it. Returns sentences that say what was done."""
    job = load_job(config_path, edition, archive)
    found = {each.folder.resolve(): each for folder in folders for each in _builds(folder, job)}
    builds = sorted(found.values(), key=lambda build: build.manifest.origin.serial)
    for build in builds:
        _refuse_unsound(build)
    with open_archive(job.archive, "create") as opened:
        refuse_takeover(job, opened)
        provider = PuzzleProvider(
            opened, job.publication, job.config.seed, SuppliedFiles(Workers())
        )
        sentences = kind_of(job).restore(builds, provider)
        opened.note_build(job.publication, config_path, ())
    return sentences


def _builds(folder: Path, job: Job) -> Iterator[FinishedBuild]:
    folder = folder.parent if folder.name == FILE_NAME else folder
    within = [
        each for each in builds_within(folder, job.publication) if isinstance(each, FinishedBuild)
    ]
    yield from within
    if within and not (folder / FILE_NAME).exists():
        return
    build = FinishedBuild(folder, read_manifest(folder))
    if not build.is_of(job.publication):
        origin = build.manifest.origin
        raise InputError(
            f"{folder} holds a build of the {origin.kind} '{origin.name}', and "
            f"{job.commands.config} is the {job.publication.kind} '{job.publication.name}'. "
            f"Restore it with its own config, or one that has 'name: {origin.name}'."
        )
    yield build


def _refuse_unsound(build: FinishedBuild) -> None:
    """A manifest is a text file that anyone may have changed."""
    puzzles = build.manifest.puzzles
    counts = count_solutions(list(puzzles.values())) if puzzles else []
    for (id, puzzle), count in zip(puzzles.items(), counts, strict=True):
        if not (count.decided and list(count.solutions) == [puzzle.solution]):
            raise ProofError(
                f"{build.folder / FILE_NAME}: puzzle {id} does not have exactly the one solution "
                "on record, so this file was changed. Nothing was restored. Use another copy."
            )
