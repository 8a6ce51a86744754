// A form for any action of the game, whether or not a clause offers it.

import { button, el, fill, labelled } from "./dom.js";
import { actionOf, stepForm } from "./step-form.js";
import { table } from "./table.js";
import { grouped, plain, title } from "./words.js";

const isDie = (slot) => slot.die && !slot.optional && slot.type.kind === "number";

/** `options` are those of `stepForm`, and `by` the player to fill in. Facts and the journal have their own forms. */
export function anyStepView({ by, ...options } = {}) {
  const elsewhere = ["set", "settle", ...(options.take ? [] : ["end_turn"])];
  const ofEvents = Object.keys(table.forms.events).length ? [] : ["event", "accept_event", "decline_event"];
  const actions = table.forms.actions.filter(({ verb }) => ![...elsewhere, ...ofEvents].includes(verb));
  const values = by && by !== "master" ? { by } : {};
  const body = el("div.any-step");
  const group = ([heading, alike]) =>
    el(
      "optgroup",
      { label: heading },
      alike.map(({ verb }) => el("option", { value: verb }, title(verb))),
    );
  const sorted = [...actions].sort((one, other) => one.verb.localeCompare(other.verb));
  const groups = grouped(sorted, (action) => action.group);
  const order = [...new Set(actions.map((action) => action.group))];
  groups.sort(([one], [other]) => order.indexOf(one) - order.indexOf(other));
  const menu = el(
    "select",
    { onchange: () => choose(menu.value) },
    el("option", { value: "" }, "Choose…"),
    groups.map(group),
  );

  function choose(verb) {
    menu.value = verb;
    const action = verb && actionOf({ do: verb });
    fill(body, action && [el("p.hint", plain(action.help)), stepForm(action, { ...options, values })]);
  }
  const tables = actions.filter((action) => !options.take && action.general && action.slots.some(isDie));
  const shortcuts = tables.map(({ verb }) => button(title(verb), () => choose(verb)));
  return [
    labelled("Action", menu),
    shortcuts.length > 0 && el("div.buttons", el("small", "With odds:"), shortcuts),
    body,
  ];
}
