import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from publisher.errors import InputError
from publisher.formats.model import Item
from publisher.formats.names import OutputFormat
from publisher.formats.reading import ReadingOptions, all_readable, read_files
from publisher.formats.writing import refusal, text_of
from publisher.puzzle.model import HOLE, Rules
from tests.specimens import SMALL, assorted, bare, generated, items_in, puzzles_in

WITH_CAPTIONS = ["jsonl", "json", "grids", "csv", "janko"]


def written(puzzles, format):
    items = [Item(str(number), puzzle) for number, puzzle in enumerate(puzzles, 1)]
    return "".join(text_of(items, OutputFormat(format)))


def round_trip(puzzles, format):
    puzzles = [each for each in puzzles if not refusal(format, each.rules, HOLE in each.blocks)]
    assert list(map(bare, puzzles_in(written(puzzles, format)))) == list(map(bare, puzzles))
    return len(puzzles)


@pytest.mark.parametrize("format", OutputFormat)
def test_many_puzzles_come_back_from_one_file(format):
    assert round_trip(assorted(), format) >= 18


@given(st.integers(4, 14), st.integers(4, 14), st.integers(0, 2**32), st.floats(0, 1))
def test_any_generated_puzzle_comes_back_however_few_its_givens(width, height, seed, share):
    (puzzle,) = generated(width, height, "easy", first_seed=seed)
    givens = tuple(
        digit * (cell >= share * width * height) for cell, digit in enumerate(puzzle.givens)
    )
    for format in OutputFormat:
        assert round_trip([replace(puzzle, givens=givens), puzzle], format) == 2


@pytest.mark.parametrize("format", OutputFormat)
def test_every_published_puzzle_comes_back(published, format):
    items = all_readable(read_files([published / "puzzles.jsonl"], ReadingOptions()))
    assert round_trip([item.puzzle for item in items], format) == len(items) > 100


def test_every_sample_is_read(published):
    samples = {
        path.stem: all_readable(read_files([path], ReadingOptions()))
        for path in (published / "samples").iterdir()
    }
    sizes = {
        name: [(item.puzzle.width, item.puzzle.height) for item in items]
        for name, items in samples.items()
    }
    assert sizes == {
        "janko": [(6, 6)],
        "seismic": [(6, 6)],
        "krazydad": [(15, 10)],
        "pzpr": [(6, 6), (16, 6)],
        "two-grids": [(4, 11)],
    }
    first = items_in((published / "puzzles.jsonl").read_text("utf-8"))[0].puzzle
    assert samples["janko"][0].puzzle == first
    assert samples["seismic"][0].puzzle == bare(first)
    assert samples["pzpr"][1].puzzle.blocks.count(HOLE) == 1


@pytest.mark.parametrize("format", ["pzpr", "seismic"])
def test_codes_are_written_as_their_own_programs_write_them(published, format):
    line = (published / "samples" / f"{format}.txt").read_text("utf-8").split()[0]
    assert written(puzzles_in(line), format).strip() == line


@pytest.mark.parametrize("format", WITH_CAPTIONS)
@pytest.mark.parametrize("text", ["7", '=A1; "Zoë", Jr', "end"])
def test_ids_and_credits_come_back(format, text):
    (item,) = items_in("".join(text_of([Item(text, SMALL, text)], OutputFormat(format))))
    assert (item.id, item.credit) == (text, text)


def test_no_csv_cell_can_run_as_a_formula():
    text = "".join(text_of([Item("=1+1", SMALL, "x,=2+2")], OutputFormat.CSV))
    assert text.splitlines()[:2] == ['"id: =1+1"', '"author: x,=2+2"']


@pytest.mark.parametrize(
    ("format", "change", "cause"),
    [
        ("janko", {"rules": Rules.ORTHOGONAL}, "orthogonal"),
        ("pzpr", {"rules": Rules.ORTHOGONAL}, "orthogonal"),
        ("seismic", {"rules": Rules.ORTHOGONAL}, "orthogonal"),
        ("janko", {"blocks": (*SMALL.blocks[:-1], HOLE)}, "holes"),
        ("seismic", {"blocks": (*SMALL.blocks[:-1], HOLE)}, "holes"),
        ("grids", {"width": 20, "height": 1}, "one row"),
    ],
)
def test_a_format_refuses_what_it_cannot_hold(format, change, cause):
    with pytest.raises(InputError, match=f"puzzle 2: .*{cause}"):
        written([SMALL, replace(SMALL, **change)], format)


@pytest.mark.parametrize("count", [0, 1, 3])
def test_json_is_one_valid_list(count):
    assert len(json.loads(written([SMALL] * count, "json"))) == count


def test_writing_is_lazy():
    def endless():
        while True:
            yield Item("1", SMALL)

    assert json.loads(next(text_of(endless(), OutputFormat.JSONL)))["id"] == "1"
