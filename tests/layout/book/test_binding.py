import pytest

from publisher.config.rich_text import RichText
from publisher.errors import DoesNotFit
from publisher.layout.core.marks import INCH, Bookmark, Link, Text
from tests.books import drawn, grids_by_page, planned, puzzles, sections_of, texts_on

PAPERBACK = {"printer": "kdp", "page": "6x9in"}


def test_openers_are_on_the_right_and_the_contents_gives_their_pages():
    sections = sections_of(puzzles(3), puzzles(4), puzzles(2), per_page=1, title="Part")
    sheets = drawn(planned(sections, **PAPERBACK))
    openers = [n for n, page in enumerate(sheets, 1) if Bookmark("Part") in page.marks]
    contents = next(page for page in sheets if "Contents" in texts_on(page))
    linked = [mark.target for mark in contents.marks if isinstance(mark, Link)]
    assert [number % 2 for number in openers] == [1, 1, 1]
    assert linked[1:4] == openers
    assert [int(text) for text in texts_on(contents) if text.isdigit()][:-1] == linked


def test_references_lead_both_ways():
    hints = {str(number): "Start here." for number in range(1, 61)}
    pages = planned(sections_of(puzzles(60)), hints, page="a5", hints=True)
    sheets = drawn(pages)
    places = {(grid.id, grid.role): grid.page for grid in pages.printed("book.pdf")}
    for id in hints:
        puzzle, answer, hint = (
            places[id, "puzzle"],
            places[id, "answer"],
            pages.references().hints[id],
        )
        assert f"Answer on page {answer}" in texts_on(sheets[puzzle - 1])
        assert f"Hint on page {hint}" in texts_on(sheets[puzzle - 1])
        assert f"page {puzzle}" in texts_on(sheets[answer - 1])
        assert id in texts_on(sheets[hint - 1])


def test_the_gutter_follows_the_final_page_count_and_pages_mirror():
    def inside(amount):
        pages = planned(sections_of(puzzles(amount), per_page=1), **PAPERBACK)
        right, left = pages.frame.area_on(1), pages.frame.area_on(2)
        assert right.x == pytest.approx(6 * INCH - left.right)
        assert pages.page_count % 2 == 0
        return pages.page_count, right.x

    (thin, narrow), (thick, wide) = inside(100), inside(145)
    assert thin <= 150 < thick
    assert wide - narrow == pytest.approx(0.125 * INCH)


def test_an_inside_margin_that_the_page_count_outgrows_is_refused():
    page = {"size": "6x9in", "margins": {"inside": "0.4in"}}
    with pytest.raises(DoesNotFit, match=r"inside margin of 0\.5in"):
        planned(sections_of(puzzles(160), per_page=1), printer="kdp", page=page)


@pytest.mark.parametrize("amount", [20, 21])
def test_ingram_gets_a_blank_last_page(amount):
    sheets = drawn(planned(sections_of(puzzles(amount), per_page=1), printer="ingram"))
    assert len(sheets) % 2 == 0
    assert not sheets[-1].marks


def test_a_book_that_is_a_little_short_gets_pages_for_notes():
    sheets = drawn(planned(sections_of(puzzles(12), per_page=1), **PAPERBACK))
    assert len(sheets) == 24
    assert "Notes" in texts_on(sheets[-2])


@pytest.mark.parametrize(
    ("part", "sign"),
    [
        ("title_page", "4 Suguru puzzles"),
        ("copyright_page", "© 2027"),
        ("contents", "Contents"),
        ("how_to_play", "How to play"),
        ("section_openers", "Puzzles 1–4"),
        ("running_heads", "Running head"),
        ("folios", "Answer on page"),
        ("answers", "Answers"),
    ],
)
def test_each_part_can_be_switched_off(part, sign):
    def is_printed(wanted):
        parts = {"contents": False, part: wanted}
        text = {"book.running_head": "Running head"}
        pages = planned(sections_of(puzzles(4)), **PAPERBACK, parts=parts, text=text)
        return any(text.startswith(sign) for page in drawn(pages) for text in texts_on(page))

    assert is_printed(True)
    assert not is_printed(False)


def test_a_long_text_flows_over_pages_with_every_word():
    words = [f"word{chr(97 + number % 26)}" for number in range(2500)]
    text = "\n\n".join(" ".join(words[start : start + 100]) for start in range(0, 2500, 100))
    pages = planned(sections_of(puzzles(1)), page="a5", text_pages=[{"text": text}])
    lines = [
        m for page in drawn(pages) for m in page.marks if isinstance(m, Text) and "word" in m.text
    ]
    assert " ".join(mark.text for mark in lines).split() == words
    assert min(mark.y for mark in lines) >= pages.frame.area.y - 1e-6
    assert min(grids_by_page(pages, "puzzle")) > 5


def test_answers_per_page_is_kept_to():
    pages = planned(sections_of(puzzles(14)), answers_per_page=6)
    assert [len(boxes) for boxes in grids_by_page(pages, "answer").values()] == [6, 6, 2]


@pytest.mark.parametrize(("openers", "repeats"), [(True, 1), (False, 1), (False, 200)])
def test_a_section_s_intro_is_printed_once_before_its_puzzles(openers, repeats):
    section = sections_of(puzzles(8))[0]._replace(intro=RichText.typed("Welcome " * repeats))
    pages = planned([section], parts={"section_openers": openers})
    found = [" ".join(texts_on(page)).count("Welcome") for page in drawn(pages)]
    shares_page = not openers and repeats == 1
    assert sum(found) == repeats
    assert found.index(repeats) + 1 == min(grids_by_page(pages, "puzzle")) - (not shares_page)


def test_a_margin_of_nothing_is_taken_as_meant():
    def area(margin):
        page = {"size": "a5", "margins": {"outside": margin}}
        return planned(
            sections_of(puzzles(1)), page=page, overrides={"least_margin": "0mm"}
        ).frame.area

    assert area("0mm").width - area("1in").width == pytest.approx(INCH)
