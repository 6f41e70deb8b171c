"""The puzzles that a book's section brings from a file, or from a column."""

from collections.abc import Iterable
from datetime import date
from functools import cached_property
from typing import NamedTuple

from publisher.archive.model import Placement, Publication, Status, Stored
from publisher.archive.store import Archive
from publisher.config.sources import Reprint, SectionConfig
from publisher.config.values import suggestion
from publisher.errors import InputError
from publisher.pipeline.puzzles.files import IN_FILE_ORDER, SUPPLIED
from publisher.pipeline.puzzles.provider import PuzzleProvider, score_of
from publisher.pipeline.wording import counted, listed

REPRINTED = "reprinted"  # A stream.


class Pick(NamedTuple):
    rank: float
    stored: Stored
    stream: str
    credit: str | None


class BroughtPuzzles:
    def __init__(self, provider: PuzzleProvider, force: bool) -> None:
        self._provider, self._archive, self._force = provider, provider.archive, force

    def picks(self, section: SectionConfig, place: int) -> list[Pick]:
        """Nothing for a section whose puzzles are generated."""
        if section.reprint:
            return self._reprinted(section, section.reprint, place)
        return self._supplied(section, place) if section.file else []

    def _supplied(self, section: SectionConfig, place: int) -> list[Pick]:
        in_file = list(self._provider.supplied(section).values())
        _refuse_shortage(section, place, str(section.file), len(in_file))
        answers = self._provider.answer_prints(stored.key for stored in in_file)
        used = set() if section.reuse else self._in_other_editions - self._in_this_edition.keys()
        chosen = [stored for stored in in_file if answers[stored.key] not in used][: section.count]
        if len(chosen) < (section.count or 1):
            raise InputError(
                f"sections[{place}].from: other editions have printed "
                f"{len(in_file) - len(chosen):,} of the {counted(len(in_file), 'puzzle')} in "
                f"{section.file}, which leaves {len(chosen) or 'none'} for this one. Add more to "
                "the file or, to print the same again, add 'reuse: true' to the section."
            )
        earlier = {self._in_this_edition.get(answers[stored.key]) for stored in chosen}
        by_score = section.order == "score" if section.order else SUPPLIED in earlier
        return [
            Pick(
                score_of(stored.puzzle) if by_score else position,
                stored,
                SUPPLIED if by_score else IN_FILE_ORDER,
                section.credit or stored.credit,
            )
            for position, stored in enumerate(chosen)
        ]

    def _reprinted(self, section: SectionConfig, reprint: Reprint, place: int) -> list[Pick]:
        issues = reprinted_issues(reprint, place, self._archive)
        _refuse_shortage(section, place, "that range of dates", len(issues))
        issues = issues[: section.count]
        coming = {
            issue.key: issue.slot for issue in issues if issue.key and issue.day > date.today()
        }
        early = sorted(coming[key] for key in self._provider.ledger.never(Status.BUILT, coming))
        if early and not self._force:
            raise InputError(
                f"sections[{place}].reprint: '{reprint.column}' has not yet run {listed(early)}, "
                "and the book would give away those puzzles with their answers. End the range by "
                f"{date.today()} or, if the book comes out after them, add --force."
            )
        found = [(self._archive.puzzles[issue.key], issue.credit) for issue in issues]
        return [
            Pick(score_of(stored.puzzle), stored, REPRINTED, section.credit or credit)
            for stored, credit in found
        ]

    @cached_property
    def _in_this_edition(self) -> dict[bytes, str | None]:
        """The stream under which each supplied puzzle was last printed, by its answer."""
        printed = self._supplied_to([self._provider.ledger.publication])
        answers = self._provider.answer_prints(each.key for each in printed)
        return {answers[each.key]: each.stream for each in printed if each.key}

    @cached_property
    def _in_other_editions(self) -> set[bytes]:
        own = self._provider.ledger.publication
        printed = self._supplied_to(each for each in self._archive.editions(own) if each != own)
        return set(self._provider.answer_prints(each.key for each in printed).values())

    def _supplied_to(self, editions: Iterable[Publication]) -> list[Placement]:
        """Oldest first."""
        history = [each for edition in editions for each in self._archive.ledger(edition).history()]
        history.sort(key=lambda each: each[1].serial)
        return [
            held
            for held, _ in history
            if held.status is Status.BUILT and held.stream in (SUPPLIED, IN_FILE_ORDER)
        ]


def _refuse_shortage(section: SectionConfig, place: int, origin: str, found: int) -> None:
    if section.count and section.count > found:
        raise InputError(
            f"sections[{place}].count: {origin} holds {counted(found, 'puzzle')}, not "
            f"{section.count}. Lower the count, or leave it out to print them all."
        )


def reprinted_issues(reprint: Reprint, place: int, archive: Archive) -> list[Placement]:
    columns = [each.name for each in archive.titles() if each.kind == "column"]
    if reprint.column not in columns:
        remedy = suggestion(reprint.column, columns) if columns else "It has no columns."
        raise InputError(
            f"sections[{place}].reprint.column: {archive.path} has no column '{reprint.column}'. "
            f"{remedy} If the column has another archive, name that with --archive. If its archive "
            "was lost, restore the column first."
        )
    ledger = archive.ledger(Publication(reprint.column, "column"))
    issues = [each for each in ledger.between(reprint.first, reprint.last) if each.is_live]
    if not issues:
        raise InputError(
            f"sections[{place}].reprint: '{reprint.column}' has no issue from {reprint.first} "
            f"to {reprint.last}. 'publish archive' lists the dates that it has."
        )
    return issues
