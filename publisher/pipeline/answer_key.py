"""An answer key for supplied puzzles, with no config."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from publisher.config.limits import PUZZLES_PER_BUILD
from publisher.disk import put_in_place
from publisher.errors import InputError
from publisher.formats.model import Item
from publisher.pipeline.checking import prove
from publisher.pipeline.findings import Finding
from publisher.pipeline.key_file import write_key
from publisher.pipeline.output.folder import explaining_failures
from publisher.pipeline.output.key_stamp import stamp, stamp_of
from publisher.pipeline.output.superseded import SUPERSEDED, keeping
from publisher.pipeline.reporting import Report, silent
from publisher.pipeline.supplied import entries_of, examine
from publisher.workers import Workers


class KeyOptions(NamedTuple):
    page_size: tuple[float, float]  # In points.
    printer: str = "desktop"
    per_page: int | None = None
    first_page: int = 1
    hints: bool = False
    language: str = "en"
    title: str | None = None


class AnswerKey(NamedTuple):
    facts: tuple[str, ...]
    notes: tuple[str, ...]  # What the user should read before printing it.


def make_key(
    items: Sequence[Item], out: Path, options: KeyOptions, workers: Workers, report: Report = silent
) -> AnswerKey:
    """The file appears at `out` only when every puzzle is sound and its pages are proven."""
    if problems := [*_target_problems(out), *_id_problems(items)]:
        raise InputError(*problems)
    findings: list[Finding] = []
    for finding in examine(items, workers):
        findings.append(finding)
        report("Checking puzzles", len(findings), len(items))
    entries = entries_of(findings, allow_repeats=True)
    nearest = next(folder for folder in out.absolute().parents if folder.is_dir())
    # On the target's own disk, so that one rename puts it in place.
    with (
        explaining_failures(out),
        tempfile.TemporaryDirectory(prefix=".publish-", dir=nearest) as staging,
    ):
        draft = Path(staging, out.name)
        made = write_key(entries, draft, workers, **options._asdict())
        stamp(draft, [(entry.id, entry.puzzle.blocks, entry.puzzle.solution) for entry in entries])
        prove(draft.parent, entries, made, workers, report)
        notes = _deliver(draft, out)
    repeats = (f"{each.item.name}: {each.repetition}" for each in findings if each.same_as)
    return AnswerKey(made.facts, (*repeats, *notes))


def _deliver(draft: Path, out: Path) -> list[str]:
    if problems := list(_target_problems(out)):  # A file may have arrived in the meantime.
        raise InputError(*problems)
    notes = []
    with ExitStack() as cleanup:
        if out.exists() and stamp_of(out) != stamp_of(draft):
            home = out.parent / SUPERSEDED
            kept = cleanup.enter_context(keeping([out], out.parent, home, out.stem))
            notes.append(f"The key that was at {out} had other puzzles. It is kept in {kept}.")
        put_in_place(draft, out, overwrite=True)
    return notes


def _target_problems(out: Path) -> Iterator[str]:
    if out.suffix.lower() != ".pdf" or out.is_dir():
        yield f"--out: {out} is not the name of a PDF file. Name one, such as key.pdf."
    elif os.path.lexists(out) and not (out.is_file() and stamp_of(out)):
        yield (
            f"--out: {out} is already there, and is not a key as this command wrote it, so it is "
            "left untouched. Name another file, or move that one away."
        )


def _id_problems(items: Sequence[Item]) -> Iterator[str]:
    if len(items) > PUZZLES_PER_BUILD:
        yield f"{len(items):,} puzzles are more than the limit of {PUZZLES_PER_BUILD:,} for a key."
        return
    first_with: dict[str, Item] = {}
    for item in items:
        if (first := first_with.setdefault(item.id, item)) is not item:
            yield (
                f"{item.name}: the puzzle at {first.place} has the same id, so a reader could not "
                "tell their answers apart. Change the ids, or number all anew with --renumber 1."
            )
            return
