import os
import random
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from publisher.archive.model import Draw, Placement, Publication, Status
from publisher.archive.slots import Number
from publisher.archive.store import open_archive
from publisher.errors import InputError
from publisher.puzzle.model import HOLE, Grade, Level, Puzzle, Rules

BOOK = Publication('Zoë\'s "book"; DROP TABLE puzzles', "book", "010")
PUZZLE = Puzzle(
    3,
    2,
    (0, 0, 1, HOLE, 1, 1),
    (0, 2, 0, 0, 0, 3),
    Rules.ORTHOGONAL,
    (1, 2, 1, 0, 1, 3),
    Grade(Level.BEYOND, 9.9, 12),
)


@pytest.fixture
def path(tmp_path):
    """An archive of a book with 100 slots."""
    path = tmp_path / "100% café?#.sqlite"
    with open_archive(path, "create") as archive:
        ledger = archive.ledger(BOOK)
        with ledger.saving():
            keys = [archive.puzzles.add(PUZZLE, None, bytes([n]) * 16) for n in range(100)]
            ledger.revise(
                [Placement(Number(key), Status.BUILT, key, credit="Ann") for key in keys], "T"
            )
    return path


def entry(archive, number, book=BOOK):
    held = archive.ledger(book).placement(Number(number))
    return archive.puzzles.entry(held) if held and held.is_live else None


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


def overwrite(path, old, new):
    path.write_bytes(path.read_bytes().replace(old, new, 1))


def test_what_is_saved_comes_back(path):
    with open_archive(path) as archive:
        assert archive.titles() == {BOOK: "T"}
        assert entry(archive, 7)[:3] == ("7", PUZZLE, "Ann")
        assert entry(archive, 7, BOOK._replace(edition="10")) is None
    assert list(path.parent.iterdir()) == [path]


def test_an_interrupted_change_is_not_saved(path):
    with open_archive(path) as archive:
        with pytest.raises(KeyboardInterrupt), archive.ledger(BOOK).saving():
            archive.puzzles.add(replace(PUZZLE, rules=Rules.SUGURU), None, b"new")
            raise KeyboardInterrupt
        assert b"new" not in archive.puzzles


def test_nobody_else_gets_in_between_two_saves(path):
    with open_archive(path) as archive, closing(sqlite3.connect(path, timeout=0)) as other:
        with archive.ledger(BOOK).saving():
            archive.puzzles.add(PUZZLE, None, b"new")
        with pytest.raises(sqlite3.OperationalError, match="locked"):
            other.execute("BEGIN IMMEDIATE")


@pytest.mark.parametrize("arrives", [True, False])
def test_a_revision_stands_only_if_its_file_arrives(path, arrives):
    staged, final = path.with_name("staged"), path.with_name("final")
    staged.write_text("same")
    final.write_text("same")
    os.utime(final, (0, 0))
    withdrawal = [Placement(Number(7), Status.WITHDRAWN, 7)]
    with open_archive(path) as archive:
        with archive.ledger(BOOK).delivering(withdrawal, "T", None, staged, final):
            if arrives:
                staged.replace(final)
        assert (entry(archive, 7) is None) is arrives


SPOILED = {
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 3"), "newer version"),
    "foreign": (lambda path: run_sql(path, "PRAGMA application_id = 0"), "another program's"),
    "text": (lambda path: path.write_text("title: Not an archive\n" * 99), "damaged"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:-5000]), "damaged"),
    "index": (lambda path: overwrite(path, b"\x09" * 16, b"\x08" * 16), "damaged"),
    "digit": (lambda path: overwrite(path, b"020003", b"020001"), "damaged"),
    "not text": (lambda path: overwrite(path, b"built", b"bu\xfflt"), "damaged"),
    "status": (lambda path: overwrite(path, b"built", b"guilt"), "damaged"),
    "row": (lambda path: run_sql(path, "DELETE FROM puzzles WHERE id = 7"), "damaged"),
    "link": (
        lambda path: run_sql(path, "UPDATE placements SET puzzle = 6 WHERE puzzle = 7"),
        "link",
    ),
    "table": (lambda path: run_sql(path, "DROP TABLE placements"), "damaged"),
}


@pytest.mark.parametrize(("spoil", "message"), SPOILED.values(), ids=SPOILED)
def test_a_spoiled_archive_is_refused_and_left_untouched(path, spoil, message):
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(InputError, match=message), open_archive(path, "create") as archive:
        for number in range(1, 101):
            entry(archive, number)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_no_flipped_bit_changes_what_is_read(tmp_path):
    path = tmp_path / "archive.sqlite"
    with open_archive(path, "create") as archive, (ledger := archive.ledger(BOOK)).saving():
        for key in (archive.puzzles.add(PUZZLE, str(n), bytes([n]) * 16) for n in range(30)):
            ledger.set_draw("s", key, Draw(key, key / 3))
            ledger.revise([Placement(Number(key % 20), Status.BUILT, key, "s", None, (key,))], "T")

    def read():
        with open_archive(path) as archive:
            ledger = archive.ledger(BOOK)
            slots = [ledger.placement(Number(number)) for number in range(20)]
            draws = [ledger.draw("s", position) for position in range(32)]
            return slots, draws, [archive.puzzles[each.key] for each in slots if each]

    sound, expected, chance = path.read_bytes(), read(), random.Random(1)
    used = [at for at, byte in enumerate(sound) if byte and at > 8192]
    refused = 0
    for at in chance.sample(used, 600):
        path.write_bytes(
            sound[:at] + bytes([sound[at] ^ 1 << chance.randrange(8)]) + sound[at + 1 :]
        )
        try:
            assert read() == expected
        except InputError:
            refused += 1
    assert refused > 300
