# V.1 at its edges: typed in, over, and as written.
state:
  game: eu
  turn: 36
  wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
  countries: {FRA: {vp: 100}, HOL: {vp: 50}, ENG: {vp: 70}, SPA: {vp: 10}}
  provinces:
    Nord: {owner: SPA}
    Artois: {owner: SPA, occupier: FRA}
    Flandre: {owner: Habsburgs}
    Hainaut: {owner: Habsburgs}
  events:
    V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}

cases:
  - name: Once the event is over it gives nothing, even in its own turn
    state: {events: {V.1: {status: finished, confirmed_by: [HOL]}}}
    steps:
      - {by: FRA, do: declare_war, against: [Habsburgs], cb: V.1, expect: {verdict: illegal, clause: V.1.diplomacy.1, never_says: V.1.diplomacy.2}}
      - {by: FRA, do: confirm_alliance, with: SPA, expect: {verdict: illegal, clause: V.1.diplomacy.2, never_says: [FRA is at war, not attacked]}}
      - {by: HOL, do: confirm_alliance, with: SPA, expect: {verdict: illegal, clause: V.1.diplomacy.2, never_says: already}}
      - {by: FRA, do: collect_income, province: Artois, expect: {verdict: illegal, clause: V.1.income.1}}

  - name: Before FRA attacks there is no bonus, no alliance and no income
    state: {wars: [], events: {V.1: {victim: none}}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA]}
      - {by: HOL, do: court_minor, minor: Sweden, expect: {verdict: illegal, clause: V.1.diplomacy.3, never_says: not attacked}}
    expect: {not_in_force: [V.1.diplomacy.2, V.1.diplomacy.3, V.1.income.1]}

  - name: After the attack the CB is spent, and each side confirms for itself
    state: {wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}, {attackers: [ENG], defenders: [SPA]}]}
    steps:
      - {by: SPA, do: confirm_alliance, with: ENG, expect: {verdict: illegal, clause: V.1.diplomacy.2}}
      - {by: HOL, do: confirm_alliance, with: SPA}
      - {by: SPA, do: confirm_alliance, with: HOL}
      - {by: SPA, do: confirm_alliance, with: HOL, expect: {verdict: illegal, clause: V.1.diplomacy.2}}
    expect:
      state: {events.V.1.declined: false, events.V.1.confirmed_by.SPA: false, events.V.1.victim_confirmed.SPA: false}
      in_force: {V.1.income.1: FRA may draw income}
      not_in_force: V.1.diplomacy.1

  - name: Nothing is on offer to powers that fight the victim
    state: {wars: [{attackers: [FRA, HOL, ENG], defenders: [SPA]}]}
    expect: {not_in_force: V.1.diplomacy.2}

  - name: An unused CB is recorded as declined
    state: {wars: [], events: {V.1: {victim: none}}}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.1.declined: true}}

  - name: As written FRA is a target if it owns one of the four
    state: {wars: [], events: {V.1: {victim: none}}, provinces: {Nord: {owner: FRA}}, readings: {devolution_own_provinces: literal}}
    steps:
      - {by: FRA, do: declare_war, against: [FRA], cb: V.1, expect: {verdict: undecided, clause: V.1.diplomacy.1}}

  - name: As written a victim may ally with itself
    state: {events: {V.1: {victim: HOL}}, readings: {devolution_self_alliance: literal}}
    steps:
      - {by: HOL, do: confirm_alliance, with: HOL, expect: {verdict: undecided, clause: V.1.diplomacy.2}}

  - name: HOL has its +5 when it enters as the victim's ally
    steps:
      - {by: HOL, do: join_war, ally: SPA, against: [FRA], expect: {fires: V.1.diplomacy.3}}
      - {by: HOL, do: court_minor, minor: Sweden}

  - name: But not for a war that it is in already
    state: {wars: [{attackers: [FRA], defenders: [SPA, HOL]}, {attackers: [Denmark], defenders: [Sweden]}]}
    steps:
      - {by: HOL, do: declare_war, against: [FRA]}
      - {by: ENG, do: court_minor, minor: Sweden, expect: {verdict: illegal, clause: V.1.diplomacy.3, never_says: Sweden is at war}}
    expect: {state: {events.V.1.holland_declared: false}}

  - name: Nor in a later turn
    state: {wars: [{attackers: [FRA], defenders: [SPA]}, {attackers: [Denmark], defenders: [Sweden]}], events: {V.1: {since: 35}}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA]}
      - {by: HOL, do: court_minor, minor: Sweden, expect: {verdict: illegal, clause: V.1.diplomacy.3, never_says: Sweden is at war}}
    expect: {state: {events.V.1.holland_declared: false}}

  - name: Nor on a Sweden that is gone
    state: {countries: {Sweden: {eliminated: true}}, events: {V.1: {holland_declared: true}}}
    expect: {not_in_force: V.1.diplomacy.3}

  - name: Income from one province leaves the others to collect
    state: {provinces: {Nord: {occupier: FRA}}}
    steps:
      - {by: FRA, do: collect_income, province: Artois}
      - {by: FRA, do: collect_income, province: Nord}
      - {by: FRA, do: collect_income, province: Gibraltar, expect: {verdict: illegal, clause: V.1.income.1, never_says: by conquest}}

  - name: A war with the victim that has another cause is not this event's
    state: {wars: [{attackers: [FRA], defenders: [SPA], cause: V.3}]}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: victory, expect: {misses: V.1.peace.1}}

  - name: With no war left the event ends with the turn
    state: {wars: []}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.1.status: finished}}

  - name: A victim other than HOL and ENG earns nothing by winning
    state: {wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: V.1}]}
    steps:
      - {by: SPA, do: make_peace, with: [FRA], result: victory}
    expect: {state: {countries.SPA.vp: 10, events.V.1.victim_settled: true}}

  - name: Shared, the 30 VP go whole to the first victor
    state:
      wars: [{attackers: [FRA], defenders: [SPA, ENG, HOL], cause: V.1}]
      readings: {devolution_allied_vp: shared}
    steps:
      - {by: HOL, do: make_peace, with: [FRA], result: victory}
      - {by: ENG, do: make_peace, with: [FRA], result: victory}
    expect: {state: {countries.HOL.vp: 80, countries.ENG.vp: 70, events.V.1.victim_settled: false}}

  - name: Otherwise two victors in one peace get 30 each
    state: {wars: [{attackers: [FRA], defenders: [SPA, ENG, HOL], cause: V.1}]}
    steps:
      - {by: HOL, do: make_peace, allies: [ENG], with: [FRA], result: victory}
    expect: {state: {countries.HOL.vp: 80, countries.ENG.vp: 100}}

  - name: An event that was never rolled does not end, and leaves no CB unused
    loads: [eu/v01_devolution]
    state: {wars: [], events: {V.1: null}}
    steps:
      - {do: end_turn, expect: {misses: V.1.diplomacy.1, never_says: [is over, not used its CB]}}
    expect: {state: {events.V.1.status: unplayed}}

  - name: An alliance that both sides have confirmed is no longer on offer
    state: {events: {V.1: null}}
    steps:
      - do: set
        fact: events.V.1
        value: {since: 36, victim: SPA, confirmed_by: [HOL, ENG], victim_confirmed: [HOL, ENG]}
        expect: {says: HOL and SPA have a defensive alliance, never_says: may confirm}

  - name: Limited to the victim's provinces, the income does not come from those of a third country
    state: {provinces: {Hainaut: {occupier: FRA}}, readings: {devolution_income_scope: victims_only}}
    steps:
      - by: FRA
        do: collect_income
        province: Hainaut
        expect: {verdict: illegal, clause: V.1.income.1, says: does not belong}
      - {by: FRA, do: collect_income, province: Artois}

  - name: What the game master lets stand under another clause is not booked to this event
    steps:
      - by: FRA
        do: collect_income
        province: Artois
        clause: base.peace
        override: tribute under an old treaty
        expect: {misses: V.1.income.1}
      - by: HOL
        do: confirm_alliance
        with: SPA
        clause: base.peace
        override: an alliance under an old treaty
        expect: {misses: V.1.diplomacy.2}
    expect: {state: {events.V.1.confirmed_by.HOL: false}}
