"""A section whose level, size or share of givens changes from its first puzzle to its last."""

import re
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple, TypeVar

from publisher.config import values
from publisher.puzzle.feasibility import MOST_SIDE
from publisher.puzzle.model import LADDER, Level

Value = TypeVar("Value")
Size = tuple[int, int]
Share = float | Literal["minimal"]

MINIMAL_AS_SHARE = 14.0  # About what a minimal puzzle has, to find the steps on the way there.
TO = r" to | ?(?:[-–—]|\.\.) ?"


class RampStep(NamedTuple):
    level: Level | None
    size: Size | None
    givens: Share | None
    pitch: int | None = None


def parse_levels(text: str) -> tuple[Level, ...]:
    def between(first: Level, last: Level) -> list[Level]:
        return [LADDER[rung] for rung in _whole_steps(first.rung, last.rung)]

    return _ramp(text, lambda word: values.parse_choice(word, LADDER, "a level"), between)


def parse_sizes(text: str) -> tuple[Size, ...]:
    def between(first: Size, last: Size) -> list[Size]:
        steps = min(MOST_SIDE, max(abs(a - b) for a, b in zip(first, last, strict=True)))
        widths, heights = (_spread(a, b, steps + 1) for a, b in zip(first, last, strict=True))
        return list(zip(widths, heights, strict=True))

    if re.fullmatch("[0-9]+ ?[-,] ?[0-9]+", text.strip()):
        return (values.parse_grid_size(text),)  # One size, mistyped.
    return _ramp(text, values.parse_grid_size, between)


def parse_shares(text: str) -> tuple[Share, ...]:
    """One share, or the first and the last."""
    ends = re.split(TO, values.tidy(text), maxsplit=1)
    if len(ends) == 1 or not all(ends):
        return (_parse_share(text),)
    first, last = ends
    is_bare = re.fullmatch(values.NUMBER, first) and last.endswith("%")
    return _parse_share(first + "%" if is_bare else first), _parse_share(last)


def _parse_share(text: str) -> Share:
    if values.tidy(text) == "minimal":
        return "minimal"
    try:
        return values.parse_percentage(text)
    except ValueError:
        raise ValueError(
            f"{values.quoted(text)} is neither a share of the cells, such as 20%, nor 'minimal'."
        ) from None


def _ramp(
    text: str, parse: Callable[[str], Value], between: Callable[[Value, Value], list[Value]]
) -> tuple[Value, ...]:
    """`a to b`, or a list with commas."""
    ends = re.split(TO, values.tidy(text))
    if len(ends) == 2 and all(ends):
        return tuple(between(parse(ends[0]), parse(ends[1])))
    return tuple(parse(each.strip()) for each in text.strip("[]").split(","))


def _whole_steps(first: int, last: int) -> list[int]:
    return _spread(first, last, abs(last - first) + 1)


def _spread(first: float, last: float, count: int) -> list[int]:
    return [round(first + (last - first) * index / max(count - 1, 1)) for index in range(count)]


def steps_of(
    levels: Sequence[Level], sizes: Sequence[Size], shares: Sequence[Share], count: int
) -> list[tuple[RampStep, int]]:
    """In order, each with its number of puzzles. Without a ramp there is one."""
    columns = _shared_out(levels, count), _shared_out(sizes, count), _falling(shares, count)
    steps = [(step, len(list(run))) for step, run in groupby(map(RampStep, *columns))]
    if len(shares) < 2:
        return steps
    # Left to chance, the differences between puzzles would hide those between the steps.
    pitched = []
    ends = (0, 100) if _percent(shares[0]) >= _percent(shares[1]) else (100, 0)
    for _, group in groupby(steps, lambda each: each[0].level):
        run = list(group)
        pitches = _spread(*ends, len(run)) if len(run) > 1 else [None]
        pitched += [
            (step._replace(pitch=pitch), amount)
            for (step, amount), pitch in zip(run, pitches, strict=True)
        ]
    return pitched


def _shared_out(options: Sequence[Value], count: int) -> Sequence[Value | None]:
    """Equal shares or, where the puzzles are too few for that, some that include both ends."""
    if not options:
        return [None] * count
    if count < len(options):
        return [options[index] for index in _spread(0, len(options) - 1, count)]
    return [options[index * len(options) // count] for index in range(count)]


def _falling(shares: Sequence[Share], count: int) -> Sequence[Share | None]:
    if len(shares) < 2:
        return _shared_out(shares, count)
    first, last = shares
    between = _whole_steps(round(_percent(first)), round(_percent(last)))[1:-1]
    return _shared_out([first, *map(float, between), last], count)


def _percent(share: Share) -> float:
    return MINIMAL_AS_SHARE if share == "minimal" else min(share, 100)
