"""The choices that hold for a whole book: its type, its grids and its text area."""

from typing import NamedTuple

from publisher.config.book import BookLayout
from publisher.config.colours import TypedColour
from publisher.config.theme import Theme
from publisher.errors import DoesNotFit
from publisher.language.words import Words
from publisher.layout.core.colour import BLACK, Accent, Colour, grey
from publisher.layout.core.fonts import Fonts
from publisher.layout.core.marks import INCH, MM, Rect
from publisher.layout.core.text import Style
from publisher.layout.grids.drawing import GridStyle
from publisher.layout.grids.level_marks import MarkScale
from publisher.layout.look import accent_of, grid_style_of, scale_of
from publisher.layout.theme.ornaments import Ornament, PuzzleNumber, ornament_of

LARGE_PRINT_LEAST = 16
LARGE_PRINT_BODY = 18
# Readers complain of grids lost in the binding at the printers' least margins.
BINDING_ALLOWANCE = 0.3 * INCH
TRIM_ALLOWANCE = 0.08 * INCH
LIGHTEST_SHADE = 0.12
POCKET_BELOW = 5 * INCH
SMALL_GRID_WEIGHT = 0.65
LEAST_AREA = 45 * MM


class Styles(NamedTuple):
    small: Style
    quiet: Style  # Small, and grey where that prints well.
    label: Style  # Small and bold.
    strong_small: Style
    body: Style
    strong_body: Style
    subhead: Style
    number: Style
    heading: Style


class BookDesign(NamedTuple):
    config: BookLayout
    words: Words
    theme: Theme
    fonts: Fonts
    styles: Styles
    grid: GridStyle
    small_grid: GridStyle  # For answers and figures.
    scale: MarkScale

    @property
    def accent(self) -> Accent:
        return self.grid.accent

    @property
    def shade(self) -> Colour:
        """The lightest tint that may be used."""
        return self.accent.tint(LIGHTEST_SHADE)

    @property
    def ornament(self) -> Ornament:
        return ornament_of(self.theme, self.accent)

    @property
    def number(self) -> PuzzleNumber:
        return PuzzleNumber(self.theme, self.accent, self.styles.number, self.em)

    def accented(self, colour: TypedColour | None) -> "BookDesign":
        """For a section that may have an accent of its own."""
        if colour is None:
            return self
        accent = accent_of(self.config, colour)
        grid, small = (each._replace(accent=accent) for each in (self.grid, self.small_grid))
        return self._replace(grid=grid, small_grid=small)

    @property
    def em(self) -> float:
        """The unit of white space."""
        return self.styles.body.size

    @property
    def rule(self) -> float:
        """The width of a fine rule."""
        return max(self.grid.least_line, 0.5)


def design_of(config: BookLayout) -> BookDesign:
    printer, theme = config.profile, config.look
    least_type = max(printer.least_type, LARGE_PRINT_LEAST * config.large_print)
    grid = grid_style_of(config)._replace(least_type=least_type, accent=accent_of(config))
    words = Words(config.language, config.text)
    styles = _styles(config, theme, grid)
    return BookDesign(
        config, words, theme, grid.fonts, styles, grid, _lighter(grid), scale_of(config)
    )


def _lighter(grid: GridStyle) -> GridStyle:
    """The user's lines and tints are meant for a grid to solve, and would choke a small one."""
    cell_line = grid.cell_line and max(grid.cell_line * SMALL_GRID_WEIGHT, grid.least_line)
    return grid._replace(
        tint=0, cell_line=cell_line, border=grid.border and grid.border * SMALL_GRID_WEIGHT
    )


