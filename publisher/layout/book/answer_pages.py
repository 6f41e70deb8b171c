"""The answer key: small grids in rows, with one cell size a page."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from publisher.edition import Entry
from publisher.layout.book.answer_rows import Answer, Packer
from publisher.layout.book.captions import answer_caption_height, answer_caption_width
from publisher.layout.book.design import Design
from publisher.layout.book.flow import stacked
from publisher.layout.book.headings import heading
from publisher.layout.book.leaves import Leaf
from publisher.layout.grid import least_cell
from publisher.layout.marks import MM, Box
from publisher.layout.text import DoesNotFit

# A page takes as many answers as fit at the first size. They then grow, up to the second.
READABLE_CELL = 4.3 * MM
LARGEST_CELL = 6.5 * MM
ROOMY_CELL = 10 * MM  # The limit where no paper is saved by smaller ones.
CELL_STEP = 0.25
SHORT_KEY = 4  # Pages.
MOST_PER_PAGE = 200
# So many answers of one size start a row of their own.
LEAST_RUN = 3


class Sheet(NamedTuple):
    """One page's answers, and a cell size at which they fit."""

    packer: Packer
    answers: Sequence[Answer]
    cell: float

    def merit(self) -> float:
        """Large cells are good, and full rows are better."""
        return self.cell * self.packer.tidiness(self.answers, self.cell) ** 2

    def at_its_best(self, smallest: float, largest: float) -> "Sheet":
        cells = [self.cell, *_sizes(min(smallest, self.cell), largest)]
        return max((self._replace(cell=cell) for cell in cells), key=Sheet.merit)


class Key(NamedTuple):
    answers: Sequence[Answer]
    first: Packer
    later: Packer
    least: float
    per_page: int | None

    def sheets(self, first_cell: float, later_cell: float) -> list[Sheet]:
        """Full pages. A grid that is too large for this cell size gets a page and a smaller one."""
        sheets: list[Sheet] = []
        start = 0
        while start < len(self.answers):
            packer, cell = (self.later, later_cell) if sheets else (self.first, first_cell)
            waiting = self.answers[start : start + (self.per_page or MOST_PER_PAGE)]
            count = packer.holds(waiting, cell)
            sheet = Sheet(packer, waiting[:count], cell)
            if not count:
                sheet = Sheet(packer, waiting[:1], self.least)
                if not packer.holds(sheet.answers, self.least):
                    raise DoesNotFit(_too_large(packer, waiting[0], self.least))
            if self.per_page and count < len(waiting):
                raise DoesNotFit(
                    f"{self.per_page} answers do not fit on a page: from puzzle "
                    f"{waiting[0].entry.id} on, there is room for {count}. "
                    f"Ask for {count} or fewer, or use a larger page."
                )
            sheets.append(sheet)
            start += len(sheet.answers)
        return sheets


def answer_leaves(
    design: Design,
    title: str,
    entries: Sequence[Entry],
    room: Box,
    page: int | None,
    per_page: int | None = None,
) -> list[Leaf]:
    """`page` stands in for the puzzles' page numbers, where the captions are to give them."""
    head = heading(design, title, room.width)
    later = Packer(room, max(design.em * 1.15, 5 * MM), answer_caption_height(design))
    first = later._replace(room=room._replace(height=room.height - head.height - design.em * 1.5))
    key = Key(
        _answers(design, entries, page, not per_page),
        first,
        later,
        least_cell(design.small_grid),
        per_page,
    )
    smallest = key.least if per_page else max(key.least, READABLE_CELL)
    sheets = key.sheets(smallest, smallest)
    is_roomy = per_page or len(sheets) == 1
    largest = max(ROOMY_CELL if is_roomy else LARGEST_CELL, key.least * 1.3)
    options = [sheets]
    if not per_page and 1 < len(sheets) <= SHORT_KEY:
        # Larger cells throughout are better than a last page that is nearly empty.
        for cell in _sizes(smallest, largest)[::2]:
            options += [key.sheets(cell, cell), key.sheets(cell, smallest)]
    splits = {tuple(len(sheet.answers) for sheet in option): option for option in options}
    fewest = [
        _sized(each, smallest, largest) for each in splits.values() if len(each) == len(sheets)
    ]
    sheets = max(fewest, key=lambda option: sum(s.merit() * len(s.answers) for s in option))
    leaves = [Leaf(cards=s.packer.cards(s.answers, s.cell, s is not sheets[-1])) for s in sheets]
    return [Leaf(stacked([head], 0, room.top), leaves[0].cards, kind="headed"), *leaves[1:]]


def _sized(sheets: list[Sheet], smallest: float, largest: float) -> list[Sheet]:
    """Each page at its best cell size. The last does not outgrow the one before it."""
    sized = [sheet.at_its_best(smallest, largest) for sheet in sheets[:-1]]
    limit = max(sized[-1].cell, smallest) if sized else largest
    return [*sized, sheets[-1].at_its_best(smallest, limit)]


def _sizes(smallest: float, largest: float) -> list[float]:
    return [largest - CELL_STEP * step for step in range(int((largest - smallest) / CELL_STEP) + 1)]


def _answers(
    design: Design, entries: Sequence[Entry], page: int | None, by_size: bool
) -> list[Answer]:
    answers = []
    for _, group in groupby(entries, lambda entry: (entry.puzzle.width, entry.puzzle.height)):
        alike = list(group)
        for entry in alike:
            opens_row = by_size and entry is alike[0] and len(alike) >= LEAST_RUN
            answers.append(Answer(entry, answer_caption_width(design, entry, page), opens_row))
    return answers


def _too_large(packer: Packer, answer: Answer, least: float) -> str:
    id, puzzle, room = answer.entry.id, answer.entry.puzzle, packer.room
    if answer.caption > room.width:
        return f"The id {id[:60]!r} is wider than the page. Shorten it, or use a larger page."
    return (
        f"Puzzle {id}: its {puzzle.width}x{puzzle.height} answer needs "
        f"{puzzle.width * least / MM:.0f} x {(puzzle.height * least + packer.above) / MM:.0f} mm "
        f"to be legible, and the page has room for {room.width / MM:.0f} x "
        f"{room.height / MM:.0f} mm. Use a larger page."
    )
