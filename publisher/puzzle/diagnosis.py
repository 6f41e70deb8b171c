"""Whether a puzzle from elsewhere is sound and, where it is not, what to mend."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from publisher.puzzle.counter import Count, count_solutions
from publisher.puzzle.diagnosis_ambiguous import givens_to_add
from publisher.puzzle.diagnosis_impossible import Clash, clash_in
from publisher.puzzle.model import HOLE, Puzzle, Rules
from publisher.puzzle.steps import Candidate


class Verdict(StrEnum):
    UNIQUE = "unique"
    AMBIGUOUS = "ambiguous"
    IMPOSSIBLE = "impossible"
    UNDECIDED = "undecided"  # The counter's budget ran out.


class Diagnosis(NamedTuple):
    verdict: Verdict
    solutions: tuple[tuple[int, ...], ...]  # At most two. A valid supplied one comes first.
    suggested: tuple[Candidate, ...] = ()  # Givens that would leave only the first solution.
    clash: Clash | None = None
    sound_under: Rules | None = None  # The other rule set, where only that makes it unique.
    wrong_cells: tuple[int, ...] = ()  # Where the supplied solution is wrong.

    @property
    def sound(self) -> bool:
        return self.verdict is Verdict.UNIQUE and not self.wrong_cells

    @property
    def differing(self) -> list[int]:
        """The cells where the two solutions differ."""
        columns = zip(*self.solutions, strict=True)
        return [cell for cell, digits in enumerate(columns) if len(set(digits)) > 1]


def diagnose(puzzles: Sequence[Puzzle]) -> list[Diagnosis]:
    """A puzzle's own `solution` is only checked, never trusted. Many at once are much faster."""
    counts = count_solutions(puzzles)
    others = {
        index: replace(puzzle, rules=next(rules for rules in Rules if rules != puzzle.rules))
        for index, puzzle in enumerate(puzzles)
        if counts[index].decided and not counts[index].unique
    }
    other_counts = zip(others.items(), count_solutions(list(others.values())), strict=True)
    sound_under = {index: other.rules for (index, other), count in other_counts if count.unique}
    return [
        _unique(puzzle, count.solutions[0])
        if count.unique
        else _unsound(puzzle, count)._replace(sound_under=sound_under.get(index))
        for index, (puzzle, count) in enumerate(zip(puzzles, counts, strict=True))
    ]


def _unique(puzzle: Puzzle, solution: tuple[int, ...]) -> Diagnosis:
    supplied = enumerate(puzzle.solution or ()) if puzzle.solution != solution else ()
    wrong = tuple(cell for cell, digit in supplied if digit != solution[cell])
    return Diagnosis(Verdict.UNIQUE, (solution,), wrong_cells=wrong)


def _unsound(puzzle: Puzzle, count: Count) -> Diagnosis:
    wrong = _rule_breakers(puzzle, puzzle.solution) if puzzle.solution else ()
    if not count.decided:
        return Diagnosis(Verdict.UNDECIDED, (), wrong_cells=wrong)
    if not count.solutions:
        return Diagnosis(Verdict.IMPOSSIBLE, (), clash=clash_in(puzzle), wrong_cells=wrong)
    wanted = puzzle.solution if puzzle.solution and not wrong else count.solutions[0]
    other = next(solution for solution in count.solutions if solution != wanted)
    suggested = givens_to_add(puzzle, wanted)
    return Diagnosis(Verdict.AMBIGUOUS, (wanted, other), suggested=suggested, wrong_cells=wrong)


def _rule_breakers(puzzle: Puzzle, grid: Sequence[int]) -> tuple[int, ...]:
    """The cells of a filled grid that break a rule or differ from a given."""
    block_cells = puzzle.block_cells()

    def breaks_a_rule(cell: int, digit: int) -> bool:
        if puzzle.blocks[cell] == HOLE:
            return digit != 0
        block = block_cells[puzzle.blocks[cell]]
        return (
            not 1 <= digit <= len(block)
            or puzzle.givens[cell] not in (0, digit)
            or any(grid[seen] == digit for seen in block + puzzle.touching(cell) if seen != cell)
        )

    return tuple(cell for cell, digit in enumerate(grid) if breaks_a_rule(cell, digit))
