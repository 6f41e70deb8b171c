"""What every part of a cover needs to know: the book, its colours and the sheet's faces."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.config.book import BookLayout
from publisher.config.book_parts import Cover
from publisher.config.theme import CoverTheme
from publisher.edition import Entry
from publisher.layout.book.design import BookDesign, design_of
from publisher.layout.core.colour import Colour
from publisher.layout.core.faces import GlyphBounds
from publisher.layout.core.marks import Rect
from publisher.layout.core.text import Style, line
from publisher.layout.cover.palette import Palette, palette_of
from publisher.puzzle.model import LADDER, Level

PAPERBACK_SHAPE, LANDSCAPE_FROM = 1.5, 1.15
MARGIN = 8.5  # In units.


class CoverDesign(NamedTuple):
    book: BookDesign
    options: Cover
    palette: Palette
    entries: Sequence[Entry]
    pages: int
    sheet: Rect
    back: Rect
    spine: Rect
    front: Rect

    @property
    def config(self) -> BookLayout:
        return self.book.config

    @property
    def theme(self) -> CoverTheme:
        return self.book.theme.cover

    @property
    def unit(self) -> float:
        """A hundredth of a paperback's width, so that one design suits every trim."""
        _, _, width, height = self.front
        if self.is_landscape:
            width, height = height * 0.85, width
        return min(width, height / PAPERBACK_SHAPE) / 100

    @property
    def is_landscape(self) -> bool:
        return self.front.width > LANDSCAPE_FROM * self.front.height

    @property
    def least_type(self) -> float:
        return self.book.grid.least_type

    @property
    def ink_limit(self) -> float:
        return self.config.profile.most_ink

    @property
    def has_lettering(self) -> bool:
        """Whether the title is printed on the front."""
        lettering = self.options.lettering
        return self.options.image is None if lettering is None else lettering

    @property
    def levels(self) -> list[Level]:
        found = {entry.board.level for entry in self.entries}
        return [level for level in (*LADDER, Level.BEYOND) if level in found]

    def safe(self, face: Rect) -> Rect:
        """Where type may stand, with room for accents and descenders."""
        least = self.config.profile.cover_margin + 2 * self.unit
        return face.inset(max(MARGIN * self.unit, least))

    def style(self, weight: str, units: float, colour: Colour, spacing: float = 1.25) -> Style:
        size = max(units * self.unit, self.least_type)
        return Style(getattr(self.book.fonts, weight), size, colour, spacing)


def cover_design_of(
    config: BookLayout, options: Cover, entries: Sequence[Entry], pages: int
) -> CoverDesign:
    trim, bleed, spine = config.page.size, config.profile.cover_bleed, config.spine(pages)
    back = Rect(bleed, bleed, *trim)
    return CoverDesign(
        book := design_of(config),
        options,
        palette_of(book.theme.cover, options.colour or config.accent or book.theme.accent),
        entries,
        pages,
        sheet=Rect(0, 0, *config.profile.cover_size(trim, spine)),
        back=back,
        spine=Rect(back.right, bleed, spine, trim.height),
        front=back.moved(trim.width + spine, 0),
    )


def reach_of(text: str, style: Style) -> tuple[float, float]:
    """The lowest and the highest of a text's ink, in ems from its baseline."""
    glyphs = [style.font.ink(character) for character in set(line(text, style, 0, 0).text)]
    glyphs.append(GlyphBounds(0, 0, 0, style.font.cap_height))
    return min(glyph.bottom for glyph in glyphs), max(glyph.top for glyph in glyphs)
