// The steps that a clause grants or demands, by player.

import { chip } from "./clauses.js";
import { button, disclosure, el } from "./dom.js";
import { questions } from "./facts.js";
import { footing } from "./footing.js";
import { actionOf, stepForm } from "./step-form.js";
import { play, table } from "./table.js";
import { badge, capital, grouped, sketch } from "./words.js";

/** Whether a slot can be filled in only one way. The value that an option shows for any other is just an example. */
function isForced({ pool, perhaps, picks, range, limits }) {
  if (range) return range[0] === range[1];
  return !perhaps.length && !Object.keys(limits).length && pool.length === (picks?.[0] ?? 1);
}

function control(option) {
  const action = actionOf(option.step);
  const dice = action.slots.filter((slot) => slot.die && slot.name in option.step).map((slot) => slot.name);
  const open = [...dice, ...option.choices.filter((choice) => !isForced(choice)).map((choice) => choice.slot)];
  const given = Object.fromEntries(Object.entries(option.step).filter(([slot]) => !open.includes(slot)));
  const mark = option.verdict !== "legal" && [" ", badge(option.verdict)];
  if (!open.length) return button([capital(option.text), mark], () => play(option.step), { kind: "option.plays" });
  const make = () => stepForm(action, { fixed: given, choices: option.choices });
  return disclosure([capital(sketch(action, given, open)), mark], make, { kind: "option" });
}

/** Options that differ only in a value stand together, under their clause. */
function family(options) {
  const { clause, phase, mandatory } = options[0];
  return el(
    "li.family",
    el(
      "div.caption",
      mandatory && badge("owed", "owed"),
      table.forms.phases.length > 1 && el("span", `${capital(phase)} phase`),
      chip(clause),
    ),
    el("div.choices", options.map(control)),
  );
}

export function optionsView(result) {
  const owedFirst = (one, other) => other[1].some((each) => each.mandatory) - one[1].some((each) => each.mandatory);
  const player = ([by, options]) => [
    el("h3", by ?? "The table"),
    el(
      "ul.families",
      grouped(options, (each) => `${each.clause} ${each.phase} ${each.mandatory}`)
        .sort(owedFirst)
        .map(([, alike]) => family(alike)),
    ),
  ];
  const none = "No clause grants or demands a step now. Roll an event, or report what happened under Any step.";
  return [
    questions([...result.options.flatMap((option) => option.missing), ...result.missing]),
    result.options.length
      ? grouped(result.options, (each) => each.step.by)
          .sort(owedFirst)
          .map(player)
      : el("p.empty", none),
    footing([result]),
  ];
}
