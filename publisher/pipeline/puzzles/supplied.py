"""Checks and grades puzzles that were made elsewhere."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from publisher.edition import Entry
from publisher.errors import ProofError
from publisher.formats.model import Item
from publisher.formats.reading import ReadingOptions, all_readable, read_files
from publisher.pipeline.puzzles.engine import grade
from publisher.pipeline.puzzles.findings import Finding
from publisher.puzzle.diagnosis import Diagnosis, Verdict, diagnose
from publisher.puzzle.fingerprint import fingerprints
from publisher.puzzle.model import Puzzle, Rules
from publisher.workers import Workers, tasks_of

CELLS_PER_TASK = 10_000
TASKS_WORTH_SHARING = 5


def examine(items: Sequence[Item], workers: Workers) -> Iterator[Finding]:
    """A finding for each puzzle, in order, as soon as it is known."""
    tasks = tasks_of(
        (item.puzzle for item in items), lambda puzzle: len(puzzle.blocks), CELLS_PER_TASK
    )
    if len(tasks) > TASKS_WORTH_SHARING:
        workers.start()  # Before the solver is loaded here, or they would load it too.
    results = chain.from_iterable(workers.map(_examine_some, tasks))
    first_seen: dict[bytes, Item] = {}
    for item, (diagnosis, fingerprint) in zip(items, results, strict=True):
        yield Finding(item, _graded(item.puzzle, diagnosis), diagnosis, first_seen.get(fingerprint))
        first_seen.setdefault(fingerprint, item)


def sound_entries(path: Path, rules: Rules, workers: Workers | None = None) -> list[Entry]:
    """A file's puzzles for printing. `rules` holds for those whose file states none."""
    items = all_readable(read_files([path], ReadingOptions(default_rules=rules)))
    return entries_of(examine(items, workers or Workers()), allow_repeats=False)


def entries_of(findings: Iterable[Finding], *, allow_repeats: bool) -> list[Entry]:
    """Raises ProofError, with file, line and reason for every puzzle that may not be printed."""
    entries, problems = [], []
    for finding in findings:
        item = finding.item
        entries.append(Entry(item.id, finding.puzzle, item.credit))
        if reasons := finding.problems if allow_repeats else finding.notes:
            problems.append(f"{item.name}: {' '.join(reasons)}")
    if problems:
        raise ProofError(*problems)
    return entries


def _graded(puzzle: Puzzle, diagnosis: Diagnosis) -> Puzzle:
    """Grading is quick but its compiled code is slow to load, so it stays in this one process."""
    if diagnosis.verdict is not Verdict.UNIQUE:
        return replace(puzzle, solution=None, grade=None)
    solved = replace(puzzle, solution=diagnosis.solutions[0])
    return replace(solved, grade=grade(solved))


def _examine_some(puzzles: list[Puzzle]) -> list[tuple[Diagnosis, bytes]]:
    return list(zip(diagnose(puzzles), fingerprints(puzzles), strict=True))
