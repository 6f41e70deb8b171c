"""The title and author along the spine."""

from publisher.layout.core.marks import Mark
from publisher.layout.core.text import Align, Style, line
from publisher.layout.cover.art import turned
from publisher.layout.cover.design import CoverDesign, reach_of

LARGEST_TYPE = 26
# Of the spine's width, however little white the printer asks for.
MOST_INKED_SHARE = 0.6
READ_UPWARD = ("de", "fr", "es")


def spine_marks(cover: CoverDesign) -> list[Mark]:
    """Nothing where the printer or the width allows no type. The author goes before the title."""
    config, colour = cover.config, cover.palette.lettering
    if cover.pages < config.profile.spine_text_from:
        return []
    fonts = cover.book.fonts
    title = config.title, Style(fonts.display("bold"), 1, colour)
    with_author = [title, (config.author, Style(fonts.regular, 1, colour))] if config.author else []
    return _set(cover, with_author) or _set(cover, [title])


def _set(cover: CoverDesign, texts: list[tuple[str, Style]]) -> list[Mark]:
    """Styles are of size 1, to be scaled up as far as the spine allows."""
    if not texts:
        return []
    spine, length = cover.spine, cover.safe(cover.front).height
    lows, highs = zip(*(reach_of(text, style) for text, style in texts), strict=True)
    low, high = min(lows), max(highs)
    clear = spine.width - 2 * cover.config.profile.spine_text_clearance
    ems = sum(style.width(text) for text, style in texts) + 2 * (len(texts) - 1)
    most = min(clear / (high - low), length / ems)
    if most < cover.least_type:
        return []
    size = min(most, LARGEST_TYPE, spine.width * MOST_INKED_SHARE / (high - low))
    size = max(size, cover.least_type)
    x, y = spine.centre_x, spine.centre_y
    aligns: list[Align] = ["left", "right"] if texts[1:] else ["centre"]
    anchors = {"left": x - length / 2, "centre": x, "right": x + length / 2}
    marks = [
        line(text, style.sized(size), anchors[align], y - size * (high + low) / 2, align)
        for (text, style), align in zip(texts, aligns, strict=True)
    ]
    return turned(marks, 90 if cover.config.language in READ_UPWARD else -90, x, y)
