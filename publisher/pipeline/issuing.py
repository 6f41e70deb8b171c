"""The moment at which puzzles count as issued: the folder and the archive change together."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, NamedTuple

from publisher.archive.ledger import Ledger
from publisher.archive.model import Placement, Status
from publisher.archive.store import Archive
from publisher.manifest.model import FILE_NAME, Manifest, Origin
from publisher.pipeline.issued.agreement import Agreement
from publisher.pipeline.job import Job
from publisher.pipeline.kind import Assignment, Kind
from publisher.pipeline.output.checksums import CHECKSUMS_FILE
from publisher.pipeline.output.delivery import Delivery
from publisher.pipeline.output.moves import Workspace
from publisher.pipeline.output.superseded import keeping
from publisher.pipeline.puzzles.files import IN_FILE_ORDER, SUPPLIED
from publisher.pipeline.puzzles.provider import PuzzleProvider
from publisher.pipeline.wording import counted, listed


class Newness(NamedTuple):
    new: int
    notes: list[str]


class Delivered(NamedTuple):
    files: list[str]
    notes: list[str]


def newness_of(printed: Sequence[Placement], provider: PuzzleProvider) -> Newness:
    """New is what no edition has printed. A setter's puzzle is not new for being corrected."""
    ledger, archive = provider.ledger, provider.archive
    new = ledger.never(Status.BUILT, [each.key for each in printed if each.key])
    supplied = [each.key for each in printed if each.stream in (SUPPLIED, IN_FILE_ORDER)]
    if answers := provider.answer_prints(new.intersection(supplied)):
        ledgers = map(archive.ledger, archive.editions(ledger.publication))
        history = (held for each in ledgers for held, _ in each.history())
        built = (held.key for held in history if held.status is Status.BUILT)
        seen = set(provider.answer_prints(built).values())
        new -= {key for key in answers if answers[key] in seen}
    resumed = len(ledger.never(Status.REPLACED, new & provider.drawn_before))
    note = f"Resumed with {counted(resumed, 'puzzle')} from a build that did not finish."
    return Newness(len(new), [note] if resumed else [])


def origin_of(kind: Kind[Any, Any], assignment: Assignment[Any], ledger: Ledger) -> Origin:
    serial = ledger.last_serial() + bool(assignment.changes)
    return Origin(*ledger.publication, kind.config.title, serial, kind.batch, kind.prints_solutions)


def deliver(
    job: Job,
    workspace: Workspace,
    manifest: Manifest,
    changes: Sequence[Placement],
    agreement: Agreement,
    archive: Archive,
) -> Delivered:
    delivery, target = Delivery(workspace, FILE_NAME, job.archive.name), workspace.target
    earlier, notes = agreement.earlier, []
    with ExitStack() as stack:
        is_same = earlier and earlier.puzzles == manifest.puzzles and not delivery.stale
        if delivery.earlier_files and not is_same:
            old = [*delivery.earlier_files, target / CHECKSUMS_FILE]
            label = _label_of(earlier.origin) if earlier else None
            kept = stack.enter_context(keeping(old, target, job.superseded, label or target.name))
            notes.append(f"The build that was in this folder is kept in {kept}.")
        archive.note_build(job.publication, job.commands.config, agreement.agreed)
        witness = workspace.new / FILE_NAME, target / FILE_NAME
        ledger = archive.ledger(job.publication)
        with ledger.delivering(changes, job.config.title, manifest.origin.batch, *witness):
            delivery.complete()
    if delivery.stale:
        notes.append(f"No longer in this folder: {listed(delivery.stale)}.")
    if edited := delivery.edited:
        notes.append(f"Not part of this build, but left because you changed it: {listed(edited)}.")
    return Delivered(list(delivery.files), notes)


def _label_of(origin: Origin) -> str | None:
    return origin.batch or (origin.edition and f"edition-{origin.edition}")
