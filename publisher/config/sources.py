"""Where puzzles come from: a book's sections and a column's days."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple, Self, get_args

from pydantic import Field, model_validator

from publisher.config import limits, values
from publisher.config.colours import ColourOption
from publisher.config.fields import (
    Date,
    File,
    FileName,
    Line,
    Model,
    Problem,
    Switch,
    Typed,
    choice,
    refuse,
    whole_number,
)
from publisher.config.puzzle_options import PuzzleOptions
from publisher.config.rich_text import RichOption

Order = Literal["file", "score"]
MOST_PER_PAGE = 12
GENERATOR_KEYS = tuple(name for name in PuzzleOptions.model_fields if name != "rules")


class PerPage(NamedTuple):
    puzzles: int
    columns: int | None = None


def parse_per_page(text: str) -> PerPage | None:
    typed = values.tidy(text)
    if typed == "auto":
        return None
    if found := re.fullmatch(f"([0-9]{{1,2}})(?:{values.TIMES}([0-9]{{1,2}}))?", typed):
        count = int(found[1]) * int(found[2] or 1)
        if 1 <= count <= MOST_PER_PAGE:
            return PerPage(count, int(found[1]) if found[2] else None)
    raise ValueError(
        f"{values.quoted(text)} is not a number of puzzles that a page can hold. Write 1 to "
        f"{MOST_PER_PAGE}, columns by rows such as 3x4, or auto."
    )


def with_rules(typed: Any, rules: Any) -> Any:
    """A section or day as typed, under the publication's rules unless it has its own."""
    if not (isinstance(typed, dict) and isinstance(rules, str)) or typed.get("rules"):
        return typed
    try:
        return {**typed, "rules": values.parse_rules(rules)}
    except ValueError:  # Reported once, at the publication's own key.
        return typed


class Source(PuzzleOptions):
    """Generated puzzles, or those of a file."""

    file: File | None = Field(None, alias="from")
    """A file of your own puzzles, to print in place of generated ones."""
    credit: Line | None = None
    """The setter's name, printed with each puzzle."""

    @classmethod
    def _missing(cls, typed: dict[str, Any]) -> Iterator[Problem]:
        if typed.get("from") is None:
            yield from super()._missing(typed)

    def _problems(self) -> list[Problem]:
        return self._unused("from", *GENERATOR_KEYS) if self.file else super()._problems()

    def _unused(self, source: str, *names: str) -> list[Problem]:
        message = f"this has no effect on the puzzles that '{source}' brings. Remove one of them."
        return [((name,), message) for name in names if name in self.model_fields_set]


class Reprint(Model):
    column: FileName
    """The column's name in the archive: its `name`, or its config's file name without `.yaml`."""
    first: Date = Field(alias="from")
    """The first date."""
    last: Date = Field(alias="to")
    """The last date."""

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.last < self.first:
            refuse([(("to",), f"{self.last} is before the first date, {self.first}.")])
        return self


class SectionConfig(Source):
    title: Line | None = None
    """The heading. By default the level's name."""
    intro: RichOption | None = None
    """A few words on the section's opener."""
    accent: ColourOption | None = None
    """The section's own colour."""
    count: Annotated[int, whole_number(1, limits.PUZZLES_PER_BUILD)] | None = None
    """How many puzzles. With `from` or `reprint` it is optional, and takes the first ones."""
    per_page: Annotated[
        PerPage | None, Typed(parse_per_page, f"1 to {MOST_PER_PAGE}, COLUMNSxROWS, auto")
    ] = None
    """Puzzles on a page. By default, as many as fit well."""
    new_page: Switch = True
    """With `false` the section runs on below the one before it, and has no opener."""
    order: Annotated[Order, choice(get_args(Order), "an order")] | None = None
    """Of the puzzles that `from` brings. By default the file's; a built section keeps its own."""
    reuse: Switch = False
    """Let `from` bring puzzles that another edition has printed."""
    reprint: Reprint | None = None
    """Print a column's puzzles again, from the same archive."""

    @classmethod
    def _missing(cls, typed: dict[str, Any]) -> Iterator[Problem]:
        if typed.get("from") is None and typed.get("reprint") is None:
            yield from super()._missing(typed)
            if typed.get("count") is None:
                yield ("count",), "this is missing. Say how many puzzles, such as 12."

    def _problems(self) -> list[Problem]:
        if self.reprint and self.file:
            return [(("from",), "a section takes either 'from' or 'reprint'. Remove one of them.")]
        if self.reprint:
            return self._unused("reprint", "order", "reuse", *GENERATOR_KEYS)
        idle = () if self.file else sorted(self.model_fields_set & {"order", "reuse"})
        message = "this is for the puzzles that 'from' brings. Remove it."
        problems = super()._problems() if self.file else self._infeasible(self.count or 1)
        return [*problems, *(((name,), message) for name in idle)]
