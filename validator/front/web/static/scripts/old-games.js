// Games that an earlier release left in this browser. They are only read, and marked once they are imported.

const GAME = "validator.game.";
const IMPORTED = "validator.imported.";

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

/** Each has its `name`, `start` and `steps`, and says whether it is `imported`. */
export function oldGames() {
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(GAME));
  } catch {
    // The storage is turned off, so it holds none.
  }
  return keys
    .map(read)
    .filter((game) => game?.start && Array.isArray(game.steps))
    .map((game) => ({ ...game, imported: read(IMPORTED + game.id) === (game.saved ?? 0) }))
    .sort((one, other) => other.saved - one.saved);
}

export const markImported = (game) => localStorage.setItem(IMPORTED + game.id, game.saved ?? 0);
