"""One issue of a newspaper column, at the exact width and, where it is fixed, the exact height."""

from math import inf

from publisher.edition import Issue
from publisher.errors import DoesNotFit
from publisher.layout.column.design import ColumnDesign
from publisher.layout.column.head import column_head
from publisher.layout.column.surrounds import Surround, SurroundOptions
from publisher.layout.core.boxes import Box, apart, centred, spaced
from publisher.layout.core.marks import MM
from publisher.layout.core.shapes import rule
from publisher.layout.grids.drawing import least_cell
from publisher.layout.grids.lone import LonePage, cell_across, framed_grid, grid_width

LARGEST_CELL = 22 * MM
ROUNDING = 1e-6


def column_block(design: ColumnDesign, issue: Issue) -> LonePage:
    try:
        block = _ColumnBlock(design, issue)
        box = block.boxed(block.best_surround())
    except DoesNotFit as error:
        raise DoesNotFit(f"{issue.date}: {error}", error.keys) from None
    return LonePage(box, {"puzzle": design.grid_style, "answer": design.answer_style})


class _ColumnBlock:
    def __init__(self, design: ColumnDesign, issue: Issue) -> None:
        self.design, self.issue, self.config = design, issue, design.config
        self.width, self.gap, self.board = design.config.width, design.gap, issue.entry.board
        self.options = SurroundOptions(design, issue)
        self.head = column_head(design, issue)
        self.least_cell = max(self.config.min_cell, least_cell(design.grid_style))

    def best_surround(self) -> Surround:
        """In a fixed slot, the plan with the largest grid. Otherwise the first that fits."""
        tallest = grid_width(self.board, self._cell(Surround([], [])), self.design.grid_style)
        tried = []
        for surround in self.options.surrounds(self.width - tallest):
            if not (
                self.config.height or self._excess_width(surround) or self._overhangs(surround)
            ):
                return surround
            tried.append(surround)
        return min(tried, key=self._shortfalls)

    def boxed(self, surround: Surround) -> Box:
        self._check(surround)
        body = self._body(surround) if self.config.parts.grid else Box()
        height = self.config.height or 0
        block = spaced([self.head, body, *surround.below, self._foot(surround)], self.gap, height)
        return block._replace(width=self.width, height=height or block.height)

    def _shortfalls(self, surround: Surround) -> tuple[float, float, float]:
        cell = self._cell(surround)
        flaw = -round(cell, 2) if self.config.height else self._height(surround, cell)
        return self._excess_width(surround), self._excess_height(surround), flaw

    def _excess_width(self, surround: Surround) -> float:
        grid = grid_width(self.board, self.least_cell, self.design.grid_style)
        excess = grid * self.config.parts.grid + self._panel_room(surround) - self.width
        return max(0, excess - ROUNDING)

    def _excess_height(self, surround: Surround) -> float:
        return max(
            0, self._height(surround, self.least_cell) - (self.config.height or inf) - ROUNDING
        )

    def _overhangs(self, surround: Surround) -> bool:
        """Whether what stands beside the grid reaches below it."""
        return self._panel_height(surround) > self.board.height * self._cell(surround) + self.gap

    def _panel_height(self, surround: Surround) -> float:
        return self._stack_height([box.height for box in surround.beside])

    def _stack_height(self, heights: list[float]) -> float:
        return max(0, sum(height + self.gap for height in heights if height) - self.gap)

    def _foot(self, surround: Surround) -> Box:
        """A closing rule, so that ink reaches the block's lower edge."""
        framed = self.config.parts.grid and not any(box.height for box in surround.below)
        if framed and not self.config.height:
            return Box()
        return rule(self.width, self.design.hairline)

    def _height(self, surround: Surround, cell: float) -> float:
        grid = self.board.height * cell + self.design.grid_style.weights(cell)[1]
        body = max(grid, self._panel_height(surround)) * self.config.parts.grid
        around = [self.head, *surround.below, self._foot(surround)]
        return self._stack_height([body, *(box.height for box in around)])

    def _panel_room(self, surround: Surround) -> float:
        return max(
            (box.width + self.options.gutter for box in surround.beside if box.height), default=0
        )

    def _cell(self, surround: Surround) -> float:
        style = self.design.grid_style
        cell = cell_across(self.board.width, self.width - self._panel_room(surround), style)
        if self.config.height:
            around = [self.head, *surround.below, self._foot(surround)]
            room = self.config.height - self._stack_height([p.height for p in around]) - self.gap
            cell = min(cell, cell_across(self.board.height, room, style))
        # Only a head's rule can hold the full width for a grid that is narrower.
        return min(cell, max(LARGEST_CELL, self.least_cell)) if self.head.height else cell

    def _body(self, surround: Surround) -> Box:
        grid = framed_grid(self.issue.entry, "puzzle", self._cell(surround), self.design.grid_style)
        panel = spaced(surround.beside, self.gap, grid.height)
        if not panel.height:
            return centred(grid, self.width)
        # A solution on its own stands on the grid's foot, and notes hang from its top.
        return apart(grid, panel, self.width, drop=bool(panel.grids and panel.height < grid.height))

    def _check(self, surround: Surround) -> None:
        config, size = self.config, f"{self.board.width}x{self.board.height}"
        grid = f"the {size} grid with cells of {self.least_cell / MM:.3g} mm"
        if self._excess_width(surround):
            cause = f"{grid} does not fit the width of {self.width / MM:.4g} mm."
            raise DoesNotFit(cause, ("min_cell", "solution"))
        if config.height and self._excess_height(surround):
            cause = f"{grid} makes the column higher than {config.height / MM:.4g} mm."
            raise DoesNotFit(cause, ("height", "min_cell", "solution"))
