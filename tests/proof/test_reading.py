"""Grids of every kind are read without a false alarm, and a fault in any of them is seen."""

from dataclasses import replace

import pytest

from publisher.edition import Entry
from publisher.errors import ProofError
from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import Page
from publisher.layout.grids.drawing import GridStyle, grid_box, grid_marks, least_cell
from publisher.manifest.files import File, Inventory, Printed
from publisher.puzzle.model import Puzzle, Rules, connected_areas
from publisher.render.pdf import write_pdf
from tests.documents import prove


def squares(side, holes=()):
    """Blocks of two by two, each with one digit to find."""
    places = [divmod(cell, side) for cell in range(side * side)]
    labels = [None if (r // 2, c // 2) in holes else (r // 2, c // 2) for r, c in places]
    solution = [
        1 + r % 2 * 2 + c % 2 if label else 0 for (r, c), label in zip(places, labels, strict=True)
    ]
    givens = tuple(digit % 4 for digit in solution)
    return Puzzle(side, side, connected_areas(labels, side), givens, solution=tuple(solution))


PUZZLES = {
    "least": squares(4),
    "shaped": squares(10, holes={(0, 0), (2, 2), (4, 1), (4, 2), (1, 4)}),
    "largest": squares(50),
}
SANS, SERIF = bundled_fonts(), bundled_fonts("SourceSerif4")
STYLES = {
    "plain": GridStyle(SANS),
    "tinted": GridStyle(SERIF, tint=0.2),
    "hairlines": GridStyle(SERIF, cell_line=0.1, border=0.25, least_type=4),
    "closest weights": GridStyle(SANS, cell_line=3, border=7.5, tint=0.1),
    "farthest weights": GridStyle(SANS, cell_line=0.1, border=9),
    "large digits": GridStyle(SANS, least_line=0.75, least_type=16),
}


def prove_drawing(folder, record, drawn, style, cell):
    box = grid_box(record, 20.3, 20.7, cell)
    pages = [
        Page(box.right + 20, box.top + 20, grid_marks(drawn, box, style, answer))
        for answer in (False, True)
    ]
    write_pdf(folder / "art.pdf", pages, title="Art")
    printed = Printed("1", "puzzle", "art.pdf", 1, box), Printed("1", "answer", "art.pdf", 2, box)
    return prove(folder, [Entry("1", record)], Inventory((File("art.pdf", "art"),), printed))


@pytest.mark.parametrize(
    ("puzzle", "style"),
    [
        *((puzzle, style) for puzzle in ("least", "shaped") for style in STYLES),
        ("largest", "plain"),
    ],
)
def test_any_grid_in_its_smallest_cells(tmp_path, puzzle, style):
    record, style = PUZZLES[puzzle], STYLES[style]
    (pdf,) = prove_drawing(tmp_path, record, record, style, least_cell(style)).pdfs
    assert len(pdf.grids) == 2

    last, above = record.blocks[-1], record.blocks[-1 - 2 * record.width]
    merged = tuple(above if block == last else block for block in record.blocks)
    drawn = replace(
        record,
        blocks=connected_areas([None if block < 0 else block for block in merged], record.width),
    )
    with pytest.raises(ProofError) as failure:
        prove_drawing(tmp_path, record, drawn, style, least_cell(style))
    assert str(failure.value).count("there is a thin line") == 4


@pytest.mark.parametrize("style", ["plain", "tinted"])
def test_a_hole_of_one_cell_is_not_a_block_of_one_cell(tmp_path, style):
    blocks = connected_areas([*"aabb", "a", None, *"cb", *"aadd"], 4)
    solution = (1, 2, 3, 1, 3, 0, 1, 2, 4, 5, 2, 1)
    givens = (1, 2, 3, 1, 3, 0, 0, 2, 4, 5, 2, 0)
    record = Puzzle(4, 3, blocks, givens, Rules.ORTHOGONAL, solution)
    assert prove_drawing(tmp_path, record, record, STYLES[style], 40).faults == []
