import random
import re
from dataclasses import replace

import pytest

from publisher.errors import InputError
from publisher.formats.reading import Unreadable
from publisher.puzzle.model import HOLE, Rules
from tests.specimens import (
    BLOCKS,
    GIVENS,
    SMALL,
    TYPED,
    assorted,
    bare,
    found_in,
    items_in,
    puzzles_in,
)

LETTERS = BLOCKS.translate(str.maketrans("12345", "ABCDE"))
SHEET = f"{LETTERS} \n{GIVENS}".replace("0", "").replace(" ", ",")
TITLES = ["Monday", "No 1", "Puzzle 12, by Zoë", "12", "#7", "2027-01-04", "6x6", "SUGURU", "```"]


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        TYPED.replace(" ", ""),
        TYPED.replace(" ", ", "),
        TYPED.replace(" ", ";"),
        TYPED.replace(" ", "\t"),
        TYPED.replace("\n", " \t\n"),
        TYPED.replace(" ", "").replace("\n", "\t\n"),
        "\t" + TYPED.replace("\n", "\n\t"),
        re.sub(r"(\d)", r'"\1"', TYPED.replace(" ", ",")),
        re.sub(r"(\d)", r"\1.0", TYPED.replace(" ", ",")),
        re.sub(r"(\d)", r"\1,0", TYPED.replace(" ", ";")),
        "sep=;\n" + TYPED.replace(" ", ";"),
        f"\n\n{BLOCKS}\n\n\n{GIVENS}\n\n",
        f"{GIVENS}\n{BLOCKS}",
        f"{LETTERS.replace(' ', '')}\n{GIVENS.replace('0', '.')}",
        f"Blocks\n{LETTERS}Givens\n{GIVENS.replace('0', '-')}",
        f"Givens:\n{GIVENS}\nBlocks:\n{LETTERS}",
        f"{TYPED}\nSource: a booklet",
        TYPED.replace("1 2 2 2 3", "１ ２ ２ ２ ３"),
        TYPED.replace(" ", "").replace("000", "…"),
        "Exported at 10:30,2 sheets\n" + SHEET,
        SHEET,
        re.sub(",+$", "", SHEET, flags=re.MULTILINE),
        *(f"{title}{gap}{TYPED}" for title in TITLES for gap in ("\n", "\n\n")),
        *(f"{title}\n{LETTERS}\n{GIVENS}".replace(" ", "") for title in TITLES),
        *(f'"{title}",,,,\n,,,,\n{SHEET}' for title in TITLES),
    ],
)
def test_typed_in_any_usual_way_it_is_the_same_puzzle(text):
    assert [(item.id, item.puzzle) for item in items_in(text)] == [("1", SMALL)]


def test_a_label_may_be_used_again_for_a_block_that_does_not_touch():
    assert puzzles_in("A A B A\nC C B A\n\n0 0 0 0\n0 0 0 0")[0].blocks == (0, 0, 1, 2, 3, 3, 1, 2)


def as_sheet(puzzles, chance):
    """The puzzles as some spreadsheet might save them."""
    separator, empty = chance.choice(",;\t"), chance.choice(["", "", "0", "."])
    left, right, givens_first = chance.randrange(3), chance.randrange(3), chance.random() < 0.3
    rows = []
    for puzzle in puzzles:
        first = chance.randrange(2)
        blocks = puzzle.rows(["*" if b == HOLE else str(b + first) for b in puzzle.blocks])
        givens = puzzle.rows([str(given or empty) for given in puzzle.givens])
        top, bottom = (givens, blocks) if givens_first else (blocks, givens)
        rows += [["Puzzle 9"], []][: chance.randrange(3)]
        rows += [*top, [], *bottom, *[[]] * chance.randint(1, 3)]
    widest = max(map(len, rows)) + right
    text = "\n".join(separator.join([""] * left + r + [""] * (widest - len(r))) for r in rows)
    return re.sub(f"(\n{separator}*)+$", "", text) if chance.random() < 0.5 else text


