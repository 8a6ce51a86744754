// The present state as tables. A click on a value corrects it.

import { button, el, form, labelled, submit } from "./dom.js";
import { correct } from "./facts.js";
import { table } from "./table.js";
import { spaced, title } from "./words.js";

const isRecord = (value) => value?.constructor === Object && !("one_of" in value);

function shown(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(shown).join(value.some(isRecord) ? "; " : ", ") || "none";
  if (isRecord(value))
    return (
      Object.entries(value)
        .map(([key, each]) => `${spaced(key)}: ${shown(each)}`)
        .join(", ") || "none"
    );
  if (value?.one_of) return Array.isArray(value.one_of) ? value.one_of.map(shown).join(" or ") : "unknown";
  return String(value ?? "unknown");
}

function cell(path, value) {
  const text = value === undefined ? "·" : shown(value);
  return button(text, () => correct(path), {
    kind: "cell",
    "aria-label": `${path}: ${value === undefined ? "not stated" : text}`,
  });
}

function grid(headings, rows) {
  const head = el(
    "thead",
    el(
      "tr",
      headings.map((text) => el("th", { scope: "col" }, title(text))),
    ),
  );
  return el("div.scroll", el("table.facts", head, el("tbody", rows)));
}

const keysOf = (records) => [...new Set(records.flatMap(Object.keys))];

function keyed(section, entries) {
  const records = Object.values(entries);
  if (!records.every(isRecord) || section === "events") {
    const detail = (name, key, value) =>
      el("span.detail", el("small", `${spaced(key)} `), cell(`${section}.${name}.${key}`, value));
    const entry = (name, value) =>
      isRecord(value) ? Object.entries(value).map((pair) => detail(name, ...pair)) : cell(`${section}.${name}`, value);
    const row = ([name, value]) => el("tr", el("th", { scope: "row" }, name), el("td", entry(name, value)));
    return grid(["name", "entry"], Object.entries(entries).map(row));
  }
  const columns = keysOf(records);
  const row = ([name, record]) =>
    el(
      "tr",
      el("th", { scope: "row" }, name),
      columns.map((key) => el("td", cell(`${section}.${name}.${key}`, record[key]))),
    );
  return grid(["name", ...columns], Object.entries(entries).map(row));
}

function listed(section, rows) {
  const columns = keysOf(rows);
  return [
    grid(
      columns,
      rows.map((row) =>
        el(
          "tr",
          columns.map((key) => el("td", key in row ? shown(row[key]) : "")),
        ),
      ),
    ),
    button(`Change the ${spaced(section)}`, () => correct(section), { kind: "quiet" }),
  ];
}

export function positionView() {
  const { state, forms } = table;
  const isTable = (key) => (Array.isArray(state[key]) ? state[key].some(isRecord) : isRecord(state[key]));
  const section = (key) => [
    el("h3", title(key), state.partial?.includes(key) && el("small", " There may be others.")),
    Array.isArray(state[key]) ? listed(key, state[key]) : keyed(key, state[key]),
  ];
  const loose = forms.sections.filter((key) => !isTable(key) && !forms.keyed.includes(key));
  const path = el("input", { type: "text", required: true, autocomplete: "off" });
  const help = `Its path, such as ${forms.paths.slice(0, 3).join(", ")}.`;
  return el(
    "section.panel",
    el("h2", { tabindex: -1 }, "The position"),
    el(
      "p.hint",
      "Click a value to state or correct it. A dot means that the state does not say. No rule reacts to a correction, so report wars and deaths as steps.",
    ),
    el(
      "dl.loose",
      loose.map((key) => el("div", el("dt", title(key)), el("dd", cell(key, state[key])))),
    ),
    forms.sections.filter(isTable).map(section),
    el("h3", "Another fact"),
    form(() => correct(path.value.trim()), labelled("Fact", path, help), el("div.buttons", submit("State it…"))),
  );
}
