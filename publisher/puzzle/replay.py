"""Reads the kernels' log of a solve back as steps."""

from collections import defaultdict

from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.state import State
from publisher.puzzle.kernels.walkthrough import Log
from publisher.puzzle.model import LARGEST_BLOCK, Puzzle
from publisher.puzzle.steps import TECHNIQUES, Candidate, Step, Technique

CHAINS = (Technique.SHORT_CHAIN, Technique.LONG_CHAIN)


class Replay:
    """Choices and candidates are numbered as in `kernels.board`, and steps count from 1."""

    def __init__(self, puzzle: Puzzle, board: Board, state: State, log: Log) -> None:
        self.width, self.length, self.log = puzzle.width, int(board.length), log
        choices = self.length + int(board.cell_count)
        self.block = board.block[:choices].tolist()
        self.size = board.block_size[:choices].tolist()
        self.members = board.members[:choices].tolist()
        by_cell = state.removed_by[: self.length << 4].reshape(-1, 16)[:, :LARGEST_BLOCK]
        self.removed_by: list[list[int]] = by_cell.tolist()
        self.removed: defaultdict[int, list[Candidate]] = defaultdict(list)
        count = log.step_count
        is_removal = log.technique[: count + 1] >= Technique.SHADOW.rank
        cells, digits = (is_removal[by_cell.clip(0, count)] & (by_cell > 0)).nonzero()
        for cell, digit in zip(cells.tolist(), digits.tolist(), strict=True):
            self.removed[self.removed_by[cell][digit]].append(self._candidate(cell, digit))

    def steps(self) -> list[Step]:
        log, count = self.log, self.log.step_count + 1
        choices = log.link_choice[: log.link_count].tolist()
        candidates = log.link_candidate[: log.link_count].tolist()
        ends = log.links_end[:count].tolist()
        return [
            self._step(number, TECHNIQUES[technique], choices[start:end], candidates[start:end])
            for number, technique, start, end in zip(
                range(1, count), log.technique[1:count].tolist(), ends, ends[1:], strict=False
            )
        ]

    def _step(
        self, number: int, technique: Technique, choices: list[int], candidates: list[int]
    ) -> Step:
        causes = {cause for choice in choices for cause in self._causes(choice)}
        premises = tuple(sorted([cause - 1 for cause in causes if 0 < cause < number]))
        placements = [self._candidate(packed >> 4, packed & 15) for packed in candidates if packed]
        if number not in self.removed:
            placed = placements[0]
            return Step(technique, (placed.cell,), (placed.digit,), placed, premises=premises)
        removed = tuple(self.removed[number])
        if technique in CHAINS:
            cells = tuple(placement.cell for placement in placements)
            supposed, clash = (placements[0].digit,), self._clash(choices[-1])
            return Step(
                technique, cells, supposed, None, removed, tuple(placements), clash, premises
            )
        left = [option for choice in choices for option in self._left(choice, number)]
        cells, digits = (tuple(sorted(set(part))) for part in zip(*left, strict=True))
        return Step(technique, cells, digits, removed=removed, premises=premises)

    def _options(self, choice: int) -> list[tuple[int, int]]:
        """Every cell and digit that could once have settled the choice."""
        block, size = self.block[choice], self.size[choice]
        if choice < self.length:
            return [(choice, digit) for digit in range(size)]
        return [(cell, choice - block) for cell in self.members[block : block + size]]

    def _causes(self, choice: int) -> list[int]:
        if choice < self.length:
            return self.removed_by[choice]
        return [self.removed_by[cell][digit] for cell, digit in self._options(choice)]

    def _left(self, choice: int, number: int) -> list[Candidate]:
        return [
            self._candidate(cell, digit)
            for cell, digit in self._options(choice)
            if not 0 <= self.removed_by[cell][digit] < number
        ]

    def _clash(self, choice: int) -> Candidate:
        cell, digit = self._options(choice)[0]
        return self._candidate(cell, -1 if choice < self.length else digit)

    def _candidate(self, rimmed_cell: int, digit: int) -> Candidate:
        row, column = divmod(rimmed_cell, self.width + 1)
        return Candidate((row - 1) * self.width + column - 1, digit + 1)
