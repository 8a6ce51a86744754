// Changing what is on record. If other steps may be touched, the change is first shown.

import { citations } from "./clauses.js";
import { button, dialog, el, form, submit } from "./dom.js";
import { change, pinned, stepWith, table } from "./table.js";
import { badge, capital, factWords, plain, stepWords, valueWords } from "./words.js";

function preview({ changed_verdicts, changed_facts, obstacle, steps, warnings }, edits) {
  const verdict = (each) =>
    el(
      "li",
      el("b", `Turn ${each.turn}: ${stepWords(each)} `),
      badge(each.old),
      " becomes ",
      badge(each.new),
      citations(each.violations),
    );
  const value = (each) => (each === null ? "—" : valueWords(each));
  const fact = (each) =>
    el(
      "tr",
      el("th", { scope: "row" }, capital(factWords(each.fact))),
      el("td", value(each.old)),
      el("td", value(each.new)),
    );
  const head = el(
    "thead",
    el(
      "tr",
      ["Fact", "Now", "Afterwards"].map((text) => el("th", { scope: "col" }, text)),
    ),
  );
  const isNew = (result) => !table.steps.some((each) => each.result.text === result.text);
  const added = edits.replace || edits.insert ? steps.filter(isNew) : [];
  return [
    obstacle && el("p.problem", { role: "alert" }, `This cannot be done. ${plain(obstacle)}`),
    added.map((each) =>
      el("div", el("p", el("b", `${stepWords(each)} `), badge(each.verdict)), citations(each.violations)),
    ),
    el("h3", "Other rulings"),
    changed_verdicts.length ? el("ul.remarks", changed_verdicts.map(verdict)) : el("p.hint", "No verdict changes."),
    !obstacle && [
      el("h3", "The position"),
      changed_facts.length
        ? el("div.scroll", { tabindex: 0 }, el("table.facts", head, el("tbody", changed_facts.map(fact))))
        : el("p.hint", "No fact changes."),
    ],
    warnings.map((each) => el("p.warning", plain(each.message))),
  ];
}

/**
 * `edits` are {replace, insert, remove}, and `about` is the step whose ruling is the news. A `direct` one is
 * previewed only if it reaches into an earlier turn. Comes to whether it was stored.
 */
export async function amend(edits, { about, text, direct = false } = {}) {
  const ids = [...(edits.remove ?? []), ...[...(edits.replace ?? []), ...(edits.insert ?? [])].map((each) => each.at)];
  const first = ids.map(stepWith).sort((one, other) => one.number - other.number)[0];
  if (!first) throw new Error("That step is no longer on record.");
  async function store() {
    const { obstacle } = await change("edit", edits, { about, text });
    if (obstacle) throw new Error(`This cannot be done. ${plain(obstacle)}`);
    return true;
  }
  if (first === table.steps.at(-1) || (direct && first.turn === table.game.turn)) return store();
  const result = await change("edit", { ...edits, dry_run: true });
  const check = pinned();
  let stored = false;
  await dialog(`What this changes, from turn ${result.turn} on`, (close) =>
    form(
      async () => {
        check();
        stored = await store();
        close();
      },
      preview(result, edits),
      el("div.buttons", !result.obstacle && submit("Amend"), button("Leave it as it is", close)),
    ),
  );
  return stored;
}

export const insertBefore = (at, steps, options) => amend({ insert: [{ at, steps }] }, options);
export const replaceStep = (at, step) => amend({ replace: [{ at, steps: [step] }] });
