"""The objects of a JSON or JSON Lines file, each with its line, going on past a broken one."""

import json
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from publisher.formats.lines import is_title
from publisher.formats.model import Found, Item, ReadingFault, attempt, quoted

JsonObject = dict[str, Any]

_NOT_AN_OBJECT = "a puzzle record is a JSON object, which starts with {."
_NEXT_MARK = re.compile(r"[^\s,]")
_LIST_OF_PUZZLES = re.compile(r'"puzzles"\s*:\s*(?=\[)')
_OBJECT_STARTS_LINE = re.compile(r"\n[ \t]*(?=\{)")


def read_objects(text: str, parse: Callable[[JsonObject], Item]) -> Iterator[Found]:
    """Objects may follow each other, stand in a list, or be the `puzzles` of a manifest."""
    line, counted = 1, 0
    for position, value in _objects(text):
        line += text.count("\n", counted, position)
        counted = position
        yield line, value if isinstance(value, ReadingFault) else attempt(parse, value)


def _objects(text: str) -> Iterator[tuple[int, JsonObject | ReadingFault]]:
    position, in_list = 0, False
    while mark := _NEXT_MARK.search(text, position):
        start = mark.start()
        if mark[0] == "{":
            value, position = _decode(text, start)
            # After a fault, the list's closing bracket may have been passed over.
            in_list &= position < len(text) or isinstance(value, dict)
            listed = isinstance(value, dict) and isinstance(value.get("puzzles"), list)
            if listed and (key := _LIST_OF_PUZZLES.search(text, start, position)):
                yield from _puzzles_in(text, key.end())
            else:
                yield start, value
        elif mark[0] == ("]" if in_list else "["):
            in_list, position = not in_list, start + 1
        else:
            position = _line_end(text, start)
            if not is_title(text[start:position]):
                yield start, ReadingFault(_NOT_AN_OBJECT)
                position = _next_object(text, start)
                in_list &= position < len(text)
    if in_list:
        yield len(text.rstrip()), ReadingFault("the list is never closed. Was the file cut short?")


def _puzzles_in(text: str, start: int) -> Iterator[tuple[int, JsonObject | ReadingFault]]:
    """The members of a list that is known to be valid JSON."""
    position = start + 1
    while (mark := _NEXT_MARK.search(text, position)) and mark[0] != "]":
        value, position = _DECODER.raw_decode(text, mark.start())
        yield mark.start(), value if isinstance(value, dict) else ReadingFault(_NOT_AN_OBJECT)


def _decode(text: str, start: int) -> tuple[JsonObject | ReadingFault, int]:
    """The object that starts here, and where to go on."""
    try:
        return _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        resume = _next_object(text, start)
        if error.pos >= resume or not text[error.pos : resume].strip():
            return ReadingFault("this JSON object is never closed. Was it cut short?"), resume
        cause = error.msg.removesuffix(" at")
        return ReadingFault(
            f"not valid JSON at column {error.colno}: {cause}.", error.lineno
        ), resume
    except ReadingFault as fault:
        return fault, _next_object(text, start)
    except (RecursionError, ValueError):
        cause = "this JSON is nested too deeply, or has a number with too many digits."
        return ReadingFault(cause), _next_object(text, start)


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end


def _next_object(text: str, start: int) -> int:
    """The next object that starts a line and, going by its indent, is not inside this one."""
    indent = start - text.rfind("\n", 0, start)
    for match in _OBJECT_STARTS_LINE.finditer(text, start):
        if len(match[0]) <= indent:
            return match.end()
    return len(text)


def _without_repeats(pairs: list[tuple[str, Any]]) -> JsonObject:
    found: JsonObject = {}
    for key, value in pairs:
        if key in found:
            raise ReadingFault(f"the key {quoted(key)} is there twice. Keep one.")
        found[key] = value
    return found


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ReadingFault(f"{quoted(text)} is not a number that JSON allows.")
    return number


_DECODER = json.JSONDecoder(
    object_pairs_hook=_without_repeats, parse_float=_finite, parse_constant=_finite
)
