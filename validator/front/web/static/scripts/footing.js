// What answers take on trust: warnings, assumed facts and readings of unclear text.

import { chip, showReading } from "./clauses.js";
import { button, disclosure, el } from "./dom.js";
import { showFact } from "./facts.js";
import { counted, factWords, plain, spaced, unique } from "./words.js";

/** A corrected fact, or another reading, holds from `step` on. */
export function footing(answers, step = null) {
  const all = (list, key) =>
    unique(
      answers.flatMap((answer) => answer[list]),
      (each) => each[key],
    );
  const [assumed, readings] = [all("assumed", "fact"), all("readings", "id")];
  const tool = (label, name, action) => button(label, action, { kind: "quiet", "aria-label": `${label}: ${name}` });
  const assumption = ({ fact, message }) =>
    el(
      "li",
      plain(message),
      " ",
      tool("Correct", factWords(fact), () => showFact(fact, step)),
    );
  const reading = ({ id, message, clauses, alternatives }) =>
    el(
      "li",
      plain(message),
      " ",
      clauses.map(chip),
      alternatives.length > 0 && tool("Read it otherwise", spaced(id), () => showReading(id, step)),
    );
  const list = (summary, items, show) =>
    items.length > 0 && disclosure(summary, () => el("ul.remarks", items.map(show)), { kind: "aside" });
  return [
    all("warnings", "message").map(({ message, clause }) =>
      el("p.warning", el("b", "Warning: "), plain(message), " ", chip(clause)),
    ),
    list(`Assumes ${counted(assumed.length, "fact")}`, assumed, assumption),
    list(`Rests on ${counted(readings.length, "reading")} of unclear text`, readings, reading),
  ];
}
