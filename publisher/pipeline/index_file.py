"""A batch's index, for a spreadsheet."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path

from publisher.edition import Issue
from publisher.layout.marks import MM
from publisher.layout.pieces import Piece

# Where lists are separated by semicolons or tabs, a spreadsheet starts a new cell after one.
FORMULA_START = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@－＝＋＠])""")


def write_index(
    path: Path, title: str, issues: Sequence[Issue], files: Sequence[str], blocks: Sequence[Piece]
) -> None:
    rows = [_row(title, *each) for each in zip(issues, files, blocks, strict=True)]
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(rows[0])
        writer.writerows([_inert(str(value)) for value in row.values()] for row in rows)


def _row(title: str, issue: Issue, file: str, block: Piece) -> dict[str, object]:
    puzzle = issue.entry.puzzle
    assert puzzle.grade
    return {
        "date": issue.date,
        "file": file,
        "title": title,
        "level": puzzle.grade.level,
        "size": f"{puzzle.width}x{puzzle.height}",
        "rules": puzzle.rules,
        "score": puzzle.grade.score,
        "effort": puzzle.grade.effort,
        "givens": sum(map(bool, puzzle.givens)),
        "solution_of": issue.previous.id if issue.previous else "",
        "credit": issue.entry.credit or "",
        "width_mm": f"{block.width / MM:.1f}",
        "height_mm": f"{block.height / MM:.1f}",
    }


def _inert(text: str) -> str:
    """An apostrophe makes a spreadsheet show as text what it would otherwise run."""
    return FORMULA_START.sub(r"\1'", text)
