"""The fonts and the grid style that a config asks for."""

from publisher.config.publication import PublicationLayout
from publisher.layout.core.fonts import Fonts, load_font
from publisher.layout.grids.drawing import GridStyle
from publisher.layout.theme.themes import theme_named

LIGHTEST_TINT = 0.1


def fonts_of(config: PublicationLayout) -> Fonts:
    own = config.fonts
    if own is None:
        return theme_named(config.theme).fonts
    return Fonts(*map(load_font, (own.regular, own.semibold or own.bold, own.bold)))


def grid_style_of(config: PublicationLayout) -> GridStyle:
    lines, printer = config.lines, config.profile
    tint = max(printer.lightest_tint / 100, LIGHTEST_TINT) if config.tints else 0
    return GridStyle(
        fonts_of(config),
        printer.least_line,
        lines.cell,
        lines.block,
        tint,
        least_type=printer.least_type,
    )
