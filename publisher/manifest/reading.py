"""Reads a build's manifest back, trusting nothing in it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from publisher.config.values import parse_file_name
from publisher.errors import InputError
from publisher.formats.model import ReadingFault
from publisher.formats.records import puzzle_of
from publisher.manifest.files import Extra, File, Inventory, Printed, Role
from publisher.manifest.model import FILE_NAME, Manifest, Origin
from publisher.puzzle.model import Grade, Level, Puzzle
from publisher.text_files import MEGABYTE, read_text

LARGEST_MANIFEST = 500 * MEGABYTE
Side = Annotated[float, Field(ge=1)]


class _Model(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class _Place(_Model):
    role: Role = Field(alias="as")
    file: str
    page: int = Field(ge=1)
    box: tuple[float, float, Side, Side]


class _Record(_Model):
    id: str
    rules: str
    level: Level
    score: float
    effort: int
    blocks: Any
    givens: Any
    solution: list[Any] = Field(min_length=1)
    printed: list[_Place]
    credit: str | None = None
    hint_page: int | None = Field(None, ge=1)


class _Digest(_Model):
    path: str
    sha256: str | None = None


class _Manifest(_Model):
    format: Literal[1]
    files: tuple[File, ...]
    puzzles: list[_Record]
    extras: tuple[Extra, ...] = ()
    page_counts: dict[str, int] = Field(default_factory=dict)
    level_words: dict[str, str] = Field(default_factory=dict)
    origin: Origin | None = None
    file_digests: tuple[_Digest, ...] = Field(validation_alias="files")
    extra_digests: tuple[_Digest, ...] = Field((), validation_alias="extras")


def read_manifest(folder: Path) -> Manifest:
    path = folder / FILE_NAME
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder. Name the one that a build wrote.")
    if not path.exists():
        found = next(folder.glob(f"*/{FILE_NAME}"), None)
        remedy = f"Did you mean {found.parent}?" if found else "Name the folder that a build wrote."
        raise InputError(f"{folder}: this folder has no {FILE_NAME}. {remedy}")
    try:
        return _manifest_of(_Manifest.model_validate_json(read_text(path, LARGEST_MANIFEST)))
    except ValidationError as errors:
        error = errors.errors()[0]
        place = ".".join(map(str, error["loc"]))
        cause = f"{place}: {error['msg']}" if place else error["msg"]
    except ReadingFault as fault:
        cause = str(fault).rstrip(".")
    raise InputError(
        f"{path}: this is damaged, or not from this version ({cause}). Build again, or use "
        "another copy."
    )


def _manifest_of(read: _Manifest) -> Manifest:
    listed = read.file_digests + read.extra_digests
    for file in listed:
        # Windows' rules take both kinds of slash, and drives.
        if (path := PureWindowsPath(file.path)).anchor or ".." in path.parts:
            raise ReadingFault(f"{file.path!r} is outside the folder")
    pdfs = {file.path for file in read.files if file.is_pdf}
    puzzles: dict[str, Puzzle] = {}
    printed = []
    for record in read.puzzles:
        if record.id in puzzles:
            raise ReadingFault(f"puzzle {record.id} is listed twice")
        puzzles[record.id] = _puzzle_of(record)
        for place in record.printed:
            if place.file not in pdfs:
                raise ReadingFault(
                    f"puzzle {record.id} is placed in {place.file!r}, not a listed PDF"
                )
            printed.append(Printed(record.id, place.role, place.file, place.page, place.box))
    origin = read.origin or _origin_of_book(read.files)
    _check_origin(origin)
    _check_ids(origin, list(puzzles))
    inventory = Inventory(
        files=read.files,
        printed=tuple(printed),
        extras=read.extras,
        level_words=read.level_words,
        page_counts=read.page_counts,
        hint_pages={record.id: record.hint_page for record in read.puzzles if record.hint_page},
    )
    credits = {record.id: record.credit for record in read.puzzles if record.credit}
    digests = {file.path: file.sha256 for file in listed if file.sha256}
    return Manifest(origin, puzzles, inventory, credits, digests)


def _origin_of_book(files: Sequence[File]) -> Origin:
    """Version 0.1.0 wrote no origin for a book, but named the interior after it."""
    interior = next((file.path for file in files if file.kind == "interior"), "")
    return Origin(interior.removesuffix(".pdf"), "book")


def _check_origin(origin: Origin) -> None:
    """Its edition and its batch come to name folders."""
    try:
        if origin.edition:
            parse_file_name(origin.edition)
        for day in origin.batch.split("_") if origin.batch else ():
            date.fromisoformat(day)
    except ValueError as error:
        raise ReadingFault(f"origin: {error}") from None


def _check_ids(origin: Origin, ids: list[str]) -> None:
    if origin.kind == "book" and not (ids and origin.name):
        raise ReadingFault("it lists no puzzle, or no PDF")
    for number, id in enumerate(ids, 1):
        try:
            expected = str(number if origin.kind == "book" else date.fromisoformat(id))
        except ValueError:
            expected = None
        if id != expected:
            raise ReadingFault(f"{id!r} is not the id of this {origin.kind}'s next puzzle")


def _puzzle_of(record: _Record) -> Puzzle:
    try:
        puzzle = puzzle_of(dict(record))
    except ReadingFault as fault:
        raise ReadingFault(f"puzzle {record.id}: {fault}") from None
    return replace(puzzle, grade=Grade(record.level, record.score, record.effort))
