"""A section as a chapter: its opener or introduction, and its pages of puzzles."""

from publisher.edition import Section
from publisher.layout.book.arrangement import Arranger
from publisher.layout.book.design import Design
from publisher.layout.book.display_pages import section_opener
from publisher.layout.book.flow import flowed, height_of, running_text
from publisher.layout.book.headings import heading
from publisher.layout.book.leaves import Chapter
from publisher.layout.book.motif import emblem_of
from publisher.layout.book.puzzle_pages import SectionPages
from publisher.layout.marks import Box

# An introduction that takes more of the page than this gets a page of its own.
LONGEST_SHARED_INTRO = 0.12


def section_chapter(
    arranger: Arranger, section: Section, number: int, names_rules: bool, room: Box
) -> Chapter:
    design = arranger.design
    chapter = _listing(design, section)
    assert chapter.title
    place = f"Section {number} ({chapter.title})"
    pages = SectionPages(arranger, section, room, None, (), names_rules, place)
    if design.config.parts.section_openers:
        emblem = emblem_of(section.entries, number)
        opener = section_opener(design, chapter, section.intro, emblem, room)
        return chapter._replace(leaves=opener + pages.leaves(), on_right=True)
    head = heading(design, chapter.title, room.width)
    text = running_text(section.intro or "", design.styles.body, room.width, design.em * 1.2)
    pages = pages._replace(heading=head)
    if height_of(text) > room.height * LONGEST_SHARED_INTRO:
        return chapter._replace(leaves=flowed([head, *text], room) + pages.leaves())
    return chapter._replace(leaves=pages._replace(introduction=text).leaves())


def _listing(design: Design, section: Section) -> Chapter:
    """A section's title, numbers and level, as yet without its pages."""
    words, entries = design.words, section.entries
    levels = {entry.puzzle.grade.level for entry in entries if entry.puzzle.grade}
    level = levels.pop() if len(levels) == 1 else None
    title = section.title or words(f"common.level.{level}" if level else "book.puzzles")
    detail = words.counted("book.numbers", len(entries), first=entries[0].id, last=entries[-1].id)
    return Chapter(title, (), detail=detail, level=level)
