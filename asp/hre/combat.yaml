load: []
needs: [leadership]

types:
  bracket_rule: {words: [always, defending, never]}
  two_step_arm: {words: [elite_infantry, elite_cavalry, gendarme]}
  reduced_value: {min: 1, max: 4}

facts:
  bracket_rule:
    path: heavy_artillery_counts
    type: bracket_rule
    label: when the bracketed value of heavy artillery counts
    fixed: true
  reduced_value(arm:two_step_arm):
    path: reduced_values/{arm}
    type: reduced_value
    label: the combat value of a reduced {arm}
    fixed: true

actions:
  combat_value(by):
    slots:
      units: {type: count, keys: unit, optional: true, help: "Left out: the power's stack in the province."}
      province: {optional: true, help: "It gives the stack, its leaders and the terrain, unless the step does."}
      terrain: {optional: true}
      leader: {type: bonus, optional: true, help: The leader's bonus.}
      second_leader: {type: bonus, optional: true, help: The bonus of another leader who is present.}
      defending: {type: flag, optional: true, help: Needed if heavy artillery counts only in defence.}
      total: {type: number, optional: true, help: What the value is claimed to be.}
    wording: "{by} counts its combat value[ in {province}][ with {units}]"
    help: Add up a stack's combat value. Nothing changes.
    clauses: [base.combat]
    mail:
      phrases: [combatvalue, "strength {total} {province}"]
      words: count compute calculate add total stack army be work out check give up tot terrain
      cues: {total: be total at, leader: leader bonus, units: with of}
      values: {defending: {"yes": defend defence}}

readings:
  combat_modifiers:
    clauses: [HRE.combat.1, HRE.combat.2, HRE.combat.3]
    flaw: The table of cumulative modifiers does not say what it modifies.
    choices:
      each_unit: They change the value of each unit that has one.
      once_a_stack: Artillery and leaders are added once to the whole stack's value.
  artillery_support:
    clauses: [HRE.combat.1]
    flaw: The table does not say whether each gun counts, or whether a gun supports itself.
    choices:
      once: Any number of guns gives +1, and a gun needs another to have it.
  gendarmes_are_cavalry:
    clauses: [HRE.combat.4]
    flaw: The table does not say which units are cavalry.
    choices:
      with_reiters: Reiters and gendarmes are, with light and elite cavalry.
  bracketed_artillery:
    clauses: [HRE.value.2]
    flaw: The brackets around the value of heavy artillery are not explained.
    choices:
      ask: The state says when it counts, with `heavy_artillery_counts`.

says:
  units_or_province: the step needs `units` or a `province`
  attacking_or_defending: heavy artillery counts only in defence, so the step must say whether it is `defending`
  has_value(unit, value): "{unit} has a value of {value}"
  adds_nothing(unit): "{unit} adds no value of its own"
  unit_modified(unit, why, amount): "{amount} to {unit} for {why}"
  come_to(count, unit, net, value, sum): "{count} {unit} at {value} each, after a net {net}: {sum}"
  stack_is_worth(sum): the combat value is {sum}
  wrong_value(total, claim): the combat value is {total}, not {claim}
  better_leader_present(leader): "{leader} is in the stack, and has a higher bonus than the step gives"
  other_terrain(province, terrain): the terrain of {province} is {terrain}, not what the step gives
