# A state that lists one province and few totals, as most do.
state:
  game: hre
  turn: 4
  powers: {Spain: {crowns: 12, fleet: 2}}
  provinces: {Posen: {polish: true, looted: true, stacks: [{power: Sweden, units: {infantry: 6}}]}}

cases:
  - name: Famine and plague take what they must, and block nothing
    steps:
      - {event: 21, expect: {refers: HRE.event.21, reasons: {moves: {amount: -3, total: 3}, troops: {province: Posen}}, not_reasons: [must_lose, must_lose_point]}}
      - {event: 31, expect: {refers: HRE.event.31, reasons: [{moves: {amount: -3, total: 0}, troops: {province: Posen}}, plague_held_back]}}
      - {do: end_turn}
    expect: {pending: [], warnings: []}

  - name: A loss from an unknown total is told, and leaves nothing to settle
    steps:
      - {event: 13, roll: 4, expect: {refers: [], reasons: {fined_blindly: {power: Austria, amount: 2}}, never_says: [changes, falls]}}
      - {event: 11, expect: {refers: [], reasons: [{fined: {power: Spain, amount: 2}}, {moves: {total: 10}, crowns: {}}], says: to 1, not_reasons: [fined_blindly, loses_unseen_point]}}
      - {event: 12, expect: {refers: HRE.event.12, reasons: {loses_unseen_point: {power: France}}, never_says: [falls, rises, Spain]}}
      - {event: 12, outcome: no_event, expect: {verdict: illegal, clause: HRE.event.12}}
    expect: {warnings: [], state: {powers.Austria.crowns: unknown, powers.France.fleet: unknown}}

  - name: A known pool may or may not get the point of an unknown fleet
    state: {powers: {France: {force_pool: {}}, Sweden: {force_pool: {}}}}
    steps: [{event: 12, expect: {reasons: {moves: {amount: 1}, force_pool: {power: France}}}}]
    expect: {state: {powers.France.force_pool.naval: unknown, powers.Sweden.force_pool.naval: 0}}

  - name: Where the listed units leave one way, the turn may end, and they become unknown
    steps:
      - {event: 14, expect: {reasons: {must_lose: {steps: 1}}}}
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
    steps: [{event: 14, expect: {reasons: must_lose}}, {do: end_turn, expect: {refers: HRE.event.14}}]
    expect: {state: {provinces.Posen.stacks.Sweden.units.infantry: unknown}}

  - name: A stack that is spared for want of a marker is warned of
    steps: [{event: 16, expect: {reasons: [{remove_by_hand: {where: on_the_baltic}}, remove_other_danes]}}, {do: end_turn}]
    expect: {warnings: HRE.event.16, state: {provinces.Posen.stacks.Sweden.units.infantry: 6}}

  - name: There is no such warning if the marked stacks suffice, or there is no other
    state:
      provinces:
        Riga: {baltic: true, stacks: [{power: Sweden, units: {infantry: 2}}]}
        Paris: {in_france: true, stacks: [{power: France, units: {infantry: 1}}]}
    steps: [{event: 16}, {event: 12, expect: {reasons: {must_lose: {steps: 2}}}}]
    expect: {warnings: []}

  - name: A loss that was only perhaps owed lapses with its turn
    state:
      powers: {Spain: {fleet: null}}
      provinces:
        Genoa: {stacks: [{power: Spain, units: {naval: 1}}]}
        Ulm: {river: unknown, stacks: [{power: Austria, units: {infantry: 2, reiter: 1}}]}
        Paris: {in_france: unknown, stacks: [{power: France, units: {infantry: 1, reiter: 1}}]}
    steps:
      - {event: 11, expect: {reasons: {moves: {amount: -1}, troops: {province: Genoa, power: Spain, unit: naval}}, not_reasons: loses_unseen_point}}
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
    steps: [{event: 21, expect: {refers: [HRE.event.21], reasons: {remove_by_hand: {power: Sweden, steps: 3}, in_province: {province: Posen}}, not_reasons: [must_lose, must_lose_point, rest_of_the_map]}}]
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
    steps: [{event: 21, expect: {reasons: {stack_line: {province: Inland, power: Spain, what: base_loss}}, never_says: Away}}]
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
    steps: [{event: 15, expect: {reasons: [{remove_by_hand: {power: Spain}, in_province: {province: Milan}}, {remove_by_hand: {power: Austria}, in_province: {province: Venice}}], never_says: [Savoy, Posen, Austria in Milan]}}]
    expect: {state: {states.Milan.holder: unknown, states.Venice.holder: Austria, states.Savoy.holder: Spain}}

  - name: A revolt among uncounted units goes to the table
    state:
      states: {Bohemia: {holder: Spain, pile: conquered, provinces: [Prague, Pilsen]}}
      provinces: {"*": {stacks: []}, Prague: {stacks: [{power: Spain}]}, Milan: {stacks: [{power: Spain}]}}
    steps:
      - {event: 42, power: Spain, expect: {reasons: {remove_by_hand: {power: Spain}, in_province: {province: Prague}}, not_reasons: other_cards, never_says: [Pilsen by hand, Milan]}}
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
