// The game on the table, and the only ways to change it. Views read `table` and listen for its events:
// "opened" (another game), "judged" (new rulings), "outlook" (what may come next) and "busy".

import { get, post } from "./api.js";
import { entriesOf, judge } from "./chapters.js";
import * as storage from "./storage.js";

const events = new EventTarget();
const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));

export const table = {
  server: null, // its games, house rules and opening state
  game: null, // what is saved
  forms: null, // the game's declarations
  chapters: [],
  entries: [],
  state: null, // after the last step; null while the log cannot be judged
  failure: null, // and why not
  undone: [],
  earlier: [],
  working: 0,
};

let outlook = new AbortController();
let changing = false;
const formsByGame = new Map();
const cacheKey = () => `${table.game.id} ${table.forms.digest}`;

export async function formsOf(game) {
  if (!formsByGame.has(game)) formsByGame.set(game, await get(`page/forms/${encodeURIComponent(game)}`));
  return formsByGame.get(game);
}

export async function working(task) {
  table.working += 1;
  emit("busy");
  try {
    return await task();
  } finally {
    table.working -= 1;
    emit("busy");
  }
}

/** One change at a time: each was asked for on the strength of what the page showed. */
async function alone(task) {
  if (changing) throw new Error("The last change is still being checked. Try again in a moment.");
  changing = true;
  try {
    await working(task);
  } finally {
    changing = false;
  }
}

function adopt(chapters, news) {
  const state = chapters.at(-1).result.state;
  Object.assign(table, { chapters, state, entries: entriesOf(table.game.start, chapters), failure: null });
  storage.cacheRulings(cacheKey(), chapters);
  emit("judged", news);
  lookAhead(state);
}

/** Questions about an older position are dropped, so that a slow answer never holds up play. */
function lookAhead(state) {
  outlook.abort();
  const { signal } = (outlook = new AbortController());
  async function askInTurn(questions) {
    for (const question of questions) {
      const reply = await post(question, { state }, signal).then(
        (answer) => ({ answer }),
        (error) => ({ error }),
      );
      if (signal.aborted) return;
      emit("outlook", { question, ...reply });
    }
  }
  working(() => askInTurn(["page/names", "agenda", "events"]));
  askInTurn(["options"]); // it can be slow where little is known, so its panel alone shows the wait
}

/** Listen for the answer to one of the questions that follow each change. */
export function onOutlook(question, show, fail) {
  on("outlook", (reply) => reply.question === question && (reply.error ? fail?.(reply.error) : show(reply.answer)));
}

export function open(game) {
  return alone(async () => {
    const forms = await formsOf(game.start.game);
    Object.assign(table, { game, forms, chapters: [], entries: [], state: null, earlier: [], undone: [] });
    outlook.abort();
    storage.makeCurrent(game.id);
    emit("opened");
    try {
      adopt(await judge(game.start, game.steps, storage.cachedRulings(cacheKey())), {});
    } catch (error) {
      table.failure = error; // the steps stay, to be downloaded or undone
      emit("judged", {});
    }
  });
}

/** Nothing is saved or shown unless the whole new log could be read. */
function rewrite(steps, news, remember) {
  return alone(async () => {
    const chapters = await judge(table.game.start, steps, table.chapters);
    const before = table.game.steps;
    storage.saveGame({ ...table.game, steps });
    table.game = { ...table.game, steps };
    remember(before);
    adopt(chapters, news);
  });
}

/** Put `added` in place of `count` steps from `index` on. `about` is the step whose ruling is the news. */
export function splice(index, count, added, about = index + added.length - 1) {
  const { steps } = table.game;
  const news = added.length ? { index: about, from: index } : { text: `Step ${index + 1} is removed.` };
  return rewrite([...steps.slice(0, index), ...added, ...steps.slice(index + count)], news, (before) => {
    table.earlier.push(before);
    table.undone = [];
  });
}

export const play = (...steps) => splice(table.game.steps.length, 0, steps);

export const canUndo = () => table.earlier.length > 0 || table.game.steps.length > 0;

export function undo() {
  return rewrite(table.earlier.at(-1) ?? table.game.steps.slice(0, -1), { text: "Undone." }, (before) => {
    table.earlier.pop();
    table.undone.push(before);
  });
}

export function redo() {
  return rewrite(table.undone.at(-1), { text: "Done again." }, (before) => {
    table.undone.pop();
    table.earlier.push(before);
  });
}
