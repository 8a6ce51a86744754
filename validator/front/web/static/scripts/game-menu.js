// The menu of games, for the views that need no game on the table.

import { el, labelled } from "./dom.js";
import { table } from "./table.js";

export function gameMenu(onchange) {
  const option = ([id, title]) => el("option", { value: id, selected: id === table.forms?.game }, title);
  const select = el("select", { onchange }, Object.entries(table.server.games).map(option));
  return { select, element: labelled("Game", select) };
}
