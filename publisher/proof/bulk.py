"""Asks PDFium about every object or character of a page at once.

A thick book has a million digits, and checking each call's pointers takes several times as long as
the call. So here handles are plain addresses, and PDFium writes its answers straight into arrays.
"""

from collections import deque
from collections.abc import Sequence
from ctypes import PYFUNCTYPE, c_int, c_uint, c_void_p, cast
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2.raw as pdfium
from numpy.typing import NDArray


def address(pointer: Any) -> int:
    return cast(pointer, c_void_p).value or 0


def _plain(function: Any, result: Any, *arguments: Any) -> Any:
    return PYFUNCTYPE(result, *arguments)(address(function))


_page_object = _plain(pdfium.FPDFPage_GetObject, c_void_p, c_void_p, c_int)
_kind = _plain(pdfium.FPDFPageObj_GetType, c_int, c_void_p)
_matrix = _plain(pdfium.FPDFPageObj_GetMatrix, c_int, c_void_p, c_void_p)
_font_size = _plain(pdfium.FPDFTextObj_GetFontSize, c_int, c_void_p, c_void_p)
_code = _plain(pdfium.FPDFText_GetUnicode, c_uint, c_void_p, c_int)
_box = _plain(pdfium.FPDFText_GetCharBox, c_int, c_void_p, c_int, *[c_void_p] * 4)
_owner = _plain(pdfium.FPDFText_GetTextObject, c_void_p, c_void_p, c_int)


def objects_of(page: Any) -> list[int]:
    count = pdfium.FPDFPage_CountObjects(page)
    return list(map(_page_object, repeat(address(page)), range(count)))


def objects_in(form: Any) -> list[int]:
    indices = range(pdfium.FPDFFormObj_CountObjects(form))
    return [address(pdfium.FPDFFormObj_GetObject(form, index)) for index in indices]


def kinds_of(objects: Sequence[int]) -> list[int]:
    return list(map(_kind, objects))


def matrices_of(objects: Sequence[int]) -> NDArray[np.float32]:
    matrices = np.zeros((len(objects), 6), np.float32)
    deque(map(_matrix, objects, _rows(matrices)), 0)
    return matrices


def font_sizes_of(texts: Sequence[int]) -> NDArray[np.float32]:
    sizes = np.zeros(len(texts), np.float32)
    deque(map(_font_size, texts, _rows(sizes)), 0)
    return sizes


def codes_of(text_page: Any) -> NDArray[np.uint32]:
    count = max(pdfium.FPDFText_CountChars(text_page), 0)
    return np.fromiter(map(_code, repeat(address(text_page)), range(count)), np.uint32, count)


def boxes_of(text_page: Any, characters: Sequence[int]) -> NDArray[np.float64]:
    """Left, bottom, right and top."""
    sides = np.zeros((4, len(characters)))
    left, bottom, right, top = map(_rows, sides)
    deque(map(_box, repeat(address(text_page)), characters, left, right, bottom, top), 0)
    return sides.T


def owners_of(text_page: Any, characters: Sequence[int]) -> list[int]:
    """The object that shows each character."""
    return list(map(_owner, repeat(address(text_page)), characters))


def _rows(array: NDArray[Any]) -> range:
    """The address of each row."""
    return range(array.ctypes.data, array.ctypes.data + array.nbytes, array.strides[0] or 1)
