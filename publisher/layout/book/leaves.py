"""A planned book: chapters of leaves, whose page numbers are not known yet."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from publisher.edition import Entry
from publisher.layout.marks import Box, Mark
from publisher.manifest.files import Role
from publisher.puzzle.model import Level


class Card(NamedTuple):
    """The place of a grid. Its marks are made only when the page is drawn, to save memory."""

    entry: Entry
    role: Role
    box: Box


class Leaf(NamedTuple):
    """One page, measured from the lower left of its text area."""

    marks: Sequence[Mark] = ()
    cards: Sequence[Card] = ()
    hinted: Sequence[str] = ()  # The ids of the hints that are on it.
    # A bare page has no running head or folio; a headed one has its chapter's heading.
    kind: Literal["bare", "headed", "running"] = "running"


BLANK = Leaf(kind="bare")


class Chapter(NamedTuple):
    """One without a title is in neither the contents nor the bookmarks."""

    title: str | None
    leaves: Sequence[Leaf]
    on_right: bool = False
    # What the contents says of a section.
    detail: str = ""
    level: Level | None = None
    has_contents: bool = False  # Then its links are the rows of the table.


def first_pages(chapters: Sequence[Chapter], first: int = 1) -> list[int]:
    """The page on which each chapter starts, and last the page after them all."""
    starts = []
    page = first
    for chapter in chapters:
        page += chapter.on_right and page % 2 == 0
        starts.append(page)
        page += len(chapter.leaves)
    return [*starts, page]
