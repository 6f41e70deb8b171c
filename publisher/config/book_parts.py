"""The smaller models of a book: its page, its parts, the author's pages and the cover."""

from typing import Annotated, Any, Self

from pydantic import Field, field_validator

from publisher.config import values
from publisher.config.assets import ImageFile
from publisher.config.colours import ColourOption
from publisher.config.fields import (
    Model,
    Switch,
    Typed,
    as_typed,
    length,
)
from publisher.config.rich_text import RichOption

Margin = Annotated[float, length("0", "4in")]
Trim = Annotated[
    values.PageSize,
    Typed(values.parse_page_size, ", ".join([*values.PAGE_NAMES, "6x9in", "148x210mm"])),
]
# What a booklet does without, unless asked.
BOOK_ONLY = ("title_page", "contents", "example", "techniques", "section_openers")


class Margins(Model):
    top: Margin | None = None
    """From the top edge to the running head."""
    bottom: Margin | None = None
    """From the bottom edge to the page number."""
    inside: Margin | None = None
    """At the binding."""
    outside: Margin | None = None
    """At the outer edge."""


class PageSetup(Model):
    size: Trim = as_typed("a4")
    """The trimmed page."""
    margins: Margins = Field(default_factory=Margins)
    """One length for all four, or each by name. By default wider than the printer's least."""

    @field_validator("margins", mode="before", json_schema_input_type=Margins | Margin)
    @classmethod
    def _all_four(cls, typed: Any) -> Any:
        if not isinstance(typed, str):
            return typed
        values.parse_length(typed)  # A mistake in it is reported once, not four times.
        return dict.fromkeys(Margins.model_fields, typed)


class BookParts(Model):
    front_page: Switch = False
    """The title and how to play on one page. On in a booklet that has no title page."""
    title_page: Switch = True
    """Off in a booklet."""
    copyright_page: Switch = True
    """Off in a booklet that has no `copyright` or `isbn`."""
    contents: Switch = True
    """Off in a booklet."""
    how_to_play: Switch = True
    """The rules on a page of their own, with a figure. Off where there is a front page."""
    page_rules: Switch = False
    """The rules in short on every page of puzzles, so that a sheet can stand alone."""
    example: Switch = True
    """A worked example. Off in a booklet."""
    techniques: Switch = True
    """A guide to the techniques that the book needs. Off in a booklet."""
    section_openers: Switch = True
    """A right-hand page that opens each section. Off in a booklet."""
    running_heads: Switch = True
    """The title and section at the top of each page."""
    folios: Switch = True
    """Page numbers."""
    answers: Switch = True
    """The answers at the back. The key also comes as a file of its own."""

    def completed(self, booklet: bool, has_rights: bool) -> Self:
        """With the defaults of a booklet or of a whole book for what the user left out."""
        chosen = {name: getattr(self, name) for name in self.model_fields_set}
        parts = dict.fromkeys(BOOK_ONLY, not booklet) | chosen
        parts.setdefault("copyright_page", has_rights or not booklet)
        parts.setdefault("front_page", booklet and not parts["title_page"])
        parts.setdefault("how_to_play", parts["title_page"] if booklet else not parts["front_page"])
        return self.model_copy(update=parts)


class Cover(Model):
    image: ImageFile | None = None
    """Your own picture, at 300 dpi or more: the front, or the whole wrap with its bleed."""
    colour: ColourOption | None = None
    """The main colour. By default the accent, or else the theme's."""
    blurb: RichOption | None = None
    """The text on the back. An empty line starts a paragraph."""
    lettering: Switch | None = None
    """Print the title and author on the front. By default only where there is no `image`."""
    spine_text: Switch = True
    """Print the title and author on the spine, where the printer allows it."""
