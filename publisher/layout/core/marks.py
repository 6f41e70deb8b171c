"""The display list that every output format draws. Points, from the lower left, y upward."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from publisher.config.values import INCH as INCH
from publisher.config.values import MM as MM
from publisher.layout.core.colour import BLACK, Colour
from publisher.layout.core.fonts import Font

if TYPE_CHECKING:
    from PIL.Image import Image

Segment = tuple[float, float, float, float]
# A starting point, then points to draw a line to, or the three points of a cubic curve.
Contour = tuple[tuple[float, ...], ...]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def centre_x(self) -> float:
        return self.x + self.width / 2

    @property
    def centre_y(self) -> float:
        return self.y + self.height / 2

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def moved(self, right: float, up: float) -> "Rect":
        return Rect(self.x + right, self.y + up, self.width, self.height)


class Text(NamedTuple):
    """One line, from the start of its baseline, turned anticlockwise about it by `angle`."""

    x: float
    y: float
    text: str
    font: Font
    size: float
    colour: Colour = BLACK
    angle: float = 0


class Lines(NamedTuple):
    """Straight strokes. Each reaches half its width past its ends, so that corners are full."""

    segments: Sequence[Segment]
    width: float
    colour: Colour = BLACK


class Fill(NamedTuple):
    """Closed contours, filled by the even-odd rule: one inside another is a hole."""

    contours: Sequence[Contour]
    colour: Colour = BLACK


class Picture(NamedTuple):
    """An image in mode L or CMYK, stretched over a box."""

    box: Rect
    image: "Image"


class Link(NamedTuple):
    """An area that leads to a page of the same file, counted from 1, or to a web address."""

    box: Rect
    target: int | str


class Bookmark(NamedTuple):
    title: str


Mark = Text | Lines | Fill | Picture | Link | Bookmark


class Page(NamedTuple):
    """Marks in painting order. The size includes the bleed on all four sides."""

    width: float
    height: float
    marks: Sequence[Mark]
    bleed: float = 0

    @property
    def is_grey(self) -> bool:
        return all(
            mark.image.mode == "L" if isinstance(mark, Picture) else mark.colour.is_grey
            for mark in self.marks
            if not isinstance(mark, Link | Bookmark)
        )


def moved(marks: Iterable[Mark], right: float, up: float) -> list[Mark]:
    return [_moved(mark, right, up) for mark in marks]


def _moved(mark: Mark, right: float, up: float) -> Mark:
    match mark:
        case Text():
            return Text(mark.x + right, mark.y + up, *mark[2:])
        case Lines():
            segments = [(a + right, b + up, c + right, d + up) for a, b, c, d in mark.segments]
            return mark._replace(segments=segments)
        case Fill():
            shift = (right, up) * 3
            contours = [
                tuple(tuple(map(sum, zip(points, shift, strict=False))) for points in contour)
                for contour in mark.contours
            ]
            return mark._replace(contours=contours)
        case Picture() | Link():
            return mark._replace(box=mark.box.moved(right, up))
        case Bookmark():
            return mark
