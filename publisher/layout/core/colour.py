"""Colour as a press mixes it: grey, the four inks, or a spot ink."""

from functools import cache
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

    @cache  # noqa: B019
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

    @property
    def lightness(self) -> float:
        """From 0 to 1, as a photocopier would see it."""
        red, green, blue = self.on_screen()
        return (0.3 * red + 0.59 * green + 0.11 * blue) / 255

    def thinned(self, limit: float) -> "Colour":
        """With no more ink than this in all."""
        return self if (ink := sum(self.inks)) <= limit else WHITE.mixed(self, limit / ink)

    def mixed(self, other: "Colour", share: float) -> "Colour":
        c, m, y, k = (a + (b - a) * share for a, b in zip(self.inks, other.inks, strict=True))
        return Colour(c, m, y, k)


def grey(black: float) -> Colour:
    return Colour(0, 0, 0, black)


BLACK = grey(1)
WHITE = grey(0)
LIGHTEST_TEXT = 0.52


class Accent(NamedTuple):
    """A publication's own colour, in the forms that its press can print."""

    solid: Colour = BLACK
    lightest_tint: float = 0

    @property
    def text(self) -> Colour:
        """Dark enough to read on paper. A spot ink cannot be darkened."""
        if self.solid.lightness <= LIGHTEST_TEXT:
            return self.solid
        darker = 1 - (1 - self.solid.black) * LIGHTEST_TEXT / self.solid.lightness
        return BLACK if self.solid.spot else self.solid._replace(black=darker)

    @property
    def small_text(self) -> Colour:
        """A press breaks small grey type into dots."""
        return BLACK if self.solid.is_grey else self.text

    @property
    def on_solid(self) -> Colour:
        return WHITE if self.solid.lightness < 0.62 else BLACK

    def tint(self, black: float) -> Colour:
        """About as light as that grey."""
        black = max(black, self.lightest_tint)
        if self.solid.is_grey or self.solid.spot:
            return grey(black)
        return WHITE.mixed(self.solid, min(1, black / max(1 - self.solid.lightness, 0.3)))
