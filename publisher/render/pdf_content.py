"""Text, lines and fills as PDF operators.

A thick book has a million digits. The canvas's own drawing methods take several times as long
as writing the operators here, where the code for a digit or a number is worked out only once.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby, repeat
from math import cos, radians, sin
from typing import Any

from publisher.layout.core.colour import Colour
from publisher.layout.core.fonts import Font
from publisher.layout.core.marks import Fill, Lines, Page, Text

SQUARE_CAPS = "2 J"
HEX = [f"{code:02x}" for code in range(256)]


@lru_cache(maxsize=1 << 14)
def number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")


def numbers(values: Iterable[float]) -> str:
    return " ".join(map(number, values))


@lru_cache
def fill_colour(colour: Colour) -> str:
    """Grey prints on the black plate alone."""
    if colour.spot:
        return f"/{spot_name(colour)} cs 1 scn"
    return f"{number(1 - colour.black)} g" if colour.is_grey else f"{numbers(colour.inks)} k"


def stroke_colour(colour: Colour) -> str:
    return f"/{spot_name(colour)} CS 1 SCN" if colour.spot else fill_colour(colour).upper()


def spot_name(colour: Colour) -> str:
    """What a file calls the ink's colour space. The ink's own name may hold any character."""
    return f"Spot{(colour.spot or '').encode().hex()}"


def spots_of(page: Page) -> dict[str, Colour]:
    painted = (mark.colour for mark in page.marks if isinstance(mark, Text | Lines | Fill))
    return {spot_name(colour): colour for colour in painted if colour.spot}


def stroked(lines: Lines) -> str:
    if not lines.segments:
        return ""
    path = "\n".join(
        [
            f"{number(x0)} {number(y0)} m {number(x1)} {number(y1)} l"
            for x0, y0, x1, y1 in lines.segments
        ]
    )
    return f"{stroke_colour(lines.colour)} {number(lines.width)} w {SQUARE_CAPS}\n{path} S"


def filled(fill: Fill) -> str:
    if not fill.contours:
        return ""
    parts = [fill_colour(fill.colour)]
    for start, *rest in fill.contours:
        parts.append(f"{numbers(start)} m")
        parts += [f"{numbers(points)} {'l' if len(points) == 2 else 'c'}" for points in rest]
        parts.append("h")
    return " ".join(parts) + " f*"


class Typesetter:
    """Writes text for one document, whose fonts gain characters as they are used."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._fonts: set[Any] = set()
        self._runs = lru_cache(maxsize=4096)(self._encode)

    def shown(self, texts: Iterable[Text]) -> str:
        parts = ["BT"]
        current_font, current_size, current_colour = "", 0.0, None
        for x, y, text, font, size, colour, angle in texts:
            if colour is not current_colour:
                current_colour = colour
                parts.append(fill_colour(colour))
            parts.append(f"{_turn(angle) if angle else '1 0 0 1'} {number(x)} {number(y)} Tm")
            for subset, operator in self._runs(font, text):
                if subset != current_font or size != current_size:
                    current_font, current_size = subset, size
                    parts.append(f"{subset} {number(size)} Tf")
                parts.append(operator)
        return " ".join(parts) + " ET"

    def _encode(self, font: Font, text: str) -> list[tuple[str, str]]:
        """Each stretch that lies in one subset of the font: the subset, and how to show it."""
        shifts = map(_shift, repeat(font), text, font.advances(text))
        return [
            (embedded.getSubsetInternalName(subset, self._document), _show(codes, shifts))
            for embedded, run in groupby(text, lambda each: self._embedded(font, each))
            for subset, codes in embedded.splitString("".join(run), self._document)
        ]

    def _embedded(self, font: Font, character: str) -> Any:
        embedded = font.face_with(character).embedded(character)
        if embedded not in self._fonts:
            # Two files may claim one name, which must be unique within a document.
            twins = sum(other.face.name == embedded.face.name for other in self._fonts)
            embedded.face.subfontNameX = b"-%d" % twins if twins else b""
            self._fonts.add(embedded)
        return embedded


@lru_cache(maxsize=1 << 14)
def _shift(font: Font, character: str, advance: float) -> str:
    """What follows a character's code to kern it: thousandths of an em, to the left."""
    left = round((font.face_with(character).advance(character) - advance) * 1000, 1)
    return f">{left:g}<" if left else ""


def _show(codes: bytes, shifts: Iterator[str]) -> str:
    string = "".join([HEX[code] + next(shifts) for code in codes])
    return f"[<{string}>]TJ" if ">" in string else f"<{string}>Tj"


def _turn(angle: float) -> str:
    across, up = cos(radians(angle)), sin(radians(angle))
    return numbers((across, up, -up, across))
