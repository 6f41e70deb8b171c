"""The playable edition: one HTML file for a book, or for each date of a column."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any

from publisher.config.publication import PublicationLayout
from publisher.edition import Entry, Section
from publisher.language.words import Words
from publisher.layout.core.fonts import fonts_from
from publisher.layout.core.qr import address_of, play_file_name
from publisher.layout.core.separation import colour_of
from publisher.layout.look import scale_of
from publisher.layout.theme.typefaces import sources_of
from publisher.manifest.files import File, Inventory
from publisher.pipeline.output.documents import Document, TextFile
from publisher.pipeline.puzzles.engine import steps_of
from publisher.render.html import PlayOptions, PlaySection, playable_page
from publisher.render.html_puzzle import entry_data
from publisher.workers import Workers, tasks_of

CELLS_PER_TASK = 2000

Labelled = tuple[Entry, str]
Playable = Mapping[str, dict[str, Any]]  # By id.


def playable_puzzles(labelled: Sequence[Labelled], words: Words, workers: Workers) -> Playable:
    """Each puzzle with its steps in words, as the page's scripts read it."""
    tasks = tasks_of(labelled, lambda each: len(each[0].puzzle.blocks), CELLS_PER_TASK)
    solved = chain.from_iterable(workers.map(partial(_solve_and_word, words), tasks))
    return {data["id"]: data for data in solved}


def _solve_and_word(words: Words, labelled: Sequence[Labelled]) -> list[dict[str, Any]]:
    return [entry_data(entry, label, steps_of(entry.puzzle), words) for entry, label in labelled]


def play_documents(
    layout: PublicationLayout,
    pages: Mapping[str, Sequence[Section]],
    puzzles: Playable,
    bylines: Sequence[str] | None = None,
) -> Iterator[Document]:
    """A file for each edition or date in `pages`. One with `bylines` opens at a list."""
    words, scale = Words(layout.language, layout.text), scale_of(layout)
    typed = layout.accent or layout.look.accent
    options = PlayOptions(
        layout.title,
        bylines or (),
        fonts_from(sources_of(layout.look)),
        scale,
        typed and (typed.rgb or colour_of(typed).on_screen()),
        layout.three_mistakes,
        bylines is not None,
    )

    def marked(entry: Entry) -> dict[str, Any]:
        return puzzles[entry.id] | {"filled": scale.filled(entry.board)}

    for index, (issue, sections) in enumerate(pages.items()):
        parts = [PlaySection(each.title, list(map(marked, each.entries))) for each in sections]
        name, address = (
            play_file_name(layout.name, issue),
            address_of(layout, issue, parts[0].entries[0]["id"]),
        )
        # A printed code cannot be mended, so the user sees where the first one leads.
        advice = f"The first QR code opens {address}: upload {name} so that it does"
        listing = Inventory((File(name, "play"),), facts=(advice,) if address and not index else ())
        yield Document(TextFile(name, partial(playable_page, options, parts, words)), listing)
