"""The archive's contents, as a person wants to see them."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from publisher.archive.ledger import Ledger
from publisher.archive.model import Placement, Status

CURRENT = {Status.BUILT: "built", Status.REPLACED: "not built yet", Status.WITHDRAWN: "withdrawn"}


class ListedSlot(NamedTuple):
    placement: Placement
    state: str
    since: str  # When the slot was given this puzzle.


def lines_of(ledger: Ledger, with_history: bool) -> Iterator[ListedSlot]:
    """Each slot's puzzle, in order; with history, also those replaced or withdrawn."""
    held = (change for change in ledger.history() if change[0].key)
    for _, of_slot in groupby(held, lambda change: change[0].slot):
        spells = [list(spell) for _, spell in groupby(of_slot, lambda change: change[0].key)]
        for spell in spells:
            (_, since), (placement, _) = spell[0], spell[-1]
            is_current = spell is spells[-1]
            if with_history or (is_current and placement.is_live):
                yield ListedSlot(
                    placement, CURRENT[placement.status] if is_current else "replaced", since.time
                )
