"""YAML as plain lists, dicts and text, with the line of every part.

Nothing is converted here, so `title: No` and `edition: 010` stay as typed. The tree is built from
the parser's events, so that nesting and aliases are refused before they cost anything.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import yaml

from publisher.config import limits
from publisher.config.fields import Place

EMPTY = ("", "~", "null")
QUOTE_IT = "If this is part of your text, put the whole text in quotes."
TOO_DEEP = f"this is nested more than {limits.NESTING} deep."
# YAML takes the end of `title: Volume #2` for a comment, and the book would lose it unnoticed.
TEXT_KEYS = ("title", "subtitle", "edition", "credit", "imprint", "copyright")
MEANT_AS_TEXT = re.compile(r" +#(\d|[0-9a-fA-F]{6}\b)")
# And `accent: #E4007C` would be an empty key.
BARE_COLOUR = re.compile(
    r"((?:^[- ]*|[{,] *)(?:accent|colour|paper|badge): +)(#\w+)(?= *(?:[,}#]|$))", re.MULTILINE
)
# Text copied from a web page has no-break spaces where YAML wants plain ones.
LINE_START = re.compile(r"^[- \u00a0]*(?:[\w.]+:[ \u00a0]+)?", re.MULTILINE)


class Mistake(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


@dataclass
class Node:
    line: int
    value: object = None
    children: dict[str | int, "Node"] = field(default_factory=dict)
    weight: int = 1  # Values in it, with aliases written out.

    def line_of(self, place: Place) -> int:
        """The line of the deepest part of `place` that the file has."""
        node = self
        for step in place:
            if step not in node.children:
                break
            node = node.children[step]
        return node.line


def read_yaml(text: str) -> tuple[Node, list[Mistake]]:
    """The tree and the mistakes that did not stop the reading. Raises the one that does."""
    text = LINE_START.sub(lambda start: start[0].replace("\u00a0", " "), text)
    reader = _Reader(BARE_COLOUR.sub(r'\1"\2"', text))
    try:
        return reader.document(), reader.mistakes
    except yaml.MarkedYAMLError as error:
        raise _explained(error, reader.lines) from None
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise Mistake(line, "there is an invisible control character here. Delete it.") from None


def _explained(error: yaml.MarkedYAMLError, lines: list[str]) -> Mistake:
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
    numbers = [min(mark.line, len(lines) - 1) for mark in marks]
    if "nesting depth" in str(error.problem):  # The parser looks ahead, and has a limit too.
        return Mistake(numbers[0] + 1, TOO_DEEP)
    for number in numbers:
        if re.match(r"[ -]*\t", lines[number]):
            return Mistake(number + 1, "there is a tab in the indentation. Use spaces instead.")
        if lines[number].startswith("```"):
            return Mistake(number + 1, "the ``` marks around a pasted example must be deleted.")
    above = numbers[0] - 1
    if above >= 0 and (key := re.match(r"[ -]*([a-z_]+):[^\s/]", lines[above])):
        return Mistake(above + 1, f"'{key[1]}:' needs a space after its colon.")
    # An open quote or bracket, or a key without a colon, is only noticed further down.
    opener = lines[numbers[-1]][marks[-1].column :]
    is_open = error.context_mark and not re.match(r"- |[\w.-]+:( |$)", opener)
    return Mistake(
        numbers[-1 if is_open else 0] + 1,
        f"this is not valid YAML ({error.problem}). Check the indentation, the space after each "
        "colon, and that quotes and brackets close. Text that has ': ' in it, or starts with a "
        "sign, needs quotes.",
    )


def _line(event: yaml.Event) -> int:
    assert event.start_mark
    return event.start_mark.line + 1


class _Reader:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        self.events: Iterator[yaml.Event] = yaml.parse(text, yaml.CSafeLoader)
        self.anchors: dict[str, Node] = {}
        self.mistakes: list[Mistake] = []
        self.weight = 0

    def document(self) -> Node:
        root = Node(1)
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (node := self.node(event, 0)).value:
                if root.value:
                    raise Mistake(node.line, "a second config starts here. Remove the '---'.")
                root = node
        return root

    def node(self, event: yaml.Event, depth: int) -> Node:
        node, before = Node(_line(event)), self.weight
        if depth > limits.NESTING:
            raise Mistake(node.line, TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if getattr(event, "tag", None):
            raise Mistake(node.line, f"'!' starts a YAML tag, which has no use here. {QUOTE_IT}")
        if isinstance(event, yaml.ScalarEvent):
            node.value = None if not event.style and event.value in EMPTY else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            node.children = dict(enumerate(self.node(each, depth + 1) for each in self.inside()))
            node.value = [child.value for child in node.children.values()]
        else:
            node.children = self.mapping(depth + 1)
            node.value = {key: child.value for key, child in node.children.items()}
        # Long text counts for more, or a few aliases of it would be slow to check.
        self.count(1 + len(getattr(event, "value", "")) // 100, node.line)
        node.weight = self.weight - before
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = node
        return node

    def inside(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def alias(self, event: yaml.AliasEvent) -> Node:
        if (node := self.anchors.get(event.anchor or "")) is None:
            raise Mistake(_line(event), f"'*' must name a finished '&' anchor above. {QUOTE_IT}")
        self.count(node.weight, _line(event))
        return Node(_line(event), node.value, node.children, node.weight)

    def count(self, values: int, line: int) -> None:
        self.weight += values
        if self.weight > limits.VALUES:
            raise Mistake(
                line, f"the config has more than {limits.VALUES:,} values, counting its aliases."
            )

    def mapping(self, depth: int) -> dict[str | int, Node]:
        own: dict[str | int, Node] = {}
        merged: dict[str | int, Node] = {}
        for event in self.inside():
            key = self.node(event, depth)
            child = self.node(start := next(self.events), depth)
            if not isinstance(name := key.value, str):
                raise Mistake(key.line, "a key must be a word, followed by a colon.")
            self.check_comment(name, start)
            if name == "<<":
                merged = self.merge(child) | merged
            elif name in own:
                message = f"'{name}' is already set on line {own[name].line}. Keep one of them."
                self.mistakes.append(Mistake(key.line, message))
            else:
                own[name] = Node(key.line, child.value, child.children, child.weight)
        return merged | own

    def merge(self, node: Node) -> dict[str | int, Node]:
        sources = list(node.children.values()) if isinstance(node.value, list) else [node]
        if not all(isinstance(source.value, dict) for source in sources):
            raise Mistake(node.line, "'<<' takes keys and values, such as an alias of a section.")
        return {key: child for each in reversed(sources) for key, child in each.children.items()}

    def check_comment(self, key: str, event: yaml.Event) -> None:
        if key in TEXT_KEYS and isinstance(event, yaml.ScalarEvent) and not event.style:
            end = event.end_mark
            if end and MEANT_AS_TEXT.match(
                "".join(self.lines[end.line : end.line + 1]), end.column
            ):
                message = f"{key}: '#' starts a comment. {QUOTE_IT} If not, put a space after it."
                self.mistakes.append(Mistake(_line(event), message))
