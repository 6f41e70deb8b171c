"""Which puzzle each number of a book holds."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from publisher.archive.model import Placement, Publication, Status, Stored
from publisher.archive.store import Archive
from publisher.config.limits import PUZZLES_PER_BUILD
from publisher.config.sources import Reprint, SectionConfig
from publisher.config.values import suggestion
from publisher.edition import Entry, Section
from publisher.errors import InputError
from publisher.pipeline.slots.files import SUPPLIED
from publisher.pipeline.slots.stock import Stock, Want, score_of
from publisher.pipeline.wording import counted, listed

REPRINTED = "reprinted"


class Pick(NamedTuple):
    rank: float
    stored: Stored
    stream: str
    credit: str | None


class BookPlan(NamedTuple):
    sections: list[Section]
    printed: list[Placement]
    changes: list[Placement]
    notes: list[str]


def plan_book(configs: Sequence[SectionConfig], stock: Stock, archive: Archive) -> BookPlan:
    numbers = map(str, count(1))
    sections, printed = [], []
    for config, picks in zip(configs, picks_by_section(configs, stock, archive), strict=True):
        entries = tuple(Entry(next(numbers), pick.stored.puzzle, pick.credit) for pick in picks)
        sections.append(Section(config.title, entries, config.per_page, config.intro))
        printed += [
            Placement(entry.id, Status.BUILT, pick.stored.key, pick.stream, pick.credit)
            for entry, pick in zip(entries, picks, strict=True)
        ]
    before = {each.slot: each for each in stock.ledger.placements() if each.is_live}
    changes = [each for each in printed if each != before.get(each.slot)]
    changes += [
        each._replace(status=Status.WITHDRAWN)
        for each in before.values()
        if int(each.slot) > len(printed)
    ]
    return BookPlan(sections, printed, changes, _renumbering(printed, before))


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
    configs: Sequence[SectionConfig], stock: Stock, archive: Archive
) -> list[list[Pick]]:
    # Supplied puzzles go on record first, so that none is drawn again by chance.
    picks = [_brought(config, place, stock, archive) for place, config in enumerate(configs, 1)]
    wants = wants_by_section(configs)
    _refuse_too_many(sum(map(len, picks)) + sum(map(len, wants)))
    draws = stock.draws([want for section in wants for want in section])
    for config, section, section_wants in zip(configs, picks, wants, strict=True):
        for want in section_wants:
            key, rank = draws[want]
            stream = stock.stream_of(want.request)
            section.append(Pick(rank, archive.puzzles[key], stream, config.credit))
        section.sort(key=lambda pick: pick.rank)
    _refuse_repeats(picks)
    return picks


def _brought(config: SectionConfig, place: int, stock: Stock, archive: Archive) -> list[Pick]:
    """A section's supplied or reprinted puzzles."""
    if config.reprint:
        issues = _issues(config.reprint, place, archive)
        found = [(archive.puzzles[issue.key], issue.credit) for issue in issues]
        stream, origin = REPRINTED, "that range of dates"
    elif config.file:
        found = [(stored, stored.credit) for stored in stock.supplied(config).values()]
        stream, origin = SUPPLIED, str(config.file)
    else:
        return []
    if config.count and config.count > len(found):
        raise InputError(
            f"sections[{place}].count: {origin} holds {counted(len(found), 'puzzle')}, not "
            f"{config.count}. Lower the count, or leave it out to print them all."
        )
    return [
        Pick(score_of(stored.puzzle), stored, stream, config.credit or credit)
        for stored, credit in found[: config.count]
    ]


def _issues(reprint: Reprint, place: int, archive: Archive) -> list[Placement]:
    columns = [each.name for each in archive.titles() if each.kind == "column"]
    if reprint.column not in columns:
        remedy = suggestion(reprint.column, columns) if columns else "It has no columns."
        raise InputError(
            f"sections[{place}].reprint.column: {archive.path} has no column '{reprint.column}'. "
            f"{remedy} If the column has another archive, name that with --archive."
        )
    ledger = archive.ledger(Publication(reprint.column, "column"))
    issues = [each for each in ledger.between(reprint.first, reprint.last) if each.is_live]
    if not issues:
        raise InputError(
            f"sections[{place}].reprint: '{reprint.column}' has no issue from {reprint.first} "
            f"to {reprint.last}. 'publish archive' lists the dates that it has."
        )
    return issues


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


def _renumbering(printed: Sequence[Placement], before: dict[str, Placement]) -> list[str]:
    moved = [now.slot for now in printed if now.key != before.get(now.slot, now).key]
    if not moved:
        return []
    return [
        f"The sections have changed, and with them the puzzle under {counted(len(moved), 'number')}"
        f" ({listed(moved)}). Do not use an answer key from an earlier build with this one."
    ]
