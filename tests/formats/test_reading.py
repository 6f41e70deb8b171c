import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.errors import InputError
from publisher.formats.model import Item
from publisher.formats.names import InputFormat, OutputFormat
from publisher.formats.reading import MOST_FAULTS, Unreadable
from publisher.formats.records import record_for
from publisher.formats.writing import text_of
from publisher.puzzle.model import HOLE, LARGEST_BLOCK, Rules, connected_areas
from publisher.puzzle.records import record_of
from tests.specimens import SMALL, TYPED, found_in, items_in, puzzles_in

RECORD = record_of(SMALL, "a")
LINE = json.dumps(RECORD)
KRAZYDAD = {"puzz": "g5.54b12b43a;ABBBcAABBcADEEcDDDcc", "width": 5, "height": "4", "ptitle": "K1"}
TEXTS = {format: "".join(text_of([Item("1", SMALL)], format)) for format in OutputFormat}
JANKO, PZPR, SEISMIC = TEXTS["janko"], TEXTS["pzpr"], TEXTS["seismic"]


def changed(**changes):
    return json.dumps(RECORD | changes)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORD, indent=2),
        f"[{LINE},]",
        f"```json\n{LINE}\n```",
        json.dumps({"format": 1, "files": [{"path": "a.pdf"}], "puzzles": [RECORD]}, indent=1),
        changed(
            givens=[[str(given) if given else None for given in row] for row in RECORD["givens"]]
        ),
        changed(blocks=[[label + 1.0 for label in row] for row in RECORD["blocks"]]),
        json.dumps(KRAZYDAD),
        json.dumps({"puzzle_data": KRAZYDAD}),
        "\n".join(f"[{line}]" if line.isalpha() else line for line in JANKO.split("\n")),
        f"From our readers\n\n{JANKO.upper()}".replace("END", "moves\nZ2;ce,1;\nend"),
        f"Monday\n<{PZPR.strip().replace('/p?suguru', '/p.html?suguru_edit')}>",
        f'Monday\n"{SEISMIC.strip().replace("T:", "Tdh:")}",,',
    ],
)
def test_the_format_is_recognised_however_it_is_dressed(text):
    assert puzzles_in(text) == [SMALL]


def test_a_named_format_overrides_recognition():
    text = f"After {PZPR}{TYPED}"
    assert isinstance(found_in(text)[1], Unreadable)
    assert puzzles_in(text, format=InputFormat.GRIDS) == [SMALL]


def test_each_record_of_a_manifest_has_its_own_line():
    text = f'{{"format": 1,\n"puzzles": [\n{changed(printed=[])},\n\n{LINE}]}}'
    items = items_in(text)
    assert [item.place for item in items] == ["typed.txt, line 3", "typed.txt, line 5"]
    assert record_for(items[0]) == RECORD


def test_a_record_comes_back_with_its_own_keys_and_numbers():
    record = RECORD | {"label": "5*", "blocks": [[9 - b for b in row] for row in RECORD["blocks"]]}
    assert record_for(items_in(json.dumps(record))[0]) == record


