"""The changes to a config that may mend each fault, from the smallest."""

from collections.abc import Iterable, Iterator, Mapping
from math import ceil, floor, prod
from typing import Any

from publisher.config.book import BookLayout
from publisher.config.column import ColumnConfig
from publisher.config.publication import PublicationLayout
from publisher.config.ramps import Size, parse_sizes
from publisher.config.sources import parse_per_page
from publisher.config.values import INCH, MM, parse_length, parse_page_size
from publisher.errors import DoesNotFit
from publisher.puzzle.feasibility import LEAST_SIDE

Place = tuple[str | int, ...]
Change = dict[Place, str]
Options = Mapping[str, Any]

# Every printer of books offers these.
USUAL_PAGES = ("5.5x8.5in", "6x9in", "7x10in", "8.5x11in", "a4")
DESKTOP_PAGES = ("a5", "letter", "a4", "a3")
MOST_PUZZLES_ADDED = 400


def changes_for(
    fault: DoesNotFit, layout: PublicationLayout, options: Options
) -> Iterator[list[Change]]:
    """A list for each option that is worth changing. `options` has the changes made so far."""
    if isinstance(layout, ColumnConfig):
        yield from _of_column(fault, options)
    elif isinstance(layout, BookLayout):
        yield from _of_section(fault, options)
        yield from _of_thickness(fault, options)
        yield from _of_page(fault, layout, options)
    if "min_cell" in fault.keys:
        half_mm = ceil(_now(options, "min_cell", getattr(layout, "min_cell", 0)) * 2 - 1e-6)
        least = 6 if isinstance(layout, ColumnConfig) else 8
        yield _values(("min_cell",), (f"{n / 2:g}mm" for n in range(half_mm - 1, least - 1, -1)))
    if "art.cell" in fault.keys:
        yield _values(("art", "cell"), (f"{n / 2:g}mm" for n in range(8, 61)))
    if "art.resolution" in fault.keys:
        yield _values(("art", "resolution"), (1200, 900, 600, 400, 300, 200, 150, 72))


def _values(place: Place, values: Iterable[object]) -> list[Change]:
    return [{place: str(value)} for value in values]


def _now(options: Options, key: str, default: float = 0) -> float:
    """A length in millimetres."""
    return (parse_length(options[key]) if options.get(key) else default) / MM


def _of_column(fault: DoesNotFit, options: Options) -> Iterator[list[Change]]:
    if not any(key.startswith("art.") for key in fault.keys):
        key, most = ("height", 900) if "height" in fault.keys else ("width", 600)
        yield _values(
            (key,), (f"{n}mm" for n in range(floor(_now(options, key) + 1e-6) + 1, most + 1))
        )
    if "solution" in fault.keys:
        yield _values(("solution",), ["below" if options.get("solution") == "beside" else "beside"])
    if "lines" in fault.keys:
        yield _values(("lines", "cell"), ["0.5pt"])


def _of_section(fault: DoesNotFit, options: Options) -> Iterator[list[Change]]:
    if not fault.section:
        return
    place, section = ("sections", fault.section - 1), options["sections"][fault.section - 1]
    if "per_page" in fault.keys:
        asked = parse_per_page(section["per_page"])
        fewer = range(asked.puzzles - 1, 0, -1) if asked else ()
        if asked and asked.columns:
            turned = f"{asked.puzzles // asked.columns}x{asked.columns}"
            yield _values((*place, "per_page"), [turned])
        yield _values((*place, "per_page"), fewer)
    if section.get("size"):
        typed = section["size"]
        sizes = parse_sizes(typed if isinstance(typed, str) else ", ".join(typed))
        width, height = map(max, zip(*sizes, strict=True))
        smaller = (
            _sizes_within(sizes, max(width - n, LEAST_SIDE), max(height - n, LEAST_SIDE))
            for n in range(1, max(width, height) - LEAST_SIDE + 1)
        )
        yield _values((*place, "size"), smaller)


def _sizes_within(sizes: Iterable[Size], width: int, height: int) -> str:
    within = dict.fromkeys(f"{min(across, width)}x{min(down, height)}" for across, down in sizes)
    listed = ", ".join(within)
    return f"[{listed}]" if len(within) > 1 else listed


def _of_thickness(fault: DoesNotFit, options: Options) -> Iterator[list[Change]]:
    sections = list(enumerate(options.get("sections", ())))
    counts = {
        ("sections", n, "count"): int(each["count"]) for n, each in sections if each.get("count")
    }
    fixed = [("sections", n, "per_page") for n, each in sections if each.get("per_page")]
    if "too thick" in fault.keys:
        yield [
            {place: str(ceil(count * percent / 100)) for place, count in counts.items()}
            for percent in range(98, 0, -2)
            if counts
        ]
        yield [dict.fromkeys(fixed, "auto")] if fixed else []
    if "too thin" in fault.keys:
        for place, count in list(counts.items())[-1:]:
            yield _values(place, range(count + 1, count + MOST_PUZZLES_ADDED))
        yield [dict.fromkeys(fixed, "auto")] if fixed else []
        yield _values(("ink",), ["premium-colour"] if options.get("ink") else [])
        yield _values(("printer",), ["desktop"])


def _of_page(fault: DoesNotFit, layout: BookLayout, options: Options) -> Iterator[list[Change]]:
    page, printer = options.get("page"), layout.profile
    if "answers_per_page" in fault.keys:
        yield _values(("answers_per_page",), range(int(options["answers_per_page"]) - 1, 0, -1))
    if "parts" in fault.keys:
        yield [{("parts", "example"): "false", ("parts", "techniques"): "false"}]
    if "inside" in fault.keys and isinstance(page, dict):
        place = ("page", "margins", "inside")[: 2 if isinstance(page["margins"], str) else 3]
        yield _values(place, (f"{width / INCH:g}in" for _, width in printer.gutters[1:]))
    elif "margins" in fault.keys and isinstance(page, dict):
        yield _values(("page", "margins"), (f"{n}mm" for n in (25, 20, 15, 13, 10)))
    if not {"too thin", "inside", "art.cell", "art.resolution"} & set(fault.keys):
        typed = page.get("size") if isinstance(page, dict) else page
        now = parse_page_size(typed) if isinstance(typed, str) else layout.page.size
        listed = [size for row in printer.trims for size in row.sizes]
        offered = listed or (USUAL_PAGES if printer.even_pages else DESKTOP_PAGES)
        areas = {size: prod(parse_page_size(size)) for size in offered}
        larger = sorted(
            (size for size in areas if areas[size] > prod(now) + 1), key=areas.__getitem__
        )
        yield _values(("page", "size") if isinstance(page, dict) else ("page",), larger)
