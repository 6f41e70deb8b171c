"""How hard a puzzle is, as a row of marks of which so many are filled."""

from typing import NamedTuple

from publisher.config.theme import MarkShape
from publisher.edition import Board
from publisher.layout.core.colour import BLACK, Colour
from publisher.layout.core.marks import Fill, Mark
from publisher.layout.core.shapes import circle, diamond, square, star
from publisher.puzzle.model import LADDER, Level, Puzzle
from publisher.puzzle.scores import BANDS

PITCH = 1.34
# Each shape, the radius at which it looks as large as a dot, and the radius that an outline
# one point wide takes from it.
SHAPES = {
    "dot": (circle, 0.5, 1.0),
    "diamond": (diamond, 0.6, 1.42),
    "star": (star, 0.64, 2.0),
    "square": (square, 0.45, 1.0),
}


class MarkScale(NamedTuple):
    shape: MarkShape = "dot"
    length: int = len(LADDER)

    def filled(self, of: Board | Level) -> int:
        """Scores run from 1.0 to 9.9. A level alone stands for the middle of its band."""
        level = of if isinstance(of, Level) else of.level
        if self.length == len(LADDER):
            return min(level.rung + 1, self.length)
        score = of.grade.score if isinstance(of, Puzzle) and of.grade else sum(BANDS[level]) / 2
        return (round(10 * score) - 10) * self.length // 90 + 1

    def width(self, size: float) -> float:
        return size * (1 + PITCH * (self.length - 1))

    def marks(
        self,
        of: Board | Level,
        x: float,
        centre_y: float,
        size: float,
        colour: Colour = BLACK,
        outline: float = 0.75,
    ) -> list[Mark]:
        """About `size` high, from `x` to `x + width(size)`."""
        contour, reach, bite = SHAPES[self.shape]
        radius, filled = size * reach, self.filled(of)
        pitch = (self.width(size) - 2 * radius) / (self.length - 1)
        contours = []
        for index in range(self.length):
            centre_x = x + radius + index * pitch
            contours.append(contour(centre_x, centre_y, radius))
            if index >= filled:
                hole = max(radius - outline * bite, radius / 3)
                contours.append(contour(centre_x, centre_y, hole))
        return [Fill(contours, colour)]
