"""What laying out gives: files that are settled in every detail, and not written yet."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, Protocol

from publisher.layout.core.marks import Page
from publisher.manifest.files import Inventory
from publisher.render.pdf import write_pdf
from publisher.render.pdfx import Intent
from publisher.render.placing import place_pages
from publisher.workers import Workers, tasks_of

PAGES_A_TASK = 8


class Content(Protocol):
    """It may be sent to a worker, so it holds no lambda."""

    @property
    def path(self) -> str: ...

    @property
    def work(self) -> int:
        """About how long it takes, in pages of a PDF."""

    def write(self, path: Path) -> None: ...


class Document(NamedTuple):
    content: Content
    listing: Inventory  # What the manifest says of it.
    is_derived: bool = False  # It is made from the files of the others.


class PdfFile(NamedTuple):
    path: str
    pages: Callable[[], Iterable[Page]]
    title: str
    intent: Intent | None = None
    author: str = ""
    language: str | None = None
    navigation: bool = True
    work: int = 1
    designed: tuple[tuple[int, tuple[Path, int]], ...] = ()  # The user's pages, by their place.

    def write(self, path: Path) -> None:
        draft = BytesIO()
        write_pdf(
            draft if self.designed else path,
            self.pages(),
            title=self.title,
            author=self.author,
            language=self.language,
            intent=self.intent,
            navigation=self.navigation,
        )
        if self.designed:
            place_pages(draft.getvalue(), dict(self.designed), path)


class TextFile(NamedTuple):
    path: str
    text: Callable[[], str]
    work: int = 1

    def write(self, path: Path) -> None:
        path.write_bytes(self.text().encode())


def write_documents(documents: Sequence[Document], folder: Path, workers: Workers) -> Inventory:
    for is_derived in (False, True):
        contents = [each.content for each in documents if each.is_derived == is_derived]
        # A worker that is ready takes the first, which should be quick to send.
        contents.sort(key=lambda content: content.work)
        tasks = tasks_of(contents, lambda content: content.work, PAGES_A_TASK)
        list(workers.map(partial(_write, folder), tasks))
    return Inventory.total(each.listing for each in documents)


def _write(folder: Path, contents: Sequence[Content]) -> None:
    for content in contents:
        (folder / content.path).parent.mkdir(exist_ok=True)
        content.write(folder / content.path)
