"""What `publish archive` prints."""

import sys
from collections.abc import Iterator, Sequence

from publisher.formats.model import Item
from publisher.formats.names import OutputFormat
from publisher.formats.writing import text_of
from publisher.pipeline.browsing import Shelf


def print_publications(shelf: Shelf) -> None:
    rows = [("Name", "Kind", "Edition or dates", "Puzzles", "Title")]
    for publication, title in shelf.titles.items():
        slots = [line.placement.slot for line in shelf.lines(publication)]
        span = publication.edition or " to ".join(slots[:1] + slots[1:][-1:])
        rows.append((publication.name, publication.kind, span, f"{len(slots):,}", title))
    _print_table(rows)


def print_slots(shelf: Shelf) -> None:
    rows = [("Name", "Edition", "Id", "Size", "Rules", "Level", "Score", "Since", "State")]
    for publication in shelf.titles:
        for placement, state, since in shelf.lines(publication):
            puzzle = shelf.archive.puzzles[placement.key].puzzle
            assert puzzle.grade
            slot = publication.name, publication.edition, placement.slot
            kind = f"{puzzle.width}x{puzzle.height}", puzzle.rules, puzzle.grade.level
            rows.append((*slot, *kind, f"{puzzle.grade.score:.1f}", since[:10], state))
    _print_table(rows)


def print_records(shelf: Shelf) -> None:
    sys.stdout.writelines(text_of(_items(shelf), OutputFormat.JSONL))


def _items(shelf: Shelf) -> Iterator[Item]:
    for publication in shelf.titles:
        edition = {"edition": publication.edition} if publication.edition else {}
        for placement, state, _ in shelf.lines(publication):
            extra = {"publication": publication.name, **edition, "state": state}
            yield Item(*shelf.archive.puzzles.entry(placement), extra)


def _print_table(rows: Sequence[Sequence[str]]) -> None:
    """One line a row, never wrapped, so that it can be searched. Empty columns are left out."""
    columns = [column for column in zip(*rows, strict=True) if any(column[1:]) or len(rows) == 1]
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        print("  ".join(map(str.ljust, row, widths)).rstrip())
