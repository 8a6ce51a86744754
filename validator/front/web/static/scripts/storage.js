// Games in the browser's storage. A game is its starting state and its steps; rulings are only a cache.

const GAME = "validator.game.";
const CURRENT = "validator.current";
const SERVED = "validator.served";
const RULINGS = "validator.rulings";

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    localStorage.removeItem(RULINGS);
    localStorage.setItem(key, JSON.stringify(value));
  }
}

export const loadGame = (id) => read(GAME + id);
export const deleteGame = (id) => localStorage.removeItem(GAME + id);

export function savedGames() {
  const games = Object.keys(localStorage)
    .filter((key) => key.startsWith(GAME))
    .map(read);
  return games.filter((game) => game?.steps).sort((one, other) => other.saved - one.saved);
}

export function saveGame(game) {
  try {
    write(GAME + game.id, { ...game, saved: Date.now() });
  } catch {
    throw new Error("The browser's storage is full or turned off, so nothing was changed. Delete an old game.");
  }
}

export function newGame(name, start, steps = [], origin = null) {
  const game = { format: 1, id: crypto.randomUUID(), name, origin, start, steps };
  saveGame(game);
  return game;
}

export function makeCurrent(id) {
  write(CURRENT, id);
  sessionStorage.setItem(CURRENT, id); // each tab keeps to its own game
}

/** The game to open: the server's state when that is new to this browser, and otherwise the last one played. */
export function gameToResume(served) {
  if (served && read(SERVED) !== served.digest) {
    const known = savedGames().find((game) => game.origin === served.digest);
    const game = known ?? newGame(served.name, served.state, [], served.digest);
    write(SERVED, served.digest);
    return game;
  }
  const fromServed = served && savedGames().find((game) => game.origin === served.digest);
  return loadGame(sessionStorage.getItem(CURRENT)) ?? fromServed ?? loadGame(read(CURRENT));
}

export function cachedRulings(key) {
  const cache = read(RULINGS);
  return cache?.key === key ? cache.chapters : [];
}

export function cacheRulings(key, chapters) {
  try {
    localStorage.setItem(RULINGS, JSON.stringify({ key, chapters }));
  } catch {
    localStorage.removeItem(RULINGS);
  }
}

export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(GAME) && listener(key.slice(GAME.length)));
}
