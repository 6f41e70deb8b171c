"""A planned book: chapters of pages, whose numbers are not known yet."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.layout.core.flow import PlannedPage
from publisher.puzzle.model import Level

BLANK = PlannedPage(kind="bare")


class Chapter(NamedTuple):
    """One without a title is in neither the contents nor the bookmarks."""

    title: str | None
    pages: Sequence[PlannedPage]
    on_right: bool = False
    # What the contents says of a section.
    detail: str = ""
    level: Level | None = None
    has_contents: bool = False  # Then its links are the rows of the table.
    joins: bool = False  # It starts on the page before its own, below another chapter.
    is_continued: bool = False  # It is the rest of one that other pages interrupt.

    @property
    def is_listed(self) -> bool:
        return bool(self.title) and not self.is_continued


def first_pages(chapters: Sequence[Chapter], first: int = 1) -> list[int]:
    """The page on which each chapter starts, and last the page after them all."""
    starts = []
    page = first
    for chapter in chapters:
        page += chapter.on_right and page % 2 == 0
        starts.append(page - chapter.joins)
        page += len(chapter.pages)
    return [*starts, page]
