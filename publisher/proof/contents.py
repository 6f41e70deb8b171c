"""Reads the table of contents, and looks for each chapter on the page that it gives."""

from collections.abc import Iterator, Sequence

from publisher.manifest.files import ContentsRow
from publisher.manifest.limits import Area
from publisher.proof.captions import Phrase, is_legible, phrases_of, plain, whole_phrases
from publisher.proof.grids import Grid
from publisher.proof.pdf_page import Bounds, PdfPage


def contents_causes(
    sheet: PdfPage, page: int, rows: Sequence[ContentsRow], grids: Sequence[Grid]
) -> Iterator[str]:
    """Of the rows that stand on this page, and of those whose chapters start on it."""
    if not rows:
        return
    phrases = phrases_of(sheet, [Bounds.of(grid.printed.box) for grid in grids])
    for row in rows:
        if row.page == page and (cause := _row_cause(sheet, row, phrases)):
            yield cause
        if row.starts == page and not _starts_here(sheet, row, phrases, bool(grids)):
            yield f"the contents send readers here for {row.title!r}, which does not start here"


def _row_cause(sheet: PdfPage, row: ContentsRow, phrases: list[Phrase]) -> str | None:
    title = _title_in(sheet, row.title, row.box, phrases)
    if title is None:
        return f"the contents should list {row.title!r}, and do not"
    if not row.is_numbered:
        return None
    rest = [phrase for phrase in _within(row.box, phrases) if phrase not in title]
    number = max(rest, key=lambda phrase: phrase.bounds.right, default=None)
    if not (number and number.text.isdecimal() and is_legible(sheet, number, phrases)):
        return f"the contents show no page for {row.title!r}, which starts on page {row.starts}"
    if number.text != str(row.starts):
        return (
            f"the contents give page {number.text} for {row.title!r}, "
            f"which starts on page {row.starts}"
        )
    return None


def _starts_here(sheet: PdfPage, row: ContentsRow, phrases: list[Phrase], has_grids: bool) -> bool:
    heading = _title_in(sheet, row.title, row.text_area, phrases)
    if not (heading and has_grids):
        return heading is not None
    # A section may be named like a puzzle's level or number, but nothing stands beside a heading.
    others = (phrase for phrase in _within(row.text_area, phrases) if phrase not in heading)
    _, bottom, _, top = heading[0].bounds
    return all(phrase.bounds.top < bottom or phrase.bounds.bottom > top for phrase in others)


def _title_in(sheet: PdfPage, title: str, area: Area, phrases: list[Phrase]) -> list[Phrase] | None:
    near = _within(area, phrases)
    lines = whole_phrases(plain(title), near)
    if lines is None:
        lines = _repeating_lines(plain(title), near)
    # Lines of large type may hang into one another.
    others = [phrase for phrase in phrases if phrase not in (lines or ())]
    return lines if all(is_legible(sheet, line, others) for line in lines or ()) else None


def _repeating_lines(title: str, near: list[Phrase]) -> list[Phrase] | None:
    """PDFium takes a line that repeats the one above it for a shadow, and leaves it out."""
    left = "".join(title.split())
    for count, phrase in enumerate(near, 1):
        line = "".join(phrase.text.split())
        if not left.startswith(line):
            break
        while line and left.startswith(line):
            left = left.removeprefix(line)
        if not left:
            return near[:count]
    return None


def _within(area: Area, phrases: list[Phrase]) -> list[Phrase]:
    left, bottom, right, top = Bounds.of(area)
    return [
        phrase
        for phrase in phrases
        if bottom < (phrase.bounds.bottom + phrase.bounds.top) / 2 < top
        and phrase.bounds.left < right
        and left < phrase.bounds.right
    ]
