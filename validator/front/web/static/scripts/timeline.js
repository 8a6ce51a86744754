// What is running and in force, as bars over the turns.

import { chip } from "./clauses.js";
import { el } from "./dom.js";
import { capital, plain } from "./words.js";

const REACH = 7; // turns drawn on either side of the present

function spansOf({ events, in_force, notes }) {
  const standing = (each) => ({
    label: [each.certain ? "" : "Perhaps: ", plain(each.message), " ", chip(each.clause)],
    until: each.expiring ? "ends with this turn" : each.until,
    last: each.last_turn,
    expiring: each.expiring,
    kind: each.certain ? "standing" : "standing.doubtful",
  });
  const belongs = (each, event) => each.clause.startsWith(`${event.event}.`);
  const withEndOf = ({ event, last_turn, expiring }, each) =>
    each.until === `while ${event} lasts` ? { ...each, last_turn, expiring } : each;
  const ofEvent = (event) => [
    {
      label: el("b", `${event.event} ${event.title}`),
      until: [
        event.status,
        event.since && ` since turn ${event.since}`,
        event.expiring ? ", and ends with this turn" : event.last_turn && `, through turn ${event.last_turn}`,
      ]
        .filter(Boolean)
        .join(""),
      last: event.last_turn,
      expiring: event.expiring,
      first: event.since,
      kind: event.status === "running" ? "running" : "waiting",
    },
    ...in_force.filter((each) => belongs(each, event)).map((each) => standing(withEndOf(event, each))),
  ];
  const note = ({ text, turn, until, expiring }) => ({
    label: text,
    until: expiring ? "ends with this turn" : `through turn ${until}`,
    first: turn,
    last: until,
    expiring,
    kind: "note",
  });
  return [
    ...in_force.filter((each) => !events.some((event) => belongs(each, event))).map(standing),
    ...notes.filter((each) => each.until || each.expiring).map(note),
    ...events.flatMap(ofEvent),
  ];
}

export function timeline(agenda) {
  const spans = spansOf(agenda);
  if (!spans.length) return el("p.empty", "Nothing is running or in force.");
  const now = agenda.turn ?? 0;
  const dated = (turn) => (agenda.turn === null ? null : turn);
  const from = Math.max(now - REACH, Math.min(now, ...spans.map((span) => dated(span.first) ?? now)));
  const to = Math.min(now + REACH, Math.max(now + 2, ...spans.map((span) => dated(span.last) ?? now))) + 1;
  const turns = Array.from({ length: to - from + 1 }, (_, at) => from + at);
  const column = (turn) => Math.min(Math.max(turn, from), to) - from + 1;
  const name = (turn) => (agenda.turn !== null ? turn : turn ? `+${turn}` : "now");

  function row(span) {
    const last = span.expiring ? now : dated(span.last);
    const columns = `${column(dated(span.first) ?? now)} / ${column(last ?? to) + 1}`;
    const ending = span.expiring ? "expiring" : last == null || last > to ? "open" : "";
    return el(
      `li.${span.kind}.${ending}`,
      el("p", span.label, " ", el("small", capital(span.until))),
      el("div.lane", { "aria-hidden": "true" }, el("span.span", { style: { "grid-column": columns } })),
    );
  }
  return el(
    "div.timeline",
    { style: { "--turns": turns.length, "--now": column(now) } },
    el(
      "div.axis",
      { "aria-hidden": "true" },
      turns.map((turn) => el(turn === now ? "b" : "span", name(turn))),
    ),
    el("ul", spans.map(row)),
  );
}
