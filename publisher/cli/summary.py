"""The closing summary of a build."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from publisher.pipeline.build import BuildResult
from publisher.pipeline.wording import counted

# More files of one kind than this are shown as a range.
MOST_OF_A_KIND = 7


def summary_of(result: BuildResult, seconds: float) -> Iterator[str]:
    """The notes come last, where they are seen."""
    yield f"Built {result.folder} in {seconds:.1f} s"
    yield from (f"  {line}" for line in _file_lines(result))
    yield f"{counted(result.new + result.kept, 'puzzle')}: {result.new:,} new, {result.kept:,} kept"
    yield from result.facts
    yield from (f"Note: {note}" for note in result.notes)


def _file_lines(result: BuildResult) -> Iterator[str]:
    kinds: dict[tuple[Path, str], list[Path]] = defaultdict(list)
    for file in result.files:
        name = file.relative_to(result.folder)
        kinds[name.parent, name.suffix].append(name)
    for names in kinds.values():
        if len(names) > MOST_OF_A_KIND:
            yield f"{names[0]} and {len(names) - 1:,} more {names[0].suffix} files"
        else:
            yield from map(str, names)
