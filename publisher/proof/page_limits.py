"""Holds one page to its printer's limits: size, margins, lines, type and pictures."""

from collections.abc import Iterator

import numpy as np

from publisher.manifest.limits import Limits
from publisher.proof.faults import ROUNDING, length, size
from publisher.proof.pdf_page import PAPER, Bounds, PdfPage

MARGIN_PIXELS_A_POINT = 4
# Glyphs are rendered at whole pixels with soft edges, so their ink can seem this much further out.
MARGIN_SLACK = 0.3
INK_BELOW = PAPER - 5


def limit_causes(sheet: PdfPage, number: int, limits: Limits) -> Iterator[str]:
    yield from _size_causes(sheet, limits)
    yield from _margin_causes(sheet, number, limits)
    if (line := thinnest_line(sheet)) < limits.least_line - ROUNDING:
        yield f"a line is {line:.2f} pt wide, and the least allowed is {limits.least_line:g} pt"
    if (type_size := smallest_type(sheet)) < limits.least_type - ROUNDING:
        yield f"type is {type_size:.2f} pt, and the least allowed is {limits.least_type:g} pt"
    dpi = min((shape.dpi for shape in sheet.shapes if shape.dpi is not None), default=np.inf)
    if round(min(dpi, limits.least_dpi)) < limits.least_dpi:
        yield f"a picture has {dpi:.0f} dpi, and the least allowed is {limits.least_dpi:g} dpi"


def thinnest_line(sheet: PdfPage) -> float:
    return min((shape.stroke for shape in sheet.shapes if shape.stroke is not None), default=np.inf)


def smallest_type(sheet: PdfPage) -> float:
    return min(sheet.type_sizes, default=np.inf)


def _size_causes(sheet: PdfPage, limits: Limits) -> Iterator[str]:
    width, height = limits.sheet_size or (sheet.width, sheet.height)
    if max(abs(sheet.width - width), abs(sheet.height - height)) > ROUNDING:
        yield f"the page is {size(sheet.width, sheet.height)}, and must be {size(width, height)}"


def _margin_causes(sheet: PdfPage, number: int, limits: Limits) -> Iterator[str]:
    if not limits.margins:
        return
    is_right_hand = (limits.first_page + number) % 2 == 0
    left, right = ("inside", "outside") if is_right_hand else ("outside", "inside")
    trim = Bounds(0, 0, sheet.width, sheet.height).grown(-limits.bleed)
    for side, name in {"left": left, "right": right, "top": "top", "bottom": "bottom"}.items():
        least = getattr(limits.margins, name)
        white = _white_margin(sheet, trim, side, least)
        if white < least - MARGIN_SLACK:
            yield (
                f"ink is {length(white)} from the {name} edge, "
                f"and the least allowed is {length(least)}"
            )


def _white_margin(sheet: PdfPage, trim: Bounds, side: str, depth: float) -> float:
    """How far from one edge the ink begins, looking no further than `depth`."""
    strip, quarter_turns = {
        "top": (trim._replace(bottom=trim.top - depth), 0),
        "right": (trim._replace(left=trim.right - depth), 1),
        "bottom": (trim._replace(top=trim.bottom + depth), 2),
        "left": (trim._replace(right=trim.left + depth), 3),
    }[side]
    ink = sheet.picture(strip, MARGIN_PIXELS_A_POINT)
    if ink.min() >= INK_BELOW:
        return depth
    inked_rows = np.rot90(ink, quarter_turns).min(axis=1) < INK_BELOW
    return float(depth * inked_rows.argmax() / len(inked_rows))
