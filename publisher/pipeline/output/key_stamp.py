"""How a lone PDF shows that it is one of ours, unchanged, and which puzzles it holds.

A PDF's identifier has two halves. The first gets a digest of the puzzles, and the second a digest
of the whole file, which any edit or merge breaks.
"""

import hashlib
import re
from pathlib import Path

IDENTIFIER = re.compile(rb"/ID\s*\[\s*<([0-9a-f]{32})>\s*<([0-9a-f]{32})>")
TRAILER_BYTES = 2000


def stamp(pdf: Path, contents: object) -> None:
    data = bytearray(pdf.read_bytes())
    halves = _halves(data)
    assert halves
    data[halves[0]] = _digest(repr(contents).encode())
    data[halves[1]] = _digest(data[: halves[1].start] + data[halves[1].stop :])
    pdf.write_bytes(data)


def stamp_of(pdf: Path) -> bytes | None:
    """Equal for equal contents. None for a file that was not stamped, or was changed since."""
    data = bytearray(pdf.read_bytes())
    if not (halves := _halves(data)):
        return None
    is_intact = data[halves[1]] == _digest(data[: halves[1].start] + data[halves[1].stop :])
    return bytes(data[halves[0]]) if is_intact else None


def _halves(data: bytearray) -> tuple[slice, slice] | None:
    found = IDENTIFIER.search(data, max(len(data) - TRAILER_BYTES, 0))
    return (slice(*found.span(1)), slice(*found.span(2))) if found else None


def _digest(data: bytes | bytearray) -> bytes:
    return hashlib.sha256(data).hexdigest()[:32].encode()
