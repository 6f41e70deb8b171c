"""Generates at scale, and counts the puzzles that are ambiguous, off level or repeated.

What `publish generate` printed is stripped to its blocks and givens and handed to `publish solve`.
Repeats are found here, without the program's fingerprints.
"""

import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.running import PUBLISH, print_head, print_row, publish
from publisher.puzzle.feasibility import problems_with
from publisher.puzzle.model import LADDER, Rules
from publisher.puzzle.request import Request

SIZES = [(4, 4), (4, 5), (5, 5), (6, 6), (7, 5), (8, 8), (9, 11), (13, 7), (4, 15), (15, 15)]
LARGE_SIZES = [(30, 4), (5, 29), (17, 23), (30, 30)]
SOAK_KINDS = [
    "--size 6x6",
    "--size 7x7 --symmetry half-turn",
    "--size 8x8 --rules orthogonal",
    "--size 9x11",
    "--size 5x9 --blocks 1-5",
    "--size 7x8 --blocks 3-7",
    "--size 10x10 --rules orthogonal --blocks 2-6",
    "--shape heart --symmetry mirror",
    "--shape ring --givens minimal",
    "--size 12x12 --givens 20%",
]
FAULTS = ("ambiguous", "off level", "repeated")


def sweep(folder: Path) -> None:
    print_head("Rules and size", "Levels", "Puzzles", *FAULTS, "Slowest level, s")
    for rules in Rules:
        for size in SIZES + LARGE_SIZES:
            levels = [level for level in LADDER if not problems_with(Request(*size, level, rules))]
            kind = "--rules {} --size {}x{}".format(rules, *size)
            count = 200 if size in SIZES else 30
            _report(kind, [*levels], count, folder)


def soak(folder: Path) -> None:
    print_head("Kind", "Levels", "Puzzles", *FAULTS, "Slowest level, s")
    for kind in SOAK_KINDS:
        _report(kind, [*LADDER], 2000, folder)


def _report(kind: str, levels: list[str], count: int, folder: Path) -> None:
    tally: Counter[str] = Counter()
    seen: set[bytes] = set()
    slowest = 0.0
    for level in levels:
        run = publish(f"generate {kind} --level {level} --count {count}", folder, "made.jsonl")
        slowest = max(slowest, run.seconds)
        for made, solved in _with_verdicts(folder / "made.jsonl"):
            form = _plainest_form(made)
            tally["puzzles"] += 1
            tally["ambiguous"] += solved["solutions"] != 1 or solved["solution"] != made["solution"]
            tally["off level"] += not level == made["level"] == solved.get("level")
            tally["repeated"] += form in seen
            seen.add(form)
    faults = (tally[fault] for fault in FAULTS)
    print_row(f"`{kind}`", len(levels), tally["puzzles"], *faults, f"{slowest:.1f}")


def _with_verdicts(path: Path) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    made = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    bare = (json.dumps({key: each[key] for key in ("rules", "blocks", "givens")}) for each in made)
    solve = [str(PUBLISH), "solve", "-", "--json"]
    verdicts = subprocess.run(solve, input="\n".join(bare), capture_output=True, text=True).stdout
    return zip(made, map(json.loads, verdicts.splitlines()), strict=True)


def _plainest_form(record: dict[str, Any]) -> bytes:
    """The least of the eight turned and mirrored copies, with blocks renumbered."""
    grids = np.array([record["blocks"], record["givens"]], object)
    forms = []
    for turns in range(4):
        for mirror in (1, -1):
            blocks, givens = np.rot90(grids, turns, axes=(1, 2))[:, ::mirror]
            numbers: dict[object, int] = {None: 0}
            renumbered = [numbers.setdefault(block, len(numbers)) for block in blocks.flat]
            forms.append((renumbered, givens.tolist()))
    return sha256(repr(min(forms)).encode()).digest()
