// Browsing the clauses and their readings.

import { post } from "./api.js";
import { clauseText, readingCard, showClause } from "./clauses.js";
import { button, checkbox, el, fill, labelled, load } from "./dom.js";
import { gameMenu } from "./game-menu.js";
import { counted, grouped } from "./words.js";

function headingOf(clause, events) {
  const event = events.find(({ id }) => clause.id.startsWith(`${id}.`));
  return event ? `${event.id} ${event.title}` : clause.id.split(".").slice(0, 2).join(".");
}

function listing(rules, game, wanted, unclearOnly, again) {
  const readingsOf = (clause) => rules.readings.filter((reading) => clause.readings.includes(reading.id));
  const heading = (clause) =>
    rules.general.includes(clause) ? "The tool's own bookkeeping" : headingOf(clause, rules.events);
  const text = (clause) =>
    [clause.id, heading(clause), clause.summary, ...readingsOf(clause).flatMap((each) => [each.id, each.flaw])]
      .join(" ")
      .toLowerCase();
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
        fresh.map((reading) => readingCard(reading, game, again)),
        seen.length > 0 &&
          el(
            "small",
            "Also under the readings above: ",
            seen.map(({ id }) => [el("code", id), " "]),
          ),
      ),
    );
  }
  return [
    el("p.hint", { role: "status" }, counted(clauses.length, "clause")),
    grouped(clauses, heading).map(([title, alike]) => [el("h3", title), el("ul.clauses", alike.map(item))]),
  ];
}

export function rulesView() {
  const list = el("div");
  const search = el("input", { type: "search", oninput: () => show() });
  const unclear = checkbox("Only clauses with a reading");
  const menu = gameMenu(() => fetchRules());
  let rules = null;
  const content = () =>
    listing(rules, menu.select.value, search.value.toLowerCase().split(/\s+/), unclear.input.checked, show);
  const show = () => rules && fill(list, content());
  const fetchRules = () =>
    load(list, async () => {
      rules = await post("rules", { game: menu.select.value });
      return content();
    });
  unclear.input.addEventListener("change", show);
  fetchRules();
  return el(
    "section.panel",
    el("h2", { tabindex: -1 }, "The rules"),
    el("div.controls", menu.element, labelled("Search", search), unclear.element),
    list,
  );
}
