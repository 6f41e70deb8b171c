"""How to play: the rules in words, and a figure of what may and may not touch."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.layout.book.design import BookDesign
from publisher.layout.book.matter.samples import EXAMPLE, pictured, sample
from publisher.layout.core.boxes import Box
from publisher.layout.core.colour import WHITE
from publisher.layout.core.flow import running_text
from publisher.layout.core.marks import MM, Fill, Lines, Mark
from publisher.layout.core.shapes import circle
from publisher.layout.core.text import SHARE_BEFORE, balanced
from publisher.layout.grids.drawing import grid_box, grid_marks, least_cell, shade
from publisher.puzzle.model import TOUCHING, Puzzle, Rules

BLOCKS = "AAB ABB ACC"
# Measured in the captions' own type size.
LEAST_CAPTION_WIDTH = 8
WIDEST_CAPTION = 11


class Panel(NamedTuple):
    puzzle: Puzzle
    caption: str
    allowed: bool | None = None
    marked: Sequence[int] = ()
    solved: bool = False


def rules_boxes(
    design: BookDesign, rule_sets: Sequence[Rules], width: float, cell: float
) -> list[Box]:
    """`cell` is the largest for the figures."""
    words, body, em = design.words, design.styles.body, design.em
    opening = words("book.introduction", name=design.config.puzzle_name)
    blocks = f"{opening} {words('common.instructions.blocks')}"
    closing = words("common.instructions.closing")
    if len(rule_sets) == 1:
        text = f"{blocks}\n\n{words(f'common.instructions.{rule_sets[0]}')} {closing}"
        figure = _panels(design, _touching(design, rule_sets[0]), width, cell)
        return running_text(text, body, width, em * 1.4) + figure
    boxes = running_text(f"{blocks} {closing}\n\n{words('book.two_rules')}", body, width, em * 1.4)
    for rules in rule_sets:
        strong = design.styles.strong_body
        lines = running_text(words(f"common.instructions.{rules}"), strong, width, em * 2)
        boxes += [each._replace(keep=True) for each in lines]
        boxes += _panels(design, _touching(design, rules), width, cell)
    return boxes


def solved_sample(design: BookDesign, rules: Rules, width: float) -> list[Box]:
    puzzle, words = sample(rules, EXAMPLE), design.words
    panels = [
        Panel(puzzle, words("book.figure.puzzle")),
        Panel(puzzle, words("book.figure.solution"), solved=True),
    ]
    return _panels(design, panels, width, 3 * design.em)


def _touching(design: BookDesign, rules: Rules) -> list[Panel]:
    def panel(givens: str, caption: str, allowed: bool) -> Panel:
        puzzle = pictured(BLOCKS, givens)
        marked = [cell for cell, given in enumerate(puzzle.givens) if given]
        return Panel(puzzle, design.words(f"book.figure.{caption}"), allowed, marked)

    corners_count = (1, 1) in TOUCHING[rules]
    return [
        panel("24. 1.. 3..", "block", True),
        panel("... 22. ...", "side", False),
        panel("2.. .2. ...", "corner" if corners_count else "corner_allowed", not corners_count),
        panel("2.2 ... ...", "apart", True),
    ]


def _panels(design: BookDesign, panels: Sequence[Panel], width: float, cell: float) -> list[Box]:
    """In one row, or in two where the captions need it."""
    style, em = design.styles.small, design.em
    across = len(panels)
    while across > 1 and (width + em) / across - em < LEAST_CAPTION_WIDTH * style.size:
        across //= 2
    slot = (width + em) / across - em
    cell = min(cell, 13 * MM, slot / (panels[0].puzzle.width + 0.75))
    cell = max(cell, least_cell(design.small_grid))
    rows = []
    for start in range(0, len(panels), across):
        drawn = [
            _panel(design, panel, index * (slot + em), slot, cell)
            for index, panel in enumerate(panels[start : start + across])
        ]
        marks = [mark for item in drawn for mark in item.marks]
        rows.append(Box(marks, max(item.height for item in drawn), em * 1.8))
    return rows


def _panel(design: BookDesign, panel: Panel, left: float, slot: float, cell: float) -> Box:
    puzzle, align, em = panel.puzzle, design.theme.align, design.em
    x = left + (slot - puzzle.width * cell) * SHARE_BEFORE[align]
    box = grid_box(puzzle, x, -puzzle.height * cell, cell)
    marks = shade(puzzle, box, panel.marked, design.shade)
    marks += grid_marks(puzzle, box, design.small_grid, panel.solved)
    radius = cell * 0.4
    if panel.allowed is not None:
        marks += _verdict(box.right - radius * 0.3, box.y + radius * 0.3, radius, panel.allowed)
    top = box.y - (em / 2 if panel.allowed is None else radius) - design.styles.small.size * 0.35
    width = min(slot, WIDEST_CAPTION * design.styles.small.size)
    left += (slot - width) * SHARE_BEFORE[align]
    caption = balanced(panel.caption, design.styles.small, width, 0, align)
    return Box(marks + caption.at(left, top), caption.height - top)


def _verdict(x: float, y: float, radius: float, allowed: bool) -> list[Mark]:
    """A tick in a ring, or a cross in a disc."""
    stroke, arm = max(radius * 0.2, 1), radius * 0.36
    disc: list[Mark] = [Fill([circle(x, y, radius + stroke)], WHITE), Fill([circle(x, y, radius)])]
    if not allowed:
        cross = [(x - arm, y - arm, x + arm, y + arm), (x - arm, y + arm, x + arm, y - arm)]
        return [*disc, Lines(cross, stroke, WHITE)]
    foot = (x - arm * 0.35, y - arm * 0.85)
    tick = [
        (*foot, foot[0] - arm * 0.8, foot[1] + arm * 0.8),
        (*foot, x + arm * 1.2, y + arm * 0.7),
    ]
    return [
        *disc,
        Fill([circle(x, y, radius - max(stroke * 0.6, 0.8))], WHITE),
        Lines(tick, stroke),
    ]
