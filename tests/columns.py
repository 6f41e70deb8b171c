"""Column configs and issues for the tests of layout and artwork."""

from datetime import date

from publisher.config.loading import config_from
from publisher.edition import Entry, Issue
from tests.specimens import generated


def column_config(**options):
    days = {"mon": {"level": "easy", "size": "6x6"}}
    usual = {"kind": "column", "name": "daily", "title": "Suguru", "width": "90mm", "days": days}
    return config_from(usual | options)


def monday(size=(6, 6), before=(7, 7), credit=None):
    """An issue whose previous one ran on Saturday, unless `before` is None."""
    entry = Entry("2027-01-11", generated(*size, "easy")[0], credit)
    previous = before and Issue(
        date(2027, 1, 9), Entry("2027-01-09", generated(*before, "medium")[0])
    )
    return Issue(date(2027, 1, 11), entry, previous)
