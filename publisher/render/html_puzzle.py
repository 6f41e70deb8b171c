"""One puzzle as the playable edition's scripts read it: grids, lines and worded steps."""

import json
import zlib
from base64 import b64encode
from collections.abc import Sequence
from hashlib import blake2b
from typing import Any

from publisher.edition import Entry
from publisher.language.explanations import Explainer
from publisher.language.hints import staged_hint
from publisher.language.words import Words
from publisher.layout.grids.edges import Edge, edges_of, small_holes
from publisher.puzzle.model import Puzzle
from publisher.puzzle.steps import Step


def entry_data(entry: Entry, label: str, steps: Sequence[Step], words: Words) -> dict[str, Any]:
    puzzle = entry.puzzle
    assert puzzle.solution and puzzle.grade
    edges = edges_of(puzzle)
    explainer = Explainer(puzzle, steps, words)
    return {
        "id": entry.id,
        "key": _progress_key(puzzle),
        "label": label,
        "credit": entry.credit or "",
        "level": words(f"common.level.{puzzle.grade.level}"),
        "rules": puzzle.rules.value,
        "width": puzzle.width,
        "height": puzzle.height,
        "blocks": puzzle.blocks,
        "givens": "".join(map(str, puzzle.givens)),
        "solution": "".join(map(str, puzzle.solution)),
        "cellLines": _path(edges.cell_lines),
        "borders": _path(edges.borders),
        "darkHoles": small_holes(puzzle),
        "steps": _packed([_step_data(explainer, step) for step in steps]),
    }


def _progress_key(puzzle: Puzzle) -> str:
    """Unlike a fingerprint, it differs for a turned copy, which saved digits would not fit."""
    identity = json.dumps([puzzle.rules, puzzle.width, puzzle.blocks, puzzle.givens])
    return blake2b(identity.encode(), digest_size=8).hexdigest()


def _path(edges: Sequence[Edge]) -> str:
    return "".join(
        f"M{x} {y}" + (f"H{end_x}" if y == end_y else f"V{end_y}") for x, y, end_x, end_y in edges
    )


def _step_data(explainer: Explainer, step: Step) -> dict[str, object]:
    hint = staged_hint(explainer, step)
    told = {"where": hint.where, "why": hint.why, "cells": hint.cells, "premises": step.premises}
    if step.placed:
        return told | {"placed": step.placed}
    clash = [step.clash.cell] if step.clash else []
    return told | {"removed": step.removed, "chain": step.chain, "clash": clash}


def _packed(value: object) -> str:
    text = json.dumps(value, separators=(",", ":"))
    return b64encode(zlib.compress(text.encode())).decode()
