"""Finds out why a puzzle has no solution."""

from dataclasses import replace
from typing import NamedTuple

from pysat.solvers import Minicard

from publisher.puzzle.counter import clauses_for
from publisher.puzzle.diagnosis_prover import PROPAGATION_BUDGET, OutOfBudget, Prover, prover_of
from publisher.puzzle.model import Puzzle
from publisher.puzzle.steps import Candidate


class Clash(NamedTuple):
    givens: tuple[Candidate, ...]  # Empty where the blocks alone cannot be filled.
    smallest: bool = True  # False where the budget ran out, so that fewer givens may clash.


def clash_in(puzzle: Puzzle) -> Clash:
    """A smallest set of givens that no solution has, in a puzzle known to have none."""
    givens = [Candidate(cell, digit) for cell, digit in enumerate(puzzle.givens) if digit]
    formula = clauses_for(replace(puzzle, givens=(0,) * len(puzzle.givens)))
    if formula.impossible or not givens:
        return Clash(())
    with prover_of(formula) as prover:
        open_givens = {prover.literal(*given): given for given in givens}
        open_givens.pop(0, None)
        ruled_out = [
            given
            for given in givens
            if not prover.literal(*given) and formula.settled[given.cell] != given.digit
        ]
        best = list(open_givens)
        try:
            if ruled_out:
                return Clash(tuple(ruled_out[:1]) if prover.allows([]) else ())
            _find_smallest(prover, best)
            smallest = True
        except OutOfBudget:
            smallest = False
    return Clash(tuple(ruled_out[:1] or [open_givens[literal] for literal in best]), smallest)


def _find_smallest(prover: Prover, best: list[int]) -> None:
    """Improve `best` in place, so that it is still a clash when the budget runs out.

    Every clash includes one given of every repair, a set whose removal allows a solution. So try
    sets smaller than `best` that do, until one clashes or there is none left.
    """
    givens = list(best)
    numbers = {literal: number for number, literal in enumerate(givens, 1)}
    prover.allows(givens)
    with Minicard() as chooser:
        chooser.prop_budget(PROPAGATION_BUDGET)
        while True:
            best[:] = prover.blamed()
            prover.shrink(best)
            if not best:
                return
            chooser.add_atmost(list(numbers.values()), len(best) - 1)
            while (chosen := _choose(chooser, givens)) is not None:
                if not (repair := _repair_keeping(prover, givens, chosen)):
                    break
                chooser.add_clause([numbers[literal] for literal in repair])
            else:
                return


def _choose(chooser: Minicard, givens: list[int]) -> set[int] | None:
    found = chooser.solve_limited(expect_interrupt=True)
    if found is None:
        raise OutOfBudget
    return {givens[number - 1] for number in chooser.get_model() if number > 0} if found else None


def _repair_keeping(prover: Prover, givens: list[int], kept: set[int]) -> list[int]:
    """A repair that removes none of `kept`, or nothing where those clash among themselves."""
    left = dict.fromkeys([*sorted(kept), *givens])
    removed = []
    while not prover.allows(list(left)):
        spare = [literal for literal in prover.blamed() if literal not in kept]
        if not spare:
            return []
        removed.append(spare[0])
        del left[spare[0]]
    # A short repair rules out more choices, so put back whatever can stay.
    for literal in removed:
        if prover.allows([*left, literal]):
            left[literal] = None
    return [literal for literal in removed if literal not in left]
