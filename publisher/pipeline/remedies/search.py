"""Tries changes to a config until it can be laid out."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

from publisher.config.publication import PublicationLayout
from publisher.errors import DoesNotFit, InputError
from publisher.pipeline.remedies.changes import Change, Place, changes_for
from publisher.pipeline.wording import joined

Options = dict[str, Any]  # As typed.
MOST_STEPS = 12  # Each mends one fault, and may uncover the next.


def as_typed(place: Place, value: str) -> str:
    if place[0] == "sections":
        return f"`{place[-1]}: {value}` in section {int(place[1]) + 1}"
    return f"`{place[-1]}: {value}`" + f" under `{'.'.join(map(str, place[:-1]))}`" * (
        len(place) > 1
    )


def with_remedies(
    fault: DoesNotFit,
    layout: PublicationLayout,
    options: Options,
    attempt: Callable[[Options], object],
    spell: Callable[[Place, str], str | None] = as_typed,
) -> InputError:
    """`attempt` raises what a build with other options would. `spell` can rule a change out."""

    @cache
    def outcome(edits: tuple[tuple[Place, str], ...]) -> InputError | None:
        try:
            attempt(_edited(options, dict(edits)))
        except InputError as error:
            return error
        return None

    def mended(fault: DoesNotFit, made: Change, steps: int) -> Iterator[Change]:
        for candidates in changes_for(fault, layout, _edited(options, made)):
            trials = [tuple((made | each).items()) for each in candidates]
            if not (trials and all(spell(*edit) for edit in trials[0])):
                continue
            if not (least := _first(trials, lambda each: _is_past(fault, outcome(each)))):
                continue
            if not isinstance(rest := outcome(least), DoesNotFit):
                yield dict(least)
            elif steps and (whole := next(mended(rest, dict(least), steps - 1), None)):
                yield whole

    found = list(mended(fault, {}, MOST_STEPS))
    fewest = min(map(len, found), default=0)
    ways = [
        joined([spell(*edit) or "" for edit in change.items()])
        for change in found
        if len(change) <= fewest + 1
    ]
    return (
        InputError(f"{fault} What would fit: {'; or '.join(dict.fromkeys(ways))}.")
        if ways
        else fault
    )


def _is_past(fault: DoesNotFit, outcome: InputError | None) -> bool:
    if not isinstance(outcome, DoesNotFit):
        return outcome is None
    return (outcome.keys, outcome.section) != (fault.keys, fault.section)


def _first(trials: Sequence[Any], helps: Callable[[Any], bool]) -> Any:
    """The first that helps, taking it that those after it do too. Small changes are likeliest."""
    low = 0
    while low < len(trials):
        high = min(2 * low, len(trials) - 1)
        if helps(trials[high]):
            return trials[bisect_left(trials, True, low, high, key=helps)]
        low = high + 1
    return None


def _edited(options: Options, change: Change) -> Options:
    edited = dict(options)
    for (*path, key), value in change.items():
        holder: Any = edited
        for step in path:
            # A copy, because an alias may stand for the same section in several places.
            inner = holder[step] if isinstance(step, int) else holder.get(step)
            holder[step] = inner.copy() if inner else {}
            holder = holder[step]
        holder[key] = value
    return edited
