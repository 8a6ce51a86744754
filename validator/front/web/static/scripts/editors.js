// Adding, changing, renaming and deleting the rows of the position's tables.

import { dialog, el, form, labelled, submit } from "./dom.js";
import { state } from "./facts.js";
import { field, record } from "./fields.js";
import { pinned, play, table } from "./table.js";
import { isRecord, same, spaced, title } from "./words.js";

export const singular = (spec) =>
  spec.shape === "keyed" ? spaced(spec.keys.name) : spaced(spec.name).replace(/ies$/, "y").replace(/s$/, "");

/** A dialog that closes once `action` has stored something. */
function editor(heading, label, action, ...children) {
  const check = pinned();
  dialog(heading, (close) =>
    form(
      async () => {
        check();
        if (await action()) close();
      },
      children,
      el("div.buttons", submit(label)),
    ),
  );
}

const restate = (fact, old, changed) => same(old, changed) || state({ fact, old, new: changed });
const correctNames = (facts) => play({ do: "set", facts });
const nameField = (spec, value) => field({ name: spec.keys.name, type: spec.keys, shape: "one" }, value);

function entryFields(spec, name, value) {
  const { columns } = (spec.name === "events" && table.forms.details[name]) || spec.entry;
  const others = Object.values(table.state[spec.name] ?? {}).filter(isRecord);
  const isUsual = (each, at) => at < 4 || others.some((other) => each.name in other);
  const own = columns.filter((each) => each.shape !== "rows" && (each.name !== "notes" || value?.notes));
  return record(own, value, [], spec.name === "events" ? undefined : isUsual);
}

export function addEntry(spec) {
  const name = nameField(spec);
  const fields = spec.entry.shape === "record" ? entryFields(spec) : field({ ...spec.entry, name: "value" });
  function add() {
    const [key, value] = [name.read(), fields.read()];
    const known = Object.keys(table.state[spec.name] ?? {}).find(
      (each) => each.toLowerCase() === String(key).toLowerCase(),
    );
    if (known) throw new Error(`${known} is in the table already.`);
    if (!same(value, {})) return restate(spec.name, {}, { [key]: value });
    if (spec.keys.kind !== "name" || table.forms.known[spec.keys.name].includes(key.toLowerCase()))
      throw new Error(`Give at least one fact about ${key}.`);
    return correctNames({ names: { [spec.keys.name]: [key] } });
  }
  editor(`Add ${singular(spec)}`, "Add", add, name.element, el("p.hint", "Give only what you know."), fields.element);
}

export function editEntry(spec, name, value) {
  const fields = entryFields(spec, name, value);
  editor(name, "Save", () => restate(spec.name, { [name]: value }, { [name]: fields.read() }), fields.element);
}

export function renameEntry(spec, name) {
  const input = el("input", { type: "text", required: true, value: name });
  const rename = () => input.value === name || correctNames({ renamed: { [spec.keys.name]: { [name]: input.value } } });
  editor(`Rename ${name}`, "Rename", rename, labelled("New name", input, "It changes wherever the position has it."));
}

export function deleteEntry(spec, name, value) {
  const ways = {
    name: [
      "All that is known of it goes, with the rows that name it.",
      () => correctNames({ removed: { [spec.keys.name]: [name] } }),
    ],
    event: [
      "The event will count as never played.",
      () => state({ fact: `${spec.name}.${name}`, old: value, new: { status: "unplayed", played: 0 } }),
    ],
  };
  const [effect, action] = ways[spec.keys.kind] ?? [
    "It will be unknown.",
    () => restate(spec.name, { [name]: value }, {}),
  ];
  editor(`Delete ${name}?`, "Delete", action, el("p", `${effect} Undo brings it back.`));
}

/** A row, in the part of the state that holds it. */
function placed(spec, outer, within, row) {
  if (!outer) return row ? [row] : [];
  return row ? { [within]: { [spec.name]: [row] } } : {};
}

export function editRow(spec, outer, within, row) {
  const place = outer && nameField(outer, within);
  const fields = record(
    spec.columns.filter((each) => each.name !== "notes" || row?.notes),
    row,
  );
  const save = () =>
    restate((outer ?? spec).name, placed(spec, outer, within, row), placed(spec, outer, place?.read(), fields.read()));
  editor(
    row ? title(singular(spec)) : `Add ${singular(spec)}`,
    row ? "Save" : "Add",
    save,
    place?.element,
    fields.element,
  );
}

export function deleteRow(spec, outer, within, row, name) {
  const remove = () => restate((outer ?? spec).name, placed(spec, outer, within, row), placed(spec, outer));
  editor(`Delete this ${singular(spec)}?`, "Delete", remove, el("p", `${name}. Undo brings it back.`));
}
