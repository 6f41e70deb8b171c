"""The text format of janko.at."""

import re
from collections.abc import Iterator

from publisher.formats.assembly import assemble, caption_of, check_size, side_of
from publisher.formats.cells import Row, digits_in, labels_in, spaced_rows
from publisher.formats.lines import is_title
from publisher.formats.model import Found, Item, ReadingFault, attempt, quoted
from publisher.puzzle.model import LARGEST_SIDE, Rules

OPENING = re.compile(r"^[ \t]*(\[?begin\]?|\[setup\])[ \t]*$", re.IGNORECASE | re.MULTILINE)
_SECTIONS = ("problem", "areas", "solution", "moves")
_PARTS = ("begin", *_SECTIONS)

Line = tuple[int, str]
Settings = dict[str, Line]


def read(text: str) -> Iterator[Found]:
    lines: list[Line] = []
    for number, line in enumerate([*map(str.strip, text.split("\n")), "end"], 1):
        keyword = _keyword(line)
        if keyword in ("begin", "end"):
            if not all(is_title(line) and _keyword(line) not in _PARTS for _, line in lines):
                yield lines[0][0], attempt(_item_of, lines)
            lines = [(number, line)] * (keyword == "begin")
        elif line:
            lines.append((number, line))


def write(item: Item) -> str:
    puzzle = item.puzzle
    lines = ["begin", "puzzle suguru"]
    lines += [f"{key} {text}" for key, text in (("id", item.id), ("author", item.credit)) if text]
    if puzzle.width == puzzle.height:
        lines.append(f"size {puzzle.width}")
    else:
        lines += [f"rows {puzzle.height}", f"cols {puzzle.width}"]
    lines += ["problem", *spaced_rows(puzzle, [given or "-" for given in puzzle.givens])]
    lines += ["areas", *spaced_rows(puzzle, [block + 1 for block in puzzle.blocks])]
    if puzzle.solution:
        lines += ["solution", *spaced_rows(puzzle, puzzle.solution)]
    return "\n".join([*lines, "end"])


def _keyword(line: str) -> str:
    return line.strip("[]").lower()


def _item_of(lines: list[Line]) -> Item:
    settings, sections = _parts_of(lines)
    line, kind = settings.get("puzzle", (0, "suguru"))
    if "suguru" not in kind.lower():
        raise ReadingFault(f"this is a puzzle of the kind {quoted(kind)}, not suguru.", line)
    width, height = _side(settings, "cols"), _side(settings, "rows")
    check_size(width, height)
    areas, problem = (_grid(sections, name, width, height) for name in ("areas", "problem"))
    solution = _grid(sections, "solution", width, height) if "solution" in sections else []
    puzzle = assemble(
        width,
        labels_in(areas),
        digits_in(problem),
        Rules.SUGURU,
        digits_in(solution),
        [row.line for row in areas],
        [row.line for row in problem],
    )
    texts = {key: text for key, (_, text) in settings.items()}
    credit = caption_of(texts.get("author"), "author")
    return Item(caption_of(texts.get("id"), "id"), puzzle, credit or None)


def _parts_of(lines: list[Line]) -> tuple[Settings, dict[str, list[Line]]]:
    """The `key value` lines, and each section's lines with its keyword line first."""
    settings: Settings = {}
    sections: dict[str, list[Line]] = {}
    section = None
    for number, line in lines:
        keyword = _keyword(line)
        if keyword in sections:
            raise ReadingFault(
                f"this puzzle already has its {keyword}. Is an `end` missing?", number
            )
        if keyword in _SECTIONS:
            section = sections[keyword] = []
        if section is None:
            key, *value = line.split(maxsplit=1)
            settings[_keyword(key)] = number, "".join(value)
        else:
            section.append((number, line))
    return settings, sections


def _side(settings: Settings, key: str) -> int:
    setting = settings.get(key) or settings.get("size")
    if not setting:
        raise ReadingFault("this puzzle needs a line `size N`, or the lines `rows R` and `cols C`.")
    return side_of(setting[1], setting[0])


def _grid(sections: dict[str, list[Line]], name: str, width: int, height: int) -> list[Row]:
    if name not in sections:
        raise ReadingFault(f"this puzzle has no `{name}` section.")
    (start, _), *lines = sections[name]
    if len(lines) != height:
        raise ReadingFault(f"`{name}` has {len(lines)} rows, but the size says {height}.", start)
    rows = [Row(number, line.split(maxsplit=LARGEST_SIDE)) for number, line in lines]
    for row in rows:
        if len(row.cells) != width:
            raise ReadingFault(
                f"this row has {len(row.cells)} cells, but the size says {width}.", row.line
            )
    return rows
