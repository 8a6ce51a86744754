// The play view: the turn's bar, the ways to take a step, and the news of each ruling.

import "./agenda.js";
import "./log.js";
import { anyStepView } from "./any-step.js";
import { button, byId, dialog, el, fill, problem, tabs } from "./dom.js";
import { eventsView } from "./events.js";
import { suggest } from "./fields.js";
import { downloadsDialog } from "./games.js";
import { optionsView } from "./options.js";
import { on, onOutlook, play, redo, stepWith, table, undo } from "./table.js";
import { badge, capital, counted, grouped, plain, stepWords } from "./words.js";

const NEWS_SECONDS = 8;

const panels = { Events: el("div.outlook"), Options: el("div.outlook"), "Any step": el("div") };
const next = tabs("Ways to take a step", panels);
fill(byId("next-tabs"), next.element);

function showOptions() {
  next.select("Options");
  byId("next").querySelector("[aria-selected=true]").focus({ preventScroll: true });
  byId("next").scrollIntoView({ block: "nearest" });
}

function endTurn() {
  const end = () => play({ do: "end_turn" });
  if (!table.game.waiting) return end();
  const warning = `The draft has ${counted(table.game.waiting, "line")} not yet played. They would wait to be settled in the next turn.`;
  const toOrders = (close) => [close(), (location.hash = "orders")];
  dialog("End the turn without the draft?", (close) => [
    el("p", warning),
    el(
      "div.buttons",
      button("See the draft", () => toOrders(close), { kind: "primary" }),
      button("End it all the same", () => end().then(close), { kind: "plays" }),
    ),
  ]);
}

function turnBar() {
  const { state, forms, game } = table;
  const reached = forms.phases.indexOf(state.phase);
  const phase = (name, at) =>
    el(`li.${at < reached ? "past" : ""}`, { "aria-current": at === reached && "step" }, capital(name));
  fill(byId("turn"), `Turn ${game.turn}`);
  fill(byId("phases"), forms.phases.length > 1 && forms.phases.map(phase));
  fill(
    byId("turn-actions"),
    button("Undo", undo, { kind: "plays", disabled: !game.undo, title: game.undo && plain(`Take back: ${game.undo}`) }),
    button("Redo", redo, { kind: "plays", disabled: !game.redo, title: game.redo && plain(`Do again: ${game.redo}`) }),
    button("Download", downloadsDialog),
    button("End turn", endTurn, { kind: "plays" }),
  );
}

let newsTimer;

function reveal({ number }) {
  location.hash = "play";
  setTimeout(() => {
    byId(`step-${number}`)?.setAttribute("tabindex", -1);
    byId(`step-${number}`)?.focus();
  });
}

/** The ruling in one line, for screen readers and for screens on which the log is out of sight. */
function announce({ added, about, text, elsewhere, quiet }) {
  const step = stepWith(about) ?? added.at(-1);
  const tally = grouped(added, ({ result }) => result.verdict).map(([verdict, alike]) =>
    badge(`${alike.length} ${verdict}`, verdict),
  );
  const ruling = step && [badge(step.result.verdict), el("span", stepWords(step.result))];
  const line = text
    ? el("span", plain(text))
    : added.length > 2
      ? [tally, `of ${counted(added.length, "step")}`]
      : ruling;
  const told = [elsewhere && el("b", line ? "From elsewhere:" : "This game was changed elsewhere."), line];
  const show = step && button("Show", () => reveal(step), { kind: "quiet" });
  fill(byId("news"), told.some(Boolean) && el(`p.${text || elsewhere ? "apart" : ""}`, told, show));
  if (!quiet && !elsewhere) fill(byId("trouble"));
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => byId("news").replaceChildren(), NEWS_SECONDS * 1000);
}

on("opened", () => {
  const hasEvents = Object.keys(table.forms.events).length > 0;
  fill(panels.Events);
  fill(panels.Options);
  fill(panels["Any step"], anyStepView());
  next.element.querySelector("[role=tab]").hidden = !hasEvents;
  next.select(hasEvents && !table.game.turns.at(-1).steps.length ? "Events" : "Options");
});
on("judged", (news) => {
  turnBar();
  announce(news);
  fill(byId("orders-waiting"), table.game.waiting > 0 && el("span.count", table.game.waiting));
  for (const panel of [panels.Events, panels.Options]) panel.ariaBusy = "true";
});

function follow(question, panel, view) {
  function show(content) {
    fill(panel, content);
    panel.ariaBusy = "false";
  }
  onOutlook(
    question,
    (result) => show(view(result)),
    (error) => show(problem(error)),
  );
}

follow("events", panels.Events, (result) => eventsView(result, showOptions));
follow("options", panels.Options, optionsView);
onOutlook("names", suggest);
