"""One page of a finished PDF, as PDFium sees it: its objects, its characters and its ink.

A thick book has a million digits, so this uses PDFium's functions without their Python wrappers.
"""

import math
from collections.abc import Iterable
from contextlib import closing
from ctypes import c_double, c_float, c_int, c_uint
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
Indices = NDArray[np.intp]
PAPER = 255
LONGEST_PICTURE_SIDE = 10_000


class Bounds(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.bottom - by, self.right + by, self.top + by)

    def holds(self, other: "Bounds") -> bool:
        return (
            self.left <= other.left
            and self.bottom <= other.bottom
            and self.right >= other.right
            and self.top >= other.top
        )

    @staticmethod
    def of(area: tuple[float, float, float, float]) -> "Bounds":
        x, y, width, height = area
        return Bounds(x, y, x + width, y + height)

    @staticmethod
    def around(boxes: NDArray[np.float64]) -> "Bounds":
        return Bounds(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())


class Shape(NamedTuple):
    """Anything painted that is not text."""

    handle: Any
    order: int
    bounds: Bounds
    stroke: float | None = None
    dpi: float | None = None


class Characters(NamedTuple):
    """Those that leave ink. Each box is tight around its glyph, in the order of `Bounds`."""

    text: str
    boxes: NDArray[np.float64]
    orders: Indices  # When each was painted. The characters of one run share a number.
    spaced: list[bool]  # Whether white space comes before each.


