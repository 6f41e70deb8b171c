"""A printer's profile as what the PDF declares, and what the proof holds it to."""

from publisher.config.printers import Printer
from publisher.manifest.limits import Limits
from publisher.render.pdfx import INTENTS, Intent


def intent_of(printer: Printer) -> Intent | None:
    return INTENTS[printer.output_condition] if printer.pdfx else None


def limits_of(printer: Printer, size: tuple[float, float]) -> Limits:
    """What holds for any page: its size, and the least lines, type, greys and resolution."""
    return Limits(
        printer=printer.name,
        size=(size[0], size[1]),
        least_line=printer.least_line,
        least_type=printer.least_type,
        lightest_grey=printer.lightest_tint / 100,
        darkest_grey=(printer.darkest_tint or 100) / 100,
        black_only=printer.black_only,
        spot=printer.spot,
        ink_limit=printer.ink_limit / 100 if printer.ink_limit else Limits().ink_limit,
        least_dpi=printer.least_dpi,
        pdfx=printer.pdfx,
    )
