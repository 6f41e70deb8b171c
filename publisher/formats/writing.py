"""Writes puzzles one at a time, so that any number of them needs little memory."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from publisher.errors import InputError
from publisher.formats import grids, janko, pzpr, records, seismic
from publisher.formats.model import Item
from publisher.formats.names import OutputFormat
from publisher.puzzle.model import HOLE, Rules


class _Writer(NamedTuple):
    write: Callable[[Item], str]
    holds_rules: bool = True
    holds_holes: bool = True


_WRITERS = {
    OutputFormat.JSONL: _Writer(records.write),
    OutputFormat.JSON: _Writer(records.write),
    OutputFormat.GRIDS: _Writer(grids.write),
    OutputFormat.CSV: _Writer(grids.write_csv),
    OutputFormat.JANKO: _Writer(janko.write, holds_rules=False, holds_holes=False),
    OutputFormat.PZPR: _Writer(pzpr.write, holds_rules=False),
    OutputFormat.SEISMIC: _Writer(seismic.write, holds_rules=False, holds_holes=False),
}
_TYPED = (OutputFormat.GRIDS, OutputFormat.CSV)
_PARAGRAPHS = (*_TYPED, OutputFormat.JANKO)


def refusal(format: OutputFormat, rules: Rules, has_holes: bool) -> str | None:
    """Why this format would change such a puzzle, if it would."""
    writer = _WRITERS[format]
    if rules != Rules.SUGURU and not writer.holds_rules:
        lost = f"say that the rules are {rules}"
    elif has_holes and not writer.holds_holes:
        lost = "hold a board with holes"
    else:
        return None
    return f"the {format} format cannot {lost}. Choose jsonl, json, grids or csv."


def text_of(items: Iterable[Item], format: OutputFormat) -> Iterator[str]:
    """The file, in pieces. Raises InputError on coming to a puzzle that the format cannot hold."""
    write = _WRITERS[format].write
    if format is OutputFormat.JSON:
        yield "["
    for position, item in enumerate(items, 1):
        _check_fits(item, format)
        if format is OutputFormat.JSON:
            yield f"{',' * (position > 1)}\n{write(item)}"
        elif format in _PARAGRAPHS:
            # Readers number puzzles by their position, so only another id is worth a line.
            unnumbered = item._replace(id="") if item.id == str(position) else item
            yield "\n" * (position > 1) + write(unnumbered) + "\n"
        else:
            yield write(item) + "\n"
    if format is OutputFormat.JSON:
        yield "\n]\n"


def _check_fits(item: Item, format: OutputFormat) -> None:
    puzzle = item.puzzle
    reason = refusal(format, puzzle.rules, HOLE in puzzle.blocks)
    if format in _TYPED and min(puzzle.width, puzzle.height) < 2:
        reason = f"the {format} format cannot tell one row or column from a title. Choose jsonl."
    if reason:
        raise InputError(f"{item.name}: {reason}")
