"""A batch of columns in small, for the editor to look over."""

from collections.abc import Iterator, Sequence

from publisher.edition import Issue
from publisher.layout.column.design import ColumnDesign, text_box
from publisher.layout.core.marks import MM, Fill, Lines, Mark, Page, Picture, Rect, Text
from publisher.layout.core.text import line
from publisher.layout.grids.lone import LonePage

SHEET = Rect(0, 0, 210 * MM, 297 * MM)
AREA = SHEET.inset(12 * MM)
GAP = 7 * MM
CAPTION_ROOM = 4.5 * MM
# Near this scale a column's smallest type can still be read.
LIKED_SCALE = 0.65
MOST_ACROSS = 4


def contact_sheet(
    design: ColumnDesign, issues: Sequence[Issue], blocks: Sequence[LonePage]
) -> Iterator[Page]:
    name = f"{design.config.title} · {design.words('column.contact_sheet')}"
    span = " – ".join(dict.fromkeys((issues[0].entry.id, issues[-1].entry.id)))
    heading = text_box(f"{name} · {span}", design.label.sized(11), AREA.width)
    top = AREA.top - heading.height - GAP
    width, height = design.config.width, max(block.box.height for block in blocks)
    across = max(1, min(MOST_ACROSS, round(AREA.width / (width * LIKED_SCALE + GAP))))
    pitch = (AREA.width + GAP) / across
    scale = min(1, (pitch - GAP) / width, ((top - AREA.y - GAP) / 2 - CAPTION_ROOM) / height)
    row_pitch = height * scale + CAPTION_ROOM + GAP
    per_page = across * int((top - AREA.y + GAP) / row_pitch + 1e-6)
    for start in range(0, len(issues), per_page):
        marks = heading.at(AREA.x, AREA.top)
        for index, issue in enumerate(issues[start : start + per_page]):
            x, y = AREA.x + index % across * pitch, top - index // across * row_pitch - CAPTION_ROOM
            marks.append(line(_caption(issue), design.small.sized(8), x, y + 2 * MM))
            (page,) = blocks[start + index].drawn()
            marks += (_scaled(mark, scale, x, y - page.height * scale) for mark in page.marks)
        yield Page(SHEET.width, SHEET.height, marks)


def _caption(issue: Issue) -> str:
    puzzle = issue.entry.puzzle
    assert puzzle.grade
    return f"{issue.entry.id} · {puzzle.width}×{puzzle.height} · {puzzle.grade.score:.1f}"


def _scaled(mark: Mark, scale: float, x: float, y: float) -> Mark:
    """Scaled about the origin, which then moves to `x`, `y`."""

    def placed(points: Sequence[float]) -> tuple[float, ...]:
        return tuple(at * scale + shift for at, shift in zip(points, (x, y) * 3, strict=False))

    match mark:
        case Text():
            return mark._replace(x=x + mark.x * scale, y=y + mark.y * scale, size=mark.size * scale)
        case Lines(segments, width, colour):
            ends = [
                (x + a * scale, y + b * scale, x + c * scale, y + d * scale)
                for a, b, c, d in segments
            ]
            return Lines(ends, width * scale, colour)
        case Fill(contours, colour):
            return Fill([tuple(map(placed, contour)) for contour in contours], colour)
        case Picture(box, image):
            left, foot = placed(box[:2])
            return Picture(Rect(left, foot, box.width * scale, box.height * scale), image)
    return mark
