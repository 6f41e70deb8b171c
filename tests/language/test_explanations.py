"""English sentences are read back and held to a slow, obvious model of the reader's grid."""

import re
from itertools import product

import pytest

from publisher.language.explanations import Explainer, explain
from publisher.language.hints import printed_hint, staged_hint
from publisher.language.places import Places
from publisher.language.words import LANGUAGES, Words
from publisher.puzzle.generation import generate
from publisher.puzzle.model import Level, Puzzle, Rules
from publisher.puzzle.request import Request
from publisher.puzzle.solver import steps_of
from publisher.puzzle.steps import Candidate, Step, Technique

ENGLISH = Words()
NUMBERS = r"\d+(?:(?:, | and )\d+(?!(?:(?:, | and )\d+)* in ))*"
PLACE = re.compile(rf"rows? ({NUMBERS}), columns? ({NUMBERS})", re.IGNORECASE)


@pytest.fixture(scope="module")
def solves():
    requests = [
        Request(7, 6, Level.EASY, blocks=(1, 5)),
        Request(7, 8, Level.HARD),
        Request(8, 7, Level.HARD, Rules.ORTHOGONAL),
        Request(7, 7, Level.MASTER, holes=frozenset({0, 24})),
    ]
    puzzles = [puzzle for request in requests for puzzle, _ in generate(request, range(1, 9))]
    return [(puzzle, steps_of(puzzle)) for puzzle in puzzles]


def digits_in(text):
    return [int(number) for number in re.findall(r"\d+", text)]


def cells_in(text, puzzle):
    return [
        (row - 1) * puzzle.width + column - 1
        for rows, columns in PLACE.findall(text)
        for row, column in product(digits_in(rows), digits_in(columns))
    ]


def candidates_in(text, puzzle):
    _, *parts = re.split(r"(?<!column )(?<!columns )\b(\d(?:(?:, | and )\d)*) in ", text)
    return [
        (cell, digit)
        for digits, cells in zip(parts[::2], parts[1::2], strict=True)
        for digit in digits_in(digits)
        for cell in cells_in(cells, puzzle)
    ]


class Reader:
    """Knows the givens and one step's premises, and nothing else."""

    def __init__(self, puzzle, premises):
        self.puzzle = puzzle
        self.blocks = {cell: cells for cells in puzzle.block_cells() for cell in cells}
        self.filled = {cell: digit for cell, digit in enumerate(puzzle.givens) if digit}
        self.filled.update(step.placed for step in premises if step.placed)
        self.ruled_out = {candidate for step in premises for candidate in step.removed}

    def seen(self, cell):
        return {*self.blocks[cell], *self.puzzle.touching(cell)} - {cell}

    def options(self, cell):
        if cell in self.filled:
            return {self.filled[cell]}
        digits = range(1, len(self.blocks[cell]) + 1)
        taken = {self.filled.get(other) for other in self.seen(cell)}
        return {digit for digit in digits if (cell, digit) not in self.ruled_out} - taken

    def places(self, cell, digit):
        return [other for other in self.blocks[cell] if digit in self.options(other)]

    def agrees(self, sentence):
        puzzle = self.puzzle
        if found := re.match(
            r"One block .* its (.+) only in (.+), and each .* touches (.+), wh", sentence
        ):
            cells, targets = cells_in(found[2], puzzle), cells_in(found[3], puzzle)
            touched = all(set(targets) <= set(puzzle.touching(cell)) for cell in cells)
            return targets and touched and self.places(cells[0], int(found[1])) == sorted(cells)
        if found := re.match(r"One block .* its (.+) only in (.+), so .* rules out (.+)", sentence):
            digits, cells = digits_in(found[1]), cells_in(found[2], puzzle)
            places = {place for digit in digits for place in self.places(cells[0], digit)}
            removed = candidates_in(found[3], puzzle)
            follows = all(cell in cells and digit not in digits for cell, digit in removed)
            return removed and follows and places == set(cells) and len(cells) == len(digits)
        if found := re.match(
            r"The cells in (.+) must .* only (.+), so .* rules out (.+)", sentence
        ):
            cells, digits = cells_in(found[1], puzzle), digits_in(found[2])
            return self.agrees_with_subset(cells, digits, candidates_in(found[3], puzzle))
        cell, digit = cells_in(sentence, puzzle)[0], digits_in(PLACE.sub("", sentence))[0]
        if "cannot be" in sentence:
            return puzzle.solution[cell] != digit and digit in self.options(cell)
        return puzzle.solution[cell] == digit and self.agrees_with_single(sentence, cell, digit)

    def agrees_with_subset(self, cells, digits, removed):
        differ = all(set(cells) - {cell} <= self.seen(cell) for cell in cells)
        held = set().union(*map(self.options, cells))
        follows = all(
            digit in digits and cell in self.seen(place)
            for cell, digit in removed
            for place in cells
            if digit in self.options(place)
        )
        return removed and differ and follows and held == set(digits) and len(held) == len(cells)

    def agrees_with_single(self, sentence, cell, digit):
        if "block of one cell" in sentence:
            return self.blocks[cell] == [cell]
        if "last empty cell" in sentence:
            return set(self.blocks[cell]) - self.filled.keys() == {cell}
        if "no other place" in sentence:
            return self.places(cell, digit) == [cell]
        if "touches this cell" in sentence:
            self.ruled_out = set()
        return self.options(cell) == {digit}


