"""Every release must open what version 0.1.0 stored, and find the same puzzles in it."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from publisher.archive.store import open_archive
from publisher.errors import InputError
from publisher.manifest.reading import read_manifest
from publisher.puzzle.fingerprint import fingerprint

SAMPLE = Path(__file__).with_name("version-1")
OLD_ARCHIVE = (SAMPLE / "format-1.sqlite").read_bytes()
BATCH = "output/daily/2091-01-01_2091-01-07"


@pytest.fixture(autouse=True)
def old_project(press):
    shutil.copytree(SAMPLE, press.folder, dirs_exist_ok=True)
    Path("format-1.sqlite").rename(press.archive)


@pytest.fixture(params=["upgraded", "restored"])
def either_way(request, press):
    if request.param == "restored":
        press.archive.unlink()
        for name in ("book", "readers", "daily"):
            with pytest.raises(InputError, match="--restore"):
                press.build(Path(f"{name}.yaml"))
            press.restore(f"output/{name}", name=name)


def givens(entry):
    return "/".join("".join(map(str, row)) for row in entry.puzzle.rows(entry.puzzle.givens))


def test_the_book_is_rebuilt_as_it_was(press, either_way):
    press.build(Path("book.yaml"))
    assert (press.result.new, press.notes) == (0, "")
    assert list(map(givens, press.entries.values())) == [
        "00000/40404/00100/02050/40040",
        "00401/40003/00040/10000/03040",
        "12020/00014/12000/04032",
        "00300/30014/40300/02501/00020",
    ]


def test_supplied_puzzles_stay_in_the_order_that_was_printed(press, either_way):
    press.build(Path("readers.yaml"))
    assert press.manifest.puzzles == read_manifest(SAMPLE / "output/readers/1").puzzles
    levels = [puzzle.grade.level for puzzle in press.manifest.puzzles.values()]
    assert levels == ["easy", "medium", "hard"] and not press.kept()


def test_the_column_is_rebuilt_as_it_was_and_goes_on(press, either_way):
    press.build(Path("daily.yaml"), first=date(2091, 1, 1), last=date(2091, 1, 8))
    monday, saturday, next_monday = press.issues.values()
    assert (press.result.new, len(press.result.notes)) == (1, 1)
    assert givens(saturday.previous) == "2020/0404/1050/0402"
    assert givens(next_monday.previous) == "00102/15000/00040/12023"
    assert monday.entry.credit == "A. Setter"


def test_its_puzzles_are_still_recognised(press):
    with open_archive(press.archive) as archive:
        assert all(
            fingerprint(archive.puzzles[key].puzzle) in archive.puzzles for key in range(1, 12)
        )


def test_its_builds_pass_the_proof_and_looking_changes_nothing(press, publish):
    assert publish("check", "output/book/1").returncode == 0
    assert "agree with" in publish("check", BATCH).stderr
    assert "withdrawn" in publish("archive", "daily", "--history").stdout
    assert press.archive.read_bytes() == OLD_ARCHIVE


def test_the_upgrade_loses_no_row_and_leaves_a_copy(press):
    with open_archive(press.archive, "write"):
        pass
    copy = Path("archive.sqlite.before-upgrade-1")
    assert copy.read_bytes() == OLD_ARCHIVE
    columns = {
        "publications": "*",
        "puzzles": "*",
        "draws": "publication, stream, position, puzzle, rank",
        "revisions": "id, publication, title, batch, time",
        "placements": "publication, slot, revision, status, puzzle, stream, credit",
    }
    with closing(sqlite3.connect(copy)) as old, closing(sqlite3.connect(press.archive)) as new:
        assert new.execute("PRAGMA user_version").fetchone() == (2,)
        for table, names in columns.items():
            query = f"SELECT {names} FROM {table}"
            assert set(old.execute(query)) == set(new.execute(query)) != set()


def test_an_upgrade_that_is_killed_leaves_the_old_format(press):
    die = "import os, zlib; zlib.crc32 = lambda data: os._exit(9)"
    assert press.run("replace", "book.yaml", "1", prelude=die).returncode == 9
    with open_archive(press.archive) as archive:
        assert len(archive.titles()) == 3
    assert press.archive.read_bytes() == OLD_ARCHIVE


def test_a_manifest_that_does_not_say_its_edition(press):
    shutil.move("output/book/1", "printer")
    shutil.copytree("output/readers/1", "output/readers/May")
    press.archive.unlink()
    assert "of edition 3" in press.restore("printer", edition="3")
    assert "of edition 3" in press.restore("printer")
    assert "of edition May" in press.restore("output/readers/May", name="readers")


def test_a_superseded_build_is_restored_to_its_own_edition(press):
    config = Path("book.yaml")
    config.write_text(config.read_text().replace("count: 2", "count: 3", 1))
    press.build(config)
    press.archive.unlink()
    press.restore("output/book/1", *press.kept())
    assert [each.edition for each in press.slots()] == ["1"]


def test_supplied_puzzles_keep_their_scores_when_their_file_is_saved_again(press):
    before = read_manifest(Path("output/readers/1")).puzzles
    supplied = next(Path().glob("*.jsonl"))
    supplied.write_text(supplied.read_text() + "\n")
    press.build(Path("readers.yaml"))
    assert press.manifest.puzzles == before
