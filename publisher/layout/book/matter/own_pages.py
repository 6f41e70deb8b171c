"""The author's own pages as chapters, and their places among the puzzles."""

from publisher.config.own_pages import TextPage
from publisher.errors import InputError
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import heading
from publisher.layout.book.plan import Chapter
from publisher.layout.book.prose import Prose, shown_address
from publisher.layout.core.boxes import Box, stacked
from publisher.layout.core.flow import PlannedPage, flowed
from publisher.layout.core.marks import MM, Link, Rect
from publisher.layout.core.qr import in_ascii, qr_code
from publisher.layout.core.text import Span, paragraph

CODE_SIDE = 26 * MM
# Of the text area's height, so that a heading still fits above.
TALLEST_PICTURE = 0.72


def own_chapters(design: BookDesign, place: str | int, room: Rect) -> list[Chapter]:
    return [
        _chapter(design, page, room) for page in design.config.text_pages if page.place == place
    ]


def _chapter(design: BookDesign, page: TextPage, room: Rect) -> Chapter:
    if pdf := page.pdf:
        pages = [PlannedPage(kind="bare", designed=(pdf.path, n)) for n in range(len(pdf.sizes))]
        return Chapter(page.title, pages)
    title, text = page.title, page.content
    first = text.passages[0] if text.passages else None
    if first and (first.kind, first.depth) == ("heading", 1) and title in (None, first.text):
        title, text = first.text, text._replace(passages=text.passages[1:])
    tallest = room._replace(height=room.height * TALLEST_PICTURE)
    prose = Prose(design, design.styles.body, tallest, design.accent.text, has_chapters=True)
    boxes = [heading(design, title, room.width)] if title else []
    boxes += prose.boxes(text, design.em * 1.5)
    if not page.qr:
        return Chapter(title, flowed(boxes, room))
    *others, last = flowed([*boxes, _code(design, page.qr, room.width)], room)
    return Chapter(title, [*others, last._replace(code=in_ascii(page.qr))])


def _code(design: BookDesign, address: str, width: float) -> Box:
    """Over its address, for those who would rather type."""
    code, style = qr_code(in_ascii(address)), design.styles.small
    side = max(CODE_SIDE, code.least_side)
    area, quiet = Rect((width - side) / 2, -side, side, side), code.quiet_zone(side)
    square = Box([*code.marks(area.x, area.y, side), Link(area, in_ascii(address))], side)
    words = paragraph([Span(shown_address(address), style)], style, width, quiet + 2, "centre")
    return stacked([square, words], quiet + design.em)


def among_puzzles(design: BookDesign, sections: list[Chapter], room: Rect) -> list[Chapter]:
    """With the pages that stand before a puzzle. Before a section's first, its opener follows."""
    places = {page.place for page in design.config.text_pages if isinstance(page.place, int)}
    for number in sorted(places):
        index, at = _page_of(sections, number)
        chapter, own = sections[index], own_chapters(design, number, room)
        if chapter.joins or any(page.grids for page in chapter.pages[:at]):
            rest = Chapter(chapter.title, chapter.pages[at:], is_continued=True)
            parts = [chapter._replace(pages=chapter.pages[:at]), *own, rest]
        else:
            parts = [*own, chapter]
        sections = [*sections[:index], *parts, *sections[index + 1 :]]
    return sections


def _page_of(sections: list[Chapter], number: int) -> tuple[int, int]:
    last = ""
    for index, chapter in enumerate(sections):
        for at, page in enumerate(chapter.pages):
            for grid in page.grids:
                if (last := grid.entry.id) == str(number):
                    return index, at
    raise InputError(
        f"text_pages: a page is placed before puzzle {number}, and the last puzzle is {last}."
    )
