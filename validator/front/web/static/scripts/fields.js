// Controls made from declarations. Each is {element, read}; `read` gives undefined for one that was left empty.

import { button, byId, checkbox, el, fill, labelled } from "./dom.js";
import { table } from "./table.js";
import { isRecord, plain, spaced, title, valueWords } from "./words.js";

const FEW = 10; // numbers that still fit a menu

/** Offer the names that the state knows, by type, wherever one is typed. */
export function suggest(names) {
  const events = Object.entries(table.forms.events).map(([id, label]) => el("option", { value: id }, label));
  const lists = Object.entries(names).map(([type, known]) =>
    el(
      "datalist",
      { id: `names-${type}` },
      known.map((value) => el("option", { value })),
    ),
  );
  fill(byId("suggestions"), lists, el("datalist", { id: "names-event" }, events));
}

function menu(pairs, value) {
  const options = pairs.map(([each, text]) => el("option", { value: String(each), selected: each === value }, text));
  const element = el("select", el("option", { value: "" }, "—"), options);
  return { element, read: () => pairs[element.selectedIndex - 1]?.[0] };
}

function typed(attributes, value, convert = (text) => text) {
  const element = el("input", { autocomplete: "off", value, ...attributes });
  return { element, read: () => (element.value.trim() ? convert(element.value.trim()) : undefined) };
}

function number([min, max], value) {
  if (max - min >= FEW) return typed({ type: "number", min, max, step: 1 }, value, Number);
  const numbers = Array.from({ length: max - min + 1 }, (_, at) => [min + at, String(min + at)]);
  return menu(numbers, value);
}

const pooled = (choice) => [
  ...choice.pool.map((each) => [each, valueWords(each)]),
  ...choice.perhaps.map((each) => [each, `${valueWords(each)} (perhaps)`]),
];
const hasPool = (choice) => choice && choice.pool.length + choice.perhaps.length > 0;

const isPlain = (value) => typeof value !== "object" && value !== "unknown";

function single(type, given, choice) {
  const value = isPlain(given) ? given : undefined;
  if (hasPool(choice)) return menu(pooled(choice), value);
  switch (type.kind) {
    case "flag":
      return menu([[true, "yes"], [false, "no"], ...type.words.map((word) => [word, word])], value);
    case "word":
      return menu(
        type.words.map((word) => [word, table.forms.outcomes[word] ?? spaced(word)]),
        value,
      );
    case "number":
    case "turn":
      if (!type.words.length) return number(choice?.range ?? [type.low, type.high], value);
      return typed({ type: "text" }, value, (text) => (/^-?\d+$/.test(text) ? Number(text) : text));
    default:
      return typed({ type: "text", list: ["text", "data"].includes(type.kind) ? null : `names-${type.name}` }, value);
  }
}

function named(control, label) {
  control.element.setAttribute("aria-label", label);
  return control;
}

const readAll = (controls) => controls.map((control) => control.read());
const unlessEmpty = (value) => (Object.keys(value).length ? value : undefined);

