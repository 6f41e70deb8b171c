"""Text and figures poured into columns and pages."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from publisher.errors import DoesNotFit
from publisher.layout.core.boxes import Box, PlacedGrid, arranged, height_of, stacked
from publisher.layout.core.marks import MM, Mark, Rect
from publisher.layout.core.text import Align, Span, Style, lines_of


class PlannedPage(NamedTuple):
    """A page whose number is not known yet, measured from the lower left of its text area."""

    marks: Sequence[Mark] = ()
    grids: Sequence[PlacedGrid] = ()
    hints: Sequence[str] = ()
    # A bare page has no running head or folio; a headed one has its chapter's heading.
    kind: Literal["bare", "headed", "running"] = "running"
    is_sparse: bool = False  # It is shared, and yet the next row of puzzles did not fit on it.
    code: str | None = None  # The address of a QR code among its marks.
    designed: tuple[Path, int] | None = None  # A page of the user's PDF, from 0, that it shows.


def running_text(
    text: str, style: Style, width: float, before: float, align: Align = "left"
) -> list[Box]:
    """A box for each line. An empty line starts a paragraph, whose ends are not left alone."""
    boxes: list[Box] = []
    for typed in re.split(r"\n\s*\n", text.strip()):
        space = paragraph_gap(style) if boxes else before
        boxes += running_lines(typed, style, width, space, align)
    return boxes


def paragraph_gap(style: Style) -> float:
    return 1.5 * style.leading - style.cap_height


def running_lines(
    text: str | Sequence[Span], style: Style, width: float, before: float, align: Align = "left"
) -> list[Box]:
    """One paragraph."""
    lines = lines_of(text, style, width, align)
    return [
        row._replace(
            before=style.leading - style.cap_height if index else before,
            keep=len(lines) > 1 and index in (0, len(lines) - 2),
        )
        for index, row in enumerate(lines)
    ]


def flowed(boxes: Sequence[Box], room: Rect) -> list[PlannedPage]:
    """As many pages as the boxes need."""
    return [
        PlannedPage(stacked(column).at(0, room.top), kind="running" if index else "headed")
        for index, column in enumerate(_columns(boxes, [], room.height))
    ]


def flowed_in_columns(
    head: Box, boxes: Sequence[Box], room: Rect, lefts: Sequence[float], gap: float
) -> list[PlannedPage]:
    """Columns that start at `lefts`, under a head as wide as the first page."""
    count = len(lefts)
    first_height = room.height - head.height - gap
    columns = _columns(boxes, [first_height] * count, room.height)
    pages = []
    for start in range(0, len(columns), count):
        top = room.top if start else first_height
        on_page = columns[start : start + count]
        if start + count >= len(columns):
            on_page = _balanced(on_page, count, top)
        places = [] if start else [(head, 0.0, -room.top)]
        places += [(stacked(each), left, -top) for left, each in zip(lefts, on_page, strict=False)]
        page = arranged(room.width, room.height, places)
        pages.append(PlannedPage(page.marks, (), page.hints, "running" if start else "headed"))
    return pages


def _columns(boxes: Sequence[Box], first_heights: list[float], height: float) -> list[list[Box]]:
    columns: list[list[Box]] = [[]]
    used = 0.0
    for group in _kept_together(boxes, height):
        needed = height_of(group)
        while True:
            limit = (
                first_heights[len(columns) - 1] if len(columns) <= len(first_heights) else height
            )
            end = used + group[0].before + needed if columns[-1] else needed
            if end <= limit and not (group[0].opens_page and columns[-1]):
                break
            columns.append([])
        columns[-1] += group
        used = end
    return columns


def _kept_together(boxes: Sequence[Box], height: float) -> list[list[Box]]:
    groups: list[list[Box]] = []
    for item in boxes:
        if item.height > height:
            raise DoesNotFit(
                f"A figure or heading is {item.height / MM:.0f} mm high, and the page has room for "
                f"{height / MM:.0f} mm.",
                ("parts",),
            )
        if groups and groups[-1][-1].keep and _may_join(groups[-1], item, height):
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def _may_join(group: list[Box], item: Box, height: float) -> bool:
    return not item.opens_page and height_of([*group, item]) <= height


def _balanced(columns: list[list[Box]], count: int, height: float) -> list[list[Box]]:
    """The last page's columns, made about equally long."""
    boxes = [item for column in columns for item in column]
    for limit in range(int(height_of(boxes) / count), int(height), 4):
        even = _columns(boxes, [limit] * count, height)
        if len(even) <= count and even[0]:
            return even
    return columns
