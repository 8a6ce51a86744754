events:
  "21": {title: Famine, clause: HRE.event.21}
  "22": {title: Famine, clause: HRE.event.21}
  "23": {title: Famine, clause: HRE.event.21}
  "24": {title: Famine, clause: HRE.event.21}
  "25": {title: Famine, clause: HRE.event.21}
  "26": {title: Famine, clause: HRE.event.21}
  "31": {title: Plague, clause: HRE.event.31}
  "32": {title: Plague, clause: HRE.event.31}
  "33": {title: Plague, clause: HRE.event.31}
  "34": {title: Plague, clause: HRE.event.31}
  "35": {title: Plague, clause: HRE.event.31}
  "36": {title: Plague, clause: HRE.event.31}
load: [named]
needs: [siege_state]

readings:
  attrition_conditions:
    clauses: [HRE.event.21a, HRE.event.21b, HRE.event.21c, HRE.event.31a, HRE.event.31b, HRE.event.31c]
    flaw: Each list of conditions is joined by "or", yet the example adds one for each.
    choices:
      each_condition: Each condition counts, and the two leaders are one condition.
      once_a_list: A stack loses at most one more and one fewer.
  attrition_limits:
    clauses: [HRE.event.21c, HRE.event.31c, HRE.event.21, HRE.event.31]
    flaw: The modifiers can take a loss below zero, or above what the stack holds.
    choices:
      clamped: A stack loses no fewer than none, and no more than it has.
  attrition_by_stack:
    clauses: [HRE.event.21a, HRE.event.21b, HRE.event.31a, HRE.event.31b]
    flaw: The conditions are worded for the province, though some belong to one side.
    choices:
      own_side: A besieger does not count as besieged, and leaders and ships help only their own side.
  early_plague:
    clauses: [HRE.event.31d]
    flaw: It is unclear whether the other modifiers count where an early plague does strike.
    choices:
      in_full: They all count there.
  fleet_points:
    clauses: [HRE.event.21, HRE.event.31]
    flaw: Events 12 and 14 speak of a fleet point as a Combat unit, and the note sets the two apart.
    choices:
      apart: Fleet points are not Combat units.
      combat_units: In a famine or a plague, those in a stack count and can be lost.

says:
  stack_line(province, power, what): "{power} in {province}: {what}"
  base_loss: 1 loss, as the province holds three or more Combat units
  only_what_is_marked: >-
    a siege, looting, a Polish province, a river or a coast counts only where the state marks it
  one_more(why): +1 for {why}
  one_fewer(why): -1 for {why}
  in_all(steps): the sum is {steps}
  looted_land: a looted province
  conquered_land: a conquered province
  polish_land: a Polish province
  a_provider: Gustavus or Wallenstein
  supply_by_sea: an unblockaded fleet on the coast
  who_is_besieged(province): >-
    stacks of different sides count as besieged in {province}; mark those outside the walls with `besieger`
  taken_as_unconquered(state): >-
    neither the `pile` nor the `provinces` of {state} are given, so no province counts as conquered on its account
  rest_of_the_map(cause): apply the {cause} by hand wherever the state does not list the stacks
  negative_loss(power, province, steps): "{power} is to lose {steps} units in {province}"
  plague_too_early: it is before turn 5, and no province is looted or besieged
  plague_held_back: before turn 5, the plague strikes only looted and besieged provinces
