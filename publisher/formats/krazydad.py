"""Krazydad's JSON, which is only read."""

from collections.abc import Iterator
from string import ascii_lowercase

from publisher.formats.assembly import assemble, caption_of, check_size, side_of
from publisher.formats.json_objects import JsonObject, read_objects
from publisher.formats.model import Found, Item, ReadingFault
from publisher.formats.runs import decode_all_runs
from publisher.puzzle.model import Rules


def read(text: str) -> Iterator[Found]:
    return read_objects(text, item_of)


def recognises(data: JsonObject) -> bool:
    return "puzz" in data or "puzzle_data" in data


def item_of(data: JsonObject) -> Item:
    data = data.get("puzzle_data", data)
    if not isinstance(data, dict) or not {"puzz", "width", "height"} <= data.keys():
        raise ReadingFault('a Krazydad puzzle needs "puzz", "width" and "height".')
    width, height = side_of(data["width"]), side_of(data["height"])
    check_size(width, height)
    cells = width * height
    code, _, labels = str(data["puzz"]).strip().partition(";")
    if len(labels) != cells or not labels.isalpha():
        raise ReadingFault(
            f'"puzz" needs a block letter for each of the {cells} cells after its ";".'
        )
    givens = decode_all_runs(code.replace(".", "a"), ascii_lowercase, cells)
    solved = str(data.get("solved") or "0" * cells).strip()
    if len(solved) != cells or not (solved.isascii() and solved.isdigit()):
        raise ReadingFault(f'"solved" needs a digit for each of the {cells} cells.')
    puzzle = assemble(width, labels, givens, Rules.SUGURU, list(map(int, solved)))
    return Item(caption_of(data.get("ptitle"), "title"), puzzle)
