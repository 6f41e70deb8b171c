"""The author's own words, typed plainly or in Markdown, as passages to be set."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple
from urllib.parse import unquote, urlsplit

from pydantic import PlainValidator, ValidationInfo, WithJsonSchema

from publisher.config import limits, values
from publisher.config.assets import check_bytes, check_image
from publisher.config.fields import FORM, existing_file, file_in, parse_prose
from publisher.errors import InputError
from publisher.text_files import MEGABYTE, read_any_text

PAGE_BREAKS = ("\\pagebreak", "\\newpage")
DEEPEST_INDENT = 3
# Markdown would take ![](my photo.jpg) for words, and print it.
SPACED_NAME = re.compile(r"(!\[[^\]\n]{0,200}\]\() *([^<>\"\n]{1,200}?\.\w{3,4}) *\)")


class Run(NamedTuple):
    text: str
    is_bold: bool = False
    is_italic: bool = False
    link: str | None = None


class Passage(NamedTuple):
    """In `typed` text, line ends are kept and an empty line starts a paragraph."""

    kind: Literal["typed", "paragraph", "heading", "picture", "divider", "page-break"]
    runs: tuple[Run, ...] = ()
    depth: int = 0  # A heading's level, or how far the rest is indented.
    marker: str = ""  # Of a list's item.
    picture: Path | None = None

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


class RichText(NamedTuple):
    passages: tuple[Passage, ...] = ()
    file: Path | None = None

    @staticmethod
    def typed(text: str) -> "RichText":
        return RichText((Passage("typed", (Run(text),)),))


def from_file(path: Path) -> RichText:
    try:
        text = parse_prose(read_any_text(path, MEGABYTE))
    except InputError as error:
        raise ValueError(str(error)) from None
    is_markdown = path.suffix.lower() in (".md", ".markdown")
    read = from_markdown(text, path.parent) if is_markdown else RichText.typed(text)
    return read._replace(file=path)


def from_markdown(text: str, folder: Path) -> RichText:
    """Pictures' paths start from `folder`."""
    from markdown_it import MarkdownIt

    tokens = MarkdownIt("commonmark", {"html": False}).parse(SPACED_NAME.sub(r"\1<\2>)", text))
    if any(token.level > limits.MARKDOWN_NESTING for token in tokens):
        raise ValueError("its lists or quotations are nested too deep to print.")
    passages = tuple(_passages(tokens, folder))
    if sum(each.kind == "picture" for each in passages) > limits.PICTURES:
        raise ValueError(f"this has too many pictures. The most is {limits.PICTURES}.")
    return RichText(passages)


def _passages(tokens: list[Any], folder: Path) -> Iterator[Passage]:
    numbers: list[int | None] = []  # For each open list or quotation, its next item's number.
    marker, heading = "", 0
    for token in tokens:
        depth = min(len(numbers), DEEPEST_INDENT)
        match token.type:
            case "bullet_list_open" | "blockquote_open":
                numbers.append(None)
            case "ordered_list_open":
                numbers.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close" | "blockquote_close":
                numbers.pop()
            case "list_item_open":
                marker = "•" if numbers[-1] is None else f"{numbers[-1]}."
                numbers[-1] = None if numbers[-1] is None else numbers[-1] + 1
            case "heading_open" | "heading_close":
                heading = int(token.tag[1]) * (token.nesting > 0)
            case "hr":
                yield Passage("divider")
            case "fence" | "code_block":
                yield Passage("paragraph", (Run(token.content),), depth, marker)
                marker = ""
            case "inline":
                start = Passage("heading", depth=heading) if heading else Passage("paragraph")
                start = start._replace(depth=heading or depth, marker=marker)
                yield from _of_line(token.children, start, folder)
                marker = ""


def _of_line(tokens: list[Any], passage: Passage, folder: Path) -> Iterator[Passage]:
    """A picture or a page break within a paragraph cuts it in two."""
    runs: list[Run] = []
    bold = italic = 0
    link = None
    is_table = bool(tokens) and tokens[0].content.startswith("|")
    breaks = {"softbreak": "\n" if is_table else " ", "hardbreak": "\n"}
    for token in tokens:
        bold += token.nesting * (token.tag == "strong")
        italic += token.nesting * (token.tag == "em")
        if token.tag == "a":
            link = token.attrs.get("href")
        elif token.type == "image" or token.content.strip() in PAGE_BREAKS:
            if any(run.text.strip() for run in runs):
                yield passage._replace(runs=tuple(runs))
                passage = passage._replace(marker="")
            runs = []
            picture = _picture(token.attrs["src"], folder) if token.type == "image" else None
            yield Passage("picture" if picture else "page-break", picture=picture)
        elif text := breaks.get(token.type, token.content):
            runs.append(Run(text, bold > 0, italic > 0, link))
    if any(run.text.strip() for run in runs):
        yield passage._replace(runs=tuple(runs))


def _picture(source: str, folder: Path) -> Path:
    address = urlsplit(source := unquote(source).replace("\\", "/"))
    if len(address.scheme) > 1 or address.netloc:
        raise ValueError(
            f"the picture {values.quoted(source)} is not a file here, and none is ever fetched. "
            "Save it beside the text, and give its file name."
        )
    return check_image(check_bytes(file_in(folder, source)))


def parse_rich_text(typed: Any, info: ValidationInfo) -> RichText:
    match typed:
        case str():
            return RichText.typed(parse_prose(typed))
        case {"markdown": str(text)} if len(typed) == 1:
            return from_markdown(parse_prose(text), (info.context or {}).get("folder", Path()))
        case {"file": str(name)} if len(typed) == 1:
            return from_file(existing_file(name, info))
    raise ValueError(
        "this takes text, {markdown: TEXT} or {file: NAME}. Text with a colon or a comma in it "
        "needs quotes."
    )


RichOption = Annotated[
    RichText,
    PlainValidator(parse_rich_text),
    WithJsonSchema({"type": ["string", "object"], FORM: "text, {markdown: text}, {file: file}"}),
]
