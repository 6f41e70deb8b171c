"""Colour as a press mixes it: grey, the four inks, or a spot ink."""

from math import prod
from typing import NamedTuple

# In sRGB on coated paper, by whether cyan, magenta and yellow print.
OVERPRINTS = {
    (0, 0, 0): (255, 255, 255),
    (1, 0, 0): (0, 174, 239),
    (0, 1, 0): (236, 0, 140),
    (0, 0, 1): (255, 242, 0),
    (0, 1, 1): (237, 28, 36),
    (1, 0, 1): (0, 166, 81),
    (1, 1, 0): (46, 49, 146),
    (1, 1, 1): (54, 54, 57),
}


class Colour(NamedTuple):
    """How much of each ink prints, from 0 to 1. With `spot`, how that one ink looks when solid."""

    cyan: float
    magenta: float
    yellow: float
    black: float
    spot: str | None = None

    @property
    def inks(self) -> tuple[float, float, float, float]:
        return self[:4]

    @property
    def is_grey(self) -> bool:
        return not (self.cyan or self.magenta or self.yellow or self.spot)

    def on_screen(self) -> tuple[int, ...]:
        """Red, green and blue, from the share of the paper that each overprint covers."""
        shares = [
            prod(ink if prints else 1 - ink for ink, prints in zip(self.inks, inks, strict=False))
            for inks in OVERPRINTS
        ]
        return tuple(
            round((1 - self.black) * sum(map(prod, zip(shares, channel, strict=True))))
            for channel in zip(*OVERPRINTS.values(), strict=True)
        )

    def mixed(self, other: "Colour", share: float) -> "Colour":
        c, m, y, k = (a + (b - a) * share for a, b in zip(self.inks, other.inks, strict=True))
        return Colour(c, m, y, k)


def grey(black: float) -> Colour:
    return Colour(0, 0, 0, black)


BLACK = grey(1)
WHITE = grey(0)
