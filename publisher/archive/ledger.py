"""One publication's part of the archive: what was drawn for it, and what each slot holds."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

from publisher.archive.database import DamageError, transaction
from publisher.archive.model import Draw, Placement, Publication, Status
from publisher.archive.pending import await_witness, settle
from publisher.archive.puzzles import Puzzles

PLACEMENT = "slot, status, puzzle, stream, credit, previous"


class Ledger:
    def __init__(self, database: sqlite3.Connection, publication: Publication) -> None:
        self.publication = publication
        self.puzzles = Puzzles(database)
        self._database = database

    @property
    def _id(self) -> int | None:
        query = "SELECT id FROM publications WHERE name = ? AND kind = ? AND edition = ?"
        row = self._database.execute(query, self.publication).fetchone()
        return row[0] if row else None

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Make changes inside this: all of them are saved, or none."""
        with transaction(self._database):
            self._database.execute(
                "INSERT OR IGNORE INTO publications (name, kind, edition) VALUES (?, ?, ?)",
                self.publication,
            )
            yield

    def stream(self, name: str) -> list[int]:
        """The keys of a stream's puzzles, in order."""
        query = "SELECT puzzle FROM draws WHERE publication = ? AND stream = ? ORDER BY position"
        return [key for (key,) in self._database.execute(query, (self._id, name))]

    def draw(self, stream: str, position: int) -> Draw | None:
        row = self._database.execute(
            "SELECT puzzle, rank FROM draws WHERE publication = ? AND stream = ? AND position = ?",
            (self._id, stream, position),
        ).fetchone()
        return Draw(*row) if row else None

    def set_draw(self, stream: str, position: int, draw: Draw) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO draws VALUES (?, ?, ?, ?, ?)",
            (self._id, stream, position, *draw),
        )

    def placement(self, slot: str) -> Placement | None:
        return next(self.between(slot, slot), None)

    def placements(self) -> Iterator[Placement]:
        return self._latest("TRUE")

    def between(self, first: date | str, last: date | str) -> Iterator[Placement]:
        return self._latest("slot BETWEEN ? AND ?", str(first), str(last))

    def before(self, day: date) -> Iterator[Placement]:
        """The earlier dates, nearest first."""
        return self._latest("slot < ?", str(day), order="DESC")

    def _latest(self, condition: str, *values: str, order: str = "ASC") -> Iterator[Placement]:
        # SQLite takes the other columns from the row that has the max().
        rows = self._database.execute(
            f"SELECT {PLACEMENT}, max(revision) FROM placements"
            f" WHERE publication = ? AND {condition} GROUP BY slot ORDER BY slot {order}",
            (self._id, *values),
        )
        return (_placement(*row[:-1]) for row in rows)

    def history(self) -> Iterator[tuple[Placement, str]]:
        """Every state that a slot has had, with its time; by slot, oldest first."""
        rows = self._database.execute(
            f"SELECT {PLACEMENT}, time FROM placements JOIN revisions ON id = revision"
            " WHERE placements.publication = ? ORDER BY length(slot), slot, revision",
            (self._id,),
        )
        return ((_placement(*row[:-1]), row[-1]) for row in rows)

    def never(self, status: Status, keys: set[int]) -> set[int]:
        """Those of these puzzles that have never had this status in any slot."""
        query = "SELECT puzzle FROM placements WHERE publication = ? AND status = ? AND puzzle >= ?"
        rows = self._database.execute(query, (self._id, status, min(keys))) if keys else ()
        return keys - {key for (key,) in rows}

    def batch_of(self, slot: str) -> str | None:
        """The batch of dates whose build last changed the slot."""
        row = self._database.execute(
            "SELECT batch FROM placements JOIN revisions ON id = revision"
            " WHERE placements.publication = ? AND slot = ? ORDER BY revision DESC",
            (self._id, slot),
        ).fetchone()
        return row[0] if row else None

    def title(self) -> str | None:
        """The title at the last revision. There is none until a build has finished."""
        query = "SELECT title FROM revisions WHERE publication = ? ORDER BY id DESC"
        row = self._database.execute(query, (self._id,)).fetchone()
        return row[0] if row else None

    def revise(self, changes: Iterable[Placement], title: str, batch: str | None = None) -> int:
        publication = self._id
        revision = self._database.execute(
            "INSERT INTO revisions (publication, title, batch, time) VALUES (?, ?, ?, ?)",
            (publication, title, batch, datetime.now(UTC).isoformat(timespec="seconds")),
        ).lastrowid
        assert revision
        self._database.executemany(
            f"INSERT INTO placements (publication, revision, {PLACEMENT})"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            ((publication, revision, *change) for change in changes),
        )
        return revision

    @contextmanager
    def delivering(
        self, changes: Sequence[Placement], title: str, batch: str | None, staged: Path, final: Path
    ) -> Iterator[None]:
        """A revision that stands only if the block moves the file `staged` to `final`."""
        if changes or title != self.title():
            with self.saving():
                await_witness(self._database, self.revise(changes, title, batch), staged, final)
        try:
            yield
        finally:
            settle(self._database)


def _placement(slot: str, status: str, *rest: Any) -> Placement:
    try:
        return Placement(slot, Status(status), *rest)
    except ValueError as error:
        raise DamageError(f"slot {slot} is altered") from error
