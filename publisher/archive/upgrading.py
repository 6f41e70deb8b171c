"""Brings an archive of format 1 up to date, in one transaction."""

import sqlite3
from pathlib import Path

from publisher.archive.checksums import checksum
from publisher.disk import put_in_place, unused_path

SCHEMA = Path(__file__).with_name("schema.sql")
TABLES = ("publications", "puzzles", "draws", "revisions", "placements", "pending")
SET_ASIDE = "".join(
    f"CREATE TEMP TABLE old_{table} AS SELECT * FROM {table}; DROP TABLE {table};"
    for table in TABLES
)
PLACEMENT = """
    publication, '', slot, revision, status, puzzle, stream, credit,
    coalesce(CAST(previous AS TEXT), ''), NULL
"""
# Format 1 numbered no builds, and neither did its manifests, so all of them have the serial 0.
PUT_BACK = f"""
    INSERT INTO publications SELECT * FROM old_publications;
    INSERT INTO puzzles SELECT * FROM old_puzzles;
    INSERT INTO draws
        SELECT *, checksum(publication, stream, position, puzzle, rank) FROM old_draws;
    INSERT INTO revisions SELECT id, publication, 0, title, batch, time FROM old_revisions;
    INSERT INTO placements SELECT {PLACEMENT}, checksum({PLACEMENT}) FROM old_placements;
    INSERT INTO pending SELECT * FROM old_pending;
"""


def create_tables(database: sqlite3.Connection, before: str = "", after: str = "") -> None:
    database.executescript(f"BEGIN; {before} {SCHEMA.read_text('utf-8')} {after} COMMIT;")


def upgrade(database: sqlite3.Connection) -> None:
    database.create_function("checksum", -1, checksum)
    create_tables(database, SET_ASIDE, PUT_BACK)


def keep_copy(database: sqlite3.Connection, path: Path) -> Path:
    """Read through SQLite, because closing the file by another way would drop its lock."""
    copy = unused_path(path.parent, f"{path.name}.before-upgrade-")
    draft = path.with_name(f".{copy.name}.draft")
    try:
        draft.write_bytes(database.serialize())
        put_in_place(draft, copy)
    finally:
        draft.unlink(missing_ok=True)
    return copy
