"""`publish generate`: puzzles on standard output."""

import sys
import time
from collections.abc import Iterator
from typing import Annotated

import typer

from publisher.cli.options import Jobs
from publisher.cli.progress import long_job
from publisher.errors import InputError
from publisher.formats.model import Item
from publisher.formats.names import OutputFormat
from publisher.puzzle.seeds import fresh_seed

MOST_PUZZLES = 10_000_000  # Their fingerprints fit in a gigabyte.


def _text(help: str, example: str) -> object:
    return typer.Option(help=help, metavar=example, show_default=False)


def generate(
    size: Annotated[str | None, _text("Columns by rows, from 4x4 to 30x30.", "WxH")] = None,
    level: Annotated[str | None, _text("easy, medium, hard, expert or master.", "L")] = None,
    count: Annotated[int, typer.Option(min=1, max=MOST_PUZZLES, help="How many.")] = 1,
    rules: Annotated[str | None, _text("suguru (the default) or orthogonal.", "R")] = None,
    blocks: Annotated[str | None, _text("Cells in a block, from 1 to 9.", "2-5")] = None,
    shape: Annotated[str | None, _text("heart, diamond, star, tree or ring.", "NAME")] = None,
    symmetry: Annotated[str | None, _text("Of the givens: half-turn or mirror.", "KIND")] = None,
    givens: Annotated[str | None, _text("The least share of cells, or minimal.", "20%")] = None,
    needs: Annotated[str | None, _text("A technique to demand, such as pair.", "NAME")] = None,
    score: Annotated[str | None, _text("A range of scores.", "5-6")] = None,
    seed: Annotated[str | None, _text("The same seed gives the same puzzles.", "S")] = None,
    format: Annotated[OutputFormat, typer.Option(help="How to write them.")] = OutputFormat.JSONL,
    jobs: Jobs = None,
) -> None:
    """Make different, proven puzzles and print them, by default one record a line."""
    from publisher.config.puzzle_options import request_from_options
    from publisher.formats.writing import refusal, text_of
    from publisher.pipeline.puzzles.generated import puzzle_series

    request = request_from_options(
        size=size, level=level, rules=rules, blocks=blocks, shape=shape,
        symmetry=symmetry, givens=givens, needs=needs, score=score,
    )  # fmt: skip
    if reason := refusal(format, request.rules, bool(request.holes)):
        raise InputError(reason)
    seed = str(fresh_seed()) if seed is None else seed
    started = time.perf_counter()
    # A bar would be torn up by puzzles printed to the same terminal.
    with long_job(jobs, not sys.stdout.isatty()) as (workers, report):

        def items() -> Iterator[Item]:
            for number, puzzle in enumerate(puzzle_series(request, count, seed, workers), 1):
                report("Making puzzles", number, count)
                yield Item(str(number), puzzle)

        sys.stdout.writelines(text_of(items(), format))
    sys.stdout.flush()
    print(
        f"Made {count:,} {request.level} {request.width}x{request.height} "
        f"puzzle{'s' * (count != 1)}, each proven to have one solution, "
        f"in {time.perf_counter() - started:.1f} s (seed {seed}).",
        file=sys.stderr,
    )
