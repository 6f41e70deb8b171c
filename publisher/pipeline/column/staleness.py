"""Whether a column that was built earlier still prints what the archive says it must."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import NamedTuple

from publisher.archive.calendar import Calendar
from publisher.archive.model import Placement, Publication
from publisher.archive.store import open_archive
from publisher.manifest.model import Manifest
from publisher.proof.faults import Fault

REMEDY = "Build this date again, and resend it"


def archive_faults(manifest: Manifest, path: Path) -> list[Fault]:
    with open_archive(path) as archive:
        calendar = Calendar(archive.ledger(Publication(manifest.origin.name, "column")))
        causes = _Comparison(calendar, manifest, path).causes()
        return [Fault(file, cause, page=1, puzzle=day) for file, day, cause in causes if cause]


class _Comparison(NamedTuple):
    calendar: Calendar
    manifest: Manifest
    archive: Path

    def causes(self) -> Iterator[tuple[str, str, str | None]]:
        """File, date and cause. A solution is judged with its issue, or in artwork on its own."""
        inventory = self.manifest.inventory
        dates = {file.path: file.date for file in inventory.files if file.date}
        shown = {(grid.file, grid.role): grid.id for grid in inventory.printed}
        for grid in inventory.printed:
            if grid.file not in dates:
                yield grid.file, grid.id, self._own_cause(grid.id)
        for path, day in dates.items():
            is_live = self._issue(day)
            if (path, "puzzle") in shown or not is_live:
                yield path, day, self._own_cause(shown.get((path, "puzzle"), day))
            if self.manifest.origin.prints_solutions and is_live:
                yield path, day, self._previous_cause(day, shown.get((path, "answer")))

    def _issue(self, day: str) -> Placement | None:
        held = self.calendar.on(date.fromisoformat(day))
        return held if held and held.is_live else None

    def _own_cause(self, day: str) -> str | None:
        if not (held := self._issue(day)):
            return (
                f"the archive {self.archive} has no issue on this date, or it was withdrawn. "
                "Do not print this file"
            )
        if not self._is_printed(held):
            return f"the archive now has another puzzle for this date. {REMEDY}"
        return None

    def _previous_cause(self, day: str, answer: str | None) -> str | None:
        due = self.calendar.previous_issue(date.fromisoformat(day))
        shown = f"it prints the solution of {answer}" if answer else "it prints no solution"
        if answer != (due and str(due.slot)):
            wanted = f"the solution of {due.slot}" if due else "none"
            return f"{shown}, and by the archive must print {wanted}. {REMEDY}"
        if due and not self._is_printed(due):
            return f"{shown}, and the archive now has another puzzle for that date. {REMEDY}"
        return None

    def _is_printed(self, held: Placement) -> bool:
        puzzle = self.calendar.ledger.puzzles[held.key].puzzle
        return puzzle.looks_like(self.manifest.puzzles[str(held.slot)])
