"""The commands as Python functions. Failures that the caller can mend raise `PublishError`."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from os import PathLike
from pathlib import Path
from typing import TextIO

from publisher.config.puzzle_options import request_from_options
from publisher.errors import InputError
from publisher.formats.model import Item, ReadingFault
from publisher.formats.names import OutputFormat, choice
from publisher.formats.reading import all_readable, read_files, read_puzzles, reading_of
from publisher.formats.records import puzzle_of
from publisher.formats.writing import text_of
from publisher.pipeline.build import BuildResult
from publisher.pipeline.build import build as build_config
from publisher.pipeline.puzzles.findings import Finding
from publisher.pipeline.puzzles.generated import puzzle_series
from publisher.pipeline.puzzles.supplied import examine
from publisher.puzzle.model import Puzzle
from publisher.puzzle.records import record_of
from publisher.puzzle.seeds import fresh_seed
from publisher.text_files import with_plain_lines
from publisher.workers import Workers

FileName = str | PathLike[str]


def generate(
    size: str | None = None,
    level: str | None = None,
    count: int = 1,
    *,
    rules: str | None = None,
    blocks: str | None = None,
    shape: str | None = None,
    symmetry: str | None = None,
    givens: str | None = None,
    needs: str | None = None,
    score: str | None = None,
    seed: int | str | None = None,
    jobs: int = 1,
) -> list[Item]:
    """Different, proven puzzles: for one seed, the same as `publish generate` makes."""
    request = request_from_options(
        size=size, level=level, rules=rules, blocks=blocks, shape=shape,
        symmetry=symmetry, givens=givens, needs=needs, score=score,
    )  # fmt: skip
    with Workers(jobs) as workers:
        series = puzzle_series(request, count, str(fresh_seed() if seed is None else seed), workers)
        return [Item(str(number), puzzle) for number, puzzle in enumerate(series, 1)]


def read(
    source: FileName | TextIO, format: str | None = None, *, rules: str | None = None
) -> list[Item]:
    """Every puzzle in a file. Raises InputError, naming each fault, if any cannot be read."""
    reading = reading_of(format, rules)
    if isinstance(source, str | PathLike):
        return all_readable(read_files([Path(source)], reading))
    name = str(getattr(source, "name", "text"))
    return all_readable(read_puzzles(with_plain_lines(source.read()), name, reading))


def solve(puzzles: Iterable[Item | Puzzle], *, jobs: int = 1) -> list[Finding]:
    """A finding for each puzzle, in order. One that is not sound is a result, not an error."""
    with Workers(jobs) as workers:
        return list(examine(_items_of(puzzles), workers))


def write(
    puzzles: Iterable[Item | Puzzle], target: FileName | TextIO, format: str = "jsonl"
) -> None:
    """Write them all or, where the format cannot hold one of them, leave the target untouched."""
    chosen = choice("format", format, OutputFormat, "a format that can be written")
    text = "".join(text_of(_items_of(puzzles), chosen))
    if isinstance(target, str | PathLike):
        Path(target).write_text(text, encoding="utf-8")
    else:
        target.write(text)


def build(
    config: FileName,
    *,
    out: FileName | None = None,
    edition: int | str | None = None,
    first: date | None = None,
    last: date | None = None,
    archive: FileName | None = None,
    force: bool = False,
    jobs: int = 1,
) -> BuildResult:
    """Build and prove a book, or a column's dates from `first` to `last`."""
    return build_config(
        Path(config),
        out=None if out is None else Path(out),
        edition=None if edition is None else str(edition),
        first=first,
        last=last,
        archive=None if archive is None else Path(archive),
        force=force,
        jobs=jobs,
    )


def _items_of(puzzles: Iterable[Item | Puzzle]) -> list[Item]:
    """A caller's puzzle is checked like a file's, because the compiled solver trusts its input."""
    items = []
    for number, given in enumerate(puzzles, 1):
        item = given if isinstance(given, Item) else Item(str(number), given)
        try:
            puzzle = puzzle_of(record_of(item.puzzle, item.id))
        except ReadingFault as fault:
            raise InputError(f"{item.name}: {fault}") from None
        items.append(item._replace(puzzle=replace(puzzle, grade=item.puzzle.grade)))
    return items
