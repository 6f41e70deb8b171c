"""What `publish solve` does and prints."""

import shutil
import sys
from collections import Counter
from pathlib import Path

import typer

from publisher.cli.finding_text import report_lines
from publisher.cli.progress import long_job
from publisher.errors import InputError, ProofError
from publisher.formats.model import Item
from publisher.formats.reading import read_files, reading_of
from publisher.formats.records import json_line
from publisher.language.words import Words
from publisher.pipeline.puzzles.findings import Finding, language_of
from publisher.pipeline.puzzles.supplied import examine


def solve_files(
    files: list[Path],
    json: bool,
    explain: bool,
    rules: str | None,
    format: str | None,
    language: str,
    jobs: int | None,
) -> None:
    language = language_of(language)
    found = read_files(files, reading_of(format, rules))
    show = _print_record if json else _print_report
    tally: Counter[str] = Counter()
    # A bar would be torn up by reports printed to the same terminal.
    with long_job(jobs, not sys.stdout.isatty()) as (workers, report):
        findings = examine([item for item in found if isinstance(item, Item)], workers)
        for done, entry in enumerate(found):
            report("Checking puzzles", done, len(found))
            if isinstance(entry, Item):
                finding = next(findings)
                show(finding, language if explain else None)
                tally.update(_headings_of(finding))
            else:
                sys.stdout.flush()
                print(entry.problem, file=sys.stderr)
                tally["unreadable"] += 1
    sys.stdout.flush()
    if len(found) > 1:
        print(
            ", ".join(f"{count:,} {what}" for what, count in tally.items()) + ".", file=sys.stderr
        )
    if tally["sound"] < len(found):
        raise typer.Exit((InputError if tally["unreadable"] else ProofError).exit_status)


def _headings_of(finding: Finding) -> list[str]:
    """What the closing summary counts this puzzle under."""
    found = finding.diagnosis
    verdict = "with a wrong solution" if finding.puzzle.grade else found.verdict.value
    return ["sound" if found.sound else verdict] + ["repeated"] * bool(finding.same_as)


def _print_record(finding: Finding, language: str | None) -> None:
    record = finding.record()
    if language and finding.puzzle.grade:
        record["steps"] = finding.explanation(language)
    print(json_line(record))


def _print_report(finding: Finding, language: str | None) -> None:
    lines = report_lines(finding, shutil.get_terminal_size().columns)
    if language and finding.puzzle.grade:
        steps = enumerate(finding.explanation(language), 1)
        lines += ["", Words(language)("steps.place.counting")]
        lines += [f"{number:>3}. {step}" for number, step in steps]
    print(*lines, "", sep="\n")
