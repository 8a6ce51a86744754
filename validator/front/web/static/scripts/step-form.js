// The form for one action. If the action has dice, its odds follow the form.

import { post } from "./api.js";
import { el, fill, form, submit } from "./dom.js";
import { record } from "./fields.js";
import { oddsChart } from "./odds.js";
import { on, play, table, working } from "./table.js";
import { prose, spaced } from "./words.js";

const PAUSE = 200; // milliseconds without typing

export const actionOf = (step) => table.forms.actions.find((action) => action.verb === (step.do ?? "event"));

on("judged", () =>
  document.querySelectorAll("form.has-odds").forEach((each) => each.dispatchEvent(new Event("input"))),
);

function followOdds(element, action, readStep) {
  const chart = el("div.odds", { "aria-live": "polite" });
  const needed = action.slots.filter((slot) => !slot.optional && !slot.die).map((slot) => slot.name);
  let timer;
  let latest = 0;

  async function content() {
    const step = await readStep();
    const lacking = needed.filter((name) => !(name in step));
    if (lacking.length) return el("p.hint", `The odds will show once you fill in: ${lacking.map(spaced).join(", ")}.`);
    const thrown = { ...step };
    for (const slot of action.slots) if (slot.die || slot.name === "outcome") delete step[slot.name];
    return oddsChart(await post("odds", { state: table.state, turn: { steps: [step] } }), thrown);
  }
  async function update() {
    const mine = latest;
    const shown = await content().catch((error) => el("p.hint", "No odds yet. ", prose(error.message)));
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
export function stepForm(action, { fixed = {}, values = {}, choices = [], label = "Play", take = play } = {}) {
  const slots = action.slots.filter((slot) => !(slot.name in fixed));
  const inputs = record(slots, values, choices);
  const verb = action.verb === "event" ? {} : { do: action.verb };
  const readStep = async () => ({ ...verb, ...fixed, ...(await inputs.read()) });

  async function send() {
    const step = await readStep();
    // Picking none is a pick, where the slot must be given.
    for (const slot of slots.filter((each) => !each.optional && !each.die && each.shape !== "one")) {
      step[slot.name] ??= slot.shape === "map" ? {} : [];
    }
    await take(step);
    clearDice();
  }
  function clearDice() {
    slots.forEach((slot, at) => {
      const controls = slot.die ? inputs.element.children[at].querySelectorAll("input, select") : [];
      controls.forEach((control) => (control.value = ""));
    });
  }

  const element = form(send, inputs.element, el("div.buttons", submit(label)));
  const rolls = take === play && slots.some((slot) => slot.die && (!slot.optional || action.verb !== "event"));
  return el(rolls ? "div.with-odds" : "div", element, rolls && followOdds(element, action, readStep));
}
