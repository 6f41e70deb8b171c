"""Reads a file that a person saved, or standard input, as text."""

import math
import sys
from collections.abc import Sequence
from pathlib import Path

from publisher.errors import InputError

MEGABYTE = 1_000_000
STANDARD_INPUT = Path("-")
UNICODE = ("utf_8", "utf_16")
UNICODE_OR_WINDOWS = (*UNICODE, "cp1252")


def name_of(path: Path) -> str:
    """What messages call this file."""
    if path == STANDARD_INPUT:
        return "standard input"
    # A name in another encoding than the system's cannot be printed as it is.
    return str(path).encode(errors="surrogateescape").decode(errors="replace")


def read_text(path: Path, limit: int, encodings: Sequence[str] = UNICODE) -> str:
    """The text of at most `limit` bytes, without a byte-order mark and with `\\n` for line ends."""
    from charset_normalizer import from_bytes

    # Rows of digits and punctuation look like a mess to the library, so it is asked only which
    # encodings fit, and the first of ours that does is taken.
    fitting = from_bytes(
        _read_bytes(path, limit),
        cp_isolation=list(encodings),
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    match = min(fitting, key=lambda match: encodings.index(match.encoding), default=None)
    if match is None or "\0" in str(match):
        from_sheet = " (from a spreadsheet, as CSV)" if encodings == UNICODE_OR_WINDOWS else ""
        raise InputError(
            f"{name_of(path)}: this is not plain text, or its encoding is not one that can be "
            f"read. Save it as text{from_sheet} with the encoding UTF-8."
        )
    return with_plain_lines(str(match))


def with_plain_lines(text: str) -> str:
    """Files joined together have several byte-order marks; careless CSV writers double the CR."""
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(limit + 1)
        elif path.is_dir():
            raise InputError(f"{path}: this is a folder. Name a file in it.")
        else:
            with path.open("rb") as file:
                data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(f"{path}: there is no such file. Check its name and folder.") from None
    except OSError as error:
        raise InputError(f"{name_of(path)}: cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise InputError(f"{name_of(path)}: larger than the limit of {limit / MEGABYTE:g} MB.")
    return data
