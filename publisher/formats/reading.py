"""Reads puzzle files, recognising each one's format from what is in it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from publisher.config.values import option, parse_rules
from publisher.errors import InputError
from publisher.formats import grids, janko, krazydad, pzpr, records, seismic
from publisher.formats.model import Found, Item, ReadingFault
from publisher.formats.names import InputFormat, choice
from publisher.puzzle.model import Rules
from publisher.text_files import MEGABYTE, name_of, read_any_text

LARGEST_FILE = 100 * MEGABYTE
MOST_FAULTS = 1_000  # In one file.
# How much of a file's start is searched for the signs of a format.
_SAMPLE = 100_000
_JSON = re.compile(r'\A\s*(\{|\[\s*[\[{\]"])|^[ \t\[]*\{\s*"', re.MULTILINE)


class Unreadable(NamedTuple):
    """Stands where a puzzle, or a whole file, could not be read."""

    problem: str


class ReadingOptions(NamedTuple):
    """How to read. By default the format is recognised, and a file's own rules hold."""

    format: InputFormat | None = None
    rules: Rules | None = None  # Whatever the file says.
    default_rules: Rules = Rules.SUGURU  # Where the file does not say.


def reading_of(format: str | None, rules: str | None) -> ReadingOptions:
    """From options as they are typed."""
    return ReadingOptions(
        choice("--format", format, InputFormat, "a format") if format else None,
        option("--rules", parse_rules, rules) if rules else None,
    )


def read_files(paths: Iterable[Path], reading: ReadingOptions) -> list[Item | Unreadable]:
    """Every puzzle in order. One without an id gets its position among them all, from 1."""
    found: list[Item | Unreadable] = []
    for path in paths:
        try:
            text = read_any_text(path, LARGEST_FILE)
        except InputError as error:
            found.append(Unreadable(str(error)))
        else:
            found += read_puzzles(text, name_of(path), reading, len(found) + 1)
    return found


def read_puzzles(
    text: str, source: str, reading: ReadingOptions, first: int = 1
) -> Iterator[Item | Unreadable]:
    """The puzzles in a text that messages call `source`."""
    position = faults = 0
    for position, (line, found) in enumerate(_found_in(text, reading), first):
        faults += isinstance(found, ReadingFault)
        if isinstance(found, Item):
            item = found._replace(id=found.id or str(position), place=f"{source}, line {line}")
            yield _under(reading.rules, item) if reading.rules else item
        elif faults > MOST_FAULTS:
            yield Unreadable(f"{source}, line {line}: too many faults to read any further.")
            return
        else:
            yield Unreadable(f"{source}, line {found.line or line}: {found}")
    if not position:
        cause = (
            "no puzzle was found. Type its block labels as two or more rows, an empty line, "
            f"then its givens; or use one of these formats: {', '.join(InputFormat)}."
        )
        yield Unreadable(f"{source}: {cause if text.strip() else 'there is nothing in it.'}")


def all_readable(found: Iterable[Item | Unreadable]) -> list[Item]:
    """Raises InputError with every fault, where there is any."""
    found = list(found)
    if problems := [entry.problem for entry in found if isinstance(entry, Unreadable)]:
        raise InputError(*problems)
    return [entry for entry in found if isinstance(entry, Item)]


def recognise(text: str) -> InputFormat:
    sample = text[:_SAMPLE]
    signs = (
        (_JSON, InputFormat.JSON),
        (janko.OPENING, InputFormat.JANKO),
        (pzpr.LINK, InputFormat.PZPR),
        (seismic.OPENING, InputFormat.SEISMIC),
    )
    return next((format for sign, format in signs if sign.search(sample)), InputFormat.GRIDS)


def _found_in(text: str, reading: ReadingOptions) -> Iterator[Found]:
    match reading.format or recognise(text):
        case InputFormat.JSON | InputFormat.JSONL:
            return records.read(text, reading.default_rules)
        case InputFormat.GRIDS | InputFormat.CSV:
            return grids.read(text, reading.default_rules)
        case InputFormat.JANKO:
            return janko.read(text)
        case InputFormat.PZPR:
            return pzpr.read(text)
        case InputFormat.SEISMIC:
            return seismic.read(text)
        case InputFormat.KRAZYDAD:
            return krazydad.read(text)


def _under(rules: Rules, item: Item) -> Item:
    if item.puzzle.rules == rules:
        return item
    return item._replace(puzzle=replace(item.puzzle, rules=rules), extra=records.unjudged(item))
