"""Reads the words that go with each grid: its number, its level and its page references."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from publisher.manifest import Caption
from publisher.proof.faults import Fault
from publisher.proof.grids import Grid
from publisher.proof.sheet import Bounds, Indices, Sheet

# How far from its grid a caption may lie, in heights of its own lettering.
FARTHEST_CAPTION = 9
LEAST_CONTRAST = 70
# Ends each phrase when they are joined, and counts as white space.
END = "\x1f"
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


@dataclass(eq=False, slots=True)
class Phrase:
    """Characters set together on one line. `unread` is what no caption has accounted for."""

    characters: Indices
    bounds: Bounds
    text: str
    unread: str


def caption_faults(sheet: Sheet, grids: Sequence[Grid]) -> Iterator[Fault]:
    wanted = [(grid, caption) for grid in grids for caption in grid.captions]
    if not wanted:
        return
    boxes = [Bounds.of(grid.printed.box) for grid in grids]
    phrases = _phrases(sheet, boxes)
    seen_on_page = set()
    # Longer captions first, so that the 7 of "page 7" cannot pass for the number of puzzle 7.
    wanted.sort(key=lambda pair: (pair[1].where == "page", -len(pair[1].text)))
    for grid, caption in wanted:
        if caption.where != "page":
            near = _beside(phrases, Bounds.of(grid.printed.box), boxes, caption.where == "above")
        elif caption.text in seen_on_page:
            continue
        else:
            near = phrases
            seen_on_page.add(caption.text)
        if cause := _cause(sheet, caption, near, phrases):
            yield grid.fault(cause)


def unhinted(sheet: Sheet, ids: Sequence[str]) -> list[str]:
    """Those of the ids that start no line of the page."""
    text = _plain(sheet.text()) if ids else ""
    return [id for id in ids if not re.search(rf"(?m)^\s*{_pattern(_plain(id))}(?!\S)", text)]


def _cause(sheet: Sheet, caption: Caption, near: list[Phrase], phrases: list[Phrase]) -> str | None:
    place = "on the page" if caption.where == "page" else f"{caption.where} the grid"
    matched = _take(_plain(caption.text).strip(), near)
    if matched is None:
        cause = f"{caption.text!r} should stand {place}"
        if caption.where == "page":
            return f"{cause}, and does not"
        return f"{cause}, which has {', '.join(repr(p.text) for p in near[:4]) or 'no text'}"
    if not all(_is_legible(sheet, phrase, phrases) for phrase in matched):
        return f"{caption.text!r} {place} is hidden or printed over"
    return None


def _take(text: str, near: list[Phrase]) -> list[Phrase] | None:
    """The phrases in which the text stands. It cannot be found there a second time."""
    if not text:
        return []
    joined = END + "".join(phrase.unread + END for phrase in near)
    whole = re.search(f"(?<={END}){_pattern(text)}(?={END})", joined)
    # A bare number within other words, such as a heading's, is not this one.
    match = whole or (not text.isdigit() and re.search(rf"(?<!\w){_pattern(text)}(?!\w)", joined))
    if not match:
        return None
    first, last = (joined.count(END, 0, place) for place in match.span())
    left = joined[: match.start()] + re.sub(f"[^{END}]", "\0", match[0]) + joined[match.end() :]
    for phrase, unread in zip(near, left[1:-1].split(END), strict=True):
        phrase.unread = unread
    return near[first - 1 : last]


def _pattern(text: str) -> str:
    """A line may end anywhere but within a number."""
    return r"\s*".join(map(re.escape, re.findall(r"\d+|\S", text)))


def _plain(text: str) -> str:
    """Ligatures spelt out, and without what prints as nothing."""
    return INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def _phrases(sheet: Sheet, grids: Sequence[Bounds]) -> list[Phrase]:
    """The text outside the grids."""
    text, boxes, orders, spaced = sheet.characters
    outside = np.ones(len(text), bool)
    for grid in grids:
        outside[sheet.characters_in(grid)] = False
    indices = np.flatnonzero(outside)
    if not len(indices):
        return []
    # A change of font or subset begins a new run in the middle of a word.
    before, after = boxes[indices[:-1]], boxes[indices[1:]]
    heights = np.maximum(before[:, 3] - before[:, 1], after[:, 3] - after[:, 1])
    adjoining = (abs(after[:, 0] - before[:, 2]) < heights / 3) & (
        abs(after[:, 1] - before[:, 1]) < heights
    )
    adjoining &= np.logical_not([spaced[index] for index in indices[1:].tolist()])
    starts = np.flatnonzero((np.diff(orders[indices]) != 0) & ~adjoining) + 1
    phrases = []
    for run in np.split(indices, starts):
        words = _plain("".join(" " * spaced[i] + text[i] for i in run.tolist())).strip()
        phrases.append(Phrase(run, Bounds.around(boxes[run]), words, words))
    return phrases


def _beside(
    phrases: list[Phrase], grid: Bounds, grids: Sequence[Bounds], above: bool
) -> list[Phrase]:
    """The phrases between a grid and the next one up or down."""

    def distance(other: Bounds) -> float:
        if other.right < grid.left or other.left > grid.right:
            return -1
        return other.bottom - grid.top if above else grid.bottom - other.top

    next_grid = min((gap for other in grids if (gap := distance(other)) > 0), default=np.inf)
    return [
        phrase
        for phrase in phrases
        if 0 <= (gap := distance(phrase.bounds)) < next_grid
        and gap < FARTHEST_CAPTION * max(phrase.bounds.top - phrase.bounds.bottom, 6)
    ]


def _is_legible(sheet: Sheet, phrase: Phrase, phrases: list[Phrase]) -> bool:
    """Lettering may be dark on light or light on dark."""
    left, bottom, right, top = phrase.bounds
    ink = sheet.picture(phrase.bounds.grown(0.5), 20 / max(top - bottom, 5))
    if int(ink.max()) - int(ink.min()) < LEAST_CONTRAST or sheet.painted_over(phrase.characters):
        return False
    return not any(
        min(right, other.bounds.right) - max(left, other.bounds.left) > (top - bottom) / 4
        and min(top, other.bounds.top) - max(bottom, other.bounds.bottom) > (top - bottom) / 2
        for other in phrases
        if other is not phrase
    )
