// What is owed, running and noted.

import { chip } from "./clauses.js";
import { button, byId, disclosure, el, fill, problem } from "./dom.js";
import { footing } from "./footing.js";
import { on, onOutlook, play, table } from "./table.js";
import { timeline } from "./timeline.js";
import { warsView } from "./wars.js";
import { plain } from "./words.js";

function panel(title) {
  const body = el("div.outlook");
  const element = el("section.panel", { "aria-label": title, hidden: true }, el("h2", { tabindex: -1 }, title), body);
  byId("agenda").append(element);
  return (content) => {
    fill(body, content);
    body.ariaBusy = "false";
    element.hidden = !body.hasChildNodes();
  };
}

const showWars = panel("Wars");
const showTimeline = panel("Timeline");
const showJournal = panel("Journal");

function owed(pending) {
  const task = ({ message, phase, clause }) =>
    el("li", plain(message), table.forms.phases.length > 1 ? ` Due in the ${phase} phase. ` : " ", chip(clause));
  const [sure, doubtful] = [true, false].map((certain) => pending.filter((each) => each.certain === certain));
  const list = (tasks) => el("ul.remarks", tasks.map(task));
  const perhaps =
    doubtful.length > 0 && disclosure(`${doubtful.length} perhaps owed`, () => list(doubtful), { kind: "aside" });
  return pending.length > 0 && el("div.owed-box", el("h3", "Owed"), list(sure), perhaps);
}

function journal({ referrals, notes, overrides }) {
  const done = (id, text) =>
    button("Done", () => play({ do: "settle", entry: id }), { kind: "plays", "aria-label": `Done: ${text}` });
  const entry =
    (open) =>
    ({ id, kind, text, turn, clause }) =>
      el(
        "li",
        el("span", kind === "note" ? text : plain(text), " ", turn && el("small", `Turn ${turn} `), chip(clause)),
        open && done(id, text),
      );
  const list = (title, entries, open) =>
    entries.length > 0 && [el("h3", title), el("ul.remedies", entries.map(entry(open)))];
  return [
    list("For the table to do by hand", referrals, true),
    list("Notes", notes, true),
    list("Overrides", overrides, false),
  ];
}

on("opened", () =>
  [showWars, showTimeline, showJournal, (none) => fill(byId("owed"), none)].forEach((show) => show(null)),
);
on("judged", () => {
  byId("agenda").querySelector("[aria-label=Journal] .outlook").ariaBusy = "true";
  showWars(warsView(table.state, table.forms));
});
onOutlook(
  "agenda",
  (agenda) => {
    fill(byId("owed"), owed(agenda.pending));
    showTimeline([timeline(agenda), footing([{ ...agenda, readings: [] }])]);
    showJournal(journal(agenda));
  },
  (error) => [showTimeline(problem(error)), showJournal(null)],
);
