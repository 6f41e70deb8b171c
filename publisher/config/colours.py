"""Colours as people name them."""

import re
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator, WithJsonSchema

from publisher.config import values
from publisher.config.fields import FORM, parse_line

Inks = tuple[float, float, float, float]
# Each stays under 240%, the lowest ink limit of any printer.
NAMED: dict[str, Inks] = {
    "blue": (1, 0.68, 0, 0.18),
    "teal": (0.95, 0.15, 0.42, 0.22),
    "green": (0.88, 0.22, 0.85, 0.32),
    "red": (0.05, 0.96, 0.82, 0.1),
    "orange": (0, 0.7, 0.98, 0),
    "purple": (0.74, 0.94, 0, 0.08),
    "yellow": (0, 0.14, 0.95, 0),
    "black": (0.45, 0.35, 0.3, 0.9),
    "navy": (1, 0.8, 0.1, 0.45),
    "cyan": (1, 0, 0, 0),
    "magenta": (0, 1, 0, 0),
    "pink": (0, 0.72, 0.15, 0),
    "brown": (0.25, 0.65, 0.9, 0.45),
    "grey": (0, 0, 0, 0.65),
}
TAKES = 'a name, "#E4007C", cmyk(0, 100, 20, 0), or {spot: NAME, cmyk: [0, 100, 2, 0]}'


class TypedColour(NamedTuple):
    """Given for the press, with `inks` from 0 to 1, or for a screen, with `rgb` up to 255."""

    inks: Inks | None = None
    rgb: tuple[int, ...] | None = None
    spot: str | None = None


def parse_colour(typed: Any) -> TypedColour:
    if isinstance(typed, list):
        return TypedColour(_inks(typed))
    if isinstance(typed, dict):
        if not (set(typed) - {"spot"} == {"cmyk"} and isinstance(typed.get("spot", ""), str)):
            raise ValueError(
                "a spot colour is written {spot: PANTONE 226 C, cmyk: [0, 100, 2, 0]}."
            )
        return TypedColour(
            _inks(typed["cmyk"]), spot=typed.get("spot") and parse_line(typed["spot"])
        )
    text = values.tidy(str(typed))
    if found := re.fullmatch("#([0-9a-f]{3})|#?([0-9a-f]{6})", text):
        return TypedColour(rgb=tuple(bytes.fromhex(found[2] or "".join(2 * x for x in found[1]))))
    if text.startswith("cmyk"):
        if not text.endswith(")") and "(" in text:
            raise ValueError('inside { }, put the colour in quotes: "cmyk(0, 100, 20, 0)".')
        return TypedColour(_inks(text[4:].strip(" ()")))
    if (name := text.replace("gray", "grey")) in NAMED:
        return TypedColour(NAMED[name])
    raise ValueError(
        f"{values.quoted(text)} is not a colour. {values.suggestion(text, NAMED)} It takes {TAKES}."
    )


def _inks(typed: Any) -> Inks:
    parts = re.split("[ ,;/]+", typed) if isinstance(typed, str) else typed
    numbers = [re.fullmatch(f"{values.NUMBER} ?%?", str(each)) for each in parts or ()]
    shares = [values.decimal(each[1]) / 100 for each in numbers if each]
    if len(numbers) != 4 or len(shares) != 4 or max(shares) > 1:
        raise ValueError("CMYK is four percentages from 0 to 100, such as cmyk(0, 100, 20, 0).")
    if 0 < max(shares) <= 0.01:
        raise ValueError("these inks would not show. Give percentages: 100 is a solid ink.")
    return shares[0], shares[1], shares[2], shares[3]


ColourOption = Annotated[
    TypedColour,
    PlainValidator(parse_colour),
    WithJsonSchema({"type": ["string", "object", "array"], FORM: "colour"}),
]
