// What is owed, running and noted.

import { chip } from "./clauses.js";
import { button, byId, el, fill, problem } from "./dom.js";
import { footing } from "./footing.js";
import { on, onOutlook, play, table } from "./table.js";
import { timeline } from "./timeline.js";
import { warsView } from "./wars.js";
import { prose } from "./words.js";

function panel(title) {
  const body = el("div");
  const element = el("section.panel", { "aria-label": title, hidden: true }, el("h2", { tabindex: -1 }, title), body);
  byId("agenda").append(element);
  return (content) => {
    fill(body, content);
    element.hidden = !body.hasChildNodes();
  };
}

const showWars = panel("Wars");
const showTimeline = panel("Timeline");
const showJournal = panel("Journal");

function owed(pending) {
  const task = ({ message, phase, clause }) => el("li", prose(message), ` Due in the ${phase} phase. `, chip(clause));
  return pending.length > 0 && el("div.owed-box", el("h3", "Owed"), el("ul.remarks", pending.map(task)));
}

function journal({ referrals, notes, overrides }) {
  const done = (id) => button("Done", () => play({ do: "settle", entry: id }), { kind: "plays", "aria-label": `Entry ${id} is done` });
  const entry = (open) => ({ id, text, turn, clause }) =>
    el("li", el("span", text, " ", turn && el("small", `Turn ${turn} `), chip(clause)), open && done(id));
  const list = (title, entries, open) => entries.length > 0 && [el("h3", title), el("ul.remedies", entries.map(entry(open)))];
  return [list("For the table to do by hand", referrals, true), list("Notes", notes, true), list("Overrides", overrides, false)];
}

on("opened", () => [showWars, showTimeline, showJournal, (none) => fill(byId("owed"), none)].forEach((show) => show(null)));
on("judged", () => showWars(table.state && warsView(table.state, table.forms)));
onOutlook(
  "agenda",
  (agenda) => {
    fill(byId("owed"), owed(agenda.pending));
    showTimeline([timeline(agenda), footing([{ ...agenda, readings: [] }])]);
    showJournal(journal(agenda));
  },
  (error) => showTimeline(problem(error)),
);
