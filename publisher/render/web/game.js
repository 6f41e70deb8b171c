// The state of one puzzle in play, and the moves that change it. Nothing here touches the page.

const MISTAKES_ALLOWED = 3;
const MOVES_KEPT = 2000;

function noteBit(digit) {
  return 1 << digit;
}

class Game {
  constructor(puzzle) {
    this.puzzle = puzzle;
    // States share their `attempt`, so that undoing a move gives back neither time nor mistakes.
    this.state = recallProgress(puzzle) ?? this.freshState();
    this.past = [];
    this.future = [];
    this.runningSince = null;
  }

  freshState() {
    const { givens } = this.puzzle;
    const attempt = { started: false, time: 0, mistakes: 0 };
    return { digits: [...givens], notes: givens.map(() => 0), attempt };
  }

  get digits() {
    return this.state.digits;
  }

  get solved() {
    return this.digits.every((digit, cell) => digit === this.puzzle.solution[cell]);
  }

  get lost() {
    return this.state.attempt.mistakes >= MISTAKES_ALLOWED;
  }

  get over() {
    return this.solved || this.lost;
  }

  get time() {
    const running = this.runningSince === null ? 0 : performance.now() - this.runningSince;
    return this.state.attempt.time + Math.round(running);
  }

  emptyCells() {
    return this.puzzle.cells.filter((cell) => !this.digits[cell]);
  }

  isWrong(cell) {
    return this.digits[cell] > 0 && this.digits[cell] !== this.puzzle.solution[cell];
  }

  wrongCells() {
    return this.puzzle.cells.filter((cell) => this.isWrong(cell));
  }

  notesIn(cell) {
    const digits = this.puzzle.blockOf(cell).map((_, index) => index + 1);
    return digits.filter((digit) => this.state.notes[cell] & noteBit(digit));
  }

  /** Write a digit, and rub it out of the notes in the cells that see it. */
  enter(cell, digit, mistakesCount) {
    if (this.digits[cell] === digit) return;
    this.move(({ digits, notes, attempt }) => {
      digits[cell] = digit;
      for (const other of this.puzzle.seenFrom(cell)) notes[other] &= ~noteBit(digit);
      if (mistakesCount && digit !== this.puzzle.solution[cell]) attempt.mistakes += 1;
    });
  }

  toggleNote(cell, digit) {
    this.move(({ digits, notes }) => {
      notes[cell] = digits[cell] ? notes[cell] | noteBit(digit) : notes[cell] ^ noteBit(digit);
      digits[cell] = 0;
    });
  }

  /** The digit goes first, which brings back the notes under it. */
  erase(cell) {
    if (this.digits[cell]) this.move(({ digits }) => (digits[cell] = 0));
    else if (this.state.notes[cell]) this.move(({ notes }) => (notes[cell] = 0));
  }

  /** A restart can be undone like a move, unless the attempt was lost. */
  restart() {
    if (!this.state.attempt.started) return;
    this.past = this.lost ? [] : [...this.past, this.state];
    this.future = [];
    this.become(this.freshState());
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  travel(from, to) {
    if (!from.length) return;
    to.push(this.state);
    this.become(from.pop());
  }

  move(change) {
    const { digits, notes, attempt } = this.state;
    const next = { digits: [...digits], notes: [...notes], attempt };
    change(next);
    attempt.started = true;
    this.past = [...this.past.slice(-MOVES_KEPT), this.state];
    this.future = [];
    this.become(next);
  }

  become(state) {
    this.stopClock();
    this.state = state;
    remember(this.puzzle.key, state);
    this.resume();
  }

  resume() {
    if (this.state.attempt.started && !this.over) this.runningSince ??= performance.now();
  }

  pause() {
    if (this.runningSince === null) return;
    this.stopClock();
    remember(this.puzzle.key, this.state);
  }

  stopClock() {
    this.state.attempt.time = this.time;
    this.runningSince = null;
  }
}
