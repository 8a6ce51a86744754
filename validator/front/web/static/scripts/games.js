// Starting, resuming and downloading games.

import { post } from "./api.js";
import { button, dialog, el, fill, form, labelled, showTrouble, submit } from "./dom.js";
import { download, filePicker } from "./files.js";
import { deleteGame, loadGame, newGame, savedGames } from "./storage.js";
import { open, table, working } from "./table.js";
import { counted } from "./words.js";

async function resume(game) {
  await open(game);
  location.hash = "play";
}

export const begin = (name, state, steps) => resume(newGame(name, state, steps));

const json = (data) => `${JSON.stringify(data, null, 2)}\n`;
const stemOf = (game) => game.name.replace(/\.(ya?ml|json)$/i, "");

/** These need no server, so a game can always be taken out of the browser. */
function ownFiles(game) {
  return [
    button("Starting state", () => download(`${stemOf(game)}-start.json`, json(game.start))),
    button("Steps", () => download(`${stemOf(game)}-steps.json`, json({ steps: game.steps }))),
  ];
}

export function downloadsDialog() {
  const { game, state, entries } = table;
  const stem = stemOf(game);
  const fromServer = (label, name, path, request) => {
    const send = async () => download(name, (await working(() => post(path, request))).text);
    return form(send, el("button", { type: "submit" }, label));
  };
  const reports = (scope, opening, steps) =>
    [
      ["text", "txt", "text"],
      ["markdown", "md", "Markdown"],
    ].map(([format, suffix, label]) =>
      fromServer(`${scope}, as ${label}`, `${stem}-report.${suffix}`, "page/report", {
        state: opening,
        turn: { steps },
        format,
      }),
    );
  const lastTurn = entries.find((entry) => entry.round === entries.at(-1).round);
  const doubtful = entries.filter((entry) => entry.ruling.verdict !== "legal").length;
  dialog("Download", () => [
    state && [
      el("h3", "The position now"),
      doubtful > 0 &&
        el(
          "p.warning",
          `The log has ${counted(doubtful, "step")} not ruled legal. An illegal step has no effect, and an undecided one leaves doubts in the state.`,
        ),
      el("div.buttons", fromServer("State", `${stem}-now.yaml`, "page/write", { state })),
      el("h3", "The report"),
      el(
        "div.buttons",
        lastTurn?.first > 0 && reports("Latest turn", lastTurn.opening, game.steps.slice(lastTurn.first)),
        reports("Whole log", game.start, game.steps),
      ),
    ],
    el("h3", "The whole game"),
    el("p.hint", "Keep these two as a backup. ", el("code", "validator check"), " takes them as they are."),
    el("div.buttons", ownFiles(game)),
  ]);
}

function savedList() {
  const list = el("div");
  function confirmDeletion(game) {
    dialog(`Delete ${game.name}?`, (close) => [
      el("p", `Its ${counted(game.steps.length, "step")} will be gone from this browser. You can download it first.`),
      el(
        "div.buttons",
        ownFiles(game),
        button("Delete for good", () => [deleteGame(game.id), close(), show()], { kind: "danger" }),
      ),
    ]);
  }
  function item(game) {
    const current = game.id === table.game?.id;
    const about = [
      table.server.games[game.start.game],
      counted(game.steps.length, "step"),
      new Date(game.saved).toLocaleString(),
    ];
    return el(
      "li",
      el("span", el("b", game.name), el("br"), el("small", about.join(" · "))),
      !current && button("Delete", () => confirmDeletion(game), { kind: "quiet", "aria-label": `Delete ${game.name}` }),
      button(current ? "Go on" : "Open", () => resume(loadGame(game.id)), { "aria-label": `Open ${game.name}` }),
    );
  }
  const show = () =>
    fill(list, savedGames().length ? el("ul.remedies", savedGames().map(item)) : el("p.empty", "None yet."));
  show();
  return list;
}

export function gamesView() {
  const name = el("input", { type: "text", required: true, value: "My game" });
  const text = el("textarea.code", { rows: 16, required: true, spellcheck: "false", wrap: "off" });
  async function start() {
    const { state } = await post("page/read", { text: text.value, name: name.value });
    await begin(name.value, state);
  }
  const starter = ([game, title]) => button(title, async () => (text.value = (await post("new", { game })).text));
  function take(content, file) {
    [text.value, name.value] = [content, file];
    text.form.requestSubmit();
  }
  const { served, games } = table.server;
  post("new", { game: table.forms?.game ?? Object.keys(games)[0] }).then(
    (blank) => (text.defaultValue = blank.text),
    showTrouble,
  );
  return el(
    "div.halves",
    el(
      "section.panel",
      el("h2", { tabindex: -1 }, "Start a game"),
      el(
        "p.hint",
        "Give only what you know. A fact that is left out is unknown, and you are asked when a ruling needs it.",
      ),
      filePicker("Open a state file", take),
      el("div.buttons", el("small", "Or begin with a blank:"), Object.entries(games).map(starter)),
      form(start, labelled("State", text), el("div.controls", labelled("Name", name), submit("Start"))),
    ),
    el(
      "section.panel",
      el("h2", { tabindex: -1 }, "Saved in this browser"),
      savedList(),
      served &&
        button(
          `Start afresh from ${served.name}`,
          () => resume(newGame(served.name, served.state, [], served.digest)),
          { kind: "plays" },
        ),
    ),
  );
}
