import random
import re
import zlib
from base64 import b64encode

import pytest
from playwright.sync_api import expect

# Presses Hint until the grid is solved, without a round trip for each press.
ALL_HINTS = """async () => {
  const told = [];
  while (told.length < 1000 && !told.at(-1)?.text.startsWith("Solved")) {
    const cells = [...document.querySelectorAll("[role=gridcell]")];
    const filled = cells.map((cell) => /: \\d/.test(cell.ariaLabel));
    const status = document.querySelector("[role=status]");
    await new Promise((changed) => {
      new MutationObserver(changed).observe(status, { childList: true });
      document.getElementById("hint").click();
    });
    told.push({ text: status.textContent, filled });
  }
  return told;
}"""


def cell_named(text, puzzle):
    row, column = map(int, re.search(r"ow (\d+), column (\d+)", text).groups())
    return (row - 1) * puzzle.width + column - 1


def test_a_hint_says_where_then_why_then_the_digit(desktop):
    puzzle = desktop.open("1")
    givens = desktop.digits()
    desktop.button("Hint").click()
    expect(desktop.status).to_contain_text("Look at")
    cell = cell_named(desktop.hint(), puzzle)
    assert desktop.digits() == givens
    assert desktop.hint().endswith(f" is {puzzle.solution[cell]}.")
    assert desktop.digits() == givens | {cell: puzzle.solution[cell]}


@pytest.mark.parametrize(("id", "share"), [("2", 0), ("2", 0.2), ("3", 0.3), ("4", 0.5)])
def test_hints_alone_finish_a_grid_filled_in_any_order(desktop, id, share):
    puzzle = desktop.open(id)
    chosen = random.Random(1).sample(desktop.empty, int(share * len(desktop.empty)))
    for cell in chosen:
        desktop.enter(cell, puzzle.solution[cell])
    told = desktop.page.evaluate(ALL_HINTS)
    assert desktop.digits() == {cell: puzzle.solution[cell] for cell in desktop.cells}
    assert sum(hint["text"].startswith("Look") for hint in told) == len(desktop.empty) - len(chosen)
    assert share or any("would force" in hint["text"] for hint in told)
    for hint in told:
        filled = {cell for cell, full in zip(desktop.cells, hint["filled"], strict=True) if full}
        assert_true_of_the_board(hint["text"], puzzle, filled)


def assert_true_of_the_board(text, puzzle, filled):
    if "last empty cell" in text or "Only one digit fits" in text:
        cell = cell_named(text, puzzle)
        block = puzzle.block_cells()[puzzle.blocks[cell]]
        seen = block if "last empty cell" in text else block + puzzle.touching(cell)
        taken = {puzzle.solution[other] for other in filled.intersection(seen)}
        assert set(range(1, len(block) + 1)) - taken == {puzzle.solution[cell]}, text


def test_a_hint_points_out_a_wrong_entry_first(desktop):
    puzzle = desktop.open("2")
    desktop.enter(cell := desktop.empty[-1], desktop.wrong_digit(cell))
    desktop.press("h")
    expect(desktop.status).to_contain_text("is wrong")
    assert cell_named(desktop.status.inner_text(), puzzle) == cell
    expect(desktop.cell(cell)).to_have_attribute("aria-invalid", "true")
    desktop.hint()
    assert cell not in desktop.digits()


def test_where_the_steps_run_out_a_hint_gives_a_cell_away(desktop, publish, puzzles):
    no_steps = {"steps": b64encode(zlib.compress(b"[]")).decode()}
    desktop.open("1", publish({"1": puzzles["1"]}, change=lambda data: data | no_steps))
    told = desktop.page.evaluate(ALL_HINTS)
    assert told[0]["text"].startswith("No simple step is left")
    assert len(told) == 2 * len(desktop.empty)
