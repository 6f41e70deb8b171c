"""The user's own fonts and images, looked at while the config's line is still known."""

import warnings
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from publisher.config import limits
from publisher.config.fields import File

FONT_MARKS = (b"\x00\x01\x00\x00", b"true", b"OTTO", b"ttcf", b"wOFF", b"wOF2")
IMAGE_FORMATS = ("PNG", "JPEG", "TIFF")


def check_bytes(path: Path) -> Path:
    if path.stat().st_size > limits.FILE_BYTES:
        raise ValueError(f"{path} is too large. The most is {limits.FILE_BYTES // 10**6} MB.")
    return path


def check_font(path: Path) -> Path:
    with path.open("rb") as file:
        if file.read(4) not in FONT_MARKS:
            raise ValueError(
                f"{path} is not a font. Use a TTF, OTF, WOFF or WOFF2 file, out of its zip file."
            )
    return path


def check_image(path: Path) -> Path:
    status = path.stat()
    return _checked_image(path, status.st_mtime_ns, status.st_size)


@lru_cache(maxsize=8)  # A config is validated again for each remedy that is tried.
def _checked_image(path: Path, *_version: int) -> Path:
    from PIL import Image

    too_large = f"{path} is too large. The most is {limits.IMAGE_PIXELS // 10**6} megapixels."
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(path, formats=IMAGE_FORMATS) as image,
        ):
            if image.width * image.height > limits.IMAGE_PIXELS:
                raise ValueError(too_large)
            image.load()
    except Image.DecompressionBombError:
        raise ValueError(too_large) from None
    except (OSError, SyntaxError):
        raise ValueError(f"{path} is not a whole PNG, JPEG or TIFF image. Save it again.") from None
    return path


FontFile = Annotated[File, AfterValidator(check_bytes), AfterValidator(check_font)]
ImageFile = Annotated[File, AfterValidator(check_bytes), AfterValidator(check_image)]
