"""The base of every model, and the kinds of value that their options take."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path
from typing import Annotated, Any, NamedTuple, cast

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    ValidationError,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)
from pydantic_core import CoreSchema, InitErrorDetails, core_schema

from publisher.config import limits, values

Place = tuple[str | int, ...]
Problem = tuple[Place, str]
# The key in the JSON Schema that says in words what an option takes.
FORM = "x-takes"


class UnknownKey(NamedTuple):
    known: list[str]
    is_bare: bool


class Model(BaseModel):
    # Built on first use, so that a book does not pay for a column's models.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, typed: Any) -> Any:
        """A key left empty takes its default. An unknown one is marked, for its message."""
        if not isinstance(typed, dict):
            return typed
        known = [field.alias or name for name, field in cls.model_fields.items()]
        return {
            key: value if key in known else UnknownKey(known, value is None)
            for key, value in typed.items()
            if value is not None or key not in known
        }


def refuse(problems: Iterable[Problem], also: ValidationError | None = None) -> None:
    """From inside a validator, report each problem at its own place below the value in hand."""
    details = [
        InitErrorDetails(type="value_error", loc=place, input=None, ctx={"error": message})
        for place, message in problems
    ]
    if also:
        details += cast(list[InitErrorDetails], also.errors())
    if details:
        raise ValidationError.from_exception_data("config", details)


def as_typed(default: str | None) -> Any:
    """A default that is read as if the user had typed it."""
    return Field(default, validate_default=True)


class Typed:
    """Marks an option that is typed as one piece of text, and says how to read and describe it."""

    def __init__(self, parse: Callable[[str], object], form: str, **schema: object) -> None:
        self.parse = parse
        self.schema = {"type": ["string", "number"], FORM: form, **schema}

    def __get_pydantic_core_schema__(
        self, source: Any, handler: Callable[[Any], CoreSchema]
    ) -> CoreSchema:
        return core_schema.no_info_before_validator_function(self._read, handler(source))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> dict[str, object]:
        return dict(self.schema)

    def _read(self, typed: object) -> object:
        if isinstance(typed, str):
            return self.parse(typed)
        takes_list = "array" in cast(str | list[str], self.schema["type"])
        if takes_list and isinstance(typed, list) and all(isinstance(x, str) for x in typed):
            return self.parse(", ".join(typed))
        if isinstance(typed, list | dict) or typed is None:
            raise ValueError(
                f"one value is wanted here ({self.schema[FORM]}). "
                "If yours has a colon, a comma or brackets, put it in quotes."
            )
        return typed


def choice(words: Iterable[str], what: str) -> Typed:
    valid = tuple(words)
    return Typed(
        lambda text: values.parse_choice(text, valid, what),
        ", ".join(valid),
        type="string",
        enum=[str(word) for word in valid],
    )


def whole_number(least: int, most: int, unit: str = "") -> Typed:
    def parse(text: str) -> int:
        number = values.parse_whole_number(text.removesuffix(unit))
        if not least <= number <= most:
            raise ValueError(f"{number} is out of range. Choose from {least:,} to {most:,}.")
        return number

    return Typed(parse, f"{least:,} to {most:,}", type=["integer", "string"])


def number(least: float, most: float) -> Typed:
    def parse(text: str) -> float:
        found = re.fullmatch(f"(-?){values.NUMBER} ?(?:pt)?", text.strip())
        value = values.decimal(found[2]) * (-1 if found[1] else 1) if found else None
        if value is None or not least <= value <= most:
            raise ValueError(f"{values.quoted(text)} is not a number from {least:g} to {most:g}.")
        return value

    return Typed(parse, f"{least:g} to {most:g}")


def address(pattern: str, example: str) -> Typed:
    def parse(text: str) -> str:
        if len(text) > limits.ADDRESS_LETTERS or not re.fullmatch(pattern, text):
            raise ValueError(
                f"{values.quoted(text)} will not do as an address. Write it like {example}, "
                f"without spaces, in {limits.ADDRESS_LETTERS} letters at most."
            )
        return text

    return Typed(parse, "web address")


def length(least: str, most: str) -> Typed:
    def parse(text: str) -> float:
        points = values.parse_length(text)
        if not values.parse_length(least) <= points <= values.parse_length(most):
            raise ValueError(f"{text} is out of range. Choose from {least} to {most}.")
        return points

    return Typed(parse, f"{least} to {most}")


def parse_switch(text: str) -> bool:
    words = ("true", "yes", "on", "false", "no", "off")
    return values.parse_choice(text, words, "true or false") in words[:3]


def parse_prose(text: str, most: int = limits.PROSE_LETTERS) -> str:
    if len(text) > most:
        raise ValueError(f"this text has {len(text):,} characters. The most is {most:,}.")
    for letter in set(text) - set("\n\t"):
        if unicodedata.category(letter) in ("Cc", "Cs"):
            raise ValueError(f"this text holds U+{ord(letter):04X}, which cannot be printed.")
    if not text.strip():
        raise ValueError("this text is empty. Write something, or leave the key out.")
    # macOS may type é as e and an accent; the fonts hold the joined letter.
    return unicodedata.normalize("NFC", text.replace("\t", " ").strip())


def parse_line(text: str) -> str:
    return parse_prose(text, limits.LINE_LETTERS).replace("\n", " ")


def existing_file(typed: object, info: ValidationInfo) -> Path:
    """Relative to the config. Backslashes separate folders on every system."""
    if not isinstance(typed, str):
        raise ValueError("the name of one file is wanted here.")
    return file_in((info.context or {}).get("folder", Path()), typed)


def file_in(folder: Path, typed: str) -> Path:
    path = folder / parse_line(typed).replace("\\", "/")
    try:
        found = path.is_file()
    except OSError as error:
        raise ValueError(f"{values.quoted(typed)} cannot be read: {error.strerror}.") from None
    if not found:
        raise ValueError(f"there is no file {path}. Paths start from this file's folder.")
    return path


def listed(typed: object) -> object:
    """One value may stand for a list of one, and `a, b` for `[a, b]`."""
    return [each.strip() for each in typed.split(",")] if isinstance(typed, str) else typed


# A file's name may hold a comma.
listed_files = BeforeValidator(lambda typed: [typed] if isinstance(typed, str) else typed)
TEXT = ["string", "number", "boolean"]
Line = Annotated[str, Typed(parse_line, "text", type=TEXT)]
Prose = Annotated[str, Typed(parse_prose, "text", type=TEXT)]
FileName = Annotated[str, Typed(values.parse_file_name, "name")]
Switch = Annotated[bool, Typed(parse_switch, "true, false", type=["boolean", "string"])]
Length = Annotated[float, Typed(values.parse_length, "length")]
Percentage = Annotated[float, Typed(values.parse_percentage, "percentage")]
Date = Annotated[date, Typed(values.parse_date, "date")]
DateSpan = Annotated[tuple[date, date], Typed(values.parse_date_span, "date, or date to date")]
File = Annotated[
    Path, BeforeValidator(existing_file), WithJsonSchema({"type": "string", FORM: "file"})
]
