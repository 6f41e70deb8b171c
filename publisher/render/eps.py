"""A page as Encapsulated PostScript, with its glyphs outlined."""

import re
from math import ceil

from publisher.layout.core.colour import Colour
from publisher.layout.core.marks import Fill, Lines, Mark, Page, Picture, Text
from publisher.render.outlines import EM, Glyph, glyphs_of, outline
from publisher.render.pdf_content import fill_colour, filled, number, numbers, spots_of, stroked

# PDF's path operators take the same operands as PostScript's, so its drawing code serves here.
OPERATORS = {
    "m": "moveto",
    "l": "lineto",
    "c": "curveto",
    "h": "closepath",
    "S": "stroke",
    "f*": "eofill",
    "w": "setlinewidth",
    "J": "setlinecap",
    "g": "setgray",
    "G": "setgray",
}
COLOUR_OPERATORS = {
    **dict.fromkeys(("k", "K"), "/setcmykcolor load"),
    **dict.fromkeys(("cs", "CS"), "{load setcolorspace}"),
    **dict.fromkeys(("scn", "SCN"), "/setcolor load"),
}
LONGEST_TITLE = 120
OCTAL = "\\%03o"


def eps_of(page: Page, title: str) -> str:
    glyph_names: dict[Glyph, str] = {}
    drawn = [_program(mark, glyph_names) for mark in page.marks]
    # A comment's line has a limit, which escapes would pass.
    comment = re.sub(r"[^ -~]|[()\\]", "_", title[:LONGEST_TITLE])
    spots, is_grey = spots_of(page), page.is_grey
    lines = [
        "%!PS-Adobe-3.0 EPSF-3.0",
        f"%%BoundingBox: 0 0 {ceil(round(page.width, 3))} {ceil(round(page.height, 3))}",
        f"%%HiResBoundingBox: 0 0 {numbers((page.width, page.height))}",
        f"%%Title: {_string(comment)}",
        "%%LanguageLevel: 2",
        f"%%DocumentProcessColors: {'' if is_grey else 'Cyan Magenta Yellow '}Black",
        *(
            f"%%{'+' if index else 'DocumentCustomColors:'} {_string(each.spot or '')}"
            for index, each in enumerate(spots.values())
        ),
        "%%EndComments",
        f"save {len(OPERATORS) + len(glyph_names)} dict begin",
        *(f"/{short} /{operator} load def" for short, operator in OPERATORS.items()),
        *(f"/{short} {program} def" for short, program in COLOUR_OPERATORS.items() if not is_grey),
        *(f"/{name} {_separation(colour)} def" for name, colour in spots.items()),
        *(f"/{name} {{\n{_glyph(glyph)}\n}} bind def" for glyph, name in glyph_names.items()),
        *drawn,
        "end restore showpage",
        "%%EOF\n",
    ]
    return "\n".join(filter(None, lines))


def _string(text: str) -> str:
    """Any text, in ASCII on one line."""
    plain = set(range(32, 127)) - set(b"()\\")
    return f"({''.join(chr(each) if each in plain else OCTAL % each for each in text.encode())})"


def _separation(colour: Colour) -> str:
    *first, last = map(number, colour.inks)
    tint = " ".join([*(f"dup {ink} mul exch" for ink in first), f"{last} mul"])
    return f"[/Separation {_string(colour.spot or '')} /DeviceCMYK {{{tint}}}]"


def _program(mark: Mark, glyph_names: dict[Glyph, str]) -> str:
    match mark:
        case Lines():
            return stroked(mark)
        case Fill():
            # The conventions allow 255 characters to a line.
            return filled(mark).replace(" c ", " c\n").replace(" l ", " l\n")
        case Text(x, y, _, _, size, colour, angle):
            place = f"{numbers((x, y))} translate {number(angle)} rotate {size / EM:.6g} dup scale"
            glyphs = (
                f"{number(start)} {glyph_names.setdefault(glyph, f'g{len(glyph_names)}')}"
                for glyph, start in glyphs_of(mark)
            )
            return "\n".join([f"gsave {fill_colour(colour)} {place}", *glyphs, "grestore"])
        case Picture():
            return _picture(mark)
    return ""


def _glyph(glyph: Glyph) -> str:
    """A procedure that takes the glyph's distance along the baseline."""
    steps = (
        f"{numbers(points)} {'c' if len(points) > 2 else 'l' if index else 'm'}"
        for contour in outline(glyph)
        for index, points in enumerate(contour)
    )
    return "\n".join(["gsave 0 translate", *steps, "fill grestore"])


def _picture(picture: Picture) -> str:
    box, (width, height) = picture.box, picture.image.size
    operator = "image" if picture.image.mode == "L" else "false 4 colorimage"
    return (
        f"gsave {numbers(box[:2])} translate {numbers(box[2:])} scale\n"
        f"{width} {height} 8 [{width} 0 0 {-height} 0 {height}]\n"
        f"{{currentfile {width} string readhexstring pop}} {operator}\n"
        + picture.image.tobytes().hex("\n", -64)
        + "\ngrestore"
    )
