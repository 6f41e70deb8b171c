"""Whether a column that was built earlier still prints what the archive says it must."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from publisher.archive.model import Publication
from publisher.archive.store import Archive, open_archive
from publisher.edition import Entry
from publisher.manifest.files import Printed
from publisher.manifest.model import Manifest
from publisher.proof.faults import Fault

REMEDY = "Build this date again, and resend it"


def archive_faults(manifest: Manifest, path: Path) -> list[Fault]:
    origin = manifest.origin
    with open_archive(path) as archive:
        comparison = _Comparison(archive, Publication(origin.name, "column"), manifest)
        return [
            Fault(file, cause, page=1, puzzle=day)
            for file, day, cause in _findings(comparison, origin.prints_solutions)
            if cause
        ]


class _Comparison(NamedTuple):
    archive: Archive
    publication: Publication
    manifest: Manifest

    def own_cause(self, day: str) -> str | None:
        held = self.archive.entry(self.publication, day)
        if held is None:
            return (
                f"the archive {self.archive.path} has no issue on this date, or it was withdrawn. "
                "Do not print this file"
            )
        if not self._is_printed(held):
            return f"the archive now has another puzzle for this date. {REMEDY}"
        return None

    def previous_cause(self, day: str, answer: Printed | None) -> str | None:
        due = self.archive.previous_entry(self.publication, day)
        shown = f"the solution of {answer.id}" if answer else "no solution"
        if (answer and answer.id) != (due and due.id):
            wanted = f"the solution of {due.id}" if due else "none"
            return f"it prints {shown}, and by the archive must print {wanted}. {REMEDY}"
        if due and not self._is_printed(due):
            return (
                f"it prints {shown}, and the archive now has another puzzle for that date. {REMEDY}"
            )
        return None

    def _is_printed(self, entry: Entry) -> bool:
        return entry.puzzle.looks_like(self.manifest.puzzles[entry.id])


def _findings(
    comparison: _Comparison, prints_solutions: bool
) -> Iterator[tuple[str, str, str | None]]:
    """File, date and cause. A solution is judged with its issue, or in artwork on its own."""
    made = comparison.manifest.made
    dates = {file.path: file.date for file in made.files if file.date}
    answers = {grid.file: grid for grid in made.printed if grid.role == "answer"}
    for grid in made.printed:
        if grid.file not in dates:
            yield grid.file, grid.id, comparison.own_cause(grid.id)
    posed = {grid.file: grid.id for grid in made.printed if grid.role == "puzzle"}
    for path, day in dates.items():
        is_live = comparison.archive.entry(comparison.publication, day)
        if path in posed or not is_live:
            yield path, day, comparison.own_cause(posed.get(path, day))
        if prints_solutions and is_live:
            yield path, day, comparison.previous_cause(day, answers.get(path))
