state:
  game: eu
  turn: 38
  provinces:
    Västergötaland: {owner: Denmark}
    Malmö: {owner: Denmark}
    Ingria: {owner: Sweden}

cases:
  - name: An event that is over warns of nothing, notes nothing and ends no war
    loads: [eu/v13_scanian_war]
    state:
      wars:
        - {attackers: [RUS, Denmark], defenders: [Sweden]}
        - {attackers: [HOL], defenders: [Sweden], cause: V.13}
      events: {V.13: {status: finished, since: 38, players: [RUS]}}
    steps:
      - {by: FRA, do: declare_war, against: [Denmark]}
      - {by: Denmark, do: make_peace, with: [FRA], result: defeat, cede: {Malmö: FRA}}
      - {do: end_turn, expect: {misses: V.13.peace.1, never_says: is over}}
    expect:
      state: {wars.Denmark.Sweden: true, events.V.13.first_owners.Malmö: none}
      not_in_force: V.13.peace.2
      warnings: []

  - name: No allies are called to a war that ended in its first turn
    loads: [eu/v13_scanian_war]
    state: {wars: [], events: {V.13: {status: finished, since: 38, players: []}}}
    expect: {not_in_force: V.13.events.2}

  - name: A minor that is listed among the players does not prolong the war
    state:
      wars: [{attackers: [Denmark], defenders: [Sweden]}]
      events: {V.13: {since: 38, players: [Poland]}}
    expect: {not_in_force: V.13.peace.2}

  - name: A player's front that was typed in by mistake, and is struck out, leaves no trace
    state:
      wars: [{attackers: [Denmark, RUS], defenders: [Sweden], cause: V.13}]
      events: {V.13: {since: 38, players: []}}
    steps:
      - {by: HOL, do: declare_war, against: [TUR]}
      - {do: set, fact: wars.RUS.Sweden, value: false}
    expect: {state: {events.V.13.players.RUS: false}, not_in_force: V.13.peace.2}
