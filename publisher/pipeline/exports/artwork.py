"""Single pages as files: each puzzle and solution alone, or a whole column, in every format."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from publisher.config.limits import IMAGE_PIXELS
from publisher.config.publication import Format, PublicationLayout
from publisher.config.values import INCH
from publisher.edition import Entry
from publisher.errors import DoesNotFit
from publisher.layout.artwork import artwork
from publisher.layout.grids.lone import LonePage
from publisher.manifest.files import File, Inventory, Role
from publisher.pipeline.output.documents import Document, PdfFile
from publisher.pipeline.output.printer_limits import intent_of, limits_of

ROLE_WORDS: dict[Role, str] = {"puzzle": "puzzle", "answer": "solution"}
RASTERS = (Format.PNG, Format.TIFF)
RASTER_WORK = 4


class ArtFile(NamedTuple):
    path: str
    page: LonePage
    title: str
    dpi: int
    work: int

    def write(self, path: Path) -> None:
        from publisher.render.artwork import write_artwork

        write_artwork(path, self.page.drawn()[0], self.title, self.dpi)


def grid_documents(
    layout: PublicationLayout, grids: Iterable[tuple[Entry, Role]], width: float | None = None
) -> Iterator[Document]:
    for entry, role in grids if layout.art_formats else ():
        # The zeros keep a book's in order.
        stem = f"art/{layout.name}-{entry.id.zfill(3)}-{ROLE_WORDS[role]}"
        page, title = artwork(layout, entry, role, width), f"{layout.title} {entry.id}"
        yield from image_documents(layout, page, stem, title)
        if Format.PDF_ART in layout.formats:
            yield pdf_document(layout, page, File(f"{stem}.pdf", "art"), title)


def pdf_document(layout: PublicationLayout, page: LonePage, file: File, title: str) -> Document:
    """Of exactly the page's size, held to the printer's limits."""
    printer = layout.profile
    listing = Inventory(
        (replace(file, limits=limits_of(printer, page.size)),), page.printed(file.path)
    )
    return Document(PdfFile(file.path, page.drawn, title, intent_of(printer)), listing)


def image_documents(
    layout: PublicationLayout, page: LonePage, stem: str, title: str
) -> Iterator[Document]:
    """In each art format but PDF."""
    dpi, (width, height) = layout.art.resolution, page.size
    for each in layout.art_formats:
        if each in RASTERS and width * height * (dpi / INCH) ** 2 > IMAGE_PIXELS:
            cause = (
                f"At {dpi} dpi this artwork passes the limit of {IMAGE_PIXELS // 10**6} megapixels."
            )
            raise DoesNotFit(cause, ("art.resolution",))
        if each is not Format.PDF_ART:
            file = ArtFile(
                f"{stem}.{each}", page, title, dpi, RASTER_WORK if each in RASTERS else 1
            )
            yield Document(file, Inventory((File(file.path, "art"),)))
