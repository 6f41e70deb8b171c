"""The table of contents."""

from collections.abc import Sequence

from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import fine_rule, marks_of
from publisher.layout.book.plan import Chapter
from publisher.layout.core.boxes import Box
from publisher.layout.core.marks import Link, Mark, Rect
from publisher.layout.core.text import line, paragraph

# In ems of the body type. A narrower page has no room for a section's numbers and level.
LEAST_WIDTH_FOR_DETAIL = 24


def contents_rows(
    design: BookDesign,
    chapters: Sequence[Chapter],
    pages: Sequence[int],
    width: float,
    padding: float,
) -> list[Box]:
    """A row for each chapter that has a title. Its height does not depend on the page number."""
    listed = [pair for pair in zip(chapters, pages, strict=False) if pair[0].is_listed]
    small, em = design.styles.quiet, design.em
    detail_width = max((small.width(chapter.detail) for chapter, _ in listed), default=0)
    has_detail = width >= LEAST_WIDTH_FOR_DETAIL * em and detail_width < width / 3
    numbers_width = em * 3.2 if design.config.parts.folios else 0
    columns = width - numbers_width - (detail_width if has_detail else 0)
    rows = [_row(design, *pair, width, columns, has_detail, padding) for pair in listed]
    if len(rows) > 1:
        last = rows[-1]
        rows[-1] = last._replace(marks=last.marks[1:], height=last.height - padding)
    return [row._replace(before=padding) for row in rows]


def _row(
    design: BookDesign,
    chapter: Chapter,
    page: int,
    width: float,
    detail_left: float,
    has_detail: bool,
    padding: float,
) -> Box:
    """The rule under it is its first mark."""
    body, small, em = design.styles.body, design.styles.quiet, design.em
    size = small.size * 0.7
    marks_left = detail_left - (design.scale.width(size) + em * 1.2) * has_detail
    style = design.styles.strong_body if chapter.detail else body
    title = paragraph(chapter.title or "", style, marks_left - em * 0.5)
    baseline, height = -title.height, title.height + padding
    marks: list[Mark] = [fine_rule(design, width, -height), *title.marks]
    if has_detail and chapter.detail:
        marks.append(line(chapter.detail, small, detail_left, baseline))
    if has_detail and chapter.level:
        marks += marks_of(design, chapter.level, marks_left, baseline + small.cap_height / 2, size)
    if design.config.parts.folios:
        marks.append(line(str(page), style, width, baseline, "right"))
    marks.append(Link(Rect(0, -height, width, height + padding), page))
    return Box(marks, height)
