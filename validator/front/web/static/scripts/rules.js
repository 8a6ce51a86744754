// Browsing the clauses and their readings.

import { clauseText, readingCard, showClause } from "./clauses.js";
import { button, checkbox, el, fill, labelled, load } from "./dom.js";
import { formsOf, gameMenu } from "./game-menu.js";
import { command } from "./table.js";
import { counted, grouped, title } from "./words.js";

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/[_-]/g, " ").toLowerCase();

function listing({ rules, topics, game }, search, unclearOnly, done) {
  const wanted = folded(search)
    .split(/\s+/)
    .map((word) => word.replace(/(?<=\w{3})(es|s|ed|ing)$/, ""));
  const readingsOf = (clause) => rules.readings.filter((reading) => clause.readings.includes(reading.id));
  const text = (clause) =>
    folded(
      [
        clause.id,
        topics[clause.id],
        clause.summary,
        ...readingsOf(clause).flatMap((each) => [each.id, each.flaw]),
      ].join(" "),
    );
  const clauses = [...rules.clauses, ...rules.general].filter(
    (clause) => wanted.every((word) => text(clause).includes(word)) && (!unclearOnly || clause.readings.length),
  );
  const told = new Set();
  function item(clause) {
    const [seen, fresh] = [true, false].map((wasTold) =>
      readingsOf(clause).filter(({ id }) => told.has(id) === wasTold),
    );
    fresh.forEach(({ id }) => told.add(id));
    return el(
      "li",
      el(
        "div",
        button(clause.id, () => showClause(clause.id, game), { kind: "clause", "aria-label": `Clause ${clause.id}` }),
      ),
      el(
        "div",
        clauseText(clause),
        fresh.map((reading) => readingCard(reading, game, { done })),
        seen.length > 0 && el("small", `Also under the readings above: ${seen.map(({ id }) => title(id)).join("; ")}.`),
      ),
    );
  }
  return [
    el(
      "p.hint",
      { role: "status" },
      clauses.length ? counted(clauses.length, "clause") : "No clause of this game has that.",
    ),
    grouped(clauses, ({ id }) => topics[id]).map(([topic, alike]) => [
      el("h3", topic),
      el("ul.clauses", alike.map(item)),
    ]),
  ];
}

export function rulesView() {
  const list = el("div");
  const search = el("input", { type: "search", oninput: () => filter() });
  const unclear = checkbox("Only clauses with a reading");
  const menu = gameMenu(() => show());
  let found = null;
  const content = () => listing(found, search.value, unclear.input.checked, filter);
  const filter = () => found && fill(list, content());
  const show = () =>
    load(list, async () => {
      const game = menu.select.value;
      found = { game, rules: await command("rules", { game }), topics: (await formsOf(game)).topics };
      return content();
    });
  unclear.input.addEventListener("change", filter);
  return {
    show,
    element: el(
      "section.panel",
      el("h2", { tabindex: -1 }, "The rules"),
      el("div.controls", menu.element, labelled("Search", search), unclear.element),
      list,
    ),
  };
}
