state:
  game: eu
  turn: 38
  wars: []
  kalmar_union: true
  provinces:
    Västergötaland: {owner: Denmark}
    Malmö: {owner: Denmark}
    Copenhagen: {owner: Denmark}
    Ingria: {owner: Sweden}
    Novgorod: {owner: RUS}

cases:
  - name: An active Denmark re-rolls the event, and the Union of Kalmar stays
    state: {wars: [{attackers: [Denmark], defenders: [Prussia]}]}
    steps:
      - event: V.13
        outcome: reroll
        expect: {clause: V.13.pre.1, fires: V.13.pre.1, misses: [V.13.pre.2, V.13.events.1, V.13.events.2]}
    expect:
      state: {kalmar_union: true, wars.Denmark.Sweden: false}

  - name: An active Sweden does not, and its other war is left alone
    state: {wars: [{attackers: [RUS], defenders: [Sweden]}]}
    steps:
      - event: V.13
        expect: {fires: [V.13.pre.2, V.13.events.1, V.13.events.2], misses: V.13.pre.1, reasons: {war_begins: {attacker: Denmark, defender: Sweden}}}
      - {do: end_turn, expect: {fires: V.13.peace.1}}
    expect:
      state: {kalmar_union: false, wars.Denmark.Sweden: false, wars.RUS.Sweden: true}

  - name: With no Sweden it is re-rolled
    state: {countries: {Sweden: {eliminated: true}}, provinces: {Ingria: {owner: RUS}}}
    steps:
      - {event: V.13, outcome: reroll, expect: {clause: V.13.pre.1}}

  - name: A player who controls both must give one up
    state: {countries: {Sweden: {controller: FRA, status: EG}, Denmark: {controller: FRA, status: MA}}}
    steps:
      - {event: V.13}
      - {by: HOL, do: declare_war, against: [TUR], expect: {verdict: illegal, clause: V.13.events.1}}
      - {by: FRA, do: release_minor, minor: Poland, expect: {verdict: illegal, clause: V.13.events.1}}
      - {by: FRA, do: release_minor, minor: Denmark, expect: {clause: V.13.events.1, refers: V.13.events.1}}
      - {by: FRA, do: release_minor, minor: Sweden, expect: {verdict: illegal, clause: V.13.events.1}}
    expect:
      state: {countries.Denmark.controller: none, countries.Denmark.status: neutral, countries.Sweden.controller: FRA}
      pending: []

  - name: Before the event a player may control both
    state:
      provinces: {Copenhagen: null}
      countries: {Sweden: {controller: FRA}, Denmark: {controller: FRA}}
      kalmar_union: null
    steps:
      - {by: FRA, do: release_minor, minor: Sweden, expect: {verdict: illegal, clause: V.13.events.1}}

  - name: Another eliminated minor does not matter, nor does a minor that controls both
    state:
      provinces: {Copenhagen: null}
      countries: {Lorraine: {eliminated: true}, Sweden: {controller: Poland}, Denmark: {controller: Poland}}
      kalmar_union: null
    steps:
      - {event: V.13}
    expect: {pending: [], in_force: {V.13.events.2: {scanian_allies_may_be_called: {}, through: {time: 38}}}, not_in_force: V.13.peace.2}

  - name: A player is recorded on either side, and a minor is not
    state:
      wars: [{attackers: [Denmark], defenders: [Sweden], cause: V.13}]
      provinces: {Copenhagen: null}
      events: {V.13: {since: 38, players: []}}
      kalmar_union: null
    steps:
      - {by: Poland, do: join_war, ally: Denmark, against: [Sweden], expect: {misses: V.13.events.2}}
      - {do: report_war, attackers: [Denmark], defenders: [FRA], cause: V.13}
      - {by: FRA, do: declare_war, against: [Sweden]}
      - {by: HOL, do: declare_war, against: [TUR], expect: {misses: [V.13.peace.1, V.13.peace.2]}}
    expect: {state: {events.V.13.players.FRA: true, events.V.13.players.Poland: false}, warnings: []}

  - name: No allies are called to a war that ended in its first turn
    loads: [eu/v13_scanian_war]
    state:
      provinces: {Copenhagen: null, Novgorod: null}
      events: {V.13: {status: finished, since: 38, players: []}}
      kalmar_union: null
    expect: {not_in_force: V.13.events.2}

  - name: Two players need not
    state: {countries: {Sweden: {controller: FRA}, Denmark: {controller: HOL}}}
    steps:
      - {event: V.13}
    expect: {pending: []}

  - name: Left alone, Denmark cedes both provinces whoever won the battles
    state: {provinces: {Ingria: {occupier: Denmark}}}
    steps:
      - {event: V.13}
      - {do: end_turn, expect: {fires: V.13.peace.1, misses: V.13.peace.2}}
    expect:
      state:
        provinces.Västergötaland.owner: Sweden
        provinces.Malmö.owner: Sweden
        provinces.Copenhagen.owner: Denmark
        wars.Denmark.Sweden: false
        events.V.13.status: finished
      readings: scanian_one_turn

  - name: By the other reading it is a turn later, and only what is Danish is ceded
    state: {readings: {scanian_one_turn: next_turn}, provinces: {Malmö: {owner: RUS}}}
    steps:
      - {event: V.13}
      - {do: end_turn, expect: {misses: V.13.peace.1}}
      - {do: end_turn, expect: {fires: V.13.peace.1}}
    expect:
      state: {provinces.Västergötaland.owner: Sweden, provinces.Malmö.owner: RUS}

  - name: With a player in it the war goes on, and Swedish land may go only to Denmark
    steps:
      - {event: V.13}
      - {by: RUS, do: join_war, ally: Denmark, against: [Sweden], expect: {fires: V.13.events.2}}
      - {do: end_turn, expect: {misses: V.13.peace.1}}
      - {do: end_turn}
      - {do: end_turn}
      - &peace
        by: RUS
        do: make_peace
        allies: [Denmark]
        with: [Sweden]
        result: victory
        cede: {Ingria: RUS}
        expect: {verdict: illegal, clause: V.13.peace.2, fires: V.13.peace.2}
      - {<<: *peace, cede: {Ingria: Denmark}, expect: {reasons: event_ends}}
    expect:
      state: {provinces.Ingria.owner: Denmark, provinces.Malmö.owner: Denmark}

  - name: The limit follows the owner at the start, and spares other provinces
    state:
      wars: [{attackers: [Denmark, RUS, Poland], defenders: [Sweden], cause: V.13}]
      events: {V.13: {since: 37, players: [RUS]}}
    steps:
      - {by: RUS, do: make_peace, with: [Sweden], result: defeat, cede: {Novgorod: Sweden}}
      - {by: Poland, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: Poland}, expect: {verdict: illegal, clause: V.13.peace.2}}
      - {by: Poland, do: make_peace, with: [Sweden], result: victory, cede: {Novgorod: Poland}}
    expect:
      state: {events.V.13.first_owners.Novgorod: RUS}
      in_force: {V.13.peace.2: scanian_provinces_stay}
      not_in_force: V.13.events.2

  - name: Another war of Sweden is not bound
    state: &two_wars
      wars: [{attackers: [Denmark, RUS], defenders: [Sweden]}, {attackers: [Poland], defenders: [Sweden]}]
      events: {V.13: {since: 37, players: [RUS]}}
    steps:
      - {by: RUS, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: RUS}, expect: {verdict: illegal, clause: V.13.peace.2}}
      - {by: RUS, do: make_peace, allies: [Poland], with: [Sweden], result: victory, cede: {Ingria: Poland}}
    expect: {readings: scanian_other_wars}

  - name: By the other reading it is
    state: {<<: *two_wars, readings: {scanian_other_wars: every_war}}
    steps:
      - {by: Poland, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: Poland}, expect: {verdict: illegal, clause: V.13.peace.2}}

  - name: A player that has made peace has still taken part
    state: &player_gone
      wars: [{attackers: [Denmark], defenders: [Sweden]}]
      events: {V.13: {since: 37, players: [RUS]}}
    steps:
      - {do: end_turn, expect: {misses: V.13.peace.1}}
    expect: {readings: scanian_players_gone}

  - name: By the other reading the minors are alone again
    state: {<<: *player_gone, readings: {scanian_players_gone: fixed_terms}}
    steps:
      - {do: end_turn, expect: {fires: V.13.peace.1}}

  - name: As written both clauses apply
    state: {<<: *player_gone, readings: {scanian_players_gone: literal}}
    steps:
      - {do: end_turn, expect: {verdict: undecided, clause: [V.13.peace.1, V.13.peace.2]}}

  - name: A player's front that names the event is remembered after its peace
    state:
      wars: [{attackers: [Denmark, RUS], defenders: [Sweden], cause: V.13}]
      events: {V.13: {since: 37}}
    steps:
      - {by: RUS, do: make_peace, with: [Sweden], result: white}
    expect:
      in_force: {V.13.peace.2: scanian_provinces_stay}

  - name: A third minor does not prolong the war
    state: &third_minor
      wars: [{attackers: [Denmark, Poland], defenders: [Sweden], cause: V.13}]
      events: {V.13: {since: 38, players: []}}
    steps:
      - {do: end_turn, expect: {fires: V.13.peace.1}}
    expect:
      state: {wars.Poland.Sweden: false, provinces.Malmö.owner: Sweden}
      readings: scanian_third_minor

  - name: By the other reading it does
    state: {<<: *third_minor, readings: {scanian_third_minor: normal_peace}}
    steps:
      - {by: HOL, do: declare_war, against: [TUR], expect: {misses: V.13.peace.2}}
      - {do: end_turn, expect: {misses: V.13.peace.1}}

  - name: A player's other wars are no part of this one
    state:
      wars:
        - {attackers: [Denmark], defenders: [Sweden]}
        - {attackers: [RUS], defenders: [TUR]}
        - {attackers: [RUS], defenders: [Sweden], cause: IV.2}
        - {attackers: [Poland], defenders: [Sweden]}
      provinces: {Copenhagen: null}
      events: {V.13: {since: 37, players: [RUS, Poland]}}
      kalmar_union: null
    steps:
      - {by: Denmark, do: make_peace, with: [Sweden], result: white}
    expect: {state: {events.V.13.status: finished}, not_in_force: V.13.peace.2}

  - name: A player's own war with a rival ends with no trace, and a minor's cession is free while no player is in
    state:
      wars: [{attackers: [Denmark, Poland], defenders: [Sweden], cause: V.13}, {attackers: [RUS], defenders: [Sweden]}]
      provinces: {Copenhagen: null}
      events: {V.13: {since: 38, players: []}}
      readings: {scanian_one_turn: next_turn}
      kalmar_union: null
    steps:
      - {by: RUS, do: make_peace, with: [Sweden], result: white}
      - {by: Poland, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: Poland}}
    expect:
      state:
        events.V.13.players.RUS: false
        events.V.13.players.Poland: false
        events.V.13.first_owners.Ingria: Sweden
      not_in_force: V.13.peace.2

  - name: A province keeps its first owner through later cessions
    state:
      wars:
        - {attackers: [Denmark, RUS, Poland], defenders: [Sweden], cause: V.13}
        - {attackers: [TUR], defenders: [HOL]}
      provinces: {Ingria: {owner: RUS}, Holland: {owner: HOL}, Copenhagen: null}
      events: {V.13: {since: 37, players: [RUS], first_owners: {Ingria: Sweden}}}
      kalmar_union: null
    steps:
      - by: RUS
        do: make_peace
        with: [Sweden]
        allies: [Poland]
        result: victory
        cede: {Ingria: Poland}
        expect: {verdict: illegal, clause: V.13.peace.2, reasons: {scanian_province_stays: {province: Ingria, owner: Sweden}}}
      - {by: RUS, do: make_peace, with: [Sweden], result: defeat, cede: {Ingria: Sweden}}
    expect: {state: {events.V.13.first_owners.Ingria: Sweden, events.V.13.first_owners.Holland: none}}

  - name: A country outside the war gets no such province from its peace, but may from a peace of its own
    state:
      wars: [{attackers: [Denmark, RUS], defenders: [Sweden], cause: V.13}, {attackers: [Poland], defenders: [Sweden]}]
      provinces: {Copenhagen: null}
      events: {V.13: {since: 37, players: [RUS]}}
      kalmar_union: null
    steps:
      - by: RUS
        do: make_peace
        with: [Sweden]
        result: victory
        cede: {Ingria: Poland}
        expect: {verdict: illegal, clause: V.13.peace.2}
      - by: Poland
        do: make_peace
        allies: [Denmark]
        with: [Sweden]
        result: victory
        cede: {Malmö: Poland}
        expect: {verdict: illegal, clause: V.13.peace.2}
      - {by: Poland, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: Prussia}}

  - name: Once the event is over, a later war of the same countries is the base game's
    state:
      wars: [{attackers: [RUS], defenders: [Sweden]}, {attackers: [Denmark, HOL], defenders: [Sweden], cause: V.13}]
      provinces: {Copenhagen: null}
      events: {V.13: {status: finished, since: 38, players: [RUS]}}
      kalmar_union: null
    steps:
      - {event: V.13, outcome: exhausted}
      - {by: RUS, do: make_peace, with: [Sweden], result: victory, cede: {Ingria: RUS}, expect: {misses: V.13.peace.2}}
    expect: {not_in_force: [V.13.events.2, V.13.peace.2]}

  - name: A minor that is listed among the players does not prolong the war
    state:
      provinces: {Copenhagen: null, Novgorod: null}
      wars: [{attackers: [Denmark], defenders: [Sweden]}]
      events: {V.13: {since: 38, players: [Poland]}}
      kalmar_union: null
    expect: {not_in_force: V.13.peace.2}

  - name: A player's front that was typed in by mistake, and is struck out, leaves no trace
    state:
      provinces: {Copenhagen: null, Novgorod: null}
      wars: [{attackers: [Denmark, RUS], defenders: [Sweden], cause: V.13}]
      events: {V.13: {since: 38, players: []}}
      kalmar_union: null
    steps:
      - {by: HOL, do: declare_war, against: [TUR]}
      - {do: set, fact: wars.RUS.Sweden, value: false}
    expect: {state: {events.V.13.players.RUS: false}, not_in_force: V.13.peace.2}

  - name: As written neither clause applies
    state: {<<: *third_minor, readings: {scanian_third_minor: literal}}
    steps:
      - {do: end_turn, expect: {verdict: undecided, clause: V.13.peace.1}}

  - name: With no list of wars, two minors that nobody joins still make the fixed peace
    state: {provinces: {Copenhagen: null}, countries: {Denmark: {at_war: false}}, wars: null, kalmar_union: null}
    steps:
      - {event: V.13, expect: {not_reasons: scanian_provinces_stay}}
      - {do: end_turn, expect: {fires: V.13.peace.1, refers: []}}
    expect: {state: {provinces.Malmö.owner: Sweden, events.V.13.status: finished}}

  - name: A declaration of its own does not bring a player into the war
    state:
      wars: [{attackers: [Denmark], defenders: [Sweden], cause: V.13}]
      provinces: {Copenhagen: null}
      events: {V.13: {since: 38, players: []}}
      kalmar_union: null
    steps:
      - {by: RUS, do: declare_war, against: [Sweden], expect: {misses: V.13.peace.1}}
      - do: end_turn
        expect: {fires: V.13.peace.1, reasons: {war_is_over: {country: Denmark, enemy: Sweden}}, not_reasons: scanian_province_stays}
    expect: {state: {wars.RUS.Sweden: true}, warnings: V.13.events.2}

  - name: By the other reading on third minors, the two alone still make the fixed peace
    state:
      wars: [{attackers: [Denmark], defenders: [Sweden], cause: V.13}]
      provinces: {Copenhagen: null}
      events: {V.13: {since: 38, players: []}}
      readings: {scanian_third_minor: normal_peace}
      kalmar_union: null
    steps:
      - {do: end_turn, expect: {fires: V.13.peace.1}}

  - name: A war that was struck from the state brings no cession
    state: {provinces: {Copenhagen: null}, events: {V.13: {since: 38, players: []}}, kalmar_union: null}
    steps:
      - {do: end_turn}
    expect: {state: {provinces.Malmö.owner: Denmark, events.V.13.status: finished}}

  - name: A player who still fights prolongs the war by either reading
    state:
      wars: [{attackers: [Denmark, RUS], defenders: [Sweden], cause: V.13}]
      provinces: {Copenhagen: null}
      events: {V.13: {since: 38}}
      readings: {scanian_players_gone: fixed_terms}
      kalmar_union: null
    steps:
      - {do: end_turn, expect: {misses: V.13.peace.1}}
    expect: {in_force: {V.13.peace.2: scanian_provinces_stay}}

  - name: An event that is over warns of nothing, notes nothing and ends no war
    loads: [eu/v13_scanian_war]
    state:
      provinces: {Copenhagen: null, Novgorod: null}
      wars: [{attackers: [RUS, Denmark], defenders: [Sweden]}, {attackers: [HOL], defenders: [Sweden], cause: V.13}]
      events: {V.13: {status: finished, since: 38, players: [RUS]}}
      kalmar_union: null
    steps:
      - {by: FRA, do: declare_war, against: [Denmark]}
      - {by: Denmark, do: make_peace, with: [FRA], result: defeat, cede: {Malmö: FRA}}
      - {do: end_turn, expect: {misses: V.13.peace.1, never_says: is over}}
    expect:
      state: {wars.Denmark.Sweden: true, events.V.13.first_owners.Malmö: none}
      not_in_force: V.13.peace.2
      warnings: []

  - name: The fixed terms end the sieges and occupations of the war
    state:
      wars: [{attackers: [Denmark], defenders: [Sweden]}]
      provinces: {Copenhagen: {besieger: Sweden}, Ingria: {occupier: Denmark}}
      events: {V.13: {since: 38, players: []}}
    steps:
      - {do: end_turn, expect: {fires: V.13.peace.1}}
    expect: {state: {provinces.Copenhagen.besieger: none, provinces.Ingria.occupier: none}}

  - name: A Sweden at war gives HOL no bonus in the War of Devolution
    state: {provinces: {Nord: {owner: SPA}}}
    steps:
      - {event: V.13}
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [SPA], cb: V.1}
      - {by: HOL, do: declare_war, against: [FRA]}
      - {by: HOL, do: court_minor, minor: Sweden, expect: {verdict: illegal, clause: V.1.diplomacy.3}}

  - name: A Sweden at war does not follow HOL into the War of the League of Augsburg
    state: {provinces: {Nord: {owner: SPA}}, events: {V.1: finished, V.3: {played: 1}}}
    steps:
      - {event: V.13}
      - {event: V.3}
      - {by: FRA, do: annex, province: Nord}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {misses: V.3.second.diplomacy.1}}
    expect:
      state: {wars.Sweden.FRA: false}
