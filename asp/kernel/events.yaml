load: [step]

types:
  outcome:
    words: [occurs, offered, declined, reroll, mark_off, mark_off_played, mark_off_reroll, exhausted]

actions:
  event(event):
    slots:
      outcome: {optional: true, help: "What the roll is claimed to do. Left out: that the event occurs."}
    phases: [event_phase]
    wording: "Event {event}[: {outcome}]"
    help: An event has been rolled.
    clauses: [kernel.event]
    mail:
      phrases: ["{event}"]
      words: >-
        ~roll event be come first second third fourth fifth last next final other another one random draw happen occur
        fire trigger play time again period number get have start begin up already offer turn card year table chart give
        replacement occurrence he cup hat bag out open
      doubts: still deck
      values:
        outcome:
          offered: offer
          reroll: reroll redraw
          exhausted: reroll redraw exhaust
          mark_off: markoff
          mark_off_played: markoff markoffplayed
          mark_off_reroll: reroll
          declined: ~decline
      traits: [report]
  accept_event(by, event):
    slots:
      event: {optional: true, help: Needed only if several are on offer.}
    phases: [event_phase]
    wording: "{by} accepts the event[ {event}]"
    help: Accept an event that was left on offer.
    clauses: [kernel.offer]
    mail:
      phrases: ["~accept {event}", "~accept event"]
      if_open:
        - "~take|appoint|hire|install|employ|play|proceed|enact|engage {event}"
        - "~accept"
        - "~accept|appoint|take minister|offer"
      words: event minister offer office service new happen
      refusal: {do: decline_event}
  decline_event(by, event):
    slots:
      event: {optional: true, help: Needed only if several are on offer.}
    phases: [event_phase]
    wording: "{by} declines the event[ {event}]"
    help: Decline an event that was left on offer.
    clauses: [kernel.offer]
    mail:
      phrases: ["~decline {event}", "~decline event"]
      if_open: ["~decline", "~decline minister|offer"]
      words: event minister offer office service

says:
  occurs: "'occurs'"
  reroll: "'re-roll'"
  mark_off: "'mark off, not played'"
  mark_off_played: "'mark off as played'"
  mark_off_reroll: "'mark off and re-roll'"
  exhausted: "'exhausted'"
  outcome_of(event): what becomes of event {event}
  wrong_outcome(why, outcome, claim): "{why}, so the outcome is {outcome}, not {claim}"
  played_out(event): "{event} has been played as often as it may be"
  conditions_met: nothing bars the event
  refused_by(who): "{who} declines the event"
  taken_on_trust: the event is not among the loaded rules
  resolve_by_hand(event): event {event} is not among the loaded rules; resolve it by hand
  which_offer(who): "{who} has several offers, so the step must name the `event`"
  not_on_offer(event, who): event {event} is not on offer to {who}
