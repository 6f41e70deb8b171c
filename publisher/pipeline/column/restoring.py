"""Puts a column's puzzles back on their dates."""

from collections.abc import Iterator, Sequence
from datetime import date

from publisher.archive.calendar import Calendar, days_from
from publisher.archive.ledger import Ledger
from publisher.archive.model import Placement, Status, Stored
from publisher.archive.slots import Dated
from publisher.config.column import ColumnConfig
from publisher.errors import InputError
from publisher.manifest.model import Manifest
from publisher.pipeline.issued.agreement import knows
from publisher.pipeline.issued.builds import FinishedBuild
from publisher.pipeline.job import Job
from publisher.pipeline.puzzles.files import SUPPLIED
from publisher.pipeline.puzzles.provider import RESTORED, PuzzleProvider
from publisher.pipeline.wording import counted, listed


def restore_batches(
    builds: Sequence[FinishedBuild], job: Job, config: ColumnConfig, provider: PuzzleProvider
) -> list[str]:
    """`builds` are oldest first. What happened to a date after a build stays as it is."""
    unknown = [build for build in builds if not knows(provider.archive, job, build.manifest)]
    if not unknown:
        return [f"{job.archive} already knows every puzzle there, and is unchanged."]
    _refuse_rivals(unknown)
    restored: set[str] = set()
    overtaken: set[str] = set()
    with provider.ledger.saving():
        for build in unknown:
            overtaken.update(_restore(build.manifest, config, provider))
            restored.update(build.manifest.puzzles)
    sentences = [
        f"Restored {counted(len(restored), 'date')}, {min(restored)} to {max(restored)}, "
        f"from {counted(len(unknown), 'build')}."
    ]
    if overtaken:
        sentences.append(
            f"The archive has a later change to {listed(sorted(overtaken))}, which stands. "
            "'publish check' on a folder names the files that are out of date."
        )
    return sentences


def _refuse_rivals(builds: Sequence[FinishedBuild]) -> None:
    seen: dict[tuple[int, str], FinishedBuild] = {}
    for build in builds:
        manifest, issues = build.manifest, build.manifest.issues()
        for day, puzzle in manifest.puzzles.items():
            rival = seen.setdefault((manifest.origin.serial, day), build)
            solutions = (
                {issues.get(day), rival.manifest.issues().get(day)}
                if rival is not build
                else {None}
            )
            if not rival.manifest.puzzles[day].looks_like(puzzle) or len(solutions - {None}) > 1:
                raise InputError(
                    f"{rival.folder} and {build.folder} differ about {day}, and do not say which "
                    "is the later. Nothing was restored. Restore them one at a time, the earlier "
                    "first."
                )


def _restore(manifest: Manifest, config: ColumnConfig, provider: PuzzleProvider) -> list[str]:
    """Returns the dates that were changed after this build."""
    ledger, origin = provider.ledger, manifest.origin
    calendar = Calendar(ledger)
    for placement in _shown(manifest, config, provider, calendar):
        calendar.change(placement)
    later = [
        (held, revision)
        for each in calendar.changes.values()
        if (held := ledger.placement(each.slot))
        and (revision := ledger.revision_of(each.slot))
        and (revision.serial > origin.serial or _replaces(held, each, ledger))
        # A later batch shows the puzzle of the date before it, but not what was beside that.
        and held != each._replace(solutions=())
    ]
    issues, title = manifest.issues(), ledger.title() or origin.title or config.title
    # The date before the batch was delivered by another.
    for batch in dict.fromkeys((None, origin.batch)):
        own = [
            each
            for each in calendar.changes.values()
            if (origin.batch if str(each.slot) in issues else None) == batch
        ]
        ledger.revise(own, title, batch, origin.serial)
    # The build goes on record either way, and then the later change is made again.
    for held, revision in later:
        if held.status is not Status.BLANK:
            ledger.revise([held], title, revision.batch, revision.serial)
    return [str(held.slot) for held, _ in later if held.key]


def _replaces(held: Placement, shown: Placement, ledger: Ledger) -> bool:
    """Whether the archive has a replacement, not built yet, of just the puzzle that is shown."""
    built = {each.key for each, _ in ledger.history(held.slot) if each.status is Status.BUILT}
    return held.status is Status.REPLACED and shown.key in built


def _shown(
    manifest: Manifest, config: ColumnConfig, provider: PuzzleProvider, calendar: Calendar
) -> Iterator[Placement]:
    """The state of each date that the manifest speaks of."""
    puzzles, issues = provider.taken_back(manifest), manifest.issues()
    ends = [*puzzles, *(manifest.origin.batch or "").split("_")]
    days = [date.fromisoformat(each) for each in ends if each]
    for day in days_from(min(days), max(days)):
        slot, held = str(day), calendar.on(day)
        if not (stored := puzzles.get(slot)):
            if not held or held.is_live:
                yield (
                    held._replace(status=Status.WITHDRAWN)
                    if held
                    else Placement(Dated(day), Status.BLANK)
                )
            continue
        if not (
            held and held.key and provider.ledger.puzzles[held.key].puzzle.looks_like(stored.puzzle)
        ):
            stream = _stream_of(stored, day, config, provider)
            held = Placement(
                Dated(day), Status.BUILT, stored.key, stream, manifest.credits.get(slot)
            )
        if before := issues.get(slot):
            shown = calendar.on(date.fromisoformat(before))
            assert shown and shown.key
            held = held._replace(solutions=(shown.key,))
        yield held._replace(status=Status.BUILT)


def _stream_of(stored: Stored, day: date, config: ColumnConfig, provider: PuzzleProvider) -> str:
    source = config.source_for(day)
    if source and source.file:
        return SUPPLIED
    is_as_asked = source and source.request.describes(stored.puzzle)
    return provider.stream_of(source.request) if source and is_as_asked else RESTORED
