# Losses that are owed: who is held up by them, in which order they are taken, and how.
state:
  game: hre
  turn: 5
  powers: {Spain: {crowns: 9, fleet: 3, force_pool: {}}, Austria: {crowns: 0}}
  provinces: {"*": {stacks: []}}

cases:
  - name: Fleet points are owed one at a time, each by its own power
    state:
      powers:
        Spain: {fleet: 2, fleet_losses: [english_pirates, russian_war]}
        France: {fleet: 1, fleet_losses: [english_aid]}
        Austria: {fleet: 0, fleet_losses: [baltic_war]}
        Sweden: {crowns: 2, fleet: 1}
      provinces:
        Genoa: {stacks: [{power: Spain, units: {naval: 1, infantry: 1}}]}
        Cadiz: {stacks: [{power: Spain, units: {naval: 1}}]}
        Milan: {stacks: [{power: Spain, units: {infantry: 1}}]}
    steps:
      - {by: Spain, do: lose_fleet, expect: {verdict: illegal, clause: HRE.event.11}}
      - {by: Spain, do: lose_fleet, province: Milan, expect: {verdict: illegal, clause: HRE.event.11}}
      - {event: 14, expect: {reasons: {moves: {amount: -1}, fleet: {power: Sweden}}, not_reasons: [must_lose, must_lose_point], never_says: [Spain, France]}}
      - {by: Spain, do: lose_fleet, province: Genoa, expect: {fires: HRE.event.11, misses: HRE.event.14, never_says: France}}
    expect:
      pending: [HRE.event.12, HRE.event.14]
      options: {do: lose_fleet, legal: [Spain loses a fleet point in Cadiz, France loses a fleet point]}
      state:
        powers.Spain.fleet: 1
        powers.Spain.force_pool.naval: 1
        powers.France.fleet_losses.english_aid: true
        provinces.Genoa.stacks.Spain.units.naval: 0

  - name: A fleet point that cannot be lost is forgotten with the turn
    state: {powers: {Spain: {fleet: 0, fleet_losses: [english_pirates]}}}
    steps: [{do: end_turn}]
    expect: {state: {powers.Spain.fleet_losses.english_pirates: false}}

  - name: A stack that owes can do nothing else, and holds up no other
    state:
      states: {Milan: {holder: Spain, pile: conquered, provinces: [Milan]}}
      provinces:
        Milan:
          stacks:
            - {power: Spain, units: {infantry: 2, mercenary_reiter: 1}, losses: {siege: 1}}
            - {power: France, units: {infantry: 1}}
        Genoa: {stacks: [{power: Spain, units: {infantry: 2}}]}
    steps:
      - {by: Spain, do: move, from: Genoa, to: Milan, units: {infantry: 1}, expect: {verdict: illegal, clause: base.loss}}
      - {by: Spain, do: battle_losses, province: Milan, units: {infantry: 1}, expect: {verdict: illegal, clause: base.loss}}
      - {by: Spain, do: buy, province: Milan, units: {infantry: 1}, expect: {verdict: illegal, clause: base.loss}}
      - {by: Spain, do: forced_march, province: Milan, unit: infantry, roll: 1, expect: {verdict: illegal, clause: base.loss}}
      - {event: 21, expect: {verdict: illegal, clause: base.loss}}
      - {event: 41, power: Spain, expect: {verdict: illegal, clause: base.loss}}
      - {event: 42, power: Spain, expect: {verdict: illegal, clause: base.loss}}
      - {by: France, do: buy, province: Genoa, units: {}, expect: {verdict: illegal, clause: base.purchase, never_says: must first}}
      - {by: France, do: move, from: Milan, to: Genoa, units: {infantry: 1}}
      - {by: Spain, do: take_losses, province: Genoa, units: {infantry: 1}, expect: {verdict: illegal, clause: base.loss, reasons: {owed_elsewhere: {province: Genoa}}}}
      - {by: Spain, do: take_losses, province: Milan, units: {infantry: 2}, expect: {verdict: illegal, clause: base.loss, not_reasons: owed_elsewhere}}
    expect: {pending: base.loss, state: {provinces.Milan.stacks.Spain.losses.siege: 1}}

  - name: No unit is brought in to bear a loss that is owed, by a move, a march or a purchase
    state:
      powers: {France: {crowns: 9, losses: {english_aid: 1}}}
      provinces:
        Paris: {in_france: true, stacks: [{power: France, units: {infantry: 1, reiter: 1}}]}
        Lyon: {in_france: true, stacks: []}
        Metz: {stacks: [{power: France, units: {light_cavalry: 2, leader: 1}}, {power: Spain, units: {infantry: 1}}]}
    steps:
      - {by: France, do: forced_march, unit: light_cavalry, province: Metz, to: Paris, roll: 1,
         expect: {verdict: illegal, clause: HRE.event.12, not_reasons: loss_comes_first}}
      - {by: France, do: move, from: Metz, to: Lyon, units: {light_cavalry: 1}, expect: {verdict: illegal, clause: HRE.event.12}}
      - {by: France, do: buy, units: {light_artillery: 1}, province: Lyon, expect: {verdict: illegal, clause: HRE.event.12}}
      - {by: France, do: move, from: Metz, to: Lyon, units: {leader: 1}}
      - {by: France, do: move, from: Metz, to: Savoy, units: {light_cavalry: 1}}
      - {by: Spain, do: move, from: Metz, to: Lyon, units: {infantry: 1}}

  - name: One stack pays one loss at a time, and other stacks need not wait
    state:
      provinces:
        Milan:
          stacks:
            - {power: Spain, units: {infantry: 4}, losses: {famine: 2, plague: 1}}
            - {power: France, units: {reiter: 2}, losses: {siege: 1}}
        Genoa: {stacks: [{power: Spain, units: {infantry: 4}, losses: {siege: 3}}]}
    expect:
      options:
        do: take_losses
        legal:
          - "Spain takes losses in Milan: 2 infantry"
          - "Spain takes losses in Genoa: 3 infantry"
          - "France takes losses in Milan: 1 reiter"

  - name: Nothing is owed by a stack with nothing to lose
    state:
      powers: {Sweden: {losses: {russian_war: 1}}}
      provinces: {Milan: {stacks: [{power: Spain, units: {leader: 1}, losses: {famine: 1}}]}}
    steps: [{by: Spain, do: move, from: Milan, to: Savoy, units: {leader: 1}}, {do: end_turn}]
    expect: {pending: [], state: {powers.Sweden.losses.russian_war: 0, provinces.Milan.stacks.Spain.losses.famine: 0}}

  - name: An area's loss may be taken in one step, and not in none
    state:
      powers: {France: {losses: {english_aid: 2}}}
      provinces: {Paris: {in_france: true, stacks: [{power: France, units: {infantry: 3, gendarme: 1, reduced_gendarme: 1}}]}}
    steps:
      - {by: France, do: take_losses, province: Paris, units: {}, expect: {verdict: illegal, clause: HRE.event.12}}
      - {by: France, do: take_losses, province: Paris, units: {infantry: 3}, expect: {verdict: illegal, clause: HRE.event.12}}
      - {by: France, do: take_losses, province: Paris, units: {reduced_gendarme: 2}, expect: {verdict: illegal, clause: HRE.event.12}}
      - {by: France, do: take_losses, province: Paris, units: {reduced_gendarme: 1, infantry: 1}, expect: {not_reasons: [must_lose, must_lose_point]}}
    expect:
      pending: []
      state:
        provinces.Paris.stacks.France.units.infantry: 2
        provinces.Paris.stacks.France.units.gendarme: 1
        provinces.Paris.stacks.France.units.reduced_gendarme: 0

  - name: What is left of an area's loss is applied if it leaves no choice
    state:
      powers: {France: {losses: {english_aid: 2}}}
      provinces: {Paris: {in_france: true, stacks: [{power: France, units: {infantry: 3, reiter: 1}}]}}
    steps: [{by: France, do: take_losses, province: Paris, units: {reiter: 1}}]
    expect: {pending: [], state: {provinces.Paris.stacks.France.units.infantry: 2}}

  - name: A single way is found among fresh and flipped units
    state:
      provinces:
        One: {stacks: [{power: Spain, units: {gendarme: 3}}]}
        Two: {polish: true, looted: true, stacks: [{power: Spain, units: {gendarme: 2}}, {power: France, units: {reiter: 1, infantry: 2}}]}
        Six: {stacks: [{power: Austria, units: {gendarme: 1, reduced_gendarme: 2}}]}
    steps: [{event: 21, expect: {reasons: [{must_lose: {power: Austria, steps: 1}}, {flips: {power: Spain, count: 1, unit: gendarme, province: One}}], never_says: [Spain must, France must, by hand]}}]
    expect:
      state:
        provinces.One.stacks.Spain.units.gendarme: 2
        provinces.One.stacks.Spain.units.reduced_gendarme: 1
        provinces.Two.stacks.Spain.units.gendarme: 0
        provinces.Two.stacks.Spain.units.reduced_gendarme: 1
        provinces.Two.stacks.France.units.infantry: 0
        provinces.Six.stacks.Austria.units.gendarme: 1
        powers.Spain.force_pool.gendarme: 1

  - name: Losses that are taken elsewhere go one at a time, and only the power's own
    state:
      powers: {Sweden: {losses: {russian_war: 1, baltic_war: 2}}, France: {losses: {english_aid: 1}}}
      provinces: {"*": null}
    steps:
      - {by: Sweden, do: take_losses_elsewhere, expect: {refers: HRE.event.16, reasons: {remove_by_hand: {steps: 2}}}}
      - {by: Spain, do: take_losses_elsewhere, expect: {verdict: illegal, clause: HRE.event.12}}
      - {by: France, do: take_losses_elsewhere, expect: {refers: HRE.event.12}}
    expect: {state: {powers.Sweden.losses.russian_war: 1, powers.Sweden.losses.baltic_war: 0}}

  - name: Unpaid mercenaries desert whole and at once, though the map is not all known
    state:
      powers: {Austria: null, Spain: {crowns: 0}, Sweden: {crowns: 2, fleet: 0}}
      provinces:
        "*": null
        Milan: {stacks: [{power: Spain, units: {infantry: 2, mercenary_gendarme: 1, mercenary_reiter: 1}}]}
        Genoa: {stacks: [{power: Spain}]}
    steps: [{event: 41, power: Spain, expect: {not_reasons: [must_lose, must_lose_point]}}]
    expect:
      pending: []
      state:
        provinces.Milan.stacks.Spain.units.infantry: 2
        provinces.Milan.stacks.Spain.units.mercenary_gendarme: 0
        provinces.Milan.stacks.Spain.units.reduced_mercenary_gendarme: 0
        provinces.Milan.stacks.Marauders.units.mercenary_gendarme: 1
        provinces.Milan.stacks.Marauders.units.mercenary_reiter: 1

  - name: Of flipped units alone one is lost without a choice, and goes to the pool face up
    state:
      powers: {Austria: null, Spain: {crowns: 0}, Sweden: {crowns: 2, fleet: 0}}
      provinces: {Milan: {stacks: [{power: Spain, units: {reduced_gendarme: 3, naval: 1}}]}}
    steps: [{event: 21, expect: {not_reasons: [must_lose, must_lose_point], never_says: turns 0}}]
    expect:
      state:
        provinces.Milan.stacks.Spain.units.reduced_gendarme: 2
        provinces.Milan.stacks.Spain.units.naval: 1
        powers.Spain.force_pool.gendarme: 1
        powers.Spain.force_pool.reduced_gendarme: 0

  - name: A power that is known to have no unit loses none, by hand or otherwise
    state: {powers: {Austria: null, Spain: {crowns: 0}, Sweden: {crowns: 2, fleet: 0}}}
    steps: [{event: 14, expect: {refers: []}}]

  - name: One loss among units that are partly counted may flip one, and touches no other stack
    state:
      powers: {Austria: null, Spain: {crowns: 0}, Sweden: {crowns: 2, fleet: 0}}
      provinces:
        Milan: {stacks: [{power: Spain, units: {gendarme: 1, reiter: unknown}}]}
        Cadiz: {off_map: true, stacks: [{power: Spain, units: {infantry: 2, reiter: unknown}}]}
    steps: [{event: 21, expect: {reasons: [{moves: {amount: -1}, troops: {province: Milan, power: Spain}}, {moves: {amount: 1}, troops: {province: Milan, power: Spain}}]}}]
    expect:
      state:
        provinces.Milan.stacks.Spain.units.gendarme: unknown
        provinces.Cadiz.stacks.Spain.units.infantry: 2

  - name: One such loss may return one unit to the pool
    state:
      powers: {Austria: null, Spain: {crowns: 0}, Sweden: {crowns: 2, fleet: 0}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 3, reiter: unknown}}]}}
    steps: [{event: 21, expect: {reasons: {moves: {amount: 1}, force_pool: {power: Spain}}}}]

  - name: Counted units stay as they are while a loss is owed, and bear it with nothing left to the table
    state:
      powers: {Austria: null, Spain: {crowns: 0}, Sweden: {crowns: 2, fleet: 0}}
      provinces:
        Riga: {stacks: [{power: Sweden, units: {infantry: 2, reiter: unknown}}]}
        Milan: {stacks: [{power: Spain, units: {infantry: 2, reiter: unknown}, losses: {famine: 1}}]}
    steps:
      - {event: 14, expect: {reasons: {must_lose: {steps: 1}}, refers: []}}
      - {by: Sweden, do: take_losses, province: Riga, units: {infantry: 1}, expect: {refers: []}}
    expect:
      state: {provinces.Riga.stacks.Sweden.units.infantry: 1, provinces.Milan.stacks.Spain.units.infantry: 2}

  - name: On a partial map a loss is not cut to the units that are shown
    state:
      powers: {Austria: null, Spain: {crowns: 0}, Sweden: {crowns: 2, fleet: 0, losses: {baltic_war: 2}}}
      provinces: {"*": null, Riga: {baltic: true, stacks: [{power: Sweden, units: {infantry: 1}}]}}
    steps: [{by: Sweden, do: take_losses_elsewhere, expect: {reasons: {remove_by_hand: {steps: 2}}, never_says: take 1 of}}]

  - name: A stack with no unit that could bear a loss is not held up by it, nor asked for it
    state:
      powers: {Austria: null, Spain: {crowns: 0}, Sweden: {crowns: 2, fleet: 0, losses: {russian_war: 1}}}
      provinces:
        Riga: {stacks: [{power: Sweden, units: {infantry: 1, reduced_gendarme: 1}}]}
        Posen: {stacks: [{power: Sweden, units: {leader: 1}}]}
        Milan: {stacks: [{power: Spain, units: {leader: 1}, losses: {famine: 1}}]}
    steps:
      - {by: Sweden, do: move, from: Posen, to: Ulm, units: {leader: 1}}
      - {by: Sweden, do: take_losses, province: Riga, units: {gendarme: 1},
         expect: {verdict: illegal, clause: HRE.event.14, reasons: {not_in_pool: {pick: gendarme}}}}
      - {by: Spain, do: take_losses, province: Milan, units: {leader: 1},
         expect: {verdict: illegal, clause: HRE.event.14, never_says: Spain owes its loss}}

  - name: A treasury that an undecided step left at one of two sums is still fined
    state:
      powers: {Austria: null, Spain: {crowns: 12}, Sweden: {crowns: 2, fleet: 0}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 2}, losses: {siege: unknown}}]}}
    steps:
      - {by: Spain, do: buy, units: {infantry: 1}, province: Milan, expect: {verdict: undecided, clause: base.loss}}
      - {event: 13, roll: 1, expect: {reasons: {moves: {amount: -2}, crowns: {power: Spain}}, not_reasons: fined_blindly}}

  - name: An uncounted stack that may be empty leaves no sure choice, so the turn may end
    state:
      powers: {Austria: null, Spain: {crowns: 0}, Sweden: {crowns: 2, fleet: 0, losses: {russian_war: 1}}}
      provinces: {Riga: {stacks: [{power: Sweden}]}, Posen: {stacks: [{power: Sweden, units: {infantry: 2}}]}}
    steps: [{do: end_turn, expect: {refers: HRE.event.14}}]

  - name: An override takes units and fleet points that are not owed
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 2, naval: 1}}]}}}
    steps:
      - {by: Spain, do: take_losses, province: Milan, units: {infantry: 1}, override: agreed}
      - {by: Spain, do: lose_fleet, override: agreed}
      - {by: Spain, do: lose_fleet, province: Milan, override: agreed}
    expect:
      state:
        provinces.Milan.stacks.Spain.units.infantry: 1
        provinces.Milan.stacks.Spain.units.naval: 0
        powers.Spain.fleet: 1
        powers.Spain.force_pool.naval: 2

  - name: An override may pay a loss with other units than it allows, and is not paid twice
    state:
      powers: {Spain: {fleet_losses: [english_pirates]}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 2, reiter: 1, leader: 2, naval: 1}, losses: {famine: 1}}]}}
    steps:
      - {by: Spain, do: take_losses, province: Milan, units: {leader: 1}, override: agreed}
      - {by: Spain, do: lose_fleet, override: agreed}
    expect: {pending: [], state: {provinces.Milan.stacks.Spain.units.leader: 1, powers.Spain.fleet: 2}}
