"""How a long job tells its caller where it has got to."""

from collections.abc import Callable

# Called with the stage's name, how much of it is done, and how much there is.
Report = Callable[[str, int, int], None]


def silent(stage: str, done: int, total: int) -> None:
    """A report that goes nowhere."""
