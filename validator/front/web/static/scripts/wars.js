// Who is at war with whom. This is the one view that knows a concept of a game: a state's list of `wars`.

import { button, el, svg } from "./dom.js";
import { showFact } from "./facts.js";

const WIDTH = 360;
const LONGEST_NAME = 14;

const isSure = (war) => (war.exists ?? true) === true;

/** Two camps, with enemies facing each other as far as that can be done. */
function camps(wars) {
  const isLeft = new Map();
  for (const { attackers, defenders } of wars) {
    const attacker = attackers.find((name) => isLeft.has(name));
    const left = attacker ? isLeft.get(attacker) : !defenders.some((name) => isLeft.get(name));
    for (const name of attackers) if (!isLeft.has(name)) isLeft.set(name, left);
    for (const name of defenders) if (!isLeft.has(name)) isLeft.set(name, !left);
  }
  return [true, false].map((left) => [...isLeft.keys()].filter((name) => isLeft.get(name) === left));
}

function places(wars) {
  const [left, right] = camps(wars);
  const height = 36 * Math.max(left.length, right.length) + 12;
  const side = (names, sign) =>
    names.map((name, at) => {
      const down = (at + 0.5) / names.length;
      const bulge = names.length > 2 ? 36 * Math.sin(Math.PI * down) : 24;
      return [name, { x: WIDTH / 2 + sign * (84 + bulge), y: 6 + down * (height - 12), sign }];
    });
  return { height, at: new Map([...side(left, -1), ...side(right, 1)]) };
}

function picture(wars) {
  const { height, at } = places(wars);
  const label = (name) =>
    name === "*" ? "others" : name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name;
  const half = (name) => 12 + 3.6 * label(name).length;
  function front(attacker, defender, war) {
    const [one, other] = [at.get(attacker), at.get(defender)];
    const [from, to] = [one.x - one.sign * half(attacker), other.x - other.sign * half(defender)];
    const d = `M ${from} ${one.y} C ${WIDTH / 2} ${one.y} ${WIDTH / 2} ${other.y} ${to} ${other.y}`;
    return svg(`path.front.${isSure(war) ? "" : "doubtful"}`, { d });
  }
  const power = ([name, { x, y }]) => [
    svg("rect", { x: x - half(name), y: y - 12, width: 2 * half(name), height: 24, rx: 12 }),
    svg("text", { x, y }, label(name)),
  ];
  return svg(
    "svg.wars",
    { viewBox: `0 0 ${WIDTH} ${height}`, "aria-hidden": "true" },
    wars.map((war) => war.attackers.map((attacker) => war.defenders.map((defender) => front(attacker, defender, war)))),
    [...at].map(power),
  );
}

function sentence(war) {
  const side = (names) => names.map((name) => (name === "*" ? "others" : name)).join(", ");
  const cause =
    typeof war.cause === "string" && !["none", "unknown"].includes(war.cause) && el("small", ` over ${war.cause}`);
  return el("li", !isSure(war) && "Perhaps: ", `${side(war.attackers)} against ${side(war.defenders)}`, cause);
}

/** Nothing, for a game whose states have no wars. */
export function warsView(state, forms) {
  if (!forms.sections.some(({ name }) => name === "wars")) return null;
  const wars = Array.isArray(state.wars) ? state.wars.filter((war) => war.exists !== false) : null;
  const whole = wars && !state.partial?.includes("wars");
  return [
    wars?.length > 0 && [picture(wars), el("ul.remarks", wars.map(sentence))],
    whole && !wars.length && el("p.empty", "Nobody is at war."),
    !whole &&
      el(
        "p.empty",
        wars?.length ? "There may be others. " : "The state does not say. ",
        button("State the wars", () => showFact("wars"), { kind: "quiet" }),
      ),
  ];
}
