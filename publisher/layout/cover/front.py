"""The front: the title, one of the book's puzzles in colour, their number, and the author."""

from publisher.layout.book.flow import Item, height_of, joined, stacked, whole
from publisher.layout.cover.art import coloured_grid, turned
from publisher.layout.cover.jacket import Jacket, reach_of
from publisher.layout.marks import BLACK, Box, Fill, Ink, Lines, Mark, Text, moved
from publisher.layout.paths import circle, diamond, rectangle, rounded
from publisher.layout.text import Align, DoesNotFit, Style, fitted, line

# In the jacket's units.
LARGEST_TITLE = 25
GAP = 5.5
# Of the height that type may use.
TITLE_SHARE, HEAD_SHARE = 0.27, 0.6
MOST_LINES = 6
BADGE_SHARE = 0.42  # Of the width, at most.
PLAYFUL_TILT = 5


def front_marks(jacket: Jacket) -> list[Mark]:
    safe, gap = jacket.safe(jacket.front), GAP * jacket.unit
    is_wide = jacket.is_landscape
    column = safe._replace(width=safe.width * 0.48) if is_wide else safe
    head = _head(jacket, column, TITLE_SHARE * (1.6 if is_wide else 1))
    foot = _foot(jacket, column.width)
    if is_wide:
        room = Box(column.right + gap, safe.y, safe.width - column.width - gap, safe.height)
    else:
        bottom = safe.y + foot.height + gap / 2
        room = Box(safe.x, bottom, safe.width, safe.top - head.height - gap - bottom)
    return [
        *stacked([head], column.x, column.top),
        *coloured_grid(jacket, room, PLAYFUL_TILT * (jacket.config.theme == "playful")),
        *stacked([foot], column.x, column.y + foot.height),
    ]


def lettering_over_picture(jacket: Jacket) -> list[Mark]:
    """On bands of the ground, as nothing is known of the picture's colours."""
    safe, sheet, gap = jacket.safe(jacket.front), jacket.sheet, GAP * jacket.unit
    head = _head(jacket, safe, TITLE_SHARE * 0.7)
    foot = joined(_claims(jacket, safe.width, jacket.design.theme.align))
    left, width = jacket.front.x, sheet.right - jacket.front.x
    edge = safe.top - head.height - gap
    upper = Box(left, edge, width, sheet.top - edge)
    lower = Box(left, 0, width, safe.y + foot.height + gap)
    return [
        Fill([rectangle(upper), rectangle(lower)], jacket.palette.ground),
        *stacked([head], safe.x, safe.top),
        *stacked([foot], safe.x, safe.y + foot.height),
    ]


def _head(jacket: Jacket, column: Box, title_share: float) -> Item:
    """The modern theme sets it on the ground, and the others on a label."""
    config, palette, unit = jacket.config, jacket.palette, jacket.unit
    is_plain = config.theme == "modern"
    padding = 0 if is_plain else 6 * unit
    width = column.width - 2 * padding
    under = []
    if config.subtitle:
        style = (
            jacket.style("semibold", 5.4, palette.accent)
            if is_plain
            else jacket.style("regular", 5, BLACK)
        )
        style = _snug(config.subtitle, style, width, jacket)
        under = [whole(config.subtitle, style, width, 3.8 * unit, jacket.design.theme.align)]
    room = column.height * HEAD_SHARE - 2 * padding - sum(it.before + it.height for it in under)
    ink = palette.lettering if is_plain else palette.on_paper
    title = _title(jacket, ink, width, min(column.height * title_share - padding, room))
    if title.height > room:
        raise DoesNotFit("The title and subtitle are too long for the cover. Shorten them.")
    total = height_of([title, *under]) + 2 * padding
    label = [] if is_plain else label_marks(jacket, Box(0, -total, column.width, total))
    return Item([*label, *stacked([title, *under], padding, -padding)], total)