def test_rules_come_from_the_option_then_the_file_then_the_default():
    text = f"{changed(level='easy')}\n{changed(rules=None)}"
    by_default = items_in(text, default_rules=Rules.ORTHOGONAL)
    assert [item.puzzle.rules for item in by_default] == [Rules.SUGURU, Rules.ORTHOGONAL]
    forced = items_in(text, rules=Rules.ORTHOGONAL)[0]
    assert (forced.puzzle, forced.extra) == (replace(SMALL, rules=Rules.ORTHOGONAL), {})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINE[:-9], "never closed"),
        (f"[{LINE},\n{LINE}\n", "line 2: the list is never closed"),
        (json.dumps(RECORD, indent=1).replace('"rules"', "rules"), "line 3: not valid JSON"),
        (LINE.replace('"id"', '"rules"'), "'rules' is there twice"),
        (changed(score=float("nan")), "'NaN' is not a number"),
        (LINE.replace('"a"', "[" * 100_000), "nested too deeply"),
        (LINE.replace('"id": "a"', f'"x": {"[" * 30}{"]" * 30}'), "nested deeper"),
        (changed(id="\x1b[2J"), "not plain text"),
        ('{"blocks": [[0]]}', 'no "givens"'),
        ("[[0, 1]]", "a JSON object"),
        (changed(blocks=[[0, 0], [0]]), 'row 2 of "blocks" has 1'),
        (changed(blocks=[[0] * 51]), "limit of 50x50"),
        (changed(blocks=[[0] * 5] * 4), "has 20 cells, and the limit is 9"),
        (changed(givens=[[0]]), '"givens" is 1x1, but "blocks" is 5x4'),
        (changed(givens=[[True] * 5] * 4), "True at row 1, column 1"),
        (changed(givens=[[0.5] * 5] * 4), "0.5 at row 1, column 1"),
        ('{"blocks": [[0, 1, 0]], "givens": [[0, 0, 0]]}', "block 0 are not all connected"),
        ('{"blocks": [[0, -1]], "givens": [[0, 0]]}', "null for a hole"),
        ('{"blocks": [[null]], "givens": [[0]]}', "nothing but holes"),
        (json.dumps(KRAZYDAD | {"width": 6}), "each of the 24 cells"),
        (JANKO.replace("suguru", "fillomino"), "line 2: .*'fillomino'"),
        (JANKO.replace("cols 5", "cols 6"), "this row has 5 cells, but the size says 6"),
        (JANKO.replace("rows 4", "rows 9999999999"), "limit of 50x50"),
        (JANKO[: JANKO.index("areas")], "no `areas`"),
        (PZPR.replace("suguru", "ripple"), "'ripple'"),
        (PZPR[:-2], "givens cover 19 cells"),
        (PZPR.strip() + "0", "holes do not fit"),
        (PZPR.strip() + " " + PZPR, "several links"),
        (SEISMIC.replace("T", ""), "without a T"),
        (SEISMIC.replace(":", ":a"), "walls do not fit"),
        (SEISMIC.replace(":", ":" + "9" * 5000), "walls do not fit"),
        (SEISMIC.strip() + "a", "go on past"),
    ],
    ids=lambda value: value[:30],
)
def test_a_fault_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError, match=message):
        items_in(text)


@pytest.mark.parametrize("format", ["jsonl", "janko", "pzpr", "seismic"])
@pytest.mark.parametrize("share", [0.2, 0.6, 0.9])
def test_a_puzzle_cut_short_is_reported_and_the_others_are_read(format, share):
    whole = TEXTS[format]
    first, middle, last = found_in(f"{whole}{whole[: int(len(whole) * share)]}\n{whole}")
    assert (first.puzzle, type(middle), last.puzzle) == (SMALL, Unreadable, SMALL)


def test_reading_stops_in_a_file_of_nothing_but_faults():
    assert len(found_in('{"a": 1}\n' * 10_000)) == MOST_FAULTS + 1


SCRAPS = st.sampled_from(
    [*'019azA*.-,;:"/{}[] \t\n²٣', "\n\n", "null", "-1", "1e999", "end\n", "id: ", "9" * 5000]
) | st.text(max_size=3)
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), SCRAPS), min_size=1, max_size=4)


@settings(max_examples=400)
@given(
    st.sampled_from([*TEXTS.values(), json.dumps(KRAZYDAD), TEXTS["csv"].replace("0", "")]),
    EDITS,
    st.none() | st.sampled_from(InputFormat),
)
def test_mangled_text_gives_a_well_formed_puzzle_or_a_clear_error(text, edits, format):
    for share, length, scrap in edits:
        at = int(share * len(text))
        text = text[:at] + scrap + text[at + length :]
    found = found_in(text, format=format)
    assert found
    for entry in found:
        if isinstance(entry, Unreadable):
            assert entry.problem.startswith("typed.txt") and entry.problem.isprintable()
            assert len(entry.problem) < 400
            continue
        puzzle = entry.puzzle
        labels = [None if block == HOLE else block for block in puzzle.blocks]
        assert len(puzzle.givens) == len(labels) == puzzle.width * puzzle.height
        assert connected_areas(labels, puzzle.width) == puzzle.blocks
        for cells in puzzle.block_cells():
            assert max(puzzle.givens[cell] for cell in cells) <= len(cells) <= LARGEST_BLOCK
