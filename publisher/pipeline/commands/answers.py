"""An answer key for supplied puzzles, with no config."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from publisher.config.book import BookLayout
from publisher.config.limits import PUZZLES_PER_BUILD
from publisher.config.messages import message_of
from publisher.disk import put_in_place
from publisher.errors import DoesNotFit, InputError
from publisher.formats.model import Item
from publisher.language.words import Words
from publisher.layout.book.binding import lone_key
from publisher.layout.book.design import design_of
from publisher.layout.book.puzzles.captions import PageNumbers
from publisher.manifest.model import Manifest, Origin
from publisher.pipeline.book.pdf import pages_document
from publisher.pipeline.book.teaching import studied
from publisher.pipeline.job import SUPERSEDED
from publisher.pipeline.output.documents import Document, write_documents
from publisher.pipeline.output.folder import explaining_failures
from publisher.pipeline.output.key_stamp import stamp, stamp_of
from publisher.pipeline.output.proving import prove
from publisher.pipeline.output.superseded import keeping
from publisher.pipeline.puzzles.findings import Finding, language_of
from publisher.pipeline.puzzles.supplied import entries_of, examine
from publisher.pipeline.remedies.changes import Place
from publisher.pipeline.remedies.search import Options, with_remedies
from publisher.pipeline.reporting import Report, silent
from publisher.workers import Workers

# The options of a layout that the command has, and its names for them.
FLAGS = {
    "page": "--page-size",
    "printer": "--printer",
    "answers_per_page": "--per-page",
    "language": "--language",
    "title": "--title",
}
# With section openers, a page that has a heading has no running head.
PARTS = {"section_openers": "true"}


class AnswerKey(NamedTuple):
    facts: tuple[str, ...]
    notes: tuple[str, ...]  # What the user should read before printing it.


def make_key(
    items: Sequence[Item],
    out: Path,
    options: Options,
    first_page: int,
    workers: Workers,
    report: Report = silent,
) -> AnswerKey:
    """The file appears at `out` only when every puzzle is sound and its pages are proven.

    `options` are a book's, as typed.
    """
    layout = key_layout(options)
    if problems := [*_target_problems(out), *_id_problems(items)]:
        raise InputError(*problems)
    findings: list[Finding] = []
    for finding in examine(items, workers):
        findings.append(finding)
        report("Checking puzzles", len(findings), len(items))
    entries = entries_of(findings, allow_repeats=True)
    hints = studied(entries, Words(layout.language), workers).hints if layout.hints else {}

    def laid_out(options: Options) -> Document:
        key = lone_key(design_of(key_layout(options)), entries, hints, first_page)
        return pages_document(key, key.pages, out.name, "answers", PageNumbers({}, {}, {}))

    try:
        document = laid_out(options)
    except DoesNotFit as fault:
        raise with_remedies(fault, layout, options, laid_out, _as_flag) from None
    nearest = next(folder for folder in out.absolute().parents if folder.is_dir())
    # On the target's own disk, so that one rename puts it in place.
    with (
        explaining_failures(out),
        tempfile.TemporaryDirectory(prefix=".publish-", dir=nearest) as staging,
    ):
        draft = Path(staging, out.name)
        inventory = write_documents([document], draft.parent, workers)
        stamp(draft, [(entry.id, entry.puzzle.blocks, entry.puzzle.solution) for entry in entries])
        prove(draft.parent, Manifest.of(Origin(out.stem), entries, inventory), workers, report)
        notes = _deliver(draft, out)
    repeats = (f"{each.item.name}: {each.repetition}" for each in findings if each.same_as)
    return AnswerKey(inventory.facts, (*repeats, *notes))


def key_layout(options: Options) -> BookLayout:
    title = options["title"] or Words(language_of(options["language"]))("book.answers")
    try:
        return BookLayout.model_validate(options | {"title": title, "parts": PARTS})
    except ValidationError as error:
        problems = (f"{FLAGS[str(each['loc'][0])]}: {message_of(each)}" for each in error.errors())
        raise InputError(*problems) from None


def _as_flag(place: Place, value: str) -> str | None:
    return f"`{FLAGS[str(place[0])]} {value}`" if place[0] in FLAGS else None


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
