"""Whether a column's new dates will fit, judged by their sizes before any puzzle is drawn."""

from collections.abc import Collection, Sequence
from datetime import date

from publisher.config.column import ColumnConfig
from publisher.edition import Entry, Issue
from publisher.errors import InputError
from publisher.layout.column import check_block
from publisher.layout.column_parts import Parts
from publisher.layout.text import DoesNotFit
from publisher.puzzle.model import HOLE, Grade, Puzzle


def check_fit(config: ColumnConfig, days: Sequence[date], empty: Collection[date]) -> None:
    """Name the first date of each kind that cannot fit, of the `empty` ones among `days`."""
    blanks = {day: _blank(config, day) for day in empty}
    kinds: dict[object, Issue] = {}
    previous = None
    for day in days:
        if entry := blanks.get(day):
            kind = entry.puzzle, entry.credit, previous and previous.puzzle
            kinds.setdefault(kind, Issue(day, entry, previous))
        previous = entry
    parts, problems = Parts(config), []
    for issue in kinds.values():
        try:
            check_block(parts, issue)
        except DoesNotFit as error:
            problems.append(str(error))
    if problems:
        raise InputError(*problems)


def _blank(config: ColumnConfig, day: date) -> Entry | None:
    """Takes the same room as the date's puzzle. A setter's has no size until it is read."""
    source = config.source_for(day)
    if not source or source.file:
        return None
    asked = source.request
    cells = range(asked.width * asked.height)
    blocks, zeros = tuple(HOLE if cell in asked.holes else 0 for cell in cells), (0,) * len(cells)
    grade = Grade(asked.level, 0, 0)
    puzzle = Puzzle(asked.width, asked.height, blocks, zeros, asked.rules, zeros, grade)
    return Entry(str(day), puzzle, source.credit)
