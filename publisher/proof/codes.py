"""Scans each QR code, and holds it to the address that its puzzle must open."""

from collections.abc import Iterator, Sequence

from publisher.manifest.files import Code
from publisher.proof.barcode import scan_qr
from publisher.proof.faults import Fault
from publisher.proof.grids import Grid
from publisher.proof.pdf_page import Bounds, PdfPage

PIXELS_A_POINT = 3
LEAST_SIDE = 20
QUIET_ZONE = 3  # Points of the paper around a code that are scanned with it.


def code_faults(
    sheet: PdfPage, path: str, page: int, codes: Sequence[Code], grids: Sequence[Grid]
) -> Iterator[Fault]:
    if not codes:
        return
    boxes = {grid.printed.id: Bounds.of(grid.printed.box) for grid in grids}
    read: dict[str | None, list[str]] = {}
    for square in _squares(sheet, list(boxes.values())):
        if address := scan_qr(sheet.picture(square.grown(QUIET_ZONE), PIXELS_A_POINT)):
            # A column has one code, which may stand anywhere.
            id = codes[0].id if len(codes) == 1 else _puzzle_above(square, boxes)
            read.setdefault(id, []).append(address)
    for code in codes:
        if code.id not in read:
            cause = f"its QR code is missing or does not scan, and must open {code.address}"
            yield Fault(path, cause, page, code.id)
        for address in read.pop(code.id, []):
            if address != code.address:
                cause = f"its QR code opens {address}, and must open {code.address}"
                yield Fault(path, cause, page, code.id)
    for addresses in read.values():
        yield Fault(path, f"a QR code that opens {addresses[0]} stands under no puzzle", page)


def _squares(sheet: PdfPage, grids: Sequence[Bounds]) -> Iterator[Bounds]:
    """Where a code may be. Scanning whole pages would take longer than the rest of the proof."""
    for shape in sheet.shapes:
        left, bottom, right, top = shape.bounds
        is_square = right - left >= LEAST_SIDE and abs(right - left - (top - bottom)) < 1
        is_fill = shape.stroke is None and shape.dpi is None
        if is_square and is_fill and not any(grid.grown(1).holds(shape.bounds) for grid in grids):
            yield shape.bounds


def _puzzle_above(square: Bounds, grids: dict[str, Bounds]) -> str | None:
    gaps = {
        id: grid.bottom - square.top
        for id, grid in grids.items()
        if grid.left < square.right and square.left < grid.right and grid.bottom >= square.top
    }
    return min(gaps, key=gaps.__getitem__, default=None)
