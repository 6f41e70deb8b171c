"""The cover's colours."""

from typing import NamedTuple

from publisher.layout.marks import BLACK, WHITE, Ink

YELLOW = Ink(0, 0.16, 0.95, 0)
GOLD = Ink(0.03, 0.18, 0.6, 0)
CREAM = Ink(0.01, 0.03, 0.12, 0)
# Each stays under 240%, the lowest ink limit of any printer.
GROUNDS = {
    "blue": Ink(1, 0.68, 0, 0.18),
    "teal": Ink(0.95, 0.15, 0.42, 0.22),
    "green": Ink(0.88, 0.22, 0.85, 0.32),
    "red": Ink(0.05, 0.96, 0.82, 0.1),
    "orange": Ink(0, 0.7, 0.98, 0),
    "purple": Ink(0.74, 0.94, 0, 0.08),
    "yellow": Ink(0, 0.14, 0.95, 0),
    "black": Ink(0.45, 0.35, 0.3, 0.9),
}
THEME_COLOURS = {"modern": "blue", "classic": "green", "playful": "orange"}
# Light enough for black digits.
BRIGHT_BLOCKS: tuple[Ink, ...] = (
    WHITE,
    Ink(0, 0.12, 0.78, 0),
    Ink(0.48, 0, 0.04, 0),
    Ink(0, 0.52, 0.36, 0),
    Ink(0.42, 0, 0.62, 0),
)


class Palette(NamedTuple):
    ground: Ink
    lettering: Ink  # On the ground.
    accent: Ink  # Stands out from the ground.
    on_accent: Ink
    paper: Ink  # Behind running text.
    on_paper: Ink  # Headings there.
    blocks: tuple[Ink, ...]


def palette_of(theme: str, colour: str | None) -> Palette:
    colour = colour or THEME_COLOURS[theme]
    ground, is_classic = GROUNDS[colour], theme == "classic"
    paper, blocks = WHITE, BRIGHT_BLOCKS
    if is_classic:
        paper, blocks = (
            CREAM,
            (WHITE, mixed(WHITE, ground._replace(black=0), 0.3), mixed(CREAM, GOLD, 0.7), CREAM),
        )
    if colour == "yellow":
        return Palette(ground, BLACK, GROUNDS["blue"], WHITE, paper, GROUNDS["blue"], blocks)
    return Palette(ground, WHITE, GOLD if is_classic else YELLOW, BLACK, paper, ground, blocks)


def mixed(ink: Ink, other: Ink, share: float) -> Ink:
    return Ink(*(own + (theirs - own) * share for own, theirs in zip(ink, other, strict=True)))


def thinned(ink: Ink, limit: float) -> Ink:
    return ink if sum(ink) <= limit else mixed(WHITE, ink, limit / sum(ink))
