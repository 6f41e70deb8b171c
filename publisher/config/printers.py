"""Printers' requirements, and the sums that layout and proof both make from them.

Lengths are in points, tints and ink in percent. A figure of None means that there is no limit.
"""

import tomllib
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Annotated, Literal, NamedTuple, Self

from publisher.config.fields import Length, Model, Percentage, Switch, length, whole_number
from publisher.config.values import PageSize, parse_page_size

PrinterName = Literal["desktop", "kdp", "ingram", "lulu"]
Paper = Literal["white", "cream"]
PageCount = Annotated[int, whole_number(1, 100_000)]
# Within this, 148x210mm and 5.83x8.27in are one size.
SAME_SIZE = 0.5
USUAL_INK_LIMIT = 300  # For a printer that states none.


class Zone(NamedTuple):
    """A rectangle, from the lower left corner of the cover's bleed."""

    x: float
    y: float
    width: float
    height: float


class Barcode(Model):
    width: Length
    height: Length
    from_spine: Length
    from_foot: Length
    added_by_printer: bool = False


class Trim(Model):
    sizes: tuple[str, ...]
    most_pages: dict[Paper, int]


class Cost(Model):
    """US dollars for one copy on trims up to `largest`."""

    largest: str
    flat: float
    flat_pages: int
    base: float
    per_page: float


class Overrides(Model):
    least_pages: PageCount | None = None
    """The fewest pages that the printer binds."""
    most_pages: PageCount | None = None
    """The most pages that the printer binds. Setting it also allows any page size."""
    least_margin: Annotated[float, length("0", "3in")] | None = None
    """The least outer, top and bottom margin."""
    least_gutter: Annotated[float, length("0", "3in")] | None = None
    """The least inside margin, whatever the page count."""
    least_line: Annotated[float, length("0.1pt", "3pt")] | None = None
    """The thinnest line."""
    least_type: Annotated[float, length("3pt", "24pt")] | None = None
    """The smallest type."""
    lightest_tint: Percentage | None = None
    """The lightest grey."""
    ink_limit: Percentage | None = None
    """The most ink on one spot of the cover, summed over the four plates."""
    spine_text_from: PageCount | None = None
    """The fewest pages that allow text on the spine."""
    cover_bleed: Annotated[float, length("0", "1in")] | None = None
    """How far the cover runs past the trim."""
    cover_margin: Annotated[float, length("0", "2in")] | None = None
    """How far the cover's text stays inside the trim."""
    pdfx: Switch | None = None
    """Whether files have the PDF/X-1a:2001 structure."""


class Printer(Model):
    name: str
    label: str
    source: str
    date: str
    pdfx: bool = True
    output_condition: str = "CGATS TR 001"
    links: bool = False  # Whether bookmarks and annotations are allowed.
    black_only: bool = True
    spot: str | None = None
    even_pages: bool = False
    last_page_blank: bool = False
    least_pages: int = 1
    most_pages: int | None = None
    most_blank_run: int | None = None
    most_blank_run_at_end: int | None = None
    trims: tuple[Trim, ...] = ()
    refused_trims: tuple[str, ...] = ()
    custom_trims: tuple[str, str] | None = None  # The smallest and the largest.
    least_margin: Length = 0.0
    gutters: tuple[tuple[int, Length], ...] = ((0, 0.0),)  # From so many pages, so wide.
    least_line: Length
    least_type: Length
    lightest_tint: Percentage
    darkest_tint: Percentage | None = None
    least_dpi: int = 300
    spines: dict[Paper, tuple[tuple[int, Length], ...]] = {}  # noqa: RUF012
    spine_is_estimate: bool = False
    spine_text_from: int = 0
    spine_text_clearance: Length = 0.0
    cover_bleed: Length = 0.0
    cover_margin: Length = 0.0
    ink_limit: Percentage | None = None
    barcode: Barcode | None = None
    costs: tuple[Cost, ...] = ()

    @property
    def most_ink(self) -> float:
        """Where 1 is one solid ink."""
        return (self.ink_limit or USUAL_INK_LIMIT) / 100

    def overridden(self, overrides: Overrides) -> Self:
        figures = {name: figure for name, figure in overrides if figure is not None}
        if "least_gutter" in figures:
            figures["gutters"] = ((0, figures.pop("least_gutter")),)
        if "most_pages" in figures:
            figures |= {"trims": (), "custom_trims": None, "refused_trims": ()}
        return self.model_copy(update=figures)

    def takes(self, trim: PageSize) -> bool:
        refused = map(parse_page_size, self.refused_trims)
        if any(_within(trim, size) and _within(size, trim) for size in refused):
            return False
        if self.custom_trims is None:
            return True
        smallest, largest = map(parse_page_size, self.custom_trims)
        return _within(smallest, trim) and _within(trim, largest)

    def page_limit(self, trim: PageSize, paper: Paper) -> int | None:
        """The most pages. A custom trim has the limit of the first listed one that holds it."""
        listed = [(parse_page_size(size), row) for row in self.trims for size in row.sizes]
        holding = [(size, row) for size, row in listed if _within(trim, size)]
        same = [(size, row) for size, row in holding if _within(size, trim)]
        if holding:
            return (same or holding)[0][1].most_pages[paper]
        return min((row.most_pages[paper] for row in self.trims), default=self.most_pages)

    def gutter(self, pages: int) -> float:
        """The least inside margin of a book with so many pages."""
        return max(width for start, width in self.gutters if pages >= start)

    def spine_width(self, pages: int, paper: Paper) -> float:
        """On the line through the two nearest readings."""
        spans = list(pairwise(self.spines[paper]))
        (start, thin), (end, thick) = next((s for s in spans if pages <= s[1][0]), spans[-1])
        return thin + (thick - thin) * (pages - start) / (end - start)

    def cover_size(self, trim: PageSize, spine: float) -> PageSize:
        """Back, spine and front, with the bleed."""
        bleeds = 2 * self.cover_bleed
        return PageSize(2 * trim.width + spine + bleeds, trim.height + bleeds)

    def barcode_zone(self, trim: PageSize) -> Zone | None:
        if (barcode := self.barcode) is None:
            return None
        x = self.cover_bleed + trim.width - barcode.from_spine - barcode.width
        return Zone(x, self.cover_bleed + barcode.from_foot, barcode.width, barcode.height)

    def printing_cost(self, trim: PageSize, pages: int) -> float | None:
        """US dollars for one copy, where the printer's prices are known."""
        for cost in self.costs:
            if _within(trim, parse_page_size(cost.largest)):
                by_page = round(cost.base + cost.per_page * pages, 2)
                return cost.flat if pages <= cost.flat_pages else by_page
        return None


def _within(inner: PageSize, outer: PageSize) -> bool:
    return inner.width <= outer.width + SAME_SIZE and inner.height <= outer.height + SAME_SIZE


@cache
def printer_named(name: str, ink: str = "black") -> Printer:
    """The profile of `desktop`, `kdp`, `ingram`, `lulu` or `newspaper`, for one kind of ink."""
    profile = files("publisher.config") / "profiles" / f"{name}.toml"
    figures = tomllib.loads(profile.read_text("utf-8"))
    by_ink = figures.pop("inks", {})
    if ink != "black":
        figures |= {"black_only": False, **by_ink.get(ink, {})}
    return Printer.model_validate({"name": name, **figures})
