# Sieges that cannot be rolled, who counts in one, and what each round leaves for the next.
state: {game: hre, turn: 4}

cases:
  - name: With one side's forces alone nothing is added up
    steps:
      - {by: Spain, do: siege, attacker: {heavy_artillery: 1}, attacker_leader: 1, roll: 1,
         expect: {verdict: illegal, clause: base.table, total: null, never_says: ["+4", "+2", "+1"]}}
      - {by: Spain, do: siege, defender: {infantry: 1}, roll: 1,
         expect: {verdict: illegal, clause: base.table, total: null, never_says: no Combat unit}}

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
         expect: {verdict: illegal, clause: base.table, total: null, says: "`against`", never_says: must first}}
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
