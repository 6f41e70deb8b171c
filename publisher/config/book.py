"""A book or booklet."""

import re
from math import ceil
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from publisher.config import limits, values
from publisher.config.book_parts import BookParts, Cover, PageSetup, Trim
from publisher.config.fields import (
    FileName,
    Line,
    Prose,
    Switch,
    Typed,
    as_typed,
    choice,
    length,
    listed,
    parse_switch,
    refuse,
    whole_number,
)
from publisher.config.own_pages import TextPage
from publisher.config.printers import Paper, Printer, PrinterName, printer_named
from publisher.config.publication import LEAST_BORDER_RATIO, PublicationLayout
from publisher.config.sources import SectionConfig, with_rules

BLANKS = ("name", "date", "time")


def parse_isbn(text: str) -> str:
    """The hyphenated ISBN-13."""
    from stdnum import exceptions, isbn

    digits = re.sub(r"^\s*ISBN(?:[- ]?1[03](?=[: ]))?:?", "", text.upper())
    try:
        return str(isbn.format(isbn.validate(digits, convert=True)))
    except exceptions.InvalidChecksum:
        cause = "its last digit does not match the others, so one is mistyped"
    except exceptions.ValidationError:
        cause = "it must have 13 digits that start with 978 or 979, or the older 10"
    raise ValueError(f"{values.quoted(text)} is not an ISBN: {cause}.")


def _profile_so_far(info: ValidationInfo) -> Printer | None:
    if "printer" in info.data and "overrides" in info.data:
        return printer_named(info.data["printer"], info.data.get("ink", "black")).overridden(
            info.data["overrides"]
        )
    return None


