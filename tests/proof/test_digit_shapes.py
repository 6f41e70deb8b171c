"""A digit's ink is held to its shape, whatever the text and the font say."""

import io
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from publisher.edition import Entry
from publisher.errors import ProofError
from publisher.layout.core.fonts import BUNDLED, WEIGHTS, font_of, fonts_from
from publisher.layout.core.marks import Page
from publisher.layout.grids.drawing import GridStyle, grid_box, grid_marks
from publisher.manifest.files import File, Inventory, Printed
from publisher.puzzle.model import Puzzle
from publisher.render.pdf import write_pdf
from tests.documents import prove

DIGITS = tuple(range(1, 10))
NINE = Puzzle(3, 3, (0,) * 9, DIGITS, solution=DIGITS)
BUNDLED_FONTS = sorted(BUNDLED.glob("*.ttf"))


def faults_in(folder, font, cell=24, role="puzzle", tint=0):
    box = grid_box(NINE, 20.3, 20.7, cell)
    marks = grid_marks(
        NINE,
        box,
        GridStyle(fonts_from(dict.fromkeys(WEIGHTS, (font, 400))), tint=tint),
        role == "answer",
    )
    write_pdf(folder / "art.pdf", [Page(box.right + 20, box.top + 20, marks)], title="Art")
    inventory = Inventory((File("art.pdf", "art"),), (Printed("1", role, "art.pdf", 1, box),))
    try:
        return prove(folder, [Entry("1", NINE)], inventory).faults
    except ProofError as failure:
        return list(failure.problems[:-1])


def redrawn(folder, source, shapes):
    """The font with some digits drawn as other glyphs, which `shapes` gives by character."""
    font = TTFont(source)
    names = dict(font.getBestCmap())
    for table in font["cmap"].tables:
        table.cmap.update({ord(digit): names[ord(shape)] for digit, shape in shapes.items()})
    path = folder / f"{''.join(shapes)}-{''.join(shapes.values()).encode().hex()}.ttf"
    font.save(path)
    return path


@pytest.mark.parametrize("font", BUNDLED_FONTS, ids=lambda path: path.stem)
def test_a_font_that_draws_five_as_three(tmp_path, font):
    assert faults_in(tmp_path, font) == []
    spoilt = redrawn(tmp_path, font, {"5": "3"})
    cause = "row 2, column 2 has a 5 in the text whose ink looks like 3, where the record has 5."
    assert faults_in(tmp_path, spoilt) == [f"art.pdf, page 1, puzzle 1: {cause}"]
    assert faults_in(tmp_path, spoilt, 9, "answer") == [
        f"art.pdf, page 1, puzzle 1: in its answer, {cause}"
    ]


@pytest.mark.parametrize("font", BUNDLED_FONTS, ids=lambda path: path.stem)
def test_every_digit_drawn_as_every_other(tmp_path, font):
    """No two digits look alike here, so only the references can tell."""
    for step in range(1, 9):
        shapes = {str(digit): str((digit + step - 1) % 9 + 1) for digit in DIGITS}
        (fault,) = faults_in(tmp_path, redrawn(tmp_path, font, shapes))
        assert "differs from the record in 9 places" in fault
        assert f"has a 1 in the text whose ink looks like {step + 1}" in fault


def test_a_glyph_changed_in_the_finished_file(book):
    with book.editing() as pdf:
        for _, font in pdf.pages[0].Resources.Font.items():
            program = font.FontDescriptor.FontFile2
            subset = TTFont(io.BytesIO(program.read_bytes()))
            text = font.ToUnicode.read_bytes().decode()
            codes = {line[-2]: int(line[1:3], 16) for line in text.splitlines() if "> <003" in line}
            if {"3", "5"} <= codes.keys():
                names = subset["cmap"].tables[0].cmap
                subset["glyf"][names[codes["5"]]] = subset["glyf"][names[codes["3"]]]
                subset.save(saved := io.BytesIO())
                program.write(saved.getvalue())
    faults = [fault for fault in book.faults() if "a 5 in the text whose ink looks like 3" in fault]
    assert {"in its answer" in fault for fault in faults} == {True, False}


def test_one_digit_upside_down(book):
    x, y, side = book.cell("1", *book.find_cell("1", lambda given: given == 4))
    turned = f"-1 0 0 -1 {x + side * 0.68} {y + side * 0.72} Tm ".encode()
    book.rewrite_text(book.place("1")["page"], (x, y, side, side), lambda shown: turned + shown)
    assert "has a 4 in the text whose ink looks like" in book.faults()[0]


def test_a_digit_drawn_as_a_letter(tmp_path):
    (fault,) = faults_in(tmp_path, redrawn(tmp_path, BUNDLED_FONTS[0], {"5": "K"}))
    assert "has a 5 in the text whose ink looks like no digit" in fault


def test_a_font_of_symbols(tmp_path):
    shapes = dict(zip("123456789", "^v<>+x/\\|", strict=True))
    (fault,) = faults_in(tmp_path, redrawn(tmp_path, BUNDLED_FONTS[0], shapes))
    assert "looks like no digit" in fault


def test_old_style_figures_pass(tmp_path):
    font = TTFont(BUNDLED / "SourceSerif4-Regular.ttf")
    names, table = font.getBestCmap(), font["GSUB"].table
    feature = next(f.Feature for f in table.FeatureList.FeatureRecord if f.FeatureTag == "onum")
    lookup = table.LookupList.Lookup[feature.LookupListIndex[0]].SubTable[0]
    old_style = getattr(lookup, "ExtSubTable", lookup).mapping
    figures = {code: old_style[names[code]] for code in b"123456789"}
    for cmap in font["cmap"].tables:
        cmap.cmap.update(figures)
    font.save(tmp_path / "old.ttf")
    assert font_of((tmp_path / "old.ttf", 400)).ink("5").bottom < -0.05
    assert faults_in(tmp_path, tmp_path / "old.ttf") == []


@pytest.mark.parametrize("family", ["dejavu", "liberation"])
def test_installed_fonts_pass(tmp_path, family):
    fonts = sorted(Path("/usr/share/fonts/truetype", family).glob("*.ttf"))[::3]
    if not fonts:
        pytest.skip(f"the {family} fonts are not installed")
    for font in fonts:
        assert faults_in(tmp_path, font) == [], font
