facts:
  excused(clause:text):
    path: excused/[clause]
    label: the duty of {clause} is left to the table for this turn
    default: false
    fixed: true
    quiet: true

says:
  through(time): until the end of {time}
  while_lasts(event): while {event} lasts
  for_good: for the rest of the game
