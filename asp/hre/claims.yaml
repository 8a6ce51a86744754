load: []
needs: [forces]

says:
  no_leader_with(side, bonus): no leader of the {side} has a bonus of {bonus}
  no_leader_listed(side, bonus): the step gives the {side} a {bonus} leader, and the state lists no leader for it there
  fewer_on_the_map(power, count, unit): >-
    the step gives {count} {unit}, which is more than the state shows for {power} and its allies on the whole map
  no_such_leader_on_the_map(power, bonus): >-
    the step gives a {bonus} leader, and the state shows none for {power} or its allies on the whole map
