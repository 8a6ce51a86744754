state: {game: hre, turn: 4}

cases:
  - name: A march succeeds up to 4, halts on 5 and eliminates on 6
    steps:
      - {by: Spain, do: forced_march, unit: infantry, extra_mp: 1, roll: 4,
         expect: {outcome: success, fires: HRE.march.1, misses: [HRE.march.2, HRE.march.modifier.4]}}
      - {by: Spain, do: forced_march, unit: infantry, roll: 5, expect: {outcome: halt, fires: HRE.march.2, misses: [HRE.march.1, HRE.march.3]}}
      - {by: Spain, do: forced_march, unit: infantry, roll: 6, expect: {outcome: eliminated, fires: HRE.march.3, misses: HRE.event.note}}
      - {by: Spain, do: forced_march, unit: infantry, roll: 6, outcome: halt, expect: {verdict: illegal, clause: HRE.march.3}}

  - name: Totals beyond the table take the nearest row
    steps:
      - {by: Spain, do: forced_march, unit: light_cavalry, roll: 1,
         expect: {total: -1, outcome: success, fires: HRE.march.modifier.3, misses: HRE.march.modifier.2}}
      - {by: Spain, do: forced_march, unit: heavy_artillery, extra_mp: 2, roll: 6, expect: {total: 8, outcome: eliminated}}
    expect: {readings: march_off_the_table}

  - name: As written they have no row, and two leaders clash
    state: {readings: {march_off_the_table: literal, two_leaders: literal}}
    steps:
      - {by: Spain, do: forced_march, unit: reiter, roll: 1, expect: {verdict: undecided, clause: HRE.march.1}}
      - {by: Spain, do: forced_march, unit: infantry, roll: 1}
      - {by: Spain, do: forced_march, unit: heavy_artillery, roll: 6, expect: {verdict: undecided, clause: HRE.march.3}}
      - {by: Spain, do: forced_march, unit: infantry, leader: 1, second_leader: 2, roll: 6,
         expect: {verdict: undecided, clause: [HRE.march.modifier.5, HRE.march.modifier.6]}}

  - name: A total that has no row as written is a gap of the nearest row alone
    state:
      powers: {Spain: {crowns: 12}, Austria: {crowns: 5}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 3}, leaders: [Spinola]}]}, Savoy: {stacks: []}}
      leaders: {Spinola: {bonus: 0}}
      readings: {march_off_the_table: literal}
    steps:
      - {by: Spain, do: forced_march, unit: reiter, roll: 1,
         expect: {verdict: undecided, clause: HRE.march.1, never_says: "base.table: the rules do not settle"}}

  - name: An overridden outcome of a march takes the effects of its own row
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 3, reiter: 1}}]}, Savoy: {stacks: []}}}
    steps:
      - {by: Spain, do: forced_march, unit: infantry, province: Milan, to: Savoy, roll: 6, outcome: success, override: agreed}
      - {by: Spain, do: forced_march, unit: infantry, province: Milan, to: Savoy, roll: 1, outcome: halt, override: agreed}
      - {by: Spain, do: forced_march, unit: reiter, province: Milan, to: Savoy, roll: 2, outcome: eliminated, override: agreed}
      - {by: Spain, do: forced_march, unit: gendarme, roll: 1, outcome: eliminated, override: agreed, expect: {reasons: flips_instead}}
    expect:
      state:
        provinces.Milan.stacks.Spain.units.infantry: 2
        provinces.Milan.stacks.Spain.units.reiter: 0
        provinces.Savoy.stacks.Spain.units.infantry: 1
        provinces.Savoy.stacks.Spain.units.reiter: 0

  - name: Heavy artillery and a long march add to the roll, and a leader takes off it
    steps:
      - {by: Spain, do: forced_march, unit: heavy_artillery, extra_mp: 2, roll: 4,
         expect: {total: 6, outcome: eliminated, fires: [HRE.march.modifier.1, HRE.march.modifier.4]}}
      - {by: Spain, do: forced_march, unit: heavy_artillery, extra_mp: 2, leader: 2, roll: 4,
         expect: {total: 4, outcome: success, fires: HRE.march.modifier.6, misses: HRE.march.modifier.5}}
      - {by: Spain, do: forced_march, unit: light_artillery, leader: 1, roll: 4,
         expect: {total: 3, fires: HRE.march.modifier.5, misses: [HRE.march.modifier.1, HRE.march.modifier.6]}}

  - name: Elite cavalry and reiters are quick, and gendarmes are not
    steps:
      - {by: Spain, do: forced_march, unit: reduced_elite_cavalry, roll: 5, expect: {total: 4, fires: HRE.march.modifier.2}}
      - {by: Spain, do: forced_march, unit: mercenary_reiter, roll: 5, expect: {total: 4, misses: HRE.march.modifier.3}}
      - {by: Spain, do: forced_march, unit: gendarme, roll: 6, expect: {total: 6, misses: HRE.march.modifier.2, reasons: flips_instead}}

  - name: Of two leaders the better counts
    steps:
      - {by: Spain, do: forced_march, unit: infantry, leader: 1, second_leader: 2, roll: 6, expect: {total: 4}}

  - name: By the other reading both leaders count
    state: {readings: {two_leaders: cumulative}}
    steps:
      - {by: Spain, do: forced_march, unit: infantry, leader: 1, second_leader: 2, roll: 6, expect: {total: 3}}

  - name: A stack gives the leader, and follows the result
    state:
      leaders: {Spinola: {bonus: 1}}
      provinces:
        Milan: {stacks: [{power: Spain, units: {infantry: 3, gendarme: 1}, leaders: [Spinola]}]}
        Savoy: {stacks: []}
    steps:
      - {by: Spain, do: forced_march, unit: infantry, province: Milan, to: Savoy, roll: 5, expect: {outcome: success}}
      - {by: Spain, do: forced_march, unit: infantry, province: Milan, to: Savoy, roll: 6, expect: {outcome: halt}}
      - {by: Spain, do: forced_march, unit: gendarme, province: Milan, leader: 0, roll: 6, expect: {outcome: eliminated}}
      - {by: Spain, do: forced_march, unit: gendarme, province: Milan, roll: 1, expect: {verdict: illegal, clause: base.table}}
      - {by: Spain, do: forced_march, unit: infantry, to: Savoy, roll: 1, expect: {verdict: illegal, clause: base.table}}
      - {by: Spain, do: forced_march, unit: infantry, province: Milan, to: Milan, roll: 1, expect: {verdict: illegal, clause: base.table}}
      - {by: Spain, do: forced_march, unit: infantry, province: Venice, roll: 1,
         expect: {verdict: undecided, clause: base.table, missing: provinces.Venice.stacks}}
    expect:
      state:
        provinces.Milan.stacks.Spain.units.infantry: 2
        provinces.Milan.stacks.Spain.units.reduced_gendarme: 1
        provinces.Savoy.stacks.Spain.units.infantry: 1

  - name: The bonus of a leader without a name is asked for
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 1, leader: 1}}]}}}
    steps: [{by: Spain, do: forced_march, unit: infantry, province: Milan, roll: 5, expect: {total: 5}}]
    expect: {warnings: HRE.march.modifier.5}

  - name: Only the stack's own leaders count, and only if the step gives none
    state:
      leaders: {Tilly: {bonus: 2}}
      provinces:
        Milan: {stacks: [{power: Spain, units: {infantry: 2, gendarme: 1}}, {power: Austria, units: {reiter: 1, leader: 1}, leaders: [Tilly]}]}
    steps:
      - {by: Spain, do: forced_march, unit: gendarme, province: Milan, roll: 6, expect: {total: 6, never_says: instead}}
      - {by: Austria, do: forced_march, unit: reiter, province: Milan, leader: 0, roll: 5, expect: {total: 4}}
      - {by: Spain, do: forced_march, unit: gendarme, roll: 5, expect: {not_reasons: [flips, flips_instead]}}
    expect: {warnings: [], state: {provinces.Milan.stacks.Austria.units.reiter: 1}}

  - name: Nothing but a march is rolled on the march table
    loads: [hre/march]
    state:
      powers: {Spain: {crowns: 12}, Austria: {crowns: 5}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 3}, leaders: [Spinola]}]}, Savoy: {stacks: []}}
      leaders: {Spinola: {bonus: 0}}
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 3}, roll: 5,
         expect: {outcome: both_lose_1_surrender, fires: HRE.siege.4, misses: [HRE.march.2, base.table]}}
      - {by: Spain, do: move, from: Milan, to: Savoy, units: {infantry: 1}, expect: {misses: base.table}}
      - {by: Spain, do: buy, units: {infantry: 1}, expect: {total: 2}}
      - {event: 13, roll: 4, expect: {total: null, not_reasons: die_shows}}

  - name: A unit that is not there cannot march, which is no fault of the row that it rolls
    loads: [hre/game_master]
    state:
      powers: {Spain: {crowns: 12}, Austria: {crowns: 5}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 3}, leaders: [Spinola]}]}, Savoy: {stacks: []}}
      leaders: {Spinola: {bonus: 0}}
    steps:
      - {by: Spain, do: forced_march, unit: reiter, province: Milan, to: Savoy, roll: 3,
         expect: {verdict: illegal, clause: base.table, never_says: "HRE.march.1: Spain does not have"}}

  - name: A march or a move that goes nowhere shifts nobody, even if it is let stand
    state:
      powers: {Spain: {crowns: 12}, Austria: {crowns: 5}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 3}, leaders: [Spinola]}]}, Savoy: {stacks: []}}
      leaders: {Spinola: {bonus: 0}}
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
    state:
      powers: {Spain: {crowns: 12}, Austria: {crowns: 5}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 3}, leaders: [Spinola]}]}, Savoy: {stacks: []}}
      leaders: {Spinola: {bonus: 0}}
      partial: [provinces.Milan.stacks]
    steps:
      - {by: Spain, do: move, from: Milan, to: Savoy, units: {infantry: 4},
         expect: {verdict: illegal, clause: base.move}}
