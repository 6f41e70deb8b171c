"""How our puzzles feel to solve, beside published ones where those are at hand."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean, median, quantiles
from typing import Any

import publisher
from benchmarks.feel_measures import feel_of
from benchmarks.running import print_head, print_row
from publisher.puzzle.model import LADDER, Puzzle

PUZZLES_PER_CASE = 500
TOO_LONG_A_CHAIN = 10
# Puzzle records with a "publisher". They belong to others, so the project holds none.
PUBLISHED = Path(__file__).parents[2] / "shared" / "published" / "puzzles.jsonl"
TITLES = (
    "Puzzles", "Givens", "Stalls per 100 cells", "One stall only", "First stall",
    "Needs a last place", "Bare windows", "P shapes", "Blocks of 2/3/4/5", "Long chain",
    "Scores", "Efforts",
)  # fmt: skip


def measure(_: Path) -> None:
    print_head(*TITLES)
    for options in _cases():
        count = PUZZLES_PER_CASE // (10 if options.get("size") == "30x30" else 1)
        puzzles = [item.puzzle for item in publisher.generate(count=count, **options)]
        print_row(" ".join(options.values()), *measures_of(puzzles))
    for name, puzzles in sorted(_published().items()):
        print_row(f"{name} ({len(puzzles)})", *measures_of(puzzles))


def _cases() -> Iterator[dict[str, Any]]:
    for level in map(str, LADDER):
        for size in ("5x5", "6x6", "7x7", "8x8", "9x11", "12x12", "15x15", "30x30"):
            yield {"level": level, "size": size}
        yield {"level": level, "shape": "heart"}
        yield {"level": level, "size": "8x8", "rules": "orthogonal"}
    for size in ("8x8", "9x11"):
        yield {"level": "medium", "size": size, "givens": "18%"}


def _published() -> dict[str, list[Puzzle]]:
    """By publisher and by our level."""
    groups = defaultdict(list)
    if PUBLISHED.exists():
        records = map(json.loads, PUBLISHED.read_text("utf-8").splitlines())
        findings = publisher.solve(publisher.read(PUBLISHED))
        for record, finding in zip(records, findings, strict=True):
            if grade := finding.puzzle.grade:
                groups[f"{record['publisher']}, {grade.level}"].append(finding.puzzle)
    return {name: puzzles for name, puzzles in groups.items() if len(puzzles) >= 4}


def measures_of(puzzles: Sequence[Puzzle]) -> list[str]:
    feels = [feel_of(puzzle) for puzzle in puzzles]
    grades = [puzzle.grade for puzzle in puzzles if puzzle.grade]
    cells = sum(each.cells for each in feels)
    sizes = Counter(size for each in feels for size in each.block_sizes)
    stalled = [each for each in feels if each.stalls]
    return [
        _share(sum(each.givens for each in feels), cells),
        f"{100 * sum(each.stalls for each in feels) / cells:.1f}" if stalled else "",
        _share(sum(each.stalls == 1 for each in stalled), len(stalled)),
        f"{median(each.filled_at_first_stall for each in stalled):.0%}" if stalled else "",
        "" if stalled else f"{mean(each.needs_last_place for each in feels):.0%}",
        _share(sum(each.bare_windows for each in feels), sum(each.windows for each in feels)),
        _share(sum(each.p_shapes for each in feels), sizes[5]),
        "/".join(f"{100 * sizes[size] / sizes.total():.0f}" for size in (2, 3, 4, 5)),
        _share(
            sum(each.longest_chain >= TOO_LONG_A_CHAIN for each in feels),
            sum(each.longest_chain > 0 for each in feels),
        ),
        "{:.1f}–{:.1f}".format(*_middle_range([grade.score for grade in grades])),
        "{:.0f}–{:.0f}".format(*_middle_range([grade.effort for grade in grades])),
    ]


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else ""


def _middle_range(values: Sequence[float]) -> tuple[float, float]:
    """All but the lowest and highest twentieth: about what a section of 40 spans."""
    lowest, *_, highest = quantiles(values, n=20, method="inclusive")
    return lowest, highest
