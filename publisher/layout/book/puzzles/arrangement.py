"""How several puzzles share a page: columns, rows and the size of a cell."""

from collections.abc import Sequence
from functools import cache
from math import ceil, floor
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.book.design import BookDesign
from publisher.layout.book.puzzles import captions
from publisher.layout.core.arranger import Arranger, Card, Spacing
from publisher.layout.core.boxes import PlacedGrid
from publisher.layout.core.marks import MM, Rect
from publisher.layout.grids.drawing import least_cell

# What a page holds unless a section says otherwise.
USUAL_COUNTS = (6, 4, 2, 1)
# A shape with a gap in its last row must gain this much in cell size over a full one.
GAIN_FOR_A_GAP = 1.12
LARGEST_CELL = 20 * MM
GENEROUS_GAP = 1.6  # Times the least.


class Arrangement(NamedTuple):
    columns: int
    rows: int
    cell: float  # The largest that fits.
    least: float  # The smallest that the digits and captions allow, whatever `min_cell` is.
    below: float  # The depth of the small print.


class PuzzleFitter:
    """Finds how one book's puzzles fit. `page` stands in for the page numbers that are to come."""

    def __init__(self, design: BookDesign, page: int) -> None:
        self.design = design
        parts = design.config.parts
        self._hint = page if parts.folios and design.config.hints else None
        self._answer = page if parts.folios and parts.answers else None
        self._above = captions.height_above(design)
        self.gap = max(design.em * 1.5, 7 * MM)
        self._arranged = cache(self._arrange)
        self._depth = cache(lambda kind, cell: self._below(self._samples[kind], cell))
        self._least = cache(self._least_cell)
        self._samples: dict[object, Entry] = {}

    def arrange(
        self, entries: Sequence[Entry], count: int, room: Rect, columns: int | None = None
    ) -> Arrangement:
        """The arrangement for `count` that gives these puzzles the largest cells."""
        return self._arranged(frozenset(map(self._kind, entries)), count, room, columns)

    def fits(self, arrangement: Arrangement) -> bool:
        return arrangement.cell >= max(arrangement.least, self.design.config.min_cell)

    def grids(self, entries: Sequence[Entry], chosen: Arrangement, room: Rect) -> list[PlacedGrid]:
        """In reading order. A short last row is centred."""
        widest, columns = max(each.board.width for each in entries), chosen.columns
        cell = self.pleasing_cell(entries, chosen, room)
        cards = [Card(each, "puzzle", self._above, chosen.below, widest * cell) for each in entries]
        rows = [cards[start : start + columns] for start in range(0, len(cards), columns)]
        return self.placed(rows, cell, room, columns)

    def pleasing_cell(self, entries: Sequence[Entry], chosen: Arrangement, room: Rect) -> float:
        """Cells give way to a generous gap between columns, as far as they may."""
        widest, columns = max(each.board.width for each in entries), chosen.columns
        pleasing = (room.width - (columns - 1) * self.gap * GENEROUS_GAP) / columns / widest
        least = max(chosen.least, self.design.config.min_cell)
        return min(chosen.cell, max(min(pleasing, LARGEST_CELL), least))

    def card(self, entry: Entry, cell: float) -> Card:
        return Card(entry, "puzzle", self._above, self._depth(self._kind(entry), cell))

    def placed(
        self, rows: Sequence[Sequence[Card]], cell: float, room: Rect, columns: int
    ) -> list[PlacedGrid]:
        spacing = Spacing(self._column_gap, self._row_gap, sink=0.4, centred=True)
        return Arranger(room, self.gap).placed(rows, cell, spacing, columns)

    def _row_gap(self, spare: float, rows: int) -> float:
        return max(self.gap, min(spare / rows, 2.5 * self.gap))

    def _column_gap(self, spare: float, columns: int) -> float:
        """Grids reach the edges of the text area, unless that would leave a gulf between them."""
        flush = spare / max(columns - 1, 1)
        return flush if flush <= 2.6 * self.gap else max(spare / (columns + 0.5), 2 * self.gap)

    def _kind(self, entry: Entry) -> object:
        """Equal for puzzles that take equal room."""
        kind = (
            entry.board.width,
            entry.board.height,
            entry.board.level,
            len(entry.id),
            entry.credit,
        )
        self._samples.setdefault(kind, entry)
        return kind

    def _arrange(
        self, kinds: frozenset[object], count: int, room: Rect, columns: int | None
    ) -> Arrangement:
        options = (
            self._shaped(kinds, across, ceil(count / across), room)
            for across in ([columns] if columns else range(1, count + 1))
        )

        def merit(option: Arrangement) -> tuple[bool, float]:
            gain = GAIN_FOR_A_GAP if count % option.columns else 1
            return self.fits(option), option.cell / gain

        return max(options, key=merit)

    def _shaped(self, kinds: frozenset[object], columns: int, rows: int, room: Rect) -> Arrangement:
        design, entries = self.design, [self._samples[kind] for kind in kinds]
        least = max(map(self._least, kinds))
        slot_width = (room.width - self.gap * (columns - 1)) / columns
        slot_height = (room.height - self.gap * (rows - 1)) / rows - self._above
        widest = slot_width / max(entry.board.width for entry in entries)
        tallest = max(entry.board.height for entry in entries)
        # Smaller cells can wrap the small print, which makes the cells smaller again.
        below = 0.0
        while True:
            cell = floor(min(widest, (slot_height - below) / tallest) * 20) / 20
            smallest = max(min(cell, design.config.min_cell), least)
            needed = max(self._depth(kind, smallest) for kind in kinds)
            if needed <= below:
                return Arrangement(columns, rows, cell, least, below)
            below = needed

    def _least_cell(self, kind: object) -> float:
        entry = self._samples[kind]
        width = captions.least_width(self.design, entry, self._notes(entry))
        return max(least_cell(self.design.grid), width / entry.board.width)

    def _notes(self, entry: Entry) -> list[captions.Note]:
        return captions.notes_of(self.design, entry.credit, self._hint, self._answer)

    def _below(self, entry: Entry, cell: float) -> float:
        notes = self._notes(entry)
        return captions.height_below(self.design, entry, notes, entry.board.width * cell)