/** A list of like controls that can grow and shrink. `make` gets a first value, and the number of the line. */
function repeated(label, values, make, fewest = 1) {
  const lines = [];
  const list = el("div.lines");
  let made = 0;
  function add(value) {
    const control = make(value, ++made);
    function remove() {
      lines.splice(lines.indexOf(control), 1);
      more.focus();
      line.remove();
      list.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const line = el(
      "div.line",
      control.element,
      button("✕", remove, { kind: "quiet", "aria-label": `Remove ${label} ${made}` }),
    );
    lines.push(control);
    list.append(line);
    return line;
  }
  const more = button("+ Add", () => add().querySelector("input, select").focus(), {
    kind: "quiet",
    "aria-label": `Add to ${label}`,
  });
  values.forEach(add);
  while (lines.length < fewest) add();
  const read = () => readAll(lines).filter((value) => value !== undefined);
  return { element: el("div", list, more), read };
}

function several(spec, values = [], choice) {
  if (spec.shape === "set" && hasPool(choice)) {
    const boxes = pooled(choice).map(([each, text]) => ({ each, ...checkbox(text, values.includes(each)) }));
    const read = () => boxes.filter((box) => box.input.checked).map((box) => box.each);
    const [fewest, most] = choice.picks ?? [0, Infinity];
    function limit() {
      boxes.forEach(({ input }) => (input.disabled = !input.checked && read().length >= most));
      boxes[0].input.setCustomValidity(read().length < fewest ? `Pick at least ${fewest}.` : "");
    }
    boxes.forEach(({ input }) => input.addEventListener("input", limit));
    limit();
    return {
      element: el(
        "div.checks",
        boxes.map((box) => box.element),
      ),
      read,
    };
  }
  function one(value, at, bounds = choice) {
    const control = named(single(spec.type, value, bounds), `${title(spec.name)} ${at}`);
    if (spec.type.kind === "name") control.element.setAttribute("placeholder", `one ${spaced(spec.type.name)}`);
    return control;
  }
  if (!spec.length) return repeated(spaced(spec.name), values, one);
  const controls = Array.from({ length: spec.length }, (_, at) =>
    one(values[at], at + 1, choice && { ...choice, range: choice.limits[at + 1] ?? choice.range }),
  );
  const read = () => readAll(controls).filter((value) => value !== undefined);
  return {
    element: el(
      "div.line",
      controls.map((control) => control.element),
    ),
    read,
  };
}

function mapping(spec, values = {}, choice) {
  const limits = Object.entries(choice?.limits ?? {});
  if (limits.length) {
    const controls = limits.map(([key, bounds]) => ({ key, ...number(bounds, values[key]) }));
    const read = () => Object.fromEntries(controls.map(({ key, read }) => [key, read()]).filter(([, count]) => count));
    return {
      element: el(
        "div.fields.dense",
        controls.map(({ key, element }) => labelled(title(key), element)),
      ),
      read,
    };
  }
  const inner = spec.entry?.keys && spec.entry;
  const type = spec.type ?? spec.entry.type;
  const unit = spaced(type?.name ?? "entry");
  const pairs = repeated(spaced(spec.name), Object.entries(values), ([first, second] = [], at) => {
    const key = named(single(spec.keys, first), `${title(spec.name)} ${at}: ${spaced(spec.keys.name)}`);
    const value = named(inner ? mapping(inner, second) : single(type, second), `${title(spec.name)} ${at}: ${unit}`);
    key.element.setAttribute("placeholder", spaced(spec.keys.name));
    value.element.setAttribute("placeholder", unit);
    function read() {
      const pair = readAll([key, value]).map((each) => (isRecord(each) ? unlessEmpty(each) : each));
      if (pair.every((each) => each === undefined)) return undefined;
      if (pair.includes(undefined)) throw new Error(`${title(spec.name)}: a line is only half filled in.`);
      return pair;
    }
    return { element: el("div.pair", key.element, value.element), read };
  });
  function read() {
    const entries = pairs.read();
    if (new Set(entries.map(([key]) => key)).size < entries.length) {
      throw new Error(`${title(spec.name)}: one ${spaced(spec.keys.name)} is given twice.`);
    }
    return Object.fromEntries(entries);
  }
  return { element: pairs.element, read };
}

function rows(spec, values = []) {
  function row(value) {
    const { element, read } = record(
      spec.columns.filter((each) => !each.name.startsWith("note")),
      value,
    );
    return { element, read: () => unlessEmpty(read()) };
  }
  const there = values.filter((each) => each.exists !== false);
  return repeated(spaced(spec.name), there, row, 0);
}

function span([low, high]) {
  return low === high ? low : `${low} to ${high}`;
}

/** Whether the control can show all of a value. A doubt it cannot. */
function holds({ shape }, value) {
  if (shape === "one") return isPlain(value);
  return ["map", "keyed", "record"].includes(shape) ? isRecord(value) : Array.isArray(value);
}

const COMPOUND = {
  set: (spec, value, choice) => several(spec, value?.filter(isPlain), choice),
  sequence: several,
  map: mapping,
  keyed: mapping,
  rows,
  record: (spec, value) => record(spec.columns, value),
};

/** A labelled control for a slot or a fact. `choice` narrows it to what an option allows. */
export function field(spec, given, choice) {
  const label = [spec.label ?? title(spec.name), spec.optional && "die" in spec && el("span.optional", " (optional)")];
  const bounds = choice?.range ? `From ${span(choice.range)}.` : choice?.picks && `Pick ${span(choice.picks)}.`;
  const value = holds(spec, given) ? given : undefined;
  const notes = [
    spec.help && plain(spec.help),
    value !== given && `Now: ${valueWords(given)}.`,
    spec.inverse && spec.optional && "All of them, if you give any.",
  ];
  if (spec.shape === "one") {
    const control = single(spec.type, value, choice);
    const none =
      control.element.type === "text" && spec.type.words.includes("none") && !spec.optional && "Or type: none.";
    const help = [...notes, none, control.element.type === "number" && bounds].filter(Boolean).join(" ");
    control.element.required = !spec.optional;
    return { ...control, element: labelled(label, control.element, help) };
  }
  const control = COMPOUND[spec.shape](spec, value, choice);
  const help = [...notes, bounds].filter(Boolean).join(" ");
  const element = el("fieldset.field", el("legend", label), control.element, help && el("small", help));
  return { element, read: () => unlessEmpty(control.read()) };
}

/**
 * Several fields, read as one object without those that are empty. What was not touched stays as it was given, so
 * that no doubt or note is lost. Fields that are neither filled nor `isUsual` are folded away.
 */
export function record(specs, values = {}, choices = [], isUsual = () => true) {
  const touched = new Set();
  const controls = specs.map((spec) => {
    const control = field(
      spec,
      values[spec.name],
      choices.find((each) => each.slot === spec.name),
    );
    control.element.addEventListener("input", () => touched.add(spec.name));
    return { ...control, name: spec.name };
  });
  function read() {
    const fresh = controls.filter(({ name }) => touched.has(name) || !(name in values));
    const all = { ...values, ...Object.fromEntries(fresh.map(({ name, read }) => [name, read()])) };
    return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
  }
  const [usual, rare] = [true, false].map((wanted) =>
    controls
      .filter(({ name }, at) => (name in values || isUsual(specs[at], at)) === wanted)
      .map(({ element }) => element),
  );
  const more = rare.length > 0 && el("details.aside.more", el("summary", "More facts"), el("div.fields", rare));
  return { element: el("div.fields", usual, more), read };
}
