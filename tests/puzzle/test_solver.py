import json
from dataclasses import replace
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from publisher.puzzle.model import LADDER, Level, Puzzle, connected_areas
from publisher.puzzle.request import Request
from publisher.puzzle.scores import BANDS
from publisher.puzzle.solver import every_step_of, grade, steps_of
from publisher.puzzle.steps import Technique
from tests.puzzle.slow import Pencil, picture
from tests.puzzle.strategies import one, puzzles, some

CHAIN_LIMITS = {Technique.SHORT_CHAIN: 5, Technique.LONG_CHAIN: 15}


def chain_holds(pencil, step):
    trial = pencil.copy()
    for position, placement in enumerate(step.chain):
        if placement not in (trial.singles() if position else trial.two_way_marks()):
            return False
        trial.place(*placement)
        # One of the removals may be needed next, but another may take the next placement's mark.
        spared = set(step.chain[position + 1 :])
        while step.technique is Technique.LONG_CHAIN and (shadows := trial.shadows() - spared):
            trial.marks -= shadows
            if not all(map(trial.left, trial.choices())):
                return len(step.chain) <= 15  # Casting every shadow can find an earlier clash.
    cell, digit = step.clash
    left = trial.places(trial.block_of[cell], digit) if digit else trial.digits(cell)
    return not left and len(step.chain) <= CHAIN_LIMITS[step.technique]


def step_holds(pencil, step):
    """Whether the step follows from the pencil marks, for the reason that it gives."""
    cell, digit = step.cells[0], step.digits[0]
    block = pencil.block_of[cell]
    match step.technique:
        case Technique.LAST_DIGIT:
            return step.placed == (cell, digit) and pencil.digits(cell) == {digit}
        case Technique.LAST_PLACE:
            return step.placed == (cell, digit) and pencil.places(block, digit) == {cell}
        case Technique.SHADOW:
            true_places = pencil.places(block, digit) == set(step.cells)
            return true_places and set(step.removed) <= pencil.watchers(step.cells, digit)
        case Technique.PAIR | Technique.TRIPLE:
            true_digits = set(chain(*map(pencil.digits, step.cells))) == set(step.digits)
            return true_digits and set(step.removed) <= pencil.naked_subset(step.cells)
        case Technique.HIDDEN_PAIR | Technique.HIDDEN_TRIPLE:
            return set(step.removed) <= pencil.hidden_subset(block, step.digits)
    return step.removed == step.chain[:1] and chain_holds(pencil, step)


def apply(pencil, step):
    if step.placed:
        pencil.place(*step.placed)
    pencil.marks -= set(step.removed)


@given(puzzles(), st.randoms(use_true_random=False))
def test_no_technique_removes_a_digit_of_the_solution(puzzle, random):
    # With givens missing and no solution to go by, the solver tries more, and is told less.
    givens = tuple(digit * (random.random() < 0.9) for digit in puzzle.givens)
    for step in every_step_of(replace(puzzle, givens=givens, solution=None)):
        assert all(puzzle.solution[cell] != digit for cell, digit in step.removed)
        assert not step.placed or puzzle.solution[step.placed.cell] == step.placed.digit


@pytest.mark.parametrize("level", LADDER)
@settings(max_examples=15)
@given(data=st.data())
def test_a_puzzle_solves_at_its_level_and_stalls_one_below(level, data):
    puzzle = data.draw(puzzles([level]))
    assert puzzle.grade.level is level
    pencil = Pencil(puzzle)
    for step in steps_of(puzzle):
        assert step.technique.level.rung <= level.rung
        assert step_holds(pencil, step), step
        apply(pencil, step)
    assert pencil.placed == {cell: digit for cell, digit in enumerate(puzzle.solution) if digit}
    assert level is Level.MASTER or Pencil(puzzle).solves(level)
    assert level is Level.EASY or not Pencil(puzzle).solves(LADDER[level.rung - 1])


@settings(max_examples=15)
@given(puzzles(LADDER[2:], most_side=7))
def test_each_step_is_of_the_lowest_rung_that_has_one(puzzle):
    pencil = Pencil(puzzle)
    for step in every_step_of(puzzle):
        rungs = [pencil.singles, pencil.shadows, pencil.subsets, pencil.short_chains]
        assert not any(easier() for easier in rungs[: step.technique.level.rung])
        apply(pencil, step)


@settings(max_examples=15)
@given(puzzles(LADDER[1:], most_side=7))
def test_a_step_follows_from_its_premises_alone(puzzle):
    steps, start = steps_of(puzzle), Pencil(puzzle)
    for step in steps:
        pencil = start.copy()
        for premise in step.premises:
            apply(pencil, steps[premise])
        assert step_holds(pencil, step), step


def test_explanations_leave_out_removals_that_lead_nowhere():
    puzzle = one(Request(9, 9, Level.MASTER))
    steps = steps_of(puzzle)
    relied_on = {premise for step in steps for premise in step.premises}
    assert all(step.placed or index in relied_on for index, step in enumerate(steps))
    assert len(steps) < len(every_step_of(puzzle))


@given(puzzles())
def test_grading_again_agrees_with_or_without_the_solution(puzzle):
    assert grade(puzzle) == grade(replace(puzzle, solution=None)) == puzzle.grade
    lowest, highest = BANDS[puzzle.grade.level]
    assert lowest <= puzzle.grade.score <= highest


def test_a_hidden_triple_is_found_in_a_large_block():
    puzzle = picture("aaaaaaa bbbbbbb ccccccc", "123.... ....... .321...")
    [step] = [step for step in every_step_of(puzzle) if step.technique is Technique.HIDDEN_TRIPLE]
    assert (step.cells, step.digits) == ((11, 12, 13), (1, 2, 3))
    assert set(step.removed) == {(cell, digit) for cell in step.cells for digit in (4, 5, 6, 7)}


def test_a_stalled_puzzle_is_beyond_and_a_full_one_is_easy():
    assert grade(picture("aa", "..")).level is Level.BEYOND
    assert grade(picture("aa", "12")) == (Level.EASY, 1.0, 0)


@pytest.mark.parametrize("level", LADDER)
def test_effort_grows_with_area_and_score_does_not(level):
    def means(side):
        grades = [puzzle.grade for puzzle in some(Request(side, side, level), 40)]
        return sum(g.score for g in grades) / 40, sum(g.effort for g in grades) / 40

    (small_score, small_effort), (large_score, large_effort) = means(6), means(12)
    assert large_effort > 2.5 * small_effort
    assert large_score < small_score + 0.6  # A larger board has room for more stalls.


def test_magazine_puzzles_of_three_to_five_stars_are_medium(published):
    records = map(json.loads, (published / "puzzles.jsonl").read_text("utf-8").splitlines())
    levels = set()
    for record in (record for record in records if record["label"] == "3-5"):
        width, height = len(record["blocks"][0]), len(record["blocks"])
        blocks = connected_areas(list(chain(*record["blocks"])), width)
        levels.add(grade(Puzzle(width, height, blocks, tuple(chain(*record["givens"])))).level)
    assert levels == {Level.MEDIUM}
