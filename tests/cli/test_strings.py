import pytest
import yaml

from publisher.cli.strings import strings
from publisher.config.loading import config_from
from publisher.errors import InputError
from publisher.language.words import LANGUAGES, all_strings


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_list_can_be_pasted_into_a_config(language, capsys, tmp_path):
    strings(language=language.upper())
    pasted = yaml.safe_load(capsys.readouterr().out)
    book = {"title": "T", "sections": [{"level": "easy", "size": "6x6", "count": 1}]}
    assert config_from(book | pasted, folder=tmp_path).text == all_strings(language)


def test_a_search_finds_the_key_of_a_printed_word(capsys):
    strings("VERBORGEN TRIO", "nl")
    found = yaml.safe_load(capsys.readouterr().out)["text"]
    assert found["common.technique.hidden-triple"] == "Verborgen trio"
    assert all("verborgen trio" in text.lower() for text in found.values())


def test_a_search_that_finds_nothing_says_so():
    with pytest.raises(InputError, match="No string contains 'xyzzy'"):
        strings("xyzzy")
