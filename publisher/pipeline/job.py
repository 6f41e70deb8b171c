"""A config with the options of the command line applied."""

from pathlib import Path
from typing import NamedTuple

from publisher.archive.model import Publication
from publisher.archive.store import DEFAULT_NAME
from publisher.config.book import BookConfig
from publisher.config.loading import Config, load_config
from publisher.config.values import option, parse_file_name
from publisher.errors import InputError
from publisher.pipeline.output.superseded import SUPERSEDED
from publisher.pipeline.wording import Commands

OUTPUT = Path("output")


class Job(NamedTuple):
    config: Config
    publication: Publication
    archive: Path
    commands: Commands

    @property
    def superseded(self) -> Path:
        """Beside the archive, because an output folder and those around it get sent or shared."""
        return self.archive.parent / SUPERSEDED / self.publication.name


def load_job(config_path: Path, edition: str | None, archive: Path | None) -> Job:
    config = load_config(config_path)
    if edition is not None:
        if not isinstance(config, BookConfig):
            raise InputError(f"--edition is for books. {config_path} is a column, which has dates.")
        edition = option("--edition", parse_file_name, edition)
        config = config.model_copy(update={"edition": edition})
    return Job(
        config,
        Publication(config.name, config.kind, getattr(config, "edition", "")),
        archive or config_path.with_name(DEFAULT_NAME),
        Commands(config_path, archive, edition),
    )
