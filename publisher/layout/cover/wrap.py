"""The whole cover as one page."""

from typing import NamedTuple

from publisher.layout.cover.art import coloured_grid, pattern
from publisher.layout.cover.back import imprint_marks, panel_marks
from publisher.layout.cover.barcode import barcode_marks
from publisher.layout.cover.front import front_marks, lettering_over_picture
from publisher.layout.cover.jacket import Jacket
from publisher.layout.cover.palette import thinned
from publisher.layout.cover.picture import Placing, cover_picture, inked, opened, placing_of
from publisher.layout.cover.spine import spine_marks
from publisher.layout.fonts import bundled_fonts
from publisher.layout.marks import Box, Fill, Lines, Mark, Page, Text
from publisher.layout.paths import rectangle
from publisher.layout.text import DoesNotFit, Style

BARCODE_TYPE = 8.5
LARGEST_LOGO = (1200, 1200)


class WrapCover(NamedTuple):
    page: Page
    barcode_zone: Box
    placing: Placing | None
    lacks_spine_text: bool  # It was wanted, and is not allowed or does not fit.


def wrap_cover(jacket: Jacket) -> WrapCover:
    options, zone = jacket.options, _barcode_zone(jacket)
    picture, placing = cover_picture(jacket, options.image) if options.image else (None, None)
    is_wrap = bool(placing and placing.is_wrap)
    marks = [] if is_wrap else pattern(jacket)
    marks += [picture, *_front(jacket)] if picture else _front(jacket)
    if not is_wrap:
        marks += panel_marks(jacket, zone, extras=True) + _imprint(jacket, zone)
    elif options.blurb:
        marks += panel_marks(jacket, zone, extras=False)
    # A picture of the whole wrap is taken to have its own words on the spine.
    asked = not is_wrap or options.lettering or "spine_text" in options.model_fields_set
    wanted = bool(options.spine_text and asked)
    spine = spine_marks(jacket) if wanted else []
    if spine and is_wrap:
        strip = jacket.spine._replace(y=0, height=jacket.sheet.height)
        marks.append(Fill([rectangle(strip)], jacket.palette.ground))
    marks += spine + _barcode(jacket, zone)
    marks = [
        mark._replace(ink=thinned(mark.ink, jacket.ink_limit))
        if isinstance(mark, Text | Lines | Fill)
        else mark
        for mark in marks
    ]
    page = Page(jacket.sheet.width, jacket.sheet.height, marks, jacket.back.x)
    return WrapCover(page, zone, placing, wanted and not spine)


def check_wrap(jacket: Jacket) -> None:
    """What can be known without puzzles, and so without the spine's width."""
    if path := jacket.options.image:
        placing_of(jacket, path, opened(path).size)
    if jacket.has_lettering:
        lettering_over_picture(jacket)
    if jacket.options.blurb:
        panel_marks(jacket, _barcode_zone(jacket), extras=False)


def _front(jacket: Jacket) -> list[Mark]:
    if jacket.options.image:
        return lettering_over_picture(jacket) if jacket.has_lettering else []
    if jacket.has_lettering:
        return front_marks(jacket)
    return coloured_grid(jacket, jacket.safe(jacket.front))


def _barcode_zone(jacket: Jacket) -> Box:
    config = jacket.config
    zone = config.profile.barcode_zone(config.page.size)
    assert zone, "every printer of books has one"
    if config.isbn and zone.x < jacket.back.x + config.profile.cover_margin:
        raise DoesNotFit(
            f"The back cover is too narrow for the barcode that {config.profile.label} asks for. "
            "Use a wider page, or leave out the isbn."
        )
    return Box(*zone)


def _barcode(jacket: Jacket, zone: Box) -> list[Mark]:
    config = jacket.config
    if not config.isbn:
        return []
    # The user's own font might be too wide for the zone.
    style = Style(bundled_fonts().regular, max(BARCODE_TYPE, jacket.least_type))
    return barcode_marks(config.isbn, zone, jacket.back.inset(config.profile.cover_margin), style)


def _imprint(jacket: Jacket, zone: Box) -> list[Mark]:
    logo = None
    if path := jacket.config.logo:
        logo = opened(path)
        logo.thumbnail(LARGEST_LOGO)
        logo = inked(jacket, logo)
    return imprint_marks(jacket, zone, logo)
