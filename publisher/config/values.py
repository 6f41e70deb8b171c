"""Values as people type them. Each parser raises ValueError with a message for the user."""

import re
from collections.abc import Callable, Iterable
from datetime import date
from difflib import SequenceMatcher, get_close_matches
from typing import NamedTuple, TypeVar

from publisher.errors import InputError
from publisher.puzzle.model import Rules

Value = TypeVar("Value")
Word = TypeVar("Word", bound=str)

INCH = 72.0
MM = INCH / 25.4
PICA = 12.0
UNITS = {"mm": MM, "cm": 10 * MM, "pt": 1.0, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH}
INCH_MARKS = str.maketrans("”″", '""')
LONGEST_LENGTH = 200 * INCH  # The largest page that PDF allows.
PAGE_SIDES = (2 * INCH, 48 * INCH)
PAGE_NAMES = {
    "a3": "297x420mm",
    "a4": "210x297mm",
    "a5": "148x210mm",
    "a6": "105x148mm",
    "b5": "176x250mm",
    "letter": "8.5x11in",
    "half-letter": "5.5x8.5in",
    "legal": "8.5x14in",
}
# Nobody means centimetres by 6x9 or 8.5x11, but they may by 15x21.
WIDEST_WITHOUT_UNIT = 8.5
OTHER_NAMES = {
    "en": ("english",),
    "nl": ("dutch", "nederlands"),
    "de": ("german", "deutsch"),
    "fr": ("french", "français", "francais"),
    "es": ("spanish", "español", "espanol"),
    "colour": ("color", "standard-colour", "standard-color"),
    "premium-colour": ("premium-color", "premium"),
    "centre": ("center",),
    "kdp": ("amazon", "amazon-kdp"),
    "ingram": ("ingramspark", "ingram-spark"),
}
YEARS = range(1900, 2200)
LONGEST_NAME = 80
LETTERS_A_SLIP = 4

NUMBER = r"([0-9]{1,6}(?:[.,][0-9]{1,20})?|[.,][0-9]{1,20})"
UNIT = f"({'|'.join(UNITS)})"
TIMES = " ?(?:[x×*]|by) ?"
DEVICE_NAMES = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE)


class PageSize(NamedTuple):
    """In points."""

    width: float
    height: float

    @property
    def in_words(self) -> str:
        """People state sizes in either unit."""
        millimetres = f"{self.width / MM:.1f} x {self.height / MM:.1f} mm"
        return f"{millimetres} ({self.width / INCH:.3f} x {self.height / INCH:.3f} in)"


def option(name: str, parse: Callable[[str], Value], text: str) -> Value:
    """A command-line option's value, read by one of the parsers here."""
    try:
        return parse(text)
    except ValueError as error:
        raise InputError(f"{name}: {error}") from None


def quoted(text: str) -> str:
    """The user's text, short and printable enough for a message."""
    return repr(text if len(text) <= 40 else text[:39] + "…")


def tidy(text: str) -> str:
    return " ".join(text.lower().split())


def suggestion(word: str, words: Iterable[str]) -> str:
    """A sentence that gives the nearest valid word, or failing that all of them."""
    valid = [str(each) for each in words]
    typed = word[:60].lower()
    for nearest in get_close_matches(typed, valid):
        if _is_slip(typed, nearest.lower()):
            return f"Did you mean '{nearest}'?"
    return f"Choose from: {', '.join(valid)}."


