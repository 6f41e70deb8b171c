import pytest

from publisher.config.printers import Overrides, Printer, printer_named
from publisher.config.values import INCH, MM, parse_page_size

KDP, INGRAM, LULU = map(printer_named, ("kdp", "ingram", "lulu"))
SIX_BY_NINE = parse_page_size("6x9in")


@pytest.mark.parametrize(
    ("trim", "pages", "spine", "cover"),
    [("6x9in", 200, 0.450, (12.700, 9.250)), ("8.5x11in", 120, 0.270, (17.520, 11.250))],
)
def test_kdp_covers(trim, pages, spine, cover):
    width = KDP.spine_width(pages, "white")
    size = KDP.cover_size(parse_page_size(trim), width)
    assert round(width / INCH, 3) == spine
    assert tuple(round(side / INCH, 3) for side in size) == cover


def test_other_spines():
    spines = [round(LULU.spine_width(pages, "white") / MM, 2) for pages in (140, 180, 300, 800)]
    assert spines == pytest.approx([9.53, 11.82, 18.69, 47.29])
    assert INGRAM.spine_width(250, "cream") / INCH == pytest.approx(0.566)
    assert 0 < INGRAM.spine_width(18, "white") < INGRAM.spine_width(48, "white")


def test_gutters_change_at_the_stated_pages():
    kdp = {24: 0.375, 150: 0.375, 151: 0.5, 300: 0.5, 302: 0.625, 700: 0.75, 828: 0.875}
    lulu = {58: 0.5, 60: 0.625, 150: 0.625, 152: 1, 398: 1, 400: 1.125, 600: 1.125, 602: 1.25}
    assert {pages: KDP.gutter(pages) / INCH for pages in kdp} == kdp
    assert {pages: LULU.gutter(pages) / INCH for pages in lulu} == lulu


def test_page_limits():
    limits = {"6x9in": 828, "8.5x11in": 590, "a4": 780, "8.25x8.25in": 800, "a5": 828}
    assert {size: KDP.page_limit(parse_page_size(size), "white") for size in limits} == limits
    assert KDP.page_limit(SIX_BY_NINE, "cream") == 776
    assert LULU.page_limit(SIX_BY_NINE, "white") == 800
    assert printer_named("desktop").page_limit(SIX_BY_NINE, "white") is None


def test_printing_cost():
    assert KDP.printing_cost(SIX_BY_NINE, 110) == 2.30
    assert KDP.printing_cost(SIX_BY_NINE, 200) == 3.40
    assert KDP.printing_cost(parse_page_size("8.5x11in"), 120) == 3.04
    assert LULU.printing_cost(SIX_BY_NINE, 200) is None


def test_the_barcode_is_at_the_lower_right_of_the_back():
    assert [side / INCH for side in KDP.barcode_zone(SIX_BY_NINE)] == pytest.approx(
        [3.875, 0.375, 2, 1.2]
    )


def test_overrides_replace_figures():
    typed = {"least_gutter": "1in", "most_pages": "900", "least_line": "0.5pt"}
    printer = KDP.overridden(Overrides.model_validate(typed))
    assert printer.gutter(24) == INCH
    assert printer.page_limit(SIX_BY_NINE, "white") == 900
    assert (printer.least_line, printer.least_type) == (0.5, 7)


def test_every_override_names_a_figure():
    assert set(Overrides.model_fields) - set(Printer.model_fields) == {"least_gutter"}
