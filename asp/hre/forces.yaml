readings:
  two_step_units:
    clauses: [HRE.event.note]
    flaw: The note on pools and two-step units stands under the random events, and gives no rule for a flipped unit.
    choices:
      every_loss: It holds for every loss. A flipped unit still counts as a unit, and its next loss eliminates it.

says:
  not_in_stack(power, count, unit, province): "{power} does not have {count} {unit} in {province}"
  flips(power, count, unit, province): "{power} turns {count} {unit} in {province} to the weaker side"
  bonus_not_given: a leader without a name is present, and counts as +0 unless the step gives his bonus
  forces_not_known(province): the forces in {province} are not all known
