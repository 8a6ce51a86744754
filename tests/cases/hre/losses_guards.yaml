# Which units a loss can reach, and which it leaves alone.
state:
  game: hre
  turn: 5
  powers: {Spain: {crowns: 0, fleet: 3, force_pool: {}}, Sweden: {crowns: 2, fleet: 0}}
  provinces: {"*": {stacks: []}}

cases:
  - name: Unpaid mercenaries desert whole and at once, though the map is not all known
    state:
      provinces:
        "*": null
        Milan: {stacks: [{power: Spain, units: {infantry: 2, mercenary_gendarme: 1, mercenary_reiter: 1}}]}
        Genoa: {stacks: [{power: Spain}]}
    steps: [{event: 41, power: Spain, expect: {never_says: must choose}}]
    expect:
      pending: []
      state:
        provinces.Milan.stacks.Spain.units.infantry: 2
        provinces.Milan.stacks.Spain.units.mercenary_gendarme: 0
        provinces.Milan.stacks.Spain.units.reduced_mercenary_gendarme: 0
        provinces.Milan.stacks.Marauders.units.mercenary_gendarme: 1
        provinces.Milan.stacks.Marauders.units.mercenary_reiter: 1

  - name: Of flipped units alone one is lost without a choice, and goes to the pool face up
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {reduced_gendarme: 3, naval: 1}}]}}}
    steps: [{event: 21, expect: {never_says: [must choose, turns 0]}}]
    expect:
      state:
        provinces.Milan.stacks.Spain.units.reduced_gendarme: 2
        provinces.Milan.stacks.Spain.units.naval: 1
        powers.Spain.force_pool.gendarme: 1
        powers.Spain.force_pool.reduced_gendarme: 0

  - name: A power that is known to have no unit loses none, by hand or otherwise
    steps: [{event: 14, expect: {refers: []}}]

  - name: One loss among units that are partly counted may flip one, and touches no other stack
    state:
      provinces:
        Milan: {stacks: [{power: Spain, units: {gendarme: 1, reiter: unknown}}]}
        Cadiz: {off_map: true, stacks: [{power: Spain, units: {infantry: 2, reiter: unknown}}]}
    steps: [{event: 21, expect: {says: [Spain in Milan falls by 1, Spain in Milan rises by 1]}}]
    expect:
      state:
        provinces.Milan.stacks.Spain.units.gendarme: unknown
        provinces.Cadiz.stacks.Spain.units.infantry: 2

  - name: One such loss may return one unit to the pool
    state: {provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 3, reiter: unknown}}]}}}
    steps: [{event: 21, expect: {says: force pool of Spain rises by 1}}]

  - name: Counted units stay as they are while a loss is owed, and bear it with nothing left to the table
    state:
      provinces:
        Riga: {stacks: [{power: Sweden, units: {infantry: 2, reiter: unknown}}]}
        Milan: {stacks: [{power: Spain, units: {infantry: 2, reiter: unknown}, losses: {famine: 1}}]}
    steps:
      - {event: 14, expect: {says: must choose 1, refers: []}}
      - {by: Sweden, do: take_losses, province: Riga, units: {infantry: 1}, expect: {refers: []}}
    expect:
      state: {provinces.Riga.stacks.Sweden.units.infantry: 1, provinces.Milan.stacks.Spain.units.infantry: 2}

  - name: On a partial map a loss is not cut to the units that are shown
    state:
      powers: {Sweden: {losses: {baltic_war: 2}}}
      provinces: {"*": null, Riga: {baltic: true, stacks: [{power: Sweden, units: {infantry: 1}}]}}
    steps: [{by: Sweden, do: take_losses_elsewhere, expect: {says: take 2 of, never_says: take 1 of}}]

  - name: A stack with no unit that could bear a loss is not held up by it, nor asked for it
    state:
      powers: {Sweden: {losses: {russian_war: 1}}}
      provinces:
        Riga: {stacks: [{power: Sweden, units: {infantry: 1, reduced_gendarme: 1}}]}
        Posen: {stacks: [{power: Sweden, units: {leader: 1}}]}
        Milan: {stacks: [{power: Spain, units: {leader: 1}, losses: {famine: 1}}]}
    steps:
      - {by: Sweden, do: move, from: Posen, to: Ulm, units: {leader: 1}}
      - {by: Sweden, do: take_losses, province: Riga, units: {gendarme: 1},
         expect: {verdict: illegal, clause: HRE.event.14, says: gendarme is not among the choices}}
      - {by: Spain, do: take_losses, province: Milan, units: {leader: 1},
         expect: {verdict: illegal, clause: HRE.event.14, never_says: Spain owes its loss}}

  - name: A treasury that an undecided step left at one of two sums is still fined
    state:
      powers: {Spain: {crowns: 12}}
      provinces: {Milan: {stacks: [{power: Spain, units: {infantry: 2}, losses: {siege: unknown}}]}}
    steps:
      - {by: Spain, do: buy, units: {infantry: 1}, province: Milan, expect: {verdict: undecided, clause: base.loss}}
      - {event: 13, roll: 1, expect: {says: treasury of Spain falls by 2, never_says: its treasury is unknown}}

  - name: An uncounted stack that may be empty leaves no sure choice, so the turn may end
    state:
      powers: {Sweden: {losses: {russian_war: 1}}}
      provinces:
        Riga: {stacks: [{power: Sweden}]}
        Posen: {stacks: [{power: Sweden, units: {infantry: 2}}]}
    steps: [{do: end_turn, expect: {refers: HRE.event.14}}]
