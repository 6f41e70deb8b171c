// What the player can do with the open puzzle, and what they are told about it.

const STRICT_KEY = `three-mistakes:${edition.title}`;

class Player {
  constructor(entry) {
    this.entry = entry;
    this.nextEntry = entries[entries.indexOf(entry) + 1];
    this.puzzle = new Puzzle(entry);
    this.noting = false;
    this.strict = Boolean(recall(STRICT_KEY) ?? edition.threeMistakes);
    setUpPanel(this.puzzle);
    this.board = new Board(this.puzzle);
    this.loadGame();
  }

  loadGame() {
    this.game = new Game(this.puzzle);
    this.hints = new Hints(this.game);
    this.selected ??= this.game.emptyCells()[0] ?? this.puzzle.cells[0];
    // The wrong digit that was pointed out in each cell. The mark goes when the digit does.
    this.marked = new Map();
    if (!document.hidden) this.game.resume();
    this.report();
  }

  draw() {
    const { game } = this;
    const isMarkedWrong = (cell) =>
      game.isWrong(cell) && (this.strict || this.marked.get(cell) === game.digits[cell]);
    this.board.draw(game, this.selected, isMarkedWrong, this.stage);
    drawPanel(this);
  }

  /** Draw the board and give a message, unless the end of the game is the greater news. */
  report(text = "", tone = "plain", stage = null) {
    const { game } = this;
    this.stage = stage;
    this.draw();
    if (game.solved) tell(say("play.status.solved", { time: clockText(game.time) }), "done");
    else if (game.lost) tell(say("play.status.lost"), "wrong");
    else if (text) tell(text, tone, stage?.more ? say("play.hint.more") : "");
    else if (!game.emptyCells().length) tell(say("play.status.full"), "wrong");
    else tell("", tone, edition.rules[this.puzzle.rules].short);
  }

  select(cell) {
    this.selected = cell;
    this.draw();
    this.board.reveal(cell);
    this.board.focus(cell);
  }

  /** A cell of a fine board is hard to hit, so a finger's tap enlarges the board. */
  tap(cell, byFinger) {
    this.select(cell);
    if (byFinger && this.board.cellSize < LEAST_CELL_TO_TAP) this.zoom();
  }

  zoom() {
    this.board.zoomed = !this.board.zoomed;
    this.board.resize();
    this.board.centre(this.selected);
  }

  /** Whether the selected cell may change. If not, the player hears why. */
  mayWrite() {
    if (this.game.over) return false;
    if (this.puzzle.givens[this.selected]) this.report(say("play.status.given"));
    return !this.puzzle.givens[this.selected];
  }

  write(digit) {
    if (!this.mayWrite()) return;
    const { game, selected: cell } = this;
    const size = this.puzzle.blockOf(cell).length;
    if (digit > size) return this.report(say("play.status.too_large", { size }));
    if (this.noting) game.toggleNote(cell, digit);
    else game.enter(cell, digit, this.strict);
    if (this.strict && game.isWrong(cell)) {
      const count = game.state.attempt.mistakes;
      this.report(say("play.status.mistake", { digit, count }), "wrong");
    } else if (this.noting && this.stage?.more) {
      // The hint stays on show while the player pencils in what it says.
      this.draw();
    } else this.report();
    this.echoCell();
  }

  erase() {
    if (!this.mayWrite()) return;
    this.game.erase(this.selected);
    this.report();
    this.echoCell();
  }

  echoCell() {
    echo(this.board.nodes.get(this.selected).getAttribute("aria-label"));
  }

  notes() {
    if (this.game.over) return;
    this.noting = !this.noting;
    this.draw();
    echo(say(this.noting ? "play.status.notes_on" : "play.status.notes_off"));
  }

  undo() {
    this.retrace(() => this.game.undo());
  }

  redo() {
    this.retrace(() => this.game.redo());
  }

  retrace(travel) {
    if (this.game.over) return;
    const before = this.game.state;
    travel();
    const { digits, notes } = this.game.state;
    const changedIn = (grid, old) => this.puzzle.cells.find((cell) => grid[cell] !== old[cell]);
    this.selected =
      changedIn(digits, before.digits) ?? changedIn(notes, before.notes) ?? this.selected;
    this.report();
    this.follow(this.selected);
    this.echoCell();
  }

  /** Bring a cell into view, and keep the keyboard's focus on the selection if it was there. */
  follow(cell) {
    if (this.board.zoomed) this.board.reveal(cell);
    if (byId("board").contains(document.activeElement)) this.board.focus(this.selected);
  }

  check() {
    const { game } = this;
    const wrong = game.wrongCells();
    for (const cell of wrong) this.marked.set(cell, game.digits[cell]);
    if (wrong.length) this.report(sayCounted("play.status.wrong", wrong.length), "wrong");
    else this.report(sayCounted("play.status.right", game.emptyCells().length));
  }

  async hint() {
    const { game, hints } = this;
    await hints.loaded;
    if (game.over) return;
    const stage = hints.next();
    if (stage.place) game.enter(...stage.place);
    if (stage.erase !== undefined) game.erase(stage.erase);
    if (stage.wrong !== undefined) this.marked.set(stage.wrong, game.digits[stage.wrong]);
    const target = stage.place?.[0] ?? stage.erase ?? stage.wrong;
    const only = stage.cells?.length === 1 ? stage.cells[0] : undefined;
    this.selected = target ?? only ?? this.selected;
    this.report(stage.text, stage.wrong === undefined ? "hint" : "wrong", stage);
    this.follow(target ?? stage.cells[0]);
    byId("message").scrollIntoView({ block: "nearest" });
  }

  restart() {
    this.game.restart();
    this.marked.clear();
    this.hints.told.clear();
    this.report(this.game.past.length ? say("play.status.restarted") : "");
    this.select(this.game.emptyCells()[0] ?? this.selected);
  }

  setStrict(strict) {
    this.strict = strict;
    remember(STRICT_KEY, strict);
    this.draw();
  }
}
