// Citing a clause, and showing it with its readings.

import { post } from "./api.js";
import { button, dialog, disclosure, el } from "./dom.js";
import { play, table } from "./table.js";
import { badge, prose, spaced } from "./words.js";

export function chip(id) {
  return id && button(id, () => showClause(id), { kind: "clause", "aria-label": `Clause ${id}` });
}

/** Sentences with their clauses. A clause that `cited` names, or that the next line has too, is left out. */
export function citations(list, { kind = "", cited = [] } = {}) {
  const known = (clause, at) =>
    list[at + 1]?.clause === clause ||
    [...cited, ...list.map((each) => each.clause)].every((id) => cited.length && id === clause);
  const line = ({ message, clause }, at) => el("li", prose(message), " ", !known(clause, at) && chip(clause));
  return list.length > 0 && el(`ul.remarks.${kind}`, list.map(line));
}

export function readingCard(reading, game, done) {
  const inPlay = table.state?.game === game;
  const chosen = (inPlay && table.state.readings?.[reading.id]) || reading.default;
  async function choose(value) {
    await play({ do: "set", fact: `readings.${reading.id}`, value });
    done?.();
  }
  const choice = ([name, meaning]) =>
    el(
      "li",
      prose(meaning),
      " ",
      reading.switchable && name === chosen && badge(inPlay ? "in use" : "default", "plain"),
      inPlay &&
        name !== chosen &&
        button("Use from now on", () => choose(name), {
          kind: "quiet.plays",
          "aria-label": `Use ${spaced(name)} from now on`,
        }),
    );
  return el(
    "div.reading",
    el("p", el("b", "Reading "), el("code", reading.id), " ", prose(reading.flaw)),
    el("ul.remarks", Object.entries(reading.choices).map(choice)),
    chosen === "literal" && el("p", badge("turned off", "plain"), " This game takes the text as written."),
  );
}

export function clauseText(clause) {
  return el(
    "p",
    clause.status !== "enforced" && [badge(clause.status, "plain"), " "],
    prose(clause.summary),
    clause.reason && el("small", ` Left to the table: ${clause.reason}`),
  );
}

export function showClause(id, game = table.forms.game) {
  dialog(id, async (close) => {
    const found = await post("rules", { id, game });
    const all = [...found.clauses, ...found.general];
    const exact = all.filter((clause) => clause.id === id);
    const clauses = exact.length ? exact : all;
    const readings = found.readings.filter((each) => clauses.some((clause) => each.clauses.includes(clause.id)));
    const encodings = [...new Set(clauses.map((clause) => clause.encoding).filter(Boolean))];
    return [
      clauses.map((clause) => [!exact.length && el("h3", clause.id), clauseText(clause)]),
      readings.map((reading) => readingCard(reading, game, close)),
      encodings.length > 0 &&
        disclosure("The encoding", () => el("pre", { tabindex: 0 }, encodings.join("\n\n")), { kind: "aside" }),
    ];
  });
}
