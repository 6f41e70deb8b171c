"""The fonts and the grid style that a config asks for."""

from publisher.config.printers import Printer
from publisher.config.publication import Publication
from publisher.errors import InputError
from publisher.layout.fonts import Fonts, load_font
from publisher.layout.grid import LEAST_BORDER_RATIO, GridStyle
from publisher.layout.themes import THEMES

LIGHTEST_TINT = 0.1


def fonts_of(config: Publication) -> Fonts:
    own = config.fonts
    if own is None:
        return THEMES[config.theme].fonts
    return Fonts(*map(load_font, (own.regular, own.semibold or own.bold, own.bold)))


def grid_style_of(config: Publication, printer: Printer) -> GridStyle:
    lines = config.lines
    for name, width, ratio in (("cell", lines.cell, 1), ("block", lines.block, LEAST_BORDER_RATIO)):
        if width and width < printer.least_line * ratio - 1e-6:
            raise InputError(
                f"lines.{name}: {printer.label} prints no line under {printer.least_line:g}pt, so "
                f"this must be {printer.least_line * ratio:g}pt or more. "
                "Raise it, or set `overrides: {least_line: ...}`."
            )
    tint = max(printer.lightest_tint / 100, LIGHTEST_TINT) if config.tints else 0
    return GridStyle(
        fonts_of(config),
        printer.least_line,
        lines.cell,
        lines.block,
        tint,
        least_type=printer.least_type,
    )
