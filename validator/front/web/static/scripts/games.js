// Starting, opening, renaming, importing and downloading games.

import { discard, get, post } from "./api.js";
import { button, byId, dialog, disclosure, el, fill, form, labelled, load, submit } from "./dom.js";
import { download, filePicker } from "./files.js";
import { gameMenu } from "./game-menu.js";
import { markImported, oldGames } from "./old-games.js";
import { ask, change, open, table, working } from "./table.js";
import { counted } from "./words.js";

async function resume(id) {
  await open(id);
  location.hash = "play";
}

export const begin = async (request) => resume((await working(() => post("page/new", request))).id);

export function downloadsDialog() {
  const { title, turns } = table.game;
  const file = (label, name, request) =>
    button(label, async () => download(`${title}-${name}`, (await working(() => ask("download", request))).text));
  const reports = (scope, turn) => [
    file(`${scope}, as text`, "report.txt", { kind: "text", turn }),
    file(`${scope}, as Markdown`, "report.md", { kind: "markdown", turn }),
  ];
  const played = turns.filter((turn) => turn.steps.length);
  const doubtful = table.steps.filter((step) => step.result.verdict === "undecided").length;
  dialog("Download", () => [
    el("h3", "The position now"),
    doubtful > 0 && el("p.warning", `It has doubts, which ${counted(doubtful, "undecided step")} left in it.`),
    el("div.buttons", file("State", "now.yaml", { kind: "state" })),
    el("h3", "The report"),
    el("div.buttons", played.length > 1 && reports("Latest turn", played.at(-1).number), reports("Whole log", null)),
    el("h3", "The whole game, as plain files"),
    el(
      "div.buttons",
      file("Starting state", "start.yaml", { kind: "start" }),
      file("Steps", "log.yaml", { kind: "steps" }),
    ),
  ]);
}

function savedList() {
  const list = el("div");
  function rename(game) {
    const name = el("input", { type: "text", required: true, maxlength: 255, value: game.title });
    async function send(close) {
      const path = `page/campaigns/${game.id}`;
      if (game.id === table.id) await change("details", { title: name.value });
      else await post(`${path}/details`, { title: name.value, ...(await get(path)) });
      close();
      await show();
    }
    dialog(`Rename ${game.title}`, (close) =>
      form(() => send(close), labelled("Name", name), el("div.buttons", submit("Rename"))),
    );
  }
  function remove(game) {
    const send = (close) => discard(`page/campaigns/${game.id}`).then(close).then(show);
    const effect = el("p", "Its file moves to the folder “deleted”, beside your other games.");
    dialog(`Delete ${game.title}?`, (close) => form(() => send(close), effect, el("div.buttons", submit("Delete"))));
  }
  function item(game) {
    const current = game.id === table.id;
    const tool = (label, action, kind) =>
      button(label, () => action(game), { kind, "aria-label": `${label} ${game.title}` });
    const rules = game.rules?.length > 0 && table.server.games[game.game] && `house rules: ${game.rules.join(", ")}`;
    const about = [
      table.server.games[game.game] ?? game.game,
      `turn ${game.turn}`,
      rules,
      new Date(1000 * game.saved).toLocaleString(),
    ];
    const where = disclosure("Its file", () => el("code", game.file), { kind: "aside" });
    return el(
      "li",
      el(
        "span",
        el("b", game.title),
        el("br"),
        el("small", game.fault ? `It ${game.fault}.` : about.filter(Boolean).join(" · ")),
        where,
      ),
      !game.fault && tool("Rename", rename, "quiet"),
      game.own && !current && game.id !== table.server.campaign && tool("Delete", remove, "quiet"),
      !game.fault && tool("Open", ({ id }) => resume(id)),
    );
  }
  const show = () =>
    load(list, async () => {
      const { campaigns } = await get("page/campaigns");
      return campaigns.length ? el("ul.remedies", campaigns.map(item)) : el("p.empty", "None yet.");
    });
  return { show, element: list };
}

/** On every view, until each game of the browser's has been imported. */
export function offerImport() {
  const count = oldGames().filter((game) => !game.imported).length;
  const offer = el(
    "p.warning",
    `This browser holds ${counted(count, "game")} from an earlier version. `,
    el("a", { href: "#games" }, "Import under Games"),
  );
  fill(byId("notice"), count > 0 && location.hash !== "#games" && offer);
}

function oldList() {
  function item(game) {
    const save = (suffix, data) => download(`${game.name}-${suffix}.json`, `${JSON.stringify(data, null, 2)}\n`);
    async function take() {
      const { id } = await working(() =>
        post("page/new", { title: String(game.name), state: game.start, steps: game.steps }),
      );
      markImported(game);
      await resume(id);
    }
    const files = () =>
      el(
        "div.buttons",
        button("Starting state", () => save("start", game.start)),
        button("Steps", () => save("steps", { steps: game.steps })),
      );
    const label = game.imported ? "Import again" : "Import";
    const about = el("small", counted(game.steps.length, "step"), game.imported && ", imported");
    return el(
      "li",
      el("span", el("b", game.name), el("br"), about, disclosure("Download", files, { kind: "aside" })),
      form(
        take,
        el(
          "button",
          { type: "submit", class: game.imported ? "quiet" : "primary", "aria-label": `${label} ${game.name}` },
          label,
        ),
      ),
    );
  }
  const games = oldGames();
  return (
    games.length > 0 && [
      el("h3", "Left in this browser by an earlier version"),
      el("p.hint", "Importing makes a campaign file with every step. The browser's copy stays as it is."),
      el("ul.remedies", games.map(item)),
    ]
  );
}

function starter() {
  const name = el("input", { type: "text", required: true, maxlength: 255, value: "My game" });
  const text = el("textarea.code", { rows: 10, spellcheck: "false", wrap: "off" });
  const menu = gameMenu();
  const given = el(
    "details",
    el("summary", "Begin from a state file"),
    filePicker("State file", (content, file) => ([text.value, name.value] = [content, file.replace(/\.\w+$/, "")])),
    labelled("State", text, "It names its own game."),
  );
  const start = () =>
    begin({
      title: name.value,
      ...(given.open && text.value.trim() ? { text: text.value } : { game: menu.select.value }),
    });
  const { state } = table.server;
  return [
    el(
      "p.hint",
      "A new game knows nothing of the board. Fill in what you know under Position, or wait until a ruling asks.",
    ),
    form(start, labelled("Name", name), menu.element, given, el("div.buttons", submit("Start"))),
    state &&
      el(
        "div.buttons",
        button(`Start afresh from ${state}`, () => begin({ title: state, served: true }), { kind: "quiet.plays" }),
      ),
  ];
}

export function gamesView() {
  const [saved, old] = [savedList(), el("div")];
  return {
    show: () => [saved.show(), fill(old, oldList())],
    element: el(
      "div.halves",
      el("section.panel", el("h2", { tabindex: -1 }, "Your games"), saved.element, old),
      el("section.panel", el("h2", { tabindex: -1 }, "Start a game"), starter()),
    ),
  };
}
