"""Reads an EAN-13 barcode from one row of pixels, as a shop's scanner does."""

import numpy as np

from publisher.proof.sheet import PAPER, Pixels

MODULES, STRIPES = 95, 59
QUIET_MODULES = 7
# The widths of the four stripes of each digit. On the left they may also come reversed.
DIGITS = ("3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112")
# Which of the six digits on the left are reversed spells the first digit, which has no stripes.
REVERSALS = (
    *("000000", "001011", "001101", "001110", "010011"),
    *("011001", "011100", "010101", "010110", "011010"),
)


def scan(row: Pixels) -> str | None:
    edges = np.flatnonzero(np.diff(row < PAPER // 2, prepend=False, append=False))
    if len(edges) != STRIPES + 1:
        return None
    module = (edges[-1] - edges[0]) / MODULES
    if min(edges[0], len(row) - edges[-1]) < QUIET_MODULES * module:
        return None
    widths = "".join(str(min(round(width / module), 9)) for width in np.diff(edges).tolist())
    if widths[:3] + widths[27:32] + widths[56:] != "1" * 11:
        return None
    left = [widths[start : start + 4] for start in range(3, 27, 4)]
    right = [widths[start : start + 4] for start in range(32, 56, 4)]
    reversals = "".join("0" if stripes in DIGITS else "1" for stripes in left)
    left = [stripes if stripes in DIGITS else stripes[::-1] for stripes in left]
    try:
        digits = [REVERSALS.index(reversals), *map(DIGITS.index, left + right)]
    except ValueError:
        return None
    return "".join(map(str, digits))
