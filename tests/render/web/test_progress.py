import re

from playwright.sync_api import expect


def test_digits_and_notes_survive_a_reload(desktop):
    desktop.open("2")
    first, last = desktop.empty[0], desktop.empty[-1]
    desktop.enter(first, 1)
    desktop.enter(last, "p12")
    desktop.page.reload()
    expect(desktop.cell(first)).to_have_text("1")
    expect(desktop.cell(last)).to_have_accessible_name(re.compile("notes 1, 2"))


def test_progress_follows_the_puzzle_and_not_its_number(desktop, publish, puzzles):
    desktop.open("2")
    desktop.enter(desktop.empty[0], 1)
    played = desktop.digits()
    renumbered = publish({"2": puzzles["3"], "9": puzzles["2"]})
    desktop.open("9", renumbered)
    expect(desktop.page.get_by_role("heading", name="Puzzle 9")).to_be_visible()
    assert desktop.digits() == played
    desktop.open("2", renumbered)
    expect(desktop.page.get_by_role("heading", name="Puzzle 2")).to_be_visible()
    assert desktop.digits() == {cell: d for cell, d in enumerate(puzzles["3"].givens) if d}


def test_play_goes_on_where_storage_is_blocked(new_tab):
    new_tab.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('No'); }})"
    )
    puzzle = new_tab.open("1")
    for cell in new_tab.empty:
        new_tab.enter(cell, puzzle.solution[cell])
    expect(new_tab.status).to_contain_text("Solved")
    new_tab.page.get_by_role("link", name="All puzzles").click()
    expect(new_tab.page.get_by_text("1 of 5 solved")).to_be_visible()


def test_damaged_progress_is_ignored(desktop):
    desktop.open("1")
    givens = desktop.digits()
    desktop.enter(desktop.empty[0], 1)
    desktop.button("Restart").click()
    for damage in "{", '{"digits": [1]}', "7":
        desktop.page.evaluate("text => localStorage[localStorage.key(0)] = text", damage)
        desktop.page.reload()
        assert desktop.digits() == givens


def test_a_second_tab_keeps_up_with_the_first(new_tab):
    new_tab.open("1")
    other = type(new_tab)(new_tab.page.context.new_page(), new_tab.puzzles, new_tab.book)
    other.open("1")
    other.enter(other.empty[0], 1)
    expect(new_tab.cell(other.empty[0])).to_have_text("1")