class Sheet:
    def __init__(self, page: Any) -> None:
        self._page = page
        self.width, self.height = page.get_size()
        self.shapes: list[Shape] = []
        self.type_sizes: set[float] = set()
        self._orders: dict[bytes, int] = {}
        count = pdfium.FPDFPage_CountObjects(page)
        raw = page.raw
        self._gather([pdfium.FPDFPage_GetObject(raw, index) for index in range(count)])

    @property
    def is_upright(self) -> bool:
        """Neither turned nor cropped, so that its coordinates are the manifest's."""
        media = self._page.get_mediabox()
        return bool(np.allclose(media, (0, 0, self.width, self.height), atol=0.01)) and (
            not self._page.get_rotation()
        )

    def text(self) -> str:
        """Line by line. Much faster than `characters`."""
        with closing(self._page.get_textpage()) as text_page:
            return _with_hyphens(text_page.get_text_range())

    @cached_property
    def characters(self) -> Characters:
        text_page = self._page.get_textpage()
        raw = text_page.raw
        every = [pdfium.FPDFText_GetUnicode(raw, i) for i in range(text_page.count_chars())]
        blank = [chr(code).isspace() for code in every]
        inked = [index for index, is_blank in enumerate(blank) if not is_blank]
        left, right, bottom, top = c_double(), c_double(), c_double(), c_double()
        boxes, orders = [], []
        for index in inked:
            pdfium.FPDFText_GetCharBox(raw, index, left, right, bottom, top)
            boxes += [left.value, bottom.value, right.value, top.value]
            orders.append(self._orders.get(bytes(pdfium.FPDFText_GetTextObject(raw, index)), 0))
        text_page.close()
        text = _with_hyphens("".join([chr(every[index]) for index in inked]))
        spaced = [index > 0 and blank[index - 1] for index in inked]
        return Characters(text, np.reshape(boxes, (-1, 4)), np.array(orders, np.intp), spaced)

    def characters_in(self, bounds: Bounds) -> Indices:
        boxes = self.characters.boxes
        middles = (boxes[:, :2] + boxes[:, 2:]) / 2
        return np.flatnonzero(((middles > bounds[:2]) & (middles < bounds[2:])).all(axis=1))

    def picture(self, bounds: Bounds, scale: float) -> Pixels:
        """The ink within the bounds, at about `scale` pixels a point."""
        sides = (bounds.right - bounds.left, bounds.top - bounds.bottom)
        width, height = (min(max(round(side * scale), 1), LONGEST_PICTURE_SIDE) for side in sides)
        across, down = width / max(sides[0], 0.01), height / max(sides[1], 0.01)
        pixels = np.full((height, width), PAPER, np.uint8)
        bitmap = pdfium.FPDFBitmap_CreateEx(
            width, height, pdfium.FPDFBitmap_Gray, pixels.ctypes.data, width
        )
        shift = (-bounds.left * across, (bounds.top - self.height) * down)
        pdfium.FPDF_RenderPageBitmapWithMatrix(
            bitmap,
            self._page.raw,
            pdfium.FS_MATRIX(across, 0, 0, down, *shift),
            pdfium.FS_RECTF(0, 0, width, height),
            pdfium.FPDF_ANNOT | pdfium.FPDF_PRINTING,
        )
        pdfium.FPDFBitmap_Destroy(bitmap)
        return pixels

    def painted_over(self, characters: Indices) -> list[int]:
        """Those of these characters whose looks are changed by a shape painted after them."""
        if not len(characters):
            return []
        boxes, orders = self.characters.boxes[characters], self.characters.orders[characters]
        first, whole = orders.min(), Bounds.around(boxes)
        changed: set[int] = set()
        for shape in self.shapes:
            left, bottom, right, top = shape.bounds
            if shape.order < first or left > whole.right or right < whole.left:
                continue
            if bottom > whole.top or top < whole.bottom:
                continue
            touched = ((boxes[:, :2] < (right, top)) & (boxes[:, 2:] > (left, bottom))).all(axis=1)
            under = characters[touched & (orders < shape.order)].tolist()
            changed.update(index for index in under if self._changes(shape, index))
        return sorted(changed)

    def _changes(self, shape: Shape, character: int) -> bool:
        bounds = Bounds(*self.characters.boxes[character].tolist())
        pdfium.FPDFPageObj_SetIsActive(shape.handle, False)
        without = self.picture(bounds, 4).astype(int)
        pdfium.FPDFPageObj_SetIsActive(shape.handle, True)
        return bool((abs(self.picture(bounds, 4) - without) > PAPER // 4).any())

    def _gather(self, handles: Iterable[Any], zoom: float = 1, form: Bounds | None = None) -> None:
        """Objects within a form take its bounds, as their own are in its coordinates."""
        matrix, size = pdfium.FS_MATRIX(), c_float()
        for handle in handles:
            order = self._orders[bytes(handle)] = len(self._orders)
            kind = pdfium.FPDFPageObj_GetType(handle)
            pdfium.FPDFPageObj_GetMatrix(handle, matrix)
            scale = zoom * math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))
            if kind == pdfium.FPDF_PAGEOBJ_TEXT:
                pdfium.FPDFTextObj_GetFontSize(handle, size)
                self.type_sizes.add(size.value * scale)
                continue
            shape = Shape(handle, order, form or _bounds_of(handle))
            if kind == pdfium.FPDF_PAGEOBJ_FORM:
                indices = range(pdfium.FPDFFormObj_CountObjects(handle))
                inside = [pdfium.FPDFFormObj_GetObject(handle, index) for index in indices]
                self._gather(inside, scale, shape.bounds)
            elif kind == pdfium.FPDF_PAGEOBJ_IMAGE:
                self.shapes.append(shape._replace(dpi=_dpi_of(handle, matrix, zoom)))
            else:
                self.shapes.append(shape._replace(stroke=_stroke_of(handle, scale)))


def _with_hyphens(text: str) -> str:
    """PDFium has codes of its own for a hyphen at the end of a line."""
    return text.replace("\x02", "-").replace("\ufffe", "-\n")


def _bounds_of(handle: Any) -> Bounds:
    sides = c_float(), c_float(), c_float(), c_float()
    pdfium.FPDFPageObj_GetBounds(handle, *sides)
    return Bounds(*(side.value for side in sides))


def _stroke_of(handle: Any, scale: float) -> float | None:
    fill_rule, is_stroked, width = c_int(), c_int(), c_float()
    pdfium.FPDFPath_GetDrawMode(handle, fill_rule, is_stroked)
    pdfium.FPDFPageObj_GetStrokeWidth(handle, width)
    return width.value * scale if is_stroked.value else None


def _dpi_of(handle: Any, matrix: Any, zoom: float) -> float:
    across, down = c_uint(), c_uint()
    pdfium.FPDFImageObj_GetImagePixelSize(handle, across, down)
    width, height = math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)
    return 72 / (zoom * max(width / max(across.value, 1), height / max(down.value, 1)) or 1e-9)
