"""Answers of any sizes, packed in rows on one page."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.book.leaves import Card
from publisher.layout.grid import grid_box
from publisher.layout.marks import Box


class Answer(NamedTuple):
    entry: Entry
    caption: float  # Its width.
    opens_row: bool  # The first of several of a new size.

    def width(self, cell: float) -> float:
        return max(self.entry.puzzle.width * cell, self.caption)


class Packer(NamedTuple):
    room: Box
    gap: float
    above: float

    def rows(self, answers: Sequence[Answer], cell: float) -> list[list[Answer]]:
        """The first so many answers, as far as they fit."""
        rows: list[list[Answer]] = []
        right, top, tallest = self.room.width, self.room.top + self.gap, 0.0
        for answer in answers:
            width, height = answer.width(cell), answer.entry.puzzle.height * cell + self.above
            opens_row = answer.opens_row or right + self.gap + width > self.room.width
            if opens_row:
                right, top, tallest = -self.gap, top - tallest - self.gap, 0
            if width > self.room.width or height > top:
                break
            if opens_row:
                rows.append([])
            rows[-1].append(answer)
            right, tallest = right + self.gap + width, max(tallest, height)
        return rows

    def holds(self, answers: Sequence[Answer], cell: float) -> int:
        return sum(map(len, self.rows(answers, cell)))

    def tidiness(self, answers: Sequence[Answer], cell: float) -> float:
        """The share of the rows' places that these answers fill, or 0 if they do not fit."""
        rows = self.rows(answers, cell)
        if sum(map(len, rows)) < len(answers):
            return 0
        return len(answers) / sum(len(self._places(row, cell)) for row in rows)

    def cards(self, answers: Sequence[Answer], cell: float, is_full: bool) -> list[Card]:
        rows = self.rows(answers, cell)
        heights = [max(each.entry.puzzle.height for each in row) * cell for row in rows]
        spare = self.room.height - sum(heights) - len(rows) * self.above
        down = min(spare / max(len(rows) - 1, 1), self.gap * (2.2 if is_full else 1.4))
        top, cards = self.room.top, []
        for row, height in zip(rows, heights, strict=True):
            for answer, x in zip(row, self._lefts(row, cell), strict=False):
                puzzle = answer.entry.puzzle
                y = top - self.above - puzzle.height * cell
                cards.append(Card(answer.entry, "answer", grid_box(puzzle, x, y, cell)))
            top -= self.above + height + down
        return cards

    def _places(self, row: list[Answer], cell: float) -> list[float]:
        """The widths of a row's answers, and of as many more as it has room for."""
        widths = [answer.width(cell) for answer in row]
        while sum(widths) + widths[-1] + self.gap * len(widths) <= self.room.width:
            widths.append(widths[-1])
        return widths

    def _lefts(self, row: list[Answer], cell: float) -> list[float]:
        """A short row is spaced as if it were full, so that its grids stay in their columns."""
        widths = self._places(row, cell)
        spare, gaps = self.room.width - sum(widths), len(widths) - 1
        gap = spare / gaps if gaps > 1 else min(spare, 3 * self.gap)
        left = (spare - gap * gaps) / 2
        return [left + sum(widths[:index]) + gap * index for index in range(len(widths))]
