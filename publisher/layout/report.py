"""A one-page report: a verdict, then tables of what was found against what is asked."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.errors import InputError
from publisher.layout.core.colour import grey
from publisher.layout.core.fonts import Font, bundled_fonts
from publisher.layout.core.marks import MM, Lines, Mark, Page, Rect
from publisher.layout.core.text import Style, line, paragraph

# As wide as A4 and as tall as Letter, so that it prints unscaled on either.
SHEET = Rect(0, 0, 210 * MM, 279 * MM)
MARGIN = 20 * MM
COLUMNS = (0, 0.22, 0.64)
PITCH = 14.5
LONGEST_HEADING = 44


class ReportRow(NamedTuple):
    subject: str
    found: str
    limit: str


class Table(NamedTuple):
    heading: str
    rows: Sequence[ReportRow]


def report_page(title: str, verdict: str, tables: Sequence[Table], footnote: str) -> Page:
    fonts = bundled_fonts()
    area = SHEET.inset(MARGIN)
    body, small = Style(fonts.regular, 10), Style(fonts.regular, 8.5, grey(0.7))
    marks: list[Mark] = [line(title, Style(fonts.bold, 24), area.x, area.top - 16)]
    opening = paragraph(verdict, body.sized(11), area.width)
    marks += opening.at(area.x, area.top - 32)
    y = area.top - 32 - opening.height
    for table in tables:
        y -= 2.2 * PITCH
        heading = _printable(table.heading, fonts.bold)
        marks.append(line(heading, Style(fonts.bold, 11), area.x, y))
        marks.append(line("Required", small, area.x + area.width * COLUMNS[-1], y))
        marks.append(Lines([(area.x + 0.4, y - 5, area.right, y - 5)], 0.8))
        y -= 4
        for row in table.rows:
            y -= PITCH
            for text, share, style in zip(row, COLUMNS, (body, body, small), strict=True):
                if text:
                    marks.append(line(text, style, area.x + area.width * share, y))
    marks += paragraph(footnote, small, area.width).at(area.x, area.y + small.height(3))
    return Page(SHEET.width, SHEET.height, marks)


def _printable(heading: str, font: Font) -> str:
    """A file's name may be long, or in a script that the font lacks. That must not stop a build."""
    if len(heading) > LONGEST_HEADING:
        heading = heading[: LONGEST_HEADING // 2] + "…" + heading[-LONGEST_HEADING // 2 :]
    return "".join(character if _has(font, character) else "?" for character in heading)


def _has(font: Font, character: str) -> bool:
    try:
        font.width(character, 1)
    except InputError:
        return False
    return True
