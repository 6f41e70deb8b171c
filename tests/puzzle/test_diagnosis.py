"""Diagnoses are checked against a slow, obvious solver that knows nothing of SAT."""

import random
from dataclasses import replace
from itertools import combinations, islice

import pytest

from publisher.puzzle.diagnosis import Verdict, diagnose
from publisher.puzzle.model import Puzzle, Rules
from tests.specimens import SMALL, bare, generated


def solutions(puzzle, givens):
    blocks = puzzle.block_cells()
    sees = [
        {*blocks[block], *puzzle.touching(cell)} - {cell}
        for cell, block in enumerate(puzzle.blocks)
    ]

    def complete(options):
        open_cells = [cell for cell, left in enumerate(options) if isinstance(left, set)]
        if not open_cells:
            yield tuple(options)
            return
        cell = min(open_cells, key=lambda cell: len(options[cell]))
        for digit in sorted(options[cell]):
            after = [
                left - {digit} if other in sees[cell] and isinstance(left, set) else left
                for other, left in enumerate(options)
            ]
            after[cell] = digit
            yield from complete(after)

    start = [set(range(1, len(blocks[block]) + 1)) for block in puzzle.blocks]
    for cell, digit in givens:
        start[cell] = {digit}
    return list(islice(complete(start), 2))


def givens_of(puzzle):
    return [(cell, digit) for cell, digit in enumerate(puzzle.givens) if digit]


def with_a_slip(seed):
    chance = random.Random(seed)
    puzzle = generated(5, 5, "medium", 30)[seed]
    cell = chance.choice([cell for cell, digit in enumerate(puzzle.givens) if not digit])
    size = puzzle.blocks.count(puzzle.blocks[cell])
    givens = list(puzzle.givens)
    givens[cell] = puzzle.solution[cell] % size + 1
    return replace(bare(puzzle), givens=tuple(givens))


def with_half_its_givens(puzzle):
    kept = dict(givens_of(puzzle)[::2])
    return replace(puzzle, givens=tuple(kept.get(cell, 0) for cell in range(len(puzzle.givens))))


def test_a_sound_puzzle_gets_the_solution_that_it_was_made_with():
    puzzles = [
        puzzle for level in ("easy", "hard", "master") for puzzle in generated(7, 7, level, 3)
    ]
    for puzzle, found in zip(puzzles, diagnose(list(map(bare, puzzles))), strict=True):
        assert (found.sound, found.solutions) == (True, (puzzle.solution,))


@pytest.mark.parametrize("seed", range(30))
def test_no_smaller_set_of_givens_clashes(seed):
    puzzle = with_a_slip(seed)
    (found,) = diagnose([puzzle])
    clash = found.clash.givens
    assert (found.verdict, found.clash.smallest) == (Verdict.IMPOSSIBLE, True)
    assert set(clash) <= set(givens_of(puzzle)) and not solutions(puzzle, clash)
    assert all(solutions(puzzle, less) for less in combinations(givens_of(puzzle), len(clash) - 1))


@pytest.mark.parametrize("givens", [(0, 0, 0, 0), (1, 0, 0, 0), (1, 1, 0, 0)])
@pytest.mark.parametrize("blocks", [(0, 0, 1, 1), (0, 1, 2, 2)])
def test_blocks_that_cannot_be_filled_are_blamed_before_any_given(blocks, givens):
    (found,) = diagnose([Puzzle(2, 2, blocks, givens)])
    assert (found.verdict, found.clash.givens) == (Verdict.IMPOSSIBLE, ())


def test_one_given_can_be_the_whole_clash():
    (found,) = diagnose([Puzzle(3, 1, (0, 0, 1), (0, 1, 0))])
    assert found.clash == (((1, 1),), True)


@pytest.mark.parametrize("rules", Rules)
def test_the_suggested_givens_leave_the_supplied_solution_and_each_is_needed(rules):
    for puzzle in map(with_half_its_givens, generated(6, 6, "hard", 6, rules=rules)):
        (found,) = diagnose([puzzle])
        first, second = found.solutions
        assert found.verdict is Verdict.AMBIGUOUS and not found.wrong_cells
        assert solutions(puzzle, enumerate(second)) == [second] != [first]
        assert found.differing == [cell for cell in range(36) if first[cell] != second[cell]]
        assert solutions(puzzle, givens_of(puzzle) + list(found.suggested)) == [puzzle.solution]
        for less in combinations(found.suggested, len(found.suggested) - 1):
            assert len(solutions(puzzle, givens_of(puzzle) + list(less))) == 2


@pytest.mark.parametrize(("made", "taken"), [tuple(Rules), tuple(Rules)[::-1]])
def test_it_says_when_only_the_other_rules_make_it_sound(made, taken):
    puzzle = bare(generated(6, 6, "hard", rules=made)[0])
    right, wrong = diagnose([puzzle, replace(puzzle, rules=taken)])
    assert (right.sound_under, wrong.sound, wrong.sound_under) == (None, False, made)


def test_a_wrong_supplied_solution_is_caught_and_never_used():
    (puzzle,) = generated()
    mistyped = replace(puzzle, solution=(9, *puzzle.solution[1:]))
    unique, ambiguous = diagnose([mistyped, with_half_its_givens(mistyped)])
    assert (unique.sound, unique.wrong_cells, unique.solutions) == (False, (0,), (puzzle.solution,))
    assert ambiguous.wrong_cells == (0,) and mistyped.solution not in ambiguous.solutions


def test_running_out_of_budget_is_undecided_never_unique(monkeypatch):
    puzzle = generated(9, 9, "master")[0]
    monkeypatch.setattr("publisher.puzzle.counter.CONFLICT_BUDGET", 1)
    (found,) = diagnose([puzzle])
    assert (found.verdict, found.sound, found.solutions) == (Verdict.UNDECIDED, False, ())


def test_a_diagnosis_cut_short_claims_only_what_was_proven(monkeypatch):
    monkeypatch.setattr("publisher.puzzle.diagnosis_prover.PROPAGATION_BUDGET", 500)
    puzzle = with_a_slip(1)
    impossible, ambiguous = diagnose([puzzle, replace(SMALL, givens=(0,) * 20)])
    assert not impossible.clash.smallest and not solutions(puzzle, impossible.clash.givens)
    assert (ambiguous.verdict, ambiguous.suggested) == (Verdict.AMBIGUOUS, ())
