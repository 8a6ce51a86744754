# Where the foreign wars stop: other events, other provinces, and steps that are not theirs.
state:
  game: hre
  turn: 10
  powers:
    Spain: {crowns: 5, fleet: 2}
    Austria: {crowns: 5}
    Sweden: {crowns: 2, fleet: 2}
    Hanseatic League: {fleet: 1}
  provinces: {"*": {stacks: []}}

cases:
  - name: Wars that are not rolled owe and change nothing
    loads: [hre/foreign_wars]
    state:
      readings: {baltic_war_voided: used_up}
      events: {44: {status: running, power: Spain}}
      states: {Savoy: {holder: Spain}, Posen: {holder: Spain}}
      provinces:
        "*": null
        Posen: {stacks: [{power: Spain, units: {reiter: unknown}, leaders: [Spinola]}]}
    steps:
      - by: Spain
        do: draw_leader
        roll: 1
        expect: {misses: [HRE.event.13, HRE.event.15, HRE.event.16, HRE.event.note], refers: HRE.event.44}
    expect: {pending: [], state: {powers.Spain.crowns: 5, events.16.played: 0, states.Savoy.holder: Spain}}

  - name: A revolt that empties a province is no Italian uprising
    loads: [hre/foreign_wars]
    state:
      states: {Bohemia: {holder: Spain, pile: conquered, provinces: [Prague]}}
      provinces: {Prague: {stacks: [{power: Spain, units: {infantry: 1}}]}}
    steps: [{event: 42, power: Spain, expect: {says: Bohemia becomes independent, misses: HRE.event.15}}]

  - name: A die that an event has no use for is refused under that event alone
    steps:
      - event: 14
        roll: 1
        expect: {verdict: illegal, clause: HRE.event.14, says: takes no `roll`, never_says: pirates}

  - name: A war that the game master calls off costs nothing
    steps: [{event: 11, outcome: no_event, override: agreed at the table}]
    expect: {state: {powers.Spain.crowns: 5, powers.Spain.fleet: 2}}

  - name: Losses from unknown totals are each told once, as such
    state: {powers: {Spain: null}}
    steps:
      - event: 11
        expect:
          says: [its treasury is unknown, its strength is unknown]
          never_says: [as many as it has., falls]
          refers: []

  - name: A power with no fleet strength loses no ship
    state: {powers: {Spain: {fleet: 0}}, provinces: {Genoa: {stacks: [{power: Spain, units: {naval: 1}}]}}}
    steps: [{event: 11}]
    expect: {state: {powers.Spain.fleet: 0, provinces.Genoa.stacks.Spain.units.naval: 1}}

  - name: A riot of leaders alone does not hold up a war's loss of Combat units
    state:
      events: {41: {status: running, power: Sweden}}
      provinces:
        Riga: {stacks: [{power: Sweden, units: {mercenary_leader: 1}}]}
        Posen: {stacks: [{power: Sweden, units: {infantry: 2}}]}
    steps: [{event: 14}]
    expect: {pending: HRE.event.41, state: {provinces.Posen.stacks.Sweden.units.infantry: 1}}

  - name: A third power's unit holds its province in an uprising, whatever else stands there
    state:
      partial: [provinces.Milan.stacks]
      states: {Milan: {holder: France}}
      provinces: {Milan: {stacks: [{power: France, units: {infantry: 1}}]}}
    steps: [{event: 15, expect: {refers: HRE.event.15, never_says: independent}}]
    expect: {state: {states.Milan.holder: France}}

  - name: A Baltic War that is used up in vain counts as played once
    state: {states: {Denmark: {holder: Sweden}}, readings: {baltic_war_voided: used_up}}
    steps: [{event: 16, expect: {outcome: no_event}}]
    expect: {state: {events.16.played: 1, events.16.status: finished}}

  - name: One that the game master lets occur is played in earnest, down to the last Dane in the pool
    state:
      readings: {baltic_war_voided: used_up}
      states: {Denmark: {holder: Sweden}}
      powers: {Denmark: {force_pool: {reiter: 1}}}
    steps: [{event: 16, outcome: occurs, override: agreed at the table}]
    expect: {state: {events.16.marked_off: false, states.Denmark.removed: true, powers.Denmark.force_pool.reiter: 0}}
