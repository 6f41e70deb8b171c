from itertools import product

import pytest

from publisher.layout.book.matter.samples import pictured
from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import MM, Text
from publisher.layout.grids.drawing import GridStyle, grid_box, grid_marks
from publisher.layout.grids.edges import edges_of, small_holes
from publisher.layout.grids.level_marks import MarkScale
from publisher.puzzle.model import HOLE, Level
from tests.specimens import assorted, generated

FONTS = bundled_fonts()


def unit_edges(runs):
    return [
        (x, y, x + (x1 > x0), y + (y1 > y0))
        for x0, y0, x1, y1 in runs
        for x, y in product(range(x0, max(x1, x0 + 1)), range(y0, max(y1, y0 + 1)))
    ]


def test_each_edge_is_drawn_once_and_heavy_where_blocks_meet():
    for puzzle in assorted():
        block = {divmod(cell, puzzle.width)[::-1]: b for cell, b in enumerate(puzzle.blocks)}
        thin, heavy = [], []
        for x, y in product(range(puzzle.width + 1), range(puzzle.height + 1)):
            for edge, other in (((x, y, x + 1, y), (x, y - 1)), ((x, y, x, y + 1), (x - 1, y))):
                sides = {block.get((x, y), HOLE), block.get(other, HOLE)}
                if sides != {HOLE}:
                    (heavy if len(sides) == 2 else thin).append(edge)
        edges = edges_of(puzzle)
        assert sorted(unit_edges(edges.borders)) == sorted(heavy)
        assert sorted(unit_edges(edges.cell_lines)) == sorted(thin)


def test_edges_that_continue_each_other_are_one_run():
    borders = edges_of(pictured("AAB CCB", "... ...")).borders
    across = [(0, 0, 3, 0), (0, 1, 2, 1), (0, 2, 3, 2)]
    assert borders == [*across, (0, 0, 0, 2), (2, 0, 2, 2), (3, 0, 3, 2)]


def test_only_an_enclosed_hole_is_shaded():
    assert small_holes(pictured(".AAB C.AB CCDD", ".... .... ....")) == [5]


@pytest.mark.parametrize("lines", [{}, {"least_line": 1}, {"cell_line": 2}, {"border": 1.0}])
def test_borders_stand_out_at_every_size(lines):
    style = GridStyle(FONTS, **lines)
    for cell in range(3, 41):
        thin, heavy = style.weights(cell * MM)
        assert thin >= style.least_line
        assert heavy >= 2.5 * thin


def test_an_answer_has_its_givens_in_bold():
    puzzle = generated()[0]
    marks = grid_marks(puzzle, grid_box(puzzle, 0, 0, 10), GridStyle(FONTS), answer=True)
    digits = sorted(
        ((5 - mark.y // 10) * 6 + mark.x // 10, int(mark.text), mark.font is FONTS.bold)
        for mark in marks
        if isinstance(mark, Text)
    )
    assert digits == list(zip(range(36), puzzle.solution, map(bool, puzzle.givens), strict=True))


@pytest.mark.parametrize("shape", ["dot", "diamond", "star"])
def test_level_marks_are_hollow_above_the_rung_and_keep_their_width(shape):
    for level, hollow in zip(Level, (4, 3, 2, 1, 0, 0), strict=True):
        (fill,) = MarkScale(shape).marks(level, 0, 0, 8)
        assert len(fill.contours) == 5 + hollow
        xs = [points[-2] for contour in fill.contours for points in contour]
        assert -1e-9 <= min(xs) < max(xs) <= MarkScale().width(8) + 1e-9
