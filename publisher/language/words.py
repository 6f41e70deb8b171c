"""Every printed string, in one language, with the user's own wording laid over it."""

import datetime
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

Language = Literal["en", "nl", "de", "fr", "es"]
LANGUAGES: tuple[str, ...] = get_args(Language)
DATA = Path(__file__).with_name("data")
# Only a bare name is filled in, so a user's string can never run as a format expression.
PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Words:
    """A key is a topic's file name and the path within it: `common.level.easy`."""

    def __init__(self, language: str = "en", overrides: Mapping[str, str] | None = None) -> None:
        self.language = str(language)
        self.overrides = dict(overrides or {})

    def __call__(self, key: str, /, **values: object) -> str:
        """The string with its placeholders filled in."""
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), self.template(key))

    def template(self, key: str) -> str:
        """The string with its placeholders still in it."""
        if key in self.overrides:
            return self.overrides[key]
        return topic_strings(self.language, key.partition(".")[0])[key]

    def counted(self, key: str, count: int, /, **values: object) -> str:
        """`key.one` or `key.other`, with `{count}` filled in too."""
        return self(f"{key}.{'one' if count == 1 else 'other'}", count=count, **values)

    def listed(self, items: Sequence[object]) -> str:
        """For example "1, 2 and 3"."""
        *first, last = map(str, items)
        return self("common.list", first=", ".join(first), last=last) if first else last

    def date(self, day: datetime.date, form: Literal["full", "long", "short"] = "full") -> str:
        """The date as it stands inside a sentence; `capitalised` makes a heading of it."""
        from babel.dates import get_day_names, get_month_names

        return self(
            f"common.date.{form}",
            weekday=get_day_names("wide", locale=self.language)[day.weekday()],
            day=self("common.date.first_day") if day.day == 1 else day.day,
            month=get_month_names("wide", locale=self.language)[day.month],
            year=day.year,
        )


def capitalised(text: str) -> str:
    """With a capital first letter and, unlike `str.capitalize`, the rest as it was."""
    return text[:1].upper() + text[1:]


@cache
def topic_strings(language: str, topic: str) -> Mapping[str, str]:
    """The built-in strings of one topic, by key."""
    text = (DATA / language / f"{topic}.toml").read_text(encoding="utf-8")
    return dict(_flattened(tomllib.loads(text), topic))


def all_strings(language: str) -> dict[str, str]:
    """Every built-in string of a language, by key."""
    topics = sorted(path.stem for path in (DATA / language).glob("*.toml"))
    return {key: text for topic in topics for key, text in topic_strings(language, topic).items()}


def _flattened(table: Mapping[str, Any], path: str) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{path}.{name}")
        else:
            yield f"{path}.{name}", value