def _is_slip(typed: str, word: str) -> bool:
    """A few wrong letters, or a part of the word. Merely sharing letters makes another word."""
    if sorted(typed) == sorted(word) or word.startswith(typed) or typed.startswith(word):
        return True
    if any(one in re.split("[ ._-]", other) for one, other in ((typed, word), (word, typed))):
        return True
    changes = SequenceMatcher(None, typed, word).get_opcodes()
    wrong = sum(max(b - a, d - c) for kind, a, b, c, d in changes if kind != "equal")
    return wrong <= max(1, len(word) // LETTERS_A_SLIP)


def parse_choice(text: str, words: Iterable[Word], what: str) -> Word:
    """One of `words`, in any case, with spaces or underscores for its hyphens."""
    valid, name = list(words), _hyphenated(text)
    for word in valid:
        if name == word or name in OTHER_NAMES.get(word, ()):
            return word
    raise ValueError(f"{quoted(text)} is not {what}. {suggestion(name, valid)}")


def _hyphenated(text: str) -> str:
    return re.sub("[ _]", "-", tidy(text))


def parse_rules(text: str) -> Rules:
    if tidy(text) == "tectonic":
        raise ValueError(
            "'tectonic' is sold under two sets of rules. Choose 'suguru' (equal digits may not "
            "touch, even at a corner) or 'orthogonal' (they may touch at a corner). A config can "
            "print the name with 'puzzle_name: Tectonic'."
        )
    return parse_choice(text, Rules, "a rule set")


def decimal(digits: str) -> float:
    return float(digits.replace(",", "."))


def parse_whole_number(text: str) -> int:
    if not re.fullmatch("[+-]?[0-9]{1,30}", text.strip()):
        raise ValueError(f"{quoted(text)} is not a whole number. Write digits alone, such as 12.")
    return int(text)


def parse_length(text: str) -> float:
    """Points, from `90mm`, `90,5 mm`, `3.5in`, `9cm`, `12pt`, or picas and points as `21p6`."""
    typed = tidy(text).translate(INCH_MARKS)
    if match := re.fullmatch(f"{NUMBER} ?{UNIT}", typed):
        points = decimal(match[1]) * UNITS[match[2]]
    elif match := re.fullmatch(f"{NUMBER} ?p ?{NUMBER}?", typed):
        points = decimal(match[1]) * PICA + decimal(match[2] or "0")
    elif typed == "0":
        points = 0.0
    else:
        raise ValueError(
            f"{quoted(text)} is not a length. Write a number and its unit: "
            "90mm, 9cm, 3.5in, 12pt, or picas as 21p6."
        )
    if points > LONGEST_LENGTH:
        raise ValueError(f"{quoted(text)} is longer than any page. The most is 200in.")
    return points


def parse_page_size(text: str) -> PageSize:
    """A name such as `A4` or `A4 landscape`, or width by height such as `6 x 9 in`."""
    typed = tidy(text).translate(INCH_MARKS)
    if turned := re.fullmatch("(.+?),? (landscape|portrait)", typed):
        typed = turned[1]
    name = re.sub("^(us|din)-", "", _hyphenated(typed))
    match = re.fullmatch(f"{NUMBER} ?{UNIT}?{TIMES}{NUMBER} ?{UNIT}?", PAGE_NAMES.get(name, typed))
    if not match or not (match[4] or (not match[2] and decimal(match[1]) <= WIDEST_WITHOUT_UNIT)):
        raise ValueError(
            f"{quoted(text)} is not a page size. Write width by height with the unit, as in 6x9in "
            f"or 148x210mm, or a name. {suggestion(name, PAGE_NAMES)}"
        )
    unit = match[4] or "in"
    size = PageSize(decimal(match[1]) * UNITS[match[2] or unit], decimal(match[3]) * UNITS[unit])
    if turned:
        size = PageSize(*sorted(size, reverse=turned[2] == "landscape"))
    if min(size) < PAGE_SIDES[0] or max(size) > PAGE_SIDES[1]:
        raise ValueError(f"{quoted(text)} cannot be a page: each side must be from 2in to 48in.")
    return size


def parse_grid_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(f"([0-9]{{1,6}}){TIMES}([0-9]{{1,6}})", tidy(text))
    if not match:
        raise ValueError(f"{quoted(text)} is not a size. Write columns by rows, such as 9x11.")
    return int(match[1]), int(match[2])


def parse_range(text: str, example: str) -> tuple[float, float]:
    """`2-5`, or one number for both ends."""
    match = re.fullmatch(rf"{NUMBER}(?: ?(?:[-–—]|\.\.|to) ?{NUMBER})?", tidy(text))
    if not match:
        raise ValueError(f"{quoted(text)} is not a range. Write it like {example}.")
    low, high = decimal(match[1]), decimal(match[2] or match[1])
    if low > high:
        raise ValueError(f"{quoted(text)} runs backwards. Write {high:g}-{low:g}.")
    return low, high


def parse_percentage(text: str) -> float:
    match = re.fullmatch(f"{NUMBER} ?%", tidy(text))
    if not match:
        raise ValueError(f"{quoted(text)} is not a share. Write it with its sign, such as 20%.")
    return decimal(match[1])


def parse_date(text: str) -> date:
    """Year first, because 03/04/2027 is March in one country and April in the next."""
    match = re.fullmatch("([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip())
    if not match:
        day_first = re.fullmatch("[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}", text.strip())
        cause = "could be read day first or month first" if day_first else "is not a date"
        raise ValueError(f"{quoted(text)} {cause}. Write year-month-day, such as 2027-04-23.")
    try:
        day = date(*map(int, match.groups()))
    except ValueError as error:
        raise ValueError(f"{quoted(text)} is not in the calendar: {error}.") from None
    if day.year not in YEARS:
        raise ValueError(f"{quoted(text)} is outside the years {YEARS[0]} to {YEARS[-1]}.")
    return day


def parse_date_span(text: str) -> tuple[date, date]:
    """The first and last of `2027-12-24 to 2027-12-26`, or one date twice."""
    first, *rest = re.split(r" (?:to|-) | ?(?:\.\.|–) ?", tidy(text), maxsplit=1)
    span = parse_date(first), parse_date(rest[0] if rest else first)
    if span[0] > span[1]:
        raise ValueError(f"{quoted(text)} runs backwards. Put the earlier date first.")
    return span


def parse_file_name(text: str) -> str:
    """A `name` or `edition`: one folder's name, on Windows and macOS as on Linux."""
    name = text.strip()
    if banned := [each for each in name if each in '/\\:*?"<>|' or not each.isprintable()]:
        fault = f"it holds {banned[0]!r}"
    elif not name or len(name.encode()) > LONGEST_NAME:
        fault = f"it must be 1 to {LONGEST_NAME} letters long"
    elif name.startswith(".") or name.endswith("."):
        fault = "it starts or ends with a dot"
    elif DEVICE_NAMES.fullmatch(name):
        fault = "Windows keeps that name for a device"
    else:
        return name
    raise ValueError(
        f"{quoted(text)} cannot name a folder: {fault}. Use letters, digits, spaces and hyphens."
    )
