// The keys. They work wherever the focus is, so that a click on a button does not end typing.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const TOOL_KEYS = { backspace: "erase", delete: "erase", p: "notes", c: "check", h: "hint" };

/** What a key does, as a function, or undefined for a key that is the browser's. */
function actionFor(event, player) {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    const tool = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
    return tool && (() => player[tool]());
  }
  // By position too: on a French keyboard the digits need Shift.
  const [, digit] = /^(\d)$/.exec(key) ?? /^Digit(\d)$/.exec(event.code) ?? [];
  if (digit) return () => (digit === "0" ? player.erase() : player.write(Number(digit)));
  if (Object.hasOwn(TOOL_KEYS, key)) return () => player[TOOL_KEYS[key]]();
  const cell = destination(event, player);
  return cell === undefined ? undefined : () => player.select(cell);
}

function destination(event, { puzzle, game, selected }) {
  if (event.key in ARROWS) return cellsToward(puzzle, selected, ARROWS[event.key])[0] ?? selected;
  // Outside the board these keys scroll the page.
  if (!byId("board").contains(event.target)) return undefined;
  const empty = game.emptyCells();
  switch (event.key) {
    case "Home":
      return cellsToward(puzzle, selected, ARROWS.ArrowLeft).at(-1) ?? selected;
    case "End":
      return cellsToward(puzzle, selected, ARROWS.ArrowRight).at(-1) ?? selected;
    case "PageDown":
      return empty.find((cell) => cell > selected) ?? empty[0];
    case "PageUp":
      return empty.findLast((cell) => cell < selected) ?? empty.at(-1);
  }
}

/** The cells in one direction, nearest first, across any holes. */
function cellsToward(puzzle, start, move) {
  const cells = [];
  for (let cell = puzzle.beside(start, move); cell !== null; cell = puzzle.beside(cell, move)) {
    if (puzzle.blocks[cell] >= 0) cells.push(cell);
  }
  return cells;
}
