"""Keeps delivered files that a later delivery would destroy. They may be at a printer."""

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from publisher.disk import put_in_place, unused_path
from publisher.pipeline.output.moves import remove_if_empty


@contextmanager
def keeping(files: Iterable[Path], source: Path, home: Path, label: str) -> Iterator[Path]:
    """Copy files of the folder `source` to a new folder in `home`, before the block replaces them.

    If the block fails and they are still in their place, the copy is taken away again.
    """
    stamps = {file: file.stat().st_mtime_ns for file in files if file.exists()}
    made = [folder for folder in (home, *home.parents) if not folder.exists()]
    kept = unused_path(home, f"{label}-version-")
    try:
        home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".publish-", dir=home) as staging:
            for file in stamps:
                copy = Path(staging, kept.name, file.relative_to(source))
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
            put_in_place(Path(staging, kept.name), kept)
        try:
            yield kept
        except BaseException:
            if all(file.exists() and file.stat().st_mtime_ns == at for file, at in stamps.items()):
                shutil.rmtree(kept, ignore_errors=True)
            raise
    finally:
        remove_if_empty(made)
