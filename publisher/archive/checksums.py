"""Tells a row that is as it was written from one that is not."""

import zlib
from collections.abc import Iterable, Iterator
from typing import Any

Row = tuple[Any, ...]


class DamageError(Exception):
    """Something in the archive is not as it was written."""


def checksum(*values: object) -> int:
    """Archives store it, so its form must not change."""
    return zlib.crc32("\x1f".join(map(str, values)).encode())


def with_checksum(*values: object) -> Row:
    return *values, checksum(*values)


def verified(rows: Iterable[Row], length: int) -> Iterator[Row]:
    """Each row starts with `length` values and their checksum."""
    for row in rows:
        if checksum(*row[:length]) != row[length]:
            raise DamageError("the link from a slot to its puzzle is altered")
        yield row
