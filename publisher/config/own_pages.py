"""The author's own pages: words to be set, or a PDF that was designed elsewhere."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, Self

from pydantic import (
    AfterValidator,
    Field,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)

from publisher.config import limits, values
from publisher.config.assets import check_bytes
from publisher.config.fields import (
    FORM,
    File,
    Line,
    Model,
    Prose,
    Typed,
    address,
    existing_file,
    refuse,
)
from publisher.config.rich_text import RichText, from_file, parse_rich_text

SAME_SIZE = 1.5  # Points. Programs round their pages differently.
SOURCES = ("text", "file", "markdown", "pdf")


class DesignedPdf(NamedTuple):
    path: Path
    sizes: tuple[values.PageSize, ...]  # Of each page, trimmed and upright.

    def misfit(self, wanted: values.PageSize) -> str | None:
        for number, size in enumerate(self.sizes, 1):
            if max(abs(size.width - wanted.width), abs(size.height - wanted.height)) > SAME_SIZE:
                return (
                    f"its page {number} is {size.in_words}, and the book's are {wanted.in_words}. "
                    "Export it at that size, without bleed: it is never scaled."
                )
        return None


def parse_place(text: str) -> str | int:
    """`front`, `back`, or the number of the puzzle that it stands before."""
    if found := re.fullmatch("before (?:puzzle )?([0-9]{1,6})", values.tidy(text)):
        return int(found[1])
    return values.parse_choice(text, ("front", "back", "before 41"), "a place in the book")


def _readable(path: Path) -> Path:
    """Its mistakes belong to this key."""
    from_file(path)
    return path


def _designed_pdf(typed: Any, info: ValidationInfo) -> DesignedPdf:
    path = check_bytes(existing_file(typed, info))
    return _measured(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=16)
def _measured(path: Path, _version: int) -> DesignedPdf:
    import pikepdf

    try:
        with path.open("rb") as file, pikepdf.open(file) as pdf:
            if not 1 <= len(pdf.pages) <= limits.PLACED_PAGES:
                raise ValueError(
                    f"{path} has {len(pdf.pages):,} pages. Use 1 to {limits.PLACED_PAGES}."
                )
            sizes = []
            for page in pdf.pages:
                pikepdf.parse_content_stream(page)
                box, unit = pikepdf.Rectangle(page.trimbox), float(page.obj.get("/UserUnit", 1))
                sides = (abs(box.width) * unit, abs(box.height) * unit)
                is_turned = int(page.obj.get("/Rotate", 0)) % 180
                sizes.append(values.PageSize(*(sides[::-1] if is_turned else sides)))
            if pdf.get_warnings():
                raise pikepdf.PdfError
    except pikepdf.PasswordError:
        raise ValueError(f"{path} has a password. Export it again without one.") from None
    except (pikepdf.PdfError, TypeError):
        raise ValueError(f"{path} is not a whole PDF. Export it again.") from None
    return DesignedPdf(path, tuple(sizes))


class TextPage(Model):
    title: Line | None = None
    """The heading, and the name in the contents. By default Markdown's opening `#` heading."""
    file: Annotated[File, AfterValidator(_readable)] | None = None
    """A text to print: Markdown if it ends in `.md`, and otherwise plain."""
    text: Prose | None = None
    """Plain text. An empty line starts a paragraph."""
    content: Annotated[RichText, WithJsonSchema({"type": "string", FORM: "text"})] = Field(
        default_factory=RichText, alias="markdown", validate_default=True
    )
    """Text with Markdown's headings, emphasis, lists, links and pictures."""
    pdf: (
        Annotated[
            DesignedPdf,
            PlainValidator(_designed_pdf),
            WithJsonSchema({"type": "string", FORM: "file"}),
        ]
        | None
    ) = None
    """Pages that were designed elsewhere, at the book's own size."""
    qr: (
        Annotated[str, address(r"(https?://|mailto:)[^\s/#?]\S*", "https://example.com/review")]
        | None
    ) = None
    """An address to print under the text, with its QR code."""
    place: Annotated[str | int, Typed(parse_place, "front, back, before NUMBER")] = "front"
    """Before the puzzles, after the answers, or before the page of one puzzle."""

    @field_validator("content", mode="plain")
    @classmethod
    def _read(cls, typed: Any, info: ValidationInfo) -> RichText:
        if not isinstance(typed, RichText):
            return parse_rich_text({"markdown": typed}, info)
        if file := info.data.get("file"):
            return from_file(file)
        return RichText.typed(text) if (text := info.data.get("text")) else typed

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        named = self.model_fields_set & {"content", *SOURCES}
        if len(named) > 1 or not (named or self.qr):
            raise ValueError("a page needs one of 'text', 'file', 'markdown' and 'pdf'.")
        if self.pdf and self.qr:
            refuse([(("qr",), "a PDF is placed as it is. Put the code on a page of text.")])
        return self
