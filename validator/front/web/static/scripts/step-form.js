// The form for one action. If the action has dice, its odds follow the form.

import { el, fill, form, submit } from "./dom.js";
import { record } from "./fields.js";
import { oddsChart } from "./odds.js";
import { command, on, play, table, working } from "./table.js";
import { plain, spaced } from "./words.js";

const PAUSE = 200; // milliseconds without typing

export const actionOf = (step) => table.forms.actions.find((action) => action.verb === (step.do ?? "event"));

on("judged", () =>
  document
    .querySelectorAll("form.has-odds")
    .forEach((each) => each.checkVisibility() && each.dispatchEvent(new Event("input"))),
);

function followOdds(element, action, readStep) {
  const chart = el("div.odds", { "aria-live": "polite" });
  const needed = action.slots.filter((slot) => !slot.optional && !slot.die).map((slot) => slot.name);
  let timer;
  let latest = 0;

  async function content() {
    const step = readStep();
    const lacking = needed.filter((name) => !(name in step));
    if (lacking.length) return el("p.hint", `The odds will show once you fill in: ${lacking.map(spaced).join(", ")}.`);
    const thrown = { ...step };
    for (const slot of action.slots) if (slot.die || slot.name === "outcome") delete step[slot.name];
    return oddsChart(await command("odds", { turn: { steps: [step] } }), thrown);
  }
  async function update() {
    const mine = latest;
    const shown = await content().catch((error) => el("p.hint", "No odds yet. ", plain(error.message)));
    if (mine !== latest) return;
    fill(chart, shown);
    chart.removeAttribute("aria-busy");
  }
  function soon() {
    latest += 1;
    chart.setAttribute("aria-busy", "true");
    clearTimeout(timer);
    timer = setTimeout(() => working(update), PAUSE);
  }
  element.classList.add("has-odds");
  element.addEventListener("input", soon);
  soon();
  return chart;
}

/**
 * `fixed` slots are not shown, `values` fill the others in, and `choices` narrow them.
 * `take` is what to do with the step.
 */
export function stepForm(action, options = {}) {
  const { fixed = {}, values = {}, choices = [], label = "Play", take = play, odds = take === play, more } = options;
  const slots = action.slots.filter((slot) => !(slot.name in fixed));
  const given = Object.fromEntries(slots.filter(({ name }) => name in values).map(({ name }) => [name, values[name]]));
  const verb = action.verb === "event" ? {} : { do: action.verb };
  const thrown = slots.filter((slot) => slot.die || slot.name === "outcome").map(({ name }) => name);
  const body = el("div");
  const sender = submit(label);
  let inputs;
  const show = (known) => fill(body, (inputs = record(slots, known, choices)).element);
  const readStep = () => ({ ...verb, ...fixed, ...inputs.read() });

  async function send() {
    if (sender.ariaDisabled) return;
    const step = readStep();
    // Picking none is a pick, where the slot must be given.
    for (const slot of slots.filter((each) => !each.optional && !each.die && each.shape !== "one")) {
      step[slot.name] ??= slot.shape === "map" ? {} : [];
    }
    await take(action.verb === "event" && !step.outcome ? { ...step, as_rolled: true } : step);
    if (!odds || !slots.length) return;
    // The same step is not sent twice. A roll keeps its setting for the next round, and any other form starts afresh.
    const kept = Object.entries(inputs.read()).filter(([name]) => rolls && !thrown.includes(name));
    show(Object.fromEntries(kept));
    element.dispatchEvent(new Event("input"));
    sender.ariaDisabled = "true";
  }

  show(given);
  const element = form(send, body, more, el("div.buttons", sender));
  body.addEventListener("input", () => (sender.ariaDisabled = null));
  const rolls =
    odds &&
    slots.some((slot) => slot.die && slot.type.kind === "number" && (!slot.optional || action.verb !== "event"));
  return el(rolls ? "div.with-odds" : "div", element, rolls && followOdds(element, action, readStep));
}
