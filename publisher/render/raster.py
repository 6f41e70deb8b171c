"""A page as PNG or TIFF, rendered from its PDF."""

import zlib
from contextlib import closing
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image, ImageOps

from publisher.layout.core.colour import grey
from publisher.layout.core.marks import INCH, Fill, Lines, Mark, Page, Picture, Text
from publisher.render.pdf import write_pdf

# Coarse enough for newsprint: about 85 lines to the inch, at 45 degrees.
SCREEN_TILES_PER_INCH = 60
BLACK_PLATE = 3


def write_png(path: Path, page: Page, dpi: int) -> None:
    _rendered(page, dpi).save(path, "PNG", dpi=(dpi, dpi), compress_type=zlib.Z_RLE)


def write_tiff(path: Path, page: Page, dpi: int) -> None:
    """One bit deep for black ink alone, and otherwise in the four inks."""
    if page.is_grey:
        image, compression = _bitmap(page, dpi), "group4"
    else:
        plates = [
            page._replace(marks=[_on_plate(each, n) for each in page.marks]) for n in range(4)
        ]
        image = Image.merge("CMYK", [ImageOps.invert(_rendered(each, dpi)) for each in plates])
        compression = "tiff_lzw"
    # Saved through memory, because libtiff reports a full disk in its own way.
    image.save(tiff := BytesIO(), "TIFF", dpi=(dpi, dpi), compression=compression)
    path.write_bytes(tiff.getvalue())


def _on_plate(mark: Mark, plate: int) -> Mark:
    """As the grey that one ink's plate has of it."""
    if isinstance(mark, Picture):
        image = mark.image
        if image.mode == "L":
            return (
                mark if plate == BLACK_PLATE else mark._replace(image=Image.new("L", (1, 1), 255))
            )
        return mark._replace(image=ImageOps.invert(image.getchannel(plate)))
    if isinstance(mark, Text | Lines | Fill):
        return mark._replace(colour=grey(mark.colour.inks[plate]))
    return mark


def _bitmap(page: Page, dpi: int) -> Image.Image:
    """Lines and type keep hard edges. Only greys are screened into dots."""
    solids = [mark for mark in page.marks if not _is_grey(mark)]
    white = np.asarray(_rendered(page._replace(marks=solids), dpi)) >= 128
    if greys := [mark for mark in page.marks if _is_grey(mark)]:
        white &= _screened(_rendered(page._replace(marks=greys), dpi), dpi)
    return Image.fromarray(white)


def _is_grey(mark: Mark) -> bool:
    return isinstance(mark, Picture) or (isinstance(mark, Fill) and mark.colour.black < 1)


def _rendered(page: Page, dpi: int) -> Image.Image:
    write_pdf(pdf := BytesIO(), [page], title="Artwork")
    with closing(pypdfium2.PdfDocument(pdf.getvalue())) as document:
        image: Image.Image = document[0].render(dpi / INCH, grayscale=page.is_grey).to_pil().copy()
    return image


def _screened(image: Image.Image, dpi: int) -> np.typing.NDArray[np.bool_]:
    """True where the paper stays white between round dots that grow with the grey."""
    side = max(4, round(dpi / SCREEN_TILES_PER_INCH))
    down, across = np.indices((side, side)) * 2 * np.pi / side
    order = (np.cos(across + down) + np.cos(across - down)).ravel().argsort(kind="stable")
    tile = ((order.argsort() + 0.5) * 255 / side**2).astype(np.uint8).reshape(side, side)
    thresholds = np.tile(tile, (image.height // side + 1, image.width // side + 1))
    return np.asarray(image) > thresholds[: image.height, : image.width]
