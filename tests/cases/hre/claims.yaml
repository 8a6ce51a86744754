# What a step says of its leaders, units and ground, against what the state knows.
state:
  game: hre
  turn: 6
  leaders: {Cordoba: {bonus: 1}, Tilly: {bonus: 2}}
  provinces:
    "*": {stacks: []}
    Breda: {stacks: [{power: Spain, units: {infantry: 4}, leaders: [Cordoba]}, {power: Sweden, units: {infantry: 4}}]}
    Prague: {stacks: [{power: Austria, units: {infantry: 2, leader: 0}, leaders: [Tilly]}]}

cases:
  - name: A bonus that none of the side's leaders has is illegal, on every table
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 3, attacker_leader: 2, outcome: both_lose_1_surrender,
         expect: {verdict: illegal, clause: HRE.siege.note, reasons: no_leader_with}}
      - {by: Sweden, do: siege, province: Breda, roll: 3, defender_leader: 2, expect: {verdict: illegal, clause: HRE.siege.note}}
      - {by: Spain, do: forced_march, unit: infantry, province: Breda, leader: 2, roll: 6,
         expect: {verdict: illegal, clause: HRE.march.modifier.6}}
      - {by: Austria, do: combat_value, province: Prague, second_leader: 1, expect: {verdict: illegal, clause: HRE.combat.2}}

  - name: An override lets such a bonus count, and no warning denies the leaders that are listed
    steps: [{by: Spain, do: siege, province: Breda, roll: 3, attacker_leader: 2, override: agreed, expect: {total: 5}}]
    expect: {warnings: []}

  - name: A bonus that a leader has, or none, may be given
    steps:
      - {by: Spain, do: combat_value, province: Breda, leader: 1, expect: {total: 12}}
      - {by: Spain, do: forced_march, unit: infantry, province: Breda, leader: 0, roll: 5, expect: {total: 5}}
      - {by: Spain, do: siege, province: Breda, roll: 1, attacker_leader: 1, defender_leader: 0, expect: {total: 2}}
    expect: {warnings: []}

  - name: A bonus for a stack that lists no leader is warned of
    steps: [{by: Spain, do: siege, province: Breda, roll: 3, defender_leader: 1, expect: {total: 3}}]
    expect: {warnings: HRE.siege.note}

  - name: A bonus for an empty fortress is warned of
    steps: [{by: Austria, do: siege, province: Prague, roll: 6, defender_leader: 1, expect: {total: 9}}]
    expect: {warnings: HRE.siege.note}

  - name: Any bonus fits a leader whose own is unknown, one without a name, and a stack that is not all known
    state:
      provinces:
        Ulm: {stacks: [{power: France, units: {infantry: 1}, leaders: [Turenne]}]}
        Metz: {stacks: [{power: France, units: {infantry: 1, mercenary_leader: 1}}]}
        Toul: {stacks: [{power: France, units: {infantry: 1}, leaders: unknown}]}
        Trier: {stacks: [{power: France, units: {infantry: 1, leader: unknown}}]}
        Kiel: {stacks: unknown}
    steps:
      - {by: France, do: forced_march, unit: infantry, province: Ulm, leader: 2, roll: 6, expect: {total: 4}}
      - {by: France, do: forced_march, unit: infantry, province: Metz, leader: 2, roll: 6, expect: {total: 4}}
      - {by: France, do: forced_march, unit: infantry, province: Toul, leader: 2, roll: 6, expect: {total: 4}}
      - {by: France, do: forced_march, unit: infantry, province: Trier, leader: 2, roll: 6, expect: {total: 4}}
      - {by: France, do: combat_value, units: {infantry: 1}, province: Kiel, leader: 2, expect: {total: 4}}
      - {by: Spain, do: forced_march, unit: infantry, province: Breda, leader: 2, roll: 6,
         expect: {verdict: illegal, clause: HRE.march.modifier.6}}
    expect: {warnings: []}

  - name: A stack that is not listed may bring a leader to a siege, but not to another's march
    state: {partial: [provinces.Breda.stacks]}
    steps:
      - {by: Spain, do: forced_march, unit: infantry, province: Breda, leader: 2, roll: 6,
         expect: {verdict: illegal, clause: HRE.march.modifier.6}}
      - {by: Austria, do: siege, province: Prague, roll: 3, attacker_leader: 1, expect: {verdict: illegal, clause: HRE.siege.note}}
      - {by: Spain, do: siege, province: Breda, roll: 3, attacker_leader: 2, expect: {verdict: undecided, clause: base.table}}

  - name: Besiegers that the whole map does not show are warned of
    steps: [{by: Spain, do: siege, attacker: {infantry: 5}, defender: {infantry: 3}, roll: 3}]
    expect: {warnings: base.claim.forces}

  - name: A marching unit that the whole map does not show is warned of
    steps: [{by: Spain, do: forced_march, unit: reiter, roll: 3}]
    expect: {warnings: base.claim.forces}

  - name: A combat value of units that the whole map does not show is warned of
    steps: [{by: Spain, do: combat_value, units: {reiter: 1}}]
    expect: {warnings: base.claim.forces}

  - name: A besieging leader that the whole map does not show is warned of
    steps: [{by: Austria, do: siege, attacker: {infantry: 2}, defender: {infantry: 3}, attacker_leader: 1, roll: 3}]
    expect: {warnings: base.claim.forces}

  - name: A marching leader that the whole map does not show is warned of
    steps: [{by: Spain, do: forced_march, unit: infantry, leader: 2, roll: 3}]
    expect: {warnings: base.claim.forces}

  - name: A fighting leader that the whole map does not show is warned of
    steps: [{by: Spain, do: combat_value, units: {infantry: 1}, leader: 2}]
    expect: {warnings: base.claim.forces}

  - name: Forces that a power and its allies have, or may have, are not warned of
    state:
      powers: {Spain: {allies: [Austria]}, Bavaria: {allies: [France]}}
      provinces:
        Ulm: {stacks: [{power: France}]}
        Metz: {stacks: [{power: Palatinate, units: {infantry: 1, leader: 1}}]}
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 6, naval: 1}, defender: {reiter: 9}, attacker_leader: 2, roll: 3}
      - {by: Bavaria, do: combat_value, units: {reiter: 1}, leader: 2}
      - {by: Palatinate, do: forced_march, unit: infantry, leader: 2, roll: 3}
      - {by: Sweden, do: forced_march, unit: infantry, leader: 0, roll: 3}
    expect: {warnings: []}

  - name: On a map with gaps no forces are warned of
    state: {provinces: {"*": null}}
    steps: [{by: Spain, do: forced_march, unit: reiter, leader: 2, roll: 3}]
    expect: {warnings: []}

  - name: A combat value of more units than the stack holds is warned of
    steps: [{by: Spain, do: combat_value, province: Breda, units: {infantry: 5}, expect: {total: 15}}]
    expect: {warnings: base.combat}

  - name: A combat value that leaves out the stack's better leader is warned of
    steps: [{by: Spain, do: combat_value, province: Breda, leader: 0, expect: {total: 8}}]
    expect: {warnings: base.combat}

  - name: A combat value on other terrain than the province's is warned of
    state: {provinces: {Breda: {terrain: forest}}}
    steps: [{by: Spain, do: combat_value, province: Breda, terrain: clear, expect: {total: 12}}]
    expect: {warnings: base.combat}

  - name: A combat value that agrees with the state, or adds to it, is not warned of
    state:
      leaders: {Horn: {bonus: 0}}
      provinces: {Prague: {terrain: forest}, Kiel: {stacks: [{power: Sweden, units: {infantry: 1}, leaders: [Horn]}]}}
    steps:
      - {by: Spain, do: combat_value, province: Breda, units: {infantry: 4}, terrain: mountain, expect: {total: 12}}
      - {by: Austria, do: combat_value, province: Prague, terrain: forest, expect: {total: 8}}
      - {by: Sweden, do: combat_value, province: Kiel, expect: {total: 2}}
    expect: {warnings: []}

  - name: An override lets a claimed combat value stand
    steps:
      - {by: Spain, do: combat_value, province: Breda, total: 9, override: agreed,
         expect: {reasons: {stack_is_worth: {sum: 9}}, not_reasons: {stack_is_worth: {sum: 12}}}}
