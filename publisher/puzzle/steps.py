"""The techniques by name, and one recorded step of a solve."""

from enum import StrEnum
from typing import NamedTuple

from publisher.puzzle.model import LADDER, Level


class Technique(StrEnum):
    """Easiest first: the solver tries them in this order."""

    LAST_DIGIT = "last-digit"
    LAST_PLACE = "last-place"
    SHADOW = "shadow"
    PAIR = "pair"
    HIDDEN_PAIR = "hidden-pair"
    TRIPLE = "triple"
    HIDDEN_TRIPLE = "hidden-triple"
    SHORT_CHAIN = "short-chain"
    LONG_CHAIN = "long-chain"

    @property
    def rank(self) -> int:
        return TECHNIQUES.index(self)

    @property
    def level(self) -> Level:
        return LADDER[(0, 0, 1, 2, 2, 2, 2, 3, 4)[self.rank]]


TECHNIQUES = tuple(Technique)


class Candidate(NamedTuple):
    cell: int
    digit: int


class Step(NamedTuple):
    """One deduction. A single places a digit; every other technique removes candidates.

    technique      cells                           digits
    last-digit     the cell                        the one digit that it has left
    last-place     the cell                        the digit with no other place in its block
    shadow         the digit's places in a block   the digit
    pair, triple   cells that all see each other   all that they can hold
    hidden ones    cells of one block              digits with no other place in that block
    chains         the cells of `chain`            the supposed digit
    """

    technique: Technique
    cells: tuple[int, ...]
    digits: tuple[int, ...]
    placed: Candidate | None = None
    removed: tuple[Candidate, ...] = ()
    # The placements that a chain's contradiction depends on, the supposition first.
    chain: tuple[Candidate, ...] = ()
    # The contradiction: this cell's block has no place for this digit or, where the digit is 0,
    # this cell has no digit left.
    clash: Candidate | None = None
    # The earlier steps, by index, whose placements and removals this one relies on.
    premises: tuple[int, ...] = ()


def without_dead_ends(steps: list[Step]) -> list[Step]:
    """Keep the placements, and the removals that they rely on."""
    needed = {index for index, step in enumerate(steps) if step.placed}
    if len(needed) == len(steps):
        return steps
    for index in reversed(range(len(steps))):
        if index in needed:
            needed.update(steps[index].premises)
    new_index = {old: new for new, old in enumerate(sorted(needed))}
    return [
        Step(*steps[old][:-1], tuple([new_index[premise] for premise in steps[old].premises]))
        for old in new_index
    ]
