"""Reads a grid off a page: its lines from the ink, its digits from the text and the ink."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from publisher.proof.digit_ink import misshapen
from publisher.proof.pdf_page import LONGEST_PICTURE_SIDE, PAPER, Bounds, Indices, PdfPage, Pixels

ABSENT, THIN, HEAVY, UNCLEAR = range(4)

QUICK_LOOK, CLOSE_LOOK = 20, 80  # Pixels a cell, at least.
# No line is rendered narrower than a pixel, so a border needs over two to stand out.
LEAST_BORDER_PIXELS = 2.2
FAINTEST_LINE_PIXELS = 0.05
# Shares of a border's weight. A cell line is designed to be 0.4 at most.
THIN_UP_TO, HEAVY_FROM, HEAVY_UP_TO = 0.6, 0.75, 1.5
# Shares of the brightness of a cell's ground.
INK_BELOW, STRONG_INK_BELOW = 0.8, 0.55
SHADED_BELOW = 0.9
# Glyphs are rendered at whole pixels with soft edges, and some fonts' boxes are a little off.
GLYPH_SLACK_PIXELS, GLYPH_SLACK_SHARE = 1.7, 0.02

Floats = NDArray[np.float32]


class GridReading(NamedTuple):
    """`across` has the lines above each row and under the last; `down` those beside columns."""

    across: Indices
    down: Indices
    shaded: list[bool]
    digits: list[int]  # 0 where no digit can be read.
    blemishes: dict[int, str]  # By cell.


class _Strips(NamedTuple):
    """Rows of cells as one direction sees them, pixel by pixel along each cell."""

    weights: Floats  # Pixels of ink across the line before each row, and after the last.
    darkest: Floats  # Inside each cell, as a share of its ground.


def read_grid(sheet: PdfPage, box: Bounds, columns: int, rows: int, look: int) -> GridReading:
    side = (box.right - box.left) / columns
    border = _border_width(sheet, box, side) / side
    pixels = max(look, math.ceil(LEAST_BORDER_PIXELS / border))
    pixels = min(pixels, LONGEST_PICTURE_SIDE // max(columns, rows))
    # The rim of a cell holds its half of the lines around it, and the digit stands within.
    rim = min(math.ceil(border * pixels / 2 + 0.5), pixels // 3)
    image = sheet.picture(box._replace(bottom=box.top - rows * side), pixels / side)

    inside = image.reshape(rows, pixels, -1)[:, rim:-rim].max(axis=1)
    ground = inside.reshape(rows, columns, pixels)[:, :, rim:-rim].max(axis=2).clip(1)
    across = _strips(image, ground, rim)
    down = _strips(np.ascontiguousarray(image.T), ground.T, rim)
    kinds = _line_kinds(across.weights, down.weights)
    darkest = np.stack([across.darkest, down.darkest.transpose(1, 0, 2)], axis=2)
    found, blemishes = _digits(sheet, box, columns, darkest.reshape(rows * columns, 2, -1), rim)
    cells = image.reshape(rows, pixels, columns, pixels)[:, rim:-rim, :, rim:-rim].swapaxes(1, 2)
    blemishes.update(misshapen(sheet, cells.reshape(rows * columns, -1), found))
    digits, text = [0] * (rows * columns), sheet.characters.text
    for cell, index in found.items():
        digits[cell] = 0 if cell in blemishes else int(text[index])
    shaded = (ground < SHADED_BELOW * PAPER).ravel().tolist()
    return GridReading(kinds[0], kinds[1].T, shaded, digits, blemishes)


def _border_width(sheet: PdfPage, box: Bounds, side: float) -> float:
    """What the file claims. It only sets how finely the ink is measured."""
    least, most = box.grown(-0.1), box.grown(side / 2)
    widths = [
        shape.stroke
        for shape in sheet.shapes
        if shape.stroke and shape.bounds.holds(least) and most.holds(shape.bounds)
    ]
    return max(widths, default=side / 5)


def _strips(image: Pixels, ground: Pixels, rim: int) -> _Strips:
    rows, columns = ground.shape
    pixels = len(image) // rows
    strips = image.reshape(rows, pixels, -1)

    def of_ground(lines: NDArray[np.generic]) -> Floats:
        cells = lines.reshape(rows, columns, pixels)[:, :, rim:-rim]
        return cells.astype(np.float32) / ground.astype(np.float32)[:, :, None]

    weights = np.zeros((rows + 1, columns, pixels - 2 * rim), np.float32)
    weights[:-1] += rim - of_ground(strips[:, :rim].sum(axis=1, dtype=np.uint16))
    weights[1:] += rim - of_ground(strips[:, -rim:].sum(axis=1, dtype=np.uint16))
    # Only the frame's inner half is measured, as captions may stand close to the outer.
    weights[[0, -1]] *= 2
    return _Strips(weights, of_ground(strips[:, rim:-rim].min(axis=1)))


def _line_kinds(*directions: Floats) -> list[Indices]:
    """A line is thin or heavy only if it is so along its whole length."""
    extremes = [(weights.min(axis=2), weights.max(axis=2)) for weights in directions]
    drawn = np.concatenate([least[least > FAINTEST_LINE_PIXELS] for least, _ in extremes])
    # Whatever the blocks, more than a quarter of all lines are borders.
    border = np.sort(drawn)[len(drawn) * 4 // 5] if len(drawn) else np.inf
    kinds = []
    for least, most in extremes:
        kind = np.full(least.shape, UNCLEAR, np.intp)
        kind[(least > FAINTEST_LINE_PIXELS) & (most <= THIN_UP_TO * border)] = THIN
        kind[(least >= HEAVY_FROM * border) & (most <= HEAVY_UP_TO * border)] = HEAVY
        kind[most <= FAINTEST_LINE_PIXELS] = ABSENT
        kinds.append(kind)
    return kinds


def _digits(
    sheet: PdfPage, box: Bounds, columns: int, darkest: Floats, rim: int
) -> tuple[dict[int, int], dict[int, str]]:
    """Each cell's character, which counts only where the ink fills its box, and no more."""
    side = (box.right - box.left) / columns
    found = sheet.characters_in(box)
    # Each glyph's start and end, across and down, in cells from the top left.
    boxes = sheet.characters.boxes[found]
    starts = (boxes[:, (0, 3)] - (box.left, box.top)) / (side, -side)
    ends = (boxes[:, (2, 1)] - (box.left, box.top)) / (side, -side)
    places = ((starts + ends) // 2).clip(0, (columns - 1, len(darkest) // columns - 1))
    cells = (places @ (1, columns)).astype(np.intp)

    inner = darkest.shape[2]
    claimed = ((np.stack([starts, ends]) - places) * (inner + 2 * rim) - rim).clip(0, inner)
    inked = darkest < INK_BELOW
    seen = np.stack([inked[cells].argmax(axis=2), inner - inked[cells, :, ::-1].argmax(axis=2)])
    strong = darkest[cells, 0].min(axis=1) < STRONG_INK_BELOW
    fits = (abs(seen - claimed) <= GLYPH_SLACK_PIXELS + GLYPH_SLACK_SHARE * inner).all(axis=(0, 2))

    stray = set(np.flatnonzero(inked[:, 0].any(axis=1)).tolist()) - set(cells.tolist())
    blemishes = dict.fromkeys(stray, "has ink that is not a digit")
    digits: dict[int, int] = {}
    text, covered = sheet.characters.text, sheet.painted_over(found)
    for index, cell, is_strong, does_fit in zip(
        found.tolist(), cells.tolist(), strong.tolist(), fits.tolist(), strict=True
    ):
        character = text[index]
        if cell in digits or cell in blemishes:
            digits.pop(cell, None)
            blemishes[cell] = "holds more than one character"
        elif not "1" <= character <= "9":
            blemishes[cell] = f"holds {character!r}, which is not a digit from 1 to 9"
        elif not is_strong:
            blemishes[cell] = f"has a {character} in the text that does not show in the ink"
        elif not does_fit or index in covered:
            blemishes[cell] = f"has a {character} that is partly hidden or has other ink with it"
        else:
            digits[cell] = index
    return digits, blemishes
