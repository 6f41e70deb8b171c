import json
from datetime import date
from pathlib import Path

import pytest

import publisher
from publisher.errors import InputError, ProofError
from publisher.puzzle.fingerprint import fingerprint

MEDIUM = {"level": "medium", "size": "6x6", "count": 3}
REPRINT = {"reprint": {"column": "daily", "from": "2091-01-02", "to": "2091-01-05"}}


def scores(puzzles):
    return [puzzle.grade.score for puzzle in puzzles]


@pytest.fixture(params=[{"seed": 7}, {}], ids=["seed", "no seed"])
def seed(request):
    return request.param


def test_sections_rise_in_score_and_numbers_run_on(press):
    puzzles = press.book(MEDIUM | {"count": 8}, 8, seed=1)
    assert list(press.entries) == [str(number) for number in range(1, 17)]
    for section, level in ((puzzles[:8], "medium"), (puzzles[8:], "easy")):
        assert scores(section) == sorted(scores(section))
        assert {puzzle.grade.level for puzzle in section} == {level}
    assert press.result.folder == Path("output", "book", "1")


def test_a_change_of_looks_keeps_every_puzzle(press, seed):
    before = press.book(4, **seed)
    assert press.counts == (4, 0) and "Started a new archive" in press.notes
    assert press.book(4, title="Mended", page={"size": "a5"}, **seed) == before
    assert press.counts == (0, 4) and "still the same book" in press.notes


def test_another_section_leaves_the_first_alone(press, seed):
    before = press.book(4, **seed)
    assert press.book(MEDIUM, 4, **seed)[3:] == before
    assert press.counts == (3, 4) and "answer key" in press.notes


def test_a_count_can_be_raised_and_lowered_again(press, seed):
    before = press.book(3, **seed)
    assert set(press.book(6, **seed)) > set(before)
    assert press.counts == (3, 3)
    assert press.book(3, **seed) == before
    with pytest.raises(InputError, match="from 1 to 3"):
        press.replace(5)


def test_equal_sections_share_one_sequence(press, seed):
    assert set(press.book(5, **seed)) == set(press.book(2, 3, **seed))


def test_undoing_a_change_brings_the_old_puzzles_back(press, seed):
    before = press.book(3, **seed)
    assert not set(before) & {*press.book(3, seed=99), *press.book(3, rules="orthogonal", **seed)}
    assert press.book(3, **seed) == before
    assert press.counts == (0, 3)


@pytest.mark.parametrize(("seed", "is_same"), [({"seed": 0}, True), ({}, False)])
def test_only_a_seed_gives_the_same_puzzles_in_another_archive(press, seed, is_same):
    elsewhere = {"archive": press.folder / "new folder" / "other.sqlite", "out": Path("other")}
    assert (press.book(3, **seed) == press.book(3, options=elsewhere, **seed)) is is_same


def test_another_edition_has_other_puzzles(press, seed):
    first, second = press.book(3, **seed), press.book(3, edition="May", **seed)
    assert not set(first) & set(second) and "new edition" in press.notes
    assert press.book(3, options={"edition": "May"}, **seed) == second
    assert press.result.folder == Path("output", "book", "May")


@pytest.mark.parametrize(
    ("options", "message"),
    [({"edition": "../x"}, "cannot name a folder"), ({"first": date(2091, 1, 1)}, "for columns")],
)
def test_bad_options_write_nothing(press, options, message):
    with pytest.raises(InputError, match=message):
        press.book(1, options=options)
    assert [path.name for path in press.folder.iterdir()] == ["book.yaml"]


def test_a_renamed_config_is_pointed_to_its_old_name(press):
    press.book(1, title="Weekly")
    press.book(1, name="volume-2", title="Weekly")
    assert "new publication, 'volume-2'" in press.notes and "name: book" not in press.notes
    Path("book.yaml").unlink()
    press.book(1, name="weekly", title="Weekly")
    assert "new publication, 'weekly'" in press.notes and "name: book" in press.notes


