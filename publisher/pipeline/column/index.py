"""A batch's index, for a spreadsheet."""

import csv
import re
from collections.abc import Sequence
from io import StringIO

from publisher.edition import Issue
from publisher.layout.core.marks import MM
from publisher.layout.grids.lone import LonePage

# Where lists are separated by semicolons or tabs, a spreadsheet starts a new cell after one.
FORMULA_START = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@－＝＋＠])""")


def index_text(
    title: str, issues: Sequence[Issue], files: Sequence[str], blocks: Sequence[LonePage]
) -> str:
    rows = [_row(title, *each) for each in zip(issues, files, blocks, strict=True)]
    writer = csv.writer(text := StringIO())
    writer.writerow(rows[0])
    writer.writerows([_inert(str(value)) for value in row.values()] for row in rows)
    # Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    return f"\ufeff{text.getvalue()}"


def _row(title: str, issue: Issue, file: str, block: LonePage) -> dict[str, object]:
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
        "solution_of": issue.previous.date if issue.previous else "",
        "credit": issue.entry.credit or "",
        "width_mm": f"{block.box.width / MM:.1f}",
        "height_mm": f"{block.box.height / MM:.1f}",
    }


def _inert(text: str) -> str:
    """An apostrophe makes a spreadsheet show as text what it would otherwise run."""
    return FORMULA_START.sub(r"\1'", text)
