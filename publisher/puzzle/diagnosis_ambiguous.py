"""Finds a few givens that would leave an ambiguous puzzle one solution."""

from collections.abc import Sequence
from contextlib import suppress

from publisher.puzzle.counter import clauses_for, solution_in
from publisher.puzzle.diagnosis_prover import OutOfBudget, prover_of
from publisher.puzzle.model import Puzzle
from publisher.puzzle.steps import Candidate


def givens_to_add(puzzle: Puzzle, wanted: Sequence[int]) -> tuple[Candidate, ...]:
    """Givens, proven to leave only the `wanted` solution; none if the budget runs out first."""
    formula = clauses_for(puzzle)
    needed: list[int] = []
    with prover_of(formula) as prover, suppress(OutOfBudget):
        cells = {prover.literal(cell, digit): cell for cell, digit in enumerate(wanted) if digit}
        cells.pop(0, None)
        prover.solver.add_clause([-literal for literal in cells])
        added: list[int] = []
        while prover.allows(added):
            other = solution_in(formula, prover.solver.get_model())
            differing = [literal for literal, cell in cells.items() if other[cell] != wanted[cell]]
            # A high digit has the fewest other places, so it tends to settle the most.
            added.append(max(differing, key=lambda literal: wanted[cells[literal]]))
        needed = prover.blamed()
        prover.shrink(needed)
    return tuple(Candidate(cells[literal], wanted[cells[literal]]) for literal in needed)
