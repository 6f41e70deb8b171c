"""The one box model: parts of a layout that know their size, and ways to put them together."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.core.marks import Mark, Rect, moved
from publisher.manifest.files import Role


class PlacedGrid(NamedTuple):
    """The place of a grid. Its marks are made only when its page is drawn."""

    entry: Entry
    role: Role
    rect: Rect

    def moved(self, right: float, up: float) -> "PlacedGrid":
        return PlacedGrid(self.entry, self.role, self.rect.moved(right, up))


class Box(NamedTuple):
    """Marks that hang from the origin, which is their top left corner. It is never split."""

    marks: Sequence[Mark] = ()
    height: float = 0
    before: float = 0  # White above it, except at the top of a stack or a page.
    keep: bool = False  # On the same page as the next, where the page allows.
    width: float = 0  # Needed only where something stands beside it.
    grids: Sequence[PlacedGrid] = ()
    hints: Sequence[str] = ()  # The ids of the hints that are in it.
    opens_page: bool = False

    def at(self, x: float, top: float) -> list[Mark]:
        return moved(self.marks, x, top)


def arranged(width: float, height: float, places: Iterable[tuple[Box, float, float]]) -> Box:
    """Each box so far to the right and so far down."""
    marks: list[Mark] = []
    grids: list[PlacedGrid] = []
    hints: list[str] = []
    for box, right, down in places:
        marks += box.at(right, -down) if right or down else box.marks
        grids += [grid.moved(right, -down) for grid in box.grids]
        hints += box.hints
    return Box(marks, height, width=width, grids=grids, hints=hints)


def height_of(boxes: Sequence[Box]) -> float:
    return sum(box.before + box.height for box in boxes) - boxes[0].before if boxes else 0


def stacked(boxes: Sequence[Box], before: float = 0, keep: bool = False) -> Box:
    """Top to bottom, each with its own white above it."""
    places, down = [], -boxes[0].before if boxes else 0
    for box in boxes:
        places.append((box, 0.0, down := down + box.before))
        down += box.height
    width = max((box.width for box in boxes), default=0)
    return arranged(width, down, places)._replace(before=before, keep=keep)


def spaced(boxes: Iterable[Box], gap: float, least_height: float = 0) -> Box:
    """Stacked evenly, without the empty ones. The gaps widen to reach `least_height`."""
    shown = [box for box in boxes if box.height]
    if len(shown) > 1:
        gap = max(gap, (least_height - sum(box.height for box in shown)) / (len(shown) - 1))
    return stacked([box._replace(before=gap) for box in shown])


def apart(left: Box, right: Box, width: float, drop: float = 0) -> Box:
    """At either end of `width`, with their tops level or, if `drop` is 1, their feet."""
    height = max(left.height, right.height)
    ends = ((left, 0.0), (right, width - right.width))
    return arranged(width, height, [(each, x, drop * (height - each.height)) for each, x in ends])


def centred(box: Box, width: float) -> Box:
    return arranged(width, box.height, [(box, (width - box.width) / 2, 0)])
