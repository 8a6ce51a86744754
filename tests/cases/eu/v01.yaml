state:
  game: eu
  turn: 36
  wars: []
  countries:
    FRA: {vp: 100}
    HOL: {vp: 50}
    ENG: {vp: 70}
  provinces:
    Nord: {owner: SPA}
    Artois: {owner: SPA}
    Flandre: {owner: Habsburgs}
    Hainaut: {owner: Habsburgs}
    Luxemburg: {owner: SPA}

cases:
  - name: The Fronde forces a re-roll, and the event stays unplayed
    state: {countries: {FRA: {fronde: true}}}
    steps:
      - {event: V.1, expect: {verdict: illegal, clause: V.1.pre.1, outcome: reroll, reasons: in_fronde}}
      - {event: V.1, outcome: reroll, expect: {clause: V.1.pre.1, fires: V.1.pre.1}}
    expect:
      state: {events.V.1.played: 0, events.V.1.marked_off: false}

  - name: A civil war settles it although the wars are not given
    state: {wars: null, countries: {FRA: {civil_war: true}}}
    steps:
      - {event: V.1, outcome: reroll, expect: {clause: V.1.pre.1}}

  - name: Without the wars it is undecided
    state: {wars: null}
    steps:
      - {event: V.1, expect: {verdict: undecided, clause: V.1.pre.1, missing: wars}}
    expect:
      state: {events.V.1.status: unknown}

  - name: France's own word on its peace is enough, and is kept when the war starts
    state: {wars: null, countries: {FRA: {at_war: false}}}
    steps:
      - {event: V.1, expect: {clause: V.1.pre.1}}
      - {by: FRA, do: declare_war, against: [SPA], cb: V.1}
    expect:
      state: {wars.FRA.SPA: true, wars.HOL.FRA: false, wars.HOL.SPA: unknown}

  - name: Other countries' wars do not matter
    state: {wars: [{attackers: [TUR], defenders: [SPA]}]}
    steps:
      - {event: V.1, expect: {clause: V.1.pre.1, outcome: occurs, misses: V.1.pre.1, fires: V.1.diplomacy.1}}
      - {event: V.1, outcome: exhausted, expect: {clause: V.1}}
    expect:
      assumed: countries.FRA.civil_war

  - name: The CB is against either owner, but not both
    steps:
      - {event: V.1}
      - by: FRA
        do: declare_war
        against: [SPA, Habsburgs]
        cb: V.1
        expect: {verdict: illegal, clause: V.1.diplomacy.1, misses: V.1.diplomacy.1}
      - {by: FRA, do: declare_war, against: [ENG], cb: V.1, expect: {verdict: illegal, clause: V.1.diplomacy.1}}
    expect:
      options:
        legal: [FRA declares war on SPA using V.1, FRA declares war on Habsburgs using V.1]
      in_force: {V.1.diplomacy.1: {holds_cb: {holder: FRA, kind: free, target: SPA}, through: {time: 36}}}

  - name: Each of the four provinces gives a target, and FRA is none
    state:
      provinces: {Nord: {owner: ENG}, Artois: {owner: SPA}, Flandre: {owner: FRA}, Hainaut: {owner: HOL}}
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [FRA], cb: V.1, expect: {verdict: illegal, clause: V.1.diplomacy.1}}
    expect:
      readings: devolution_own_provinces
      options:
        legal: [FRA declares war on ENG using V.1, FRA declares war on SPA using V.1, FRA declares war on HOL using V.1]

  - name: The CB is used once
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [SPA], cb: V.1, expect: {clause: V.1.diplomacy.1, refers: []}}
      - by: FRA
        do: declare_war
        against: [Habsburgs]
        cb: V.1
        expect: {verdict: illegal, clause: V.1.diplomacy.1, reasons: cb_already_used}
      - {do: end_turn}
    expect:
      state: {wars.FRA.SPA.cause: V.1, events.V.1.status: running, events.V.1.victim: SPA}
      not_in_force: [V.1.diplomacy.1, V.1.diplomacy.2]

  - name: Unused, the CB ends the event as played
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [SPA], expect: {clause: base.declaration, refers: base.declaration}}
      - {by: HOL, do: confirm_alliance, with: SPA, expect: {verdict: illegal, clause: V.1.diplomacy.2, reasons: no_war_of_devolution}}
      - {do: end_turn, expect: {fires: V.1.diplomacy.1, reasons: cb_went_unused}}
      - {event: V.1, outcome: exhausted}
    expect:
      readings: devolution_unused_cb
      not_in_force: V.1.income.1
      state: {events.V.1.declined: true}

  - name: By the other reading it comes again
    state: {readings: {devolution_unused_cb: unplayed}}
    steps:
      - {event: V.1}
      - {do: end_turn}
      - {event: V.1, expect: {outcome: occurs}}

  - name: As written, nothing says what becomes of it
    state: {readings: {devolution_unused_cb: literal}}
    steps:
      - {event: V.1}
      - {do: end_turn, expect: {verdict: undecided, clause: V.1.diplomacy.1}}

  - name: As written FRA is a target if it owns one of the four
    state:
      countries: {SPA: {vp: 10}}
      provinces: {Nord: {owner: FRA}, Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: none, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
      readings: {devolution_own_provinces: literal}
    steps:
      - {by: FRA, do: declare_war, against: [FRA], cb: V.1, expect: {verdict: undecided, clause: V.1.diplomacy.1}}

  - name: An event that was never rolled does not end, and leaves no CB unused
    loads: [eu/v01_devolution]
    state: {countries: {SPA: {vp: 10}}, provinces: {Artois: {occupier: FRA}, Luxemburg: null}, events: {}}
    steps:
      - {do: end_turn, expect: {misses: V.1.diplomacy.1, not_reasons: cb_went_unused, never_says: is over}}
    expect: {state: {events.V.1.status: unplayed}}

  - name: An alliance that both sides have confirmed is no longer on offer
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {}
    steps:
      - do: set
        fact: events.V.1
        value: {since: 36, victim: SPA, confirmed_by: [HOL, ENG], victim_confirmed: [HOL, ENG]}
        expect: {reasons: {defensive_alliance: {ally: HOL, victim: SPA}}, not_reasons: alliance_offered}

  - name: A power at war with the victim gets no alliance
    state: {wars: [{attackers: [ENG], defenders: [SPA]}]}
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [SPA], cb: V.1, expect: {fires: V.1.diplomacy.2}}
      - by: ENG
        do: confirm_alliance
        with: SPA
        expect: {verdict: illegal, clause: V.1.diplomacy.2, misses: V.1.diplomacy.2, reasons: {at_war_with: {country: ENG, enemy: SPA}}}
      - {by: HOL, do: confirm_alliance, with: SPA, expect: {clause: V.1.diplomacy.2}}
      - {by: HOL, do: confirm_alliance, with: SPA, expect: {verdict: illegal, clause: V.1.diplomacy.2, reasons: already_confirmed}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.1, expect: {verdict: illegal, clause: V.1.diplomacy.2}}
      - {by: SPA, do: confirm_alliance, with: HOL, expect: {reasons: {holds_cb: {holder: HOL, target: FRA}}}}
      - {by: ENG, do: declare_war, against: [FRA], cb: V.1, expect: {verdict: illegal, clause: V.1.diplomacy.2}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.1, expect: {clause: V.1.diplomacy.2}}
    expect:
      in_force: {V.1.diplomacy.2: {defensive_alliance: {ally: HOL, victim: SPA}}}

  - name: The victim's word alone makes no alliance
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [SPA], cb: V.1}
      - {by: SPA, do: confirm_alliance, with: ENG}
    expect:
      options:
        legal:
          - ENG confirms its alliance with SPA
          - HOL confirms its alliance with SPA
          - SPA confirms its alliance with HOL

  - name: A minor accepts by itself, but each major must confirm
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [Habsburgs], cb: V.1}
      - {by: HOL, do: confirm_alliance, with: Habsburgs, expect: {clause: V.1.diplomacy.2}}
    expect:
      options:
        legal: [HOL declares war on FRA using V.1, ENG confirms its alliance with Habsburgs]

  - name: The offer and its CB lapse with the turn
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [Habsburgs], cb: V.1}
      - {by: HOL, do: confirm_alliance, with: Habsburgs}
      - {do: end_turn}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.1, expect: {verdict: illegal, clause: V.1.diplomacy.2}}
      - {by: ENG, do: confirm_alliance, with: Habsburgs, expect: {verdict: illegal, clause: V.1.diplomacy.2}}

  - name: Once the event is over it gives nothing, even in its own turn
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events:
        V.1:
          since: 36
          victim: SPA
          confirmed_by: [HOL]
          victim_confirmed: []
          holland_declared: false
          status: finished
    steps:
      - by: FRA
        do: declare_war
        against: [Habsburgs]
        cb: V.1
        expect: {verdict: illegal, clause: V.1.diplomacy.1, never_says: V.1.diplomacy.2}
      - by: FRA
        do: confirm_alliance
        with: SPA
        expect: {verdict: illegal, clause: V.1.diplomacy.2, not_reasons: no_war_of_devolution, never_says: FRA is at war}
      - by: HOL
        do: confirm_alliance
        with: SPA
        expect: {verdict: illegal, clause: V.1.diplomacy.2, never_says: already}
      - {by: FRA, do: collect_income, province: Artois, expect: {verdict: illegal, clause: V.1.income.1}}

  - name: After the attack the CB is spent, and each side confirms for itself
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}, {attackers: [ENG], defenders: [SPA]}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {by: SPA, do: confirm_alliance, with: ENG, expect: {verdict: illegal, clause: V.1.diplomacy.2}}
      - {by: HOL, do: confirm_alliance, with: SPA}
      - {by: SPA, do: confirm_alliance, with: HOL}
      - {by: SPA, do: confirm_alliance, with: HOL, expect: {verdict: illegal, clause: V.1.diplomacy.2}}
    expect:
      state: {events.V.1.declined: false, events.V.1.confirmed_by.SPA: false, events.V.1.victim_confirmed.SPA: false}
      in_force: {V.1.income.1: conquests_yield}
      not_in_force: V.1.diplomacy.1

  - name: Nothing is on offer to powers that fight the victim
    state:
      wars: [{attackers: [FRA, HOL, ENG], defenders: [SPA]}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    expect: {not_in_force: V.1.diplomacy.2}

  - name: An unused CB is recorded as declined
    state:
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: none, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.1.declined: true}}

  - name: As written a victim may ally with itself
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: HOL, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
      readings: {devolution_self_alliance: literal}
    steps:
      - {by: HOL, do: confirm_alliance, with: HOL, expect: {verdict: undecided, clause: V.1.diplomacy.2}}

  - name: A victim has no alliance with itself
    state: {provinces: {Flandre: {owner: HOL}}}
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [HOL], cb: V.1}
    expect:
      options:
        legal: [ENG confirms its alliance with HOL, HOL confirms its alliance with ENG]

  - name: Holland's declaration brings +5 on Sweden for this turn
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [Habsburgs], cb: V.1}
      - {by: ENG, do: declare_war, against: [FRA], expect: {misses: V.1.diplomacy.3}}
      - {by: HOL, do: court_minor, minor: Sweden, expect: {verdict: illegal, clause: V.1.diplomacy.3}}
      - {by: HOL, do: confirm_alliance, with: Habsburgs}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.1, expect: {fires: V.1.diplomacy.3, reasons: swedish_bonus}}
      - {by: HOL, do: court_minor, minor: Sweden, expect: {clause: V.1.diplomacy.3, reasons: {bonus_applies: {bonus: 5}}}}
      - {do: end_turn}
      - {by: HOL, do: court_minor, minor: Sweden, expect: {verdict: illegal, clause: V.1.diplomacy.3}}

  - name: A Sweden at war gives no bonus
    state: {wars: [{attackers: [Denmark], defenders: [Sweden]}]}
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [SPA], cb: V.1}
      - {by: HOL, do: declare_war, against: [FRA]}
      - {by: HOL, do: court_minor, minor: Sweden, expect: {verdict: illegal, clause: V.1.diplomacy.3, reasons: {is_at_war: {country: Sweden}}}}
    expect: {not_in_force: V.1.diplomacy.3}

  - name: Before FRA attacks there is no bonus, no alliance and no income
    state:
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: none, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA]}
      - by: HOL
        do: court_minor
        minor: Sweden
        expect: {verdict: illegal, clause: V.1.diplomacy.3, not_reasons: no_war_of_devolution}
    expect: {not_in_force: [V.1.diplomacy.2, V.1.diplomacy.3, V.1.income.1]}

  - name: HOL has its +5 when it enters as the victim's ally
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {by: HOL, do: join_war, ally: SPA, against: [FRA], expect: {fires: V.1.diplomacy.3}}
      - {by: HOL, do: court_minor, minor: Sweden}

  - name: HOL has no +5 for a war that it is in already
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL]}, {attackers: [Denmark], defenders: [Sweden]}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA]}
      - by: ENG
        do: court_minor
        minor: Sweden
        expect: {verdict: illegal, clause: V.1.diplomacy.3, never_says: Sweden is at war}
    expect: {state: {events.V.1.holland_declared: false}}

  - name: HOL has no +5 in a later turn
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}, {attackers: [Denmark], defenders: [Sweden]}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 35, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA]}
      - by: HOL
        do: court_minor
        minor: Sweden
        expect: {verdict: illegal, clause: V.1.diplomacy.3, never_says: Sweden is at war}
    expect: {state: {events.V.1.holland_declared: false}}

  - name: HOL has no +5 on a Sweden that is gone
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      countries: {SPA: {vp: 10}, Sweden: {eliminated: true}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: true}}
    expect: {not_in_force: V.1.diplomacy.3}

  - name: HOL has its +5 when the game master reports its attack
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      events: {V.1: {since: 36, victim: SPA, holland_declared: false}}
    steps:
      - {do: report_war, attackers: [HOL], defenders: [FRA], cause: V.1}
      - {by: HOL, do: court_minor, minor: Sweden, expect: {fires: V.1.diplomacy.3}}

  - name: A conquered Artois yields each turn of the war, and Luxemburg never
    state:
      turn: 37
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      events: {V.1: {since: 36, victim: SPA}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: {occupier: FRA}}
    steps:
      - {by: FRA, do: collect_income, province: Luxemburg, expect: {verdict: illegal, clause: V.1.income.1}}
      - {by: FRA, do: collect_income, province: Nord, expect: {verdict: illegal, clause: V.1.income.1, misses: V.1.income.1}}
      - {by: FRA, do: collect_income, province: Artois, expect: {clause: V.1.income.1, fires: V.1.income.1}}
      - {by: FRA, do: collect_income, province: Artois, expect: {verdict: illegal, clause: V.1.income.1, reasons: already_collected}}
      - {do: end_turn}
      - {by: FRA, do: collect_income, province: Artois, expect: {reasons: income_drawn}}
      - {by: FRA, do: make_peace, with: [SPA], result: white, expect: {misses: V.1.peace.1}}
      - {do: end_turn}
      - {by: FRA, do: collect_income, province: Artois, expect: {verdict: illegal, clause: V.1.income.1}}
    expect:
      assumed: provinces.Artois.occupier
      state: {events.V.1.status: finished, countries.FRA.vp: 100}

  - name: Income from one province leaves the others to collect
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Nord: {occupier: FRA}, Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {by: FRA, do: collect_income, province: Artois}
      - {by: FRA, do: collect_income, province: Nord}
      - by: FRA
        do: collect_income
        province: Gibraltar
        expect: {verdict: illegal, clause: V.1.income.1, not_reasons: [conquests_yield, not_conquered]}

  - name: Limited to the victim's provinces, the income does not come from those of a third country
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Hainaut: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
      readings: {devolution_income_scope: victims_only}
    steps:
      - by: FRA
        do: collect_income
        province: Hainaut
        expect: {verdict: illegal, clause: V.1.income.1, reasons: not_the_victims}
      - {by: FRA, do: collect_income, province: Artois}

  - name: What the game master lets stand under another clause is not booked to this event
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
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

  - name: The income may be limited to the victim's provinces
    state:
      readings: {devolution_income_scope: victims_only}
      wars: [{attackers: [FRA], defenders: [SPA]}]
      events: {V.1: {since: 35, victim: SPA}}
      provinces: {Artois: {occupier: FRA}, Hainaut: {occupier: FRA}}
    expect:
      readings: devolution_income_scope
      options: {legal: FRA collects income from Artois}

  - name: Only the power that fought and won gets the VP
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [Habsburgs], cb: V.1}
      - {by: HOL, do: confirm_alliance, with: Habsburgs}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.1}
      - {do: end_turn}
      - {do: end_turn}
      - by: HOL
        do: make_peace
        allies: [Habsburgs]
        with: [FRA]
        result: victory
        expect: {fires: V.1.peace.2, misses: V.1.peace.1}
    expect:
      readings: devolution_far
      state: {countries.HOL.vp: 80, countries.ENG.vp: 70, countries.FRA.vp: 100, events.V.1.status: finished}

  - name: FRA beats its victim once, and may still lose to ENG
    state:
      wars: [{attackers: [FRA], defenders: [SPA, ENG, HOL], cause: V.1}]
      events: {V.1: {since: 35, victim: SPA}}
    steps:
      - {by: FRA, do: make_peace, with: [HOL], result: victory, expect: {misses: [V.1.peace.1, V.1.peace.2]}}
      - {by: SPA, do: make_peace, with: [FRA], result: defeat, cede: {Artois: FRA}, expect: {fires: V.1.peace.1}}
      - {do: end_turn}
      - {by: FRA, do: declare_war, against: [SPA]}
      - {by: FRA, do: make_peace, with: [SPA], result: victory, expect: {misses: V.1.peace.1}}
      - {by: FRA, do: make_peace, with: [ENG], result: defeat, expect: {fires: V.1.peace.2}}
    expect:
      state: {countries.FRA.vp: 130, countries.ENG.vp: 100, provinces.Artois.owner: FRA, events.V.1.status: finished}

  - name: A war of Holland's own earns nothing
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}, {attackers: [HOL], defenders: [FRA]}]
      events: {V.1: {since: 35, victim: SPA}}
    steps:
      - {by: HOL, do: make_peace, with: [FRA], result: victory, expect: {misses: V.1.peace.2}}
    expect:
      state: {events.V.1.status: running}

  - name: An ally that wins, comes back and wins again is paid once
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL, ENG], cause: V.1}]
      events: {V.1: {since: 35, victim: SPA}}
    steps:
      - {by: HOL, do: make_peace, with: [FRA], result: victory}
      - {do: end_turn}
      - {by: HOL, do: join_war, ally: SPA, against: [FRA]}
      - {by: HOL, do: make_peace, allies: [ENG], with: [FRA], result: victory}
    expect: {state: {countries.HOL.vp: 80, countries.ENG.vp: 100}}

  - name: Shared, the 30 VP are split and paid once
    state:
      readings: {devolution_allied_vp: shared}
      wars: [{attackers: [FRA], defenders: [SPA, ENG, HOL], cause: V.1}]
      events: {V.1: {since: 35, victim: SPA}}
    steps:
      - {by: HOL, do: make_peace, allies: [ENG], with: [FRA], result: victory}
    expect:
      state: {countries.HOL.vp: 65, countries.ENG.vp: 85, events.V.1.prize_paid: true}

  - name: VP that may have been earned make the total unknown
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: V.1}]
      events: {V.1: {since: 35}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: victory, expect: {refers: V.1.peace.1, says: events.V.1.victim}}
    expect:
      state: {countries.FRA.vp: unknown}

  - name: A war with the victim that has another cause is not this event's
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.3}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: victory, expect: {misses: V.1.peace.1}}

  - name: FRA is paid once, though its victim comes back and is beaten again
    state:
      wars: [{attackers: [FRA], defenders: [SPA, ENG], cause: V.1}]
      events: {V.1: {since: 35, victim: SPA}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: victory}
      - {do: end_turn}
      - {by: SPA, do: join_war, ally: ENG, against: [FRA]}
      - {by: FRA, do: make_peace, with: [SPA, ENG], result: victory, expect: {misses: V.1.peace.1}}
    expect: {state: {countries.FRA.vp: 130}}

  - name: With no war left the event ends with the turn
    state:
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.1.status: finished}}

  - name: A victim other than HOL and ENG earns nothing by winning
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {by: SPA, do: make_peace, with: [FRA], result: victory}
    expect: {state: {countries.SPA.vp: 10, events.V.1.victim_settled: true}}

  - name: Shared, the 30 VP go whole to the first victor
    state:
      wars: [{attackers: [FRA], defenders: [SPA, ENG, HOL], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
      readings: {devolution_allied_vp: shared}
    steps:
      - {by: HOL, do: make_peace, with: [FRA], result: victory}
      - {by: ENG, do: make_peace, with: [FRA], result: victory}
    expect: {state: {countries.HOL.vp: 80, countries.ENG.vp: 70, events.V.1.victim_settled: false}}

  - name: Otherwise two victors in one peace get 30 each
    state:
      wars: [{attackers: [FRA], defenders: [SPA, ENG, HOL], cause: V.1}]
      countries: {SPA: {vp: 10}}
      provinces: {Artois: {occupier: FRA}, Luxemburg: null}
      events: {V.1: {since: 36, victim: SPA, confirmed_by: [], victim_confirmed: [], holland_declared: false}}
    steps:
      - {by: HOL, do: make_peace, allies: [ENG], with: [FRA], result: victory}
    expect: {state: {countries.HOL.vp: 80, countries.ENG.vp: 100}}
