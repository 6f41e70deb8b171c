"""Headings and small ornaments, as each theme draws them."""

from publisher.layout.book.design import Design
from publisher.layout.book.flow import Item, joined, whole
from publisher.layout.level_marks import level_marks
from publisher.layout.marks import WHITE, Box, Fill, Lines, Mark, moved
from publisher.layout.paths import diamond, rectangle, rounded
from publisher.layout.text import DoesNotFit, Style, fitted
from publisher.puzzle.model import Level

PLEASING_LINES = 3
MOST_LINES = 6


def heading(design: Design, text: str, width: float) -> Item:
    """What opens a chapter, across the text area."""
    style, em = design.styles.heading, design.em
    if design.theme.ornament != "band":
        title = display_text(design, text, style, width)
        return joined([title, ornament(design, width)._replace(before=em * 0.95)], keep=True)
    padding = em * 0.75
    title = display_text(design, text, style._replace(ink=WHITE), width - 2 * padding)
    height = title.height + 2 * padding
    band = Fill([rounded(Box(0, -height, width, height), padding)])
    return Item([band, *moved(title.marks, padding, -padding)], height, keep=True)


def subheading(design: Design, text: str, width: float, before: float) -> Item:
    return whole(text, design.styles.subhead, width, before)._replace(keep=True)


def display_text(design: Design, text: str, style: Style, width: float, before: float = 0) -> Item:
    """Large type, which wraps and then steps down in size until it fits."""
    smaller = max(style.size * 0.6, min(style.size, design.em))
    try:
        style = fitted(text, style, width, PLEASING_LINES, smaller)
    except DoesNotFit:
        style = fitted(text, style.sized(smaller), width, MOST_LINES, min(smaller, design.em))
    return whole(text, style, width, before, design.theme.align)


def ornament(design: Design, width: float) -> Item:
    """The theme's line under a title."""
    if design.theme.ornament == "bar":
        return Item([Fill([rectangle(Box(0, -2.5, width, 2.5))])], 2.5)
    if design.theme.ornament == "band":
        return Item([Fill([rounded(Box(width / 2 - 24, -5, 48, 5), 2.5)])], 5)
    middle, radius = width / 2, 3.2
    arms = [
        (0, -radius, middle - 3 * radius, -radius),
        (middle + 3 * radius, -radius, width, -radius),
    ]
    return Item([Lines(arms, design.rule), Fill([diamond(middle, -radius, radius)])], 2 * radius)


def fine_rule(design: Design, width: float, y: float) -> Lines:
    """Grey where the printer keeps a thin grey line whole."""
    return Lines([(0, y, width, y)], design.rule, design.styles.quiet.ink)


def marks_of(design: Design, level: Level, x: float, centre_y: float, size: float) -> list[Mark]:
    outline = max(design.grid.least_line, size / 10)
    return level_marks(level, x, centre_y, size, design.theme.marks, outline=outline)
