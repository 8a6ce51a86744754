# A siege lasts as long as its besieger, by whatever route he goes.
state:
  game: hre
  turn: 6
  powers: {Spain: {crowns: 0, religion: catholic}}
  provinces:
    "*": {stacks: []}
    Liege: {stacks: []}
    Breda:
      besieged: true
      stacks: [{power: Spain, units: {mercenary_infantry: 1}, besieger: true}, {power: Sweden, units: {infantry: 4}}]

cases:
  - name: A siege ends when its besieger moves away, and a famine no longer counts it
    state:
      provinces: {Breda: {besieged: null, stacks: [{power: Spain, units: {infantry: 4}}, {power: Sweden, units: {infantry: 4}}]}}
    steps:
      - {by: Spain, do: siege, province: Breda, roll: 2}
      - {by: Spain, do: move, from: Breda, to: Liege, units: {infantry: 3}, expect: {fires: base.siege.lifted, reasons: no_besieger_left, refers: []}}
      - {event: 21}
    expect:
      warnings: []
      state:
        provinces.Breda.besieged: false
        provinces.Breda.stacks.Spain.besieger: false
        provinces.Breda.stacks.Sweden.units.infantry: 3

  - name: A siege ends when its last besieger marches away
    steps: [{by: Spain, do: forced_march, unit: mercenary_infantry, province: Breda, to: Liege, roll: 1}]
    expect: &lifted {state: {provinces.Breda.besieged: false, provinces.Breda.stacks.Spain.besieger: false}}

  - name: A siege ends when its last besieger falls in battle
    steps: [{by: Spain, do: battle_losses, province: Breda, units: {mercenary_infantry: 1}}]
    expect: *lifted

  - name: A siege ends when its last besieger starves, and that famine still counts it
    steps: [{event: 21}]
    expect: {state: {provinces.Breda.besieged: false, provinces.Breda.stacks.Sweden.units.infantry: 2}}

  - name: A siege ends when its last besieger joins the marauders
    steps: [{event: 41, power: Spain}]
    expect: *lifted

  - name: A siege ends when its last besieger is lost to a revolt
    state: {states: {Brabant: {holder: Spain, pile: conquered, provinces: [Breda]}}}
    steps: [{event: 42, power: Spain}]
    expect: *lifted

  - name: A siege by the Danes ends with the Baltic War
    state:
      provinces: {Breda: {stacks: [{power: Denmark, units: {infantry: 2}, besieger: true}, {power: Spain, units: {infantry: 1}}]}}
    steps: [{event: 16}]
    expect: {state: {provinces.Breda.besieged: false}}

  - name: Ships and leaders keep up no siege, and a flipped unit does
    state:
      provinces:
        Breda: {stacks: [{power: Spain, units: {gendarme: 1, naval: 1}, besieger: true}, {power: Sweden, units: {infantry: 1}}]}
        Ulm: {besieged: true, stacks: [{power: Spain, units: {infantry: 1}, besieger: true}]}
    steps:
      - {by: Spain, do: battle_losses, province: Breda, units: {gendarme: 1}, expect: {misses: base.siege.lifted}}
      - {by: Spain, do: battle_losses, province: Breda, units: {reduced_gendarme: 1}, expect: {fires: base.siege.lifted}}
    expect: {state: {provinces.Breda.besieged: false, provinces.Ulm.besieged: true, provinces.Ulm.stacks.Spain.besieger: true}}

  - name: An ally keeps up the siege until it leaves too
    state: {powers: {Spain: {allies: [Austria]}}, provinces: {Liege: {stacks: [{power: Austria, units: {infantry: 1}}]}}}
    steps:
      - {by: Austria, do: move, from: Liege, to: Breda, units: {infantry: 1}}
      - {by: Spain, do: move, from: Breda, to: Liege, units: {mercenary_infantry: 1}, expect: {misses: base.siege.lifted}}
      - {by: Austria, do: move, from: Breda, to: Liege, units: {infantry: 1}, expect: {fires: base.siege.lifted}}
    expect: *lifted

  - name: A siege goes on when its garrison is gone
    steps: [{by: Sweden, do: battle_losses, province: Breda, units: {infantry: 4}, expect: {misses: base.siege.lifted}}]
    expect: {state: {provinces.Breda.besieged: true}}

  - name: A round that takes the last besieger lifts the siege once, under its own row
    steps: [{by: Spain, do: siege, province: Breda, roll: 2, expect: {reasons: siege_lifted, misses: base.siege.lifted}}]
    expect: *lifted

  - name: Where no besieger is marked, nobody can tell whether the stack that left was the one
    state: {provinces: {Breda: {stacks: [{power: Spain, units: {infantry: 2}}, {power: Sweden, units: {infantry: 4}}]}}}
    steps:
      - {by: Spain, do: move, from: Breda, to: Liege, units: {infantry: 1}, expect: {refers: []}}
      - {by: Spain, do: move, from: Breda, to: Liege, units: {infantry: 1}, expect: {refers: base.siege.lifted}}
      - {by: Spain, do: move, from: Liege, to: Breda, units: {infantry: 2}, expect: {never_says: Liege is}}
    expect: {state: {provinces.Breda.besieged: unknown, provinces.Liege.besieged: false}}

  - name: Where no besieger is marked, the siege lasts while any stack is there, and ends with the last
    state: {provinces: {Breda: {stacks: [{power: Spain, units: {infantry: 4}}]}}}
    steps:
      - {event: 21}
      - {by: Spain, do: move, from: Breda, to: Liege, units: {infantry: 2}, expect: {reasons: no_besieger_left}}
    expect: {warnings: [], state: {provinces.Breda.besieged: false}}

  - name: A garrison that leaves puts no siege in doubt, and one whose stacks are not listed is not warned of
    state:
      provinces:
        Breda: {stacks: [{power: Spain, besieger: true}, {power: Sweden, units: {infantry: 1}}]}
        Ulm: {besieged: true, stacks: unknown}
    steps: [{by: Sweden, do: move, from: Breda, to: Liege, units: {infantry: 1}, expect: {refers: []}}]
    expect: {warnings: [], state: {provinces.Breda.besieged: true}}

  - name: A stack that is not counted, or not listed, may keep up the siege
    state:
      partial: [provinces.Breda.stacks]
      provinces:
        Ulm:
          besieged: true
          stacks: [{power: Spain, units: {infantry: 1}, besieger: true}, {power: Austria, besieger: true}]
        Metz:
          besieged: true
          stacks: [{power: Spain, units: {infantry: 1}, besieger: true}, {power: France}]
    steps:
      - {by: Spain, do: move, from: Breda, to: Liege, units: {mercenary_infantry: 1}}
      - {by: Spain, do: move, from: Ulm, to: Liege, units: {infantry: 1}}
      - {by: Spain, do: move, from: Metz, to: Liege, units: {infantry: 1}}
    expect: {state: {provinces.Breda.besieged: unknown, provinces.Ulm.besieged: unknown, provinces.Metz.besieged: false}}

  - name: A besieger that is not counted is taken at the state's word
    state: {provinces: {Breda: {stacks: [{power: Spain, besieger: true}, {power: Sweden, units: {infantry: 4}}]}}}
    steps: [{event: 21}]
    expect: {warnings: [], state: {provinces.Breda.stacks.Sweden.units.infantry: 2}}

  - name: A saved siege without a besieger is warned of, and counts for nothing
    state:
      provinces: {Breda: {stacks: [{power: Spain, units: {naval: 1}, besieger: true}, {power: Sweden, units: {infantry: 4}}]}}
    steps:
      - {event: 21}
      - {by: Spain, do: move, from: Breda, to: Liege, units: {naval: 1}, expect: {misses: base.siege.lifted}}
    expect: {warnings: base.siege.lasts, state: {provinces.Breda.stacks.Sweden.units.infantry: 3}}

  - name: A besieger in a province that is not besieged is warned of, and its leaving changes nothing
    state: {provinces: {Breda: {besieged: false}}}
    steps: [{event: 21, expect: {misses: base.siege.lifted}}]
    expect: {warnings: base.siege.lasts, state: {provinces.Breda.stacks.Sweden.units.infantry: 3}}

  - name: A besieger that is not counted makes no siege where the province is not besieged
    state: {provinces: {Breda: {besieged: false, stacks: [{power: Spain, besieger: true}, {power: Sweden, units: {infantry: 4}}]}}}
    steps: [{event: 21}]
    expect: {state: {provinces.Breda.stacks.Sweden.units.infantry: 3}}
