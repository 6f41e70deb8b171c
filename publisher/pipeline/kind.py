"""What a book and a column each supply to the commands. The rest is common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from importlib import import_module
from typing import Any, Generic, TypeVar

from publisher.archive.model import Placement
from publisher.edition import Entry
from publisher.pipeline.issued.builds import FinishedBuild
from publisher.pipeline.job import Job
from publisher.pipeline.output.documents import Document
from publisher.pipeline.puzzles.provider import PuzzleProvider

Config = TypeVar("Config")
Puzzles = TypeVar("Puzzles")


@dataclass(frozen=True)
class Assignment(Generic[Puzzles]):
    """Which puzzle each slot holds. It goes on record only when its files are delivered."""

    puzzles: Puzzles  # As `lay_out` takes them.
    entries: Sequence[Entry]  # Every one that is shown, if only as a solution.
    printed: Sequence[Placement]
    changes: Sequence[Placement]
    notes: Sequence[str]


class Kind(ABC, Generic[Config, Puzzles]):
    """Made from the job, and the first and last date that were asked for."""

    job: Job
    config: Config
    label: str  # Names the default folder.
    batch: str | None = None
    prints_solutions: bool = True

    @abstractmethod
    def outline(self, provider: PuzzleProvider) -> Puzzles | None:
        """With requests in the place of puzzles still to be drawn. None if there are none."""

    @abstractmethod
    def trials(self, config: Config, provider: PuzzleProvider) -> Sequence[Puzzles]:
        """Outlines such that a changed config builds if it can lay them all out."""

    @abstractmethod
    def assign(self, provider: PuzzleProvider) -> Assignment[Puzzles]: ...

    @staticmethod
    @abstractmethod
    def lay_out(config: Config, puzzles: Puzzles) -> list[Document]:
        """It uses no archive and writes nothing. Raises DoesNotFit."""

    @abstractmethod
    def replace(self, slot: str, provider: PuzzleProvider) -> list[str]:
        """Returns sentences that say what was done, and what is left to do."""

    @abstractmethod
    def restore(self, builds: Sequence[FinishedBuild], provider: PuzzleProvider) -> list[str]:
        """`builds` are oldest first. Returns sentences."""


def kind_of(job: Job, first: date | None = None, last: date | None = None) -> Kind[Any, Any]:
    """Only the kind in hand is imported."""
    module = import_module(f"publisher.pipeline.{job.config.kind}.kind")
    kind: Kind[Any, Any] = module.KIND(job, first, last)
    return kind
