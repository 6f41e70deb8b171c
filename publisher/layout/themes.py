"""The looks that a publication can have."""

from typing import Literal, NamedTuple

from publisher.layout.fonts import Fonts, bundled_fonts
from publisher.layout.level_marks import MarkShape


class Theme(NamedTuple):
    family: str
    marks: MarkShape
    # What sets off a heading: a heavy bar above it, a fine rule below it, or a band behind it.
    ornament: Literal["bar", "rule", "band"]
    align: Literal["left", "centre"]
    heading_weight: Literal["regular", "semibold", "bold"]
    body_size: float

    @property
    def fonts(self) -> Fonts:
        return bundled_fonts(self.family)


THEMES = {
    "modern": Theme("SourceSans3", "dot", "bar", "left", "bold", 10.5),
    "classic": Theme("SourceSerif4", "diamond", "rule", "centre", "regular", 10.5),
    "playful": Theme("SourceSans3", "star", "band", "centre", "bold", 13),
}
