"""The part of an archive that `publish archive` was asked for."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from publisher.archive.listing import ListedSlot, lines_of
from publisher.archive.model import Publication
from publisher.archive.store import DEFAULT_NAME, Archive, open_archive
from publisher.config.values import quoted, suggestion
from publisher.errors import InputError
from publisher.pipeline.job import load_job
from publisher.pipeline.wording import listed


class Choice(NamedTuple):
    edition: str | None = None
    first: date | None = None
    last: date | None = None
    with_history: bool = False


class Selection(NamedTuple):
    archive: Archive
    titles: dict[Publication, str]
    choice: Choice

    def lines(self, publication: Publication) -> Iterator[ListedSlot]:
        _, first, last, with_history = self.choice
        for line in lines_of(self.archive.ledger(publication), with_history):
            if not (first or last) or (
                publication.kind == "column"
                and (first or date.min) <= line.placement.day <= (last or date.max)
            ):
                yield line


@contextmanager
def browse(name: str | None, path: Path | None, choice: Choice) -> Iterator[Selection]:
    """`name` is a publication's, or the path of its config."""
    if name and Path(name).suffix.lower() in (".yaml", ".yml"):
        job = load_job(Path(name), None, path)
        name, path = job.publication.name, job.archive
    elif name and Path(name).suffix.lower() == Path(DEFAULT_NAME).suffix and not path:
        path, name = Path(name), None
    with open_archive(path or Path(DEFAULT_NAME)) as archive:
        yield Selection(archive, _chosen(archive, name, choice.edition), choice)


def _chosen(archive: Archive, name: str | None, edition: str | None) -> dict[Publication, str]:
    titles = archive.titles()
    named = [each for each in titles if name in (None, each.name)]
    if name and not named:
        names = dict.fromkeys(each.name for each in titles)
        remedy = suggestion(name, names) if names else "Build it first."
        raise InputError(f"{archive.path} has no publication {quoted(name)}. {remedy}")
    chosen = [each for each in named if edition in (None, each.edition)]
    if edition and not chosen:
        editions = sorted({each.edition for each in named} - {""})
        remedy = f"It has {listed(editions)}." if editions else "Leave out --edition."
        raise InputError(f"{archive.path} has no edition {quoted(edition)}. {remedy}")
    return {each: titles[each] for each in chosen}
