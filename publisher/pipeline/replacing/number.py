"""Replaces one puzzle of a book, leaving every other number as it is."""

from math import inf

from publisher.archive.model import Draw, Placement, Status, Stored
from publisher.config.book import BookConfig
from publisher.config.values import quoted
from publisher.errors import InputError
from publisher.pipeline.slots.book import NUDGE, wants_by_section
from publisher.pipeline.slots.brought import IN_FILE_ORDER, REPRINTED
from publisher.pipeline.slots.files import SUPPLIED
from publisher.pipeline.slots.stock import Stock, Want, score_of
from publisher.pipeline.wording import Commands
from publisher.puzzle.model import Puzzle

# The search for a score that fits between the neighbours' makes about this many cells of puzzles.
CELLS_SEARCHED = 20_000


def replace_number(config: BookConfig, number: str, stock: Stock, commands: Commands) -> list[str]:
    """The number is the one in the last build, which is the book that the user is looking at."""
    ledger = stock.ledger
    book = {each.slot: each for each in ledger.placements() if each.is_live}
    if not (held := book.get(number)):
        raise InputError(
            f"'{config.name}' has no puzzle {quoted(number)}. Give a number from 1 to {len(book)}."
        )
    if held.stream in (SUPPLIED, IN_FILE_ORDER, REPRINTED):
        source = REPRINTED if held.stream == REPRINTED else SUPPLIED
        raise InputError(
            f"Puzzle {number} is {source}, not generated for this book. Change its "
            "section's file or dates instead, and build again."
        )
    want, low, rank, high = _locate(config, held, stock, commands)
    puzzle = _nearest(want, ledger.puzzles[held.key], low, high, stock)
    if low + NUDGE < high - NUDGE:
        rank = min(max(score_of(puzzle), low + NUDGE), high - NUDGE)
    with ledger.saving():
        (added,) = stock.add([(puzzle, None)])
        ledger.set_draw(stock.stream_of(want.request), want.position, Draw(added.key, rank))
        ledger.revise([held._replace(status=Status.REPLACED, key=added.key)], config.title)
    return [
        f"Puzzle {number} of '{config.name}' is replaced. The old one stays on record.",
        f"To print it: {commands.build()}",
    ]


def _locate(
    config: BookConfig, held: Placement, stock: Stock, commands: Commands
) -> tuple[Want, float, float, float]:
    """What a slot's puzzle was drawn for, and its rank between those of its neighbours."""
    for wants in wants_by_section(config.sections):
        draws = [(want, draw) for want in wants if (draw := stock.saved(want))]
        draws.sort(key=lambda pair: pair[1].rank)
        ranks = [-inf, *(draw.rank for _, draw in draws), inf]
        for place, (want, draw) in enumerate(draws):
            if draw.key == held.key:
                return want, ranks[place], draw.rank, ranks[place + 2]
    raise InputError(
        "The config has changed since the last build, and no longer asks for the puzzle that "
        f"was number {held.slot}. Build first, then look up the number: {commands.build()}"
    )


def _nearest(want: Want, old: Stored, low: float, high: float, stock: Stock) -> Puzzle:
    """The first new puzzle whose score keeps the section rising, or else the closest to that."""

    def distance(puzzle: Puzzle) -> float:
        return round(max(low - score_of(puzzle), score_of(puzzle) - high, 0), 2)

    tried = []
    for puzzle in stock.candidates(want, old, CELLS_SEARCHED // want.request.cell_count):
        tried.append(puzzle)
        if not distance(puzzle):
            break
    return min(tried, key=distance)