def _styles(config: BookLayout, theme: Theme, grid: GridStyle) -> Styles:
    fonts = grid.fonts
    # Headings give way on a pocket page faster than text can.
    pocket = 1 if config.large_print else min(1, min(config.page.size) / POCKET_BELOW)
    body = theme.body_size * min(max(min(config.page.size) / (6 * INCH), 0.95), 1.1) * pocket**0.75
    body = max(round(body * 2) / 2, grid.least_type, LARGE_PRINT_BODY * config.large_print)
    small = max(round(body * 1.5) / 2, grid.least_type)
    # A press screens grey type into dots, and large print needs all the contrast there is.
    quiet = BLACK if config.profile.pdfx or config.large_print else grey(0.65)
    least = grid.least_type / 0.78 + 0.01  # A number on a badge is that much smaller.
    display = fonts.display(theme.heading_weight)
    return Styles(
        small=Style(fonts.regular, small, spacing=1.3),
        quiet=Style(fonts.regular, small, quiet, 1.3),
        label=Style(fonts.bold, small, spacing=1.3),
        body=Style(fonts.regular, body, spacing=1.4),
        strong_small=Style(fonts.semibold, small, spacing=1.3),
        strong_body=Style(fonts.semibold, body, spacing=1.4),
        subhead=Style(fonts.bold, body * 1.2, spacing=1.2),
        number=Style(display, max((body + 9 * pocket**2) * theme.number_scale, least)),
        heading=Style(
            display, max((body + 14 * pocket**2) * theme.heading_scale, body), spacing=1.12
        ),
    )


class Frame(NamedTuple):
    """Where things go on a right-hand page. A left-hand page mirrors it."""

    area: Rect
    head: float  # The baselines of the running head and of the folio.
    folio: float
    page_width: float

    @property
    def room(self) -> Rect:
        """The text area with its own origin, in which pages are planned."""
        return Rect(0, 0, self.area.width, self.area.height)

    def area_on(self, page: int) -> Rect:
        return self.area if page % 2 else self.area._replace(x=self.page_width - self.area.right)


def frame_of(design: BookDesign, pages: int) -> Frame:
    """The frame of a book with so many pages. Margins bound the ink, overhangs included."""
    config, small = design.config, design.styles.small
    width, height = config.page.size
    inside, outside, top, bottom = _margins(config, pages).values()
    overhang = max(design.grid.weights(INCH)[1] / 2, design.em / 6)
    head = height - top - small.size
    folio = bottom + small.size * 0.05
    area_top = height - top - design.styles.heading.size * 0.3
    if config.parts.running_heads:
        area_top = head - design.em * 1.25 - 5
    area_bottom = bottom + design.em * 0.35
    if config.parts.folios:
        area_bottom = folio + small.cap_height + design.em * 0.9 + 6
    area_width = width - inside - outside - 2 * overhang
    area = Rect(inside + overhang, area_bottom, area_width, area_top - area_bottom)
    if min(area.width, area.height) < LEAST_AREA:
        raise DoesNotFit(
            f"The margins leave {max(area.width, 0) / MM:.0f} x {max(area.height, 0) / MM:.0f} mm "
            f"to print on, and a book needs {LEAST_AREA / MM:.0f} mm each way.",
            ("margins",),
        )
    return Frame(area, head, folio, width)


def _margins(config: BookLayout, pages: int) -> dict[str, float]:
    printer, chosen = config.profile, config.page.margins
    gutter = printer.gutter(pages)
    if chosen.inside is not None and chosen.inside < gutter - 0.01:
        raise DoesNotFit(
            f"page.margins.inside: at {pages} pages, {printer.label} needs an inside margin of "
            f"{gutter / INCH:g}in or more.",
            ("inside",),
        )
    least = printer.least_margin + TRIM_ALLOWANCE
    side = max(min(min(config.page.size) * 0.082, 18 * MM), least)
    end = max(side * 0.8, least)
    inside = max(side, gutter + BINDING_ALLOWANCE * printer.even_pages)
    usual = {"inside": inside, "outside": side, "top": end, "bottom": end}
    return usual | {name: margin for name, margin in chosen if margin is not None}
