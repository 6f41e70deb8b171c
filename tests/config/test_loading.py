import pickle
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from publisher.config import limits
from publisher.config.loading import config_from, files_of, load_config
from publisher.config.puzzle_options import request_from_options
from publisher.config.values import MM
from publisher.errors import InputError
from publisher.puzzle.model import Level, Rules
from publisher.puzzle.request import Request, Symmetry

SECTIONS = "sections:\n  - {level: hard, size: 6x7, count: 4}\n"
BOOK = "title: Café\npage: {size: 6x9in}\n" + SECTIONS
COLUMN = "kind: column\ntitle: T\nwidth: 90mm\ndays:\n  mon: {level: easy, size: 6x6}\n"


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        path = tmp_path / "my.yaml"
        path.write_bytes(text.encode(encoding))
        return load_config(path)

    return load


@pytest.fixture
def mistakes(load):
    def mistakes(text, encoding="utf-8"):
        with pytest.raises(InputError) as raised:
            load(text, encoding)
        return [problem.split("my.yaml:", 1)[1] for problem in raised.value.problems]

    return mistakes


def test_a_booklet_is_lean_and_a_paperback_whole(load):
    booklet, book = load(BOOK), load(BOOK + "printer: kdp")
    assert {name for name, on in booklet.parts if on} == {
        "front_page",
        "running_heads",
        "folios",
        "answers",
    }
    assert {name for name, on in book.parts if not on} == {"front_page", "page_rules"}
    assert booklet.cover is None
    assert book.cover is not None
    assert (booklet.name, booklet.edition, booklet.min_cell) == ("my", "1", 9 * MM)
    assert pickle.loads(pickle.dumps(book)) == book


def test_parts_and_cover_switch(load):
    assert load(BOOK + "printer: kdp\ncover: no").cover is None
    assert load(BOOK + "cover: yes").cover is not None
    parts = load(BOOK + "parts: {title_page: on}\nisbn: 0306406152").parts
    assert (parts.front_page, parts.how_to_play, parts.copyright_page) == (False, True, True)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (BOOK, "utf-8-sig"),
        (BOOK, "utf-16"),
        (BOOK.replace("\n", "\r\n"), "utf-8"),
        (BOOK.replace("hard", "HARD").replace("6x7", "6 × 7").replace("4}", "'4'}"), "utf-8"),
        (BOOK.replace("{size: 6x9in}", "6 x 9 in"), "utf-8"),
        (BOOK.replace("é", "e\u0301"), "utf-8"),
        (BOOK.replace("  - ", "\u00a0 -\u00a0").replace("title: ", "title:\u00a0"), "utf-8"),
        (f"---\n{BOOK}subtitle:\nhints: No\n---\n", "utf-8"),
    ],
)
def test_as_people_type_them(load, text, encoding):
    assert load(text, encoding) == load(BOOK)


@pytest.mark.parametrize("title", ["No", "1984", "010", "2027-01-01", "1:30", "Q&A <Expert>"])
def test_text_stays_as_typed(load, title):
    assert load(f"title: {title}\n{SECTIONS}").title == title