def _title(jacket: Jacket, ink: Ink, width: float, height: float) -> Item:
    """As large as fits both ways. At this size accents and descenders take room of their own."""
    title, least = jacket.config.title, jacket.least_type
    weight = "semibold" if jacket.config.theme == "classic" else "bold"
    style = jacket.style(weight, LARGEST_TITLE, ink)
    accents = reach_of(title, style)[1] - style.font.cap_height
    style = style._replace(spacing=max(1.02, 0.92 + accents))
    while True:
        style = fitted(title, style, width, MOST_LINES, least)
        item = whole(title, style, width, align=jacket.design.theme.align)
        lines = [mark.text for mark in item.marks if isinstance(mark, Text)]
        above = (reach_of(lines[0], style)[1] - style.font.cap_height) * style.size
        total = above + item.height - reach_of(lines[-1], style)[0] * style.size
        if total <= height or style.size <= least:
            return Item(moved(item.marks, 0, -above), total)
        style = style.sized(max(style.size * 0.96, least))


def label_marks(jacket: Jacket, box: Box) -> list[Mark]:
    palette, unit = jacket.palette, jacket.unit
    if jacket.config.theme == "playful":
        return [Fill([rounded(box, 5 * unit)], palette.paper)]
    if jacket.config.theme == "modern":
        return [Fill([rectangle(box)], palette.paper)]
    x, y, right, top = (inner := box.inset(1.8 * unit)).x, inner.y, inner.right, inner.top
    frame = [(x, y, right, y), (right, y, right, top), (right, top, x, top), (x, top, x, y)]
    return [
        Fill([rectangle(box)], palette.paper),
        Lines(frame, max(unit / 5, jacket.design.rule), palette.on_paper),
        Fill([diamond(a, b, unit) for a in (x, right) for b in (y, top)], palette.on_paper),
    ]


def _foot(jacket: Jacket, width: float) -> Item:
    """The claims on the left and, where there is room, the badge on the right."""
    badge = _badge(jacket)
    if badge.height > width * BADGE_SHARE:
        return joined(_claims(jacket, width, jacket.design.theme.align))
    claims = joined(_claims(jacket, width - badge.height - 3 * jacket.unit, "left"))
    height = max(claims.height, badge.height)
    marks = [
        *moved(claims.marks, 0, (claims.height - height) / 2),
        *moved(badge.marks, width - badge.height / 2, -height / 2),
    ]
    return Item(marks, height)


def _claims(jacket: Jacket, width: float, align: Align) -> list[Item]:
    """The levels, and the author."""
    config, words, ink = jacket.config, jacket.design.words, jacket.palette.lettering
    names = [words(f"common.level.{level}") for level in jacket.levels]
    claims = [words("cover.levels", first=names[0], last=names[-1])] if names[1:] else names
    claims += [words("cover.large_print")] * config.large_print
    lines = [(claim, jacket.style("bold", 4.8, ink)) for claim in claims]
    if name := config.author or config.imprint:
        lines.append((name, jacket.style("regular", 4.4, ink)))
    return [
        whole(text, _snug(text, style, width, jacket), width, style.size * 0.65, align)
        for text, style in lines
    ]


def _snug(text: str, style: Style, width: float, jacket: Jacket) -> Style:
    """A little smaller, if that saves a second line."""
    try:
        return fitted(text, style, width, 1, max(style.size * 0.75, jacket.least_type))
    except DoesNotFit:
        return fitted(text, style, width, MOST_LINES, jacket.least_type)


def _badge(jacket: Jacket) -> Item:
    """The number of puzzles on a disc, around the origin."""
    palette, count = jacket.palette, len(jacket.puzzles)
    noun = jacket.design.words.counted("cover.badge", count)
    small = jacket.style("semibold", 3.5, palette.on_accent)
    large = jacket.style("bold", 8.8, palette.on_accent)
    radius = max(10 * jacket.unit, small.width(noun) * 0.72, large.width(str(count)) * 0.68)
    baseline = (small.size * 1.2 - large.cap_height) / 2
    marks: list[Mark] = [
        Fill([circle(0, 0, radius)], palette.accent),
        line(str(count), large, 0, baseline, "centre"),
        line(noun, small, 0, baseline - small.size * 1.1, "centre"),
    ]
    return Item(turned(marks, -8 * (jacket.config.theme == "playful"), 0, 0), 2 * radius)
