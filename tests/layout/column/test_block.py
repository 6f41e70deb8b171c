from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.config.column import ColumnParts
from publisher.config.theme import THEMES
from publisher.errors import DoesNotFit
from publisher.layout.column.block import column_block
from publisher.layout.column.design import ColumnDesign
from publisher.layout.core.marks import MM, Fill, Lines, Rect, Text
from tests.columns import column_config, monday


def block_of(issue=None, **options):
    return column_block(ColumnDesign(column_config(**options)), issue or monday())


def wording(block):
    return " ".join(m.text for m in block.box.marks if isinstance(m, Text) and not m.text.isdigit())


def extent(mark):
    if isinstance(mark, Text):
        width = mark.font.width(mark.text, mark.size)
        return Rect(mark.x, mark.y, width, mark.font.cap_height * mark.size)
    if isinstance(mark, Fill):
        points = [each[-2:] for contour in mark.contours for each in contour]
    else:
        points = [end for each in mark.segments for end in (each[:2], each[2:])]
    xs, ys = zip(*points, strict=True)
    box = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return box.inset(-mark.width / 2) if isinstance(mark, Lines) else box


def overlap(a, b):
    return min(a.right, b.right) > max(a.x, b.x) + 0.01 and min(a.top, b.top) > max(a.y, b.y) + 0.01


@pytest.mark.parametrize("solution", ["below", "beside"])
@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("height", [None, "140mm"])
def test_ink_reaches_all_four_edges_of_the_exact_size(solution, theme, height):
    block = block_of(width="21p6", height=height, solution=solution, theme=theme)
    boxes = [extent(mark) for mark in block.drawn()[0].marks]
    assert block.box.width == 258
    assert not height or block.box.height == pytest.approx(140 * MM)
    reach = [min(b.x for b in boxes), min(b.y for b in boxes)]
    reach += [max(b.right for b in boxes), max(b.top for b in boxes)]
    assert reach == pytest.approx([0, 0, block.box.width, block.box.height], abs=0.01)


@settings(max_examples=100)
@given(
    width=st.integers(40, 200),
    height=st.none() | st.integers(60, 220),
    size=st.sampled_from([(6, 6), (9, 5), (5, 9)]),
    before=st.sampled_from([None, (7, 7), (9, 5)]),
    off=st.sets(st.sampled_from(sorted(set(ColumnParts.model_fields) - {"solution"})), max_size=5),
    options=st.fixed_dictionaries(
        {
            "solution": st.sampled_from(["below", "beside"]),
            "theme": st.sampled_from(THEMES),
            "language": st.sampled_from(["en", "nl", "de", "fr", "es"]),
            "title": st.sampled_from(["Suguru", "The Great Daily Number Challenge"]),
            "credit": st.none() | st.just("puzzles.example.com/setters"),
            "play_url": st.none() | st.just("https://example.com/play"),
        }
    ),
)
def test_whatever_is_not_refused_fits_without_overlap(width, height, size, before, off, options):
    slot = {"width": f"{width}mm", "height": height and f"{height}mm"}
    try:
        block = block_of(monday(size, before), parts=dict.fromkeys(off, False), **slot, **options)
    except DoesNotFit:
        assert width < 100 or height
        return
    page = block.drawn()[0]
    for box in map(extent, page.marks):
        assert min(box.x, box.y, page.width - box.right, page.height - box.top) > -0.01
    grids = {grid.role: grid.box for grid in block.printed("file")}
    lines = [extent(m) for m in page.marks if isinstance(m, Text) and not m.text.isdigit()]
    codes = [extent(m) for m in page.marks if isinstance(m, Fill) and len(m.contours) > 50]
    assert not any(overlap(*pair) for pair in combinations([*grids.values(), *lines, *codes], 2))
    assert all(mark.size >= 7 for mark in page.marks if isinstance(mark, Text))
    assert all(mark.width >= 1 for mark in page.marks if isinstance(mark, Lines))
    assert "grid" in off or grids["puzzle"].width / size[0] >= 6 * MM - 1e-3
    assert len(codes) == bool(options["play_url"])


def test_the_solution_stands_below_or_beside():
    puzzle, answer = (grid.rect for grid in block_of().box.grids)
    assert answer.top < puzzle.y
    puzzle, answer = (grid.rect for grid in block_of(width="130mm", solution="beside").box.grids)
    assert answer.x > puzzle.right
    assert answer.y == pytest.approx(puzzle.y, abs=1)


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("title", "Suguru"),
        ("date", "Monday 11 January 2027"),
        ("level", "Easy"),
        ("rules", "Equal digits"),
        ("solution", "Solution for Saturday 9 January"),
        ("credit", "Puzzle by A Setter"),
    ],
)
def test_each_part_can_be_switched_off(part, words):
    issue = monday(credit="A Setter")
    assert words in wording(block_of(issue))
    assert words not in wording(block_of(issue, parts={part: False}))


def test_the_date_is_in_the_papers_language():
    assert "Maandag 11 januari 2027" in wording(block_of(language="nl"))


def test_the_first_issue_has_no_solution():
    block = block_of(monday(before=None))
    assert [grid.role for grid in block.box.grids] == ["puzzle"]
    assert "Solution" not in wording(block)
