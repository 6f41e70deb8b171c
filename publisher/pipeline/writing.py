"""Writes and proves every file of a build. Each writer is imported only if it has work to do."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from publisher.config.book import BookConfig
from publisher.config.column import ColumnConfig
from publisher.config.loading import Config
from publisher.config.publication import Format
from publisher.edition import Issue, Section
from publisher.manifest.files import Made
from publisher.manifest.model import Manifest, Origin
from publisher.pipeline.reporting import Report
from publisher.workers import Workers

LAYING_OUT = "Laying out pages"


def check_book(config: BookConfig) -> None:
    """Refuse what cannot be printed before any time is spent on puzzles."""
    from publisher.pipeline.book_files import check_fit
    from publisher.pipeline.cover_files import check_cover

    check_fit(config)
    check_cover(config)


def check_column(config: ColumnConfig, days: Sequence[date], empty: Sequence[date]) -> None:
    from publisher.pipeline.column_fit import check_fit

    check_fit(config, days, empty)


def write_whole_book(
    config: BookConfig,
    sections: Sequence[Section],
    origin: Origin,
    folder: Path,
    workers: Workers,
    report: Report,
) -> Manifest:
    from publisher.pipeline.book_files import write_book
    from publisher.pipeline.booklet_file import write_booklet
    from publisher.pipeline.checking import seal
    from publisher.pipeline.cover_files import write_cover

    entries = [entry for section in sections for entry in section.entries]
    report(LAYING_OUT, 0, 1)
    made = write_book(config, sections, folder, workers)
    made += write_cover(config, sections, made, folder)
    made += write_booklet(config, made, folder)
    if config.art_formats:
        from publisher.pipeline.art_files import write_art

        made += write_art(config, entries, folder, workers)
    if _is_playable(config):
        from publisher.pipeline.play_files import write_book_play

        made += write_book_play(config, sections, folder, workers)
    report(LAYING_OUT, 1, 1)
    return seal(folder, entries, made, workers, report, origin)


def write_whole_batch(
    config: ColumnConfig,
    issues: Sequence[Issue],
    origin: Origin,
    folder: Path,
    workers: Workers,
    report: Report,
) -> Manifest:
    from publisher.pipeline.checking import seal
    from publisher.pipeline.column_files import write_column

    entries = [entry for issue in issues for entry in (issue.previous, issue.entry) if entry]
    made = Made()
    # A batch whose every date was withdrawn has only a manifest.
    if issues:
        report(LAYING_OUT, 0, 1)
        made = write_column(config, issues, folder, workers)
        if _is_playable(config):
            from publisher.pipeline.play_files import write_column_play

            made += write_column_play(config, issues, folder, workers)
        report(LAYING_OUT, 1, 1)
    return seal(folder, entries, made, workers, report, origin)


def _is_playable(config: Config) -> bool:
    """A QR code needs a page to open."""
    return Format.HTML in config.formats or config.play_url is not None
