# The terms of a Spanish victory in V.7, and what outlasts them.
state:
  game: eu
  turn: 40
  wars: []
  asiento: ENG
  countries:
    SPA: {provinces: [Castile, Flandre, Naples]}
    FRA: {asiento_eligible: true}
    Habsburgs: {controller: HOL, status: EG}
  events:
    V.7: {since: 38, heir: FRA}

cases:
  - name: Unopposed by the three, SPA wins at once, and ENG gets no Royal Marines
    state: {wars: [{attackers: [TUR], defenders: [SPA, FRA]}], events: {V.7: {since: 40}}}
    steps:
      - {do: end_turn, expect: {verdict: illegal, clause: V.7.A.peace.1b, reasons: {still_owed: {}, end_of_phase: {phase: income}}}}
      - by: SPA
        do: cede_provinces
        provinces: [Flandre, Naples]
        expect:
          fires: [V.7.A.diplomacy.5, V.7.A.peace.1, V.7.A.peace.1b, V.7.A.peace.1c, V.7.A.peace.1d]
          refers: [V.7.A.diplomacy.5, V.7.A.peace.1d]
      - {by: ENG, do: take_royal_marines, expect: {verdict: illegal, clause: V.7.administration.1}}
    expect: {state: {events.V.7.status: finished, provinces.Naples.owner: FRA, asiento: FRA}, pending: []}

  - name: SPA picks the two provinces, and the heir takes the Asiento and a dowry
    state: {wars: [{attackers: [HOL, Habsburgs], defenders: [SPA, FRA]}]}
    steps:
      - by: FRA
        do: make_peace
        allies: [SPA]
        with: [HOL, Habsburgs]
        result: victory
        expect:
          fires: [V.7.A.peace.1a, V.7.A.peace.1c]
          misses: [V.7.A.peace.2, V.7.C.peace.1c]
          refers: [V.7.peace.4, V.7.A.peace.1d]
      - {by: FRA, do: cede_provinces, provinces: [Flandre, Naples], expect: {verdict: illegal, clause: V.7.A.peace.1b}}
      - by: SPA
        do: cede_provinces
        provinces: [Flandre]
        expect: {verdict: illegal, clause: V.7.A.peace.1b, misses: V.7.A.peace.1b}
      - {by: SPA, do: cede_provinces, provinces: [Flandre, Naples, Castile], expect: {verdict: illegal, clause: V.7.A.peace.1b}}
      - {do: end_turn, expect: {verdict: illegal, clause: V.7.A.peace.1b, reasons: {still_owed: {}, end_of_phase: {phase: peace}}}}
    expect:
      state: {asiento: FRA, countries.Habsburgs.controller: none, events.V.7.ended: 40}
      pending: V.7.A.peace.1b
      in_force: {V.7.A.peace.1d: {dynastic_tie_with_spain: {}, through: {time: 43}}, V.7.A.peace.1e: {spain_follows: {}, through: {time: 43}}}

  - name: After an unopposed victory the provinces are due once, before the income phase ends
    state:
      german_empire: false
      fleets: []
      colonies: []
      countries: {SPA: {provinces: [Naples]}, FRA: null, Habsburgs: null}
      events: {V.7: {status: finished, result: unopposed, ended: 40, open_terms: [heirs-provinces]}}
      asiento: null
    steps:
      - do: end_turn
        expect: {verdict: illegal, clause: V.7.A.peace.1b, reasons: {still_owed: {}, end_of_phase: {phase: income}}, never_says: the peace phase}

  - name: The terms of a victory in case B are told in their order
    state:
      wars: [{attackers: [HOL], defenders: [SPA, Habsburgs]}]
      german_empire: false
      fleets: []
      colonies: []
      countries: {SPA: {provinces: []}, FRA: null, Habsburgs: null}
      events: {V.7: {heir: Habsburgs}}
      asiento: null
    steps:
      - by: HOL
        do: make_peace
        with: [SPA, Habsburgs]
        result: defeat
        expect: {says: stays as it is. | V.7.B.peace.1b}

  - name: An heir that is not eligible leaves the Asiento where it is, and SPA gives the one province that it has
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA]}]
      countries: {FRA: {asiento_eligible: false}, SPA: {provinces: [Castile]}}
    steps:
      - {by: HOL, do: make_peace, with: [SPA, FRA], result: defeat, expect: {misses: V.7.A.peace.1c}}
      - {by: SPA, do: cede_provinces, provinces: [Castile]}
    expect: {state: {asiento: ENG}}

  - name: In case C a victory in war sends the Habsburgs back to neutral
    state: {wars: [{attackers: [HOL, Habsburgs], defenders: [SPA]}], events: {V.7: {heir: Bavaria}}}
    steps:
      - {by: SPA, do: make_peace, with: [HOL, Habsburgs], result: victory, expect: {fires: V.7.C.peace.1a}}
    expect: {state: {countries.Habsburgs.status: neutral, countries.Bavaria.status: VA}, pending: []}

  - name: A turn after the victory the heir commands half of the troops, and SPA cannot leave it
    state:
      wars: [{attackers: [TUR, RUS, ENG], defenders: [SPA, FRA]}, {attackers: [HOL], defenders: [SPA]}]
      events: {V.7: {status: finished, result: victory, ended: 39}}
    steps:
      - {by: FRA, do: share_troops, troops: 35, expect: {total: 17, fires: V.7.A.peace.1e, reasons: {heir_commands: {heir: FRA, share: 17}}}}
      - {by: SPA, do: make_peace, with: [TUR], result: defeat, expect: {verdict: illegal, clause: V.7.A.peace.1e}}
      - by: SPA
        do: make_peace
        with: [TUR]
        result: victory
        enforced: true
        expect: {verdict: illegal, clause: V.7.A.peace.1e}
      - {by: SPA, do: make_peace, with: [TUR], result: defeat, enforced: true, expect: {misses: V.7.A.peace.1e}}
      - {by: SPA, do: make_peace, allies: [FRA], with: [RUS], result: white}
      - {by: SPA, do: make_peace, with: [HOL], result: white}
      - {by: FRA, do: make_peace, with: [ENG], result: white}

  - name: The shared command and the ban on a separate peace end after three turns
    state:
      wars: [{attackers: [TUR], defenders: [SPA, FRA]}]
      events: {V.7: {status: finished, since: 36, result: unopposed, ended: 37}}
    steps:
      - {by: FRA, do: share_troops, troops: 36, expect: {total: 18}}
      - {do: end_turn}
      - {by: FRA, do: share_troops, troops: 35, expect: {verdict: illegal, clause: V.7.A.peace.1e}}
      - {by: SPA, do: make_peace, with: [TUR], result: white}
    expect: {not_in_force: [V.7.A.peace.1d, V.7.A.peace.1e], readings: succession_three_turns}

  - name: Without a shared war no troops are shared; the turn of the victory may count as the first
    state:
      wars: [{attackers: [TUR], defenders: [FRA]}]
      events: {V.7: {status: finished, result: victory, ended: 38}}
      readings: {succession_three_turns: from_this_turn}
    steps:
      - {by: FRA, do: share_troops, troops: 35, expect: {verdict: illegal, clause: V.7.A.peace.1e, reasons: no_shared_war}}
    expect: {in_force: {V.7.A.peace.1e: {spain_follows: {}, through: {time: 40}}}}

  - name: A defeat leaves no alliance
    state: {events: {V.7: {status: finished, result: defeat, ended: 39}}}
    expect: {not_in_force: [V.7.A.peace.1d, V.7.A.peace.1e]}

  - name: During the war SPA and the heir must each answer the other's call
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA]}, {attackers: [TUR], defenders: [SPA]}, {attackers: [ENG], defenders: [FRA], cause: V.7}]
    steps:
      - {by: SPA, do: summon_ally, ally: FRA, against: [HOL], expect: {verdict: illegal, clause: V.7.A.diplomacy.2}}
      - {by: SPA, do: summon_ally, ally: FRA, against: [TUR], expect: {clause: V.7.A.diplomacy.2}}
      - {by: FRA, do: summon_ally, ally: SPA, against: [ENG]}
    expect: {state: {wars.FRA.TUR: true, wars.SPA.ENG.cause: V.7}}

  - name: After the victory only SPA is bound
    state:
      wars: [{attackers: [TUR], defenders: [SPA]}, {attackers: [ENG], defenders: [FRA]}]
      events: {V.7: {status: finished, result: victory, ended: 39}}
    steps:
      - {by: SPA, do: summon_ally, ally: FRA, against: [TUR], expect: {verdict: illegal, clause: V.7.A.peace.1e}}
      - {by: FRA, do: summon_ally, ally: SPA, against: [ENG], expect: {clause: V.7.A.peace.1e}}
    expect: {state: {wars.SPA.ENG: true}}

  - name: After the victory only SPA may not
    state:
      german_empire: false
      countries:
        FRA: {faith: counter-reform, asiento_eligible: null}
        SPA: {provinces: []}
        Bavaria: {faith: catholic}
        Habsburgs: null
      events: {V.7: {status: finished, result: victory, ended: 39}}
      asiento: null
    steps:
      - {by: SPA, do: declare_war, against: [FRA], expect: {verdict: illegal, clause: V.7.A.peace.1e}}
      - {by: FRA, do: declare_war, against: [SPA]}
    expect: {not_in_force: [V.7.A.diplomacy.2, V.7.C.peace.1c]}

  - name: A finished event that gives no result is taken to have left no alliance, and the answer says so
    state: {events: {V.7: {status: finished, ended: 39}}}
    steps:
      - {by: SPA, do: declare_war, against: [FRA]}
    expect: {assumed: [events.V.7.result]}

  - name: A victory leaves no vassal while the game master has the event run again
    state:
      german_empire: false
      fleets: []
      colonies: []
      countries: {SPA: {provinces: []}, FRA: null, Habsburgs: null}
      events: {V.7: {heir: Bavaria, result: victory}}
      asiento: null
    expect: {not_in_force: V.7.C.peace.1c}

  - name: Without an heir no war is over the succession
    state:
      wars: [{attackers: [HOL, Habsburgs], defenders: [SPA]}]
      german_empire: false
      fleets: []
      colonies: []
      countries: {SPA: {provinces: []}, FRA: null, Habsburgs: null}
      events: {V.7: {heir: none}}
      readings: {succession_war_with_one: spain_suffices}
      asiento: null
    steps:
      - {by: SPA, do: make_peace, with: [HOL, Habsburgs], result: white, expect: {refers: []}}

  - name: The release of another minor does not touch the vassal
    state:
      wars: [{attackers: [Denmark], defenders: [Sweden]}]
      german_empire: false
      fleets: []
      colonies: []
      countries:
        SPA: {provinces: []}
        Sweden: {controller: FRA, status: EG}
        Denmark: {controller: FRA, status: MA}
        FRA: null
        Habsburgs: null
      events: {V.7: {heir: Bavaria, status: finished, result: victory}, V.13: {since: 40}}
      asiento: null
    steps:
      - {by: FRA, do: release_minor, minor: Denmark, expect: {misses: V.7.C.peace.1c}}

  - name: A union of two other minors does not touch the vassal
    state:
      german_empire: false
      fleets: []
      colonies: []
      countries: {SPA: {provinces: []}, Saxony: {controller: RUS, status: MA}, FRA: null, Habsburgs: null}
      events: {V.7: {heir: Bavaria, status: finished, result: victory}}
      asiento: null
    steps:
      - {event: V.16, expect: {misses: V.7.C.peace.1c}}
    expect: {state: {countries.Poland.controller: RUS}}

  - name: A Polish vassal draws Saxony only in a union, and as written a later union gives its marker two places
    state:
      german_empire: false
      fleets: []
      colonies: []
      countries:
        SPA: {provinces: []}
        Poland: {controller: SPA, status: VA}
        Saxony: {controller: RUS, status: MA}
        FRA: null
        Habsburgs: null
      events: {V.7: {heir: Poland, status: finished, result: victory}}
      asiento: null
    steps:
      - do: set
        fact: readings.succession_polish_heir
        value: literal
        expect: {misses: [V.7.C.peace.1c, V.16.events.1]}
      - {event: V.16, expect: {verdict: undecided, clause: [V.7.C.peace.1c, V.16.events.1]}}

  - name: An heir that is at war with SPA cannot call it
    state:
      wars: [{attackers: [ENG, SPA], defenders: [FRA]}]
      events: {V.7: {status: finished, result: victory, ended: 39}}
    expect: {options: {do: summon_ally, legal: []}}
