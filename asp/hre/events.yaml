events:
  "51": {title: No event, clause: HRE.event.51}
  "52": {title: No event, clause: HRE.event.51}
  "53": {title: No event, clause: HRE.event.51}
  "54": {title: No event, clause: HRE.event.51}
  "55": {title: No event, clause: HRE.event.51}
  "56": {title: No event, clause: HRE.event.51}
  "61": {title: No event, clause: HRE.event.51}
  "62": {title: No event, clause: HRE.event.51}
  "63": {title: No event, clause: HRE.event.51}
  "64": {title: No event, clause: HRE.event.51}
  "65": {title: No event, clause: HRE.event.51}
  "66": {title: No event, clause: HRE.event.51}
serves: []
load: [event]

types:
  outcome: {words: [no_event], aliases: {no_event: [ignored]}}

actions:
  event(event):
    slots:
      event: {die: true, help: "Two dice, read as tens and units."}
      outcome: {optional: true, help: "What the roll is claimed to do. Left out: whatever it does."}
      roll: {type: d6, die: true, optional: true, help: "The die of event 13. Left out, it is owed."}
      power: {die: true, optional: true, help: "The power drawn for events 41 to 46. Left out, the draw is owed."}
      dice: {type: d6, shape: sequence, length: 2, die: true, optional: true, help: "The dice of event 46."}
    mail:
      phrases: ["{event}"]
      words: >-
        ~roll event be come first second third last next other one random draw happen occur get have up hit strike
        affect fall land lot table chart give pick read bring say
      cues: {power: on for to pick, roll: roll die, dice: dice}
      traits: [report]

readings:
  event_dice:
    clauses: [HRE.event.51]
    flaw: The table names no dice, and seems to skip numbers such as 17 and 57.
    choices:
      tens_and_units: Two six-sided dice are read as tens and units, which gives 36 results.

says:
  no_event: "'no event'"
  quiet_turn: this roll brings no event
  still_unresolved(event): "{event} has not been resolved since it was last rolled"
  has_no_use_for(event, slot): "{event} takes no `{slot}`"
