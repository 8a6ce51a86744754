// Starting the page, and moving between its views.

import "./play.js";
import { get } from "./api.js";
import { askView } from "./ask.js";
import { auditView } from "./audit.js";
import { byId, fill, showTrouble } from "./dom.js";
import { gamesView, offerImport } from "./games.js";
import { lintView } from "./lint.js";
import { ordersView } from "./orders.js";
import { positionView } from "./position.js";
import { rulesView } from "./rules.js";
import { on, open, table, working } from "./table.js";

// Each is made once, so that it keeps what was typed in it. It gives its `element`, and what to `show` on a visit.
const VIEWS = {
  play: { ofAGame: true },
  orders: { ofAGame: true, make: ordersView },
  position: { ofAGame: true, make: positionView },
  ask: { ofAGame: true, make: askView },
  rules: { make: rulesView },
  audit: { make: auditView },
  lint: { make: lintView },
  games: { make: gamesView },
};
const made = {};

const isAvailable = (name) => Object.hasOwn(VIEWS, name) && (Boolean(table.id) || !VIEWS[name].ofAGame);

function route() {
  const current = [location.hash.slice(1), "play", "games"].find(isAvailable);
  history.replaceState(null, "", `${location.search}#${current}`);
  for (const name of Object.keys(VIEWS)) byId(`${name}-view`).hidden = name !== current;
  for (const link of byId("views").children) {
    link.hidden = !isAvailable(link.hash.slice(1));
    link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
  }
  byId("turn-bar").hidden = !VIEWS[current].ofAGame;
  if (VIEWS[current].make && !made[current])
    fill(byId(`${current}-view`), (made[current] = VIEWS[current].make()).element);
  made[current]?.show?.();
  offerImport();
}

on("busy", () => document.querySelector("main").setAttribute("aria-busy", String(table.working > 0)));
on("judged", () => {
  const { game, forms } = table;
  const rules = game.rules.length > 0 && game.rules.join() !== game.game && ` · house rules: ${game.rules.join(", ")}`;
  fill(byId("game-title"), game.title);
  fill(byId("game-name"), forms.title, rules);
  document.title = `${game.title} · Game table`;
});

working(async () => {
  table.server = await get("page/server");
  try {
    const { campaigns } = await get("page/campaigns");
    const wanted = [new URLSearchParams(location.search).get("game"), table.server.campaign];
    const id =
      wanted.find((each) => campaigns.some((game) => game.id === each)) ?? campaigns.find((game) => !game.fault)?.id;
    if (id) await open(id);
  } finally {
    addEventListener("hashchange", route);
    route();
  }
}).catch(showTrouble);
