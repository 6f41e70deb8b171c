"""What a slot asks for."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from publisher.puzzle.model import HOLE, Level, Puzzle, Rules
from publisher.puzzle.steps import Technique


class Symmetry(StrEnum):
    NONE = "none"
    HALF_TURN = "half-turn"
    MIRROR = "mirror"


@dataclass(frozen=True, slots=True)
class Request:
    """A kind of puzzle. None leaves the choice to the level and the rules."""

    width: int
    height: int
    level: Level
    rules: Rules = Rules.SUGURU
    blocks: tuple[int, int] | None = None
    holes: frozenset[int] = frozenset()
    symmetry: Symmetry = Symmetry.NONE
    givens: float | Literal["minimal"] | None = None  # The least percentage of cells.
    needs: Technique | None = None
    score: tuple[float, float] | None = None
    # From 0 to 100, how hard within the level: a ramp's step. Otherwise each puzzle draws its own.
    pitch: int | None = None

    @property
    def cell_count(self) -> int:
        return self.width * self.height - len(self.holes)

    def key(self) -> str:
        """Text that is equal for equal requests. Archives store it, so its form must not change."""
        givens = self.givens if isinstance(self.givens, str | None) else f"{self.givens:g}%"
        options = {
            "blocks": self.blocks and "{}-{}".format(*self.blocks),
            "holes": ",".join(map(str, sorted(self.holes))),
            "symmetry": self.symmetry is not Symmetry.NONE and self.symmetry,
            "givens": givens,
            "needs": self.needs,
            "score": self.score and "{:g}-{:g}".format(*self.score),
            "pitch": self.pitch is not None and str(self.pitch),
        }
        chosen = [f"{name}={value}" for name, value in options.items() if value]
        return " ".join([self.rules, f"{self.width}x{self.height}", self.level, *chosen])

    def describes(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle has this board, these rules and this level."""
        holes = frozenset(cell for cell, block in enumerate(puzzle.blocks) if block == HOLE)
        found = (
            puzzle.width,
            puzzle.height,
            holes,
            puzzle.rules,
            puzzle.grade and puzzle.grade.level,
        )
        return found == (self.width, self.height, self.holes, self.rules, self.level)

    def twin_of(self, cell: int) -> int:
        """The cell that the symmetry gives together with this one."""
        if self.symmetry is Symmetry.HALF_TURN:
            return self.width * self.height - 1 - cell
        if self.symmetry is Symmetry.MIRROR:
            return cell + self.width - 1 - 2 * (cell % self.width)
        return cell
