"""Which puzzle each number of a book holds."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from publisher.archive.ledger import Ledger
from publisher.archive.model import Placement, Status
from publisher.config.limits import PUZZLES_PER_BUILD
from publisher.config.sources import SectionConfig
from publisher.edition import Entry, Section
from publisher.errors import InputError
from publisher.pipeline.slots.brought import BroughtPuzzles, Pick
from publisher.pipeline.slots.stock import Stock, Want
from publisher.pipeline.wording import counted, listed

# Too little to pass for a difference in score, and enough to settle a tie with a neighbour.
NUDGE = 1e-6


class BookPlan(NamedTuple):
    sections: list[Section]
    printed: list[Placement]
    changes: list[Placement]
    notes: list[str]


def plan_book(configs: Sequence[SectionConfig], stock: Stock, brought: BroughtPuzzles) -> BookPlan:
    numbers = map(str, count(1))
    sections, printed = [], []
    for config, picks in zip(configs, picks_by_section(configs, stock, brought), strict=True):
        entries = tuple(Entry(next(numbers), pick.stored.puzzle, pick.credit) for pick in picks)
        sections.append(Section(config.title, entries, config.per_page, config.intro))
        printed += [
            Placement(entry.id, Status.BUILT, pick.stored.key, pick.stream, pick.credit)
            for entry, pick in zip(entries, picks, strict=True)
        ]
    changes = changes_to(printed, stock.ledger)
    return BookPlan(sections, printed, changes, _renumbering(changes, stock.ledger))


def changes_to(printed: Sequence[Placement], ledger: Ledger) -> list[Placement]:
    """What makes the edition hold these puzzles, and no others."""
    before = {each.slot: each for each in ledger.placements() if each.is_live}
    changes = [each for each in printed if each != before.get(each.slot)]
    changes += [
        each._replace(status=Status.WITHDRAWN)
        for each in before.values()
        if int(each.slot) > len(printed)
    ]
    return changes


def wants_by_section(configs: Sequence[SectionConfig]) -> list[list[Want]]:
    """Sections that ask for exactly the same share one sequence, in order."""
    taken: Counter[str] = Counter()
    wants: list[list[Want]] = []
    for config in configs:
        if config.file or config.reprint:
            wants.append([])
            continue
        request, key = config.request, config.request.key()
        wants.append([Want(request, taken[key] + n) for n in range(config.count or 0)])
        taken[key] += len(wants[-1])
    return wants


def picks_by_section(
    configs: Sequence[SectionConfig], stock: Stock, brought: BroughtPuzzles
) -> list[list[Pick]]:
    # Supplied puzzles go on record first, so that none is drawn again by chance.
    picks = [brought.picks(config, place) for place, config in enumerate(configs, 1)]
    wants = wants_by_section(configs)
    _refuse_too_many(sum(map(len, picks)) + sum(map(len, wants)))
    draws = stock.draws([want for section in wants for want in section])
    for config, section, section_wants in zip(configs, picks, wants, strict=True):
        for want in section_wants:
            key, rank = draws[want]
            stream = stock.stream_of(want.request)
            section.append(Pick(rank, stock.ledger.puzzles[key], stream, config.credit))
        section.sort(key=lambda pick: pick.rank)
    _refuse_repeats(picks)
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


def _renumbering(changes: Sequence[Placement], ledger: Ledger) -> list[str]:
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
