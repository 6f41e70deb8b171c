"""Writes a book's wrap cover, and says what the author needs to know of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from publisher.config.book import BookConfig
from publisher.config.values import INCH, MM
from publisher.edition import Section
from publisher.manifest.files import File, Made
from publisher.manifest.limits import Limits, Wrap
from publisher.pipeline.press import intent_of, limits_of

if TYPE_CHECKING:
    from publisher.layout.cover.jacket import Jacket
    from publisher.layout.cover.wrap import WrapCover

CROP_WORTH_TELLING = 0.02


def check_cover(config: BookConfig) -> None:
    """Refuse a picture or a text that will not do, before any time is spent on puzzles."""
    if config.cover:
        from publisher.layout.cover.jacket import jacket_of
        from publisher.layout.cover.wrap import check_wrap

        check_wrap(jacket_of(config, config.cover, (), config.profile.least_pages))


def write_cover(config: BookConfig, sections: Sequence[Section], made: Made, folder: Path) -> Made:
    """`made` is the book's, whose page count sets the spine."""
    pages = next(made.page_counts[file.path] for file in made.files if file.kind == "interior")
    if not config.cover:
        return Made(facts=tuple(_book_facts(config, pages)) if config.profile.even_pages else ())
    from publisher.layout.cover.jacket import jacket_of
    from publisher.layout.cover.wrap import wrap_cover
    from publisher.render.pdf import write_pdf

    puzzles = [entry.puzzle for section in sections for entry in section.entries]
    jacket = jacket_of(config, config.cover, puzzles, pages)
    cover, path = wrap_cover(jacket), f"{config.name}-cover.pdf"
    write_pdf(
        folder / path,
        [cover.page],
        title=config.title,
        author=config.author or "",
        language=config.language,
        intent=intent_of(config.profile),
    )
    facts = (*_book_facts(config, pages), *_cover_facts(jacket, cover))
    return Made((File(path, "cover", _limits(jacket, cover)),), facts=facts, page_counts={path: 1})


def _limits(jacket: "Jacket", cover: "WrapCover") -> Limits:
    config, printer = jacket.config, jacket.config.profile
    allows_text = jacket.pages >= printer.spine_text_from
    return replace(
        limits_of(printer, config.page.size),
        bleed=printer.cover_bleed,
        least_type=jacket.least_type,
        lightest_grey=0,
        black_only=False,
        ink_limit=printer.ink_limit / 100 if printer.ink_limit else Limits().ink_limit,
        wrap=Wrap(
            spine=jacket.spine.width,
            pages=jacket.pages,
            text_inset=printer.cover_margin,
            spine_text_inset=printer.spine_text_clearance if allows_text else None,
            barcode=cover.barcode_zone,
            isbn=config.isbn and config.isbn.replace("-", ""),
        ),
    )


def _book_facts(config: BookConfig, pages: int) -> Iterator[str]:
    printer, spine = config.profile, config.spine(pages)
    width = f"Spine: {spine / INCH:.3f} in ({spine / MM:.2f} mm)"
    if config.spine_width is not None:
        yield f"{width}, as spine_width says."
    elif printer.spine_is_estimate:
        yield f"{width} for {pages} pages, an estimate. Set spine_width to your printer's figure."
    else:
        yield f"{width} for {pages} pages of {config.paper} paper."
    if cost := printer.printing_cost(config.page.size, pages):
        yield f"{printer.label}'s printing cost: ${cost:.2f} a copy (US prices of {printer.date})."


def _cover_facts(jacket: "Jacket", cover: "WrapCover") -> Iterator[str]:
    config, printer, sheet = jacket.config, jacket.config.profile, jacket.sheet
    yield f"Cover: {sheet.width / INCH:.3f} x {sheet.height / INCH:.3f} in, bleed included."
    if placing := cover.placing:
        place = "the whole wrap" if placing.is_wrap else "the front"
        lost = 1 - placing.kept
        crop = f", and {lost:.0%} of it was cropped off" if lost > CROP_WORTH_TELLING else ""
        yield f"Your picture fills {place} at {placing.dpi:.0f} dpi{crop}."
    if cover.lacks_spine_text and jacket.pages < printer.spine_text_from:
        yield f"The spine has no text, which is allowed from {printer.spine_text_from} pages."
    elif cover.lacks_spine_text:
        size = f"{jacket.least_type:g} pt"
        yield f"The spine has no text: it is too thin, or the title too long, for type of {size}."
    if printer.barcode and printer.even_pages and not config.isbn:
        if printer.barcode.added_by_printer:
            yield f"{printer.label} will print its own barcode on the back."
        else:
            yield "The cover has no barcode, which shops need. Set isbn to print one."
