"""Writes an archive in which the daily column has already run 100,000 different puzzles."""

import sys
from datetime import date, timedelta
from pathlib import Path

from publisher.archive.model import Draw, Placement, Publication, Status
from publisher.archive.slots import Dated
from publisher.archive.store import open_archive
from publisher.pipeline.puzzles.generated import puzzle_series
from publisher.puzzle.fingerprint import fingerprint
from publisher.puzzle.model import Level
from publisher.puzzle.request import Request
from publisher.workers import Workers

COUNT = 100_000
REQUEST = Request(7, 7, Level.EASY)


def fill(path: Path, until: date) -> None:
    with open_archive(path, "create") as archive:
        ledger = archive.ledger(Publication("daily-column", "column"))
        placements: list[Placement] = []
        with ledger.saving():
            for number, puzzle in enumerate(puzzle_series(REQUEST, COUNT, 0, Workers())):
                day = until - timedelta(COUNT - number)
                key = archive.puzzles.add(puzzle, None, fingerprint(puzzle))
                ledger.set_draw(REQUEST.key(), day.toordinal(), Draw(key, 1.0))
                previous = tuple(each.key for each in placements[-1:] if each.key)
                placements.append(
                    Placement(Dated(day), Status.BUILT, key, REQUEST.key(), None, previous)
                )
            ledger.revise(placements, "Suguru")


if __name__ == "__main__":
    fill(Path(sys.argv[1]), date.fromisoformat(sys.argv[2]))
