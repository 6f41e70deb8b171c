"""Two typed grids, the block labels and the givens: spaced, unspaced or from a spreadsheet."""

import re
from collections.abc import Iterator

from publisher.formats.assembly import assemble, caption_of, check_size, rules_of
from publisher.formats.cells import (
    EMPTY_MARKS,
    HOLE_MARK,
    Row,
    digits_in,
    labels_in,
    spaced_rows,
)
from publisher.formats.grid_pairs import Grids, grids_in
from publisher.formats.lines import PADDING
from publisher.formats.model import Found, Item, ReadingFault, attempt, quoted
from publisher.formats.typed_lines import Line, TypedLines
from publisher.puzzle.model import HOLE, Rules

_SETTING = re.compile(r"(id|author|credit|rules)\s*[:,;\t][\s,;]*(.+)", re.IGNORECASE)


def read(text: str, rules: Rules) -> Iterator[Found]:
    lines = TypedLines(text)
    for line, grids in grids_in(lines):
        yield (
            line,
            grids if isinstance(grids, ReadingFault) else attempt(_item_of, lines, grids, rules),
        )


def write(item: Item) -> str:
    return "\n".join([*_settings_of(item), *_two_grids(item, " ")])


def write_csv(item: Item) -> str:
    # The key in front keeps a setter's text from running as a formula.
    settings = ['"{}"'.format(line.replace('"', '""')) for line in _settings_of(item)]
    return "\n".join([*settings, *_two_grids(item, ",")])


def _settings_of(item: Item) -> list[str]:
    rules = item.puzzle.rules
    settings = {"id": item.id, "author": item.credit, "rules": rules != Rules.SUGURU and rules}
    return [f"{key}: {value}" for key, value in settings.items() if value]


def _two_grids(item: Item, separator: str) -> list[str]:
    puzzle = item.puzzle
    labels = [HOLE_MARK if block == HOLE else block + 1 for block in puzzle.blocks]
    return [
        *spaced_rows(puzzle, labels, separator),
        "",
        *spaced_rows(puzzle, puzzle.givens, separator),
    ]


def _item_of(lines: TypedLines, grids: Grids, rules: Rules) -> Item:
    settings = _settings_in(lines, grids.headings)
    if "rules" in settings:
        rules = rules_of(*settings["rules"])
    left, width = _extent(grids.blocks)
    check_size(width, len(grids.blocks), grids.blocks[0].number)
    blocks, givens, solution = (
        _cut_out(rows, left, width) for rows in (grids.blocks, grids.givens, grids.solution)
    )
    puzzle = assemble(
        width,
        labels_in(blocks),
        digits_in(givens),
        rules,
        digits_in(solution),
        [row.line for row in blocks],
        [row.line for row in givens],
    )
    texts = {key: caption_of(text, key, line) for key, (text, line) in settings.items()}
    return Item(texts.get("id", ""), puzzle, texts.get("credit") or texts.get("author"))


def _settings_in(lines: TypedLines, headings: list[Line]) -> dict[str, tuple[str, int]]:
    """Lines such as `id: 12` above a puzzle, with the line of each."""
    settings = {}
    for heading in headings:
        text = lines.texts[heading.number - 1].strip(PADDING)
        if len(text) > 1 and text[0] == text[-1] == '"':
            text = re.sub(r'""|"', lambda quotes: quotes[0][1:], text[1:-1]).strip()
        setting = _SETTING.fullmatch(text)
        # "Rules: fill each block..." is a note for the reader.
        if setting and not (setting[1].lower() == "rules" and " " in setting[2]):
            settings[setting[1].lower()] = setting[2].strip(), heading.number
    return settings


def _extent(blocks: list[Line]) -> tuple[int, int]:
    """The empty columns to the left and the width, as most rows of labels have them."""
    extents = [(row.margin, row.filled) for row in blocks]
    return max(extents, key=extents.count)


def _cut_out(lines: list[Line], left: int, width: int) -> list[Row]:
    """The grid without the padding around it."""
    # A short row has lost a cell, unless all rows simply stop after their last given.
    stops_early = not any(
        not EMPTY_MARKS.isdisjoint(line.cells) or (line.filled and not line.cells[-1])
        for line in lines
    ) and any(line.is_delimited for line in lines)
    rows = []
    for line in lines:
        start = left if line.is_delimited else 0
        cells = line.cells[start : start + width]
        if outside := [
            cell for cell in (*line.cells[:start], *line.cells[start + width :]) if cell
        ]:
            raise ReadingFault(
                f"{quoted(outside[0])} lies outside the grid, which is {width} cells wide. "
                "Make every row the same length.",
                line.number,
            )
        if len(cells) < width and line.filled and not (stops_early and start == left):
            raise ReadingFault(
                f"this row has {len(cells)} cells, but the grid is {width} cells wide. "
                "Make every row the same length.",
                line.number,
            )
        rows.append(Row(line.number, cells + [""] * (width - len(cells))))
    return rows
