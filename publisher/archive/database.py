"""The SQLite file: making it, refusing one that cannot be trusted, and explaining its failures."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Literal

from publisher.archive.checksums import DamageError
from publisher.archive.locking import locked
from publisher.archive.upgrading import create_tables, keep_copy, upgrade
from publisher.errors import InputError

APPLICATION_ID = int.from_bytes(b"SGCR")
FORMAT_VERSION = 2
BLANK = 0

# Only a command that writes upgrades an older format. For the others it is upgraded in memory.
Access = Literal["read", "write", "create"]


@contextmanager
def open_database(path: Path, access: Access) -> Iterator[sqlite3.Connection]:
    """The checked database, which no other process can use until the block ends."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. An archive is a file, such as archive.sqlite.")
    if access == "create":
        # If this fails, so does opening the file, with a better message.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
    elif not path.exists():
        raise InputError(
            f"There is no archive at {path}. The first build makes one beside its config; "
            "name another with --archive."
        )
    try:
        with locked(path, path) as database:
            version = _version_of(database, path)
            # From here on the lock outlives each transaction.
            database.execute("PRAGMA locking_mode = EXCLUSIVE")
            database.commit()
            if version == BLANK:
                create_tables(database)
            elif version < FORMAT_VERSION and access == "read":
                with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                    database.backup(copy)
                    upgrade(copy)
                    yield copy
                return
            elif version < FORMAT_VERSION:
                kept = keep_copy(database, path)
                upgrade(database)
                logging.getLogger(__name__).warning(
                    "Upgraded %s to this version's format. %s is a copy of what it was.", path, kept
                )
            yield database
    except (sqlite3.DatabaseError, DamageError) as error:
        raise InputError(_explain(error, path)) from error


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    """All of the block's changes, or none."""
    with database:
        database.execute("BEGIN")
        yield


def _version_of(database: sqlite3.Connection, path: Path) -> int:
    """Refuse anything but a sound archive or a blank file."""
    application, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not (application or version or tables):
        return BLANK
    if application != APPLICATION_ID:
        raise InputError(
            f"{path} is another program's database, not a puzzle archive, and was left "
            "untouched. Name another file with --archive."
        )
    if version > FORMAT_VERSION:
        raise InputError(
            f"{path} was written by a newer version of suguru-press (archive format {version}; "
            f"this one reads {FORMAT_VERSION}) and was left untouched. Upgrade suguru-press."
        )
    if version <= BLANK or database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise DamageError("it fails SQLite's integrity check")
    return int(version)


def _explain(error: Exception, path: Path) -> str:
    # The low byte is the primary result code.
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
            return (
                f"Cannot write the archive {path}: {error}. Nothing in it is lost. "
                "Free some space on that disk, and run the command again."
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return (
                f"Cannot write the archive {path}: it, or its folder, is read-only or out of "
                "reach. Make both writable, or name another file with --archive."
            )
    return (
        f"{path} is damaged, or is not a puzzle archive ({error}), and was left untouched. "
        "Put a backup in its place, or move it away. The next build then names the finished "
        "builds that 'publish archive --restore' can take the rest from."
    )
