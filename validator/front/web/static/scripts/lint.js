// Checking a pasted rules text.

import { post } from "./api.js";
import { el, fill, form, labelled, submit } from "./dom.js";
import { filePicker } from "./files.js";
import { badge, counted, grouped, prose } from "./words.js";

const TONES = { error: "illegal", warning: "owed", note: "plain" };

function finding({ severity, line, code, message, suggestion, excerpt, highlight: [start, end] }) {
  const characters = [...excerpt]; // the server counts code points
  const part = (from, to) => characters.slice(from, to).join("");
  return el(
    "li.finding",
    el("p", badge(severity, TONES[severity]), ` Line ${line} `, el("code", code)),
    el("p", prose(message)),
    excerpt && el("blockquote", part(0, start), el("mark", part(start, end)), part(end)),
    suggestion && el("p.hint", "Likely mend: ", suggestion),
  );
}

export function lintView() {
  const text = el("textarea.code", { rows: 12, required: true, spellcheck: "false" });
  const output = el("div");
  async function run() {
    fill(output);
    const { findings } = await post("lint", { text: text.value });
    const tally = grouped(findings, (each) => each.severity).map(([severity, alike]) =>
      counted(alike.length, severity),
    );
    const rank = (each) => Object.keys(TONES).indexOf(each.severity);
    const sorted = [...findings].sort((one, other) => rank(one) - rank(other));
    fill(
      output,
      el("h3", { role: "status" }, tally.join(", ") || "No findings"),
      el("ul.findings", sorted.map(finding)),
    );
  }
  return el(
    "section.panel",
    el("h2", { tabindex: -1 }, "Lint a rules text"),
    form(
      run,
      labelled(
        "Rules text",
        text,
        "Events or charts in prose. They are checked for slips of numbering, references and dice.",
      ),
      el(
        "div.controls",
        submit("Lint"),
        filePicker("Or take it from a file", (content) => (text.value = content)),
      ),
    ),
    output,
  );
}
