load: [step]

says:
  event_starts(event): "{event} takes effect"
  event_armed(event): "{event} is armed, and waits to be set off"
  event_ends(event): "{event} is over"
  event_spent(event): "{event} is marked off and counts as played"
