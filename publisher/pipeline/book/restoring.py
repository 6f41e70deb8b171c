"""Puts a book's puzzles back under their numbers."""

from collections.abc import Iterator, Sequence
from itertools import islice

from publisher.archive.model import Draw, Placement, Status, Stored
from publisher.archive.slots import slot_of
from publisher.archive.store import Archive
from publisher.config.book import BookConfig
from publisher.config.sources import SectionConfig
from publisher.errors import InputError
from publisher.pipeline.book.brought import REPRINTED, reprinted_issues
from publisher.pipeline.book.numbers import NUDGE, changes_to, runs_by_section
from publisher.pipeline.issued.agreement import knows
from publisher.pipeline.issued.builds import FinishedBuild
from publisher.pipeline.job import SUPERSEDED, Job
from publisher.pipeline.puzzles.files import IN_FILE_ORDER, SUPPLIED, SuppliedFiles
from publisher.pipeline.puzzles.provider import RESTORED, NumberedRequest, PuzzleProvider, score_of
from publisher.pipeline.wording import counted, listed
from publisher.puzzle.recipe import least_givens
from publisher.workers import Workers


def restore_editions(
    builds: Sequence[FinishedBuild], job: Job, config: BookConfig, archive: Archive
) -> list[str]:
    """`builds` are oldest first, so each edition ends as its latest."""
    files = SuppliedFiles(Workers())
    editions = [_edition_of(build, job, archive) for build in builds]
    _refuse_rivals(builds, editions)
    sentences: dict[str, list[str]] = {}
    for build, edition in zip(builds, editions, strict=True):
        publication = job.publication._replace(edition=edition)
        provider = PuzzleProvider(archive, publication, config.seed, files)
        unasked = _restore(build, config, provider, archive)
        sentences[edition] = list(_outcome(build, edition, unasked))
    return [sentence for each in sentences.values() for sentence in each]


def _edition_of(build: FinishedBuild, job: Job, archive: Archive) -> str:
    """Version 0.1.0 did not write it into the manifest."""
    stated, asked = build.manifest.origin.edition, job.commands.edition
    if stated and asked and stated != asked:
        raise InputError(f"{build.folder} is edition {stated}, not {asked}. Leave out --edition.")
    if edition := stated or asked:
        return edition
    first = build.manifest.puzzles["1"]
    for each in archive.editions(job.publication):
        held = (placement.key for placement, _ in archive.ledger(each).history())
        if any(archive.puzzles[key].puzzle.looks_like(first) for key in held):
            return each.edition
    folder = build.folder.resolve()
    if folder.parent.name == job.publication.name:
        is_superseded = folder.parent.parent.name == SUPERSEDED
        return folder.name.rpartition("-version-")[0] if is_superseded else folder.name
    if job.publication in archive.titles() and not knows(archive, job, build.manifest):
        raise InputError(
            f"{build.folder} does not say which edition it is, and the archive has other puzzles "
            f"for edition {job.publication.edition}. Say which it is with --edition."
        )
    return job.publication.edition


def _refuse_rivals(builds: Sequence[FinishedBuild], editions: Sequence[str]) -> None:
    seen: dict[tuple[str, int], FinishedBuild] = {}
    for build, edition in zip(builds, editions, strict=True):
        rival = seen.setdefault((edition, build.manifest.origin.serial), build)
        if rival.manifest.puzzles != build.manifest.puzzles:
            raise InputError(
                f"{rival.folder} and {build.folder} have different puzzles, and do not say which "
                f"is the later or another edition than {edition}. Nothing was restored. Restore "
                "them one at a time, the earlier first, each with its --edition."
            )


