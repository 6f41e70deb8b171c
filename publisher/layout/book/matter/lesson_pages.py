"""The worked example and the guide to techniques, both drawn from the solver's steps."""

from collections.abc import Mapping, Sequence

from publisher.errors import DoesNotFit
from publisher.language.explanations import Explainer
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import heading, subheading
from publisher.layout.book.matter.samples import Lesson
from publisher.layout.book.plan import Chapter
from publisher.layout.core.boxes import Box, height_of, stacked
from publisher.layout.core.flow import PlannedPage, flowed, running_text
from publisher.layout.core.marks import MM, Rect
from publisher.layout.grids.drawing import grid_box, least_cell
from publisher.layout.grids.step_figure import label_room, least_figure_cell, step_figure
from publisher.puzzle.steps import Technique

# Measured in ems of the body type.
LEAST_TEXT_WIDTH = 12
LEAST_EXAMPLE_STEPS = 3
LARGEST_CELL = 11 * MM


def example_chapter(design: BookDesign, lessons: Sequence[Lesson], room: Rect) -> Chapter:
    """`lessons` are the first steps of one puzzle. The last is not worth a page of its own."""
    words = design.words
    boxes = _opening(design, "book.example", room)
    cell = max(min(design.em * 2.1, LARGEST_CELL), least_cell(design.small_grid) * 1.3)
    pages: list[PlannedPage] = []
    for count, lesson in enumerate(lessons, 1):
        title = words("book.example.step", number=count)
        boxes += _beside_figure(design, lesson, title, [_sentence(design, lesson)], room, cell)
        longer = flowed(boxes, room)
        if count > LEAST_EXAMPLE_STEPS and len(longer) > len(pages):
            break
        pages = longer
    return Chapter(words("book.example.title"), pages)


def techniques_chapter(
    design: BookDesign, lessons: Mapping[Technique, Lesson | None], names_rules: bool, room: Rect
) -> Chapter:
    words = design.words
    boxes = _opening(design, "book.techniques", room)
    cell = max(min(design.em * 2.65, LARGEST_CELL), least_figure_cell(design.small_grid))
    for technique, lesson in lessons.items():
        title, guide = words(f"common.technique.{technique}"), words(f"common.guide.{technique}")
        if lesson is None:
            boxes += _text(design, title, [guide], room.width)
            continue
        sentence = _sentence(design, lesson)
        if names_rules:
            sentence += f" ({words(f'common.rules_note.{lesson.puzzle.rules}')}.)"
        boxes += _beside_figure(design, lesson, title, [guide, sentence], room, cell)
    return Chapter(words("book.techniques.title"), flowed(boxes, room))


def _opening(design: BookDesign, topic: str, room: Rect) -> list[Box]:
    text = running_text(
        design.words(f"{topic}.introduction"), design.styles.body, room.width, design.em * 1.5
    )
    return [heading(design, design.words(f"{topic}.title"), room.width), *text]


def _sentence(design: BookDesign, lesson: Lesson) -> str:
    puzzle, steps, shown = lesson
    return Explainer(puzzle, steps, design.words).sentence(steps[shown])


def _beside_figure(
    design: BookDesign, lesson: Lesson, title: str, texts: list[str], room: Rect, cell: float
) -> list[Box]:
    """The figure with its text to the right or, on a narrow page, above it."""
    em = design.em
    figure, box = _figure(design, lesson, cell, room.width)
    left = box.right + em * 1.5
    if room.width - left >= LEAST_TEXT_WIDTH * em:
        text = stacked(_text(design, title, texts, room.width - left))
        # The heading's capitals line up with the top of the grid.
        drop = -box.top
        if text.height + drop <= room.height * 0.8:
            marks = [*figure.marks, *text.at(left, -drop)]
            return [Box(marks, max(figure.height, text.height + drop), em * 1.8)]
    boxes = _text(design, title, texts, room.width)
    if height_of(lesson_items := [*boxes, figure]) <= room.height:
        return [stacked(lesson_items, boxes[0].before)]
    # At least the last text stays on the page of the figure that it speaks of.
    last = len(_text(design, title, texts[:-1], room.width))
    return [*boxes[:last], *(line._replace(keep=True) for line in boxes[last:]), figure]


def _text(design: BookDesign, title: str, texts: list[str], width: float) -> list[Box]:
    """The last text speaks of the figure. After another one, it is set smaller."""
    styles, em = design.styles, design.em
    boxes = [subheading(design, title, width, em * 2)]
    for text, style in zip(texts, (styles.body, styles.small), strict=False):
        boxes += running_text(text, style, width, em * 0.95)
    return boxes


def _figure(design: BookDesign, lesson: Lesson, cell: float, width: float) -> tuple[Box, Rect]:
    puzzle, steps, shown = lesson
    style = design.small_grid
    labels = label_room(style, cell)
    box = grid_box(puzzle, labels, -labels - puzzle.height * cell, cell)
    if box.right > width:
        raise DoesNotFit(
            f"The figures that teach need {box.right / MM:.0f} mm, and the page has room for "
            f"{width / MM:.0f} mm.",
            ("parts",),
        )
    return Box(step_figure(puzzle, steps, shown, box, style), -box.y, design.em), box
