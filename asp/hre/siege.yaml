load: []
needs: [rolls, claims]

types:
  siege_outcome: {words: [besieger_loses_2, besieger_loses_1, both_lose_1, both_lose_1_surrender, surrender]}

actions:
  siege(by):
    slots:
      province: {optional: true, help: "Where the siege is. Its stacks are the forces, and take the losses."}
      against: {type: power, optional: true, help: "The defender, if the province holds several."}
      attacker: {type: count, keys: unit, optional: true, help: "The besieging units, if no province is named."}
      defender: {type: count, keys: unit, optional: true, help: "The defending units, if no province is named."}
      attacker_leader: {type: bonus, optional: true, help: "Left out: the best bonus in the attacker's stacks, if any."}
      defender_leader: {type: bonus, optional: true, help: "Left out: the best bonus in the defender's stacks, if any."}
      roll: {type: d6, die: true}
      outcome: {type: siege_outcome, optional: true, help: The row that the roll is claimed to give.}
    wording: "{by} besieges[ {province}][ held by {against}][ with {attacker}][ against {defender}][, roll {roll}]"
    help: Roll for one round of a siege.
    clauses: [base.table]
    mail:
      phrases: ["besiege|siege|storm|assault|invest", "wall {province} {roll}"]
      words: >-
        ~roll be continue keep lay press round wall city fortress maintain resume get give throw garrison renew ~try
        server
      cues:
        province: of at in on to wall
        against: hold against _garrison
        roll: roll die dice be with throw give get of
      traits: [report]

readings:
  siege_ratios:
    clauses: [HRE.siege.modifier.5, HRE.siege.modifier.6]
    flaw: An attacker at 3:1 also has 2:1, and this table alone does not call its modifiers cumulative.
    choices:
      best_only: Only the +2 counts.
      cumulative: Both count, for +3.
  siege_outnumbering:
    clauses: [HRE.siege.modifier.5, HRE.siege.modifier.6]
    flaw: The table does not say what is counted.
    choices:
      combat_units: Combat units are counted, artillery among them, and the ratio must be reached in full.
  siege_leader_sign:
    clauses: [HRE.siege.note]
    flaw: The leaders' bonuses have no sign.
    choices:
      for_own_side: The attacker's is added and the defender's is subtracted.
  siege_last_units:
    clauses: [HRE.siege.1, HRE.siege.2, HRE.siege.3, HRE.siege.4]
    flaw: A row may take a side's last unit, and still have the siege go on or the fortress surrender to nobody.
    choices:
      lifted_without_besiegers: >-
        Losses stop at what a side has. With no besieger left the siege is lifted; otherwise the row holds as printed.

news: [siege]

says:
  siege_forces_needed: a siege needs a `province`, or both `attacker` and `defender`
  siege_forces_twice: a siege takes its forces from a `province` or from `attacker` and `defender`, not from both
  name_the_defender: several powers could be defending, so the step must name one with `against`
  besieges_itself(power): "{power} cannot besiege itself"
  not_a_garrison(power, province): "{power} is not among those who hold {province} against the besieger"
  inside_the_walls(power, province, other): >-
    {other} is besieging {province}, and {power} is inside; if it stands outside too, mark its stack `besieger`
  loss_falls_on(power): >-
    the loss of its side falls on {power} first; for an ally to bear it, name that ally with `by` or `against`
  ally_of_both_sides(power): "{power} is allied with both sides, and is counted with the besieger"
  no_besiegers: the besieger has no Combat unit there
  guns(count, arm, side): "{count} {arm} of the {side}"
  numbers(many, few, ratio): "{many} units against {few}, which is at least {ratio}:1"
  numbers_modifier: the modifier for numbers
  leader_of(side): the {side}'s leader
  side_loses(side, steps): the {side} loses {steps} of its units
  allies_bear_the_rest(power): "{power} cannot bear all of its side's loss: take the rest from its allies by hand"
  garrison_loses_by_hand(province, steps): "the garrison of {province} is not counted: take {steps} of its units by hand"
  nobody_left(side): the {side} has no unit left, and the row does not provide for that
  siege_lifted: no besieger is left, so the siege is lifted
  fortress_falls: the fortress surrenders
  after_surrender(province): settle by the base rules who now holds {province}, and what becomes of any garrison
