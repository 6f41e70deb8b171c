"""Chapters bound into a book that its printer takes: the gutter, blank pages and the count."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from publisher.edition import Entry
from publisher.errors import DoesNotFit
from publisher.layout.book.chapters import Manuscript, chapters_of
from publisher.layout.book.design import BookDesign, Frame, frame_of
from publisher.layout.book.headings import fine_rule, heading
from publisher.layout.book.pages import Pages
from publisher.layout.book.plan import BLANK, Chapter, first_pages
from publisher.layout.book.puzzles.answer_pages import answer_pages
from publisher.layout.book.puzzles.arrangement import USUAL_COUNTS
from publisher.layout.book.puzzles.hint_pages import hints_chapter
from publisher.layout.core.flow import PlannedPage
from publisher.layout.core.marks import Rect

# A book that is a little shorter than its printer's least gets up to so many pages for notes.
MOST_NOTES_PAGES = 8


class Book(NamedTuple):
    design: BookDesign
    frame: Frame
    chapters: Sequence[Chapter]
    answers: Chapter
    notes_pages: int = 0
    is_spread: bool = False  # It has fewer puzzles on a page than would fit, to be thick enough.
    first: int = 1  # The number of its first page.

    @property
    def pages(self) -> Pages:
        return Pages(self.design, self.frame, self.chapters, self.first)

    @property
    def page_count(self) -> int:
        return self.pages.page_count

    @property
    def thickness(self) -> int:
        """The pages of a book that ends with these. A bound one has an even number."""
        return (self.first + self.page_count) // 2 * 2

    @property
    def key(self) -> Pages:
        """The answers under the page numbers that they have in the book, if they are in it."""
        starts = zip(self.chapters, first_pages(self.chapters), strict=False)
        first = next((start for chapter, start in starts if chapter is self.answers), 1)
        return Pages(self.design, self.frame, [self.answers], first)


def whole_book(design: BookDesign, manuscript: Manuscript) -> Book:
    """With fewer puzzles on a page if its printer would not bind it otherwise."""
    printer = design.config.profile
    for most in USUAL_COUNTS:
        limit = most if most < max(USUAL_COUNTS) else None
        spread = [section._replace(most_per_page=limit) for section in manuscript.sections]
        book = _bound(design, partial(_book_in, design, manuscript._replace(sections=spread)))
        if book.page_count >= printer.least_pages or not manuscript.is_complete:
            return book._replace(is_spread=most < max(USUAL_COUNTS))
    raise DoesNotFit(
        f"This book fills only {book.page_count} pages, and {printer.label} binds "
        f"{printer.least_pages} at least.",
        ("too thin",),
    )


def lone_key(
    design: BookDesign, entries: Sequence[Entry], hints: Mapping[str, str], first: int
) -> Book:
    """Hints and answers, to end a book that is made elsewhere."""
    title = design.config.title

    def key_in(frame: Frame) -> Book:
        chapters = [Chapter(title, answer_pages(design, title, entries, frame.room, None))]
        if hints:
            chapters.insert(0, hints_chapter(design, hints, frame.room))
        return Book(design, frame, chapters, chapters[-1], first=first)

    return _bound(design, key_in)


def _bound(design: BookDesign, book_in: Callable[[Frame], Book]) -> Book:
    """A wider gutter can add pages, which can widen the gutter. It never narrows again."""
    count, gutter = 0, design.config.profile.gutter
    while gutter((book := book_in(frame_of(design, count))).thickness) > gutter(count):
        count = book.thickness
    return book


def _book_in(design: BookDesign, manuscript: Manuscript, frame: Frame) -> Book:
    config, printer = design.config, design.config.profile
    book = _completed(Book(design, frame, *chapters_of(design, manuscript, frame.room)))
    limit = printer.page_limit(config.page.size, config.paper)
    if limit and book.page_count > limit:
        raise DoesNotFit(
            f"This book takes {book.page_count:,} pages or more, and {printer.label} binds "
            f"{limit:,} at most at this size.",
            ("too thick",),
        )
    return book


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


def _notes(design: BookDesign, title: str, room: Rect) -> PlannedPage:
    head = heading(design, title, room.width)
    pitch = design.em * 2.3
    count = int((room.height - head.height) / pitch)
    top = room.top - head.height
    rules = [fine_rule(design, room.width, top - pitch * (index + 1)) for index in range(count)]
    return PlannedPage([*head.at(0, room.top), *rules], kind="headed")
