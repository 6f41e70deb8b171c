"""The user's own images, made ready for the press."""

from pathlib import Path
from typing import Literal

from PIL import ExifTags, Image, ImageOps

from publisher.errors import InputError


def open_picture(path: Path, mode: Literal["L", "RGB", "CMYK"]) -> Image.Image:
    """The image upright and in `mode`, with whatever was transparent now white."""
    try:
        with Image.open(path, formats=("PNG", "JPEG", "TIFF")) as image:
            return _opaque(ImageOps.exif_transpose(image)).convert(mode)
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(
            f"{path}: this image cannot be read ({error}). Save it as PNG, JPEG or TIFF."
        ) from None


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
