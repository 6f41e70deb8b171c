"""What a puzzles desk must know after a build: what to pull, what to resend, what is missing."""

from collections.abc import Iterator
from datetime import date, timedelta

from publisher.archive.calendar import DAY, days_from
from publisher.archive.model import Placement, Status
from publisher.pipeline.column.dates import ColumnPlan, solutions_of
from publisher.pipeline.wording import Commands, listed

# How far ahead every build looks for issues that still need rebuilding.
REMINDERS = timedelta(days=366)


def column_notes(plan: ColumnPlan, commands: Commands, today: date) -> list[str]:
    return [
        *_withdrawals(plan),
        *_join(plan, commands),
        *_differences(plan, commands),
        *_to_resend(plan),
        *_to_rebuild(plan, commands, today),
    ]


def _withdrawals(plan: ColumnPlan) -> Iterator[str]:
    for day in plan.withdrawn:
        after = plan.calendar.next_issue(day)
        effect = f" The next issue, {after.slot}, no longer prints its solution." if after else ""
        yield f"{day} is skipped now, so it is withdrawn: its file must not be printed.{effect}"


def _join(plan: ColumnPlan, commands: Commands) -> Iterator[str]:
    """How the batch meets what came before it."""
    if not plan.printed:
        return
    calendar, day = plan.calendar, plan.printed[0].day
    if plan.carried:
        yield (
            f"This batch also holds {listed(plan.carried)}: the puzzle was replaced, and the "
            "next issue prints its solution."
        )
    earlier = (calendar.on(each.day) for each in calendar.ledger.before(day))
    last = next((each for each in earlier if each and each.is_live), None)
    if not last:
        yield f"{day} is the column's first issue, so it has no previous solution."
        return
    between = days_from(last.day + DAY, day - DAY)
    absent = [each for each in between if plan.config.source_for(each)]
    if not calendar.previous_issue(day):
        absent = absent or between
        yield (
            f"There is a gap: no issue was built between {last.slot} and {day}, so {day} has no "
            f"previous solution. To close it: {commands.build(absent[0], day)}"
        )
    elif absent:
        yield (
            f"{day} prints the solution of {last.slot}, because {listed(absent)} had no issue "
            f"when last built. To add what the config asks now: {commands.build(absent[0], day)}"
        )


def _differences(plan: ColumnPlan, commands: Commands) -> Iterator[str]:
    changed, dropped = [], []
    for held in plan.printed:
        if not (source := plan.config.source_for(held.day)):
            dropped.append(held.slot)
        elif not plan.dated.is_as_asked(held, source):
            changed.append(held.slot)
    if changed:
        yield (
            f"The config now asks for something else on {listed(changed)}, but a dated puzzle "
            f"stays as it was built. To change one: {commands.replace(changed[0])}"
        )
    if dropped:
        yield (
            f"The config now has no issue on {listed(dropped)}, but a date that was built "
            "stays. To withdraw one, put it under 'skip:'."
        )


def _to_resend(plan: ColumnPlan) -> Iterator[str]:
    resend = []
    for now in plan.printed:
        before = plan.calendar.ledger.placement(now.slot)
        if before and before.key and before._replace(credit=now.credit) != now:
            resend.append(now.slot)
    if resend:
        yield f"Send {listed(resend)} again: the puzzle or the previous solution has changed."


def _to_rebuild(plan: ColumnPlan, commands: Commands, today: date) -> Iterator[str]:
    calendar = plan.calendar
    followers = [calendar.next_issue(day) for day in (*plan.withdrawn, plan.batch.last)]
    coming = calendar.ledger.between(today, today + REMINDERS)
    days = sorted({each.day for each in (*followers, *coming) if each})
    for held in filter(None, map(calendar.on, days)):
        if reason := _outdated(plan, held):
            yield f"Rebuild and resend {held.slot}, {reason}: {commands.build(held.day)}"


def _outdated(plan: ColumnPlan, held: Placement) -> str | None:
    if held.status is not Status.BUILT:
        return "whose puzzle was replaced" if held.status is Status.REPLACED else None
    before = plan.calendar.previous_issue(held.day)
    if held.solutions == solutions_of(before):
        return None
    if before:
        return f"which must now print the solution of {before.slot}"
    return "which must no longer print a previous solution"
