"""Tells which digit a patch of ink is, by comparing its outline with those of other typefaces.

No bundled font is among the references, and nothing is taken from the font under test: a font
that draws its 5 as a 3 agrees with itself.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from publisher.proof.pdf_page import PAPER, Pixels

# A row for each typeface, with a tile for each digit from 0 to 9.
REFERENCES = Path(__file__).with_name("digit_shapes.png")
TILE, RIM = 24, 2
NARROWEST = 0.55  # Of its height. A plain 1 would be a block if it were stretched like the rest.
DIRECTIONS, ZONES = 8, 6
# Likeness runs from 0 to 1. A glyph may be so many times as unlike its own digit as the nearest,
# which leaves most room for the odd designs that are near to none.
MOST_UNLIKE, NOISE = 1.3, 0.02
# So like a digit, a glyph is that digit in any font.
UNMISTAKABLE = 0.85
SAME_GLYPH = 0.985

Floats = NDArray[np.float32]


class InkedDigit(NamedTuple):
    outline: Floats
    likeness: list[float]  # To each digit from 0 to 9.
    nearest: int
    pass_mark: float

    def passes_for(self, digit: int) -> bool:
        return self.likeness[digit] >= self.pass_mark

    @property
    def is_clear(self) -> bool:
        return self.likeness[self.nearest] >= UNMISTAKABLE

    def is_same_as(self, other: "InkedDigit") -> bool:
        return float(self.outline @ other.outline) >= SAME_GLYPH


def glyph_of(ink: Pixels) -> InkedDigit:
    """`ink` shows one character, dark on an even ground."""
    (outline,) = _outlines(tile_of(ink)[None])
    likeness = (_references() @ outline).max(axis=0).tolist()
    best = max(likeness)
    pass_mark = 1 - MOST_UNLIKE * (1 - best + NOISE)
    return InkedDigit(outline, likeness, likeness.index(best), pass_mark)


def tile_of(ink: Pixels) -> Pixels:
    """The character stretched to fill a square, in full black on white."""
    darkest, ground = int(ink.min()), int(ink.max())
    tile = np.full((TILE, TILE), PAPER, np.uint8)
    if darkest == ground:
        return tile
    levels = ((ink - darkest) * (PAPER / (ground - darkest))).astype(np.uint8)
    inked = levels < PAPER * 0.75
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    levels = levels[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    height = TILE - 2 * RIM
    width = max(round(height * min(levels.shape[1] / levels.shape[0] / NARROWEST, 1)), 1)
    left = (TILE - width) // 2
    resized = Image.fromarray(levels).resize((width, height), Image.Resampling.BILINEAR)
    tile[RIM:-RIM, left : left + width] = np.asarray(resized)
    return tile


def _outlines(tiles: Pixels) -> Floats:
    """How much edge faces each way in each zone, which changes little with a font's weight."""
    levels = tiles.astype(np.float32)
    across = levels[:, 1:-1, 2:] - levels[:, 1:-1, :-2]
    down = levels[:, 2:, 1:-1] - levels[:, :-2, 1:-1]
    strength = np.sqrt(across * across + down * down)
    turn = np.arctan2(down, across) * (DIRECTIONS / 2 / np.pi)
    # Each edge is shared between the two directions nearest to its own.
    apart = abs(turn[:, None] - _DIRECTIONS)
    facing = np.maximum(1 - np.minimum(apart, DIRECTIONS - apart), 0) * strength[:, None]
    outlines: Floats = np.sqrt(_ZONES @ facing @ _ZONES.T).reshape(len(tiles), -1)
    outlines /= np.maximum(np.linalg.norm(outlines, axis=1, keepdims=True), 1)
    return outlines


_DIRECTIONS = np.arange(DIRECTIONS, dtype=np.float32)[:, None, None] - DIRECTIONS // 2
# The share that each zone takes of each row or column of pixels.
_ZONES = np.maximum(
    1 - abs(np.linspace(0, ZONES - 1, TILE - 2) - np.arange(ZONES)[:, None]), 0
).astype(np.float32)


@cache
def _references() -> Floats:
    """By typeface and digit."""
    with Image.open(REFERENCES) as picture:
        rows = np.asarray(picture).reshape(-1, TILE, 10, TILE).swapaxes(1, 2)
    return np.stack([_outlines(row) for row in rows])
