// The rulings, newest first, turn by turn.

import { amend, insertBefore, replaceStep } from "./amend.js";
import { anyStepView } from "./any-step.js";
import { chip, citations } from "./clauses.js";
import { button, byId, checkbox, dialog, disclosure, el, fill, form, labelled, submit } from "./dom.js";
import { questions } from "./facts.js";
import { footing } from "./footing.js";
import { whyNot } from "./remedies.js";
import { actionOf, stepForm } from "./step-form.js";
import { on, table } from "./table.js";
import { badge, counted, grouped, outcomeWords, senderWords, stepWords } from "./words.js";

const MOST_LINES_SHOWN = 5; // unfolded, on an older ruling

const unfolded = new Set(); // the turns that the reader has opened
const withoutOverride = ({ override, clause, ...step }) => step;

function override({ id, number, result }) {
  dialog(`Let step ${number} stand`, (close) => {
    const reason = el("input", { type: "text", required: true });
    const clauses = actionOf(result.step).clauses.map((each) => el("option", each));
    const clause = el("select", el("option", { value: "" }, "—"), clauses);
    async function send() {
      const step = { ...result.step, override: reason.value, ...(clause.value && { clause: clause.value }) };
      if (await replaceStep(id, step)) close();
    }
    return form(
      send,
      el("p", stepWords(result)),
      labelled("Reason", reason, "The step takes full effect, and the reason goes in the journal."),
      clauses.length > 1 && labelled("Under clause", clause, "Needed if several could grant it."),
      el("div.buttons", submit("Override")),
    );
  });
}

function edit({ id, number, result: { step }, as_rolled }) {
  // An override was given for the step as it was, so it covers the new one only if that is asked for.
  const keep = step.override && checkbox(`Override the changed step too: “${step.override}”`);
  const { outcome, ...unclaimed } = step;
  dialog(`Change step ${number}`, (close) => {
    async function take(changed) {
      const kept = { note: step.note, ...(keep?.input?.checked && { override: step.override, clause: step.clause }) };
      if (await replaceStep(id, { ...changed, ...kept })) close();
    }
    return stepForm(actionOf(step), {
      values: as_rolled ? unclaimed : step,
      label: "Change",
      take,
      more: keep?.element,
    });
  });
}

function insert({ id, number }) {
  dialog(`A step before step ${number}`, (close) =>
    anyStepView({ label: "Insert", take: async (step) => (await insertBefore(id, [step])) && close() }),
  );
}

function tools(entry) {
  const { step, verdict } = entry.result;
  const tool = (label, action, name = label) =>
    button(label, () => action(entry), { kind: "quiet.plays", "aria-label": `${name} step ${entry.number}` });
  return el(
    "div.tools",
    verdict !== "legal" && tool("Override", override),
    step.override && tool("Lift override", () => replaceStep(entry.id, withoutOverride(step)), "Lift override of"),
    actionOf(step).slots.length > 0 && !["set", "settle"].includes(step.do) && tool("Change", edit),
    tool("Insert before", insert),
    tool("Remove", () => amend({ remove: [entry.id] }, { text: `Removed: ${stepWords(entry.result)}` })),
  );
}

function isTold(ground, { violations }) {
  const text = ground.message.toLowerCase().replace(/\.$/, "");
  return ground.reason === "conditions_met" || violations.some((each) => each.message.toLowerCase().includes(text));
}

function card(entry, isNews) {
  const { result, number, id, sender } = entry;
  const { verdict, step } = result;
  const cited = result.clauses;
  const section = (label, list, kind) =>
    list.length > 0 && [label && el("h5", label), citations(list, { kind, cited })];
  const folded = (summary, count, make, most = isNews ? Infinity : MOST_LINES_SHOWN) =>
    count > most ? disclosure(summary, make, { kind: "aside" }) : make();
  const outcome = step.outcome === "offered" && verdict !== "illegal" ? step.outcome : result.outcome;
  const told = [
    outcome && outcome !== "undecided" && outcomeWords(outcome),
    result.total !== null && `total ${result.total}`,
  ];
  const missing = [...result.missing, ...result.referrals.flatMap((each) => each.missing.map((fact) => ({ fact })))];
  // Lines about one thing, such as a stack in a famine, stand together.
  const untold = result.grounds.filter((each) => !isTold(each, result));
  const grounds = grouped(untold, ({ message }) => message.split(":")[0]).flatMap(([, alike]) => alike);
  const changes = result.effects.length + result.lapsed.length;
  const doubtful = verdict === "undecided";
  return el(
    `li.ruling.${verdict}`,
    { id: `step-${number}`, "data-step": id, "aria-label": `Step ${number}` },
    el(
      "header",
      el("span.number", number),
      el(
        "h4",
        stepWords(result, verdict !== "illegal"),
        told.some(Boolean) && el("span.result", ` → ${told.filter(Boolean).join(", ")}`),
      ),
      badge(verdict),
    ),
    section("", result.violations, "faults"),
    folded("How it is worked out", grounds.length, () => section("", grounds, "grounds")),
    questions(missing, { step: id, open: isNews && doubtful }),
    section("Illegal if", result.risks, ""),
    step.override && [el("h5", `Overridden: ${step.override}`), section("", result.overridden, "")],
    folded(
      counted(changes, doubtful ? "possible effect" : "effect"),
      changes,
      () => [section("", result.effects, "effects"), section("Ended", result.lapsed, "")],
      doubtful ? 0 : undefined,
    ),
    section("For the table to do by hand", result.referrals, ""),
    verdict === "illegal" && disclosure("Why not?", () => whyNot(entry), { open: isNews, kind: "why" }),
    footing([entry.caveats], id),
    el(
      "footer",
      el(
        "div",
        sender !== "master" && el("small", `Mail from ${senderWords(sender)} `),
        cited.filter((each) => !each.startsWith("kernel.")).map(chip),
      ),
      tools(entry),
    ),
  );
}

function round({ number, steps }, isOpen, news) {
  const tally = grouped(steps, (step) => step.result.verdict).filter(([verdict]) => verdict !== "legal");
  const summary = [
    el("h3", `Turn ${number}`),
    el("small", counted(steps.length, "step")),
    tally.map(([verdict, alike]) => badge(`${alike.length} ${verdict}`, verdict)),
  ];
  const body = () => el("ol.rulings", steps.map((step) => card(step, step.id === news)).reverse());
  const element = disclosure(summary, body, { open: isOpen || unfolded.has(number), kind: "round" });
  element.firstChild.addEventListener("click", () => (element.open ? unfolded.delete(number) : unfolded.add(number)));
  return element;
}

function show({
  added,
  about = (added.find((step) => step.result.verdict !== "legal") ?? added.at(-1) ?? table.steps.at(-1))?.id,
}) {
  const turns = table.game.turns.filter((turn) => turn.steps.length);
  const isOpen = (turn) => turn === turns.at(-1) || turn.steps.some((step) => step.id === about);
  const empty = el(
    "p.empty",
    "Nothing has been played yet. Roll an event, pick an option or read the players' orders.",
  );
  fill(byId("rounds"), turns.length ? turns.map((each) => round(each, isOpen(each), about)).reverse() : empty);
  // Where the log scrolls by itself, the news is brought into sight. Its card is made a moment later.
  requestAnimationFrame(() => {
    const top = about === table.steps.at(-1)?.id ? 0 : byId("log").querySelector(`[data-step="${about}"]`)?.offsetTop;
    byId("log").scrollTo({ top: (top ?? 0) - 8 });
  });
}

on("opened", () => unfolded.clear());
on("judged", show);
