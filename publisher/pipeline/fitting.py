"""Lays a publication out or, where it does not fit, says what would."""

from typing import Any

from publisher.config.loading import config_from
from publisher.errors import DoesNotFit
from publisher.pipeline.kind import Kind
from publisher.pipeline.output.documents import Document
from publisher.pipeline.puzzles.provider import PuzzleProvider
from publisher.pipeline.remedies.search import Options, with_remedies


def laid_out(kind: Kind[Any, Any], puzzles: Any, provider: PuzzleProvider) -> list[Document]:
    def attempt(options: Options) -> None:
        config = config_from(options, kind.job.commands.config.parent)
        for trial in kind.trials(config, provider):
            kind.lay_out(config, trial)

    try:
        return kind.lay_out(kind.config, puzzles)
    except DoesNotFit as fault:
        raise with_remedies(fault, kind.config, kind.job.options, attempt) from None
