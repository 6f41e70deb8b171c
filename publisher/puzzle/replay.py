"""Reads the kernels' log of a solve back as steps."""

from collections import defaultdict
from functools import lru_cache

from publisher.puzzle.kernels.board import Board
from publisher.puzzle.kernels.state import State
from publisher.puzzle.kernels.walkthrough import Log
from publisher.puzzle.model import LARGEST_BLOCK, Puzzle
from publisher.puzzle.steps import TECHNIQUES, Candidate, Step, Technique

CHAINS = (Technique.SHORT_CHAIN, Technique.LONG_CHAIN)


class Replay:
    """Cells, digits and choices are numbered as in `kernels.board`, and steps count from 1."""

    def __init__(self, puzzle: Puzzle, board: Board, state: State, log: Log) -> None:
        self.length = int(board.length)
        self.public = _public_candidates(puzzle.width, self.length)
        self.offsets = board.offsets[: board.offset_count].tolist()
        self.block, self.block_size, self.members = (
            table[: 2 * self.length].tolist()
            for table in (board.block, board.block_size, board.members)
        )
        count, links = log.step_count + 1, log.link_count
        self.techniques = log.technique[:count].tolist()
        self.link_ends = log.links_end[:count].tolist()
        self.choices = log.link_choice[:links].tolist()
        self.candidates = log.link_candidate[:links].tolist()

        removed_by = state.removed_by[: self.length << 4].reshape(-1, 16)[:, :LARGEST_BLOCK]
        self.removed_by: list[list[int]] = removed_by.tolist()
        self.removed: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        by_removal = log.technique[removed_by.clip(0)] >= Technique.SHADOW.rank
        for cell, digit in zip(*(axis.tolist() for axis in by_removal.nonzero()), strict=True):
            self.removed[self.removed_by[cell][digit]].append((cell, digit))
        # By digit, the cells that lost it to a removal and that no placement has covered since.
        self.uncovered: list[set[int]] = [set() for _ in range(LARGEST_BLOCK)]

    def steps(self) -> list[Step]:
        return [
            self._removal(number) if number in self.removed else self._single(number)
            for number in range(1, len(self.techniques))
        ]

    def _single(self, number: int) -> Step:
        link = self.link_ends[number - 1]
        cell, digit = divmod(self.candidates[link], 16)
        placed = self.public[cell][digit]
        premises = _earlier(self._causes(self.choices[link]), number)
        self._cover(cell, digit, number)
        technique = TECHNIQUES[self.techniques[number]]
        return Step(technique, placed[:1], placed[1:], placed, (), (), None, premises)

    def _cover(self, cell: int, digit: int, number: int) -> None:
        """Credit a placement with what it would have removed anyway, so fewer removals matter."""
        if self.uncovered[digit]:
            block = self.block[cell]
            seen = self.members[block : block + self.block_size[cell]]
            for other in self.uncovered[digit].intersection(
                seen + [cell + o for o in self.offsets]
            ):
                self.removed_by[other][digit] = number
                self.uncovered[digit].remove(other)
        for other_digit, cells in enumerate(self.uncovered):
            if cell in cells:
                self.removed_by[cell][other_digit] = number
                cells.remove(cell)

    def _removal(self, number: int) -> Step:
        technique = TECHNIQUES[self.techniques[number]]
        links = slice(self.link_ends[number - 1], self.link_ends[number])
        choices = self.choices[links]
        premises = _earlier([cause for choice in choices for cause in self._causes(choice)], number)
        removed = tuple([self.public[cell][digit] for cell, digit in self.removed[number]])
        for cell, digit in self.removed[number]:
            self.uncovered[digit].add(cell)
        if technique in CHAINS:
            chain = tuple(
                self.public[link >> 4][link & 15] for link in self.candidates[links] if link
            )
            cells, clash = tuple(link.cell for link in chain), self._clash(choices[-1])
            return Step(technique, cells, chain[0][1:], None, removed, chain, clash, premises)
        left = [
            self.public[cell][digit]
            for choice in choices
            for cell, digit in self._options(choice)
            if not 0 <= self.removed_by[cell][digit] < number
        ]
        cells, digits = (tuple(sorted(set(part))) for part in zip(*left, strict=True))
        return Step(technique, cells, digits, removed=removed, premises=premises)

    def _options(self, choice: int) -> list[tuple[int, int]]:
        """Every cell and digit that could once have settled the choice."""
        block, size = self.block[choice], self.block_size[choice]
        if choice < self.length:
            return [(choice, digit) for digit in range(size)]
        return [(cell, choice - block) for cell in self.members[block : block + size]]

    def _causes(self, choice: int) -> list[int]:
        if choice < self.length:
            return self.removed_by[choice]
        return [self.removed_by[cell][digit] for cell, digit in self._options(choice)]

    def _clash(self, choice: int) -> Candidate:
        cell, digit = self._options(choice)[0]
        clash = self.public[cell][digit]
        return Candidate(clash.cell, 0) if choice < self.length else clash


def _earlier(causes: list[int], number: int) -> tuple[int, ...]:
    return tuple(sorted({cause - 1 for cause in causes if 0 < cause < number}))


@lru_cache(maxsize=16)
def _public_candidates(width: int, length: int) -> list[list[Candidate]]:
    """By the kernels' cell and digit, the same candidate as the rest of the program knows it."""
    places = (divmod(cell, width + 1) for cell in range(length))
    return [
        [Candidate((row - 1) * width + column - 1, digit + 1) for digit in range(LARGEST_BLOCK)]
        for row, column in places
    ]
