"""Names cells as a reader finds them on a grid with no labels: by counting from the top left."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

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
        """For example "row 3, columns 4 and 5"."""
        ordered, words = sorted(cells), self.words
        rows = sorted({cell // self.width + 1 for cell in ordered})
        columns = sorted({cell % self.width + 1 for cell in ordered})
        if len(rows) == 1 and len(columns) > 1:
            return words("steps.place.in_row", row=rows[0], columns=words.listed(columns))
        if len(columns) == 1 and len(rows) > 1:
            return words("steps.place.in_column", rows=words.listed(rows), column=columns[0])
        return self._series([self.cell(cell) for cell in ordered])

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

    def _digits_in(self, digits: Sequence[int], cells: Sequence[int]) -> str:
        return self.words(
            "steps.place.digits_in", digits=self.words.listed(digits), cells=self.cells(cells)
        )

    def _series(self, phrases: Sequence[str]) -> str:
        """A list of phrases that have commas of their own."""
        return self._joined("steps.list.long" if len(phrases) > 2 else "common.list", phrases)

    def _joined(self, key: str, phrases: Sequence[str]) -> str:
        *first, last = phrases
        if not first:
            return last
        return self.words(key, first=self.words("steps.list.separator").join(first), last=last)
