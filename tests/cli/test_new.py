import json
from pathlib import Path

import pytest

from publisher.cli.new import Template, new
from publisher.cli.schema import schema
from publisher.config.loading import load_config
from publisher.errors import InputError


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("template", Template)
def test_each_template_is_a_sound_config(template, capsys):
    new("my puzzles", template)
    assert 'publish build "my puzzles.yaml"' in capsys.readouterr().err
    config = load_config(Path("my puzzles.yaml"))
    assert config.kind == ("column" if template is Template.COLUMN else "book")


def test_it_never_overwrites():
    Path("mine.yaml").write_text("my work")
    with pytest.raises(InputError, match="already there"):
        new("mine.yaml")
    assert Path("mine.yaml").read_text() == "my work"


def test_a_name_that_could_not_be_built_is_refused():
    with pytest.raises(InputError, match="Windows"):
        new("con")


def test_the_schema_offers_keys_and_words(capsys):
    schema()
    models = json.loads(capsys.readouterr().out)["$defs"]
    assert models["BookConfig"]["required"] == ["title", "sections"]
    assert models["BookConfig"]["properties"]["printer"]["enum"] == [
        "desktop",
        "kdp",
        "ingram",
        "lulu",
    ]
    assert "from" in models["SectionConfig"]["properties"]
