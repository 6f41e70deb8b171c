"""An ISBN as an EAN-13 barcode, in black ink on white."""

import re

from publisher.layout.core.colour import WHITE
from publisher.layout.core.marks import Fill, Mark, Rect
from publisher.layout.core.shapes import rectangle
from publisher.layout.core.text import Style, line

# Four dots at 300 dpi, so that a digital press prints every bar of one width alike.
MODULE = 0.96
PADDING = 4.5
ODD = "0001101 0011001 0010011 0111101 0100011 0110001 0101111 0111011 0110111 0001011"
# An ISBN starts with 9, which has no bars: it is spelt by which of the next six are even.
PARITIES_AFTER_NINE = "OEEOEO"
GUARDS = (0, 2, 46, 48, 92, 94)
GROUPED_UP_TO = 11  # Larger digits do not fit between the guards.


def barcode_marks(isbn: str, zone: Rect, text_area: Rect, style: Style) -> list[Mark]:
    """`isbn` is hyphenated. A printer's zone may reach further out than its text may."""
    digits = isbn.replace("-", "")
    modules = _modules(digits)
    left = round((zone.centre_x - len(modules) * MODULE / 2) / MODULE) * MODULE
    baseline, top = max(zone.y + PADDING, text_area.y + 0.5), zone.top - PADDING
    bottom = baseline + style.cap_height + 1.8
    texts = [line(digits, style, zone.centre_x, baseline, "centre")]
    guard_drop = 0.0
    if style.size <= GROUPED_UP_TO:
        guard_drop = style.cap_height * 0.8
        middles = [-5, *(6.5 + 7 * place + 5 * (place > 5) for place in range(12))]
        texts = [
            line(digit, style, left + middle * MODULE, baseline, "centre")
            for digit, middle in zip(digits, middles, strict=True)
        ]

        texts.append(line(f"ISBN {isbn}", style, zone.centre_x, top - style.cap_height, "centre"))
        top -= style.cap_height + 2.5
    bars = []
    for bar in re.finditer("1+", modules):
        foot = bottom - guard_drop * (bar.start() in GUARDS)
        bars.append(Rect(left + bar.start() * MODULE, foot, len(bar[0]) * MODULE, top - foot))
    return [Fill([rectangle(zone)], WHITE), Fill(list(map(rectangle, bars))), *texts]


def _modules(digits: str) -> str:
    odd = [ODD.split()[int(digit)] for digit in digits[1:]]
    right = [code.translate(str.maketrans("01", "10")) for code in odd]
    left = [
        odd[place] if parity == "O" else right[place][::-1]
        for place, parity in enumerate(PARITIES_AFTER_NINE)
    ]
    return "101" + "".join(left) + "01010" + "".join(right[6:]) + "101"
