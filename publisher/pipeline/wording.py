"""Pieces of the messages that a build gives."""

import re
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

MOST_LISTED = 8


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(things: Sequence[object]) -> str:
    names = [str(thing) for thing in things[:MOST_LISTED]]
    if len(things) > MOST_LISTED:
        names.append(f"{len(things) - MOST_LISTED:,} more")
    return joined(names)


def joined(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


class Commands(NamedTuple):
    """Commands to suggest, for the config and the archive that the user named."""

    config: Path
    archive: Path | None
    edition: str | None = None

    def build(self, first: date | None = None, last: date | None = None) -> str:
        return self._line("build", *(("--from", first, "--to", last or first) if first else ()))

    def replace(self, slot: object) -> str:
        return self._line("replace", slot)

    def restore(self, folders: Sequence[Path]) -> str:
        return self._replace(edition=None)._line("archive", "--restore", *folders)

    def _line(self, command: str, *arguments: object) -> str:
        edition = ("--edition", self.edition) if self.edition else ()
        archive = ("--archive", self.archive) if self.archive else ()
        words = map(str, ("publish", command, self.config, *arguments, *edition, *archive))
        # Double quotes are the kind that every shell knows.
        return " ".join(
            word if re.fullmatch(r"[\w:./\\-]+", word) else f'"{word}"' for word in words
        )
