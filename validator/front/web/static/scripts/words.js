// Wording that many views share. Paths and ids become words here.

import { el } from "./dom.js";
import { table } from "./table.js";

const SIGNS = { legal: "✓", illegal: "✕", undecided: "?" };
// What the command line advises, as the page does it.
const ADVICE = [
  [/, or keep all such lines as notes with `--rest note`/g, ""],
  [/^(?:orders|the state):(\d+):/gm, "Line $1:"],
  [/If that is a later turn, amend it first.*/g, "First insert what is owed before the end of that turn."],
  [/^.*(nobody is known to play)\. List them with `campaign players`/g, "$1. Choose a player, or list them all"],
  [/Give --from[^.\n]*/g, "Choose its sender"],
  [/If it is from (\S+), give --from \S+/g, "If it is from $1, choose that sender"],
  [/`(campaign )?amend` changes that/g, "Change its step under Play"],
  [/State `([^`]*)`, which an earlier step left in doubt for want of this/g, "An earlier step left `$1` in doubt"],
];

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const spaced = (word) =>
  Object.hasOwn(table.forms?.words ?? {}, word) ? table.forms.words[word] : String(word).replaceAll("_", " ");
export const title = (word) => capital(spaced(word));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
export const outcomeWords = (outcome) => table.forms.outcomes[outcome] ?? spaced(outcome);
export const senderWords = (sender) => (sender === "master" ? "the game master" : sender);
export const isRecord = (value) => value?.constructor === Object && !("one_of" in value);

/** A word on a tint. The three verdicts also get a sign, so that colour never tells one alone. */
export function badge(text, tone = text) {
  return el(`span.badge.${tone}`, SIGNS[tone] && el("span", { "aria-hidden": "true" }, `${SIGNS[tone]} `), text);
}

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

export const unique = (items, keyOf) => grouped(items, keyOf).map(([, alike]) => alike[0]);

/** The lists of a state, and its entries, in the form of `forms.facts`. */
function listsIn(spec, path, keys) {
  const owner = keys ? [" of ", keys - 1, ...(keys > 1 ? [" in ", 0] : [])] : [];
  const list = { path, label: [`the list of ${spaced(spec.name)}`, ...owner] };
  if (spec.shape === "record") return spec.columns.flatMap((each) => listsIn(each, [...path, each.name], keys));
  if (spec.shape === "rows") {
    const own = spec.columns.filter((each) => !each.optional).map((_, at) => keys + at);
    const inRow = spec.columns.filter((each) => each.optional);
    return [list, ...inRow.flatMap((each) => listsIn(each, [...path, ...own, each.name], keys + own.length))];
  }
  if (spec.shape !== "keyed") return spec.shape === "one" ? [] : [list];
  const entry = spec.entry.shape === "record" ? [{ path: [...path, keys], label: [keys] }] : [];
  return [list, ...entry, ...listsIn(spec.entry, [...path, keys], keys + 1)];
}

const KEY = String.raw`([A-Z]+\.\d+|[^\s.,\x60][^.,\x60]*)`;
const LAST_KEY = String.raw`([A-Z]+\.\d+|[^\s.,\x60]+)`;
const patternsOf = new WeakMap();

function patterns() {
  const { forms } = table;
  if (!forms) return [];
  if (!patternsOf.has(forms)) {
    const kinds = [...forms.facts, ...forms.sections.flatMap((each) => listsIn(each, [each.name], 0))];
    const source = (path, key, last = key) =>
      path
        .map((part, at) => (typeof part === "string" ? part.replace(/\W/g, "\\$&") : at < path.length - 1 ? key : last))
        .join("\\.");
    const made = kinds.map((kind) => ({
      ...kind,
      exact: new RegExp(`^${source(kind.path, String.raw`([A-Z]+\.\d+|.+?)`)}$`),
      within: kind.path.length > 1 && new RegExp(String.raw`(?<![\w.])${source(kind.path, KEY, LAST_KEY)}\b`, "g"),
    }));
    patternsOf.set(
      forms,
      made.sort((one, other) => other.path.length - one.path.length),
    );
  }
  return patternsOf.get(forms);
}

function labelOf({ path, label, flag }, found) {
  const numbers = path.filter((part) => typeof part === "number");
  const key = (number) => found[numbers.indexOf(number)] ?? "…";
  const name = (part) => (typeof part === "string" ? part : key(part) === "*" ? "any other" : spaced(key(part)));
  return (flag ? "whether " : "") + label.map(name).join("");
}

/** A path of the state in words, or nothing if it is none. */
function pathWords(path) {
  if (path.startsWith("readings.")) return `the reading “${spaced(path.slice("readings.".length))}”`;
  const kind = patterns().find((each) => path.startsWith(each.path[0]) && each.exact.test(path));
  return kind && labelOf(kind, kind.exact.exec(path).slice(1));
}

export const factWords = (path) => pathWords(path) ?? path.split(".").map(spaced).join(", ");

/** A message of the tool's, without paths, ids or backticks. */
export function plain(message) {
  let text = ADVICE.reduce((each, advice) => each.replace(...advice), message);
  text = text.replace(/`([^`]+)`/g, (_, inner) => pathWords(inner) ?? `“${inner}”`);
  for (const kind of /\w\.\w/.test(text) ? patterns().filter((each) => each.within) : [])
    text = text.replace(kind.within, (_, ...found) => labelOf(kind, found));
  const words = table.forms?.words ?? {};
  return capital(
    text.replace(/(?<![\w.@/-])[a-z]\w+(?![\w@]|\.\w)/g, (id) => (Object.hasOwn(words, id) ? words[id] : id)),
  );
}

