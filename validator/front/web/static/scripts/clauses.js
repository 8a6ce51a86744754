// Citing a clause, and showing it with its readings.

import { insertBefore } from "./amend.js";
import { button, dialog, disclosure, el } from "./dom.js";
import { command, play, stepWith, table } from "./table.js";
import { badge, plain, spaced, title } from "./words.js";

/** On a ruling's card, the clause opens with that ruling in mind. */
export function chip(id) {
  const show = () => showClause(id, table.forms.game, Number(element.closest("[data-step]")?.dataset.step) || null);
  const element = id && button(id, show, { kind: "clause", "aria-label": `Clause ${id}` });
  return element;
}

/** Sentences with their clauses. A clause that `cited` names, or that the next line has too, is left out. */
export function citations(list, { kind = "", cited = [] } = {}) {
  const known = (clause, at) =>
    clause === "kernel.set" ||
    list[at + 1]?.clause === clause ||
    [...cited, ...list.map((each) => each.clause)].every((id) => cited.length && id === clause);
  const line = ({ message, clause, phase }, at) =>
    el(
      "li",
      phase &&
        table.forms.phases.length > 1 &&
        table.forms.phases.includes(phase) &&
        el("small", `${title(phase)} phase: `),
      plain(message),
      " ",
      !known(clause, at) && chip(clause),
    );
  return list.length > 0 && el(`ul.remarks.${kind}`, list.map(line));
}

/** With `step`, a choice can also be made for that ruling and all after it. */
export function readingCard(reading, game, { done, step } = {}) {
  const inPlay = table.state?.game === game;
  const used = step && stepWith(step)?.caveats.readings.find(({ id }) => id === reading.id)?.choice;
  const chosen = used || (inPlay && table.state.readings?.[reading.id]) || reading.default;
  function use(name, at) {
    const label = at ? `Use from step ${stepWith(at).number} on` : "Use from now on";
    const set = { do: "set", fact: `readings.${reading.id}`, value: name };
    const choose = async () => (await (at ? insertBefore(at, [set], { about: at }) : play(set))) && done?.();
    return button(label, choose, { kind: "quiet.plays", "aria-label": `${label}: ${spaced(name)}` });
  }
  const choice = ([name, meaning]) =>
    el(
      "li",
      plain(meaning),
      " ",
      reading.switchable && name === chosen && badge(inPlay ? "in use" : "default", "plain"),
      inPlay && name !== chosen && [step && use(name, step), use(name, null)],
    );
  return el(
    "div.reading",
    el("p", el("b", `${title(reading.id)}. `), plain(reading.flaw)),
    el("ul.remarks", Object.entries(reading.choices).map(choice)),
    chosen === "literal" && el("p", badge("turned off", "plain"), " This game takes the text as written."),
  );
}

export function clauseText(clause) {
  return el(
    "p",
    clause.status !== "enforced" && [badge(clause.status, "plain"), " "],
    plain(clause.summary),
    clause.reason && el("small", ` Left to the table: ${clause.reason}`),
  );
}

export function showReading(id, step) {
  dialog("A reading of unclear text", async (done) => {
    const { game } = table.forms;
    const { readings } = await command("rules", { id, game });
    return readingCard(
      readings.find((each) => each.id === id),
      game,
      { done, step },
    );
  });
}

export function showClause(id, game, step = null) {
  dialog(id, async (done) => {
    const found = await command("rules", { id, game });
    const all = [...found.clauses, ...found.general];
    const exact = all.filter((clause) => clause.id === id);
    const clauses = exact.length ? exact : all;
    const readings = found.readings.filter((each) => clauses.some((clause) => each.clauses.includes(clause.id)));
    const encodings = [...new Set(clauses.map((clause) => clause.encoding).filter(Boolean))];
    return [
      clauses.map((clause) => [!exact.length && el("h3", clause.id), clauseText(clause)]),
      readings.map((reading) => readingCard(reading, game, { done, step })),
      encodings.length > 0 &&
        disclosure("The encoding", () => el("pre", { tabindex: 0 }, encodings.join("\n\n")), { kind: "aside" }),
    ];
  });
}
