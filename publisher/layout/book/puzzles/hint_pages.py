"""The appendix of hints."""

from collections.abc import Mapping

from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import heading
from publisher.layout.book.plan import Chapter
from publisher.layout.core.boxes import Box, stacked
from publisher.layout.core.flow import flowed_in_columns, running_text
from publisher.layout.core.marks import Mark, Rect
from publisher.layout.core.text import Style, line, paragraph

# Measured in the hints' own type size.
LEAST_COLUMN = 17
LONGEST_HANGING_ID = 3.5


def hints_chapter(design: BookDesign, hints: Mapping[str, str], room: Rect) -> Chapter:
    """`hints` has each puzzle's text under its id, in printed order."""
    words, em = design.words, design.em
    style = design.styles.small.sized(max(design.styles.small.size, em * 0.82))
    gutter = em * 1.6
    columns = max(1, min(3, int((room.width + gutter) / (LEAST_COLUMN * style.size + gutter))))
    width = (room.width - gutter * (columns - 1)) / columns
    label = style._replace(font=design.fonts.bold)
    indent = max(map(label.width, hints)) + style.size * 0.6
    if indent > LONGEST_HANGING_ID * style.size:
        indent = 0
    introduction = f"{words('book.hints_introduction')} {words('steps.place.counting')}"
    head = [
        heading(design, words("book.hints"), room.width),
        *running_text(introduction, design.styles.body, room.width, em * 1.5),
    ]
    boxes = [_hint(id, text, label, style, width, indent) for id, text in hints.items()]
    lefts = [column * (width + gutter) for column in range(columns)]
    pages = flowed_in_columns(stacked(head), boxes, room, lefts, em * 1.8)
    return Chapter(words("book.hints"), pages)


def _hint(id: str, text: str, label: Style, style: Style, width: float, indent: float) -> Box:
    """The id hangs in the indent or, where there is none, stands on a line of its own."""
    name: list[Mark]
    if indent:
        name, drop = [line(id, label, 0, -style.cap_height)], 0.0
    else:
        name = paragraph(id, label, width).at(0, 0)
        drop = len(name) * style.leading
    body = paragraph(text, style, width - indent)
    before = style.leading * 1.55 - style.cap_height
    return Box([*name, *body.at(indent, -drop)], drop + body.height, before, hints=[id])
