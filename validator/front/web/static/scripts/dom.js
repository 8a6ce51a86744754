// Building the page. A string always becomes a text node, so nothing that a user types is read as markup.

import { plain } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";
let lastId = 0;
const typedIn = new Map(); // by key, the disclosures that hold text which has not been sent

export const byId = (id) => document.getElementById(id);
export const freshId = () => `control-${++lastId}`;

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(element, classes, children) {
  const hasAttributes = children[0]?.constructor === Object;
  for (const [name, value] of Object.entries(hasAttributes ? children[0] : {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children.slice(hasAttributes ? 1 : 0)));
  return element;
}

/** el("p.hint", {title: "..."}, "text", child). The attributes are optional, and empty children are skipped. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, children);
}

export function svg(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS(SVG, tag), classes, children);
}

/** Replace an element's content. Keyboard focus goes to the same control, or else to the section's heading. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...present(children));
  if (!focused || focused.isConnected) return;
  const nameOf = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const twin = [...element.querySelectorAll("button, summary")].find((each) => nameOf(each) === nameOf(focused));
  (twin ?? element.closest("section, main")?.querySelector("[tabindex='-1']"))?.focus({ preventScroll: true });
}

/** An error's message, and the faults of a step that was refused. */
const causeOf = ({ message, violations = [] }) =>
  [message, ...violations.map((each) => `${plain(each.message)} (${each.clause})`)].join("\n");

export function problem(error) {
  return el("p.problem", { role: "alert" }, causeOf(error));
}

export function showTrouble(error) {
  // Behind a dialog, the page's own message could not be read.
  const box = [...document.querySelectorAll("dialog[open] > section")].at(-1);
  box?.querySelector(":scope > .problem")?.remove();
  if (box) return box.append(problem(error));
  const dismiss = el("button", { type: "button", onclick: () => fill(byId("trouble")) }, "Dismiss");
  byId("trouble").replaceChildren(el("p", causeOf(error)), dismiss);
}

export function button(label, action, { kind = "", ...attributes } = {}) {
  let acting = false;
  async function onclick(event) {
    // A step is not taken twice by a double click, nor from a panel that still shows an older position.
    if (kind.includes("plays") && (event.detail > 1 || acting || event.target.closest(".outlook[aria-busy=true]")))
      return;
    acting = true;
    try {
      await action();
    } catch (error) {
      showTrouble(error);
    } finally {
      acting = false;
    }
  }
  return el(`button.${kind}`, { type: "button", onclick, ...attributes }, label);
}

/** A form that keeps what was typed, and shows the cause beside it, when `action` fails. */
export function form(action, ...children) {
  const report = el("div");
  let working = false;
  async function onsubmit(event) {
    event.preventDefault();
    if (working) return;
    working = true;
    fill(report);
    const typed = [...typedIn].filter(([, details]) => details.contains(event.target));
    typed.forEach(([key]) => typedIn.delete(key));
    try {
      await action();
    } catch (error) {
      typed.forEach((pair) => typedIn.set(...pair));
      fill(report, problem(error));
      report.scrollIntoView({ block: "nearest" });
    } finally {
      working = false;
    }
  }
  return el("form", { onsubmit }, children, report);
}

export const submit = (label) => el("button.primary", { type: "submit" }, label);

export function labelled(text, control, help) {
  control.id ||= freshId();
  const hint = help && el("small", { id: freshId() }, help);
  if (hint) control.setAttribute("aria-describedby", hint.id);
  return el("div.field", el("label", { for: control.id }, text), control, hint);
}

export function checkbox(text, checked = false) {
  const input = el("input", { type: "checkbox", checked });
  return { input, element: el("label.check", input, text) };
}

/** Show in `element` what `make` comes to, or why it failed. */
export async function load(element, make) {
  element.setAttribute("aria-busy", "true");
  try {
    fill(element, await make());
  } catch (error) {
    fill(element, problem(error));
  } finally {
    element.removeAttribute("aria-busy");
  }
}

/** A text box whose text outlasts a reload of this tab. */
export function remembered(control, key) {
  try {
    control.value = sessionStorage.getItem(`validator.typed.${key}`) ?? "";
    control.addEventListener("input", () =>
      sessionStorage.setItem(`validator.typed.${key}`, control.value.slice(0, 500_000)),
    );
  } catch {
    // The storage is turned off.
  }
  return control;
}

/** A disclosure whose content is made when it is first opened. With a `key`, one that was typed in is kept as it is. */
export function disclosure(summary, make, { open = false, kind = "", key = null } = {}) {
  if (typedIn.has(key)) {
    const focused = document.activeElement;
    if (typedIn.get(key).contains(focused)) setTimeout(() => focused.focus({ preventScroll: true }));
    return typedIn.get(key);
  }
  const body = el("div.disclosed");
  const details = el(`details.${kind}`, { open }, el("summary", summary), body);
  if (key) details.addEventListener("input", (event) => event.bubbles && typedIn.set(key, details));
  if (open) load(body, make);
  else details.addEventListener("toggle", () => load(body, make), { once: true });
  return details;
}

/** A modal dialog. `make` is given the function that closes it, and the promise is kept once it has closed. */
export function dialog(title, make) {
  const body = el("div");
  const heading = el("h2", { id: freshId(), tabindex: -1 }, title);
  const close = () => box.close();
  const opener = document.activeElement.getAttribute("aria-label");
  const view = document.activeElement.closest(".sheet");
  const home = document.activeElement.closest(".panel");
  function onclose() {
    box.remove();
    // The control that opened it may have gone with a new ruling.
    if (document.activeElement !== document.body) return;
    const start = opener?.split(":")[0];
    const twin = [...(view?.querySelectorAll("button[aria-label]") ?? [])].find(
      (each) => each.ariaLabel.split(":")[0] === start,
    );
    (twin ?? (home?.isConnected ? home : view)?.querySelector("[tabindex='-1']"))?.focus({ preventScroll: true });
  }
  const box = el(
    "dialog",
    { "aria-labelledby": heading.id, onclose },
    el("section", el("header", heading, button("Close", close)), body),
  );
  document.body.append(box);
  box.showModal();
  load(body, () => make(close)).then(() => body.querySelector("input, select, textarea, .primary")?.focus());
  return new Promise((resolve) => box.addEventListener("close", resolve));
}

/** Tabs, by their labels. Arrow keys move between them. */
export function tabs(label, panels) {
  const names = Object.keys(panels);
  const handles = names.map((name) => button(name, () => select(name), { role: "tab", id: freshId() }));
  const bodies = names.map((name, at) =>
    el("div", { role: "tabpanel", "aria-labelledby": handles[at].id }, panels[name]),
  );
  function select(chosen) {
    names.forEach((name, at) => {
      handles[at].setAttribute("aria-selected", String(name === chosen));
      handles[at].tabIndex = name === chosen ? 0 : -1;
      bodies[at].hidden = name !== chosen;
    });
  }
  function onkeydown(event) {
    const move = { ArrowLeft: names.length - 1, ArrowRight: 1 }[event.key];
    if (!move) return;
    let next = handles.indexOf(event.target);
    do next = (next + move) % names.length;
    while (handles[next].hidden);
    select(names[next]);
    handles[next].focus();
  }
  select(names[0]);
  return {
    select,
    element: el("div", el("div", { role: "tablist", "aria-label": label, onkeydown }, handles), bodies),
  };
}
