import re
from itertools import pairwise

from playwright.sync_api import expect


def test_solving_by_keyboard_alone(desktop, book):
    page, puzzle = desktop.page, desktop.puzzles["1"]
    page.goto(book)
    desktop.press("Tab")
    desktop.press("Enter")
    expect(page.get_by_role("gridcell", selected=True)).to_be_focused()
    for _ in range(puzzle.height):
        desktop.press("ArrowUp")
    for row in puzzle.rows(puzzle.solution):
        desktop.press("Home")
        for digit in row:
            desktop.press(str(digit))
            desktop.press("ArrowRight")
        desktop.press("ArrowDown")
    expect(desktop.status).to_contain_text("Solved")
    page.get_by_role("link", name="All puzzles").press("Enter")
    expect(page.get_by_role("link", name=re.compile("Puzzle 1,.*Solved"))).to_be_focused()
    expect(page.get_by_text("1 of 5 solved")).to_be_visible()


def test_solving_by_touch(phone):
    puzzle = phone.open("1")
    for cell in phone.empty:
        phone.cell(cell).tap()
        phone.button(puzzle.solution[cell]).tap()
    expect(phone.status).to_contain_text("Solved")
    phone.page.get_by_role("link", name="Next puzzle").tap()
    expect(phone.page.get_by_role("heading", name="Puzzle 2")).to_be_visible()


def test_only_the_blocks_digits_are_offered_or_taken(desktop):
    puzzle = desktop.open("3")
    blocks = [cells for cells in puzzle.block_cells() if set(cells) & set(desktop.empty)]
    for block in max(blocks, key=len), min(blocks, key=len):
        desktop.cell(cell := next(cell for cell in block if cell in desktop.empty)).click()
        pad = desktop.page.get_by_role("group", name="Digits").get_by_role("button")
        expect(pad).to_have_text([str(digit + 1) for digit in range(len(block))])
    desktop.press("9")
    expect(desktop.status).to_have_text(f"This block only goes up to {len(block)}.")
    assert cell not in desktop.digits()


def test_givens_cannot_change(desktop):
    desktop.open("1")
    givens = desktop.digits()
    desktop.enter(cell := min(givens), desktop.wrong_digit(cell))
    desktop.press("Backspace")
    assert desktop.digits() == givens


def test_notes_erasing_undo_and_redo(desktop):
    desktop.open("2")
    cell = desktop.cell(desktop.empty[0])
    desktop.enter(desktop.empty[0], "p1212")
    expect(cell).to_have_text("")
    desktop.page.keyboard.type("21")
    expect(cell).to_have_accessible_name(re.compile("notes 1, 2"))
    desktop.button("Notes").click()
    for key, text in [
        *[("2", "2"), ("Backspace", "12"), ("Backspace", "")],
        *[("Control+z", "12"), ("Control+z", "2"), ("Control+y", "12")],
    ]:
        desktop.press(key)
        expect(cell).to_have_text(text)
    desktop.button("Undo").click()
    expect(cell).to_have_text("2")
    desktop.press("1")
    expect(desktop.button("Redo")).to_be_disabled()


def test_a_digit_rubs_itself_out_of_the_notes_that_see_it(desktop):
    puzzle = desktop.open("2")
    pairs = pairwise(desktop.empty)
    first, second = next((one, other) for one, other in pairs if other in puzzle.touching(one))
    desktop.enter(first, "p12p")
    desktop.enter(second, 1)
    expect(desktop.cell(first)).to_have_accessible_name(re.compile(r"notes 2\."))


def test_check_marks_mistakes_and_nothing_else(desktop):
    puzzle = desktop.open("2")
    right, wrong = desktop.empty[:2]
    desktop.enter(right, puzzle.solution[right])
    desktop.enter(wrong, desktop.wrong_digit(wrong))
    marked = desktop.page.locator("[aria-invalid=true]")
    expect(marked).to_have_count(0)
    desktop.button("Check").click()
    expect(desktop.status).to_have_text("1 mistake is marked.")
    expect(marked).to_have_count(1)
    expect(desktop.cell(wrong)).to_have_attribute("aria-invalid", "true")
    desktop.enter(wrong, puzzle.solution[wrong])
    expect(marked).to_have_count(0)


def test_a_full_grid_with_a_mistake_is_not_solved(desktop):
    puzzle = desktop.open("1")
    for cell in desktop.empty:
        first = cell == desktop.empty[0]
        desktop.enter(cell, desktop.wrong_digit(cell) if first else puzzle.solution[cell])
    expect(desktop.status).to_contain_text("something is wrong")


def test_a_restart_can_be_undone(desktop):
    desktop.open("1")
    givens = desktop.digits()
    desktop.enter(desktop.empty[0], 1)
    desktop.button("Restart").click()
    assert desktop.digits() == givens
    desktop.button("Undo").click()
    assert desktop.digits() == givens | {desktop.empty[0]: 1}


def test_the_timer_runs_from_the_first_move_to_the_last(new_tab):
    clock = new_tab.page.clock
    clock.install(time=0)
    clock.pause_at(1000)
    puzzle = new_tab.open("1")
    clock.fast_forward(9000)
    *first, last = new_tab.empty
    for cell in first:
        new_tab.enter(cell, puzzle.solution[cell])
    clock.fast_forward(65_000)
    expect(new_tab.timer).to_have_text("1:05")
    new_tab.page.reload()
    clock.fast_forward(2000)
    new_tab.enter(last, puzzle.solution[last])
    clock.fast_forward(9000)
    expect(new_tab.timer).to_have_text("1:07")
    expect(new_tab.status).to_have_text("Solved in 1:07!")


def test_three_mistakes_end_the_attempt_and_the_next_starts_afresh(new_tab):
    clock = new_tab.page.clock
    clock.install(time=0)
    clock.pause_at(1000)
    puzzle = new_tab.open("2")
    givens = new_tab.digits()
    new_tab.page.get_by_label("Three mistakes").check()
    cell = new_tab.empty[0]
    for count in 1, 2:
        new_tab.enter(cell, new_tab.wrong_digit(cell))
        expect(new_tab.status).to_contain_text(f"Mistake {count} of 3")
        new_tab.press("Control+z")
    clock.fast_forward(5000)
    new_tab.enter(cell, new_tab.wrong_digit(cell))
    clock.fast_forward(5000)
    new_tab.page.reload()
    new_tab.enter(cell, puzzle.solution[cell])
    expect(new_tab.status).to_contain_text("This attempt is over")
    expect(new_tab.timer).to_have_text("0:05")
    assert new_tab.digits()[cell] != puzzle.solution[cell]

    new_tab.button("Try again").click()
    clock.fast_forward(5000)
    expect(new_tab.timer).to_have_text("0:00")
    assert new_tab.digits() == givens
    new_tab.enter(cell, new_tab.wrong_digit(cell))
    expect(new_tab.status).to_contain_text("Mistake 1 of 3")
