state:
  game: hre
  turn: 3
  players: [Spain, Austria]
  powers: {Spain: {crowns: 2, religion: catholic}}
  provinces: {"*": {stacks: []}}

cases:
  - name: R096 unpaid non-national units become marauders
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

  - name: The draw of a power may follow, among the players
    steps:
      - {event: 42, power: France, expect: {verdict: illegal, clause: base.draw}}
      - {event: 42}
    expect:
      pending: HRE.event.42
      options: {do: select_power, mandatory: true, legal: [event 42 strikes Austria, event 42 strikes Spain]}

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
    steps: [{event: 42, power: Spain, expect: {says: [stacks in Breslau, any cards]}}]
    expect: {state: {states.Bohemia.holder: unknown, states.Silesia.holder: unknown, provinces.Prague.stacks.Spain.units.infantry: unknown}}

  - name: R097 and R101 heresy stirs only conquered states of another religion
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
      - {event: 43, power: Spain, expect: {fires: HRE.event.43, says: Bohemia revolts, never_says: [Moravia, Silesia, Lusatia]}}
    expect:
      not_in_force: HRE.event.45
      state: {states.Bohemia.holder: none, states.Lusatia.pile: converted, states.Lusatia.religion: catholic, powers.Spain.crowns: 1}

  - name: Protestant does not say which church
    state: {powers: {Spain: {religion: lutheran}}, states: {Bohemia: {holder: Spain, pile: conquered, religion: protestant, provinces: []}}}
    steps: [{event: 43, power: Spain, expect: {says: states.Bohemia.religion}}]
    expect: {state: {states.Bohemia.holder: unknown}}

  - name: With an unknown treasury the riot waits for its answer
    state: {provinces: {Milan: {stacks: [{power: Austria, units: {mercenary_reiter: 2}}]}}}
    steps: [{event: 41, power: Austria, expect: {refers: []}}]
    expect: {pending: HRE.event.41, state: {provinces.Milan.stacks.Austria.units.mercenary_reiter: 2}}

  - name: Conversion is limited by the crowns
    state:
      powers: {Spain: {crowns: 1}}
      events: {45: {status: running, power: Spain}}
      states: {Silesia: {holder: Spain, pile: controlled}, Lusatia: {holder: Spain, pile: controlled}}
    steps: [{by: Spain, do: convert, states: [Silesia, Lusatia], expect: {verdict: illegal, clause: HRE.event.45}}]
    expect:
      in_force: {HRE.event.45: Spain may convert}
      options: {do: convert, mandatory: false, legal: [Spain converts Lusatia, Spain converts Silesia]}

  - name: R098 the leader who dies is drawn, not chosen
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola, Wallenstein]}]}}}
    steps:
      - {event: 44, power: Spain, expect: {says: [lot 1 is Spinola, lot 2 is Wallenstein], misses: HRE.event.45}}
      - {by: Spain, do: draw_leader, leader: Wallenstein, expect: {verdict: illegal, clause: HRE.event.44, says: at random}}
      - {by: Spain, do: draw_leader, leader: Wallenstein, roll: 1, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, roll: 3, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, roll: 3, among: 3, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, roll: 1, among: 1, expect: {verdict: illegal, clause: HRE.event.44}}
      - {by: Spain, do: draw_leader, leader: Wallenstein, roll: 2, expect: {fires: HRE.event.44, refers: HRE.event.44}}
    expect:
      pending: []
      state: {provinces.Milan.stacks.Spain.leaders.Wallenstein: false, provinces.Milan.stacks.Spain.leaders.Spinola: true}

  - name: A lone leader dies at once, and no leader means no effect
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {mercenary_leader: 1}}]}}}
    steps: [{event: 44, power: Spain}, {event: 44, power: Spain, expect: {refers: []}}]
    expect: {pending: [], state: {provinces.Milan.stacks.Spain.units.mercenary_leader: 0}}

  - name: On a map with gaps the lot may fall on a leader that it lacks
    state: {provinces: {"*": null, Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}}}
    steps:
      - {event: 44, power: Austria, expect: {refers: HRE.event.44}}
      - {event: 44, power: Spain}
      - {by: Spain, do: draw_leader, among: 2, roll: 2, expect: {says: does not list dies}}
    expect: {state: {provinces.Milan.stacks.Spain.leaders.Spinola: true}}

  - name: R099 the boom adds its dice
    steps:
      - {event: 46, dice: [3, 5], expect: {verdict: illegal, clause: HRE.event.46}}
      - {event: 46, power: Spain, dice: [3, 5], expect: {total: 8, fires: HRE.event.46, misses: HRE.event.44}}
      - {event: 46}
      - {do: select_power, event: 46, power: Spain}
      - {do: end_turn, expect: {verdict: illegal, clause: HRE.event.46}}
      - {by: Spain, do: roll_boom, dice: [2, 2]}
    expect: {pending: [], state: {powers.Spain.crowns: 14}}

  - name: Without a list of players any power may be drawn, but not the marauders
    state: {players: null}
    steps:
      - {event: 42, power: Denmark}
      - {event: 42, power: Marauders, expect: {verdict: illegal, clause: base.draw}}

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

  - name: Leaders without names take the last lots
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {leader: 1}, leaders: [Spinola]}]}}}
    steps:
      - {event: 44, power: Spain, expect: {says: lot 2 is a leader in Milan}}
      - {by: Spain, do: draw_leader, roll: 2, expect: {says: a leader in Milan dies}}
    expect: {state: {provinces.Milan.stacks.Spain.units.leader: 0, provinces.Milan.stacks.Spain.leaders.Spinola: true}}

  - name: Two crowns convert two states
    state:
      events: {45: {status: running, power: Spain}}
      states: {Silesia: {holder: Spain, pile: controlled}, Lusatia: {holder: Spain, pile: controlled}}
    steps: [{by: Spain, do: convert, states: [Silesia, Lusatia]}]
    expect: {state: {powers.Spain.crowns: 0}, options: {do: convert, legal: []}}
