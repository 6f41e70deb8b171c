"""What a book takes from the solver: hints, a worked example and the techniques that it needs."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from publisher.config.book import BookLayout
from publisher.edition import Entry
from publisher.language.hints import printed_hint
from publisher.language.words import Words
from publisher.layout.book.chapters import Manuscript
from publisher.layout.book.matter.samples import EXAMPLE, Lesson, has_sample, sample
from publisher.pipeline.puzzles.engine import steps_of
from publisher.puzzle.model import Puzzle, Rules
from publisher.puzzle.steps import TECHNIQUES, Technique
from publisher.workers import Workers, tasks_of

CELLS_PER_TASK = 5000
EXAMPLE_STEPS = 4


class Study(NamedTuple):
    hints: dict[str, str]
    # Each technique that is needed, with the rules of the first puzzle that needs it.
    techniques: dict[Technique, Rules]


def taught(layout: BookLayout, manuscript: Manuscript, workers: Workers) -> Manuscript:
    """With the hints and lessons that the layout asks for."""
    study = Study({}, {})
    if layout.hints or layout.parts.techniques:
        words = Words(layout.language, layout.text) if layout.hints else None
        study = studied(manuscript.entries, words, workers)
    return _with_study(layout, manuscript, study)


def at_its_longest(layout: BookLayout, outline: Manuscript) -> Manuscript:
    """With every lesson that its levels could need, and hints as long as those of their samples."""
    if not (layout.hints or layout.parts.techniques or layout.parts.example):
        return outline
    rules, words = outline.rule_sets[0], Words(layout.language, layout.text)
    rung = max(entry.board.level.rung for entry in outline.entries)
    needed = {each: rules for each in TECHNIQUES if each.level.rung <= rung}
    samples = [Entry(each, sample(rules, each)) for each in needed if has_sample(rules, each)]
    longest = max(_study(words, samples).hints.values(), key=len)
    hints = {entry.id: longest for entry in outline.entries if layout.hints}
    return _with_study(layout, outline, Study(hints, needed))


def _with_study(layout: BookLayout, manuscript: Manuscript, study: Study) -> Manuscript:
    return manuscript._replace(
        hints=study.hints,
        example=_example_lessons(manuscript.rule_sets[0]) if layout.parts.example else (),
        techniques=technique_lessons(study.techniques) if layout.parts.techniques else {},
    )


def studied(entries: Sequence[Entry], words: Words | None, workers: Workers) -> Study:
    """With hints only if there are words to put them in."""
    tasks = tasks_of(entries, lambda entry: len(entry.puzzle.blocks), CELLS_PER_TASK)
    whole = Study({}, {})
    for hints, techniques in workers.map(partial(_study, words), tasks):
        whole.hints.update(hints)
        whole.techniques.update(techniques | whole.techniques)
    return whole


def _example_lessons(rules: Rules) -> list[Lesson]:
    lesson = _lesson(sample(rules, EXAMPLE), TECHNIQUES)
    return [lesson._replace(shown=index) for index in range(EXAMPLE_STEPS)]


def technique_lessons(needed: dict[Technique, Rules]) -> dict[Technique, Lesson | None]:
    """Easiest first."""
    return {
        each: _lesson(sample(rules, each), [each]) if has_sample(rules, each) else None
        for each, rules in sorted(needed.items(), key=lambda pair: pair[0].rank)
    }


def _lesson(puzzle: Puzzle, techniques: Iterable[Technique]) -> Lesson:
    steps = steps_of(puzzle)
    shown = next(index for index, step in enumerate(steps) if step.technique in techniques)
    return Lesson(puzzle, steps, shown)


def _study(words: Words | None, entries: Sequence[Entry]) -> Study:
    study = Study({}, {})
    for entry in entries:
        id, puzzle = entry.id, entry.puzzle
        steps = steps_of(puzzle)
        if words:
            study.hints[id] = "\n".join(filter(None, printed_hint(puzzle, steps, words)))
        for step in steps:
            study.techniques.setdefault(step.technique, puzzle.rules)
    return study
