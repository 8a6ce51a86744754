// Each player's briefing, to copy or to save as a message.

import { button, disclosure, el, fill, labelled } from "./dom.js";
import { download } from "./files.js";
import { ask, table } from "./table.js";

function briefing({ by, text, markdown, message }, turn) {
  const copied = el("small", { role: "status" });
  const copy = (label, content) =>
    button(label, () => navigator.clipboard.writeText(content).then(() => fill(copied, "Copied.")), {
      kind: label === "Copy" ? "" : "quiet",
      "aria-label": `${label}: the briefing of ${by}`,
    });
  const save = () => download(`${by}-turn-${turn}.eml`, message);
  return el(
    "li.briefing",
    el(
      "div.buttons",
      el("b", by),
      copy("Copy", text),
      copy("Copy as Markdown", markdown),
      button("Save as a message", save, { kind: "quiet", "aria-label": `Save as a message: the briefing of ${by}` }),
      copied,
    ),
    disclosure("Read it", () => el("pre.letter", text), { kind: "aside" }),
  );
}

export function briefingsView() {
  const body = el("div.outlook");
  const turn = el("select", { onchange: () => fetchThem() });
  const player = el(
    "select.senders",
    { onchange: () => fetchThem() },
    el("option", { value: "" }, "All players"),
    el("optgroup", { label: "One player" }),
  );
  const controls = el("div.controls", labelled("Turn", turn), labelled("For", player));
  let asking = new AbortController();
  let made = null;

  async function fetchThem() {
    asking.abort();
    const { signal } = (asking = new AbortController());
    controls.hidden = !turn.value;
    body.ariaBusy = String(Boolean(turn.value));
    if (!turn.value) return fill(body, el("p.empty", "Once steps are played, each player's briefing is here."));
    const shown = await ask("briefings", { turn: Number(turn.value), by: player.value || null }, signal).then(
      ({ briefings }) =>
        el(
          "ul",
          briefings.map((each) => briefing(each, turn.value)),
        ),
      (error) => el("p.empty", error.message),
    );
    if (signal.aborted) return;
    fill(body, shown);
    body.ariaBusy = "false";
  }
  function show() {
    const turns = table.game.turns.filter((each) => each.steps.length);
    // They take a while to write, and most changes here only touch the draft.
    const from = JSON.stringify([table.id, table.game.title, table.game.players, table.game.senders, turns]);
    if (from === made) return;
    made = from;
    fill(turn, turns.map(({ number }) => el("option", number)).reverse());
    fetchThem();
  }
  return { show, element: [controls, body] };
}
