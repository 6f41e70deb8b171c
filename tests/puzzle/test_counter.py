import json
from dataclasses import replace
from itertools import chain, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.puzzle import counter
from publisher.puzzle.counter import count_solutions
from publisher.puzzle.model import Level, Puzzle, Rules, connected_areas
from publisher.puzzle.request import Request
from tests.puzzle.slow import picture, solutions
from tests.puzzle.strategies import one, puzzles


@st.composite
def scribbles(draw):
    """Any blocks, holes and givens at all, so mostly impossible or ambiguous."""
    width, height = draw(st.integers(1, 3)), draw(st.integers(1, 3))
    area = {"min_size": width * height, "max_size": width * height}
    labels = draw(st.lists(st.sampled_from(["a", "a", "a", "b", "b", None]), **area).filter(any))
    digits = draw(st.lists(st.sampled_from([0] * 9 + [1, 2, 3]), **area))
    givens = tuple(digit if label else 0 for digit, label in zip(digits, labels, strict=True))
    return Puzzle(
        width, height, connected_areas(labels, width), givens, draw(st.sampled_from(Rules))
    )


@st.composite
def tampered(draw):
    puzzle = draw(puzzles([Level.EASY, Level.MEDIUM], most_side=5))
    givens = [digit * draw(st.sampled_from([1, 1, 0])) for digit in puzzle.givens]
    cell = draw(st.sampled_from([cell for cell, digit in enumerate(puzzle.solution) if digit]))
    givens[cell] = draw(st.integers(0, 3))
    return replace(puzzle, givens=tuple(givens))


@settings(max_examples=80)
@given(st.lists(scribbles() | tampered(), min_size=1, max_size=6))
def test_the_counter_agrees_with_backtracking(batch):
    for puzzle, count in zip(batch, count_solutions(batch), strict=True):
        assert count.decided
        assert len(set(count.solutions)) == len(list(islice(solutions(puzzle), 2)))
        for solution in count.solutions:
            assert list(solutions(replace(puzzle, givens=solution))) == [solution]
            assert all(
                given in (0, digit) for given, digit in zip(puzzle.givens, solution, strict=True)
            )


@pytest.mark.parametrize(("rules", "expected"), [(Rules.SUGURU, 0), (Rules.ORTHOGONAL, 1)])
def test_corners_count_only_under_suguru_rules(rules, expected):
    assert len(count_solutions([picture("aa bb", "1. ..", rules)])[0].solutions) == expected


def test_running_out_of_budget_is_never_called_unique(monkeypatch):
    puzzle = one(Request(12, 12, Level.MASTER))
    monkeypatch.setattr(counter, "CONFLICT_BUDGET", 1)
    [count] = count_solutions([puzzle])
    assert not count.decided
    assert not count.unique


def test_published_puzzles_get_their_recorded_number_of_solutions(published):
    for line in (published / "puzzles.jsonl").read_text("utf-8").splitlines():
        record = json.loads(line)
        width, height = len(record["blocks"][0]), len(record["blocks"])
        blocks = connected_areas(list(chain(*record["blocks"])), width)
        [count] = count_solutions([Puzzle(width, height, blocks, tuple(chain(*record["givens"])))])
        assert len(count.solutions) == record["solutions"], record["id"]