def test_every_sentence_is_true_from_its_premises_alone(solves):
    met = set()
    for puzzle, steps in solves:
        for step, sentence in zip(steps, explain(puzzle, steps, ENGLISH), strict=True):
            assert Reader(puzzle, [steps[i] for i in step.premises]).agrees(sentence), sentence
            met.add(step.technique)
    assert met >= set(Technique) - {Technique.HIDDEN_PAIR, Technique.HIDDEN_TRIPLE}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_words_every_step_and_hint(solves, language):
    words = Words(language)
    for puzzle, steps in solves:
        explainer = Explainer(puzzle, steps, words)
        staged = [text for step in steps for text in staged_hint(explainer, step)[:2]]
        for text in [*explain(puzzle, steps, words), *printed_hint(puzzle, steps, words), *staged]:
            assert re.fullmatch(r"[A-ZÉ][^{}]+\.", text), text


def test_the_first_stages_of_a_hint_keep_the_digit_back(solves):
    for puzzle, steps in solves:
        explainer = Explainer(puzzle, steps, ENGLISH)
        for step in filter(lambda step: step.placed, steps):
            hint = staged_hint(explainer, step)
            assert digits_in(PLACE.sub("", hint.where + hint.why)) == []
            assert step.placed.cell in hint.cells


def test_a_printed_hint_leads_to_a_digit_of_the_solution(solves):
    for puzzle, steps in solves:
        start, hardest = printed_hint(puzzle, steps, ENGLISH)
        assert not any(puzzle.givens[cell] for cell in cells_in(start, puzzle))
        digit = digits_in(PLACE.sub("", hardest))[-1]
        assert puzzle.solution[cells_in(hardest, puzzle)[-1]] == digit
        assert ("chain" in hardest) == (puzzle.grade.level is Level.MASTER)


ROW = Puzzle(4, 2, (0, 0, 0, 0, 1, 1, 1, 1), (0,) * 8)
CHAIN = (Candidate(0, 1), Candidate(5, 2), Candidate(2, 3))


@pytest.mark.parametrize(
    ("step", "sentence"),
    [
        (
            Step(Technique.HIDDEN_PAIR, (0, 1), (1, 2), removed=((0, 3), (0, 4))),
            "One block has room for its 1 and 2 only in row 1, columns 1 and 2, so those two cells "
            "can hold nothing else, which rules out 3 and 4 in row 1, column 1.",
        ),
        (
            Step(Technique.SHORT_CHAIN, (0, 5, 2), (1,), chain=CHAIN, clash=Candidate(7, 0)),
            "Row 1, column 1 cannot be 1, because that would force 2 in row 2, column 2 and 3 in "
            "row 1, column 3, leaving no digit for row 2, column 4.",
        ),
        (
            Step(Technique.LONG_CHAIN, (0,), (1,), chain=CHAIN[:1], clash=Candidate(4, 3)),
            "Row 1, column 1 cannot be 1, because that would leave no place for the 3 in the block "
            "that includes row 2, column 1.",
        ),
    ],
)
def test_wording_of_the_rarer_steps(step, sentence):
    assert explain(ROW, [step], ENGLISH) == [sentence]


def test_a_printed_hint_follows_the_hardest_step_to_the_digit_that_needs_it():
    steps = [
        Step(Technique.PAIR, (1, 5), (1, 2), removed=(Candidate(2, 1),)),
        Step(Technique.SHADOW, (2, 3), (3,), removed=(Candidate(7, 3),), premises=(0,)),
        Step(Technique.LAST_DIGIT, (0,), (4,), Candidate(0, 4)),
        Step(Technique.LAST_DIGIT, (7,), (2,), Candidate(7, 2), premises=(1,)),
    ]
    assert printed_hint(ROW, steps, ENGLISH) == (
        "Start at rows 1 and 2, column 2.",
        "Hardest step: the pair 1 and 2 in rows 1 and 2, column 2. "
        "This leads to 2 in row 2, column 4.",
    )
    assert printed_hint(ROW, [], ENGLISH) == ("This puzzle has no simple first step.", "")


@pytest.mark.parametrize(
    ("cells", "phrase"),
    [
        ([5, 0], "row 1, column 1 and row 2, column 2"),
        ([5, 0, 1], "row 1, columns 1 and 2, and row 2, column 2"),
        ([0, 4, 8, 9], "rows 1, 2 and 3, column 1, and row 3, column 2"),
        ([0, 5, 10], "row 1, column 1; row 2, column 2; and row 3, column 3"),
    ],
)
def test_cells_are_named_by_rows_or_by_columns(cells, phrase):
    assert Places(4, ENGLISH).cells(cells) == phrase
