"""A book, as the commands see it."""

from collections.abc import Sequence
from datetime import date
from itertools import chain

from publisher.config.book import BookConfig
from publisher.errors import InputError
from publisher.language.words import Words
from publisher.layout.book.chapters import Manuscript
from publisher.pipeline.book import numbers
from publisher.pipeline.book.documents import BookPuzzles, lay_out
from publisher.pipeline.book.replacing import replace_number
from publisher.pipeline.book.restoring import restore_editions
from publisher.pipeline.book.teaching import at_its_longest, taught
from publisher.pipeline.exports.playable import Playable, playable_puzzles
from publisher.pipeline.issued.builds import FinishedBuild
from publisher.pipeline.job import Job
from publisher.pipeline.kind import Assignment, Kind
from publisher.pipeline.puzzles.provider import PuzzleProvider
from publisher.render.pdf import pdf_year


class BookKind(Kind[BookConfig, BookPuzzles]):
    lay_out = staticmethod(lay_out)

    def __init__(self, job: Job, first: date | None, last: date | None) -> None:
        if first or last:
            raise InputError(
                f"--from and --to are for columns, and {job.commands.config} is a book."
            )
        assert isinstance(job.config, BookConfig)
        self.job, self.config, self.label = job, job.config, job.config.edition

    def outline(self, provider: PuzzleProvider) -> BookPuzzles | None:
        runs = chain.from_iterable(numbers.runs_by_section(self.config.sections))
        requests = chain.from_iterable(runs)
        if provider.ledger.title() and provider.has_all(requests):
            return None
        return BookPuzzles(self._outlined(self.config, provider)._replace(is_complete=False), {})

    def trials(self, config: BookConfig, provider: PuzzleProvider) -> list[BookPuzzles]:
        shortest = self._outlined(config, provider)
        longest = at_its_longest(config, shortest)
        manuscripts = [shortest] if longest is shortest else [shortest, longest]
        return [BookPuzzles(each, {}) for each in manuscripts]

    def _outlined(self, config: BookConfig, provider: PuzzleProvider) -> Manuscript:
        return Manuscript(numbers.outlined(config.sections, provider, self.job.force), pdf_year())

    def assign(self, provider: PuzzleProvider) -> Assignment[BookPuzzles]:
        config, workers = self.config, provider.workers
        sections, printed = numbers.numbered(config.sections, provider, self.job.force)
        manuscript = taught(config, Manuscript(sections, pdf_year()), workers)
        playable: Playable = {}
        if config.is_playable:
            words = Words(config.language, config.text)
            labelled = [(each, words("play.puzzle", id=each.id)) for each in manuscript.entries]
            playable = playable_puzzles(labelled, words, workers)
        changes = numbers.changes_to(printed, provider.ledger)
        notes = numbers.renumbering(changes, provider.ledger)
        return Assignment(
            BookPuzzles(manuscript, playable), manuscript.entries, printed, changes, notes
        )

    def replace(self, slot: str, provider: PuzzleProvider) -> list[str]:
        number = slot.strip().lstrip("0") or slot
        return replace_number(self.config, number, provider, self.job.commands)

    def restore(self, builds: Sequence[FinishedBuild], provider: PuzzleProvider) -> list[str]:
        return restore_editions(builds, self.job, self.config, provider.archive)


KIND = BookKind
