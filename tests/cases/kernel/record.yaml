# What a step writes in the record of an event, and what it leaves alone. Shown on Period V.
state:
  game: eu
  turn: 38
  wars: []
  peter_received: false

cases:
  - name: Only the event that is rolled has an outcome
    loads: [eu/v10_peter, eu/v17_de_witt]
    state: {peter_received: true, events: {V.15: {status: finished, since: 30}}}
    steps:
      - {by: TUR, do: monarch_dies, expect: {outcome: null, misses: V.17.pre.1, never_says: marked off}}
      - {event: V.15, outcome: exhausted, expect: {outcome: exhausted, never_says: [V.10, V.17]}}

  - name: An event with a condition is cited by that condition
    steps:
      - {event: V.10, expect: {outcome: occurs, says: "V.10.pre.1: nothing bars", never_says: "V.10: nothing bars"}}

  - name: An event that is not refused occurs, and one that is refused is marked off
    steps:
      - {event: V.15, outcome: offered, expect: {outcome: occurs, not_reasons: [refused_by, who_inherits_instead]}}
      - {event: V.10, outcome: offered, expect: {verdict: illegal, clause: V.10.pre.1}}
      - {event: V.17, outcome: declined, expect: {reasons: event_spent}}
      - {event: V.17, outcome: declined, expect: {verdict: illegal, clause: V.17, misses: V.17.pre.1}}

  - name: An answer to no offer sets nothing going
    steps:
      - by: HOL
        do: accept_event
        event: V.16
        expect: {verdict: illegal, clause: kernel.offer, misses: V.16.events.1}
      - {by: HOL, do: decline_event, event: V.17, expect: {verdict: illegal, clause: V.17.pre.1, misses: V.17.pre.1}}

  - name: A barred event that is let stand occurs, and is not marked off as well
    state: {peter_received: true}
    steps:
      - {event: V.10, override: Agreed, expect: {reasons: event_starts, never_says: counts as played}}
    expect:
      state: {events.V.10.status: running, events.V.10.marked_off: false}

  - name: An acceptance that is let stand without an offer counts as the first play, and lowers no count
    state: {events: {V.15: {status: finished, played: 2, since: 30}}}
    steps:
      - {by: HOL, do: accept_event, event: V.17, override: Agreed}
      - {by: TUR, do: accept_event, event: V.15, override: Agreed}
    expect:
      state: {events.V.17.status: running, events.V.17.played: 1, events.V.15.played: 2}

  - name: The count of plays stops at the most that a state can hold
    state: {events: {II.2: {status: finished, played: 998}}}
    steps: [{event: II.2}, {event: II.2}]
    expect: {state: {events.II.2.played: 999}}

  - name: Marking off an event does not undo an earlier play
    state: {events: {II.2: finished}}
    steps: [{event: II.2, outcome: mark_off}]
    expect: {state: {events.II.2.played: 1, events.II.2.marked_off: false}}

  - name: An event that was marked off has no age, so no term runs from it
    state: {events: {V.17: {status: running, marked_off: true, since: 37, term: 4}}}
    expect: {not_in_force: V.17.events.1}
