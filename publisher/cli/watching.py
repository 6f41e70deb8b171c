"""`--watch`: builds again when the config, or a file that it names, is saved."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles

from publisher.config.loading import files_of, load_config
from publisher.errors import PublishError

# A save made during a build raises no event, so the files are also looked at this often.
MILLISECONDS_BETWEEN_LOOKS = 500

Stamps = dict[Path, tuple[int, int] | None]


def keep_building(config: Path, build_once: Callable[[], None]) -> None:
    """Until Ctrl-C. A build that fails says why, and leaves the last good output."""
    named: Sequence[Path] = ()
    while True:
        stamps = _stamps([config])
        try:
            named = files_of(load_config(config))
        except PublishError:
            # The remedy may be a file that was named before, or one that arrives in the folder.
            stamps |= _stamps([config.parent])
        stamps = _stamps(named) | stamps
        try:
            build_once()
        except (PublishError, OSError) as error:
            print(error, file=sys.stderr)
        try:
            print(f"Watching {config} for changes. Press Ctrl-C to stop.", file=sys.stderr)
            _wait_for_change(stamps)
        except KeyboardInterrupt:
            return


def _wait_for_change(before: Stamps) -> None:
    # Folders are watched, because editors save by putting a new file in the old one's place.
    folders = {file.parent for file in before if file.parent.is_dir()}
    for _ in watchfiles.watch(
        *folders or [Path()],
        recursive=False,
        rust_timeout=MILLISECONDS_BETWEEN_LOOKS,
        yield_on_timeout=True,
    ):
        if _stamps(list(before)) != before:
            return


def _stamps(files: Sequence[Path]) -> Stamps:
    stamps: Stamps = dict.fromkeys(files)
    for file in files:
        with suppress(OSError):
            status = file.stat()
            stamps[file] = status.st_mtime_ns, status.st_size
    return stamps
