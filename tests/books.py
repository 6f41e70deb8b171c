"""Small books for the tests of layout and of the finished files."""

from itertools import count, cycle, islice

from publisher.config.loading import config_from
from publisher.edition import Entry, Section
from publisher.layout.book.binding import whole_book
from publisher.layout.book.chapters import Manuscript
from publisher.layout.book.design import design_of
from publisher.layout.core.marks import Text
from tests.specimens import generated


def config_with(**options):
    sections = [{"level": "easy", "size": "6x6", "count": 1}]
    return config_from({"title": "Title", "name": "book", "sections": sections, **options})


def puzzles(amount, width=6, height=6, level="easy", **options):
    """Beyond a dozen they repeat, which layout does not mind."""
    return list(islice(cycle(generated(width, height, level, min(amount, 12), **options)), amount))


def sections_of(*runs, per_page=None, credit=None, title=None):
    numbers = count(1)
    return [
        Section(title, tuple(Entry(str(next(numbers)), each, credit) for each in run), per_page)
        for run in runs
    ]


def planned(sections, hint_texts=None, /, **options):
    design = design_of(config_with(**options))
    book = whole_book(design, Manuscript(sections, 2027, hint_texts or {}, is_complete=False))
    return book.pages


def drawn(pages):
    return list(pages.drawn(pages.references(), links=True))


def texts_on(page):
    return [mark.text for mark in page.marks if isinstance(mark, Text)]


def grids_by_page(pages, role):
    """The boxes of each page that has any, by page number."""
    found = {}
    for grid in pages.printed("book.pdf"):
        if grid.role == role:
            found.setdefault(grid.page, []).append(grid.box)
    return found
