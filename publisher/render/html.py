"""The playable edition: one page that holds its styles, scripts, fonts and puzzles."""

from base64 import b64encode
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from string import printable
from typing import Any, NamedTuple

import uharfbuzz

from publisher.language.words import Words, topic_strings
from publisher.layout.core.faces import Face
from publisher.layout.core.fonts import Fonts
from publisher.layout.grids.level_marks import MarkScale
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
    fonts: Fonts  # The theme's. A user's own are left out: few licences cover the web.
    scale: MarkScale
    accent: tuple[int, ...] | None  # Red, green and blue.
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
        "marks": look.scale.length,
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
        accent=look.accent and _shades(look.accent),
        words=words,
        edition=edition,
        fonts=_fonts(look.fonts, words, texts),
        styles=_joined(STYLES, "css"),
        scripts=_joined(SCRIPTS, "js"),
    )
    return page


def _shades(rgb: Sequence[int]) -> dict[str, str]:
    """The accent itself, and shades of it that can be read on a light page and on a dark one."""
    lightness = (0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2]) / 255
    darker, lighter = min(1, 0.4 / max(lightness, 0.01)), min(1, 0.3 / max(1 - lightness, 0.01))
    shades = {
        "pure": rgb,
        "dark": [round(each * darker) for each in rgb],
        "light": [round(255 - (255 - each) * lighter) for each in rgb],
    }
    return {name: f"#{bytes(shade).hex()}" for name, shade in shades.items()}


def _strings(words: Words) -> dict[str, str]:
    keys = [*topic_strings(words.language, "play"), "steps.place.cell", "steps.digit"]
    return {key: words.template(key) for key in keys}


def _rules(rules: Rules, words: Words) -> dict[str, object]:
    return {
        "touching": TOUCHING[rules],
        "instruction": words(f"common.instructions.{rules}"),
        "short": words(f"common.short_rules.{rules}"),
    }


def _fonts(fonts: Fonts, words: Words, texts: Sequence[str]) -> dict[int, str]:
    """By weight."""
    topics = (topic_strings(words.language, topic) for topic in ("common", "steps", "play"))
    strings = (words.template(key) for topic in topics for key in topic)
    characters = frozenset("".join([printable, "×", *strings, *texts]))
    return {
        400: _subset(fonts.regular.faces[0], characters),
        600: _subset(fonts.semibold.faces[0], characters),
    }


@lru_cache(maxsize=16)
def _subset(whole: Face, characters: frozenset[str]) -> str:
    """In base 64. The browser takes any character that the font lacks from another."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update({ord(character) for character in characters})
    wanted.name_id_set.update(set(LICENCE_NAME_IDS))
    wanted.layout_feature_tag_set.set({int.from_bytes(b"kern")})
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    face = uharfbuzz.subset(uharfbuzz.Face(whole.data), wanted)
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
