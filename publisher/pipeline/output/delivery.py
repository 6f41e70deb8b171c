"""Decides which files leave the output folder and which arrive, and refuses to harm the user's."""

import os
from contextlib import suppress
from pathlib import Path

from publisher.disk import digest_of, move
from publisher.errors import InputError
from publisher.pipeline.output.checksums import (
    CHECKSUMS_FILE,
    Checksums,
    digests_in,
    holds_only,
    read_checksums,
)
from publisher.pipeline.output.moves import WHOLE, Workspace

MOST_NAMED = 10


class Delivery:
    """The staged files, found free to move in. `last` is there only while the output is whole."""

    def __init__(self, workspace: Workspace, last: str, archive: str | None = None) -> None:
        self._workspace = workspace
        self._last = last
        target = workspace.target
        self.files = digests_in(workspace.new)
        before = read_checksums(target)
        present = {name for name in before.digests if os.path.lexists(target / name)}
        intact = {
            name: digest
            for name, digest in before.digests.items()
            if digest_of(target / name) == digest
        }
        self._ours = Checksums(intact, before.made_folder)
        self.stale = sorted(intact.keys() - self.files.keys())
        self.edited = sorted(present - intact.keys())
        self._refuse_obstacles()
        Checksums(self.files, before.made_folder or not target.exists(), archive).write(
            workspace.new
        )

    @property
    def earlier_files(self) -> list[Path]:
        """What the last build wrote and nobody has changed. All of it is about to go."""
        return [self._workspace.target / name for name in self._ours.digests]

    def complete(self) -> None:
        workspace = self._workspace
        is_rebuild = workspace.target.exists()
        if not is_rebuild or can_exchange_whole(workspace.target, self._ours):
            # Windows will not rename a folder that a terminal is in, but lets its files go.
            with suppress(PermissionError):
                workspace.exchange([WHOLE] if is_rebuild else [], {WHOLE: None})
                return
            if is_rebuild and not workspace.target.exists():
                move(workspace.old, workspace.target)
        leaving = sorted(self._ours.digests, key=lambda name: name != self._last)
        if os.path.lexists(workspace.target / CHECKSUMS_FILE):
            leaving.append(CHECKSUMS_FILE)
        arriving = {CHECKSUMS_FILE: digest_of(workspace.new / CHECKSUMS_FILE), **self.files}
        arriving[self._last] = arriving.pop(self._last)
        workspace.exchange(leaving, arriving)

    def _refuse_obstacles(self) -> None:
        target = self._workspace.target
        # Where names ignore case, a new Daily.pdf finds our own daily.pdf in its place.
        ours = {name.casefold(): target / name for name in self._ours.digests}
        problems = {}
        for name in self.files:
            path = target / name
            own = ours.get(name.casefold())
            if name in self.edited:
                problems[path] = "was changed after it was built"
            elif os.path.lexists(path) and not (
                own and os.path.samestat(own.lstat(), path.lstat())
            ):
                problems[path] = "is not from an earlier build into this folder"
            for folder in Path(name).parents[:-1]:
                if (target / folder).is_file():
                    problems[target / folder] = "is a file where a folder must go"
        if problems:
            named = [f"{path} {reason}." for path, reason in problems.items()]
            more = [f"And {len(named) - MOST_NAMED} more."] * (len(named) > MOST_NAMED)
            raise InputError(
                *named[:MOST_NAMED],
                *more,
                "A build never overwrites your files, so nothing was written. Move, rename or "
                "delete what is in the way, or name another folder with --out.",
            )


def can_exchange_whole(target: Path, checksums: Checksums) -> bool:
    """Whether the folder is a build's own. One that the user made may be shared or watched."""
    return (
        checksums.made_folder
        and not Path.cwd().is_relative_to(target)
        and not os.path.ismount(target)
        and os.access(target, os.W_OK)
        and os.access(target.parent, os.W_OK)
        and holds_only(target, set(checksums.digests))
    )
