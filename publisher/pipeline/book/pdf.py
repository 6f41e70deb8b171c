"""Planned pages as a PDF, with what the proof must find in it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from publisher.config.book import BookLayout
from publisher.layout.book.binding import Book
from publisher.layout.book.design import BookDesign
from publisher.layout.book.pages import Pages
from publisher.layout.book.puzzles.captions import PageNumbers
from publisher.layout.core.marks import Page
from publisher.layout.core.qr import address_of
from publisher.layout.theme.ornaments import shows_level
from publisher.manifest.files import Caption, Code, File, FileKind, Inventory, PlacedPage
from publisher.manifest.limits import LeastMargins, Limits
from publisher.pipeline.output.documents import Document, PdfFile
from publisher.pipeline.output.printer_limits import intent_of, limits_of
from publisher.pipeline.wording import listed
from publisher.puzzle.model import Level


def pages_document(
    book: Book, pages: Pages, path: str, kind: FileKind, references: PageNumbers
) -> Document:
    """`pages` are the book's, or a part of them."""
    design, config, is_interior = book.design, book.design.config, kind == "interior"
    limits = replace(_page_limits(design, book.thickness), first_page=pages.first)
    limits = _with_binding(limits, design) if is_interior else limits
    printed, captions = pages.printed(path), _captions(design, references)
    codes = tuple(
        Code(grid.id, grid.page, address)
        for grid in printed
        if grid.role == "puzzle" and (address := address_of(config, config.edition, grid.id))
    )
    codes += tuple(Code("", number, page.code) for number, page in pages.own() if page.code)
    designed = tuple((number, page.designed) for number, page in pages.own() if page.designed)
    placed = tuple(PlacedPage(number, file.name, index + 1) for number, (file, index) in designed)
    file = File(path, kind, limits, captions, codes=codes, contents=pages.contents(), placed=placed)
    listing = Inventory(
        files=(file,),
        printed=printed,
        facts=(*_head_facts(pages), *_sparse_facts(pages)) if is_interior else (),
        hint_pages=references.hints,
        level_words={level.value: design.words(f"common.level.{level}") for level in Level},
        page_counts={path: pages.page_count},
    )
    pdf = book_pdf(config, path, partial(pages.drawn, references, links=is_interior))
    pdf = pdf._replace(navigation=config.profile.links, work=pages.page_count, designed=designed)
    return Document(pdf, listing)


def book_pdf(layout: BookLayout, path: str, pages: Callable[[], Iterable[Page]]) -> PdfFile:
    intent = intent_of(layout.profile)
    return PdfFile(path, pages, layout.title, intent, layout.author or "", layout.language)


def _head_facts(pages: Pages) -> tuple[str, ...]:
    return tuple(
        f"A running head is too long for its line, and is printed as {head!r}. To choose its "
        "words, shorten that section's title or, for the book's, set `book.running_head` under "
        "`text:`."
        for head in pages.shortened_heads()
    )


def _sparse_facts(pages: Pages) -> Iterator[str]:
    if sparse := [page.number for page in pages.numbered() if page.planned.is_sparse]:
        yield (
            f"About half of {'page' if len(sparse) == 1 else 'each of the pages'} {listed(sparse)} "
            "is empty. A smaller `min_cell` or another `count` would let more puzzles share a page."
        )


def _page_limits(design: BookDesign, book_pages: int) -> Limits:
    config, printer = design.config, design.config.profile
    least = printer.least_margin
    return replace(
        limits_of(printer, config.page.size),
        margins=LeastMargins(printer.gutter(book_pages), least, least, least),
        least_type=design.grid.least_type,
    )


def _with_binding(limits: Limits, design: BookDesign) -> Limits:
    config, printer = design.config, design.config.profile
    return replace(
        limits,
        least_pages=printer.least_pages,
        most_pages=printer.page_limit(config.page.size, config.paper),
        even_pages=printer.even_pages,
        last_page_blank=printer.last_page_blank,
        most_blank_pages=printer.most_blank_run,
        most_blank_pages_at_end=printer.most_blank_run_at_end,
    )


def _captions(design: BookDesign, references: PageNumbers) -> tuple[Caption, ...]:
    words = design.words
    captions = [Caption("puzzle", "above", "{id}"), Caption("answer", "above", "{id}")]
    if shows_level(design.theme).word:
        captions.append(Caption("puzzle", "above", "{level}"))
    if references.answers and references.puzzles:
        captions.append(Caption("puzzle", "below", words("book.answer_on", page="{answer_page}")))
    if references.hints:
        captions.append(Caption("puzzle", "below", words("book.hint_on", page="{hint_page}")))
    if references.puzzles:
        captions.append(Caption("answer", "above", words("book.puzzle_on", page="{puzzle_page}")))
    if design.config.parts.folios:
        captions += [Caption("puzzle", "page", "{page}"), Caption("answer", "page", "{page}")]
    return tuple(captions)
