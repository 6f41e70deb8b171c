"""Givens as one string, where a letter stands for a run of empty cells."""

import re
from collections.abc import Sequence

from publisher.formats.model import ReadingFault, quoted


def encode_runs(givens: Sequence[int], letters: str) -> str:
    """The first of `letters` is one empty cell, the second is two, and so on."""
    digits = "".join(map(str, givens))
    return re.sub(f"0{{1,{len(letters)}}}", lambda run: letters[len(run[0]) - 1], digits)


def decode_runs(code: str, letters: str, cells: int) -> tuple[list[int], str]:
    """The givens of so many cells, and what is left of the code after them."""
    givens: list[int] = []
    used = 0
    while len(givens) < cells and used < len(code):
        character = code[used]
        if character in letters:
            givens += [0] * (letters.index(character) + 1)
        elif character in "123456789":
            givens.append(int(character))
        else:
            raise ReadingFault(f"{quoted(character)} among the givens is not a digit from 1 to 9.")
        used += 1
    if len(givens) != cells:
        raise ReadingFault(
            f"the givens cover {len(givens)} cells, but the grid has {cells}. "
            "Was all of it copied, and is the size right?"
        )
    return givens, code[used:]


def decode_all_runs(code: str, letters: str, cells: int) -> list[int]:
    givens, rest = decode_runs(code, letters, cells)
    if rest:
        raise ReadingFault(f"the givens go on past the grid's {cells} cells, with {quoted(rest)}.")
    return givens