def test_every_mistake_comes_at_once_with_its_line(mistakes):
    found = mistakes(
        "title: T\n"
        "hint: true\n"
        "rules: tectonic\n"
        "title: U\n"
        "isbn: 978-0-306-40615-8\n"
        "text: {common.level.esy: Mild}\n"
        "sections:\n"
        "  - level: hrad\n"
        "    size: 6x6\n"
        "    count: many\n"
        "  - level: easy\n"
        "    size: 6x6\n"
        "    blocks: 2-3\n"
    )
    expected = [
        ("2: hint:", "Did you mean 'hints'?"),
        ("3: rules:", "'orthogonal'"),
        ("4: 'title'", "line 1"),
        ("5: isbn:", "last digit"),
        ("6: text.common.level.esy:", "common.level.easy"),
        ("8: sections[1].level:", "Did you mean 'hard'?"),
        ("10: sections[1].count:", "whole number"),
        ("11: sections[2].count:", "missing"),
        ("13: sections[2].blocks:", ""),
    ]
    assert len(found) == len(expected)
    for message, (start, words) in zip(found, expected, strict=True):
        assert message.startswith(start)
        assert words in message


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "1: the file is empty"),
        ("# only a note\n", "1: the file is empty"),
        ("- a\n- b\n", "1: this is not a list of 'key: value'"),
        ("title: T\nsections:\n\t- {}\n", "3: there is a tab"),
        (f"```yaml\n{BOOK}```", "1: the ``` marks"),
        ("title: Suguru: the book\n", "1: this is not valid YAML"),
        ('hints: no\ntitle: "T\nseed: 1\n', "2: this is not valid YAML"),
        ("hints: no\ntitle: é\x07\n", "2: there is an invisible"),
        ("title: Volume #2\n" + SECTIONS, "1: title: '#' starts a comment"),
        ("title: !!python/name:print\n", "1: '!' starts a YAML tag"),
        (BOOK + "---\n" + BOOK, "6: a second config"),
        (BOOK + "name: ../up", "5: name: '../up' cannot name a folder"),
        (BOOK + "edition: aux", "5: edition: 'aux' cannot name a folder"),
        (BOOK + "logo: absent.png", "5: logo: there is no file"),
        (BOOK + "logo: my.yaml", "5: logo: "),
        (BOOK + "printer: kdp\nbooklet: true", "6: booklet: this printer wants single pages"),
        (BOOK + "lines: {cell: 1pt, block: 2pt}", "5: lines.block: borders must stand out"),
        (BOOK + "printer: kdp\nlines: {cell: 0.5pt}", "6: lines.cell: KDP"),
        (BOOK + "  - {from: my.yaml, level: easy}", "5: sections[2].level: this has no effect"),
        (
            BOOK + "  - {level: easy, size: 999999x999999, shape: ring, count: 1}",
            "5: sections[2].size:",
        ),
        (BOOK + "  - {level: easy, shape: hart, count: 1}", "5: sections[2].shape:"),
        (BOOK.replace("6x9in", "a3") + "printer: kdp", "2: page.size: KDP prints sizes"),
        (COLUMN + "skip: [03/04/2027]", "6: skip[1]: '03/04/2027' could be read day first"),
        (COLUMN + "  Monday: {level: easy, size: 6x6}", "6: days.Monday: this is the same as"),
        (COLUMN + "  wendsday: {level: easy, size: 6x6}", "6: days.wendsday: "),
        (COLUMN.replace("kind: column\n", ""), "3: days: only a column has days"),
        (COLUMN.replace("column", "colum"), "1: kind: 'colum' is not a kind. Did you mean"),
    ],
)
def test_one_mistake_gets_one_message(mistakes, text, expected):
    (message,) = mistakes(text)
    assert message.startswith(expected)


def test_a_mistyped_key_does_not_hide_a_missing_one(mistakes):
    found = mistakes("title: T\nsections:\n- {title: Hello, world, level: hrad, count: 2}")
    assert [message.split(": ")[1] for message in found] == [
        "sections[1].size",
        "sections[1].level",
        "sections[1].world",
    ]
    assert found[-1].endswith("put that value in quotes.")


def test_another_encoding(mistakes):
    assert "encoding" in mistakes(BOOK, "cp1252")[0]


def test_limits(mistakes):
    doubling = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    assert "counting its aliases" in mistakes("a0: &a0 x\n" + doubling)[0]
    assert "finished '&' anchor" in mistakes("a: &a [*a]")[0]
    assert "nested more than" in mistakes("a: " + "[" * 500)[0]
    assert "larger than the limit" in mistakes("#" * (limits.CONFIG_BYTES + 1))[0]
    most = f"  - {{level: easy, size: 6x6, count: {limits.PUZZLES_PER_BUILD}}}"
    assert "one build holds" in mistakes(BOOK + most)[0]
    assert mistakes(BOOK + "".join(f"k{n}: 1\n" for n in range(60)))[-1] == " and 10 more mistakes."


def test_sections_inherit_rules_and_merge_aliases(load):
    config = load(
        "title: T\nrules: Orthogonal\nsections:\n"
        "  - &first {level: easy, size: 6x6, count: 2, per_page: auto}\n"
        "  - {<<: *first, rules: suguru, per_page: 2}\n"
    )
    assert [(each.request, each.per_page) for each in config.sections] == [
        (Request(6, 6, Level.EASY, Rules.ORTHOGONAL), None),
        (Request(6, 6, Level.EASY, Rules.SUGURU), (2, None)),
    ]


