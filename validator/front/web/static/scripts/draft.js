// The draft: each line of each mail beside what it means, and what playing it would do.

import { anyStepView } from "./any-step.js";
import { citations } from "./clauses.js";
import { button, dialog, disclosure, el, fill, form, labelled, problem, submit } from "./dom.js";
import { questionsAhead } from "./facts.js";
import { footing } from "./footing.js";
import { ask, change, table } from "./table.js";
import { badge, capital, counted, grouped, plain, senderWords, stepWords } from "./words.js";

const NO_ORDER = { chatter: "No order", base_game: "For the base game", withdrawn: "Taken back" };
const FATES = { played: "played", dropped: "set aside", withdrawn: "taken back", lapsed: "did not fire" };

const settle = (line, how, more) => change("settle", { line: line?.id, how, ...more });
const readingWords = (steps, orders) => steps.map((step, at) => stepWords({ step, text: orders[at] })).join("; ");

function typing(line) {
  const input = el("input", { type: "text", required: true, autocomplete: "off" });
  const inForm = () =>
    dialog(`“${line.text}”`, (close) =>
      anyStepView({
        label: "It means this",
        by: line.sender,
        take: (order) => settle(line, "type", { order }).then(close),
      }),
    );
  return form(
    () => settle(line, "type", { order: input.value }),
    labelled("What it means", input, "Worded as in the rulings."),
    el("div.buttons", submit("Use this"), button("Pick it in a form…", inForm, { kind: "quiet" })),
  );
}

function meaning(line, judged, left) {
  const tool = (label, how, more, kind = "quiet") =>
    button(label, () => settle(line, how, more), { kind: `${kind}.plays`, "aria-label": `${label}: ${line.text}` });
  const retype = disclosure("It means something else", () => typing(line), {
    kind: "aside",
    key: `${table.id} line ${line.id}`,
  });
  const own = readingWords(line.steps, line.orders);
  if (line.status === "no_order") return [el("p.hint", NO_ORDER[line.kind]), retype];
  if (line.status !== "open")
    return el(
      "p",
      own && `${own} `,
      badge(FATES[line.status], "plain"),
      line.status === "dropped" && own && tool("Put back", "accept"),
      line.status === "dropped" && !own && retype,
    );
  const ruling = ({ result }) => [
    el("p", el("b", `${stepWords(result)} `), badge(result.verdict)),
    citations(result.violations, { kind: "faults" }),
  ];
  const guess = (steps, at) =>
    tool(readingWords(steps, line.guessed_orders[at]), "accept", { guess: at + 1 }, "option");
  return [
    judged.length ? judged.map(ruling) : own && el("p", el("b", own)),
    line.condition && el("p.hint", `Condition: ${line.condition.text}`),
    left &&
      el(
        "p",
        badge(left.because, ["unclear", "undecidable"].includes(left.because) ? "owed" : "plain"),
        " ",
        el("small", plain(left.message)),
      ),
    line.guesses.length > 0 && el("div.choices", line.guesses.map(guess)),
    el(
      "div.line-tools",
      line.kind === "unclear" &&
        !line.guesses.length &&
        line.takes_back.length > 0 &&
        tool("It takes that order back", "accept"),
      line.kind === "conditional" && left && tool("The condition holds", "accept"),
      tool(line.kind === "unclear" ? "It is no order" : "Set aside", "drop"),
      retype,
    ),
  ];
}

function mailTable(lines, draft) {
  const mail = draft.mails.find(({ id }) => id === lines[0].mail);
  const origin = lines[0].mail ? `From ${senderWords(lines[0].sender)}` : "Added by you";
  function row(line) {
    const left = draft.left.find((each) => each.line.id === line.id);
    const judged = draft.steps.filter((each) => each.line === line.id);
    const isUnsettled = line.status === "open" && (line.kind === "unclear" || left?.because === "undecidable");
    const text = line.mail ? line.text : readingWords(line.steps, line.orders);
    return el(
      `li.draft-line.${isUnsettled ? "unsettled" : line.status}`,
      el("blockquote", el("small", `${line.id} `), text),
      el("div", meaning(line, judged, left)),
    );
  }
  const about = [mail?.subject, lines[0].turn !== draft.turn && `sent for turn ${lines[0].turn}`].filter(Boolean);
  return [el("h3", origin, " ", el("small", about.join(", "))), el("ul", lines.map(row))];
}

function content(draft, played) {
  const unsettled = draft.left.filter(({ because }) => ["unclear", "undecidable"].includes(because)).length;
  const ends = draft.steps.some(({ result }) => result.step.do === "end_turn");
  async function play(end_turn) {
    const result = await change("play", { end_turn });
    if (result.stored) return played(result);
    const reason = result.steps.length
      ? "Nothing was played, because a step is undecided."
      : "There is nothing to play.";
    fill(
      refusal,
      el("p.warning", { role: "alert" }, reason),
      !draft.missing.length && questionsAhead(result.missing, add),
    );
  }
  const add = (order) => settle(null, "type", { order });
  const refusal = el("div");
  const tally = grouped(draft.steps, ({ result }) => result.verdict).map(([verdict, alike]) =>
    badge(`${alike.length} ${verdict}`, verdict),
  );
  const silent =
    draft.not_heard_from.length > 0 &&
    el("p.hint", `Not heard from in turn ${draft.turn}: ${draft.not_heard_from.join(", ")}.`);
  if (!draft.lines.length)
    return [el("p.empty", `No mail has come for turn ${draft.turn}. Nothing is played until you say so.`), silent];
  return [
    silent,
    grouped(draft.lines, (line) => line.mail).map(([, lines]) => mailTable(lines, draft)),
    questionsAhead(draft.missing, add),
    draft.pending.some((each) => each.certain) &&
      el("div.owed-box", el("h3", "Owed after these"), citations(draft.pending.filter((each) => each.certain))),
    footing([draft]),
    refusal,
    el(
      "div.buttons.play-bar",
      el("span", tally, unsettled > 0 && badge(`${counted(unsettled, "line")} to settle`, "owed")),
      !ends && button("Play", () => play(false), { kind: "plays", disabled: !draft.steps.length }),
      button("Play and end the turn", () => play(true), { kind: "primary.plays" }),
    ),
  ];
}

export function draftView() {
  const body = el("div.outlook");
  const outcome = el("div");
  let asking = new AbortController();
  function played({ steps, left, turn }) {
    const line = (each) =>
      el("li", `${stepWords(each)} `, badge(each.verdict), citations(each.violations, { kind: "faults" }));
    const unplayed = (each) =>
      el("li", `“${each.line.text}” `, badge("not played", "plain"), " ", el("small", plain(each.message)));
    const heading = el("h3", { tabindex: -1 }, `${capital(counted(steps.length, "step"))} played. It is turn ${turn}.`);
    fill(outcome, el("div.played", heading, el("ul.remarks", steps.map(line), left.map(unplayed))));
    heading.focus();
  }
  async function show() {
    asking.abort();
    const { signal } = (asking = new AbortController());
    fill(outcome);
    body.ariaBusy = "true";
    const shown = await ask("draft", {}, signal).then((draft) => content(draft, played), problem);
    if (signal.aborted) return;
    const wasHere = body.contains(document.activeElement);
    fill(body, shown);
    body.ariaBusy = "false";
    if (wasHere && !document.activeElement.matches("input"))
      body.querySelector(".unsettled button, .play-bar .primary")?.focus();
  }
  return { show, element: [outcome, body] };
}
