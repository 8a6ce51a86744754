// Stating a fact, and its history. The server makes the step, and says where it belongs.

import { insertBefore } from "./amend.js";
import { chip } from "./clauses.js";
import { button, checkbox, dialog, disclosure, el, form, labelled, load, submit } from "./dom.js";
import { field } from "./fields.js";
import { ask, change, pinned, play, stepWith, table } from "./table.js";
import { capital, factWords, plain, stepWords, unique, valueWords } from "./words.js";

/** `told` is {fact, new, old, whole}. Comes to whether it was stored. */
export async function state(told, { before = "where_lacked", about } = {}) {
  const placed = await change("statement", { ...told, before });
  if (placed.before === null) return Boolean(await play(placed.step));
  return insertBefore(placed.before, [placed.step], { about: about ?? placed.before, direct: true });
}

async function answerForm(path, before, take, send) {
  const fact = await ask("fact", { fact: path, before });
  const { shape, inverse } = fact.field;
  const control = field({ ...fact.field, label: capital(factWords(fact.path)) }, fact.value ?? undefined);
  const isList = ["set", "map", "rows"].includes(shape);
  const more = isList && (fact.partial || !inverse) && checkbox("There may be others", fact.partial);
  const check = pinned();

  async function answer() {
    check();
    const value = control.read() ?? { one: null, set: [], rows: [] }[shape] ?? {};
    await take({ fact: fact.path, old: fact.value, new: value, ...(isList && { whole: !more?.input?.checked }) });
  }
  const forget = button("It is not known", () => take({ fact: fact.path, new: "unknown" }), { kind: "quiet.plays" });
  const sender = submit(send);
  const known = fact.value !== null && (shape === "one" || (isList && !inverse));
  const element = form(answer, control.element, el("div.buttons", sender, more?.element, known && forget));
  // An empty list states a fact too, so the button says which.
  function relabel() {
    const empty = [...control.element.querySelectorAll("input, select")].every((each) => !each.value);
    sender.textContent = more?.input?.checked ? send : empty ? "There are none" : "These are all";
  }
  if (isList) {
    element.addEventListener("input", relabel);
    relabel();
  }
  return element;
}

/** The form that states one fact. `step` is the one that asks; left out, it is asked of the present position. */
async function factForm(path, { step = null, done, send = "Answer" } = {}) {
  const lacking = (await ask("lacked", { fact: path, before: step })).steps;
  const places = [...lacking, step];
  const name = (id) => (id ? `before step ${stepWith(id).number}: ${stepWords(stepWith(id).result)}` : "now");
  const body = el("div");
  const when = el(
    "select",
    { onchange: () => show() },
    places.map((id) => el("option", name(id))),
  );
  when.selectedIndex = Math.max(places.length - 2, 0);
  function show() {
    const before = places[when.selectedIndex];
    const take = async (told) => (await state(told, { before, about: step ?? before })) && done?.();
    return load(body, () => answerForm(path, before, take, send));
  }
  await show();
  return [
    places.length > 1 && labelled("As it stood", when, "An earlier step lacked this, and will be judged again."),
    body,
  ];
}

/** One question for each missing fact. */
export function questions(missing, { step, open = false, make = (fact) => factForm(fact, { step }) } = {}) {
  return unique(missing, (each) => each.fact).map(({ fact }, at) =>
    disclosure(`State ${factWords(fact)}`, () => make(fact), {
      open: open && at === 0,
      kind: "question",
      key: `${table.id} ${step} ${fact}`,
    }),
  );
}

/** The same for steps that are not on record yet. `take` gets the step that answers. */
export function questionsAhead(missing, take) {
  const answer = async (told) => take((await change("statement", told)).step);
  return questions(missing, { step: "ahead", open: true, make: (fact) => answerForm(fact, null, answer, "Answer") });
}

async function history(path) {
  const { changes, fact } = await ask("history", { fact: path });
  const value = (each) => (each === null ? "—" : valueWords(each));
  const line = (each) =>
    el(
      "li",
      el("b", `Turn ${each.turn}: `),
      each.fact !== fact && `${factWords(each.fact)}, `,
      `${value(each.old)} → ${value(each.new)}. `,
      el("small", stepWords(each), each.why && each.step.do !== "set" && `. ${plain(each.why)}`, " "),
      !each.clause?.startsWith("kernel.") && chip(each.clause),
    );
  return changes.length ? el("ol.remarks", changes.map(line)) : el("p.hint", "No step has changed it.");
}

/** A fact's history, and the form that corrects it: now, or from a step on. */
export function showFact(path, step = null) {
  dialog(capital(factWords(path)), async (done) => {
    const [correction, past] = await Promise.all([
      factForm(path, { step, done, send: "Save" }),
      history(path).catch(() => el("p.hint", "Nothing is known of it yet.")),
    ]);
    return [correction, el("section.history", { "aria-label": "History" }, el("h3", "History"), past)];
  });
}
