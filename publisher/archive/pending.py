"""Keeps the archive and the output folder in step, although they cannot change at one stroke.

A revision is saved as pending, with the file whose arrival completes the output. If that witness
is in its place afterwards the revision stands, and otherwise it is taken out. When a build is
killed in between, the next command to open the archive decides in the same way.
"""

import os
import sqlite3
import zlib
from pathlib import Path

from publisher.archive.database import transaction


def await_witness(database: sqlite3.Connection, revision: int, staged: Path, final: Path) -> None:
    database.execute(
        "INSERT INTO pending VALUES (?, ?, ?)", (revision, os.fsencode(final), _stamp(staged))
    )


def settle(database: sqlite3.Connection) -> None:
    for revision, witness, stamp in database.execute("SELECT * FROM pending").fetchall():
        with transaction(database):
            if _stamp(Path(os.fsdecode(witness))) != stamp:
                database.execute("DELETE FROM placements WHERE revision = ?", (revision,))
                database.execute("DELETE FROM revisions WHERE id = ?", (revision,))
            database.execute("DELETE FROM pending WHERE revision = ?", (revision,))


def _stamp(file: Path) -> str | None:
    """Survives a move. The time tells the file from an earlier build's with the same text."""
    try:
        return f"{file.stat().st_mtime_ns} {zlib.crc32(file.read_bytes())}"
    except OSError:
        return None
