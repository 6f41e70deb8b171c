"""One process at a time. The system drops the lock when its holder dies, so none goes stale."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

# SQLite does not notice Ctrl-C while it waits, so it waits in short spells.
SECONDS_A_TRY = 0.2


@contextmanager
def locked(file: Path, guarded: Path) -> Iterator[sqlite3.Connection]:
    """The database in `file`, in an exclusive transaction. Waits for as long as that takes."""
    with closing(sqlite3.connect(file, timeout=SECONDS_A_TRY, isolation_level=None)) as database:
        if not _try_lock(database):
            logging.getLogger(__name__).warning(
                "Waiting for another publish command to finish with %s.", guarded
            )
            while not _try_lock(database):
                pass
        yield database


def _try_lock(database: sqlite3.Connection) -> bool:
    try:
        database.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