@pytest.mark.parametrize("seed", range(60))
def test_rows_without_givens_keep_their_place_in_a_spreadsheet(seed):
    chance = random.Random(seed)
    puzzles = []
    for puzzle in chance.sample(assorted(), 3):
        emptied = chance.sample([0, 1, puzzle.height - 2, puzzle.height - 1], chance.randrange(3))
        rows = enumerate(puzzle.rows(puzzle.givens))
        givens = tuple(given * (number not in emptied) for number, row in rows for given in row)
        puzzles.append(replace(bare(puzzle), givens=givens, rules=Rules.SUGURU))
    assert puzzles_in(as_sheet(puzzles, chance)) == puzzles


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TYPED.replace("1 1 2 2 3", "1 1 2 2"), "line 2: this row has 4 cells"),
        (TYPED.replace("1 2 2 2 3", "1 2 2 2"), "line 1: this row has 4 cells"),
        (TYPED.replace("4 0 0 1 2", "4 0 0 1 2 0"), "line 8: '0' lies outside"),
        (TYPED.replace("4 0 0 1 2", "4 0 1 2").replace(" ", ","), "line 8: this row has 4"),
        (SHEET.replace("4,,,1,2", "4,,1,2"), "line 8: this row has 4"),
        (SHEET.replace("A,B,B", "A,#REF!,B"), "line 1: '#REF!' in column 2 is no block label"),
        (SHEET.replace(",,,,\n", ",two,,,\n"), "have 4 rows, but the givens"),
        (SHEET.replace("A,A,B", "A,NaN,B"), "line 2: 'NaN' in column 2 is no block label"),
        (SHEET.replace("A,A,B", "A,,B"), "line 2: column 2 has no block label"),
        (SHEET.replace("A,A,B", "A,a,B"), "'A' touches 'a'"),
        (
            TYPED.replace("4 0 0 1 2", "4 0 0 3 2"),
            "line 8: the given 3 at row 3, column 4 is",
        ),
        (TYPED.replace("4 0 0 1 2", "4 O 0 1 2"), "line 8: 'O' in column 2 is not a digit"),
        (TYPED.replace("4 0 0 1 2", "4 0 0 12 2"), "line 8: '12' in column 4"),
        (TYPED.replace("0 0 0 0 0\n", ""), "have 4 rows, but the givens on lines 6-8 have 3"),
        (TYPED.replace("0 0 0 0 0\n", "\n"), "have 4 rows, but the givens"),
        (TYPED.replace("0 0 4 3 0\n", "").replace(" ", ",") + ",,,,", "have 4 rows, but"),
        (TYPED + "0 0 0 0 0", "have 4 rows, but the givens on lines 6-10 have 5"),
        (SHEET.replace(",\n", ",\n,,,,\n", 1), "line 10: this row is left over"),
        (BLOCKS, "line 1: the grid on lines 1-4 has no partner"),
        (BLOCKS + GIVENS, "no partner"),
        ("AAAAA\nAAAAA\n\n00000\n00000", "line 1: the block at row 1, column 1 has 10 cells"),
        (("AB" * 26 + "\n") * 2 + "\n" + ("0" * 52 + "\n") * 2, "limit of 50x50"),
        ("AB\n" * 100_000, "more rows than the limit"),
        ("A A\n* B\n\n0 0\n1 0", "line 5: the given 1 at row 2, column 1 stands in a hole"),
        (f"rules: tectonic\n{TYPED}", "line 1: .*orthogonal"),
        ("Dear editor,\nhere it is.", "no puzzle was found"),
        (" \n", "nothing in it"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        items_in(text)


@pytest.mark.parametrize(
    "broken", [BLOCKS, TYPED.replace("4 0 0 1 2\n", ""), TYPED.replace("5 5 3", "5 3")]
)
def test_the_puzzles_around_a_broken_one_are_still_read(broken):
    first, middle, last = found_in(f"{TYPED}\n{broken}\n{TYPED}")
    assert isinstance(middle, Unreadable)
    assert (first.id, first.puzzle, last.id, last.puzzle) == ("1", SMALL, "3", SMALL)


def test_lines_above_a_puzzle_are_for_that_puzzle_alone():
    first, second = items_in(f"ID: 41\nAuthor,Zoë,,\nrules: Orthogonal\n{TYPED}\n{TYPED}")
    assert (first.id, first.credit, first.puzzle.rules) == ("41", "Zoë", Rules.ORTHOGONAL)
    assert (second.id, second.credit, second.puzzle.rules) == ("2", None, Rules.SUGURU)
    assert second.place == "typed.txt, line 14"


@pytest.mark.parametrize("caption", ["", "Solution\n"])
def test_a_full_third_grid_is_the_solution(caption):
    solution = "1 2 1 2 1\n3 4 5 3 5\n" * 2
    first, second = puzzles_in(f"{TYPED}\n{caption}{solution}\n{TYPED}")
    assert (first.solution, second) == (tuple(map(int, solution.split())), SMALL)
