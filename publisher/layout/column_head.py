"""A column's head: title, date and level on as few lines as they fit, set off by the theme."""

from functools import lru_cache

from publisher.edition import Issue
from publisher.layout.column_parts import Parts
from publisher.layout.level_marks import level_marks, marks_width
from publisher.layout.marks import Box, Fill, grey
from publisher.layout.paths import rounded
from publisher.layout.pieces import DESCENT, Piece, apart, arranged, rule_piece, stacked, text_piece
from publisher.layout.text import DoesNotFit, Style, fitted, line
from publisher.puzzle.model import Level

# Room kept for the date, in ems, so that short and long dates give the same head.
DATE_ROOM = 14


def column_head(parts: Parts, issue: Issue) -> Piece:
    shown, width, gap = parts.config.parts, parts.config.width, parts.gap
    if not (shown.title or shown.date or shown.level):
        return Piece()
    if parts.band:
        inner = _with_logo(parts, issue, width - 2 * gap)
        height = inner.height + 1.7 * gap
        tint = grey(parts.band)
        band = Piece(marks=[Fill([rounded(Box(0, -height, width, height), gap * 0.8)], tint)])
        return arranged(width, height, [(band, 0, 0), (inner, gap, gap)])
    weight = parts.hairline + (parts.theme.ornament == "bar") * (1.5 + 1.5 * parts.roominess)
    return stacked([rule_piece(width, weight), _with_logo(parts, issue, width)], gap)


def _with_logo(parts: Parts, issue: Issue, width: float) -> Piece:
    room = width - (parts.logo.width and parts.logo.width + parts.gap)
    text = stacked(_rows(parts, issue, room), parts.small.size * 0.2)._replace(width=room)
    return apart(parts.logo, text, width, drop=0.5)


def _rows(parts: Parts, issue: Issue, width: float) -> list[Piece]:
    shown, small, space = parts.config.parts, parts.small, parts.small.size
    assert issue.entry.puzzle.grade
    day = parts.date_text(issue.date) if shown.date else ""
    title = _on_baseline(parts.config.title, parts.title) if shown.title else Piece()
    date = _on_baseline(day, small) if day else Piece()
    level = _level(parts, issue.entry.puzzle.grade.level) if shown.level else Piece()
    if level.width > width:
        raise DoesNotFit("the level is wider than its room. Shorten its word, or widen the column.")

    title_room = title.width and title.width + space
    date_room = date.width and max(date.width, DATE_ROOM * space)
    level_room = level.width and max(_level(parts, each).width for each in Level) + space
    if title_room + date_room + level_room <= width:
        start = apart(title, date, title_room + date.width, drop=1)
        return [_row(start, level, width, parts.title if shown.title else small)]
    if shown.title and title.width + level_room <= width:
        return [_row(title, level, width, parts.title), text_piece(day, small, width)]
    if date_room + level_room <= width:
        return [_long_title(parts, width), _row(date, level, width, small)]
    last = _row(level, Piece(), width, small)
    return [_long_title(parts, width), text_piece(day, small, width), last]


def _on_baseline(text: str, style: Style) -> Piece:
    """One line, from the top of its capitals to its baseline."""
    return Piece(style.width(text), style.cap_height, [line(text, style, 0, -style.cap_height)])


def _row(left: Piece, right: Piece, width: float, largest: Style) -> Piece:
    """Two pieces on one baseline, with room below for descenders."""
    row = apart(left, right, width, drop=1)
    return row._replace(height=row.height and row.height + DESCENT * largest.size)


def _long_title(parts: Parts, width: float) -> Piece:
    if not parts.config.parts.title:
        return Piece()
    least = max(parts.small.size, parts.title.size * 0.7)
    style = fitted(parts.config.title, parts.title, width, 3, least)
    return text_piece(parts.config.title, style, width, balance=True)


@lru_cache(maxsize=len(Level))
def _level(parts: Parts, level: Level) -> Piece:
    style = parts.label.sized(parts.label.size + 0.5)
    word = _on_baseline(parts.level_text(level), style)
    size, start = style.cap_height, word.width + style.size * 0.45
    marks = level_marks(level, start, -size / 2, size, parts.theme.marks, outline=parts.hairline)
    return Piece(start + marks_width(size), size, [*word.marks, *marks])
