import io
import json
import subprocess
import sys
from dataclasses import replace

import pytest

import publisher
from publisher.cli.generate import generate
from tests.specimens import SMALL, TYPED


def test_generate_makes_what_the_command_makes(capsys):
    generate("6x6", "hard", 3, seed="7", jobs=1)
    text = io.StringIO()
    publisher.write(publisher.generate("6x6", "hard", 3, seed=7), text)
    assert text.getvalue() == capsys.readouterr().out


def test_write_read_and_solve_fit_together(tmp_path):
    inventory = publisher.generate("7x7", "expert", 2, rules="orthogonal", seed=1)
    publisher.write(inventory, tmp_path / "two.csv", "csv")
    findings = publisher.solve(publisher.read(tmp_path / "two.csv"))
    assert [finding.puzzle for finding in findings] == [item.puzzle for item in inventory]
    assert findings[0].explanation("fr") != findings[0].explanation() != []


def test_an_unsound_puzzle_is_a_finding_and_a_malformed_one_an_error():
    (finding,) = publisher.solve([replace(SMALL, givens=(0,) * 20)])
    assert (finding.diagnosis.verdict, finding.explanation()) == ("ambiguous", [])
    with pytest.raises(publisher.InputError, match="puzzle 1: the given 9"):
        publisher.solve([replace(SMALL, givens=(9,) * 20)])


def test_a_refused_write_leaves_the_file(tmp_path):
    (tmp_path / "kept.txt").write_text("mine")
    items = publisher.read(io.StringIO(TYPED), rules="orthogonal")
    with pytest.raises(publisher.InputError, match="cannot say"):
        publisher.write(items, tmp_path / "kept.txt", "janko")
    assert (tmp_path / "kept.txt").read_text() == "mine"


def test_build_prints_supplied_puzzles_and_its_manifest_can_be_read(tmp_path):
    (tmp_path / "readers.txt").write_text(TYPED)
    (tmp_path / "book.yaml").write_text("title: Ours\nsections: [{from: readers.txt}]")
    result = publisher.build(str(tmp_path / "book.yaml"), out=str(tmp_path / "out"))
    (item,) = publisher.read(result.folder / "manifest.json")
    assert (result.new, item.puzzle.givens) == (1, SMALL.givens)


def test_every_public_name_exists_and_none_is_loaded_early():
    assert all(getattr(publisher, name) for name in publisher.__all__)
    program = "import json, sys, publisher; print(json.dumps(list(sys.modules)))"
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", program]))
    assert {name for name in loaded if "publisher." in name} == {"publisher.errors"}
