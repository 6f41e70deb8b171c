"""Asks the counter's clauses many questions about one puzzle, within one budget."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pysat.solvers import Minisat22

from publisher.puzzle.clauses import Formula

# About a second's work. Counting work rather than time gives the same report on every machine.
PROPAGATION_BUDGET = 4_000_000


class OutOfBudget(Exception):
    """The question was not answered."""


class Prover:
    """Questions are lists of literals, each of which puts one digit in one cell."""

    def __init__(self, formula: Formula, solver: Minisat22) -> None:
        self.formula = formula
        self.solver = solver
        solver.append_formula(formula.clauses)
        solver.prop_budget(PROPAGATION_BUDGET)
        self._questions_left = PROPAGATION_BUDGET // 500

    def literal(self, cell: int, digit: int) -> int:
        """0 where the formula has already settled the cell, or ruled the digit out."""
        return int(self.formula.variables[cell, digit - 1])

    def allows(self, literals: Sequence[int]) -> bool:
        self._questions_left -= 1
        # As in the counter, expect_interrupt leaves Ctrl-C to Python.
        answer: bool | None = self.solver.solve_limited(literals, expect_interrupt=True)
        if answer is None or self._questions_left < 0:
            raise OutOfBudget
        return answer

    def blamed(self) -> list[int]:
        """The literals that the last refusal rests on."""
        return sorted(self.solver.get_core() or ())

    def shrink(self, refused: list[int]) -> None:
        """Remove, in place, every literal that the refusal does not need."""
        for literal in list(refused):
            if literal in refused and not self.allows([x for x in refused if x != literal]):
                refused[:] = self.blamed()


@contextmanager
def prover_of(formula: Formula) -> Iterator[Prover]:
    with Minisat22() as solver:
        yield Prover(formula, solver)
