"""The worked example and the guide to techniques, both drawn from the solver's steps."""

from collections.abc import Mapping, Sequence

from publisher.language.explanations import Explainer
from publisher.layout.book.design import Design
from publisher.layout.book.flow import Item, flowed, height_of, joined, running_text
from publisher.layout.book.headings import heading, subheading
from publisher.layout.book.leaves import Chapter, Leaf
from publisher.layout.book.samples import Lesson
from publisher.layout.grid import grid_box, least_cell
from publisher.layout.marks import MM, Box, moved
from publisher.layout.step_figure import label_room, least_figure_cell, step_figure
from publisher.layout.text import DoesNotFit
from publisher.puzzle.steps import Technique

# Measured in ems of the body type.
LEAST_TEXT_WIDTH = 12
LEAST_EXAMPLE_STEPS = 3
LARGEST_CELL = 11 * MM


def example_chapter(design: Design, lessons: Sequence[Lesson], room: Box) -> Chapter:
    """`lessons` are the first steps of one puzzle. The last is not worth a page of its own."""
    words = design.words
    items = _opening(design, "book.example", room)
    cell = max(min(design.em * 2.1, LARGEST_CELL), least_cell(design.small_grid) * 1.3)
    leaves: list[Leaf] = []
    for count, lesson in enumerate(lessons, 1):
        title = words("book.example.step", number=count)
        items += _beside_figure(design, lesson, title, [_sentence(design, lesson)], room, cell)
        longer = flowed(items, room)
        if count > LEAST_EXAMPLE_STEPS and len(longer) > len(leaves):
            break
        leaves = longer
    return Chapter(words("book.example.title"), leaves)


def techniques_chapter(
    design: Design, lessons: Mapping[Technique, Lesson | None], names_rules: bool, room: Box
) -> Chapter:
    words = design.words
    items = _opening(design, "book.techniques", room)
    cell = max(min(design.em * 2.65, LARGEST_CELL), least_figure_cell(design.small_grid))
    for technique, lesson in lessons.items():
        title, guide = words(f"common.technique.{technique}"), words(f"common.guide.{technique}")
        if lesson is None:
            items += _text(design, title, [guide], room.width)
            continue
        sentence = _sentence(design, lesson)
        if names_rules:
            sentence += f" ({words(f'common.rules_note.{lesson.puzzle.rules}')}.)"
        items += _beside_figure(design, lesson, title, [guide, sentence], room, cell)
    return Chapter(words("book.techniques.title"), flowed(items, room))


def _opening(design: Design, topic: str, room: Box) -> list[Item]:
    text = running_text(
        design.words(f"{topic}.introduction"), design.styles.body, room.width, design.em * 1.5
    )
    return [heading(design, design.words(f"{topic}.title"), room.width), *text]


def _sentence(design: Design, lesson: Lesson) -> str:
    puzzle, steps, shown = lesson
    return Explainer(puzzle, steps, design.words).sentence(steps[shown])


def _beside_figure(
    design: Design, lesson: Lesson, title: str, texts: list[str], room: Box, cell: float
) -> list[Item]:
    """The figure with its text to the right or, on a narrow page, above it."""
    em = design.em
    figure, box = _figure(design, lesson, cell, room.width)
    left = box.right + em * 1.5
    if room.width - left >= LEAST_TEXT_WIDTH * em:
        text = joined(_text(design, title, texts, room.width - left))
        # The heading's capitals line up with the top of the grid.
        drop = -box.top
        if text.height + drop <= room.height * 0.8:
            marks = [*figure.marks, *moved(text.marks, left, -drop)]
            return [Item(marks, max(figure.height, text.height + drop), em * 1.8)]
    items = _text(design, title, texts, room.width)
    if height_of(lesson_items := [*items, figure]) <= room.height:
        return [joined(lesson_items, items[0].before)]
    # At least the last text stays on the page of the figure that it speaks of.
    last = len(_text(design, title, texts[:-1], room.width))
    return [*items[:last], *(line._replace(keep=True) for line in items[last:]), figure]


def _text(design: Design, title: str, texts: list[str], width: float) -> list[Item]:
    """The last text speaks of the figure. After another one, it is set smaller."""
    styles, em = design.styles, design.em
    items = [subheading(design, title, width, em * 2)]
    for text, style in zip(texts, (styles.body, styles.small), strict=False):
        items += running_text(text, style, width, em * 0.95)
    return items


def _figure(design: Design, lesson: Lesson, cell: float, width: float) -> tuple[Item, Box]:
    puzzle, steps, shown = lesson
    style = design.small_grid
    labels = label_room(style, cell)
    box = grid_box(puzzle, labels, -labels - puzzle.height * cell, cell)
    if box.right > width:
        raise DoesNotFit(
            f"The figures that teach need {box.right / MM:.0f} mm, and the page has room for "
            f"{width / MM:.0f} mm. Use a wider page, or set `parts: {{techniques: false, "
            "example: false}`."
        )
    return Item(step_figure(puzzle, steps, shown, box, style), -box.y, design.em), box
