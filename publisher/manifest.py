"""What a build made, where each grid is printed, and what the proof must hold the files to."""

import json
import os
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Any, Literal

from publisher.puzzle.model import Puzzle
from publisher.puzzle.records import record_of

FILE_NAME = "manifest.json"
FORMAT = 1

Kind = Literal["interior", "answers", "cover", "column", "art", "play"]
Role = Literal["puzzle", "answer"]
# Left, bottom, width and height, in points from the lower left of the MediaBox.
Area = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Margins:
    """The least white around the ink, from the trimmed edge. Page 1 has its inside on the left."""

    inside: float
    outside: float
    top: float
    bottom: float


@dataclass(frozen=True, slots=True)
class Wrap:
    """A cover: back, spine and front. Its `size` is that of one face."""

    spine: float
    pages: int  # Of the interior that the spine was measured for.
    text_inset: float
    spine_text_inset: float | None = None  # None where the spine is too thin for text.
    barcode: Area | None = None
    isbn: str | None = None  # Without one the barcode's area must stay empty.


@dataclass(frozen=True, slots=True)
class Limits:
    """What a printer asks of a PDF. Lengths are in points, and 1 is a solid ink."""

    printer: str = "desktop"
    size: tuple[float, float] | None = None  # Trimmed.
    bleed: float = 0
    margins: Margins | None = None
    least_line: float = 0
    least_type: float = 0
    lightest_grey: float = 0
    darkest_grey: float = 1  # Short of solid black.
    black_only: bool = True
    ink_limit: float = 4
    least_dpi: float = 0
    pdfx: bool = False
    least_pages: int = 1
    most_pages: int | None = None
    even_pages: bool = False
    last_page_blank: bool = False
    most_blank_pages: int | None = None  # In a row, before the last printed page.
    most_blank_pages_at_end: int | None = None
    first_page: int = 1  # The number that the file's first page has in its book.
    wrap: Wrap | None = None

    @property
    def sheet_size(self) -> tuple[float, float] | None:
        """The size of the PDF's pages."""
        if self.size is None:
            return None
        width, height = self.size
        if self.wrap:
            width = 2 * width + self.wrap.spine
        return width + 2 * self.bleed, height + 2 * self.bleed


@dataclass(frozen=True, slots=True)
class Caption:
    """Wording that goes with each puzzle, or each answer, of a file.

    The proof fills in {id}, {level}, {page}, {puzzle_page}, {hint_page} and {answer_page}.
    """

    of: Role
    where: Literal["above", "below", "page"]
    text: str


@dataclass(frozen=True, slots=True)
class File:
    path: str  # From the build's folder, with forward slashes.
    kind: Kind
    limits: Limits | None = None
    captions: tuple[Caption, ...] = ()
    date: str | None = None  # Of a column's issue.
    solution_only: bool = False  # A column without its puzzle.

    @property
    def is_pdf(self) -> bool:
        return self.path.lower().endswith(".pdf")


@dataclass(frozen=True, slots=True)
class Extra:
    """A file for the publisher's own use, such as a contact sheet or the proof report."""

    path: str
    kind: str


@dataclass(frozen=True, slots=True)
class Printed:
    """One grid in a PDF. The box lies on the centre line of its frame."""

    id: str
    role: Role
    file: str
    page: int
    box: Area


@dataclass(frozen=True, slots=True)
class Made:
    """What one part of a build wrote. Parts are combined with `+`, or many with `total`."""

    files: tuple[File, ...] = ()
    printed: tuple[Printed, ...] = ()
    facts: tuple[str, ...] = ()  # Lines for the closing summary.
    extras: tuple[Extra, ...] = ()
    level_words: Mapping[str, str] = field(default_factory=dict)
    page_counts: Mapping[str, int] = field(default_factory=dict)  # By path.
    hint_pages: Mapping[str, int] = field(default_factory=dict)  # In the interior, by id.

    def __add__(self, other: "Made") -> "Made":
        return Made.total((self, other))

    @staticmethod
    def total(parts: Iterable["Made"]) -> "Made":
        parts = list(parts)
        return Made(
            tuple(file for part in parts for file in part.files),
            tuple(grid for part in parts for grid in part.printed),
            tuple(fact for part in parts for fact in part.facts),
            tuple(extra for part in parts for extra in part.extras),
            {level: word for part in parts for level, word in part.level_words.items()},
            {path: count for part in parts for path, count in part.page_counts.items()},
            {id: page for part in parts for id, page in part.hint_pages.items()},
        )


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a column's puzzles are on record."""

    archive: str  # As `shareable` writes it.
    name: str
    edition: str
    prints_solutions: bool = True

    @property
    def archive_path(self) -> Path:
        return _expanded(self.archive)


def shareable(path: Path) -> str:
    """The full path with `~` for the home folder, whose name is nobody else's business."""
    path, home = path.resolve(), _expanded("~").resolve()
    return ("~" / path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def _expanded(path: str) -> Path:
    """`Path.expanduser` would raise for a user who has no home folder."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


@dataclass(frozen=True, slots=True)
class Manifest:
    puzzles: Mapping[str, Puzzle]  # By id.
    made: Made
    origin: Origin | None = None


def write_manifest(manifest: Manifest, folder: Path) -> None:
    """One file or puzzle a line, so that a person can find their way in it."""
    made = manifest.made
    parts = {
        "format": str(FORMAT),
        "files": _lines(made.files),
        "extras": _lines(made.extras),
        "page_counts": _json(made.page_counts),
        "level_words": _json(made.level_words),
        **({"origin": _json(manifest.origin)} if manifest.origin else {}),
        "puzzles": _lines(_records(manifest)),
    }
    text = ",\n ".join(f'"{key}": {value}' for key, value in parts.items())
    (folder / FILE_NAME).write_text("{" + text + "}\n", encoding="ascii", newline="\n")


def _records(manifest: Manifest) -> Iterable[dict[str, Any]]:
    places = defaultdict(list)
    for grid in manifest.made.printed:
        box = [round(length, 3) for length in grid.box]
        places[grid.id].append({"as": grid.role, "file": grid.file, "page": grid.page, "box": box})
    for id, puzzle in manifest.puzzles.items():
        hint = manifest.made.hint_pages.get(id)
        yield (
            record_of(puzzle, id) | {"printed": places[id]} | ({"hint_page": hint} if hint else {})
        )


def _lines(values: Iterable[object]) -> str:
    return "[" + ",".join(f"\n  {_json(value)}" for value in values) + "]"


def _json(value: object) -> str:
    return json.dumps(value, default=_set_fields)


def _set_fields(value: object) -> dict[str, object]:
    """The fields that differ from their defaults."""
    assert is_dataclass(value)
    pairs = ((part, getattr(value, part.name)) for part in fields(value))
    return {part.name: held for part, held in pairs if held != part.default}
