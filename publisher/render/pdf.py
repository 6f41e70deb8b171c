"""Pages of marks as a PDF, with every font embedded and nothing in RGB."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import BinaryIO, cast

from reportlab import rl_config
from reportlab.lib.utils import ImageReader, TimeStamp
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import Bookmark, Fill, Lines, Link, Mark, Page, Picture, Rect, Text
from publisher.render.pdf_content import Typesetter, filled, spots_of, stroked
from publisher.render.pdfx import Intent, compress_quickly, define_spot, describe, document_of

# Streams need not survive seven-bit mail, and are a fifth smaller without this encoding.
rl_config.useA85 = 0


def pdf_year() -> int:
    """The year of a PDF's own date, which follows SOURCE_DATE_EPOCH."""
    return int(TimeStamp(invariant=False).YMDhms[0])


def write_pdf(
    target: Path | BinaryIO,
    pages: Iterable[Page],
    *,
    title: str,
    author: str = "",
    language: str | None = None,
    intent: Intent | None = None,
    navigation: bool = True,
) -> None:
    """With an intent the file is PDF/X-1a. Then, or without `navigation`, it has no links."""
    # A canvas that starts with a built-in font lists it, unembedded, even if it is never used.
    initial = bundled_fonts().regular.faces[0].embedded("0")
    registerFont(initial)
    canvas = Canvas(
        str(target) if isinstance(target, Path) else target,
        pageCompression=0,
        pdfVersion=(1, 3) if intent else (1, 4),
        initialFontName=initial.fontName,  # type: ignore[arg-type]
        lang=None if intent else language,
    )
    compress_quickly(canvas)
    describe(canvas, title, author, intent)
    typesetter = Typesetter(document_of(canvas))
    for page in pages:
        _draw_page(canvas, typesetter, page, on_screen=navigation and intent is None)
    canvas.save()


def _draw_page(canvas: Canvas, typesetter: Typesetter, page: Page, on_screen: bool) -> None:
    sheet = Rect(0, 0, page.width, page.height)
    canvas.setPageSize((page.width, page.height))
    canvas.setTrimBox(_corners(sheet.inset(page.bleed)))
    canvas.setBleedBox(_corners(sheet))
    if on_screen:
        canvas.bookmarkPage(str(canvas.getPageNumber()))
    for key, colour in spots_of(page).items():
        define_spot(canvas, key, colour.spot or "", colour.inks)
    for kind, marks in groupby(page.marks, type):
        if kind is Text:
            canvas.addLiteral(typesetter.shown(cast(Iterable[Text], marks)))
        elif on_screen or kind not in (Link, Bookmark):
            for mark in marks:
                _draw(canvas, mark)
    canvas.showPage()


def _draw(canvas: Canvas, mark: Mark) -> None:
    match mark:
        case Lines():
            canvas.addLiteral(stroked(mark))
        case Fill():
            canvas.addLiteral(filled(mark))
        case Picture(box, image):
            canvas.drawImage(ImageReader(image), *box)
        case Link(box, int(page)):
            canvas.linkRect("", str(page), _corners(box))
        case Link(box, str(address)):
            canvas.linkURL(address, _corners(box))
        case Bookmark(title):
            # An entry's title is kept under its key, so each needs a key of its own.
            key = f"{canvas.getPageNumber()} {title}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(title, key)


def _corners(box: Rect) -> tuple[float, float, float, float]:
    return box.x, box.y, box.right, box.top
