from collections import Counter

import pytest

from publisher.layout.book.matter.samples import EXAMPLE, has_sample, sample, skylines
from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import Lines, Text
from publisher.layout.grids.drawing import GridStyle, grid_box
from publisher.layout.grids.step_figure import step_figure
from publisher.pipeline.book.teaching import technique_lessons
from publisher.puzzle.counter import count_solutions
from publisher.puzzle.model import Rules
from publisher.puzzle.steps import Technique

TAUGHT = [(rules, each) for rules in Rules for each in Technique if has_sample(rules, each)]
CELL = 30


def test_every_bundled_puzzle_has_one_solution():
    samples = [sample(*each) for each in TAUGHT] + [sample(rules, EXAMPLE) for rules in Rules]
    assert [count.solutions for count in map(counted, samples)] == [
        (each.solution,) for each in samples
    ]
    assert all(counted(skyline).unique for skyline in skylines())


def counted(puzzle):
    return count_solutions([puzzle])[0]


@pytest.mark.parametrize(("rules", "technique"), TAUGHT)
def test_a_figure_shows_what_its_step_places_and_strikes(rules, technique):
    puzzle, steps, shown = technique_lessons({technique: rules})[technique]
    step, box = steps[shown], grid_box(puzzle, 0, 0, CELL)
    marks = step_figure(puzzle, steps, shown, box, GridStyle(bundled_fonts()))

    def cell_at(x, y):
        return int((box.top - y) // CELL * puzzle.width + x // CELL)

    texts = [m for m in marks if isinstance(m, Text) and m.x > 0 and m.y < box.top]
    digits = {(cell_at(mark.x, mark.y), int(mark.text)) for mark in texts}
    strokes = [m.segments[0] for m in marks if isinstance(m, Lines) and len(m.segments) == 1]
    struck = Counter(cell_at(x, y) for x, y, _, _ in strokes)
    assert step.technique is technique
    assert digits >= {*step.chain, *step.removed, *filter(None, [step.placed])}
    if step.clash:
        assert set(struck) == {step.clash.cell}
    else:
        assert struck == Counter(cell for cell, _ in step.removed)
        # No pencilled cell has lost the digit that really belongs there.
        assert all((cell, puzzle.solution[cell]) in digits for cell, _ in digits)
