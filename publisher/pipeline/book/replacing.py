"""Replaces one puzzle of a book, leaving every other number as it is."""

from itertools import chain
from math import inf

from publisher.archive.model import Draw, Placement, Status, Stored
from publisher.config.book import BookConfig
from publisher.config.values import quoted
from publisher.errors import InputError
from publisher.pipeline.book.brought import REPRINTED
from publisher.pipeline.book.numbers import NUDGE, runs_by_section
from publisher.pipeline.puzzles.files import IN_FILE_ORDER, SUPPLIED
from publisher.pipeline.puzzles.provider import NumberedRequest, PuzzleProvider, score_of
from publisher.pipeline.wording import Commands
from publisher.puzzle.model import Puzzle

# The search for a score that fits between the neighbours' makes about this many cells of puzzles.
CELLS_SEARCHED = 20_000


def replace_number(
    config: BookConfig, number: str, provider: PuzzleProvider, commands: Commands
) -> list[str]:
    """The number is the one in the last build, which is the book that the user is looking at."""
    ledger = provider.ledger
    book = {str(each.slot): each for each in ledger.placements() if each.is_live}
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
    wanted, low, rank, high = _locate(config, held, provider, commands)
    puzzle = _nearest(wanted, ledger.puzzles[held.key], low, high, provider)
    if low + NUDGE < high - NUDGE:
        rank = min(max(score_of(puzzle), low + NUDGE), high - NUDGE)
    with ledger.saving():
        (added,) = provider.add([(puzzle, None)])
        ledger.set_draw(provider.stream_of(wanted.request), wanted.position, Draw(added.key, rank))
        ledger.revise([held._replace(status=Status.REPLACED, key=added.key)], config.title)
    return [
        f"Puzzle {number} of '{config.name}' is replaced. The old one stays on record.",
        f"To print it: {commands.build()}",
    ]


def _locate(
    config: BookConfig, held: Placement, provider: PuzzleProvider, commands: Commands
) -> tuple[NumberedRequest, float, float, float]:
    """What a slot's puzzle was drawn for, and its rank between those of its neighbours."""
    for requests in chain.from_iterable(runs_by_section(config.sections)):
        draws = [(wanted, draw) for wanted in requests if (draw := provider.saved(wanted))]
        draws.sort(key=lambda pair: pair[1].rank)
        ranks = [-inf, *(draw.rank for _, draw in draws), inf]
        for place, (wanted, draw) in enumerate(draws):
            if draw.key == held.key:
                return wanted, ranks[place], draw.rank, ranks[place + 2]
    raise InputError(
        "The config has changed since the last build, and no longer asks for the puzzle that "
        f"was number {held.slot}. Build first, then look up the number: {commands.build()}"
    )


def _nearest(
    wanted: NumberedRequest, old: Stored, low: float, high: float, provider: PuzzleProvider
) -> Puzzle:
    """The first new puzzle whose score keeps the section rising, or else the closest to that."""

    def distance(puzzle: Puzzle) -> float:
        return round(max(low - score_of(puzzle), score_of(puzzle) - high, 0), 2)

    tried = []
    for puzzle in provider.candidates(wanted, old, CELLS_SEARCHED // wanted.request.cell_count):
        tried.append(puzzle)
        if not distance(puzzle):
            break
    return min(tried, key=distance)
