// The rulings, newest first, turn by turn.

import { explain } from "./chapters.js";
import { chip, citations } from "./clauses.js";
import { button, byId, dialog, disclosure, el, fill, form, labelled, problem, submit } from "./dom.js";
import { questions } from "./facts.js";
import { footing } from "./footing.js";
import { actionOf, stepForm } from "./step-form.js";
import { on, splice, table, working } from "./table.js";
import { badge, capital, counted, grouped, prose, spaced } from "./words.js";

const MOST_EFFECTS_SHOWN = 5; // unfolded, on an older ruling

export const outcomeWords = (outcome) => table.forms.outcomes[outcome] ?? spaced(outcome);

function suggestion(entry, { kind, message: told, first, steps, mended }) {
  const { offset } = entry.ruling.why;
  const from = offset + first - 1;
  const message = told.replace(/`[^`]*`|\b([Ss]tep) (\d+)/g, (all, word, number) =>
    word ? `${word} ${offset + Number(number)}` : all,
  );
  const use = () => splice(from, entry.index - from + 1, steps, from + mended - 1);
  const label = kind === "fact" ? "It is so" : "Do that";
  return el(
    "li",
    el("span", prose(message)),
    button(label, use, { kind: "plays", "aria-label": `${label}: ${message}` }),
  );
}

async function whyNot(entry) {
  if (!entry.ruling.why) await working(() => explain(entry, table.entries));
  const { chain, suggestions, offset } = entry.ruling.why;
  const since = (fact) => fact.step && el("small", ` (step ${offset + fact.step})`);
  const facts = (link) =>
    el(
      "ul.remarks",
      link.facts.map((fact) => el("li", prose(fact.message), since(fact))),
    );
  return [
    chain.map((link) => [
      el("blockquote", prose(link.rule), " ", chip(link.clause)),
      link.facts.length > 0 &&
        disclosure(`Rests on ${counted(link.facts.length, "fact")}`, () => facts(link), { kind: "aside" }),
    ]),
    suggestions.length
      ? el(
          "ul.remedies",
          suggestions.map((each) => suggestion(entry, each)),
        )
      : el("p.hint", "No small change was found that makes it legal."),
  ];
}

function override({ index, ruling }) {
  dialog(`Let step ${index + 1} stand`, (close) => {
    const reason = el("input", { type: "text", required: true });
    const clause = el(
      "select",
      el("option", { value: "" }, "—"),
      actionOf(ruling.step).clauses.map((id) => el("option", id)),
    );
    async function send() {
      await splice(index, 1, [
        { ...ruling.step, override: reason.value, ...(clause.value && { clause: clause.value }) },
      ]);
      close();
    }
    return form(
      send,
      el("p", ruling.text),
      labelled("Reason", reason, "The step takes full effect, and the reason goes in the journal."),
      clause.length > 2 && labelled("Under clause", clause, "Needed if several could grant it."),
      el("div.buttons", submit("Override")),
    );
  });
}

function edit({ index, ruling }) {
  const action = actionOf(ruling.step);
  const isSlot = ([key]) => action.slots.some((slot) => slot.name === key);
  const fixed = Object.fromEntries(Object.entries(ruling.step).filter((pair) => !isSlot(pair)));
  const values = { ...ruling.step };
  for (const { name, type } of action.slots) if (type.kind === "data") values[name] = JSON.stringify(values[name]);
  dialog(`Change step ${index + 1}`, (close) =>
    stepForm(action, { fixed, values, label: "Change", take: (step) => splice(index, 1, [step]).then(close) }),
  );
}

function tools(entry) {
  const tool = (label, action) =>
    button(label, action, { kind: "quiet.plays", "aria-label": `${label} step ${entry.index + 1}` });
  return el(
    "div.tools",
    entry.ruling.verdict !== "legal" && tool("Override", () => override(entry)),
    actionOf(entry.ruling.step).slots.length > 0 && tool("Change", () => edit(entry)),
    tool("Remove", () => splice(entry.index, 1, [])),
  );
}

function card(entry, isNews) {
  const { ruling, index } = entry;
  const cited = ruling.clauses;
  const section = (label, list, kind) =>
    list.length > 0 && [label && el("h5", label), citations(list, { kind, cited })];
  const result = [
    ruling.outcome && ruling.outcome !== "undecided" && outcomeWords(ruling.outcome),
    ruling.total !== null && `total ${ruling.total}`,
  ].filter(Boolean);
  const plain = ruling.outcome === "occurs" && ruling.total === null;
  const missing = [...ruling.missing, ...ruling.referrals.flatMap((each) => each.missing.map((fact) => ({ fact })))];
  const changes = ruling.effects.length + ruling.lapsed.length;
  const consequences = () => [section("", ruling.effects, "effects"), section("Ended", ruling.lapsed, "")];
  return el(
    `li.ruling.${ruling.verdict}`,
    { id: `step-${index + 1}`, "aria-label": `Step ${index + 1}` },
    el(
      "header",
      el("span.number", index + 1),
      el("h4", capital(ruling.text), result.length > 0 && el("span.result", ` → ${result.join(", ")}`)),
      badge(ruling.verdict),
    ),
    section("", ruling.violations, "faults"),
    section("", plain ? [] : ruling.grounds.filter((each) => !isTold(each, ruling)), "grounds"),
    questions(missing, { index, open: isNews && ruling.verdict === "undecided" }),
    section("Illegal if", ruling.risks, ""),
    section(`Overridden: ${ruling.step.override}`, ruling.overridden, ""),
    changes > (ruling.verdict === "undecided" ? 0 : isNews ? Infinity : MOST_EFFECTS_SHOWN)
      ? disclosure(counted(changes, ruling.verdict === "undecided" ? "possible effect" : "effect"), consequences, {
          kind: "aside",
        })
      : consequences(),
    section("For the table to do by hand", ruling.referrals, ""),
    ruling.verdict === "illegal" && disclosure("Why not?", () => whyNot(entry), { open: isNews, kind: "why" }),
    el("footer", el("div", cited.map(chip)), tools(entry)),
  );
}

function isTold(ground, ruling) {
  const text = ground.message.toLowerCase().replace(/\.$/, "");
  return ruling.violations.some((each) => each.message.toLowerCase().includes(text));
}

function round(entries, isOpen, news) {
  const tally = grouped(entries, (entry) => entry.ruling.verdict).filter(([verdict]) => verdict !== "legal");
  const { turn } = entries.at(-1).opening;
  const summary = [
    el("h3", Number.isInteger(turn) ? `Turn ${turn}` : `Turn ${entries[0].round + 1} of this log`),
    el("small", counted(entries.length, "step")),
    tally.map(([verdict, alike]) => badge(`${alike.length} ${verdict}`, verdict)),
  ];
  const answers = [...new Set(entries.map((entry) => entry.chapter.result))];
  const body = () => [
    el("ol.rulings", entries.map((entry) => card(entry, entry.index === news)).reverse()),
    footing(answers, entries[0].index),
  ];
  return disclosure(summary, body, { open: isOpen, kind: "round" });
}

function show({ index = table.entries.length - 1 }) {
  if (table.failure) {
    const advice = "This game cannot be judged now. Its steps are kept, and can be downloaded under Games.";
    return fill(byId("rounds"), el("p", advice), problem(table.failure));
  }
  const rounds = grouped(table.entries, (entry) => entry.round).map(([, entries]) => entries);
  const isOpen = (entries) => entries === rounds.at(-1) || entries.some((entry) => entry.index === index);
  const empty = [
    el(
      "p.empty",
      "Nothing has been played yet. Roll an event, pick an option or paste orders, and the ruling appears here.",
    ),
    footing([table.chapters[0].result]),
  ];
  fill(byId("rounds"), rounds.length ? rounds.map((each) => round(each, isOpen(each), index)).reverse() : empty);
  // Where the log scrolls by itself, the news is brought into sight. Its card is made a moment later.
  requestAnimationFrame(() => {
    const top = index < table.entries.length - 1 ? byId(`step-${index + 1}`)?.offsetTop : 0;
    byId("log").scrollTo({ top: (top ?? 0) - 8 });
  });
}

on("opened", () => fill(byId("rounds"), el("p.empty", "Checking the log…")));
on("judged", show);
