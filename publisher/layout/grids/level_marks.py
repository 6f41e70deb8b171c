"""A level as a row of five marks, filled up to its rung."""

from typing import Literal

from publisher.layout.core.colour import BLACK, Colour
from publisher.layout.core.marks import Fill, Mark
from publisher.layout.core.shapes import circle, diamond, star
from publisher.puzzle.model import LADDER, Level

MarkShape = Literal["dot", "diamond", "star"]
PITCH = 1.34
# Each shape, the radius at which it looks as large as a dot, and the radius that an outline
# one point wide takes from it.
SHAPES = {"dot": (circle, 0.5, 1.0), "diamond": (diamond, 0.6, 1.42), "star": (star, 0.64, 2.0)}


def marks_width(size: float) -> float:
    return size * (1 + PITCH * (len(LADDER) - 1))


def level_marks(
    level: Level,
    x: float,
    centre_y: float,
    size: float,
    shape: MarkShape = "dot",
    colour: Colour = BLACK,
    outline: float = 0.75,
) -> list[Mark]:
    """Marks about `size` high, from `x` to `x + marks_width(size)`."""
    contour, reach, bite = SHAPES[shape]
    radius = size * reach
    pitch = (marks_width(size) - 2 * radius) / (len(LADDER) - 1)
    contours = []
    for rung in range(len(LADDER)):
        centre_x = x + radius + rung * pitch
        contours.append(contour(centre_x, centre_y, radius))
        if rung > level.rung:
            contours.append(contour(centre_x, centre_y, max(radius - outline * bite, radius / 3)))
    return [Fill(contours, colour)]
