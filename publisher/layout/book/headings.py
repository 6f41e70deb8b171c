"""Headings and small ornaments, as each theme draws them."""

from publisher.edition import Board
from publisher.errors import DoesNotFit
from publisher.layout.book.design import BookDesign
from publisher.layout.core.boxes import Box
from publisher.layout.core.colour import Colour
from publisher.layout.core.marks import Lines, Mark
from publisher.layout.core.text import Style, balanced, fitted
from publisher.puzzle.model import Level

PLEASING_LINES = 3
MOST_LINES = 6


def heading(design: BookDesign, text: str, width: float) -> Box:
    """What opens a chapter, across the text area."""

    def title(colour: Colour, room: float) -> Box:
        return display_text(design, text, design.styles.heading._replace(colour=colour), room)

    return design.ornament.heading(title, width, design.em, design.rule)


def subheading(design: BookDesign, text: str, width: float, before: float) -> Box:
    style = design.styles.subhead._replace(colour=design.accent.text)
    return balanced(text, style, width, before)._replace(keep=True)


def display_text(
    design: BookDesign, text: str, style: Style, width: float, before: float = 0
) -> Box:
    """Large type, which wraps and then steps down in size until it fits."""
    smaller = max(style.size * 0.6, min(style.size, design.em))
    try:
        style = fitted(text, style, width, PLEASING_LINES, smaller)
    except DoesNotFit:
        style = fitted(text, style.sized(smaller), width, MOST_LINES, min(smaller, design.em))
    return balanced(text, style, width, before, design.theme.align)


def underline(design: BookDesign, width: float, before: float) -> Box:
    return design.ornament.underline(width, design.rule)._replace(before=before)


def fine_rule(design: BookDesign, width: float, y: float) -> Lines:
    """Grey where the printer keeps a thin grey line whole."""
    return Lines([(0, y, width, y)], design.rule, design.styles.quiet.colour)


def marks_of(
    design: BookDesign, of: Board | Level, x: float, centre_y: float, size: float
) -> list[Mark]:
    outline = max(design.grid.least_line, size / 10)
    return design.scale.marks(of, x, centre_y, size, design.accent.text, outline)
