"""The QR code that takes a reader from a printed puzzle to the playable one."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from publisher.config.publication import PublicationLayout
from publisher.layout.core.marks import MM, Fill, Mark, Rect
from publisher.layout.core.shapes import rectangle

# Phones read modules of this size from paper, with room for ink that spreads on newsprint.
LEAST_MODULE = 0.4 * MM
QUIET_MODULES = 4
DARK_RUN = re.compile(b"\x01+")
_masks: dict[str, int] = {}


def play_file_name(name: str, issue: str) -> str:
    """For a book's edition or a column's date, so that no printed code ever opens a newer one."""
    return f"{name}.html" if issue == "1" else f"{name}-{issue}.html"


def address_of(layout: PublicationLayout, issue: str, id: str) -> str | None:
    """What a puzzle's code opens, if it has one."""
    return layout.play_url and puzzle_address(
        layout.play_url, play_file_name(layout.name, issue), id
    )


def puzzle_address(play_url: str, file_name: str, id: str) -> str:
    """`play_url` is the folder that holds the file, unless it names a page itself."""
    fragment = quote(id, safe="")
    page = play_url.replace("{id}", fragment)
    parts = urlsplit(page)
    if not (page != play_url or parts.query or parts.path.lower().endswith((".html", ".htm"))):
        page = f"{page.rstrip('/?')}/{quote(file_name)}"
    return in_ascii(f"{page}#{fragment}")


def in_ascii(address: str) -> str:
    """Scanners guess the encoding of anything else."""
    return re.sub(r"[^\x00-\x7f]+", lambda found: quote(found[0]), address)


class QrCode(NamedTuple):
    """Rows of modules from the top, 1 for dark, without the white that must surround them."""

    rows: Sequence[bytes]

    @property
    def least_side(self) -> float:
        return len(self.rows) * LEAST_MODULE

    def quiet_zone(self, side: float) -> float:
        """How much white the code needs on every side."""
        return QUIET_MODULES * side / len(self.rows)

    def marks(self, x: float, y: float, side: float) -> list[Mark]:
        """One fill, so that no seams show between modules."""
        module = side / len(self.rows)
        boxes = (
            Rect(x + run.start() * module, y + side - down * module, len(run[0]) * module, module)
            for down, row in enumerate(self.rows, 1)
            for run in DARK_RUN.finditer(row)
        )
        return [Fill([rectangle(box) for box in boxes])]


@lru_cache(maxsize=16)  # A column tries its code in several places.
def qr_code(address: str) -> QrCode:
    import segno

    # Trying all eight masks is most of the work, so addresses that differ in digits share one.
    if (pattern := re.sub(r"\d", "0", address)) not in _masks:
        _masks[pattern] = segno.make_qr(pattern, error="m").mask
    code = segno.make_qr(address, error="m", mask=_masks[pattern])
    return QrCode([bytes(row) for row in code.matrix])
