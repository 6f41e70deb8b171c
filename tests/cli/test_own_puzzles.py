"""`solve`, `convert` and `answers`, run as a user runs them."""

import io
import json
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pypdfium2
import pytest

from publisher.errors import ProofError
from publisher.language.words import Words
from publisher.pipeline.commands.answers import make_key
from publisher.puzzle.model import HOLE, Level, Puzzle, Rules
from publisher.puzzle.records import record_of
from publisher.workers import Workers
from tests.specimens import (
    AMBIGUOUS,
    BLOCKS,
    IMPOSSIBLE,
    SMALL,
    TYPED,
    generated,
    items_in,
    puzzles_in,
)


@pytest.fixture
def publish(publish, tmp_path, monkeypatch):
    """Saves a text as in.txt, and runs a command on it in this process."""
    monkeypatch.chdir(tmp_path)

    def run(command, text, *options, file="in.txt"):
        Path("in.txt").write_text(text, encoding="utf-16")
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        result = publish(command, file, *options)
        out, err = result.stdout, result.stderr
        records = [json.loads(line) for line in out.splitlines() if "--json" in options]
        return SimpleNamespace(status=result.returncode, out=out, err=err, records=records)

    return run


def records(*puzzles, ids="abcdefghijkl"):
    return "\n".join(json.dumps(record_of(*pair)) for pair in zip(puzzles, ids, strict=False))