def _restore(
    build: FinishedBuild, config: BookConfig, provider: PuzzleProvider, archive: Archive
) -> list[str]:
    """Each section takes the first puzzles that are of its kind. Returns the numbers left over."""
    manifest, ledger = build.manifest, provider.ledger
    sections = list(enumerate(config.sections, 1))
    with ledger.saving():  # Before a file brings them, so that they keep their grades.
        waiting = provider.taken_back(manifest)
    brought = {place: _brought(each, place, provider, archive) for place, each in sections}
    with ledger.saving():
        placed = {
            id: Placement(slot_of(id), Status.BUILT, stored.key, RESTORED, manifest.credits.get(id))
            for id, stored in waiting.items()
        }
        for (place, section), runs in zip(sections, runs_by_section(config.sections), strict=True):
            streams = {} if runs else _take_brought(section, brought[place], waiting)
            for run in runs:
                fitting = (id for id, x in waiting.items() if run[0].request.describes(x.puzzle))
                taken = {id: waiting.pop(id) for id in list(islice(fitting, len(run)))}
                found = _set_draws(list(taken.values()), run, provider)
                streams.update(zip(taken, found, strict=True))
            placed |= {id: placed[id]._replace(stream=each) for id, each in streams.items()}
        changes = changes_to(list(placed.values()), ledger)
        ledger.revise(changes, manifest.origin.title or config.title, None, manifest.origin.serial)
    return list(waiting)


def _take_brought(
    section: SectionConfig, pool: dict[bytes, int], waiting: dict[str, Stored]
) -> dict[str, str]:
    """Returns the stream of each number that it takes."""
    ids = [id for id, stored in waiting.items() if stored.fingerprint in pool][: section.count]
    places = [pool[waiting.pop(id).fingerprint] for id in ids]
    in_order = IN_FILE_ORDER if places == sorted(places) else SUPPLIED
    return dict.fromkeys(ids, REPRINTED if section.reprint else in_order)


def _brought(
    section: SectionConfig, place: int, provider: PuzzleProvider, archive: Archive
) -> dict[bytes, int]:
    """The position of each puzzle that a section could bring, by fingerprint."""
    prints = list(provider.supplied(section)) if section.file else []
    if section.reprint:
        issues = reprinted_issues(section.reprint, place, archive)
        prints = [archive.puzzles[issue.key].fingerprint for issue in issues]
    return {each: position for position, each in enumerate(prints)}


def _set_draws(
    puzzles: Sequence[Stored], requests: Sequence[NumberedRequest], provider: PuzzleProvider
) -> list[str]:
    """Returns each one's stream.

    A puzzle that has one of the section's positions keeps it, so a lower count finds it too.
    """
    keys = {stored.key for stored in puzzles}
    draws = ((wanted, provider.saved(wanted)) for wanted in requests)
    held = {draw.key: wanted for wanted, draw in draws if draw and draw.key in keys}
    # In a ramp of givens, those with most go to the steps that ask for most.
    free = sorted(set(requests) - set(held.values()), key=_fullest_first)
    others = [stored for stored in puzzles if stored.key not in held]
    others.sort(key=lambda stored: stored.puzzle.givens.count(0))
    held |= {stored.key: wanted for stored, wanted in zip(others, free, strict=False)}
    streams = [provider.stream_of(held[stored.key].request) for stored in puzzles]
    for stream in set(streams):
        provider.ledger.forget_draws(stream, keys)
    rank = 0.0
    for stored, stream in zip(puzzles, streams, strict=True):
        rank = max(score_of(stored.puzzle), rank + NUDGE)
        provider.ledger.set_draw(stream, held[stored.key].position, Draw(stored.key, rank))
    return streams


def _fullest_first(wanted: NumberedRequest) -> tuple[int, int, int]:
    return -least_givens(wanted.request), wanted.request.pitch or 0, wanted.position


def _outcome(build: FinishedBuild, edition: str, unasked: Sequence[str]) -> Iterator[str]:
    count = counted(len(build.manifest.puzzles), "puzzle")
    yield f"Restored {count} of edition {edition} from {build.folder}."
    if unasked:
        yield (
            f"The config no longer asks for {len(unasked):,} of them "
            f"({listed(unasked)}). To print them again, put its sections back as they were, and "
            "restore once more."
        )
