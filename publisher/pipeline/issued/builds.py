"""Finds a publication's finished builds."""

import hashlib
import json
import os
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from publisher.archive.model import Publication
from publisher.archive.search import archive_holding
from publisher.errors import InputError
from publisher.manifest.model import FILE_NAME, Manifest
from publisher.manifest.reading import LARGEST_MANIFEST, read_manifest
from publisher.pipeline.output.checksums import CHECKSUMS_FILE, read_checksums
from publisher.puzzle.fingerprint import fingerprints

PUZZLES_LOOKED_FOR = 50


class FinishedBuild(NamedTuple):
    folder: Path
    manifest: Manifest
    digest: str = ""  # The manifest's SHA-256.

    def is_of(self, publication: Publication) -> bool:
        """Of any edition."""
        origin = self.manifest.origin
        return (origin.name, origin.kind) == (publication.name, publication.kind)

    def find_archive(self, near: Iterable[Path], other_than: Path | None = None) -> Path | None:
        prints = fingerprints(list(self.manifest.puzzles.values())[:PUZZLES_LOOKED_FOR])
        name, file_name = self.manifest.origin.name, read_checksums(self.folder).archive
        return archive_holding(name, prints, [self.folder, *near], file_name, other_than)


def build_in(folder: Path) -> FinishedBuild | None:
    """None without a manifest that can be read. Other programs write files of that name too."""
    try:
        return FinishedBuild(folder, read_manifest(folder))
    except (InputError, OSError):
        return None


def builds_within(
    home: Path, publication: Publication, known: Container[str] = (), but: Path | None = None
) -> Iterator[FinishedBuild | Path]:
    """Those in the folders directly in `home`, without the ones whose digest is `known`.

    A build whose manifest is lost or damaged comes as its folder, and may be any publication's.
    """
    folders: list[Path] = []
    with suppress(OSError), os.scandir(home) as entries:
        folders = sorted(home / each.name for each in entries if each.is_dir())
    # Most are passed over before they are parsed, which would take twenty times as long.
    names = [json.dumps(publication.name + end).encode() for end in ("", ".pdf")]
    for folder in folders:
        text = _manifest_text(folder)
        digest = hashlib.sha256(text).hexdigest()
        if folder == but or digest in known:
            continue
        if any(name in text for name in names) and (build := build_in(folder)):
            if build.is_of(publication):
                yield build._replace(digest=digest)
        elif os.path.lexists(folder / CHECKSUMS_FILE) and _is_changed(folder, digest):
            yield folder


def _is_changed(folder: Path, digest: str) -> bool:
    return read_checksums(folder).digests.get(FILE_NAME, digest) != digest


def _manifest_text(folder: Path) -> bytes:
    path = folder / FILE_NAME
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= LARGEST_MANIFEST:
            return path.read_bytes()
    return b""
