"""A look, as its file in this folder describes it. `modern.yaml` explains the keys."""

from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

import yaml
from pydantic import TypeAdapter

from publisher.layout.core.colour import Colour
from publisher.layout.core.fonts import Fonts, bundled_fonts
from publisher.layout.grids.level_marks import MarkShape
from publisher.layout.theme.ornaments import ORNAMENTS, LabelShape, Ornament

Weight = Literal["regular", "semibold", "bold"]


class CoverTheme(NamedTuple):
    colour: str
    title_on_label: bool
    title_weight: Weight
    label: LabelShape
    tilt: float
    badge_tilt: float
    pattern: float
    paper: Colour
    accent: Colour
    blocks: tuple[Colour | Literal["ground"], ...]


class Theme(NamedTuple):
    family: str
    body_size: float
    heading_weight: Weight
    align: Literal["left", "centre"]
    headings: str
    marks: MarkShape
    mark_size: float
    cover: CoverTheme

    @property
    def fonts(self) -> Fonts:
        return bundled_fonts(self.family)

    @property
    def ornament(self) -> Ornament:
        return ORNAMENTS[self.headings]


@cache
def theme_named(name: str) -> Theme:
    text = Path(__file__).with_name(f"{name}.yaml").read_bytes()
    return TypeAdapter(Theme).validate_python(yaml.load(text, yaml.CSafeLoader))
