"""Planned pages written as a PDF, with what the proof must find in it."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from publisher.layout.book.captions import PageNumbers
from publisher.layout.book.design import Design
from publisher.layout.book.pages import Pages
from publisher.layout.qr import play_file_name, puzzle_address
from publisher.manifest.files import Caption, Code, File, Kind, Made, Printed
from publisher.manifest.limits import Limits, Margins
from publisher.pipeline.press import intent_of, limits_of
from publisher.puzzle.model import Level
from publisher.render.pdf import write_pdf


def write_pages(
    pages: Pages, path: Path, kind: Kind, references: PageNumbers, book_pages: int
) -> Made:
    """`book_pages` is the thickness of the book that these pages are bound in."""
    design, config = pages.design, pages.design.config
    printer = config.profile
    write_pdf(
        path,
        pages.drawn(references, links=kind == "interior"),
        title=config.title,
        author=config.author or "",
        language=config.language,
        intent=intent_of(printer),
        navigation=printer.links,
    )
    limits = replace(_page_limits(design, book_pages), first_page=pages.first)
    if kind == "interior":
        limits = _with_binding(limits, design)
    printed, captions = pages.printed(path.name), _captions(design, references)
    codes, contents = _codes(design, printed), pages.contents()
    return Made(
        files=(File(path.name, kind, limits, captions, codes=codes, contents=contents),),
        printed=printed,
        facts=_head_facts(pages) if kind == "interior" else (),
        hint_pages=references.hints,
        level_words={level.value: design.words(f"common.level.{level}") for level in Level},
        page_counts={path.name: pages.page_count},
    )


def _codes(design: Design, printed: Sequence[Printed]) -> tuple[Code, ...]:
    config = design.config
    if not config.play_url:
        return ()
    file = play_file_name(config.name, config.edition)
    return tuple(
        Code(grid.id, grid.page, puzzle_address(config.play_url, file, grid.id))
        for grid in printed
        if grid.role == "puzzle"
    )


def _head_facts(pages: Pages) -> tuple[str, ...]:
    return tuple(
        f"A running head is too long for its line, and is printed as {head!r}. To choose its "
        "words, shorten that section's title or, for the book's, set `book.running_head` under "
        "`text:`."
        for head in pages.shortened_heads()
    )


def _page_limits(design: Design, book_pages: int) -> Limits:
    config, printer = design.config, design.config.profile
    least = printer.least_margin
    return replace(
        limits_of(printer, config.page.size),
        margins=Margins(printer.gutter(book_pages), least, least, least),
        least_type=design.grid.least_type,
    )


def _with_binding(limits: Limits, design: Design) -> Limits:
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


def _captions(design: Design, references: PageNumbers) -> tuple[Caption, ...]:
    words = design.words
    captions = [
        Caption("puzzle", "above", "{id}"),
        Caption("puzzle", "above", "{level}"),
        Caption("answer", "above", "{id}"),
    ]
    if references.answers and references.puzzles:
        captions.append(Caption("puzzle", "below", words("book.answer_on", page="{answer_page}")))
    if references.hints:
        captions.append(Caption("puzzle", "below", words("book.hint_on", page="{hint_page}")))
    if references.puzzles:
        captions.append(Caption("answer", "above", words("book.puzzle_on", page="{puzzle_page}")))
    if design.config.parts.folios:
        captions += [Caption("puzzle", "page", "{page}"), Caption("answer", "page", "{page}")]
    return tuple(captions)
