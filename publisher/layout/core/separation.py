"""Turns a picture's screen colours into the four inks, within a printer's ink limit.

There is no printer's colour profile to hand, so this mixes the screen colours of the solid inks and
their overprints on coated paper (Neugebauer's model). Simply inverting RGB would print sky blue as
purple, and put 300% of ink in every shadow.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from publisher.config.colours import TypedColour
from publisher.layout.core.colour import OVERPRINTS, Colour, grey

Colours = NDArray[np.float64]

SOLID_BLACK = 0.13  # Of the light that the paper and the other inks would reflect.
TABLE_SIDE = 17
ROUNDS = 25
ROWS_AT_ONCE = 256


def separated(image: Image.Image) -> Image.Image:
    """An RGB image in CMYK."""
    return image.filter(_table())


def within_ink_limit(image: Image.Image, limit: float) -> Image.Image:
    """A CMYK image with its coloured inks thinned wherever all four add up to more than `limit`."""
    pixels = np.array(image)
    for start in range(0, len(pixels), ROWS_AT_ONCE):
        inks = pixels[start : start + ROWS_AT_ONCE]
        coloured = sum(inks[..., plate].astype(np.float32) for plate in range(3))
        inks[..., 3] = np.minimum(inks[..., 3], min(int(limit * 255), 255))
        share = (int(limit * 255) - inks[..., 3].astype(np.float32)) / np.maximum(coloured, 1)
        inks[..., :3] = inks[..., :3] * np.minimum(share, 1)[..., None]
    return Image.frombytes("CMYK", image.size, pixels.tobytes())


@cache
def _table() -> ImageFilter.Color3DLUT:
    # Red changes fastest in the table.
    wanted = np.array(list(product(np.linspace(0, 1, TABLE_SIDE), repeat=3)))[:, ::-1]
    return ImageFilter.Color3DLUT(TABLE_SIDE, _inks(wanted).ravel().tolist(), 4, "CMYK")


@cache
def colour_of(typed: TypedColour) -> Colour:
    """In the four inks."""
    if typed.inks:
        return Colour(*typed.inks)
    assert typed.rgb
    if len(set(typed.rgb)) == 1:
        return grey(1 - typed.rgb[0] / 255)
    return Colour(*_inks(np.array([typed.rgb]) / 255)[0].round(3).tolist())


def _inks(wanted: Colours) -> Colours:
    # Black starts in the middle tones, so that light colours stay clean.
    black = ((0.8 - wanted.max(axis=1, keepdims=True)) / 0.7).clip(0, 1) ** 1.3
    wanted = wanted / (1 - black * (1 - SOLID_BLACK))
    inks = (1 - wanted).clip(0, 1)
    for _ in range(ROUNDS):
        for plate in range(3):
            inks[:, plate] = _best_share(inks, plate, wanted)
    return np.hstack([inks, black])


def _best_share(inks: Colours, plate: int, wanted: Colours) -> Colours:
    """With the other inks as they are, the colour runs in a straight line from none to all."""
    none, solid = (_printed(np.where(np.arange(3) == plate, share, inks)) for share in (0, 1))
    change = solid - none
    best: Colours = ((wanted - none) * change).sum(axis=1) / (change**2).sum(axis=1)
    return best.clip(0, 1)


def _printed(inks: Colours) -> Colours:
    cyan, magenta, yellow = (np.stack([1 - ink, ink]) for ink in inks.T)
    areas = (cyan[:, None, None] * magenta[:, None] * yellow).reshape(8, -1)
    return np.asarray(areas.T @ [OVERPRINTS[key] for key in sorted(OVERPRINTS)] / 255)
