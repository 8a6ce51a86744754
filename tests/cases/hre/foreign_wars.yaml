state:
  game: hre
  turn: 10
  powers:
    Spain: {crowns: 5, fleet: 2, force_pool: {}}
    Austria: {crowns: 5}
    France: {fleet: 1}
    Sweden: {crowns: 2, fleet: 2}
    Hanseatic League: {fleet: 1}
  provinces: {"*": {stacks: []}}

cases:
  - name: Pirates strike until turn 10
    steps:
      - {event: 11, expect: {outcome: occurs, fires: [HRE.event.11, HRE.event.note], misses: HRE.event.51, refers: []}}
      - {do: end_turn}
      - {event: 11, expect: {outcome: no_event, clause: HRE.event.11, reasons: {ignored_from: {turn: 11}}}}
      - {event: 11, outcome: occurs, expect: {verdict: illegal, clause: HRE.event.11}}
      - {event: 12, outcome: no_event, expect: {clause: HRE.event.12, misses: HRE.event.11, reasons: {ignored_from: {turn: 11}}}}
    expect: {state: {powers.Spain.crowns: 3, powers.Spain.fleet: 1, powers.Spain.force_pool.naval: 1, powers.France.fleet: 1}}

  - name: A power loses what it has, as often as the event comes
    state: {powers: {Spain: {crowns: 3, fleet: 1}}}
    steps: [{event: 11, outcome: occurs}, {event: 11, expect: {outcome: occurs}}]
    expect: {state: {powers.Spain.crowns: 0, powers.Spain.fleet: 0}, readings: foreign_war_floor}

  - name: As written there is no floor
    state: {readings: {foreign_war_floor: literal}, powers: {Spain: {crowns: 1}, France: {fleet: 0}}}
    steps:
      - {event: 11, expect: {verdict: undecided, clause: HRE.event.11, reasons: cannot_be_fined}}
      - {event: 12, expect: {verdict: undecided, clause: HRE.event.12, reasons: [no_point_to_lose, cannot_lose]}}

  - name: A scattered fleet leaves a choice
    state: {provinces: {Genoa: {stacks: [{power: Spain, units: {naval: 1}}]}}}
    steps: [{event: 11, expect: {reasons: {must_lose_point: {power: Spain}}}}, {event: 11, expect: {verdict: illegal, clause: HRE.event.11}}]
    expect:
      pending: HRE.event.11
      options: {do: lose_fleet, mandatory: true, legal: [Spain loses a fleet point, Spain loses a fleet point in Genoa]}

  - name: The chosen point goes, and then the last one without a choice
    state: {provinces: {Genoa: {stacks: [{power: Spain, units: {naval: 1}}]}}}
    steps: [{event: 11}, {by: Spain, do: lose_fleet}, {event: 11}]
    expect: {pending: [], state: {powers.Spain.fleet: 0, provinces.Genoa.stacks.Spain.units.naval: 0}}

  - name: Other wars leave Denmark and Italy alone
    state:
      powers: {Denmark: {crowns: 2, force_pool: {reiter: 1}}}
      states: {Denmark: {holder: Sweden, pile: controlled}, Milan: {holder: Spain}}
      provinces: {"*": null, Milan: {stacks: [{power: Denmark, units: {infantry: 1}, leaders: [Christian]}, {power: Spain, units: {infantry: 1}}]}}
    steps:
      - {event: 11, expect: {refers: [], misses: [HRE.event.15, HRE.event.16]}}
      - {by: Denmark, do: buy, units: {infantry: 1}}
    expect: {state: {powers.Denmark.force_pool.reiter: 1, provinces.Milan.stacks.Denmark.leaders.Christian: true}}

  - name: A war that the game master calls off costs nothing
    state: {powers: {France: null, Spain: {force_pool: null}}}
    steps: [{event: 11, outcome: no_event, override: agreed at the table}]
    expect: {state: {powers.Spain.crowns: 5, powers.Spain.fleet: 2}}

  - name: Losses from unknown totals are each told once, as such
    state: {powers: {Spain: null, France: null}}
    steps:
      - event: 11
        expect:
          reasons: [fined_blindly, loses_unseen_point]
          never_says: [as many as it has., falls]
          refers: []

  - name: A power with no fleet strength loses no ship
    state:
      powers: {France: null, Spain: {force_pool: null, fleet: 0}}
      provinces: {Genoa: {stacks: [{power: Spain, units: {naval: 1}}]}}
    steps: [{event: 11}]
    expect: {state: {powers.Spain.fleet: 0, provinces.Genoa.stacks.Spain.units.naval: 1}}

  - name: France chooses its two units, in France proper
    state:
      provinces:
        Paris: {in_france: true, stacks: [{power: France, units: {infantry: 2}}]}
        Lyon: {in_france: true, stacks: [{power: France, units: {reiter: 1, infantry: 1}}]}
        Milan: {stacks: [{power: France, units: {infantry: 1}}]}
    steps:
      - {event: 12, expect: {fires: HRE.event.12, reasons: {must_lose: {steps: 2}}}}
      - {by: France, do: take_losses, province: Lyon, units: {reiter: 1}}
      - {by: France, do: take_losses, province: Milan, units: {infantry: 1}, expect: {verdict: illegal, clause: HRE.event.12, reasons: {owed_elsewhere: {power: France, where: in_france_proper}}}}
      - {by: France, do: move, from: Paris, to: Milan, units: {infantry: 2}, expect: {verdict: illegal, clause: HRE.event.12}}
      - {event: 12, expect: {verdict: illegal, clause: HRE.event.12}}
      - {do: end_turn, expect: {verdict: illegal, clause: HRE.event.12}}
    expect:
      state: {powers.France.fleet: 0, provinces.Lyon.stacks.France.units.reiter: 0}
      options:
        by: France
        do: take_losses
        legal: ["France takes losses in Lyon: 1 infantry", "France takes losses in Paris: 1 infantry"]

  - name: The raid has no turn limit
    state: {turn: 12}
    steps:
      - {event: 13, roll: 3, expect: {fires: HRE.event.13, misses: HRE.event.12}}
      - {event: 13, roll: 4}
      - {event: 13, roll: 6}
      - {event: 14, roll: 6, expect: {verdict: illegal, clause: HRE.event.14}}
    expect: {state: {powers.Spain.crowns: 3, powers.Austria.crowns: 1}, pending: []}

  - name: An override may roll for a raid that is not owed
    steps: [{do: roll_raid, roll: 4, override: agreed}]
    expect: {state: {powers.Austria.crowns: 3, events.13.status: unplayed}}

  - name: A raid's die may follow
    steps:
      - {do: roll_raid, roll: 1, expect: {verdict: illegal, clause: HRE.event.13}}
      - {event: 13}
      - {event: 13, roll: 1, expect: {verdict: illegal, clause: HRE.event.13}}
      - {event: 51, expect: {outcome: no_event, misses: HRE.event.13}}
      - {do: end_turn, expect: {verdict: illegal, clause: HRE.event.13}}
      - {do: roll_raid, roll: 1}
    expect: {state: {powers.Spain.crowns: 3, powers.Austria.crowns: 5}, pending: []}

  - name: The Russian war takes the only unit that it can
    state: {provinces: {Posen: {stacks: [{power: Sweden, units: {infantry: 2, leader: 1}}]}}}
    steps: [{event: 14, expect: {fires: HRE.event.14, misses: [HRE.event.13, HRE.event.16]}}]
    expect: {state: {powers.Sweden.crowns: 0, powers.Sweden.fleet: 1, provinces.Posen.stacks.Sweden.units.infantry: 1}}

  - name: On a map with gaps the unit may stand elsewhere
    state: {provinces: {"*": null, Posen: {stacks: [{power: Sweden, units: {infantry: 2}}]}}}
    steps:
      - {event: 14, expect: {refers: []}}
      - {by: Sweden, do: take_losses_elsewhere, expect: {refers: HRE.event.14}}
      - {event: 12, expect: {refers: HRE.event.12}}
      - {event: 15, expect: {refers: HRE.event.15, reasons: {uprising_by_hand: {province: Savoy}}}}
    expect: {pending: [], state: {provinces.Posen.stacks.Sweden.units.infantry: 2}}

  - name: As written, a loss of exactly what there is stands
    state:
      readings: {foreign_war_floor: literal}
      provinces: {Posen: {stacks: [{power: Sweden, units: {infantry: 1}}]}}
    steps:
      - {event: 14}
      - {do: set, fact: 'provinces.*.stacks', value: unknown}
      - {event: 12}
    expect: {state: {powers.Sweden.crowns: 0, powers.France.fleet: 0}}

  - name: A die that an event has no use for is refused under that event alone
    state: {powers: {France: null, Spain: {force_pool: null}}}
    steps:
      - event: 14
        roll: 1
        expect: {verdict: illegal, clause: HRE.event.14, reasons: {has_no_use_for: {slot: roll}}, never_says: pirates}

  - name: The uprising takes one unit of each Habsburg power
    state:
      states: {Milan: {holder: Spain, pile: controlled}, Venice: {holder: Austria, pile: conquered}, Savoy: {holder: France}}
      provinces:
        Milan: {stacks: [{power: Spain, units: {infantry: 1}}, {power: Austria, units: {infantry: 2}}]}
        Venice: {conquered: true, stacks: [{power: Austria, units: {infantry: 1}}]}
        Savoy: {stacks: [{power: France, units: {infantry: 1}}]}
    steps: [{event: 15, expect: {fires: HRE.event.15, misses: HRE.event.14, refers: [], reasons: {becomes_independent: {state: Venice}}}}]
    expect:
      state:
        provinces.Milan.stacks.Spain.units.infantry: 0
        provinces.Milan.stacks.Austria.units.infantry: 1
        provinces.Savoy.stacks.France.units.infantry: 1
        provinces.Venice.conquered: false
        states.Milan.holder: Spain
        states.Venice.holder: none
        states.Venice.pile: none
        states.Savoy.holder: France

  - name: A flipped unit holds its province, and an empty one is not freed
    state:
      states: {Milan: {holder: Spain}, Savoy: {holder: Spain}}
      provinces: {Milan: {stacks: [{power: Spain, units: {elite_infantry: 1}}]}}
    steps: [{event: 15, expect: {fires: HRE.event.note}}]
    expect:
      state:
        provinces.Milan.stacks.Spain.units.reduced_elite_infantry: 1
        powers.Spain.force_pool.elite_infantry: 0
        states.Milan.holder: Spain
        states.Savoy.holder: Spain

  - name: Where the stacks are not known, neither is the state's fate
    state: {states: {Savoy: {holder: Spain}}, provinces: {"*": null}}
    steps: [{event: 15, expect: {never_says: [Milan becomes, Venice becomes]}}]
    expect: {state: {states.Savoy.holder: unknown}}

  - name: The uprising frees no state that is held against it, and only its own provinces
    state:
      states:
        Milan: {holder: Spain, pile: conquered, provinces: [Milan, Pavia]}
        Venice: {holder: Austria, pile: conquered, provinces: [Venice]}
        Savoy: {holder: Spain}
      provinces:
        Milan: {stacks: [{power: Spain, units: {infantry: 1, leader: 1}}, {power: Austria, units: {infantry: 1}}]}
        Pavia: {conquered: true, stacks: [{power: Spain, units: {infantry: 1}}]}
        Venice: {conquered: true, stacks: [{power: Austria, units: {infantry: 1}}, {power: France, units: {infantry: 1}}]}
        Savoy: {stacks: [{power: Spain, units: {infantry: 1, reiter: 1}}]}
    steps: [{event: 15, expect: {reasons: [{becomes_independent: {state: Milan}}, {must_lose: {power: Spain, steps: 1}, in_province: {province: Savoy}}]}}]
    expect:
      pending: HRE.event.15
      state:
        states.Venice.holder: Austria
        states.Savoy.holder: Spain
        provinces.Pavia.conquered: false
        provinces.Pavia.stacks.Spain.units.infantry: 1
        provinces.Venice.conquered: true

  - name: A third power's unit holds its province in an uprising, whatever else stands there
    state:
      powers: {France: null, Spain: {force_pool: null}}
      provinces: {Milan: {stacks: [{power: France, units: {infantry: 1}}]}}
      partial: [provinces.Milan.stacks]
      states: {Milan: {holder: France}}
    steps: [{event: 15, expect: {refers: HRE.event.15, not_reasons: becomes_independent}}]
    expect: {state: {states.Milan.holder: France}}

  - name: The Baltic War comes once
    state:
      turn: 3
      powers: {Denmark: {crowns: 9, force_pool: {reiter: 2, naval: 1}}}
      states: {Denmark: {holder: Palatinate, pile: influenced}}
      provinces:
        Pomerania: {baltic: true, stacks: [{power: Sweden, units: {infantry: 5}}]}
        Posen: {stacks: [{power: Sweden, units: {reiter: 1}}, {power: Denmark, units: {infantry: 2, naval: 1}, leaders: [Christian]}]}
    steps:
      - {event: 16, expect: {fires: HRE.event.16, misses: HRE.event.15, refers: []}}
      - {by: Denmark, do: buy, units: {infantry: 1}, expect: {verdict: illegal, clause: HRE.event.16}}
      - {do: set, fact: turn, value: 8}
      - {event: 16, expect: {outcome: exhausted, clause: HRE.event.16}}
      - {event: 16, outcome: no_event}
    expect:
      state:
        powers.Sweden.fleet: 1
        powers.Hanseatic League.fleet: 0
        powers.Denmark.force_pool.reiter: 0
        powers.Denmark.force_pool.infantry: 0
        powers.Denmark.force_pool.naval: 1
        provinces.Pomerania.stacks.Sweden.units.infantry: 3
        provinces.Posen.stacks.Denmark.units.infantry: 0
        provinces.Posen.stacks.Denmark.units.naval: 1
        provinces.Posen.stacks.Denmark.leaders.Christian: false
        states.Denmark.removed: true
        states.Denmark.holder: none

  - name: It does not come, and is not used up, while Sweden holds Denmark
    state: {states: {Denmark: {holder: Sweden}}}
    steps: [{event: 16, expect: {outcome: no_event}}]
    expect: {state: {events.16.played: 0, powers.Sweden.fleet: 2}, readings: baltic_war_voided}

  - name: By the other reading a voided Baltic War is used up
    state: {states: {Denmark: {holder: Sweden}}, readings: {baltic_war_voided: used_up}}
    steps: [{event: 16}, {event: 16, expect: {outcome: exhausted}}]

  - name: As written nobody can tell
    state: {states: {Denmark: {holder: Sweden}}, readings: {baltic_war_voided: literal}}
    steps: [{event: 16, expect: {verdict: undecided, clause: HRE.event.16}}]

  - name: A war that is already used up raises no such question
    state: {events: {16: finished}, readings: {baltic_war_voided: literal}}
    steps: [{event: 16, expect: {outcome: exhausted}}]

  - name: As written the Danes both leave the game and return to a pool
    state: {readings: {danish_units: literal}, provinces: {Posen: {stacks: [{power: Denmark, units: {infantry: 2}}]}}}
    steps: [{event: 16, expect: {verdict: undecided, clause: [HRE.event.16, HRE.event.note]}}]

  - name: A Denmark card that is typed in as removed shows that the Baltic War has been fought
    state: {readings: {baltic_war_voided: literal}, states: {Denmark: {removed: true}}}
    steps: [{event: 16, expect: {outcome: no_event, reasons: denmark_is_gone}}]
    expect: {state: {powers.Sweden.fleet: 2}}

  - name: With its card gone, Denmark's provinces are no longer conquered
    state:
      states: {Denmark: {holder: Austria, pile: conquered, provinces: [Jutland]}}
      provinces: {Jutland: {conquered: true, stacks: []}, Prague: {conquered: true, stacks: []}}
    steps: [{event: 11, expect: {never_says: Jutland}}, {event: 16}]
    expect: {state: {provinces.Jutland.conquered: false, provinces.Prague.conquered: true}}

  - name: The Baltic War touches only the Danes, and leaves them their ships
    state:
      powers: {Denmark: {crowns: 2}, Spain: {force_pool: {reiter: 2}}}
      states: {Denmark: {holder: Spain, pile: controlled}}
      provinces: {Kiel: {stacks: [{power: Denmark}, {power: Spain, units: {infantry: 1}, leaders: [Spinola]}]}}
    steps:
      - {event: 16, expect: {refers: HRE.event.16, reasons: remove_other_danes}}
      - {by: Denmark, do: buy, units: {naval: 1}}
      - {by: Spain, do: buy, units: {infantry: 1}}
    expect: {state: {states.Denmark.pile: none, provinces.Kiel.stacks.Spain.leaders.Spinola: true}}

  - name: A Baltic War that is used up in vain counts as played once
    state:
      powers: {France: null, Spain: {force_pool: null}}
      states: {Denmark: {holder: Sweden}}
      readings: {baltic_war_voided: used_up}
    steps: [{event: 16, expect: {outcome: no_event}}]
    expect: {state: {events.16.played: 1, events.16.status: finished}}

  - name: One that the game master lets occur is played in earnest, down to the last Dane in the pool
    state:
      powers: {France: null, Spain: {force_pool: null}, Denmark: {force_pool: {reiter: 1}}}
      readings: {baltic_war_voided: used_up}
      states: {Denmark: {holder: Sweden}}
    steps: [{event: 16, outcome: occurs, override: agreed at the table}]
    expect: {state: {events.16.marked_off: false, states.Denmark.removed: true, powers.Denmark.force_pool.reiter: 0}}

  - name: A riot of leaders alone does not hold up a war's loss of Combat units
    state:
      powers: {France: null, Spain: {force_pool: null}}
      provinces:
        Riga: {stacks: [{power: Sweden, units: {mercenary_leader: 1}}]}
        Posen: {stacks: [{power: Sweden, units: {infantry: 2}}]}
      events: {41: {status: running, power: Sweden}}
    steps: [{event: 14}]
    expect: {pending: HRE.event.41, state: {provinces.Posen.stacks.Sweden.units.infantry: 1}}

  - name: A revolt that empties a province is no Italian uprising
    loads: [hre/foreign_wars]
    state:
      powers: {France: null, Spain: {force_pool: null}}
      provinces: {Prague: {stacks: [{power: Spain, units: {infantry: 1}}]}}
      states: {Bohemia: {holder: Spain, pile: conquered, provinces: [Prague]}}
    steps: [{event: 42, power: Spain, expect: {reasons: {becomes_independent: {state: Bohemia}}, misses: HRE.event.15}}]

  - name: Wars that are not rolled owe and change nothing
    loads: [hre/foreign_wars]
    state:
      powers: {France: null, Spain: {force_pool: null}}
      provinces: {"*": null, Posen: {stacks: [{power: Spain, units: {reiter: unknown}, leaders: [Spinola]}]}}
      readings: {baltic_war_voided: used_up}
      events: {44: {status: running, power: Spain}}
      states: {Savoy: {holder: Spain}, Posen: {holder: Spain}}
    steps:
      - by: Spain
        do: draw_leader
        roll: 1
        expect: {misses: [HRE.event.13, HRE.event.15, HRE.event.16, HRE.event.note], refers: HRE.event.44}
    expect: {pending: [], state: {powers.Spain.crowns: 5, events.16.played: 0, states.Savoy.holder: Spain}}

  - name: The last twelve results are no event
    steps:
      - {event: 51, expect: {outcome: no_event, fires: HRE.event.51}}
      - {event: 66, expect: {outcome: no_event}}
