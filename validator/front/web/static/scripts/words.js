// Small pieces of wording that many views share.

import { el } from "./dom.js";

const SIGNS = { legal: "✓", illegal: "✕", undecided: "?" };

export const spaced = (word) => String(word).replaceAll("_", " ");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const title = (word) => capital(spaced(word));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** A word on a tint. The three verdicts also get a sign, so that colour never tells one alone. */
export function badge(text, tone = text) {
  return el(`span.badge.${tone}`, SIGNS[tone] && el("span", { "aria-hidden": "true" }, `${SIGNS[tone]} `), text);
}

/** A message, with its `quoted` parts set apart. */
export function prose(message) {
  const parts = message.split("`");
  return parts.length % 2 ? parts.map((part, at) => (at % 2 ? el("code", part) : part)) : [message];
}

export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups];
}

export const unique = (items, keyOf) => grouped(items, keyOf).map(([, alike]) => alike[0]);

/** An action's wording for a step, with dots for the slots that are still `open`. */
export function sketch(action, step, open) {
  const slot = /\{(\w+)\}/g;
  const shown = (name) => open.includes(name) || name in step;
  const value = (name) => (open.includes(name) ? "…" : [step[name] ?? "…"].flat().join(", "));
  return action.wording
    .replace(/\[([^\]]*)\]/g, (_, part) => ([...part.matchAll(slot)].every(([, name]) => shown(name)) ? part : ""))
    .replace(slot, (_, name) => value(name));
}
