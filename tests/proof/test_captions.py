import pikepdf
import pytest

from tests.proof.tampering import in_white, removed


def number_of(book, id, role="puzzle"):
    x, y, _, height = book.place(id, role)["box"]
    return x - 1, y + height + 2, 24, 22


def test_a_wrong_number(book):
    page = book.place("3")["page"]
    assert page == book.place("4")["page"]
    book.exchange(page, number_of(book, "3"), number_of(book, "4"))
    for fault, (right, wrong) in zip(book.faults(), ("34", "43"), strict=True):
        assert fault.startswith(
            f"book.pdf, page {page}, puzzle {right}: '{right}' should stand above the grid, "
            f"which has '{wrong}'"
        )


def test_a_wrong_number_pasted_over_the_right_one(book):
    page, (x, y, width, height) = book.place("3")["page"], number_of(book, "3")
    with book.editing() as pdf:
        font = pikepdf.Dictionary(Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Helvetica)
        name = pdf.pages[page - 1].add_resource(font, pikepdf.Name.Font)
    patch = f"1 g {x} {y} {width} {height} re f 0 g BT {name} 20 Tf {x + 1} {y + 5} Td (8) Tj ET"
    book.paint(page, patch)
    assert any("puzzle 3: '3' " in fault for fault in book.faults())


def test_half_of_a_number_painted_over(book):
    x, y, _, height = number_of(book, "12")
    book.paint(book.place("12")["page"], f"1 g {x + 12} {y} 14 {height} re f")
    assert "puzzle 12: '12' above the grid is hidden" in book.faults()[0]


@pytest.mark.parametrize(("change", "cause"), [(removed, "should stand"), (in_white, "is hidden")])
def test_an_answer_without_its_number(book, change, cause):
    book.rewrite_text(book.place("7", "answer")["page"], number_of(book, "7", "answer"), change)
    (fault,) = book.faults()
    assert "puzzle 7: in its answer, '7'" in fault
    assert cause in fault


def test_a_wrong_level(book):
    book.record("3")["level"] = "hard"
    book.save_manifest()
    (fault,) = book.faults()
    assert "puzzle 3: 'Hard' should stand above the grid" in fault


def test_references_to_pages_that_have_moved(book):
    """Every grid is whole and under its own number. Only the page numbers are wrong."""
    old = book.place("1", "answer")["page"]
    with book.editing() as pdf:
        pdf.pages.insert(old - 1, pdf.pages[-1])
        pdf.pages.insert(old - 1, pdf.pages[-1])
    for record in book.manifest["puzzles"]:
        book.place(record["id"], "answer")["page"] += 2
    book.save_manifest()
    faults = "\n".join(book.faults())
    assert f"puzzle 1: 'Answer on page {old + 2}' should stand below the grid" in faults
    assert f"'{old + 2}' should stand on the page, and does not" in faults


def test_an_answer_that_refers_to_the_wrong_page(book):
    first, second = (book.place(id, "answer") for id in "13")
    assert first["page"] == second["page"]
    areas = [
        (x + 25, y + height + 2, width - 25, 12)
        for x, y, width, height in (first["box"], second["box"])
    ]
    book.exchange(first["page"], *areas)
    assert f"puzzle 1: in its answer, 'page {book.place('1')['page']}' should" in book.faults()[0]


def test_a_hint_that_is_not_where_its_puzzle_says(book):
    page = book.record("12")["hint_page"]
    book.rewrite_text(page, (0, 0, 999, 999), removed)
    assert (
        f"book.pdf, page {page}, puzzle 12: readers are sent here for its hint, which is not here."
        in book.faults()
    )
