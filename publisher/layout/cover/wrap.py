"""The whole cover as one page."""

from typing import NamedTuple

from publisher.errors import DoesNotFit
from publisher.layout.core.fonts import bundled_fonts
from publisher.layout.core.marks import Fill, Lines, Mark, Page, Rect, Text
from publisher.layout.core.pictures import for_press
from publisher.layout.core.shapes import rectangle
from publisher.layout.core.text import Style
from publisher.layout.cover.art import coloured_grid, pattern
from publisher.layout.cover.back import imprint_marks, panel_marks
from publisher.layout.cover.barcode import barcode_marks
from publisher.layout.cover.design import CoverDesign
from publisher.layout.cover.front import front_marks, lettering_over_picture
from publisher.layout.cover.picture import Placing, cover_picture, placing_of
from publisher.layout.cover.spine import spine_marks

BARCODE_TYPE = 8.5
LARGEST_LOGO = (1200, 1200)


class WrapCover(NamedTuple):
    """Separating a picture is slow, so that waits until the cover is drawn."""

    design: CoverDesign
    marks: list[Mark]  # Those over the picture.
    barcode_zone: Rect
    placing: Placing | None
    lacks_spine_text: bool  # It was wanted, and is not allowed or does not fit.

    def drawn(self) -> list[Page]:
        cover, placing = self.design, self.placing
        under = [] if placing and placing.is_wrap else pattern(cover)
        under += [cover_picture(cover, placing)] if placing else []
        marks = [
            mark._replace(colour=mark.colour.thinned(cover.ink_limit))
            if isinstance(mark, Text | Lines | Fill)
            else mark
            for mark in (*under, *self.marks)
        ]
        return [Page(cover.sheet.width, cover.sheet.height, marks, cover.back.x)]


def wrap_cover(cover: CoverDesign) -> WrapCover:
    options, zone = cover.options, _barcode_zone(cover)
    placing = placing_of(cover, options.image) if options.image else None
    is_wrap, marks = bool(placing and placing.is_wrap), _front(cover)
    if not is_wrap:
        marks += panel_marks(cover, zone, extras=True) + _imprint(cover, zone)
    elif options.blurb:
        marks += panel_marks(cover, zone, extras=False)
    # A picture of the whole wrap is taken to have its own words on the spine.
    asked = not is_wrap or options.lettering or "spine_text" in options.model_fields_set
    wanted = bool(options.spine_text and asked)
    spine = spine_marks(cover) if wanted else []
    if spine and is_wrap:
        strip = cover.spine._replace(y=0, height=cover.sheet.height)
        marks.append(Fill([rectangle(strip)], cover.palette.ground))
    marks += spine + _barcode(cover, zone)
    return WrapCover(cover, marks, zone, placing, wanted and not spine)


def _front(cover: CoverDesign) -> list[Mark]:
    if cover.options.image:
        return lettering_over_picture(cover) if cover.has_lettering else []
    if cover.has_lettering:
        return front_marks(cover)
    return coloured_grid(cover, cover.safe(cover.front))


def _barcode_zone(cover: CoverDesign) -> Rect:
    config = cover.config
    zone = config.profile.barcode_zone(config.page.size)
    assert zone, "every printer of books has one"
    if config.isbn and zone.x < cover.back.x + config.profile.cover_margin:
        raise DoesNotFit(
            f"The back cover is too narrow for the barcode that {config.profile.label} asks for."
        )
    return Rect(*zone)


def _barcode(cover: CoverDesign, zone: Rect) -> list[Mark]:
    config = cover.config
    if not config.isbn:
        return []
    # The user's own font might be too wide for the zone.
    style = Style(bundled_fonts().regular, max(BARCODE_TYPE, cover.least_type))
    return barcode_marks(config.isbn, zone, cover.back.inset(config.profile.cover_margin), style)


def _imprint(cover: CoverDesign, zone: Rect) -> list[Mark]:
    logo = None
    if path := cover.config.logo:
        logo = for_press(path, True, cover.ink_limit, max(LARGEST_LOGO))
    return imprint_marks(cover, zone, logo)
