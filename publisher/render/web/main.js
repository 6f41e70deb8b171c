// Opens what the address asks for, and connects the page's events to the open puzzle.

const CLOCK_INTERVAL = 250;
let player = null;

function requestedId() {
  const typed = location.hash.slice(1);
  try {
    return decodeURIComponent(typed);
  } catch {
    return typed;
  }
}

function route() {
  const id = requestedId();
  const asked = entries.find((entry) => entry.id === id);
  const entry = asked ?? (edition.listed ? undefined : entries[0]);
  const left = player;
  left?.game.pause();
  byId("contents").hidden = Boolean(entry);
  byId("play").hidden = !entry;
  document.title = entry ? `${entry.label} · ${edition.title}` : edition.title;
  scrollTo(0, 0);
  player = entry ? new Player(entry) : null;
  if (!player) showContents(left?.entry, id);
  else if (id && !asked) player.report(say("play.not_found", { id }), "wrong");
}

function onClick(id, act) {
  byId(id).addEventListener("click", act);
}

for (const id of ["undo", "redo", "erase", "notes", "check", "hint", "restart", "zoom"]) {
  onClick(id, () => player[id]());
}
onClick("again", () => player.restart());
onClick("strict", ({ target }) => player.setStrict(target.checked));
onClick("pad", ({ target }) => target.value && player.write(Number(target.value)));
onClick("board", ({ target }) => {
  const node = target.closest("[data-cell]");
  if (node) player.tap(Number(node.dataset.cell), matchMedia("(pointer: coarse)").matches);
});

// A screen reader can move the focus without a click or a key.
byId("board").addEventListener("focusin", ({ target }) => {
  player.selected = Number(target.dataset.cell);
  player.draw();
});

addEventListener("keydown", (event) => {
  const action = player && actionFor(event, player);
  if (!action) return;
  event.preventDefault();
  action();
});

addEventListener("hashchange", () => {
  route();
  player?.board.focus(player.selected);
});

// The same puzzle has been played in another tab, and this one must not save over that.
addEventListener("storage", ({ key }) => {
  if (player && key === STORAGE_PREFIX + player.puzzle.key) player.loadGame();
});

document.addEventListener("visibilitychange", () =>
  document.hidden ? player?.game.pause() : player?.game.resume(),
);
addEventListener("resize", () => player?.board.resize());
setInterval(() => player && drawClock(player.game), CLOCK_INTERVAL);

byId("back").hidden = !edition.listed;
route();
