"""What can be said against a request without searching."""

from collections import Counter
from collections.abc import Iterator
from math import ceil, isqrt

from publisher.puzzle.model import HOLE, LADDER, LARGEST_BLOCK, Rules, connected_areas
from publisher.puzzle.recipe import least_givens
from publisher.puzzle.request import Request
from publisher.puzzle.scores import BANDS

LEAST_SIDE = 4
MOST_SIDE = 30
MOST_GIVENS_PERCENT = 80
# By rung. Smaller boards hardly ever need the level's techniques.
LEAST_CELLS = {Rules.SUGURU: (8, 12, 16, 25, 25), Rules.ORTHOGONAL: (8, 12, 16, 25, 36)}

Problem = tuple[str, str]  # The option at fault, and what is wrong with it.


def problems_with(request: Request) -> list[Problem]:
    sides = request.width, request.height
    if not LEAST_SIDE <= min(sides) <= max(sides) <= MOST_SIDE:
        limits = f"{LEAST_SIDE}x{LEAST_SIDE} to {MOST_SIDE}x{MOST_SIDE}"
        return [("size", f"{request.width}x{request.height} is not within {limits}")]
    if request.level not in LADDER:
        return [("level", f"only supplied puzzles can be {request.level}; the hardest is master")]
    return [*_of_size(request), *_of_blocks(request), *_of_givens(request), *_of_steps(request)]


def _of_size(request: Request) -> Iterator[Problem]:
    least = LEAST_CELLS[request.rules]
    needed = least[request.level.rung]
    if request.cell_count < needed:
        side = max(LEAST_SIDE, isqrt(needed - 1) + 1)
        within = [level for level in LADDER if least[level.rung] <= request.cell_count]
        other = f", or choose {within[-1]} or easier" if within else ""
        yield (
            "size",
            (
                f"{request.level} needs at least {needed} cells under {request.rules} rules, and this "
                f"board has {request.cell_count}; use {side}x{side} or larger{other}"
            ),
        )


def _of_blocks(request: Request) -> Iterator[Problem]:
    smallest, largest = request.blocks or (2, 5)
    if not 1 <= smallest <= largest <= LARGEST_BLOCK:
        yield "blocks", f"blocks have 1 to {LARGEST_BLOCK} cells, smallest first, such as 2-5"
        return
    if request.rules is Rules.SUGURU and largest < 4:
        yield (
            "blocks",
            (
                f"blocks of at most {largest} cells cannot work when corners count: the four cells "
                "around any corner need four different digits. Allow 4 or more, such as 2-5"
            ),
        )
    elif largest < 3:
        yield (
            "blocks",
            (
                f"blocks of at most {largest} cells allow no more than a chessboard of 1s and 2s. "
                "Allow 3 or more, such as 2-4"
            ),
        )
    cells = range(request.width * request.height)
    areas = connected_areas([None if cell in request.holes else 1 for cell in cells], request.width)
    for area in sorted(set(Counter(area for area in areas if area != HOLE).values())):
        if ceil(area / largest) * smallest > area:
            yield (
                "blocks" if request.blocks else "shape",
                (
                    f"an area of {area} cells cannot be cut into blocks of {smallest}-{largest} cells; "
                    "allow smaller blocks or change the board"
                ),
            )


def _of_givens(request: Request) -> Iterator[Problem]:
    if any(request.twin_of(hole) not in request.holes for hole in request.holes):
        yield "symmetry", f"this shape has no {request.symmetry} symmetry, so its givens cannot"
    share = request.givens
    if isinstance(share, int | float) and not 0 <= share <= MOST_GIVENS_PERCENT:
        yield "givens", f"{share:g}% leaves too little to solve; the most is {MOST_GIVENS_PERCENT}%"
    elif least_givens(request) >= request.cell_count:
        yield "givens", "that would give every cell; ask for fewer"


def _of_steps(request: Request) -> Iterator[Problem]:
    needs, level = request.needs, request.level
    if needs and needs.level.rung > level.rung:
        yield "needs", f"a puzzle that needs {needs} is {needs.level} or harder, not {level}"
    lowest, highest = BANDS[level]
    if request.score and not max(request.score[0], lowest) <= min(request.score[1], highest):
        yield "score", f"{level} puzzles score {lowest}-{highest}; ask within that"
