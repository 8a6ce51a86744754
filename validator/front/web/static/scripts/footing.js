// What answers take on trust: warnings, assumed facts and readings of unclear text.

import { chip } from "./clauses.js";
import { button, disclosure, el } from "./dom.js";
import { correct } from "./facts.js";
import { counted, prose, unique } from "./words.js";

/** `index` is where a corrected fact goes in the log. */
export function footing(answers, index) {
  const all = (list, key) =>
    unique(
      answers.flatMap((answer) => answer[list]),
      (each) => each[key],
    );
  const [assumed, readings] = [all("assumed", "fact"), all("readings", "id")];
  const assumption = ({ fact, message }) =>
    el(
      "li",
      prose(message),
      " ",
      button("Correct", () => correct(fact, index), { kind: "quiet", "aria-label": `Correct ${fact}` }),
    );
  const reading = ({ message, clauses }) => el("li", prose(message), " ", clauses.map(chip));
  const list = (summary, items, show) =>
    items.length > 0 && disclosure(summary, () => el("ul.remarks", items.map(show)), { kind: "aside" });
  return [
    all("warnings", "message").map(({ message, clause }) =>
      el("p.warning", el("b", "Warning: "), prose(message), " ", chip(clause)),
    ),
    list(`Assumes ${counted(assumed.length, "fact")}`, assumed, assumption),
    list(`Rests on ${counted(readings.length, "reading")} of unclear text`, readings, reading),
  ];
}
