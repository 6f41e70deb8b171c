"""Names cells as a reader finds them on a grid with no labels: by counting from the top left."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from publisher.language.words import Words
from publisher.puzzle.steps import Candidate


class Places:
    """Phrases for the cells of a grid of one width. Holes count as rows and columns do."""

    def __init__(self, width: int, words: Words) -> None:
        self.width = width
        self.words = words

    def cell(self, cell: int) -> str:
        """For example "row 3, column 4"."""
        row, column = divmod(cell, self.width)
        return self.words("steps.place.cell", row=row + 1, column=column + 1)

    def cells(self, cells: Iterable[int]) -> str:
        """For example "row 3, columns 4 and 5", by rows or by columns, whichever is shorter."""
        ordered = sorted(cells)
        if len(ordered) == 1:
            return self.cell(ordered[0])
        by_row = _grouped(ordered, lambda cell: cell // self.width)
        by_column = _grouped(ordered, lambda cell: cell % self.width)
        lines = min(by_row, by_column, key=len)
        phrases = [self._line(line) for line in lines]
        if len(lines) == 2 and len(ordered) > 2:
            return self._joined("steps.list.two_lines", phrases)
        return self._series(phrases)

    def placements(self, candidates: Iterable[Candidate]) -> str:
        """For example "2 in row 3, column 4 and 1 in row 4, column 4", in the order given."""
        return self._series([self._digits_in([digit], [cell]) for cell, digit in candidates])

    def removals(self, candidates: Iterable[Candidate]) -> str:
        """Like `placements`, with digits that leave the same cells named together."""
        cells_of: dict[int, list[int]] = defaultdict(list)
        for cell, digit in sorted(candidates):
            cells_of[digit].append(cell)
        digits_of: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for digit, cells in sorted(cells_of.items()):
            digits_of[tuple(cells)].append(digit)
        phrases = [self._digits_in(digits, cells) for cells, digits in digits_of.items()]
        return self._joined("steps.list.also", phrases)

    def _line(self, cells: Sequence[int]) -> str:
        """Cells of one row or of one column."""
        if len(cells) == 1:
            return self.cell(cells[0])
        rows = sorted({cell // self.width + 1 for cell in cells})
        columns = sorted({cell % self.width + 1 for cell in cells})
        if len(rows) == 1:
            return self.words("steps.place.in_row", row=rows[0], columns=self.words.listed(columns))
        return self.words("steps.place.in_column", rows=self.words.listed(rows), column=columns[0])

    def _digits_in(self, digits: Sequence[int], cells: Sequence[int]) -> str:
        return self.words(
            "steps.place.digits_in", digits=self.words.listed(digits), cells=self.cells(cells)
        )

    def _series(self, phrases: Sequence[str]) -> str:
        """The phrases have commas of their own, so past two, semicolons part them."""
        return self._joined("steps.list.long" if len(phrases) > 2 else "common.list", phrases)

    def _joined(self, key: str, phrases: Sequence[str]) -> str:
        """`key` joins on the last phrase."""
        text, *rest = phrases
        for count, phrase in enumerate(rest, 1):
            joint = key if count == len(rest) else "steps.list.more"
            text = self.words(joint, first=text, last=phrase)
        return text


def _grouped(cells: Iterable[int], line_of: Callable[[int], int]) -> list[list[int]]:
    lines: dict[int, list[int]] = defaultdict(list)
    for cell in cells:
        lines[line_of(cell)].append(cell)
    return list(lines.values())
