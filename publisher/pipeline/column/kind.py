"""A column, as the commands see it."""

from collections.abc import Sequence
from datetime import date

from publisher.config.column import ColumnConfig
from publisher.config.values import option, parse_date
from publisher.edition import Issue
from publisher.language.words import Words, capitalised
from publisher.pipeline.column.dates import ColumnPlan, batch_of
from publisher.pipeline.column.documents import ColumnPuzzles, lay_out
from publisher.pipeline.column.notes import column_notes
from publisher.pipeline.column.replacing import replace_date
from publisher.pipeline.column.restoring import restore_batches
from publisher.pipeline.exports.playable import playable_puzzles
from publisher.pipeline.issued.builds import FinishedBuild
from publisher.pipeline.job import Job
from publisher.pipeline.kind import Assignment, Kind
from publisher.pipeline.puzzles.provider import PuzzleProvider


class ColumnKind(Kind[ColumnConfig, ColumnPuzzles]):
    lay_out = staticmethod(lay_out)

    def __init__(self, job: Job, first: date | None, last: date | None) -> None:
        assert isinstance(job.config, ColumnConfig)
        self.job, self.config = job, job.config
        self.dates = batch_of(first, last, date.today())
        self.label = self.batch = self.dates.label
        self.prints_solutions = job.config.parts.solution
        self._outline: list[Issue] = []

    def outline(self, provider: PuzzleProvider) -> ColumnPuzzles | None:
        """One issue of each kind. The others differ only in their dates."""
        plan = ColumnPlan(self.config, self.dates, provider, self.job.force, draw=False)
        self._outline = plan.issues()
        if all(each.key for each in plan.printed):
            return None
        kinds: dict[object, Issue] = {}
        for issue in self._outline:
            before = issue.previous and issue.previous.entry.board
            kinds.setdefault((issue.entry.board, issue.entry.credit, before), issue)
        return ColumnPuzzles(list(kinds.values()), {})

    def trials(self, config: ColumnConfig, provider: PuzzleProvider) -> list[ColumnPuzzles]:
        """No remedy changes a date's puzzle. The next batch will open with this one's last."""
        first, *_ = issues = self._outline
        following = first._replace(previous=issues[-1]._replace(previous=None))
        return [ColumnPuzzles([*issues, following], {})]

    def assign(self, provider: PuzzleProvider) -> Assignment[ColumnPuzzles]:
        config = self.config
        plan = ColumnPlan(config, self.dates, provider, self.job.force)
        puzzles = ColumnPuzzles(plan.issues(), {})
        if config.is_playable:
            words = Words(config.language, config.text)
            labelled = [
                (each.entry, capitalised(words.date(each.date, "long"))) for each in puzzles.issues
            ]
            puzzles = puzzles._replace(playable=playable_puzzles(labelled, words, provider.workers))
        changes = list(plan.calendar.changes.values())
        notes = column_notes(plan, self.job.commands, date.today())
        return Assignment(puzzles, puzzles.entries, plan.printed, changes, notes)

    def replace(self, slot: str, provider: PuzzleProvider) -> list[str]:
        day = option("ID", parse_date, slot)
        return replace_date(self.config, day, self.job.force, provider, self.job.commands)

    def restore(self, builds: Sequence[FinishedBuild], provider: PuzzleProvider) -> list[str]:
        return restore_batches(builds, self.job, self.config, provider)


KIND = ColumnKind
