"""Files with a puzzle on each line, and the titles that people put between puzzles."""

import re
from collections.abc import Callable, Iterator

from publisher.formats.model import Found, Item, attempt

PADDING = ",;\t "
WORD = re.compile(r"[^\W\d_]{3}")
_COMMENT = re.compile(r"#|//|```")
# What a damaged puzzle still has: JSON, a link, a game ID, or a long run of code.
_CODE = re.compile(r'^\w+://|[{}\[\]]|"\s*:|\?\w|\dT(d\w)?:|\w{25}')


def is_title(line: str) -> bool:
    """Whether a line is for people, so that passing over it loses no puzzle."""
    return bool(_COMMENT.match(line) or (WORD.search(line) and not _CODE.search(line)))


def read_lines(text: str, code: re.Pattern[str], parse: Callable[[str], Item]) -> Iterator[Found]:
    """Parse each line that has the format's `code` in it, or is no title."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line.strip(PADDING) or _COMMENT.match(line):
            continue
        if code.search(line) or not is_title(line):
            yield number, attempt(parse, line)
