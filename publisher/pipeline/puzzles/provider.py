"""Puzzles for a publication: from the archive where it has them, and otherwise made or read."""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from publisher.archive.model import Draw, Publication, Stored
from publisher.archive.store import Archive
from publisher.config.sources import Source
from publisher.manifest.model import Manifest
from publisher.pipeline.puzzles.files import SuppliedFiles
from publisher.pipeline.puzzles.generated import SeededRequest, fresh_puzzles
from publisher.pipeline.reporting import Report, silent
from publisher.puzzle.fingerprint import answer_prints, fingerprints
from publisher.puzzle.model import Puzzle
from publisher.puzzle.request import Request
from publisher.puzzle.seeds import fresh_seed, seed_for

# The most work that a kill can lose.
SECONDS_BETWEEN_SAVES = 0.25
# The stream of a restored slot whose puzzle the config does not ask for.
RESTORED = "restored"


class NumberedRequest(NamedTuple):
    """A request, and a position among the slots that make it: in a column, the date's ordinal."""

    request: Request
    position: int


def score_of(puzzle: Puzzle) -> float:
    assert puzzle.grade
    return puzzle.grade.score


class PuzzleProvider:
    def __init__(
        self,
        archive: Archive,
        publication: Publication,
        seed: int | None,
        files: SuppliedFiles,
        report: Report = silent,
    ) -> None:
        self.archive, self.ledger = archive, archive.ledger(publication)
        self.drawn_before: set[int] = set()  # Keys that were drawn already when they were wanted.
        self._seed = seed
        self._files = files
        self.workers = files.workers
        self._report = report
        self._answers: dict[int, bytes] = {}
        self._supplied: dict[str, dict[bytes, Stored]] = {}

    def stream_of(self, request: Request) -> str:
        """The name of a sequence of puzzles. Archives store it, so its form must not change."""
        return request.key() if self._seed is None else f"{request.key()} seed={self._seed}"

    def saved(self, wanted: NumberedRequest) -> Draw | None:
        return self.ledger.draw(self.stream_of(wanted.request), wanted.position)

    def has_all(self, requests: Iterable[NumberedRequest]) -> bool:
        return all(map(self.saved, requests))

    def draws(self, requests: Sequence[NumberedRequest]) -> dict[NumberedRequest, Draw]:
        found = {wanted: self.saved(wanted) for wanted in requests}
        draws = {wanted: draw for wanted, draw in found.items() if draw}
        self.drawn_before.update(draw.key for draw in draws.values())
        missing = [wanted for wanted in requests if wanted not in draws]
        if missing:
            # Equal requests are made in one go, and a column's alternate from day to day.
            draws |= self._draw(sorted(missing, key=lambda wanted: wanted.request.key()))
        return draws

    def candidates(
        self, wanted: NumberedRequest, instead_of: Stored, count: int
    ) -> Iterator[Puzzle]:
        """Puzzles that could replace one. None of them is saved."""
        parts = [(wanted, instead_of.fingerprint.hex(), attempt) for attempt in range(count)]
        return self._fresh([(wanted.request, self._seed_for(*each)) for each in parts])

    def supplied(self, source: Source) -> dict[bytes, Stored]:
        """A `from:` file's puzzles in order, by fingerprint. Each version is proven only once."""
        stream = self._files.version_of(source)
        if stream not in self._supplied:
            if not self.ledger.stream(stream):
                self._save_supplied(source, stream)
            puzzles = (self.ledger.puzzles[key] for key in self.ledger.stream(stream))
            self._supplied[stream] = {each.fingerprint: each for each in puzzles}
        return self._supplied[stream]

    def add(self, puzzles: Sequence[tuple[Puzzle, str | None]]) -> list[Draw]:
        """Put puzzles with their credits in the archive, inside the ledger's `saving`."""
        prints = fingerprints([puzzle for puzzle, _ in puzzles])
        return [
            Draw(self.ledger.puzzles.add(puzzle, credit, fingerprint), score_of(puzzle))
            for (puzzle, credit), fingerprint in zip(puzzles, prints, strict=True)
        ]

    def taken_back(self, manifest: Manifest) -> dict[str, Stored]:
        """A finished build's puzzles by id, added where they are missing. Inside `saving`."""
        stored, archived = {}, self.ledger.puzzles
        prints = fingerprints(list(manifest.puzzles.values()))
        for (id, puzzle), fingerprint in zip(manifest.puzzles.items(), prints, strict=True):
            twins = (archived[key] for key in archived.keys_of(fingerprint))
            known = next((each for each in twins if each.puzzle.looks_like(puzzle)), None)
            stored[id] = known or archived[archived.add(puzzle, None, fingerprint)]
        return stored

    def answer_prints(self, keys: Iterable[int | None]) -> dict[int, bytes]:
        """What makes a supplied puzzle the same to a reader, even with a given corrected."""
        wanted = [key for key in keys if key]
        if missing := list(set(wanted) - self._answers.keys()):
            prints = answer_prints([self.ledger.puzzles[key].puzzle for key in missing])
            self._answers.update(zip(missing, prints, strict=True))
        return {key: self._answers[key] for key in wanted}

    def _seed_for(self, wanted: NumberedRequest, *more: object) -> int:
        if self._seed is None:
            return fresh_seed()
        name, _, edition = self.ledger.publication
        return seed_for(self._seed, name, edition, wanted.request.key(), wanted.position, *more)

    def _fresh(self, orders: Sequence[tuple[Request, int]]) -> Iterator[Puzzle]:
        claimed: set[bytes] = set()

        def claim(fingerprint: bytes) -> bool:
            is_free = fingerprint not in claimed and fingerprint not in self.ledger.puzzles
            claimed.add(fingerprint)
            return is_free

        return fresh_puzzles([SeededRequest(*each) for each in orders], claim, self.workers)

    def _draw(self, requests: Sequence[NumberedRequest]) -> dict[NumberedRequest, Draw]:
        """Saved as they come, so that an interrupted build goes on where it stopped."""
        draws: dict[NumberedRequest, Draw] = {}
        unsaved: dict[NumberedRequest, Puzzle] = {}
        saved_at = time.monotonic()
        self._report("Making puzzles", 0, len(requests))
        puzzles = self._fresh([(wanted.request, self._seed_for(wanted)) for wanted in requests])
        for done, (wanted, puzzle) in enumerate(zip(requests, puzzles, strict=True), 1):
            unsaved[wanted] = puzzle
            if done == len(requests) or time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES:
                draws |= self._save_drawn(unsaved)
                unsaved, saved_at = {}, time.monotonic()
                self._report("Making puzzles", done, len(requests))
        return draws

    def _save_drawn(self, puzzles: dict[NumberedRequest, Puzzle]) -> dict[NumberedRequest, Draw]:
        with self.ledger.saving():
            added = self.add([(puzzle, None) for puzzle in puzzles.values()])
            draws = dict(zip(puzzles, added, strict=True))
            for wanted, draw in draws.items():
                self.ledger.set_draw(self.stream_of(wanted.request), wanted.position, draw)
        return draws

    def _save_supplied(self, source: Source, stream: str) -> None:
        entries = self._files.entries(source)
        with self.ledger.saving():
            added = self.add([(entry.puzzle, entry.credit) for entry in entries])
            for position, draw in enumerate(added):
                self.ledger.set_draw(stream, position, draw)
