state:
  game: hre
  turn: 3
  players: [Spain, Austria]
  powers: {Spain: {crowns: 2, religion: catholic}}
  provinces: {"*": {stacks: []}}

cases:
  - name: The draw of a power may follow, among the players
    steps:
      - {event: 42, power: France, expect: {verdict: illegal, clause: base.draw}}
      - {event: 42}
    expect:
      pending: HRE.event.42
      options: {do: select_power, mandatory: true, legal: [event 42 strikes Austria, event 42 strikes Spain]}

  - name: Without a list of players any power may be drawn, but not the marauders
    state: {players: null}
    steps:
      - {event: 42, power: Denmark}
      - {event: 42, power: Marauders, expect: {verdict: illegal, clause: base.draw}}

  - name: Every power but the marauders may be drawn if the players are not all listed
    state: {players: [Spain], partial: [players], events: {43: running}}
    expect:
      odds: {step: {event: 42}, outcomes: {}}
      options:
        do: select_power
        legal:
          - event 43 strikes Austria
          - event 43 strikes Bavaria
          - event 43 strikes Denmark
          - event 43 strikes France
          - event 43 strikes Hanseatic League
          - event 43 strikes Palatinate
          - event 43 strikes Spain
          - event 43 strikes Sweden

  - name: No power is drawn for an event that is not an internal affair
    loads: [hre/affairs]
    state: {powers: {Austria: {crowns: 2}}}
    steps:
      - {event: 21, power: France, expect: {verdict: illegal, clause: HRE.event.21, not_reasons: not_a_player}}
      - {event: 13, expect: {misses: base.draw}}
      - {do: select_power, event: 13, power: Spain, expect: {verdict: illegal, clause: base.draw}}
      - {do: roll_raid, roll: 1}
      - {do: end_turn, expect: {misses: [HRE.event.44, HRE.event.45]}}

  - name: An empty list of players says nothing of who may be drawn
    state: {players: [], powers: {Austria: {crowns: 2}}}
    steps: [{event: 42, power: Denmark, expect: {reasons: {struck: {power: Denmark}}}}]

  - name: An affair that is typed in without its power asks for the draw before any answer
    state: {events: {41: running, 44: running, 45: {since: 3}, 46: running}}
    steps:
      - {by: Spain, do: pay_troops, amount: 0, expect: {verdict: illegal, clause: HRE.event.41, reasons: draw_owed, never_says: boom}}
      - {by: Spain, do: draw_leader, roll: 1, expect: {verdict: illegal, clause: HRE.event.44, reasons: draw_owed}}
      - {by: Spain, do: convert, states: [Milan], expect: {verdict: illegal, clause: HRE.event.45, reasons: draw_owed}}
      - {by: Spain, do: roll_boom, dice: [1, 1], expect: {verdict: illegal, clause: HRE.event.46, reasons: draw_owed}}

  - name: A draw that is owed is not made by the draw for another event
    state: {powers: {Austria: {crowns: 2}}, events: {42: running}}
    steps:
      - {event: 45, power: Spain, expect: {never_says: Revolt}}
      - do: select_power
        event: 42
        power: France
        expect: {verdict: illegal, clause: HRE.event.42, never_says: base.draw}
    expect: {pending: HRE.event.42}

  - name: An affair that the game master draws anew concerns only the new power
    state:
      powers: {Austria: {crowns: 2}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 1, leader: 2}}]}}
      events: {41: {status: running, power: Spain}, 44: {status: running, power: Spain}}
    steps:
      - {event: 41, power: Austria, override: the wrong power was drawn}
      - {event: 44, power: Austria, override: the wrong power was drawn}
    expect: {pending: [], state: {events.41.status: finished, events.44.status: finished}}

  - name: A death among no listed leaders offers no draw, and holds up no later one
    state:
      powers: {Austria: {crowns: 2}}
      provinces: {"*": null, Milan: {stacks: [{power: Spain, units: {leader: 2}}]}}
      events: {13: running, 44: {status: running, power: Austria}}
    steps:
      - {by: Austria, do: draw_leader, roll: 1, among: 1, expect: {verdict: illegal, clause: HRE.event.44}}
      - {event: 44, power: Spain, expect: {refers: []}}
    expect: {pending: [HRE.event.13, HRE.event.44]}

  - name: Unpaid non-national units become marauders
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 4, mercenary_infantry: 3}}]}}}
    steps:
      - {event: 41, power: Spain, expect: {fires: HRE.event.41, misses: HRE.event.42, refers: []}}
      - {by: Spain, do: move, from: Milan, to: Savoy, units: {infantry: 1}, expect: {verdict: illegal, clause: HRE.event.41}}
      - {by: Spain, do: pay_troops, amount: 3, expect: {verdict: illegal, clause: HRE.event.41}}
      - {by: Spain, do: pay_troops, amount: 2}
    expect:
      pending: []
      state:
        powers.Spain.crowns: 0
        provinces.Milan.stacks.Spain.units.infantry: 4
        provinces.Milan.stacks.Spain.units.mercenary_infantry: 2
        provinces.Milan.stacks.Marauders.units.mercenary_infantry: 1

  - name: The power chooses who goes unpaid, and they desert whole
    state:
      powers: {Spain: {crowns: 9}}
      provinces: {"*": null, Milan: {stacks: [{power: Spain, units: {mercenary_gendarme: 1, mercenary_reiter: 1}}]}}
    steps:
      - {event: 41, power: Spain, expect: {refers: HRE.event.41}}
      - {by: Spain, do: pay_troops, amount: 3, expect: {verdict: illegal, clause: HRE.event.41}}
      - {by: Spain, do: pay_troops, amount: 1}
      - {by: Spain, do: take_losses, province: Milan, units: {mercenary_gendarme: 1}}
    expect: {pending: [], state: {provinces.Milan.stacks.Spain.units.reduced_mercenary_gendarme: 0}}

  - name: With no crowns, or no such units, there is nothing to choose
    state: {powers: {Spain: {crowns: 0}}, provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 2}}]}}}
    steps: [{event: 41, power: Spain}, {event: 41, power: Austria}]
    expect: {pending: [], state: {provinces.Milan.stacks.Marauders.units.mercenary_reiter: 2}}

  - name: With an unknown treasury the riot waits for its answer
    state: {provinces: {Milan: {stacks: [{power: Austria, units: {mercenary_reiter: 2}}]}}}
    steps: [{event: 41, power: Austria, expect: {refers: []}}]
    expect: {pending: HRE.event.41, state: {provinces.Milan.stacks.Austria.units.mercenary_reiter: 2}}

  - name: A power may pay none of its troops, be it rich or poor
    state:
      powers: {Spain: {crowns: 1}, Austria: {crowns: 2}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 2}}, {power: Austria, units: {mercenary_reiter: 2}}]}}
    steps:
      - {event: 41, power: Spain}
      - {by: Spain, do: pay_troops, amount: 0}
      - {event: 41, power: Austria}
      - {by: Austria, do: pay_troops, amount: 0}
    expect: {state: {provinces.Milan.stacks.Marauders.units.mercenary_reiter: 4}}

  - name: Mercenary leaders riot too
    state:
      provinces:
        Milan: {stacks: [{power: Spain, units: {mercenary_leader: 1, leader: 1}, leaders: [Spinola, Gustavus]}]}
        Prague: {stacks: [{power: Austria, units: {}, leaders: [Wallenstein]}]}
    steps:
      - {event: 41, power: Spain, expect: {reasons: {leader_may_riot: {leader: Spinola}}, not_reasons: a_provider}}
      - {by: Spain, do: pay_troops, amount: 2, expect: {verdict: illegal, clause: HRE.event.41}}
      - {by: Spain, do: pay_troops, amount: 0, expect: {refers: []}}
      - {event: 41, power: Austria, expect: {reasons: {leader_riots: {leader: Wallenstein}}, never_says: if Wallenstein}}
    expect:
      pending: []
      readings: riot_leaders
      state: {provinces.Milan.stacks.Marauders.units.mercenary_leader: 1, provinces.Milan.stacks.Spain.units.leader: 1}

  - name: By the other reading mercenary leaders do not riot
    state:
      readings: {riot_leaders: combat_units_only}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_leader: 1}, leaders: [Wallenstein]}]}}
    steps: [{event: 41, power: Spain, expect: {refers: []}}]
    expect: {pending: []}

  - name: While a riot waits, its power places no non-national units
    state:
      powers: {Spain: {crowns: 9}, Austria: {crowns: 9}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 1}}]}}
    steps:
      - {event: 41, power: Spain}
      - {by: Spain, do: buy, units: {mercenary_reiter: 1}, province: Savoy, expect: {verdict: illegal, clause: HRE.event.41}}
      - {by: Spain, do: buy, units: {reiter: 1}, province: Savoy}
      - {by: Spain, do: buy, units: {mercenary_reiter: 1}}
      - {by: Austria, do: buy, units: {mercenary_reiter: 1}, province: Savoy}
      - {by: Austria, do: income, amount: 1}
    expect: {warnings: []}

  - name: Income before a riot is answered is warned of
    state: &riot
      events: {41: {status: running, power: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 3}}]}}
    steps: [{by: Spain, do: income, amount: 1}]
    expect: {warnings: HRE.event.41}

  - name: A boom without a riot is not warned of
    steps: [{event: 46, power: Spain, dice: [1, 1]}]
    expect: {warnings: []}

  - name: A boom before a riot is answered is warned of
    state: *riot
    steps: [{event: 46, power: Spain, dice: [1, 1]}]
    expect: {warnings: HRE.event.41}

  - name: Wages that an override lets another power pay take their effects, and settle no other riot
    state:
      powers: {Austria: {crowns: 1}}
      events: {41: {status: running, power: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 1}}, {power: Austria, units: {mercenary_infantry: 3}}]}}
    steps: [{by: Austria, do: pay_troops, amount: 1, override: agreed}]
    expect: {pending: HRE.event.41, state: {provinces.Milan.stacks.Marauders.units.mercenary_infantry: 2, powers.Austria.crowns: 0}}

  - name: A riot holds up only the rioting stacks
    state:
      powers: {Spain: {crowns: 3}}
      provinces:
        Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 1}}, {power: Austria, units: {mercenary_reiter: 2}}]}
        Genoa: {stacks: [{power: Spain, units: {infantry: 1}}]}
    steps:
      - {event: 41, power: Spain, expect: {reasons: {struck: {power: Spain}}}}
      - {do: select_power, event: 41, power: Austria, expect: {verdict: illegal, clause: base.draw}}
      - {by: Spain, do: move, from: Genoa, to: Savoy, units: {infantry: 1}}
      - {by: Austria, do: move, from: Milan, to: Savoy, units: {mercenary_reiter: 1}}
      - {by: Austria, do: pay_troops, amount: 0, expect: {verdict: illegal, clause: HRE.event.41}}
      - {by: Spain, do: pay_troops, amount: 1, expect: {never_says: Marauders}}
    expect: {pending: [], state: {powers.Spain.crowns: 2, events.41.status: finished}}

  - name: A lone unit that cannot be paid deserts, and one crown is something to choose with
    state:
      powers: {Spain: {crowns: 0}, Austria: {crowns: 1}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_gendarme: 1}}, {power: Austria, units: {mercenary_reiter: 2}}]}}
    steps: [{event: 41, power: Spain, expect: {misses: HRE.event.note}}, {event: 41, power: Austria}]
    expect:
      pending: HRE.event.41
      state: {provinces.Milan.stacks.Marauders.units.mercenary_gendarme: 1, provinces.Milan.stacks.Austria.units.mercenary_reiter: 2}

  - name: Wages run from none to the units or the crowns, whichever are fewer
    state:
      powers: {Austria: {crowns: 2}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 3}}]}}
      events: {41: {status: running, power: Spain}}
    steps:
      - do: select_power
        event: 41
        power: Spain
        expect: {verdict: illegal, clause: base.draw, not_reasons: wages_come_first}
      - by: Spain
        do: pay_troops
        amount: 5
        expect: {verdict: illegal, clause: HRE.event.41, reasons: {out_of_range: {low: 0, high: 2}}, never_says: to 3}
      - {by: Spain, do: income, amount: 2}
      - by: Spain
        do: pay_troops
        amount: 5
        expect: {verdict: illegal, clause: HRE.event.41, reasons: {out_of_range: {low: 0, high: 3}}, never_says: to 4}

  - name: A riot that is under way waits for its answer, even with an empty treasury
    state:
      powers: {Spain: {crowns: 0}, Austria: {crowns: 2}}
      provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_reiter: 1}}]}}
      events: {41: {status: running, power: Spain}}
    steps: [{by: Austria, do: income, amount: 1, expect: {misses: HRE.event.41}}]
    expect: {pending: HRE.event.41, state: {provinces.Milan.stacks.Spain.units.mercenary_reiter: 1}}

  - name: A power with neither crowns nor non-national units loses nothing to a riot
    state:
      powers: {Spain: {crowns: 0}, Austria: {crowns: 2}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 1}}]}}
    steps: [{event: 41, power: Spain, expect: {refers: [], not_reasons: [must_lose, must_lose_point], never_says: marauders}}]
    expect: {pending: [], state: {events.41.status: finished, provinces.Milan.stacks.Spain.units.infantry: 1}}

  - name: A revolt frees the states that it empties
    state:
      states:
        Bohemia: {holder: Spain, pile: conquered, provinces: [Prague, Pilsen]}
        Silesia: {holder: Spain, pile: conquered, provinces: [Breslau, Glatz]}
        Moravia: {holder: Austria, pile: conquered, provinces: [Brno]}
      provinces:
        Prague: {conquered: true, stacks: [{power: Spain, units: {infantry: 1}}]}
        Breslau: {stacks: [{power: Spain, units: {infantry: 1}}]}
        Glatz: {stacks: [{power: Austria, units: {infantry: 1}}]}
    steps:
      - {event: 42}
      - {do: select_power, event: 42, power: Spain, expect: {fires: HRE.event.42, misses: [HRE.event.41, HRE.event.43], refers: []}}
    expect:
      state:
        events.42.status: finished
        states.Bohemia.holder: none
        states.Silesia.holder: Spain
        states.Moravia.holder: Austria
        provinces.Prague.conquered: false
        provinces.Breslau.stacks.Spain.units.infantry: 0
        provinces.Glatz.stacks.Austria.units.infantry: 1

  - name: A revolt on a map with gaps guesses nothing
    state:
      states: {Bohemia: {holder: Spain, pile: conquered}, Silesia: {holder: Spain, pile: conquered, provinces: [Breslau]}}
      provinces: {"*": null, Prague: {stacks: [{power: Spain, units: {infantry: 2}}]}}
    steps: [{event: 42, power: Spain, expect: {reasons: [{revolt_by_hand: {province: Breslau}}, other_cards]}}]
    expect: {state: {states.Bohemia.holder: unknown, states.Silesia.holder: unknown, provinces.Prague.stacks.Spain.units.infantry: unknown}}

  - name: A revolt takes one unit, in its own provinces only
    state:
      states:
        Bohemia: {holder: Spain, pile: conquered, provinces: [Prague]}
        Milan: {holder: Spain, pile: controlled, provinces: [Milan]}
      provinces:
        "*": null
        Prague: {stacks: [{power: Spain, units: {infantry: 3}}]}
        Milan: {stacks: [{power: Spain, units: {infantry: 1}, leaders: [Spinola]}]}
    steps:
      - {event: 42, power: Spain, expect: {reasons: [{state_revolts: {state: Bohemia}}, other_cards], not_reasons: [revolt_by_hand, uprising_by_hand], never_says: [Milan, lot 1]}}
      - {event: 46, power: Spain, dice: [1, 2], expect: {refers: [], total: 3, never_says: revolts}}
    expect: {state: {provinces.Prague.stacks.Spain.units.infantry: 2, states.Bohemia.holder: Spain}}

  - name: A revolt takes one unit from a stack that is not counted
    state:
      powers: {Austria: {crowns: 2}}
      provinces: {Prague: {stacks: [{power: Spain}]}}
      states: {Bohemia: {holder: Spain, pile: conquered, provinces: [Prague]}}
    steps: [{event: 42, power: Spain, expect: {reasons: {remove_by_hand: {power: Spain, steps: 1}, in_province: {province: Prague}}}}]

  - name: Protestant does not say which church
    state: {powers: {Spain: {religion: lutheran}}, states: {Bohemia: {holder: Spain, pile: conquered, religion: protestant, provinces: []}}}
    steps: [{event: 43, power: Spain, expect: {says: states.Bohemia.religion}}]
    expect: {state: {states.Bohemia.holder: unknown}}

  - name: The leader who dies is drawn, not chosen
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola, Wallenstein]}]}}}
    steps:
      - {event: 44, power: Spain, expect: {reasons: [{has_lot: {name: Spinola, number: 1}}, {has_lot: {name: Wallenstein, number: 2}}], misses: HRE.event.45}}
      - {by: Spain, do: draw_leader, leader: Wallenstein, expect: {verdict: illegal, clause: HRE.event.44, reasons: death_is_random}}
      - {by: Spain, do: draw_leader, leader: Wallenstein, roll: 1, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, roll: 3, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, roll: 3, among: 3, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, roll: 1, among: 1, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, leader: Wallenstein, roll: 2, expect: {fires: HRE.event.44, refers: HRE.event.44}}
    expect:
      pending: []
      state: {provinces.Milan.stacks.Spain.leaders.Wallenstein: false, provinces.Milan.stacks.Spain.leaders.Spinola: true}

  - name: An override may name the leader who dies, whatever the lot, and even when no draw is owed
    state:
      events: {44: {status: running, power: Spain}}
      provinces:
        Milan:
          stacks: [{power: Spain, units: {}, leaders: [Cordoba, Spinola]}, {power: Austria, units: {}, leaders: [Gallas, Tilly]}]
    steps:
      - {by: Austria, do: draw_leader, roll: 2, override: agreed, expect: {reasons: {after_a_death: {name: Tilly}}}}
      - {by: Spain, do: draw_leader, leader: Spinola, roll: 1, override: agreed, clause: HRE.event.44, expect: {reasons: {after_a_death: {name: Spinola}}}}
    expect:
      pending: []
      state:
        provinces.Milan.stacks.Spain.leaders.Cordoba: true
        provinces.Milan.stacks.Spain.leaders.Spinola: false
        provinces.Milan.stacks.Austria.leaders.Tilly: false

  - name: Another power's overridden draw leaves the draw that is owed
    state:
      events: {44: {status: running, power: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {leader: 2}}, {power: Austria, units: {}, leaders: [Tilly]}]}}
    steps: [{by: Austria, do: draw_leader, leader: Tilly, override: agreed, expect: {reasons: {after_a_death: {name: Tilly}}}}]
    expect: {pending: HRE.event.44}

  - name: A leader cannot be placed before the draw, lest he take a lot
    state:
      powers: {Spain: {crowns: 9}, Austria: {crowns: 9}}
      provinces: {Milan: {stacks: [{power: Spain, units: {leader: 2}}]}}
    steps:
      - {event: 44, power: Spain}
      - {by: Spain, do: buy, units: {leader: 1}, province: Milan, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: buy, units: {infantry: 1}, province: Milan}
      - {by: Austria, do: buy, units: {leader: 1}, province: Milan}

  - name: A lone leader dies at once, and no leader means no effect
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_leader: 1}}]}}}
    steps: [{event: 44, power: Spain, expect: {never_says: lot 1}}, {event: 44, power: Spain, expect: {refers: []}}]
    expect: {pending: [], state: {provinces.Milan.stacks.Spain.units.mercenary_leader: 0}}

  - name: On a map with gaps the lot may fall on a leader that it lacks
    state: {provinces: {"*": null, Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}}
    steps:
      - {event: 44, power: Austria, expect: {refers: HRE.event.44}}
      - {event: 44, power: Spain}
      - {by: Spain, do: draw_leader, among: 2, roll: 2, expect: {reasons: unlisted_leader_dies}}
    expect: {state: {provinces.Milan.stacks.Spain.leaders.Spinola: true}}

  - name: Leaders without names take the last lots
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {leader: 1}, leaders: [Spinola]}]}}}
    steps:
      - {event: 44, power: Spain, expect: {reasons: {has_lot: {number: 2}, nameless: {unit: leader, province: Milan}}}}
      - {by: Spain, do: draw_leader, roll: 2, expect: {reasons: {after_a_death: {}, nameless: {unit: leader, province: Milan}}}}
    expect: {state: {provinces.Milan.stacks.Spain.units.leader: 0, provinces.Milan.stacks.Spain.leaders.Spinola: true}}

  - name: Lots are numbered among the power's own leaders, and nobody dies before the draw
    state:
      provinces:
        Milan:
          stacks:
            - {power: Spain, units: {leader: 2, infantry: 1}, leaders: [Spinola]}
            - {power: Austria, units: {leader: 1}, leaders: [Aldringen]}
    steps:
      - {event: 44, power: Spain, expect: {refers: [], reasons: [{has_lot: {name: Spinola, number: 1}}, {has_lot: {number: 3}, nameless: {unit: leader}}], never_says: [lot 4, lot 0, Aldringen]}}
      - {by: Spain, do: income, amount: 1, expect: {misses: HRE.event.44}}
      - {do: end_turn, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Austria, do: draw_leader, roll: 1, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, roll: 1, among: 3, expect: {reasons: {after_a_death: {name: Spinola}}, never_says: [does not list, a leader in, lot 1]}}
    expect:
      warnings: []
      state: {provinces.Milan.stacks.Spain.units.leader: 2, provinces.Milan.stacks.Spain.leaders.Spinola: false}

  - name: A draw among the listed leaders of a map with gaps is warned of
    state:
      events: {44: {status: running, power: Spain}}
      provinces: {"*": null, Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}
    steps:
      - {by: Spain, do: draw_leader, roll: 3, among: 2, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, roll: 1, expect: {reasons: {after_a_death: {name: Spinola}}}}
    expect: {warnings: HRE.event.44}

  - name: A draw with no leader left lapses with the turn
    state: {events: {44: {status: running, power: Spain}}}
    steps:
      - {by: Spain, do: draw_leader, roll: 1, among: 1, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: income, amount: 1, expect: {misses: HRE.event.44}}
      - {do: end_turn, expect: {fires: HRE.event.44}}
    expect: {state: {events.44.status: finished}}

  - name: No leader dies by another step's die, or by a lot that is not there
    state:
      powers: {Austria: {crowns: 2}}
      provinces: {Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}
      events: {44: {status: running, power: Spain}}
    steps:
      - {event: 13, roll: 1, expect: {misses: HRE.event.44}}
      - {by: Austria, do: draw_leader, expect: {verdict: illegal, clause: HRE.event.44, not_reasons: death_is_random}}
      - by: Spain
        do: draw_leader
        leader: Spinola
        expect: {verdict: illegal, clause: HRE.event.44, reasons: death_is_random, not_reasons: lot_is_not}
      - {by: Spain, do: draw_leader, roll: 2, expect: {verdict: illegal, clause: HRE.event.44, reasons: {out_of_range: {low: 1, high: 1}}}}
      - {by: Spain, do: draw_leader, roll: 1, expect: {reasons: {after_a_death: {name: Spinola}}}}
    expect: {warnings: []}

  - name: On a map with gaps a draw among a stated number of lots needs no warning
    state:
      powers: {Austria: {crowns: 2}}
      provinces: {"*": null, Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}
    steps:
      - {event: 44, power: Spain, expect: {refers: []}}
      - {by: Spain, do: draw_leader, roll: 1, among: 2, expect: {reasons: {after_a_death: {name: Spinola}}}}
    expect: {warnings: []}

  - name: The odds of a death are those of the power, even if it has only one leader
    state:
      powers: {Austria: {crowns: 2}}
      provinces: {Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}
    expect: {odds: {step: {event: 44}, outcomes: {Austria is drawn: 1/2, Spain is drawn: 1/2}}}

  - name: Heresy stirs only conquered states of another religion
    state:
      states:
        Bohemia: {holder: Spain, pile: conquered, religion: protestant, provinces: [Prague]}
        Moravia: {holder: Spain, pile: conquered, religion: catholic, provinces: [Brno]}
        Silesia: {holder: Spain, pile: controlled, religion: protestant, provinces: [Breslau]}
        Lusatia: {holder: Spain, pile: controlled, religion: protestant, provinces: [Bautzen]}
    steps:
      - {event: 45, power: Spain, expect: {misses: HRE.event.46}}
      - {by: Spain, do: convert, states: [Bohemia], expect: {verdict: illegal, clause: HRE.event.45}}
      - {by: Spain, do: convert, states: [Lusatia], expect: {fires: HRE.event.45}}
      - {do: end_turn}
      - {by: Spain, do: convert, states: [Silesia], expect: {verdict: illegal, clause: HRE.event.45}}
      - {do: set, fact: turn, value: 6}
      - {event: 43, power: Spain, expect: {fires: HRE.event.43, reasons: {state_revolts: {state: Bohemia}}, never_says: [Moravia, Silesia, Lusatia]}}
    expect:
      not_in_force: HRE.event.45
      state: {states.Bohemia.holder: none, states.Lusatia.pile: converted, states.Lusatia.religion: catholic, powers.Spain.crowns: 1}

  - name: A power keeps its right to convert when others are drawn later in the turn
    state:
      powers: {Spain: {crowns: 5}, Austria: {crowns: 1, religion: catholic}}
      players: [Spain, Austria, France]
      states:
        Hesse: {holder: Spain, pile: controlled, religion: lutheran}
        Baden: {holder: Spain, pile: controlled, religion: lutheran}
        Tyrol: {holder: Austria, pile: controlled, religion: lutheran}
    steps:
      - {event: 45, power: Spain}
      - {event: 45, power: Austria}
      - {event: 45}
      - {by: Spain, do: convert, states: [Hesse]}
      - {do: select_power, event: 45, power: France}
      - {by: Austria, do: convert, states: [Tyrol]}
      - {do: end_turn}
      - {by: Spain, do: convert, states: [Baden], expect: {verdict: illegal, clause: HRE.event.45}}
      - {event: 45, power: Austria}
      - {by: Spain, do: convert, states: [Baden], expect: {verdict: illegal, clause: HRE.event.45}}
    expect: {state: {states.Hesse.pile: converted, states.Tyrol.pile: converted, powers.Spain.crowns: 4}}

  - name: A conversion that is over leaves no right to a power that was drawn earlier
    state:
      powers: {Spain: {crowns: 0}}
      events: {45: {status: finished, earlier: [Spain]}}
      states: {Hesse: {holder: Spain, pile: controlled}}
    steps:
      - {by: Spain, do: convert, states: [Hesse],
         expect: {verdict: illegal, clause: HRE.event.45, not_reasons: cannot_pay_for_conversion}}
    expect: {not_in_force: HRE.event.45}

  - name: Only a second roll makes a power an earlier one
    steps: [{event: 45, power: Spain}, {by: Spain, do: income, amount: 1, expect: {misses: HRE.event.45}}]
    expect: {state: {events.45.earlier.Spain: false}}

  - name: A conversion that is typed in from an earlier turn has lapsed, unless it is overridden
    state:
      events: {45: {since: 2, power: Spain, earlier: [Austria]}}
      states: {Hesse: {holder: Spain, pile: controlled, religion: lutheran}}
    steps:
      - {by: Spain, do: convert, states: [Hesse], expect: {verdict: illegal, clause: HRE.event.45}}
      - {by: Spain, do: convert, states: [Hesse], override: agreed}
    expect: {not_in_force: HRE.event.45, state: {states.Hesse.religion: catholic, powers.Spain.crowns: 1}}

  - name: Conversion is limited by the crowns
    state:
      powers: {Spain: {crowns: 1}}
      events: {45: {status: running, power: Spain}}
      states: {Silesia: {holder: Spain, pile: controlled}, Lusatia: {holder: Spain, pile: controlled}}
    steps: [{by: Spain, do: convert, states: [Silesia, Lusatia], expect: {verdict: illegal, clause: HRE.event.45, reasons: cannot_pay_for_conversion}}]
    expect:
      in_force: {HRE.event.45: {may_convert: {power: Spain}}}
      options: {do: convert, mandatory: false, legal: [Spain converts Lusatia, Spain converts Silesia]}

  - name: Two crowns convert two states
    state:
      events: {45: {status: running, power: Spain}}
      states: {Silesia: {holder: Spain, pile: controlled}, Lusatia: {holder: Spain, pile: controlled}}
    steps: [{by: Spain, do: convert, states: [Silesia, Lusatia]}]
    expect: {state: {powers.Spain.crowns: 0}, options: {do: convert, legal: []}}

  - name: A power converts only its own cards, and at least one
    state:
      powers: {Spain: {crowns: 5}, Austria: {crowns: 1, religion: lutheran}}
      events: {45: {status: running, power: Spain}}
      states: {Silesia: {holder: Spain, pile: controlled}, Lusatia: {holder: Austria, pile: controlled}}
    steps:
      - {by: Spain, do: convert, states: [Lusatia], expect: {verdict: illegal, clause: HRE.event.45}}
      - {by: Austria, do: convert, states: [Lusatia], expect: {verdict: illegal, clause: HRE.event.45}}
      - {by: Spain, do: convert, states: [], expect: {verdict: illegal, clause: HRE.event.45}}
      - {by: Spain, do: convert, states: [Silesia]}
    expect: {state: {powers.Spain.crowns: 4, states.Silesia.religion: catholic, events.45.status: running}}

  - name: With crowns to spare, conversion is limited by the Controlled pile
    state:
      powers: {Austria: {crowns: 2}}
      events: {45: {status: running, power: Spain}}
      states: {Silesia: {holder: Spain, pile: controlled}}
    steps:
      - by: Spain
        do: convert
        states: [Silesia, Milan, Savoy]
        expect: {verdict: illegal, clause: HRE.event.45, reasons: {too_many: {most: 1}}, never_says: at most 2}

  - name: An override that draws anew does not start the affair again, and starts no other kind of event
    state: {events: {46: {status: running, played: 2, power: Spain}}}
    steps:
      - {do: select_power, event: 46, power: Austria, override: agreed, expect: {not_reasons: event_starts}}
      - {do: select_power, event: 11, power: Spain, override: agreed, expect: {not_reasons: [struck, event_ends]}}
    expect: {state: {events.46.power: Austria, events.46.played: 2, events.11.status: unplayed}}

  - name: An override may draw a power for an affair that was not rolled, and roll for a boom that is not owed
    state: {powers: {Austria: {crowns: 0}}}
    steps:
      - {do: select_power, event: 46, power: Spain, override: agreed}
      - {by: Austria, do: roll_boom, dice: [1, 2], override: agreed}
    expect: {pending: HRE.event.46, state: {powers.Austria.crowns: 3, events.46.played: 1, events.46.power: Spain}}

  - name: The boom adds its dice
    steps:
      - {event: 46, dice: [3, 5], expect: {verdict: illegal, clause: HRE.event.46}}
      - {event: 46, power: Spain, dice: [3, 5], expect: {total: 8, fires: HRE.event.46, misses: HRE.event.44}}
      - {event: 46}
      - {do: select_power, event: 46, power: Spain}
      - {do: end_turn, expect: {verdict: illegal, clause: HRE.event.46}}
      - {by: Spain, do: roll_boom, dice: [2, 2]}
    expect: {pending: [], state: {powers.Spain.crowns: 14}}
