"""Whole builds, through the commands."""

import json
import os
import signal
from itertools import chain, takewhile
from pathlib import Path

import pytest

from publisher.errors import ProofError
from publisher.pipeline.build import build

EASY = {"level": "easy", "size": "5x5"}
HARD = {"level": "hard", "size": "6x6"}
WEEK_ONE = "--from", "2091-01-05", "--to", "2091-01-07", "--out", "one"
WEEK_TWO = "--from", "2091-01-08", "--to", "2091-01-09", "--out", "two"


def save_column(press, asked, weekdays="fri sat mon"):
    days = {day: dict(asked) for day in weekdays.split()}
    return press.save("daily", kind="column", width="90mm", days=days)


def test_a_book_with_everything_is_delivered_and_slimmed_again(press, publish):
    sections = [EASY | {"count": 2}]
    full = {"formats": ["pdf", "svg", "html"], "booklet": True, "cover": {"blurb": "Puzzles."}}
    done = publish("build", press.save("book", sections=sections, **full))
    folder = Path("output", "book", "1")
    assert (done.returncode, done.stdout) == (0, "")
    assert str(folder) in done.stderr and "2 new, 0 kept" in done.stderr
    manifest = json.loads((folder / "manifest.json").read_text())
    kinds = {each["kind"] for each in manifest["files"] + manifest["extras"]}
    assert kinds >= {"interior", "answers", "cover", "art", "play", "booklet"}

    assert "0 new, 2 kept" in publish("build", press.save("book", sections=sections)).stderr
    manifest = json.loads((folder / "manifest.json").read_text())
    listed = {each["path"] for each in manifest["files"] + manifest["extras"]}
    assert {path.name for path in folder.iterdir()} == listed | {
        "manifest.json",
        ".publish-files.json",
    }


def test_pages_that_fail_their_proof_never_appear(press):
    config = press.save("book", sections=[EASY | {"count": 2}])
    build(config)
    before = press.files()

    def spoil_the_key(stage, done, total):
        if stage == "Proofreading":
            (draft,) = Path("output").rglob("new/book.pdf")
            draft.with_name("book-answers.pdf").write_bytes(draft.read_bytes())

    with pytest.raises(ProofError, match=r"book-answers\.pdf, page 1"):
        build(config, jobs=1, report=spoil_the_key)
    assert press.files() == before


def test_the_number_of_jobs_changes_no_byte(press, eager_workers, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "1800000000")
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    sizes = "5x5", "6x5", "5x6", "6x6"
    sections = [{"level": "medium", "size": size, "count": 2} for size in sizes]
    config = press.save("book", seed=5, sections=sections)
    one, two = (
        build(config, out=Path(f"out{jobs}"), archive=Path(f"{jobs}.sqlite"), jobs=jobs).files
        for jobs in (1, 2)
    )
    assert [file.read_bytes() for file in one] == [file.read_bytes() for file in two]


def test_a_rebuild_does_not_load_the_engine(press):
    press.supply("readers.jsonl", 1)
    config = press.save("book", sections=[EASY | {"count": 1}, {"from": "readers.jsonl"}])
    build(config)
    done = press.run("build", config, prelude="import sys; sys.modules['numba'] = None")
    assert done.returncode == 0 and "0 new, 2 kept" in done.stderr


def test_batches_join_on_paper_and_a_replacement_outdates_both(press, publish):
    publish("build", save_column(press, EASY), *WEEK_ONE)
    config = save_column(press, HARD, "mon tue sat")
    assert publish("build", config, *WEEK_TWO).returncode == 0
    saturday, monday = (press.records(each)["2091-01-06"] for each in ("one", "two"))
    assert monday["solution"] == saturday["solution"] and monday["level"] == "easy"
    assert [(grid["as"], grid["file"]) for grid in monday["printed"]] == [
        ("answer", "daily-2091-01-08.pdf")
    ]

    said = publish("replace", config, "2091-01-06").stderr
    assert [publish("check", each).returncode for each in ("one", "two")] == [1, 1]
    command = said.partition("To rebuild both: publish ")[2].split()
    assert publish(*command, "--out", "again").returncode == 0
    named = [word.strip(",") for word in said.split() if ".pdf" in word]
    assert len(named) == 2 and all(Path("again", name).exists() for name in named)
    assert publish("check", "again").returncode == 0


