// The round of a turn: mails in, the draft, and the briefings out.

import { briefingsView } from "./briefings.js";
import { button, checkbox, dialog, disclosure, el, fill, form, labelled, problem, remembered, submit } from "./dom.js";
import { draftView } from "./draft.js";
import { record } from "./fields.js";
import { base64Of, filePicker } from "./files.js";
import { change, on, onOutlook, pinned, table } from "./table.js";
import { counted, plain, senderWords } from "./words.js";

const HEADER = /^(?=From: )/m;

let actors = [];
const actorOptions = () => actors.map((name) => el("option", name));
onOutlook("names", (names) => {
  actors = names[table.forms.actor] ?? table.forms.players;
  for (const menu of document.querySelectorAll("select.senders")) {
    const { value } = menu;
    fill(menu.lastChild, actorOptions());
    menu.value = value;
  }
});

function senderMenu(first) {
  return el(
    "select.senders",
    el("option", { value: "" }, first),
    el("option", { value: "master" }, "The game master"),
    el("optgroup", { label: "Players" }, actorOptions()),
  );
}

function inbox() {
  const receipts = el("div", { role: "status" });
  const unread = el("div");
  const text = remembered(el("textarea", { rows: 9, required: true, spellcheck: "false" }), "mail");
  const sender = senderMenu("As its headers say, or else the game master");
  const several = checkbox("Each “From:” line begins another mail");
  const offerSplit = () => (several.element.hidden = text.value.trim().split(HEADER).length < 2);
  text.addEventListener("input", offerSplit);
  offerSplit();

  async function receive(mails, from) {
    const result = await change("receive", { mails, sender: from || null });
    const receipt = ({ sender, repeated, lines, warnings }) =>
      el(
        "li",
        `From ${senderWords(sender)}: `,
        repeated ? "received before, and not read again." : `${counted(lines.length, "line")} read. `,
        warnings.map(plain).join(" "),
      );
    fill(receipts, el("ul.remarks", result.mails.map(receipt)));
  }
  async function paste() {
    const parts = several.input.checked && !several.element.hidden ? text.value.trim().split(HEADER) : [text.value];
    await receive(
      parts.map((each) => ({ text: each })),
      sender.value,
    );
    text.value = sender.value = "";
    several.input.checked = false;
    text.dispatchEvent(new Event("input"));
  }
  /** A file that could not be read waits here, to be given its sender. */
  function waiting(mail, error) {
    const from = senderMenu("As it says");
    const leave = button("Leave it out", () => element.remove(), { kind: "quiet" });
    const read = () => receive([mail], from.value).then(() => element.remove());
    const element = form(
      read,
      problem(error),
      labelled(`Sender of ${mail.name}`, from),
      el("div.buttons", submit("Read it"), leave),
    );
    unread.append(element);
  }
  async function take(files) {
    const mails = await Promise.all(
      [...files].map(async (file) => ({ name: file.name, base64: await base64Of(file) })),
    );
    if (
      !mails.length ||
      (await receive(mails).then(
        () => true,
        () => false,
      ))
    )
      return;
    for (const mail of mails) await receive([mail]).catch((error) => waiting(mail, error));
  }
  const picker = el("input", {
    type: "file",
    multiple: true,
    onchange: () => take(picker.files).finally(() => (picker.value = "")),
  });
  const element = [
    el("div.drop", labelled("Drop saved mails anywhere on this page, or choose them", picker)),
    unread,
    form(
      paste,
      labelled("Or paste a mail", text),
      several.element,
      labelled("From", sender),
      el("div.buttons", submit("Read")),
    ),
    receipts,
  ];
  return { element, take };
}

function playersDialog() {
  const { players } = table.game;
  const check = pinned();
  const spec = {
    name: "players",
    shape: "map",
    keys: { name: table.forms.actor, kind: "name", words: [] },
    type: { name: "address", kind: "text", words: [] },
    help: "A mail from one of these addresses is that player's. Your own goes under “master”.",
  };
  const fields = record([spec], { players });
  dialog("Who plays whom", (close) => {
    async function save() {
      check();
      const gone = Object.fromEntries(Object.keys(players).map((who) => [who, ""]));
      await change("details", { players: { ...gone, ...fields.read().players } });
      close();
    }
    return form(save, fields.element, el("div.buttons", submit("Save")));
  });
}

function turnFile() {
  const text = remembered(el("textarea.code", { rows: 6, required: true, spellcheck: "false" }), "steps");
  async function send() {
    if (!(await change("play", { text: text.value })).stored) throw new Error("The text holds no orders.");
    text.value = "";
    text.dispatchEvent(new Event("input"));
  }
  return [
    form(
      send,
      labelled("Steps", text, "One order a line, worded as in the rulings. They are played as they stand."),
      el("div.buttons", submit("Play these")),
    ),
    filePicker("Or take them from a turn file", (content) => (text.value = content)),
  ];
}

export function ordersView() {
  const [mails, draft, briefings] = [inbox(), draftView(), briefingsView()];
  const panel = (title, ...children) =>
    el("section.panel", { "aria-label": title }, el("h2", { tabindex: -1 }, title), children);
  const show = () => [draft.show(), briefings.show()];
  on("judged", () => location.hash === "#orders" && show());
  function ondrag(event) {
    if (location.hash !== "#orders" || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") mails.take(event.dataTransfer.files);
  }
  addEventListener("dragover", ondrag);
  addEventListener("drop", ondrag);
  return {
    show,
    element: el(
      "div.round-view",
      panel(
        "Mails",
        mails.element,
        el("div.buttons", button("Who plays whom…", playersDialog, { kind: "quiet" })),
        disclosure("Play a turn file instead", turnFile, { kind: "aside" }),
      ),
      el("div.stack", panel("Draft", draft.element), panel("Briefings", briefings.element)),
    ),
  };
}
