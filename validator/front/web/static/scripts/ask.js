// Asking whether something can still happen, and the run that shows how.

import { anyStepView } from "./any-step.js";
import { chip, citations } from "./clauses.js";
import { button, dialog, disclosure, el, fill, form, labelled, submit } from "./dom.js";
import { factPicker } from "./fact-picker.js";
import { field } from "./fields.js";
import { footing } from "./footing.js";
import { begin } from "./games.js";
import { actionOf } from "./step-form.js";
import { command, on, table } from "./table.js";
import { badge, capital, counted, factWords, grouped, plain, sketch, stepWords, valueWords } from "./words.js";

const ANSWERS = {
  possible: ["Yes, it can happen.", "legal"],
  impossible: ["No, it cannot happen.", "illegal"],
  unknown: ["No way was found, but it is not ruled out.", "undecided"],
};

function factGoal(add) {
  const body = el("div");
  let value;
  const picker = factPicker((kind) =>
    fill(body, kind && (value = field({ name: "value", type: kind.type, shape: "one" })).element),
  );
  function send() {
    const [path, wanted] = [picker.read(), value.read()];
    add({ fact: [path, wanted], text: `${capital(factWords(path))}: ${valueWords(wanted)}` });
  }
  return form(send, picker.element, body, el("div.buttons", submit("Add this goal")));
}

async function clauseGoal(add) {
  const { clauses } = await command("rules", { game: table.forms.game });
  const enforced = clauses.filter((each) => each.status === "enforced");
  const option = ({ id, summary }) => el("option", { value: id }, `${id}: ${plain(summary).slice(0, 90)}`);
  const groups = grouped(enforced, ({ id }) => table.forms.topics[id]).map(([label, alike]) =>
    el("optgroup", { label }, alike.map(option)),
  );
  const menu = el("select", { required: true }, el("option", { value: "" }, "Choose…"), groups);
  const summary = () => plain(enforced.find(({ id }) => id === menu.value).summary);
  const send = () => add({ clause: menu.value, text: `${menu.value} applies: ${summary()}` });
  return form(send, labelled("Clause", menu), el("div.buttons", submit("Add this goal")));
}

function stepGoal(add) {
  const take = ({ as_rolled, ...step }) =>
    add({ step, text: `At the end, this is legal: ${sketch(actionOf(step), step, [])}` });
  return anyStepView({ label: "Add this goal", take });
}

function answer(result) {
  const [heading, tone] = ANSWERS[result.answer];
  const line = ({ text, turn, clauses }, at) =>
    el(
      "li",
      turn && el("small", `Turn ${turn} `),
      stepWords({ step: result.turn.steps[at], text }),
      " ",
      clauses.filter((each) => !each.startsWith("kernel.")).map(chip),
    );
  const bound = ({ events, modules, steps, stopped }) =>
    el(
      "li",
      `${events.join(" with ") || counted(modules.length, "rule file")}: runs of up to ${steps} steps. ${plain(stopped)}`,
    );
  const { rules: _, ...state } = result.state ?? {};
  const open = () =>
    begin({ title: `What if: ${table.game.title}`, state, steps: result.turn.steps, rules_of: table.id });
  return [
    el("h3", { tabindex: -1 }, badge(result.answer, tone), ` ${heading}`),
    result.orders.length > 0 && el("ol.run", result.orders.map(line)),
    result.turn && !result.orders.length && el("p", "It is so already."),
    result.supposed.length > 0 && [
      el("h5", "Supposing, of what is not known"),
      el(
        "ul.remarks",
        result.supposed.map((each) => el("li", plain(each.message))),
      ),
    ],
    citations(result.reasons),
    result.answer === "unknown" &&
      disclosure("How far it searched", () => el("ul.remarks", result.bounds.map(bound)), {
        kind: "aside",
        open: true,
      }),
    footing([result]),
    result.orders.length > 0 &&
      el("div.buttons", button("Open this run as a game of its own", open, { kind: "plays" })),
  ];
}

export function askView() {
  let goals = [];
  const list = el("div");
  const output = el("div", { role: "region", "aria-label": "Answer" });
  function showGoals(changed) {
    goals = changed;
    const remove = (goal) =>
      button("Remove", () => showGoals(goals.filter((each) => each !== goal)), {
        kind: "quiet",
        "aria-label": `Remove: ${goal.text}`,
      });
    fill(
      list,
      goals.length
        ? el(
            "ul.remedies",
            goals.map((goal) => el("li", el("span", goal.text), remove(goal))),
          )
        : el("p.empty", "No goal yet. One run must meet all that you add."),
    );
    fill(output);
  }
  const adder = (label, make) =>
    button(label, () =>
      dialog(label.replace("…", ""), (close) =>
        make((goal) => {
          const rivals = (each) => (goal.step && each.step) || (goal.fact && each.fact?.[0] === goal.fact[0]);
          showGoals([...goals.filter((each) => !rivals(each)), goal]);
          close();
        }),
      ),
    );
  let asking = new AbortController();
  async function search() {
    if (!goals.length) throw new Error("Add a goal first.");
    const { signal } = (asking = new AbortController());
    const all = (key) => goals.map((goal) => goal[key]).filter(Boolean);
    const request = { clauses: all("clause"), facts: Object.fromEntries(all("fact")), step: all("step")[0] };
    fill(
      output,
      el(
        "p.searching",
        { "aria-busy": "true" },
        el("progress"),
        "Searching. You can go on playing meanwhile.",
        button("Stop", () => asking.abort()),
      ),
    );
    const result = await command("ask", request, signal).catch((error) => {
      fill(output);
      if (!signal.aborted) throw error;
    });
    if (!result) return;
    fill(output, answer(result));
    output.querySelector("h3").focus();
  }
  on("opened", () => [asking.abort(), showGoals([])]);
  on("judged", () => {
    if (output.querySelector("h3") && !output.querySelector(".outdated"))
      output.prepend(el("p.warning.outdated", "The game has changed since this was asked."));
  });
  showGoals([]);
  return {
    element: el(
      "section.panel",
      el("h2", { tabindex: -1 }, "Can this still happen?"),
      el(
        "p.hint",
        "The solver looks for a short run of legal steps and dice from the present position. Your game is not changed.",
      ),
      list,
      el(
        "div.buttons",
        el("small", "Add a goal:"),
        adder("A fact has a value…", factGoal),
        adder("A clause applies…", clauseGoal),
        adder("A step is legal…", stepGoal),
      ),
      form(search, el("div.buttons", submit("Ask"))),
      output,
    ),
  };
}
