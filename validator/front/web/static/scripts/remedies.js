// Why a step is illegal, and mending it.

import { amend, insertBefore } from "./amend.js";
import { chip } from "./clauses.js";
import { button, dialog, disclosure, el } from "./dom.js";
import { optionControls } from "./options.js";
import { actionOf, stepForm } from "./step-form.js";
import { ask, stepWith, working } from "./table.js";
import { counted, plain, sketch, unique } from "./words.js";

const diceOf = (step) => actionOf(step).slots.filter((slot) => slot.die && slot.name in step);

/** A missing step is only an example. Its dice are thrown at the table, and its choices are its player's. */
function askForMissing(bounced, { before, added: [example] }) {
  dialog("The step that comes first", async (close) => {
    async function take(step) {
      if (await insertBefore(before, [step], { about: bounced.id, direct: true })) close();
    }
    const { options } = await working(() => ask("options", { before }));
    const like = options.filter(({ step }) => step.do === example.do && step.by === example.by);
    const offered = options.filter(
      ({ step, clause }) => like.some((each) => each.clause === clause) && step.by === example.by,
    );
    if (offered.length) return [el("p.hint", "Give the die, or the player's choice."), optionControls(offered, take)];
    const values = Object.fromEntries(
      Object.entries(example).filter(([name]) => !diceOf(example).some((die) => die.name === name)),
    );
    return [el("p.hint", "Record it only if it has happened."), stepForm(actionOf(example), { values, take })];
  });
}

function remedy(bounced, numbered, each) {
  const { suggestion, before, added, replaces } = each;
  const isMissing = suggestion.kind === "step";
  const blank = (step) =>
    step.do
      ? sketch(
          actionOf(step),
          step,
          actionOf(step)
            .slots.map(({ name }) => name)
            .filter((name) => name !== "by" && name in step),
        )
      : `Event ${step.event}`;
  const message = isMissing ? `It needs another step first: ${blank(added[0])}` : plain(numbered(suggestion.message));
  const edits = { insert: [{ at: before, steps: added }], remove: replaces ? [bounced.id] : [] };
  const use = () =>
    isMissing ? askForMissing(bounced, each) : amend(edits, { about: replaces ? undefined : bounced.id, direct: true });
  const label = suggestion.kind === "fact" ? "It is so" : "Do that";
  const element = el(
    "li",
    el("span", message),
    button(label, use, { kind: "plays", "aria-label": `${label}: ${message}` }),
  );
  return { message, element };
}

export async function whyNot(bounced) {
  const { steps, chain, remedies } = await ask("why", { step: bounced.id });
  const number = (place) => stepWith(steps[place - 1])?.number;
  const numbered = (text) =>
    text.replace(/`[^`]*`|\b([Ss]tep) (\d+)/g, (all, word, at) => (word ? `${word} ${number(at)}` : all));
  const premise = (fact) => el("li", plain(fact.message), fact.step && el("small", ` (step ${number(fact.step)})`));
  const ways = unique(
    remedies.map((each) => remedy(bounced, numbered, each)),
    (each) => each.message,
  );
  return [
    unique(chain, (link) => link.clause).map((link) => [
      el("blockquote", plain(link.rule), " ", chip(link.clause)),
      link.facts.length > 0 &&
        disclosure(`Rests on ${counted(link.facts.length, "fact")}`, () => el("ul.remarks", link.facts.map(premise)), {
          kind: "aside",
        }),
    ]),
    ways.length
      ? el(
          "ul.remedies",
          ways.map((each) => each.element),
        )
      : el("p.hint", "No small change was found that makes it legal."),
  ];
}
