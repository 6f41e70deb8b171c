"""Scans barcodes from the ink, as a shop or a phone does."""

import numpy as np

from publisher.proof.pdf_page import PAPER, Pixels

MODULES, STRIPES = 95, 59
QUIET_MODULES = 7


def scan_ean(row: Pixels) -> str | None:
    """An EAN-13 from one row of pixels."""
    # The library forgives stray stripes and a narrow margin, and a printer does not.
    edges = np.flatnonzero(np.diff(row < PAPER // 2, prepend=False, append=False))
    if len(edges) != STRIPES + 1:
        return None
    module = (edges[-1] - edges[0]) / MODULES
    if min(edges[0], len(row) - edges[-1]) < QUIET_MODULES * module:
        return None
    return _scan(np.tile(row, (8, 1)), "EAN13")


def scan_qr(ink: Pixels) -> str | None:
    return _scan(ink, "QRCode")


def _scan(ink: Pixels, kind: str) -> str | None:
    import zxingcpp

    found = zxingcpp.read_barcode(
        ink,
        getattr(zxingcpp.BarcodeFormat, kind),
        try_rotate=False,
        try_downscale=False,
        try_invert=False,
        text_mode=zxingcpp.TextMode.Plain,
        binarizer=zxingcpp.Binarizer.FixedThreshold,
    )
    return found.text if found else None
