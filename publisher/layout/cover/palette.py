"""The cover's colours."""

from typing import NamedTuple

from publisher.config.colours import NAMED, TypedColour
from publisher.config.theme import CoverTheme
from publisher.layout.core.colour import BLACK, WHITE, Accent, Colour
from publisher.layout.core.separation import colour_of

LEAST_CONTRAST = 0.2  # In lightness, of the badge against the ground.


class Palette(NamedTuple):
    ground: Colour
    lettering: Colour  # On the ground.
    accent: Colour  # Stands out from the ground.
    on_accent: Colour
    paper: Colour  # Behind running text.
    on_paper: Colour  # Headings there.
    blocks: tuple[Colour, ...]


def palette_of(theme: CoverTheme, typed: TypedColour | None) -> Palette:
    ground, paper, badge = map(colour_of, (typed or theme.colour, theme.paper, theme.badge))
    tint = WHITE.mixed(ground._replace(black=0), 0.3)
    blocks = tuple(tint if isinstance(each, str) else colour_of(each) for each in theme.blocks)
    lettering, on_paper = Accent(ground).on_solid, Accent(ground).text
    if abs(badge.lightness - ground.lightness) < LEAST_CONTRAST:
        badge = on_paper = Colour(*NAMED["blue"]) if lettering == BLACK else WHITE
        on_paper = ground if on_paper == WHITE else on_paper
    return Palette(ground, lettering, badge, Accent(badge).on_solid, paper, on_paper, blocks)
