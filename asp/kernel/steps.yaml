load: [step]

actions:
  end_turn:
    phases: [end]
    wording: end turn
    help: Play out the remaining phases and start the next turn.
    clauses: [kernel.clock]
    mail:
      phrases: ["end|close|over turn"]
      words: be

says:
  not_granted(rule): "this is not what the clause allows: {rule}"
  not_now(rule): "the clause does not apply now: {rule}"
  right_meets_ban(right, ban, reason): "{right} allows it and {ban} forbids it: {reason}"
  phase_is_over(phase, present): "this belongs to the {phase} phase, and the turn has reached {present}"
  still_owed(task, deadline): "{task} before {deadline}"
  end_of_phase(phase): the {phase} phase is over
  end_of_turn: the turn ends
  which_clause: several clauses could be meant, so the override must name one with `clause`
