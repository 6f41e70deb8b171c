import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from publisher.language.words import Words
from tests.borders import border_faults

# The check knows only black and white, and would take the selection's ring for a border.
AS_PRINTED = "#sheet { --cell-line: black; } [role=gridcell] { outline: none !important; }"
WIDER_THAN_THE_SCREEN = "document.documentElement.scrollWidth > 360"


@pytest.mark.parametrize("id", ["2", "3", "4"])
def test_the_grid_has_the_printed_borders_and_its_own_rules(desktop, id):
    puzzle = desktop.open(id)
    box = desktop.page.get_by_role("grid").bounding_box()
    picture = desktop.page.screenshot(style=AS_PRINTED)
    assert border_faults(Image.open(BytesIO(picture)), tuple(box.values()), puzzle) == []
    expect(desktop.page.get_by_text(Words()(f"common.instructions.{puzzle.rules}"))).to_be_visible()


def test_a_screen_reader_finds_one_cell_for_each_in_reading_order(desktop):
    puzzle = desktop.open("4")
    cells = desktop.page.get_by_role("grid").get_by_role("row").get_by_role("gridcell")
    names = cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
    assert len(names) == 46
    for cell, name in zip(desktop.cells, names, strict=True):
        content = f"{puzzle.givens[cell]}, given" if puzzle.givens[cell] else "empty"
        place = f"Row {cell // 7 + 1}, column {cell % 7 + 1}"
        assert name.startswith(f"{place}: {content}. Block {puzzle.blocks[cell] + 1}, ")


def test_arrows_cross_holes_and_stop_at_the_outline(desktop):
    desktop.open("4")
    for start, key, end in (23, "ArrowRight", 25), (1, "ArrowLeft", 1), (13, "ArrowRight", 13):
        desktop.cell(start).click()
        desktop.press(key)
        expect(desktop.cell(end)).to_be_focused()


def test_the_largest_board_fits_a_phone_and_a_tap_enlarges_it(phone):
    phone.open("5")
    assert phone.page.get_by_role("grid").bounding_box()["width"] < 360
    phone.cell(899).tap()
    assert phone.cell(899).bounding_box()["width"] >= 30
    expect(phone.cell(899)).to_be_in_viewport()
    expect(phone.button("Hint")).to_be_in_viewport(ratio=1)
    assert not phone.page.evaluate(WIDER_THAN_THE_SCREEN)


def test_config_text_stays_text(phone, publish, puzzles):
    text = 'Q&A </script><!-- <b>{{ 1 }}</b> "W' + "W" * 40
    strings = {"play.tool.hint": "<b>", "play.puzzle": "<b>{id}", "play.time": '"><b>'}
    book = publish({"1": puzzles["1"]}, section=text, title=text, subtitle=text, text=strings)
    phone.page.goto(book)
    expect(phone.page).to_have_title(text)
    expect(phone.page.get_by_text(text, exact=True).filter(visible=True)).to_have_count(3)
    assert not phone.page.evaluate(WIDER_THAN_THE_SCREEN)
    phone.open("1", book)
    expect(phone.page.get_by_role("heading", name="<b>1")).to_be_visible()
    expect(phone.button("<b>")).to_be_visible()
    expect(phone.page.locator("b")).to_have_count(0)


def test_the_page_speaks_the_books_language_and_takes_its_options(desktop, publish, puzzles):
    desktop.open("1", publish({"1": puzzles["1"]}, language="de", three_mistakes=True))
    expect(desktop.page.locator("html")).to_have_attribute("lang", "de")
    expect(desktop.page.get_by_label("Drei Fehler")).to_be_checked()
    desktop.button("Tipp").click()
    expect(desktop.status).to_have_text(re.compile(r"Sehen Sie sich .*Zeile \d, Spalte \d an\."))


def test_an_unknown_id_shows_the_list_and_says_so(desktop, book):
    desktop.page.goto(f"{book}#99%")
    expect(desktop.page.get_by_role("alert")).to_have_text("Puzzle 99% is not on this page.")
    expect(desktop.page.get_by_role("link")).to_have_count(5)
