"""A name in an archive belongs to one config."""

from collections.abc import Iterator
from pathlib import Path

from publisher.archive.model import Publication
from publisher.archive.store import Archive
from publisher.config.loading import load_config
from publisher.errors import InputError
from publisher.pipeline.issued.builds import FinishedBuild
from publisher.pipeline.job import Job


def refuse_takeover(job: Job, archive: Archive) -> None:
    """A config that was renamed or moved keeps its name, as nothing is left in its old place."""
    name, kind, edition = job.publication
    if other := _other_config(job.publication, job, archive):
        raise InputError(
            f"'{name}' in {job.archive} belongs to {other}, and a second config would change what "
            f"that has issued. Give {job.commands.config} a 'name:' of its own or, if it takes "
            f"the place of {other}, remove that file."
        )
    built = archive.titles()
    if job.publication in built:
        return
    # Windows and macOS would put both in one folder.
    names = {each.name for each in built if each.kind == kind}
    if name not in names and (twin := _twin_of(name, names)):
        raise InputError(
            f"{job.archive} has a {kind} '{twin}', which differs from '{name}' only in its "
            f"capitals. If this is its config, add 'name: {twin}'. If not, choose another name."
        )
    if twin := _twin_of(edition, {each.edition for each in archive.editions(job.publication)}):
        raise InputError(
            f"'{name}' has an edition '{twin}', which differs from '{edition}' only in its "
            f"capitals. Write '{twin}', or choose another name for a new one."
        )


def refuse_copy(job: Job, build: FinishedBuild) -> None:
    """A new volume that began as a copy of a project's folder knows all the original's puzzles."""
    config, title = job.commands.config, build.manifest.origin.title
    is_in_project = build.folder.resolve().is_relative_to(config.resolve().parent)
    if title in (None, job.config.title) or is_in_project:
        return
    archive = build.find_archive([config.parent], other_than=job.archive)
    original = archive and archive.with_name(config.name)
    if original and original.resolve() != config.resolve() and _title_in(original) == title:
        raise InputError(
            f"{build.folder} holds '{title}', which was built from {original}, so nothing was "
            f"written. To make {config} a publication of its own, give it a 'name:'."
        )


def _title_in(config: Path) -> str | None:
    try:
        return load_config(config).title
    except InputError:
        return None


def beginnings(job: Job, archive: Archive) -> Iterator[str]:
    """A fresh start may be an accident: a config that was renamed, or moved from its archive."""
    titles = archive.titles()
    name, kind, edition = job.publication
    if not titles:
        yield f"Started a new archive, {job.archive}. Keep it: it remembers every puzzle."
    elif not archive.editions(job.publication):
        yield f"Started a new publication, '{name}', in {job.archive}."
        # While its own config is there, one with the same title is another volume.
        orphans = [
            each.name
            for each, title in titles.items()
            if (each.kind, title.casefold()) == (kind, job.config.title.casefold())
            and not _config_of(each, job, archive).is_file()
        ]
        for other in dict.fromkeys(orphans):
            yield (
                f"The publication '{other}' has the same title, and its config is gone. If this "
                f"is that config renamed, add 'name: {other}' and build again to get its puzzles."
            )
    elif job.publication not in titles:
        yield f"Started a new edition of '{name}': {edition}."
    elif titles[job.publication] != job.config.title:
        yield (
            f"The title was '{titles[job.publication]}', and this is still the same {kind} with "
            "the same puzzles. For another one, give the config a 'name:' of its own."
        )


def _twin_of(name: str, names: set[str]) -> str | None:
    return next((each for each in sorted(names) if each.casefold() == name.casefold()), None)


def _config_of(publication: Publication, job: Job, archive: Archive) -> Path:
    """Where the archive has no record of it, the file beside this config that has that name."""
    owner = archive.owner(publication)
    return owner.config if owner else job.commands.config.with_stem(publication.name)


def _other_config(publication: Publication, job: Job, archive: Archive) -> Path | None:
    path = _config_of(publication, job, archive)
    if not (archive.editions(publication) and path.is_file()) or path.samefile(job.commands.config):
        return None
    try:
        config = load_config(path)
    except InputError:  # It is being edited.
        return path
    return path if (config.name, config.kind) == publication[:2] else None
