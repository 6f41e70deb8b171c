import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from publisher.errors import DoesNotFit, InputError
from publisher.layout.core.fonts import bundled_fonts, font_of, fonts_from
from publisher.layout.core.text import Span, Style, fitted, line, paragraph, widest_word, wrap

REGULAR = bundled_fonts().regular
BODY = Style(REGULAR, 10)
WORDS = st.lists(st.text("AVTWaefoy.,-/é12", min_size=1, max_size=9), min_size=1, max_size=30)


@given(WORDS, st.floats(0, 200))
def test_wrapping_keeps_every_character_and_stays_within_the_width(words, spare):
    text = " ".join(words)
    width = widest_word(text, BODY) + 0.01 + spare
    lines = wrap(text, BODY, width)
    assert "".join(lines).replace(" ", "") == "".join(words)
    assert max(map(BODY.width, lines)) <= width + 1e-6


def test_a_small_number_stays_with_its_word():
    assert wrap("look in row 3", BODY, BODY.width("look in row") + 1) == ["look in", "row 3"]


def test_a_word_wider_than_its_place_is_refused():
    with pytest.raises(DoesNotFit, match="'Incomprehensibilities'"):
        wrap("Incomprehensibilities abound", BODY, 50)


def test_a_title_steps_down_until_it_fits_and_no_further():
    title = "A rather long title"
    style = fitted(title, BODY.sized(40), 150, 1, 8)
    assert style.width(title) <= 150 < style.width(title) / 0.95
    with pytest.raises(DoesNotFit, match="Shorten it"):
        fitted(title, BODY.sized(40), 150, 1, 30)


def test_balanced_lines_leave_no_word_alone():
    text = "one two three four five six"
    block = paragraph(text, BODY, BODY.width(text) - 1, balance=True)
    assert [mark.text for mark in block.marks] == ["one two three", "four five six"]


@given(WORDS, st.floats(0, 200), st.sampled_from(["left", "centre", "right"]))
def test_spans_follow_one_another_in_their_own_styles(words, spare, align):
    bold = Style(bundled_fonts().bold, 12)
    spans = [Span(f"{word} ", (BODY, bold)[index % 2]) for index, word in enumerate(words)]
    width = widest_word(" ".join(words), bold) + 0.01 + spare
    marks = paragraph(spans, BODY, width, align=align).marks
    shown = [(letter, mark.font) for mark in marks for letter in mark.text.strip()]
    assert shown == [(letter, style.font) for text, style, _ in spans for letter in text.strip()]
    for mark, following in zip(marks, [*marks[1:], None], strict=True):
        end = mark.x + mark.font.width(mark.text, mark.size)
        assert mark.x >= -1e-6 and end <= width + 1e-6
        if following and following.y == mark.y:
            assert following.x == pytest.approx(end)


def test_pairs_are_kerned():
    assert BODY.width("Te") < BODY.width("T") + BODY.width("e") - 0.3


def test_text_from_a_word_processor_prints_as_it_looked():
    assert line("cafe\u0301\tsoft\u00adhyphen", BODY, 0, 0).text == "café softhyphen"


@pytest.mark.parametrize(
    ("text", "message"), [("Go 数", "U\\+6570 .*SourceSans3-Regular"), ("a שלום", "right-to-left")]
)
def test_text_that_cannot_be_printed_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        line(text, BODY, 0, 0)


@pytest.mark.parametrize(
    "content",
    [b"OTTO" + bytes(99), b"", REGULAR.faces[0].data[:30000]],
    ids=["otf", "empty", "cut"],
)
def test_a_file_that_is_no_whole_font_is_refused(tmp_path, content):
    (tmp_path / "own.ttf").write_bytes(content)
    with pytest.raises(InputError, match=r"own\.ttf: this font cannot be used"):
        fonts_from({"regular": (tmp_path / "own.ttf", 400)})


def test_a_font_reaches_a_worker_by_its_path():
    assert pickle.loads(pickle.dumps(REGULAR)) is REGULAR


def test_a_font_that_is_saved_again_is_read_again(tmp_path):
    own = tmp_path / "own.ttf"
    for font in (bundled_fonts().regular, bundled_fonts().bold):
        own.write_bytes(font.faces[0].data)
        assert font_of((own, 400)).width("Suguru", 10) == font.width("Suguru", 10)
        assert font_of((own, 400)) is font_of((own, 400))
