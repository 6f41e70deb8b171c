"""The output folder: it appears whole or not at all, and the user's files in it are safe."""

import errno
import os
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from publisher.archive.locking import locked
from publisher.errors import InputError
from publisher.pipeline.output.checksums import read_checksums
from publisher.pipeline.output.delivery import can_exchange_whole
from publisher.pipeline.output.moves import Workspace, remove_if_empty

WORKSPACE = ".publish-work"
# Locks live with the temporary files and are never removed, so folders share this many.
LOCKS = 1024
REMEDIES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "Free some space on that disk"),
    **dict.fromkeys(
        (errno.EACCES, errno.EPERM, errno.EROFS),
        "Make the folder writable, and close any program that has a file in it open",
    ),
}


@contextmanager
def workspace_for(folder: Path) -> Iterator[Workspace]:
    """A place to write the folder's new files, which is cleared away whatever happens."""
    target = Path(os.path.realpath(folder))
    if os.path.lexists(target) and not target.is_dir():
        raise InputError(f"{folder} is a file, not a folder. Name another with --out.")
    inside = Workspace(target / WORKSPACE, target)
    beside = Workspace(target.parent / f".{target.name}{WORKSPACE}", target)
    with ExitStack() as cleanup:
        _lock(target, cleanup)
        with explaining_failures(folder):
            beside.clear()
            inside.clear()
            checksums = read_checksums(target)
            is_whole = not target.exists() or can_exchange_whole(target, checksums)
            workspace = beside if is_whole else inside
            cleanup.callback(remove_if_empty, [up for up in target.parents if not up.exists()])
            cleanup.callback(workspace.clear)
            workspace.new.mkdir(parents=True)
        yield workspace


@contextmanager
def explaining_failures(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        remedy = REMEDIES.get(error.errno, "Check the path")
        raise InputError(
            f"Cannot write to {folder}: {error.strerror or error}. What it held is unchanged. "
            f"{remedy}, or name another place with --out."
        ) from error


def _lock(target: Path, cleanup: ExitStack) -> None:
    number = zlib.crc32(os.fsencode(str(target).casefold())) % LOCKS
    file = Path(tempfile.gettempdir(), f"suguru-press-{number}.lock")
    try:
        cleanup.enter_context(locked(file, target))
    except sqlite3.Error as error:
        raise InputError(f"Cannot use {file}: {error}. Delete it, or free some space.") from error
