"""The user's own images, made ready for the press."""

import warnings
from pathlib import Path
from typing import Literal

from PIL import Image, ImageOps

from publisher.errors import InputError

MOST_MEGAPIXELS = 80


def open_picture(path: Path, mode: Literal["L", "CMYK"]) -> Image.Image:
    """The image upright and in `mode`, with whatever was transparent now white."""
    too_large = (
        f"{path}: an image may have {MOST_MEGAPIXELS} million pixels at most. Scale it down."
    )
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(path, formats=("PNG", "JPEG", "TIFF")) as image,
        ):
            if image.width * image.height > MOST_MEGAPIXELS * 1e6:
                raise InputError(too_large)
            return _opaque(ImageOps.exif_transpose(image)).convert(mode)
    except Image.DecompressionBombError:
        raise InputError(too_large) from None
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(
            f"{path}: this image cannot be read ({error}). Save it as PNG, JPEG or TIFF."
        ) from None


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I;16"):
        # Converting would clip every level above 255 to white.
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if not image.has_transparency_data:
        return image
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
