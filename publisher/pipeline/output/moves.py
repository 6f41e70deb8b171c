"""Exchanges old files for new by renaming alone, in a way that can be undone after a kill."""

import json
import os
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from publisher.disk import digest_of, flush, move, put_in_place
from publisher.pipeline.output.checksums import stays_inside

# As the name of what to move: the folder itself.
WHOLE = "."


class Workspace:
    """A hidden folder on the target's disk, for the files on their way in and out."""

    def __init__(self, root: Path, target: Path) -> None:
        self.root = root
        self.target = target
        self.new = root / "new"
        self.old = root / "old"
        self._journal = root / "moves.json"

    def exchange(self, leaving: list[str], arriving: dict[str, str | None]) -> None:
        """Old and new never mix: all that leaves goes first. The last arrival settles it."""
        draft = self._journal.with_suffix(".draft")
        draft.write_text(json.dumps([leaving, arriving]), encoding="utf-8")
        flush([*self.new.rglob("*"), self.new])
        put_in_place(draft, self._journal, overwrite=True)
        for name in leaving:
            move(self.target / name, self.old / name)
        for name in arriving:
            move(self.new / name, self.target / name)
        changed = {(self.target / name).parent for name in (*leaving, *arriving)}
        flush(folder for folder in changed if folder.is_dir())

    def clear(self) -> None:
        """Undo an exchange that did not finish, and go away."""
        if self._journal.exists():
            leaving, arriving = json.loads(self._journal.read_bytes())
            if (self.new / list(arriving)[-1]).exists():
                self._undo(leaving, arriving)
            self._remove_empty_folders([*leaving, *arriving])
            self._journal.unlink()
        with suppress(OSError):  # Old files that were made read-only since.
            for path in self.old.rglob("*"):
                if not (path.is_symlink() or os.access(path, os.W_OK)):
                    path.chmod(stat.S_IRWXU)
        # What a virus scanner holds open now is removed by the next build.
        shutil.rmtree(self.root, ignore_errors=True)

    def _undo(self, leaving: list[str], arriving: dict[str, str | None]) -> None:
        for name in filter(stays_inside, arriving):
            if not (self.new / name).exists() and digest_of(self.target / name) == arriving[name]:
                move(self.target / name, self.new / name)
        for name in filter(stays_inside, reversed(leaving)):
            if (self.old / name).exists() and not os.path.lexists(self.target / name):
                move(self.old / name, self.target / name)

    def _remove_empty_folders(self, names: Iterable[str]) -> None:
        folders = {
            folder for name in names if stays_inside(name) for folder in Path(name).parents[:-1]
        }
        remove_if_empty(self.target / folder for folder in sorted(folders, reverse=True))


def remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
