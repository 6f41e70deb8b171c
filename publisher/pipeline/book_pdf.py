"""Planned pages written as a PDF, with what the proof must find in it."""

from dataclasses import replace
from pathlib import Path

from publisher.layout.book.captions import PageNumbers
from publisher.layout.book.design import Design
from publisher.layout.book.pages import Pages
from publisher.manifest.files import Caption, File, Kind, Made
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
    return Made(
        files=(File(path.name, kind, limits, _captions(design, references)),),
        printed=pages.printed(path.name),
        hint_pages=references.hints,
        level_words={level.value: design.words(f"common.level.{level}") for level in Level},
        page_counts={path.name: pages.page_count},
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
