"""What is printed above and below a grid."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import marks_of
from publisher.layout.core.marks import Link, Mark, Rect
from publisher.layout.core.qr import (
    LEAST_MODULE,
    QUIET_MODULES,
    address_of,
    qr_code,
)
from publisher.layout.core.text import line, paragraph, widest_word, wrap
from publisher.layout.theme.ornaments import shows_level

BLANK_LINE = "_" * 10
QR_QUIET = QUIET_MODULES * LEAST_MODULE + 0.5


class Note(NamedTuple):
    """Small print under a puzzle, and the page that it refers to."""

    text: str
    page: int | None = None


class PageNumbers(NamedTuple):
    """Where each id is printed. Without folios, or without that part, there is nothing here."""

    puzzles: Mapping[str, int]
    hints: Mapping[str, int]
    answers: Mapping[str, int]


def notes_of(
    design: BookDesign, credit: str | None, hint: int | None, answer: int | None
) -> list[Note]:
    words = design.words
    pages = (("book.hint_on", hint), ("book.answer_on", answer))
    notes = [Note(words("book.credit", name=credit))] if credit else []
    if "time" in design.config.blanks:
        notes.insert(0, Note(f"{words('book.blank.time')} {BLANK_LINE}"))
    return notes + [Note(words(key, page=page), page) for key, page in pages if page]


def height_above(design: BookDesign) -> float:
    """Room for the number, or for the level's word over its marks."""
    styles = design.styles
    stacked = styles.small.cap_height + _mark_size(design) * 1.7
    return _lift(design) + max(design.number.height, stacked)


def least_width(design: BookDesign, entry: Entry, notes: Sequence[Note]) -> float:
    """Of the narrowest grid that can carry this puzzle's captions."""
    level = max(design.styles.strong_small.width(_word(design, entry)), _marks_width(design))
    longest = max((widest_word(note.text, design.styles.quiet) for note in notes), default=0)
    beside_code = _code_side(design, entry) + QR_QUIET + longest + 0.1
    return max(design.number.width(entry.id) + design.em * 0.7 + level, beside_code)


def height_below(design: BookDesign, entry: Entry, notes: Sequence[Note], width: float) -> float:
    return _small_print(design, entry, notes, Rect(0, 0, width, 0))[1]


def puzzle_captions(design: BookDesign, entry: Entry, box: Rect, pages: PageNumbers) -> list[Mark]:
    notes = notes_of(design, entry.credit, pages.hints.get(entry.id), pages.answers.get(entry.id))
    marks = _number_and_level(design, entry, box) + _small_print(design, entry, notes, box)[0]
    if address := _address(design, entry):
        side = _code_side(design, entry)
        code = Rect(box.right - side, box.y - QR_QUIET - 2 - side, side, side)
        marks += [*qr_code(address).marks(code.x, code.y, side), Link(code, address)]
    return marks


def answer_caption_height(design: BookDesign) -> float:
    return design.styles.label.cap_height + design.styles.small.size * 0.3 + 2.5


def answer_caption_width(design: BookDesign, entry: Entry, page: int | None) -> float:
    width = design.styles.label.width(entry.id)
    if page:
        width += design.styles.quiet.width(" " + design.words("book.puzzle_on", page=page)) + 2
    return width


def answer_caption(design: BookDesign, entry: Entry, box: Rect, pages: PageNumbers) -> list[Mark]:
    styles, page = design.styles, pages.puzzles.get(entry.id)
    height = answer_caption_height(design)
    baseline = box.top + height - styles.label.cap_height
    marks: list[Mark] = [
        line(entry.id, styles.label._replace(colour=design.accent.small_text), box.x, baseline)
    ]
    if page:
        width = max(box.width, answer_caption_width(design, entry, page))
        reference = design.words("book.puzzle_on", page=page)
        marks.append(line(reference, styles.quiet, box.x + width, baseline, "right"))
        marks.append(Link(Rect(box.x, box.top, width, height), page))
    return marks


def _number_and_level(design: BookDesign, entry: Entry, box: Rect) -> list[Mark]:
    style, size = design.styles.strong_small, _mark_size(design)
    baseline = box.top + _lift(design)
    marks = design.number.marks(entry.id, box.x, baseline)
    word, word_right, word_baseline = _word(design, entry), box.right, baseline
    if width := _marks_width(design):
        left = box.right - width
        marks += marks_of(design, entry.board, left, baseline + style.cap_height / 2, size)
        word_right = left - size * 0.9
        # A 1 is narrow in some faces, and neighbours should be set alike.
        number = max(map(design.number.width, (entry.id, re.sub("[0-9]", "0", entry.id))))
        if word_right - style.width(word) < box.x + number + design.em * 0.7:
            word_right, word_baseline = box.right, baseline + size * 1.7
    return marks + [line(word, style, word_right, word_baseline, "right")] * bool(word)


def _marks_width(design: BookDesign) -> float:
    return design.scale.width(_mark_size(design)) * shows_level(design.theme).marks


def _small_print(
    design: BookDesign, entry: Entry, notes: Sequence[Note], box: Rect
) -> tuple[list[Mark], float]:
    """The notes under one another, or the last at the right where it fits, and their depth."""
    style, code = design.styles.quiet, _code_side(design, entry)
    width = box.width - (code + QR_QUIET if code else 0)
    room_to_write = design.em * 0.7 * ("time" in design.config.blanks)
    top = box.y - style.size * 0.35 - 4 - room_to_write
    marks: list[Mark] = []
    depth, used = 0.0, width
    for note in notes:
        length, count = style.width(note.text), len(wrap(note.text, style, width))
        left = box.x
        if note is notes[-1] and not code and used + style.size + length <= width:
            left, top = box.right - length, top + style.leading
        text = paragraph(note.text, style, width)
        marks += text.at(left, top)
        if note.page:
            area = Rect(left, top - text.height - 2, min(length, width), text.height + 4)
            marks.append(Link(area, note.page))
        depth, used = box.y - top + text.height, length
        top -= count * style.leading
    return marks, max(depth, code + QR_QUIET + 2 if code else 0)


def _address(design: BookDesign, entry: Entry) -> str | None:
    config = design.config
    return address_of(config, config.edition, entry.id)


def _code_side(design: BookDesign, entry: Entry) -> float:
    address = _address(design, entry)
    # Only the length of an address decides the size of its code.
    return _side_for(len(address)) if address else 0


@cache
def _side_for(length: int) -> float:
    return qr_code("x" * length).least_side


def _word(design: BookDesign, entry: Entry) -> str:
    return design.words(f"common.level.{entry.board.level}") * shows_level(design.theme).word


def _mark_size(design: BookDesign) -> float:
    return design.styles.small.size * design.theme.mark_size


def _lift(design: BookDesign) -> float:
    """From the frame to the baseline above it."""
    return design.styles.small.size * 0.3 + 4.5
