// The present state as tables. A value opens its history and its correction, and a row its own form.

import { addEntry, deleteEntry, deleteRow, editEntry, editRow, renameEntry, singular } from "./editors.js";
import { button, dialog, el, fill, form, labelled, submit } from "./dom.js";
import { factPicker } from "./fact-picker.js";
import { showFact } from "./facts.js";
import { on, table } from "./table.js";
import { capital, factWords, isRecord, spaced, title, valueWords } from "./words.js";

const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function cell(path, value) {
  const text = value === undefined ? "·" : valueWords(value);
  const label = `${capital(factWords(path))}: ${value === undefined ? "not stated" : text}`;
  return button(text, () => showFact(path), { kind: "cell", "aria-label": label });
}

const tool = (label, name, action) => button(label, action, { kind: "quiet.plays", "aria-label": `${label} ${name}` });

/** A table is one stop for Tab. The arrow keys move within it. */
function grid(label, headings, rows) {
  const head = headings.map((text) => el("th", { scope: "col" }, title(text)));
  const body = el("tbody", rows);
  const buttons = [...body.querySelectorAll("button")];
  buttons.forEach((each, at) => (each.tabIndex = at ? -1 : 0));
  function onkeydown({ key, target }) {
    const [down, across] = MOVES[key] ?? [];
    if (down === undefined) return true;
    const row = target.closest("tr");
    const inRow = (each) => [...(each?.querySelectorAll("button") ?? [])];
    const next = inRow([row.previousElementSibling, row, row.nextElementSibling][down + 1]);
    next[Math.min(inRow(row).indexOf(target) + across, next.length - 1)]?.focus();
    return false;
  }
  body.addEventListener("keydown", (event) => onkeydown(event) || event.preventDefault());
  body.addEventListener("focusin", ({ target }) =>
    buttons.forEach((each) => (each.tabIndex = each === target ? 0 : -1)),
  );
  const tools = el("th", { scope: "col" }, el("span.unseen", "Tools"));
  return el("div.scroll", el("table.facts", { "aria-label": label }, el("thead", el("tr", head, tools)), body));
}

const columnsIn = (specs, records) =>
  specs.filter(({ name, shape }) => shape !== "rows" && records.some((each) => name in each));

function entries(spec, wanted) {
  const { name: section, entry } = spec;
  const isEvents = section === "events";
  const stated = isRecord(table.state[section]) ? table.state[section] : {};
  const bare = (table.state.names?.[spec.keys.name] ?? [])
    .filter(() => entry.shape === "record")
    .map((name) => [name, {}]);
  const all = Object.entries({ ...Object.fromEntries(bare), ...stated })
    .filter(([name]) => name !== "*")
    .map(([name, value]) => [name, isEvents && !isRecord(value) ? { status: value } : value]);
  if (spec.keys.kind === "name") all.sort(([one], [other]) => one.localeCompare(other));
  const columns =
    entry.shape === "record"
      ? columnsIn(
          isEvents ? [] : entry.columns,
          all.map(([, value]) => value),
        ).map(({ name }) => name)
      : ["value"];
  const details = (name, value) =>
    Object.entries(value).map(([key, each]) =>
      el("span.detail", el("small", spaced(key)), cell(`${section}.${name}.${key}`, each)),
    );
  const row = ([name, value]) =>
    el(
      "tr",
      el(
        "th",
        { scope: "row" },
        isEvents ? `${name} ${table.forms.events[name] ?? ""}` : spec.keys.kind === "name" ? name : title(name),
      ),
      entry.shape === "record"
        ? columns.map((key) => el("td", cell(`${section}.${name}.${key}`, value[key])))
        : el("td", cell(`${section}.${name}`, value)),
      isEvents && el("td", details(name, value)),
      el(
        "td.tools",
        entry.shape === "record" && tool("Edit", name, () => editEntry(spec, name, value)),
        spec.keys.kind === "name" && tool("Rename", name, () => renameEntry(spec, name)),
        tool("Delete", name, () => deleteEntry(spec, name, value)),
      ),
    );
  const headings = [spec.keys.name, ...columns, ...(isEvents ? ["record"] : [])];
  const shown = all.filter(wanted);
  return {
    name: section,
    count: all.length,
    shown: shown.length,
    add: tool("Add", singular(spec), () => addEntry(spec)),
    grid: () => grid(title(section), headings, shown.map(row)),
  };
}

