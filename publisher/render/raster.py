"""A page of black and grey marks as PNG or 1-bit TIFF, rendered from its PDF."""

import zlib
from contextlib import closing
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdfium2
from PIL import Image

from publisher.config.limits import IMAGE_PIXELS
from publisher.errors import InputError
from publisher.layout.marks import INCH, Fill, Mark, Page, Picture
from publisher.render.pdf import write_pdf

# Coarse enough for newsprint: about 85 lines to the inch, at 45 degrees.
SCREEN_TILES_PER_INCH = 60


def write_png(path: Path, page: Page, dpi: int) -> None:
    _rendered(page, dpi).save(path, "PNG", dpi=(dpi, dpi), compress_type=zlib.Z_RLE)


def write_tiff(path: Path, page: Page, dpi: int) -> None:
    """Lines and type keep hard edges. Only greys are screened into dots."""
    solids = [mark for mark in page.marks if not _is_grey(mark)]
    white = np.asarray(_rendered(page._replace(marks=solids), dpi)) >= 128
    if greys := [mark for mark in page.marks if _is_grey(mark)]:
        white &= _screened(_rendered(page._replace(marks=greys), dpi), dpi)
    # Saved through memory, because libtiff reports a full disk in its own way.
    Image.fromarray(white).save(tiff := BytesIO(), "TIFF", dpi=(dpi, dpi), compression="group4")
    path.write_bytes(tiff.getvalue())


def _is_grey(mark: Mark) -> bool:
    return isinstance(mark, Picture) or (isinstance(mark, Fill) and mark.ink.black < 1)


def _rendered(page: Page, dpi: int) -> Image.Image:
    scale = dpi / INCH
    if page.width * page.height * scale**2 > IMAGE_PIXELS:
        most = int(INCH * (IMAGE_PIXELS / (page.width * page.height)) ** 0.5)
        raise InputError(
            f"At {dpi} dpi this artwork would pass the limit of {IMAGE_PIXELS // 10**6} "
            f"megapixels. Set `art: {{resolution: {most}}}` or less."
        )
    write_pdf(pdf := BytesIO(), [page], title="Artwork")
    with closing(pypdfium2.PdfDocument(pdf.getvalue())) as document:
        image: Image.Image = document[0].render(scale, grayscale=True).to_pil().copy()
    return image


def _screened(image: Image.Image, dpi: int) -> np.typing.NDArray[np.bool_]:
    """True where the paper stays white between round dots that grow with the grey."""
    side = max(4, round(dpi / SCREEN_TILES_PER_INCH))
    down, across = np.indices((side, side)) * 2 * np.pi / side
    order = (np.cos(across + down) + np.cos(across - down)).ravel().argsort(kind="stable")
    tile = ((order.argsort() + 0.5) * 255 / side**2).astype(np.uint8).reshape(side, side)
    thresholds = np.tile(tile, (image.height // side + 1, image.width // side + 1))
    return np.asarray(image) > thresholds[: image.height, : image.width]
