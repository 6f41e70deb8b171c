"""The title and author along the spine."""

from publisher.layout.cover.art import turned
from publisher.layout.cover.jacket import Jacket, reach_of
from publisher.layout.marks import Mark
from publisher.layout.text import Align, Style, line

LARGEST_TYPE = 26
# Of the spine's width, however little white the printer asks for.
MOST_INKED_SHARE = 0.6
READ_UPWARD = ("de", "fr", "es")


def spine_marks(jacket: Jacket) -> list[Mark]:
    """Nothing where the printer or the width allows no type. The author goes before the title."""
    config, ink = jacket.config, jacket.palette.lettering
    if jacket.pages < config.profile.spine_text_from:
        return []
    fonts = jacket.design.fonts
    title = config.title, Style(fonts.bold, 1, ink)
    with_author = [title, (config.author, Style(fonts.regular, 1, ink))] if config.author else []
    return _set(jacket, with_author) or _set(jacket, [title])


def _set(jacket: Jacket, texts: list[tuple[str, Style]]) -> list[Mark]:
    """Styles are of size 1, to be scaled up as far as the spine allows."""
    if not texts:
        return []
    spine, length = jacket.spine, jacket.safe(jacket.front).height
    lows, highs = zip(*(reach_of(text, style) for text, style in texts), strict=True)
    low, high = min(lows), max(highs)
    clear = spine.width - 2 * jacket.config.profile.spine_text_clearance
    ems = sum(style.width(text) for text, style in texts) + 2 * (len(texts) - 1)
    most = min(clear / (high - low), length / ems)
    if most < jacket.least_type:
        return []
    size = min(most, LARGEST_TYPE, spine.width * MOST_INKED_SHARE / (high - low))
    size = max(size, jacket.least_type)
    x, y = spine.centre_x, spine.centre_y
    aligns: list[Align] = ["left", "right"] if texts[1:] else ["centre"]
    anchors = {"left": x - length / 2, "centre": x, "right": x + length / 2}
    marks = [
        line(text, style.sized(size), anchors[align], y - size * (high + low) / 2, align)
        for (text, style), align in zip(texts, aligns, strict=True)
    ]
    return turned(marks, 90 if jacket.config.language in READ_UPWARD else -90, x, y)
