// Building the page. A string always becomes a text node, so nothing that a user types is read as markup.

const SVG = "http://www.w3.org/2000/svg";
let lastId = 0;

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

export function problem(error) {
  return el("p.problem", { role: "alert" }, error.message);
}

export function showTrouble(error) {
  const dismiss = el("button", { type: "button", onclick: () => fill(byId("trouble")) }, "Dismiss");
  byId("trouble").replaceChildren(el("p", error.message), dismiss);
}

export function button(label, action, { kind = "", ...attributes } = {}) {
  async function onclick(event) {
    if (event.detail > 1 && kind.includes("plays")) return; // a double click must not take a step twice
    try {
      await action();
    } catch (error) {
      showTrouble(error);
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
    try {
      await action();
    } catch (error) {
      fill(report, problem(error));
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

/** A disclosure whose content is made when it is first opened. */
export function disclosure(summary, make, { open = false, kind = "" } = {}) {
  const body = el("div.disclosed");
  const details = el(`details.${kind}`, { open }, el("summary", summary), body);
  if (open) load(body, make);
  else details.addEventListener("toggle", () => load(body, make), { once: true });
  return details;
}

/** A modal dialog. `make` is given the function that closes it. */
export function dialog(title, make) {
  const body = el("div");
  const heading = el("h2", { id: freshId(), tabindex: -1 }, title);
  const close = () => box.close();
  const home = document.activeElement.closest("#log, #next, .sheet");
  function onclose() {
    box.remove();
    // The control that opened it may have gone with a new ruling.
    if (document.activeElement === document.body)
      home?.querySelector("[tabindex='-1']")?.focus({ preventScroll: true });
  }
  const box = el(
    "dialog",
    { "aria-labelledby": heading.id, onclose },
    el("section", el("header", heading, button("Close", close)), body),
  );
  document.body.append(box);
  box.showModal();
  load(body, () => make(close)).then(() => body.querySelector("input, select, textarea")?.focus());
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
    const next = (handles.indexOf(event.target) + move) % names.length;
    select(names[next]);
    handles[next].focus();
  }
  select(names[0]);
  return {
    select,
    element: el("div", el("div", { role: "tablist", "aria-label": label, onkeydown }, handles), bodies),
  };
}