class BookLayout(PublicationLayout):
    """How a book presents its puzzles, whichever they are."""

    kind: Annotated[Literal["book"], choice(["book"], "a kind")] = "book"
    """A book is the default."""
    subtitle: Line | None = None
    """A line under the title."""
    author: Line | None = None
    """The name on the title page and the cover."""
    imprint: Line | None = None
    """The publisher's name."""
    copyright: Prose | None = None
    """The copyright notice. By default it is made from the author and the year."""
    isbn: Annotated[str, Typed(parse_isbn, "ISBN")] | None = None
    """Checked, then printed on the copyright page and as the cover's barcode."""
    edition: FileName = "1"
    """Another edition has other puzzles."""
    printer: Annotated[PrinterName, choice(get_args(PrinterName), "a printer")] = "desktop"
    """`desktop` makes a lean booklet with links; the others a whole book with a cover."""
    paper: Annotated[Paper, choice(get_args(Paper), "a paper")] = "white"
    """It sets the spine's width and the most pages."""
    spine_width: Annotated[float, length("0", "4in")] | None = None
    """The printer's own figure, in place of the computed one."""
    page: PageSetup = Field(default_factory=PageSetup, validate_default=True)
    """The page's size and margins. `page: a5` sets the size alone."""
    booklet: Switch = False
    """Also impose the pages two to a sheet, to fold and staple. For `desktop` only."""
    parts: BookParts = Field(default_factory=BookParts, validate_default=True)
    """Switch each part on or off."""
    text_pages: tuple[TextPage, ...] = ()
    """Your own pages, such as a foreword."""
    cover: Cover | None = as_typed(None)
    """`true`, `false`, or its options. On for every printer but `desktop`."""
    blanks: Annotated[
        tuple[Annotated[str, choice(BLANKS, "a blank")], ...], BeforeValidator(listed)
    ] = ()
    """Lines to write on: `name` and `date` on each page of puzzles, `time` under each puzzle."""
    hints: Switch = False
    """An appendix of hints before the answers."""
    answers_per_page: Annotated[int, whole_number(1, 200)] | None = None
    """Grids on a page of answers. By default, as many as fit well."""
    large_print: Switch = False
    """All type at 16 pt or more, answers included."""
    min_cell: Annotated[float, length("4mm", "40mm")] = as_typed("9mm")
    """The least cell of a grid to solve."""

    @property
    def profile(self) -> Printer:
        return printer_named(self.printer, self.ink).overridden(self.overrides)

    def spine(self, pages: int) -> float:
        if self.spine_width is not None:
            return self.spine_width
        return self.profile.spine_width(pages, self.paper)

    @model_validator(mode="after")
    def _lines_suit_printer(self) -> Self:
        printer = self.profile
        least = {"cell": printer.least_line, "block": printer.least_line * LEAST_BORDER_RATIO}
        remedy = "or lower 'overrides: {least_line: ...}'"
        refuse(
            (("lines", name), f"{printer.label} needs {least[name]:g}pt. Use that, {remedy}.")
            for name, weight in self.lines
            if weight and weight < least[name] - 1e-6
        )
        return self

    @field_validator("page", mode="before", json_schema_input_type=PageSetup | Trim)
    @classmethod
    def _size_alone(cls, typed: Any) -> Any:
        return {"size": typed} if isinstance(typed, str) else typed

    @field_validator("page")
    @classmethod
    def _page_suits_printer(cls, page: PageSetup, info: ValidationInfo) -> PageSetup:
        if (printer := _profile_so_far(info)) is None:
            return page
        least = dict.fromkeys(("top", "bottom", "outside"), printer.least_margin)
        least["inside"] = printer.gutter(0)
        problems = [
            (
                ("margins", side),
                f"{printer.label} needs {least[side] / values.INCH:g}in "
                f"({ceil(least[side] / values.MM * 100 - 1e-6) / 100:g}mm) or more.",
            )
            for side, margin in page.margins
            if margin is not None and margin < least[side] - 0.01
        ]
        if printer.custom_trims and not printer.takes(page.size):
            sizes = " to ".join(printer.custom_trims)
            sizes += "".join(f", but not {size.upper()}" for size in printer.refused_trims)
            refuse([*problems, (("size",), f"{printer.label} prints sizes from {sizes}.")])
        refuse(problems)
        return page

    @field_validator("ink")
    @classmethod
    def _ink_is_for_books(cls, ink: str) -> str:
        if ink == "spot":
            raise ValueError("book printers have no spot inks. With 'colour', its CMYK is used.")
        return ink

    @field_validator("paper")
    @classmethod
    def _paper_suits_ink(cls, paper: Paper, info: ValidationInfo) -> Paper:
        if (printer := _profile_so_far(info)) and paper not in printer.spines:
            raise ValueError(f"{printer.label} has no {paper} paper. Use white, or 'ink: black'.")
        return paper

    @field_validator("booklet")
    @classmethod
    def _booklet_is_for_desktop(cls, booklet: bool, info: ValidationInfo) -> bool:
        if booklet and info.data.get("printer", "desktop") != "desktop":
            raise ValueError("this printer wants single pages. Remove it, or use 'desktop'.")
        return booklet

    @field_validator("text_pages")
    @classmethod
    def _pdfs_fit(cls, pages: tuple[TextPage, ...], info: ValidationInfo) -> tuple[TextPage, ...]:
        if "page" in info.data:
            misfits = (page.pdf and page.pdf.misfit(info.data["page"].size) for page in pages)
            refuse(((index, "pdf"), each) for index, each in enumerate(misfits) if each)
        return pages

    @field_validator("parts")
    @classmethod
    def _complete_parts(cls, parts: BookParts, info: ValidationInfo) -> BookParts:
        has_rights = bool(info.data.get("copyright") or info.data.get("isbn"))
        return parts.completed(info.data.get("printer") == "desktop", has_rights)

    @field_validator("cover", mode="before", json_schema_input_type=Cover | Switch)
    @classmethod
    def _switch_cover(cls, typed: Any, info: ValidationInfo) -> Any:
        if typed is None:
            return None if info.data.get("printer") == "desktop" else {}
        if isinstance(typed, str):
            if "." in typed:
                raise ValueError("for your own picture, write 'cover: {image: FILE}'.")
            return {} if parse_switch(typed) else None
        return typed


class BookConfig(BookLayout):
    sections: tuple[SectionConfig, ...]
    """The runs of puzzles, in order."""

    @model_validator(mode="before")
    @classmethod
    def _hand_down_rules(cls, typed: Any) -> Any:
        if isinstance(typed, dict) and isinstance(typed.get("sections"), list):
            sections = [with_rules(each, typed.get("rules")) for each in typed["sections"]]
            return {**typed, "sections": sections}
        return typed

    @field_validator("sections")
    @classmethod
    def _count_puzzles(cls, sections: tuple[SectionConfig, ...]) -> tuple[SectionConfig, ...]:
        if not sections:
            raise ValueError("a book needs at least one section.")
        if (total := sum(each.count or 0 for each in sections)) > limits.PUZZLES_PER_BUILD:
            raise ValueError(
                f"these ask for {total:,} puzzles, and one build holds "
                f"{limits.PUZZLES_PER_BUILD:,}. Split them over several editions."
            )
        return sections
