"""The front: the title, one of the book's puzzles in colour, their number, and the author."""

from publisher.errors import DoesNotFit
from publisher.layout.core.boxes import Box, height_of, stacked
from publisher.layout.core.colour import BLACK, Colour
from publisher.layout.core.marks import Fill, Mark, Rect, Text
from publisher.layout.core.shapes import circle, rectangle
from publisher.layout.core.text import Align, Style, balanced, fitted, line
from publisher.layout.cover.art import coloured_grid, turned
from publisher.layout.cover.design import CoverDesign, reach_of
from publisher.layout.theme.ornaments import label

# In the cover's units.
LARGEST_TITLE = 25
GAP = 5.5
# Of the height that type may use.
TITLE_SHARE, HEAD_SHARE = 0.27, 0.6
MOST_LINES = 6
BADGE_SHARE = 0.42  # Of the width, at most.


def front_marks(cover: CoverDesign) -> list[Mark]:
    safe, gap = cover.safe(cover.front), GAP * cover.unit
    is_wide = cover.is_landscape
    column = safe._replace(width=safe.width * 0.48) if is_wide else safe
    head = _head(cover, column, TITLE_SHARE * (1.6 if is_wide else 1))
    foot = _foot(cover, column.width)
    if is_wide:
        room = Rect(column.right + gap, safe.y, safe.width - column.width - gap, safe.height)
    else:
        bottom = safe.y + foot.height + gap / 2
        room = Rect(safe.x, bottom, safe.width, safe.top - head.height - gap - bottom)
    return [
        *head.at(column.x, column.top),
        *coloured_grid(cover, room, cover.theme.tilt),
        *foot.at(column.x, column.y + foot.height),
    ]


def lettering_over_picture(cover: CoverDesign) -> list[Mark]:
    """On bands of the ground, as nothing is known of the picture's colours."""
    safe, sheet, gap = cover.safe(cover.front), cover.sheet, GAP * cover.unit
    head = _head(cover, safe, TITLE_SHARE * 0.7)
    foot = stacked(_claims(cover, safe.width, cover.book.theme.align))
    left, width = cover.front.x, sheet.right - cover.front.x
    edge = safe.top - head.height - gap
    upper = Rect(left, edge, width, sheet.top - edge)
    lower = Rect(left, 0, width, safe.y + foot.height + gap)
    return [
        Fill([rectangle(upper), rectangle(lower)], cover.palette.ground),
        *head.at(safe.x, safe.top),
        *foot.at(safe.x, safe.y + foot.height),
    ]


def _head(cover: CoverDesign, column: Rect, title_share: float) -> Box:
    """On a label, or straight on the ground."""
    config, palette, unit = cover.config, cover.palette, cover.unit
    is_plain = not cover.theme.title_on_label
    padding = 0 if is_plain else 6 * unit
    width = column.width - 2 * padding
    under = []
    if config.subtitle:
        style = (
            cover.style("semibold", 5.4, palette.accent)
            if is_plain
            else cover.style("regular", 5, BLACK)
        )
        style = _snug(config.subtitle, style, width, cover)
        under = [balanced(config.subtitle, style, width, 3.8 * unit, cover.book.theme.align)]
    room = column.height * HEAD_SHARE - 2 * padding - sum(it.before + it.height for it in under)
    colour = palette.lettering if is_plain else palette.on_paper
    title = _title(cover, colour, width, min(column.height * title_share - padding, room))
    if title.height > room:
        raise DoesNotFit("The title and subtitle are too long for the cover. Shorten them.")
    total = height_of([title, *under]) + 2 * padding
    ground = [] if is_plain else label_marks(cover, Rect(0, -total, column.width, total))
    return Box([*ground, *stacked([title, *under]).at(padding, -padding)], total)


def _title(cover: CoverDesign, colour: Colour, width: float, height: float) -> Box:
    """As large as fits both ways. At this size accents and descenders take room of their own."""
    title, least = cover.config.title, cover.least_type
    style = cover.style("bold", LARGEST_TITLE, colour)
    style = style._replace(font=cover.book.fonts.display(cover.theme.title_weight))
    accents = reach_of(title, style)[1] - style.font.cap_height
    style = style._replace(spacing=max(1.02, 0.92 + accents))
    while True:
        style = fitted(title, style, width, MOST_LINES, least)
        item = balanced(title, style, width, align=cover.book.theme.align)
        lines = [mark.text for mark in item.marks if isinstance(mark, Text)]
        above = (reach_of(lines[0], style)[1] - style.font.cap_height) * style.size
        total = above + item.height - reach_of(lines[-1], style)[0] * style.size
        if total <= height or style.size <= least:
            return Box(item.at(0, -above), total)
        style = style.sized(max(style.size * 0.96, least))


def label_marks(cover: CoverDesign, box: Rect) -> list[Mark]:
    colours = cover.palette.paper, cover.palette.on_paper
    return label(cover.theme.label, box, cover.unit, *colours, cover.book.rule)


def _foot(cover: CoverDesign, width: float) -> Box:
    """The claims on the left and, where there is room, the badge on the right."""
    badge = _badge(cover)
    if badge.height > width * BADGE_SHARE:
        return stacked(_claims(cover, width, cover.book.theme.align))
    claims = stacked(_claims(cover, width - badge.height - 3 * cover.unit, "left"))
    height = max(claims.height, badge.height)
    marks = [
        *claims.at(0, (claims.height - height) / 2),
        *badge.at(width - badge.height / 2, -height / 2),
    ]
    return Box(marks, height)


def _claims(cover: CoverDesign, width: float, align: Align) -> list[Box]:
    """The levels, and the author."""
    config, words, colour = cover.config, cover.book.words, cover.palette.lettering
    names = [words(f"common.level.{level}") for level in cover.levels]
    claims = [words("cover.levels", first=names[0], last=names[-1])] if names[1:] else names
    claims += [words("cover.large_print")] * config.large_print
    lines = [(claim, cover.style("bold", 4.8, colour)) for claim in claims]
    if name := config.author or config.imprint:
        lines.append((name, cover.style("regular", 4.4, colour)))
    return [
        balanced(text, _snug(text, style, width, cover), width, style.size * 0.65, align)
        for text, style in lines
    ]


def _snug(text: str, style: Style, width: float, cover: CoverDesign) -> Style:
    """A little smaller, if that saves a second line."""
    try:
        return fitted(text, style, width, 1, max(style.size * 0.75, cover.least_type))
    except DoesNotFit:
        return fitted(text, style, width, MOST_LINES, cover.least_type)


def _badge(cover: CoverDesign) -> Box:
    """The number of puzzles on a disc, around the origin."""
    palette, count = cover.palette, len(cover.entries)
    noun = cover.book.words.counted("cover.badge", count)
    small = cover.style("semibold", 3.5, palette.on_accent)
    large = cover.style("bold", 8.8, palette.on_accent)
    radius = max(10 * cover.unit, small.width(noun) * 0.72, large.width(str(count)) * 0.68)
    baseline = (small.size * 1.2 - large.cap_height) / 2
    marks: list[Mark] = [
        Fill([circle(0, 0, radius)], palette.accent),
        line(str(count), large, 0, baseline, "centre"),
        line(noun, small, 0, baseline - small.size * 1.1, "centre"),
    ]
    return Box(turned(marks, cover.theme.badge_tilt, 0, 0), 2 * radius)
