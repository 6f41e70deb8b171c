"""Text measured, wrapped and placed. It is never parsed, clipped or quietly shrunk."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from publisher.errors import DoesNotFit
from publisher.layout.core.boxes import Box
from publisher.layout.core.colour import BLACK, Colour
from publisher.layout.core.fonts import Font
from publisher.layout.core.marks import MM, Link, Mark, Rect, Text

Align = Literal["left", "centre", "right"]
SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}
# A line may end at a space, or after a hyphen, dash or slash that stands between letters.
# A small number stays with the word before it, as in "row 3".
BREAKS = re.compile(
    r"(?<= )(?!(?<=[^\W\d] )\d\d?\b)|(?<=[^\W\d]{2}[-–—/])(?=[^\W\d]{2})"
    # A web address may be broken after a sign.
    r"|(?<=\w[?&=])(?=\w)"
    # Chinese and Japanese have no spaces. A line starts with no closing sign.
    r"|(?<=[\u3001\u3002\u3041-\u9fff])(?=[\u3042-\u30fa\u3400-\u9fff])"
)
# Word processors leave these behind; they print as nothing.
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))
SPACES = re.compile(r"[ \t]+")
LINE_END = re.compile("\r\n?|[\n\u2028\u2029]")
ROUNDING = 1e-9


class Style(NamedTuple):
    font: Font
    size: float
    colour: Colour = BLACK
    spacing: float = 1.35

    @property
    def cap_height(self) -> float:
        return self.font.cap_height * self.size

    @property
    def leading(self) -> float:
        return self.spacing * self.size

    def width(self, text: str) -> float:
        return self.font.width(_clean(text), self.size)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)

    def height(self, lines: int) -> float:
        """From the top of the first line's capitals to the last baseline."""
        return self.cap_height + (lines - 1) * self.leading if lines else 0


class Span(NamedTuple):
    """A run of text in one style."""

    text: str
    style: Style
    link: str | None = None


def line(text: str, style: Style, x: float, baseline: float, align: Align = "left") -> Text:
    """One line whose left end, middle or right end is at `x`."""
    text = _clean(text)
    start = x - style.font.width(text, style.size) * SHARE_BEFORE[align]
    return Text(start, baseline, text, style.font, style.size, style.colour)


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Lines no wider than `width`. A line end in the text is kept."""
    measured = _Measured(text, style)
    return [measured.text[start:end] for start, end in measured.lines(width)]


def paragraph(
    text: str | Sequence[Span],
    style: Style,
    width: float,
    before: float = 0,
    align: Align = "left",
    balance: bool = False,
) -> Box:
    """From the top of its capitals to its last baseline. `balance` evens out the lines."""
    rows = lines_of(text, style, width, align, balance)
    marks = [mark for n, row in enumerate(rows) for mark in row.at(0, -n * style.leading)]
    return Box(marks, style.height(len(rows)), before, width=width)


def balanced(
    text: str, style: Style, width: float, before: float = 0, align: Align = "left"
) -> Box:
    """A title or a caption."""
    return paragraph(text, style, width, before, align, balance=True)


def lines_of(
    text: str | Sequence[Span], style: Style, width: float, align: Align, balance: bool = False
) -> list[Box]:
    """A box for each line. `style` sets their height, and is that of plain text."""
    measured, top = _Measured(text, style), style.cap_height
    lines = measured.even_lines(width) if balance else measured.lines(width)
    return [Box(measured.marks(*each, width, align, -top), top, width=width) for each in lines]


def fitted(text: str, style: Style, width: float, most_lines: int, least_size: float) -> Style:
    """The style at the largest size, up to its own, at which the text takes `most_lines`."""
    while not _Measured(text, style).fits(width, most_lines):
        if style.size <= least_size:
            room = "one line" if most_lines == 1 else f"{most_lines} lines"
            raise DoesNotFit(
                f"{_excerpt(text)} does not fit on {room} of {width / MM:.0f} mm, "
                f"even at {style.size:.3g} pt. Shorten it."
            )
        style = style.sized(max(least_size, style.size * 0.95))
    return style


def widest_word(text: str, style: Style) -> float:
    """The least width into which the text wraps."""
    return max(style.width(piece.rstrip(" ")) for piece in BREAKS.split(_clean(text)))


def _clean(text: str, line_end: str = " ") -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(INVISIBLE))
    return SPACES.sub(" ", LINE_END.sub(line_end, text))


class _Measured:
    """Spans as one text, with the place of each character. A line is a start and an end in it."""

    def __init__(self, text: str | Sequence[Span], style: Style) -> None:
        given = [Span(text, style)] if isinstance(text, str) else text
        self.spans = [span._replace(text=_clean(span.text, "\n")) for span in given]
        self.text, self.size = "".join(span.text for span in self.spans), style.size
        advances = (
            advance * own.size
            for words, own, _ in self.spans
            for advance in own.font.advances(words.replace("\n", " "))
        )
        self.offsets = list(accumulate(advances, initial=0.0))

    def lines(self, width: float) -> list[tuple[int, int]]:
        lines, end = [], 0
        for typed in self.text.splitlines(keepends=True):
            start, end = end + len(typed) - len(typed.lstrip(" ")), end + len(typed)
            lines += self._wrapped(start, start + len(typed.strip(" \n")), width + ROUNDING)
        return lines

    def even_lines(self, width: float) -> list[tuple[int, int]]:
        count = len(self.lines(width))
        while count > len(self.text.splitlines()) and self.fits(width * 0.97, count):
            width *= 0.97
        return self.lines(width)

    def fits(self, width: float, most_lines: int) -> bool:
        try:
            return len(self.lines(width)) <= most_lines
        except DoesNotFit:
            return False

    def marks(self, start: int, end: int, width: float, align: Align, y: float) -> list[Mark]:
        offsets, marks, last = self.offsets, list[Mark](), 0
        left = (width - offsets[end] + offsets[start]) * SHARE_BEFORE[align] - offsets[start]
        for words, (font, size, colour, _), link in self.spans:
            first, last = max(last, start), last + len(words)
            if part := self.text[first : min(last, end)]:
                marks.append(Text(left + offsets[first], y, part, font, size, colour))
                if link:
                    length = offsets[first + len(part)] - offsets[first]
                    marks.append(
                        Link(Rect(left + offsets[first], y - size / 4, length, size), link)
                    )
        return marks

    def _wrapped(self, start: int, end: int, width: float) -> list[tuple[int, int]]:
        text, offsets = self.text, self.offsets
        if offsets[end] - offsets[start] <= width:
            return [(start, end)]
        lines = [(start, start)]
        breaks = [found.start() for found in BREAKS.finditer(text, start, end)]
        for first, last in pairwise([start, *breaks, end]):
            last -= text[last - 1] == " "
            if (inked := offsets[last] - offsets[first]) > width:
                raise DoesNotFit(
                    f"{_excerpt(text[first:last])} is {inked / MM:.0f} mm wide at {self.size:.3g} "
                    f"pt, and there is room for {width / MM:.0f} mm. Shorten it, or put a space or "
                    "hyphen in it."
                )
            is_full = offsets[last] - offsets[lines[-1][0]] > width
            lines.append((first if is_full else lines.pop()[0], last))
        return lines


def _excerpt(text: str) -> str:
    text = text.strip()
    return repr(text if len(text) <= 60 else text[:57] + "...")
