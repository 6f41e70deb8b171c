"""The answer key: small grids in rows, with one cell size a page."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from publisher.edition import Entry
from publisher.errors import DoesNotFit
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import heading
from publisher.layout.book.puzzles.captions import answer_caption_height, answer_caption_width
from publisher.layout.core.arranger import Arranger, Card, Spacing
from publisher.layout.core.flow import PlannedPage
from publisher.layout.core.marks import MM, Rect
from publisher.layout.grids.drawing import least_cell

# A page takes as many answers as fit at the first size. They then grow, up to the second.
READABLE_CELL = 4.3 * MM
LARGEST_CELL = 6.5 * MM
ROOMY_CELL = 10 * MM  # The limit where no paper is saved by smaller ones.
CELL_STEP = 0.25
SHORT_KEY = 4  # Pages.
MOST_PER_PAGE = 200
# So many answers of one size start a row of their own.
LEAST_RUN = 3


class AnswerPage(NamedTuple):
    """One page's answers, and a cell size at which they fit."""

    arranger: Arranger
    answers: Sequence[Card]
    cell: float

    def merit(self) -> float:
        """Large cells are good, and full rows are better."""
        rows = self.arranger.rows(self.answers, self.cell)
        if sum(map(len, rows)) < len(self.answers):
            return 0
        places = sum(len(self.arranger.places(row, self.cell)) for row in rows)
        return self.cell * (len(self.answers) / places) ** 2

    def planned(self, is_full: bool) -> PlannedPage:
        gap = self.arranger.gap
        spacing = Spacing(
            lambda spare, columns: spare / (columns - 1) if columns > 2 else min(spare, 3 * gap),
            lambda spare, rows: min(spare / max(rows - 1, 1), gap * (2.2 if is_full else 1.4)),
        )
        rows = self.arranger.rows(self.answers, self.cell)
        return PlannedPage(grids=self.arranger.placed(rows, self.cell, spacing))

    def at_its_best(self, smallest: float, largest: float) -> "AnswerPage":
        cells = [self.cell, *_sizes(min(smallest, self.cell), largest)]
        return max((self._replace(cell=cell) for cell in cells), key=AnswerPage.merit)


class AnswerPager(NamedTuple):
    answers: Sequence[Card]
    first: Arranger
    later: Arranger
    least: float
    per_page: int | None

    def pages(self, first_cell: float, later_cell: float) -> list[AnswerPage]:
        """Full pages. A grid that is too large for this cell size gets a page and a smaller one."""
        pages: list[AnswerPage] = []
        start = 0
        while start < len(self.answers):
            arranger, cell = (self.later, later_cell) if pages else (self.first, first_cell)
            waiting = self.answers[start : start + (self.per_page or MOST_PER_PAGE)]
            count = arranger.holds(waiting, cell)
            each = AnswerPage(arranger, waiting[:count], cell)
            if not count:
                each = AnswerPage(arranger, waiting[:1], self.least)
                if not arranger.holds(each.answers, self.least):
                    raise DoesNotFit(_too_large(arranger, waiting[0], self.least))
            if self.per_page and count < len(waiting):
                raise DoesNotFit(
                    f"{self.per_page} answers do not fit on a page: from puzzle "
                    f"{waiting[0].entry.id} on, there is room for {count}.",
                    ("answers_per_page",),
                )
            pages.append(each)
            start += len(each.answers)
        return pages


def answer_pages(
    design: BookDesign,
    title: str,
    entries: Sequence[Entry],
    room: Rect,
    page: int | None,
    per_page: int | None = None,
) -> list[PlannedPage]:
    """`page` stands in for the puzzles' page numbers, where the captions are to give them."""
    head = heading(design, title, room.width)
    later = Arranger(room, max(design.em * 1.15, 5 * MM))
    first = later._replace(room=room._replace(height=room.height - head.height - design.em * 1.5))
    pager = AnswerPager(
        _answers(design, entries, page, not per_page),
        first,
        later,
        least_cell(design.small_grid),
        per_page,
    )
    smallest = pager.least if per_page else max(pager.least, READABLE_CELL)
    pages = pager.pages(smallest, smallest)
    is_roomy = per_page or len(pages) == 1
    largest = max(ROOMY_CELL if is_roomy else LARGEST_CELL, pager.least * 1.3)
    options = [pages]
    if not per_page and 1 < len(pages) <= SHORT_KEY:
        # Larger cells throughout are better than a last page that is nearly empty.
        for cell in _sizes(smallest, largest)[::2]:
            options += [pager.pages(cell, cell), pager.pages(cell, smallest)]
    splits = {tuple(len(each.answers) for each in option): option for option in options}
    fewest = [
        _sized(each, smallest, largest) for each in splits.values() if len(each) == len(pages)
    ]
    pages = max(fewest, key=lambda option: sum(s.merit() * len(s.answers) for s in option))
    opening, *others = (each.planned(each is not pages[-1]) for each in pages)
    return [opening._replace(marks=head.at(0, room.top), kind="headed"), *others]


def _sized(pages: list[AnswerPage], smallest: float, largest: float) -> list[AnswerPage]:
    """Each page at its best cell size. The last does not outgrow the one before it."""
    sized = [each.at_its_best(smallest, largest) for each in pages[:-1]]
    limit = max(sized[-1].cell, smallest) if sized else largest
    return [*sized, pages[-1].at_its_best(smallest, limit)]


def _sizes(smallest: float, largest: float) -> list[float]:
    return [largest - CELL_STEP * step for step in range(int((largest - smallest) / CELL_STEP) + 1)]


def _answers(
    design: BookDesign, entries: Sequence[Entry], page: int | None, by_size: bool
) -> list[Card]:
    answers, above = [], answer_caption_height(design)
    for _, group in groupby(entries, lambda entry: (entry.board.width, entry.board.height)):
        alike = list(group)
        for entry in alike:
            opens_row = by_size and entry is alike[0] and len(alike) >= LEAST_RUN
            width = answer_caption_width(design, entry, page)
            answers.append(Card(entry, "answer", above, 0, width, opens_row))
    return answers


def _too_large(arranger: Arranger, answer: Card, least: float) -> str:
    id, puzzle, room = answer.entry.id, answer.entry.board, arranger.room
    if answer.least_width > room.width:
        return f"The id {id[:60]!r} is wider than the page. Shorten it."
    return (
        f"Puzzle {id}: its {puzzle.width}x{puzzle.height} answer needs "
        f"{puzzle.width * least / MM:.0f} x {(puzzle.height * least + answer.above) / MM:.0f} mm "
        f"to be legible, and the page has room for {room.width / MM:.0f} x "
        f"{room.height / MM:.0f} mm."
    )
