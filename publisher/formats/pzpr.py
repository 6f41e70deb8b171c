"""Links to the pzpr family of puzzle players."""

import re
from collections.abc import Iterator

from publisher.formats.assembly import assemble, check_size, side_of
from publisher.formats.lines import read_lines
from publisher.formats.model import Found, Item, ReadingFault, quoted
from publisher.formats.runs import decode_runs, encode_runs
from publisher.formats.walls import labels_between, walls_of
from publisher.puzzle.model import HOLE, Rules

PLAYER = "https://pzprxs.vercel.app/p"
LINK = re.compile(r"\?([\w-]+)/(\d+)/(\d+)/([\w.+/-]*)")
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"
_RUNS = "ghijklmnopqrstuvwxyz"


def read(text: str) -> Iterator[Found]:
    return read_lines(text, LINK, _item_of)


def write(item: Item) -> str:
    puzzle = item.puzzle
    walls = walls_of(puzzle)
    across = (puzzle.width - 1) * puzzle.height
    body = _pack(walls[:across]) + _pack(walls[across:]) + encode_runs(puzzle.givens, _RUNS)
    if HOLE in puzzle.blocks:
        body += _pack("".join("01"[block == HOLE] for block in puzzle.blocks))
    return f"{PLAYER}?suguru/{puzzle.width}/{puzzle.height}/{body}"


def _item_of(line: str) -> Item:
    link = LINK.search(line)
    if not link:
        raise ReadingFault(f"{quoted(line)} is not a pzpr link, such as {PLAYER}?suguru/6/6/…")
    if LINK.search(line, link.end()):
        raise ReadingFault("there are several links here. Give each a line of its own.")
    if link[1].removesuffix("_edit") != "suguru":
        raise ReadingFault(f"this link is to a puzzle of the kind {quoted(link[1])}, not suguru.")
    width, height = side_of(link[2]), side_of(link[3])
    check_size(width, height)
    across, rest = _unpack(link[4].rstrip("/."), (width - 1) * height, "walls")
    down, rest = _unpack(rest, width * (height - 1), "walls")
    givens, rest = decode_runs(rest, _RUNS, width * height)
    hole_bits, rest = _unpack(rest, width * height, "holes") if rest else ("", "")
    if rest:
        raise ReadingFault(f"the link goes on past the end of the puzzle, with {quoted(rest)}.")
    holes = {cell for cell, bit in enumerate(hole_bits) if bit == "1"}
    labels = labels_between(across + down, width, height, holes)
    return Item("", assemble(width, labels, givens, Rules.SUGURU))


def _pack(bits: str) -> str:
    fives = (bits[start : start + 5].ljust(5, "0") for start in range(0, len(bits), 5))
    return "".join([_BASE_32[int(five, 2)] for five in fives])


def _unpack(code: str, count: int, what: str) -> tuple[str, str]:
    """So many bits, and the rest of the code."""
    length = -(-count // 5)
    if len(code) < length or not set(code[:length]) <= set(_BASE_32):
        raise ReadingFault(f"the link's {what} do not fit its size. Was all of it copied?")
    bits = "".join([f"{_BASE_32.index(character):05b}" for character in code[:length]])
    return bits[:count], code[length:]
