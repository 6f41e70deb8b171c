"""Finds the archive that a build came from, by its puzzles. A manifest does not say where it is."""

import os
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path

# From output/NAME/BATCH this reaches the folder around the project.
LEVELS_UP = 4
# True of every format.
HOLDS = "SELECT 1 FROM puzzles WHERE fingerprint = ?"
REVISIONS = (
    "SELECT count(*) FROM revisions JOIN publications ON publications.id = publication"
    " WHERE name = ?"
)


def archive_holding(
    name: str,
    fingerprints: Collection[bytes],
    near: Iterable[Path],
    file_name: str | None = None,
    other_than: Path | None = None,
) -> Path | None:
    """The nearest that has this publication and one of these puzzles.

    Each folder of `near` and those above it are searched, with the folders directly in them.
    Of an archive and its backups, the one with the longest history is taken.
    """
    starts = [folder.resolve() for folder in near]
    around = (up for start in starts for up in [start, *start.parents][: LEVELS_UP + 1])
    for folder in dict.fromkeys(around):
        lengths = {
            file: _history_length(file, name, fingerprints)
            for file in _candidates(folder, file_name)
            if not (other_than and other_than.exists() and file.samefile(other_than))
        }
        if any(lengths.values()):
            return max(lengths, key=lambda file: (lengths[file], file.name == file_name))
    return None


def _candidates(folder: Path, file_name: str | None) -> Iterator[Path]:
    for place in (folder, *(Path(each) for each in _entries(folder) if os.path.isdir(each))):  # noqa: PTH112
        for entry in _entries(place):
            if (entry.name == file_name or entry.name.endswith(".sqlite")) and entry.is_file():
                yield Path(entry)


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        shown = (entry for entry in entries if not entry.name.startswith("."))
        return sorted(shown, key=lambda entry: entry.name)
    return []


def _history_length(file: Path, name: str, fingerprints: Collection[bytes]) -> int:
    """It may be anybody's database, so it is neither locked nor written."""
    with (
        suppress(sqlite3.Error),
        closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database,
    ):
        if any(database.execute(HOLDS, (each,)).fetchone() for each in fingerprints):
            return int(database.execute(REVISIONS, (name,)).fetchone()[0])
    return 0
