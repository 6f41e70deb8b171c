"""Graded, proven Suguru puzzles, laid out for print."""

from importlib import import_module
from typing import TYPE_CHECKING

from publisher.errors import InputError, ProofError, PublishError

__all__ = [
    "BuildResult",
    "Finding",
    "InputError",
    "Item",
    "ProofError",
    "PublishError",
    "Puzzle",
    "build",
    "generate",
    "read",
    "solve",
    "write",
]

if TYPE_CHECKING:
    from publisher.api import build, generate, read, solve, write
    from publisher.formats.model import Item
    from publisher.pipeline.build import BuildResult
    from publisher.pipeline.puzzles.findings import Finding
    from publisher.puzzle.model import Puzzle
else:

    def __getattr__(name: str) -> object:
        """Every command imports this package, so the API is loaded only when it is used."""
        if name not in __all__:
            raise AttributeError(f"module 'publisher' has no attribute {name!r}")
        return getattr(import_module("publisher.api"), name)
