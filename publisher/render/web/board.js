// Draws the board: one gridcell for each cell, under the printed grid's lines.

const LARGEST_CELL = 84;
const LEAST_CELL_TO_TAP = 18;
const LEAST_COMFORTABLE_CELL = 28;
const ZOOMED_CELL = 36;
const SHEET_PADDING = 4;
const NOTES_ACROSS = 3;

class Board {
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.nodes = new Map(puzzle.cells.map((cell) => [cell, this.cellNode(cell)]));
    this.drawn = new Map();
    this.zoomed = false;
    const rows = Array.from({ length: puzzle.height }, (_, row) =>
      element("div", { role: "row", "aria-rowindex": row + 1 }),
    );
    for (const [cell, node] of this.nodes) rows[puzzle.place(cell)[0]].append(node);
    const board = byId("board");
    setAttributes(board, { "aria-rowcount": puzzle.height, "aria-colcount": puzzle.width });
    board.replaceChildren(...rows);
    byId("sheet").replaceChildren(board, gridLines(puzzle));
    this.resize();
  }

  cellNode(cell) {
    const column = this.puzzle.place(cell)[1] + 1;
    const node = element("div", {
      role: "gridcell",
      "aria-colindex": column,
      "aria-readonly": this.puzzle.givens[cell] > 0,
      "data-cell": cell,
    });
    node.style.gridColumn = column;
    return node;
  }

  /** Fit the whole board in view. A fine one can be zoomed, and then scrolls. */
  resize() {
    const { width, height, largestBlock } = this.puzzle;
    const frame = byId("frame");
    const across = frame.offsetWidth - 2 * SHEET_PADDING;
    const down = parseFloat(getComputedStyle(frame).maxHeight) - 2 * SHEET_PADDING;
    const fitting = Math.floor(Math.min(across / width, down / height, LARGEST_CELL));
    const canZoom = fitting < LEAST_COMFORTABLE_CELL;
    const cell = canZoom && this.zoomed ? ZOOMED_CELL : fitting;
    this.cellSize = cell;
    const properties = {
      "--cell": `${cell}px`,
      "--columns": width,
      "--rows": height,
      "--note-rows": Math.max(2, Math.ceil(largestBlock / NOTES_ACROSS)),
      "--border-width": `${cell < 20 ? 1.5 : cell < 58 ? 3 : 5}px`,
      "--cell-line-width": `${cell < 20 ? 0.5 : 1}px`,
    };
    for (const [name, value] of Object.entries(properties)) frame.style.setProperty(name, value);
    byId("zoom").hidden = !canZoom;
    byId("zoom").setAttribute("aria-pressed", this.zoomed);
  }

  reveal(cell) {
    this.nodes.get(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  centre(cell) {
    const frame = byId("frame");
    const [down, right] = this.puzzle.place(cell).map((cells) => (cells + 0.5) * this.cellSize);
    frame.scrollTo(right - frame.clientWidth / 2, down - frame.clientHeight / 2);
  }

  focus(cell) {
    this.nodes.get(cell).focus({ preventScroll: true });
  }

  /** Redraw the cells that have changed. `stage` is the hint on show, if any. */
  draw(game, selected, isMarkedWrong, stage) {
    const digitsAt = (cell, candidates = []) =>
      candidates.filter(([place]) => place === cell).map(([, digit]) => digit);
    for (const cell of this.puzzle.cells) {
      const look = {
        digit: game.digits[cell],
        notes: game.notesIn(cell),
        removed: digitsAt(cell, stage?.removed),
        supposed: digitsAt(cell, stage?.supposed)[0],
        wrong: isMarkedWrong(cell),
        selected: cell === selected,
        inBlock: !stage?.cells && this.puzzle.blocks[cell] === this.puzzle.blocks[selected],
        pointed: stage?.cells?.includes(cell) ?? false,
      };
      const signature = JSON.stringify(look);
      if (this.drawn.get(cell) !== signature) this.drawCell(cell, look);
      this.drawn.set(cell, signature);
    }
  }

  drawCell(cell, look) {
    const node = this.nodes.get(cell);
    setAttributes(node, {
      "aria-label": this.description(cell, look),
      "aria-selected": look.selected,
      "aria-invalid": look.wrong,
      tabindex: look.selected ? 0 : -1,
    });
    node.classList.toggle("in-block", look.inBlock);
    node.classList.toggle("pointed", look.pointed);
    node.replaceChildren(this.content(look));
  }

  content({ digit, notes, removed, supposed }) {
    if (digit) return digit;
    if (supposed) return element("span", { class: "supposed" }, `${supposed}?`);
    const pencilled = [...new Set([...notes, ...removed])].sort().map((note) => {
      const mark = element(removed.includes(note) ? "s" : "span", {}, note);
      mark.style.gridArea = `${Math.ceil(note / NOTES_ACROSS)} / ${((note - 1) % NOTES_ACROSS) + 1}`;
      return mark;
    });
    return pencilled.length ? element("span", { class: "notes" }, ...pencilled) : "";
  }

  /** What a screen reader says. It cannot see borders, so blocks have numbers. */
  description(cell, { digit, notes, wrong }) {
    const { puzzle } = this;
    const filled = puzzle.givens[cell] ? "given" : wrong ? "wrong" : "entered";
    const kind = digit ? filled : notes.length ? "notes" : "empty";
    const values = {
      cell: puzzle.name(cell),
      content: say(`play.cell.${kind}`, { digit, notes: notes.join(", ") }),
      block: puzzle.blocks[cell] + 1,
      size: sayCounted("play.cell.size", puzzle.blockOf(cell).length),
    };
    return capitalised(say("play.cell.label", values));
  }
}
