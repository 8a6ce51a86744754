state: {game: eu, turn: 39, wars: [], peter_received: false}

cases:
  - name: A RUS that has had Peter uses the event up
    state: {peter_received: true}
    steps:
      - {event: V.10, outcome: mark_off_played, expect: {clause: V.10.pre.1, fires: V.10.pre.1, misses: V.10.events.1}}
    expect: {not_in_force: V.10.events.1}

  - name: Nobody can tell without knowing that
    state: {peter_received: null}
    steps:
      - {event: V.10, expect: {verdict: undecided, clause: V.10.pre.1, missing: peter_received}}

  - name: The present tsar rules on, with Peter as his heir
    steps:
      - {event: V.10, expect: {clause: V.10.pre.1, fires: V.10.events.1, misses: V.10.pre.1, not_reasons: peter_accedes, never_says: "53.11"}}
      - {do: end_turn}
      - {by: FRA, do: monarch_dies, expect: {misses: V.10.events.1}}
      - {do: end_turn}
    expect: {state: {peter_received: true}, in_force: {V.10.events.1: {peter_is_heir: {until: until_the_tsar_dies}}}}

  - name: Peter succeeds once, with a normal roll for his reign
    state: {events: {V.10: {since: 37}}}
    steps:
      - {by: RUS, do: monarch_dies, expect: {refers: V.10.events.1, reasons: peter_accedes}}
      - {do: end_turn}
      - {by: RUS, do: monarch_dies, expect: {misses: V.10.events.1}}
    expect: {state: {events.V.10.status: finished}, in_force: {V.10.events.1: peter_rules_apply}}

  - name: By the other reading his rules start at once
    state: {events: {V.10: {since: 37}}, readings: {peter_rules_start: at_once}}
    expect: {in_force: {V.10.events.1: peter_rules_apply}}
