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
# Few, and the same whatever the count, so that a longer section keeps its puzzles.
SHARES_IN_A_RAMP = 6
TO = r" to | ?(?:[-–—→]|\.\.) ?"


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
    def between(first: Share, last: Share) -> list[Share]:
        percents = _spread(_percent(first), _percent(last), SHARES_IN_A_RAMP)[1:-1]
        return list(dict.fromkeys([first, *map(float, percents), last]))

    # 45 to 25% has one sign for both, and 12,5% is no list.
    text = re.sub(rf"^{values.NUMBER}(?=(?:{TO}).*%$)", r"\1%", values.tidy(text))
    return _ramp(re.sub(r"(?<=[0-9]),(?=[0-9])", ".", text), _parse_share, between)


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
    """`a to b`, or a list."""
    ends = re.split(TO, values.tidy(text))
    if len(ends) == 2 and all(ends):
        return tuple(between(parse(ends[0]), parse(ends[1])))
    listed = ends if len(ends) > 2 and all(ends) else text.strip("[]").split(",")
    return tuple(parse(each.strip()) for each in listed)


def _whole_steps(first: int, last: int) -> list[int]:
    return _spread(first, last, abs(last - first) + 1)


def _spread(first: float, last: float, count: int) -> list[int]:
    return [round(first + (last - first) * index / max(count - 1, 1)) for index in range(count)]


def steps_of(
    levels: Sequence[Level], sizes: Sequence[Size], shares: Sequence[Share], count: int
) -> list[tuple[RampStep, int]]:
    """In order, each with its number of puzzles. Without a ramp there is one."""
    columns = _shared_out(levels, count), _shared_out(sizes, count), _shared_out(shares, count)
    steps = list(map(RampStep, *columns))
    if len(shares) > 1 and len(levels) < 2:
        # Left to chance, the differences between puzzles would hide those between the steps.
        falling = sorted(shares, key=_percent, reverse=True)
        pitches = dict(zip(falling, _spread(0, 100, len(shares)), strict=True))
        steps = [step._replace(pitch=pitches[step.givens or 0]) for step in steps]
    return [(step, len(list(run))) for step, run in groupby(steps)]


def _shared_out(options: Sequence[Value], count: int) -> Sequence[Value | None]:
    """Equal shares or, where the puzzles are too few for that, some that include both ends."""
    if not options:
        return [None] * count
    if count < len(options):
        return [options[index] for index in _spread(0, len(options) - 1, count)]
    return [options[index * len(options) // count] for index in range(count)]


def _percent(share: Share) -> float:
    return MINIMAL_AS_SHARE if share == "minimal" else min(share, 100)
