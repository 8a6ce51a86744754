// Checking a pasted rules text.

import { post } from "./api.js";
import { button, el, fill, form, remembered, submit } from "./dom.js";
import { filePicker } from "./files.js";
import { badge, counted, grouped } from "./words.js";

const TONES = { error: "illegal", warning: "owed", note: "plain" };

const quoted = (message) => message.replace(/`([^`]+)`/g, "“$1”");

function finding({ severity, line, other_lines, message, suggestion, excerpt, highlight: [start, end] }, goTo) {
  const characters = [...excerpt]; // the server counts code points
  const part = (from, to) => characters.slice(from, to).join("");
  const link = (number) => button(`Line ${number}`, () => goTo(number), { kind: "quiet" });
  return el(
    "li.finding",
    el(
      "p",
      badge(severity, TONES[severity]),
      link(line),
      other_lines.length > 0 && [el("small", "see also"), other_lines.slice(0, 8).map(link)],
    ),
    el("p", quoted(message)),
    excerpt && el("blockquote", part(0, start), el("mark", part(start, end)), part(end)),
    suggestion && el("p.hint", "Likely mend: ", quoted(suggestion)),
  );
}

/** A text box with its lines numbered. `goTo` selects one. */
function editor() {
  const text = remembered(
    el("textarea.code", { id: "lint-text", rows: 24, required: true, spellcheck: "false", wrap: "off" }),
    "lint",
  );
  const numbers = el("pre.numbers", { "aria-hidden": "true" });
  const follow = () => (numbers.scrollTop = text.scrollTop);
  function count() {
    numbers.textContent = `${text.value
      .split("\n")
      .map((_, at) => at + 1)
      .join("\n")}\n\n\n`;
    follow();
  }
  function goTo(number) {
    const lines = text.value.split("\n");
    const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
    text.focus();
    text.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
    text.scrollTo(0, (number - 5) * parseFloat(getComputedStyle(text).lineHeight));
  }
  text.addEventListener("input", count);
  text.addEventListener("scroll", follow);
  count();
  const element = el("div.field", el("label", { for: text.id }, "Rules text"), el("div.numbered", numbers, text));
  return { text, goTo, element };
}

export function lintView() {
  const { text, goTo, element } = editor();
  const output = el(
    "div",
    el("p.empty", "Events or charts in prose are checked for slips of numbering, references and dice."),
  );
  async function run() {
    const { findings, coverage } = await post("lint", { text: text.value });
    const tally = grouped(findings, (each) => each.severity).map(([severity, alike]) =>
      counted(alike.length, severity),
    );
    const rank = (each) => Object.keys(TONES).indexOf(each.severity);
    const sorted = [...findings].sort((one, other) => rank(one) - rank(other));
    fill(
      output,
      el("h3", { role: "status" }, tally.join(", ") || "No findings"),
      el("p.hint", `${coverage.read} of ${counted(coverage.lines, "line")} were understood.`),
      el(
        "ul.findings",
        sorted.map((each) => finding(each, goTo)),
      ),
    );
  }
  function take(content) {
    text.value = content;
    text.dispatchEvent(new Event("input"));
  }
  return {
    element: el(
      "div.halves",
      el(
        "section.panel.stays",
        el("h2", { tabindex: -1 }, "Lint a rules text"),
        form(run, element, el("div.controls", submit("Lint"), filePicker("Or take it from a file", take))),
      ),
      el("section.panel", el("h2", { tabindex: -1 }, "Findings"), output),
    ),
  };
}
