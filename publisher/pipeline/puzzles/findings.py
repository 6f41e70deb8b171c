"""What was found out about a supplied puzzle, as sentences and as a record."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from publisher.formats.model import Item
from publisher.formats.names import choice
from publisher.formats.records import record_for, unjudged
from publisher.language.explanations import explain
from publisher.language.words import LANGUAGES, Words
from publisher.pipeline.puzzles.engine import steps_of
from publisher.pipeline.wording import joined
from publisher.puzzle.diagnosis import Diagnosis, Verdict
from publisher.puzzle.diagnosis_impossible import Clash
from publisher.puzzle.model import Level, Puzzle
from publisher.puzzle.steps import Candidate

MOST_CELLS_NAMED = 8
SOLUTION_COUNTS = {
    Verdict.IMPOSSIBLE: 0,
    Verdict.UNIQUE: 1,
    Verdict.AMBIGUOUS: 2,
    Verdict.UNDECIDED: None,
}


class Finding(NamedTuple):
    item: Item
    puzzle: Puzzle  # With a solution and a grade only if it has exactly one solution.
    diagnosis: Diagnosis
    same_as: Item | None = None  # An earlier puzzle, which may be turned or mirrored.

    @property
    def problems(self) -> list[str]:
        """Why it is not sound, and what would mend it."""
        return [] if self.diagnosis.sound else list(_problems(self.item.puzzle, self.diagnosis))

    @property
    def repetition(self) -> str | None:
        return self.same_as and (
            f"It is the same as puzzle {self.same_as.id} ({self.same_as.place or 'earlier'}), "
            "perhaps turned or mirrored."
        )

    @property
    def notes(self) -> list[str]:
        return self.problems + ([self.repetition] if self.repetition else [])

    def explanation(self, language: str = "en") -> list[str]:
        """A sentence for each step of the solve. There are none unless it has one solution."""
        if not (grade := self.puzzle.grade):
            return []
        puzzle, words = self.puzzle, Words(language_of(language))
        sentences = explain(puzzle, steps_of(puzzle), words)
        return [*sentences, words("steps.stalls")] if grade.level is Level.BEYOND else sentences

    def record(self) -> dict[str, Any]:
        """The puzzle record, with `solutions` and the diagnosis. Cells are [row, column] from 1."""
        item, found = self.item, self.diagnosis
        record = record_for(item._replace(puzzle=self.puzzle, extra=unjudged(item)))
        record.update(solutions=SOLUTION_COUNTS[found.verdict], verdict=found.verdict.value)
        if found.sound and not self.same_as:
            return record
        width, supplied = item.puzzle.width, item.puzzle.solution
        clashing = found.clash.givens if found.clash else ()
        details = {
            "supplied_solution" if found.wrong_cells else "solution": item.puzzle.rows(
                list(supplied or ())
            ),
            "differing": [_place(cell, width) for cell in found.differing],
            "suggested": [[*_place(cell, width), digit] for cell, digit in found.suggested],
            "clashing": [[*_place(cell, width), digit] for cell, digit in clashing],
            "sound_under": found.sound_under and found.sound_under.value,
            "same_as": self.same_as and self.same_as.id,
            "notes": self.notes,
        }
        return record | {key: value for key, value in details.items() if value}


def language_of(text: str) -> str:
    return choice("--language", text, LANGUAGES, "a language")


def _problems(puzzle: Puzzle, found: Diagnosis) -> Iterable[str]:
    width = puzzle.width
    if found.verdict is Verdict.UNDECIDED:
        yield "The counter ran out of its budget, so it is not proven unique. Add givens."
    if found.verdict is Verdict.AMBIGUOUS:
        differing = _cells(found.differing, width)
        yield f"It has more than one solution. Two of them differ at {differing}."
        yield (
            f"To make it unique, add {_givens(found.suggested, width)}."
            if found.suggested
            else "It needs more givens than could be worked out within the counter's budget."
        )
    if found.clash:
        yield f"It has no solution: {_cause(found.clash, width)}."
    if rules := found.sound_under:
        yield (
            f"It is sound under the {rules} rules. If those are meant, use --rules {rules}, or "
            f"`rules: {rules}` in its record or config."
        )
    if found.wrong_cells and found.verdict is not Verdict.IMPOSSIBLE:
        yield f"The solution supplied with it is wrong at {_cells(found.wrong_cells, width)}."


def _cause(clash: Clash, width: int) -> str:
    if not clash.givens:
        return "its blocks cannot be filled, even with no givens. Check the borders"
    givens = _givens(clash.givens, width)
    cause = (
        f"the givens {givens} cannot all be right"
        if len(clash.givens) > 2
        else f"the givens {givens} clash"
        if len(clash.givens) == 2
        else f"the given {givens} fits no way of filling the blocks"
    )
    unproven = " (the counter's budget ran out, so a smaller cause may exist)"
    return cause if clash.smallest else cause + unproven


def _place(cell: int, width: int) -> list[int]:
    return [cell // width + 1, cell % width + 1]


def _cell(cell: int, width: int) -> str:
    return "row {} column {}".format(*_place(cell, width))


def _cells(cells: Sequence[int], width: int) -> str:
    named = [_cell(cell, width) for cell in cells[:MOST_CELLS_NAMED]]
    if len(cells) > len(named):
        named[-1] = f"{len(cells) - len(named) + 1} other cells"
    return joined(named)


def _givens(givens: Sequence[Candidate], width: int) -> str:
    return joined([f"{digit} at {_cell(cell, width)}" for cell, digit in givens])
