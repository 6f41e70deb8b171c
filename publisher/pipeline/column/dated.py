"""Finds puzzles for a column's dates, and tells whether a date's puzzle is what the config asks."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cached_property
from itertools import chain

from publisher.archive.calendar import Calendar
from publisher.archive.model import Placement, Status, Stored
from publisher.archive.slots import Dated
from publisher.config.column import ColumnConfig
from publisher.config.sources import Source
from publisher.errors import InputError
from publisher.pipeline.puzzles.files import SUPPLIED
from publisher.pipeline.puzzles.provider import NumberedRequest, PuzzleProvider


class DatedPuzzles:
    def __init__(self, config: ColumnConfig, provider: PuzzleProvider, calendar: Calendar) -> None:
        self._config = config
        self._provider = provider
        self._calendar = calendar
        self._ledger = provider.ledger
        self._unused: dict[object, Iterator[Stored]] = {}  # What is left of each file.

    def fill(self, days: Sequence[date], draw: bool) -> None:
        requests = {}
        for day in days:
            source = self._config.source_for(day)
            assert source
            if source.file:
                self._calendar.change(self.next_supplied(day, source))
            else:
                requests[day] = NumberedRequest(source.request, day.toordinal())
        draws = self._provider.draws(list(requests.values())) if draw else {}
        for day, wanted in requests.items():
            stream = self._provider.stream_of(wanted.request)
            key = draws[wanted].key if draw else None
            self._calendar.change(Placement(Dated(day), Status.BUILT, key, stream))

    def restore(self, held: Placement) -> bool:
        """Give a withdrawn date its puzzle back, unless another date has taken it since."""
        if held.status is not Status.WITHDRAWN:
            return False
        if held.stream == SUPPLIED:
            (answer,) = self._answers([held])
            if answer in self._running:
                return False
            self._running.add(answer)
        self._calendar.change(held._replace(status=Status.BUILT))
        return True

    def next_supplied(self, day: date, source: Source) -> Placement:
        """The file's first puzzle that this column has never had, not even with other givens.

        A date that is named alone may also take one that was withdrawn or replaced: that is how
        a puzzle is moved to another date.
        """
        puzzles = self._provider.supplied(source).values()
        answers = self._provider.answer_prints(each.key for each in puzzles)
        unused = self._unused.setdefault(
            (source.file, source.rules),
            (each for each in puzzles if answers[each.key] not in self._ever_placed),
        )
        offered = chain(unused, puzzles if (day, day) in self._config.dates else ())
        choice = next((each for each in offered if answers[each.key] not in self._running), None)
        if not choice:
            raise InputError(
                f"{source.file} has no puzzle left for {day}: this column has used all "
                f"{len(puzzles):,}. Add more to the file, or give that date a level and a size."
            )
        self._running.add(answers[choice.key])
        return _placed(choice, day, source)

    def corrected(self, held: Placement, source: Source) -> Placement | None:
        """The date's puzzle as the file now has it, if the setter has changed its givens."""
        if self._in_file(held, source):
            return None
        puzzles, own = self._provider.supplied(source).values(), self._answers([held])
        answers = self._provider.answer_prints(each.key for each in puzzles)
        found = (_placed(each, held.day, source) for each in puzzles if answers[each.key] in own)
        return next(found, None)

    def is_as_asked(self, held: Placement, source: Source) -> bool:
        if source.file:
            return self._in_file(held, source) is not None
        return held.stream == self._provider.stream_of(source.request)

    def credit_of(self, held: Placement) -> str | None:
        """A credit can be corrected, but never passes to another setter's puzzle."""
        source = self._config.source_for(held.day)
        if not (source and self.is_as_asked(held, source)):
            return held.credit
        supplied = self._in_file(held, source) if source.file else None
        return source.credit or (supplied.credit if supplied else None)

    def _in_file(self, held: Placement, source: Source) -> Stored | None:
        return self._provider.supplied(source).get(self._ledger.puzzles[held.key].fingerprint)

    @cached_property
    def _running(self) -> set[bytes]:
        changes = self._calendar.changes
        current = (changes.get(each.day, each) for each in self._ledger.placements())
        return self._answers(each for each in current if each.is_live)

    @cached_property
    def _ever_placed(self) -> set[bytes]:
        return self._answers(each for each, _ in self._ledger.history())

    def _answers(self, placements: Iterable[Placement]) -> set[bytes]:
        return set(self._provider.answer_prints(each.key for each in placements).values())


def _placed(stored: Stored, day: date, source: Source) -> Placement:
    return Placement(Dated(day), Status.BUILT, stored.key, SUPPLIED, source.credit or stored.credit)
