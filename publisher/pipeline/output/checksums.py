"""The list of what a build wrote, by which the next one tells its own files from the user's."""

import json
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from publisher.disk import digest_of

CHECKSUMS_FILE = ".publish-files.json"


class Checksums(NamedTuple):
    digests: dict[str, str]  # By path within the folder, with forward slashes.
    made_folder: bool = False
    archive: str | None = None  # The file's name, without its folder.

    def write(self, folder: Path) -> None:
        (folder / CHECKSUMS_FILE).write_text(json.dumps(self._asdict(), indent=1), encoding="utf-8")


def read_checksums(folder: Path) -> Checksums:
    """Without a list of checksums that can be read, every file in the folder is the user's."""
    try:
        checksums = Checksums(**json.loads((folder / CHECKSUMS_FILE).read_bytes()))
        inside = {name: digest for name, digest in checksums.digests.items() if stays_inside(name)}
    except (OSError, ValueError, TypeError, AttributeError):
        return Checksums({})
    return checksums._replace(digests=inside)


def stays_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # It knows both kinds of slash.
    return not path.anchor and ".." not in path.parts


def digests_in(folder: Path) -> dict[str, str]:
    found = {path.relative_to(folder).as_posix(): digest_of(path) for path in folder.rglob("*")}
    return {name: digest for name, digest in sorted(found.items()) if digest}


def holds_only(folder: Path, names: set[str]) -> bool:
    """Whether the folder has nothing but its checksums, these files and their folders."""
    paths = {folder / name for name in (*names, CHECKSUMS_FILE)}
    paths |= {parent for path in paths for parent in path.parents}
    return all(path in paths and not path.is_symlink() for path in folder.rglob("*"))
