"""Finished pages, rasterised, against the independent check of borders, corners and digits."""

import json

import pypdfium2
import pytest
from PIL import ImageDraw

from publisher.formats.records import puzzle_of
from publisher.pipeline.build import build
from tests.borders import border_faults

BOOK = """
title: Borders
seed: 2
page: a5
sections:
  - {level: easy, size: 5x6, count: 2}
  - {level: easy, size: 7x6, count: 1, rules: orthogonal}
  - {level: easy, shape: ring, count: 1}
"""
SCALE = 6


@pytest.fixture(scope="module", params=["theme: modern", "theme: classic\ntints: true"])
def grids(request, tmp_path_factory):
    """Of every printed grid: an image, its box in pixels, its puzzle, and if it is an answer."""
    folder = tmp_path_factory.mktemp("borders")
    (folder / "book.yaml").write_text(BOOK + request.param, encoding="utf-8")
    out = build(folder / "book.yaml", out=folder / "out", jobs=1).folder
    found = []
    for record in json.loads((out / "manifest.json").read_text(encoding="utf-8"))["puzzles"]:
        for place in record["printed"]:
            image, box = picture_of(out / place["file"], place["page"], place["box"])
            found.append((image, box, puzzle_of(record), place["as"] == "answer"))
    return found


def picture_of(path, number, box):
    x, y, width, height = box
    with pypdfium2.PdfDocument(path) as document:
        page = document[number - 1]
        top = page.get_height() - y - height
        image = page.render(SCALE, grayscale=True).to_pil()
    left, upper = int((x - 9) * SCALE), int((top - 9) * SCALE)
    image = image.crop((left, upper, (x + width + 9) * SCALE, (top + height + 9) * SCALE))
    return image, (x * SCALE - left, top * SCALE - upper, width * SCALE, height * SCALE)


def faults_after(grid, left, top, right, bottom, fill):
    """With a rectangle painted on the grid, in cells from its top left corner."""
    image, box, puzzle, answer = grid
    image, cell = image.copy(), box[2] / puzzle.width
    corners = [
        box[0] + left * cell,
        box[1] + top * cell,
        box[0] + right * cell,
        box[1] + bottom * cell,
    ]
    ImageDraw.Draw(image).rectangle(corners, fill)
    return "\n".join(border_faults(image, box, puzzle, answer))


def test_every_grid_is_drawn_right(grids):
    assert len(grids) == 12
    assert [border_faults(*grid) for grid in grids] == [[]] * 12


def test_one_dropped_border_fails(grids):
    blocks = grids[0][2].blocks
    cell = next(cell for cell in range(1, 30) if cell % 5 and blocks[cell] != blocks[cell - 1])
    y, x = divmod(cell, 5)
    thinned = faults_after(grids[0], x + 0.01, y + 0.1, x + 0.1, y + 0.9, "white")
    assert f"edge ({x}, {y}, 'down') should be heavy" in thinned


def test_a_notch_or_an_overshoot_fails(grids):
    assert "corner (0, 0) is not full" in faults_after(grids[0], -0.1, -0.1, 0, 0, "white")
    assert "overshoot" in faults_after(grids[0], -0.12, -0.04, 0, 0.04, "black")


def test_a_digit_lost_or_out_of_place_fails(grids):
    answer = grids[1]
    assert "cell (0, 0) should be" in faults_after(answer, 0.15, 0.15, 0.85, 0.85, "white")
    assert "off centre" in faults_after(answer, 0.15, 0.4, 0.3, 0.6, "black")
