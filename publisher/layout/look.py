"""The fonts, colour, level marks and grid style that a config asks for."""

from pathlib import Path

from publisher.config.colours import TypedColour
from publisher.config.publication import PublicationLayout
from publisher.config.theme import FontFiles
from publisher.errors import InputError
from publisher.layout.core.colour import BLACK, Accent, grey
from publisher.layout.core.faces import load_face
from publisher.layout.core.fonts import WEIGHTS, Fonts, FontSources, fonts_from
from publisher.layout.core.separation import colour_of
from publisher.layout.grids.drawing import GridStyle
from publisher.layout.grids.level_marks import MarkScale
from publisher.layout.theme.typefaces import sources_of

LIGHTEST_TINT = 0.1
# Leaves room for the black that darkens a light accent's type, under every printer's limit.
MOST_ACCENT_INK = 2.4
LIGHTEST_GREY_ACCENT = 0.55


def fonts_of(config: PublicationLayout) -> Fonts:
    sources, fallback = sources_of(config.look), list[Path]()
    for own in filter(None, (config.look.fonts, config.fonts)):
        sources = _with_own(sources, own)
        fallback[:0] = own.fallback
    return fonts_from(sources, fallback)


def _with_own(sources: FontSources, own: FontFiles) -> FontSources:
    named = {role: (path, WEIGHTS[role]) for role in WEIGHTS if (path := getattr(own, role))}
    if not own.regular:
        return sources | named
    is_variable = load_face(own.regular, WEIGHTS["regular"]).is_variable
    if not (bold := own.bold or (own.regular if is_variable else None)):
        raise InputError(
            f"fonts.bold: this is missing. {own.regular.name} has only one weight, and givens "
            "must stand out in the answers. Name the bold file of the same family."
        )
    family = {role: (bold, WEIGHTS[role]) for role in ("semibold", "bold")}
    if own.italic and load_face(own.italic, WEIGHTS["italic"]).is_variable:
        family["bold_italic"] = own.italic, WEIGHTS["bold_italic"]
    display = {role: source for role, source in sources.items() if role == "display"}
    return display | family | named


def accent_of(config: PublicationLayout, typed: TypedColour | None = None) -> Accent:
    """The publication's, or a section's own, in the ink that there is."""
    printer, typed = config.profile, typed or config.accent or config.look.accent
    solid = colour_of(typed).thinned(MOST_ACCENT_INK) if typed else BLACK
    if config.ink == "spot" and typed:
        solid = solid._replace(spot=typed.spot)
    elif config.ink == "black" or solid.is_grey:
        # A screened grey that is nearly solid fills in on the press.
        black = max(round(1 - solid.lightness, 2), LIGHTEST_GREY_ACCENT)
        solid = grey(black) if black <= (printer.darkest_tint or 80) / 100 else BLACK
    return Accent(solid, printer.lightest_tint / 100)


def scale_of(config: PublicationLayout) -> MarkScale:
    own, theme = config.level_marks, config.look
    return MarkScale(own.shape or theme.marks, own.of or theme.mark_count)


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
