"""The answer key: small grids in rows, with one cell size a page."""

from collections.abc import Sequence
from itertools import groupby
from math import prod
from typing import NamedTuple

from publisher.edition import Entry
from publisher.errors import DoesNotFit
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import heading
from publisher.layout.book.puzzles.arrangement import LARGEST_CELL as LARGEST_TO_SOLVE
from publisher.layout.book.puzzles.captions import answer_caption_height, answer_caption_width
from publisher.layout.core.arranger import Arranger, Card, Spacing
from publisher.layout.core.flow import PlannedPage
from publisher.layout.core.marks import MM, Rect
from publisher.layout.grids.drawing import least_cell

# A page takes as many answers as fit at the first size. They then grow, up to the second.
READABLE_CELL = 4.3 * MM
LARGEST_CELL = 6.5 * MM
ROOMY_CELL = 10 * MM  # The limit where no paper is saved by smaller ones.
LEAST_SHARE_KEPT = 0.25  # Of the answers that would fit. Fewer would be absurdly large.
LEAST_COVER = 0.41  # Of the paper, by the grids of each page but the last.
CELL_STEP = 0.25
SHORT_KEY = 4  # Pages.
MOST_PER_PAGE = 200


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

    @property
    def area(self) -> float:
        boards = (card.entry.board for card in self.answers)
        return sum(board.width * board.height for board in boards) * self.cell**2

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


class AnswerPager:
    def __init__(
        self, design: BookDesign, answers: Sequence[Card], first: Arranger, later: Arranger
    ) -> None:
        self._answers, self._first, self._later = answers, first, later
        self._per_page = design.config.answers_per_page
        self._least = least_cell(design.small_grid)
        self.smallest = self._least if self._per_page else max(self._least, READABLE_CELL)
        self._largest = max(ROOMY_CELL if self._per_page else LARGEST_CELL, self._least * 1.3)
        # For a page that would look empty otherwise. Any larger would pass for puzzles.
        self._huge = max(design.config.min_cell, ROOMY_CELL, self._least * 1.95)
        self._huge = LARGEST_TO_SOLVE if self._per_page else self._huge
        self._enough = LEAST_COVER * prod(design.config.page.size)
        self._known: dict[object, tuple[int, float]] = {}

    def pages(self, smallest: float) -> list[AnswerPage]:
        """Full pages. The last grows no further than is usual, or than the one before it."""
        pages: list[AnswerPage] = []
        start = 0
        while start < len(self._answers):
            arranger = self._later if pages else self._first
            waiting = self._answers[start : start + (self._per_page or MOST_PER_PAGE)]
            page = self._fullest(arranger, waiting, smallest)
            if start + len(page.answers) < len(self._answers):
                page = self._covered(page, waiting)
            else:
                limit = max(pages[-1].cell if pages else ROOMY_CELL, self._largest)
                page = page.at_its_best(smallest, max(limit, smallest))
            pages.append(page)
            start += len(page.answers)
        return pages

    def evenness(self, pages: Sequence[AnswerPage]) -> tuple[float, float]:
        return min(self._enough, *(page.area for page in pages[:-1])), pages[-1].area

    def _fullest(self, arranger: Arranger, waiting: Sequence[Card], cell: float) -> AnswerPage:
        """A grid that is too large for this cell size gets a page and a smaller one."""
        count = arranger.holds(waiting, cell)
        if not (count or arranger.holds(waiting[:1], self._least)):
            raise DoesNotFit(_too_large(arranger, waiting[0], self._least))
        if self._per_page and count < len(waiting):
            raise DoesNotFit(
                f"{self._per_page} answers do not fit on a page: from puzzle "
                f"{waiting[0].entry.id} on, there is room for {count}.",
                ("answers_per_page",),
            )
        return AnswerPage(arranger, waiting[: count or 1], cell if count else self._least)

    def _covered(self, page: AnswerPage, waiting: Sequence[Card]) -> AnswerPage:
        """Most pages are alike, so the search is made once for each kind."""
        kinds = ((x.entry.board.width, x.entry.board.height, x[2:]) for x in page.answers)
        if (key := (page.arranger, page.cell, *kinds)) not in self._known:
            best = self._best_of(page)
            self._known[key] = len(best.answers), best.cell
        count, cell = self._known[key]
        return AnswerPage(page.arranger, waiting[:count], cell)

    def _best_of(self, fullest: AnswerPage) -> AnswerPage:
        """As many of its answers as can cover enough of the page, or else those that cover most."""
        arranger, answers, _ = fullest
        cells = [fullest.cell, *reversed(_sizes(fullest.cell, self._huge))]
        best = fullest
        for count, sizes in groupby(cells, lambda cell: arranger.holds(answers, cell)):
            if count < len(answers) * (1 if self._per_page else LEAST_SHARE_KEPT):
                break
            pages = [AnswerPage(arranger, answers[:count], cell) for cell in sizes]
            if covering := [page for page in pages if page.area >= self._enough]:
                limit = max(covering[0].cell, self._largest)
                return max((x for x in covering if x.cell <= limit), key=AnswerPage.merit)
            best = max(best, pages[-1], key=lambda page: page.area)
        return best


def answer_pages(
    design: BookDesign,
    title: str,
    entries: Sequence[Entry],
    room: Rect,
    page: int | None,
) -> list[PlannedPage]:
    """`page` stands in for the puzzles' page numbers, where the captions are to give them."""
    head, per_page = heading(design, title, room.width), design.config.answers_per_page
    later = Arranger(room, max(design.em * 1.15, min(5 * MM, room.width / 24)))
    first = later._replace(room=room._replace(height=room.height - head.height - design.em * 1.5))
    pager = AnswerPager(design, _answers(design, entries, page), first, later)
    pages = pager.pages(pager.smallest)
    if not per_page and 1 < len(pages) <= SHORT_KEY:
        # Larger cells throughout are better than a last page that is nearly empty.
        options = map(pager.pages, _sizes(pager.smallest, LARGEST_CELL)[::4])
        as_short = [each for each in options if len(each) == len(pages)]
        pages = max([pages, *as_short], key=pager.evenness)
    opening, *others = (each.planned(each is not pages[-1]) for each in pages)
    return [opening._replace(marks=head.at(0, room.top), kind="headed"), *others]


def _sizes(smallest: float, largest: float) -> list[float]:
    return [largest - CELL_STEP * step for step in range(int((largest - smallest) / CELL_STEP) + 1)]


def _answers(design: BookDesign, entries: Sequence[Entry], page: int | None) -> list[Card]:
    above = answer_caption_height(design)
    return [
        Card(entry, "answer", above, 0, answer_caption_width(design, entry, page))
        for entry in entries
    ]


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
