"""What a theme can name to set off headings, puzzles' numbers and a cover's labels."""

from collections.abc import Callable
from typing import Literal

from publisher.layout.core.boxes import Box, arranged, spaced, stacked
from publisher.layout.core.colour import BLACK, WHITE, Colour, grey
from publisher.layout.core.marks import Fill, Lines, Mark, Rect
from publisher.layout.core.shapes import diamond, rectangle, rounded, rule
from publisher.layout.core.text import Style, line

LabelShape = Literal["square", "rounded", "framed"]


class Ornament:
    """A fine rule with a diamond. The others change what they do differently."""

    number_padding = 0.0  # In ems.
    head_bar = 0.0  # What a column's opening rule gains, in points.
    head_tint = 0.0  # The grey behind a column's head.

    def underline(self, width: float, weight: float) -> Box:
        middle, radius = width / 2, 3.2
        arms = [
            (0, -radius, middle - 3 * radius, -radius),
            (middle + 3 * radius, -radius, width, -radius),
        ]
        return Box([Lines(arms, weight), Fill([diamond(middle, -radius, radius)])], 2 * radius)

    def heading(
        self, title: Callable[[Colour, float], Box], width: float, em: float, weight: float
    ) -> Box:
        """`title` sets the words in a colour and a width."""
        under = self.underline(width, weight)._replace(before=em * 0.95)
        return stacked([title(BLACK, width), under], keep=True)

    def number(self, id: str, style: Style, x: float, baseline: float, width: float) -> list[Mark]:
        return [line(id, style, x, baseline)]

    def column_head(
        self, words: Callable[[float], Box], width: float, gap: float, weight: float, tint: float
    ) -> Box:
        return spaced([rule(width, weight), words(width)], gap)


class Bar(Ornament):
    head_bar = 1.5

    def underline(self, width: float, weight: float) -> Box:
        return rule(width, 2.5)


class Band(Ornament):
    number_padding = 0.7
    head_tint = 0.15

    def underline(self, width: float, weight: float) -> Box:
        return Box([Fill([rounded(Rect(width / 2 - 24, -5, 48, 5), 2.5)])], 5)

    def heading(
        self, title: Callable[[Colour, float], Box], width: float, em: float, weight: float
    ) -> Box:
        padding = em * 0.75
        words = title(WHITE, width - 2 * padding)
        height = words.height + 2 * padding
        band = Fill([rounded(Rect(0, -height, width, height), padding)])
        return Box([band, *words.at(padding, -padding)], height, keep=True)

    def number(self, id: str, style: Style, x: float, baseline: float, width: float) -> list[Mark]:
        band = Rect(x, baseline - 1.5, width, style.cap_height * 1.4)
        white = style._replace(size=style.size * 0.78, colour=WHITE)
        text = line(id, white, band.centre_x, band.centre_y - white.cap_height / 2, "centre")
        return [Fill([rounded(band, band.height * 0.3)]), text]

    def column_head(
        self, words: Callable[[float], Box], width: float, gap: float, weight: float, tint: float
    ) -> Box:
        inner = words(width - 2 * gap)
        height = inner.height + 1.7 * gap
        band = Box([Fill([rounded(Rect(0, -height, width, height), gap * 0.8)], grey(tint))])
        return arranged(width, height, [(band, 0, 0), (inner, gap, gap)])


ORNAMENTS = {"rule": Ornament(), "bar": Bar(), "band": Band()}


def label(
    shape: LabelShape, rect: Rect, unit: float, paper: Colour, colour: Colour, least_line: float
) -> list[Mark]:
    """What text stands on, on a cover."""
    marks: list[Mark] = [
        Fill([rounded(rect, 5 * unit) if shape == "rounded" else rectangle(rect)], paper)
    ]
    if shape == "framed":
        x, y, right, top = (inner := rect.inset(1.8 * unit)).x, inner.y, inner.right, inner.top
        frame = [(x, y, right, y), (right, y, right, top), (right, top, x, top), (x, top, x, y)]
        marks.append(Lines(frame, max(unit / 5, least_line), colour))
        marks.append(Fill([diamond(a, b, unit) for a in (x, right) for b in (y, top)], colour))
    return marks
