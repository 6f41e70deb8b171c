"""The playable edition: one page that holds its styles, scripts, fonts and puzzles."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from string import printable
from typing import Any, NamedTuple

import uharfbuzz

from publisher.language.words import Words, topic_strings
from publisher.layout.theme.themes import Theme
from publisher.puzzle.model import TOUCHING, Rules

WEB = Path(__file__).with_name("web")
STYLES = ("page", "contents", "board", "play")
# They share one scope, and each uses only those before it.
SCRIPTS = (
    *("edition", "storage", "game", "hints", "drawing"),
    *("contents", "board", "panel", "player", "keyboard", "main"),
)
LICENCE_NAME_IDS = (13, 14)


class PlayOptions(NamedTuple):
    """What the config says about the page."""

    title: str
    bylines: Sequence[str]
    theme: Theme
    three_mistakes: bool
    listed: bool  # A book opens at its list of puzzles, a column at its one puzzle.


class PlaySection(NamedTuple):
    title: str | None
    entries: Sequence[dict[str, Any]]  # From `html_puzzle.entry_data`.


def playable_page(look: PlayOptions, sections: Sequence[PlaySection], words: Words) -> str:
    entries = [entry for section in sections for entry in section.entries]
    edition = {
        "title": look.title,
        "listed": look.listed,
        "threeMistakes": look.three_mistakes,
        "strings": _strings(words),
        "rules": {name: _rules(Rules(name), words) for name in {e["rules"] for e in entries}},
        "sections": [section._asdict() for section in sections],
    }
    texts = [
        look.title,
        *look.bylines,
        *(section.title or "" for section in sections),
        *(entry["label"] + entry["credit"] for entry in entries),
    ]
    page: str = _template().render(
        look=look,
        words=words,
        edition=edition,
        fonts=_fonts(look.theme, words, texts),
        styles=_joined(STYLES, "css"),
        scripts=_joined(SCRIPTS, "js"),
    )
    return page


def _strings(words: Words) -> dict[str, str]:
    keys = [*topic_strings(words.language, "play"), "steps.place.cell", "steps.digit"]
    return {key: words.template(key) for key in keys}


def _rules(rules: Rules, words: Words) -> dict[str, object]:
    return {
        "touching": TOUCHING[rules],
        "instruction": words(f"common.instructions.{rules}"),
        "short": words(f"common.short_rules.{rules}"),
    }


def _fonts(theme: Theme, words: Words, texts: Sequence[str]) -> dict[int, str]:
    """The theme's typeface by weight. A user's own is left out: few licences cover the web."""
    topics = (topic_strings(words.language, topic) for topic in ("common", "steps", "play"))
    strings = (words.template(key) for topic in topics for key in topic)
    characters = frozenset("".join([printable, "×", *strings, *texts]))
    fonts = theme.fonts
    return {
        400: _subset(fonts.regular.path, characters),
        600: _subset(fonts.semibold.path, characters),
    }


@lru_cache(maxsize=16)
def _subset(path: Path, characters: frozenset[str]) -> str:
    """In base 64. The browser takes any character that the font lacks from another."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update({ord(character) for character in characters})
    wanted.name_id_set.update(set(LICENCE_NAME_IDS))
    wanted.layout_feature_tag_set.set({int.from_bytes(b"kern")})
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    face = uharfbuzz.subset(uharfbuzz.Face(path.read_bytes()), wanted)
    return b64encode(face.blob.data).decode()


@cache
def _joined(names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((WEB / f"{name}.{suffix}").read_text(encoding="utf-8") for name in names)


@cache
def _template() -> Any:
    from jinja2 import Environment, StrictUndefined

    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "sort_keys": True}
    return jinja.from_string((WEB / "page.html").read_text(encoding="utf-8"))
