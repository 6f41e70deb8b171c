"""The user's own images, made ready for the press."""

from functools import lru_cache
from pathlib import Path
from typing import Literal

from PIL import ExifTags, Image, ImageOps

from publisher.errors import InputError
from publisher.layout.core.separation import separated, within_ink_limit


def open_picture(path: Path, mode: Literal["L", "RGB", "CMYK"]) -> Image.Image:
    """The image upright and in `mode`, with whatever was transparent now white."""
    try:
        with Image.open(path, formats=("PNG", "JPEG", "TIFF")) as image:
            return _opaque(ImageOps.exif_transpose(image)).convert(mode)
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(
            f"{path}: this image cannot be read ({error}). Save it as PNG, JPEG or TIFF."
        ) from None


def for_press(path: Path, in_colour: bool, ink_limit: float, longest: int) -> Image.Image:
    """In grey or in the four inks, and with no side of more than so many pixels."""
    return _for_press(path, in_colour, ink_limit, longest, path.stat().st_mtime_ns)


@lru_cache(maxsize=64)  # A book is laid out several times.
def _for_press(
    path: Path, in_colour: bool, ink_limit: float, longest: int, _version: int
) -> Image.Image:
    image = in_own_colours(path) if in_colour else open_picture(path, "L")
    image.thumbnail((longest, longest))
    return inked(image, ink_limit) if in_colour else image


def in_own_colours(path: Path) -> Image.Image:
    """A picture that is in the four inks already stays so."""
    with Image.open(path) as image:
        is_separated = image.mode == "CMYK"
    return open_picture(path, "CMYK" if is_separated else "RGB")


def inked(image: Image.Image, ink_limit: float) -> Image.Image:
    return within_ink_limit(image if image.mode == "CMYK" else separated(image), ink_limit)


def upright_size(path: Path) -> tuple[int, int]:
    """Of an image that has been checked, without decoding it."""
    with Image.open(path) as image:
        # A TIFF's size is given upright already.
        is_turned = image.format != "TIFF" and image.getexif().get(ExifTags.Base.Orientation, 1) > 4
        return (image.height, image.width) if is_turned else image.size


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        # Converting would clip every level above 255 to white.
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if not image.has_transparency_data:
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
