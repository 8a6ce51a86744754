// Choosing one fact by its words.

import { el, fill, labelled } from "./dom.js";
import { record } from "./fields.js";
import { table } from "./table.js";
import { capital, grouped, title } from "./words.js";

/** `read` gives the fact's path, and `kind` its declaration. */
export function factPicker(onchange) {
  const { facts, events } = table.forms;
  const words = ({ label, flag }) =>
    capital((flag ? "whether " : "") + label.map((part) => (typeof part === "number" ? "…" : part)).join(""));
  const heading = ({ path }) =>
    path.length === 1 ? "General" : events[path[1]] ? `${path[1]} ${events[path[1]]}` : title(path[0]);
  const option = (fact) => el("option", { value: facts.indexOf(fact) }, words(fact));
  const isDetail = ([name]) => name.split(" ")[0] in events;
  const groups = grouped(facts, heading)
    .sort((one, other) => isDetail(one) - isDetail(other))
    .map(([label, alike]) => el("optgroup", { label }, alike.map(option)));
  const menu = el("select", { required: true, onchange: choose }, el("option", { value: "" }, "Choose…"), groups);
  const body = el("div");
  const kind = () => facts[menu.value];
  let keys;
  function choose() {
    keys = record(kind()?.keys ?? []);
    fill(body, keys.element);
    onchange?.(kind());
  }
  function read() {
    const names = keys.read();
    return kind()
      .path.map((part) => (typeof part === "number" ? names[kind().keys[part].name] : part))
      .join(".");
  }
  return { element: el("div", labelled("Fact", menu), body), read };
}
