from itertools import groupby
from statistics import mean

import pytest

from publisher.config.puzzle_options import request_from_options
from publisher.errors import InputError

CLIMB = {"level": "easy to hard", "size": ["5x5", "6x6", "7x6"], "count": 9}
THINNING = {"level": "easy", "size": "7x7", "givens": "50% to 28%", "count": 20}


def runs(values):
    return [(value, len(list(run))) for value, run in groupby(values)]


def givens(puzzle):
    return sum(map(bool, puzzle.givens))


def test_levels_and_sizes_take_equal_shares_and_scores_rise(press):
    puzzles = press.book(CLIMB)
    assert runs((each.level, each.width) for each in puzzles) == [
        (("easy", 5), 3),
        (("medium", 6), 3),
        (("hard", 7), 3),
    ]
    assert [each.grade.score for each in puzzles] == sorted(each.grade.score for each in puzzles)


@pytest.mark.parametrize(
    ("typed", "levels"),
    [
        ("Easy - Master", "easy hard master"),
        ("hard to easy", "hard medium easy"),
        (["medium", "easy"], "medium medium easy"),
    ],
)
def test_a_ramp_keeps_its_order_and_both_ends(press, typed, levels):
    puzzles = press.book({"level": typed, "size": "6x6", "count": 3})
    assert [each.level for each in puzzles] == levels.split()


def test_sizes_ramp_too(press):
    puzzles = press.book({"level": "easy", "size": "4x4 to 6x8", "count": 5})
    assert [(x.width, x.height) for x in puzzles] == [(4, 4), (4, 5), (5, 6), (6, 7), (6, 8)]


def test_givens_fall_and_the_work_rises(press):
    puzzles = press.book(THINNING, seed=1)
    counts, scores = list(map(givens, puzzles)), [each.grade.score for each in puzzles]
    assert scores == sorted(scores) and (max(counts), min(counts)) == (25, 14)
    assert min(counts[:5]) > max(counts[-5:])
    quarters = [mean(x.grade.effort for x in puzzles[n : n + 5]) for n in range(0, 20, 5)]
    assert quarters == sorted(quarters) and quarters[-1] > 1.5 * quarters[0]


@pytest.mark.parametrize("section", [CLIMB, THINNING])
def test_a_ramp_is_rebuilt_replaced_and_restored_like_any_section(press, section):
    first = press.book(section)
    press.replace(5)
    second = press.book(section)
    assert [n for n in range(len(first)) if first[n] != second[n]] == [4]
    assert (second[4].level, givens(second[4])) == (first[4].level, givens(first[4]))
    press.archive.unlink()
    press.restore("output/book/1", *press.kept())
    assert press.book(section) == second


@pytest.mark.parametrize("section", [CLIMB, THINNING])
def test_a_longer_ramp_keeps_its_puzzles(press, section):
    before = press.book(section)
    assert set(before) < set(press.book(section | {"count": section["count"] + 7}))


def test_every_step_must_be_possible(press):
    with pytest.raises(InputError, match=r"sections\[1\].size: master needs at least 20 cells"):
        press.book({"level": "easy to master", "size": "4x4", "count": 2})


def test_only_a_section_takes_a_ramp(press):
    with pytest.raises(InputError, match="--level: a ramp or a list is for a book's section"):
        request_from_options(level="easy to hard", size="6x6")
    with pytest.raises(InputError, match=r"days.mon.givens: a ramp"):
        press.column(1, 1, "mon", {"level": "easy", "size": "6x6", "givens": "45-25%"})


def test_a_list_of_sizes_that_does_not_fit_is_offered_one_that_does(press):
    section = {"level": "easy", "size": ["6x6", "25x25"], "count": 2}
    with pytest.raises(InputError, match=r"`size: \[6x6, 19x19\]` in section 1"):
        press.book(section)
