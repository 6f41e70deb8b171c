"""The author's colour, theme, fonts and level marks, in finished and proven books."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from publisher.config.loading import load_config
from publisher.config.theme import BUNDLED as BUNDLED_THEMES
from publisher.config.theme import THEMES, load_theme
from publisher.errors import InputError, ProofError
from publisher.layout.core.fonts import BUNDLED
from publisher.layout.core.marks import Fill, Lines, Text
from publisher.layout.grids.level_marks import MarkScale
from publisher.layout.look import fonts_of
from publisher.pipeline.commands.check import check_folder
from publisher.puzzle.model import LADDER, Grade, Level
from publisher.workers import Workers
from tests.books import config_with, drawn, planned, puzzles, sections_of

PDF = Path("output/book/1/book.pdf")
QUICKSAND = BUNDLED / "Quicksand-Bold.ttf"
SPOT = {"spot": "PANTONE 226 C", "cmyk": [0, 100, 2, 0]}


def inks_in(path):
    with pikepdf.open(path) as pdf:
        content = b" ".join(page.Contents.read_bytes() for page in pdf.pages)
    return {tuple(map(float, each.split())) for each in re.findall(rb"((?:[\d.]+ ){4})k", content)}


def text_of(path):
    return " ".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))


@pytest.mark.parametrize("typed", ["cmyk(0, 100, 2, 0)", "CMYK 0/100/2/0", [0, 100, 2, 0], SPOT])
def test_an_accent_is_printed_in_its_own_inks_or_else_as_grey(press, typed):
    press.book(2, accent=typed, ink="colour")
    assert (0, 1, 0.02, 0) in inks_in(PDF)
    press.book(2, accent=typed)
    assert not inks_in(PDF) and "prints as grey" in " ".join(press.result.facts)


@pytest.mark.parametrize("line", ["accent: #E4007C", "accent: #e4007c # ours", "accent: E4007C"])
def test_a_hex_colour_is_taken_as_meant(tmp_path, line):
    config = tmp_path / "book.yaml"
    config.write_text(
        f"title: T\n{line}\nsections: [{{level: easy, size: 5x5, count: 1, accent: #0af}}]"
    )
    loaded = load_config(config)
    assert (loaded.accent.rgb, loaded.sections[0].accent.rgb) == ((228, 0, 124), (0, 170, 255))


@pytest.mark.parametrize("typed", ["#E4007", "cmyk(0, 100, 20)", "cmyk(0, 1, 0.2, 0)", "fuchsa"])
def test_a_mistyped_colour_is_refused(typed):
    with pytest.raises(InputError, match="accent: "):
        config_with(accent=typed)


def test_grid_lines_and_digits_stay_black_and_a_section_has_its_own_accent():
    first, second = sections_of(puzzles(1), puzzles(1))
    own = config_with(accent="cyan").accent
    second = second._replace(entries=tuple(x._replace(accent=own) for x in second.entries))
    pages = planned([first, second], accent="magenta", ink="colour", tints=True)
    sheets = drawn(pages)
    for grid, plate in zip(pages.printed("book.pdf")[:2], (1, 0), strict=True):
        marks, (x, y, width, height) = sheets[grid.page - 1].marks, grid.box
        digits = [
            m for m in marks if type(m) is Text and 0 < m.x - x < width and 0 < m.y - y < height
        ]
        assert {m.colour.inks for m in digits + [m for m in marks if type(m) is Lines]} == {
            (0, 0, 0, 1)
        }
        assert {np.argmax(m.colour.inks) for m in marks if type(m) is Fill} == {plate}


@pytest.mark.parametrize("printer", ["kdp", "ingram", "lulu"])
@pytest.mark.parametrize(
    ("theme", "accent", "ink"),
    [("newsstand", "yellow", "black"), ("junior", "navy", "premium-colour")],
)
def test_every_printer_takes_an_accent_in_either_ink(press, printer, theme, accent, ink):
    options = {"printer": printer, "page": "6x9in", "theme": theme, "tints": True}
    press.book(24, accent=accent, ink=ink, **options)
    assert bool(inks_in(PDF)) == (ink != "black")
    assert inks_in(PDF.with_name("book-cover.pdf"))


def test_colour_has_its_own_limits_spine_and_cost():
    def kdp(ink, **options):
        return config_with(printer="kdp", ink=ink, **{"page": "6x9in"} | options)

    standard, premium = kdp("colour"), kdp("premium-colour")
    size = standard.page.size
    assert (standard.profile.least_pages, standard.profile.page_limit(size, "white")) == (72, 600)
    assert (premium.profile.least_pages, premium.profile.page_limit(size, "white")) == (24, 828)
    assert premium.spine(100) == pytest.approx(0.2347 * 72)
    assert [each.profile.printing_cost(size, 100) for each in (standard, premium)] == [3.55, 7.5]
    with pytest.raises(InputError, match="no cream paper"):
        kdp("colour", paper="cream")
    with pytest.raises(InputError, match="but not A4"):
        kdp("colour", page="a4")


def test_a_columns_spot_ink_is_the_only_one_allowed(press):
    press.column(1, 1, accent=SPOT, ink="spot")
    folder = press.result.folder
    assert b"PANTONE#20226#20C" in (folder / "daily-2091-01-01.pdf").read_bytes()
    manifest = folder / "manifest.json"
    manifest.write_text(manifest.read_text().replace("PANTONE 226 C", "Gold"))
    with pytest.raises(ProofError, match="the spot ink PANTONE 226 C, and may use only black ink"):
        check_folder(folder, None, Workers())


@pytest.mark.parametrize("name", THEMES)
def test_a_printed_theme_is_that_theme(publish, tmp_path, name):
    (tmp_path / "own.yaml").write_text(publish("theme", name).stdout)
    assert load_theme(tmp_path / "own.yaml") == load_theme(BUNDLED_THEMES[name])


def test_a_theme_file_changes_only_what_it_names(press):
    Path("own.yaml").write_text("base: classic\ncaptions: marks\ncover: {tilt: 3}\nheadings: plain")
    press.book(2, theme="own.yaml")
    theme = load_config(Path("book.yaml")).look
    assert (theme.family, theme.cover.tilt, theme.cover.label) == ("source-serif", 3, "framed")
    assert text_of(PDF).count("Easy") == 1  # The heading.


def test_a_themes_mistakes_are_reported_at_their_own_lines(press):
    Path("own.yaml").write_text("base: classic\nheadings: box\nbody_sise: 11")
    with pytest.raises(InputError, match=r"(?s)own.yaml:2: headings.*own.yaml:3: .*'body_size'"):
        press.book(1, theme="own.yaml")


def variable_font(path):
    """Its digits widen with the weight."""
    builder = FontBuilder(font=(font := TTFont(QUICKSAND)))
    builder.setupFvar([("wght", 400, 400, 700, "Weight")], [])
    variations = {}
    for name in (font.getBestCmap()[ord(digit)] for digit in "0123456789"):
        points = font["glyf"][name].getCoordinates(font["glyf"])[0]
        deltas = [(x // 5, 0) for x, _ in points] + [(0, 0), (100, 0), (0, 0), (0, 0)]
        variations[name] = [TupleVariation({"wght": (0, 1, 1)}, deltas)]
    builder.setupGvar(variations)
    font.save(path)
    return path


def saved_as(path, source=QUICKSAND, flavor=None, permissions=0):
    font = TTFont(source)
    font.flavor, font["OS/2"].fsType = flavor, permissions
    font.save(path)
    return path


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
def test_postscript_and_web_fonts_are_embedded(press, flavor):
    own = saved_as("own.font", BUNDLED / "LeagueSpartan-ExtraBold.otf", flavor)
    press.book(2, title="Café – N° 1", fonts={"regular": own, "bold": own})
    assert "Café – N° 1" in text_of(PDF) and b"SourceSans3-Bold" not in PDF.read_bytes()


def test_a_variable_font_gives_each_weight(press):
    press.book(2, fonts={"regular": variable_font("own.ttf")})
    fonts = fonts_of(load_config(Path("book.yaml")))
    widths = [font.width("5", 1000) for font in (fonts.regular, fonts.semibold, fonts.bold)]
    assert np.diff(widths) == pytest.approx([67, 33], abs=1)


def test_a_fallback_font_gives_what_the_others_lack(press):
    own = {"regular": str(QUICKSAND), "bold": str(QUICKSAND)}
    with pytest.raises(InputError, match=r"'Ж' .* Quicksand-Bold.ttf lacks.*fallback"):
        press.book(1, title="Жук Club", fonts=own)
    press.book(1, title="Жук Club", fonts=own | {"fallback": str(BUNDLED / "SourceSans3-Bold.ttf")})
    assert "Жук Club" in text_of(PDF)


@pytest.mark.parametrize(
    ("fonts", "cause"),
    [
        (lambda: {"display": saved_as("own.ttf", permissions=2)}, "forbids embedding"),
        (lambda: {"regular": saved_as("own.ttf")}, "fonts.bold: this is missing"),
        (lambda: {"fallback": cut_short(saved_as("own.woff2", flavor="woff2"))}, "damaged"),
        (lambda: {"italic": cut_short(saved_as("own.ttf"))}, "cannot be used"),
    ],
)
def test_a_font_that_cannot_be_used_says_why(press, fonts, cause):
    with pytest.raises(InputError, match=cause):
        press.book(1, fonts=fonts())


def cut_short(name):
    Path(name).write_bytes(Path(name).read_bytes()[:9000])
    return name


def test_nine_marks_show_the_score_and_five_the_level():
    (puzzle,) = puzzles(1)
    grades = [Grade(Level.EASY, 1.0, 1), Grade(Level.MEDIUM, 4.0, 1), Grade(Level.MASTER, 9.8, 1)]
    scored = [replace(puzzle, grade=grade) for grade in grades]
    assert list(map(MarkScale("star", 9).filled, scored)) == [1, 4, 9]
    assert list(map(MarkScale().filled, LADDER)) == [1, 2, 3, 4, 5]


def test_the_playable_page_has_the_accent_and_the_scale(press):
    press.book(1, accent="#E4007C", level_marks={"shape": "stars", "of": 9}, formats=["html"])
    page = PDF.with_suffix(".html").read_text()
    assert "--brand: #e4007c" in page and '"marks":9' in page and 'data-marks="star"' in page


@pytest.mark.parametrize(
    ("title", "limit"), [("סוגורו", "right-to-left"), ("पहेली", "join or reorder")]
)
def test_a_script_that_cannot_be_set_is_named_as_a_limit(press, title, limit):
    with pytest.raises(InputError, match=limit):
        press.book(1, title=title)
