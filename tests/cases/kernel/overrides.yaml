# An override takes its full effects.
state:
  game: eu
  turn: 37
  wars: []
  names: {province: [Diu]}
  colonies:
    - {province: Goa, owner: Portugal, kind: tp, area: Marathi, level: 3, fort: 1}

cases:
  - name: The outcome that is imposed on a die is the one reported and kept
    state: {events: {V.2: {since: 37, rolled: []}}}
    steps:
      - {do: roll_india, province: Goa, roll: 10, outcome: unharmed, override: Cocked die, expect: {outcome: unharmed}}
    expect: {state: {colonies.Goa.level: 3}, warnings: []}

  - name: Without an override a false claim changes no outcome
    state: {events: {V.2: {since: 37, rolled: []}}}
    steps:
      - do: roll_india
        province: Goa
        roll: 10
        outcome: unharmed
        expect: {verdict: illegal, clause: V.2.events.1, outcome: destroyed}

  - name: An override that claims nothing leaves the die its outcome
    state: {events: {V.2: {since: 37, rolled: []}}}
    steps:
      - {do: roll_india, province: Goa, roll: 5, override: Late, expect: {outcome: loses_a_level}}
    expect: {state: {colonies.Goa.level: 2}}

  - name: An event that is let stand is reported as it was claimed
    state: {events: {V.15: finished}}
    steps:
      - {event: V.15, override: Agreed, expect: {outcome: occurs, reasons: event_starts}}
    expect: {state: {events.V.15.status: running}}

  - name: An offer that the rules allow is no other outcome for being overridden
    steps:
      - {event: V.15, outcome: offered, override: Agreed, expect: {outcome: occurs}}

  - name: A duty that a late event brings is met late, and nothing else is
    state: {phase: income}
    steps:
      - {event: V.2, override: Forgotten}
      - {do: end_turn, expect: {verdict: illegal, clause: V.2.events.1, reasons: {end_of_phase: {phase: events}}, not_reasons: end_of_turn}}
      - {event: V.15, expect: {verdict: illegal, clause: kernel.clock, reasons: phase_is_over}}
      - {do: roll_india, province: Diu, roll: 5, expect: {verdict: illegal, clause: kernel.clock}}
      - {do: roll_india, province: Goa, roll: 5}
      - {do: end_turn}
    expect: {state: {colonies.Goa.level: 2}}

  - name: A right that is not owed stays in its phase, whatever else is owed late
    state:
      phase: income
      provinces: {Nord: {owner: SPA, occupier: FRA}}
      events: {V.2: {since: 37, rolled: []}, V.3: {since: 37, played: 1}}
    steps:
      - {by: FRA, do: annex, province: Nord, expect: {verdict: illegal, clause: kernel.clock, reasons: phase_is_over}}

  - name: A die that may have been owed in a phase that is over leaves no doubt
    state: {phase: income, events: {V.2: {since: 37}}}
    steps:
      - {do: end_turn, expect: {refers: []}}
    expect: {state: {colonies.Goa.level: 3}}
