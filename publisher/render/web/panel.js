// Draws all that stands around the board: heading, clock, digit pad, tools and messages.

const MOST_KEYS_IN_A_ROW = 7;

function setUpPanel(puzzle) {
  const rules = edition.rules[puzzle.rules];
  byId("label").textContent = puzzle.label;
  byId("level").replaceChildren(puzzle.level, levelMarks(puzzle.filled));
  byId("touch-rule").textContent = rules.instruction;
  byId("short-rules").textContent = rules.short;
  byId("credit").textContent = puzzle.credit ? say("play.credit", { name: puzzle.credit }) : "";
  const count = puzzle.largestBlock;
  const key = (_, index) =>
    element("span", {}, element("button", { type: "button", value: index + 1 }, index + 1));
  byId("pad").replaceChildren(...Array.from({ length: count }, key));
  byId("pad").style.setProperty("--keys", count > MOST_KEYS_IN_A_ROW ? Math.ceil(count / 2) : count);
}

function drawPanel({ game, selected, noting, strict, nextEntry }) {
  const { over, solved, lost } = game;
  for (const [name, on] of Object.entries({ noting, solved, lost })) {
    byId("play").classList.toggle(name, on);
  }
  // Not `disabled`, which would take the keyboard's focus away from a button in use.
  const enable = (button, usable) => button.setAttribute("aria-disabled", over || !usable);
  for (const button of byId("pad").querySelectorAll("button")) {
    button.hidden = button.value > game.puzzle.blockOf(selected).length;
    enable(button, true);
  }
  enable(byId("undo"), game.past.length);
  enable(byId("redo"), game.future.length);
  for (const id of ["erase", "notes", "check", "hint"]) enable(byId(id), true);
  byId("notes").setAttribute("aria-pressed", noting);
  byId("strict").checked = strict;
  byId("again").hidden = !lost;
  byId("next").hidden = !(solved && nextEntry);
  if (nextEntry) byId("next").href = addressOf(nextEntry);
  drawMistakes(game.state.attempt.mistakes, strict);
  drawClock(game);
}

function drawMistakes(count, strict) {
  const cross = (_, index) => element("span", { class: index < count ? "made" : "" }, "×");
  const mistakes = byId("mistakes");
  mistakes.hidden = !strict;
  mistakes.setAttribute("aria-label", say("play.mistakes", { count }));
  mistakes.replaceChildren(...Array.from({ length: MISTAKES_ALLOWED }, cross));
}

function drawClock(game) {
  const text = clockText(game.time);
  if (byId("timer").textContent !== text) byId("timer").textContent = text;
}

/** Show and announce a result. `tone` is plain, hint, wrong or done. */
function tell(text, tone = "plain", prompt = "") {
  byId("status").textContent = capitalised(text);
  byId("prompt").textContent = prompt;
  byId("message").dataset.tone = text ? tone : "";
}

/** Announce, to a screen reader alone, what others can see. */
function echo(text) {
  byId("echo").textContent = text;
}
