"""The author's passages as boxes: on their own pages, under a section's title, or on the cover."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from publisher.config.rich_text import Passage, RichText, Run
from publisher.errors import InputError
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import heading
from publisher.layout.core.boxes import Box
from publisher.layout.core.colour import Colour
from publisher.layout.core.flow import paragraph_gap, running_lines, running_text
from publisher.layout.core.marks import INCH, MM, Fill, Picture, Rect
from publisher.layout.core.pictures import for_press, upright_size
from publisher.layout.core.shapes import circle
from publisher.layout.core.text import Align, Span, Style, line, paragraph

INDENT = 1.6  # Ems.
LEAST_PICTURE = 12 * MM
SCHEMES = ("https://", "http://", "mailto:")
HEADING_SIZES = {1: 1.5, 2: 1.3}  # By level, in ems.


class Prose(NamedTuple):
    """How to set them. `room` bounds a picture, and `colour` is that of headings and markers."""

    design: BookDesign
    style: Style
    room: Rect
    colour: Colour
    align: Align = "left"
    is_on_cover: bool = False
    has_chapters: bool = False  # Whether a `#` heading is set as a chapter's.

    def boxes(self, text: RichText | None, before: float) -> list[Box]:
        boxes: list[Box] = []
        last = None
        for passage in text.passages if text else ():
            if passage.kind != "page-break" and (new := self._of(passage)):
                gap = self._gap(last, passage) if boxes else before
                breaks = bool(last and last.kind == "page-break")
                boxes += [new[0]._replace(before=gap, opens_page=breaks), *new[1:]]
            last = passage
        return boxes

    def _gap(self, last: Passage | None, passage: Passage) -> float:
        usual = paragraph_gap(self.style)
        if last and last.kind == "paragraph" and last.depth and passage.marker:
            return usual - self.style.leading / 4
        is_set_off = passage.kind != "paragraph" or (last and last.kind in ("picture", "divider"))
        return usual * (1.5 if is_set_off else 1)

    def _of(self, passage: Passage) -> list[Box]:
        width, style = self.room.width, self.style
        if passage.picture:
            return [self._picture(passage.picture)]
        if passage.kind == "typed":
            return running_text(passage.text, style, width, 0, self.align)
        if passage.kind == "divider":
            dots = [circle(width / 2 + step * style.size, -1.3, 1.3) for step in (-1, 0, 1)]
            return [Box([Fill(dots, self.colour)], 2.6, keep=True)]
        if passage.kind == "heading":
            return [self._heading(passage)]
        indent = passage.depth * INDENT * style.size
        if passage.marker:
            indent = max(indent, style.width(passage.marker + " "))
        align = "left" if indent else self.align
        rows = running_lines(list(self._spans(passage.runs)), style, width - indent, 0, align)
        rows = [row._replace(marks=row.at(indent, 0)) for row in rows]
        if passage.marker and rows:
            marker = line(passage.marker + " ", style, indent, -style.cap_height, "right")
            rows[0] = rows[0]._replace(marks=[marker, *rows[0].marks])
        return rows

    def _heading(self, passage: Passage) -> Box:
        if passage.depth == 1 and self.has_chapters:
            return heading(self.design, passage.text, self.room.width)
        size = self.style.size * HEADING_SIZES.get(passage.depth, 1.05)
        fonts = self.design.fonts
        font = fonts.display("bold") if passage.depth in HEADING_SIZES else fonts.bold
        style = Style(font, size, self.colour, 1.2)
        return paragraph(passage.text, style, self.room.width, 0, self.align, True)._replace(
            keep=True
        )

    def _spans(self, runs: Sequence[Run]) -> Iterator[Span]:
        """Paper cannot be clicked, so a link's address follows its words."""
        for link, group in groupby(runs, lambda run: run.link):
            words = list(group)
            target = link if link and link.lower().startswith(SCHEMES) else None
            yield from (Span(run.text, self._style_of(run), target) for run in words)
            if target and (shown := shown_address(target)) not in "".join(x.text for x in words):
                yield Span(f" ({shown})", self.style, target)

    def _style_of(self, run: Run) -> Style:
        fonts = self.design.fonts
        # Italics are hard on poor sight.
        slants = run.is_italic and not self.design.config.large_print
        if run.is_bold:
            return self.style._replace(font=fonts.bold_italic if slants else fonts.bold)
        if run.is_italic:
            return self.style._replace(font=fonts.italic if slants else fonts.semibold)
        return self.style

    def _picture(self, path: Path) -> Box:
        in_colour = self.is_on_cover or self.design.config.ink != "black"
        box = picture_box(self.design, path, self.room, in_colour)
        return box._replace(marks=box.at((self.room.width - box.width) / 2, 0))


def shown_address(address: str) -> str:
    scheme = next(each for each in SCHEMES if address.lower().startswith(each))
    return unquote(address[len(scheme) :]).removesuffix("/")


def picture_box(design: BookDesign, path: Path, room: Rect, in_colour: bool) -> Box:
    """As large as the room and its pixels allow."""
    printer, (across, down) = design.config.profile, upright_size(path)
    sharpest = INCH / printer.least_dpi
    if max(across, down) * sharpest < LEAST_PICTURE:
        raise InputError(
            f"{path}: this picture has {across} x {down} pixels, too few to print sharp. "
            f"Use one that is at least {LEAST_PICTURE / sharpest + 1:.0f} pixels wide or high."
        )
    scale = min(room.width / across, room.height / down, sharpest)
    longest = ceil(max(across, down) * scale / sharpest * 1.2)
    image = for_press(path, in_colour, printer.most_ink, longest)
    # A very thin picture's short side is rounded to whole pixels.
    width, height = min(across * scale, image.width * sharpest), down * scale
    height = min(height, image.height * sharpest)
    return Box([Picture(Rect(0, -height, width, height), image)], height, width=width)
