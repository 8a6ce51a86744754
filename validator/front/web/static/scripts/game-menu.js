// The menu of games, for the views that need no game on the table.

import { post } from "./api.js";
import { el, fill, labelled } from "./dom.js";
import { on, table } from "./table.js";

export const formsOf = (game) => (game === table.forms?.game ? table.forms : post("page/forms", { game }));

/** It follows the game on the table. */
export function gameMenu(onchange = () => {}) {
  const select = el("select", { onchange });
  function list() {
    const games = { ...table.server.games, ...(table.forms && { [table.forms.game]: table.forms.title }) };
    const option = ([id, title]) => el("option", { value: id, selected: id === table.forms?.game }, title);
    fill(select, Object.entries(games).map(option));
  }
  list();
  on("opened", list);
  return { select, element: labelled("Game", select) };
}
