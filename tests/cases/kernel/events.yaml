# The kernel's handling of events, shown on Period V.
state:
  game: eu
  turn: 38
  wars: []
  fleets: []
  colonies: []
  german_empire: false
  countries:
    FRA: {faith: counter-reform}

cases:
  - name: An offer must be answered before the phase is over
    steps:
      - {event: V.15, outcome: offered, expect: {outcome: occurs, misses: V.15.events.1, not_reasons: event_starts}}
      - {do: end_turn, expect: {verdict: illegal, clause: V.15.pre.1, reasons: {still_owed: {}, answer_offer: {who: TUR}}}}
      - {by: FRA, do: accept_event, event: V.15, expect: {verdict: illegal, clause: V.15.pre.1, reasons: {not_on_offer: {who: FRA}}}}
      - {by: FRA, do: decline_event, expect: {verdict: illegal, clause: V.15.pre.1}}
    expect:
      pending: V.15.pre.1
      state: {events.V.15.status: offered, events.V.15.played: 1, events.V.15.since: 38, events.V.15.marked_off: false}
      options: {legal: [TUR accepts the event V.15, TUR declines the event V.15], mandatory: true}

  - name: Accepted, it takes effect and counts once
    state: {events: {V.15: offered}}
    steps:
      - {by: TUR, do: accept_event, expect: {clause: V.15.pre.1, reasons: event_starts, never_says: marked off}}
      - {by: TUR, do: decline_event, event: V.15, expect: {verdict: illegal, clause: V.15.pre.1, reasons: not_on_offer}}
    expect:
      state: {events.V.15.status: running, events.V.15.played: 1, events.V.15.since: 38}

  - name: Declined, it is marked off as played
    state: {events: {V.15: offered, V.17: offered}}
    steps:
      - {by: TUR, do: decline_event, expect: {fires: V.15.pre.1, misses: V.17.pre.1, reasons: event_spent, not_reasons: event_starts}}
    expect:
      pending: V.17.pre.1
      state: {events.V.15.status: finished, events.V.15.marked_off: true, events.V.15.since: 38, events.V.17.status: offered}

  - name: Of two offers the step must name one
    state: {events: {V.8: offered, V.9: offered}}
    steps:
      - {by: FRA, do: decline_event, expect: {verdict: illegal, clause: kernel.answer}}
      - {by: FRA, do: decline_event, event: V.9, expect: {clause: V.9.pre.1}}
    expect:
      state: {events.V.8.status: offered, events.V.9.status: finished}

  - name: With no offer there is nothing to accept
    steps:
      - {by: FRA, do: accept_event, expect: {verdict: illegal, clause: kernel.offer}}

  - name: An event may be declined at the roll
    steps:
      - {event: V.17, outcome: reroll, expect: {verdict: illegal, clause: V.17.pre.1, outcome: occurs}}
      - {event: V.17, outcome: declined, expect: {clause: V.17.pre.1, outcome: declined, reasons: {refused_by: {who: HOL}}}}
      - {event: V.17, outcome: declined, expect: {verdict: illegal, clause: V.17, outcome: exhausted}}
      - {event: V.17, outcome: offered, expect: {verdict: illegal, clause: V.17, outcome: exhausted}}
    expect:
      state: {events.V.17.status: finished, events.V.17.played: 1, events.V.17.marked_off: true}

  - name: But not one that nobody may refuse, nor one that is barred
    state: {countries: {FRA: {faith: protestant}}}
    steps:
      - {event: V.11, outcome: declined, expect: {verdict: illegal, clause: V.11, outcome: occurs}}
      - {event: V.11, outcome: offered, expect: {verdict: illegal, clause: V.11, outcome: occurs}}
      - {event: V.8, outcome: declined, expect: {verdict: illegal, clause: V.8.pre.1, outcome: mark_off_played}}
      - {event: V.8, outcome: offered, expect: {verdict: illegal, clause: V.8.pre.1, outcome: mark_off_played}}
      - {event: V.8, outcome: mark_off_played, expect: {misses: V.8.pre.2}}
    expect:
      state: {events.V.8.marked_off: true, events.V.8.played: 1}

  - name: An event that was marked off comes again as if new
    state: {events: {V.7: {marked_off: true}}}
    steps:
      - {event: V.7, expect: {reasons: event_armed, not_reasons: event_starts}}
    expect:
      state: {events.V.7.marked_off: false, events.V.7.status: armed, events.V.7.since: 38}

  - name: An event of another period is taken on trust
    steps:
      - {event: "2:II", outcome: reroll, expect: {clause: kernel.other_event, outcome: reroll, refers: []}}
      - {event: "2:II", expect: {clause: kernel.other_event, outcome: occurs, refers: kernel.other_event, never_says: is over}}
      - {event: "2:II"}
    expect:
      state: {events.II.2.status: finished, events.II.2.played: 2, events.II.2.since: 38}

  - name: An unplayed event has no count
    state: {events: {V.1: {status: unplayed, played: 1}}}
    steps: [{event: V.1}]
    expect: {refused: "is unplayed, yet counted as played"}

  - name: And one under way has one
    state: {events: {V.1: {status: running, played: 0}}}
    expect: {refused: "is running, yet never played"}
