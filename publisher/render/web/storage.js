// Progress and settings. Where the browser blocks storage they last as long as the page does.

const STORAGE_PREFIX = "suguru:";
const unstored = new Map();

function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(STORAGE_PREFIX + key));
  } catch {
    return null;
  }
}

function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(STORAGE_PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** A puzzle's saved state, or null if there is none that fits it. */
function recallProgress(entry) {
  const saved = recall(entry.key);
  const isCount = (value) => Number.isInteger(value) && value >= 0;
  const fits = (grid) =>
    Array.isArray(grid) && grid.length === entry.blocks.length && grid.every(isCount);
  const { digits, notes, attempt } = saved ?? {};
  const sound = fits(digits) && fits(notes) && [attempt?.time, attempt?.mistakes].every(isCount);
  return sound ? saved : null;
}
