// The campaign on the table, and the only ways to change it. Views read `table` and listen for its events:
// "opened" (another game), "judged" (the record has changed), "outlook" (what may come next) and "busy".

import { get, post, staleError } from "./api.js";

const POLL = 1000; // milliseconds between looks for a change made elsewhere

const events = new EventTarget();
const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => events.addEventListener(name, (event) => listener(event.detail));

export const table = {
  server: null, // its games, and the campaign that it was started with
  id: null,
  forms: null, // the game's declarations
  game: null, // the record
  state: null,
  steps: [], // each with its `number` in the log
  working: 0,
};

let outlook = new AbortController();
let changing = false;
let changesElsewhere = 0;

export const ask = (action, body = {}, signal = null) => post(`page/campaigns/${table.id}/${action}`, body, signal);

/** A command of the public API. About the game on the table, it is answered under its house rules. */
export function command(name, request = {}, signal = null) {
  const own = table.id && (request.game ?? table.game.game) === table.game.game;
  return own ? ask("command", { request: { command: name, ...request } }, signal) : post(name, request, signal);
}

export const stepWith = (id) => table.steps.find((step) => step.id === id);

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

function adopt(game, news) {
  const known = new Set(table.steps.map((step) => step.id));
  const steps = game.turns.flatMap((turn) => turn.steps);
  steps.forEach((step, at) => (step.number = at + 1));
  Object.assign(table, { game, steps, state: game.state });
  emit("judged", { added: news.quiet ? [] : steps.filter((step) => !known.has(step.id)), ...news });
  lookAhead();
}

/** Questions about an older position are dropped, so that a slow answer never holds up play. */
function lookAhead() {
  outlook.abort();
  const { signal } = (outlook = new AbortController());
  async function askInTurn(questions) {
    for (const question of questions) {
      const asking = question === "names" ? ask(question, {}, signal) : command(question, {}, signal);
      const reply = await asking.then(
        (answer) => ({ answer }),
        (error) => ({ error }),
      );
      if (signal.aborted) return;
      emit("outlook", { question, ...reply });
    }
  }
  working(() => askInTurn(["names", "agenda", "events"]));
  askInTurn(["options"]); // it can be slow where little is known, so its panel alone shows the wait
}

/** Listen for the answer to one of the questions that follow each change. */
export function onOutlook(question, show, fail) {
  on("outlook", (reply) => reply.question === question && (reply.error ? fail?.(reply.error) : show(reply.answer)));
}

export function open(id) {
  return working(async () => {
    const forms = await post(`page/campaigns/${id}/forms`, {});
    const game = await post(`page/campaigns/${id}/view`, {});
    Object.assign(table, { id, forms, game, state: game.state, steps: [] });
    history.replaceState(null, "", `?game=${id}${location.hash}`);
    emit("opened");
    adopt(game, { quiet: true });
  });
}

async function refresh(news) {
  const before = table.game;
  const game = await working(() => ask("view"));
  if (table.game === before && game.revision !== before.revision) adopt(game, news);
}

async function follow() {
  const before = table.game;
  if (before && !changing && !document.hidden) {
    const { revision } = await get(`page/campaigns/${table.id}`).catch(() => before);
    if (!changing && table.game === before && revision !== before.revision) {
      changesElsewhere += 1;
      await refresh({ elsewhere: true }).catch(() => {});
    }
  }
  setTimeout(follow, POLL);
}
follow();

/** For a form that was filled from the game: a function that refuses once, if that has changed behind it. */
export function pinned() {
  let seen = changesElsewhere;
  return () => {
    if (seen === changesElsewhere) return;
    seen = changesElsewhere;
    throw staleError();
  };
}

/** A request that holds only for the game as it is shown. One at a time, since each changes what is shown. */
export async function change(action, body = {}, news = {}) {
  if (changing) throw new Error("The last change is still being checked. Try again in a moment.");
  changing = true;
  const { id } = table;
  try {
    return await working(async () => {
      const reply = await ask(action, { ...body, revision: table.game.revision });
      if (reply.game && id === table.id && reply.game.revision !== table.game.revision)
        adopt(reply.game, typeof news === "function" ? news(reply.result) : news);
      return reply.result ?? reply;
    });
  } catch (error) {
    if (error.stale) setTimeout(() => refresh({ quiet: true }).catch(() => {}));
    throw error;
  } finally {
    changing = false;
  }
}

export const play = (...steps) => change("play", { steps });

/** For a step that the page itself has offered: it is recorded only if it is not illegal. */
export async function playOffered(step) {
  const result = await change("play", { steps: [step], only_legal: true });
  if (!result.stored) throw Object.assign(new Error("That would be illegal, so it was not played."), result.steps[0]);
}

export const undo = () => change("undo", {}, ({ what }) => ({ quiet: true, text: `Undone: ${what}` }));
export const redo = () => change("redo", {}, ({ what }) => ({ quiet: true, text: `Done again: ${what}` }));
