"""One font file at one weight, in any of the forms in which people download them."""

import struct
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, NamedTuple

import uharfbuzz
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from publisher.disk import cache_folder, put_in_place
from publisher.errors import InputError

# Each character keeps its own glyph, so that text can be read back out of a page.
NO_SUBSTITUTIONS = dict.fromkeys(("liga", "clig", "rlig", "calt", "ccmp", "locl"), False)
# Bits of the OS/2 table's fsType.
USAGE, RESTRICTED, NO_SUBSETS, BITMAPS_ONLY = 0x000E, 0x0002, 0x0100, 0x0200
USUAL_WEIGHT = 400
FIRST_IDEOGRAPH = 0x2E80


class GlyphBounds(NamedTuple):
    """How far a glyph's ink reaches from its origin, in ems."""

    left: float
    bottom: float
    right: float
    top: float


class Face:
    """Get one from `load_face`. Measurements are in ems."""

    def __init__(self, path: Path, weight: int) -> None:
        self.path, self.weight = path, weight
        self.data = path.read_bytes()
        if self.data.startswith(b"wOF"):
            self.data = self._kept("whole", lambda converting: converting.unpacked(self.data))
        face = uharfbuzz.Face(self.data)
        tables = set(face.table_tags)
        if not (face.glyph_count and tables & {"glyf", "CFF ", "CFF2"}):
            raise self._unusable("it is damaged, or has no outlines")
        self._refuse_restricted(face.reference_table("OS/2").data)
        self.is_variable = "fvar" in tables
        self._is_truetype = "glyf" in tables and not self.is_variable and self.data[:4] != b"ttcf"
        self.shaper = uharfbuzz.Font(face)
        self.shaper.set_variations({"wght": weight})
        self.em: int = face.upem
        self._embedded = cache(self._read)

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))

    def advance(self, character: str) -> float:
        glyph = self.shaper.get_nominal_glyph(ord(character))
        return float(self.shaper.get_glyph_h_advance(glyph)) / self.em

    def kerned_advance(self, first: str, second: str) -> float:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(first + second)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.shaper, buffer, NO_SUBSTITUTIONS)
        if len(buffer) != 2:
            return self.advance(first)
        return float(buffer.glyph_positions[0].x_advance) / self.em

    def ink(self, character: str) -> GlyphBounds:
        extents = self.shaper.get_glyph_extents(self.shaper.get_nominal_glyph(ord(character)))
        if extents is None:
            raise self._unusable(f"its {character!r} is damaged")
        left, top, across, up = (units / self.em for units in extents)
        return GlyphBounds(left, top + up, left + across, top)

    def draw(self, character: str, pen: Any) -> None:
        """In the font's own units."""
        self.shaper.draw_glyph_with_pen(self.shaper.get_nominal_glyph(ord(character)), pen)

    def embedded(self, character: str) -> TTFont:
        """ReportLab takes only static TrueType, so any other font is converted.

        That goes a run of characters at a time, as all of a Japanese font would take a minute.
        """
        if self._is_truetype:
            return self._embedded(None)
        code, run = ord(character), 256 if ord(character) < FIRST_IDEOGRAPH else 32
        return self._embedded(range(code - code % run, code - code % run + run))

    def _read(self, codes: range | None) -> TTFont:
        data, name = self.data, f"{self.path} {self.weight} {codes}"
        if codes:
            part = f"{self.weight * self.is_variable}-{codes.start:x}"
            data = self._kept(part, lambda converting: converting.as_truetype(self, codes, part))
        # Given a name, ReportLab would search other folders for it.
        file = BytesIO(data)
        file.name = self.path.name
        try:
            font = TTFont(name, file, asciiReadable=False)
            font.face.makeSubset([ord(digit) for digit in "0123456789"])
        except (TTFError, struct.error, LookupError, ValueError) as error:
            raise self._unusable(str(error)) from None
        return font

    @cached_property
    def _digest(self) -> str:
        return blake2b(self.data, digest_size=12).hexdigest()

    def _kept(self, part: str, convert: Callable[[Any], bytes]) -> bytes:
        """The result of an earlier conversion if there is one."""
        file = cache_folder() / "fonts" / f"{self._digest}-{part}.ttf"
        with suppress(OSError):
            return file.read_bytes()
        from publisher.layout.core import converting

        try:
            data = convert(converting)
        except converting.FAULTS as error:
            raise self._unusable(f"it is damaged: {error}") from None
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=file.parent, delete=False) as draft:
                draft.write(data)
            put_in_place(Path(draft.name), file, overwrite=True)
        return data

    def _refuse_restricted(self, os2: bytes) -> None:
        permissions = int.from_bytes(os2[8:10])
        if permissions & USAGE == RESTRICTED or permissions & (NO_SUBSETS | BITMAPS_ONLY):
            raise InputError(
                f"{self.path}: this font's licence forbids embedding it in a PDF, which printers "
                "need. Ask its maker for a version that allows embedding, or choose another."
            )

    def _unusable(self, cause: str) -> InputError:
        return InputError(f"{self.path}: this font cannot be used ({cause}). Download it again.")


def load_face(path: Path, weight: int) -> Face:
    """The same object each time, until the file is saved again."""
    status = path.stat()
    usual = _face(path, USUAL_WEIGHT, status.st_mtime_ns, status.st_size)
    return _face(path, weight, status.st_mtime_ns, status.st_size) if usual.is_variable else usual


@cache
def _face(path: Path, weight: int, *_version: int) -> Face:
    return Face(path, weight)
