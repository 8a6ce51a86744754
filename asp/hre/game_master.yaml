load: []

actions:
  move(by):
    slots:
      from: {type: province}
      to: {type: province, new: true}
      units: {type: count, keys: unit, optional: true}
      leaders: {type: leader, shape: set, optional: true}
    wording: "{by} moves[ {units}][ under {leaders}] from {from} to {to}"
    help: Record a move that the base rules allow.
    clauses: [base.move]
  battle_losses(by, province):
    slots:
      units: {type: count, keys: unit, optional: true, help: "The losses by kind. One on a two-step unit flips it."}
      leaders: {type: leader, shape: set, optional: true}
    wording: "{by} loses in battle at {province}[: {units}]"
    help: Record losses that the base rules inflict.
    clauses: [base.battle]
  income(by):
    slots: {amount: {type: money}}
    wording: "{by} receives {amount} crowns"
    help: Record income.
    clauses: [base.income]
  pay(by):
    slots: {amount: {type: money}}
    wording: "{by} pays {amount} crowns"
    help: Record maintenance, or another cost of the base rules.
    clauses: [base.income]

says:
  already_there(province): the move starts and ends in {province}
  nothing_named: the step names no `units` and no `leaders`
  leader_not_there(leader, power, province): "{leader} is not with {power} in {province}"
  leader_is_elsewhere(leader, power, province): "{leader} is with {power} in {province}"
  fleet_too_small(power, count): "{power} has too few fleet points to lose {count}"
  too_few_crowns(power, amount): "{power} has too few crowns to pay {amount}"
