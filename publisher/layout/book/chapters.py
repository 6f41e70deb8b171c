"""The parts of a book in their order."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from publisher.edition import Entry, Section
from publisher.layout.book import display_pages
from publisher.layout.book.answer_pages import answer_leaves
from publisher.layout.book.arrangement import Arranger
from publisher.layout.book.contents import contents_items
from publisher.layout.book.design import Design
from publisher.layout.book.flow import Item, flowed, running_text
from publisher.layout.book.headings import heading, subheading
from publisher.layout.book.hint_pages import hint_leaves
from publisher.layout.book.leaves import Chapter, first_pages
from publisher.layout.book.lesson_pages import example_chapter, techniques_chapter
from publisher.layout.book.motif import emblem_of
from publisher.layout.book.rules_pages import rules_items, solved_sample
from publisher.layout.book.samples import Lesson
from publisher.layout.book.sections import section_chapter
from publisher.layout.marks import Box
from publisher.puzzle.model import Rules
from publisher.puzzle.steps import Technique


class Manuscript(NamedTuple):
    """What a book holds beyond its config."""

    sections: Sequence[Section]
    year: int
    hints: Mapping[str, str]
    example: Sequence[Lesson] = ()
    techniques: Mapping[Technique, Lesson | None] = MappingProxyType({})

    @property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]

    @property
    def rule_sets(self) -> list[Rules]:
        return list(dict.fromkeys(entry.puzzle.rules for entry in self.entries))


class Chapters(NamedTuple):
    in_book: list[Chapter]
    answers: Chapter  # Also where the book itself goes without.


def chapters_of(design: Design, manuscript: Manuscript, room: Box) -> Chapters:
    words, parts = design.words, design.config.parts
    entries = manuscript.entries
    # As many digits as any page number is likely to have.
    page = int("9" * len(str(2 * len(entries) + 100)))
    body = [
        *_own_pages(design, "front", room),
        *_teaching(design, manuscript, room),
    ]
    arranger, names_rules = Arranger(design, page), len(manuscript.rule_sets) > 1
    for number, section in enumerate(manuscript.sections, 1):
        body.append(section_chapter(arranger, section, number, names_rules, room))
    title, per_page = words("book.answers"), design.config.answers_per_page
    reference = page if parts.folios else None
    answers = Chapter(title, answer_leaves(design, title, entries, room, reference, per_page))
    if manuscript.hints:
        body.append(Chapter(words("book.hints"), hint_leaves(design, manuscript.hints, room)))
    body += [answers] * parts.answers + _own_pages(design, "back", room)
    if parts.copyright_page and not parts.title_page:
        body.append(Chapter(None, display_pages.copyright_page(design, manuscript.year, room)))
    # The contents is as long whatever its page numbers, so a first draft settles them.
    draft = _front_matter(design, manuscript, body, [page] * len(body), room)
    pages = first_pages([*draft, *body])[len(draft) :]
    return Chapters([*_front_matter(design, manuscript, body, pages, room), *body], answers)


def _front_matter(
    design: Design, manuscript: Manuscript, body: list[Chapter], pages: list[int], room: Box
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
            *rules_items(design, manuscript.rule_sets, width, em * 2),
        ]
        leaves = display_pages.front_page(design, emblem, count, rules, room)
        if needs_contents:
            rows = _set_off(contents_items(design, body, pages, width, em * 0.48), em * 1.1)
            rest = [*rules, subheading(design, title, width, em * 2.2), *rows]
            fuller = display_pages.front_page(design, emblem, count, rest, room)
            if len(fuller) == len(leaves):
                leaves, needs_contents = fuller, False
        has_contents = parts.contents and not needs_contents
        front.append(Chapter(None, leaves, on_right=True, has_contents=has_contents))
    if needs_contents:
        rows = _set_off(contents_items(design, body, pages, width, em * 0.9), em * 2)
        leaves = flowed([heading(design, title, width), *rows], room)
        front.append(Chapter(None, leaves, on_right=parts.title_page, has_contents=True))
    return front


def _set_off(items: list[Item], before: float) -> list[Item]:
    return [items[0]._replace(before=before), *items[1:]]


def _own_pages(design: Design, place: str, room: Box) -> list[Chapter]:
    chapters = []
    for page in design.config.text_pages:
        if page.place == place:
            items = [heading(design, page.title, room.width)] if page.title else []
            items += running_text(page.text, design.styles.body, room.width, design.em * 1.5)
            chapters.append(Chapter(page.title, flowed(items, room)))
    return chapters


def _teaching(design: Design, manuscript: Manuscript, room: Box) -> list[Chapter]:
    rule_sets, chapters = manuscript.rule_sets, []
    if design.config.parts.how_to_play:
        title = design.words("common.how_to_play")
        rules = rules_items(design, rule_sets, room.width, design.em * 2.4)
        items = [heading(design, title, room.width), *rules]
        leaves = flowed(items, room)
        fuller = flowed(items + solved_sample(design, rule_sets[0], room.width), room)
        chapters.append(Chapter(title, fuller if len(fuller) == len(leaves) else leaves))
    if manuscript.example:
        chapters.append(example_chapter(design, manuscript.example, room))
    if manuscript.techniques:
        chapters.append(techniques_chapter(design, manuscript.techniques, len(rule_sets) > 1, room))
    return chapters
