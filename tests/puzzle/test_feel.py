"""What makes a puzzle a pleasure. docs/levels.md defines the measures."""

from collections import Counter
from dataclasses import replace
from functools import cache
from statistics import mean, median

import numpy as np
import pytest

from benchmarks.feel_measures import feel_of
from publisher.puzzle.model import LADDER, Level
from publisher.puzzle.request import Request
from publisher.puzzle.scores import BANDS
from publisher.puzzle.solver import grade
from tests.puzzle.slow import Pencil
from tests.puzzle.strategies import some

ROOMY = [(8, 8), (9, 11), (12, 12)]
puzzles_of = cache(some)


@cache
def feels(size, level, count=100, **options):
    return [feel_of(puzzle) for puzzle in puzzles_of(Request(*size, level, **options), count)]


def stalls_per_100(measured):
    return 100 * mean(each.stalls / each.cells for each in measured)


def bare_share(measured):
    return mean(each.bare_windows / each.windows for each in measured)


def test_stalls_are_counted_as_defined():
    for puzzle in some(Request(7, 7, Level.MEDIUM), 12):
        pencil, filled_at_stalls = Pencil(puzzle), set()
        givens = len(pencil.placed)
        while len(pencil.placed) < 49:
            if singles := pencil.singles():
                for mark in singles:
                    pencil.place(*mark)
            else:
                filled_at_stalls.add((len(pencil.placed) - givens) / (49 - givens))
                pencil.marks -= pencil.shadows()
        feel = feel_of(puzzle)
        assert feel.stalls == len(filled_at_stalls)
        assert feel.filled_at_first_stall == pytest.approx(min(filled_at_stalls))


@pytest.mark.parametrize("size", ROOMY)
def test_a_medium_stalls_early_and_often(size):
    measured = feels(size, Level.MEDIUM, 300)
    assert stalls_per_100(measured) >= 3.5
    assert mean(each.stalls == 1 for each in measured) <= 0.2
    assert median(each.filled_at_first_stall for each in measured) <= 0.35
    assert bare_share(measured) <= 0.05


def test_a_medium_with_a_magazines_givens_has_a_magazines_stalls():
    assert stalls_per_100(feels((9, 11), Level.MEDIUM, givens=18)) >= 4.6


@pytest.mark.parametrize("size", [(5, 5), (7, 7), (12, 12)])
def test_many_easy_puzzles_need_a_last_place_and_the_gentlest_do_not(size):
    measured = feels(size, Level.EASY)
    assert mean(each.needs_last_place for each in measured) >= 0.35
    assert bare_share(measured) <= 0.01
    scores = [puzzle.grade.score for puzzle in puzzles_of(Request(*size, Level.EASY), 100)]
    by_score = [each.needs_last_place for _, each in sorted(zip(scores, measured, strict=True))]
    assert not any(by_score[:10]) and all(by_score[-10:])


@pytest.mark.parametrize("size", ROOMY[:2])
@pytest.mark.parametrize("level", LADDER[2:])
def test_minimal_givens_are_spread(size, level):
    assert bare_share(feels(size, level)) <= 0.27


def test_a_spread_master_is_still_minimal_and_has_no_overlong_chain():
    assert max(each.longest_chain for each in feels((9, 11), Level.MASTER)) <= 9
    for puzzle in puzzles_of(Request(9, 11, Level.MASTER), 100)[:15]:
        for cell in (cell for cell, digit in enumerate(puzzle.givens) if digit):
            fewer = replace(puzzle, givens=(*puzzle.givens[:cell], 0, *puzzle.givens[cell + 1 :]))
            assert grade(fewer).level is Level.BEYOND


@pytest.mark.parametrize("size", [(6, 6), *ROOMY])
def test_most_fives_are_not_a_p(size):
    measured = feels(size, Level.MEDIUM, 300)
    fives = sum(each.block_sizes.count(5) for each in measured)
    assert sum(each.p_shapes for each in measured) <= 0.45 * fives


@pytest.mark.parametrize("size", [(5, 5), (6, 6), (7, 7)])
@pytest.mark.parametrize("level", LADDER[:3])
def test_small_boards_have_a_mix_of_blocks(size, level):
    sizes = Counter(size for each in feels(size, level, 300) for size in each.block_sizes)
    shares = [100 * sizes[size] / sizes.total() for size in (2, 3, 4, 5)]
    assert shares == pytest.approx([14, 14, 31, 41], abs=6)


def test_each_level_uses_its_band_and_leads_up_to_the_next():
    last_effort = None
    for level in LADDER:
        grades = sorted(puzzle.grade for puzzle in puzzles_of(Request(8, 8, level), 100)[:40])
        lowest, highest = BANDS[level]
        assert grades[-1].score - grades[0].score >= 0.6 * (highest - lowest)
        first, last = (mean(each.effort for each in end) for end in (grades[:5], grades[-5:]))
        assert last > 1.2 * first and first < 1.5 * (last_effort or first)
        last_effort = last


@pytest.mark.parametrize("level", LADDER[:2])
def test_hardly_a_block_is_all_givens_or_a_solution_in_stripes(level):
    def is_striped(puzzle):
        grid = np.reshape(puzzle.solution, (7, 7))
        return bool(max((each[2:] == each[:-2]).mean() for each in (grid, grid.T)) > 0.73)

    def has_full_block(puzzle):
        return any(all(puzzle.givens[cell] for cell in block) for block in puzzle.block_cells())

    puzzles = puzzles_of(Request(7, 7, level), 300)
    assert mean(map(is_striped, puzzles)) < 0.08 and mean(map(has_full_block, puzzles)) < 0.04
