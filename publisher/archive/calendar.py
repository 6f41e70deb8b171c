"""Which issue of a column comes before which."""

from datetime import date, timedelta

from publisher.archive.ledger import Ledger
from publisher.archive.model import Placement
from publisher.archive.slots import Dated

DAY = timedelta(days=1)


class Calendar:
    """A column's dates as they are on record, overlaid with changes that are not saved yet."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.changes: dict[date, Placement] = {}

    def on(self, day: date) -> Placement | None:
        return self.changes.get(day) or self.ledger.placement(Dated(day))

    def change(self, placement: Placement) -> None:
        self.changes[placement.day] = placement
        if placement == self.ledger.placement(placement.slot):
            del self.changes[placement.day]

    def previous_issue(self, day: date) -> Placement | None:
        """The issue whose solution `day` prints."""
        return self._nearest_issue(day, -DAY)

    def next_issue(self, day: date) -> Placement | None:
        """The first issue after `day`, unless there is a gap before it."""
        return self._nearest_issue(day, DAY)

    def _nearest_issue(self, day: date, step: timedelta) -> Placement | None:
        # The search stops at a date that no build has accounted for: an issue may run on it.
        while (placement := self.on(day := day + step)) and not placement.is_live:
            pass
        return placement


def days_from(first: date, last: date) -> list[date]:
    return [first + DAY * offset for offset in range((last - first).days + 1)]
