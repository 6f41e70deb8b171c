"""The options that describe a kind of puzzle, in a config or on the command line."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import ModelWrapValidatorHandler, ValidationError, model_validator

from publisher.config import values
from publisher.config.fields import Model, Problem, Typed, choice, refuse
from publisher.config.messages import message_of
from publisher.config.ramps import (
    RampStep,
    Share,
    Size,
    parse_levels,
    parse_shares,
    parse_sizes,
    steps_of,
)
from publisher.errors import InputError
from publisher.puzzle.feasibility import MOST_SIDE, problems_with
from publisher.puzzle.model import LADDER, Level, Rules
from publisher.puzzle.request import Request, Symmetry
from publisher.puzzle.shapes import SHAPE_NAMES, board_of
from publisher.puzzle.steps import Technique

LONGEST_PICTURE = 10_000
ONE_OR_A_LIST: dict[str, Any] = {"type": ["string", "array"]}
LEVELS = ONE_OR_A_LIST | {"examples": [*map(str, LADDER), "easy to master"]}
# Many sections or dates may ask for the same.
_board_of = lru_cache(board_of)
_problems_with = lru_cache(problems_with)


def parse_blocks(text: str) -> tuple[int, int]:
    least, most = values.parse_range(text, "2-5")
    if not (least.is_integer() and most.is_integer()):
        raise ValueError(f"{values.quoted(text)} is not whole cells. Write it like 2-5.")
    return int(least), int(most)


def parse_shape(text: str) -> str:
    if len(text) > LONGEST_PICTURE:
        raise ValueError(f"this picture is too large. The most is {MOST_SIDE}x{MOST_SIDE}.")
    if not text.strip():
        raise ValueError("this is empty. Name a shape or draw one, or leave the key out.")
    return text if "\n" in text.strip() else values.tidy(text)


RulesName = Annotated[
    Rules, Typed(values.parse_rules, ", ".join(Rules), type="string", enum=list(map(str, Rules)))
]


class PuzzleOptions(Model):
    level: Annotated[tuple[Level, ...], Typed(parse_levels, ", ".join(LADDER), **LEVELS)] = ()
    """The hardest kind of step that a puzzle needs. Required, unless `needs` implies it. A section
    also takes a ramp: `easy to hard`, or a list."""
    size: Annotated[tuple[Size, ...], Typed(parse_sizes, "WIDTHxHEIGHT", **ONE_OR_A_LIST)] = ()
    """Columns by rows, from 4x4 to 30x30. Required, unless `shape` implies it. A section also takes
    a list, or `6x6 to 9x9`."""
    rules: RulesName = Rules.SUGURU
    """The rule set, where it differs from the publication's."""
    blocks: Annotated[tuple[int, int], Typed(parse_blocks, "range")] | None = None
    """Cells in a block, such as `2-5`, within 1 to 9. By default the rules and level decide."""
    shape: Annotated[str, Typed(parse_shape, ", ".join([*SHAPE_NAMES, "a picture"]))] | None = None
    """A shaped board. A picture has one line for each row: `#` for a cell, `.` for a hole."""
    symmetry: Annotated[Symmetry, choice(Symmetry, "a symmetry")] = Symmetry.NONE
    """The pattern of the givens."""
    givens: Annotated[
        tuple[Share, ...], Typed(parse_shares, "percentage, minimal", **ONE_OR_A_LIST)
    ] = ()
    """The least share of cells that are given. By default 45% easy, 33% medium, else minimal. A
    section also takes `45% to 25%`."""
    needs: Annotated[Technique, choice(Technique, "a technique")] | None = None
    """A technique that every puzzle must need."""
    score: (
        Annotated[
            tuple[float, float], Typed(lambda text: values.parse_range(text, "5.0-5.8"), "range")
        ]
        | None
    ) = None
    """The scores to keep, such as `5.0-5.8`, within the level's band."""

    @property
    def request(self) -> Request:
        """What the generator is asked for. Puzzles that are supplied or reprinted have none."""
        return self.runs(1)[0][0]

    def runs(self, count: int) -> list[tuple[Request, int]]:
        """So many puzzles as requests, in order, each with its number of them."""
        steps = steps_of(self.level, self.size, self.givens, count)
        return [(self._request_at(step), amount) for step, amount in steps]

    def _request_at(self, step: RampStep) -> Request:
        level = step.level or (self.needs and self.needs.level)
        assert level
        # An outline is never drawn at a size that will be refused.
        if self.shape and max(step.size or (0,)) <= MOST_SIDE:
            width, height, holes = _board_of(self.shape, step.size)
        else:
            assert step.size
            (width, height), holes = step.size, frozenset()
        return Request(
            width,
            height,
            level,
            self.rules,
            self.blocks,
            frozenset(holes),
            self.symmetry,
            step.givens,
            self.needs,
            self.score,
            step.pitch,
        )

    @model_validator(mode="wrap")
    @classmethod
    def _check(cls, typed: Any, read: ModelWrapValidatorHandler[Self]) -> Self:
        """What is missing is reported together with what is mistyped."""
        missing = list(cls._missing(typed)) if isinstance(typed, dict) else []
        try:
            options = read(typed)
        except ValidationError as mistyped:
            refuse(missing, also=mistyped)
            raise
        refuse(missing + options._problems())
        return options

    @classmethod
    def _missing(cls, typed: dict[str, Any]) -> Iterator[Problem]:
        if typed.get("level") is None and typed.get("needs") is None:
            yield ("level",), f"this is missing. Choose from: {', '.join(LADDER)}."
        if typed.get("size") is None and typed.get("shape") is None:
            yield ("size",), "this is missing. Give columns by rows, such as 9x11."

    def _problems(self) -> list[Problem]:
        message = "a ramp or a list is for a book's section. Give one value here."
        ramps = [name for name in ("level", "size", "givens") if len(getattr(self, name)) > 1]
        return [((name,), message) for name in ramps] or self._infeasible(1)

    def _infeasible(self, count: int) -> list[Problem]:
        if not ((self.level or self.needs) and (self.size or self.shape)):
            return []
        try:
            runs = self.runs(count)
        except ValueError as error:
            return [(("shape",), str(error))]
        problems = dict(each for request, _ in reversed(runs) for each in _problems_with(request))
        return [((name,), message) for name, message in problems.items()]


def request_from_options(**options: str | None) -> Request:
    """The request that command-line options describe, such as `size="9x11", level="hard"`."""
    try:
        return PuzzleOptions.model_validate(options).request
    except ValidationError as error:
        problems = (f"--{each['loc'][0]}: {message_of(each)}" for each in error.errors())
        raise InputError(*problems) from None
