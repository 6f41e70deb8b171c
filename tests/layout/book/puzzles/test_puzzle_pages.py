from itertools import combinations

import pytest

from publisher.layout.core.marks import MM, Rect, Text
from publisher.puzzle.model import Rules
from tests.books import drawn, grids_by_page, planned, puzzles, sections_of, texts_on


def counts(pages):
    return [len(boxes) for boxes in grids_by_page(pages, "puzzle").values()]


@pytest.mark.parametrize(
    ("amount", "size", "per_page", "expected"),
    [
        (12, (6, 6), None, [6, 6]),
        (8, (6, 6), None, [4, 4]),
        (5, (9, 11), None, [4, 1]),
        (2, (15, 15), None, [1, 1]),
        (5, (6, 6), 2, [2, 2, 1]),
        (1, (4, 4), 6, [1]),
    ],
)
def test_puzzles_on_each_page(amount, size, per_page, expected):
    pages = planned(sections_of(puzzles(amount, *size), per_page=per_page))
    assert counts(pages) == expected
    for boxes in grids_by_page(pages, "puzzle").values():
        (cell,) = {round(box.width / size[0], 6) for box in boxes}
        assert 9 * MM <= cell <= 20 * MM + 1e-6


def test_a_short_last_row_is_centred():
    pages = planned(sections_of(puzzles(3, 8, 8)))
    ((page, boxes),) = grids_by_page(pages, "puzzle").items()
    assert boxes[-1].centre_x == pytest.approx(pages.frame.area_on(page).centre_x)


def test_each_page_of_a_mixed_book_names_its_own_rules():
    orthogonal = puzzles(2, rules=Rules.ORTHOGONAL)
    pages = planned(sections_of(puzzles(2) + orthogonal, puzzles(1)))
    notes = {rules: pages.design.words(f"common.rules_note.{rules}") for rules in Rules}
    sheets = drawn(pages)
    named = [
        [rules for rules, note in notes.items() if note in texts_on(sheets[page - 1])]
        for page in grids_by_page(pages, "puzzle")
    ]
    assert named == [[Rules.SUGURU], [Rules.ORTHOGONAL], [Rules.SUGURU]]
    assert not any(
        notes[Rules.SUGURU] in texts_on(page) for page in drawn(planned(sections_of(puzzles(2))))
    )


def overlap(one, other):
    return one.x < other.right and other.x < one.right and one.y < other.top and other.y < one.top


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"page": "a5", "language": "nl", "theme": "classic", "hints": True},
        {"page": "8.5x11in", "language": "de", "large_print": True, "printer": "kdp"},
        {"page": "297x210mm", "language": "es", "theme": "playful", "min_cell": "5mm"},
        {"page": "6x9in", "language": "fr", "play_url": "https://example.com/"},
    ],
)
def test_mixed_sizes_and_long_credits_neither_overlap_nor_leave_the_text_area(options):
    sizes = [(4, 4), (9, 5), (4, 4), (4, 4), (6, 6), (4, 11), (9, 11), (6, 6), (6, 6), (4, 4)]
    run = [puzzles(1, *size)[0] for size in sizes]
    sections = sections_of(run, run[::-1], credit="A Setter With A Particularly Long Name")
    pages = planned(sections, **options)
    grids = pages.printed("book.pdf")
    assert [grid.id for grid in grids] == [str(number) for number in range(1, 21)] * 2
    for number, page in enumerate(drawn(pages), 1):
        boxes = [grid.box for grid in grids if grid.page == number] + [
            Rect(m.x, m.y, m.font.width(m.text, m.size), m.font.cap_height * m.size)
            for m in page.marks
            if isinstance(m, Text) and len(m.text) > 1
        ]
        area = pages.frame.area_on(number).inset(-0.01)
        assert all(area.x <= box.x and box.right <= area.right for box in boxes)
        assert not [pair for pair in combinations(boxes, 2) if overlap(*pair)]
