"""Stops a build whose archive does not know all that finished builds show was issued."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from publisher.archive.ledger import Ledger
from publisher.archive.model import Status
from publisher.archive.slots import slot_of
from publisher.archive.store import Archive
from publisher.errors import InputError
from publisher.manifest.model import FILE_NAME, Manifest
from publisher.pipeline.issued.builds import FinishedBuild, build_in, builds_within
from publisher.pipeline.issued.homes import Nearness, homes_of
from publisher.pipeline.issued.ownership import refuse_copy, refuse_takeover
from publisher.pipeline.job import Job
from publisher.pipeline.output.checksums import read_checksums
from publisher.pipeline.wording import MOST_LISTED, listed


class Agreement(NamedTuple):
    earlier: Manifest | None  # Of the build that is in the output folder.
    agreed: list[str]  # The digests of other manifests, which need not be read again.


def check_agreement(job: Job, folder: Path | None, archive: Archive) -> Agreement:
    """`folder` is where a build will write."""
    refuse_takeover(job, archive)
    if folder and folder.resolve().is_relative_to(job.superseded.parent.resolve()):
        raise InputError(f"{folder} is for builds that are kept. Name another folder with --out.")
    own = build_in(folder) if folder else None
    if own and not own.is_of(job.publication):
        raise InputError(*_taken_folder(job, own))
    if own:
        refuse_copy(job, own)
    elif folder:
        _refuse_damaged(folder, job, archive)
    unknown = [own] if own and not knows(archive, job, own.manifest) else []
    agreed, has_strangers = [], False
    for build, nearness in _other_builds(job, folder, archive):
        if knows(archive, job, build.manifest):
            agreed.append(build.digest)
        elif _is_a_namesake(build, nearness, job, archive):
            has_strangers = True
        else:
            unknown.append(build)
    if unknown:
        raise InputError(*_ways_out(unknown, job, archive, has_strangers))
    return Agreement(own and own.manifest, agreed)


def knows(archive: Archive, job: Job, manifest: Manifest) -> bool:
    """Whether each puzzle was ever built in its slot, with the solution that is beside it."""
    return not manifest.puzzles or any(
        all(_known_slots(ledger, manifest)) for ledger in _ledgers(archive, job, manifest)
    )


def _ledgers(archive: Archive, job: Job, manifest: Manifest) -> list[Ledger]:
    if (edition := manifest.origin.edition) is not None:
        return [archive.ledger(job.publication._replace(edition=edition))]
    return list(map(archive.ledger, archive.editions(job.publication)))


def _known_slots(ledger: Ledger, manifest: Manifest) -> Iterator[bool]:
    issues = manifest.issues()

    def is_shown(key: int | None, id: str) -> bool:
        return ledger.puzzles[key].puzzle.looks_like(manifest.puzzles[id])

    for id in manifest.puzzles:
        before = issues.get(id)
        yield any(
            is_shown(held.key, id)
            and (not before or any(is_shown(key, before) for key in held.solutions))
            for held, _ in ledger.history(slot_of(id))
            if held.status is Status.BUILT
        )


def _other_builds(
    job: Job, folder: Path | None, archive: Archive
) -> Iterator[tuple[FinishedBuild, Nearness]]:
    known = archive.agreed_manifests()
    for home, nearness in homes_of(job, folder).items():
        is_parent = folder and home.resolve() == folder.resolve().parent
        own = home / folder.resolve().name if folder and is_parent else None
        for found in builds_within(home, job.publication, known, but=own):
            if isinstance(found, FinishedBuild):
                yield found, nearness
            elif nearness is not Nearness.AROUND_CONFIG:
                _refuse_damaged(found, job, archive)


def _refuse_damaged(folder: Path, job: Job, archive: Archive) -> None:
    """With no manifest to read, the names of the files still show what was issued."""
    checksums, (name, kind, _) = read_checksums(folder), job.publication
    if checksums.archive not in (None, job.archive.name):
        return
    files = [file for file in checksums.digests if (folder / file).exists()]
    if kind == "book":
        is_unknown = f"{name}.pdf" in files and not _has_issued(job, archive)
    else:
        dated = (re.fullmatch(rf"{re.escape(name)}-(\d{{4}}-\d\d-\d\d)\.pdf", f) for f in files)
        ledger = archive.ledger(job.publication)
        slots = (ledger.placement(slot_of(each[1])) for each in dated if each)
        is_unknown = not all(held and held.key for held in slots)
    if is_unknown:
        raise InputError(
            f"{folder} holds files that were issued as '{name}' and that {job.archive} does not "
            f"know, and its {FILE_NAME} is missing or damaged. A build could contradict them, so "
            "nothing was written.",
            f"Bring the right archive, or another copy of that {FILE_NAME}. If those files were "
            "never sent, move the folder away.",
        )


def _is_a_namesake(build: FinishedBuild, nearness: Nearness, job: Job, archive: Archive) -> bool:
    """Whether the build is another archive's, which merely uses the same name."""
    ledgers = _ledgers(archive, job, build.manifest)
    if nearness is Nearness.SAME_SERIES or any(
        any(_known_slots(ledger, build.manifest)) for ledger in ledgers
    ):
        return False
    if read_checksums(build.folder).archive not in (None, job.archive.name):
        return True
    # A copy of the config that has lost its archive has the same title, and has issued nothing.
    is_copy = build.manifest.origin.title == job.config.title and not _has_issued(job, archive)
    if is_copy and nearness is Nearness.USUAL_PLACE:
        return False
    return bool(build.find_archive([job.commands.config.parent], other_than=job.archive))


def _has_issued(job: Job, archive: Archive) -> bool:
    return bool(archive.editions(job.publication))


def _taken_folder(job: Job, build: FinishedBuild) -> Iterator[str]:
    name, kind = build.manifest.origin.name, build.manifest.origin.kind
    yield (
        f"{build.folder} holds a build of the {kind} '{name}', and this is the "
        f"{job.publication.kind} '{job.publication.name}', so nothing was written. Name another "
        "folder with --out, or move that one away."
    )
    if kind == job.publication.kind:
        yield f"If this is that {kind}'s config under a new file name, add 'name: {name}' to it."


def _ways_out(
    builds: Sequence[FinishedBuild], job: Job, archive: Archive, has_strangers: bool
) -> Iterator[str]:
    folders = [build.folder for build in builds]
    state = (
        f"{job.archive} does not know them"
        if job.archive.exists()
        else f"there is no {job.archive}"
    )
    yield (
        f"Puzzles were issued as '{job.publication.name}' in {listed(folders)}, and {state}. "
        "A build could contradict them, so nothing was written."
    )
    if len(folders) > MOST_LISTED and not has_strangers:
        folders = list(dict.fromkeys(folder.absolute().parent for folder in folders))
    yield (
        "If the archive was lost, left behind or put back from an older copy, bring the right "
        f"one, or take the puzzles back from those builds: {job.commands.restore(folders)}"
    )
    remedy = "add a 'name:' of its own to this config"
    if _has_issued(job, archive):
        remedy = "move those folders away"
    yield f"If they are another publication's, {remedy}."
