"""A column's head: title, date and level on as few lines as they fit, set off by the theme."""

from functools import lru_cache, partial

from publisher.edition import Board, Issue
from publisher.errors import DoesNotFit
from publisher.layout.column.design import DESCENT, ColumnDesign, text_box
from publisher.layout.core.boxes import Box, apart, spaced
from publisher.layout.core.colour import grey
from publisher.layout.core.text import Style, fitted, line
from publisher.puzzle.model import Level

# Room kept for the date, in ems, so that short and long dates give the same head.
DATE_ROOM = 14


def column_head(design: ColumnDesign, issue: Issue) -> Box:
    shown, width, gap = design.config.parts, design.config.width, design.gap
    if not (shown.title or shown.date or shown.level):
        return Box()
    ornament = design.ornament
    weight = design.hairline + ornament.head_bar * (1 + design.roominess)
    return ornament.column_head(
        partial(_with_logo, design, issue), width, gap, weight, grey(design.band)
    )


def _with_logo(design: ColumnDesign, issue: Issue, width: float) -> Box:
    room = width - (design.logo.width and design.logo.width + design.gap)
    text = spaced(_rows(design, issue, room), design.small.size * 0.2)._replace(width=room)
    return apart(design.logo, text, width, drop=0.5)


def _rows(design: ColumnDesign, issue: Issue, width: float) -> list[Box]:
    shown, small, space = design.config.parts, design.small, design.small.size
    day = design.date_text(issue.date) if shown.date else ""
    title = _on_baseline(design.config.title, design.title) if shown.title else Box()
    date = _on_baseline(day, small) if day else Box()
    level = _level(design, issue.entry.board) if shown.level else Box()
    if level.width > width:
        raise DoesNotFit("the level is wider than its room.")

    title_room = title.width and title.width + space
    date_room = date.width and max(date.width, DATE_ROOM * space)
    level_room = level.width and max(_level(design, each).width for each in Level) + space
    if title_room + date_room + level_room <= width:
        start = apart(title, date, title_room + date.width, drop=1)
        return [_row(start, level, width, design.title if shown.title else small)]
    if shown.title and title.width + level_room <= width:
        return [_row(title, level, width, design.title), text_box(day, small, width)]
    if date_room + level_room <= width:
        return [_long_title(design, width), _row(date, level, width, small)]
    last = _row(level, Box(), width, small)
    return [_long_title(design, width), text_box(day, small, width), last]


def _on_baseline(text: str, style: Style) -> Box:
    """One line, from the top of its capitals to its baseline."""
    return Box([line(text, style, 0, -style.cap_height)], style.cap_height, width=style.width(text))


def _row(left: Box, right: Box, width: float, largest: Style) -> Box:
    """Two pieces on one baseline, with room below for descenders."""
    row = apart(left, right, width, drop=1)
    return row._replace(height=row.height and row.height + DESCENT * largest.size)


def _long_title(design: ColumnDesign, width: float) -> Box:
    if not design.config.parts.title:
        return Box()
    least = max(design.small.size, design.title.size * 0.7)
    style = fitted(design.config.title, design.title, width, 3, least)
    return text_box(design.config.title, style, width, balance=True)


@lru_cache(maxsize=64)
def _level(design: ColumnDesign, of: Board | Level) -> Box:
    level = of if isinstance(of, Level) else of.level
    style = design.label.sized(design.label.size + 0.5)
    word = _on_baseline(design.level_text(level), style)
    size, start = style.cap_height, word.width + style.size * 0.45
    marks = design.scale.marks(
        of, start, -size / 2, size, design.accent.small_text, design.hairline
    )
    return Box([*word.marks, *marks], size, width=start + design.scale.width(size))
