"""What `publish archive` prints."""

import sys
from collections.abc import Iterator, Sequence

from publisher.formats.model import Item
from publisher.formats.names import OutputFormat
from publisher.formats.writing import text_of
from publisher.pipeline.commands.browse import Selection


def print_publications(selection: Selection) -> None:
    rows = [("Name", "Kind", "Edition or dates", "Puzzles", "Title")]
    for publication, title in selection.titles.items():
        slots = [str(line.placement.slot) for line in selection.lines(publication)]
        span = publication.edition or " to ".join(slots[:1] + slots[1:][-1:])
        rows.append((publication.name, publication.kind, span, f"{len(slots):,}", title))
    _print_table(rows)


def print_slots(selection: Selection) -> None:
    rows = [("Name", "Edition", "Id", "Size", "Rules", "Level", "Score", "Since", "State")]
    for publication in selection.titles:
        for placement, state, since in selection.lines(publication):
            puzzle = selection.archive.puzzles[placement.key].puzzle
            assert puzzle.grade
            slot = publication.name, publication.edition, str(placement.slot)
            kind = f"{puzzle.width}x{puzzle.height}", puzzle.rules, puzzle.grade.level
            rows.append((*slot, *kind, f"{puzzle.grade.score:.1f}", since[:10], state))
    _print_table(rows)


def print_records(selection: Selection) -> None:
    sys.stdout.writelines(text_of(_items(selection), OutputFormat.JSONL))


def _items(selection: Selection) -> Iterator[Item]:
    for publication in selection.titles:
        edition = {"edition": publication.edition} if publication.edition else {}
        for placement, state, _ in selection.lines(publication):
            extra = {"publication": publication.name, **edition, "state": state}
            entry = selection.archive.puzzles.entry(placement)
            yield Item(entry.id, entry.puzzle, entry.credit, extra)


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    """One line a row, never wrapped, so that it can be searched. Empty columns are left out."""
    columns = [column for column in zip(*rows, strict=True) if any(column[1:]) or len(rows) == 1]
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        print("  ".join(map(str.ljust, row, widths)).rstrip())
