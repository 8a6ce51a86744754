// Asking for a fact in place. The answer becomes a `set` step, put before the step that needed it.

import { post } from "./api.js";
import { upTo } from "./chapters.js";
import { button, checkbox, dialog, disclosure, el, form, labelled, load, submit } from "./dom.js";
import { field } from "./fields.js";
import { splice, table } from "./table.js";
import { prose, unique } from "./words.js";

const needs = (entry, path) =>
  entry.ruling.missing.some((each) => each.fact === path) ||
  entry.ruling.referrals.some((each) => each.missing.includes(path));

/**
 * The places in the log where the fact could be stated: before the first step of each turn that lacked it, and
 * where it is asked. A doubt passes on to later steps, so only an answer in front of the first one clears it.
 */
function moments(path, index) {
  const before = table.entries.slice(0, index);
  const stated = before.findLastIndex(({ ruling }) => ruling.step.do === "set" && ruling.step.fact === path);
  const lacking = before.slice(stated + 1).filter((entry) => needs(entry, path));
  const firsts = unique(lacking, (entry) => entry.round);
  return [...firsts.map((entry) => entry.index), index];
}

function momentName(index) {
  const entry = table.entries[index];
  return entry ? `before step ${index + 1} (${entry.ruling.text})` : "now";
}

async function answerForm(path, index, about, done) {
  const entry = table.entries[index];
  const position = entry ? upTo(entry, index - entry.first) : { state: table.state };
  const fact = await post("page/fact", { ...position, fact: path });
  const control = field(fact.field, fact.value ?? undefined);
  const collection = fact.field.shape !== "one";
  const more = collection && fact.keys && checkbox("There may be others", fact.partial);

  async function state() {
    const value = (await control.read()) ?? (fact.field.shape === "map" ? {} : collection ? [] : null);
    const piece = () => fact.keys.reduceRight((inner, key) => ({ [key]: inner }), value);
    const step = more?.input?.checked
      ? { do: "set", facts: { ...piece(), partial: [fact.path] } }
      : { do: "set", fact: fact.path, value };
    await record(step);
  }
  async function record(step) {
    await splice(index, 0, [step], about < table.entries.length ? about + 1 : index);
    done?.();
  }
  const forget = button("It is not known", () => record({ do: "set", fact: fact.path, value: "unknown" }), {
    kind: "quiet.plays",
  });
  const send = submit("Answer");
  const element = form(state, control.element, el("div.buttons", send, more?.element, fact.value !== null && forget));
  // An empty list states a fact too, so the button says which.
  async function relabel() {
    const empty = (await control.read().catch(() => null)) === undefined;
    send.textContent = more?.input?.checked ? "Answer" : empty ? "There are none" : "These are all";
  }
  if (collection) {
    element.addEventListener("input", relabel);
    await relabel();
  }
  return element;
}

/** The form that states one fact. `index` is the step that asks; left out, it is asked of the present position. */
export function factForm(path, { index = table.entries.length, places = moments(path, index), done } = {}) {
  const body = el("div");
  const options = places.map((place) => el("option", momentName(place)));
  const when = el("select", { onchange: () => show() }, options);
  when.selectedIndex = Math.max(places.length - 2, 0);
  const show = () => load(body, () => answerForm(path, places[when.selectedIndex], index, done));
  return show().then(() => [places.length > 1 && labelled("As it stood", when), body]);
}

/** A whole list is asked for by its name, whichever of its entries is needed. */
const wording = (fact, message) => (message && !table.forms.lists.includes(fact) ? message : `State \`${fact}\`.`);

/** One question for each missing fact. */
export function questions(missing, { index, open = false } = {}) {
  return unique(missing, (each) => each.fact).map(({ fact, message }, at) =>
    disclosure(prose(wording(fact, message)), () => factForm(fact, { index }), {
      open: open && at === 0,
      kind: "question",
    }),
  );
}

/** State or correct a fact, from `index` on. */
export function correct(path, index = table.entries.length) {
  dialog(`State ${path}`, (done) => factForm(path, { index, places: [index], done }));
}
