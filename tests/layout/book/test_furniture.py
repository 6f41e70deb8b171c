"""Running heads of any length, and contents in a book without page numbers."""

from hypothesis import given
from hypothesis import strategies as st

from publisher.layout.book.running_head import fitted_head
from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import Text
from publisher.layout.core.text import Style
from tests.books import config_with, drawn, planned, puzzles, sections_of, texts_on
from tests.documents import book_documents

STYLE = Style(bundled_fonts().regular, 10)
LONG = "The Very Large Book of Suguru for Long Winter Evenings, " * 3 + "Volume One"


def heads_of(pages):
    marks = (mark for page in drawn(pages) for mark in page.marks)
    return {mark.text for mark in marks if type(mark) is Text and mark.y == pages.frame.head}


def test_a_head_that_is_a_little_too_long_is_set_smaller():
    text, style = fitted_head("Winter Evenings", STYLE, STYLE.width("Winter Evenings") * 0.9, 0)
    assert (text, round(style.size, 3)) == ("Winter Evenings", 9)


def test_it_is_cut_at_a_word_where_type_may_be_no_smaller():
    text = "Long Winter, Evenings"
    assert fitted_head(text, STYLE, STYLE.width(text) * 0.9, 10) == ("Long Winter…", STYLE)


@given(
    st.text("Wil ,-", min_size=1, max_size=150), st.floats(120, 400), st.sampled_from([0, 9, 10])
)
def test_any_head_fits(text, width, least):
    head, style = fitted_head(text, STYLE, width, least)
    assert text.startswith(head.removesuffix("…"))
    assert style.width(head) <= width + 1e-6
    assert style.size >= least


def test_a_long_head_is_printed_and_reported_with_a_remedy_that_works():
    def book(**text):
        sections, options = (
            sections_of(puzzles(6), per_page=1),
            {"title": LONG, "page": "a5", "text": text},
        )
        facts = book_documents(config_with(**options), sections)[0].listing.facts[:-1]
        return heads_of(planned(sections, **options)) - {"Easy", "Answers"}, facts

    (head,), (fact,) = book()
    assert head.startswith("The Very Large Book of Suguru") and head.endswith("…")
    assert repr(head) in fact and "`book.running_head`" in fact
    assert book(**{"book.running_head": "Winter"}) == ({"Winter"}, ())


def test_contents_give_page_numbers_only_where_pages_have_them():
    for folios, numbers in ((True, ["2", "3"]), (False, [])):
        pages = planned(sections_of(puzzles(1)), parts={"contents": True, "folios": folios})
        texts = texts_on(drawn(pages)[0])
        rows = texts[texts.index("Contents") :]
        assert {"Easy", "Answers"} <= set(rows)
        assert [text for text in rows if text.isdigit()] == numbers
