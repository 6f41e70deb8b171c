"""TrueType fonts and their measurements. Text that a font cannot print is refused here."""

import struct
import unicodedata
from collections.abc import Callable
from functools import cache, cached_property
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import uharfbuzz
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from publisher.errors import InputError

PACKAGE = Path(__file__).parents[2]
# A wheel carries the fonts inside the package, and a checkout beside it.
BUNDLED = PACKAGE / "_fonts" if (PACKAGE / "_fonts").is_dir() else PACKAGE.parent / "fonts"
RIGHT_TO_LEFT = {"R", "AL", "RLE", "RLO", "RLI"}
# Each character keeps its own glyph, so that text can be read back out of a page.
NO_SUBSTITUTIONS = dict.fromkeys(("liga", "clig", "rlig", "calt", "ccmp", "locl"), False)
# A line may end at these, so a word is as wide in one line as in another.
UNKERNED = " -–—/"


class GlyphBounds(NamedTuple):
    """How far a glyph's ink reaches from its origin, in ems."""

    left: float
    bottom: float
    right: float
    top: float


class Font:
    """Get one from `load_font`. Measurements are in ems unless a size is given."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.embedded = _read(path)
        self._shaper = uharfbuzz.Font(uharfbuzz.Face(path.read_bytes()))
        self._em: int = self._shaper.face.upem
        self._advance = cache(self._kerned_advance)

    def __reduce__(self) -> tuple[Callable[[Path], "Font"], tuple[Path]]:
        return load_font, (self.path,)

    def advances(self, text: str) -> list[float]:
        """How far the pen moves after each character, kerning included."""
        try:
            return list(map(self._advance, pairwise(text + " ")))
        except KeyError as missing:
            raise InputError(self._refusal(missing.args[0], text)) from None

    def width(self, text: str, size: float) -> float:
        return sum(self.advances(text)) * size

    def own_advance(self, character: str) -> float:
        """Without kerning. Raises KeyError for a character that cannot be printed."""
        face, code = self.embedded.face, ord(character)
        if not (face.charToGlyph.get(code) and code in face.charWidths and _is_plain(character)):
            raise KeyError(character)
        return float(face.charWidths[code]) / 1000

    def ink(self, character: str) -> GlyphBounds:
        self.advances(character)
        glyph = self.embedded.face.charToGlyph[ord(character)]
        left, top, across, up = (
            units / self._em for units in self._shaper.get_glyph_extents(glyph)
        )
        return GlyphBounds(left, top + up, left + across, top)

    @cached_property
    def cap_height(self) -> float:
        # Older fonts do not state it, so it is measured.
        return self.ink("H").top

    @cached_property
    def digit_centres(self) -> dict[int, tuple[float, float]]:
        """The middle of each digit's ink. The height is shared, so that digits line up."""
        inks = {digit: self.ink(str(digit)) for digit in range(1, 10)}
        middle = sum(ink.bottom + ink.top for ink in inks.values()) / (2 * len(inks))
        return {digit: ((ink.left + ink.right) / 2, middle) for digit, ink in inks.items()}

    def _kerned_advance(self, pair: tuple[str, str]) -> float:
        first, second = pair
        advance = self.own_advance(first)
        if first in UNKERNED or second == " ":
            return advance
        buffer = uharfbuzz.Buffer()
        buffer.add_str(first + second)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, NO_SUBSTITUTIONS)
        if len(buffer) != 2:
            return advance
        return float(buffer.glyph_positions[0].x_advance) / self._em

    def _refusal(self, character: str, text: str) -> str:
        start = max(0, text.index(character) - 30)
        excerpt = repr(text[start : start + 60])
        if unicodedata.bidirectional(character) in RIGHT_TO_LEFT:
            return f"{excerpt} has right-to-left text, which cannot be typeset. Take it out."
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        return (
            f"{excerpt} has the character {character!r} ({name}), which the font "
            f"{self.path.name} lacks. Take it out or, in a config, set `fonts:` to one that has it."
        )


class Fonts(NamedTuple):
    regular: Font
    semibold: Font
    bold: Font


def load_font(path: Path) -> Font:
    """The same object each time, until the file is saved again."""
    status = path.stat()
    return _font(path, status.st_mtime_ns, status.st_size)


@cache
def _font(path: Path, *_version: int) -> Font:
    return Font(path)


@cache
def bundled_fonts(family: str = "SourceSans3") -> Fonts:
    weights = ("Regular", "Semibold", "Bold")
    return Fonts(*(load_font(BUNDLED / f"{family}-{weight}.ttf") for weight in weights))


def _is_plain(character: str) -> bool:
    return character >= " " and unicodedata.bidirectional(character) not in RIGHT_TO_LEFT


def _read(path: Path) -> TTFont:
    remedy = "Use a static TrueType font (.ttf), one file for each weight."
    # Given a name, ReportLab would search other folders for it.
    file = BytesIO(path.read_bytes())
    file.name = path.name
    try:
        font = TTFont(str(path), file, asciiReadable=False)
        font.face.makeSubset([ord(digit) for digit in "0123456789"])
    except (TTFError, struct.error, LookupError, ValueError) as error:
        raise InputError(f"{path}: this font cannot be used ({error}). {remedy}") from None
    if "fvar" in font.face.table:
        raise InputError(f"{path}: variable fonts cannot be embedded. {remedy}")
    return font
