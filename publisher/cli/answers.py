"""`publish answers`."""

import sys
from pathlib import Path
from typing import Annotated, get_args

import typer

from publisher.cli.options import Jobs
from publisher.cli.reading_options import FormatOption, LanguageOption, PuzzleFiles, RulesOption


def answers(
    files: PuzzleFiles,
    out: Annotated[Path, typer.Option(metavar="KEY.pdf", help="The file to write.")],
    page_size: Annotated[
        str, typer.Option(metavar="SIZE", help="A name, or 6x9in, 148x210mm.")
    ] = "a4",
    printer: Annotated[
        str, typer.Option(metavar="NAME", help="desktop, kdp, ingram or lulu.")
    ] = "desktop",
    per_page: Annotated[
        int | None, typer.Option(min=1, help="Grids on a page.", show_default="as many as fit well")
    ] = None,
    first_page: Annotated[
        int, typer.Option(min=1, max=99_999, help="The number of the key's first page.")
    ] = 1,
    hints: Annotated[bool, typer.Option("--hints", help="Put hints before the answers.")] = False,
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="The heading.")] = None,
    renumber: Annotated[
        int | None,
        typer.Option(min=0, metavar="FIRST", help="Number the puzzles from this, ignoring ids."),
    ] = None,
    language: LanguageOption = "en",
    rules: RulesOption = None,
    format: FormatOption = None,
    jobs: Jobs = None,
) -> None:
    """Make a proven answer key for puzzles from anywhere, to bind into a book of your own."""
    from publisher.cli.progress import progress_bar
    from publisher.config.printers import PrinterName
    from publisher.config.values import option, parse_page_size
    from publisher.formats.names import choice
    from publisher.formats.reading import all_readable, read_files, reading_of
    from publisher.pipeline.answer_key import KeyOptions, make_key
    from publisher.pipeline.findings import language_of
    from publisher.pipeline.wording import counted
    from publisher.workers import Workers

    options = KeyOptions(
        option("--page-size", parse_page_size, page_size),
        choice("--printer", printer, get_args(PrinterName), "a printer"),
        per_page,
        first_page,
        hints,
        language_of(language),
        title,
    )
    items = all_readable(read_files(files, reading_of(format, rules)))
    if renumber is not None:
        items = [item._replace(id=str(number)) for number, item in enumerate(items, renumber)]
    with Workers(jobs) as workers, progress_bar() as report:
        key = make_key(items, out, options, workers, report)
    summary = f"Wrote {out}: {counted(len(items), 'answer')}, proven from its pages"
    print(summary, *key.facts, *(f"Note: {note}" for note in key.notes), sep="\n", file=sys.stderr)
