# Where the internal affairs stop: other events, other powers, and steps that are not theirs.
state:
  game: hre
  turn: 3
  players: [Spain, Austria]
  powers: {Spain: {crowns: 2, religion: catholic}, Austria: {crowns: 2}}
  provinces: {"*": {stacks: []}}

cases:
  - name: No power is drawn for an event that is not an internal affair
    loads: [hre/affairs]
    steps:
      - {event: 21, power: France, expect: {verdict: illegal, clause: HRE.event.21, never_says: among the players}}
      - {event: 13, expect: {misses: base.draw}}
      - {do: select_power, event: 13, power: Spain, expect: {verdict: illegal, clause: base.draw}}
      - {do: roll_raid, roll: 1}
      - {do: end_turn, expect: {misses: [HRE.event.44, HRE.event.45]}}

  - name: An empty list of players says nothing of who may be drawn
    state: {players: []}
    steps: [{event: 42, power: Denmark, expect: {says: strikes Denmark}}]

  - name: A draw that is owed is not made by the draw for another event
    state: {events: {42: running}}
    steps:
      - {event: 45, power: Spain, expect: {never_says: Revolt}}
      - do: select_power
        event: 42
        power: France
        expect: {verdict: illegal, clause: HRE.event.42, never_says: base.draw}
    expect: {pending: HRE.event.42}

  - name: Wages run from none to the units or the crowns, whichever are fewer
    state:
      events: {41: {status: running, power: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 3}}]}}
    steps:
      - do: select_power
        event: 41
        power: Spain
        expect: {verdict: illegal, clause: base.draw, never_says: rioting troops}
      - by: Spain
        do: pay_troops
        amount: 5
        expect: {verdict: illegal, clause: HRE.event.41, says: from 0 to 2, never_says: to 3}
      - {by: Spain, do: income, amount: 2}
      - by: Spain
        do: pay_troops
        amount: 5
        expect: {verdict: illegal, clause: HRE.event.41, says: from 0 to 3, never_says: to 4}

  - name: A riot that is under way waits for its answer, even with an empty treasury
    state:
      powers: {Spain: {crowns: 0}}
      events: {41: {status: running, power: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 1}}]}}
    steps: [{by: Austria, do: income, amount: 1, expect: {misses: HRE.event.41}}]
    expect: {pending: HRE.event.41, state: {provinces.Milan.stacks.Spain.units.mercenary_reiter: 1}}

  - name: A power with neither crowns nor non-national units loses nothing to a riot
    state: {powers: {Spain: {crowns: 0}}, provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 1}}]}}}
    steps: [{event: 41, power: Spain, expect: {refers: [], never_says: [marauders, must choose]}}]
    expect: {pending: [], state: {events.41.status: finished, provinces.Milan.stacks.Spain.units.infantry: 1}}

  - name: An affair that the game master draws anew concerns only the new power
    state:
      events: {41: {status: running, power: Spain}, 44: {status: running, power: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 1, leader: 2}}]}}
    steps:
      - {event: 41, power: Austria, override: the wrong power was drawn}
      - {event: 44, power: Austria, override: the wrong power was drawn}
    expect: {pending: [], state: {events.41.status: finished, events.44.status: finished}}

  - name: A revolt takes one unit from a stack that is not counted
    state:
      states: {Bohemia: {holder: Spain, pile: conquered, provinces: [Prague]}}
      provinces: {Prague: {stacks: [{power: Spain}]}}
    steps: [{event: 42, power: Spain, expect: {says: take 1 of the Combat units of Spain in Prague}}]

  - name: No leader dies by another step's die, or by a lot that is not there
    state:
      events: {44: {status: running, power: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}
    steps:
      - {event: 13, roll: 1, expect: {misses: HRE.event.44}}
      - {by: Austria, do: draw_leader, expect: {verdict: illegal, clause: HRE.event.44, never_says: needs its `roll`}}
      - by: Spain
        do: draw_leader
        leader: Spinola
        expect: {verdict: illegal, clause: HRE.event.44, says: needs its `roll`, never_says: that lot}
      - {by: Spain, do: draw_leader, roll: 2, expect: {verdict: illegal, clause: HRE.event.44, says: from 1 to 1}}
      - {by: Spain, do: draw_leader, roll: 1, expect: {says: Spinola dies}}
    expect: {warnings: []}

  - name: On a map with gaps a draw among a stated number of lots needs no warning
    state: {provinces: {"*": null, Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}}
    steps:
      - {event: 44, power: Spain, expect: {refers: []}}
      - {by: Spain, do: draw_leader, roll: 1, among: 2, expect: {says: Spinola dies}}
    expect: {warnings: []}

  - name: A death among no listed leaders offers no draw, and holds up no later one
    state:
      events: {13: running, 44: {status: running, power: Austria}}
      provinces: {"*": null, Milan: {stacks: [{power: Spain, units: {leader: 2}}]}}
    steps:
      - {by: Austria, do: draw_leader, roll: 1, among: 1, expect: {verdict: illegal, clause: HRE.event.44}}
      - {event: 44, power: Spain, expect: {refers: []}}
    expect: {pending: [HRE.event.13, HRE.event.44]}

  - name: The odds of a death are those of the power, even if it has only one leader
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}}
    expect: {odds: {step: {event: 44}, outcomes: {Austria is drawn: 1/2, Spain is drawn: 1/2}}}

  - name: With crowns to spare, conversion is limited by the Controlled pile
    state:
      events: {45: {status: running, power: Spain}}
      states: {Silesia: {holder: Spain, pile: controlled}}
    steps:
      - by: Spain
        do: convert
        states: [Silesia, Milan, Savoy]
        expect: {verdict: illegal, clause: HRE.event.45, says: at most 1, never_says: at most 2}
