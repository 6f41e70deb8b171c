"""Makes static TrueType of web fonts, PostScript outlines and variable fonts."""

import re
import struct
import zlib
from io import BytesIO
from typing import Any

import brotli
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, TTLibError

FAULTS = (
    TTLibError,
    struct.error,
    zlib.error,
    brotli.error,
    AssertionError,
    LookupError,
    ValueError,
)
MOST_ERROR = 1 / 2000  # Of an em.
POSTSCRIPT_NAME = 6


def unpacked(web_font: bytes) -> bytes:
    font = TTFont(BytesIO(web_font), recalcBBoxes=False, recalcTimestamp=False)
    font.flavor = None
    return _saved(font)


def as_truetype(face: Any, codes: range, part: str) -> bytes:
    """A font of just these characters of a `Face`."""
    names = {code: f"u{code:04X}" for code in codes if face.has(chr(code))}
    glyphs, advances = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": 0}
    for code, name in names.items():
        pen = TTGlyphPen(None)
        face.draw(chr(code), Cu2QuPen(pen, MOST_ERROR * face.em))
        glyphs[name], advances[name] = pen.glyph(), round(face.advance(chr(code)) * face.em)
    builder = FontBuilder(face.em, isTTF=True)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(
        {name: (advances[name], getattr(glyph, "xMin", 0)) for name, glyph in glyphs.items()}
    )
    extents = face.shaper.get_font_extents("ltr")
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    own = re.sub("[^A-Za-z0-9-]", "", face.shaper.face.get_name(POSTSCRIPT_NAME) or "Font")
    name = f"{own[:40]}-{part}"
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(sTypoAscender=extents.ascender, sTypoDescender=extents.descender, fsType=0)
    builder.setupPost()
    return _saved(builder.font)


def _saved(font: Any) -> bytes:
    font.save(file := BytesIO())
    return file.getvalue()
