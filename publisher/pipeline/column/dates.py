"""Which puzzle each date of a column holds, and whose solution it prints."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from publisher.archive.calendar import DAY, Calendar, days_from
from publisher.archive.model import Placement, Status
from publisher.archive.slots import Dated
from publisher.config.column import ColumnConfig
from publisher.config.limits import DATES_PER_BATCH
from publisher.edition import Entry, Issue
from publisher.errors import InputError
from publisher.pipeline.column.dated import DatedPuzzles
from publisher.pipeline.puzzles.provider import PuzzleProvider
from publisher.pipeline.wording import listed

WEEK = timedelta(days=7)


class Batch(NamedTuple):
    first: date
    last: date

    @property
    def label(self) -> str:
        return f"{self.first}_{self.last}"

    @property
    def days(self) -> list[date]:
        return days_from(self.first, self.last)


def batch_of(first: date | None, last: date | None, today: date) -> Batch:
    """By default next Monday to Sunday, which is the same batch on every day of this week."""
    if last and not first:
        raise InputError("--to needs --from, the first date of the batch.")
    first = first or today + WEEK - DAY * today.weekday()
    last = last or first + WEEK - DAY
    if last < first:
        raise InputError(f"--to {last} is before --from {first}. Put the earlier date first.")
    if (last - first).days >= DATES_PER_BATCH:
        raise InputError(
            f"{first} to {last} is {(last - first).days + 1:,} dates, and a batch holds at most "
            f"{DATES_PER_BATCH:,}. Check the years, or build it in parts."
        )
    return Batch(first, last)


class ColumnPlan:
    """Nothing here is on record until the build saves `calendar.changes`.

    Unless it may `draw`, a date that needs a generated puzzle is left without one.
    """

    def __init__(
        self,
        config: ColumnConfig,
        batch: Batch,
        provider: PuzzleProvider,
        force: bool,
        draw: bool = True,
    ) -> None:
        self.config = config
        self.batch = batch
        self.calendar = Calendar(provider.ledger)
        self.dated = DatedPuzzles(config, provider, self.calendar)
        self.withdrawn = self._withdraw_skipped(force)
        if not force:
            self._refuse_late_additions()
        days = self._fill_batch(draw)
        self._mark_edges()
        self.carried = self._carried(days[0]) if days else []
        self.printed = [self._print(day) for day in (*self.carried, *days)]
        if not (self.printed or self.withdrawn):
            raise InputError(
                f"'{config.name}' has no issue from {batch.first} to {batch.last}: each of "
                "those dates is skipped, or not among its days. Choose other dates."
            )

    def issues(self) -> list[Issue]:
        pairs = ((each, self.calendar.previous_issue(each.day)) for each in self.printed)
        return [self._issue(each, before and self._issue(before)) for each, before in pairs]

    def _issue(self, held: Placement, previous: Issue | None = None) -> Issue:
        if not held.key and (source := self.config.source_for(held.day)):
            return Issue(held.day, Entry(str(held.slot), source.request, held.credit), previous)
        return Issue(held.day, self.calendar.ledger.puzzles.entry(held), previous)

    def _withdraw_skipped(self, force: bool) -> list[date]:
        """Outside the batch too, or its first issue would print a skipped date's solution."""
        ledger = self.calendar.ledger
        skipped = {each for span in self.config.skip for each in ledger.between(*span)}
        live = sorted((each for each in skipped if each.is_live), key=lambda each: each.day)
        if not force and (run := [each.day for each in live if each.day <= date.today()]):
            raise InputError(
                f"skip: readers may already have seen {listed(run)}, and the next issue must then "
                "print its solution. Take it out of 'skip' or, if it has not run, add --force."
            )
        for placement in live:
            self.calendar.change(placement._replace(status=Status.WITHDRAWN))
        return [placement.day for placement in live]

    def _refuse_late_additions(self) -> None:
        """A date that went by without an issue would change the solution in one that has run."""
        for held in self.calendar.ledger.between(*self.batch):
            if held.is_live or held.day > date.today() or not self.config.source_for(held.day):
                continue
            if (after := self.calendar.next_issue(held.day)) and after.day <= date.today():
                raise InputError(
                    f"{held.day} had no issue, and readers may already have seen {after.day}, "
                    f"which would now print another solution. Put {held.day} under 'skip' or, if "
                    "neither has run, add --force."
                )

    def _fill_batch(self, draw: bool) -> list[date]:
        """The dates with an issue. One that was built stays, even if its weekday has gone."""
        empty: list[date] = []
        days = []
        for day in self.batch.days:
            held = self.calendar.on(day)
            if held and held.is_live:
                days.append(day)
            elif self.config.source_for(day):
                days.append(day)
                if not (held and self.dated.restore(held)):
                    empty.append(day)
            elif not held:
                self.calendar.change(Placement(Dated(day), Status.BLANK))
        self.dated.fill(empty, draw)
        return days

    def _mark_edges(self) -> None:
        """Record the days without an issue around the batch, so that they never look like a gap."""
        for day, step in ((self.batch.first, -DAY), (self.batch.last, DAY)):
            while not _has_issue(held := self.calendar.on(day := day + step)):
                if held:
                    continue
                if self.config.source_for(day):
                    break
                self.calendar.change(Placement(Dated(day), Status.BLANK))

    def _carried(self, day: date) -> Sequence[date]:
        """Earlier issues that join the batch, lest it print a solution whose puzzle no file has."""
        carried: list[date] = []
        while (before := self.calendar.previous_issue(day)) and (
            before.status is Status.REPLACED or self._is_of_this_batch(before)
        ):
            carried.insert(0, day := before.day)
        return carried

    def _is_of_this_batch(self, issue: Placement) -> bool:
        revision = self.calendar.ledger.revision_of(issue.slot)
        return revision is not None and revision.batch == self.batch.label

    def _print(self, day: date) -> Placement:
        held, before = self.calendar.on(day), self.calendar.previous_issue(day)
        assert held
        placement = held._replace(
            status=Status.BUILT, credit=self.dated.credit_of(held), solutions=solutions_of(before)
        )
        self.calendar.change(placement)
        return placement


def solutions_of(issue: Placement | None) -> tuple[int, ...]:
    return (issue.key,) if issue and issue.key else ()


def _has_issue(placement: Placement | None) -> bool:
    return placement is not None and placement.is_live
