from itertools import product

import pikepdf
import pytest

from tests.proof.tampering import in_white, invisible, removed


def a_given(book, id="3"):
    row, column = book.find_cell(id, bool)
    where = (
        f"book.pdf, page {book.place(id)['page']}, puzzle {id}: row {row + 1}, column {column + 1}"
    )
    return book.cell(id, row, column), where, book.record(id)["givens"][row][column]


def an_inner_edge(book, heavy):
    """The cell to its right, and that cell's name."""
    blocks = book.record("3")["blocks"]
    row, column = next(
        (row, column)
        for row, column in product(range(1, 5), repeat=2)
        if (blocks[row][column] != blocks[row][column - 1]) == heavy
    )
    return book.cell("3", row, column), f"left of row {row + 1}, column {column + 1}"


def test_an_untouched_book_passes_even_when_another_program_has_saved_it(book):
    with book.editing(linearize=True):
        pass
    summary = book.check().summary
    assert "36 grids read" in summary
    assert "12 puzzles solved" in summary


@pytest.mark.parametrize("paint", ["1 g", "0 g", "0.5 g"])
def test_a_given_painted_over(book, paint):
    (x, y, side), where, digit = a_given(book)
    patch = f"{x + side * 0.2} {y + side * 0.2} {side * 0.6} {side * 0.6}"
    book.paint(book.place("3")["page"], f"{paint} {patch} re f")
    assert any(fault.startswith(f"{where} has a {digit} ") for fault in book.faults())


def test_a_sliver_of_a_given_painted_over(book):
    (x, y, side), where, _ = a_given(book)
    book.paint(book.place("3")["page"], f"1 g {x + 5} {y + side / 2} {side - 10} 1.5 re f")
    assert book.faults()[0].startswith(where)


def test_a_patch_that_another_program_laid_over_the_page(book):
    (x, y, side), where, _ = a_given(book)
    with book.editing() as pdf, pikepdf.new() as other:
        overlay = other.add_blank_page(page_size=(432, 648))
        overlay.contents_add(f"1 g {x + 5} {y + side / 2} {side - 10} 1.5 re f".encode())
        pdf.pages[book.place("3")["page"] - 1].add_overlay(overlay)
    assert book.faults()[0].startswith(where)


@pytest.mark.parametrize(
    ("change", "seen"),
    [(removed, "is empty"), (in_white, "does not show"), (invisible, "does not show")],
)
def test_a_given_lost_in_the_text(book, change, seen):
    (x, y, side), where, digit = a_given(book)
    book.rewrite_text(book.place("3")["page"], (x, y, side, side), change)
    fault = book.faults()[0]
    assert fault.startswith(where)
    assert seen in fault
    assert fault.endswith(f"where the record has {digit}.")


def test_what_is_left_of_a_puzzle_is_solved(book):
    record = book.record("3")
    record["givens"] = [[0] * 6 for _ in range(6)]
    book.save_manifest()
    book.rewrite_text(book.place("3")["page"], book.place("3")["box"], removed)
    (fault,) = book.faults()
    assert fault.endswith("puzzle 3: as printed it has two or more solutions, and must have one.")


def test_a_record_whose_solution_is_not_the_printed_puzzles(book):
    row, column = book.find_cell("3", lambda given: not given)
    solution = book.record("3")["solution"]
    right = solution[row][column]
    solution[row][column] = wrong = 1 + (right == 1)
    book.save_manifest()
    place, faults = f"row {row + 1}, column {column + 1}", "\n".join(book.faults())
    assert f"it solves to {right} at {place}, where the record has {wrong}" in faults
    assert faults.count(f"in its answer, {place} shows {right}, where the record has {wrong}") == 2


def test_a_blot_in_an_empty_cell(book):
    x, y, side = book.cell("3", *book.find_cell("3", lambda given: not given))
    book.paint(book.place("3")["page"], f"0 g {x + side / 2} {y + side / 2} 2 8 re f")
    assert "has ink that is not a digit" in book.faults()[0]


def test_a_border_removed(book):
    (x, y, side), place = an_inner_edge(book, heavy=True)
    thinned = f"1 g {x - 3} {y + 1} 6 {side - 2} re f 0 G 0.75 w {x} {y} m {x} {y + side} l S"
    book.paint(book.place("3")["page"], thinned)
    assert f"there is a thin line {place}, where the record has a border" in book.faults()[0]


def test_a_border_broken(book):
    (x, y, side), place = an_inner_edge(book, heavy=True)
    book.paint(book.place("3")["page"], f"1 g {x - 3} {y + side * 0.3} 6 {side * 0.15} re f")
    assert f"there is a broken or uneven line {place}" in book.faults()[0]


def test_a_border_added(book):
    (x, y, side), place = an_inner_edge(book, heavy=False)
    book.paint(book.place("3")["page"], f"0 G 2.5 w {x} {y} m {x} {y + side} l S")
    assert f"there is a border {place}, where the record has a thin line" in book.faults()[0]


def test_two_answers_swapped(book):
    first, second = book.place("1", "answer"), book.place("2", "answer")
    assert first["page"] == second["page"]
    book.exchange(first["page"], first["box"], second["box"])
    faults = book.faults()
    for id in "12":
        assert any(f"puzzle {id}: in its answer, the grid differs" in fault for fault in faults)


def test_the_key_is_read_too(book):
    place = book.record("5")["printed"][-1]
    assert place["file"] == "book-answers.pdf"
    x, y, width, _ = place["box"]
    book.rewrite_text(place["page"], (x, y, width / 6, width / 6), removed, place["file"])
    (fault,) = book.faults()
    assert fault.startswith(
        f"book-answers.pdf, page {place['page']}, puzzle 5: in its answer, row 6"
    )


@pytest.mark.parametrize(
    ("index", "change", "cause"),
    [(0, 9, "the grid differs"), (2, 9, "is not 6x6 square cells"), (1, 900, "off the page")],
)
def test_a_box_that_is_not_on_its_grid(book, index, change, cause):
    book.place("3")["box"][index] += change
    book.save_manifest()
    assert cause in book.faults()[0]
