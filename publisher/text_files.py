"""Reads a file that a person saved, or standard input, as text."""

import re
import sys
from contextlib import suppress
from pathlib import Path

import webencodings

from publisher.errors import InputError

MEGABYTE = 1_000_000
STANDARD_INPUT = Path("-")


def name_of(path: Path) -> str:
    """What messages call this file."""
    if path == STANDARD_INPUT:
        return "standard input"
    # A name in another encoding than the system's cannot be printed as it is.
    return str(path).encode(errors="surrogateescape").decode(errors="replace")


def read_text(path: Path, limit: int) -> str:
    """The text of at most `limit` bytes, in UTF-8 or, after a byte-order mark, UTF-16."""
    with suppress(UnicodeError):
        return _plain(webencodings.decode(_read_bytes(path, limit), "utf-8", "strict")[0])
    raise _unreadable(path, "text")


def read_any_text(path: Path, limit: int) -> str:
    """Also in the older encodings of Windows and the Mac, which spreadsheets save in."""
    from ftfy import guess_bytes

    with suppress(UnicodeError):
        return _plain(guess_bytes(_read_bytes(path, limit))[0])
    raise _unreadable(path, "text (from a spreadsheet, as CSV)")


def _plain(text: str) -> str:
    if "\0" in text:
        raise UnicodeError
    return with_plain_lines(text)


def _unreadable(path: Path, kind: str) -> InputError:
    return InputError(
        f"{name_of(path)}: this is not plain text, or its encoding is not one that can be "
        f"read. Save it as {kind} with the encoding UTF-8."
    )


def with_plain_lines(text: str) -> str:
    """Files joined together have several byte-order marks, and scripts on Windows double the CR."""
    return re.sub("\r\r?\n|\r", "\n", text.replace("\ufeff", ""))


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
