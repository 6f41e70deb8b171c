"""The inks that a page asks for. A rendering cannot show them: RGB black looks like any other."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pikepdf

from publisher.manifest.limits import Limits

# A string, to be passed over, or an operator that sets a colour. Parsing every instruction to find
# these few would take ten times as long.
COLOUR_OPERATOR = re.compile(rb"\((?:\\.|[^\\)])*\)|g\b|k\b|cs\b|sh\b", re.DOTALL)
LONGEST_INSTRUCTION = 100
IMAGE_ROWS_AT_ONCE = 256
SLACK = 0.005

Cmyk = tuple[float, ...]


@dataclass(slots=True)
class Colours:
    flat: set[Cmyk] = field(default_factory=set)
    # A picture's greys are its own affair, so only its heaviest colour is kept.
    in_pictures: set[Cmyk] = field(default_factory=set)
    other_spaces: set[str] = field(default_factory=set)
    spots: set[str] = field(default_factory=set)

    def update(self, other: "Colours") -> None:
        self.flat |= other.flat
        self.in_pictures |= other.in_pictures
        self.spots |= other.spots
        self.other_spaces |= other.other_spaces

    @property
    def most_ink(self) -> float:
        return max(map(sum, self.flat | self.in_pictures), default=0)


def colours_of(part: Any) -> Colours:
    """Of a page, a form or an image."""
    if part.get("/Subtype") == "/Image":
        return _picture_colours(pikepdf.PdfImage(part))
    colours = Colours()
    contents = part if isinstance(part, pikepdf.Stream) else part.get("/Contents", [])
    streams = [contents] if isinstance(contents, pikepdf.Stream) else contents
    content = b" ".join(stream.read_bytes() for stream in streams).lower()
    for found in COLOUR_OPERATOR.finditer(content):
        *operands, operator = content[
            max(found.end() - LONGEST_INSTRUCTION, 0) : found.end()
        ].split()
        if operator == b"g":
            colours.flat.add((0, 0, 0, 1 - float(operands[-1])))
        elif operator == b"k":
            colours.flat.add(tuple(map(float, operands[-4:])))
        elif operator == b"cs" and (spot := _spot_named(part, operands[-1])):
            colours.spots.add(spot)
        elif operator in (b"rg", b"cs", b"sh"):
            colours.other_spaces.add("RGB" if operator == b"rg" else "a colour space of its own")
    return colours


def _spot_named(part: Any, lower_case_key: bytes) -> str | None:
    for key, space in part.get("/Resources", {}).get("/ColorSpace", {}).items():
        is_spot = isinstance(space, pikepdf.Array) and space[0] == "/Separation"
        if is_spot and key.lower().encode() == lower_case_key:
            return str(space[1])[1:]
    return None


def _picture_colours(image: pikepdf.PdfImage) -> Colours:
    if image.image_mask or image.colorspace == "/DeviceGray":
        return Colours()
    if image.colorspace != "/DeviceCMYK":
        return Colours(other_spaces={"a picture that is neither grey nor CMYK"})
    pixels = np.asarray(image.as_pil_image())
    heaviest = set()
    for start in range(0, len(pixels), IMAGE_ROWS_AT_ONCE):
        inks = pixels[start : start + IMAGE_ROWS_AT_ONCE].reshape(-1, 4)
        totals = sum(inks[:, plate].astype(np.uint16) for plate in range(4))
        heaviest.add(tuple((inks[np.argmax(totals)] / 255).tolist()))
    return Colours(in_pictures=heaviest)


def colour_causes(colours: Colours, limits: Limits) -> Iterator[str]:
    if limits.black_only or limits.pdfx:
        allowed = "black ink" if limits.black_only else "grey and CMYK"
        allowed += f" and {limits.spot}" * bool(limits.spot)
        spots = (f"the spot ink {name}" for name in colours.spots - {limits.spot})
        for space in sorted([*colours.other_spaces, *spots]):
            yield f"the page uses {space}, and may use only {allowed}"
    coloured = sorted(ink for ink in colours.flat | colours.in_pictures if any(ink[:3]))
    if limits.black_only and coloured:
        shares = " ".join(f"{share:.0%}" for share in coloured[0])
        yield f"the page uses the colour CMYK {shares}, and may use only black ink"
    if colours.most_ink > limits.ink_limit + SLACK:
        yield f"inks add up to {colours.most_ink:.0%}, and the limit is {limits.ink_limit:.0%}"
    greys = sorted(ink[3] for ink in colours.flat if not any(ink[:3]) and 0 < ink[3] < 1)
    lightest, darkest = limits.lightest_grey, limits.darkest_grey
    if greys and greys[0] < lightest - SLACK:
        yield f"there is a grey of {greys[0]:.0%}, and the lightest allowed is {lightest:.0%}"
    if greys and greys[-1] > darkest + SLACK:
        yield f"there is a grey of {greys[-1]:.0%}, and the darkest allowed is {darkest:.0%}"
