state:
  game: eu
  turn: 41
  wars: []
  provinces:
    Sachsen: {owner: Saxony, hre: true}
    Silesia: {owner: Habsburgs, hre: true}
    Warsaw: {owner: Poland, hre: false}
  events: {V.16: {since: 39}}

cases:
  - name: Poland's marker follows Saxony's along the track of one controller
    state: {countries: {Saxony: {controller: HOL, status: EG}, Poland: {controller: HOL, status: MA}}}
    steps:
      - {by: RUS, do: declare_war, against: [TUR], expect: {misses: V.16.events.1}}
      - {do: end_turn, expect: {fires: V.16.events.1}}
    expect: {state: {countries.Poland.status: EG}}

  - name: A status of Saxony that is left out does not part them
    state: {countries: {Saxony: {controller: HOL}, Poland: {controller: HOL, status: MA}}}
    steps:
      - {do: end_turn, expect: {misses: V.16.events.1}}

  - name: Nor does one of Poland
    state: {countries: {Saxony: {controller: HOL, status: MA}, Poland: {controller: HOL}}}
    steps:
      - {do: end_turn, expect: {misses: V.16.events.1}}

  - name: Poland has no controller while Saxony has none
    state: {countries: {Poland: {controller: FRA, status: MA}}}
    steps:
      - {do: end_turn}
    expect: {state: {countries.Poland.controller: none}}

  - name: A surrender keeps Poland out of that war alone
    state: &surrendered
      wars: [{attackers: [RUS, TUR], defenders: [Saxony], cause: IV.2}, {attackers: [TUR], defenders: [Poland]}]
      events: {V.16: {since: 39, surrendered: Poland}}
    steps:
      - {by: Sweden, do: join_war, ally: TUR, against: [Saxony], expect: {fires: V.16.events.3, misses: V.16.events.2}}
      - {by: Poland, do: join_war, ally: Saxony, against: [RUS]}
      - {by: Denmark, do: join_war, ally: RUS, against: [Saxony], expect: {fires: V.16.events.3}}
    expect: {state: {wars.Sweden.Poland: true, wars.Denmark.Poland: true}}

  - name: It may be called back only against the victor, for as long as that war lasts
    state: *surrendered
    steps:
      - {do: end_turn}
    expect:
      state: {events.V.16.surrendered: Poland}
      options: {do: join_war, legal: [Poland joins Saxony against RUS]}

  - name: A partner that never surrendered has no such right, and a peace that is refused records nothing
    state: {wars: [{attackers: [RUS], defenders: [Saxony]}, {attackers: [TUR], defenders: [Saxony, Poland]}]}
    steps:
      - by: TUR
        do: make_peace
        with: [Poland]
        result: victory
        unconditional: true
        expect: {verdict: illegal, clause: V.16.peace.1, says: "`enforced`"}
      - {by: TUR, do: make_peace, with: [Poland, Saxony], result: victory, unconditional: true, enforced: true}
      - {do: end_turn, expect: {misses: V.16.peace.1}}
    expect: {state: {events.V.16.surrendered: none}, options: {do: join_war, legal: []}}

  - name: An eliminated partner enters no war
    state:
      wars: [{attackers: [TUR], defenders: [Poland]}]
      countries: {Saxony: {eliminated: true}}
      provinces: {Sachsen: {owner: Prussia}}
      events: null
    steps:
      - {event: V.16, expect: {misses: V.16.events.2}}
      - {by: RUS, do: declare_war, against: [Poland], expect: {misses: V.16.events.3}}
    expect: {warnings: V.16.pre.1}

  - name: Saxony at war alone is no bar, and Poland follows it even against its controller
    state:
      wars: [{attackers: [Sweden], defenders: [Saxony]}, {attackers: [RUS], defenders: [TUR], cause: IV.2}]
      countries: {Saxony: {controller: HOL, status: MA}, Lorraine: {eliminated: true}}
      events: null
    steps:
      - {event: V.16, expect: {refers: [], never_says: with TUR}}
      - {by: FRA, do: join_war, ally: RUS, against: [TUR]}
    expect: {state: {wars.Poland.Sweden.cause: none, countries.Poland.controller: HOL}, warnings: []}

  - name: Troops cross nothing that a stranger owns, and each step names a province
    state: {wars: [{attackers: [RUS], defenders: [Habsburgs]}, {attackers: [TUR], defenders: [Poland]}]}
    steps:
      - {by: Saxony, do: place_reinforcements, provinces: [], expect: {verdict: illegal, clause: V.16.events.3}}
      - {by: Habsburgs, do: place_reinforcements, provinces: [Silesia], expect: {verdict: illegal, clause: V.16.events.3}}
      - {by: Saxony, do: cross_territory, provinces: [], expect: {verdict: illegal, clause: V.16.administration.1}}
      - {by: Poland, do: cross_territory, provinces: [Silesia], expect: {verdict: illegal, clause: V.16.administration.1}}
      - {by: Poland, do: cross_territory, provinces: [Sachsen]}

  - name: After the union none of its rules hold
    state:
      wars: [{attackers: [RUS], defenders: [Saxony]}, {attackers: [TUR], defenders: [Saxony, Poland]}]
      countries: {Saxony: {controller: HOL, status: EG, named_king: true}}
      provinces: {Ingria: {owner: Sweden, hre: false}}
      events:
        V.16: {status: finished, since: 41, surrendered: Poland, declarations: [{by: Saxony, against: [RUS]}]}
        VI.4: finished
    steps:
      - {event: VI.4, expect: {misses: V.16.events.4}}
      - {by: FRA, do: join_war, ally: Saxony, against: [RUS]}
      - {by: Poland, do: declare_war, against: [Saxony]}
      - {by: Poland, do: place_reinforcements, provinces: [Sachsen], expect: {verdict: illegal, clause: V.16.events.3, never_says: not among}}
      - {by: Poland, do: assign_king, king: krol, expect: {verdict: illegal, clause: V.16.administration.2, never_says: displaces}}
      - {by: Saxony, do: cross_territory, provinces: [Ingria], expect: {verdict: illegal, clause: V.16.administration.1, never_says: not among}}
      - {by: TUR, do: make_peace, with: [Poland], result: white}
      - {do: end_turn, expect: {misses: [V.16.events.1, V.16.events.4, V.16.peace.1]}}
    expect:
      not_in_force: [V.16.events.1, V.16.peace.1]
      options: {legal: []}

  - name: A union that was typed in as played is dissolved too
    state: {events: {V.16: finished}}
    steps:
      - {event: VI.4, expect: {says: normal rules apply again, never_says: Poland) is over}}

  - name: An eliminated partner is pointed out only as the union forms
    state: {countries: {Saxony: {eliminated: true}}, provinces: {Sachsen: {owner: Prussia}}}
    steps:
      - {by: RUS, do: declare_war, against: [Poland]}
    expect: {state: {wars.RUS.Saxony: false}, warnings: []}
