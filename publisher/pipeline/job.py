"""A config with the options of the command line applied."""

from pathlib import Path
from typing import Any, NamedTuple

from publisher.archive.model import Publication
from publisher.archive.store import DEFAULT_NAME
from publisher.config.loading import Config, load_with_options
from publisher.config.values import option, parse_file_name
from publisher.errors import InputError
from publisher.pipeline.wording import Commands

OUTPUT = Path("output")
SUPERSEDED = "superseded-do-not-send"


class Job(NamedTuple):
    config: Config
    options: dict[str, Any]  # The config as it was typed.
    publication: Publication
    archive: Path
    commands: Commands
    force: bool

    @property
    def superseded(self) -> Path:
        """Beside the archive, because an output folder and those around it get sent or shared."""
        return self.archive.parent / SUPERSEDED / self.publication.name


def load_job(path: Path, edition: str | None, archive: Path | None, force: bool = False) -> Job:
    config, options = load_with_options(path)
    if edition is not None:
        if not hasattr(config, "edition"):
            raise InputError(f"--edition is for books. {path} is a column, which has dates.")
        options["edition"] = edition = option("--edition", parse_file_name, edition)
        config = config.model_copy(update={"edition": edition})
    publication = Publication(config.name, config.kind, getattr(config, "edition", ""))
    commands = Commands(path, archive, edition)
    return Job(
        config, options, publication, archive or path.with_name(DEFAULT_NAME), commands, force
    )
