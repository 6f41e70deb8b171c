"""One issue of a newspaper column, at the exact width and, where it is fixed, the exact height."""

from collections.abc import Iterator
from math import ceil, inf
from typing import NamedTuple

from publisher.edition import Issue
from publisher.layout.column_parts import Parts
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
LARGEST_ANSWER_CELL = 8 * MM
# The share of the width that the solution would like, and the least measure for text, in ems.
ANSWER_SHARE = {"below": 0.42, "beside": 0.3}
LEAST_MEASURE = 11


class Plan(NamedTuple):
    """Everything but the grid: what stands beside it, from top to foot, and what below."""

    beside: list[Piece]
    below: list[Piece]


def column_block(parts: Parts, issue: Issue) -> Piece:
    """The arrangement with the largest grid or, among equals, the first."""
    try:
        block = _Block(parts, issue)
        plans = block.plans()
        # With a free height nothing is gained by a tighter plan.
        best = max(plans, key=block.merit) if parts.config.height else next(plans)
        return block.drawn(best)
    except DoesNotFit as error:
        raise DoesNotFit(f"{issue.date}: {error}") from None


class _Block:
    def __init__(self, parts: Parts, issue: Issue) -> None:
        self.parts, self.issue, self.config = parts, issue, parts.config
        self.width, self.gap, self.gutter = parts.config.width, parts.gap, parts.gap * 1.6
        self.puzzle = issue.entry.puzzle
        self.head = parts.head(issue)
        self.least_cell = max(self.config.min_cell, least_cell(parts.grid_style))

    def plans(self) -> Iterator[Plan]:
        """From the most generous to the tightest."""
        for solution in self._solutions():
            if self.config.solution == "beside" and self.config.parts.grid:
                yield from self._beside(solution)
            else:
                yield self._below(solution)

    def merit(self, plan: Plan) -> tuple[float, float]:
        overflow = self._height(plan, self.least_cell) - (self.config.height or inf)
        return -max(0, overflow), round(self._cell(plan), 2)

    def drawn(self, plan: Plan) -> Piece:
        cell = self._cell(plan)
        self._check(plan)
        body = self._body(plan, cell) if self.config.parts.grid else Piece()
        height = self.config.height or 0
        block = stacked([self.head, body, *plan.below, self._foot(plan)], self.gap, height)
        return block._replace(width=self.width, height=height or block.height)

    def _solutions(self) -> Iterator[Piece]:
        previous, style = self.issue.previous, self.parts.answer_style
        if not (previous and self.config.parts.solution):
            yield Piece()
            return
        columns, least = previous.puzzle.width, least_cell(style)
        if (needed := grid_width(previous.puzzle, least, style)) > self.width:
            raise DoesNotFit(
                f"the solution of {previous.id} needs a width of {ceil(needed / MM)}mm. Widen the "
                "column, or allow thinner lines with `lines: {cell: 0.5pt}`."
            )
        liked = cell_across(columns, self.width * ANSWER_SHARE[self.config.solution], style)
        cell = min(max(liked, least), max(LARGEST_ANSWER_CELL, least))
        if self.config.solution == "below" and not self._has_room_beside(columns * cell):
            # Standing alone, it looks best at the full width, unless that rivals the puzzle.
            cell = max(least, min(cell_across(columns, self.width, style), 5.2 * MM))
        yield self.parts.solution(previous, cell)
        if cell > least:
            yield self.parts.solution(previous, least)

    def _has_room_beside(self, taken: float) -> bool:
        return self.width - taken - self.gutter >= LEAST_MEASURE * self.parts.small.size

    def _notes(self, width: float) -> list[Piece]:
        makers = (self.parts.rules, self.parts.play, self.parts.credits)
        return [make(self.issue, width) for make in makers]

    def _below(self, solution: Piece) -> Plan:
        if solution.height and self._has_room_beside(solution.width):
            rules, *rest = self._notes(self.width - solution.width - self.gutter)
            notes = stacked([rules, stacked(rest, self.gap / 2)], self.gap, solution.height)
            return Plan([], [apart(notes, solution, self.width)])
        rules, play, credits = self._notes(self.width)
        return Plan([], [rules, solution, play, credits])

    def _beside(self, solution: Piece) -> Iterator[Plan]:
        """The notes join the solution as far as they fit beside the grid."""
        panel = max(solution.width, self.width * ANSWER_SHARE["beside"])
        wide = self._notes(self.width)
        if panel >= LEAST_MEASURE * self.parts.small.size * 0.9:
            rules, play, _ = self._notes(panel)
            for plan in (
                Plan([rules, play, solution], wide[2:]),
                Plan([rules, solution], wide[1:]),
            ):
                cell = self._cell(plan)
                fits = self._panel_height(plan) <= self.puzzle.height * cell + self.gap
                if cell >= self.least_cell and (fits or self.config.height):
                    yield plan
        yield Plan([solution], wide)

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
        return max((piece.width + self.gutter for piece in plan.beside if piece.height), default=0)

    def _cell(self, plan: Plan) -> float:
        style = self.parts.grid_style
        cell = cell_across(self.puzzle.width, self.width - self._panel_room(plan), style)
        if self.config.height:
            around = [self.head, *plan.below, self._foot(plan)]
            room = self.config.height - self._stack_height([p.height for p in around]) - self.gap
            cell = min(cell, cell_across(self.puzzle.height, room, style))
        # Only a head's rule can hold the full width for a grid that is narrower.
        return min(cell, max(LARGEST_CELL, self.least_cell)) if self.head.height else cell

    def _body(self, plan: Plan, cell: float) -> Piece:
        grid = grid_piece(self.issue.entry, "puzzle", cell, self.parts.grid_style)
        panel = stacked(plan.beside, self.gap, grid.height)
        if not panel.height:
            return centred(grid, self.width)
        # A solution on its own stands on the grid's foot, and notes hang from its top.
        return apart(grid, panel, self.width, drop=bool(panel.grids and panel.height < grid.height))

    def _check(self, plan: Plan) -> None:
        config, least = self.config, self.least_cell
        size = f"{self.puzzle.width}x{self.puzzle.height}"
        others = ["use a smaller grid"]
        if config.min_cell == least:
            others.append("lower `min_cell`")
        wanted = grid_width(self.puzzle, least, self.parts.grid_style) + self._panel_room(plan)
        if config.parts.grid and wanted > self.width + 1e-6:
            others += ["put the solution below"] * bool(self._panel_room(plan))
            raise DoesNotFit(
                f"a {size} grid with cells of {least / MM:.3g} mm does not fit the width of "
                f"{self.width / MM:.4g} mm. It needs {ceil(wanted / MM)} mm. Widen the column, "
                f"or {', or '.join(others)}."
            )
        if config.height and (needed := self._height(plan, least)) > config.height + 1e-6:
            others += ["switch off some `parts`"]
            raise DoesNotFit(
                f"with a {size} grid and cells of {least / MM:.3g} mm the column is "
                f"{ceil(needed / MM)} mm high, and `height` is {config.height / MM:.4g} mm. "
                f"Raise the height, or {', or '.join(others)}."
            )
