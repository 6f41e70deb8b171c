"""Game IDs of Seismic, from the Tatham-style puzzle collection."""

import re
from collections.abc import Iterator
from string import ascii_lowercase

from publisher.formats.assembly import assemble, check_size, side_of
from publisher.formats.lines import read_lines
from publisher.formats.model import Found, Item, ReadingFault, quoted
from publisher.formats.runs import decode_all_runs, encode_runs
from publisher.formats.walls import edges_of, labels_between, walls_of
from publisher.puzzle.model import Rules

# Enough to know a damaged game ID by, but not a time of day in a title.
OPENING = re.compile(r"\b\d+(x\d+)?(T(d[a-z])?:|(d[a-z])?:[a-z\d]{8,},)")
_GAME_ID = re.compile(r"\b(\d+)(?:x(\d+))?(T?)(?:d[a-z])?:([a-z\d]*),([a-z\d]+)\b", re.ASCII)


def read(text: str) -> Iterator[Found]:
    return read_lines(text, OPENING, _item_of)


def write(item: Item) -> str:
    puzzle = item.puzzle
    walls = re.sub("0{26}|0{1,25}1?|1+", _encode_walls, walls_of(puzzle))
    return f"{puzzle.width}x{puzzle.height}T:{walls},{encode_runs(puzzle.givens, ascii_lowercase)}"


def _item_of(line: str) -> Item:
    game = _GAME_ID.search(line)
    if not game:
        raise ReadingFault(f"{quoted(line)} is not a Seismic game ID, such as 6x6T:WALLS,GIVENS.")
    if _GAME_ID.search(line, game.end()):
        raise ReadingFault("there are several game IDs here. Give each a line of its own.")
    if not game[3]:
        raise ReadingFault(
            "without a T after its size, this game ID is of another puzzle, not Suguru."
        )
    width, height = side_of(game[1]), side_of(game[2] or game[1])
    check_size(width, height)
    walls = _decode_walls(game[4], len(edges_of(width, height)))
    givens = decode_all_runs(game[5], ascii_lowercase, width * height)
    return Item("", assemble(width, labels_between(walls, width, height), givens, Rules.SUGURU))


def _encode_walls(run: re.Match[str]) -> str:
    open_edges = run[0].count("0")
    return ascii_lowercase[open_edges - 1] if open_edges else str(len(run[0]))


def _decode_walls(code: str, edges: int) -> str:
    walls = ""
    for run in re.finditer(r"\d{1,5}|\D", code):
        if run[0].isdigit():
            walls += "1" * int(run[0])
        else:
            walls += "0" * (ascii_lowercase.index(run[0]) + 1) + "1" * (run[0] != "z")
        if len(walls) > edges + 1:
            break
    if len(walls) != edges and walls[max(edges - 1, 0) :] != "01":
        raise ReadingFault("the game ID's walls do not fit its size. Was all of it copied?")
    return walls[:edges]
