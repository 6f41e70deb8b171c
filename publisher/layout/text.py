"""Text measured, wrapped and placed. It is never parsed, clipped or quietly shrunk."""

import re
import unicodedata
from typing import Literal, NamedTuple

from publisher.errors import InputError
from publisher.layout.fonts import Font
from publisher.layout.marks import BLACK, MM, Ink, Mark, Text

Align = Literal["left", "centre", "right"]
SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}
# A line may end at a space, or after a hyphen, dash or slash that stands between letters.
# A small number stays with the word before it, as in "row 3".
BREAKS = re.compile(r"(?<= )(?!(?<=[^\W\d] )\d\d?\b)|(?<=[^\W\d]{2}[-–—/])(?=[^\W\d]{2})")
# Word processors leave these behind; they print as nothing.
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff"))
SPACES = re.compile(r"[ \t\r\n]+")


class DoesNotFit(InputError):
    """Something is too large for its place."""


class Style(NamedTuple):
    font: Font
    size: float
    ink: Ink = BLACK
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


class Block(NamedTuple):
    """Placed marks, and the height that they take."""

    marks: list[Mark]
    height: float


def line(text: str, style: Style, x: float, baseline: float, align: Align = "left") -> Text:
    """One line whose left end, middle or right end is at `x`."""
    text = _clean(text)
    start = x - style.font.width(text, style.size) * SHARE_BEFORE[align]
    return Text(start, baseline, text, style.font, style.size, style.ink)


def wrap(text: str, style: Style, width: float) -> list[str]:
    """Lines no wider than `width`. A line end in the text is kept."""
    return [part for typed in text.splitlines() for part in _wrap(_clean(typed), style, width)]


def paragraph(
    text: str,
    style: Style,
    x: float,
    top: float,
    width: float,
    align: Align = "left",
    balance: bool = False,
) -> Block:
    """Wrapped text with its capitals at `top`. `balance` evens out the lines, as titles need."""
    lines = _balanced(text, style, width) if balance else wrap(text, style, width)
    anchor = x + width * SHARE_BEFORE[align]
    first = top - style.cap_height
    marks: list[Mark] = [
        line(part, style, anchor, first - index * style.leading, align)
        for index, part in enumerate(lines)
        if part
    ]
    return Block(marks, style.height(len(lines)))


def fitted(text: str, style: Style, width: float, most_lines: int, least_size: float) -> Style:
    """The style at the largest size, up to its own, at which the text takes `most_lines`."""
    while not _fits(text, style, width, most_lines):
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


def _clean(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(INVISIBLE))
    return SPACES.sub(" ", text)


def _wrap(text: str, style: Style, width: float) -> list[str]:
    font, size = style.font, style.size
    if font.width(text, size) <= width:
        return [text.strip(" ")]
    lines, used = [""], 0.0
    space = font.width(" ", size)
    for piece in BREAKS.split(text.strip(" ")):
        advance = font.width(piece, size)
        inked = advance - space * piece.endswith(" ")
        if inked > width:
            raise DoesNotFit(
                f"{_excerpt(piece)} is {inked / MM:.0f} mm wide at {size:.3g} pt, and there is "
                f"room for {width / MM:.0f} mm. Shorten it, or put a space or hyphen in it."
            )
        if used + inked > width:
            lines.append("")
            used = 0
        lines[-1] += piece
        used += advance
    return [part.rstrip(" ") for part in lines]


def _fits(text: str, style: Style, width: float, most_lines: int) -> bool:
    try:
        return len(wrap(text, style, width)) <= most_lines
    except DoesNotFit:
        return False


def _balanced(text: str, style: Style, width: float) -> list[str]:
    count = len(wrap(text, style, width))
    while count > len(text.splitlines()) and _fits(text, style, width * 0.97, count):
        width *= 0.97
    return wrap(text, style, width)


def _excerpt(text: str) -> str:
    text = text.strip()
    return repr(text if len(text) <= 60 else text[:57] + "...")
