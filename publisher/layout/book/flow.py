"""Text and figures poured into columns and pages."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from publisher.layout.book.leaves import Leaf
from publisher.layout.marks import MM, Box, Mark, moved
from publisher.layout.text import Align, DoesNotFit, Style, paragraph


class Item(NamedTuple):
    """Something that is not split between pages. Its marks hang from y = 0."""

    marks: Sequence[Mark]
    height: float
    before: float = 0  # White above it, except at the top of a column.
    keep: bool = False  # On the same page as the next, where the page allows.
    hinted: str | None = None


def whole(text: str, style: Style, width: float, before: float = 0, align: Align = "left") -> Item:
    """A title or a caption, with its lines evened out."""
    block = paragraph(text, style, 0, 0, width, align, balance=True)
    return Item(block.marks, block.height, before)


def running_text(
    text: str, style: Style, width: float, before: float, align: Align = "left"
) -> list[Item]:
    """An item for each line. An empty line starts a paragraph, whose ends are not left alone."""
    items: list[Item] = []
    between = style.leading - style.cap_height
    for typed in re.split(r"\n\s*\n", text.strip()):
        lines = paragraph(typed, style, 0, 0, width, align).marks
        for index, mark in enumerate(lines):
            space = between if index else between + style.leading / 2 if items else before
            keep = len(lines) > 1 and index in (0, len(lines) - 2)
            raised = moved([mark], 0, index * style.leading)
            items.append(Item(raised, style.cap_height, space, keep))
    return items


def height_of(items: Sequence[Item]) -> float:
    return sum(item.before + item.height for item in items) - items[0].before if items else 0


def stacked(items: Sequence[Item], x: float, top: float) -> list[Mark]:
    marks: list[Mark] = []
    for index, item in enumerate(items):
        top -= item.before if index else 0
        marks += moved(item.marks, x, top)
        top -= item.height
    return marks


def joined(items: Sequence[Item], before: float = 0, keep: bool = False) -> Item:
    return Item(stacked(items, 0, 0), height_of(items), before, keep)


def flowed(items: Sequence[Item], room: Box) -> list[Leaf]:
    """As many pages as the items need."""
    return [
        Leaf(stacked(column, 0, room.top), kind="running" if index else "headed")
        for index, column in enumerate(_columns(items, [], room.height))
    ]


def flowed_in_columns(
    head: Sequence[Item], items: Sequence[Item], room: Box, lefts: Sequence[float], gap: float
) -> list[Leaf]:
    """Columns that start at `lefts`, under a head as wide as the first page."""
    count = len(lefts)
    first_height = room.height - height_of(head) - gap
    columns = _columns(items, [first_height] * count, room.height)
    leaves = []
    for start in range(0, len(columns), count):
        top = room.top if start else first_height
        on_page = columns[start : start + count]
        if start + count >= len(columns):
            on_page = _balanced(on_page, count, top)
        marks = [] if start else stacked(head, 0, room.top)
        for left, column in zip(lefts, on_page, strict=False):
            marks += stacked(column, left, top)
        hinted = [item.hinted for column in on_page for item in column if item.hinted]
        leaves.append(Leaf(marks, hinted=hinted, kind="running" if start else "headed"))
    return leaves


def _columns(items: Sequence[Item], first_heights: list[float], height: float) -> list[list[Item]]:
    columns: list[list[Item]] = [[]]
    used = 0.0
    for group in _kept_together(items, height):
        needed = height_of(group)
        while True:
            limit = (
                first_heights[len(columns) - 1] if len(columns) <= len(first_heights) else height
            )
            end = used + group[0].before + needed if columns[-1] else needed
            if end <= limit:
                break
            columns.append([])
        columns[-1] += group
        used = end
    return columns


def _kept_together(items: Sequence[Item], height: float) -> list[list[Item]]:
    groups: list[list[Item]] = []
    for item in items:
        if item.height > height:
            raise DoesNotFit(
                f"A figure or heading is {item.height / MM:.0f} mm high, and the page has room for "
                f"{height / MM:.0f} mm. Use a larger page, or switch it off under `parts:`."
            )
        if groups and groups[-1][-1].keep and height_of([*groups[-1], item]) <= height:
            groups[-1].append(item)
        else:
            groups.append([item])
    return groups


def _balanced(columns: list[list[Item]], count: int, height: float) -> list[list[Item]]:
    """The last page's columns, made about equally long."""
    items = [item for column in columns for item in column]
    for limit in range(int(height_of(items) / count), int(height), 4):
        even = _columns(items, [limit] * count, height)
        if len(even) <= count and even[0]:
            return even
    return columns
