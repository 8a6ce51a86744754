// The play view: the turn's bar, the ways to take a step, and the news of each ruling.

import "./agenda.js";
import "./log.js";
import { anyStepView } from "./any-step.js";
import { button, byId, el, fill, problem, tabs } from "./dom.js";
import { eventsView } from "./events.js";
import { suggest } from "./fields.js";
import { downloadsDialog } from "./games.js";
import { optionsView } from "./options.js";
import { ordersView } from "./orders.js";
import { canUndo, on, onOutlook, play, redo, table, undo } from "./table.js";
import { badge, capital, counted, grouped } from "./words.js";

const NEWS_SECONDS = 8;

const panels = { Events: el("div"), Options: el("div"), "Any step": el("div"), Orders: el("div") };
const next = tabs("Ways to take a step", panels);
fill(byId("next-tabs"), next.element);

function showOptions() {
  next.select("Options");
  byId("next").querySelector("[aria-selected=true]").focus({ preventScroll: true });
  byId("next").scrollIntoView({ block: "nearest" });
}

function turnBar() {
  const { state, forms } = table;
  const reached = forms.phases.indexOf(state?.phase);
  const phase = (name, at) =>
    el(`li.${at < reached ? "past" : ""}`, { "aria-current": at === reached && "step" }, capital(name));
  fill(byId("turn"), Number.isInteger(state?.turn) ? `Turn ${state.turn}` : "This turn");
  fill(byId("phases"), forms.phases.length > 1 && forms.phases.map(phase));
  fill(
    byId("turn-actions"),
    button("Undo", undo, { disabled: !canUndo() }),
    button("Redo", redo, { disabled: !table.undone.length }),
    button("Download", downloadsDialog),
    button("End turn", () => play({ do: "end_turn" }), { kind: "primary.plays", disabled: !state }),
  );
}

let newsTimer;

function reveal(index) {
  location.hash = "play";
  const card = byId(`step-${index + 1}`);
  card?.setAttribute("tabindex", -1);
  card?.focus();
}

/** The ruling in one line, for screen readers and for screens on which the log is out of sight. */
function announce({ index, from, text }) {
  const entry = table.entries[index];
  const batch = index === table.entries.length - 1 ? table.entries.slice(from) : [];
  const tally = grouped(batch, ({ ruling }) => ruling.verdict).map(([verdict, alike]) =>
    badge(`${alike.length} ${verdict}`, verdict),
  );
  const line =
    entry &&
    (batch.length > 2
      ? [tally, `of ${counted(batch.length, "step")}`]
      : [badge(entry.ruling.verdict), el("span", capital(entry.ruling.text))]);
  byId("news").replaceChildren(
    ...(line || text ? [el("p", line || text, entry && button("Show", () => reveal(index), { kind: "quiet" }))] : []),
  );
  byId("trouble").replaceChildren();
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => byId("news").replaceChildren(), NEWS_SECONDS * 1000);
}

on("opened", () => {
  fill(panels.Events);
  fill(panels.Options);
  fill(panels["Any step"], anyStepView());
  fill(panels.Orders, ordersView());
  next.select(table.game.steps.length ? "Options" : "Events");
  turnBar();
});
on("judged", (news) => {
  turnBar();
  announce(news);
  byId("next-tabs").hidden = !table.state;
  for (const panel of [panels.Events, panels.Options]) panel.ariaBusy = String(Boolean(table.state));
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
onOutlook("page/names", suggest);
