// The embedded edition: its strings and its puzzles.
// The scripts are joined into one module, in the order that html.py gives.

const edition = JSON.parse(document.getElementById("edition").textContent);
const entries = edition.sections.flatMap((section) => section.entries);

function say(key, values = {}) {
  return edition.strings[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

function sayCounted(key, count) {
  return say(`${key}.${count === 1 ? "one" : "other"}`, { count });
}

function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A cell is its index in reading order. A hole has block -1, and an empty cell digit 0. */
class Puzzle {
  constructor(entry) {
    Object.assign(this, entry);
    this.givens = Array.from(entry.givens, Number);
    this.solution = Array.from(entry.solution, Number);
    this.cells = [...this.blocks.keys()].filter((cell) => this.blocks[cell] >= 0);
    this.blockCells = [];
    for (const cell of this.cells) (this.blockCells[this.blocks[cell]] ??= []).push(cell);
    this.largestBlock = Math.max(...this.blockCells.map((cells) => cells.length));
  }

  place(cell) {
    return [Math.floor(cell / this.width), cell % this.width];
  }

  name(cell) {
    const [row, column] = this.place(cell);
    return say("steps.place.cell", { row: row + 1, column: column + 1 });
  }

  blockOf(cell) {
    return this.blockCells[this.blocks[cell]];
  }

  /** The index one move away, which may be a hole, or null past the edge. */
  beside(cell, [down, right]) {
    const [row, column] = this.place(cell);
    const inside = (position, length) => position >= 0 && position < length;
    const exists = inside(row + down, this.height) && inside(column + right, this.width);
    return exists ? cell + down * this.width + right : null;
  }

  /** The other cells that may not hold this one's digit. */
  seenFrom(cell) {
    const touching = edition.rules[this.rules].touching.map((move) => this.beside(cell, move));
    return [...this.blockOf(cell), ...touching].filter((other) => other !== null && other !== cell);
  }

  /** The solver's recorded steps. They are most of the file, so they travel compressed. */
  async unpackSteps() {
    const bytes = Uint8Array.from(atob(this.steps), (character) => character.charCodeAt(0));
    const text = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
    return new Response(text).json();
  }
}
