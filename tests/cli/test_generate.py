import json

import pytest
from typer.testing import CliRunner

from publisher.cli.app import app
from publisher.errors import InputError


def generate(arguments):
    return CliRunner().invoke(app, ["generate", *arguments.split()], catch_exceptions=False)


def test_records_go_to_standard_output_and_the_summary_does_not():
    result = generate("--size 5x7 --level hard --count 3")
    records = [json.loads(line) for line in result.stdout.splitlines()]
    assert [record["id"] for record in records] == ["1", "2", "3"]
    assert list(records[0]) == [
        "id", "rules", "level", "score", "effort", "blocks", "givens", "solution",
    ]  # fmt: skip
    assert {(len(each["blocks"][0]), len(each["blocks"])) for each in records} == {(5, 7)}
    assert "Made 3 hard 5x7 puzzles" in result.stderr


def test_the_seed_in_the_summary_makes_the_same_puzzles_again():
    first = generate("--size 6x6 --level easy --count 2")
    seed = first.stderr.split("seed ")[1].rstrip(").\n")
    assert generate(f"--size 6x6 --level easy --count 5 --seed {seed}").stdout.startswith(
        first.stdout
    )
    assert generate("--size 6x6 --level easy --count 2").stdout != first.stdout


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [("--blocks 2-3", "corner"), ("--rules orthogonal --format pzpr", "orthogonal")],
)
def test_a_hopeless_request_prints_no_puzzle(arguments, reason):
    with pytest.raises(InputError, match=reason):
        generate(f"--size 6x6 --level easy {arguments}")
