says:
  roll_is_owed(who, what): "{who} must roll for {what}"
  choice_is_owed(who, what): "{who} must make its choice of {what}"
  was_done_already(who, what): "{who} has already taken its step for {what}"
  pick_not_offered(pick, who, what): "{pick} is not open to {who} as {what}"
  pick_is_offered(pick): "{pick} is among the choices"
  pick_from_nothing(who, what): what happens when {who} must make its choice of {what}, and has nothing to choose from
