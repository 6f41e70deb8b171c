"""Every release must open a format 1 archive, and find the same puzzles in it."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from publisher.archive.store import open_archive
from publisher.pipeline.build import build
from publisher.puzzle.fingerprint import fingerprint

SAMPLE = Path(__file__).with_name("version-1")


@pytest.fixture(autouse=True)
def old_archive(press):
    shutil.copytree(SAMPLE, press.folder, dirs_exist_ok=True)
    with closing(sqlite3.connect(press.archive)) as database:
        database.executescript((SAMPLE / "archive.sql").read_text(encoding="utf-8"))


def givens(entry):
    return "/".join("".join(map(str, row)) for row in entry.puzzle.rows(entry.puzzle.givens))


def test_the_book_is_rebuilt_as_it_was(press):
    result = build(Path("book.yaml"))
    assert (result.new, result.notes) == (0, ())
    assert [givens(entry) for section in press.laid_out for entry in section.entries] == [
        "00000/40404/00100/02050/40040",
        "00401/40003/00040/10000/03040",
        "12020/00014/12000/04032",
        "00300/30014/40300/02501/00020",
    ]


def test_the_column_is_rebuilt_as_it_was_and_goes_on(press):
    result = build(Path("daily.yaml"), first=date(2091, 1, 1), last=date(2091, 1, 8))
    monday, saturday, next_monday = press.laid_out
    assert (result.new, len(result.notes)) == (1, 1)
    assert givens(saturday.previous) == "2020/0404/1050/0402"
    assert givens(next_monday.previous) == "00102/15000/00040/12023"
    assert monday.entry.credit == "A. Setter"


def test_its_puzzles_are_still_recognised(press):
    with open_archive(press.archive) as archive:
        assert all(
            fingerprint(archive.puzzles[key].puzzle) in archive.puzzles for key in range(1, 9)
        )
