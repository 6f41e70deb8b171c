// Chooses which of the solver's recorded steps to tell next. It deduces nothing itself.
//
// A stage is { text } with, as needed: cells to point at, candidates shown as `removed` or
// `supposed`, a `wrong` cell to mark, a cell to `erase`, or a candidate to `place`.

class Hints {
  constructor(game) {
    this.game = game;
    this.loaded = game.puzzle.unpackSteps().then((steps) => (this.steps = steps));
    this.told = new Set();
    this.stages = [];
    this.plannedFor = "";
  }

  /** The next stage. A hint starts afresh once the digits on the board have changed. */
  next() {
    const board = this.game.digits.join("");
    if (!this.stages.length || board !== this.plannedFor) this.stages = this.plan();
    this.plannedFor = board;
    const stage = this.stages.shift();
    if (stage.step) this.told.add(stage.step);
    return { ...stage, more: this.stages.length > 0 };
  }

  plan() {
    const [wrong] = this.game.wrongCells();
    if (wrong !== undefined) return this.correction(wrong);
    const route = this.shortestRoute();
    return route ? this.lesson(route) : this.giveaway();
  }

  correction(cell) {
    const values = { cell: this.game.puzzle.name(cell), digit: this.game.digits[cell] };
    return [
      { text: say("play.hint.wrong", values), wrong: cell },
      { text: say("play.hint.erased", values), erase: cell },
    ];
  }

  /** For a supplied puzzle that is beyond the solver's techniques. */
  giveaway() {
    const { puzzle } = this.game;
    const [cell] = this.game.emptyCells();
    const warning = { text: say("play.hint.beyond", { cell: puzzle.name(cell) }), cells: [cell] };
    return [warning, this.answer(cell, puzzle.solution[cell])];
  }

  answer(cell, digit) {
    const text = say("steps.digit", { cell: this.game.puzzle.name(cell), digit });
    return { text, place: [cell, digit] };
  }

  /** Where to look, then why, a step at a time, then the digit. */
  lesson(route) {
    const last = route.at(-1);
    const isDirect = (step) => last.premises.some((index) => this.steps[index] === step);
    const news = route.filter((step) => step === last || isDirect(step) || !this.told.has(step));
    const reasons = news.map((step) => ({
      step,
      text: step.why,
      cells: step.placed ? [step.placed[0]] : [...step.cells, ...step.clash],
      removed: step.removed,
      supposed: step.chain,
    }));
    const where = { text: news[0].where, cells: news[0].cells };
    return [where, ...reasons, this.answer(...last.placed)];
  }

  /** The fewest steps that lead from the board as it stands to a new digit. */
  shortestRoute() {
    let best = null;
    for (const [index, step] of this.steps.entries()) {
      if (!step.placed || this.isSettled(step)) continue;
      const route = this.routeTo(index);
      if (route && (!best || route.length < best.length)) best = route;
      if (best?.length === 1) break;
    }
    return best;
  }

  /** A step and the eliminations that it still needs, or null if it waits for another digit. */
  routeTo(goal) {
    const needed = new Set([goal]);
    for (const index of needed) {
      for (const premise of this.steps[index].premises) {
        if (this.isSettled(this.steps[premise])) continue;
        if (this.steps[premise].placed) return null;
        needed.add(premise);
      }
    }
    return [...needed].sort((a, b) => a - b).map((index) => this.steps[index]);
  }

  /** Whether the board already shows all that this step finds. */
  isSettled(step) {
    const { digits, puzzle } = this.game;
    if (step.placed) return digits[step.placed[0]] > 0;
    return step.removed.every(
      ([cell, digit]) => digits[cell] || puzzle.seenFrom(cell).some((seen) => digits[seen] === digit),
    );
  }
}
