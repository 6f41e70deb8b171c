"""The parts of a newspaper column: its head, notes, solution, QR code and foot."""

from datetime import date

from publisher.config.column import ColumnConfig
from publisher.edition import Entry, Issue
from publisher.errors import InputError
from publisher.language.words import Words, capitalised
from publisher.layout.grid import LEAST_BORDER_RATIO
from publisher.layout.level_marks import level_marks, marks_width
from publisher.layout.look import grid_style_of
from publisher.layout.marks import INCH, MM, Box, Fill, Picture, grey
from publisher.layout.paths import rounded
from publisher.layout.pieces import (
    DESCENT,
    Piece,
    apart,
    arranged,
    grid_piece,
    rule_piece,
    stacked,
    text_piece,
)
from publisher.layout.qr import play_file_name, puzzle_address, qr_code
from publisher.layout.text import Style, fitted, line
from publisher.layout.themes import THEMES
from publisher.puzzle.model import Level

NARROWEST, WIDEST = 45 * MM, 130 * MM
# Room kept for the date, in ems, so that short and long dates give the same head.
DATE_ROOM = 14
LOGO_DPI = 600
BAND = grey(0.15)


class Parts:
    """Makes each part at the type sizes that suit the column. One switched off is empty."""

    def __init__(self, config: ColumnConfig) -> None:
        self.config = config
        self.printer = config.profile
        self.words = Words(config.language, config.text)
        self.theme = THEMES[config.theme]
        self.grid_style = style = grid_style_of(config, self.printer)
        # A solution is small, so its borders are only as heavy as they must be.
        thin = style.weights(0)[0]
        self.answer_style = style._replace(border=style.border or thin * (LEAST_BORDER_RATIO + 0.1))
        side = min(config.width, config.height or WIDEST, WIDEST)
        self.roominess = max(0.0, (side - NARROWEST) / (WIDEST - NARROWEST))
        size = max(self.printer.least_type, round(14.5 + 4 * self.roominess) / 2)
        self.small = Style(style.fonts.regular, size, spacing=1.2)
        self.label = Style(style.fonts.semibold, size, spacing=1.2)
        title_font = getattr(style.fonts, self.theme.heading_weight)
        self.title = Style(title_font, max(size, 14 + 11 * self.roominess), spacing=1.1)
        self.gap = 4.5 + 3.5 * self.roominess
        self.hairline = max(self.printer.least_line, 0.5)
        self.logo = self._logo() if config.logo and config.parts.title else Piece()

    def date_text(self, day: date) -> str:
        return capitalised(self.words.date(day))

    def level_text(self, level: Level) -> str:
        return self.words(f"common.level.{level}")

    def solution_text(self, previous: Entry) -> str:
        day = self.words.date(date.fromisoformat(previous.id), "short")
        return capitalised(self.words("column.solution", date=day))

    def head(self, issue: Issue) -> Piece:
        width = self.config.width
        if self.theme.ornament == "band":
            inner = self._heading(issue, width - 2 * self.gap)
            height = inner.height and inner.height + 1.7 * self.gap
            band = Fill([rounded(Box(0, -height, width, height), self.gap * 0.8)], BAND)
            places = [(Piece(marks=[band]), 0.0, 0.0), (inner, self.gap, self.gap)]
            return arranged(width, height, places)
        heading = self._heading(issue, width)
        weight = self.hairline + (self.theme.ornament == "bar") * (1.5 + 1.5 * self.roominess)
        return (
            stacked([rule_piece(width, weight), heading], self.gap) if heading.height else heading
        )

    def rules(self, issue: Issue, width: float) -> Piece:
        if not self.config.parts.rules:
            return Piece()
        key = f"common.short_rules.{issue.entry.puzzle.rules}"
        return text_piece(self.words(key, name=self.config.puzzle_name), self.small, width)

    def solution(self, previous: Entry, cell: float) -> Piece:
        grid = grid_piece(previous, "answer", cell, self.answer_style)
        width = min(self.config.width, max(grid.width, 9 * self.label.size))
        caption = text_piece(self.solution_text(previous), self.label, width, balance=True)
        return stacked([caption, grid], self.gap * 0.4)

    def play(self, issue: Issue, width: float) -> Piece:
        """The QR code inside its quiet zone, with its label beside it or else above."""
        if not self.config.play_url:
            return Piece()
        file = play_file_name(self.config.name, issue.entry.id)
        code = qr_code(puzzle_address(self.config.play_url, file, issue.entry.id))
        side = code.least_side
        quiet = code.quiet_zone(side)
        outer = side + 2 * quiet
        if outer > width:
            raise InputError(
                f"The QR code needs {outer / MM:.0f} mm, and there is room for {width / MM:.0f} "
                "mm. Shorten `play_url`, or widen the column."
            )
        square = Piece(outer, outer, code.marks(quiet, -quiet - side, side))
        text = self.words("column.play")
        if width - outer < 6 * self.label.size:
            return stacked([text_piece(text, self.label, width), square], 0)
        room = min(width - outer, self.label.width(text) + self.gap)
        label = text_piece(text, self.label, room, balance=True)
        return apart(label, square, room + outer, drop=0.5)

    def credits(self, issue: Issue, width: float) -> Piece:
        setter = issue.entry.credit and self.words("column.setter", name=issue.entry.credit)
        lines = (setter, self.config.credit) if self.config.parts.credit else ()
        return text_piece("\n".join(filter(None, lines)), self.small, width)

    def _heading(self, issue: Issue, width: float) -> Piece:
        """Title, date and level, on as few lines as they fit."""
        if self.logo.height:
            text = self._title_lines(issue, width - self.logo.width - self.gap)
            return apart(self.logo, text, width, drop=0.5)
        return self._title_lines(issue, width)

    def _title_lines(self, issue: Issue, width: float) -> Piece:
        parts, space = self.config.parts, self.small.size
        day = self.date_text(issue.date) if parts.date else ""
        assert issue.entry.puzzle.grade
        level = self._level(issue.entry.puzzle.grade.level) if parts.level else Piece()
        level_room = max(self._level(each).width for each in Level) + space if parts.level else 0
        date_room = max(self.small.width(day), DATE_ROOM * space) if day else 0
        title = _on_baseline(self.config.title, self.title) if parts.title else Piece()
        title_room = title.width and title.width + space
        dated = _on_baseline(day, self.small) if day else Piece()
        if title_room + date_room + level_room <= width:
            start = apart(title, dated, title_room + dated.width, drop=1)
            rows = [self._descended(apart(start, level, width, drop=1), bool(title_room))]
        elif title_room and title.width + level_room <= width:
            first = self._descended(apart(title, level, width, drop=1), True)
            rows = [first, text_piece(day, self.small, width)]
        elif date_room + level_room <= width:
            rows = [self._long_title(width), self._descended(apart(dated, level, width, drop=1))]
        else:
            rows = [
                self._long_title(width),
                text_piece(day, self.small, width),
                self._descended(level),
            ]
        if level.width > width:
            raise InputError("The level is wider than the column. Shorten its word, or widen it.")
        return stacked(rows, space * 0.2)._replace(width=width)

    def _descended(self, row: Piece, titled: bool = False) -> Piece:
        """A row that ends on its baseline, with room below for descenders."""
        size = self.title.size if titled else self.small.size
        return row._replace(height=row.height and row.height + DESCENT * size)

    def _long_title(self, width: float) -> Piece:
        if not self.config.parts.title:
            return Piece()
        least = max(self.small.size, self.title.size * 0.7)
        style = fitted(self.config.title, self.title, width, 3, least)
        return text_piece(self.config.title, style, width, balance=True)

    def _level(self, level: Level) -> Piece:
        style = self.label.sized(self.label.size + 0.5)
        word = _on_baseline(self.level_text(level), style)
        size, start = style.cap_height, word.width + style.size * 0.45
        marks = level_marks(level, start, -size / 2, size, self.theme.marks, outline=self.hairline)
        return Piece(start + marks_width(size), size, [*word.marks, *marks])

    def _logo(self) -> Piece:
        from publisher.layout.pictures import open_picture

        assert self.config.logo
        image = open_picture(self.config.logo, "L")
        points = min(1.4 * self.title.size / image.height, self.config.width / 3 / image.width)
        width, height = image.width * points, image.height * points
        if INCH / points < self.printer.least_dpi:
            raise InputError(
                f"{self.config.logo}: the logo would print at {INCH / points:.0f} dpi, and needs "
                f"{self.printer.least_dpi}. Use an image with more pixels."
            )
        # Every day's file carries it, so it is no larger than print can use.
        image.thumbnail((max(1, width * LOGO_DPI / INCH), max(1, height * LOGO_DPI / INCH)))
        return Piece(width, height, [Picture(Box(0, -height, width, height), image)])


def _on_baseline(text: str, style: Style) -> Piece:
    """One line, from the top of its capitals to its baseline."""
    return Piece(style.width(text), style.cap_height, [line(text, style, 0, -style.cap_height)])
