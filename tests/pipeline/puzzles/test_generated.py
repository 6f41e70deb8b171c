import pytest

from publisher.errors import InputError
from publisher.pipeline.puzzles.generated import SeededRequest, fresh_puzzles, puzzle_series
from publisher.puzzle.fingerprint import fingerprints
from publisher.puzzle.model import Level
from publisher.puzzle.request import Request
from publisher.workers import Workers


def test_a_series_has_no_repeats_where_chance_would_give_many():
    request = Request(4, 4, Level.MEDIUM, blocks=(4, 4), givens="minimal")
    puzzles = list(puzzle_series(request, 400, 1, Workers()))
    assert len(set(fingerprints(puzzles))) == 400


def test_workers_change_nothing(eager_workers):
    request = Request(9, 9, Level.HARD)
    with Workers(2) as two:
        shared = list(puzzle_series(request, 300, "seed", two))
    assert shared == list(puzzle_series(request, 300, "seed", Workers()))


def test_running_out_of_puzzles_is_an_error_and_not_a_short_count():
    orders = [SeededRequest(Request(4, 4, Level.EASY), 1)]
    with pytest.raises(InputError, match="run out"):
        list(fresh_puzzles(orders, lambda fingerprint: False, Workers()))
