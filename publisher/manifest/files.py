"""The files that a build wrote, and what is printed in them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from publisher.manifest.limits import Area, Limits

FileKind = Literal["interior", "answers", "cover", "column", "art", "play"]
Role = Literal["puzzle", "answer"]


@dataclass(frozen=True, slots=True)
class Caption:
    """Wording that goes with each puzzle, or each answer, of a file.

    The proof fills in {id}, {level}, {page}, {puzzle_page}, {hint_page} and {answer_page}.
    """

    of: Role
    where: Literal["above", "below", "page"]
    text: str


@dataclass(frozen=True, slots=True)
class Code:
    """The QR code of a puzzle, and the address that it must open."""

    id: str  # Empty for the code on an author's page.
    page: int
    address: str


@dataclass(frozen=True, slots=True)
class ContentsRow:
    """A chapter's row in the table of contents."""

    title: str
    page: int
    box: Area
    starts: int  # The page on which the chapter was drawn, whatever the row says.
    text_area: Area  # Of that page. A running head stands outside it, and a heading within.
    is_numbered: bool = True


@dataclass(frozen=True, slots=True)
class PlacedPage:
    """A page that shows one of the user's own PDF."""

    page: int
    source: str  # The file's name, without its folder.
    source_page: int


@dataclass(frozen=True, slots=True)
class File:
    path: str  # From the build's folder, with forward slashes.
    kind: FileKind
    limits: Limits | None = None
    captions: tuple[Caption, ...] = ()
    date: str | None = None  # Of a column's issue.
    solution_only: bool = False  # A column without its puzzle.
    codes: tuple[Code, ...] = ()
    contents: tuple[ContentsRow, ...] = ()
    placed: tuple[PlacedPage, ...] = ()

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
class Inventory:
    """What a build, or a part of one, consists of. Parts are combined with `+` or `total`."""

    files: tuple[File, ...] = ()
    printed: tuple[Printed, ...] = ()
    facts: tuple[str, ...] = ()  # Lines for the closing summary.
    extras: tuple[Extra, ...] = ()
    level_words: Mapping[str, str] = field(default_factory=dict)
    page_counts: Mapping[str, int] = field(default_factory=dict)  # By path.
    hint_pages: Mapping[str, int] = field(default_factory=dict)  # In the interior, by id.

    def __add__(self, other: "Inventory") -> "Inventory":
        return Inventory.total((self, other))

    @staticmethod
    def total(parts: Iterable["Inventory"]) -> "Inventory":
        parts = list(parts)
        return Inventory(
            tuple(file for part in parts for file in part.files),
            tuple(grid for part in parts for grid in part.printed),
            tuple(fact for part in parts for fact in part.facts),
            tuple(extra for part in parts for extra in part.extras),
            {level: word for part in parts for level, word in part.level_words.items()},
            {path: count for part in parts for path, count in part.page_counts.items()},
            {id: page for part in parts for id, page in part.hint_pages.items()},
        )
