"""Every command and output format as a whole process, on fresh random puzzles."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median

from benchmarks.running import Run, print_head, print_row, publish
from publisher.formats.names import OutputFormat
from publisher.puzzle.model import LADDER

CONFIGS = Path(__file__).parents[1] / "configs"
YEAR = "--from 2031-01-01 --to 2031-12-31"
HEAD = "What", "Seconds", "CPU seconds", "MB", "Target, s"
_folders = count()


def measure_small(folder: Path) -> None:
    print_head(*HEAD)
    shutil.copytree(CONFIGS, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("archive*"))
    cold = {"SUGURU_PRESS_CACHE": str(folder / "cache")}
    _show("The weekly, cold: compiling too", lambda: _build("weekly.yaml", folder, **cold), 1, 30)
    _show("`--help`", lambda: publish("--help", folder), 9, 0.3)
    _show("The weekly, all puzzles new", lambda: _build("weekly.yaml", folder), 5, 2)
    publish("build weekly.yaml --out weekly", folder)
    _show("The weekly, after a change of text", lambda: _rebuild_weekly(folder), 5, 1)
    _show("The 200-puzzle paperback with cover", lambda: _build("paperback.yaml", folder), 3, 5)
    subprocess.run([sys.executable, "-m", "benchmarks.dressed_up", folder], check=True)
    _show_build("The same, with every option of look and pages", "dressed-up.yaml", folder, 3)
    names = "branded large-print kids orthogonal tectonic-nl magazine worksheets daily-column"
    for name in names.split():
        _show_build(f"`{name}.yaml`", f"{name}.yaml", folder, 3)
    for kind in "pdf-art", "svg", "eps", "png", "tiff", "html":
        config = write_book(folder, 30, "8x8", formats=[kind])
        _show_build(f"30 8x8 puzzles with `{kind}`", config, folder, 3)
    publish("generate --size 7x7 --level hard --count 10", folder, "ten.jsonl")
    publish("generate --size 30x30 --level master", folder, "sparse.jsonl")
    for command in (
        "check weekly",
        "replace weekly.yaml 3",
        "archive weekly.yaml",
        "schema",
        "strings",
        "generate --size 9x9 --level hard",
        "solve ten.jsonl",
        "solve ten.jsonl --explain",
        "solve sparse.jsonl --json",
        "convert ten.jsonl --to janko",
    ):
        _show_command(command, folder, 5)
    _show("`answers ten.jsonl`", lambda: _answers("ten.jsonl", folder), 3)
    _show("`new`", lambda: publish(f"new book{next(_folders)}", folder), 5)


def measure_large(folder: Path) -> None:
    print_head(*HEAD)
    for puzzles, runs, target in (1000, 3, 12), (10_000, 1, 132):
        config = write_book(folder, puzzles, "9x11", hints=True)
        _show_build(f"{puzzles:,} 9x11 puzzles with hints", config, folder, runs, target)
    _show_command("generate --size 6x6 --level easy --count 1000000", folder, 1)


def measure_formats(folder: Path) -> None:
    print_head(*HEAD)
    for kind in "pdf", "pdf-art", "svg", "eps", "png", "tiff", "html":
        config = write_book(folder, 200, "9x11", formats=[kind])
        _show_build(f"200 9x11 puzzles with `{kind}`", config, folder, 1)
    _show_build("20 25x25 puzzles", write_book(folder, 20, "25x25", min_cell="6mm"), folder, 1)


def measure_year(folder: Path) -> None:
    print_head(*HEAD)
    week = (CONFIGS / "daily-column.yaml").read_text("utf-8")
    every_day = week.replace("\ndays:\n", "\ndays:\n  sun: {level: master, size: 9x9}\n")
    (folder / "daily-column.yaml").write_text(every_day, "utf-8")
    filler = [sys.executable, "-m", "benchmarks.full_archive"]
    subprocess.run([*filler, folder / "full.sqlite", "2031-01-01"], check=True)

    (folder / "empty.sqlite").touch()

    def year(archive: str) -> Run:
        name = f"run{next(_folders)}"
        shutil.copy(folder / archive, folder / f"{name}.sqlite")
        os.sync()  # Or the build's first commit would pay for writing the copy.
        run = publish(
            f"build daily-column.yaml {YEAR} --archive {name}.sqlite --out {name}", folder
        )
        shutil.rmtree(folder / name)  # Or the next copy of the archive would contradict it.
        return run

    # In turns, because the difference looked for is smaller than the machine's drift.
    pairs = [(year("full.sqlite"), year("empty.sqlite")) for _ in range(5)]
    _print_runs("A year of daily columns", [empty for _, empty in pairs], 8)
    _print_runs("The same, with 100,000 puzzles archived", [full for full, _ in pairs], "+10%")


def measure_supplied(folder: Path) -> None:
    print_head(*HEAD)
    for level in LADDER:
        publish(f"generate --size 7x7 --level {level} --count 1000", folder, f"{level}.jsonl")
    files = " ".join(f"{level}.jsonl" for level in LADDER)
    solve = f"solve {files} --json"
    _show("`solve --json`, 5,000 7x7 of all levels", lambda: publish(solve, folder), 3, 4)
    _show("`answers`, 1,000 hard 7x7", lambda: _answers("hard.jsonl", folder), 1)
    for kind in OutputFormat:
        there = publish(f"convert {files} --to {kind}", folder, "converted.txt")
        _print_runs(f"`convert`, the 5,000 to {kind}", [there])
        back = publish("convert converted.txt --to jsonl", folder)
        _print_runs(f"`convert`, the 5,000 from {kind}", [back])


def write_book(folder: Path, puzzles: int, size: str, **options: object) -> str:
    sections = [{"level": level, "size": size, "count": puzzles // len(LADDER)} for level in LADDER]
    config = {"title": "Benchmark", "sections": sections, **options}
    (folder / "book.yaml").write_text(json.dumps(config), "utf-8")
    return "book.yaml"


def _build(arguments: str, folder: Path, **environment: str) -> Run:
    """From nothing: a new archive and a new folder."""
    name = f"run{next(_folders)}"
    run = publish(f"build {arguments} --archive {name}.sqlite --out {name}", folder, **environment)
    shutil.rmtree(folder / name)
    return run


def _rebuild_weekly(folder: Path) -> Run:
    config = folder / "weekly.yaml"
    config.write_text(config.read_text("utf-8").replace("\nsubtitle: ", "\nsubtitle: A "), "utf-8")
    return publish("build weekly.yaml --out weekly", folder)


def _answers(file: str, folder: Path) -> Run:
    return publish(f"answers {file} --out key{next(_folders)}.pdf", folder)


def _show_build(what: str, arguments: str, folder: Path, runs: int, target: object = "") -> None:
    _show(what, lambda: _build(arguments, folder), runs, target)


def _show_command(command: str, folder: Path, runs: int) -> None:
    _show(f"`{command}`", lambda: publish(command, folder), runs)


def _show(what: str, run: Callable[[], Run], runs: int, target: object = "") -> None:
    _print_runs(what, [run() for _ in range(runs)], target)


def _print_runs(what: str, runs: list[Run], target: object = "") -> None:
    seconds, cpu_seconds, megabytes = map(median, zip(*runs, strict=True))
    print_row(what, f"{seconds:.2f}", f"{cpu_seconds:.2f}", f"{megabytes:.0f}", target)
