"""Replaces the puzzle of one date with what the config now asks for it."""

from datetime import date

from publisher.archive.calendar import Calendar
from publisher.archive.model import Placement, Status
from publisher.config.column import ColumnConfig
from publisher.config.sources import Source
from publisher.errors import InputError
from publisher.pipeline.column.dated import DatedPuzzles
from publisher.pipeline.puzzles.provider import NumberedRequest, PuzzleProvider
from publisher.pipeline.wording import Commands


def replace_date(
    config: ColumnConfig, day: date, force: bool, provider: PuzzleProvider, commands: Commands
) -> list[str]:
    calendar = Calendar(provider.ledger)
    held, source = calendar.on(day), config.source_for(day)
    if not (held and held.is_live):
        raise InputError(f"'{config.name}' has no issue on {day}, so there is nothing to replace.")
    if not source:
        raise InputError(
            f"The config has no puzzle for {day}: it is skipped, or not among the days. Say "
            "what should run on it under 'days:' or 'dates:', and try again."
        )
    if day <= date.today() and not force:
        raise InputError(
            f"{day} is {'today' if day == date.today() else 'past'}, so readers may have seen "
            "its puzzle, and the next issue must print that puzzle's solution. If it has not "
            "run, add --force."
        )
    if source.file:
        dated = DatedPuzzles(config, provider, calendar)
        new = dated.corrected(held, source) or dated.next_supplied(day, source)
    else:
        new = _drawn(held, source, provider)
    with provider.ledger.saving():
        replaced = new._replace(status=Status.REPLACED, solutions=held.solutions)
        provider.ledger.revise([replaced], config.title)
    return _what_to_resend(config, day, calendar.next_issue(day), commands)


def _drawn(held: Placement, source: Source, provider: PuzzleProvider) -> Placement:
    wanted = NumberedRequest(source.request, held.day.toordinal())
    (puzzle,) = provider.candidates(wanted, provider.ledger.puzzles[held.key], count=1)
    with provider.ledger.saving():
        (added,) = provider.add([(puzzle, None)])
    return held._replace(
        key=added.key, stream=provider.stream_of(wanted.request), credit=source.credit
    )


def _what_to_resend(
    config: ColumnConfig, day: date, after: Placement | None, commands: Commands
) -> list[str]:
    done = f"The puzzle of {day} is replaced. The old one stays on record."
    own = f"{config.name}-{day}.pdf"
    if not after:
        return [
            done,
            f"Rebuild and resend {own}. The next issue, with its solution, is not built yet.",
            f"To rebuild it: {commands.build(day)}",
        ]
    return [
        done,
        f"Rebuild and resend {own}, and {config.name}-{after.day}.pdf with its solution.",
        f"To rebuild both: {commands.build(day, after.day)}",
    ]