def test_no_puzzle_is_issued_twice_even_from_the_same_random_numbers(press):
    seeded = press.book(3, seed=1)
    press.start_afresh()
    publisher.write(seeded, "earlier.jsonl")
    press.book({"from": "earlier.jsonl"}, name="other")
    assert len(set(map(fingerprint, seeded + press.book(3, seed=1)))) == 6


def test_a_failed_build_changes_no_slot_and_its_puzzles_are_used_later(press):
    press.book(2)
    before = press.slots()
    press.fails_proof = True
    with pytest.raises(ProofError):
        press.book(5)
    assert press.slots() == before
    press.fails_proof = False
    press.book(5)
    assert press.counts == (3, 2) and "Resumed with 3 puzzles" in press.notes


@pytest.mark.parametrize("number", [1, 3, 5, 6])
def test_replacing_changes_one_number_and_keeps_the_order(press, number):
    sections = MEDIUM | {"count": 5}, 2
    before = press.book(*sections, seed=3)
    assert "publish build" in press.replace(number)
    after = press.book(*sections, seed=3)
    assert [n for n in range(1, 8) if before[n - 1] != after[n - 1]] == [number]
    assert scores(after[:5]) == sorted(scores(after[:5]))
    assert press.counts == (1, 6) and "answer key" not in press.notes and press.kept()
    longer = press.book(MEDIUM | {"count": 30}, seed=3)
    assert scores(longer) == sorted(scores(longer))


def test_replacing_twice_never_goes_back(press, seed):
    seen = set(press.book(1, **seed))
    for _ in range(2):
        press.replace(1)
        seen.update(press.book(1, **seed))
    assert len(seen) == 3


def test_replacing_needs_the_book_that_was_built(press):
    press.book(2)
    with pytest.raises(InputError, match="no build of edition 2"):
        press.replace(1, edition="2")
    press.save("book", sections=[MEDIUM])
    with pytest.raises(InputError, match="Build first"):
        press.replace(1)


def test_supplied_puzzles_keep_their_order_and_their_credit(press):
    supplied = press.supply("readers.jsonl", 4)
    puzzles = press.book(1, {"from": "readers.jsonl"})[1:]
    assert puzzles == supplied
    assert press.entries["2"].credit == "A. Setter"
    with pytest.raises(InputError, match="is supplied"):
        press.replace(2)
    assert set(press.book({"from": "readers.jsonl", "count": 2, "credit": "Us"})) == {*supplied[:2]}
    assert press.entries["1"].credit == "Us"


def test_a_supplied_file_is_followed_when_it_changes(press):
    press.supply("readers.jsonl", 2)
    press.book({"from": "readers.jsonl"})
    longer = press.supply("readers.jsonl", 3)
    assert set(press.book({"from": "readers.jsonl"})) == set(longer)
    assert press.counts == (1, 2)


def test_an_unsound_supplied_puzzle_writes_nothing(press):
    ambiguous = {"blocks": [[0, 0], [0, 0]], "givens": [[0, 0], [0, 0]]}
    (press.folder / "readers.jsonl").write_text(json.dumps(ambiguous))
    with pytest.raises(ProofError, match=r"readers\.jsonl"):
        press.book(1, {"from": "readers.jsonl"})
    assert {path.name for path in press.folder.iterdir()} == {"book.yaml", "readers.jsonl"}


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ([{"from": "readers.jsonl", "count": 3}], "holds 2 puzzles, not 3"),
        ([{"from": "readers.jsonl"}, {"from": "readers.jsonl"}], r"sections\[1\] already"),
        ([{"from": "readers.jsonl"}, 19_999], "at most 20,000"),
        ([REPRINT], "no column 'daily'"),
    ],
)
def test_sections_that_cannot_be_filled(press, sections, message):
    press.supply("readers.jsonl", 2)
    with pytest.raises(InputError, match=message):
        press.book(*sections)


def test_a_reprint_holds_the_issues_that_ran(press):
    issues = press.column(1, 6)
    press.column(1, 6, skip=[3])
    assert set(press.book(REPRINT, options={"force": True})) == {
        issues[day].entry.puzzle for day in (2, 4, 5)
    }
    with pytest.raises(InputError, match="no issue from 2091-01-03"):
        press.book({"reprint": {"column": "daily", "from": "2091-01-03", "to": "2091-01-03"}})
