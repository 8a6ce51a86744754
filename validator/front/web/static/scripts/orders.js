// Pasted orders.

import { post } from "./api.js";
import { checkbox, el, fill, form, labelled, submit } from "./dom.js";
import { filePicker } from "./files.js";
import { footing } from "./footing.js";
import { play, table, working } from "./table.js";

export function ordersView() {
  const text = el("textarea.code", { rows: 9, required: true, spellcheck: "false" });
  const notes = checkbox("Keep lines that are no orders as notes");
  const sort = checkbox("Put the steps in phase order");
  const warnings = el("div");

  async function send() {
    const request = {
      state: table.state,
      turn: text.value,
      rest: notes.input.checked ? "note" : "error",
      sort: sort.input.checked,
    };
    const result = await working(() => post("check", request));
    if (!result.steps.length) throw new Error("The text holds no orders.");
    await play(...result.steps.map((ruling) => ruling.step));
    fill(warnings, footing([{ ...result, assumed: [], readings: [] }]));
    text.value = "";
  }
  return [
    form(
      send,
      labelled("Orders", text, "One order a line, worded as in the rulings, or the content of a turn file."),
      notes.element,
      sort.element,
      el("div.buttons", submit("Check and add")),
    ),
    warnings,
    filePicker("Or take them from a file", (content) => (text.value = content)),
  ];
}
