"""What is printed above and below a grid."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.book.design import Design
from publisher.layout.book.headings import marks_of
from publisher.layout.level_marks import marks_width
from publisher.layout.marks import WHITE, Box, Fill, Link, Mark
from publisher.layout.paths import rounded
from publisher.layout.qr import LEAST_MODULE, QUIET_MODULES, play_file_name, puzzle_address, qr_code
from publisher.layout.text import Style, line, paragraph, widest_word, wrap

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
    design: Design, credit: str | None, hint: int | None, answer: int | None
) -> list[Note]:
    words = design.words
    pages = (("book.hint_on", hint), ("book.answer_on", answer))
    notes = [Note(words("book.credit", name=credit))] if credit else []
    return notes + [Note(words(key, page=page), page) for key, page in pages if page]


def height_above(design: Design) -> float:
    """Room for the number, or for the level's word over its marks."""
    styles = design.styles
    stacked = styles.small.cap_height + _mark_size(design) * 1.7
    return _lift(design) + max(styles.number.cap_height, stacked)


def least_width(design: Design, entry: Entry, notes: Sequence[Note]) -> float:
    """Of the narrowest grid that can carry this puzzle's captions."""
    level = max(_level_style(design).width(_word(design, entry)), marks_width(_mark_size(design)))
    longest = max((widest_word(note.text, design.styles.quiet) for note in notes), default=0)
    beside_code = _code_side(design, entry) + QR_QUIET + longest + 0.1
    return max(_number_width(design, entry.id) + design.em * 0.7 + level, beside_code)


def height_below(design: Design, entry: Entry, notes: Sequence[Note], width: float) -> float:
    return _small_print(design, entry, notes, Box(0, 0, width, 0))[1]


def puzzle_captions(design: Design, entry: Entry, box: Box, pages: PageNumbers) -> list[Mark]:
    notes = notes_of(design, entry.credit, pages.hints.get(entry.id), pages.answers.get(entry.id))
    marks = _number_and_level(design, entry, box) + _small_print(design, entry, notes, box)[0]
    if address := _address(design, entry):
        side = _code_side(design, entry)
        code = Box(box.right - side, box.y - QR_QUIET - 2 - side, side, side)
        marks += [*qr_code(address).marks(code.x, code.y, side), Link(code, address)]
    return marks


def answer_caption_height(design: Design) -> float:
    return design.styles.label.cap_height + design.styles.small.size * 0.3 + 2.5


def answer_caption_width(design: Design, entry: Entry, page: int | None) -> float:
    width = design.styles.label.width(entry.id)
    if page:
        width += design.styles.quiet.width(" " + design.words("book.puzzle_on", page=page)) + 2
    return width


def answer_caption(design: Design, entry: Entry, box: Box, pages: PageNumbers) -> list[Mark]:
    styles, page = design.styles, pages.puzzles.get(entry.id)
    height = answer_caption_height(design)
    baseline = box.top + height - styles.label.cap_height
    marks: list[Mark] = [line(entry.id, styles.label, box.x, baseline)]
    if page:
        width = max(box.width, answer_caption_width(design, entry, page))
        reference = design.words("book.puzzle_on", page=page)
        marks.append(line(reference, styles.quiet, box.x + width, baseline, "right"))
        marks.append(Link(Box(box.x, box.top, width, height), page))
    return marks


def _number_and_level(design: Design, entry: Entry, box: Box) -> list[Mark]:
    assert entry.puzzle.grade
    style, size = _level_style(design), _mark_size(design)
    baseline = box.top + _lift(design)
    word, marks_left = _word(design, entry), box.right - marks_width(size)
    word_right, word_baseline = marks_left - size * 0.9, baseline
    if word_right - style.width(word) < box.x + _number_width(design, entry.id) + design.em * 0.7:
        word_right, word_baseline = box.right, baseline + size * 1.7
    level = entry.puzzle.grade.level
    return [
        *_number(design, entry.id, box.x, baseline),
        line(word, style, word_right, word_baseline, "right"),
        *marks_of(design, level, marks_left, baseline + style.cap_height / 2, size),
    ]


def _number(design: Design, id: str, x: float, baseline: float) -> list[Mark]:
    """Plain or, where headings have a band, in white on a small one."""
    style = design.styles.number
    if design.theme.ornament != "band":
        return [line(id, style, x, baseline)]
    band = Box(x, baseline - 1.5, _number_width(design, id), style.cap_height * 1.4)
    white = style._replace(size=style.size * 0.78, ink=WHITE)
    text = line(id, white, band.centre_x, band.centre_y - white.cap_height / 2, "centre")
    return [Fill([rounded(band, band.height * 0.3)]), text]


def _number_width(design: Design, id: str) -> float:
    return design.styles.number.width(id) + design.em * 0.7 * (design.theme.ornament == "band")


def _small_print(
    design: Design, entry: Entry, notes: Sequence[Note], box: Box
) -> tuple[list[Mark], float]:
    """The notes under one another, or the last at the right where it fits, and their depth."""
    style, code = design.styles.quiet, _code_side(design, entry)
    width = box.width - (code + QR_QUIET if code else 0)
    top = box.y - style.size * 0.35 - 4
    marks: list[Mark] = []
    depth, used = 0.0, width
    for note in notes:
        length, count = style.width(note.text), len(wrap(note.text, style, width))
        left = box.x
        if note is notes[-1] and not code and used + style.size + length <= width:
            left, top = box.right - length, top + style.leading
        block = paragraph(note.text, style, left, top, width)
        marks += block.marks
        if note.page:
            area = Box(left, top - block.height - 2, min(length, width), block.height + 4)
            marks.append(Link(area, note.page))
        depth, used = box.y - top + block.height, length
        top -= count * style.leading
    return marks, max(depth, code + QR_QUIET + 2 if code else 0)


def _address(design: Design, entry: Entry) -> str | None:
    config = design.config
    return config.play_url and puzzle_address(
        config.play_url, play_file_name(config.name, config.edition), entry.id
    )


def _code_side(design: Design, entry: Entry) -> float:
    address = _address(design, entry)
    # Only the length of an address decides the size of its code.
    return _side_for(len(address)) if address else 0


@cache
def _side_for(length: int) -> float:
    return qr_code("x" * length).least_side


def _word(design: Design, entry: Entry) -> str:
    assert entry.puzzle.grade
    return design.words(f"common.level.{entry.puzzle.grade.level}")


def _level_style(design: Design) -> Style:
    return design.styles.small._replace(font=design.fonts.semibold)


def _mark_size(design: Design) -> float:
    return design.styles.small.size * (0.85 if design.theme.marks == "star" else 0.68)


def _lift(design: Design) -> float:
    """From the frame to the baseline above it."""
    return design.styles.small.size * 0.3 + 4.5
