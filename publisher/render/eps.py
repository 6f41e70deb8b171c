"""A page of black and grey marks as Encapsulated PostScript, with its glyphs outlined."""

from math import ceil

from publisher.layout.marks import Fill, Lines, Mark, Page, Picture, Text
from publisher.render.outlines import EM, Glyph, glyphs_of, outline
from publisher.render.pdf_content import fill_colour, filled, number, numbers, stroked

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
LONGEST_TITLE = 120


def eps_of(page: Page, title: str) -> str:
    glyph_names: dict[Glyph, str] = {}
    drawn = [_program(mark, glyph_names) for mark in page.marks]
    # A comment ends at a line end, and its text at a bracket.
    comment = "".join(c if " " <= c <= "~" and c not in "()\\" else "_" for c in title)
    lines = [
        "%!PS-Adobe-3.0 EPSF-3.0",
        f"%%BoundingBox: 0 0 {ceil(round(page.width, 3))} {ceil(round(page.height, 3))}",
        f"%%HiResBoundingBox: 0 0 {numbers((page.width, page.height))}",
        f"%%Title: ({comment[:LONGEST_TITLE]})",
        "%%LanguageLevel: 2",
        "%%DocumentProcessColors: Black",
        "%%EndComments",
        f"save {len(OPERATORS) + len(glyph_names)} dict begin",
        *(f"/{short} /{operator} load def" for short, operator in OPERATORS.items()),
        *(f"/{name} {{\n{_glyph(glyph)}\n}} bind def" for glyph, name in glyph_names.items()),
        *drawn,
        "end restore showpage",
        "%%EOF\n",
    ]
    return "\n".join(filter(None, lines))


def _program(mark: Mark, glyph_names: dict[Glyph, str]) -> str:
    match mark:
        case Lines():
            return stroked(mark)
        case Fill():
            # The conventions allow 255 characters to a line.
            return filled(mark).replace(" c ", " c\n").replace(" l ", " l\n")
        case Text(x, y, _, _, size, ink, angle):
            place = f"{numbers((x, y))} translate {number(angle)} rotate {size / EM:.6g} dup scale"
            glyphs = (
                f"{number(start)} {glyph_names.setdefault(glyph, f'g{len(glyph_names)}')}"
                for glyph, start in glyphs_of(mark)
            )
            return "\n".join([f"gsave {fill_colour(ink)} {place}", *glyphs, "grestore"])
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
    return (
        f"gsave {numbers(box[:2])} translate {numbers(box[2:])} scale\n"
        f"{width} {height} 8 [{width} 0 0 {-height} 0 {height}]\n"
        f"{{currentfile {width} string readhexstring pop}} image\n"
        + picture.image.tobytes().hex("\n", -64)
        + "\ngrestore"
    )
