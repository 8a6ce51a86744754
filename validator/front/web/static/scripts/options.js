// The steps that a clause grants or demands, by player.

import { chip } from "./clauses.js";
import { button, disclosure, el } from "./dom.js";
import { questions } from "./facts.js";
import { footing } from "./footing.js";
import { actionOf, stepForm } from "./step-form.js";
import { playOffered, table } from "./table.js";
import { badge, capital, grouped, sketch, stepWords } from "./words.js";

/** Whether a slot can be filled in only one way. The value that an option shows for any other is just an example. */
function isForced({ pool, perhaps, picks, range, limits }) {
  if (range) return range[0] === range[1];
  return !perhaps.length && !Object.keys(limits).length && pool.length === (picks?.[0] ?? 1);
}

function opened(option) {
  const action = actionOf(option.step);
  const dice = action.slots.filter((slot) => slot.die && slot.name in option.step).map((slot) => slot.name);
  const open = [...dice, ...option.choices.filter((choice) => !isForced(choice)).map((choice) => choice.slot)];
  const given = Object.fromEntries(Object.entries(option.step).filter(([slot]) => !open.includes(slot)));
  return { ...option, action, dice, open, given };
}

/** Options that differ only in what is drawn are one form, with those values to pick from. */
function control(alike, take) {
  const [{ action, dice, open, given, choices, step, verdict }] = alike;
  const mark = verdict !== "legal" && [" ", badge(verdict)];
  if (!open.length) return button([stepWords(alike[0]), mark], () => take(step), { kind: "option.plays" });
  const pool = (slot) => ({ slot, pool: [...new Set(alike.map((each) => each.step[slot]))], perhaps: [], limits: {} });
  const all = [...choices, ...dice.map(pool).filter((each) => each.pool.length > 1)];
  const make = () => stepForm(action, { fixed: given, choices: all, take, odds: take === playOffered });
  const key = take === playOffered && JSON.stringify([table.id, given, all]);
  return disclosure([sketch(action, given, open), mark], make, { kind: "option", key, open: take !== playOffered });
}

export function optionControls(options, take = playOffered) {
  const forms = grouped(options.map(opened), ({ given, open, choices }) => JSON.stringify([given, open, choices]));
  return el(
    "div.choices",
    forms.map(([, alike]) => control(alike, take)),
  );
}

/** Options that differ only in a value stand together, under their clause. */
function family(options) {
  const { clause, phase, mandatory, ahead } = options[0];
  return el(
    "li.family",
    el(
      "div.caption",
      mandatory && badge("owed", "owed"),
      ahead && badge("owed later", "plain"),
      table.forms.phases.length > 1 && el("span", `${capital(phase)} phase`),
      chip(clause),
    ),
    optionControls(options),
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
