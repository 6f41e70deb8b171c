"""Checks a picture of a grid against its puzzle, pixel by pixel.

It is slow and obvious, and shares nothing with the layout or the proof. Give it a picture in which
a cell is 60 pixels or more and a cell line at least one.
"""

from itertools import product
from statistics import median

import numpy as np
from PIL import Image

from publisher.puzzle.model import HOLE

INK_BELOW = 128
ALONG_AN_EDGE = (0.3, 0.4, 0.5, 0.6, 0.7)
REACH = 0.16  # Of a cell: past any border, and short of any digit.


def border_faults(image, box, puzzle, answer=False):
    """What is wrong, in words. `box` is the frame's centre line: left, top, width, height."""
    grid = Picture(image, box, puzzle)
    border = median(grid.width_of(edge, 0.5) for edge in grid.edges() if grid.kind(edge) == "heavy")
    if border < 2:
        return [f"the borders are {border} pixels wide"]
    digits = puzzle.solution if answer else puzzle.givens
    return [
        *edge_faults(grid, border),
        *corner_faults(grid, border),
        *digit_faults(grid, border, digits),
    ]


class Picture:
    """Places are in cells from the top left. An edge is its first corner and its direction."""

    def __init__(self, image, box, puzzle):
        paper = Image.new("RGBA", image.size, "white")
        grey = np.asarray(Image.alpha_composite(paper, image.convert("RGBA")).convert("L"))
        self.puzzle = puzzle
        self.cell = box[2] / puzzle.width
        assert abs(box[3] / puzzle.height - self.cell) < 0.01 * self.cell, "cells are not square"
        # Artwork ends at its frame.
        padding = round(self.cell)
        self.ink = np.pad(grey < INK_BELOW, padding)
        self.left, self.top = box[0] + padding, box[1] + padding

    def block(self, x, y):
        inside = 0 <= x < self.puzzle.width and 0 <= y < self.puzzle.height
        return self.puzzle.blocks[y * self.puzzle.width + x] if inside else HOLE

    def corners(self):
        return product(range(self.puzzle.width + 1), range(self.puzzle.height + 1))

    def edges(self):
        for x, y in self.corners():
            if x < self.puzzle.width:
                yield x, y, "across"
            if y < self.puzzle.height:
                yield x, y, "down"

    def kind(self, edge):
        x, y, direction = edge
        here = self.block(x, y)
        there = self.block(x, y - 1) if direction == "across" else self.block(x - 1, y)
        return "heavy" if here != there else "absent" if here == HOLE else "thin"

    def patch(self, left, top, right, bottom):
        x0, x1 = (round(self.left + x * self.cell) for x in (left, right))
        y0, y1 = (round(self.top + y * self.cell) for y in (top, bottom))
        return self.ink[y0 : max(y1, y0 + 1), x0 : max(x1, x0 + 1)]

    def width_of(self, edge, along):
        """Pixels of ink in the stroke that lies on the edge. A caption beside it is not counted."""
        x, y, direction = edge
        if direction == "across":
            section = self.patch(x + along, y - REACH, x + along, y + REACH).ravel()
        else:
            section = self.patch(x - REACH, y + along, x + REACH, y + along).ravel()
        steps = np.flatnonzero(np.diff(section, prepend=False, append=False))
        middle = len(section) / 2
        runs = zip(steps[::2], steps[1::2], strict=True)
        return int(sum(end - start for start, end in runs if start - 1 <= middle <= end + 1))


def edge_faults(grid, border):
    allowed = {"heavy": (border - 1, border + 1), "thin": (1, border / 2.5 + 1), "absent": (0, 0)}
    for edge in grid.edges():
        kind = grid.kind(edge)
        least, most = allowed[kind]
        widths = [grid.width_of(edge, along) for along in ALONG_AN_EDGE]
        if not all(least <= width <= most for width in widths):
            yield f"edge {edge} should be {kind}, but is {widths} pixels where borders are {border}"


def corner_faults(grid, border):
    """Where borders meet, their square is all ink, and no border runs on past it."""
    full = max(border / 2 - 1, 0) / grid.cell
    past = (border / 2 + 2) / grid.cell
    for x, y in grid.corners():
        arms = {
            (x, y, "across"): past,
            (x - 1, y, "across"): 1 - past,
            (x, y, "down"): past,
            (x, y - 1, "down"): 1 - past,
        }
        if all(grid.kind(arm) != "heavy" for arm in arms):
            continue
        if not grid.patch(x - full, y - full, x + full, y + full).all():
            yield f"corner {x, y} is not full"
        for arm, along in arms.items():
            if (grid.width_of(arm, along) >= border - 1) != (grid.kind(arm) == "heavy"):
                yield f"corner {x, y} has a gap or an overshoot along {arm}"


def digit_faults(grid, border, digits):
    clear = (border / 2 + 2) / grid.cell
    for cell, digit in enumerate(digits):
        y, x = divmod(cell, grid.puzzle.width)
        ink = grid.patch(x + clear, y + clear, x + 1 - clear, y + 1 - clear)
        if ink.any() != bool(digit):
            yield f"cell {x, y} should be {digit or 'empty'}"
        elif digit and not stands_in_the_middle(ink, grid.cell):
            yield f"the {digit} of cell {x, y} is off centre, or not of a digit's size"


def stands_in_the_middle(ink, cell):
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    off_centre = max(
        abs((inked[0] + inked[-1] + 1 - length) / 2)
        for inked, length in zip((rows, columns), ink.shape, strict=True)
    )
    return off_centre <= 0.03 * cell + 1 and 0.35 <= (rows[-1] - rows[0] + 1) / cell <= 0.65
