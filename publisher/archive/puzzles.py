"""The puzzles themselves."""

import json
import sqlite3
import zlib

from publisher.archive.checksums import DamageError
from publisher.archive.model import Placement, Stored
from publisher.edition import Entry
from publisher.puzzle.model import Grade, Level, Puzzle, Rules

TO_TEXT = bytes.maketrans(bytes(range(10)), b"0123456789")
FROM_TEXT = bytes.maketrans(b"0123456789", bytes(range(10)))


class Puzzles:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def __contains__(self, fingerprint: bytes) -> bool:
        return bool(self.keys_of(fingerprint))

    def __getitem__(self, key: int | None) -> Stored:
        query = "SELECT fingerprint, CAST(content AS BLOB), checksum FROM puzzles WHERE id = ?"
        row = self._database.execute(query, (key,)).fetchone()
        if key is None or row is None or zlib.crc32(row[1] or b"") != row[2]:
            raise DamageError(f"puzzle {key} is missing or altered")
        return Stored(key, *_decode(row[1]), row[0])

    def entry(self, placement: Placement) -> Entry:
        return Entry(str(placement.slot), self[placement.key].puzzle, placement.credit)

    def keys_of(self, fingerprint: bytes) -> list[int]:
        query = "SELECT id FROM puzzles WHERE fingerprint = ? ORDER BY id"
        return [key for (key,) in self._database.execute(query, (fingerprint,))]

    def add(self, puzzle: Puzzle, credit: str | None, fingerprint: bytes) -> int:
        """The puzzle's key. One that is supplied a second time keeps the key it has.

        It also keeps its grade, which a later release may work out differently.
        """
        twins = (self[key].puzzle for key in self.keys_of(fingerprint))
        puzzle = next((each for each in twins if each.looks_like(puzzle)), puzzle)
        content = _encode(puzzle, credit)
        known = self._database.execute(
            "SELECT id FROM puzzles WHERE fingerprint = ? AND content = ?", (fingerprint, content)
        ).fetchone()
        if known:
            return int(known[0])
        added = self._database.execute(
            "INSERT INTO puzzles (fingerprint, content, checksum) VALUES (?, ?, ?)",
            (fingerprint, content, zlib.crc32(content.encode())),
        )
        assert added.lastrowid
        return added.lastrowid


def _encode(puzzle: Puzzle, credit: str | None) -> str:
    assert puzzle.solution and puzzle.grade
    fields = {
        "rules": puzzle.rules,
        "size": (puzzle.width, puzzle.height),
        "blocks": puzzle.blocks,
        "givens": bytes(puzzle.givens).translate(TO_TEXT).decode(),
        "solution": bytes(puzzle.solution).translate(TO_TEXT).decode(),
        "grade": puzzle.grade,
        "credit": credit,
    }
    return json.dumps(fields, separators=(",", ":"))


def _decode(content: bytes) -> tuple[Puzzle, str | None]:
    fields = json.loads(content)
    width, height = fields["size"]
    level, score, effort = fields["grade"]
    puzzle = Puzzle(
        width,
        height,
        tuple(fields["blocks"]),
        tuple(fields["givens"].encode().translate(FROM_TEXT)),
        Rules(fields["rules"]),
        tuple(fields["solution"].encode().translate(FROM_TEXT)),
        Grade(Level(level), score, effort),
    )
    return puzzle, fields["credit"]
