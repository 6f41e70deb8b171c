"""What can be said against a request without searching."""

from collections import Counter
from collections.abc import Iterator
from math import ceil, isqrt

from publisher.puzzle.model import HOLE, LADDER, LARGEST_BLOCK, Level, Rules, connected_areas
from publisher.puzzle.recipe import DEFAULT_BLOCKS, block_mix
from publisher.puzzle.request import Request
from publisher.puzzle.scores import BANDS
from publisher.puzzle.steps import Technique

LEAST_SIDE = 4
MOST_SIDE = 30
MOST_GIVENS_PERCENT = 80
# By rung. Smaller boards hardly ever need the level's techniques.
LEAST_CELLS = {Rules.SUGURU: (8, 12, 16, 20, 20), Rules.ORTHOGONAL: (8, 12, 16, 20, 25)}

Problem = tuple[str, str]  # The option at fault, and what is wrong with it.


def problems_with(request: Request) -> list[Problem]:
    sides = request.width, request.height
    if not LEAST_SIDE <= min(sides) <= max(sides) <= MOST_SIDE:
        limits = f"{LEAST_SIDE}x{LEAST_SIDE} to {MOST_SIDE}x{MOST_SIDE}"
        return [("size", f"{request.width}x{request.height} is not within {limits}")]
    if request.level not in LADDER:
        return [("level", f"only supplied puzzles can be {request.level}; the hardest is master")]
    problems = {
        "size": _of_size(request),
        "blocks" if request.blocks else "shape": _of_blocks(request),
        "symmetry": _of_symmetry(request),
        "givens": _of_givens(request),
        "needs": _of_needs(request),
        "score": _of_score(request),
    }
    return [(option, problem) for option, found in problems.items() for problem in found]


def _of_size(request: Request) -> Iterator[str]:
    least = LEAST_CELLS[request.rules]
    needed = least[request.level.rung]
    if request.cell_count < needed:
        side = max(LEAST_SIDE, isqrt(needed - 1) + 1)
        within = [level for level in LADDER if least[level.rung] <= request.cell_count]
        other = f", or choose {within[-1]}" if within else ""
        larger = "a larger size" if request.holes else f"{side}x{side} or larger"
        yield (
            f"{request.level} needs at least {needed} cells under {request.rules} rules, and this "
            f"board has {request.cell_count}; use {larger}{other}"
        )


def _of_blocks(request: Request) -> Iterator[str]:
    smallest, largest = request.blocks or DEFAULT_BLOCKS
    if not 1 <= smallest <= largest <= LARGEST_BLOCK:
        yield f"blocks have 1 to {LARGEST_BLOCK} cells, smallest first, such as 2-5"
        return
    if request.rules is Rules.SUGURU and largest < 4:
        yield (
            f"blocks of at most {largest} cells cannot work when corners count: the four cells "
            "around any corner need four different digits. Allow 4 or more, such as 2-5"
        )
    elif largest < 2:
        yield "one-cell blocks all hold a 1, and 1s may not touch. Allow larger ones, such as 1-4"
    elif largest == 2 and request.level is not Level.EASY:
        yield "blocks of 1 and 2 cells make only easy puzzles. Allow larger ones, such as 2-4"
    cells = range(request.width * request.height)
    areas = connected_areas([None if cell in request.holes else 1 for cell in cells], request.width)
    for area in sorted(set(Counter(area for area in areas if area != HOLE).values())):
        if ceil(area / largest) * smallest > area:
            yield (
                f"an area of {area} cell{'s' * (area > 1)} cannot be cut into blocks of "
                f"{smallest}-{largest} cells; allow smaller blocks or change the board"
            )


def _of_symmetry(request: Request) -> Iterator[str]:
    if any(request.twin_of(hole) not in request.holes for hole in request.holes):
        yield f"this shape has no {request.symmetry} symmetry, so its givens cannot have it"


def _of_givens(request: Request) -> Iterator[str]:
    share = request.givens
    if isinstance(share, int | float) and not 0 <= share <= MOST_GIVENS_PERCENT:
        yield f"{share:g}% leaves too little to solve; the most is {MOST_GIVENS_PERCENT}%"


def _of_needs(request: Request) -> Iterator[str]:
    needs, level = request.needs, request.level
    if needs is None:
        return
    if needs.level.rung > level.rung:
        yield f"a puzzle that needs {needs} is {needs.level} or harder, not {level}"
    elif needs is Technique.HIDDEN_TRIPLE:
        yield f"puzzles that need {needs} are too rare to make; ask for hidden-pair or triple"
    elif needs is Technique.HIDDEN_PAIR and block_mix(request).largest < 5:
        # In a smaller block, the other cells are a pair or a single themselves.
        yield f"{needs} is only ever needed in a block of 5 or more cells; allow those"


def _of_score(request: Request) -> Iterator[str]:
    lowest, highest = BANDS[request.level]
    if request.score and not max(request.score[0], lowest) <= min(request.score[1], highest):
        yield f"{request.level} puzzles score {lowest}-{highest}; ask within that"
