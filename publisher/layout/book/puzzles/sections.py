"""A section as a chapter: its opener or introduction, and its pages of puzzles."""

from publisher.edition import Section
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import heading
from publisher.layout.book.matter.display_pages import section_opener
from publisher.layout.book.matter.motif import emblem_of
from publisher.layout.book.plan import Chapter
from publisher.layout.book.puzzles.arrangement import PuzzleFitter
from publisher.layout.book.puzzles.puzzle_pages import SectionPages
from publisher.layout.core.boxes import height_of
from publisher.layout.core.flow import flowed, running_text
from publisher.layout.core.marks import Rect

# An introduction that takes more of the page than this gets a page of its own.
LONGEST_SHARED_INTRO = 0.12


def section_chapter(
    fitter: PuzzleFitter, section: Section, number: int, names_rules: bool, room: Rect
) -> Chapter:
    design = fitter.design
    chapter = _listing(design, section)
    assert chapter.title
    pages = SectionPages(fitter, section, room, None, (), names_rules, number, chapter.title)
    if design.config.parts.section_openers:
        emblem = emblem_of(section.entries, number)
        opener = section_opener(design, chapter, section.intro, emblem, room)
        return chapter._replace(pages=opener + pages.pages(), on_right=True)
    head = heading(design, chapter.title, room.width)
    text = running_text(section.intro or "", design.styles.body, room.width, design.em * 1.2)
    pages = pages._replace(heading=head)
    if height_of(text) > room.height * LONGEST_SHARED_INTRO:
        return chapter._replace(pages=flowed([head, *text], room) + pages.pages())
    return chapter._replace(pages=pages._replace(introduction=text).pages())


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
