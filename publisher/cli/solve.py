"""`publish solve`."""

from typing import Annotated

import typer

from publisher.cli.options import Jobs
from publisher.cli.reading_options import (
    FormatOption,
    LanguageOption,
    PuzzleFiles,
    RulesOption,
)


def solve(
    files: PuzzleFiles,
    json: Annotated[
        bool, typer.Option("--json", help="Print each puzzle's record, one to a line.")
    ] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Add the steps that solve each puzzle.")
    ] = False,
    rules: RulesOption = None,
    format: FormatOption = None,
    language: LanguageOption = "en",
    jobs: Jobs = None,
) -> None:
    """Check, solve and grade puzzles, and say what is wrong with any that is not sound."""
    from publisher.cli.solving import solve_files

    solve_files(files, json, explain, rules, format, language, jobs)
