# Claims, slots and options. Shown on Holy Roman Empire.
state:
  game: hre
  turn: 3
  players: [Spain, Austria]
  powers: {Spain: {crowns: 0}, Austria: {crowns: 0}}
  provinces: {"*": {stacks: []}}

cases:
  - name: An event that needs no claim does what the rules say, under its own clause
    steps:
      - {event: 45, power: Spain, expect: {reasons: event_starts, never_says: "| 45:"}}
    expect: {state: {events.45.status: running, events.45.played: 1}}

  - name: A claim that is let stand replaces what the rules say
    steps:
      - {event: 45, outcome: no_event, override: Agreed, expect: {not_reasons: event_starts}}
    expect: {state: {events.45.played: 0}}

  - name: A clause does not act on an illegal step
    steps:
      - {by: Spain, do: roll_boom, dice: [1, 2], expect: {verdict: illegal, clause: HRE.event.46, misses: HRE.event.46}}

  - name: An absurdity does not save a step that has a fault
    state: {provinces: {"*": null}}
    steps:
      - by: Spain
        do: siege
        province: Milan
        attacker: {infantry: 1}
        roll: 1
        expect: {verdict: illegal, clause: base.table}

  - name: A loss keeps to the limits of its own stack
    state:
      provinces:
        Milan: {stacks: [{power: Spain, units: {infantry: 3}, losses: {siege: 2}}]}
        Genoa: {stacks: [{power: Spain, units: {infantry: 1, reiter: 2}, losses: {siege: 1}}]}
    steps:
      - {by: Spain, do: take_losses, province: Milan, units: {infantry: 2}}
    expect: {state: {provinces.Milan.stacks.Spain.units.infantry: 1}}

  - name: Each way to take a loss is listed once, whatever else is open
    state:
      powers: {Austria: {crowns: 9}}
      events: {13: running, 41: {status: running, power: Austria}, 46: {status: running, power: Austria}}
      provinces:
        Milan: {stacks: [{power: Spain, units: {infantry: 4, reiter: 4}, losses: {siege: 4}}]}
        Tyrol: {stacks: [{power: Austria, units: {mercenary_infantry: 9}}]}
    expect:
      warnings: []
      options:
        by: Spain
        legal:
          - "Spain takes losses in Milan: 4 reiter"
          - "Spain takes losses in Milan: 1 infantry and 3 reiter"
          - "Spain takes losses in Milan: 2 infantry and 2 reiter"
          - "Spain takes losses in Milan: 3 infantry and 1 reiter"
          - "Spain takes losses in Milan: 4 infantry"

  - name: A loss of thirty is listed
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 40}, losses: {siege: 30}}]}}}
    expect: {options: {do: take_losses, legal: ["Spain takes losses in Milan: 30 infantry"]}}

  - name: A loss far inside a long range is listed too
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 50}, losses: {siege: 35}}]}}}
    expect: {options: {do: take_losses, legal: ["Spain takes losses in Milan: 35 infantry"]}}

  - name: An optional die that a clause asks for is filled from its range
    state:
      events: {44: {status: running, power: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola, Wallenstein]}]}}
    expect: {options: {do: draw_leader, legal: ["Spain draws a leader to die, roll 1"]}}

  - name: A pick that may not be in the pool is an undecided option
    state:
      powers: {Spain: {crowns: 1, religion: catholic}}
      events: {45: {status: running, power: Spain}}
      states: {Lusatia: {holder: Spain, pile: controlled}, Silesia: {holder: Spain}}
    expect: {options: {do: convert, legal: [Spain converts Lusatia], undecided: [Spain converts Silesia]}}

  - name: In a game of one phase, a duty is owed before the turn ends
    steps:
      - {event: 45}
      - {do: end_turn, expect: {verdict: illegal, clause: HRE.event.45, reasons: end_of_turn, not_reasons: end_of_phase}}
