"""Puts files in place so that a power cut cannot leave a name without its contents."""

import errno
import hashlib
import os
import sys
import time
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from platformdirs import user_cache_path

# Windows' virus scanner and indexer hold each new file for a moment.
SECONDS_BETWEEN_TRIES = (0.02, 0.05, 0.1, 0.2, 0.4)
CANNOT_FLUSH = (errno.EINVAL, errno.ENOTSUP, errno.EACCES)


def flush(paths: Iterable[Path]) -> None:
    """Files, or the names in folders."""
    for path in paths:
        is_folder = path.is_dir()
        if is_folder and sys.platform == "win32":  # It cannot open one, and journals its renames.
            continue
        try:
            descriptor = os.open(path, os.O_RDONLY if is_folder else os.O_RDWR)
            try:
                os.fsync(descriptor)
            finally:
                os.close(descriptor)
        except OSError as error:
            # Network shares and drop boxes may not let a folder be flushed.
            if not (is_folder and error.errno in CANNOT_FLUSH):
                raise


def move(source: Path, destination: Path, *, overwrite: bool = False) -> None:
    """A rename that waits briefly for another program to let go."""
    destination.parent.mkdir(parents=True, exist_ok=True)
    rename = source.replace if overwrite else source.rename
    for pause in SECONDS_BETWEEN_TRIES:
        try:
            rename(destination)
            return
        except PermissionError:
            time.sleep(pause)
    rename(destination)


def put_in_place(draft: Path, destination: Path, *, overwrite: bool = False) -> None:
    """Move a finished file or folder, with everything on the disk before and after."""
    flush([*draft.rglob("*"), draft])
    move(draft, destination, overwrite=overwrite)
    flush([destination.parent])


def unused_path(folder: Path, start: str, end: str = "") -> Path:
    """The first of `start` 1 `end`, `start` 2 `end` and so on that is free."""
    paths = (folder / f"{start}{number}{end}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def cache_folder() -> Path:
    """For what is slow to work out and may be deleted at any time."""
    own = os.environ.get("SUGURU_PRESS_CACHE")
    return Path(own or user_cache_path("suguru-press", appauthor=False))


def digest_of(file: Path) -> str | None:
    """The SHA-256, or None for anything but a plain file."""
    if file.is_symlink() or not file.is_file():
        return None
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
