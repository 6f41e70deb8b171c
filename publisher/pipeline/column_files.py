"""A batch of columns: a file for each date, its artwork, a contact sheet and an index."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from publisher.config.column import ColumnConfig
from publisher.edition import Entry, Issue
from publisher.layout.column import column_block
from publisher.layout.column_parts import Parts
from publisher.layout.contact_sheet import contact_sheet
from publisher.layout.marks import MM
from publisher.layout.pieces import Piece
from publisher.layout.qr import play_file_name, puzzle_address
from publisher.manifest.files import Caption, Code, Extra, File, Made, Role
from publisher.pipeline.art_files import write_grids, write_images, write_piece_pdf
from publisher.pipeline.index_file import write_index
from publisher.puzzle.model import Level
from publisher.render.pdf import write_pdf
from publisher.workers import Workers

ISSUES_PER_TASK = 7


def write_column(
    config: ColumnConfig, issues: Sequence[Issue], folder: Path, workers: Workers
) -> Made:
    parts = Parts(config)
    starts = range(0, len(issues), ISSUES_PER_TASK)
    tasks = [issues[start : start + ISSUES_PER_TASK] for start in starts]
    done = workers.map(partial(_write_issues, parts, folder), tasks)
    written = [each for task in done for each in task]
    blocks = [block for block, _ in written]
    made = Made.total(made for _, made in written)
    if config.art_formats:
        made += write_grids(config, _grids(issues), folder, workers)

    sheet, index = f"{config.name}-contact-sheet.pdf", f"{config.name}-index.csv"
    write_pdf(folder / sheet, contact_sheet(parts, issues, blocks), title=config.title)
    names = [f"{_stem(config, issue)}.pdf" for issue in issues]
    write_index(folder / index, config.title, issues, names, blocks)
    return made + Made(
        facts=(_size_fact(config, blocks),),
        extras=(Extra(sheet, "contact_sheet"), Extra(index, "index")),
        level_words={level: parts.level_text(level) for level in Level},
    )


def _stem(config: ColumnConfig, issue: Issue) -> str:
    return f"{config.name}-{issue.date}"


def _write_issues(parts: Parts, folder: Path, issues: Sequence[Issue]) -> list[tuple[Piece, Made]]:
    config, written = parts.config, []
    for issue in issues:
        block = column_block(parts, issue)
        stem, title = _stem(config, issue), f"{config.title} {issue.date}"
        file = File(
            f"{stem}.pdf",
            "column",
            captions=_captions(parts, issue),
            date=issue.entry.id,
            solution_only=not config.parts.grid,
            codes=_codes(config, issue.entry.id),
        )
        made = write_piece_pdf(config, block, folder, file, title)
        written.append((block, made + write_images(config, block, folder, stem, title)))
    return written


def _captions(parts: Parts, issue: Issue) -> tuple[Caption, ...]:
    shown, captions = parts.config.parts, []
    if shown.level:
        captions.append(Caption("puzzle", "page", "{level}"))
    if shown.date:
        captions.append(Caption("puzzle", "page", parts.date_text(issue.date)))
    if shown.solution and issue.previous:
        captions.append(Caption("answer", "page", parts.solution_text(issue.previous)))
    return tuple(captions)


def _codes(config: ColumnConfig, id: str) -> tuple[Code, ...]:
    if not config.play_url:
        return ()
    return (Code(id, 1, puzzle_address(config.play_url, play_file_name(config.name, id), id)),)


def _grids(issues: Sequence[Issue]) -> list[tuple[Entry, Role]]:
    """Each date's puzzle and solution, and the solution that the first date prints."""
    solved = {each.id: each for issue in issues for each in (issue.previous, issue.entry) if each}
    puzzles: list[tuple[Entry, Role]] = [(issue.entry, "puzzle") for issue in issues]
    return puzzles + [(entry, "answer") for entry in solved.values()]


def _size_fact(config: ColumnConfig, blocks: Sequence[Piece]) -> str:
    heights = sorted(block.height for block in blocks)
    span = " to ".join(dict.fromkeys(f"{each / MM:.4g}" for each in (heights[0], heights[-1])))
    return f"{config.width / MM:.4g} mm wide, {span} mm high"
