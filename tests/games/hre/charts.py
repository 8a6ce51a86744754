"""The charts as plain Python, written from the rulebook, to hold the rules against."""

from collections import Counter

PRICES = {
    "light_artillery": 1, "light_cavalry": 2, "infantry": 2, "reiter": 2, "naval": 2,
    "leader": 3, "elite_infantry": 3, "elite_cavalry": 3, "heavy_artillery": 3, "gendarme": 5,
}  # fmt: skip
TWO_STEP = ("elite_infantry", "elite_cavalry", "gendarme")
COMBAT_UNITS = [unit for unit in PRICES if unit not in ("naval", "leader")]


def fighters(units):
    return {unit: count for unit, count in units.items() if count and unit not in ("naval", "leader")}


def siege(attacker, defender, attacker_leader, defender_leader, roll):
    def guns(units):
        return units.get("light_artillery", 0) + 4 * units.get("heavy_artillery", 0)

    many, few = (sum(fighters(units).values()) for units in (attacker, defender))
    numbers = 2 if many >= 3 * few else 1 if many >= 2 * few else 0
    total = roll + guns(attacker) - guns(defender) + numbers + attacker_leader - defender_leader
    rows = {1: "besieger_loses_2", 2: "besieger_loses_1", 4: "both_lose_1", 6: "both_lose_1_surrender"}
    return total, next((outcome for highest, outcome in rows.items() if total <= highest), "surrender")


def march(unit, extra_mp, leader, roll):
    arm = {"heavy_artillery": 1, "elite_cavalry": -1, "reiter": -1, "light_cavalry": -2}.get(unit, 0)
    total = roll + arm + (extra_mp == 2) - leader
    return total, "success" if total <= 4 else "halt" if total == 5 else "eliminated"


def attrition(province, stack, *, plague, turn):
    """The steps that one stack is to lose. No two powers are allied."""
    if province.get("off_map") or sum(sum(fighters(each["units"]).values()) for each in province["stacks"]) < 3:
        return 0
    if plague and turn < 5 and not (province.get("looted") or province.get("besieged")):
        return 0
    more = [province.get(marker) for marker in ("looted", "conquered", "polish")]
    more.append(province.get("besieged") and not stack.get("besieger"))
    fewer = [
        {"Gustavus", "Wallenstein"} & set(stack.get("leaders", ())),
        province.get("river"),
        province.get("coastal") and stack["units"].get("naval") and not stack.get("blockaded"),
    ]
    return max(0, 1 + sum(map(bool, more)) - sum(map(bool, fewer)))


def after_one_loss(units, unit):
    left = Counter(units)
    left[unit] -= 1
    if unit in TWO_STEP:
        left[f"reduced_{unit}"] += 1
    return +left


def ways_to_lose(units, steps):
    """Every stack that can be left, found by taking one step at a time."""
    stacks = {frozenset(fighters(units).items())}
    for _ in range(steps):
        stacks = {
            frozenset(after_one_loss(dict(stack), unit).items()) for stack in stacks for unit, _ in stack
        } or stacks
    return stacks
