from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from publisher.errors import InputError, ProofError
from publisher.pipeline.build import build
from publisher.pipeline.column.dates import batch_of

MEDIUM = {"level": "medium", "size": "6x6"}
EVERY_DAY = "mon tue wed thu fri sat sun"
FROM_FILE = {"from": "setter.jsonl"}


def test_each_issue_prints_the_one_before_and_the_first_prints_none(press):
    issues = press.column(1, 9, skip=[3])
    assert list(issues) == [1, 2, 4, 5, 6, 8, 9]
    in_order = list(issues.values())
    assert [each.previous for each in in_order] == [None] + [each.entry for each in in_order[:-1]]
    assert "first issue" in press.notes
    assert press.result.folder == Path("output", "daily", "2091-01-01_2091-01-09")


@pytest.mark.parametrize("last", [6, 7])
@pytest.mark.parametrize("weekdays", ["mon tue", EVERY_DAY])
def test_batches_join_across_a_change_of_config(press, last, weekdays):
    saturday = press.column(1, last, seed=1)[6].entry
    monday = press.column(8, 9, weekdays, MEDIUM, seed=2, rules="orthogonal")[8]
    assert monday.previous == saturday and monday.entry.puzzle.grade.level == "medium"
    assert "gap" not in press.notes


def test_puzzles_do_not_depend_on_how_dates_are_batched(press):
    whole = press.column(1, 4, seed=1)
    press.start_afresh()
    parts = press.column(3, 4, seed=1) | press.column(1, 2, seed=1)
    assert {day: each.entry for day, each in parts.items()} == {
        day: each.entry for day, each in whole.items()
    }


def test_a_dated_puzzle_outlasts_its_config(press):
    before = press.column(1, 3)
    assert press.column(1, 3, "mon tue", MEDIUM) == before
    assert press.counts == (0, 3)
    assert "daily.yaml 2091-01-01" in press.notes and "publish replace" in press.notes
    assert "no issue on 2091-01-03" in press.notes


def test_a_gap_is_reported_and_closing_it_names_the_issue_after(press):
    press.column(1, 2)
    assert press.column(5, 6)[5].previous is None
    assert "gap" in press.notes and "--from 2091-01-03 --to 2091-01-05" in press.notes
    thursday = press.column(3, 4)[4].entry
    assert "Rebuild and resend 2091-01-05" in press.notes
    assert press.column(5, 6)[5].previous == thursday
    assert "Send 2091-01-05 again" in press.notes


def test_a_holiday_between_batches_is_no_gap(press):
    tuesday = press.column(1, 2)[2].entry
    assert press.column(5, 5, skip=[3, 4])[5].previous == tuesday
    assert not press.notes
    assert press.column(5, 5)[5].previous == tuesday


def test_a_weekday_added_between_built_dates_names_the_issue_after(press):
    before = press.column(1, 3, "mon wed")
    assert press.column(2, 2)[2].previous == before[1].entry
    assert "resend 2091-01-03, which must now print the solution of 2091-01-02" in press.notes


def test_skipping_withdraws_and_unskipping_restores(press):
    before = press.column(1, 4)
    skipped = press.column(1, 4, skip=[2])
    assert list(skipped) == [1, 3, 4] and skipped[3].previous == before[1].entry
    assert "2091-01-02 is skipped now" in press.notes and "next issue, 2091-01-03" in press.notes
    assert press.column(1, 4) == before
    assert "Send 2091-01-02 and 2091-01-03 again" in press.notes


def test_a_date_outside_the_batch_is_withdrawn_too_and_stays_so(press):
    friday = press.column(1, 6)[5].entry
    assert press.column(8, 8, skip=[6])[8].previous == friday
    assert press.column(8, 8)[8].previous == friday
    assert "--from 2091-01-06" in press.notes


def test_a_batch_may_do_nothing_but_withdraw(press):
    press.column(1, 3)
    assert press.column(2, 2, skip=[2]) == {}
    assert "Rebuild and resend 2091-01-03" in press.notes
    with pytest.raises(InputError, match="has no issue from"):
        press.column(7, 7)


def test_a_puzzle_from_a_failed_build_is_nobodys_previous_solution(press):
    press.column(1, 2)
    press.fails_proof = True
    with pytest.raises(ProofError):
        press.column(3, 4)
    press.fails_proof = False
    assert press.column(5, 5)[5].previous is None
    assert press.column(3, 3, day=MEDIUM)[3].entry.puzzle.grade.level == "medium"


def test_a_refused_build_withdraws_nothing(press):
    press.column(1, 3)
    before = press.slots()
    (press.result.folder / "manifest.json").write_text("edited")
    with pytest.raises(InputError, match="never overwrites"):
        press.column(1, 3, skip=[2])
    assert press.slots() == before


