from datetime import date

import pytest

from publisher.config import values
from publisher.config.book import BookConfig
from publisher.config.values import MM, suggestion
from publisher.errors import InputError


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("90mm", 90 * MM),
        ("90,5 mm", 90.5 * MM),
        ("9 CM", 90 * MM),
        ("3.5in", 252),
        ('.5"', 36),
        ("12pt", 12),
        ("21p6", 258),
        ("21p", 252),
        ("90\u00a0mm", 90 * MM),
    ],
)
def test_lengths(text, points):
    assert values.parse_length(text) == pytest.approx(points)


@pytest.mark.parametrize("text", ["90", "mm", "-3mm", "1e9mm", "nanmm", "90px", "201in", ""])
def test_what_is_not_a_length(text):
    with pytest.raises(ValueError, match=r"length|longer"):
        values.parse_length(text)


@pytest.mark.parametrize("text", ["6x9in", "6 x 9 in", "6in × 9in", '6" X 9"', "152,4x228,6 mm"])
def test_page_sizes(text):
    assert values.parse_page_size(text) == pytest.approx((432, 648))


def test_page_names():
    assert values.parse_page_size("A4") == pytest.approx((210 * MM, 297 * MM))
    assert values.parse_page_size("US Letter") == (612, 792)
    with pytest.raises(ValueError, match="Did you mean 'letter'"):
        values.parse_page_size("leter")
    with pytest.raises(ValueError, match="each side"):
        values.parse_page_size("6x9mm")


def test_dates_are_year_first():
    assert values.parse_date("2027-3-4") == values.parse_date("2027/03/04") == date(2027, 3, 4)
    with pytest.raises(ValueError, match="day first or month first"):
        values.parse_date("03/04/2027")
    with pytest.raises(ValueError, match="not in the calendar"):
        values.parse_date("2027-02-29")
    with pytest.raises(ValueError, match="outside the years"):
        values.parse_date("9999-12-31")
    with pytest.raises(ValueError, match="backwards"):
        values.parse_date_span("2027-02-02 to 2027-02-01")


@pytest.mark.parametrize(
    "name",
    ["..", "../x", "a/b", "a\\b", "C:x", "CON", "nul.txt", "Com1", "a.", "", "a\0", "x" * 81],
)
def test_a_name_cannot_leave_its_folder(name):
    with pytest.raises(ValueError, match="cannot name a folder"):
        values.parse_file_name(name)


@pytest.mark.parametrize("name", ["Été 2027", "010", "v1.2", "console"])
def test_ordinary_names(name):
    assert values.parse_file_name(name) == name


def test_an_option_is_named_in_its_message():
    with pytest.raises(InputError, match=r"^--from: 'soon' is not a date"):
        values.option("--from", values.parse_date, "soon")


@pytest.mark.parametrize("word", ["series", "bleed", "volume", "binding", "layouts"])
def test_another_word_is_not_taken_for_a_misspelling(word):
    assert suggestion(word, BookConfig.model_fields).startswith("Choose from")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[("titel", "title"), ("sektions", "sections"), ("autor", "author"), ("sead", "seed")],
        *[("langauge", "language"), ("format", "formats"), ("largeprint", "large_print")],
        *[("page_size", "page"), ("overide", "overrides"), ("min-cell", "min_cell")],
    ],
)
def test_a_misspelling_is_recognised(typed, meant):
    assert suggestion(typed, BookConfig.model_fields) == f"Did you mean '{meant}'?"
