// What each event would do if it were rolled now.

import { citations } from "./clauses.js";
import { button, dialog, disclosure, el } from "./dom.js";
import { questions } from "./facts.js";
import { footing } from "./footing.js";
import { outcomeWords } from "./log.js";
import { actionOf, stepForm } from "./step-form.js";
import { play } from "./table.js";
import { badge } from "./words.js";

function row(outlook, rolled) {
  const { event, title, outcome, possible } = outlook;
  const claimsNothing = outcome === "occurs" || outcome === "undecided";
  const roll = () => play(claimsNothing ? { event } : { event, outcome }).then(() => outcome === "occurs" && rolled());
  const inFull = () =>
    dialog(`${event} ${title}`, (close) =>
      stepForm(actionOf({ event }), {
        fixed: { event },
        label: "Roll",
        take: (step) => play(step).then(close).then(rolled),
      }),
    );
  const details = () => [
    possible.length > 0 && el("p.hint", `One of: ${possible.map(outcomeWords).join("; ")}.`),
    citations(outlook.grounds),
    questions(outlook.missing, { open: true }),
    button("Roll with an outcome or dice…", inFull, { kind: "quiet" }),
  ];
  const tone = { occurs: "occurs", undecided: "undecided" }[outcome] ?? "plain";
  return el(
    "li.event",
    { "aria-label": `Event ${event}` },
    disclosure([el("b", event), el("span.name", title), badge(outcomeWords(outcome), tone)], details),
    button("Roll", roll, { kind: "plays", "aria-label": `Roll ${event}` }),
  );
}

/** `rolled` is called once an event has occurred. */
export function eventsView(result, rolled) {
  return [
    el("p.hint", "What each would do now. Open one for its grounds, or to have it offered or declined."),
    el(
      "ul.events",
      result.events.map((outlook) => row(outlook, rolled)),
    ),
    footing([result]),
  ];
}