def test_replacing_a_date_names_both_files_and_follows_the_config(press):
    before = press.column(5, 9)
    press.column(5, 9, day=MEDIUM)
    said = press.replace("2091-01-06", "daily")
    assert "daily-2091-01-06.pdf" in said and "daily-2091-01-08.pdf" in said
    after = press.column(5, 9, day=MEDIUM)
    assert [day for day in before if before[day] != after[day]] == [6, 8]
    assert after[8].previous == after[6].entry and after[6].entry.puzzle.grade.level == "medium"
    assert press.counts == (1, 3)


def test_a_replacement_is_delivered_with_its_solution_at_the_latest(press):
    old = press.column(5, 6)[6].entry
    press.replace("2091-01-06", "daily")
    for _ in range(2):
        issues = press.column(8, 9)
        assert list(issues) == [6, 8, 9] and issues[8].previous == issues[6].entry != old
        assert "also holds 2091-01-06" in press.notes


@pytest.mark.parametrize("days_ago", [0, 1])
def test_a_date_that_has_run_needs_force(press, days_ago):
    press.column(1, 1, EVERY_DAY)
    day = date.today() - timedelta(days_ago)
    build(press.folder / "daily.yaml", first=day, last=day)
    before = press.slots()
    with pytest.raises(InputError, match="--force"):
        press.replace(day, "daily")
    assert press.slots() == before
    assert "is replaced" in press.replace(day, "daily", force=True)


@pytest.mark.parametrize(
    ("slot", "message"), [("2091-01-07", "no issue on"), ("03/04/2091", "day first")]
)
def test_only_an_issue_can_be_replaced(press, slot, message):
    press.column(6, 8)
    with pytest.raises(InputError, match=message):
        press.replace(slot, "daily")


def test_a_file_is_used_up_in_order(press):
    supplied = press.supply("setter.jsonl", 4)
    issues = press.column(1, 2, day=FROM_FILE) | press.column(3, 3, day=FROM_FILE)
    assert [each.entry.puzzle for each in issues.values()] == supplied[:3]
    assert issues[1].entry.credit == "A. Setter"
    press.replace("2091-01-02", "daily")
    assert press.column(2, 2, day=FROM_FILE)[2].entry.puzzle == supplied[3]
    with pytest.raises(InputError, match="no puzzle left for 2091-01-04"):
        press.column(4, 4, day=FROM_FILE)


def test_a_credit_can_be_mended_but_stays_with_its_puzzle(press):
    press.supply("setter.jsonl", 1)
    press.column(1, 2, dates={1: FROM_FILE | {"credit": "Typo"}})
    assert press.column(1, 2, dates={1: FROM_FILE | {"credit": "Right"}})[1].entry.credit == "Right"
    issues = press.column(1, 2, dates={2: FROM_FILE | {"credit": "Other"}})
    assert [each.entry.credit for each in issues.values()] == ["Right", None]


def test_a_supplied_puzzle_can_move_to_another_date_but_never_runs_twice(press):
    (special,) = press.supply("setter.jsonl", 1)
    press.column(1, 1, dates={1: FROM_FILE})
    assert press.column(1, 2, dates={2: FROM_FILE}, skip=[1])[2].entry.puzzle == special
    assert press.column(1, 2, dates={2: FROM_FILE})[1].entry.puzzle != special


@pytest.mark.parametrize("today", [date(2091, 1, 1), date(2091, 1, 7)])
def test_the_coming_week_is_next_monday_to_sunday(today):
    assert batch_of(None, None, today) == (date(2091, 1, 8), date(2091, 1, 14))
    assert len(batch_of(today, None, today).days) == 7


@pytest.mark.parametrize(
    ("first", "last", "message"),
    [
        (None, date(2091, 1, 1), "needs --from"),
        (date(2091, 1, 2), date(2091, 1, 1), "earlier date first"),
        (date(2027, 1, 1), date(2072, 1, 1), "at most 3,660"),
    ],
)
def test_impossible_batches(first, last, message):
    with pytest.raises(InputError, match=message):
        batch_of(first, last, date.today())


BUILDS = st.tuples(
    st.integers(1, 10),
    st.integers(0, 4),
    st.sampled_from(["mon wed sat", "mon tue wed thu fri", EVERY_DAY]),
    st.lists(st.integers(1, 14), max_size=2),
    st.booleans(),
)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(builds=st.lists(BUILDS, min_size=3, max_size=6))
def test_whatever_is_built_a_solution_is_that_of_the_last_puzzle_delivered(press, builds):
    press.start_afresh()
    ever, running = {}, {}
    for first, length, weekdays, skip, press.fails_proof in builds:
        try:
            issues = press.column(first, first + length, weekdays, skip=skip, seed=1)
        except (ProofError, InputError) as error:
            assert "--restore" not in str(error)
            continue
        running = {day: entry for day, entry in running.items() if day not in skip}
        for day, issue in issues.items():
            running[day] = issue.entry
            assert ever.setdefault(day, issue.entry) == issue.entry
            earlier = [each for each in running if each < day]
            if issue.previous:
                assert issue.previous == running[max(earlier)]
            elif earlier:
                assert day == min(issues) and "gap" in press.notes
