"""A book's interior, and its answer key as a file of its own."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from operator import call
from pathlib import Path

from reportlab.lib.utils import TimeStamp

from publisher.config.book import BookConfig
from publisher.edition import Entry, Section
from publisher.layout.book.binding import Book, bound, thick_enough
from publisher.layout.book.chapters import Manuscript
from publisher.layout.book.design import Design, design_of
from publisher.layout.book.leaves import first_pages
from publisher.layout.book.pages import Pages
from publisher.manifest.files import Made
from publisher.pipeline.book_pdf import write_pages
from publisher.pipeline.teaching import example_lessons, studied, technique_lessons
from publisher.pipeline.wording import counted
from publisher.puzzle.model import Grade, Level, Puzzle, Rules
from publisher.workers import Workers


def write_book(
    config: BookConfig, sections: Sequence[Section], folder: Path, workers: Workers
) -> Made:
    design = design_of(config)
    book = thick_enough(design, _manuscript(design, sections, workers))
    interior, key = Pages(design, book.frame, book.chapters), _key_of(book)
    references, pages = interior.references(), book.page_count
    # A worker that is ready takes the first, so that is the shorter.
    files = [
        partial(write_pages, key, folder / f"{config.name}-answers.pdf", "answers"),
        partial(write_pages, interior, folder / f"{config.name}.pdf", "interior"),
    ]
    made_key, made_interior = workers.map(call, [partial(f, references, pages) for f in files])
    return made_interior + made_key + Made(facts=(_length(book),))


def check_fit(config: BookConfig) -> None:
    """Refuse a book that cannot be laid out, without waiting for its puzzles.

    It is planned with empty grids, and without what only the puzzles can tell: hints, lessons
    and the sizes of supplied puzzles. All of those can only make it longer.
    """
    design, numbers, sections = design_of(config), count(1), []
    for section in config.sections:
        if section.file or section.reprint:
            puzzle, amount, per_page = _empty(4, 4, Level.EASY, section.rules), 1, None
        else:
            request = section.request
            puzzle = _empty(request.width, request.height, request.level, request.rules)
            amount, per_page = section.count or 1, section.per_page
        entries = tuple(Entry(str(next(numbers)), puzzle, section.credit) for _ in range(amount))
        sections.append(Section(section.title, entries, per_page, section.intro))
    bound(design, Manuscript(sections, _year(), {}))


def _empty(width: int, height: int, level: Level, rules: Rules) -> Puzzle:
    cells = (0,) * (width * height)
    return Puzzle(width, height, cells, cells, rules, grade=Grade(level, 0, 0))


def _manuscript(design: Design, sections: Sequence[Section], workers: Workers) -> Manuscript:
    config, manuscript = design.config, Manuscript(sections, _year(), {})
    if config.parts.example:
        manuscript = manuscript._replace(example=example_lessons(manuscript.rule_sets[0]))
    if config.hints or config.parts.techniques:
        hints, needed = studied(manuscript.entries, design.words if config.hints else None, workers)
        lessons = technique_lessons(needed) if config.parts.techniques else {}
        manuscript = manuscript._replace(hints=hints, techniques=lessons)
    return manuscript


def _year() -> int:
    """The year of the PDF's own date, which follows SOURCE_DATE_EPOCH."""
    return int(TimeStamp(invariant=False).YMDhms[0])


def _key_of(book: Book) -> Pages:
    """The answers under the page numbers that they have in the book, if they are in it."""
    starts = zip(book.chapters, first_pages(book.chapters), strict=False)
    first = next((start for chapter, start in starts if chapter is book.answers), 1)
    return Pages(book.design, book.frame, [book.answers], first)


def _length(book: Book) -> str:
    length = counted(book.page_count, "page")
    means = [f"{book.notes_pages} for notes"] if book.notes_pages else []
    means += ["fewer puzzles on a page"] if book.is_spread else []
    if not means:
        return length
    printer = book.design.config.profile.label
    return f"{length}, with {' and '.join(means)} to reach the least that {printer} binds"
