load: [checking]
needs: [forces]

says:
  leader_in_two_stacks(leader): "{leader} is listed in more than one stack"
  more_ships_than_strength(power): "{power} has more naval units in its stacks than its `fleet`, which includes them"
  removed_card_is_held(state): the {state} card is out of the game, yet it has a holder
  danes_remain(province): the Baltic War took Denmark's Combat units out of the game, yet some stand in {province}
