"""The ways in which a column's solution and notes can stand around its grid."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from publisher.edition import Issue
from publisher.errors import DoesNotFit
from publisher.layout.column.design import ColumnDesign
from publisher.layout.core.boxes import Box, apart, spaced
from publisher.layout.core.marks import MM
from publisher.layout.grids.drawing import least_cell
from publisher.layout.grids.lone import cell_across, grid_width

# The share of the width that the solution would like, and its cell where it stands alone.
ANSWER_SHARE = {"below": 0.38, "beside": 0.3}
LONE_ANSWER_CELL = 5.2 * MM
LARGEST_ANSWER_CELL = 8 * MM
LEAST_MEASURE = 10  # Of a line of text, in ems.


class Surround(NamedTuple):
    """Everything but the head and the grid, from top to foot."""

    beside: list[Box]
    below: list[Box]


class AnswerCells(NamedTuple):
    """The solution's cell beside something else, and with the column's width to itself."""

    in_company: float
    alone: float


class SurroundOptions:
    def __init__(self, design: ColumnDesign, issue: Issue) -> None:
        self.design, self.issue = design, issue
        self.width, self.gap, self.gutter = design.config.width, design.gap, design.gap * 1.6
        self.previous = issue.previous if design.config.parts.solution else None

    def surrounds(self, spare_width: float) -> Iterator[Surround]:
        """From the most generous. `spare_width` is what the tallest possible grid leaves."""
        config = self.design.config
        for cells in self._answer_cells():
            if config.solution == "beside" and config.parts.grid:
                yield from self._beside(self._solution(cells.in_company), spare_width - self.gutter)
            else:
                yield Surround([], self._below(cells))

    def _below(self, cells: AnswerCells) -> list[Box]:
        if not self.previous:
            return self._footer(with_rules=True)
        config, solution = self.design.config, self._solution(cells.in_company)
        if (config.parts.rules or config.play_url) and self._has_room(self.width, solution):
            with suppress(DoesNotFit):  # A long word may need the whole width.
                return [self._row(solution, self.width)]
        lone = self._solution(max(cells), alone=True)
        return [self.design.rules(self.issue, self.width), lone, *self._footer()]

    def _answer_cells(self) -> list[AnswerCells]:
        """The cells that look best, then the least."""
        least = least_cell(style := self.design.answer_style)
        tight = AnswerCells(least, least)
        if not self.previous:
            return [tight]
        puzzle = self.previous.entry.board
        if grid_width(puzzle, least, style) > self.width:
            cause = f"the solution of {self.previous.date} is wider than the column."
            raise DoesNotFit(cause, ("lines",))
        share = ANSWER_SHARE[self.design.config.solution]
        liked = cell_across(puzzle.width, self.width * share, style)
        filling = cell_across(puzzle.width, self.width, style)
        generous = AnswerCells(min(liked, LARGEST_ANSWER_CELL), min(filling, LONE_ANSWER_CELL))
        return [AnswerCells(*(max(least, cell) for cell in generous)), tight]

    def _solution(self, cell: float, alone: bool = False) -> Box:
        return self.design.solution(self.previous, cell, alone) if self.previous else Box()

    def _has_room(self, width: float, beside: Box) -> bool:
        """Whether notes can stand next to a piece."""
        return width - beside.width - self.gutter >= LEAST_MEASURE * self.design.small.size

    def _row(self, solution: Box, width: float) -> Box:
        """The notes, and the solution to their right."""
        design, issue = self.design, self.issue
        room = width - (solution.width and solution.width + self.gutter)
        foot = spaced([design.play(issue, room), design.credits(issue, room)], self.gap / 2)
        notes = spaced([design.rules(issue, room, headed=True), foot], self.gap, solution.height)
        return apart(notes, solution, width)

    def _footer(self, with_rules: bool = False, with_play: bool = True) -> list[Box]:
        """Notes across the column, with the QR code to their right where there is room."""
        play = self.design.play(self.issue, self.width) if with_play else Box()
        shares_row = play.height and self._has_room(self.width - 2 * self.gutter, play)
        room = self.width - play.width - self.gutter if shares_row else self.width
        rules = self.design.rules(self.issue, room) if with_rules else Box()
        credits = self.design.credits(self.issue, room)
        if shares_row:
            return [apart(spaced([rules, credits], self.gap), play, self.width, drop=0.5)]
        return [rules, play, credits]

    def _beside(self, solution: Box, spare_width: float) -> Iterator[Surround]:
        """The notes join the solution as far as they can."""
        if self._has_room(spare_width, solution):
            with suppress(DoesNotFit):
                yield Surround([self._row(solution, spare_width)], [])
        panel = max(solution.width, self.width * ANSWER_SHARE["beside"])
        if self._has_room(panel + self.gutter, Box()):
            with suppress(DoesNotFit):
                yield from self._panels(solution, panel)
        yield Surround([solution], self._footer(with_rules=True))

    def _panels(self, solution: Box, width: float) -> Iterator[Surround]:
        rules = self.design.rules(self.issue, width, headed=True)
        play = self.design.play(self.issue, width)
        yield Surround([rules, play, solution], self._footer(with_play=False))
        if play.height:
            yield Surround([play, solution], self._footer(with_rules=True, with_play=False))
            yield Surround([rules, solution], self._footer())
