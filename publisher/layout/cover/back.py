"""The back: a panel with the blurb and what the book holds, and the imprint beside the barcode."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from PIL.Image import Image

from publisher.layout.book.flow import Item, height_of, joined, running_text, stacked, whole
from publisher.layout.cover.front import label_marks
from publisher.layout.cover.jacket import Jacket
from publisher.layout.level_marks import level_marks, marks_width
from publisher.layout.marks import BLACK, INCH, WHITE, Box, Fill, Mark, Picture, moved
from publisher.layout.paths import circle, rectangle
from publisher.layout.text import DoesNotFit, Style, fitted, line

# In the jacket's units.
PADDING, GAP, BODY = 6.5, 5, 3.3
SHRINKING = (1.15, 1.07, 1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.6, 0.5)
# A list that the panel cannot hold at this share of its type is left out.
LEAST_SHARE_FOR_LISTS = 0.8
TWO_COLUMNS_FROM = 30  # Ems.

Part = Callable[[Jacket, Style, float], Item]


def panel_marks(jacket: Jacket, zone: Box, extras: bool) -> list[Mark]:
    """`extras` adds a headline, the levels and the book's features, as far as there is room."""
    safe, padding = jacket.safe(jacket.back), PADDING * jacket.unit
    bottom = max(zone.top, safe.y) + GAP * jacket.unit
    room = Box(safe.x, bottom, safe.width, safe.top - bottom)
    for items in _drafts(jacket, room.width - 2 * padding, extras):
        height = height_of(items) + 2 * padding
        if height <= room.height:
            box = Box(room.x, room.top - (room.height - height) * 0.4 - height, room.width, height)
            return label_marks(jacket, box) + stacked(items, box.x + padding, box.top - padding)
    if jacket.options.blurb:
        raise DoesNotFit("cover.blurb: this is too long for the back of the cover. Shorten it.")
    return []


def imprint_marks(jacket: Jacket, zone: Box, logo: Image | None) -> list[Mark]:
    """The logo on a white plate, or else the imprint's name, left of the barcode's zone."""
    safe, unit = jacket.safe(jacket.back), jacket.unit
    room = Box(safe.x, safe.y, zone.x - GAP * unit - safe.x, zone.top - safe.y)
    if min(room.width, room.height) < 8 * unit:
        return []
    if logo:
        padding = 1.5 * unit
        most = (min(room.width, 28 * unit), min(room.height, 14 * unit))
        scales = [
            (side - 2 * padding) / pixels for side, pixels in zip(most, logo.size, strict=True)
        ]
        scale = min(*scales, INCH / jacket.config.profile.least_dpi)
        box = Box(room.x + padding, room.y + padding, logo.width * scale, logo.height * scale)
        return [Fill([rectangle(box.inset(-padding))], WHITE), Picture(box, logo)]
    if not (name := jacket.config.imprint):
        return []
    try:
        style = jacket.style("semibold", 3.4, jacket.palette.lettering)
        item = whole(name, fitted(name, style, room.width, 2, jacket.least_type), room.width)
    except DoesNotFit:  # It is still on the copyright page.
        return []
    return stacked([item], room.x, room.y + item.height)


def _drafts(jacket: Jacket, width: float, extras: bool) -> Iterator[list[Item]]:
    """From the fullest to the barest."""
    every_list = (_levels, _features)
    plans = [(True, every_list), (True, every_list[1:]), (True, ())] if extras else []
    for has_headline, lists in (*plans, (False, ())):
        for share in (share for share in SHRINKING if share >= LEAST_SHARE_FOR_LISTS or not lists):
            body = jacket.style("regular", BODY * share, BLACK, 1.36)
            try:
                yield [
                    *([_headline(jacket, body, width)] if has_headline else []),
                    *running_text(_blurb(jacket), body, width, body.size * 1.5),
                    *_lists(jacket, body, width, lists),
                ]
            except DoesNotFit:  # A word is too wide at this size.
                continue


def _lists(jacket: Jacket, body: Style, width: float, lists: Sequence[Part]) -> list[Item]:
    """Two stand side by side on a wide page."""
    if len(lists) < 2 or width < TWO_COLUMNS_FROM * body.size:
        return [part(jacket, body, width) for part in lists]
    left, right = (part(jacket, body, width / 2) for part in lists)
    marks = [*left.marks, *moved(right.marks, width / 2, 0)]
    return [Item(marks, max(left.height, right.height), left.before)]


def _blurb(jacket: Jacket) -> str:
    if jacket.options.blurb:
        return jacket.options.blurb
    words, rules = jacket.design.words, {puzzle.rules for puzzle in jacket.puzzles}
    key = f"common.short_rules.{min(rules)}" if len(rules) == 1 else "common.instructions.blocks"
    return f"{words(key)}\n\n{words('cover.pitch')}"


def _headline(jacket: Jacket, body: Style, width: float) -> Item:
    design, count = jacket.design, len(jacket.puzzles)
    text = design.words.counted("cover.headline", count, name=jacket.config.puzzle_name)
    style = Style(design.fonts.bold, body.size * 2, jacket.palette.on_paper, 1.1)
    return whole(text, fitted(text, style, width, 2, body.size), width, 0, design.theme.align)


def _levels(jacket: Jacket, body: Style, width: float) -> Item:
    """A row for each level: its marks, its word and the number of its puzzles."""
    design, size = jacket.design, body.size * 0.72
    counts = Counter(puzzle.grade.level for puzzle in jacket.puzzles if puzzle.grade)
    left, rows = marks_width(size) + body.size, []
    names = {level: design.words(f"common.level.{level}") for level in jacket.levels}
    strong, figures = body._replace(font=design.fonts.semibold), body.width(str(counts.total()))
    right = min(left + max(map(strong.width, names.values())) + 2 * body.size + figures, width)
    for level, name in names.items():
        word = whole(name, strong, right - left - figures - body.size, body.size * 0.75)
        ink, outline = jacket.palette.on_paper, max(design.rule, size / 9)
        marks = [
            *level_marks(level, 0, -body.cap_height / 2, size, design.theme.marks, ink, outline),
            *moved(word.marks, left, 0),
            line(str(counts[level]), body, right, -body.cap_height, "right"),
        ]
        rows.append(word._replace(marks=marks))
    return joined(rows, body.size * 1.9)


def _features(jacket: Jacket, body: Style, width: float) -> Item:
    config, words = jacket.config, jacket.design.words
    sizes = sorted({(len(puzzle.blocks), puzzle.width, puzzle.height) for puzzle in jacket.puzzles})
    smallest, largest = (f"{width}×{height}" for _, width, height in (sizes[0], sizes[-1]))
    key = "cover.sizes" if sizes[1:] else "cover.size"
    features = [
        words(key, size=smallest, smallest=smallest, largest=largest),
        words("cover.one_solution"),
        *[words("cover.hints")] * config.hints,
        *[words("cover.answers")] * config.parts.answers,
    ]
    indent, radius = body.size * 1.1, body.size * 0.18
    dot = Fill([circle(radius, -body.cap_height * 0.58, radius)], jacket.palette.on_paper)
    rows = [whole(text, body, width - indent, body.size * 0.75) for text in features if text]
    rows = [row._replace(marks=[dot, *moved(row.marks, indent, 0)]) for row in rows]
    return joined(rows, body.size * 1.9)