/** A list of rows. With `outer`, each entry of that section has such a list, and they make one table. */
function rows(spec, outer, wanted) {
  const { state } = table;
  const lists = outer
    ? Object.entries(isRecord(state[outer.name]) ? state[outer.name] : {}).map(([name, each]) => [
        name,
        each[spec.name],
      ])
    : [[null, state[spec.name]]];
  const all = lists.flatMap(([name, list]) =>
    (Array.isArray(list) ? list : []).filter((each) => each.exists !== false).map((each) => [name, each]),
  );
  const keys = spec.columns.filter((each) => !each.optional).map(({ name }) => name);
  const columns = columnsIn(
    spec.columns,
    all.map(([, each]) => each),
  ).map(({ name }) => name);
  function row([within, value]) {
    const own = keys.map((key) => [value[key]].flat());
    const name = [within, ...own.map(valueWords)].filter(Boolean).join(", ");
    const path = [...(outer ? [outer.name, within] : []), spec.name, ...own].join(".");
    const isCell = (key) => !keys.includes(key) && own.every((each) => each.length === 1);
    const text = (key) => [
      key === keys[0] && "exists" in value && el("small", "Perhaps: "),
      key in value ? valueWords(value[key]) : "",
    ];
    return el(
      "tr",
      outer && el("th", { scope: "row" }, within),
      columns.map((key) => el("td", isCell(key) ? cell(`${path}.${key}`, value[key]) : text(key))),
      el(
        "td.tools",
        tool("Edit", `${singular(spec)} ${name}`, () => editRow(spec, outer, within, value)),
        tool("Delete", `${singular(spec)} ${name}`, () => deleteRow(spec, outer, within, value, name)),
      ),
    );
  }
  const whole = Array.isArray(state[spec.name]) && !state.partial?.includes(spec.name);
  const shown = all.filter(wanted);
  return {
    name: spec.name,
    count: all.length,
    shown: shown.length,
    note:
      !outer &&
      (whole ? (all.length ? "These are all." : "There are none.") : all.length > 0 && "There may be others."),
    whole:
      !outer &&
      button("Whole list", () => showFact(spec.name), {
        kind: "quiet",
        "aria-label": `Whole list of ${spaced(spec.name)}`,
      }),
    add: tool("Add", singular(spec), () => editRow(spec, outer)),
    grid: () => grid(title(spec.name), [...(outer ? [outer.keys.name] : []), ...columns], shown.map(row)),
  };
}

function tables(wanted) {
  return table.forms.sections.flatMap((spec) => {
    if (spec.shape === "rows") return [rows(spec, null, wanted)];
    if (spec.shape !== "keyed" || (spec.name === "events" && !Object.keys(table.forms.events).length)) return [];
    const inner = (spec.entry.columns ?? []).filter((each) => each.shape === "rows");
    return [entries(spec, wanted), ...inner.map((each) => rows(each, spec, wanted))];
  });
}

function content(search) {
  const { state, forms } = table;
  const wanted = (row) => valueWords(row.filter(Boolean)).toLowerCase().includes(search);
  const all = tables(wanted).sort((one, other) => (one.name === "events") - (other.name === "events"));
  const heading = ({ name, note, add, whole }) =>
    el("header", el("h3", { tabindex: -1 }, title(name)), el("small", note), whole, add);
  const loose = forms.sections.filter(
    ({ name, shape }) =>
      ["one", "set", "map"].includes(shape) && name !== "excused" && (name in state || !name.startsWith("note")),
  );
  const value = ({ name }) => el("div", el("dt", title(name)), el("dd", cell(name, state[name])));
  const empty = all.filter((each) => !each.count);
  return [
    !search && el("dl.loose", loose.map(value)),
    el(
      "div.tables",
      all.filter((each) => each.shown).map((each) => el("section.table", heading(each), each.grid())),
    ),
    search && !all.some((each) => each.shown) && el("p.empty", "No row has that."),
    !search &&
      empty.length > 0 &&
      el(
        "div.empty-tables",
        empty.map((each) => el("section.table", heading(each))),
      ),
  ];
}

function findFact() {
  dialog("Any fact", (close) => {
    const picker = factPicker();
    return form(() => [close(), showFact(picker.read())], picker.element, el("div.buttons", submit("Open it")));
  });
}

export function positionView() {
  const body = el("div");
  const search = el("input", { type: "search", oninput: () => show() });
  const show = () => fill(body, content(search.value.trim().toLowerCase()));
  on("judged", () => location.hash === "#position" && show());
  return {
    show,
    element: el(
      "section.panel",
      el("h2", { tabindex: -1 }, "The position"),
      el(
        "p.hint",
        "Choose a value to see its history or to correct it. A dot means that it is not stated. No rule reacts to a correction, so report wars and deaths as steps.",
      ),
      el("div.controls", labelled("Find a row", search), button("Any fact…", findFact)),
      body,
    ),
  };
}