export function valueWords(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) {
    const there = value.filter((each) => each?.exists !== false);
    return there.map(valueWords).join(there.some(isRecord) ? "; " : ", ") || "none";
  }
  if (value?.one_of) return Array.isArray(value.one_of) ? value.one_of.map(valueWords).join(" or ") : "unknown";
  if (!isRecord(value)) return value === "*" ? "others" : String(table.forms.words[value] ?? value ?? "unknown");
  if ("turns_from_now" in value) return `${counted(-value.turns_from_now, "turn")} ago`;
  if ("exists" in value && "name" in value) return `perhaps ${value.name}`;
  const pairs = Object.entries(value).map(([key, each]) => `${valueWords(key)} ${valueWords(each)}`);
  return pairs.join(", ") || "none";
}

/** A step as a heading. `text` is its line of orders. If it is `bare`, the outcome that it claims is left out. */
export function stepWords({ step, text }, bare = false) {
  if (step.do === "note") return `Note: ${step.text}`;
  if (step.do === "set" && step.fact) return `Stated: ${factWords(step.fact)}`;
  if (step.do === "set") {
    const parts = Object.keys(step.facts ?? {}).filter(
      (key) => !["partial", "renamed", "removed", "names"].includes(key),
    );
    return `Corrected: ${parts.map(spaced).join(", ") || "a name"}`;
  }
  if (step.do === "settle") {
    const entry = table.state.journal?.find(({ id }) => id === step.entry);
    return entry ? `Done: ${entry.kind === "note" ? entry.text : plain(entry.text)}` : "Done: an entry that is gone";
  }
  const order = text
    .replace(/(, clause \S+)?, override .*$/, "")
    .replace(/"(\w[\w .-]*)"/g, "$1")
    .replace(/(:|, outcome) (\w+)/, (all, _, word) => (word === step.outcome ? "" : all));
  const name = !step.do && table.forms.events[step.event];
  const claim = step.outcome && !bare ? `: ${outcomeWords(step.outcome)}` : "";
  return plain(name ? order.replace(/^Event [^:,]+/, `Event ${step.event}, ${name}`) : order) + claim;
}

/** An action's wording for a step, with dots for the slots that are still `open`. */
export function sketch(action, step, open) {
  const slot = /\{(\w+)\}/g;
  const shown = (name) => open.includes(name) || name in step;
  const value = (name) => (open.includes(name) || !(name in step) ? "…" : valueWords(step[name]));
  return capital(
    action.wording
      .replace(/\[([^\]]*)\]/g, (_, part) => ([...part.matchAll(slot)].every(([, name]) => shown(name)) ? part : ""))
      .replace(slot, (_, name) => value(name)),
  );
}
