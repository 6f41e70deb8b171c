"""Chapters bound into a book that its printer takes: the gutter, blank pages and the count."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.layout.book.arrangement import SHAPES
from publisher.layout.book.chapters import Manuscript, chapters_of
from publisher.layout.book.design import Design, Frame, frame_of
from publisher.layout.book.flow import stacked
from publisher.layout.book.headings import fine_rule, heading
from publisher.layout.book.leaves import BLANK, Chapter, Leaf, first_pages
from publisher.layout.marks import Box
from publisher.layout.text import DoesNotFit

# A book that is a little shorter than its printer's least gets up to so many pages for notes.
MOST_NOTES_PAGES = 8


class Book(NamedTuple):
    design: Design
    frame: Frame
    chapters: Sequence[Chapter]
    answers: Chapter
    notes_pages: int = 0
    is_spread: bool = False  # It has fewer puzzles on a page than would fit, to be thick enough.

    @property
    def page_count(self) -> int:
        return first_pages(self.chapters)[-1] - 1


def bound(design: Design, manuscript: Manuscript) -> Book:
    """The book, refused if it is too thick. Whether it is too thin is for `thick_enough`."""
    config, printer = design.config, design.config.profile
    count, puzzles = 0, len(manuscript.entries)
    while True:
        # A wider gutter can add pages, which can widen the gutter. It never narrows again.
        frame = frame_of(design, count)
        book = _completed(Book(design, frame, *chapters_of(design, manuscript, frame.room)))
        limit = printer.page_limit(config.page.size, config.paper)
        if limit and book.page_count > limit:
            raise DoesNotFit(
                f"This book takes {book.page_count:,} pages or more, and {printer.label} binds "
                f"{limit:,} at most at this size. What would fit: about "
                f"{_puzzles_in(limit * 0.92, book, puzzles):,} puzzles, or more of them on a page."
            )
        if printer.gutter(book.page_count) <= printer.gutter(count):
            return book
        count = book.page_count


def thick_enough(design: Design, manuscript: Manuscript) -> Book:
    """The book, with fewer puzzles on a page if its printer would not bind it otherwise."""
    printer, sections = design.config.profile, manuscript.sections
    for most in sorted(SHAPES, reverse=True):
        spread = [section._replace(most_per_page=most) for section in sections]
        book = bound(design, manuscript._replace(sections=spread))
        if book.page_count >= printer.least_pages:
            return book._replace(is_spread=most < max(SHAPES))
    is_packed = any((section.per_page or 1) > 1 for section in sections)
    raise DoesNotFit(
        f"This book fills only {book.page_count} pages, and {printer.label} binds "
        f"{printer.least_pages} at least. Add {printer.least_pages - book.page_count} pages of "
        f"puzzles, {'lower `per_page`, ' if is_packed else ''}or use `printer: desktop`."
    )


def _puzzles_in(pages: float, book: Book, puzzles: int) -> int:
    """How many puzzles like this book's would make so many pages."""
    leaves = [leaf for chapter in book.chapters for leaf in chapter.leaves]
    growing = sum(bool(leaf.cards or leaf.hinted) for leaf in leaves)
    return max(int(puzzles * (pages - book.page_count + growing) / growing), 1)


def _completed(book: Book) -> Book:
    """With the pages for notes and the blank ones that the printer needs at the end."""
    design, printer = book.design, book.design.config.profile
    chapters = list(book.chapters)
    # Where the count must be even, the last page is left for a blank one.
    missing = (
        printer.least_pages
        - book.page_count
        - (printer.even_pages and printer.least_pages % 2 == 0)
    )
    if 0 < missing <= MOST_NOTES_PAGES:
        title = design.words("book.notes")
        chapters.append(Chapter(None, [_notes(design, title, book.frame.room)] * missing))
        book = book._replace(chapters=chapters, notes_pages=missing)
    blanks = int(printer.last_page_blank)
    blanks += printer.even_pages and (book.page_count + blanks) % 2
    return book._replace(chapters=[*chapters, Chapter(None, [BLANK] * blanks)])


def _notes(design: Design, title: str, room: Box) -> Leaf:
    head = heading(design, title, room.width)
    pitch = design.em * 2.3
    count = int((room.height - head.height) / pitch)
    top = room.top - head.height
    rules = [fine_rule(design, room.width, top - pitch * (index + 1)) for index in range(count)]
    return Leaf([*stacked([head], 0, room.top), *rules], kind="headed")
