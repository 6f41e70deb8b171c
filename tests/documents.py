"""Writes and proves documents as a build does, from puzzles that the test chooses."""

from publisher.language.words import Words
from publisher.layout.book.chapters import Manuscript
from publisher.manifest.model import Manifest, Origin
from publisher.pipeline.book import documents as book
from publisher.pipeline.book.teaching import taught
from publisher.pipeline.column import documents as column
from publisher.pipeline.exports.playable import playable_puzzles
from publisher.pipeline.output import proving
from publisher.pipeline.output.documents import write_documents
from publisher.render.pdf import pdf_year
from publisher.workers import Workers


def playable(config, entries):
    words = Words(config.language, config.text)
    labelled = [(each, words("play.puzzle", id=each.id)) for each in entries]
    return playable_puzzles(labelled, words, Workers()) if config.is_playable else {}


def book_documents(config, sections):
    manuscript = taught(config, Manuscript(sections, pdf_year()), Workers())
    return book.lay_out(config, book.BookPuzzles(manuscript, playable(config, manuscript.entries)))


def write(documents, folder, kinds=None):
    """All of them, or those of these kinds."""
    chosen = [
        each
        for each in documents
        if not kinds or {file.kind for file in each.listing.files} & kinds
    ]
    return write_documents(chosen, folder, Workers())


def write_column(config, issues, folder):
    puzzles = column.ColumnPuzzles(issues, playable(config, [each.entry for each in issues]))
    return write(column.lay_out(config, puzzles), folder)


def prove(folder, entries, inventory):
    return proving.prove(folder, Manifest.of(Origin("test"), entries, inventory), Workers())
