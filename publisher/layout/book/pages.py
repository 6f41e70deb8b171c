"""Planned chapters as finished pages, with their numbers, references and running heads."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from publisher.layout.book.design import BookDesign, Frame
from publisher.layout.book.plan import BLANK, Chapter, first_pages
from publisher.layout.book.puzzles.captions import PageNumbers, answer_caption, puzzle_captions
from publisher.layout.book.running_head import fitted_head
from publisher.layout.core.boxes import PlacedGrid
from publisher.layout.core.flow import PlannedPage
from publisher.layout.core.marks import Bookmark, Link, Mark, Page, moved
from publisher.layout.core.text import Align, Style, line
from publisher.layout.grids.drawing import grid_marks
from publisher.manifest.files import ContentsRow, Printed


class Numbered(NamedTuple):
    number: int
    planned: PlannedPage
    chapter: str | None
    is_first: bool


class Pages(NamedTuple):
    """The pages of one file. `first` is the number of its first page."""

    design: BookDesign
    frame: Frame
    chapters: Sequence[Chapter]
    first: int = 1

    def numbered(self) -> Iterator[Numbered]:
        number = self.first
        starts = first_pages(self.chapters, self.first)
        for chapter, start in zip(self.chapters, starts, strict=False):
            start += chapter.joins
            opens = chapter.is_listed and not chapter.joins
            if start > number:
                yield Numbered(number, BLANK, None, False)
            for index, planned in enumerate(chapter.pages):
                yield Numbered(start + index, planned, chapter.title, opens and index == 0)
            number = start + len(chapter.pages)

    @property
    def page_count(self) -> int:
        return first_pages(self.chapters, self.first)[-1] - self.first

    def references(self) -> PageNumbers:
        found: dict[str, dict[str, int]] = {"puzzle": {}, "hint": {}, "answer": {}}
        if self.design.config.parts.folios:
            for number, planned, *_ in self.numbered():
                found["hint"].update(dict.fromkeys(planned.hints, number))
                for placed in planned.grids:
                    found[placed.role][placed.entry.id] = number
        return PageNumbers(*found.values())

    def printed(self, file: str) -> tuple[Printed, ...]:
        return tuple(
            Printed(placed.entry.id, placed.role, file, page.number - self.first + 1, placed.rect)
            for page in self.numbered()
            for placed in self._grids(page)
        )

    def contents(self) -> tuple[ContentsRow, ...]:
        """Where each row stands, and where its chapter came to lie."""
        starts = list(zip(self.chapters, first_pages(self.chapters, self.first), strict=False))
        rows = [
            (number, mark.box.moved(*self.frame.area_on(number)[:2]))
            for chapter, start in starts
            if chapter.has_contents
            for number, planned in enumerate(chapter.pages, start)
            for mark in planned.marks
            if type(mark) is Link
        ]
        if not rows:
            return ()
        folios = self.design.config.parts.folios
        titled = [(chapter.title or "", start) for chapter, start in starts if chapter.is_listed]
        return tuple(
            ContentsRow(title, page, box, start, self.frame.area_on(start), folios)
            for (page, box), (title, start) in zip(rows, titled, strict=True)
        )

    def own(self) -> Iterator[tuple[int, PlannedPage]]:
        """The pages with an author's QR code or PDF, by their place in the file."""
        for number, planned, *_ in self.numbered():
            if planned.code or planned.designed:
                yield number - self.first + 1, planned

    def shortened_heads(self) -> list[str]:
        """The running heads that had to be cut short, as they are printed."""
        whole = dict.fromkeys(filter(None, map(self._head, self.numbered())))
        return [short for text in whole if (short := self._fitted(text)[0]) != text]

    def drawn(self, references: PageNumbers, links: bool) -> Iterator[Page]:
        """One page at a time. Links are of use only in the file that has the whole book."""
        for page in self.numbered():
            area = self.frame.area_on(page.number)
            marks = moved(page.planned.marks, area.x, area.y)
            for placed in self._grids(page):
                marks += self._grid_marks(placed, references)
            marks += self._furniture(page)
            if not links:
                marks = [mark for mark in marks if type(mark) is not Link]
            yield Page(*self.design.config.page.size, marks)

    def _furniture(self, page: Numbered) -> list[Mark]:
        """The bookmark, and the running head and folio at the outer edge."""
        design, frame = self.design, self.frame
        marks: list[Mark] = [Bookmark(page.chapter)] if page.is_first and page.chapter else []
        if page.planned.kind == "bare":
            return marks
        parts, area, is_right = design.config.parts, frame.area_on(page.number), page.number % 2
        align: Align = "right" if is_right else "left"
        x = area.right if is_right else area.x
        if parts.folios:
            style = design.styles.strong_small
            marks.append(line(str(page.number), style, x, frame.folio, align))
        if head := self._head(page):
            marks.append(line(*self._fitted(head), x, frame.head, align))
        return marks

    def _head(self, page: Numbered) -> str | None:
        parts, kind = self.design.config.parts, page.planned.kind
        # Without openers most pages have a heading, and should still say what they are from.
        if (
            not parts.running_heads
            or kind == "bare"
            or (kind == "headed" and parts.section_openers)
        ):
            return None
        title = self.design.words("book.running_head", title=self.design.config.title)
        names_chapter = page.number % 2 and kind == "running"
        return (page.chapter or title) if names_chapter else (title or page.chapter)

    def _fitted(self, head: str) -> tuple[str, Style]:
        design = self.design
        return fitted_head(head, design.styles.quiet, self.frame.area.width, design.grid.least_type)

    def _grids(self, page: Numbered) -> list[PlacedGrid]:
        area = self.frame.area_on(page.number)
        return [placed.moved(area.x, area.y) for placed in page.planned.grids]

    def _grid_marks(self, placed: PlacedGrid, references: PageNumbers) -> list[Mark]:
        entry, role, box = placed
        is_answer = role == "answer"
        caption = answer_caption if is_answer else puzzle_captions
        design = self.design.accented(entry.accent)
        style = design.small_grid if is_answer else design.grid
        grid = grid_marks(entry.puzzle, box, style, is_answer)
        return caption(design, entry, box, references) + grid
