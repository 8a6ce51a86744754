// Odds as bars.

import { citations } from "./clauses.js";
import { el } from "./dom.js";
import { questions } from "./facts.js";
import { footing } from "./footing.js";
import { badge, capital, same, spaced } from "./words.js";

const MOST_ROLLS_NAMED = 6;

function share(fraction) {
  const [numerator, denominator = 1] = fraction.split("/").map(Number);
  return numerator / denominator;
}

/** Never 0% for what can happen, nor 100% for what can fail. */
function percent(fraction) {
  const rounded = Math.round(100 * share(fraction));
  if (!fraction.includes("/")) return `${rounded}%`;
  return rounded === 0 ? "<1%" : rounded === 100 ? ">99%" : `${rounded}%`;
}

function bar(label, fraction, note, marked = false) {
  return el(
    `tr.${marked ? "marked" : ""}`,
    el("th", { scope: "row" }, label, note && el("small", note), marked && el("small", "◀ your roll")),
    el("td.track", el("span.bar", { style: { width: `${100 * share(fraction)}%` } })),
    el("td.figure", percent(fraction), el("small", fraction)),
  );
}

function outcomes(chances, thrown) {
  const rows = chances.map(({ outcome, probability, rolls }) => {
    const falls = rolls.map((roll) => Object.values(roll).flat().join("+"));
    const hit = rolls.some((roll) => Object.entries(roll).every(([slot, value]) => same(thrown[slot], value)));
    return bar(
      capital(spaced(outcome)),
      probability,
      falls.length <= MOST_ROLLS_NAMED && `on ${falls.join(", ")}`,
      hit,
    );
  });
  return el("table.bars", el("caption", "Odds"), el("tbody", rows));
}

function series({ goal, supposing, rounds }) {
  const rows = rounds.map(({ round, probability }) => bar(`By round ${round}`, probability));
  return [
    el("table.bars.series", el("caption", capital(goal)), el("tbody", rows)),
    el("p.hint", `Supposing that ${supposing}.`),
  ];
}

export function oddsChart(odds, thrown) {
  return [
    odds.verdict !== "legal" && el("p", badge(odds.verdict), " as it stands"),
    citations(odds.violations),
    odds.outcomes.length > 0 && outcomes(odds.outcomes, thrown),
    citations(odds.grounds),
    odds.series && series(odds.series),
    questions(odds.missing),
    footing([odds]),
  ];
}
