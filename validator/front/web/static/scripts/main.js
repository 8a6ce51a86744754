// Starting the page, and moving between its views.

import "./play.js";
import { get } from "./api.js";
import { auditView } from "./audit.js";
import { byId, fill, showTrouble } from "./dom.js";
import { gamesView } from "./games.js";
import { lintView } from "./lint.js";
import { positionView } from "./position.js";
import { rulesView } from "./rules.js";
import { gameToResume, loadGame, onChangeElsewhere } from "./storage.js";
import { on, open, table, working } from "./table.js";

// Those that hold typed text or a running search are made once; the others on each visit.
const VIEWS = {
  play: { needs: () => Boolean(table.game) },
  position: { make: positionView, needs: () => Boolean(table.state) },
  rules: { make: rulesView },
  audit: { make: auditView, once: true },
  lint: { make: lintView, once: true },
  games: { make: gamesView },
};

const isAvailable = (name) => Object.hasOwn(VIEWS, name) && (VIEWS[name].needs?.() ?? true);

function currentView() {
  return [location.hash.slice(1), "play", "games"].find(isAvailable);
}

function route() {
  const current = currentView();
  for (const name of Object.keys(VIEWS)) byId(`${name}-view`).hidden = name !== current;
  for (const link of byId("views").children) {
    link.hidden = !isAvailable(link.hash.slice(1));
    link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
  }
  const { make, once } = VIEWS[current];
  const view = byId(`${current}-view`);
  if (make && !(once && view.hasChildNodes())) fill(view, make());
}

on("busy", () => document.querySelector("main").setAttribute("aria-busy", String(table.working > 0)));
on("opened", () => {
  const { game, forms } = table;
  fill(byId("game-title"), forms.title);
  fill(byId("game-name"), game.name, forms.house_rules.length > 0 && ` · house rules: ${forms.house_rules.join(", ")}`);
  document.title = `${game.name} · Game table`;
});
on("judged", () => ["play", "position"].includes(currentView()) && route());

// Another tab has played on, and must not be overwritten from an older log.
onChangeElsewhere((id) => id === table.game?.id && loadGame(id) && open(loadGame(id)).catch(showTrouble));

working(async () => {
  table.server = await get("page/server");
  try {
    const game = gameToResume(table.server.served);
    if (game) await open(game);
  } finally {
    addEventListener("hashchange", route);
    route();
  }
}).catch(showTrouble);
