"""What every part of a cover needs to know: the book, its colours and the sheet's faces."""

from collections.abc import Sequence
from typing import NamedTuple

from publisher.config.book import BookConfig
from publisher.config.book_parts import Cover
from publisher.layout.book.design import Design, design_of
from publisher.layout.cover.palette import Palette, palette_of
from publisher.layout.marks import Box, Ink
from publisher.layout.text import Style, line
from publisher.puzzle.model import LADDER, Level, Puzzle

PAPERBACK_SHAPE, LANDSCAPE_FROM = 1.5, 1.15
MARGIN = 8.5  # In units.
# In percent, for a printer that states none.
USUAL_INK_LIMIT = 300


class Jacket(NamedTuple):
    design: Design
    options: Cover
    palette: Palette
    puzzles: Sequence[Puzzle]
    pages: int
    sheet: Box
    back: Box
    spine: Box
    front: Box

    @property
    def config(self) -> BookConfig:
        return self.design.config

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
        return self.design.grid.least_type

    @property
    def ink_limit(self) -> float:
        return (self.config.profile.ink_limit or USUAL_INK_LIMIT) / 100

    @property
    def has_lettering(self) -> bool:
        """Whether the title is printed on the front."""
        lettering = self.options.lettering
        return self.options.image is None if lettering is None else lettering

    @property
    def levels(self) -> list[Level]:
        found = {puzzle.grade.level for puzzle in self.puzzles if puzzle.grade}
        return [level for level in (*LADDER, Level.BEYOND) if level in found]

    def safe(self, face: Box) -> Box:
        """Where type may stand, with room for accents and descenders."""
        least = self.config.profile.cover_margin + 2 * self.unit
        return face.inset(max(MARGIN * self.unit, least))

    def style(self, weight: str, units: float, ink: Ink, spacing: float = 1.25) -> Style:
        size = max(units * self.unit, self.least_type)
        return Style(getattr(self.design.fonts, weight), size, ink, spacing)


def jacket_of(config: BookConfig, options: Cover, puzzles: Sequence[Puzzle], pages: int) -> Jacket:
    trim, bleed, spine = config.page.size, config.profile.cover_bleed, config.spine(pages)
    back = Box(bleed, bleed, *trim)
    return Jacket(
        design_of(config),
        options,
        palette_of(config.theme, options.colour),
        puzzles,
        pages,
        sheet=Box(0, 0, *config.profile.cover_size(trim, spine)),
        back=back,
        spine=Box(back.right, bleed, spine, trim.height),
        front=back.moved(trim.width + spine, 0),
    )


def reach_of(text: str, style: Style) -> tuple[float, float]:
    """The lowest and the highest of a text's ink, in ems from its baseline."""
    glyphs = [style.font.ink(character) for character in set(line(text, style, 0, 0).text + "H")]
    return min(ink.bottom for ink in glyphs), max(ink.top for ink in glyphs)
