"""`publish answers`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from publisher.cli.options import Jobs
from publisher.cli.progress import long_job
from publisher.cli.reading_options import FormatOption, LanguageOption, PuzzleFiles, RulesOption
from publisher.pipeline.wording import counted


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
    from publisher.formats.reading import all_readable, read_files, reading_of
    from publisher.pipeline.commands.answers import make_key

    options = {
        "page": page_size,
        "printer": printer,
        "answers_per_page": per_page and str(per_page),
    }
    options |= {"hints": str(hints), "language": language, "title": title}
    items = all_readable(read_files(files, reading_of(format, rules)))
    if renumber is not None:
        items = [item._replace(id=str(number)) for number, item in enumerate(items, renumber)]
    with long_job(jobs) as (workers, report):
        key = make_key(items, out, options, first_page, workers, report)
    summary = f"Wrote {out}: {counted(len(items), 'answer')}, proven from its pages"
    print(summary, *key.facts, *(f"Note: {note}" for note in key.notes), sep="\n", file=sys.stderr)
