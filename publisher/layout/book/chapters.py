"""The parts of a book in their order."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from publisher.edition import Entry, Section
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import heading, subheading
from publisher.layout.book.matter import display_pages
from publisher.layout.book.matter.contents import contents_rows
from publisher.layout.book.matter.lesson_pages import example_chapter, techniques_chapter
from publisher.layout.book.matter.motif import emblem_of
from publisher.layout.book.matter.own_pages import among_puzzles, own_chapters
from publisher.layout.book.matter.rules_pages import rules_boxes, solved_sample
from publisher.layout.book.matter.samples import Lesson
from publisher.layout.book.plan import Chapter, first_pages
from publisher.layout.book.puzzles.answer_pages import answer_pages
from publisher.layout.book.puzzles.arrangement import PuzzleFitter
from publisher.layout.book.puzzles.hint_pages import hints_chapter
from publisher.layout.book.puzzles.sections import section_chapters
from publisher.layout.core.boxes import Box
from publisher.layout.core.flow import flowed
from publisher.layout.core.marks import Rect
from publisher.puzzle.model import Rules
from publisher.puzzle.steps import Technique


class Manuscript(NamedTuple):
    """What a book holds beyond its config."""

    sections: Sequence[Section]
    year: int
    hints: Mapping[str, str] = MappingProxyType({})
    example: Sequence[Lesson] = ()
    techniques: Mapping[Technique, Lesson | None] = MappingProxyType({})
    is_complete: bool = True  # Or hints and lessons are still to come, and will make it longer.

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]

    @property
    def rule_sets(self) -> list[Rules]:
        return list(dict.fromkeys(entry.board.rules for entry in self.entries))


class Chapters(NamedTuple):
    in_book: list[Chapter]
    answers: Chapter  # Also where the book itself goes without.


def chapters_of(design: BookDesign, manuscript: Manuscript, room: Rect) -> Chapters:
    words, parts = design.words, design.config.parts
    entries = manuscript.entries
    # As many digits as any page number is likely to have.
    page = int("9" * len(str(2 * len(entries) + 100)))
    body = [
        *own_chapters(design, "front", room),
        *_teaching(design, manuscript, room),
    ]
    fitter, names_rules = PuzzleFitter(design, page), len(manuscript.rule_sets) > 1
    body += among_puzzles(
        design, section_chapters(fitter, manuscript.sections, names_rules, room), room
    )
    title = words("book.answers")
    reference = page if parts.folios else None
    answers = Chapter(title, answer_pages(design, title, entries, room, reference))
    if manuscript.hints:
        body.append(hints_chapter(design, manuscript.hints, room))
    body += [answers] * parts.answers + own_chapters(design, "back", room)
    if parts.copyright_page and not parts.title_page:
        body.append(Chapter(None, display_pages.copyright_page(design, manuscript.year, room)))
    # The contents is as long whatever its page numbers, so a first draft settles them.
    draft = _front_matter(design, manuscript, body, [page] * len(body), room)
    starts = first_pages([*draft, *body])[len(draft) :]
    return Chapters([*_front_matter(design, manuscript, body, starts, room), *body], answers)


def _front_matter(
    design: BookDesign, manuscript: Manuscript, body: list[Chapter], starts: list[int], room: Rect
) -> list[Chapter]:
    parts, words, em, width = design.config.parts, design.words, design.em, room.width
    entries = manuscript.entries
    emblem, count = emblem_of(entries), len(entries)
    front = []
    if parts.title_page:
        front.append(Chapter(None, display_pages.title_page(design, emblem, count, room)))
        if parts.copyright_page:
            front.append(Chapter(None, display_pages.copyright_page(design, manuscript.year, room)))
    title = words("book.contents")
    needs_contents = parts.contents
    if parts.front_page:
        rules = [
            subheading(design, words("common.how_to_play"), width, em * 2.6),
            *rules_boxes(design, manuscript.rule_sets, width, em * 2),
        ]
        pages = display_pages.front_page(design, emblem, count, rules, room)
        if needs_contents:
            rows = _set_off(contents_rows(design, body, starts, width, em * 0.48), em * 1.1)
            rest = [*rules, subheading(design, title, width, em * 2.2), *rows]
            fuller = display_pages.front_page(design, emblem, count, rest, room)
            if len(fuller) == len(pages):
                pages, needs_contents = fuller, False
        has_contents = parts.contents and not needs_contents
        front.append(Chapter(None, pages, on_right=True, has_contents=has_contents))
    if needs_contents:
        rows = _set_off(contents_rows(design, body, starts, width, em * 0.9), em * 2)
        pages = flowed([heading(design, title, width), *rows], room)
        front.append(Chapter(None, pages, on_right=parts.title_page, has_contents=True))
    return front


def _set_off(boxes: list[Box], before: float) -> list[Box]:
    return [boxes[0]._replace(before=before), *boxes[1:]]


def _teaching(design: BookDesign, manuscript: Manuscript, room: Rect) -> list[Chapter]:
    rule_sets, chapters = manuscript.rule_sets, []
    if design.config.parts.how_to_play:
        title = design.words("common.how_to_play")
        rules = rules_boxes(design, rule_sets, room.width, design.em * 2.4)
        boxes = [heading(design, title, room.width), *rules]
        pages = flowed(boxes, room)
        fuller = flowed(boxes + solved_sample(design, rule_sets[0], room.width), room)
        chapters.append(Chapter(title, fuller if len(fuller) == len(pages) else pages))
    if manuscript.example:
        chapters.append(example_chapter(design, manuscript.example, room))
    if manuscript.techniques:
        chapters.append(techniques_chapter(design, manuscript.techniques, len(rule_sets) > 1, room))
    return chapters
