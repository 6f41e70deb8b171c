"""Holds a wrap cover to its printer's limits: where text may stand, and the barcode."""

from collections.abc import Iterator

import numpy as np

from publisher.manifest.limits import Limits, Wrap
from publisher.proof.barcode import scan_ean
from publisher.proof.faults import length
from publisher.proof.page_limits import INK_BELOW, MARGIN_SLACK
from publisher.proof.pdf_page import Bounds, PdfPage

SCAN_PIXELS_A_POINT = 8


def cover_causes(sheet: PdfPage, limits: Limits) -> Iterator[str]:
    if limits.wrap:
        trim = Bounds(0, 0, sheet.width, sheet.height).grown(-limits.bleed)
        yield from _text_causes(sheet, trim, limits.wrap)
        yield from _barcode_causes(sheet, limits.wrap)


def _text_causes(sheet: PdfPage, trim: Bounds, wrap: Wrap) -> Iterator[str]:
    boxes = sheet.characters.boxes
    if not len(boxes):
        return
    clear = min((boxes[:, :2] - trim[:2]).min(), (trim[2:] - boxes[:, 2:]).min())
    if clear < wrap.text_inset - MARGIN_SLACK:
        yield (
            f"text is {length(clear)} inside the trim, "
            f"and the least allowed is {length(wrap.text_inset)}"
        )
    left, right = (sheet.width - wrap.spine) / 2, (sheet.width + wrap.spine) / 2
    on_spine = boxes[(boxes[:, 2] > left) & (boxes[:, 0] < right)]
    if not len(on_spine):
        return
    clear = min(on_spine[:, 0].min() - left, right - on_spine[:, 2].max())
    if wrap.spine_text_inset is None:
        yield f"the spine has text, which is not allowed on a book of {wrap.pages} pages"
    elif clear < wrap.spine_text_inset - MARGIN_SLACK:
        yield (
            f"text is {length(clear)} inside the spine's fold, "
            f"and the least allowed is {length(wrap.spine_text_inset)}"
        )


def _barcode_causes(sheet: PdfPage, wrap: Wrap) -> Iterator[str]:
    if not wrap.barcode:
        return
    zone = Bounds.of(wrap.barcode)
    if not wrap.isbn:
        if len(sheet.characters_in(zone)):
            yield "there is text in the barcode's zone, which must be kept clear"
        return
    ink = sheet.picture(zone, SCAN_PIXELS_A_POINT)
    # The bars must read the same at several heights.
    read = {scan_ean(ink[int(len(ink) * share)]) for share in (0.35, 0.5, 0.65)}
    if None in read or np.minimum(ink[:, 1], ink[:, -2]).min() < INK_BELOW:
        yield f"the barcode does not scan as black on white, and must read {wrap.isbn}"
    elif read != {wrap.isbn}:
        yield f"the barcode reads {(read - {wrap.isbn}).pop()}, and must read {wrap.isbn}"
