"""One issue of a newspaper column, at the exact width and, where it is fixed, the exact height."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, inf

from publisher.edition import Issue
from publisher.layout.column_head import column_head
from publisher.layout.column_parts import Parts
from publisher.layout.column_plans import Plan, Planner
from publisher.layout.grid import least_cell
from publisher.layout.marks import MM
from publisher.layout.pieces import (
    Piece,
    apart,
    cell_across,
    centred,
    grid_piece,
    grid_width,
    rule_piece,
    stacked,
)
from publisher.layout.text import DoesNotFit

LARGEST_CELL = 22 * MM
ROUNDING = 1e-6


def column_block(parts: Parts, issue: Issue) -> Piece:
    with _naming_date(issue):
        block = _Block(parts, issue)
        return block.drawn(block.best_plan())


def check_block(parts: Parts, issue: Issue) -> None:
    """Raise what `column_block` would, without drawing the puzzle."""
    with _naming_date(issue):
        block = _Block(parts, issue)
        block.check(block.best_plan())


@contextmanager
def _naming_date(issue: Issue) -> Iterator[None]:
    try:
        yield
    except DoesNotFit as error:
        raise DoesNotFit(f"{issue.date}: {error}") from None


class _Block:
    def __init__(self, parts: Parts, issue: Issue) -> None:
        self.parts, self.issue, self.config = parts, issue, parts.config
        self.width, self.gap, self.puzzle = parts.config.width, parts.gap, issue.entry.puzzle
        self.planner = Planner(parts, issue)
        self.head = column_head(parts, issue)
        self.least_cell = max(self.config.min_cell, least_cell(parts.grid_style))

    def best_plan(self) -> Plan:
        """In a fixed slot, the plan with the largest grid. Otherwise the first that fits."""
        tallest = grid_width(self.puzzle, self._cell(Plan([], [])), self.parts.grid_style)
        tried = []
        for plan in self.planner.plans(self.width - tallest):
            if not (self.config.height or self._excess_width(plan) or self._overhangs(plan)):
                return plan
            tried.append(plan)
        return min(tried, key=self._shortfalls)

    def drawn(self, plan: Plan) -> Piece:
        self.check(plan)
        body = self._body(plan) if self.config.parts.grid else Piece()
        height = self.config.height or 0
        block = stacked([self.head, body, *plan.below, self._foot(plan)], self.gap, height)
        return block._replace(width=self.width, height=height or block.height)

    def _shortfalls(self, plan: Plan) -> tuple[float, float, float]:
        cell = self._cell(plan)
        flaw = -round(cell, 2) if self.config.height else self._height(plan, cell)
        return self._excess_width(plan), self._excess_height(plan), flaw

    def _excess_width(self, plan: Plan) -> float:
        grid = grid_width(self.puzzle, self.least_cell, self.parts.grid_style)
        excess = grid * self.config.parts.grid + self._panel_room(plan) - self.width
        return max(0, excess - ROUNDING)

    def _excess_height(self, plan: Plan) -> float:
        return max(0, self._height(plan, self.least_cell) - (self.config.height or inf) - ROUNDING)

    def _overhangs(self, plan: Plan) -> bool:
        """Whether what stands beside the grid reaches below it."""
        return self._panel_height(plan) > self.puzzle.height * self._cell(plan) + self.gap

    def _panel_height(self, plan: Plan) -> float:
        return self._stack_height([piece.height for piece in plan.beside])

    def _stack_height(self, heights: list[float]) -> float:
        return max(0, sum(height + self.gap for height in heights if height) - self.gap)

    def _foot(self, plan: Plan) -> Piece:
        """A closing rule, so that ink reaches the block's lower edge."""
        framed = self.config.parts.grid and not any(piece.height for piece in plan.below)
        if framed and not self.config.height:
            return Piece()
        return rule_piece(self.width, self.parts.hairline)

    def _height(self, plan: Plan, cell: float) -> float:
        grid = self.puzzle.height * cell + self.parts.grid_style.weights(cell)[1]
        body = max(grid, self._panel_height(plan)) * self.config.parts.grid
        around = [self.head, *plan.below, self._foot(plan)]
        return self._stack_height([body, *(piece.height for piece in around)])

    def _panel_room(self, plan: Plan) -> float:
        return max(
            (piece.width + self.planner.gutter for piece in plan.beside if piece.height), default=0
        )

    def _cell(self, plan: Plan) -> float:
        style = self.parts.grid_style
        cell = cell_across(self.puzzle.width, self.width - self._panel_room(plan), style)
        if self.config.height:
            around = [self.head, *plan.below, self._foot(plan)]
            room = self.config.height - self._stack_height([p.height for p in around]) - self.gap
            cell = min(cell, cell_across(self.puzzle.height, room, style))
        # Only a head's rule can hold the full width for a grid that is narrower.
        return min(cell, max(LARGEST_CELL, self.least_cell)) if self.head.height else cell

    def _body(self, plan: Plan) -> Piece:
        grid = grid_piece(self.issue.entry, "puzzle", self._cell(plan), self.parts.grid_style)
        panel = stacked(plan.beside, self.gap, grid.height)
        if not panel.height:
            return centred(grid, self.width)
        # A solution on its own stands on the grid's foot, and notes hang from its top.
        return apart(grid, panel, self.width, drop=bool(panel.grids and panel.height < grid.height))

    def check(self, plan: Plan) -> None:
        config, least = self.config, self.least_cell
        size = f"{self.puzzle.width}x{self.puzzle.height}"
        others = ["use a smaller grid"]
        if config.min_cell == least:
            others.append("lower `min_cell`")
        if excess := self._excess_width(plan):
            wanted = self.width + excess
            others += ["put the solution below"] * bool(self._panel_room(plan))
            raise DoesNotFit(
                f"the {size} grid with cells of {least / MM:.3g} mm does not fit the width of "
                f"{self.width / MM:.4g} mm. It needs {ceil(wanted / MM)} mm or more. "
                f"Widen the column, or {', or '.join(others)}."
            )
        if config.height and (excess := self._excess_height(plan)):
            needed = config.height + excess
            others += ["switch off some `parts`"]
            raise DoesNotFit(
                f"with the {size} grid and cells of {least / MM:.3g} mm the column is "
                f"{ceil(needed / MM)} mm high, and `height` is {config.height / MM:.4g} mm. "
                f"Raise the height, or {', or '.join(others)}."
            )
