"""A newspaper column."""

from datetime import date
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, field_validator, model_validator

from publisher.config import values
from publisher.config.fields import (
    DateSpan,
    Line,
    Model,
    Problem,
    Switch,
    Typed,
    as_typed,
    choice,
    length,
    listed,
    refuse,
)
from publisher.config.printers import Printer, printer_named
from publisher.config.publication import LEAST_BORDER_RATIO, PublicationLayout
from publisher.config.sources import Source, with_rules

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
SHORT_WEEKDAYS = tuple(name[:3] for name in WEEKDAYS)
SolutionPlace = Literal["below", "beside"]


def parse_weekday(text: str) -> int:
    """Monday is 0, as in `date.weekday`."""
    typed = values.tidy(text).removesuffix(".")
    for number, name in enumerate(WEEKDAYS):
        if len(typed) >= 3 and name.startswith(typed):
            return number
    nearest = values.suggestion(typed[:3], SHORT_WEEKDAYS)
    raise ValueError(f"{values.quoted(text)} is not a day of the week. {nearest}")


Weekday = Annotated[int, Typed(parse_weekday, ", ".join(SHORT_WEEKDAYS))]


class ColumnParts(Model):
    title: Switch = True
    """The title, and the logo if there is one."""
    date: Switch = True
    """The issue's date."""
    level: Switch = True
    """The level, as a word and as marks."""
    rules: Switch = True
    """The rules in short."""
    grid: Switch = True
    """The day's puzzle. Switch it off for a block that holds only the solution."""
    solution: Switch = True
    """The previous issue's solution."""
    credit: Switch = True
    """The credit line, where there is a `credit`."""


class ColumnConfig(PublicationLayout):
    kind: Annotated[Literal["column"], choice(["column"], "a kind")]
    """Required for a column."""
    width: Annotated[float, length("25mm", "600mm")]
    """The exact width of every file."""
    height: Annotated[float, length("25mm", "900mm")] | None = None
    """The exact height, where the slot is fixed. By default each day takes what it needs."""
    solution: Annotated[SolutionPlace, choice(get_args(SolutionPlace), "a place")] = "below"
    """Where the previous issue's solution stands."""
    credit: Line | None = None
    """A line at the foot of every issue."""
    parts: ColumnParts = Field(default_factory=ColumnParts)
    """Switch each part on or off."""
    min_cell: Annotated[float, length("3mm", "40mm")] = as_typed("6mm")
    """The least cell of the grid to solve."""
    days: dict[Weekday, Source]
    """The puzzle for each day of the week. A day that is left out has no issue."""
    dates: dict[DateSpan, Source] = Field(default_factory=dict)
    """Another puzzle for a date, or for the issues of `2027-12-24 to 2027-12-31`."""
    skip: Annotated[tuple[DateSpan, ...], BeforeValidator(listed)] = ()
    """Dates, or ranges of dates, with no issue."""

    @property
    def profile(self) -> Printer:
        """Newsprint. Asking for thinner lines lowers its limit."""
        printer = printer_named("newspaper", self.ink).overridden(self.overrides)
        asked = self.lines.cell or (self.lines.block or float("inf")) / LEAST_BORDER_RATIO
        figures: dict[str, object] = {"least_line": min(printer.least_line, asked)}
        if self.ink == "spot" and (accent := self.accent or self.look.accent):
            figures |= {"spot": accent.spot, "black_only": True}
        return printer.model_copy(update=figures)

    def skips(self, day: date) -> bool:
        return any(first <= day <= last for first, last in self.skip)

    def source_for(self, day: date) -> Source | None:
        """What runs on a date, or None if it has no issue. A date named alone always has one."""
        if self.skips(day):
            return None
        if (day, day) in self.dates:
            return self.dates[day, day]
        usual = self.days.get(day.weekday())
        special = (each for (first, last), each in self.dates.items() if first <= day <= last)
        return usual and next(special, usual)

    @model_validator(mode="before")
    @classmethod
    def _hand_down_rules(cls, typed: Any) -> Any:
        """A day that is left empty is a day left out."""
        if not isinstance(typed, dict):
            return typed
        return typed | {
            key: {
                when: with_rules(each, typed.get("rules"))
                for when, each in typed[key].items()
                if each is not None
            }
            for key in ("days", "dates")
            if isinstance(typed.get(key), dict)
        }

    @field_validator("days", "dates", mode="wrap")
    @classmethod
    def _each_once(cls, typed: Any, read: Any) -> Any:
        """`mon` and `Monday` are one key."""
        sources = read(typed)
        if len(sources) < len(typed):
            spellings: dict[object, str] = {}
            problems: list[Problem] = []
            for key, source in typed.items():
                (meaning,) = read({key: source})
                if (earlier := spellings.setdefault(meaning, key)) != key:
                    problems.append(((key,), f"this is the same as '{earlier}'. Keep one of them."))
            refuse(problems)
        return sources

    @model_validator(mode="after")
    def _ink_suits_accent(self) -> Self:
        accent = self.accent or self.look.accent
        if self.ink == "premium-colour":
            refuse([(("ink",), "this is a kind of book paper. For a column, write 'colour'.")])
        if self.ink == "spot" and not (accent and accent.spot):
            example = "accent: {spot: PANTONE 226 C, cmyk: [0, 100, 2, 0]}"
            refuse([(("ink",), f"this needs the ink's name, as in '{example}'.")])
        return self

    @field_validator("days")
    @classmethod
    def _some_day(cls, days: dict[int, Source]) -> dict[int, Source]:
        if not days:
            raise ValueError("give at least one day, such as 'mon: {level: easy, size: 6x6}'.")
        return days

    @field_validator("parts")
    @classmethod
    def _some_grid(cls, parts: ColumnParts) -> ColumnParts:
        if not (parts.grid or parts.solution):
            raise ValueError("a column needs its grid or its solution. Switch one of them on.")
        return parts
