"""The way in to an archive."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from publisher.archive.database import Access, open_database, transaction
from publisher.archive.ledger import Ledger
from publisher.archive.model import Owner, Publication
from publisher.archive.pending import settle
from publisher.archive.puzzles import Puzzles
from publisher.archive.upgrading import create_tables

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

    def editions(self, publication: Publication) -> list[Publication]:
        """All that have been built under this one's name, oldest first."""
        return [each for each in self.titles() if each[:2] == publication[:2]]

    def owner(self, publication: Publication) -> Owner | None:
        query = "SELECT CAST(config AS BLOB), edition FROM owners WHERE name = ? AND kind = ?"
        row = self._database.execute(query, publication[:2]).fetchone()
        return Owner(self.path.parent / os.fsdecode(row[0]), row[1]) if row else None

    def agreed_manifests(self) -> set[str]:
        return {digest for (digest,) in self._database.execute("SELECT * FROM agreed_manifests")}

    def note_build(self, publication: Publication, config: Path, agreed: Iterable[str]) -> None:
        """Remember whose the name is, and which manifests need not be compared again."""
        place = config.resolve()
        with suppress(ValueError):  # On Windows, no relative path leads to another drive.
            place = Path(os.path.relpath(place, self.path.parent.resolve()))
        with transaction(self._database):
            if self.owner(publication) != (self.path.parent / place, publication.edition):
                self._database.execute(
                    "INSERT OR REPLACE INTO owners VALUES (?, ?, ?, ?)",
                    (*publication[:2], os.fsencode(place.as_posix()), publication.edition),
                )
            self._database.executemany(
                "INSERT OR IGNORE INTO agreed_manifests VALUES (?)", [(each,) for each in agreed]
            )


@contextmanager
def blank_archive(path: Path) -> Iterator[Archive]:
    """Stands in for one that does not exist yet, so that a refused build leaves none behind."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        create_tables(database)
        yield Archive(database, path)


@contextmanager
def open_archive(path: Path, access: Access = "read") -> Iterator[Archive]:
    """The archive, for this process alone until the block ends."""
    with open_database(path, access) as database:
        settle(database)
        yield Archive(database, path)
