import pickle
from datetime import date

import pytest

from publisher.language.overrides import override_problems
from publisher.language.words import LANGUAGES, PLACEHOLDER, Words, all_strings
from publisher.puzzle.model import Level, Rules
from publisher.puzzle.steps import Technique


def placeholders(language):
    return {key: set(PLACEHOLDER.findall(text)) for key, text in all_strings(language).items()}


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_languages_have_the_same_keys_and_placeholders(language):
    assert placeholders(language) == placeholders("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_built_in_strings_would_pass_as_overrides(language):
    assert override_problems(all_strings(language)) == []


def test_every_level_technique_and_rule_set_has_its_words():
    needed = {
        *(f"common.level.{level}" for level in Level),
        *(f"common.{part}.{name}" for part in ("technique", "guide") for name in Technique),
        *(f"common.{part}.{name}" for part in ("instructions", "short_rules") for name in Rules),
    }
    assert needed <= all_strings("en").keys()


def test_an_override_replaces_one_string_and_reaches_workers():
    words = pickle.loads(pickle.dumps(Words("nl", {"steps.place.cell": "r{row}k{column}"})))
    assert words("steps.place.cell", row=2, column=3) == "r2k3"
    assert words("common.level.hard") == "Moeilijk"


def test_neither_overrides_nor_values_are_evaluated():
    words = Words("en", {"common.list": "{first.__class__} {first!r} %s {last}"})
    assert words("common.list", first=1, last=r"{first}\1") == (
        r"{first.__class__} {first!r} %s {first}\1"
    )


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Monday 1 March 2027"),
        ("nl", "maandag 1 maart 2027"),
        ("de", "Montag, 1. März 2027"),
        ("fr", "lundi 1er mars 2027"),
        ("es", "lunes, 1 de marzo de 2027"),
    ],
)
def test_dates(language, text):
    assert Words(language).date(date(2027, 3, 1)) == text


def test_the_order_of_a_date_can_be_overridden():
    words = Words("en", {"common.date.full": "{weekday}, {month} {day}, {year}"})
    assert words.date(date(2027, 1, 9)) == "Saturday, January 9, 2027"


@pytest.mark.parametrize(
    ("key", "text", "advice"),
    [
        ("common.level.esay", "Gentle", "Did you mean common.level.easy?"),
        ("level.easy", "Gentle", "Did you mean common.level.easy?"),
        ("zzz", "Gentle", "publish strings"),
        ("steps.place.cell", "{rij}", "{rij} is not a placeholder"),
        ("steps.place.cell", "{row:03}", "It can use {row}, {column}."),
        ("common.level.easy", "{level}", "It has none"),
    ],
)
def test_a_wrong_override_is_reported_under_its_key(key, text, advice):
    [(reported, message)] = override_problems({key: text, "steps.digit": "{digit}!"})
    assert reported == key
    assert advice in message
