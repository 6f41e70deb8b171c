"""The second opinion: counts solutions with a SAT solver, sharing no code with the techniques."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from pysat.solvers import Minisat22

from publisher.puzzle.batch import PuzzleStack, batch_of, map_batches
from publisher.puzzle.clauses import Formula, formulas_of
from publisher.puzzle.model import Puzzle

# A few seconds' work. A puzzle that a person can solve needs a few hundred at most.
CONFLICT_BUDGET = 100_000


class Count(NamedTuple):
    solutions: tuple[tuple[int, ...], ...]  # Two stand for two or more.
    decided: bool = True  # False where the budget ran out, so there may be more.

    @property
    def unique(self) -> bool:
        return self.decided and len(self.solutions) == 1


def count_solutions(puzzles: Sequence[Puzzle]) -> list[Count]:
    """Count from the blocks and givens alone. Many at once are much faster than one by one."""
    return map_batches(count_batch, puzzles)


def count_batch(batch: PuzzleStack) -> list[Count]:
    return [_count(formula) for formula in formulas_of(batch)]


def clauses_for(puzzle: Puzzle) -> Formula:
    return formulas_of(batch_of([puzzle]))[0]


def solution_in(formula: Formula, model: Sequence[int]) -> tuple[int, ...]:
    """The grid that a SAT solver's model stands for."""
    true = np.array([0, *model]) > 0
    cells, digits = true[formula.variables].nonzero()
    grid = np.array(formula.settled)
    grid[cells] = digits + 1
    return tuple(grid.tolist())


def _count(formula: Formula) -> Count:
    if formula.impossible:
        return Count(())
    first_clause = next(formula.clauses, None)
    if first_clause is None:
        return Count((tuple(formula.settled),))
    solutions: list[tuple[int, ...]] = []
    with Minisat22() as solver:
        solver.add_clause(first_clause)
        solver.append_formula(formula.clauses)
        solver.conf_budget(CONFLICT_BUDGET)
        # Without expect_interrupt, the solver takes over Ctrl-C and raises an error of its own.
        while found := solver.solve_limited(expect_interrupt=True):
            model = solver.get_model()
            solutions.append(solution_in(formula, model))
            if len(solutions) == 2:
                break
            solver.add_clause([-literal for literal in model if literal > 0])
    return Count(tuple(solutions), decided=found is not None)
