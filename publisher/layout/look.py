"""The fonts and the grid style that a config asks for."""

from publisher.config.printers import Printer
from publisher.config.publication import Publication
from publisher.layout.fonts import Fonts, load_font
from publisher.layout.grid import GridStyle
from publisher.layout.themes import THEMES

LIGHTEST_TINT = 0.1


def fonts_of(config: Publication) -> Fonts:
    own = config.fonts
    if own is None:
        return THEMES[config.theme].fonts
    return Fonts(*map(load_font, (own.regular, own.semibold or own.bold, own.bold)))


def grid_style_of(config: Publication, printer: Printer) -> GridStyle:
    lines = config.lines
    tint = max(printer.lightest_tint / 100, LIGHTEST_TINT) if config.tints else 0
    return GridStyle(
        fonts_of(config),
        printer.least_line,
        lines.cell,
        lines.block,
        tint,
        least_type=printer.least_type,
    )
