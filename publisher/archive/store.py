"""The way in to an archive."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from publisher.archive.calendar import Calendar
from publisher.archive.database import open_database
from publisher.archive.ledger import Ledger
from publisher.archive.model import Placement, Publication
from publisher.archive.pending import settle
from publisher.archive.puzzles import Puzzles
from publisher.edition import Entry

DEFAULT_NAME = "archive.sqlite"


class Archive:
    def __init__(self, database: sqlite3.Connection, path: Path) -> None:
        self.path = path
        self.puzzles = Puzzles(database)
        self._database = database

    def ledger(self, publication: Publication) -> Ledger:
        return Ledger(self._database, publication)

    def titles(self) -> dict[Publication, str]:
        """The publications that have been built, oldest first, each with its latest title."""
        rows = self._database.execute(
            "SELECT name, kind, edition, title FROM revisions"
            " JOIN publications ON publications.id = publication ORDER BY revisions.id"
        )
        return {Publication(name, kind, edition): title for name, kind, edition, title in rows}

    def entry(self, publication: Publication, slot: str) -> Entry | None:
        """What a slot holds now."""
        return self._entry(self.ledger(publication).placement(slot))

    def previous_entry(self, publication: Publication, day: str) -> Entry | None:
        """The puzzle whose solution a column's date must print now."""
        calendar = Calendar(self.ledger(publication))
        return self._entry(calendar.previous_issue(date.fromisoformat(day)))

    def _entry(self, placement: Placement | None) -> Entry | None:
        return self.puzzles.entry(placement) if placement and placement.is_live else None


@contextmanager
def open_archive(path: Path, create: bool = False) -> Iterator[Archive]:
    """The archive, for this process alone until the block ends."""
    with open_database(path, create) as database:
        settle(database)
        yield Archive(database, path)
