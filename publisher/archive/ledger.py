"""One publication's part of the archive: what was drawn for it, and what each slot holds."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path

from publisher.archive.checksums import Row, verified, with_checksum
from publisher.archive.database import transaction
from publisher.archive.model import Draw, Placement, Publication, Revision, Status
from publisher.archive.pending import await_witness, settle
from publisher.archive.puzzles import Puzzles
from publisher.archive.slots import Slot, slot_of

DRAW_VALUES, PLACEMENT_VALUES = 5, 10  # Before the checksum.
OWN = "placements.publication = ? AND paper = ''"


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
        return [draw.key for draw in self._draws("stream = ? ORDER BY position", name)]

    def draw(self, stream: str, position: int) -> Draw | None:
        return next(self._draws("stream = ? AND position = ?", stream, position), None)

    def _draws(self, condition: str, *values: object) -> Iterator[Draw]:
        query = f"SELECT * FROM draws WHERE publication = ? AND {condition}"
        rows = self._database.execute(query, (self._id, *values))
        return (Draw(*row[3:5]) for row in verified(rows, DRAW_VALUES))

    def set_draw(self, stream: str, position: int, draw: Draw) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO draws VALUES (?, ?, ?, ?, ?, ?)",
            with_checksum(self._id, stream, position, draw.key, float(draw.rank)),
        )

    def forget_draws(self, stream: str, keys: Iterable[int]) -> None:
        self._database.executemany(
            "DELETE FROM draws INDEXED BY draws_by_puzzle"
            " WHERE puzzle = ? AND publication = ? AND stream = ?",
            [(key, self._id, stream) for key in keys],
        )

    def placement(self, slot: Slot) -> Placement | None:
        return next(self._latest("slot = ?", str(slot)), None)

    def placements(self) -> Iterator[Placement]:
        return self._latest("TRUE")

    def between(self, first: date, last: date) -> Iterator[Placement]:
        return self._latest("slot BETWEEN ? AND ?", str(first), str(last))

    def before(self, day: date) -> Iterator[Placement]:
        """The earlier dates, nearest first."""
        return self._latest("slot < ?", str(day), order="DESC")

    def _latest(self, condition: str, *values: str, order: str = "ASC") -> Iterator[Placement]:
        # SQLite takes the other columns from the row that has the max().
        rows = self._database.execute(
            f"SELECT *, max(revision) FROM placements"
            f" WHERE {OWN} AND {condition} GROUP BY slot ORDER BY slot {order}",
            (self._id, *values),
        )
        return map(_placement, verified(rows, PLACEMENT_VALUES))

    def history(self, slot: Slot | None = None) -> Iterator[tuple[Placement, Revision]]:
        """Every state that a slot, or each slot, has had; by slot, oldest first."""
        rows = self._database.execute(
            "SELECT placements.*, serial, batch, time FROM placements"
            f" LEFT JOIN revisions ON id = revision WHERE {OWN} {'AND slot = ?' if slot else ''}"
            " ORDER BY length(slot), slot, revision",
            (self._id, str(slot)) if slot else (self._id,),
        )
        return ((_placement(row), Revision(*row[-3:])) for row in verified(rows, PLACEMENT_VALUES))

    def revision_of(self, slot: Slot) -> Revision | None:
        """The one that last changed the slot."""
        revisions = [revision for _, revision in self.history(slot)]
        return revisions[-1] if revisions else None

    def never(self, status: Status, keys: Iterable[int]) -> set[int]:
        """Those of these puzzles that have never had this status, in any slot of any edition."""
        query = (
            "SELECT 1 FROM placements INDEXED BY placements_by_puzzle"
            " JOIN publications ON id = publication"
            " WHERE puzzle = ? AND status = ? AND name = ? AND kind = ?"
        )
        asked = status, self.publication.name, self.publication.kind
        return {key for key in keys if not self._database.execute(query, (key, *asked)).fetchone()}

    def last_serial(self) -> int:
        query = "SELECT max(serial) FROM revisions WHERE publication = ?"
        return self._database.execute(query, (self._id,)).fetchone()[0] or 0

    def title(self) -> str | None:
        """The title at the last revision. There is none until a build has finished."""
        query = "SELECT title FROM revisions WHERE publication = ? ORDER BY id DESC"
        row = self._database.execute(query, (self._id,)).fetchone()
        return row[0] if row else None

    def revise(
        self,
        changes: Iterable[Placement],
        title: str,
        batch: str | None = None,
        serial: int | None = None,
    ) -> int:
        publication = self._id
        now = datetime.now(UTC).isoformat(timespec="seconds")
        revision = self._database.execute(
            "INSERT INTO revisions VALUES (NULL, ?, ?, ?, ?, ?)",
            (publication, self.last_serial() + 1 if serial is None else serial, title, batch, now),
        ).lastrowid
        assert revision
        self._database.executemany(
            "INSERT INTO placements VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                with_checksum(publication, "", str(slot), revision, *held, _joined(solutions), None)
                for slot, *held, solutions in changes
            ),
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


def _joined(keys: Iterable[int]) -> str:
    return " ".join(map(str, keys))


def _placement(row: Row) -> Placement:
    _, _, slot, _, status, key, stream, credit, solutions, *_ = row
    return Placement(
        slot_of(slot), Status(status), key, stream, credit, tuple(map(int, solutions.split()))
    )