def test_paths_start_from_the_config(load, tmp_path):
    folder = tmp_path / "mes données"
    folder.mkdir()
    (folder / "word.txt").write_bytes("Préface\r\n\r\nMerci".encode("cp1252"))
    Image.new("L", (4, 4)).save(folder / "logo.png")
    config = load(BOOK + "logo: mes données\\logo.png\ntext_pages:\n- file: mes données/word.txt")
    assert config.text_pages[0].content.passages[0].runs[0].text == "Préface\n\nMerci"
    assert files_of(config) == [config.theme, folder / "logo.png", folder / "word.txt"]


def test_which_dates_have_an_issue(load):
    config = load(
        COLUMN + "  Saturday: {level: hard, size: 7x7}\n"
        "skip: 2027-01-11 to 2027-01-16\n"
        "dates:\n"
        "  2027-01-05: {level: medium, size: 6x6}\n"
        "  2027-01-17 to 2027-01-19: {level: expert, size: 8x8}\n"
    )
    sources = {day: config.source_for(date(2027, 1, day)) for day in range(4, 24)}
    levels = {day: source.request.level for day, source in sources.items() if source}
    assert levels == {4: "easy", 5: "medium", 9: "hard", 18: "expert", 23: "hard"}


def test_a_column_may_lower_its_thinnest_line(load):
    assert load(COLUMN).profile.least_line == 1
    assert load(COLUMN + "lines: {cell: 0.5pt}").profile.least_line == 0.5


def test_command_line_options():
    request = request_from_options(
        size="9X11", level="Hard", blocks="1-5", symmetry="half turn", givens="20 %", score=None
    )
    assert request == Request(
        9, 11, Level.HARD, blocks=(1, 5), symmetry=Symmetry.HALF_TURN, givens=20
    )
    assert request_from_options(size="8x8", needs="hidden_pair").level is Level.HARD
    with pytest.raises(InputError, match=r"^--level: .*\n--size: "):
        request_from_options(size="big", level="beyond")


WORDS = st.sampled_from(["", "1", "a4", "easy", "6x6", "true", "9mm", "mon", "2027-01-01", "\0"])
KEYS = st.sampled_from(["size", "level", "margins", "mon", "from", "text", "count", "shape", "x"])
JUNK = st.recursive(
    WORDS | st.none(), lambda s: st.lists(s) | st.dictionaries(KEYS, s), max_leaves=6
)


@given(JUNK)
def test_any_value_under_any_key_gives_a_config_or_a_message(junk):
    day = {"level": "easy", "size": "6x6"}
    for sound in (
        {"title": "T", "sections": [{**day, "count": 1}]},
        {"kind": "column", "title": "T", "width": "90mm", "days": {"mon": day}},
    ):
        for key in type(config_from(sound)).model_fields:
            try:
                config_from({**sound, key: junk})
            except InputError as error:
                assert "Input should" not in str(error)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("language: Nederlands", "language: nl"),
        ("printer: IngramSpark", "printer: ingram"),
        ("page: 6x9", "page: 6x9in"),
        ("page: 6” x 9”", "page: 6x9in"),
        ("page: A4 landscape", "page: 297x210mm"),
        ("isbn: ISBN-13 978–0–306–40615–7", "isbn: 9780306406157"),
        ("text: {book: {answers: Key}}", "text: {book.answers: Key}"),
    ],
)
def test_other_ways_to_say_the_same(load, typed, clean):
    assert load(f"title: T\n{SECTIONS}{typed}") == load(f"title: T\n{SECTIONS}{clean}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("author:Name", "needs a space"),
        ("cover: front.jpg", "image: FILE"),
        ("page: 15x21", "with the unit"),
        ("a: " + "[" * 5000, "nested more than"),
    ],
    ids=["space", "cover", "unit", "nesting"],
)
def test_a_slip_is_named_at_its_line(mistakes, line, cause):
    [mistake] = mistakes(f"{line}\ntitle: T\n{SECTIONS}")
    assert mistake.startswith("1: ")
    assert cause in mistake
