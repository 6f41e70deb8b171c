"""Pages that hold several sizes or several sections, in rows, as a magazine's do."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import inf
from typing import NamedTuple

from publisher.edition import Entry
from publisher.errors import DoesNotFit
from publisher.layout.book.puzzles.arrangement import LARGEST_CELL, PuzzleFitter
from publisher.layout.book.puzzles.page_head import room_under
from publisher.layout.book.puzzles.puzzle_pages import LARGE_PRINT_CELL, SectionPages
from publisher.layout.core.arranger import Arranger, Card
from publisher.layout.core.boxes import Box, PlacedGrid, height_of, stacked
from publisher.layout.core.flow import PlannedPage
from publisher.layout.core.marks import MM, Bookmark, Rect

CELL_STEP = 0.25 * MM
MOST_GROWTH = 1.4  # Of one page's cells, over those that the pages were filled with.
SINK = 0.4  # The share of the white that is then left, which goes above the grids.
MOST_SPARE = 0.45  # Of a page's height, before it looks half empty.
WIDEST_GAP = 2.5  # Times the least.


class SharingSection(NamedTuple):
    pages: SectionPages
    opening: Sequence[Box]  # Its heading and introduction.
    # Where `per_page` has settled them:
    cell: float | None
    columns: int | None


class GridRow(NamedTuple):
    section: int
    cards: Sequence[Card]
    cell: float
    opening: Sequence[Box]  # Above a section's first row.
    height: float

    @property
    def area(self) -> float:
        return sum(x.entry.board.width * x.entry.board.height for x in self.cards) * self.cell**2


class SharedPage(NamedTuple):
    planned: PlannedPage
    sections: Sequence[int]  # Those that it has puzzles of.


class PageSharer:
    def __init__(
        self, fitter: PuzzleFitter, sections: Sequence[SectionPages], head: list[Box], room: Rect
    ) -> None:
        """`head` stands on every page."""
        self._fitter, self._head, self._room = fitter, head, room
        self._free = room_under(head, room, fitter.design.em)
        self._least, self._most = fitter.design.config.min_cell, LARGEST_CELL
        self._sections = [self._sharing(each) for each in sections]

    def pages(self) -> list[SharedPage]:
        """As few as can be, and of those the way whose emptiest page is fullest."""
        if self._fitter.design.config.large_print:
            self._least = max(self._least, min(LARGE_PRINT_CELL, self._most))
        ways: dict[tuple[int, ...], list[list[GridRow]]] = {}
        fewest = 0
        for cell in _cells(self._least, self._most):
            way = self._filled(cell)
            if ways and not 0 < len(way) <= fewest:
                break
            if not way:
                first = self._sections[0].pages
                raise DoesNotFit(
                    f"Section {first.number} ({first.title}) and those that run on from it: a "
                    "heading and its first puzzles do not fit on one page.",
                    ("min_cell",),
                )
            fewest = len(way)
            ways[tuple(sum(len(row.cards) for row in page) for page in way)] = way
        grown = [[self._grown(page) for page in way] for way in ways.values()]
        best = max(grown, key=lambda way: min(sum(row.area for row in page) for page in way))
        return [self._planned(page) for page in best]

    def _sharing(self, pages: SectionPages) -> SharingSection:
        opening = [*filter(None, [pages.heading]), *pages.introduction]
        entries, _, fullest = pages.fullest_page()
        if pages.section.per_page:
            cell = self._fitter.pleasing_cell(entries, fullest, self._room)
            return SharingSection(pages, opening, cell, fullest.columns)
        self._least, self._most = max(self._least, fullest.least), min(self._most, fullest.cell)
        return SharingSection(pages, opening, None, None)

    def _rows(self, index: int, entries: Sequence[Entry], cell: float) -> Iterator[GridRow]:
        pages, opening, own_cell, columns = self._sections[index]
        cell = own_cell or cell
        cards = [self._fitter.card(entry, cell) for entry in entries]
        rows = (
            [cards[start : start + columns] for start in range(0, len(cards), columns)]
            if columns
            else Arranger(self._room._replace(height=inf), self._fitter.gap).rows(cards, cell)
        )
        for row in rows:
            above = opening if row[0].entry is pages.section.entries[0] else ()
            height = max(card.height(cell) for card in row) + self._depth_of(above)
            yield GridRow(index, row, cell, above, height)

    def _depth_of(self, opening: Sequence[Box]) -> float:
        return height_of(opening) + self._fitter.design.em * 1.5 if opening else 0

    def _spare(self, rows: Sequence[GridRow]) -> float:
        taken = sum(row.height for row in rows) + self._fitter.gap * (len(rows) - 1)
        return self._free.height - taken + 1e-6

    def _filled(self, cell: float) -> list[list[GridRow]]:
        """No pages if some row does not fit on one."""
        pages: list[list[GridRow]] = [[]]
        for index, (section, *_) in enumerate(self._sections):
            most = section.section.per_page or section.section.most_per_page or inf
            for row in self._rows(index, section.section.entries, cell):
                if self._spare([row]) < 0:
                    return []
                held = sum(len(each.cards) for each in pages[-1] if each.section == index)
                if self._spare([*pages[-1], row]) < 0 or (held and held + len(row.cards) > most):
                    pages.append([])
                pages[-1].append(row)
        return pages

    def _grown(self, rows: list[GridRow]) -> list[GridRow]:
        """The same puzzles, as large as the page allows."""
        runs = [
            (index, [card.entry for row in run for card in row.cards])
            for index, run in groupby(rows, lambda row: row.section)
        ]
        free = [row.cell for row in rows if not self._sections[row.section].cell]
        if not free:
            return rows
        most = LARGEST_CELL if self._is_sparse(rows) else min(free[0] * MOST_GROWTH, LARGEST_CELL)
        count = sum(len(row.cards) for row in rows)
        for cell in reversed(_cells(free[0], most)):
            larger = [row for run in runs for row in self._rows(*run, cell)]
            if self._spare(larger) >= 0 and sum(len(row.cards) for row in larger) == count:
                return larger
        return rows

    def _is_sparse(self, rows: Sequence[GridRow]) -> bool:
        return self._spare(rows) > self._room.height * MOST_SPARE

    def _planned(self, rows: Sequence[GridRow]) -> SharedPage:
        """A heading at the top of a page stands above the page's head, and later ones below."""
        fitter, room, em = self._fitter, self._room, self._fitter.design.em
        head = [*rows[0].opening, *self._head]
        marks, grids = stacked(head).at(0, room.top), list[PlacedGrid]()
        spare = max(self._spare(rows), 0)
        extra = min(spare / len(rows), (WIDEST_GAP - 1) * fitter.gap)
        top = room_under(head, room, em).top - extra / 3
        top -= (spare - extra * len(rows)) * SINK * (not head)
        for row in rows:
            if row.opening and row is not rows[0]:
                title = self._sections[row.section].pages.title
                marks += [Bookmark(title), *stacked(row.opening).at(0, top)]
                top -= self._depth_of(row.opening)
            height = row.height - self._depth_of(row.opening)
            columns = self._sections[row.section].columns or len(row.cards)
            grids += fitter.placed(
                [row.cards], row.cell, Rect(0, top - height, room.width, height), columns
            )
            top -= height + fitter.gap + extra
        planned = PlannedPage(marks, grids, kind="headed" if rows[0].opening else "running")
        planned = planned._replace(is_sparse=self._is_sparse(rows))
        return SharedPage(planned, [row.section for row in rows])


def _cells(least: float, most: float) -> list[float]:
    return [least + step * CELL_STEP for step in range(int(max(most - least, 0) / CELL_STEP) + 1)]
