// The audit's findings. A witness opens as a game of its own.

import { showClause } from "./clauses.js";
import { button, checkbox, disclosure, el, fill, form, labelled, submit } from "./dom.js";
import { formsOf, gameMenu } from "./game-menu.js";
import { begin } from "./games.js";
import { command, table } from "./table.js";
import { badge, counted, plain, spaced } from "./words.js";

function finding(found, game, campaign) {
  const clause = (id) => button(id, () => showClause(id, game), { kind: "clause", "aria-label": `Clause ${id}` });
  // The house rules are those of the audited campaign or of the server, and a state may not name them.
  const { rules: _, ...state } = found.state ?? {};
  const title = `Witness: ${found.kind} in ${found.clauses.join(", ")}`.slice(0, 255);
  const open = () => begin({ title, state, steps: found.turn?.steps, rules_of: campaign });
  return el(
    "li.finding",
    el("p", badge(found.kind, "owed"), " ", found.clauses.map(clause)),
    el("p", plain(found.message)),
    found.reading && el("p.hint", `Settled by the reading “${spaced(found.reading)}”.`),
    found.orders.length > 0 &&
      el(
        "ol",
        found.orders.map((line) => el("li", plain(line))),
      ),
    found.state && button("Open the witness", open, { kind: "plays" }),
  );
}

function report({ game, findings, bounds }, campaign) {
  const unsettled = () =>
    el(
      "ul.remarks",
      bounds.unsettled.map((each) => el("li", `${each.clauses.join(", ")}: `, plain(each.message))),
    );
  const scene = (each) =>
    el(
      "li",
      `${each.events.join(" with ") || each.modules.join(", ")}: runs of ${each.steps} steps, exhaustive to ${each.exhaustive_steps}`,
    );
  return [
    el("h3", findings.length ? counted(findings.length, "finding") : "No findings within these bounds"),
    el(
      "ul.findings",
      findings.map((each) => finding(each, game, campaign)),
    ),
    bounds.unsettled.length > 0 &&
      disclosure(`${bounds.unsettled.length} neither shown nor ruled out`, unsettled, { kind: "aside", open: true }),
    disclosure("How far it searched", () => el("ul.remarks", bounds.scenes.map(scene)), { kind: "aside" }),
  ];
}

export function auditView() {
  const output = el("div");
  const event = el("select");
  const literal = checkbox("As written: turn the readings off, one at a time", true);
  const steps = el("input", { type: "number", min: 1, max: 200, placeholder: "Default" });
  const menu = gameMenu(listEvents);

  async function listEvents() {
    const events = Object.entries((await formsOf(menu.select.value)).events);
    const chosen = event.value;
    fill(
      event,
      el("option", { value: "" }, "All of the game"),
      events.map(([id, title]) => el("option", { value: id, selected: id === chosen }, `${id} ${title}`)),
    );
  }
  async function run() {
    const started = Date.now();
    const clock = el("span", { "aria-hidden": "true" });
    const ticking = setInterval(() => fill(clock, `${Math.round((Date.now() - started) / 1000)} s`), 1000);
    fill(
      output,
      el("p.searching", { role: "status" }, el("progress"), "Searching. You can go on playing meanwhile. ", clock),
    );
    try {
      const request = {
        game: menu.select.value,
        literal: literal.input.checked,
        ...(event.value && { event: event.value }),
        ...(steps.value && { max_steps: Number(steps.value) }),
      };
      const campaign = request.game === table.forms?.game ? table.id : null;
      fill(output, report(await command("audit", request), campaign));
    } catch (error) {
      fill(output);
      throw error;
    } finally {
      clearInterval(ticking);
    }
  }
  const element = el(
    "section.panel",
    el("h2", { tabindex: -1 }, "Audit the rules"),
    el(
      "p.hint",
      "The solver searches the encoded rules for conflicts, gaps and dead clauses. A whole game can take minutes; the server keeps the result until it stops.",
    ),
    form(
      run,
      el(
        "div.controls",
        menu.element,
        labelled("Event", event),
        labelled("Longest run, in steps", steps),
        literal.element,
        submit("Run the audit"),
      ),
    ),
    output,
  );
  return { element, show: listEvents };
}
