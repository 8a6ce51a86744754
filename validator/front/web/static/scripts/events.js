// What each event would do if it were rolled now.

import { citations } from "./clauses.js";
import { button, dialog, disclosure, el } from "./dom.js";
import { questions } from "./facts.js";
import { footing } from "./footing.js";
import { actionOf, stepForm } from "./step-form.js";
import { play, playOffered, table } from "./table.js";
import { badge, outcomeWords } from "./words.js";

function row(outlook, rolled) {
  const { event, title, outcome, possible, violations } = outlook;
  const roll = () => playOffered({ event, as_rolled: true }).then(() => outcome === "occurs" && rolled());
  const inFull = () =>
    dialog(`${event} ${title}`, (close) =>
      stepForm(actionOf({ event }), {
        fixed: { event },
        label: "Roll",
        take: (step) => play(step).then(close).then(rolled),
      }),
    );
  const details = () => [
    citations(violations, { kind: "faults" }),
    possible.length > 0 && el("p.hint", `One of: ${possible.map(outcomeWords).join("; ")}.`),
    citations(outlook.grounds),
    questions(outlook.missing, { open: true }),
    !violations.length && button("Roll with an outcome or dice…", inFull, { kind: "quiet" }),
  ];
  const tone = { occurs: "occurs", undecided: "undecided" }[outcome] ?? "plain";
  const summary = [el("b", event), el("span.name", title), badge(outcomeWords(outcome), tone)];
  return el(
    "li.event",
    { "aria-label": `Event ${event}` },
    disclosure(summary, details, { key: `${table.id} event ${event} ${outcome}` }),
    button("Roll", roll, { kind: "plays", disabled: violations.length > 0, "aria-label": `Roll ${event}` }),
  );
}

/** `rolled` is called once an event has occurred. */
export function eventsView(result, rolled) {
  const barred = result.events.length > 0 && result.events.every((each) => each.violations.length);
  return [
    barred
      ? el("div.warning", el("b", "No event can be rolled now."), citations(result.events[0].violations))
      : el("p.hint", "What each would do now. Open one for its grounds, or to have it offered or declined."),
    el(
      "ul.events",
      result.events.map((outlook) => row(outlook, rolled)),
    ),
    footing([result]),
  ];
}
