"""Sections as chapters: each one's opener or introduction, and its pages of puzzles."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.edition import Section
from publisher.errors import InputError
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import heading
from publisher.layout.book.matter.display_pages import section_opener
from publisher.layout.book.matter.motif import emblem_of
from publisher.layout.book.plan import Chapter
from publisher.layout.book.prose import Prose
from publisher.layout.book.puzzles.arrangement import PuzzleFitter
from publisher.layout.book.puzzles.page_head import page_head
from publisher.layout.book.puzzles.puzzle_pages import SectionPages
from publisher.layout.book.puzzles.shared_pages import PageSharer
from publisher.layout.core.boxes import height_of
from publisher.layout.core.flow import flowed
from publisher.layout.core.marks import Rect

# An introduction that takes more of the page than this gets a page of its own.
LONGEST_SHARED_INTRO = 0.12


class OpenedSection(NamedTuple):
    chapter: Chapter  # With the pages that come before its puzzles.
    pages: SectionPages


def section_chapters(
    fitter: PuzzleFitter, sections: Sequence[Section], names_rules: bool, room: Rect
) -> list[Chapter]:
    groups: list[list[OpenedSection]] = []
    for number, section in enumerate(sections, 1):
        if section.new_page or not groups:
            groups.append([])
        groups[-1].append(_opened(fitter, section, number, names_rules, room))
    return [chapter for group in groups for chapter in _with_puzzles(group)]


def _opened(
    fitter: PuzzleFitter, section: Section, number: int, names_rules: bool, room: Rect
) -> OpenedSection:
    design = fitter.design.accented(section.entries[0].accent)
    chapter = _listing(design, section)
    assert chapter.title
    pages = SectionPages(fitter, section, room, None, (), names_rules, number, chapter.title)
    if design.config.parts.section_openers and section.new_page:
        emblem = emblem_of(section.entries, number)
        opener = section_opener(design, chapter, section.intro, emblem, room)
        return OpenedSection(chapter._replace(pages=opener, on_right=True), pages)
    head = heading(design, chapter.title, room.width)
    half = room._replace(height=room.height / 2)
    prose = Prose(design, design.styles.body, half, design.accent.text)
    text, pages = prose.boxes(section.intro, design.em * 1.2), pages._replace(heading=head)
    if section.new_page and height_of(text) > room.height * LONGEST_SHARED_INTRO:
        return OpenedSection(chapter._replace(pages=flowed([head, *text], room)), pages)
    return OpenedSection(chapter, pages._replace(introduction=text))


def _with_puzzles(group: Sequence[OpenedSection]) -> list[Chapter]:
    """Of a section and those that run on from it."""
    chapter, first = group[0]
    boards = [entry.board for _, pages in group for entry in pages.section.entries]
    has_one_rule = len({board.rules for board in boards}) == 1
    if len(group) > 1 and not has_one_rule:
        raise InputError(
            f"sections[{group[-1].pages.number}].new_page: puzzles under different rules may not "
            "share a page, as its top says which rules apply. Let the section start a new one."
        )
    is_mixed = len({(board.width, board.height) for board in boards}) > 1 and has_one_rule
    if len(group) == 1 and (first.section.per_page or not is_mixed):
        return [chapter._replace(pages=[*chapter.pages, *first.pages()])]
    head = page_head(first.fitter.design, boards[0].rules, first.names_rules, first.room.width)
    shared = PageSharer(first.fitter, [each.pages for each in group], head, first.room).pages()
    # A page belongs to the section at its top.
    return [
        chapter._replace(
            pages=[*chapter.pages, *(page.planned for page in shared if page.sections[0] == index)],
            joins=any(index in page.sections and page.sections[0] != index for page in shared),
        )
        for index, (chapter, _) in enumerate(group)
    ]


def _listing(design: BookDesign, section: Section) -> Chapter:
    """A section's title, numbers and level, as yet without its pages."""
    words, entries = design.words, section.entries
    levels = {entry.board.level for entry in entries}
    level = levels.pop() if len(levels) == 1 else None
    ends = (level,) if level else section.levels[:1] + section.levels[-1:]
    named = " – ".join(words(f"common.level.{each}") for each in ends)
    title = section.title or named or words("book.puzzles")
    detail = words.counted("book.numbers", len(entries), first=entries[0].id, last=entries[-1].id)
    return Chapter(title, (), detail=detail, level=level)
