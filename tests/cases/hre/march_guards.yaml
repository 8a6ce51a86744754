# Marches and moves that cannot be made, and the steps that a march has no part in.
state:
  game: hre
  turn: 4
  powers: {Spain: {crowns: 12}, Austria: {crowns: 5}}
  provinces:
    Milan: {stacks: [{power: Spain, units: {infantry: 3}, leaders: [Spinola]}]}
    Savoy: {stacks: []}
  leaders: {Spinola: {bonus: 0}}

cases:
  - name: Nothing but a march is rolled on the march table
    loads: [hre/march]
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 3}, roll: 5,
         expect: {outcome: both_lose_1_surrender, fires: HRE.siege.4, misses: [HRE.march.2, base.table]}}
      - {by: Spain, do: move, from: Milan, to: Savoy, units: {infantry: 1}, expect: {misses: base.table}}
      - {by: Spain, do: buy, units: {infantry: 1}, expect: {total: 2}}
      - {event: 13, roll: 4, expect: {total: null, never_says: die shows}}

  - name: A total that has no row as written is a gap of the nearest row alone
    state: {readings: {march_off_the_table: literal}}
    steps:
      - {by: Spain, do: forced_march, unit: reiter, roll: 1,
         expect: {verdict: undecided, clause: HRE.march.1, never_says: "base.table: the rules do not settle"}}

  - name: A unit that is not there cannot march, which is no fault of the row that it rolls
    loads: [hre/game_master]
    steps:
      - {by: Spain, do: forced_march, unit: reiter, province: Milan, to: Savoy, roll: 3,
         expect: {verdict: illegal, clause: base.table, never_says: "HRE.march.1: Spain does not have"}}

  - name: A march or a move that goes nowhere shifts nobody, even if it is let stand
    steps:
      - {by: Spain, do: forced_march, unit: infantry, province: Milan, to: Milan, roll: 1, override: agreed,
         expect: {never_says: [falls, rises]}}
      - {by: Spain, do: move, from: Milan, to: Milan, units: {infantry: 1}, leaders: [Spinola], override: agreed,
         expect: {never_says: [falls, rises]}}
      - {by: Spain, do: move, from: Savoy, to: Savoy, leaders: [Spinola], override: agreed}
    expect:
      state:
        provinces.Milan.stacks.Spain.units.infantry: 3
        provinces.Milan.stacks.Spain.leaders.Spinola: true
        provinces.Savoy.stacks.Spain: false

  - name: A counted stack holds no more than its count, whoever else may be in the province
    state: {partial: [provinces.Milan.stacks]}
    steps:
      - {by: Spain, do: move, from: Milan, to: Savoy, units: {infantry: 4},
         expect: {verdict: illegal, clause: base.move}}
