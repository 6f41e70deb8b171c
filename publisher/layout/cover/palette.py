"""The cover's colours."""

from typing import NamedTuple

from publisher.layout.core.colour import BLACK, WHITE, Colour
from publisher.layout.theme.themes import CoverTheme

# Each stays under 240%, the lowest ink limit of any printer.
GROUNDS = {
    "blue": Colour(1, 0.68, 0, 0.18),
    "teal": Colour(0.95, 0.15, 0.42, 0.22),
    "green": Colour(0.88, 0.22, 0.85, 0.32),
    "red": Colour(0.05, 0.96, 0.82, 0.1),
    "orange": Colour(0, 0.7, 0.98, 0),
    "purple": Colour(0.74, 0.94, 0, 0.08),
    "yellow": Colour(0, 0.14, 0.95, 0),
    "black": Colour(0.45, 0.35, 0.3, 0.9),
}


class Palette(NamedTuple):
    ground: Colour
    lettering: Colour  # On the ground.
    accent: Colour  # Stands out from the ground.
    on_accent: Colour
    paper: Colour  # Behind running text.
    on_paper: Colour  # Headings there.
    blocks: tuple[Colour, ...]


def palette_of(theme: CoverTheme, name: str | None) -> Palette:
    ground = GROUNDS[name := name or theme.colour]
    tint = WHITE.mixed(ground._replace(black=0), 0.3)
    blocks = tuple(each if isinstance(each, Colour) else tint for each in theme.blocks)
    if name == "yellow":
        return Palette(ground, BLACK, GROUNDS["blue"], WHITE, theme.paper, GROUNDS["blue"], blocks)
    return Palette(ground, WHITE, theme.accent, BLACK, theme.paper, ground, blocks)


def thinned(colour: Colour, limit: float) -> Colour:
    return colour if (ink := sum(colour.inks)) <= limit else WHITE.mixed(colour, limit / ink)
