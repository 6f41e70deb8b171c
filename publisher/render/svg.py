"""A page as SVG, at its printed size and with no need of a font."""

from base64 import b64encode
from collections.abc import Iterable
from html import escape
from io import BytesIO

from PIL import Image, ImageChops, ImageFilter

from publisher.layout.core.colour import OVERPRINTS, Colour
from publisher.layout.core.marks import MM, Contour, Fill, Lines, Mark, Page, Picture, Text
from publisher.render.outlines import EM, Glyph, glyphs_of, outline
from publisher.render.pdf_content import number, numbers


def svg_of(page: Page, title: str) -> str:
    glyph_ids: dict[Glyph, str] = {}
    drawn = [_element(mark, glyph_ids) for mark in page.marks]
    width, height = number(page.width), number(page.height)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{number(page.width / MM)}mm" height="{number(page.height / MM)}mm" '
        f'viewBox="0 0 {width} {height}" role="img">',
        f"<title>{escape(title)}</title>",
        "<defs>",
        *(f'<path id="{id}" d="{_path(outline(glyph))}"/>' for glyph, id in glyph_ids.items()),
        "</defs>",
        # Without its paper the grid would vanish on a dark web page.
        f'<rect width="{width}" height="{height}" fill="#ffffff"/>',
        f'<g transform="matrix(1 0 0 -1 0 {height})">',
        *drawn,
        "</g>",
        "</svg>\n",
    ]
    return "\n".join(filter(None, lines))


def _element(mark: Mark, glyph_ids: dict[Glyph, str]) -> str:
    match mark:
        case Lines(segments, width, colour):
            path = "".join(f"M{numbers(each[:2])}L{numbers(each[2:])}" for each in segments)
            return (
                f'<path d="{path}" fill="none" stroke="{_colour(colour)}" '
                f'stroke-width="{number(width)}" stroke-linecap="square"/>'
            )
        case Fill(contours, colour):
            return f'<path d="{_path(contours)}" fill="{_colour(colour)}" fill-rule="evenodd"/>'
        case Text():
            return _text(mark, glyph_ids)
        case Picture(box, image):
            (image if image.mode == "L" else _on_screen(image)).save(png := BytesIO(), "PNG")
            return (
                f'<image transform="matrix(1 0 0 -1 {numbers((box.x, box.top))})" '
                f'width="{number(box.width)}" height="{number(box.height)}" '
                'preserveAspectRatio="none" '
                f'xlink:href="data:image/png;base64,{b64encode(png.getvalue()).decode()}"/>'
            )
    return ""


def _text(text: Text, glyph_ids: dict[Glyph, str]) -> str:
    uses = "".join(
        f'<use xlink:href="#{glyph_ids.setdefault(glyph, f"g{len(glyph_ids)}")}" x="{number(x)}"/>'
        for glyph, x in glyphs_of(text)
    )
    place = f"translate({numbers((text.x, text.y))}) rotate({number(text.angle)})"
    fill = _colour(text.colour)
    return f'<g transform="{place} scale({text.size / EM:.6g})" fill="{fill}">{uses}</g>'


def _path(contours: Iterable[Contour]) -> str:
    return "".join(
        f"M{numbers(start)}"
        + "".join(("L" if len(points) == 2 else "C") + numbers(points) for points in rest)
        + "Z"
        for start, *rest in contours
    )


def _on_screen(image: Image.Image) -> Image.Image:
    """A CMYK image. Pillow's own conversion would show inks far brighter than they print."""
    corners = sorted(OVERPRINTS, key=lambda inks: inks[::-1])  # Cyan changes fastest in the table.
    table = [level / 255 for inks in corners for level in OVERPRINTS[inks]]
    *coloured, black = image.split()
    mixed = Image.merge("RGB", coloured).filter(ImageFilter.Color3DLUT(2, table))
    return ImageChops.multiply(mixed, ImageChops.invert(black).convert("RGB"))


def _colour(colour: Colour) -> str:
    return f"#{bytes(colour.on_screen()).hex()}"
