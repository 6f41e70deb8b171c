"""Short wordings that help a stuck reader without giving the whole answer away."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.language.explanations import Explainer
from publisher.language.words import Words
from publisher.puzzle.model import Puzzle
from publisher.puzzle.steps import Candidate, Step


class PrintedHint(NamedTuple):
    """Two sentences for an appendix. `hardest` is empty when there is no step to tell of."""

    start: str
    hardest: str


class StagedHint(NamedTuple):
    """The stages that come before the digit, which `steps.digit` then tells."""

    where: str
    why: str
    cells: tuple[int, ...]  # The cells that `where` speaks of.


def printed_hint(puzzle: Puzzle, steps: Sequence[Step], words: Words) -> PrintedHint:
    """Where to start, and the hardest step with the cell and digit that it leads to."""
    explainer = Explainer(puzzle, steps, words)
    if not steps:
        return PrintedHint(words("steps.hint.no_start"), "")
    start = explainer.say("steps.hint.start", cells=explainer.places.cells(_focus(steps[0])))
    gains = _first_placements(steps)
    if not gains:
        return PrintedHint(start, "")
    hardest = max(sorted(gains), key=lambda index: _difficulty(steps[index]))
    return PrintedHint(start, _hardest_step(explainer, steps[hardest], gains[hardest]))


def staged_hint(explainer: Explainer, step: Step) -> StagedHint:
    """Where to look and why, neither of which names the digit that a step places."""
    places = explainer.places
    if not step.placed:
        where = explainer.say("steps.where.cells", cells=places.cells(_focus(step)))
        return StagedHint(where, explainer.sentence(step), _focus(step))
    cell = step.placed.cell
    kind, name = explainer.kind_of_single(step), places.cell(cell)
    if kind == "last_place":
        # To name the cell itself would leave nothing to find.
        cells = tuple(explainer.block_of(cell))
        where = explainer.say("steps.where.block", cell=places.cell(cells[0]))
    else:
        cells, where = (cell,), explainer.say("steps.where.cells", cells=name)
    return StagedHint(where, explainer.say(f"steps.why.{kind}", cell=name), cells)


def _focus(step: Step) -> tuple[int, ...]:
    return (step.chain[0].cell,) if step.chain else step.cells


def _difficulty(step: Step) -> tuple[int, int, int]:
    """Among equal eliminations the first counts, since that is where a reader gets stuck."""
    return step.technique.rank, len(step.chain), len(step.premises) if step.placed else 0


def _first_placements(steps: Sequence[Step]) -> dict[int, Candidate]:
    """For each step, the first digit placed that relies on it, directly or not."""
    first: dict[int, Candidate] = {}
    for index, step in enumerate(steps):
        if step.placed:
            waiting = [index]
            while waiting:
                if (needed := waiting.pop()) not in first:
                    first[needed] = step.placed
                    waiting += steps[needed].premises
    return first


def _hardest_step(explainer: Explainer, step: Step, gain: Candidate) -> str:
    words, places = explainer.words, explainer.places
    result = {"cell": places.cell(gain.cell), "digit": gain.digit}
    if step.placed:
        return explainer.say(f"steps.hint.{step.technique}", **result)
    pattern = words(
        f"steps.pattern.{'chain' if step.chain else step.technique}",
        digits=words.listed(sorted(step.digits)),
        cells=places.cells(_focus(step)),
    )
    return explainer.say("steps.hint.hardest", pattern=pattern, **result)
