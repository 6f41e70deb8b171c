"""What stands on every page of puzzles, between its heading and its grids."""

from collections.abc import Sequence

from publisher.layout.book.design import BookDesign
from publisher.layout.core.boxes import Box, height_of
from publisher.layout.core.marks import Lines, Mark, Rect
from publisher.layout.core.text import balanced, line, paragraph
from publisher.puzzle.model import Rules

# Each blank that belongs to a page, and its share of the line.
PAGE_BLANKS = {"name": 5, "date": 3}


def page_head(design: BookDesign, rules: Rules, names_rules: bool, width: float) -> list[Box]:
    """`names_rules` is for a book with both kinds."""
    words, styles, em, align = design.words, design.styles, design.em, design.theme.align
    boxes = _blanks(design, width)
    if design.config.parts.page_rules:
        boxes.append(paragraph(words(f"common.short_rules.{rules}"), styles.body, width, em * 1.3))
    elif names_rules:
        note = words(f"common.rules_note.{rules}")
        boxes.append(balanced(note, styles.strong_body, width, em, align))
    return boxes


def room_under(head: Sequence[Box], room: Rect, em: float) -> Rect:
    return room._replace(height=room.height - (height_of(head) + em * 1.5 if head else 0))


def _blanks(design: BookDesign, width: float) -> list[Box]:
    shares = {name: share for name, share in PAGE_BLANKS.items() if name in design.config.blanks}
    style, gap, height = design.styles.strong_body, design.em, design.em * 1.6
    marks: list[Mark] = []
    left = 0.0
    for name, share in shares.items():
        word = design.words(f"book.blank.{name}")
        right = left + (width - gap * (len(shares) - 1)) * share / sum(shares.values())
        start = min(left + style.width(word) + gap / 2, right)
        marks += [
            line(word, style, left, -height),
            Lines([(start, -height, right, -height)], design.rule),
        ]
        left = right + gap
    return [Box(marks, height, design.em * 0.9)] if marks else []
