"""Which puzzle each number of a book holds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count, groupby, islice
from typing import NamedTuple

from publisher.archive.ledger import Ledger
from publisher.archive.model import Placement, Status
from publisher.archive.slots import Number
from publisher.config.limits import PUZZLES_PER_BUILD
from publisher.config.sources import SectionConfig
from publisher.edition import Board, Entry, Section
from publisher.errors import InputError
from publisher.pipeline.book.brought import BroughtPuzzles, Pick
from publisher.pipeline.puzzles.provider import NumberedRequest, PuzzleProvider
from publisher.pipeline.wording import counted, listed
from publisher.puzzle.request import Request

# Too little to pass for a difference in score, and enough to settle a tie with a neighbour.
NUDGE = 1e-6


class Numbering(NamedTuple):
    sections: list[Section]
    printed: list[Placement]


def numbered(configs: Sequence[SectionConfig], provider: PuzzleProvider, force: bool) -> Numbering:
    """Draws the puzzles that are missing."""
    sections, runs = _brought(configs, provider, force), runs_by_section(configs)
    draws = provider.draws([each for section in runs for run in section for each in run])
    for config, picks, section in zip(configs, sections, runs, strict=True):
        picks.sort(key=lambda pick: pick.rank)
        for run in section:
            for each in sorted(run, key=lambda each: draws[each].rank):
                (key, rank), stream = draws[each], provider.stream_of(each.request)
                picks.append(Pick(rank, provider.ledger.puzzles[key], stream, config.credit))
    _refuse_repeats(sections)
    printed = [
        Placement(Number(number), Status.BUILT, pick.stored.key, pick.stream, pick.credit)
        for number, pick in enumerate(chain.from_iterable(sections), 1)
    ]
    boards = [[(pick.stored.puzzle, pick.credit) for pick in picks] for picks in sections]
    return Numbering(_sections(configs, boards), printed)


def outlined(
    configs: Sequence[SectionConfig], provider: PuzzleProvider, force: bool
) -> list[Section]:
    """With a request in the place of each generated puzzle."""
    boards: list[list[tuple[Board, str | None]]] = [
        [(pick.stored.puzzle, pick.credit) for pick in sorted(picks, key=lambda pick: pick.rank)]
        or [(each.request, config.credit) for run in runs for each in run]
        for config, picks, runs in zip(
            configs, _brought(configs, provider, force), runs_by_section(configs), strict=True
        )
    ]
    return _sections(configs, boards)


def _sections(
    configs: Sequence[SectionConfig], boards: Sequence[Sequence[tuple[Board, str | None]]]
) -> list[Section]:
    numbers = map(str, count(1))
    return [
        Section(
            config.title,
            tuple(Entry(next(numbers), *each, config.accent) for each in run),
            config.per_page.puzzles if config.per_page else None,
            config.intro,
            levels=config.level,
            columns=config.per_page.columns if config.per_page else None,
            new_page=config.new_page,
        )
        for config, run in zip(configs, boards, strict=True)
    ]


def changes_to(printed: Sequence[Placement], ledger: Ledger) -> list[Placement]:
    """What makes the edition hold these puzzles, and no others."""
    before = {each.slot: each for each in ledger.placements() if each.is_live}
    changes = [each for each in printed if each != before.get(each.slot)]
    numbers = {each.slot for each in printed}
    changes += [
        each._replace(status=Status.WITHDRAWN)
        for each in before.values()
        if each.slot not in numbers
    ]
    return changes


def runs_by_section(configs: Sequence[SectionConfig]) -> list[list[list[NumberedRequest]]]:
    """A run is sorted by score. A section is one, or one for each level and size of its ramp.

    Equal requests share one sequence, in order.
    """
    positions: dict[Request, Iterator[int]] = defaultdict(count)

    def runs(config: SectionConfig) -> Iterator[list[NumberedRequest]]:
        steps = [] if config.file or config.reprint else config.runs(config.count or 0)
        for _, alike in groupby(steps, lambda step: (step[0].level, step[0].width, step[0].height)):
            yield [
                NumberedRequest(request, position)
                for request, amount in alike
                for position in islice(positions[request], amount)
            ]

    return [list(runs(config)) for config in configs]


def _brought(
    configs: Sequence[SectionConfig], provider: PuzzleProvider, force: bool
) -> list[list[Pick]]:
    """Supplied puzzles go on record first, so that none is drawn again by chance."""
    brought = BroughtPuzzles(provider, force)
    picks = [brought.picks(config, place) for place, config in enumerate(configs, 1)]
    _refuse_too_many(
        sum(len(each) or config.count or 0 for each, config in zip(picks, configs, strict=True))
    )
    return picks


def _refuse_too_many(total: int) -> None:
    if total > PUZZLES_PER_BUILD:
        raise InputError(
            f"The sections come to {total:,} puzzles, and a build holds at most "
            f"{PUZZLES_PER_BUILD:,}. Give them a 'count', or split them over several editions."
        )


def _refuse_repeats(sections: Sequence[Sequence[Pick]]) -> None:
    seen: dict[bytes, int] = {}
    for place, picks in enumerate(sections, 1):
        for pick in picks:
            if earlier := seen.get(pick.stored.fingerprint):
                raise InputError(
                    f"sections[{place}] would print a puzzle that sections[{earlier}] already "
                    "has, or a turned or mirrored copy of it. Give each its own file or dates."
                )
            seen[pick.stored.fingerprint] = place


def renumbering(changes: Sequence[Placement], ledger: Ledger) -> list[str]:
    moved = [
        now.slot
        for now in changes
        if (before := ledger.placement(now.slot))
        and before.is_live
        and not ledger.puzzles[before.key].puzzle.looks_like(ledger.puzzles[now.key].puzzle)
    ]
    if not moved:
        return []
    return [
        f"The sections have changed, and with them the puzzle under {counted(len(moved), 'number')}"
        f" ({listed(moved)}). Do not use an answer key from an earlier build with this one."
    ]
