"""Pages that are mostly a title: the title page, a booklet's front page, section openers."""

from collections.abc import Sequence

from publisher.config.rich_text import RichText
from publisher.layout.book.design import BookDesign
from publisher.layout.book.headings import display_text, marks_of, underline
from publisher.layout.book.matter.motif import Emblem, motif_marks
from publisher.layout.book.plan import Chapter
from publisher.layout.book.prose import Prose, picture_box
from publisher.layout.core.boxes import Box, height_of, stacked
from publisher.layout.core.flow import PlannedPage, flowed, running_text
from publisher.layout.core.marks import MM, Rect
from publisher.layout.core.text import SHARE_BEFORE, Style, balanced
from publisher.puzzle.model import Level

LARGEST_LOGO = (45 * MM, 16 * MM)


def title_page(design: BookDesign, emblem: Emblem, count: int, room: Rect) -> list[PlannedPage]:
    config, em = design.config, design.em
    head = _titles(design, count, room.width, room.width / 7)
    foot = _logo(design, room.width)
    if config.imprint:
        style = design.styles.strong_body
        foot.append(display_text(design, config.imprint, style, room.width, em))
    return _displayed(design, head, emblem, foot, room, room.height * 0.1)


def front_page(
    design: BookDesign, emblem: Emblem, count: int, rest: Sequence[Box], room: Rect
) -> list[PlannedPage]:
    """The title over `rest`, with a motif between them where there is room."""
    head = [*_logo(design, room.width), *_titles(design, count, room.width, room.width / 9)]
    if imprint := design.config.imprint:
        head.append(display_text(design, imprint, design.styles.body, room.width, design.em))
    return _displayed(design, head, emblem, rest, room, 0)


def section_opener(
    design: BookDesign, chapter: Chapter, intro: RichText | None, emblem: Emblem, room: Rect
) -> list[PlannedPage]:
    assert chapter.title
    em, width = design.em, room.width
    head = [
        display_text(design, chapter.title, _title_style(design, width / 8), width),
        underline(design, width, em * 1.6),
        display_text(design, chapter.detail, _standfirst(design), width, em * 1.6),
    ]
    if chapter.level:
        head.append(_level(design, chapter.level, width))
    half = room._replace(height=room.height / 2)
    prose = Prose(design, design.styles.body, half, design.accent.text, design.theme.align)
    head += prose.boxes(intro, em * 2.4)
    return _displayed(design, head, emblem, [], room, room.height * 0.18)


def copyright_page(design: BookDesign, year: int, room: Rect) -> list[PlannedPage]:
    config, words, styles = design.config, design.words, design.styles
    holder = config.author or config.imprint
    notice = words("book.copyright.notice", year=year, holder=holder or "").strip()
    paragraphs = [
        config.copyright or f"{notice}\n\n{words('book.copyright.rights')}",
        _edition(design),
        config.imprint and words("book.copyright.imprint", imprint=config.imprint),
        config.isbn and words("book.copyright.isbn", isbn=config.isbn),
    ]
    width = min(room.width, styles.small.size * 32)
    boxes = [
        balanced(config.title, styles.label, width),
        *running_text(
            "\n\n".join(filter(None, paragraphs)), styles.small, width, styles.small.size
        ),
    ]
    if height_of(boxes) > room.height:
        return flowed(boxes, room)
    return [PlannedPage(stacked(boxes).at(0, height_of(boxes)), kind="bare")]


def _displayed(
    design: BookDesign,
    head: list[Box],
    emblem: Emblem,
    foot: Sequence[Box],
    room: Rect,
    sink: float,
) -> list[PlannedPage]:
    """The head near the top, the foot at the bottom, and the motif standing on the foot."""
    spare = room.height - height_of([*head, *foot])
    if spare < 0:
        first, *others = flowed([*head, *foot], room)
        return [first._replace(kind="bare"), *others]
    top = room.top - min(sink, spare / 2)
    floor = height_of(foot) + (design.em * 2.6 if foot else 0)
    ceiling = top - height_of(head) - design.em * 2.2
    motif = motif_marks(design, emblem, Rect(0, floor, room.width, ceiling - floor))
    if not (motif or sink):
        return [PlannedPage(stacked([*head, *foot]).at(0, top), kind="bare")]
    return [
        PlannedPage(
            [*stacked(head).at(0, top), *motif, *stacked(foot).at(0, height_of(foot))], kind="bare"
        )
    ]


def _titles(design: BookDesign, count: int, width: float, size: float) -> list[Box]:
    config, em = design.config, design.em
    style = _title_style(design, size)
    subtitle = config.subtitle or design.words.counted("book.count", count, name=config.puzzle_name)
    boxes = [
        display_text(design, config.title, style, width, em * 2),
        underline(design, width, style.size * 0.42),
        display_text(design, subtitle, _standfirst(design), width, em * 1.4),
    ]
    strong = design.styles.subhead._replace(font=design.fonts.semibold)
    for text, shown in ((config.author, strong), (_edition(design), design.styles.body)):
        if text:
            boxes.append(display_text(design, text, shown, width, em * 1.3))
    return boxes


def _edition(design: BookDesign) -> str | None:
    config = design.config
    is_named = "edition" in config.model_fields_set
    return design.words("book.edition", edition=config.edition) if is_named else None


def _title_style(design: BookDesign, size: float) -> Style:
    heading = design.styles.heading
    return heading._replace(size=max(size, heading.size), colour=design.accent.text, spacing=1.04)


def _standfirst(design: BookDesign) -> Style:
    return design.styles.body._replace(
        size=design.em + min(5, design.styles.heading.size / 4.8), spacing=1.25
    )


def _level(design: BookDesign, level: Level, width: float) -> Box:
    size = design.em
    x = (width - design.scale.width(size)) * SHARE_BEFORE[design.theme.align]
    return Box(marks_of(design, level, x, -size / 2, size), size, size * 1.4)


def _logo(design: BookDesign, width: float) -> list[Box]:
    config = design.config
    if config.logo is None:
        return []
    room = Rect(0, 0, *LARGEST_LOGO)
    logo = picture_box(design, config.logo, room, not config.profile.black_only)
    x = (width - logo.width) * SHARE_BEFORE[design.theme.align]
    return [Box(logo.at(x, 0), logo.height, design.em * 2)]
