"""How puzzles and answers share their pages, in finished and proven books."""

import shutil
from collections import Counter
from math import prod
from pathlib import Path

import pypdfium2
import pytest

from publisher.errors import InputError

CONFIGS = Path(__file__).parents[3] / "configs"
TINY = {"level": "easy", "size": "4x4"}


def grids(press, role="puzzle"):
    printed = press.manifest.inventory.printed
    return [x for x in printed if x.role == role and not x.file.endswith("-answers.pdf")]


def cover_by_page(press, role):
    paper, areas = prod(press.manifest.inventory.files[0].limits.size), Counter()
    for grid in grids(press, role):
        areas[grid.page] += prod(grid.box[2:]) / paper
    return list(areas.values())


def page_texts(press):
    pdf = pypdfium2.PdfDocument(press.result.folder / press.manifest.inventory.files[0].path)
    return [page.get_textpage().get_text_range() for page in pdf]


@pytest.mark.parametrize("count", [3, 5, 7, 9, 12])
def test_a_page_holds_any_number_up_to_twelve(press, count):
    press.book(TINY | {"count": 2 * count + 1, "per_page": count})
    assert list(Counter(grid.page for grid in grids(press)).values()) == [count, count, 1]


@pytest.mark.parametrize(
    ("shape", "columns", "rows"), [("3x4", 3, 4), ("2 x 3", 2, 3), ("3x2", 3, 2)]
)
def test_columns_and_rows_are_as_asked(press, shape, columns, rows):
    press.book(TINY | {"count": columns * rows, "per_page": shape})
    lefts, bottoms, *_ = map(set, zip(*(grid.box for grid in grids(press)), strict=True))
    assert (len(lefts), len(bottoms)) == (columns, rows)


def test_too_many_on_a_page_is_refused_with_a_number_that_fits(press):
    with pytest.raises(InputError, match=r"with 3x4 on a page.*`per_page: 4`"):
        press.book({"level": "easy", "size": "9x9", "count": 12, "per_page": "3x4"})


@pytest.mark.parametrize(
    "options", [{}, {"printer": "kdp", "page": "8.5x11in"}, {"large_print": True}]
)
def test_sections_run_on_and_sizes_share_pages(press, options):
    runs_on = {"level": "easy", "new_page": False}
    press.book(
        {"title": "One", "level": "easy", "size": ["5x5", "7x6"], "count": 2},
        runs_on | {"title": "Two", "size": "4x4", "count": 3, "per_page": 3},
        runs_on | {"title": "Three", "size": ["6x6", "8x8"], "count": 30},
        parts={"contents": True},
        text_pages=[{"title": "Pause", "text": "Rest.", "place": "before 20"}],
        **options,
    )
    page_of = {int(grid.id): grid.page for grid in grids(press)}
    assert page_of[2] == page_of[3] or page_of[5] == page_of[6] or "large_print" in options
    starts = {row.title: row.starts for row in press.manifest.inventory.files[0].contents}
    assert (starts["Two"], starts["Three"]) == (page_of[3], page_of[6])
    assert starts["Pause"] == page_of[20] - 1
    assert min(cover_by_page(press, "puzzle")) > 0.2


def test_sections_under_different_rules_may_not_share_a_page(press):
    other = TINY | {"count": 1, "rules": "orthogonal", "new_page": False}
    with pytest.raises(InputError, match=r"sections\[2\].new_page"):
        press.book(1, other)


@pytest.mark.parametrize("name", ["weekly", "paperback", "large-print", "branded", "tectonic-nl"])
def test_answer_pages_are_full(press, name):
    shutil.copytree(CONFIGS, "configs", ignore=shutil.ignore_patterns("*.sqlite*", "super*"))
    press.build(Path(f"configs/{name}.yaml"))
    assert min(cover_by_page(press, "answer")[:-1], default=1) >= 0.4


def test_every_worksheet_stands_alone(press, publish):
    publish("new", "sheets", "--template", "worksheets")
    press.build(Path("sheets.yaml"))
    for text in page_texts(press):
        assert all(part in text for part in ("Name", "Date", "Fill each")) and "Answer" not in text
    key = [x.id for x in press.manifest.inventory.printed if x.role == "answer"]
    assert key == [grid.id for grid in grids(press)]


@pytest.mark.parametrize(("language", "word"), [("en", "Time"), ("nl", "Tijd"), ("es", "Tiempo")])
def test_each_puzzle_has_a_line_for_its_time(press, language, word):
    press.book(3, blanks="time", language=language)
    assert "".join(page_texts(press)).count(f"{word} ___") == 3


@pytest.mark.parametrize("page", ["a6", "4.25x6.875in"])
@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_a_pocket_booklets_title_and_rules_take_one_page(press, page, language):
    press.book(2, page=page, language=language, title="Suguru for the Road")
    assert grids(press)[0].page == 2


def test_a_shared_page_that_stays_half_empty_is_named_and_answers_stay_small(press):
    press.book({"level": "easy", "size": ["9x4", "9x10"], "count": 2}, 9, page="a6", min_cell="8mm")
    assert "About half of page 2 is empty" in " ".join(press.result.facts)
    cells = (x.box[2] / press.manifest.puzzles[x.id].width for x in grids(press, "answer"))
    assert max(cells) <= 10.01 * 72 / 25.4
