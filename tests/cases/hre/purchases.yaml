state: {game: hre, turn: 4, powers: {Spain: {crowns: 12, fleet: 2}}}

cases:
  - name: Thirteen crowns' worth cannot be had for twelve
    steps:
      - {by: Spain, do: buy, units: {gendarme: 1, heavy_artillery: 1, reiter: 1, naval: 1, light_artillery: 1},
         expect: {verdict: illegal, total: 13, clause: HRE.cost.10, never_says: "HRE.cost.9: The purchase costs"}}
      - by: Spain
        do: buy
        units: {gendarme: 1, heavy_artillery: 1, reiter: 1, naval: 1}
        expect:
          total: 12
          fires: [HRE.cost.10, HRE.cost.9, HRE.cost.4, HRE.cost.5]
          misses: [HRE.cost.1, HRE.cost.2, HRE.cost.3, HRE.cost.6, HRE.cost.7, HRE.cost.8]
          reasons: {to_be_placed: {count: 1, unit: gendarme}}
          never_says: new naval
    expect: {state: {powers.Spain.crowns: 0, powers.Spain.fleet: 3}}

  - name: A price is not a combat value
    steps:
      - {by: Spain, do: buy, units: {leader: 1, elite_infantry: 1, light_cavalry: 1}, total: 7, expect: {verdict: illegal, clause: base.purchase}}
      - {by: Spain, do: buy, units: {leader: 1, elite_infantry: 1, light_cavalry: 1}, total: 8,
         expect: {total: 8, fires: [HRE.cost.6, HRE.cost.7, HRE.cost.2], misses: [HRE.cost.4, HRE.cost.5, HRE.cost.10]}}
    expect: {state: {powers.Spain.crowns: 4, powers.Spain.fleet: 2}}

  - name: A purchase needs whole units and a known treasury
    steps:
      - {by: Spain, do: buy, units: {}, expect: {verdict: illegal, clause: base.purchase}}
      - {by: Spain, do: buy, units: {reduced_gendarme: 1}, expect: {verdict: illegal, clause: base.purchase}}
      - {by: France, do: buy, units: {infantry: 1}, expect: {verdict: undecided, clause: HRE.cost.3, missing: powers.France.crowns}}

  - name: With an unknown treasury a purchase is listed as undecided
    state: {players: [France]}
    expect: {options: {do: buy, legal: [], undecided: [France buys 1 light_artillery]}}

  - name: An override pays the total that it gives, and no more crowns than there are
    state: {powers: {Austria: {crowns: 4}}}
    steps:
      - {by: Spain, do: buy, units: {gendarme: 1}, total: 3, override: agreed}
      - {by: Austria, do: buy, units: {gendarme: 1}, override: agreed, expect: {reasons: {moves: {amount: -4, total: 0}, crowns: {}}}}
      - {by: France, do: pay, amount: 3, override: agreed, expect: {reasons: {moves: {amount: -3}, crowns: {}}}}
      - {by: Spain, do: buy, units: {infantry: 1}, override: agreed}
    expect: {state: {powers.Spain.crowns: 7, powers.Austria.crowns: 0}}

  - name: After a Baltic War that is typed in as played, Denmark buys only ships
    state: {events: {16: finished}, powers: {Denmark: {crowns: 5}}}
    steps:
      - {by: Denmark, do: buy, units: {infantry: 1}, expect: {verdict: illegal, clause: HRE.event.16}}
      - {by: Denmark, do: buy, units: {naval: 1}}

  - name: Units are placed, and come out of their pools as far as those go
    state:
      powers: {Spain: {force_pool: {light_artillery: 3, elite_cavalry: 1}}}
      mercenary_pool: {mercenary_infantry: 1}
      provinces: {Milan: {stacks: []}}
    steps:
      - {by: Spain, do: buy, units: {light_artillery: 2, elite_cavalry: 2, mercenary_infantry: 1}, province: Milan,
         expect: {total: 10, fires: [HRE.cost.1, HRE.cost.3, HRE.cost.8], misses: HRE.cost.9, not_reasons: to_be_placed}}
    expect:
      warnings: HRE.cost.8
      state:
        provinces.Milan.stacks.Spain.units.elite_cavalry: 2
        provinces.Milan.stacks.Spain.units.infantry: 0
        powers.Spain.force_pool.light_artillery: 1
        powers.Spain.force_pool.elite_cavalry: 0
        mercenary_pool.mercenary_infantry: 0

  - name: An empty pool stays empty
    state: {powers: {Spain: {force_pool: {}}, France: {force_pool: {infantry: 3}}}}
    steps: [{by: Spain, do: buy, units: {infantry: 1}}]
    expect: {warnings: HRE.cost.3, state: {powers.Spain.force_pool.infantry: 0, powers.France.force_pool.infantry: 3}}

  - name: Only players are offered purchases
    state: {players: [Spain], powers: {Spain: {crowns: 1}, France: {crowns: 1}}}
    expect: {options: {do: buy, legal: [Spain buys 1 light_artillery]}}

  - name: Without all the players, every power is offered them but those that nobody plays
    state:
      players: [Spain]
      partial: [players]
      powers: {"*": {crowns: 0}, Spain: {crowns: 0}, France: {crowns: 1}, Marauders: {crowns: 1}}
    expect: {options: {do: buy, legal: [France buys 1 light_artillery]}}

  - name: The right to buy covers what the treasury pays for
    state: {players: [Spain], powers: {Spain: {fleet: null, crowns: 4}}}
    steps:
      - {by: Spain, do: buy, units: {gendarme: 1}, clause: base.purchase,
         expect: {verdict: illegal, clause: base.purchase, reasons: {not_in_pool: {pick: gendarme}}}}
      - {by: Spain, do: buy, units: {infantry: 2}, clause: base.purchase, expect: {total: 4}}

  - name: A full treasury buys as many as a step can name, and need not buy the cheapest unit
    state: {players: [Spain], powers: {Spain: {fleet: null, crowns: 2000}}}
    steps:
      - {by: Spain, do: buy, units: {infantry: 1}, clause: base.purchase, expect: {total: 2}}
      - {by: Spain, do: buy, units: {infantry: 999}, clause: base.purchase, expect: {total: 1998}}
      - {by: Spain, do: income, amount: 1000}
      - {by: Spain, do: buy, units: {light_artillery: 999}, clause: base.purchase, expect: {total: 999}}
    expect: {state: {powers.Spain.crowns: 1}}

  - name: An empty list of players keeps no power from buying
    state: {players: [], powers: {Spain: null, "*": {crowns: 0}, France: {crowns: 1}}}
    expect: {options: {do: buy, legal: [France buys 1 light_artillery]}}

  - name: A purchase may fill a stack to what a state can hold, and no further
    state:
      powers: {Spain: {crowns: 5000}}
      provinces: {Breda: {stacks: [{power: Spain, units: {light_artillery: 3}}]}}
    steps:
      - by: Spain
        do: buy
        units: {light_artillery: 997}
        province: Breda
        expect: {verdict: illegal, clause: base.purchase, reasons: {stack_is_full: {unit: light_artillery}}}
      - {by: Spain, do: buy, units: {light_artillery: 996}, province: Breda}
