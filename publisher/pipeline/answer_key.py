"""An answer key for supplied puzzles, with no config."""

import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from publisher.config.limits import PUZZLES_PER_BUILD
from publisher.errors import InputError
from publisher.formats.model import Item
from publisher.pipeline.checking import prove
from publisher.pipeline.findings import Finding
from publisher.pipeline.key_file import write_key
from publisher.pipeline.output.folder import explaining_failures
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
        prove(draft.parent, entries, made, workers, report)
        out.parent.mkdir(parents=True, exist_ok=True)
        draft.replace(out)
    repeats = (f"{each.item.name}: {each.repetition}" for each in findings if each.same_as)
    return AnswerKey(made.facts, tuple(repeats))


def _target_problems(out: Path) -> Iterator[str]:
    """Requiring `.pdf` also keeps a slip of the hand from overwriting a puzzle file."""
    if out.suffix.lower() != ".pdf" or out.is_dir():
        yield f"--out: {out} is not the name of a PDF file. Name one, such as key.pdf."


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
