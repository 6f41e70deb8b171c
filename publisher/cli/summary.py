"""The closing summary of a build."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from publisher.pipeline.wording import counted

if TYPE_CHECKING:
    from publisher.pipeline.build import BuildResult

# Beyond this many, files whose names differ only in their numbers are shown as a range.
MOST_OF_A_KIND = 7


def summary_of(result: "BuildResult", seconds: float) -> Iterator[str]:
    """The notes come last, where they are seen."""
    yield f"Built {result.folder} in {seconds:.1f} s"
    yield from (f"  {line}" for line in _file_lines(result))
    yield f"{counted(result.new + result.kept, 'puzzle')}: {result.new:,} new, {result.kept:,} kept"
    yield from result.facts
    yield from (f"Note: {note}" for note in result.notes)


def _file_lines(result: "BuildResult") -> Iterator[str]:
    kinds: dict[str, list[Path]] = defaultdict(list)
    for file in result.files:
        name = file.relative_to(result.folder)
        kinds[re.sub("[0-9]+", "", str(name))].append(name)
    for names in kinds.values():
        if len(names) > MOST_OF_A_KIND:
            yield f"{names[0]} to {names[-1].name} ({len(names):,} files)"
        else:
            yield from map(str, names)
