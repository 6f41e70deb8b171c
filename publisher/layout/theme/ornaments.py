"""What a theme can name to set off headings, puzzles' numbers and a cover's labels."""

from collections.abc import Callable
from typing import NamedTuple

from publisher.config.theme import LabelShape, Theme
from publisher.layout.core.boxes import Box, arranged, spaced, stacked
from publisher.layout.core.colour import Accent, Colour
from publisher.layout.core.marks import Fill, Lines, Mark, Rect
from publisher.layout.core.shapes import circle, diamond, rectangle, rounded, rule
from publisher.layout.core.text import SHARE_BEFORE, Style, line


class Ornament:
    """A fine rule with a diamond. The others change what they do differently."""

    head_bar = 0.0  # What a column's opening rule gains, in points.
    head_tint = 0.0  # The grey behind a column's head.

    def __init__(self, theme: Theme, accent: Accent) -> None:
        self.accent, self.share_before = accent, SHARE_BEFORE[theme.align]
        self.roundness = float(theme.corners == "round")

    def underline(self, width: float, weight: float) -> Box:
        middle, radius, colour = width / 2, 3.2, self.accent.text
        arms = [
            (0, -radius, middle - 3 * radius, -radius),
            (middle + 3 * radius, -radius, width, -radius),
        ]
        jewel = Fill([diamond(middle, -radius, radius)], colour)
        return Box([Lines(arms, weight, colour), jewel], 2 * radius)

    def heading(
        self, title: Callable[[Colour, float], Box], width: float, em: float, weight: float
    ) -> Box:
        """`title` sets the words in a colour and a width."""
        under = self.underline(width, weight)._replace(before=em * 0.95)
        return stacked([title(self.accent.text, width), under], keep=True)

    def column_head(
        self, words: Callable[[float], Box], width: float, gap: float, weight: float, tint: Colour
    ) -> Box:
        return spaced([rule(width, weight, self.accent.solid), words(width)], gap)


class Plain(Ornament):
    def underline(self, width: float, weight: float) -> Box:
        return Box()


class Bar(Ornament):
    head_bar = 1.5

    def underline(self, width: float, weight: float) -> Box:
        return rule(width, 2.5, self.accent.solid)


class Beads(Ornament):
    head_bar = 1.5

    def underline(self, width: float, weight: float) -> Box:
        """Large and small in turn."""
        count = min(int(width / 22), 7) * 2 + 1
        left = (width - count * 11) * self.share_before + 5.5
        large, small = (
            [circle(left + 11 * n, -3.6, radius) for n in range(first, count, 2)]
            for first, radius in ((0, 3.6), (1, 2.2))
        )
        return Box([Fill(large, self.accent.solid), Fill(small, self.accent.tint(0.5))], 7.2)


class Band(Ornament):
    head_tint = 0.15

    def underline(self, width: float, weight: float) -> Box:
        dash = Rect((width - 48) * self.share_before, -5, 48, 5)
        return Box([Fill([rounded(dash, 2.5 * self.roundness)], self.accent.solid)], 5)

    def heading(
        self, title: Callable[[Colour, float], Box], width: float, em: float, weight: float
    ) -> Box:
        padding = em * 0.75
        words = title(self.accent.on_solid, width - 2 * padding)
        height = words.height + 2 * padding
        band = rounded(Rect(0, -height, width, height), padding * self.roundness)
        return Box(
            [Fill([band], self.accent.solid), *words.at(padding, -padding)], height, keep=True
        )

    def column_head(
        self, words: Callable[[float], Box], width: float, gap: float, weight: float, tint: Colour
    ) -> Box:
        inner = words(width - 2 * gap)
        height = inner.height + 1.7 * gap
        band = rounded(Rect(0, -height, width, height), gap * 0.8 * self.roundness)
        return arranged(width, height, [(Box([Fill([band], tint)]), 0, 0), (inner, gap, gap)])


ORNAMENTS = {"rule": Ornament, "plain": Plain, "bar": Bar, "beads": Beads, "band": Band}


def ornament_of(theme: Theme, accent: Accent) -> Ornament:
    return ORNAMENTS[theme.headings](theme, accent)


class LevelShown(NamedTuple):
    word: bool
    marks: bool


def shows_level(theme: Theme) -> LevelShown:
    return LevelShown(theme.captions != "marks", theme.captions != "word")


class PuzzleNumber(NamedTuple):
    """Bare, or on a ground of the accent."""

    theme: Theme
    accent: Accent
    style: Style
    em: float

    @property
    def height(self) -> float:
        """Above the baseline."""
        return self.style.cap_height * (1.55 if self.theme.numbers == "disc" else 1)

    def width(self, id: str) -> float:
        if self.theme.numbers == "plain":
            return self.style.width(id)
        least = self.style.cap_height * 1.7 * (self.theme.numbers == "disc")
        return max(self.style.width(id) + self.em * (0.2 if least else 0.7), least)

    def marks(self, id: str, x: float, baseline: float) -> list[Mark]:
        style, is_disc = self.style, self.theme.numbers == "disc"
        if self.theme.numbers == "plain":
            return [line(id, style._replace(colour=self.accent.text), x, baseline)]
        ground = Rect(
            x, baseline - 1.5, self.width(id), style.cap_height * (1.7 if is_disc else 1.4)
        )
        radius = ground.height * (0.5 if is_disc else 0.3 * (self.theme.corners == "round"))
        style = style._replace(size=style.size * 0.78, colour=self.accent.on_solid)
        text = line(id, style, ground.centre_x, ground.centre_y - style.cap_height / 2, "centre")
        return [Fill([rounded(ground, radius)], self.accent.solid), text]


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
