"""Text as the outlines of its glyphs, for formats that cannot carry a font."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from fontTools.pens.basePen import BasePen

from publisher.layout.core.fonts import Font
from publisher.layout.core.marks import Contour, Text

EM = 1000
Point = tuple[float, float]


class Glyph(NamedTuple):
    font: Font
    character: str


class _ContourPen(BasePen):  # type: ignore[misc]
    """The base class turns quadratic curves into cubic ones."""

    def __init__(self, scale: float) -> None:
        super().__init__(None)
        self.scale = scale
        self.contours: list[list[tuple[float, ...]]] = []

    def _moveTo(self, point: Point) -> None:
        self.contours.append([])
        self._add(point)

    def _add(self, *points: Point) -> None:
        self.contours[-1].append(tuple(round(v * self.scale, 1) for at in points for v in at))

    _lineTo = _curveToOne = _add


@cache
def outline(glyph: Glyph) -> list[Contour]:
    """In thousandths of an em, to be filled by the non-zero rule."""
    face = glyph.font.face_with(glyph.character)
    face.draw(glyph.character, pen := _ContourPen(EM / face.em))
    return [tuple(contour) for contour in pen.contours]


def glyphs_of(text: Text) -> Iterator[tuple[Glyph, float]]:
    """Each glyph that has ink, and how many thousandths of an em along the baseline it starts."""
    starts = accumulate(text.font.advances(text.text), initial=0.0)
    for character, start in zip(text.text, starts, strict=False):
        if outline(glyph := Glyph(text.font, character)):
            yield glyph, start * EM
