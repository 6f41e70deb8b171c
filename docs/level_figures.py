"""Redraws the figure of each technique in levels.md, and prints the sentence that goes with it."""

from io import BytesIO
from pathlib import Path

import pypdfium2

from publisher.language.explanations import explain
from publisher.language.words import Words
from publisher.layout.book.matter.samples import Lesson
from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import MM, Page
from publisher.layout.grids.drawing import GridStyle, grid_box
from publisher.layout.grids.step_figure import label_room, step_figure
from publisher.pipeline.book.teaching import technique_lessons
from publisher.puzzle.model import Puzzle, Rules
from publisher.puzzle.solver import every_step_of
from publisher.puzzle.steps import TECHNIQUES, Technique
from publisher.render.pdf import write_pdf

CELL, MARGIN = 14 * MM, 2 * MM


def hidden_triple() -> Lesson:
    """Too rare to generate, so this is a position and not a whole puzzle."""
    givens = tuple(map(int, "1230000" + "0000000" + "0321000"))
    puzzle = Puzzle(7, 3, tuple(cell // 7 for cell in range(21)), givens)
    steps = every_step_of(puzzle)
    return Lesson(puzzle, steps, [step.technique for step in steps].index(Technique.HIDDEN_TRIPLE))


def draw(lesson: Lesson, path: Path) -> None:
    style = GridStyle(bundled_fonts("SourceSans3"))
    room = label_room(style, CELL) + MARGIN
    box = grid_box(lesson.puzzle, room, MARGIN, CELL)
    marks = step_figure(lesson.puzzle, lesson.steps, lesson.shown, box, style)
    pdf = BytesIO()
    write_pdf(pdf, [Page(box.right + MARGIN, box.top + room, marks)], title=path.stem)
    image = pypdfium2.PdfDocument(pdf)[0].render(scale=6).to_pil().convert("L")
    image.reduce(4).quantize(16).save(path, optimize=True)


def main() -> None:
    for technique, found in technique_lessons(dict.fromkeys(TECHNIQUES, Rules.SUGURU)).items():
        lesson = found or hidden_triple()
        draw(lesson, Path(__file__).with_name("images") / f"{technique}.png")
        print(f"{technique}: {explain(lesson.puzzle, lesson.steps, Words('en', {}))[lesson.shown]}")


if __name__ == "__main__":
    main()
