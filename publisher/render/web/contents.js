// The list of puzzles by section, with the player's progress.

const MOST_CELLS_ACROSS_IN_DETAIL = 15;
let miniatures = null;

/** `cameFrom` is the entry just left, and `missingId` one that the address asked for in vain. */
function showContents(cameFrom, missingId) {
  const cards = new Map(entries.map((entry) => [entry, card(entry)]));
  const solved = [...cards.values()].filter((link) => link.classList.contains("solved")).length;
  byId("tally").textContent = say("play.tally", { solved, total: entries.length });
  byId("not-found").textContent = missingId ? say("play.not_found", { id: missingId }) : "";
  byId("sections").replaceChildren(...edition.sections.map((part) => sectionOf(part, cards)));
  drawMiniaturesInView(cards);
  cards.get(cameFrom)?.focus();
}

function sectionOf({ title, entries }, cards) {
  const list = element("ul", { class: "cards" });
  for (const entry of entries) list.append(element("li", {}, cards.get(entry)));
  return element("section", {}, title ? element("h2", {}, title) : "", list);
}

function card(entry) {
  const [standing, progress] = progressOf(entry);
  const about = `${entry.level}, ${entry.width}×${entry.height}`;
  const name = [entry.label, about, progress].filter(Boolean).join(", ");
  return element(
    "a",
    { class: `card ${standing}`, href: addressOf(entry), "aria-label": name },
    element("strong", {}, entry.id),
    levelMarks(entry.filled),
    element("span", { class: "miniature" }),
    element("small", {}, progress || about),
  );
}

/** A class for the card, and what it says. */
function progressOf(entry) {
  if (!recallProgress(entry)?.attempt.started) return ["", ""];
  const game = new Game(new Puzzle(entry));
  if (game.solved) return ["solved", say("play.progress.solved", { time: clockText(game.time) })];
  if (game.lost) return ["started", say("play.progress.lost")];
  const total = game.puzzle.cells.filter((cell) => !game.puzzle.givens[cell]).length;
  const filled = total - game.emptyCells().length;
  return ["started", say("play.progress.started", { filled, total })];
}

/** Only what is scrolled to is drawn, so that a long edition opens at once. */
function drawMiniaturesInView(cards) {
  const entryOf = new Map([...cards].map(([entry, link]) => [link, entry]));
  const draw = (sightings) => {
    for (const { target } of sightings.filter((sighting) => sighting.isIntersecting)) {
      miniatures.unobserve(target);
      target.querySelector(".miniature").replaceChildren(miniature(entryOf.get(target)));
    }
  };
  miniatures?.disconnect();
  miniatures = new IntersectionObserver(draw, { rootMargin: "100%" });
  for (const link of entryOf.keys()) miniatures.observe(link);
}

function miniature(entry) {
  const { puzzle, digits } = new Game(new Puzzle(entry));
  const picture = gridLines(puzzle, {
    givens: puzzle.cells.filter((cell) => puzzle.givens[cell]),
    entries: puzzle.cells.filter((cell) => digits[cell] && !puzzle.givens[cell]),
  });
  const across = Math.max(puzzle.width, puzzle.height);
  picture.classList.toggle("dense", across > MOST_CELLS_ACROSS_IN_DETAIL);
  return picture;
}
