"""Holds the ink of a grid's digits to the shapes that the text claims for them."""

from collections.abc import Iterator, Mapping
from itertools import permutations

import numpy as np

from publisher.proof.digit_shapes import InkedDigit, glyph_of
from publisher.proof.pdf_page import Bounds, PdfPage, Pixels

GLYPH_PIXELS = 40  # In height.
MOST_GLYPHS_KEPT = 5000
# The usual likeness of a grid's glyphs to their digits tells a plain font, and one of symbols.
PLAIN_FROM, SYMBOLS_BELOW = 0.95, 0.65
LEAST_FELLOWS = 4
UNLIKE_BELOW = 0.75

Look = tuple[bytes, str]  # A cell's pixels, and the digit in its text.

# By the pixels of the cell. A thick book has a million digits, in a few hundred different cells.
_glyphs: dict[bytes, InkedDigit] = {}


def misshapen(
    sheet: PdfPage, insides: Pixels, characters: Mapping[int, int]
) -> Iterator[tuple[int, str]]:
    """Cells, and what is wrong with each.

    `insides` has a row of pixels for each cell, and `characters` the index of each cell's digit.
    """
    if len(_glyphs) > MOST_GLYPHS_KEPT:
        _glyphs.clear()
    text = sheet.characters.text
    chosen, length = insides[list(characters)].tobytes(), insides.shape[1]
    inks = [chosen[start : start + length] for start in range(0, len(chosen), length)]
    looks = list(zip(inks, map(text.__getitem__, characters.values()), strict=True))
    claims = {}
    for (ink, character), index in dict(zip(looks, characters.values(), strict=True)).items():
        if ink not in _glyphs:
            _glyphs[ink] = _close_up(sheet, index)
        claims[ink, character] = _glyphs[ink], int(character)
    if all(glyph.nearest == digit and glyph.is_clear for glyph, digit in claims.values()):
        return
    wrong = dict(_wrong(claims))
    for cell, look in zip(characters, looks, strict=True):
        if look in wrong:
            yield cell, f"has a {look[1]} in the text whose ink looks like {wrong[look]}"


def _wrong(claims: Mapping[Look, tuple[InkedDigit, int]]) -> Iterator[tuple[Look, str]]:
    """A decorative font may have a digit like no other, so each is judged with its fellows."""
    usual = float(np.median([glyph.likeness[digit] for glyph, digit in claims.values()]))
    has_fellows = len({digit for _, digit in claims.values()}) >= LEAST_FELLOWS
    is_decorative = not has_fellows or SYMBOLS_BELOW <= usual < PLAIN_FROM
    for look, (glyph, digit) in claims.items():
        if glyph.is_clear and not glyph.passes_for(digit):
            yield look, str(glyph.nearest)
        elif not is_decorative and glyph.likeness[digit] < UNLIKE_BELOW:
            yield look, "no digit"
    # However odd a design, it is wrong where two digits share it.
    for (look, (glyph, digit)), (_, (twin, other)) in permutations(claims.items(), 2):
        if glyph.likeness[digit] < glyph.likeness[other] and glyph.is_same_as(twin):
            yield look, str(other)


def _close_up(sheet: PdfPage, character: int) -> InkedDigit:
    box = Bounds(*sheet.characters.boxes[character].tolist())
    scale = GLYPH_PIXELS / max(box.top - box.bottom, box.right - box.left, 0.1)
    return glyph_of(sheet.picture(box.grown(1.5 / scale), scale))
