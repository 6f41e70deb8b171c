"""Cuts typed lines into cells, and tells rows of a grid from the titles around them."""

import csv
import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from publisher.formats.cells import DIGITS
from publisher.formats.lines import PADDING, WORD
from publisher.puzzle.model import LARGEST_SIDE

# Enough for the widest grid and a spreadsheet's padding, and all that a title needs.
LONGEST_LINE = 2_000
_SPELLED_OUT_NUMBER = re.compile(r"0*(\d+?)(?:[.,]0+)?")


class Line(NamedTuple):
    number: int
    cells: list[str]
    filled: int  # How many cells are not empty.
    separator: str  # A space for any white space, and nothing where each character is a cell.
    is_text: bool = False

    @property
    def is_row(self) -> bool:
        return self.filled > 0 and not self.is_text

    @property
    def is_delimited(self) -> bool:
        """Whether a cell can be left with nothing in it."""
        return self.separator not in ("", " ")

    @property
    def margin(self) -> int:
        """How many empty cells it starts with."""
        return next((column for column, cell in enumerate(self.cells) if cell), 0)


class TypedLines:
    """A file's lines, cut when they are asked for. Past either end they are empty."""

    def __init__(self, text: str) -> None:
        self.texts = text.split("\n")
        self.at = lru_cache(maxsize=8 * LARGEST_SIDE)(self._cut)

    def run_from(self, start: int) -> list[Line]:
        """Rows that follow each other; one more than a grid can have, at the most."""
        rows: list[Line] = []
        while len(rows) <= LARGEST_SIDE and (line := self.at(start + len(rows))).is_row:
            rows.append(line)
        return rows

    def next_filled(self, index: int) -> int:
        # A spreadsheet can add a million empty rows, which are not worth cutting up.
        texts = self.texts
        while index < len(texts) and not (texts[index].strip(PADDING) and self.at(index).filled):
            index += 1
        return index

    def opens_with_title(self, index: int) -> bool:
        """Whether a line that stands where a puzzle should start is a title, such as `No 12`."""
        line, below = self.at(index), self.at(index + 1)
        if line.is_text:
            return True
        if line.separator and DIGITS.keys() >= set(line.cells):
            return False
        if line.is_delimited:
            return line.filled == 1
        alike = below.is_row and below.separator == line.separator
        return not (alike and abs(len(line.cells) - len(below.cells)) < 2)

    def _text(self, index: int) -> str:
        """With full-width digits as plain ones, and a word processor's ellipsis as full stops."""
        text = self.texts[index][:LONGEST_LINE] if 0 <= index < len(self.texts) else ""
        return normalize("NFKC", text)

    def _cut(self, index: int) -> Line:
        text = self._text(index)
        cells, separator = _cells_of(text)
        is_text = False
        if WORD.search(text):
            around = self._text(index - 1), self._text(index + 1)
            is_text = _is_phrase(cells, around) if separator else _is_word(text.strip(), *around)
        return Line(index + 1, cells, len(cells) - cells.count(""), separator, is_text)


def _cells_of(text: str) -> tuple[list[str], str]:
    separator = ";" if ";" in text else "," if "," in text else "\t"
    parts = text.split()
    if separator not in text or (separator == "\t" and _tabs_are_only_margins(text, parts)):
        return (parts, " ") if len(parts) > 1 else (list(text.strip()), "")
    if '"' in text:
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    else:
        cells = text.split(separator)
    cells = list(map(str.strip, cells))
    if any(len(cell) > 1 for cell in cells):
        cells = list(map(_plain_number, cells))
    return cells, separator


def _tabs_are_only_margins(text: str, parts: list[str]) -> bool:
    return "\t" not in text.strip() and len("".join(parts)) > 3 and '"' not in text


def _plain_number(cell: str) -> str:
    """`3.0` and `03`, which spreadsheets write for 3."""
    number = _SPELLED_OUT_NUMBER.fullmatch(cell) if len(cell) < 12 else None
    return number[1] if number else cell


def _is_phrase(cells: list[str], around: tuple[str, str]) -> bool:
    """A title, or a row with a word such as `#REF!` in one of its cells?"""
    short = sum(0 < len(cell) <= 2 for cell in cells)
    if short < 3 or sum(len(cell) > 2 for cell in cells) > 1:
        return True
    return all(len(_cells_of(text)[0]) != len(cells) for text in around)


def _is_word(text: str, above: str, below: str) -> bool:
    """`Monday` or `AABBCC`? In a row of blocks, most labels stand next to their like."""
    above, below = above.strip(), below.strip()
    joined = sum(
        label in (text[at - 1 : at], text[at + 1 : at + 2], above[at : at + 1], below[at : at + 1])
        for at, label in enumerate(text)
    )
    return 2 * joined < len(text)
