"""A page in the format that its file's name ends in."""

from pathlib import Path

from publisher.layout.core.marks import Page
from publisher.render.eps import eps_of
from publisher.render.raster import write_png, write_tiff
from publisher.render.svg import svg_of

VECTORS = {".svg": svg_of, ".eps": eps_of}
RASTERS = {".png": write_png, ".tiff": write_tiff}


def write_artwork(path: Path, page: Page, title: str, dpi: int) -> None:
    if path.suffix in VECTORS:
        path.write_bytes(VECTORS[path.suffix](page, title).encode())
    else:
        RASTERS[path.suffix](path, page, dpi)
