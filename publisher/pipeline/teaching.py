"""What a book takes from the solver: hints, a worked example and the techniques that it needs.

The solver is slow to import, so that happens only for a book that has one of these.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from publisher.edition import Entry
from publisher.language.hints import printed_hint
from publisher.language.words import Words
from publisher.layout.book.samples import EXAMPLE, Lesson, has_sample, sample
from publisher.puzzle.model import Puzzle, Rules
from publisher.puzzle.steps import TECHNIQUES, Technique
from publisher.workers import Workers, tasks_of

CELLS_PER_TASK = 5000
EXAMPLE_STEPS = 4


class Study(NamedTuple):
    hints: dict[str, str]
    # Each technique that is needed, with the rules of the first puzzle that needs it.
    techniques: dict[Technique, Rules]


def studied(entries: Sequence[Entry], words: Words | None, workers: Workers) -> Study:
    """With hints only if there are words to put them in."""
    tasks = tasks_of(entries, lambda entry: len(entry.puzzle.blocks), CELLS_PER_TASK)
    whole = Study({}, {})
    for hints, techniques in workers.map(partial(_study, words), tasks):
        whole.hints.update(hints)
        whole.techniques.update(techniques | whole.techniques)
    return whole


def example_lessons(rules: Rules) -> list[Lesson]:
    lesson = _lesson(sample(rules, EXAMPLE), TECHNIQUES)
    return [lesson._replace(shown=index) for index in range(EXAMPLE_STEPS)]


def technique_lessons(needed: dict[Technique, Rules]) -> dict[Technique, Lesson | None]:
    """Easiest first."""
    return {
        each: _lesson(sample(rules, each), [each]) if has_sample(rules, each) else None
        for each, rules in sorted(needed.items(), key=lambda pair: pair[0].rank)
    }


def _lesson(puzzle: Puzzle, techniques: Iterable[Technique]) -> Lesson:
    from publisher.puzzle.solver import steps_of

    steps = steps_of(puzzle)
    shown = next(index for index, step in enumerate(steps) if step.technique in techniques)
    return Lesson(puzzle, steps, shown)


def _study(words: Words | None, entries: Sequence[Entry]) -> Study:
    from publisher.puzzle.solver import steps_of

    study = Study({}, {})
    for id, puzzle, _ in entries:
        steps = steps_of(puzzle)
        if words:
            study.hints[id] = "\n".join(filter(None, printed_hint(puzzle, steps, words)))
        for step in steps:
            study.techniques.setdefault(step.technique, puzzle.rules)
    return study
