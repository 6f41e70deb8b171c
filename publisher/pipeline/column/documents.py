"""Which documents a batch has: a file for each date, its artwork, a contact sheet and an index."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from publisher.config.column import ColumnConfig
from publisher.config.values import MM
from publisher.edition import Entry, Issue, Section
from publisher.layout.column.block import column_block
from publisher.layout.column.contact_sheet import contact_sheet
from publisher.layout.column.design import ColumnDesign
from publisher.layout.core.qr import address_of
from publisher.layout.grids.lone import LonePage
from publisher.manifest.files import Caption, Code, Extra, File, Inventory, Role
from publisher.pipeline.column.index import index_text
from publisher.pipeline.exports.artwork import grid_documents, image_documents, pdf_document
from publisher.pipeline.exports.playable import Playable, play_documents
from publisher.pipeline.output.documents import Document, PdfFile, TextFile
from publisher.puzzle.model import Level


class ColumnPuzzles(NamedTuple):
    issues: Sequence[Issue]
    playable: Playable

    @property
    def entries(self) -> list[Entry]:
        """Each date's, and the one whose solution the first date prints."""
        shown = (each for issue in self.issues for each in (issue.previous, issue) if each)
        return list({each.date: each.entry for each in shown}.values())


def lay_out(config: ColumnConfig, puzzles: ColumnPuzzles) -> list[Document]:
    """A batch whose every date was withdrawn has no documents."""
    design, issues, documents = ColumnDesign(config), puzzles.issues, list[Document]()
    blocks = [column_block(design, issue) for issue in issues]
    for issue, block in zip(issues, blocks, strict=True):
        stem, title = _stem(config, issue), f"{config.title} {issue.date}"
        documents.append(pdf_document(config, block, _file(design, issue), title))
        documents += image_documents(config, block, stem, title)
    grids: list[tuple[Entry, Role]] = [(issue.entry, "puzzle") for issue in issues]
    grids += [(entry, "answer") for entry in puzzles.entries]
    documents += grid_documents(config, grids, config.width)
    documents += _overviews(design, issues, blocks) if issues else ()
    # A date's page holds that date's puzzle and no other.
    pages = {each.entry.id: [Section(None, (each.entry,))] for each in issues if puzzles.playable}
    return [*documents, *play_documents(config, pages, puzzles.playable)]


def _stem(config: ColumnConfig, issue: Issue) -> str:
    return f"{config.name}-{issue.date}"


def _file(design: ColumnDesign, issue: Issue) -> File:
    config, id, captions = design.config, issue.entry.id, []
    if config.parts.level:
        captions.append(Caption("puzzle", "page", "{level}"))
    if config.parts.date:
        captions.append(Caption("puzzle", "page", design.date_text(issue.date)))
    if config.parts.solution and issue.previous:
        captions.append(Caption("answer", "page", design.solution_text(issue.previous)))
    return File(
        f"{_stem(config, issue)}.pdf",
        "column",
        captions=tuple(captions),
        date=id,
        solution_only=not config.parts.grid,
        codes=(Code(id, 1, address),) if (address := address_of(config, id, id)) else (),
    )


def _overviews(
    design: ColumnDesign, issues: Sequence[Issue], blocks: Sequence[LonePage]
) -> Iterator[Document]:
    config = design.config
    heights = sorted(block.box.height for block in blocks)
    span = " to ".join(dict.fromkeys(f"{each / MM:.4g}" for each in (heights[0], heights[-1])))
    pages = partial(contact_sheet, design, issues, blocks)
    sheet = PdfFile(f"{config.name}-contact-sheet.pdf", pages, config.title, work=len(issues))
    listing = Inventory(
        facts=(f"{config.width / MM:.4g} mm wide, {span} mm high",),
        extras=(Extra(sheet.path, "contact_sheet"),),
        level_words={level: design.level_text(level) for level in Level},
    )
    yield Document(sheet, listing)
    names = [f"{_stem(config, issue)}.pdf" for issue in issues]
    index = TextFile(
        f"{config.name}-index.csv", partial(index_text, config.title, issues, names, blocks)
    )
    yield Document(index, Inventory(extras=(Extra(index.path, "index"),)))
