import json
import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
import yaml

from publisher.archive.store import open_archive
from publisher.edition import Entry, Issue
from publisher.errors import ProofError
from publisher.manifest.reading import read_manifest
from publisher.pipeline.build import build
from publisher.pipeline.commands.replace import replace
from publisher.pipeline.commands.restore import restore
from publisher.pipeline.puzzles.generated import SeededRequest, fresh_puzzles
from publisher.puzzle.model import Level
from publisher.puzzle.records import record_of
from publisher.puzzle.request import Request
from publisher.workers import Workers

EASY = {"level": "easy", "size": "5x5"}
# Dates are days of a January that is far ahead and starts on a Monday.
YEAR = 2091


def january(day):
    return date(YEAR, 1, day)


class Press:
    """A user's folder, with the commands that they run in it."""

    def __init__(self, folder):
        self.folder = folder
        self.archive = folder / "archive.sqlite"
        self.result = None
        self.fails_proof = False

    def save(self, name, **config):
        path = self.folder / f"{name}.yaml"
        path.write_text(yaml.safe_dump({"title": name.title(), **config}), encoding="utf-8")
        return path

    def book(self, *counts, name="book", options=None, **config):
        """Build, and return the puzzles in printed order. A number is so many easy puzzles."""
        sections = [{**EASY, "count": each} if isinstance(each, int) else each for each in counts]
        self.build(self.save(name, sections=sections, **config), **options or {})
        return [entry.puzzle for entry in self.entries.values()]

    def column(
        self, first, last, weekdays="mon tue wed thu fri sat", day=EASY, options=None, **config
    ):
        """Build, and return the issues by their day of the month."""
        days = {weekday: dict(day) for weekday in weekdays.split()}
        for key in config.keys() & {"skip"}:
            config[key] = [str(january(each)) for each in config[key]]
        for key in config.keys() & {"dates"}:
            config[key] = {str(january(each)): asked for each, asked in config[key].items()}
        path = self.save("daily", kind="column", width="90mm", days=days, **config)
        self.build(path, first=january(first), last=january(last), **options or {})
        return self.issues

    def build(self, config, **options):
        def report(stage, done, total):
            if self.fails_proof and stage == "Proofreading":
                raise ProofError("The proof failed.")

        self.result = build(config, jobs=1, report=report, **options)
        self.manifest = read_manifest(self.result.folder)

    @property
    def entries(self):
        puzzles, credits = self.manifest.puzzles, self.manifest.credits
        return {id: Entry(id, puzzle, credits.get(id)) for id, puzzle in puzzles.items()}

    @property
    def issues(self):
        """As the proof found them on the pages, by their day of the month."""
        grids = {
            (each.file, each.role): self.entries[each.id]
            for each in self.manifest.inventory.printed
        }
        issues = (
            Issue(date.fromisoformat(entry.id), entry, grids.get((file, "answer")))
            for (file, role), entry in grids.items()
            if role == "puzzle"
        )
        return {issue.date.day: issue for issue in issues}

    def restore(self, *folders, name="book", **options):
        return "\n".join(restore(Path(f"{name}.yaml"), list(map(Path, folders)), **options))

    def start_afresh(self):
        for each in self.folder.iterdir():
            shutil.rmtree(each) if each.is_dir() else each.unlink()

    def kept(self):
        """The folders of superseded builds."""
        return sorted(self.folder.glob("superseded-do-not-send/*/*"))

    def replace(self, slot, name="book", **options):
        return "\n".join(replace(self.folder / f"{name}.yaml", str(slot), **options))

    def supply(self, name, count, seed=0):
        """Write a setter's file, and return its puzzles."""
        orders = [SeededRequest(Request(6, 5, Level.EASY), seed + n) for n in range(count)]
        puzzles = list(fresh_puzzles(orders, lambda _: True, Workers()))
        records = [
            record_of(each, str(n)) | {"author": "A. Setter"} for n, each in enumerate(puzzles)
        ]
        (self.folder / name).write_text("\n".join(map(json.dumps, records)))
        return puzzles

    @property
    def notes(self):
        return "\n".join(self.result.notes)

    @property
    def counts(self):
        return self.result.new, self.result.kept

    def slots(self, access="read"):
        """The whole history of every slot."""
        with open_archive(self.archive, access) as archive:
            return {each: list(archive.ledger(each).history()) for each in archive.titles()}

    def start(self, *arguments, prelude="", prefix=()):
        """The real command in a process of its own, which first runs `prelude`."""
        program = f"{prelude}\nfrom publisher.cli.app import main\nmain()"
        return subprocess.Popen(
            [*prefix, sys.executable, "-c", program, *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            env=os.environ | {"PYTHONIOENCODING": "utf-8", "OPENBLAS_NUM_THREADS": "1"},
        )

    def run(self, *arguments, **options):
        process = self.start(*arguments, **options)
        output, messages = process.communicate(timeout=300)
        assert "Traceback" not in messages
        return subprocess.CompletedProcess(arguments, process.returncode, output, messages)

    def files(self):
        """Everything in the folder, hidden files too."""
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}

    def records(self, folder):
        manifest = json.loads(Path(folder, "manifest.json").read_text())
        return {record["id"]: record for record in manifest["puzzles"]}


@pytest.fixture
def press(tmp_path, monkeypatch):
    folder = tmp_path / "home" / "user" / "work" / "project"
    folder.mkdir(parents=True)
    monkeypatch.chdir(folder)
    return Press(folder)
