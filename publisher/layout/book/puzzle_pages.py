"""A section's puzzles, cut into pages."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, floor
from typing import NamedTuple

from publisher.edition import Entry, Section
from publisher.layout.book.arrangement import SHAPES, Arrangement, Arranger
from publisher.layout.book.flow import Item, height_of, stacked, whole
from publisher.layout.book.leaves import Leaf
from publisher.layout.marks import MM, Box
from publisher.layout.text import DoesNotFit
from publisher.puzzle.model import Rules

# The few puzzles of a last page may be this much larger than those before them.
LAST_PAGE_GROWTH = 1.25
# Large print prefers this, where the page allows it, to more puzzles on a page.
LARGE_PRINT_CELL = 13 * MM
# A page must grow by more than its grids, since margins and type grow with it.
PAGE_GROWTH = 1.25
LEAST_MIN_CELL = 4 * MM


class Sheet(NamedTuple):
    entries: Sequence[Entry]
    places: int
    arrangement: Arrangement

    @property
    def size(self) -> tuple[int, int]:
        """The columns and rows of the largest grids."""
        puzzles = [entry.puzzle for entry in self.entries]
        return max(each.width for each in puzzles), max(each.height for each in puzzles)


class SectionPages(NamedTuple):
    arranger: Arranger
    section: Section
    room: Box
    heading: Item | None  # On every page, so that facing grids line up. None after an opener.
    introduction: Sequence[Item]  # On the first page.
    names_rules: bool
    place: str  # How a message refers to the section.

    def leaves(self) -> list[Leaf]:
        fullest = self.section.per_page or self.section.most_per_page or max(SHAPES)
        sheets = self._sheets(fullest)
        if not self.section.per_page:
            # Four and four look better than six and two, and take no more paper.
            for most in sorted(SHAPES, reverse=True)[1:]:
                if most < fullest and len(self.section.entries) <= most * len(sheets):
                    sheets = min(self._sheets(most), sheets, key=len)
        return [self._leaf(sheet, index == 0) for index, sheet in enumerate(_evened(sheets))]

    def _sheets(self, most: int) -> list[Sheet]:
        sheets: list[Sheet] = []
        for rules, group in groupby(self.section.entries, lambda entry: entry.puzzle.rules):
            entries, start = list(group), 0
            first, later = (self._room(self._head(rules, is_first)) for is_first in (True, False))
            while start < len(entries):
                room = later if sheets else first
                sheets.append(self._sheet(entries[start : start + most], room))
                start += len(sheets[-1].entries)
        return sheets

    def _sheet(self, entries: Sequence[Entry], room: Box) -> Sheet:
        """A page with as many of these as fit well, or with all of them if that was asked."""
        arranger, asked = self.arranger, self.section.per_page
        enough = min(count for count in SHAPES if count >= len(entries))
        options = (
            Sheet(entries[:count], count, arranger.arrange(entries[:count], count, room))
            for count in SHAPES
            if count <= enough
        )
        first = next(options)
        fitting = [sheet for sheet in (first, *options) if arranger.fits(sheet.arrangement)]
        if not fitting or (asked and fitting[0] is not first):
            alone = Sheet(entries[:1], 1, arranger.arrange(entries[:1], 1, room))
            raise DoesNotFit(self._refusal(first if asked else alone, fitting))
        if arranger.design.config.large_print and not asked:
            roomy = (sheet for sheet in fitting if sheet.arrangement.cell >= LARGE_PRINT_CELL)
            return next(roomy, fitting[-1])
        return fitting[0]

    def _head(self, rules: Rules, is_first: bool) -> list[Item]:
        design = self.arranger.design
        items = [self.heading] if self.heading else []
        items += self.introduction if is_first else []
        if self.names_rules:
            note = design.words(f"common.rules_note.{rules}")
            style = design.styles.body._replace(font=design.fonts.semibold)
            items.append(whole(note, style, self.room.width, design.em, design.theme.align))
        return items

    def _room(self, head: list[Item]) -> Box:
        taken = height_of(head) + self.arranger.design.em * 1.5 if head else 0
        return self.room._replace(height=self.room.height - taken)

    def _leaf(self, sheet: Sheet, is_first: bool) -> Leaf:
        head = self._head(sheet.entries[0].puzzle.rules, is_first)
        cards = self.arranger.cards(sheet.entries, sheet.arrangement, self._room(head))
        marks = stacked(head, 0, self.room.top)
        return Leaf(marks, cards, kind="headed" if self.heading else "running")

    def _refusal(self, sheet: Sheet, fitting: list[Sheet]) -> str:
        config, (columns, rows) = self.arranger.design.config, sheet.size
        across, down, cell, least, _, (by_width, by_height) = sheet.arrangement
        needed = max(least, config.min_cell)
        remedies = [f"`per_page: {fitting[0].places}`"] if fitting else []
        if cell >= max(least, LEAST_MIN_CELL):
            remedies.append(f"`min_cell: {floor(cell / MM * 10) / 10:g}mm`")
        smaller = (
            min(columns, floor(columns * by_width / needed)),
            min(rows, floor(rows * by_height / needed)),
        )
        if min(smaller) >= 4 and least <= config.min_cell:
            remedies.append("grids of {}x{}".format(*smaller))
        width, height = config.page.size
        larger = (
            width + max(needed - by_width, 0) * columns * across * PAGE_GROWTH,
            height + max(needed - by_height, 0) * rows * down * PAGE_GROWTH + 10 * MM,
        )
        remedies.append("a page of {}x{}mm".format(*(ceil(side / MM / 5) * 5 for side in larger)))
        limit = "`min_cell` is" if needed == config.min_cell else "the digits and captions need"
        return (
            f"{self.place}: with {sheet.places} on a page, {columns}x{rows} grids would have cells "
            f"of {floor(max(cell, 0) / MM * 10) / 10:g} mm, and {limit} {needed / MM:.3g} mm. "
            f"What would fit: {', or '.join(remedies)}."
        )


def _evened(sheets: list[Sheet]) -> list[Sheet]:
    """The pages, with one cell size for those that hold alike."""
    cells: dict[tuple[tuple[int, int], int], float] = {}
    for sheet in sheets:
        key = sheet.size, sheet.places
        cells[key] = min(cells.get(key, sheet.arrangement.cell), sheet.arrangement.cell)
    evened = []
    for sheet in sheets:
        cell = cells[sheet.size, sheet.places]
        fuller = [cells.get((sheet.size, count)) for count in SHAPES if count > sheet.places]
        cell = min([cell, *(other * LAST_PAGE_GROWTH for other in fuller if other)])
        arrangement = sheet.arrangement._replace(cell=max(cell, sheet.arrangement.least))
        evened.append(sheet._replace(arrangement=arrangement))
    return evened
