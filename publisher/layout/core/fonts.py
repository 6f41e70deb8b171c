"""Fonts and their measurements. Text that none of a font's faces can print is refused here."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from pathlib import Path

from publisher.errors import InputError
from publisher.layout.core.faces import Face, GlyphBounds, load_face

PACKAGE = Path(__file__).parents[2]
# A wheel carries the fonts inside the package, and a checkout beside it.
BUNDLED = PACKAGE / "_fonts" if (PACKAGE / "_fonts").is_dir() else PACKAGE.parent / "fonts"
RIGHT_TO_LEFT = {"R", "AL", "RLE", "RLO", "RLI"}
JOINING = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u18af]")  # From Devanagari to Mongolian.
# A line may end at these, so a word is as wide in one line as in another.
UNKERNED = " -–—/"
USUAL_CAP_HEIGHT = 0.7
# What a variable font is set to, by role.
WEIGHTS = {
    "regular": 400, "semibold": 600, "bold": 700, "italic": 400, "bold_italic": 700, "display": 700
}  # fmt: skip

Source = tuple[Path, int]  # A file and a weight.
FontSources = dict[str, Source]  # By role.


class Font:
    """Get one from `font_of`. Measurements are in ems unless a size is given."""

    def __init__(self, faces: tuple[Face, ...]) -> None:
        self.faces = faces
        self.face_with = cache(self._face_with)
        self._advance = cache(self._kerned_advance)

    def __reduce__(self) -> tuple[Callable[..., "Font"], tuple[Source, ...]]:
        return font_of, tuple((face.path, face.weight) for face in self.faces)

    def advances(self, text: str) -> list[float]:
        """How far the pen moves after each character, kerning included."""
        try:
            return list(map(self._advance, pairwise(text + " ")))
        except KeyError as missing:
            raise InputError(self._refusal(missing.args[0], text)) from None

    def width(self, text: str, size: float) -> float:
        return sum(self.advances(text)) * size

    def ink(self, character: str) -> GlyphBounds:
        self.advances(character)
        return self.face_with(character).ink(character)

    @cached_property
    def cap_height(self) -> float:
        # Older fonts do not state it, so it is measured.
        return next((face.ink("H").top for face in self.faces if face.has("H")), USUAL_CAP_HEIGHT)

    @cached_property
    def digit_centres(self) -> dict[int, tuple[float, float]]:
        """The middle of each digit's ink. The height is shared, so that digits line up."""
        inks = {digit: self.ink(str(digit)) for digit in range(1, 10)}
        middle = sum(ink.bottom + ink.top for ink in inks.values()) / (2 * len(inks))
        return {digit: ((ink.left + ink.right) / 2, middle) for digit, ink in inks.items()}

    def _face_with(self, character: str) -> Face:
        """Raises KeyError for a character that cannot be printed."""
        if character >= " " and not _limit_of(character):
            for face in self.faces:
                if face.has(character):
                    return face
        raise KeyError(character)

    def _kerned_advance(self, pair: tuple[str, str]) -> float:
        first, second = pair
        face = self.face_with(first)
        if first in UNKERNED or second == " " or self.face_with(second) is not face:
            return face.advance(first)
        return face.kerned_advance(first, second)

    def _refusal(self, character: str, text: str) -> str:
        start = max(0, text.index(character) - 30)
        excerpt = repr(text[start : start + 60])
        if limit := _limit_of(character):
            return f"{excerpt} has {limit}, which cannot be typeset. Take it out."
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        return (
            f"{excerpt} has the character {character!r} ({name}), which the font "
            f"{self.faces[0].path.name} lacks. Take it out or, in a config, name a font that has "
            "it: `fonts: {fallback: [FILE]}`."
        )


def _limit_of(character: str) -> str | None:
    """Characters are set one after another, from the left."""
    if unicodedata.bidirectional(character) in RIGHT_TO_LEFT:
        return "right-to-left text"
    return "a script whose letters join or reorder" if JOINING.match(character) else None


def font_of(*sources: Source) -> Font:
    """Each character comes from the first that has it."""
    return _font(tuple(load_face(*source) for source in sources))


_font = cache(Font)


@dataclass(frozen=True)
class Fonts:
    """A font for each role. None is read until it is used."""

    sources: tuple[tuple[str, Source], ...]
    fallback: tuple[Path, ...] = ()

    def has(self, role: str) -> bool:
        return role in dict(self.sources)

    def _first_of(self, *roles: str) -> Font:
        own = [dict(self.sources)[role] for role in roles if self.has(role)]
        return font_of(*own, *((path, own[0][1]) for path in self.fallback))

    @cached_property
    def regular(self) -> Font:
        return self._first_of("regular")

    @cached_property
    def semibold(self) -> Font:
        return self._first_of("semibold")

    @cached_property
    def bold(self) -> Font:
        return self._first_of("bold")

    @cached_property
    def italic(self) -> Font:
        return self._first_of("italic", "regular") if self.has("italic") else self.semibold

    @cached_property
    def bold_italic(self) -> Font:
        return self._first_of("bold_italic", "bold")

    def display(self, weight: str) -> Font:
        """The display face, and the text's in that weight for whatever it lacks."""
        return self._first_of("display", weight)


def fonts_from(sources: Mapping[str, Source], fallback: Sequence[Path] = ()) -> Fonts:
    """A user's file is opened at once, so that a fault in it shows even before it is used."""
    for path, weight in (*sources.values(), *((path, WEIGHTS["regular"]) for path in fallback)):
        if path.parent != BUNDLED:
            load_face(path, weight).embedded("0")
    return Fonts(tuple(sources.items()), tuple(fallback))


def family_sources(family: str) -> FontSources:
    ends = {"regular": "Regular", "semibold": "Semibold", "bold": "Bold"}
    ends |= {"italic": "It", "bold_italic": "BoldIt"}
    return {role: (BUNDLED / f"{family}-{end}.ttf", WEIGHTS[role]) for role, end in ends.items()}


@cache
def bundled_fonts(family: str = "SourceSans3") -> Fonts:
    return fonts_from(family_sources(family))
