"""A section's puzzles, cut into pages."""

from collections.abc import Sequence
from itertools import groupby
from math import floor
from typing import NamedTuple

from publisher.config.sources import MOST_PER_PAGE
from publisher.edition import Entry, Section
from publisher.errors import DoesNotFit
from publisher.layout.book.puzzles.arrangement import USUAL_COUNTS, Arrangement, PuzzleFitter
from publisher.layout.book.puzzles.page_head import page_head, room_under
from publisher.layout.core.boxes import Box, stacked
from publisher.layout.core.flow import PlannedPage
from publisher.layout.core.marks import MM, Rect
from publisher.puzzle.model import Rules

# The few puzzles of a last page may be this much larger than those before them.
LAST_PAGE_GROWTH = 1.25
# Large print prefers this, where the page allows it, to more puzzles on a page.
LARGE_PRINT_CELL = 13 * MM


class PuzzlePage(NamedTuple):
    entries: Sequence[Entry]
    places: int
    arrangement: Arrangement

    @property
    def size(self) -> tuple[int, int]:
        """The columns and rows of the largest grids."""
        puzzles = [entry.board for entry in self.entries]
        return max(each.width for each in puzzles), max(each.height for each in puzzles)


class SectionPages(NamedTuple):
    fitter: PuzzleFitter
    section: Section
    room: Rect
    heading: Box | None  # On every page, so that facing grids line up. None after an opener.
    introduction: Sequence[Box]  # On the first page.
    names_rules: bool
    number: int
    title: str

    def pages(self) -> list[PlannedPage]:
        fullest = self.section.per_page or self.section.most_per_page or max(USUAL_COUNTS)
        pages = self._pages(fullest)
        if not self.section.per_page:
            # Four and four look better than six and two, and take no more paper.
            for most in USUAL_COUNTS[1:]:
                if most < fullest and len(self.section.entries) <= most * len(pages):
                    pages = min(self._pages(most), pages, key=len)
        return [self._planned(page, index == 0) for index, page in enumerate(_evened(pages))]

    def _pages(self, most: int) -> list[PuzzlePage]:
        pages: list[PuzzlePage] = []
        for rules, group in groupby(self.section.entries, lambda entry: entry.board.rules):
            entries, start = list(group), 0
            first, later = (self._room(self._head(rules, is_first)) for is_first in (True, False))
            while start < len(entries):
                room = later if pages else first
                pages.append(self._page(entries[start : start + most], room))
                start += len(pages[-1].entries)
        return pages

    def _page(self, entries: Sequence[Entry], room: Rect) -> PuzzlePage:
        """A page with as many of these as fit well, or with all of them if that was asked."""
        fitter, asked, columns = self.fitter, self.section.per_page, self.section.columns
        counts = [asked] if asked else []
        counts += [n for n in USUAL_COUNTS if not (columns or (asked and n >= asked))]
        enough = min(count for count in counts if count >= len(entries))
        options = (
            PuzzlePage(
                entries[:count], count, fitter.arrange(entries[:count], count, room, columns)
            )
            for count in counts
            if count <= enough
        )
        first = next(options)
        fitting = [page for page in (first, *options) if fitter.fits(page.arrangement)]
        if not fitting or (asked and fitting[0] is not first):
            alone = PuzzlePage(entries[:1], 1, fitter.arrange(entries[:1], 1, room))
            raise self._refusal(first if asked else alone)
        if fitter.design.config.large_print and not asked:
            roomy = (page for page in fitting if page.arrangement.cell >= LARGE_PRINT_CELL)
            return next(roomy, fitting[-1])
        return fitting[0]

    def fullest_page(self) -> PuzzlePage:
        """As many as `per_page` asks for, or else each puzzle alone. Raises DoesNotFit."""
        entries, count = self.section.entries, self.section.per_page or 1
        room = self._room(self._head(entries[0].board.rules, False))
        arrangement = self.fitter.arrange(entries, count, room, self.section.columns)
        if not self.fitter.fits(arrangement):
            raise self._refusal(PuzzlePage(entries, count, arrangement))
        return PuzzlePage(entries, count, arrangement)

    def _head(self, rules: Rules, is_first: bool) -> list[Box]:
        boxes = [self.heading] if self.heading else []
        boxes += self.introduction if is_first else []
        return boxes + page_head(self.fitter.design, rules, self.names_rules, self.room.width)

    def _room(self, head: list[Box]) -> Rect:
        return room_under(head, self.room, self.fitter.design.em)

    def _planned(self, page: PuzzlePage, is_first: bool) -> PlannedPage:
        head = self._head(page.entries[0].board.rules, is_first)
        grids = self.fitter.grids(page.entries, page.arrangement, self._room(head))
        marks = stacked(head).at(0, self.room.top)
        return PlannedPage(marks, grids, kind="headed" if self.heading else "running")

    def _refusal(self, page: PuzzlePage) -> DoesNotFit:
        _, _, cell, least, _ = page.arrangement
        min_cell, (columns, rows) = self.fitter.design.config.min_cell, page.size
        across = self.section.columns if page.places > 1 else None
        shape = f"{across}x{page.places // across}" if across else page.places
        limit = "`min_cell` is" if min_cell >= least else "the digits and captions need"
        return DoesNotFit(
            f"Section {self.number} ({self.title}): with {shape} on a page, {columns}x{rows} "
            f"grids would have cells of {floor(max(cell, 0) / MM * 10) / 10:g} mm, and {limit} "
            f"{max(least, min_cell) / MM:.3g} mm.",
            ("min_cell", "size") if page.places == 1 else ("per_page", "min_cell", "size"),
            self.number,
        )


def _evened(pages: list[PuzzlePage]) -> list[PuzzlePage]:
    """The pages, with one cell size for those that hold alike."""
    cells: dict[tuple[tuple[int, int], int], float] = {}
    for page in pages:
        key = page.size, page.places
        cells[key] = min(cells.get(key, page.arrangement.cell), page.arrangement.cell)
    evened = []
    for page in pages:
        cell = cells[page.size, page.places]
        fuller = [
            cells.get((page.size, count)) for count in range(page.places + 1, MOST_PER_PAGE + 1)
        ]
        cell = min([cell, *(other * LAST_PAGE_GROWTH for other in fuller if other)])
        arrangement = page.arrangement._replace(cell=max(cell, page.arrangement.least))
        evened.append(page._replace(arrangement=arrangement))
    return evened
