import json
from datetime import date

import pytest

from publisher.pipeline.build import build
from publisher.pipeline.commands.replace import replace
from tests.proof.tampering import Build, removed

COLUMN = """
kind: column
title: Suguru
seed: 3
width: 90mm
days: {mon: {level: easy, size: 6x6}, wed: {level: medium, size: 6x6}}
"""
MONDAY, WEDNESDAY, NEXT_MONDAY = "2097-01-07", "2097-01-09", "2097-01-14"


class Desk:
    def __init__(self, folder):
        self.config = folder / "daily.yaml"
        self.config.write_text(COLUMN, encoding="utf-8")

    def build(self, first, last=None, more=""):
        self.config.write_text(COLUMN + more, encoding="utf-8")
        dates = {"first": date.fromisoformat(first), "last": date.fromisoformat(last or first)}
        return Build(build(self.config, out=self.config.parent / first, jobs=1, **dates).folder)


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def test_a_previous_solution_that_is_no_longer_the_archives(desk):
    earlier, later = desk.build(MONDAY, WEDNESDAY), desk.build(NEXT_MONDAY)
    assert "agree with" in later.check().notes[0]
    replace(desk.config, WEDNESDAY)
    assert later.faults() == [
        f"daily-{NEXT_MONDAY}.pdf, page 1, puzzle {NEXT_MONDAY}: it prints the solution of "
        f"{WEDNESDAY}, and the archive now has another puzzle for that date. "
        "Build this date again, and resend it."
    ]
    (fault,) = earlier.faults()
    assert f"puzzle {WEDNESDAY}: the archive now has another puzzle for this date" in fault
    desk.build(WEDNESDAY)
    assert desk.build(NEXT_MONDAY).check().summary.startswith("Proof passed")


def test_the_previous_issue_was_withdrawn(desk):
    earlier, later = desk.build(MONDAY, WEDNESDAY), desk.build(NEXT_MONDAY)
    emptied = desk.build(WEDNESDAY, more=f"skip: [{WEDNESDAY}]")
    assert "0 grids" in emptied.check().summary
    assert f"by the archive must print the solution of {MONDAY}" in later.faults()[0]
    assert "it was withdrawn" in earlier.faults()[0]


def test_a_column_that_prints_no_solutions(desk):
    batch = desk.build(MONDAY, WEDNESDAY, more="parts: {solution: false}")
    assert "2 grids" in batch.check().summary


def test_a_block_that_holds_only_the_solution(desk):
    only = "parts: {grid: false}"
    desk.build(MONDAY, WEDNESDAY, more=only)
    later = desk.build(NEXT_MONDAY, more=only)
    assert json.loads((later.folder / "manifest.json").read_text())["files"][0]["kind"] == "column"
    replace(desk.config, WEDNESDAY)
    assert "the archive now has another puzzle" in later.faults()[0]
    desk.build(WEDNESDAY, more=f"skip: [{WEDNESDAY}]")
    assert f"by the archive must print the solution of {MONDAY}" in later.faults()[0]


def test_one_days_file_sent_as_anothers(desk):
    batch = desk.build(MONDAY, NEXT_MONDAY)
    wednesday, monday = (
        batch.folder / batch.place(day)["file"] for day in (WEDNESDAY, NEXT_MONDAY)
    )
    monday.write_bytes(wednesday.read_bytes())
    faults = "\n".join(batch.faults())
    assert f"puzzle {NEXT_MONDAY}: the grid differs from the record" in faults
    assert "'Easy' should stand on the page" in faults
    assert "14 January 2097' should stand on the page" in faults


def test_a_digit_lost_from_the_previous_solution(desk):
    batch = desk.build(MONDAY, WEDNESDAY)
    x, y, side = batch.cell(MONDAY, 1, 2, "answer")
    batch.rewrite_text(1, (x, y, side, side), removed, batch.place(WEDNESDAY)["file"])
    (fault,) = batch.faults()
    assert f"puzzle {MONDAY}: in its answer, row 2, column 3 is empty" in fault
