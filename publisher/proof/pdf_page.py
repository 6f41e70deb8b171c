"""One page of a finished PDF, as PDFium sees it: its objects, its characters and its ink."""

import math
from bisect import bisect
from contextlib import closing
from ctypes import c_float, c_int, c_uint, cast
from functools import cached_property
from itertools import compress, count, repeat
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

from publisher.proof import bulk

Pixels = NDArray[np.uint8]
Indices = NDArray[np.intp]
PAPER = 255
WHITE_SPACE = (*b"\t\n\r ", 0xA0, *range(0x2000, 0x200B), 0x202F)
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

    def meets(self, other: "Bounds") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.bottom < other.top
            and other.bottom < self.top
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
    spaced: NDArray[np.bool]  # Whether white space comes before each.


class PdfPage:
    def __init__(self, page: Any) -> None:
        self._page = page
        self.width, self.height = page.get_size()
        self.shapes: list[Shape] = []
        self.type_sizes: set[float] = set()
        self.has_form = False
        self._orders: dict[int, int] = {}
        self._gather(bulk.objects_of(page.raw))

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
        with closing(self._page.get_textpage()) as text_page:
            codes = bulk.codes_of(text_page.raw)
            blank = np.isin(codes, WHITE_SPACE, kind="table")
            inked = np.flatnonzero(~blank)
            boxes = bulk.boxes_of(text_page.raw, inked.tolist())
            owners = bulk.owners_of(text_page.raw, inked.tolist())
        text = _with_hyphens("".join(map(chr, codes[inked].tolist())))
        orders = np.fromiter(map(self._orders.get, owners, repeat(0)), np.intp)
        return Characters(text, boxes, orders, np.roll(blank, 1)[inked])

    @cached_property
    def _middles(self) -> NDArray[np.float64]:
        sides = self.characters.boxes.T
        return (sides[:2] + sides[2:]) / 2

    def characters_in(self, bounds: Bounds) -> Indices:
        x, y = self._middles
        across = (x > bounds.left) & (x < bounds.right)
        return np.flatnonzero(across & (y > bounds.bottom) & (y < bounds.top))

    def picture(self, bounds: Bounds, scale: float) -> Pixels:
        """The ink from the bounds' top left. Glyphs are drawn once for each scale, so use few."""
        sides = (bounds.right - bounds.left, bounds.top - bounds.bottom)
        width, height = (min(max(round(side * scale), 1), LONGEST_PICTURE_SIDE) for side in sides)
        pixels = np.full((height, width), PAPER, np.uint8)
        bitmap = pdfium.FPDFBitmap_CreateEx(
            width, height, pdfium.FPDFBitmap_Gray, pixels.ctypes.data, width
        )
        shift = (-bounds.left * scale, (bounds.top - self.height) * scale)
        pdfium.FPDF_RenderPageBitmapWithMatrix(
            bitmap,
            self._page.raw,
            pdfium.FS_MATRIX(scale, 0, 0, scale, *shift),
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
        whole = Bounds.around(boxes)
        changed: set[int] = set()
        later = self.shapes[bisect(self.shapes, int(orders.min()), key=attrgetter("order")) :]
        for shape in (shape for shape in later if whole.meets(shape.bounds)):
            left, bottom, right, top = shape.bounds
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

    def _gather(self, objects: list[int], zoom: float = 1, form: Bounds | None = None) -> None:
        """Objects within a form take its bounds, as their own are in its coordinates."""
        kinds = np.array(bulk.kinds_of(objects), int)
        a, b, c, d, _, _ = bulk.matrices_of(objects).T
        scales = zoom * np.sqrt(abs(a * d - b * c))
        is_text = kinds == pdfium.FPDF_PAGEOBJ_TEXT
        sizes = bulk.font_sizes_of(list(compress(objects, is_text.tolist()))) * scales[is_text]
        self.type_sizes.update(sizes.tolist())
        done = 0
        for index in np.flatnonzero(~is_text).tolist():
            self._orders.update(zip(objects[done : index + 1], count(len(self._orders))))
            done, handle = index + 1, cast(objects[index], pdfium.FPDF_PAGEOBJECT)
            shape = Shape(handle, self._orders[objects[index]], form or _bounds_of(handle))
            if kinds[index] == pdfium.FPDF_PAGEOBJ_FORM:
                self.has_form = True
                self._gather(bulk.objects_in(handle), float(scales[index]), shape.bounds)
            elif kinds[index] == pdfium.FPDF_PAGEOBJ_IMAGE:
                sides = math.hypot(a[index], b[index]), math.hypot(c[index], d[index])
                self.shapes.append(shape._replace(dpi=_dpi_of(handle, *sides) / (zoom or 1)))
            else:
                self.shapes.append(shape._replace(stroke=_stroke_of(handle, float(scales[index]))))
        self._orders.update(zip(objects[done:], count(len(self._orders))))


def _with_hyphens(text: str) -> str:
    """PDFium has codes of its own for a hyphen at the end of a line."""
    return text.replace("\x02", "-").replace("\ufffe", "-")


def _bounds_of(handle: Any) -> Bounds:
    sides = c_float(), c_float(), c_float(), c_float()
    pdfium.FPDFPageObj_GetBounds(handle, *sides)
    return Bounds(*(side.value for side in sides))


def _stroke_of(handle: Any, scale: float) -> float | None:
    fill_rule, is_stroked, width = c_int(), c_int(), c_float()
    pdfium.FPDFPath_GetDrawMode(handle, fill_rule, is_stroked)
    pdfium.FPDFPageObj_GetStrokeWidth(handle, width)
    return width.value * scale if is_stroked.value else None


def _dpi_of(handle: Any, width: float, height: float) -> float:
    across, down = c_uint(), c_uint()
    pdfium.FPDFImageObj_GetImagePixelSize(handle, across, down)
    return 72 * min(across.value / (width or 1), down.value / (height or 1))
