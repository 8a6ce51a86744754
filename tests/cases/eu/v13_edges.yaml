state:
  game: eu
  turn: 38
  wars: []
  provinces:
    Västergötaland: {owner: Denmark}
    Malmö: {owner: Denmark}
    Ingria: {owner: Sweden}
    Novgorod: {owner: RUS}

cases:
  - name: With no list of wars, two minors that nobody joins still make the fixed peace
    state: {wars: null, countries: {Denmark: {at_war: false}}}
    steps:
      - {event: V.13, expect: {never_says: no time limit}}
      - {do: end_turn, expect: {fires: V.13.peace.1, refers: []}}
    expect: {state: {provinces.Malmö.owner: Sweden, events.V.13.status: finished}}

  - name: Another eliminated minor does not matter, nor does a minor that controls both
    state: {countries: {Lorraine: {eliminated: true}, Sweden: {controller: Poland}, Denmark: {controller: Poland}}}
    steps:
      - {event: V.13}
    expect: {pending: [], in_force: {V.13.events.2: end of turn 38}, not_in_force: V.13.peace.2}

  - name: Before the event a player may control both
    state: {countries: {Sweden: {controller: FRA}, Denmark: {controller: FRA}}}
    steps:
      - {by: FRA, do: release_minor, minor: Sweden, expect: {verdict: illegal, clause: V.13.events.1}}

  - name: A declaration of its own does not bring a player into the war
    state: &alone
      wars: [{attackers: [Denmark], defenders: [Sweden], cause: V.13}]
      events: {V.13: {since: 38, players: []}}
    steps:
      - {by: RUS, do: declare_war, against: [Sweden], expect: {misses: V.13.peace.1}}
      - {do: end_turn, expect: {fires: V.13.peace.1, says: between Denmark and Sweden, never_says: between Sweden and Denmark}}
    expect: {state: {wars.RUS.Sweden: true}, warnings: V.13.events.2}

  - name: A player is recorded on either side, and a minor is not
    state: *alone
    steps:
      - {by: Poland, do: join_war, ally: Denmark, against: [Sweden], expect: {misses: V.13.events.2}}
      - {do: report_war, attackers: [Denmark], defenders: [FRA], cause: V.13}
      - {by: FRA, do: declare_war, against: [Sweden]}
      - {by: HOL, do: declare_war, against: [TUR], expect: {misses: [V.13.peace.1, V.13.peace.2]}}
    expect: {state: {events.V.13.players.FRA: true, events.V.13.players.Poland: false}, warnings: []}

  - name: A player's other wars are no part of this one
    state:
      wars:
        - {attackers: [Denmark], defenders: [Sweden]}
        - {attackers: [RUS], defenders: [TUR]}
        - {attackers: [RUS], defenders: [Sweden], cause: IV.2}
        - {attackers: [Poland], defenders: [Sweden]}
      events: {V.13: {since: 37, players: [RUS, Poland]}}
    steps:
      - {by: Denmark, do: make_peace, with: [Sweden], result: white}
    expect: {state: {events.V.13.status: finished}, not_in_force: V.13.peace.2}

  - name: A player's own war with a rival ends with no trace, and a minor's cession is free while no player is in
    state:
      wars: [{attackers: [Denmark, Poland], defenders: [Sweden], cause: V.13}, {attackers: [RUS], defenders: [Sweden]}]
      events: {V.13: {since: 38, players: []}}
      readings: {scanian_one_turn: next_turn}
    steps:
      - {by: RUS, do: make_peace, with: [Sweden], result: white}
      - {by: Poland, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: Poland}}
    expect:
      state: {events.V.13.players.RUS: false, events.V.13.players.Poland: false, events.V.13.first_owners.Ingria: Sweden}
      not_in_force: V.13.peace.2

  - name: A province keeps its first owner through later cessions
    state:
      wars: [{attackers: [Denmark, RUS, Poland], defenders: [Sweden], cause: V.13}, {attackers: [TUR], defenders: [HOL]}]
      provinces: {Ingria: {owner: RUS}, Holland: {owner: HOL}}
      events: {V.13: {since: 37, players: [RUS], first_owners: {Ingria: Sweden}}}
    steps:
      - by: RUS
        do: make_peace
        with: [Sweden]
        allies: [Poland]
        result: victory
        cede: {Ingria: Poland}
        expect: {verdict: illegal, clause: V.13.peace.2, says: Sweden owned Ingria}
      - {by: RUS, do: make_peace, with: [Sweden], result: defeat, cede: {Ingria: Sweden}}
    expect: {state: {events.V.13.first_owners.Ingria: Sweden, events.V.13.first_owners.Holland: none}}

  - name: A country outside the war gets no such province from its peace, but may from a peace of its own
    state:
      wars: [{attackers: [Denmark, RUS], defenders: [Sweden], cause: V.13}, {attackers: [Poland], defenders: [Sweden]}]
      events: {V.13: {since: 37, players: [RUS]}}
    steps:
      - {by: RUS, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: Poland}, expect: {verdict: illegal, clause: V.13.peace.2}}
      - by: Poland
        do: make_peace
        allies: [Denmark]
        with: [Sweden]
        result: victory
        cede: {Malmö: Poland}
        expect: {verdict: illegal, clause: V.13.peace.2}
      - {by: Poland, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: Prussia}}

  - name: By the other reading on third minors, the two alone still make the fixed peace
    state: {<<: *alone, readings: {scanian_third_minor: normal_peace}}
    steps:
      - {do: end_turn, expect: {fires: V.13.peace.1}}

  - name: A war that was struck from the state brings no cession
    state: {events: {V.13: {since: 38, players: []}}}
    steps:
      - {do: end_turn}
    expect: {state: {provinces.Malmö.owner: Denmark, events.V.13.status: finished}}

  - name: A player who still fights prolongs the war by either reading
    state:
      wars: [{attackers: [Denmark, RUS], defenders: [Sweden], cause: V.13}]
      events: {V.13: {since: 38}}
      readings: {scanian_players_gone: fixed_terms}
    steps:
      - {do: end_turn, expect: {misses: V.13.peace.1}}
    expect: {in_force: {V.13.peace.2: no time limit}}

  - name: Once the event is over, a later war of the same countries is the base game's
    state:
      wars: [{attackers: [RUS], defenders: [Sweden]}, {attackers: [Denmark, HOL], defenders: [Sweden], cause: V.13}]
      events: {V.13: {status: finished, since: 38, players: [RUS]}}
    steps:
      - {event: V.13, outcome: exhausted}
      - {by: RUS, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: RUS}, expect: {misses: V.13.peace.2}}
    expect: {not_in_force: [V.13.events.2, V.13.peace.2]}
