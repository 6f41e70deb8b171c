"""The parts of a newspaper column: its type, notes, solution, QR code and logo."""

from datetime import date

from publisher.config.column import ColumnConfig
from publisher.edition import Issue
from publisher.errors import DoesNotFit, InputError
from publisher.language.words import Words, capitalised
from publisher.layout.core.boxes import Box, apart, centred, spaced
from publisher.layout.core.marks import INCH, MM, Picture, Rect
from publisher.layout.core.pictures import open_picture
from publisher.layout.core.qr import address_of, qr_code
from publisher.layout.core.text import Align, Style, paragraph
from publisher.layout.grids.drawing import LEAST_BORDER_RATIO
from publisher.layout.grids.lone import framed_grid
from publisher.layout.look import accent_of, grid_style_of, scale_of
from publisher.layout.theme.ornaments import ornament_of
from publisher.puzzle.model import Level

NARROWEST, WIDEST = 45 * MM, 130 * MM
LOGO_DPI = 600
DESCENT = 0.24  # Of the type size.


def text_box(
    text: str, style: Style, width: float, align: Align = "left", balance: bool = False
) -> Box:
    """With room for its descenders, since a column's parts stand close. Empty for no text."""
    box = paragraph(text, style, width, 0, align, balance)
    return box._replace(height=box.height + DESCENT * style.size) if text else Box()


class ColumnDesign:
    """Makes each part at the type sizes that suit the column. One switched off is empty."""

    def __init__(self, config: ColumnConfig) -> None:
        self.config = config
        self.printer = config.profile
        self.words = Words(config.language, config.text)
        self.theme = config.look
        self.accent, self.scale = accent_of(config), scale_of(config)
        self.ornament = ornament_of(self.theme, self.accent)
        self.grid_style = style = grid_style_of(config)
        # A solution is small, so its borders are only as heavy as they must be.
        thin = style.weights(0)[0]
        self.answer_style = style._replace(border=style.border or thin * (LEAST_BORDER_RATIO + 0.1))
        # Type follows the width that the grid is likely to have.
        side = min(config.width * (0.75 if config.solution == "beside" else 1), WIDEST)
        self.roominess = max(0.0, (side - NARROWEST) / (WIDEST - NARROWEST))
        size = max(self.printer.least_type, round(14.5 + 4 * self.roominess) / 2)
        self.small = Style(style.fonts.regular, size, spacing=1.2)
        self.label = Style(style.fonts.semibold, size, spacing=1.2)
        title_font = style.fonts.display(self.theme.heading_weight)
        self.title = Style(
            title_font, max(size, 14 + 11 * self.roominess), self.accent.small_text, 1.1
        )
        self.gap = 5.5 + 3 * self.roominess
        self.hairline = max(self.printer.least_line, 0.5)
        # The grey behind the head, in a theme that has one.
        tint = self.ornament.head_tint
        self.band = tint and max(tint, self.printer.lightest_tint / 100)
        self.logo = self._logo() if config.logo and config.parts.title else Box()

    def date_text(self, day: date) -> str:
        return capitalised(self.words.date(day))

    def level_text(self, level: Level) -> str:
        return self.words(f"common.level.{level}")

    def solution_text(self, previous: Issue) -> str:
        day = self.words.date(previous.date, "short")
        return capitalised(self.words("column.solution", date=day))

    def rules(self, issue: Issue, width: float, headed: bool = False) -> Box:
        if not self.config.parts.rules:
            return Box()
        heading = self.words("common.how_to_play") if headed else ""
        text = self.words(f"common.short_rules.{issue.entry.board.rules}")
        boxes = [text_box(heading, self.label, width), text_box(text, self.small, width)]
        return spaced(boxes, self.small.leading - self.small.cap_height - DESCENT * self.small.size)

    def solution(self, previous: Issue, cell: float, alone: bool) -> Box:
        """Under its caption. Where nothing stands beside it, it is centred in the column."""
        grid = framed_grid(previous.entry, "answer", cell, self.answer_style)
        text, width = self.solution_text(previous), self.config.width
        if alone:
            boxes = [text_box(text, self.label, width, "centre", True), centred(grid, width)]
        else:
            width = min(width, max(grid.width, 9 * self.label.size))
            boxes = [text_box(text, self.label, width, balance=True), grid]
        return spaced(boxes, self.gap * 0.35)

    def play(self, issue: Issue, width: float) -> Box:
        """The QR code inside its quiet zone, with its label beside it or else above."""
        if not (address := address_of(self.config, issue.entry.id, issue.entry.id)):
            return Box()
        code = qr_code(address)
        side = code.least_side
        quiet = code.quiet_zone(side)
        outer = side + 2 * quiet
        if outer > width:
            raise DoesNotFit(
                f"the QR code needs {outer / MM:.0f} mm, and there is room for {width / MM:.0f} "
                "mm. A shorter `play_url` gives a smaller code."
            )
        square = Box(code.marks(quiet, -quiet - side, side), outer, width=outer)
        text = self.words("column.play")
        if width - outer < 6 * self.label.size:
            return spaced([text_box(text, self.label, width), square], 0)
        room = min(width - outer, self.label.width(text) + self.gap)
        label = text_box(text, self.label, room, balance=True)
        return apart(label, square, room + outer, drop=0.5)

    def credits(self, issue: Issue, width: float) -> Box:
        setter = issue.entry.credit and self.words("column.setter", name=issue.entry.credit)
        lines = (setter, self.config.credit) if self.config.parts.credit else ()
        return text_box("\n".join(filter(None, lines)), self.small, width)

    def _logo(self) -> Box:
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
        # PDF/X has no transparency, so the logo's white takes the grey behind it.
        image = image.point(lambda level: round(level * (1 - self.band)))
        return Box([Picture(Rect(0, -height, width, height), image)], height, width=width)
