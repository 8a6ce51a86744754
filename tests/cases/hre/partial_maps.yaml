# A state that lists one province and few totals, as most do.
state:
  game: hre
  turn: 4
  powers: {Spain: {crowns: 12, fleet: 2}}
  provinces: {Posen: {polish: true, looted: true, stacks: [{power: Sweden, units: {infantry: 6}}]}}

cases:
  - name: Famine and plague take what they must, and block nothing
    steps:
      - {event: 21, expect: {refers: HRE.event.21, says: "Posen falls by 3, to 3", never_says: must choose}}
      - {event: 31, expect: {refers: HRE.event.31, says: ["Posen falls by 3, to 0", before turn 5]}}
      - {do: end_turn}
    expect: {pending: [], warnings: []}

  - name: A loss from an unknown total is told, and leaves nothing to settle
    steps:
      - {event: 13, roll: 4, expect: {refers: [], says: "Austria loses 2 crowns, or as many as it has (its treasury is unknown)", never_says: [changes, falls]}}
      - {event: 11, expect: {refers: [], says: ["Spain loses 2 crowns", "to 10", "to 1"], never_says: [treasury is unknown, if it has one]}}
      - {event: 12, expect: {refers: HRE.event.12, says: France loses a fleet point, never_says: [falls, rises, Spain]}}
      - {event: 12, outcome: no_event, expect: {verdict: illegal, clause: HRE.event.12}}
    expect: {warnings: [], state: {powers.Austria.crowns: unknown, powers.France.fleet: unknown}}

  - name: A known pool may or may not get the point of an unknown fleet
    state: {powers: {France: {force_pool: {}}, Sweden: {force_pool: {}}}}
    steps: [{event: 12, expect: {says: force pool of France rises by 1}}]
    expect: {state: {powers.France.force_pool.naval: unknown, powers.Sweden.force_pool.naval: 0}}

  - name: Where the listed units leave one way, the turn may end, and they become unknown
    steps:
      - {event: 14, expect: {says: must choose 1 of its units}}
      - {do: end_turn, expect: {refers: HRE.event.14}}
      - {by: Sweden, do: take_losses_elsewhere, expect: {verdict: illegal, clause: base.loss}}
    expect: {pending: [], state: {provinces.Posen.stacks.Sweden.units.infantry: unknown}}

  - name: The player may take the one way that the listed units leave
    steps: [{event: 14}, {by: Sweden, do: take_losses, province: Posen, units: {infantry: 1}}, {do: end_turn, expect: {refers: []}}]
    expect: {pending: [], state: {provinces.Posen.stacks.Sweden.units.infantry: 5}}

  - name: Where they leave a choice, it is owed
    state: {provinces: {Riga: {stacks: [{power: Sweden, units: {infantry: 1}}]}}}
    steps: [{event: 14}, {do: end_turn, expect: {verdict: illegal, clause: HRE.event.14}}]

  - name: Two losses on two gendarmes are a choice, and one loss is not
    state:
      provinces: {Posen: {baltic: true, stacks: [{power: Sweden, units: {gendarme: 2}}]}}
    steps:
      - {event: 16}
      - {do: end_turn, expect: {verdict: illegal, clause: HRE.event.16}}
      - {by: Sweden, do: take_losses_elsewhere}
      - {event: 14}
      - {do: end_turn}
    expect: {warnings: []}

  - name: Two losses on infantry, or on all that is listed, are no sure choice
    state:
      provinces:
        Posen: {baltic: true}
        Paris: {in_france: true, stacks: [{power: France, units: {infantry: 1, reiter: 1}}]}
    steps: [{event: 16}, {event: 12}, {do: end_turn, expect: {refers: [HRE.event.12, HRE.event.16]}}]
    expect: {warnings: []}

  - name: A stack that is not counted may bear the loss
    state: {provinces: {"*": {stacks: []}, Riga: {stacks: [{power: Sweden}]}}}
    steps: [{event: 14, expect: {says: must choose}}, {do: end_turn, expect: {refers: HRE.event.14}}]
    expect: {state: {provinces.Posen.stacks.Sweden.units.infantry: unknown}}

  - name: A stack that is spared for want of a marker is warned of
    steps: [{event: 16, expect: {says: [on the Baltic Sea, Danish leaders]}}, {do: end_turn}]
    expect: {warnings: HRE.event.16, state: {provinces.Posen.stacks.Sweden.units.infantry: 6}}

  - name: There is no such warning if the marked stacks suffice, or there is no other
    state:
      provinces:
        Riga: {baltic: true, stacks: [{power: Sweden, units: {infantry: 2}}]}
        Paris: {in_france: true, stacks: [{power: France, units: {infantry: 1}}]}
    steps: [{event: 16}, {event: 12, expect: {says: must choose 2}}]
    expect: {warnings: []}

  - name: A loss that was only perhaps owed lapses with its turn
    state:
      powers: {Spain: {fleet: null}}
      provinces:
        Genoa: {stacks: [{power: Spain, units: {naval: 1}}]}
        Ulm: {river: unknown, stacks: [{power: Austria, units: {infantry: 2, reiter: 1}}]}
        Paris: {in_france: unknown, stacks: [{power: France, units: {infantry: 1, reiter: 1}}]}
    steps:
      - {event: 11, expect: {says: naval count of Spain in Genoa falls by 1, never_says: if it has one}}
      - {event: 21}
      - {event: 12}
      - {by: Spain, do: income, amount: 1, expect: {never_says: owes}}
      - {do: end_turn, expect: {refers: [HRE.event.11, HRE.event.12, HRE.event.21]}}
      - {event: 11}
    expect: {pending: [], state: {provinces.Ulm.stacks.Austria.units.reiter: unknown}}

  - name: An uncounted stack shakes its neighbours, their weaker sides and their pools
    state:
      powers: {Sweden: {force_pool: {}}}
      provinces:
        "*": {stacks: []}
        Posen: {stacks: [{power: Sweden, units: {gendarme: 1, reiter: unknown, infantry: 2, leader: 1}}]}
        Riga: {stacks: [{power: Sweden, units: {light_cavalry: 1}}]}
    steps: [{event: 21, expect: {refers: [HRE.event.21], says: [take 3 of the Combat units of Sweden in Posen], never_says: [must choose, wherever]}}]
    expect:
      pending: []
      state:
        provinces.Posen.stacks.Sweden.units.gendarme: unknown
        provinces.Posen.stacks.Sweden.units.reduced_gendarme: unknown
        provinces.Posen.stacks.Sweden.units.leader: 1
        provinces.Riga.stacks.Sweden.units.light_cavalry: 1
        powers.Sweden.force_pool.infantry: unknown
        powers.Sweden.force_pool.light_cavalry: 0

  - name: An uncounted friend may hold ships, unless it is blockaded or inland
    state:
      powers: {Spain: {allies: [Austria]}}
      provinces:
        Open: {coastal: true, stacks: [{power: Spain, units: {infantry: 4}}, {power: Austria}]}
        Shut: {coastal: true, stacks: [{power: Spain, units: {infantry: 4}}, {power: Austria, blockaded: true}]}
        Foe: {coastal: true, stacks: [{power: Spain, units: {infantry: 4}}, {power: France}]}
        Inland: {stacks: [{power: Spain, units: {infantry: 4}}, {power: Austria}]}
        Away: {off_map: true, stacks: [{power: Spain, units: {infantry: 4}}, {power: Austria}]}
    steps: [{event: 21, expect: {says: "Spain in Inland: 1 loss", never_says: Away}}]
    expect:
      state:
        provinces.Open.stacks.Spain.units.infantry: unknown
        provinces.Shut.stacks.Spain.units.infantry: 3
        provinces.Foe.stacks.Spain.units.infantry: 3
        provinces.Inland.stacks.Spain.units.infantry: 3

  - name: An uprising among uncounted units may free a state
    state:
      states: {Milan: {holder: Spain}, Venice: {holder: Austria}, Savoy: {holder: Spain}}
      provinces:
        Milan: {stacks: [{power: Spain}]}
        Venice: {stacks: [{power: Austria}, {power: France, units: {infantry: 1}}]}
        Savoy: {stacks: [{power: France}]}
    steps: [{event: 15, expect: {says: [Spain in Milan by hand, Austria in Venice by hand], never_says: [Savoy, Posen, Austria in Milan]}}]
    expect: {state: {states.Milan.holder: unknown, states.Venice.holder: Austria, states.Savoy.holder: Spain}}

  - name: A revolt among uncounted units goes to the table
    state:
      states: {Bohemia: {holder: Spain, pile: conquered, provinces: [Prague, Pilsen]}}
      provinces: {"*": {stacks: []}, Prague: {stacks: [{power: Spain}]}, Milan: {stacks: [{power: Spain}]}}
    steps:
      - {event: 42, power: Spain, expect: {says: Spain in Prague by hand, never_says: [Pilsen by hand, Milan, any cards]}}
      - {event: 41, power: Spain, expect: {refers: HRE.event.41}}
      - {event: 41, power: Sweden, expect: {refers: []}}
    expect: {state: {states.Bohemia.holder: unknown}}

  - name: Units that are not counted may be there to move
    state: {provinces: {Riga: {stacks: [{power: Sweden}]}, Ulm: {stacks: []}}}
    steps:
      - {by: Sweden, do: move, from: Posen, to: Ulm, units: {reiter: 1}, expect: {verdict: illegal, clause: base.move}}
      - {by: Sweden, do: move, from: Ulm, to: Posen, units: {reiter: 1}, expect: {verdict: illegal, clause: base.move}}
      - {by: Sweden, do: move, from: Riga, to: Ulm, units: {reiter: 1}, expect: {verdict: undecided, clause: base.move}}
      - {by: Sweden, do: move, from: Milan, to: Ulm, leaders: [Gustavus], expect: {verdict: undecided, clause: base.move}}
      - {by: Sweden, do: move, from: Posen, to: Savoy, units: {infantry: 1}}
    expect: {state: {provinces.Savoy.stacks.Sweden.units.reiter: unknown, provinces.Posen.stacks.Sweden.units.infantry: 5}}
