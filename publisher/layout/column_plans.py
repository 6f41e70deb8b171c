"""The ways in which a column's solution and notes can stand around its grid."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from typing import NamedTuple

from publisher.edition import Issue
from publisher.layout.column_parts import Parts
from publisher.layout.grid import least_cell
from publisher.layout.marks import MM
from publisher.layout.pieces import Piece, apart, cell_across, grid_width, stacked
from publisher.layout.text import DoesNotFit

# The share of the width that the solution would like, and its cell where it stands alone.
ANSWER_SHARE = {"below": 0.38, "beside": 0.3}
LONE_ANSWER_CELL = 5.2 * MM
LARGEST_ANSWER_CELL = 8 * MM
LEAST_MEASURE = 10  # Of a line of text, in ems.


class Plan(NamedTuple):
    """Everything but the head and the grid, from top to foot."""

    beside: list[Piece]
    below: list[Piece]


class AnswerCells(NamedTuple):
    """The solution's cell beside something else, and with the column's width to itself."""

    in_company: float
    alone: float


class Planner:
    def __init__(self, parts: Parts, issue: Issue) -> None:
        self.parts, self.issue = parts, issue
        self.width, self.gap, self.gutter = parts.config.width, parts.gap, parts.gap * 1.6
        self.previous = issue.previous if parts.config.parts.solution else None

    def plans(self, spare_width: float) -> Iterator[Plan]:
        """From the most generous. `spare_width` is what the tallest possible grid leaves."""
        config = self.parts.config
        for cells in self._answer_cells():
            if config.solution == "beside" and config.parts.grid:
                yield from self._beside(self._solution(cells.in_company), spare_width - self.gutter)
            else:
                yield Plan([], self._below(cells))

    def _below(self, cells: AnswerCells) -> list[Piece]:
        if not self.previous:
            return self._footer(with_rules=True)
        config, solution = self.parts.config, self._solution(cells.in_company)
        if (config.parts.rules or config.play_url) and self._has_room(self.width, solution):
            with suppress(DoesNotFit):  # A long word may need the whole width.
                return [self._row(solution, self.width)]
        lone = self._solution(max(cells), alone=True)
        return [self.parts.rules(self.issue, self.width), lone, *self._footer()]

    def _answer_cells(self) -> list[AnswerCells]:
        """The cells that look best, then the least."""
        least = least_cell(style := self.parts.answer_style)
        tight = AnswerCells(least, least)
        if not self.previous:
            return [tight]
        puzzle = self.previous.puzzle
        if (needed := grid_width(puzzle, least, style)) > self.width:
            raise DoesNotFit(
                f"the solution of {self.previous.id} needs a width of {ceil(needed / MM)} mm. "
                "Widen the column, or allow thinner lines with `lines: {cell: 0.5pt}`."
            )
        share = ANSWER_SHARE[self.parts.config.solution]
        liked = cell_across(puzzle.width, self.width * share, style)
        filling = cell_across(puzzle.width, self.width, style)
        generous = AnswerCells(min(liked, LARGEST_ANSWER_CELL), min(filling, LONE_ANSWER_CELL))
        return [AnswerCells(*(max(least, cell) for cell in generous)), tight]

    def _solution(self, cell: float, alone: bool = False) -> Piece:
        return self.parts.solution(self.previous, cell, alone) if self.previous else Piece()

    def _has_room(self, width: float, beside: Piece) -> bool:
        """Whether notes can stand next to a piece."""
        return width - beside.width - self.gutter >= LEAST_MEASURE * self.parts.small.size

    def _row(self, solution: Piece, width: float) -> Piece:
        """The notes, and the solution to their right."""
        parts, issue = self.parts, self.issue
        room = width - (solution.width and solution.width + self.gutter)
        foot = stacked([parts.play(issue, room), parts.credits(issue, room)], self.gap / 2)
        notes = stacked([parts.rules(issue, room, headed=True), foot], self.gap, solution.height)
        return apart(notes, solution, width)

    def _footer(self, with_rules: bool = False, with_play: bool = True) -> list[Piece]:
        """Notes across the column, with the QR code to their right where there is room."""
        play = self.parts.play(self.issue, self.width) if with_play else Piece()
        shares_row = play.height and self._has_room(self.width - 2 * self.gutter, play)
        room = self.width - play.width - self.gutter if shares_row else self.width
        rules = self.parts.rules(self.issue, room) if with_rules else Piece()
        credits = self.parts.credits(self.issue, room)
        if shares_row:
            return [apart(stacked([rules, credits], self.gap), play, self.width, drop=0.5)]
        return [rules, play, credits]

    def _beside(self, solution: Piece, spare_width: float) -> Iterator[Plan]:
        """The notes join the solution as far as they can."""
        if self._has_room(spare_width, solution):
            with suppress(DoesNotFit):
                yield Plan([self._row(solution, spare_width)], [])
        panel = max(solution.width, self.width * ANSWER_SHARE["beside"])
        if self._has_room(panel + self.gutter, Piece()):
            with suppress(DoesNotFit):
                yield from self._panels(solution, panel)
        yield Plan([solution], self._footer(with_rules=True))

    def _panels(self, solution: Piece, width: float) -> Iterator[Plan]:
        rules = self.parts.rules(self.issue, width, headed=True)
        play = self.parts.play(self.issue, width)
        yield Plan([rules, play, solution], self._footer(with_play=False))
        if play.height:
            yield Plan([play, solution], self._footer(with_rules=True, with_play=False))
            yield Plan([rules, solution], self._footer())
