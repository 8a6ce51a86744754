state:
  game: hre
  turn: 4
  powers: {Spain: {crowns: 2, fleet: 1, force_pool: {}}}
  provinces:
    Milan: {stacks: [{power: Spain, units: {infantry: 3, gendarme: 1, naval: 2}, leaders: [Spinola]}]}
    Savoy: {stacks: []}

cases:
  - name: Moves take what is there
    steps:
      - {by: Spain, do: move, from: Milan, to: Savoy, units: {infantry: 4}, expect: {verdict: illegal, clause: base.move}}
      - {by: Spain, do: move, from: Milan, to: Milan, units: {infantry: 1}, expect: {verdict: illegal, clause: base.move}}
      - {by: Spain, do: move, from: Milan, to: Savoy, expect: {verdict: illegal, clause: base.move}}
      - {by: Spain, do: move, from: Savoy, to: Milan, leaders: [Spinola], expect: {verdict: illegal, clause: base.move}}
      - {by: Spain, do: move, from: Milan, to: Savoy, leaders: [Gustavus], expect: {verdict: illegal, clause: base.move}}
      - {by: Spain, do: move, from: Milan, to: Savoy, leaders: [Spinola]}
      - {by: Spain, do: move, from: Milan, to: Savoy, units: {infantry: 3}, expect: {fires: base.move, misses: base.income}}
    expect:
      state:
        provinces.Milan.stacks.Spain.units.infantry: 0
        provinces.Milan.stacks.Spain.leaders.Spinola: false
        provinces.Savoy.stacks.Spain.units.infantry: 3
        provinces.Savoy.stacks.Spain.leaders.Spinola: true

  - name: Battle losses flip, eliminate and refill the pool
    steps:
      - {by: Spain, do: battle_losses, province: Milan, units: {reduced_gendarme: 1}, expect: {verdict: illegal, clause: base.battle}}
      - {by: Spain, do: battle_losses, province: Milan, units: {naval: 2}, expect: {verdict: illegal, clause: base.battle}}
      - {by: Spain, do: battle_losses, province: Milan, expect: {verdict: illegal, clause: base.battle}}
      - {by: Spain, do: battle_losses, province: Milan, units: {gendarme: 1, reduced_gendarme: 1, naval: 1}, leaders: [Spinola]}
    expect:
      state:
        provinces.Milan.stacks.Spain.units.gendarme: 0
        provinces.Milan.stacks.Spain.units.reduced_gendarme: 0
        provinces.Milan.stacks.Spain.leaders.Spinola: false
        powers.Spain.force_pool.gendarme: 1
        powers.Spain.force_pool.naval: 1
        powers.Spain.fleet: 0

  - name: Income is added, and a payment needs the crowns
    steps:
      - {by: Spain, do: income, amount: 5, expect: {fires: base.income, misses: [base.move, base.battle]}}
      - {by: Spain, do: pay, amount: 8, expect: {verdict: illegal, clause: base.income}}
      - {by: Spain, do: pay, amount: 7}
    expect: {state: {powers.Spain.crowns: 0}}

  - name: A loss on a two-step unit flips it, and a flipped one can be lost
    steps:
      - {by: Spain, do: battle_losses, province: Milan, units: {infantry: 4}, expect: {verdict: illegal, clause: base.battle}}
      - {by: Spain, do: battle_losses, province: Milan, units: {gendarme: 1}, expect: {reasons: {flips: {count: 1, unit: gendarme}}}}
      - {by: Spain, do: battle_losses, province: Milan, units: {reduced_gendarme: 1}, expect: {never_says: turns}}
      - {by: Spain, do: battle_losses, province: Milan, leaders: [Spinola]}
      - {by: France, do: battle_losses, province: Milan, leaders: [Spinola], expect: {verdict: illegal, clause: base.battle}}
    expect: {state: {provinces.Milan.stacks.Spain.units.reduced_gendarme: 0, powers.Spain.force_pool.gendarme: 1, powers.Spain.fleet: 1}}

  - name: A leader cannot leave a stack that is not shown while the state shows him elsewhere
    state: {provinces: {Ulm: {stacks: [{power: Spain, units: {}, leaders: unknown}]}}}
    steps:
      - {by: Spain, do: move, from: Venice, to: Savoy, leaders: [Spinola], expect: {verdict: illegal, clause: base.move, reasons: leader_is_elsewhere}}
      - {by: Spain, do: move, from: Ulm, to: Savoy, leaders: [Spinola], expect: {verdict: illegal, clause: base.move}}
      - {by: Spain, do: move, from: Milan, to: Savoy, leaders: [Spinola]}

  - name: An overridden move leaves no count below zero, and no leader in two stacks
    state: {provinces: {Ulm: {stacks: [{power: Spain, units: {infantry: 1, reiter: 1}}]}}}
    steps:
      - {by: Spain, do: move, from: Ulm, to: Savoy, units: {infantry: 2}, leaders: [Spinola], override: agreed}
      - {by: Spain, do: move, from: Ulm, to: Savoy, leaders: [Spinola], override: agreed}
      - {by: Spain, do: move, from: Milan, to: Ulm, units: {infantry: 1}, override: agreed}
    expect:
      state:
        provinces.Ulm.stacks.Spain.units.infantry: 1
        provinces.Savoy.stacks.Spain.units.infantry: 2
        provinces.Milan.stacks.Spain.units.infantry: 2
        provinces.Milan.stacks.Spain.leaders.Spinola: false
        provinces.Savoy.stacks.Spain.leaders.Spinola: true
