"""One plain sentence for each step of a solve."""

from collections.abc import Sequence

from publisher.language.places import Places
from publisher.language.words import Words, capitalised
from publisher.puzzle.model import Puzzle
from publisher.puzzle.steps import Step, Technique


def explain(puzzle: Puzzle, steps: Sequence[Step], words: Words) -> list[str]:
    """A sentence for every step of a whole solve, in order."""
    explainer = Explainer(puzzle, steps, words)
    return [explainer.sentence(step) for step in steps]


class Explainer:
    """Words the steps of one solve. `steps` is the whole of it, since premises point into it.

    A sentence rests only on the givens and on the step's premises, so it is true whichever
    other cells the reader has filled.
    """

    def __init__(self, puzzle: Puzzle, steps: Sequence[Step], words: Words) -> None:
        self.puzzle = puzzle
        self.steps = steps
        self.words = words
        self.places = Places(puzzle.width, words)
        self._block_cells = puzzle.block_cells()

    def sentence(self, step: Step) -> str:
        """What the step finds, and why."""
        if step.placed:
            cell, digit = step.placed
            key = f"steps.single.{self.kind_of_single(step)}"
            return self.say(key, cell=self.places.cell(cell), digit=digit)
        return self._chain(step) if step.chain else self._pattern(step)

    def say(self, key: str, /, **values: object) -> str:
        """A string as a sentence, which may begin with the name of a cell."""
        return capitalised(self.words(key, **values))

    def block_of(self, cell: int) -> list[int]:
        return self._block_cells[self.puzzle.blocks[cell]]

    def kind_of_single(self, step: Step) -> str:
        """The plainest reason that holds for a step that places a digit."""
        cell, digit = step.cells[0], step.digits[0]
        block = self.block_of(cell)
        if len(block) == 1:
            return "alone"
        placed = dict(filter(None, (self.steps[index].placed for index in step.premises)))
        seen = {
            other: placed.get(other, self.puzzle.givens[other])
            for other in block + self.puzzle.touching(cell)
        }
        if all(seen[other] for other in block if other != cell):
            return "last_cell"
        if step.technique is Technique.LAST_PLACE:
            return "last_place"
        others = set(range(1, len(block) + 1)) - {digit}
        return "last_digit" if others <= set(seen.values()) else "last_candidate"

    def _pattern(self, step: Step) -> str:
        cells = self.places.cells(step.cells)
        if step.technique is Technique.SHADOW:
            targets = self.places.cells(cell for cell, _ in step.removed)
            return self.say("steps.shadow", digit=step.digits[0], cells=cells, targets=targets)
        return self.say(
            f"steps.{step.technique}",
            cells=cells,
            digits=self.words.listed(sorted(step.digits)),
            removals=self.places.removals(step.removed),
        )

    def _chain(self, step: Step) -> str:
        assert step.clash
        supposed, *forced = step.chain
        clash = self.words(
            "steps.clash.no_place" if step.clash.digit else "steps.clash.no_digit",
            cell=self.places.cell(step.clash.cell),
            digit=step.clash.digit,
        )
        return self.say(
            f"steps.{step.technique}" if forced else "steps.dead_end",
            cell=self.places.cell(supposed.cell),
            digit=supposed.digit,
            forced=self.places.placements(forced) if forced else "",
            clash=clash,
        )
