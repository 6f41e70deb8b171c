"""How several puzzles share a page: columns, rows and the size of a cell."""

from collections.abc import Sequence
from functools import cache
from math import floor
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.book import captions
from publisher.layout.book.design import Design
from publisher.layout.book.leaves import Card
from publisher.layout.grid import grid_box, least_cell
from publisher.layout.marks import MM, Box

# For each count of puzzles, the columns and rows that they may stand in.
SHAPES = {
    6: ((2, 3), (3, 2)),
    4: ((2, 2), (1, 4), (4, 1)),
    2: ((1, 2), (2, 1)),
    1: ((1, 1),),
}
LARGEST_CELL = 20 * MM
GENEROUS_GAP = 1.6  # Times the least.


class Arrangement(NamedTuple):
    columns: int
    rows: int
    cell: float  # The largest that fits.
    least: float  # The smallest that the digits and captions allow, whatever `min_cell` is.
    below: float  # The depth of the small print.
    limits: tuple[float, float]  # The largest cell that the width alone allows, and the height.


class Arranger:
    """Arranges one book's puzzles. `page` stands in for the page numbers that are to come."""

    def __init__(self, design: Design, page: int) -> None:
        self.design = design
        parts = design.config.parts
        self._hint = page if parts.folios and design.config.hints else None
        self._answer = page if parts.folios and parts.answers else None
        self._above = captions.height_above(design)
        self._gap = max(design.em * 1.5, 7 * MM)
        self._arranged = cache(self._arrange)
        self._samples: dict[object, Entry] = {}

    def arrange(self, entries: Sequence[Entry], count: int, room: Box) -> Arrangement:
        """The arrangement for `count` that gives these puzzles the largest cells."""
        return self._arranged(frozenset(map(self._kind, entries)), count, room)

    def fits(self, arrangement: Arrangement) -> bool:
        return arrangement.cell >= max(arrangement.least, self.design.config.min_cell)

    def cards(self, entries: Sequence[Entry], chosen: Arrangement, room: Box) -> list[Card]:
        """The grids in reading order. A short last row is centred."""
        widest = max(entry.puzzle.width for entry in entries)
        # Cells give way to a generous gap between columns, as far as they may.
        gaps = (chosen.columns - 1) * self._gap * GENEROUS_GAP
        pleasing = min((room.width - gaps) / chosen.columns / widest, LARGEST_CELL)
        cell = min(chosen.cell, max(pleasing, chosen.least, self.design.config.min_cell))
        width = widest * cell
        rows = [entries[i : i + chosen.columns] for i in range(0, len(entries), chosen.columns)]
        heights = [
            self._above + max(entry.puzzle.height for entry in row) * cell + chosen.below
            for row in rows
        ]
        across = self._column_gap(room.width - chosen.columns * width, chosen.columns)
        spare = room.height - sum(heights)
        down = max(self._gap, min(spare / len(rows), 2.5 * self._gap))
        top = room.top - (spare - down * (len(rows) - 1)) * 0.4
        cards = []
        for row, height in zip(rows, heights, strict=True):
            left = room.centre_x - (len(row) * (width + across) - across) / 2
            for index, entry in enumerate(row):
                puzzle = entry.puzzle
                x = left + index * (width + across) + (width - puzzle.width * cell) / 2
                y = top - self._above - puzzle.height * cell
                cards.append(Card(entry, "puzzle", grid_box(puzzle, x, y, cell)))
            top -= height + down
        return cards

    def _column_gap(self, spare: float, columns: int) -> float:
        """Grids reach the edges of the text area, unless that would leave a gulf between them."""
        flush = spare / max(columns - 1, 1)
        return flush if flush <= 2.6 * self._gap else max(spare / (columns + 0.5), 2 * self._gap)

    def _kind(self, entry: Entry) -> object:
        """Equal for puzzles that take equal room."""
        puzzle = entry.puzzle
        level = puzzle.grade and puzzle.grade.level
        kind = (puzzle.width, puzzle.height, level, len(entry.id), entry.credit)
        self._samples.setdefault(kind, entry)
        return kind

    def _arrange(self, kinds: frozenset[object], count: int, room: Box) -> Arrangement:
        entries = [self._samples[kind] for kind in kinds]
        options = [self._shaped(entries, columns, rows, room) for columns, rows in SHAPES[count]]
        return max(options, key=lambda option: option.cell)

    def _shaped(self, entries: list[Entry], columns: int, rows: int, room: Box) -> Arrangement:
        design = self.design
        widths = [
            captions.least_width(design, entry, self._notes(entry)) / entry.puzzle.width
            for entry in entries
        ]
        least = max(least_cell(design.grid), *widths)
        slot_width = (room.width - self._gap * (columns - 1)) / columns
        slot_height = (room.height - self._gap * (rows - 1)) / rows - self._above
        widest = slot_width / max(entry.puzzle.width for entry in entries)
        tallest = max(entry.puzzle.height for entry in entries)
        # Smaller cells can wrap the small print, which makes the cells smaller again.
        below = 0.0
        while True:
            limits = widest, (slot_height - below) / tallest
            cell = floor(min(limits) * 20) / 20
            smallest = max(min(cell, design.config.min_cell), least)
            needed = max(self._below(entry, smallest) for entry in entries)
            if needed <= below:
                return Arrangement(columns, rows, cell, least, below, limits)
            below = needed

    def _notes(self, entry: Entry) -> list[captions.Note]:
        return captions.notes_of(self.design, entry.credit, self._hint, self._answer)

    def _below(self, entry: Entry, cell: float) -> float:
        notes = self._notes(entry)
        return captions.height_below(self.design, entry, notes, entry.puzzle.width * cell)
