state: {game: hre, turn: 4}

cases:
  - name: Each unit has its printed value
    steps:
      - {by: Spain, do: combat_value, units: {light_cavalry: 1, infantry: 10, elite_infantry: 100},
         expect: {total: 321, not_reasons: adds_nothing, fires: [HRE.value.3, HRE.value.5, HRE.value.7],
                  misses: [HRE.value.1, HRE.value.4, HRE.value.6, HRE.value.8, HRE.combat.1, HRE.combat.4]}}
      - {by: Spain, do: combat_value, units: {reiter: 1, elite_cavalry: 10, mercenary_gendarme: 100, leader: 1, naval: 1},
         expect: {total: 432, fires: [HRE.value.4, HRE.value.6, HRE.value.8], misses: [HRE.value.3, HRE.value.5, HRE.value.7]}}
      - {by: Spain, do: combat_value, units: {infantry: 1}, total: 3, expect: {verdict: illegal, clause: base.combat}}
      - {by: Spain, do: combat_value, expect: {verdict: illegal, clause: base.combat}}

  - name: The brackets are never added in silence
    steps:
      - {by: Spain, do: combat_value, units: {heavy_artillery: 1, infantry: 1},
         expect: {verdict: undecided, clause: HRE.value.2, total: null, missing: heavy_artillery_counts}}
      - {by: Spain, do: combat_value, units: {heavy_artillery: 1}, total: 2, defending: true,
         expect: {verdict: undecided, clause: base.combat, missing: heavy_artillery_counts}}

  - name: Heavy artillery that counts in defence adds nothing in attack
    state: {heavy_artillery_counts: defending}
    steps:
      - {by: Spain, do: combat_value, units: {heavy_artillery: 1}, defending: true, expect: {total: 2, fires: HRE.value.2}}
      - {by: Spain, do: combat_value, units: {heavy_artillery: 1}, defending: false, expect: {total: 0, reasons: adds_nothing, not_reasons: [leader_may_riot, leader_riots]}}
      - {by: Spain, do: combat_value, units: {heavy_artillery: 1}, expect: {verdict: illegal, clause: HRE.value.2}}

  - name: Heavy artillery that always counts must still be there
    state: {powers: {Spain: {crowns: 12}}, heavy_artillery_counts: always}
    steps: [{by: Spain, do: combat_value, units: {infantry: 1}, expect: {total: 2, misses: HRE.value.2}}]

  - name: Heavy artillery that never counts still supports the infantry
    state: {powers: {Spain: {crowns: 12}}, heavy_artillery_counts: never}
    steps:
      - {by: Spain, do: combat_value, units: {heavy_artillery: 1, infantry: 1},
         expect: {total: 3, reasons: adds_nothing, never_says: infantry adds no value}}

  - name: A forest, a gun and a leader modify each unit
    steps:
      - by: Spain
        do: combat_value
        units: {reiter: 1, infantry: 1, light_artillery: 1}
        terrain: forest
        leader: 2
        total: 9
        expect:
          reasons:
            - {come_to: {unit: reiter, net: 2, value: 4, sum: 4}}
            - {come_to: {unit: infantry, net: 3, value: 5, sum: 5}}
            - adds_nothing
            - {unit_modified: {unit: reiter, amount: -1}}
            - {unit_modified: {unit: infantry, amount: 2}, a_leader: {bonus: 2}}
          not_reasons: [leader_may_riot, leader_riots]
          never_says: [cavalry, gendarme, heavy, reiter adds no, "-1 to infantry"]
          fires: [HRE.value.1, HRE.combat.1, HRE.combat.3, HRE.combat.4]
          misses: [HRE.combat.2, HRE.value.2]

  - name: By the other reading guns and leaders count once for the stack
    state: {readings: {combat_modifiers: once_a_stack}}
    steps:
      - {by: Spain, do: combat_value, units: {reiter: 1, infantry: 1, light_artillery: 1}, terrain: forest, leader: 2, expect: {total: 6}}

  - name: A gun is supported only by another
    state: {heavy_artillery_counts: always}
    steps:
      - {by: Spain, do: combat_value, units: {heavy_artillery: 2}, expect: {total: 6, not_reasons: adds_nothing}}

  - name: A province gives the stack, its leader and the terrain
    state:
      leaders: {Spinola: {bonus: 1}}
      reduced_values: {gendarme: 2}
      provinces: {Savoy: {terrain: mountain, stacks: [{power: Spain, units: {gendarme: 1, reduced_gendarme: 1}, leaders: [Spinola]}, {power: France}]}}
    steps:
      - {by: Spain, do: combat_value, province: Savoy, expect: {total: 6, fires: HRE.combat.2, misses: HRE.combat.3}}
      - {by: Spain, do: combat_value, province: Savoy, terrain: clear, units: {reiter: 1}, expect: {total: 3}}
      - {by: Spain, do: combat_value, province: Milan, expect: {verdict: undecided, clause: base.combat, missing: provinces.Milan.stacks}}
      - {by: France, do: combat_value, province: Savoy, expect: {verdict: undecided, clause: base.combat}}

  - name: Only the stack's own province gives the terrain, and a power without a stack there has no value
    state:
      powers: {Spain: {crowns: 12}}
      provinces: {Milan: {stacks: [{power: Spain, units: {reiter: 1}}]}, Savoy: {terrain: mountain, stacks: []}}
    steps:
      - {by: Spain, do: combat_value, province: Milan, expect: {total: 2}}
      - {by: France, do: combat_value, province: Milan, expect: {total: 0}}

  - name: A counted stack has its value whoever else may be there, and an uncounted one has none
    state:
      powers: {Spain: {crowns: 12}}
      partial: [provinces.Milan.stacks]
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 2}}, {power: France}]}}
    steps:
      - {by: Spain, do: combat_value, province: Milan, expect: {total: 4}}
      - {by: France, do: combat_value, province: Milan, expect: {verdict: undecided, clause: base.combat, total: null}}

  - name: Combat values have no say in a march or a purchase
    loads: [hre/combat]
    state: {powers: {Spain: {crowns: 12}}}
    steps:
      - {by: Spain, do: forced_march, unit: infantry, leader: 1, roll: 5,
         expect: {total: 4, misses: [base.combat, base.table, HRE.combat.2]}}
      - {by: Spain, do: buy, units: {infantry: 1}, expect: {total: 2, never_says: value}}

  - name: The march and siege tables, and prices, have no say in a combat value
    loads: [hre/march, hre/siege, hre/purchases]
    state: {powers: {Spain: {crowns: 12}}}
    steps:
      - {by: Spain, do: combat_value, units: {infantry: 1}, leader: 2,
         expect: {total: 4, reasons: {stack_is_worth: {sum: 4}}, never_says: "+2 for", misses: [base.table, HRE.march.modifier.6]}}
