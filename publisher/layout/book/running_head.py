"""A running head that fits its one line, however long the title."""

from functools import lru_cache

from publisher.errors import InputError
from publisher.layout.core.text import Style

LEAST_SHARE = 0.85  # Of its usual size. Smaller would look like a mistake.
LOOSE_ENDS = " ,.;:-–—/&("


@lru_cache(maxsize=256)
def fitted_head(text: str, style: Style, width: float, least_type: float) -> tuple[str, Style]:
    """Whole if slightly smaller type allows, or else cut short with an ellipsis."""
    if (needed := style.width(text)) <= width:
        return text, style
    if (size := style.size * width / needed) >= max(least_type, style.size * LEAST_SHARE):
        return text, style.sized(size)
    ellipsis, end = _ellipsis(style), 1
    while end < len(text) and style.width(text[: end + 1] + ellipsis) <= width:
        end += 1
    # At the end of a word, unless that wastes half of the line.
    if (space := text.rfind(" ", 0, end + 1)) > end / 2:
        end = space
    return text[:end].rstrip(LOOSE_ENDS) + ellipsis, style


def _ellipsis(style: Style) -> str:
    try:
        style.width("…")
    except InputError:
        return "..."
    return "…"
