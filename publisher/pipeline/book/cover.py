"""A book's wrap cover, and what the author needs to know of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from publisher.config.book import BookLayout
from publisher.config.book_parts import Cover
from publisher.config.printers import printer_named
from publisher.config.values import INCH
from publisher.edition import Entry
from publisher.layout.cover.design import cover_design_of
from publisher.layout.cover.wrap import WrapCover, wrap_cover
from publisher.manifest.files import File, Inventory
from publisher.manifest.limits import Limits, Wrap
from publisher.pipeline.book.pdf import book_pdf
from publisher.pipeline.output.documents import Document
from publisher.pipeline.output.printer_limits import limits_of

CROP_WORTH_TELLING = 0.02


def cover_document(
    layout: BookLayout, options: Cover, entries: Sequence[Entry], pages: int
) -> Document:
    cover = wrap_cover(cover_design_of(layout, options, entries, pages))
    file = File(f"{layout.name}-cover.pdf", "cover", _limits(cover))
    listing = Inventory((file,), facts=tuple(_cover_facts(cover)), page_counts={file.path: 1})
    return Document(book_pdf(layout, file.path, cover.drawn), listing)


def _limits(cover: WrapCover) -> Limits:
    design = cover.design
    config, printer = design.config, design.config.profile
    allows_text = design.pages >= printer.spine_text_from
    return replace(
        limits_of(printer, config.page.size),
        bleed=printer.cover_bleed,
        least_type=design.least_type,
        lightest_grey=0,
        black_only=False,
        wrap=Wrap(
            spine=design.spine.width,
            pages=design.pages,
            text_inset=printer.cover_margin,
            spine_text_inset=printer.spine_text_clearance if allows_text else None,
            barcode=cover.barcode_zone,
            isbn=config.isbn and config.isbn.replace("-", ""),
        ),
    )


def _cover_facts(cover: WrapCover) -> Iterator[str]:
    design = cover.design
    config, printer, sheet = design.config, design.config.profile, design.sheet
    yield f"Cover: {sheet.width / INCH:.3f} x {sheet.height / INCH:.3f} in, bleed included."
    if placing := cover.placing:
        place = "the whole wrap" if placing.is_wrap else "the front"
        lost = 1 - placing.kept
        crop = f", and {lost:.0%} of it was cropped off" if lost > CROP_WORTH_TELLING else ""
        yield f"Your picture fills {place} at {placing.dpi:.0f} dpi{crop}."
    if cover.lacks_spine_text and design.pages < printer.spine_text_from:
        yield f"The spine has no text, which is allowed from {printer.spine_text_from} pages."
    elif cover.lacks_spine_text:
        size = f"{design.least_type:g} pt"
        yield f"The spine has no text: it is too thin, or the title too long, for type of {size}."
    if printer.barcode and printer.even_pages and not config.isbn:
        if printer.barcode.added_by_printer:
            yield f"{printer_named(config.printer).label} will print its own barcode on the back."
        else:
            yield "The cover has no barcode, which shops need. Set isbn to print one."
