"""Whether a column that was built earlier still prints what the archive says it must."""

from collections.abc import Iterator
from pathlib import Path

from publisher.archive.model import Publication
from publisher.archive.store import Archive, open_archive
from publisher.edition import Entry
from publisher.manifest import Manifest, Origin, Printed
from publisher.proof.faults import Fault
from publisher.puzzle.model import Puzzle

REMEDY = "Build this date again, and resend it"


def archive_faults(manifest: Manifest, origin: Origin, path: Path) -> list[Fault]:
    columns = {file.path for file in manifest.made.files if file.kind == "column"}
    printed = [grid for grid in manifest.made.printed if grid.file in columns]
    answers = {grid.file: grid for grid in printed if grid.role == "answer"}
    with open_archive(path) as archive:
        return [
            Fault(grid.file, f"{cause}. {REMEDY}", grid.page, grid.id)
            for grid in printed
            if grid.role == "puzzle"
            for cause in _causes(archive, origin, manifest, grid, answers.get(grid.file))
        ]


def _causes(
    archive: Archive, origin: Origin, manifest: Manifest, grid: Printed, answer: Printed | None
) -> Iterator[str]:
    publication = Publication(origin.name, "column", origin.edition)
    held = archive.entry(publication, grid.id)
    if held is None:
        yield f"the archive {archive.path} has no issue on this date, or it was withdrawn"
        return
    if not _is_same(held, manifest.puzzles[grid.id]):
        yield "the archive now has another puzzle for this date"
    due = archive.previous_entry(publication, grid.id) if origin.prints_solutions else None
    shown = f"the solution of {answer.id}" if answer else "no solution"
    if (answer and answer.id) != (due and due.id):
        wanted = f"the solution of {due.id}" if due else "none"
        yield f"it prints {shown}, and by the archive must print {wanted}"
    elif due and not _is_same(due, manifest.puzzles[due.id]):
        yield f"it prints {shown}, and the archive now has another puzzle for that date"


def _is_same(entry: Entry, printed: Puzzle) -> bool:
    held = entry.puzzle
    return (held.width, held.blocks, held.givens) == (printed.width, printed.blocks, printed.givens)