def pages_of(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [(page.get_size(), page.get_textpage().get_text_bounded()) for page in pdf]


def test_solve_prints_the_record_back_graded(publish):
    (puzzle,) = generated()
    record = record_of(puzzle, "7") | {"label": "3 stars"}
    stale = record | {"level": "easy", "solution": None, "solutions": 2, "notes": ["old"]}
    result = publish("solve", json.dumps(stale), "--json", file="-")
    assert (result.status, result.records) == (0, [record | {"solutions": 1, "verdict": "unique"}])


def test_solve_reports_on_every_puzzle_in_order(publish):
    result = publish("solve", "\n".join([AMBIGUOUS, IMPOSSIBLE, TYPED, TYPED]), "--json")
    ambiguous, impossible, _, repeated = result.records
    assert [record["solutions"] for record in result.records] == [2, 0, 1, 1]
    assert ambiguous["differing"] and ambiguous["suggested"] and "level" not in ambiguous
    assert len(impossible["clashing"]) <= 2 and [1, 2, 5] in impossible["clashing"]
    assert repeated["same_as"] == "3"
    assert (result.status, result.err) == (1, "1 ambiguous, 1 impossible, 2 sound, 1 repeated.\n")


def test_solve_goes_on_past_what_it_cannot_read(publish):
    result = publish("solve", f"{BLOCKS}\n{TYPED}", "absent.txt", "in.txt", "--json")
    assert [record["id"] for record in result.records] == ["2", "5"]
    assert result.status == 2 and "in.txt, line 1: " in result.err and "absent.txt" in result.err


def test_a_mirrored_copy_is_noted_but_is_sound(publish):
    mirrored = "\n".join(line[::-1] for line in TYPED.split("\n"))
    result = publish("solve", f"{TYPED}\n{mirrored}")
    assert result.status == 0 and "same as puzzle 1 (in.txt, line 1)" in result.out


def test_a_wrong_solution_fails_and_both_are_kept(publish):
    (puzzle,) = generated()
    result = publish(
        "solve", records(replace(puzzle, solution=(9, *puzzle.solution[1:]))), "--json"
    )
    (record,) = result.records
    assert (result.status, record["solutions"], record["supplied_solution"][0][0]) == (1, 1, 9)
    assert record["solution"] == record_of(puzzle, "")["solution"]
    assert record["notes"] == ["The solution supplied with it is wrong at row 1 column 1."]


def test_the_other_rules_are_suggested_and_then_work(publish):
    text = records(replace(generated(rules=Rules.ORTHOGONAL)[0], rules=Rules.SUGURU))
    assert "--rules orthogonal" in publish("solve", text).out
    assert publish("solve", text, "--rules", "Orthogonal").status == 0
    assert "two sets of rules" in publish("solve", text, "--rules", "tectonic").err


def test_an_undecided_puzzle_has_no_count(publish, monkeypatch):
    text = records(*generated(9, 9, "master"))
    monkeypatch.setattr("publisher.puzzle.counter.CONFLICT_BUDGET", 1)
    result = publish("solve", text, "--json")
    (record,) = result.records
    assert (result.status, record["solutions"], record["verdict"]) == (1, None, "undecided")


def test_the_terminal_shows_borders_holes_and_where_solutions_differ(publish):
    puzzle = Puzzle(3, 2, (0, 0, HOLE, HOLE, 0, 1), (0, 3, 0, 0, 0, 0), Rules.ORTHOGONAL)
    open_pair = replace(puzzle, blocks=(0, 0, HOLE, HOLE, 0, HOLE), solution=(1, 3, 0, 0, 2, 0))
    assert publish("solve", records(puzzle)).out.splitlines()[1:7] == [
        "     1   2   3         1   2   3",
        "   ┌───────┐         ┌───────┐",
        " 1 │ ·   3 │       1 │ 1   3 │",
        "   └───┐   ├───┐     └───┐   ├───┐",
        " 2     │ · │ · │   2     │ 2 │ 1 │",
        "       └───┴───┘         └───┴───┘",
    ]
    assert " 2     │+2 │       2     │2/1│" in publish("solve", records(open_pair)).out


def test_explain_gives_a_sentence_for_every_empty_cell_in_any_language(publish):
    (record,) = publish("solve", TYPED, "--json", "--explain").records
    assert sum(" must be " in step or " takes " in step for step in record["steps"]) == 13
    dutch = publish("solve", TYPED, "--explain", "--language", "NL").out
    assert f"{len(record['steps'])}. " in dutch and "kolom" in dutch


def test_a_puzzle_beyond_the_ladder_is_sound_and_its_explanation_says_where_it_stops(publish):
    result = publish("solve", "6x6T:c2caaa1bcdb2b4bbaa7b,3b2a25j5l2d4", "--json", "--explain")
    (record,) = result.records
    assert (result.status, record["level"]) == (0, "beyond")
    assert record["steps"][-1] == Words()("steps.stalls")


def test_published_puzzles_get_their_known_counts_and_solutions(publish, published):
    text = (published / "puzzles.jsonl").read_text("utf-8")
    known = list(map(json.loads, text.splitlines()))
    found = publish("solve", text, "--json").records
    assert [{key: got[key] for key in it} for it, got in zip(known, found, strict=True)] == known
    assert {record.get("level") for record in found} <= {*Level, None}
    assert not any("supplied_solution" in record for record in found)


def test_convert_writes_all_or_nothing(publish):
    assert puzzles_in(publish("convert", TYPED, "--to", "seismic").out) == [SMALL]
    refused = publish("convert", f"{TYPED}\nrules: orthogonal\n{TYPED}", "--to", "pzpr")
    assert (refused.status, refused.out) == (2, "") and "line 12, puzzle 2" in refused.err


def test_the_key_keeps_ids_and_follows_its_options(publish):
    options = "--page-size 6x9in --printer kdp --per-page 2 --first-page 101 --hints"
    text = records(*generated(count=3), ids=["Q&A", "x-2", "x-3"])
    assert publish("answers", text, "--out", "new/key.pdf", *options.split()).status == 0
    (size, hints), (_, first), (_, last) = pages_of("new/key.pdf")
    assert size == (432, 648) and "Start at" in hints and "101" in hints
    assert "Q&A" in first and "x-2" in first and "x-3" in last and "103" in last
    assert sorted(map(str, Path().iterdir())) == ["in.txt", "new"]


def test_an_unsound_puzzle_stops_the_key(publish):
    result = publish("answers", f"{TYPED}\n{AMBIGUOUS}", "--out", "new/key.pdf")
    assert result.status == 1 and "in.txt, line 11, puzzle 2: It has more than one" in result.err
    assert list(Path().iterdir()) == [Path("in.txt")]


def test_a_key_that_fails_its_proof_leaves_the_old_one(publish):
    def fail(stage, done, total):
        if stage == "Proofreading":
            raise ProofError("a border is missing")

    publish("answers", TYPED, "--out", "key.pdf")
    old = Path("key.pdf").read_bytes()
    with pytest.raises(ProofError):
        options = {"title": "New", "language": "en"}
        make_key(items_in(TYPED), Path("key.pdf"), options, 1, Workers(), fail)
    assert Path("key.pdf").read_bytes() == old and len(list(Path().iterdir())) == 2


def test_the_key_needs_distinct_ids_and_a_pdf_name(publish):
    text = records(*generated(count=2), ids="aa")
    assert "same id" in publish("answers", text, "--out", "key.pdf").err
    assert "not the name of a PDF" in publish("answers", TYPED, "--out", "in.txt").err
    assert publish("answers", text, "--out", "key.pdf", "--renumber", "41").status == 0
    assert {"41", "42"} <= set(pages_of("key.pdf")[0][1].split())
