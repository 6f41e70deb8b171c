"""Reads the words that go with each grid: its number, its level and its page references."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from publisher.manifest.files import Caption
from publisher.proof.faults import Fault
from publisher.proof.grids import Grid
from publisher.proof.pdf_page import Bounds, Indices, PdfPage

# In heights of a caption's own lettering. Those below a grid may run to any number of lines.
FARTHEST_ABOVE = 6
LEAST_CONTRAST = 70
PIXELS_A_POINT = (2, 12)  # A hairline font shows only in a close look.
MOST_PHRASES_QUOTED = 4
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


@dataclass(eq=False, slots=True)
class Phrase:
    """Characters set together on one line."""

    characters: Indices
    bounds: Bounds
    text: str
    is_taken: bool = False  # By a caption that is all of it.


def caption_faults(sheet: PdfPage, grids: Sequence[Grid]) -> Iterator[Fault]:
    wanted = [(grid, caption) for grid in grids for caption in grid.captions]
    if not wanted:
        return
    boxes = [Bounds.of(grid.printed.box) for grid in grids]
    phrases = phrases_of(sheet, boxes)
    seen_on_page = set()
    # Those beside a grid go first, so that a puzzle's number cannot pass for the page's.
    wanted.sort(key=lambda pair: pair[1].where == "page")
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


def unhinted(sheet: PdfPage, ids: Sequence[str]) -> list[str]:
    """Those of the ids that start no line of the page."""
    text = "".join(f"\n{line.strip()} " for line in plain(sheet.text()).splitlines()) if ids else ""
    return [id for id in ids if f"\n{plain(id).strip().partition(' ')[0]} " not in text]


def _cause(
    sheet: PdfPage, caption: Caption, near: list[Phrase], phrases: list[Phrase]
) -> str | None:
    place = "on the page" if caption.where == "page" else f"{caption.where} the grid"
    text = plain(caption.text)
    matched = whole_phrases(text, near)
    # A column may set its date and level on one line. Elsewhere "Hard" is not in "Very Hard",
    # nor a puzzle's number in a heading's.
    if matched is None and caption.where == "page" and not text.isdigit():
        matched = _phrases_with(text, near)
    if matched is None:
        cause = f"{caption.text!r} should stand {place}"
        if caption.where == "page":
            return f"{cause}, and does not"
        found = sorted(near, key=lambda phrase: phrase.bounds.left)[:MOST_PHRASES_QUOTED]
        return f"{cause}, which has {', '.join(repr(each.text) for each in found) or 'no text'}"
    if not all(is_legible(sheet, phrase, phrases) for phrase in matched):
        return f"{caption.text!r} {place} is hidden or printed over"
    return None


def whole_phrases(text: str, near: list[Phrase]) -> list[Phrase] | None:
    """The phrase that is the text, or its several lines. They cannot be found a second time."""
    for first in range(len(near) + 1):
        left, last = "".join(text.split()), first
        while left and last < len(near) and not near[last].is_taken:
            line = "".join(near[last].text.split())
            if not left.startswith(line):
                break
            left, last = left[len(line) :], last + 1
        if not left:
            for phrase in near[first:last]:
                phrase.is_taken = True
            return near[first:last]
    return None


def _phrases_with(text: str, near: list[Phrase]) -> list[Phrase] | None:
    """Those in which the text stands among other words. A line may end anywhere but in a number."""
    pattern = r"\s*".join(map(re.escape, re.findall(r"\d+|\S", text)))
    lines = "\n".join(phrase.text for phrase in near)
    if match := re.search(rf"(?<!\w){pattern}(?!\w)", lines):
        return near[lines.count("\n", 0, match.start()) : lines.count("\n", 0, match.end()) + 1]
    return None


def plain(text: str) -> str:
    """Ligatures spelt out, and without what prints as nothing."""
    return INVISIBLE.sub("", unicodedata.normalize("NFKC", text))


def phrases_of(sheet: PdfPage, grids: Sequence[Bounds]) -> list[Phrase]:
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
    adjoining &= ~spaced[indices[1:]]
    starts = [0, *(np.flatnonzero((np.diff(orders[indices]) != 0) & ~adjoining) + 1).tolist()]
    lows = np.minimum.reduceat(boxes[indices, :2], starts).tolist()
    highs = np.maximum.reduceat(boxes[indices, 2:], starts).tolist()
    letters = [
        " " * gap + text[i]
        for i, gap in zip(indices.tolist(), spaced[indices].tolist(), strict=True)
    ]
    return [
        Phrase(indices[start:end], Bounds(*low, *high), plain("".join(letters[start:end])).strip())
        for (start, end), low, high in zip(
            pairwise([*starts, len(indices)]), lows, highs, strict=True
        )
    ]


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
        and not (above and gap > FARTHEST_ABOVE * max(phrase.bounds.top - phrase.bounds.bottom, 6))
    ]


def is_legible(sheet: PdfPage, phrase: Phrase, phrases: list[Phrase]) -> bool:
    """Lettering may be dark on light or light on dark."""
    _, bottom, _, top = phrase.bounds
    looks = (sheet.picture(phrase.bounds.grown(0.5), scale) for scale in PIXELS_A_POINT)
    shows = any(int(ink.max()) - int(ink.min()) >= LEAST_CONTRAST for ink in looks)
    if not shows or sheet.painted_over(phrase.characters):
        return False
    # Letters that lean or hang into one another are no harm.
    inner = phrase.bounds.grown(-(top - bottom) / 4)
    return not any(other is not phrase and inner.meets(other.bounds) for other in phrases)
