# Boards that cannot be. They open, with a warning.
state: {game: hre, turn: 6}

cases:
  - name: A leader in two stacks is warned of
    state:
      provinces:
        Milan: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}
        Savoy: {stacks: [{power: Spain, units: {}, leaders: [Spinola]}]}
    expect: {warnings: base.board}

  - name: More ships in stacks than the fleet's strength are warned of
    state: {powers: {Spain: {fleet: 1}}, provinces: {Milan: {stacks: [{power: Spain, units: {naval: 2}}]}}}
    expect: {warnings: base.board}

  - name: A card that is out of the game and held is warned of
    state: {states: {Denmark: {removed: true, holder: Spain}}}
    expect: {warnings: base.board}

  - name: Danish Combat units after the Baltic War are warned of
    state: {events: {16: finished}, provinces: {Kiel: {stacks: [{power: Denmark, units: {infantry: 1}}]}}}
    expect: {warnings: base.board}

  - name: Danish ships and a card without a holder may outlast the Baltic War
    state:
      events: {16: finished}
      powers: {Denmark: {fleet: 1}}
      states: {Denmark: {removed: true}}
      provinces: {Kiel: {stacks: [{power: Denmark, units: {naval: 1}}]}}
    expect: {warnings: []}

  - name: A board that can be earns no warning
    state:
      powers: {Denmark: {fleet: 1}, Spain: {fleet: 0}}
      states: {Denmark: {holder: Spain}}
      provinces: {Kiel: {stacks: [{power: Denmark, units: {infantry: 1, naval: 1}, leaders: [Christian]}]}}
    expect: {warnings: []}