def test_withdrawing_a_whole_batch_empties_its_folder(press, publish):
    config = save_column(press, EASY)
    publish("build", config, *WEEK_TWO)
    config.write_text(config.read_text() + "skip: 2091-01-08\n")
    assert "withdrawn" in publish("build", config, *WEEK_TWO).stderr
    assert not list(Path("two").glob("*.pdf"))


def test_the_archive_lists_and_exports(press, publish):
    issues = press.column(1, 3)
    press.column(1, 3, skip=[3])
    press.book(2)
    press.replace(1)
    assert [line.split() for line in publish("archive").stdout.splitlines()[1:]] == [
        ["daily", "column", "2091-01-01", "to", "2091-01-02", "2", "Daily"],
        ["book", "book", "1", "2", "Book"],
    ]
    assert "not built yet" in publish("archive", "book.yaml").stdout

    def exported(*arguments):
        lines = publish("archive", *arguments, "--export").stdout.splitlines()
        return [json.loads(line) for line in lines]

    (tuesday,) = exported("--from", "2091-01-02")
    assert (tuesday["id"], tuesday["publication"]) == ("2091-01-02", "daily")
    assert list(chain(*tuesday["solution"])) == list(issues[2].entry.puzzle.solution)
    assert [(each["id"], each["state"]) for each in exported("book", "--history")] == [
        ("1", "replaced"),
        ("1", "not built yet"),
        ("2", "built"),
    ]
    assert exported("daily", "--history")[-1]["state"] == "withdrawn"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("archive bok", "Did you mean 'book'"),
        ("archive book --edition 2", "It has 1"),
        ("archive --archive lost.sqlite", "no archive at"),
        ("replace book.yaml seven", "from 1 to 1"),
        ("build book.yaml --from 03/04/2091", "day first"),
        ("build book.yaml --archive output", "is a folder"),
        ("build book.yaml --archive book.yaml", "not a puzzle archive"),
    ],
)
def test_mistakes_are_explained_and_change_nothing(press, publish, arguments, message):
    press.book(1)
    before = press.files()
    done = publish(*arguments.split())
    assert done.returncode == 2 and message in done.stderr
    assert press.files() == before


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_watching_rebuilds_on_save_and_survives_a_broken_config(press):
    sections = [EASY | {"count": 1}]
    config = press.save("book", sections=sections)
    build(config)
    # A test run in the background would otherwise hand down its deafness to Ctrl-C.
    prelude = "import signal as s; s.signal(s.SIGINT, s.default_int_handler); s.alarm(120)"
    process = press.start("build", config, "--watch", prelude=prelude)

    def next_round():
        lines = iter(process.stderr.readline, "")
        return "".join(takewhile(lambda line: not line.startswith("Watching"), lines))

    assert "1 kept" in next_round()
    config.with_suffix(".new").write_text("title: [")
    config.with_suffix(".new").replace(config)
    assert "book.yaml:" in next_round()
    press.save("book", sections=sections, formats=["pdf", "svg"])
    assert ".svg" in next_round()
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=60)
    assert process.returncode == 0


def test_accented_names_work_in_an_ascii_locale(press, monkeypatch):
    for name, value in {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}.items():
        monkeypatch.setenv(name, value)
    config = press.save("été", sections=[{"level": "easy", "size": "4x4", "count": 1}])
    assert press.run("build", config).returncode == 0
    assert Path("output/été/1/été.pdf").exists()
