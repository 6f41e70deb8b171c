"""The report on one puzzle that `publish solve` shows."""

from publisher.cli.terminal_grid import grid_lines, side_by_side
from publisher.pipeline.puzzles.findings import Finding
from publisher.puzzle.diagnosis import Diagnosis
from publisher.puzzle.model import Puzzle


def report_lines(finding: Finding, columns: int) -> list[str]:
    """The puzzle beside its solution, then the verdict. `columns` is the terminal's width."""
    item, found = finding.item, finding.diagnosis
    puzzle = item.puzzle
    grids = [grid_lines(puzzle, _puzzle_texts(puzzle, found))]
    if found.solutions:
        grids.append(grid_lines(puzzle, _solution_texts(found)))
    verdict = found.verdict.capitalize()
    if grade := finding.puzzle.grade:
        verdict += f": level {grade.level}, score {grade.score:.1f}, effort {grade.effort}"
    credit = f", by {item.credit}" if item.credit else ""
    return [
        f"{item.name}: {puzzle.width}x{puzzle.height}, {puzzle.rules} rules{credit}",
        *side_by_side(grids, columns),
        f"{verdict}.",
        *finding.notes,
    ]


def _puzzle_texts(puzzle: Puzzle, found: Diagnosis) -> list[str]:
    texts = [str(given or "·") for given in puzzle.givens]
    for cell, digit in found.suggested:
        texts[cell] = f"+{digit} "
    for cell, digit in found.clash.givens if found.clash else ():
        texts[cell] = f"[{digit}]"
    return texts


def _solution_texts(found: Diagnosis) -> list[str]:
    """Both digits, as `2/4`, where two solutions differ."""
    columns = zip(*found.solutions, strict=True)
    return ["/".join(map(str, dict.fromkeys(digits))) for digits in columns]
