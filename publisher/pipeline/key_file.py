"""An answer key for supplied puzzles, to be bound into a book that is made elsewhere."""

from collections.abc import Sequence
from pathlib import Path

from publisher.config.book import BookConfig
from publisher.config.book_parts import Page
from publisher.config.values import PageSize
from publisher.edition import Entry
from publisher.errors import InputError
from publisher.language.words import Words
from publisher.layout.book.answer_pages import answer_leaves
from publisher.layout.book.captions import PageNumbers
from publisher.layout.book.design import design_of, frame_of
from publisher.layout.book.hint_pages import hint_leaves
from publisher.layout.book.leaves import Chapter
from publisher.layout.book.pages import Pages
from publisher.manifest.files import Made
from publisher.pipeline.book_pdf import write_pages
from publisher.pipeline.teaching import studied
from publisher.workers import Workers


def write_key(
    entries: Sequence[Entry],
    path: Path,
    workers: Workers,
    *,
    page_size: tuple[float, float],
    printer: str = "desktop",
    per_page: int | None = None,
    first_page: int = 1,
    hints: bool = False,
    language: str = "en",
    title: str | None = None,
) -> Made:
    """Entries are solved, and keep their ids. The gutter suits a book that ends with the key."""
    words = Words(language)
    title = title or words("book.answers")
    page = Page.model_construct(size=PageSize(*page_size))
    config = BookConfig.model_construct(
        title=title, language=language, printer=printer, page=page, sections=()
    )
    profile = config.profile
    if profile.custom_trims and not profile.takes(page.size):
        sizes = " to ".join(profile.custom_trims)
        raise InputError(f"{profile.label} prints pages from {sizes}. Choose a size in that range.")
    design = design_of(config)
    texts = studied(entries, words, workers).hints if hints else {}
    last_page = first_page
    while True:
        frame = frame_of(design, last_page)
        chapters = [
            Chapter(title, answer_leaves(design, title, entries, frame.room, None, per_page))
        ]
        if hints:
            chapters.insert(0, Chapter(words("book.hints"), hint_leaves(design, texts, frame.room)))
        pages = Pages(design, frame, chapters, first_page)
        assumed, last_page = last_page, first_page + pages.page_count - 1
        # A bound book has an even number of pages.
        last_page += last_page % 2
        if profile.gutter(last_page) <= profile.gutter(assumed):
            return write_pages(pages, path, "answers", PageNumbers({}, {}, {}), last_page)
