types:
  event_status:
    words: [unplayed, offered, armed, running, finished, cancelled]
    aliases: {unplayed: [none], finished: [played, over, done]}
  occurrences: {min: 0, max: 999, samples: [2, 3]}
  turn_number:
    min: 1
    max: 999
    samples: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28,
              29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53,
              54, 55, 56, 57, 58, 59, 60]

facts:
  turn:
    path: turn
    type: turn_number
    label: the number of the turn
    fixed: true
  phase:
    path: phase
    type: phase
    label: the phase
    default: start
    fixed: true
  status(event):
    path: events/{event}/status
    type: event_status
    label: the status of event {event}
    default: unplayed
    fixed: true
    quiet: true
  played(event):
    path: events/{event}/played
    type: occurrences
    label: the number of times that event {event} has been played
    default: 0
    fixed: true
    quiet: true
  since(event):
    path: events/{event}/since
    type: turn
    label: the turn in which event {event} started
    initial: none
    fixed: true
    quiet: true
  marked_off(event):
    path: events/{event}/marked_off
    label: event {event} was marked off without taking effect
    default: false
    fixed: true
    quiet: true

says:
  played_yet_unplayed(event): event {event} is unplayed, yet counted as played
  never_played_yet(event, status): event {event} is {status}, yet never played
  answer_offer(who, event): "{who} must accept or decline {event}"
