state: {game: hre, turn: 4}

cases:
  - name: Each row of the siege table holds at both its ends
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 3}, roll: 1,
         expect: {outcome: besieger_loses_2, fires: HRE.siege.1, misses: HRE.siege.2, reasons: {side_loses: {side: attacker, steps: 2}}, not_reasons: fortress_falls, never_says: defender loses}}
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 3}, roll: 2,
         expect: {outcome: besieger_loses_1, fires: HRE.siege.2, misses: [HRE.siege.1, HRE.siege.3], reasons: {side_loses: {side: attacker, steps: 1}}, not_reasons: fortress_falls, never_says: defender loses}}
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 3}, roll: 3,
         expect: {outcome: both_lose_1, fires: HRE.siege.3, reasons: [{side_loses: {side: attacker, steps: 1}}, {side_loses: {side: defender, steps: 1}}, {die_shows: {roll: 3}}], not_reasons: fortress_falls}}
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 3}, roll: 6,
         expect: {outcome: both_lose_1_surrender, fires: HRE.siege.4, misses: HRE.siege.5, reasons: [{side_loses: {side: attacker, steps: 1}}, {side_loses: {side: defender, steps: 1}}, fortress_falls]}}
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 3}, attacker_leader: 1, roll: 6,
         expect: {outcome: surrender, total: 7, fires: [HRE.siege.5, HRE.siege.note], misses: HRE.siege.4, reasons: fortress_falls, never_says: loses}}
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 3}, attacker_leader: 0, defender_leader: 2, roll: 6,
         expect: {total: 4, reasons: {modified: {amount: -2}, leader_of: {side: defender}}, never_says: attacker's leader}}

  - name: An overridden outcome takes the effects of its own row, and not of the die's
    state:
      provinces:
        Breda: {besieged: true, stacks: [{power: Spain, units: {infantry: 4}, besieger: true}, {power: Sweden, units: {infantry: 4}}]}
        Ulm: {stacks: [{power: Spain, units: {infantry: 4}}, {power: Sweden, units: {infantry: 4}}]}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 1, outcome: surrender, override: agreed,
         expect: {outcome: surrender, refers: HRE.siege.5, not_reasons: side_loses}}
      - {by: Spain, do: siege, province: Ulm, roll: 6, outcome: besieger_loses_2, override: agreed, expect: {refers: []}}
    expect:
      state:
        provinces.Breda.besieged: false
        provinces.Breda.stacks.Spain.units.infantry: 4
        provinces.Breda.stacks.Sweden.units.infantry: 4
        provinces.Ulm.besieged: true
        provinces.Ulm.stacks.Spain.units.infantry: 2
        provinces.Ulm.stacks.Sweden.units.infantry: 4

  - name: An overridden outcome holds among forces that are not counted
    state:
      provinces:
        Breda: {besieged: true, stacks: [{power: Spain, units: {infantry: 4}, besieger: true}, {power: Sweden}]}
        Ulm: {stacks: [{power: Spain, units: {infantry: 4}}, {power: Sweden}]}
        Metz: {stacks: [{power: Spain}, {power: Sweden, units: {infantry: 4}}]}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 1, outcome: surrender, override: agreed,
         expect: {reasons: fortress_falls, not_reasons: garrison_loses_by_hand}}
      - {by: Spain, do: siege, province: Ulm, roll: 6, outcome: both_lose_1, override: agreed,
         expect: {reasons: garrison_loses_by_hand}}
      - {by: Spain, do: siege, province: Metz, roll: 1, outcome: surrender, override: agreed,
         expect: {reasons: fortress_falls, not_reasons: garrison_loses_by_hand}}
    expect:
      state:
        provinces.Breda.besieged: false
        provinces.Breda.stacks.Spain.units.infantry: 4
        provinces.Ulm.besieged: true
        provinces.Ulm.stacks.Spain.units.infantry: 3

  - name: Each gun counts for its own side
    steps:
      - by: Spain
        do: siege
        attacker: {infantry: 1, heavy_artillery: 1, light_artillery: 1, mercenary_light_artillery: 1}
        defender: {infantry: 2, heavy_artillery: 1, light_artillery: 1}
        roll: 3
        expect:
          total: 4
          outcome: both_lose_1
          fires: [HRE.siege.modifier.1, HRE.siege.modifier.2, HRE.siege.modifier.3, HRE.siege.modifier.4]
          misses: [HRE.siege.modifier.6, HRE.siege.note]

  - name: Two heavy guns on the walls take 8 off the roll
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 1, heavy_artillery: 2}, roll: 6,
         expect: {total: -2, outcome: besieger_loses_2, misses: [HRE.siege.modifier.1, HRE.siege.modifier.4]}}
      - {by: Spain, do: siege, attacker: {infantry: 3}, defender: {infantry: 1, light_artillery: 2}, roll: 6,
         expect: {total: 4, misses: [HRE.siege.modifier.2, HRE.siege.modifier.3]}}

  - name: A ratio must be reached in full, by Combat units
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 5}, defender: {infantry: 2}, roll: 4,
         expect: {total: 5, outcome: both_lose_1_surrender, fires: HRE.siege.modifier.6, misses: HRE.siege.modifier.5}}
      - {by: Spain, do: siege, attacker: {infantry: 3, leader: 1, naval: 1}, defender: {infantry: 2}, roll: 4,
         expect: {total: 4, outcome: both_lose_1, misses: HRE.siege.modifier.6}}

  - name: At 3:1 only the +2 counts, and a wrong claim is illegal
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 6}, defender: {infantry: 2}, roll: 4, outcome: both_lose_1_surrender,
         expect: {total: 6, fires: HRE.siege.modifier.5, misses: HRE.siege.modifier.6}}
      - {by: Spain, do: siege, attacker: {infantry: 6}, defender: {infantry: 2}, roll: 4, outcome: surrender,
         expect: {verdict: illegal, clause: HRE.siege.4}}
    expect: {readings: siege_ratios}

  - name: By the other reading both ratios count
    state: {readings: {siege_ratios: cumulative}}
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 6}, defender: {infantry: 2}, roll: 4, expect: {total: 7}}

  - name: As written the ratios clash, and the last units are not provided for
    state: {readings: {siege_ratios: literal, siege_last_units: literal}}
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 6}, defender: {infantry: 2}, roll: 4,
         expect: {verdict: undecided, clause: [HRE.siege.modifier.5, HRE.siege.modifier.6]}}
      - {by: Spain, do: siege, attacker: {infantry: 1}, defender: {infantry: 2}, roll: 1, expect: {verdict: undecided, clause: HRE.siege.1}}
      - {by: Spain, do: siege, attacker: {infantry: 2}, defender: {infantry: 1}, roll: 2, expect: {verdict: undecided, clause: HRE.siege.3}}
      - {by: Spain, do: siege, attacker: {infantry: 2}, defender: {infantry: 1}, roll: 4}

  - name: A province gives the forces and the leaders, and takes the losses
    state:
      leaders: {Spinola: {bonus: 2}, Cordoba: {bonus: 1}, Nassau: {bonus: 1}}
      powers: {Spain: {force_pool: {}}}
      provinces:
        Breda:
          stacks:
            - {power: Spain, units: {infantry: 4}, leaders: [Spinola, Cordoba]}
            - {power: France, units: {gendarme: 1, light_artillery: 1}, leaders: [Nassau]}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 2, expect: {total: 3, refers: [], reasons: {becomes: {value: true}, besieger: {province: Breda, power: Spain}}}}
      - {by: Spain, do: siege, province: Breda, roll: 6, expect: {verdict: illegal, clause: base.loss}}
      - {by: France, do: take_losses, province: Breda, units: {gendarme: 1}, expect: {fires: HRE.event.note}}
      - {by: Spain, do: siege, province: Breda, attacker_leader: 0, roll: 4, expect: {total: 2}}
    expect:
      state:
        provinces.Breda.besieged: true
        provinces.Breda.stacks.Spain.units.infantry: 2
        provinces.Breda.stacks.France.units.reduced_gendarme: 1
        provinces.Breda.stacks.France.besieger: false
        powers.Spain.force_pool.infantry: 2

  - name: An ally's leader without troops counts for the defender, as he does for the attacker
    state:
      powers: {Sweden: {allies: [France]}}
      leaders: {Turenne: {bonus: 2}}
      provinces:
        Breda:
          stacks:
            - {power: Spain, units: {infantry: 4}}
            - {power: Sweden, units: {infantry: 4}}
            - {power: France, units: {}, leaders: [Turenne]}
    steps: [{by: Spain, do: siege, province: Breda, roll: 5, outcome: both_lose_1, expect: {total: 3}}]
    expect: {warnings: []}

  - name: A leader defends when the last of his garrison is gone, but not beside a garrison of strangers
    state:
      leaders: {Turenne: {bonus: 2}}
      provinces:
        Breda: {stacks: [{power: Spain, units: {infantry: 4}}, {power: France, units: {}, leaders: [Turenne]}]}
        Ulm: {stacks: [{power: Sweden, units: {infantry: 2}}]}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 2, expect: {total: 2}}
      - {by: Spain, do: siege, province: Breda, against: Sweden, roll: 1, expect: {total: 3}}
      - {by: Sweden, do: move, from: Ulm, to: Breda, units: {infantry: 2}}
      - {by: Spain, do: siege, province: Breda, roll: 6, expect: {total: 6}}

  - name: An ally of both sides is counted with the besieger, and warned of
    state:
      powers: {Bavaria: {allies: [Spain, France]}}
      provinces:
        Breda: {stacks: [{power: Spain, units: {infantry: 1}}, {power: Bavaria, units: {infantry: 1}}, {power: France, units: {infantry: 1}}]}
    steps: [{by: Spain, do: siege, province: Breda, roll: 6, expect: {total: 7}}]
    expect: {warnings: base.siege.sides}

  - name: An ally of the defender that is marked as a besieger, or that rolls, is not warned of
    state:
      powers: {Bavaria: {allies: [Spain, France]}}
      provinces:
        Breda:
          besieged: true
          stacks: [{power: Spain, units: {infantry: 1}}, {power: Bavaria, units: {infantry: 1}, besieger: true}, {power: France, units: {infantry: 1}}]
        Ulm: {stacks: [{power: Bavaria, units: {infantry: 2}}, {power: France, units: {infantry: 1}}]}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 6, expect: {total: 7}}
      - {by: Bavaria, do: siege, province: Ulm, against: France, roll: 6, expect: {total: 7}}
    expect: {warnings: []}

  - name: A list of leaders that is unknown may hold a leader whom the state does not name
    state:
      leaders: {Gustavus: {bonus: 0}, Wallenstein: {bonus: 0}}
      provinces:
        Breda: {stacks: [{power: Spain, units: {infantry: 3}, leaders: unknown}, {power: France, units: {infantry: 3}}]}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 4, outcome: both_lose_1, expect: {verdict: undecided, clause: HRE.siege.4}}

  - name: The bonus of a leader without a name is asked for
    state: {provinces: {Breda: {stacks: [{power: Spain, units: {infantry: 2, leader: 1}}]}}}
    steps: [{by: Spain, do: siege, province: Breda, roll: 6, expect: {total: 8}}]
    expect: {warnings: HRE.siege.note}

  - name: The bonus of a nameless leader among inline forces is asked for
    steps: [{by: Spain, do: siege, attacker: {infantry: 1}, defender: {leader: 1}, attacker_leader: 0, roll: 6}]
    expect: {warnings: HRE.siege.note}

  - name: A bonus that the step gives is not asked for
    state: {provinces: {Breda: {stacks: [{power: Spain, units: {infantry: 2, leader: 1}}]}}}
    steps:
      - {by: Spain, do: siege, province: Breda, attacker_leader: 1, roll: 6, expect: {total: 9}}
      - {by: Spain, do: siege, attacker: {infantry: 1}, defender: {infantry: 1}, roll: 6}
    expect: {warnings: []}

  - name: Ships, an ally's lone leader and uncounted units elsewhere have no part in a siege
    state:
      powers: {Spain: {allies: [Austria]}}
      leaders: {Tilly: {bonus: 0}}
      provinces:
        Breda:
          stacks:
            - {power: Spain, units: {infantry: 3, naval: 1}}
            - {power: Austria, units: {}, leaders: [Tilly]}
            - {power: France, units: {infantry: 2}}
        Ulm: {stacks: [{power: Spain, units: {infantry: 2, reiter: unknown}}]}
    steps: [{by: Spain, do: siege, province: Breda, roll: 2, expect: {total: 2, refers: []}}]
    expect: {warnings: [], state: {provinces.Ulm.stacks.Spain.units.infantry: 2}}

  - name: Losses stop at what a side has, and no besieger means no siege
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 1}, defender: {infantry: 2}, roll: 1,
         expect: {outcome: besieger_loses_2, reasons: [{side_loses: {side: attacker, steps: 1}}, siege_lifted]}}
      - {by: Spain, do: siege, attacker: {infantry: 1}, defender: {infantry: 2}, roll: 5,
         expect: {outcome: both_lose_1_surrender, reasons: siege_lifted, not_reasons: fortress_falls}}
      - {by: Spain, do: siege, attacker: {gendarme: 1}, defender: {infantry: 2}, roll: 5, expect: {reasons: fortress_falls}}
      - {by: Spain, do: siege, attacker: {infantry: 2}, defender: {}, roll: 1, expect: {total: 3, never_says: defender loses}}

  - name: Allies bear what the besieger cannot
    state:
      powers: {Spain: {allies: [Austria]}}
      provinces:
        Breda: {stacks: [{power: Spain, units: {infantry: 1}}, {power: Austria, units: {infantry: 2}}, {power: France, units: {infantry: 3}}]}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 1, expect: {refers: [], never_says: lifted}}
    expect:
      warnings: HRE.siege.1
      state:
        provinces.Breda.stacks.Spain.units.infantry: 0
        provinces.Breda.stacks.Austria.units.infantry: 1
        provinces.Breda.stacks.Austria.besieger: true
        provinces.Breda.stacks.France.units.infantry: 3

  - name: Among several allies the table shares out the rest
    state:
      powers: {Spain: {allies: [Austria, Bavaria]}}
      provinces:
        Breda:
          stacks:
            - {power: Spain, units: {gendarme: 1}}
            - {power: Austria, units: {infantry: 1}}
            - {power: Bavaria, units: {infantry: 1}}
            - {power: France, units: {infantry: 3}}
        Ulm:
          stacks:
            - {power: Spain, units: {infantry: 1}}
            - {power: Austria, units: {infantry: 1}}
            - {power: Bavaria, units: {infantry: 1}}
            - {power: France, units: {infantry: 3}}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 1, expect: {refers: []}}
      - {by: Spain, do: siege, province: Ulm, roll: 1, expect: {refers: HRE.siege.1, reasons: {allies_bear_the_rest: {power: Spain}}, never_says: [France cannot, Austria in Ulm falls]}}
    expect:
      state:
        provinces.Breda.stacks.Austria.units.infantry: 1
        provinces.Ulm.stacks.Austria.units.infantry: unknown
        provinces.Ulm.stacks.France.units.infantry: 3

  - name: An ally bears the loss if the step names it
    state:
      powers: {France: {allies: [Sweden]}}
      provinces:
        Breda: {stacks: [{power: Spain, units: {infantry: 3}}, {power: France, units: {infantry: 1}}, {power: Sweden, units: {infantry: 2}}]}
    steps:
      - {by: Spain, do: siege, province: Breda, against: France, roll: 2, expect: {total: 2}}
      - {by: Spain, do: siege, province: Breda, against: Sweden, roll: 3, expect: {total: 3}}
    expect:
      warnings: HRE.siege.3
      state: {provinces.Breda.stacks.France.units.infantry: 1, provinces.Breda.stacks.Sweden.units.infantry: 1}

  - name: A lifted siege clears its markers, and a wrong claim changes nothing
    state:
      provinces:
        Breda: {besieged: true, stacks: [{power: Spain, units: {infantry: 1}, besieger: true}, {power: France, units: {infantry: 2}}]}
        Ulm: {besieged: true, stacks: [{power: Spain, units: {infantry: 1}, besieger: true}]}
    steps: [{by: Spain, do: siege, province: Breda, roll: 2, expect: {refers: [], reasons: siege_lifted, never_says: [Ulm, is under siege]}}]
    expect:
      warnings: []
      state:
        provinces.Breda.besieged: false
        provinces.Breda.stacks.Spain.besieger: false
        provinces.Ulm.stacks.Spain.besieger: true

  - name: A mercenary gendarme flips before any infantry is lost
    # 4 v 2 at +1 falls on 4-6. A 1 leaves 4 v 2, which falls on 1/2; a 2-3 leaves 4 v 1, which falls on 2/3.
    expect:
      odds:
        step: {by: Spain, do: siege, attacker: {infantry: 3, mercenary_gendarme: 1}, defender: {infantry: 2}}
        rounds: [1/2, 29/36]

  - name: A reiter is lost before a light gun
    # +2 falls on 3-6. A 1-2 leaves both guns, and +2 again.
    expect:
      odds:
        step: {by: Spain, do: siege, attacker: {reiter: 1, light_artillery: 2}, defender: {infantry: 3}}
        rounds: [2/3, 8/9]

  - name: When the last infantry is gone the second loss takes a gun
    # +3 -3 falls on 5-6. A 1 leaves two guns at -1: 1/6. A 2-4 leaves three guns at 0: 1/3.
    expect:
      odds:
        step:
          by: Spain
          do: siege
          attacker: {infantry: 1, light_artillery: 3}
          defender: {infantry: 3, light_artillery: 3}
        rounds: [1/3, 19/36]

  - name: A unit that flips joins the flipped ones as one unit
    # 3 v 2 falls on 5-6. A 1 leaves 2 v 2 and a 2 leaves 3 v 2: 1/3 each. A 3-4 leaves 3 v 1 at +2: 2/3.
    steps:
      - {by: Spain, do: siege, attacker: {gendarme: 3}, defender: {infantry: 2}, roll: 1, expect: {fires: HRE.siege.1}}
      - {by: Spain, do: siege, attacker: {gendarme: 3}, defender: {infantry: 2}, roll: 2, expect: {fires: HRE.siege.2}}
    expect:
      odds:
        step: {by: Spain, do: siege, attacker: {infantry: 1, gendarme: 1, reduced_gendarme: 1}, defender: {infantry: 2}}
        rounds: [1/3, 2/3]

  - name: A leader does not go on with a siege that is lifted
    # +1 -1 falls on 5-6. A 1 lifts it, and the lone unit that a 2-4 leaves is lost on any row that it can reach.
    expect:
      odds:
        step: {by: Spain, do: siege, attacker: {infantry: 2}, defender: {infantry: 2}, attacker_leader: 1,
               defender_leader: 1}
        rounds: [1/3, 1/3]

  - name: A siege needs its forces, once
    state: {provinces: {Breda: {stacks: [{power: Spain, units: {infantry: 2}}, {power: France, units: {leader: 1}}]}}}
    steps:
      - {by: Spain, do: siege, attacker: {infantry: 1}, roll: 1, expect: {verdict: illegal, clause: base.table, reasons: siege_forces_needed}}
      - {by: Spain, do: siege, province: Breda, attacker: {infantry: 1}, roll: 1, expect: {verdict: illegal, clause: base.table, reasons: siege_forces_twice}}
      - {by: Spain, do: siege, attacker: {leader: 1}, defender: {}, roll: 1, expect: {verdict: illegal, clause: base.table, reasons: no_besiegers}}
      - {by: Spain, do: siege, province: Breda, against: Spain, roll: 1, expect: {verdict: illegal, clause: base.table, reasons: besieges_itself}}

  - name: Allies and fellow besiegers count, and a surrender ends the siege
    state:
      powers: {Austria: {allies: [Spain]}, Sweden: {allies: [France]}}
      provinces:
        Breda:
          besieged: true
          stacks:
            - {power: Spain, units: {infantry: 1}, besieger: true}
            - {power: Austria, units: {infantry: 2}}
            - {power: Bavaria, units: {infantry: 2}, besieger: true}
            - {power: France, units: {infantry: 1}}
            - {power: Sweden, units: {infantry: 1}}
            - {power: Marauders, units: {infantry: 5}}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 6, expect: {verdict: illegal, clause: base.table, reasons: name_the_defender}}
      - {by: Spain, do: siege, province: Breda, against: Austria, roll: 6, expect: {verdict: illegal, clause: base.table, reasons: not_a_garrison}}
      - {by: Palatinate, do: siege, province: Breda, against: France, roll: 6, expect: {verdict: illegal, clause: base.table, reasons: no_besiegers}}
      - {by: Spain, do: siege, province: Breda, against: France, roll: 6, expect: {total: 7, reasons: {modified: {}, numbers: {many: 5, few: 2, ratio: 2}}, refers: HRE.siege.5}}
    expect:
      state: {provinces.Breda.besieged: false, provinces.Breda.stacks.Bavaria.besieger: false}

  - name: A garrison cannot roll as the besieger of its own fortress
    state:
      powers: {Spain: {allies: [Austria]}}
      provinces:
        Breda: {stacks: [{power: Spain, units: {infantry: 4}, besieger: true}, {power: France, units: {infantry: 1}}]}
        Ulm: {stacks: [{power: Spain, units: {infantry: 1}, besieger: true}, {power: Austria, units: {infantry: 1}}]}
        Metz: {stacks: [{power: Spain, units: {infantry: 1}, besieger: true}, {power: France, units: {infantry: 1}, besieger: true}]}
        Toul: {stacks: [{power: Spain, units: {}, besieger: true}, {power: France, units: {infantry: 1}}]}
        Trier: {stacks: [{power: Spain, units: {infantry: 1}, besieger: true}, {power: France, units: {infantry: 1}}, {power: Sweden, units: {infantry: 2}}]}
    steps:
      - {by: France, do: siege, province: Breda, roll: 6, expect: {verdict: illegal, clause: base.table, reasons: {inside_the_walls: {power: France}}}}
      - {by: Austria, do: siege, province: Ulm, roll: 6, expect: {total: 8}}
      - {by: France, do: siege, province: Metz, roll: 6}
      - {by: France, do: siege, province: Toul, roll: 6}
      - {by: France, do: siege, province: Trier, roll: 6, expect: {total: 6}}

  - name: Unknown forces leave a siege undecided
    state: {provinces: {Breda: {stacks: [{power: Spain, units: {infantry: 4}}, {power: France}]}}}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 6,
         expect: {verdict: undecided, clause: base.table, outcome: undecided, missing: provinces.Breda.stacks.France.units}}
    expect: {state: {provinces.Breda.stacks.Spain.units.infantry: unknown, provinces.Breda.besieged: unknown}}

  - name: The power that is named as the defender never counts for the attacker
    state:
      powers: {Spain: {allies: [Austria]}}
      provinces: {Breda: {stacks: [{power: Spain, units: {infantry: 2}}, {power: Austria, units: {light_artillery: 2}, besieger: true}]}}
    steps: [{by: Spain, do: siege, province: Breda, against: Austria, roll: 6, expect: {total: 4}}]

  - name: A stack without Combat units is no garrison
    state:
      provinces:
        Breda: {stacks: [{power: Spain, units: {infantry: 1}}, {power: France, units: {infantry: 1}}, {power: Sweden, units: {naval: 1}}]}
    steps: [{by: Spain, do: siege, province: Breda, roll: 2, expect: {total: 2}}]

  - name: With one side's forces alone nothing is added up
    steps:
      - {by: Spain, do: siege, attacker: {heavy_artillery: 1}, attacker_leader: 1, roll: 1,
         expect: {verdict: illegal, clause: base.table, total: null, never_says: ["+4", "+2", "+1"]}}
      - {by: Spain, do: siege, defender: {infantry: 1}, roll: 1,
         expect: {verdict: illegal, clause: base.table, total: null, not_reasons: no_besiegers}}

  - name: Of two garrisons neither is the defender until the step names it
    state:
      provinces:
        Breda:
          stacks:
            - {power: Spain, units: {infantry: 2}}
            - {power: France, units: {infantry: 1, reiter: 1}, losses: {famine: 1}}
            - {power: Sweden, units: {infantry: 1}}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 1,
         expect: {verdict: illegal, clause: base.table, total: null, reasons: name_the_defender, never_says: must first}}
      - {by: Spain, do: siege, province: Breda, attacker: {infantry: 1}, defender: {infantry: 1}, roll: 1,
         expect: {verdict: illegal, clause: base.table, total: null}}

  - name: An uncounted stack may be the garrison, or the besieger
    state:
      provinces:
        Breda: {stacks: [{power: Spain, units: {infantry: 2}}, {power: France, units: {infantry: 1}}, {power: Sweden}]}
        Ulm: {stacks: [{power: Spain}, {power: France, units: {infantry: 1}}]}
    steps:
      - {by: Spain, do: siege, province: Breda, against: Sweden, roll: 1,
         expect: {verdict: undecided, clause: base.table}}
      - {by: Spain, do: siege, province: Ulm, roll: 1, expect: {verdict: undecided, clause: base.table}}

  - name: A stack that is known to hold no unit has no loss to take by hand
    state:
      provinces:
        Ulm: {stacks: [{power: Spain, units: {infantry: 4}}, {power: Sweden, units: {}}]}
    steps:
      - {by: Spain, do: siege, province: Ulm, roll: 6, outcome: both_lose_1, override: agreed,
         expect: {not_reasons: garrison_loses_by_hand}}
