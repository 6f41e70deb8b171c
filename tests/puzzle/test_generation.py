from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest
from hypothesis import given

from publisher.errors import InputError, ProofError
from publisher.puzzle import generation
from publisher.puzzle.counter import Count
from publisher.puzzle.generation import generate
from publisher.puzzle.model import HOLE, LADDER, Level, Rules, connected_areas
from publisher.puzzle.request import Request, Symmetry
from publisher.puzzle.shapes import SHAPE_NAMES, board_of
from publisher.puzzle.solver import grade, steps_of
from publisher.puzzle.steps import Technique
from tests.puzzle.slow import solutions
from tests.puzzle.strategies import one, puzzles, some


def given_cells(puzzle):
    return {cell for cell, digit in enumerate(puzzle.givens) if digit}


def sizes(puzzle):
    return [len(cells) for cells in puzzle.block_cells()]


@given(puzzles())
def test_blocks_are_connected_and_the_solution_keeps_the_rules(puzzle):
    labels = [None if block == HOLE else block for block in puzzle.blocks]
    assert connected_areas(labels, puzzle.width) == puzzle.blocks
    assert list(solutions(replace(puzzle, givens=puzzle.solution))) == [puzzle.solution]
    assert all(puzzle.givens[cell] == puzzle.solution[cell] for cell in given_cells(puzzle))


def test_a_puzzle_depends_on_its_seed_and_not_on_its_batch():
    request = Request(6, 6, Level.MASTER, Rules.ORTHOGONAL)
    assert some(request, 12)[::-1] == [one(request, seed) for seed in reversed(range(12))]


@pytest.mark.parametrize("level", LADDER)
@pytest.mark.parametrize("rules", Rules)
def test_no_given_of_a_minimal_puzzle_can_go(level, rules):
    for puzzle in some(Request(7, 7, level, rules, givens="minimal"), 10):
        for cell in given_cells(puzzle):
            fewer = replace(puzzle, givens=(*puzzle.givens[:cell], 0, *puzzle.givens[cell + 1 :]))
            assert grade(fewer).level.rung > level.rung


@pytest.mark.parametrize(
    ("level", "share", "count"),
    [(Level.EASY, None, 45), (Level.MEDIUM, None, 33), (Level.HARD, 25, 25), (Level.EASY, 70, 70)],
)
def test_givens_are_topped_up_to_their_share(level, share, count):
    batch = some(Request(10, 10, level, givens=share), 20)
    assert {(len(given_cells(puzzle)), puzzle.grade.level) for puzzle in batch} == {(count, level)}


@pytest.mark.parametrize("size", [(6, 6), (8, 8), (9, 11)])
@pytest.mark.parametrize("level", [Level.EASY, Level.EXPERT])
def test_the_default_mix_has_every_block_size(size, level):
    counts = Counter(size for puzzle in some(Request(*size, level), 200) for size in sizes(puzzle))
    assert sorted(counts) == [2, 3, 4, 5]
    assert min(counts.values()) >= 0.05 * counts.total()
    assert counts[5] <= 0.63 * counts.total()


@pytest.mark.parametrize("blocks", [(1, 5), (2, 4), (4, 4), (3, 7), (6, 9), (9, 9)])
def test_blocks_keep_to_their_range(blocks):
    seen = {
        s for puzzle in some(Request(6, 6, Level.EASY, blocks=blocks), 30) for s in sizes(puzzle)
    }
    assert blocks[0] <= min(seen) <= max(seen) == blocks[1]


@pytest.mark.parametrize(
    ("level", "largest"),
    [(Level.EASY, {4}), (Level.MEDIUM, {6, 7}), *((x, {8, 9}) for x in LADDER[2:])],
)
def test_orthogonal_blocks_follow_the_level(level, largest):
    batch = some(Request(8, 8, level, Rules.ORTHOGONAL), 20)
    assert {max(sizes(puzzle)) for puzzle in batch} == largest
    assert level.rung < 2 or mean(len(given_cells(puzzle)) for puzzle in batch) <= 0.45 * 64


@pytest.mark.parametrize("name", SHAPE_NAMES)
def test_a_shape_keeps_its_holes_and_mirrors_its_givens(name):
    width, height, holes = board_of(name, None)
    puzzle = one(Request(width, height, Level.HARD, holes=holes, symmetry=Symmetry.MIRROR))
    assert {cell for cell, block in enumerate(puzzle.blocks) if block == HOLE} == holes
    assert all(row == row[::-1] for row in puzzle.rows([bool(digit) for digit in puzzle.givens]))


@pytest.mark.parametrize("level", LADDER)
def test_givens_survive_a_half_turn(level):
    for puzzle in some(Request(7, 7, level, symmetry=Symmetry.HALF_TURN), 5):
        assert given_cells(puzzle) == {48 - cell for cell in given_cells(puzzle)}


@pytest.mark.parametrize("technique", sorted(set(Technique) - {Technique.HIDDEN_TRIPLE}))
def test_a_needed_technique_is_the_hardest_in_the_explanation(technique):
    for puzzle in some(Request(9, 9, technique.level, needs=technique), 3):
        assert max(step.technique.rank for step in steps_of(puzzle)) == technique.rank


@pytest.mark.parametrize(("level", "score"), [(Level.HARD, (5.6, 5.8)), (Level.EASY, (2.0, 2.7))])
def test_scores_keep_to_their_range(level, score):
    for puzzle in some(Request(7, 7, level, score=score), 5):
        assert score[0] <= puzzle.grade.score <= score[1]


@pytest.mark.parametrize(
    ("request_", "advice"),
    [
        (Request(6, 6, Level.MASTER, givens=80), "fewer givens"),
        (Request(6, 6, Level.EASY, givens=60, score=(2.6, 2.7)), "Those seen scored 1."),
        (Request(5, 5, Level.EASY, blocks=(3, 4)), "did not fill the board"),
    ],
)
def test_a_search_that_fails_says_what_would_work(request_, advice, monkeypatch):
    monkeypatch.setattr(generation, "ROUNDS", 2 if request_.blocks is None else 80)
    with pytest.raises(InputError, match=advice):
        generate(request_, [1])


def test_a_low_score_is_reached_with_more_givens_than_the_floor():
    for puzzle in some(Request(8, 8, Level.EASY, givens=25, score=(1.4, 1.8)), 3):
        assert 1.4 <= puzzle.grade.score <= 1.8 and len(given_cells(puzzle)) >= 16


def test_a_puzzle_that_the_counter_doubts_is_not_used(monkeypatch):
    monkeypatch.setattr(generation, "count_batch", lambda batch: [Count((), decided=False)])
    with pytest.raises(ProofError):
        one(Request(6, 6, Level.EASY))
