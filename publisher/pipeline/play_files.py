"""The playable edition: one HTML file for a book, or for each date of a column."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Any

from publisher.config.book import BookConfig
from publisher.config.column import ColumnConfig
from publisher.config.publication import Publication
from publisher.edition import Entry, Issue, Section
from publisher.language.words import Words, capitalised
from publisher.layout.qr import play_file_name, puzzle_address
from publisher.manifest.files import File, Made
from publisher.puzzle.solver import steps_of
from publisher.render.html import Look, PlaySection, playable_page
from publisher.render.html_puzzle import entry_data
from publisher.workers import Workers, tasks_of

CELLS_PER_TASK = 2000

Labelled = tuple[Entry, str]


def write_book_play(
    config: BookConfig, sections: Sequence[Section], folder: Path, workers: Workers
) -> Made:
    words = Words(config.language, config.text)
    entries = [entry for section in sections for entry in section.entries]
    data = _data([(entry, words("play.puzzle", id=entry.id)) for entry in entries], words, workers)
    parts = [PlaySection(part.title, list(islice(data, len(part.entries)))) for part in sections]
    bylines = [line for line in (config.subtitle, config.author) if line]
    look = Look(config.title, bylines, config.theme, config.three_mistakes, listed=True)
    name = play_file_name(config.name, config.edition)
    file = _write(folder, name, playable_page(look, parts, words))
    return Made(files=(file,), facts=_upload_advice(config, file, entries[0]))


def write_column_play(
    config: ColumnConfig, issues: Sequence[Issue], folder: Path, workers: Workers
) -> Made:
    """A date's file holds that date's puzzle and no other."""
    words = Words(config.language, config.text)
    labelled = [(issue.entry, capitalised(words.date(issue.date, "long"))) for issue in issues]
    look = Look(config.title, [], config.theme, config.three_mistakes, listed=False)
    files = []
    for data in _data(labelled, words, workers):
        page = playable_page(look, [PlaySection(None, [data])], words)
        files.append(_write(folder, play_file_name(config.name, data["id"]), page))
    return Made(files=tuple(files), facts=_upload_advice(config, files[0], issues[0].entry))


def _data(labelled: Sequence[Labelled], words: Words, workers: Workers) -> Iterator[dict[str, Any]]:
    tasks = tasks_of(labelled, lambda each: len(each[0].puzzle.blocks), CELLS_PER_TASK)
    return chain.from_iterable(workers.map(partial(_solve_and_word, words), tasks))


def _solve_and_word(words: Words, labelled: Sequence[Labelled]) -> list[dict[str, Any]]:
    return [entry_data(entry, label, steps_of(entry.puzzle), words) for entry, label in labelled]


def _write(folder: Path, name: str, page: str) -> File:
    (folder / name).write_text(page, encoding="utf-8", newline="\n")
    return File(name, "play")


def _upload_advice(config: Publication, file: File, entry: Entry) -> tuple[str, ...]:
    """A printed code cannot be mended, so the user sees where the first one leads."""
    if not config.play_url:
        return ()
    address = puzzle_address(config.play_url, file.path, entry.id)
    return (f"The first QR code opens {address}: upload {file.path} so that it does",)
