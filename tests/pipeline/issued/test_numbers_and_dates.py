"""A number or a date never comes to mean another puzzle by a slip."""

import json
import re
from datetime import date, timedelta
from pathlib import Path

import pytest

from publisher.errors import InputError

ROOT = Path(__file__).parents[3]
EVERY_DAY = "mon tue wed thu fri sat sun"
FROM_FILE = {"from": "setter.jsonl"}
TODAY = date.today()


def correct(index):
    """The setter adds a given to one puzzle."""
    records = [json.loads(line) for line in Path("setter.jsonl").read_text().splitlines()]
    givens, solution = records[index]["givens"], records[index]["solution"]
    row = next(row for row, cells in enumerate(givens) if 0 in cells)
    column = givens[row].index(0)
    givens[row][column] = solution[row][column]
    Path("setter.jsonl").write_text("\n".join(map(json.dumps, records)))


def test_replacing_asks_which_edition_unless_the_config_has_the_latest(press):
    press.book(2)
    press.book(2, options={"edition": "2"})
    before = press.slots()
    with pytest.raises(InputError, match=r"editions 1 and 2.*1 --edition 2"):
        press.replace(1)
    press.book(2)
    with pytest.raises(InputError, match="--edition 1"):
        press.replace(1)
    assert press.slots() == before
    press.book(2, edition=2)
    assert "is replaced" in press.replace(1)


def test_a_supplied_section_keeps_the_order_that_it_was_last_given(press):
    supplied = press.supply("setter.jsonl", 8)
    by_score = sorted(supplied, key=lambda puzzle: puzzle.grade.score)
    assert press.book(FROM_FILE) == supplied != by_score
    assert press.book(FROM_FILE | {"order": "score"}) == press.book(FROM_FILE) == by_score
    assert press.book(FROM_FILE | {"order": "file"}) == press.book(FROM_FILE) == supplied


def test_each_edition_takes_the_next_supplied_puzzles(press):
    supplied, two = press.supply("setter.jsonl", 5), FROM_FILE | {"count": 2}
    assert press.book(two) == supplied[:2]
    correct(0)
    assert press.book(two, edition=2) == supplied[2:4]
    with pytest.raises(InputError, match=r"printed 4 of the 5 puzzles.*leaves 1"):
        press.book(two, edition=3)
    assert press.book(FROM_FILE, edition=3) == supplied[4:]
    assert press.book(two)[1] == supplied[1] and press.counts == (0, 2)
    assert len(press.book(FROM_FILE | {"reuse": True}, edition=4)) == 5
    assert press.counts == (0, 5)


def test_a_corrected_puzzle_can_take_its_own_date_and_no_other(press):
    supplied = press.supply("setter.jsonl", 3)
    press.column(1, 1, day=FROM_FILE)
    correct(0)
    assert press.column(2, 2, day=FROM_FILE)[2].entry.puzzle == supplied[1]
    press.replace("2091-01-01", "daily")
    mended = press.column(1, 2, day=FROM_FILE)[1].entry.puzzle
    assert mended.solution == supplied[0].solution and mended.givens != supplied[0].givens
    assert press.counts == (0, 2)


@pytest.mark.parametrize("days_ago", [0, 3])
def test_skipping_a_date_that_may_have_run_needs_force(press, publish, days_ago):
    press.column(1, 1, EVERY_DAY)
    config, day = Path("daily.yaml"), TODAY - timedelta(days_ago)
    press.build(config, first=day, last=day)
    config.write_text(config.read_text() + f"skip: [{day}, {day - timedelta(1)}]\n")
    before, done = press.slots(), publish("build", config)
    assert done.returncode == 2 and f"seen {day}, " in done.stderr and press.slots() == before
    assert "withdrawn" in publish("build", config, "--force").stderr
    assert publish("build", config).returncode == 0


def test_reprinting_a_date_that_has_not_run_needs_force_once(press):
    press.column(1, 1, EVERY_DAY)
    tomorrow = TODAY + timedelta(1)
    press.build(Path("daily.yaml"), first=TODAY, last=tomorrow)

    def until(last):
        return {"reprint": {"column": "daily", "from": str(TODAY), "to": str(last)}}

    assert len(press.book(until(TODAY))) == 1
    with pytest.raises(InputError, match=f"not yet run {tomorrow}.*--force"):
        press.book(until(tomorrow))
    assert press.book(until(tomorrow), options={"force": True}) == press.book(until(tomorrow))


def test_no_example_or_template_sets_a_seed():
    configs = [*ROOT.glob("configs/*.yaml"), *ROOT.glob("publisher/config/templates/*.yaml")]
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    assert configs
    assert [
        each for each in configs + pages if re.search("(?m)^seed:", each.read_text("utf-8"))
    ] == []


def test_a_past_date_that_had_no_issue_gets_one_only_by_force(press):
    days = {day: {"level": "easy", "size": "5x5"} for day in EVERY_DAY.split()}
    column = {"kind": "column", "width": "90mm", "days": days}
    batch = {"first": TODAY - timedelta(3), "last": TODAY}
    press.build(press.save("daily", **column, skip=[str(TODAY - timedelta(1))]), **batch)
    config = press.save("daily", **column)
    with pytest.raises(InputError, match=r"had no issue.*--force"):
        press.build(config, **batch)
    press.build(config, **batch, force=True)
    assert press.counts == (1, 3)
