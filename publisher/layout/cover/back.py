"""The back: a panel with the blurb and what the book holds, and the imprint beside the barcode."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from PIL.Image import Image

from publisher.config.rich_text import RichText
from publisher.errors import DoesNotFit
from publisher.layout.book.prose import Prose
from publisher.layout.core.boxes import Box, height_of, stacked
from publisher.layout.core.colour import BLACK, WHITE
from publisher.layout.core.marks import INCH, Fill, Mark, Picture, Rect
from publisher.layout.core.shapes import circle, rectangle
from publisher.layout.core.text import Style, balanced, fitted, line
from publisher.layout.cover.design import CoverDesign
from publisher.layout.cover.front import label_marks

# In the cover's units.
PADDING, GAP, BODY = 6.5, 5, 3.3
SHRINKING = (1.15, 1.07, 1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.6, 0.5)
# A list that the panel cannot hold at this share of its type is left out.
LEAST_SHARE_FOR_LISTS = 0.8
TWO_COLUMNS_FROM = 30  # Ems.

Part = Callable[[CoverDesign, Style, float], Box]


def panel_marks(cover: CoverDesign, zone: Rect, extras: bool) -> list[Mark]:
    """`extras` adds a headline, the levels and the book's features, as far as there is room."""
    safe, padding = cover.safe(cover.back), PADDING * cover.unit
    bottom = max(zone.top, safe.y) + GAP * cover.unit
    room = Rect(safe.x, bottom, safe.width, safe.top - bottom)
    for boxes in _drafts(cover, room.width - 2 * padding, extras):
        height = height_of(boxes) + 2 * padding
        if height <= room.height:
            box = Rect(room.x, room.top - (room.height - height) * 0.4 - height, room.width, height)
            return label_marks(cover, box) + stacked(boxes).at(box.x + padding, box.top - padding)
    if cover.options.blurb:
        raise DoesNotFit("cover.blurb: this is too long for the back of the cover. Shorten it.")
    return []


def imprint_marks(cover: CoverDesign, zone: Rect, logo: Image | None) -> list[Mark]:
    """The logo on a white plate, or else the imprint's name, left of the barcode's zone."""
    safe, unit = cover.safe(cover.back), cover.unit
    room = Rect(safe.x, safe.y, zone.x - GAP * unit - safe.x, zone.top - safe.y)
    if min(room.width, room.height) < 8 * unit:
        return []
    if logo:
        padding = 1.5 * unit
        most = (min(room.width, 28 * unit), min(room.height, 14 * unit))
        scales = [
            (side - 2 * padding) / pixels for side, pixels in zip(most, logo.size, strict=True)
        ]
        scale = min(*scales, INCH / cover.config.profile.least_dpi)
        box = Rect(room.x + padding, room.y + padding, logo.width * scale, logo.height * scale)
        return [Fill([rectangle(box.inset(-padding))], WHITE), Picture(box, logo)]
    if not (name := cover.config.imprint):
        return []
    try:
        style = cover.style("semibold", 3.4, cover.palette.lettering)
        item = balanced(name, fitted(name, style, room.width, 2, cover.least_type), room.width)
    except DoesNotFit:  # It is still on the copyright page.
        return []
    return item.at(room.x, room.y + item.height)


def _drafts(cover: CoverDesign, width: float, extras: bool) -> Iterator[list[Box]]:
    """From the fullest to the barest."""
    every_list = (_levels, _features)
    plans = [(True, every_list), (True, every_list[1:]), (True, ())] if extras else []
    for has_headline, lists in (*plans, (False, ())):
        for share in (share for share in SHRINKING if share >= LEAST_SHARE_FOR_LISTS or not lists):
            body = cover.style("regular", BODY * share, BLACK, 1.36)
            room = Rect(0, 0, width, width * share / 2)
            prose = Prose(cover.book, body, room, cover.palette.on_paper, is_on_cover=True)
            try:
                yield [
                    *([_headline(cover, body, width)] if has_headline else []),
                    *prose.boxes(_blurb(cover), body.size * 1.5),
                    *_lists(cover, body, width, lists),
                ]
            except DoesNotFit:  # A word is too wide at this size.
                continue


def _lists(cover: CoverDesign, body: Style, width: float, lists: Sequence[Part]) -> list[Box]:
    """Two stand side by side on a wide page."""
    if len(lists) < 2 or width < TWO_COLUMNS_FROM * body.size:
        return [part(cover, body, width) for part in lists]
    left, right = (part(cover, body, width / 2) for part in lists)
    marks = [*left.marks, *right.at(width / 2, 0)]
    return [Box(marks, max(left.height, right.height), left.before)]


def _blurb(cover: CoverDesign) -> RichText:
    if cover.options.blurb:
        return cover.options.blurb
    words, rules = cover.book.words, {entry.board.rules for entry in cover.entries}
    key = f"common.short_rules.{min(rules)}" if len(rules) == 1 else "common.instructions.blocks"
    return RichText.typed(f"{words(key)}\n\n{words('cover.pitch')}")


def _headline(cover: CoverDesign, body: Style, width: float) -> Box:
    design, count = cover.book, len(cover.entries)
    text = design.words.counted("cover.headline", count, name=cover.config.puzzle_name)
    style = Style(design.fonts.display("bold"), body.size * 2, cover.palette.on_paper, 1.1)
    return balanced(text, fitted(text, style, width, 2, body.size), width, 0, design.theme.align)


def _levels(cover: CoverDesign, body: Style, width: float) -> Box:
    """A row for each level: its marks, its word and the number of its puzzles."""
    design, size = cover.book, body.size * 0.72
    counts = Counter(entry.board.level for entry in cover.entries)
    left, rows = design.scale.width(size) + body.size, []
    names = {level: design.words(f"common.level.{level}") for level in cover.levels}
    strong, figures = body._replace(font=design.fonts.semibold), body.width(str(counts.total()))
    right = min(left + max(map(strong.width, names.values())) + 2 * body.size + figures, width)
    for level, name in names.items():
        word = balanced(name, strong, right - left - figures - body.size, body.size * 0.75)
        colour, outline = cover.palette.on_paper, max(design.rule, size / 9)
        marks = [
            *design.scale.marks(level, 0, -body.cap_height / 2, size, colour, outline),
            *word.at(left, 0),
            line(str(counts[level]), body, right, -body.cap_height, "right"),
        ]
        rows.append(word._replace(marks=marks))
    return stacked(rows, body.size * 1.9)


def _features(cover: CoverDesign, body: Style, width: float) -> Box:
    config, words = cover.config, cover.book.words
    boards = (entry.board for entry in cover.entries)
    sizes = sorted({(each.width * each.height, each.width, each.height) for each in boards})
    smallest, largest = (f"{width}×{height}" for _, width, height in (sizes[0], sizes[-1]))
    key = "cover.sizes" if sizes[1:] else "cover.size"
    features = [
        words(key, size=smallest, smallest=smallest, largest=largest),
        words("cover.one_solution"),
        *[words("cover.hints")] * config.hints,
        *[words("cover.answers")] * config.parts.answers,
    ]
    indent, radius = body.size * 1.1, body.size * 0.18
    dot = Fill([circle(radius, -body.cap_height * 0.58, radius)], cover.palette.on_paper)
    rows = [balanced(text, body, width - indent, body.size * 0.75) for text in features if text]
    rows = [row._replace(marks=[dot, *row.at(indent, 0)]) for row in rows]
    return stacked(rows, body.size * 1.9)
