"""Which documents a book has."""

from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import NamedTuple

from publisher.config.book import BookLayout
from publisher.config.printers import printer_named
from publisher.config.values import INCH, MM
from publisher.layout.book.binding import Book, whole_book
from publisher.layout.book.chapters import Manuscript
from publisher.layout.book.design import design_of
from publisher.manifest.files import Extra, Inventory
from publisher.pipeline.book.pdf import pages_document
from publisher.pipeline.exports.artwork import ROLE_WORDS, grid_documents
from publisher.pipeline.exports.playable import Playable, play_documents
from publisher.pipeline.output.documents import Document
from publisher.pipeline.wording import counted
from publisher.render.imposition import PAGES_A_SHEET, impose

MOST_SHEETS_THAT_FOLD = 16


class BookPuzzles(NamedTuple):
    manuscript: Manuscript
    playable: Playable


class ImposedFile(NamedTuple):
    path: str
    source: str
    work: int = 1

    def write(self, path: Path) -> None:
        impose(path.with_name(self.source), path)


def lay_out(config: BookLayout, puzzles: BookPuzzles) -> list[Document]:
    manuscript, name = puzzles.manuscript, config.name
    book = whole_book(design_of(config), manuscript)
    references = book.pages.references()
    interior = pages_document(book, book.pages, f"{name}.pdf", "interior", references)
    facts = Inventory(
        facts=(_length(book), *_ink_facts(config), *binding_facts(config, book.page_count))
    )
    documents = [
        interior._replace(listing=interior.listing + facts),
        pages_document(book, book.key, f"{name}-answers.pdf", "answers", references),
    ]
    if config.cover:
        from publisher.pipeline.book.cover import cover_document

        documents.append(cover_document(config, config.cover, manuscript.entries, book.page_count))
    if config.booklet:
        documents.append(_booklet(config, book.page_count))
    grids = ((entry, role) for entry in manuscript.entries for role in ROLE_WORDS)
    documents += grid_documents(config, grids)
    if puzzles.playable:
        bylines = [line for line in (config.subtitle, config.author) if line]
        pages = {config.edition: manuscript.sections}
        documents += play_documents(config, pages, puzzles.playable, bylines)
    return documents


def _booklet(config: BookLayout, pages: int) -> Document:
    """The copy that is printed on both sides, folded and stapled."""
    file = ImposedFile(f"{config.name}-booklet.pdf", f"{config.name}.pdf")
    sheets, (width, height) = ceil(pages / PAGES_A_SHEET), config.page.size
    edge = "short" if 2 * width > height else "long"
    facts = [
        f"Booklet: {counted(sheets, 'sheet')} of {2 * width / MM:.0f} x {height / MM:.0f} mm. "
        f"Print on both sides, flipped on the {edge} edge, then fold and staple."
    ]
    if sheets > MOST_SHEETS_THAT_FOLD:
        facts.append(f"More than {MOST_SHEETS_THAT_FOLD} sheets are hard to fold and staple.")
    listing = Inventory(facts=tuple(facts), extras=(Extra(file.path, "booklet"),))
    return Document(file, listing, is_derived=True)


def _length(book: Book) -> str:
    length = counted(book.page_count, "page")
    means = [f"{book.notes_pages} for notes"] if book.notes_pages else []
    means += ["fewer puzzles on a page"] if book.is_spread else []
    if not means:
        return length
    printer = book.design.config.profile.label
    return f"{length}, with {' and '.join(means)} to reach the least that {printer} binds"


def _ink_facts(config: BookLayout) -> Iterator[str]:
    if config.accent and config.ink == "black":
        yield "Inside, the accent prints as grey. 'ink: colour' keeps it."
    elif config.accent and config.accent.spot:
        yield f"{config.accent.spot} is printed in the four inks, as books have no spot ink."


def binding_facts(config: BookLayout, pages: int) -> Iterator[str]:
    if not (config.cover or config.profile.even_pages):
        return
    printer, spine = config.profile, config.spine(pages)
    width = f"Spine: {spine / INCH:.3f} in ({spine / MM:.2f} mm)"
    if config.spine_width is not None:
        yield f"{width}, as spine_width says."
    elif printer.spine_is_estimate:
        yield f"{width} for {pages} pages, an estimate. Set spine_width to your printer's figure."
    else:
        yield f"{width} for {pages} pages of {config.paper} paper."
    if cost := printer.printing_cost(config.page.size, pages):
        yield (
            f"{printer_named(config.printer).label}'s printing cost: ${cost:.2f} a copy"
            f"{f' in {config.ink}' * (config.ink != 'black')} (US prices of {printer.date})."
        )
