# What a combat value leaves out, and how the tables keep out of each other's steps.
state: {game: hre, turn: 4, powers: {Spain: {crowns: 12}}}

cases:
  - name: Combat values have no say in a march or a purchase
    loads: [hre/combat]
    steps:
      - {by: Spain, do: forced_march, unit: infantry, leader: 1, roll: 5,
         expect: {total: 4, misses: [base.combat, base.table, HRE.combat.2]}}
      - {by: Spain, do: buy, units: {infantry: 1}, expect: {total: 2, never_says: value}}

  - name: The march and siege tables, and prices, have no say in a combat value
    loads: [hre/march, hre/siege, hre/purchases]
    steps:
      - {by: Spain, do: combat_value, units: {infantry: 1}, leader: 2,
         expect: {total: 4, says: combat value is 4, never_says: "+2 for", misses: [base.table, HRE.march.modifier.6]}}

  - name: Only the stack's own province gives the terrain, and a power without a stack there has no value
    state:
      provinces:
        Milan: {stacks: [{power: Spain, units: {reiter: 1}}]}
        Savoy: {terrain: mountain, stacks: []}
    steps:
      - {by: Spain, do: combat_value, province: Milan, expect: {total: 2}}
      - {by: France, do: combat_value, province: Milan, expect: {total: 0}}

  - name: A counted stack has its value whoever else may be there, and an uncounted one has none
    state:
      partial: [provinces.Milan.stacks]
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 2}}, {power: France}]}}
    steps:
      - {by: Spain, do: combat_value, province: Milan, expect: {total: 4}}
      - {by: France, do: combat_value, province: Milan, expect: {verdict: undecided, clause: base.combat, total: null}}

  - name: Heavy artillery that always counts must still be there
    state: {heavy_artillery_counts: always}
    steps: [{by: Spain, do: combat_value, units: {infantry: 1}, expect: {total: 2, misses: HRE.value.2}}]

  - name: Heavy artillery that never counts still supports the infantry
    state: {heavy_artillery_counts: never}
    steps:
      - {by: Spain, do: combat_value, units: {heavy_artillery: 1, infantry: 1},
         expect: {total: 3, says: artillery adds no value, never_says: infantry adds no value}}
