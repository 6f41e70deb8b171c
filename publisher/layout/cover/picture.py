"""The user's own picture, placed over the front or over the whole wrap."""

from math import ceil, log
from pathlib import Path
from typing import NamedTuple

from publisher.errors import InputError
from publisher.layout.core.marks import INCH, Picture, Rect
from publisher.layout.core.pictures import in_own_colours, inked, upright_size
from publisher.layout.cover.design import CoverDesign

# A press shows no more than this, and the file would only be slow to make and to upload.
MOST_DPI = 600


class Placing(NamedTuple):
    path: Path
    box: Rect
    is_wrap: bool
    dpi: float
    kept: float  # The share of the picture that the box has room for.


def placing_of(cover: CoverDesign, path: Path) -> Placing:
    """The picture's shape tells which of the two it is meant for."""
    sheet, (across, down) = cover.sheet, upright_size(path)
    front = Rect(cover.front.x, 0, sheet.width - cover.front.x, sheet.height)
    box = min(front, sheet, key=lambda box: abs(log(box.width / box.height * down / across)))
    dpis = across / box.width * INCH, down / box.height * INCH
    least = cover.config.profile.least_dpi
    # A picture made to the exact size may be short by the part of a pixel that was rounded off.
    if round(min(dpis)) < least:
        needed = (ceil(round(side / INCH * least, 3)) for side in (box.width, box.height))
        raise InputError(
            f"{path}: {across} x {down} pixels give {min(dpis):.0f} dpi on the "
            f"{'whole wrap' if box is sheet else 'front'}, and a cover needs {least} dpi. "
            f"Use a picture of {' x '.join(map(str, needed))} pixels or more."
        )
    return Placing(path, box, box is sheet, min(dpis), min(dpis) / max(dpis))


def cover_picture(cover: CoverDesign, placing: Placing) -> Picture:
    """Cropped evenly to the box's shape."""
    image = in_own_colours(placing.path)
    sides = placing.box.width, placing.box.height
    across, down = (
        min(round(side / INCH * placing.dpi), whole)
        for side, whole in zip(sides, image.size, strict=True)
    )
    left, top = (image.width - across) // 2, (image.height - down) // 2
    image = image.crop((left, top, left + across, top + down))
    if placing.dpi > MOST_DPI:
        image = image.reduce(int(placing.dpi // cover.config.profile.least_dpi))
    return Picture(placing.box, inked(image, cover.ink_limit))
