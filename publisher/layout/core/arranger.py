"""Places any mix of grids on a page in rows: puzzles and answers alike."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.core.boxes import PlacedGrid
from publisher.layout.core.marks import Rect
from publisher.manifest.files import Role


class Card(NamedTuple):
    """A grid, with the room that its captions need."""

    entry: Entry
    role: Role
    above: float
    below: float = 0
    least_width: float = 0

    def width(self, cell: float) -> float:
        return max(self.entry.board.width * cell, self.least_width)

    def height(self, cell: float) -> float:
        return self.above + self.entry.board.height * cell + self.below


class Spacing(NamedTuple):
    """Where a page's spare room goes. Each gap is from that room and a number of grids."""

    across: Callable[[float, int], float]
    down: Callable[[float, int], float]
    sink: float = 0  # The share of the height then left that goes above the grids.
    centred: bool = False  # Or else the grids of a short row stay at the left of their columns.


class Arranger(NamedTuple):
    room: Rect
    gap: float  # The least.

    def rows(self, cards: Sequence[Card], cell: float) -> list[list[Card]]:
        """The first so many cards, as far as they fit."""
        rows: list[list[Card]] = []
        right, top, tallest = self.room.width, self.room.top + self.gap, 0.0
        for card in cards:
            width, height = card.width(cell), card.height(cell)
            opens_row = right + self.gap + width > self.room.width
            if opens_row:
                right, top, tallest = -self.gap, top - tallest - self.gap, 0
            if width > self.room.width or height > top:
                break
            if opens_row:
                rows.append([])
            rows[-1].append(card)
            right, tallest = right + self.gap + width, max(tallest, height)
        return rows

    def holds(self, cards: Sequence[Card], cell: float) -> int:
        return sum(map(len, self.rows(cards, cell)))

    def places(self, row: Sequence[Card], cell: float, columns: int | None = None) -> list[float]:
        """The widths of a row's cards, and of as many more as would fill it."""
        widths = [card.width(cell) for card in row]
        if columns:
            return widths + widths[-1:] * (columns - len(row))
        while sum(widths) + widths[-1] + self.gap * len(widths) <= self.room.width:
            widths.append(widths[-1])
        return widths

    def placed(
        self,
        rows: Sequence[Sequence[Card]],
        cell: float,
        spacing: Spacing,
        columns: int | None = None,
    ) -> list[PlacedGrid]:
        heights = [max(card.height(cell) for card in row) for row in rows]
        spare = self.room.height - sum(heights)
        down = spacing.down(spare, len(rows))
        top, grids = self.room.top - (spare - down * (len(rows) - 1)) * spacing.sink, []
        for row, height in zip(rows, heights, strict=True):
            # Only the last row is short of cards. Any other is short of room.
            widths = self.places(row, cell, columns or (None if row is rows[-1] else len(row)))
            across = spacing.across(self.room.width - sum(widths), len(widths))
            widths = widths[: len(row)] if spacing.centred else widths
            left = self.room.centre_x - (sum(widths) + across * (len(widths) - 1)) / 2
            for card, width in zip(row, widths, strict=False):
                wide, high = card.entry.board.width * cell, card.entry.board.height * cell
                x = left + (width - wide) / 2 * spacing.centred
                rect = Rect(x, top - card.above - high, wide, high)
                grids.append(PlacedGrid(card.entry, card.role, rect))
                left += width + across
            top -= height + down
        return grids
