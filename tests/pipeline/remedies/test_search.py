"""Following a refusal's advice, as a user would type it, gives a build."""

import random
import re
from copy import deepcopy
from datetime import date

import pytest

from publisher.config.printers import printer_named
from publisher.config.theme import THEMES
from publisher.errors import InputError

EDIT = re.compile(r"`(\w+): ([^`]+)`(?: in section (\d+)| under `([\w.]+)`)?")
LEVELS = ["easy", "easy", "medium", "hard"]


def looks(chance):
    return {
        "theme": chance.choice(THEMES),
        "language": chance.choice(["en", "nl", "de", "fr", "es"]),
        "play_url": chance.choice([None, None, "https://example.com/play"]),
    }


def random_book(chance):
    sections = [
        {
            "level": chance.choice(LEVELS),
            "size": f"{chance.randint(5, 16)}x{chance.randint(5, 16)}",
            "count": chance.choice([2, 7, 18]),
            "per_page": chance.choice([None, None, 1, 2, 4, 6]),
        }
        for _ in range(chance.randint(1, 3))
    ]
    size = chance.choice(["5x8in", "a5", "6x9in", "7x10in", "a4"])
    return looks(chance) | {
        "printer": chance.choice(["desktop", "desktop", "kdp", "ingram", "lulu"]),
        "page": chance.choice([size, {"size": size, "margins": chance.choice(["1in", "45mm"])}]),
        "hints": chance.random() < 0.3,
        "large_print": chance.random() < 0.2,
        "answers_per_page": chance.choice([None, None, 12, 40]),
        "sections": sections,
    }


def random_column(chance):
    days = {
        day: {
            "level": chance.choice(LEVELS),
            "size": f"{chance.randint(5, 13)}x{chance.randint(5, 11)}",
        }
        for day in chance.sample(["mon", "wed", "thu", "sat"], chance.randint(1, 3))
    }
    return looks(chance) | {
        "kind": "column",
        "width": f"{chance.randint(35, 110)}mm",
        "height": chance.choice([None, f"{chance.randint(50, 150)}mm"]),
        "solution": chance.choice(["below", "beside"]),
        "days": days,
    }


def followed(config, remedy):
    config = deepcopy(config)
    for key, value, section, path in EDIT.findall(remedy):
        holder = config["sections"][int(section) - 1] if section else config
        for step in path.split(".") if path else ():
            holder = holder.setdefault(step, {})
        holder[key] = value
    return config


def attempt(press, config):
    press.start_afresh()
    dates = {"first": date(2091, 9, 17)} if "days" in config else {}
    press.build(press.save("trial", seed=1, **config), **dates)


def remedies_for(press, config):
    with pytest.raises(InputError, match="What would fit") as refusal:
        attempt(press, config)
    return str(refusal.value).partition("What would fit: ")[2].split("; or ")


def is_refused(press, config):
    try:
        attempt(press, config)
    except InputError:
        return True
    return False


@pytest.mark.parametrize("make", [random_book, random_column])
@pytest.mark.parametrize("seed", range(8))
def test_every_remedy_builds(press, make, seed):
    chance = random.Random(seed)
    while not is_refused(press, config := make(chance)):
        pass
    for remedy in remedies_for(press, config):
        assert not is_refused(press, followed(config, remedy)), remedy


def test_a_larger_page_is_one_that_the_printer_offers(press):
    sections = [{"level": "easy", "size": "14x14", "count": 20}]
    remedies = remedies_for(press, {"printer": "kdp", "page": "5x8in", "sections": sections})
    (size,) = re.findall(r"`page: (\S+)`", " ".join(remedies))
    assert any(size in row.sizes for row in printer_named("kdp").trims)


@pytest.mark.parametrize(
    ("count", "options", "advice"),
    [
        (60, {"overrides": {"most_pages": 40}}, "`count: "),
        (150, {"page": {"size": "6x9in", "margins": {"inside": "0.4in"}}}, "`inside: 0.5in`"),
        (
            1,
            {
                "printer": "desktop",
                "formats": "svg",
                "lines": {"block": "5pt"},
                "art": {"cell": "4mm"},
            },
            "under `art`",
        ),
    ],
)
def test_remedies_for_rarer_faults(press, count, options, advice):
    sections = [{"level": "easy", "size": "5x5", "count": count, "per_page": 1}]
    config = {"printer": "kdp", "page": "6x9in", "sections": sections} | options
    remedy = remedies_for(press, config)[0]
    assert advice in remedy and not is_refused(press, followed(config, remedy))
