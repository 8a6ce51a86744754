# V.7 from the roll to the naming of the heir.
state:
  game: eu
  turn: 40
  wars: []
  german_empire: false
  countries:
    FRA: {faith: counter-reform}
    ENG: {faith: protestant}
    SPA: {faith: counter-reform}
    HOL: {faith: protestant}
    RUS: {faith: orthodox}
    TUR: {faith: muslim}
    Habsburgs: {controller: SPA}
    Bavaria: {faith: conciliatory, controller: FRA, status: MA}
    Sweden: {faith: protestant}
  events:
    V.7: {since: 40, heir: none}

cases:
  - name: The roll arms the event, and only the Spanish king's death sets it off
    state: {turn: 35, events: {V.7: null}}
    steps:
      - event: V.7
        expect:
          clause: [V.7.pre.1, V.7.pre.2]
          fires: V.7.pre.3
          misses: [V.7.pre.1, V.7.pre.2, V.7.monarch.1, V.7.administration.1]
      - {do: end_turn}
      - {by: FRA, do: monarch_dies, expect: {misses: [V.7.pre.3, V.7.monarch.2], refers: []}}
      - {by: SPA, do: name_heir, heir: FRA, expect: {verdict: illegal, clause: V.7.diplomacy.1}}
    expect: {state: {events.V.7.status: armed}, in_force: {V.7.pre.3: {succession_waits: {until: until_spanish_king_dies}}}, pending: []}

  - name: The king's death brings the crisis, the choice of objectives and the duty to name an heir
    state: {events: {V.7: armed}}
    steps:
      - by: SPA
        do: monarch_dies
        expect:
          fires: [V.7.pre.3, V.7.monarch.2]
          misses: V.7.pre.2
          refers: [V.7.monarch.1, V.7.events.1]
          reasons: choose_succession_objectives
      - {do: end_turn, expect: {verdict: illegal, clause: V.7.diplomacy.1}}
    expect:
      state: {events.V.7.status: running, events.V.7.since: 40}
      pending: V.7.diplomacy.1
      not_in_force: [V.7.pre.3, V.7.peace.1, V.7.peace.2, V.7.peace.3, V.7.peace.4]

  - name: In the first turn of Period VI the objectives may still be open
    state: {turn: 43, events: {V.7: armed}}
    steps:
      - {by: SPA, do: monarch_dies, expect: {refers: [V.7.monarch.1, V.7.events.1]}}

  - name: Later they are chosen
    state: {turn: 44, events: {V.7: armed}}
    steps:
      - {by: SPA, do: monarch_dies, expect: {refers: V.7.monarch.1}}

  - name: A second death during the event starts nothing
    state: {events: {V.7: {since: 39, heir: FRA}}}
    steps:
      - {by: SPA, do: monarch_dies, expect: {refers: [], misses: V.7.pre.3}}
    expect: {state: {events.V.7.heir_died: false}}

  - name: Before Period V the table rolls again
    state: {turn: 34, events: {V.7: null}}
    steps:
      - {event: V.7, outcome: reroll, expect: {clause: V.7.pre.1, fires: V.7.pre.1}}
      - {do: set, fact: readings.succession_before_period_v, value: mark_off}
      - {event: V.7, outcome: mark_off}
      - {do: set, fact: readings.succession_before_period_v, value: literal}
      - {event: V.7, outcome: reroll, expect: {verdict: undecided, clause: V.7.pre.1, reasons: no_answer}}

  - name: With both bars the first one wins; as written they clash
    state: {turn: 34, german_empire: true, events: {V.7: null}}
    steps:
      - {event: V.7, outcome: reroll, expect: {clause: V.7.pre.1}}
      - {do: set, fact: readings.succession_both_bars, value: literal}
      - {event: V.7, outcome: reroll, expect: {verdict: undecided, clause: [V.7.pre.1, V.7.pre.2]}}

  - name: A German Empire marks the event off without playing it
    state: {german_empire: true, events: {V.7: null}}
    steps:
      - {event: V.7, outcome: mark_off, expect: {clause: V.7.pre.2, fires: V.7.pre.2}}
    expect: {state: {events.V.7.played: 0, events.V.7.marked_off: true}}

  - name: A German Empire that is founded while the event is armed marks it off
    state: {german_empire: true, events: {V.7: {status: armed, since: 38}}}
    steps:
      - {by: SPA, do: monarch_dies, expect: {fires: V.7.pre.2, misses: V.7.pre.3, refers: [], reasons: empire_stops_succession}}
    expect:
      state: {events.V.7.status: unplayed, events.V.7.played: 0, events.V.7.marked_off: true}
      readings: succession_late_empire

  - name: Unless the bar is tested at the roll alone
    state: {german_empire: true, events: {V.7: armed}, readings: {succession_late_empire: roll_only}}
    steps:
      - {by: SPA, do: monarch_dies}
    expect: {state: {events.V.7.status: running}}

  - name: As written a late Empire leaves a gap
    state: {german_empire: true, events: {V.7: armed}, readings: {succession_late_empire: literal}}
    steps:
      - {by: SPA, do: monarch_dies, expect: {verdict: undecided, clause: V.7.pre.2}}

  - name: Only the non-aligned minor must take the white peace
    state: {wars: [{attackers: [FRA, Bavaria, Sweden, TUR], defenders: [SPA]}]}
    steps:
      - {by: SPA, do: offer_peace, to: [HOL], expect: {verdict: illegal, clause: V.7.monarch.2}}
      - {by: SPA, do: offer_peace, to: [FRA, Bavaria, Sweden], expect: {fires: V.7.monarch.2, refers: []}}
      - {by: TUR, do: accept_peace, from: SPA, expect: {verdict: illegal, clause: V.7.monarch.2}}
    expect:
      state: {wars.Sweden.SPA: false, wars.FRA.SPA: true, wars.Bavaria.SPA: true}
      in_force: {V.7.monarch.2: {peace_on_offer: {enemy: FRA}}}
      options:
        by: null
        do: accept_peace
        legal: [FRA accepts peace from SPA, Bavaria accepts peace from SPA]
        mandatory: false

  - name: A worse peace is referred, an offer is made once, and it lapses with the monarch phase
    state: {wars: [{attackers: [FRA, TUR], defenders: [SPA]}]}
    steps:
      - {by: SPA, do: offer_peace, to: [FRA, TUR], terms: worse, expect: {refers: []}}
      - {by: SPA, do: offer_peace, to: [TUR], expect: {verdict: illegal, clause: V.7.monarch.2}}
      - {by: FRA, do: accept_peace, from: SPA, expect: {refers: V.7.monarch.2}}
      - {by: FRA, do: accept_peace, from: SPA, expect: {verdict: illegal, clause: V.7.monarch.2}}
      - {by: SPA, do: name_heir, heir: Habsburgs}
      - {by: TUR, do: accept_peace, from: SPA, expect: {verdict: illegal, clause: V.7.monarch.2}}
    expect: {state: {wars.FRA.SPA: false, wars.TUR.SPA: true}, not_in_force: V.7.monarch.2}

  - name: A turn later SPA has no such offer to make
    state: {wars: [{attackers: [TUR], defenders: [SPA]}], events: {V.7: {since: 39, heir: FRA}}}
    steps:
      - {by: SPA, do: offer_peace, to: [TUR], expect: {verdict: illegal, clause: V.7.monarch.2}}

  - name: The Habsburgs prefer ENG to FRA, and offer no peace in this very war
    state:
      wars: [{attackers: [FRA, ENG], defenders: [SPA]}, {attackers: [Habsburgs], defenders: [SPA], cause: V.7}]
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        Habsburgs: null
      events: {V.7: {heir: Bavaria}}
    steps:
      - {by: SPA, do: accept_peace, from: Habsburgs, expect: {verdict: illegal, clause: V.7.monarch.2}}
      - {do: end_turn, expect: {not_reasons: habsburgs_fight_their_ally}}
    expect: {state: {countries.Habsburgs.controller: ENG}}

  - name: Once it is over, even in its first turn, the event gives nothing
    state:
      wars: [{attackers: [TUR], defenders: [SPA]}]
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        Habsburgs: null
      events: {V.7: {heir: Habsburgs, status: finished, result: unopposed, peace_offered: {TUR: white}}}
    steps:
      - {by: TUR, do: accept_peace, from: SPA, expect: {verdict: illegal, clause: V.7.monarch.2}}
      - by: HOL
        do: declare_war
        against: [SPA, Habsburgs]
        cb: V.7
        expect: {verdict: illegal, clause: V.7.B.diplomacy.2}
      - by: SPA
        do: share_troops
        troops: 10
        expect: {verdict: illegal, clause: V.7.A.peace.1e, total: null, not_reasons: no_shared_war}

  - name: An armed event gives nothing, and as written Period V bars nothing
    state:
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        Habsburgs: null
      events: {V.7: null}
      readings: {succession_before_period_v: literal}
    steps:
      - {event: V.7}
      - {do: set, fact: events.V.7.heir, value: FRA}
      - by: SPA
        do: name_heir
        heir: FRA
        expect: {verdict: illegal, clause: V.7.diplomacy.1, not_reasons: heir_is_settled}

  - name: An heir is owed in the first turn only
    state:
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        Habsburgs: null
      events: {V.7: {since: 38, named: FRA}}
    expect: {pending: []}

  - name: An offer of peace stays open when another enemy accepts its own
    state:
      wars: [{attackers: [FRA, TUR], defenders: [SPA]}]
      fleets: []
      colonies: []
      countries:
        SPA: {provinces: [], faith: null}
        FRA: null
        Habsburgs: null
        Bavaria: null
      events: {V.7: {peace_offered: {FRA: white, TUR: white}}}
    steps:
      - {by: FRA, do: accept_peace, from: SPA}
    expect: {in_force: {V.7.monarch.2: {peace_on_offer: {enemy: TUR}}}}

  - name: Who can be heir
    state:
      portugal_annexed: true
      wars: [{attackers: [TUR], defenders: [Poland, Habsburgs]}]
      countries:
        Poland: {faith: catholic}
        Portugal: {faith: catholic}
        Lorraine: {faith: catholic, eliminated: true}
        Saxony: {faith: protestant}
        Prussia: {faith: protestant}
        Denmark: {faith: protestant}
    steps:
      - {by: SPA, do: name_heir, heir: ENG, expect: {verdict: illegal, clause: V.7.diplomacy.1a, misses: V.7.diplomacy.1a}}
      - {by: SPA, do: name_heir, heir: SPA, expect: {verdict: illegal, clause: V.7.diplomacy.1a}}
      - {by: SPA, do: name_heir, heir: Poland, expect: {verdict: illegal, clause: V.7.diplomacy.1c, misses: V.7.diplomacy.1c}}
      - {by: FRA, do: name_heir, heir: FRA, expect: {verdict: illegal, clause: V.7.diplomacy.1, misses: V.7.diplomacy.1}}
    expect:
      options:
        do: name_heir
        legal: [SPA names FRA as heir, SPA names Habsburgs as heir, SPA names Bavaria as heir]
        undecided: []
        mandatory: true

  - name: A player and a minor are each refused by their own clause
    state:
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        Habsburgs: null
      readings: {succession_hostile_heir: literal, succession_cb_term: whole_war}
    steps:
      - by: SPA
        do: name_heir
        heir: ENG
        expect: {verdict: illegal, clause: V.7.diplomacy.1a, never_says: V.7.diplomacy.1c}
      - by: SPA
        do: name_heir
        heir: Sweden
        expect: {verdict: illegal, clause: V.7.diplomacy.1c, never_says: V.7.diplomacy.1a}
      - {by: SPA, do: name_heir, heir: FRA}
      - by: ENG
        do: accept_inheritance
        expect: {verdict: illegal, clause: V.7.diplomacy.2, never_says: yet to answer}
      - {by: FRA, do: accept_inheritance, expect: {never_says: 'CB against SPA, until the end of turn'}}
      - by: SPA
        do: name_heir
        heir: ENG
        expect: {verdict: illegal, clause: V.7.diplomacy.1, not_reasons: not_catholic}
      - by: RUS
        do: declare_war
        against: [SPA, FRA]
        cb: V.7
        expect: {verdict: illegal, clause: V.7.A.diplomacy.3, never_says: V.7.diplomacy.1}

  - name: Habsburgs that are eliminated cannot inherit, and a minor may
    state:
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        Habsburgs: {eliminated: true, controller: null}
    steps:
      - {by: SPA, do: name_heir, heir: Habsburgs, expect: {verdict: illegal, clause: V.7.diplomacy.1b}}
      - by: SPA
        do: name_heir
        heir: Bavaria
        expect: {reasons: {heir_is_now: {heir: Bavaria}}, not_reasons: [may_take_asiento, throne_is_offered]}
    expect: {state: {events.V.7.named: none}}

  - name: A free Portugal may be heir
    state:
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        Portugal: {faith: catholic}
        Habsburgs: null
      events: {III.7: finished, IV.4: finished}
    steps:
      - {by: SPA, do: name_heir, heir: Portugal, expect: {fires: V.7.diplomacy.1c}}

  - name: A German Empire that was founded too late to stop the event may be heir
    state:
      german_empire: true
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        German Empire: {faith: catholic}
        Habsburgs: null
    steps:
      - {by: SPA, do: name_heir, heir: German Empire, expect: {fires: V.7.diplomacy.1c}}

  - name: A player must answer, and nobody else is named meanwhile
    steps:
      - by: SPA
        do: name_heir
        heir: FRA
        expect: {fires: V.7.diplomacy.1a, misses: [V.7.diplomacy.1b, V.7.diplomacy.1c], reasons: throne_is_offered}
      - {by: SPA, do: name_heir, heir: Bavaria, expect: {verdict: illegal, clause: V.7.diplomacy.1, reasons: answer_is_awaited}}
      - {by: ENG, do: accept_inheritance, expect: {verdict: illegal, clause: V.7.diplomacy.2}}
      - {by: HOL, do: declare_war, against: [SPA], cb: V.7, expect: {verdict: illegal, clause: V.7.diplomacy.1}}
    expect:
      pending: V.7.diplomacy.2
      options: {by: FRA, legal: [FRA accepts the inheritance, FRA declines the inheritance], mandatory: true}

  - name: A power that declines stays out of the war, and SPA names another
    steps:
      - {by: SPA, do: name_heir, heir: FRA}
      - {by: FRA, do: decline_inheritance, expect: {refers: V.7.diplomacy.2, reasons: objectives_count_only_against}}
      - {by: SPA, do: name_heir, heir: FRA, expect: {verdict: illegal, clause: V.7.diplomacy.2}}
      - by: SPA
        do: name_heir
        heir: Habsburgs
        expect: {fires: [V.7.diplomacy.1b, V.7.B.diplomacy.1], misses: [V.7.diplomacy.1a, V.7.diplomacy.1c]}
      - {by: SPA, do: name_heir, heir: Bavaria, expect: {verdict: illegal, clause: V.7.diplomacy.1, reasons: heir_is_settled}}
      - {by: FRA, do: declare_war, against: [SPA, Habsburgs], cb: V.7, expect: {verdict: illegal, clause: V.7.diplomacy.2}}
      - {by: FRA, do: declare_war, against: [Habsburgs], expect: {verdict: illegal, clause: V.7.diplomacy.2}}
      - {by: HOL, do: declare_war, against: [SPA, Habsburgs], cb: V.7}
      - {by: FRA, do: join_war, ally: SPA, against: [HOL], expect: {verdict: illegal, clause: V.7.diplomacy.2}}
      - {by: FRA, do: declare_war, against: [TUR], expect: {misses: V.7.diplomacy.2}}
    expect:
      state: {events.V.7.heir: Habsburgs, habsburgs_dissociated: false, countries.Habsburgs.controller: SPA}
      in_force: {V.7.diplomacy.2: {must_stay_out: {power: FRA}}}
      pending: []
      readings: [succession_after_refusal, succession_refusal_and_cb]

  - name: The ban ends with the event
    state: {events: {V.7: {status: finished, since: 38, heir: Habsburgs, declined: [FRA]}}}
    steps:
      - {by: FRA, do: declare_war, against: [SPA]}
    expect: {not_in_force: V.7.diplomacy.2}

  - name: The ban holds neither a minor nor a player that has inherited after all
    state: {events: {V.7: {heir: FRA, declined: [FRA, Bavaria]}}}
    steps:
      - {by: Bavaria, do: declare_war, against: [SPA]}
    expect: {not_in_force: V.7.diplomacy.2}

  - name: By another reading the Habsburgs inherit what is declined
    state: {events: {V.7: {named: FRA}}, readings: {succession_after_refusal: habsburgs_inherit}}
    steps:
      - {by: FRA, do: decline_inheritance}
    expect: {state: {events.V.7.heir: Habsburgs}}

  - name: As written a refusal leaves a gap
    state: {events: {V.7: {named: FRA}}, readings: {succession_after_refusal: literal}}
    steps:
      - {by: FRA, do: decline_inheritance, expect: {verdict: undecided, clause: V.7.diplomacy.2}}

  - name: As written the ban meets the CB
    state: {events: {V.7: {heir: Habsburgs, declined: [FRA]}}, readings: {succession_refusal_and_cb: literal}}
    steps:
      - by: FRA
        do: declare_war
        against: [SPA, Habsburgs]
        cb: V.7
        expect: {verdict: undecided, clause: [V.7.diplomacy.2, V.7.B.diplomacy.2]}

  - name: An heir that the state leaves out is not SPA
    state:
      wars: [{attackers: [HOL], defenders: [SPA]}]
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        Habsburgs: null
      events: {V.7: {heir: unknown, named: unknown}}
    steps:
      - {by: SPA, do: accept_inheritance, expect: {verdict: illegal, clause: V.7.diplomacy.2}}
      - {by: SPA, do: summon_ally, ally: SPA, against: [HOL], expect: {verdict: illegal, clause: V.7.A.diplomacy.2}}
    expect: {state: {events.V.7.heir: unknown}}

  - name: A power that declined may not attack SPA even before the next heir is named
    state:
      wars: [{attackers: [TUR], defenders: [Poland]}]
      countries:
        SPA: {provinces: [], faith: null}
        Bavaria: {faith: catholic, controller: null, status: null}
        Habsburgs: null
      events: {V.7: {declined: [FRA]}}
    steps:
      - {by: FRA, do: join_war, ally: Poland, against: [TUR]}
      - {by: FRA, do: declare_war, against: [SPA], expect: {verdict: illegal, clause: V.7.diplomacy.2}}
    expect: {not_in_force: [V.7.peace.1, V.7.peace.2, V.7.peace.3, V.7.peace.4]}

  - name: As written SPA may be its own heir and ally
    state: {readings: {succession_spain_as_heir: literal}}
    steps:
      - {by: SPA, do: name_heir, heir: SPA}
      - {by: SPA, do: accept_inheritance, expect: {verdict: undecided, clause: V.7.A.diplomacy.2}}

  - name: Case A frees the Habsburgs, who offer peace, and allies SPA with an heir that was its enemy
    state:
      wars: [{attackers: [TUR, Sweden, Bavaria], defenders: [Habsburgs]}, {attackers: [FRA], defenders: [SPA]}]
      events: {V.7: {named: FRA}}
    steps:
      - by: FRA
        do: accept_inheritance
        expect:
          fires: [V.7.diplomacy.2, V.7.A.diplomacy.1, V.7.A.diplomacy.2]
          misses: [V.7.B.diplomacy.1, V.7.C.diplomacy.1]
      - {by: TUR, do: accept_peace, from: Habsburgs, expect: {clause: V.7.A.diplomacy.1}}
    expect:
      state:
        habsburgs_dissociated: true
        countries.Habsburgs.controller: none
        wars.Sweden.Habsburgs: false
        wars.TUR.Habsburgs: false
        wars.Bavaria.Habsburgs: true
        wars.FRA.SPA: false
        events.V.7.status: running
        events.V.7.named: none
      in_force: {V.7.A.diplomacy.1: {peace_on_offer: {enemy: Bavaria}}, V.7.A.diplomacy.2: {allied_with_spain: {heir: FRA}, while_heir_reigns: {heir: FRA}}}
      readings: succession_hostile_heir

  - name: A power that declined stays out of a reported war over the succession, and may fight another event's
    state:
      wars: [{attackers: [HOL], defenders: [SPA, Habsburgs], cause: V.7}]
      events: {V.7: {since: 38, heir: Habsburgs, declined: [FRA]}}
    steps:
      - {do: report_war, attackers: [FRA], defenders: [SPA], expect: {verdict: illegal, clause: V.7.diplomacy.2}}
      - {do: report_war, attackers: [FRA], defenders: [HOL], cause: V.7, expect: {verdict: illegal, clause: V.7.diplomacy.2}}
      - {do: report_war, attackers: [FRA], defenders: [SPA], cause: VI.2}

  - name: As written the heir is both ally and enemy
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      events: {V.7: {named: FRA}}
      readings: {succession_hostile_heir: literal}
    steps:
      - {by: FRA, do: accept_inheritance, expect: {verdict: undecided, clause: V.7.A.diplomacy.2}}

  - name: Case B leaves Habsburgs that have broken with SPA as they are
    state: {habsburgs_dissociated: true, wars: [{attackers: [Sweden], defenders: [Habsburgs]}]}
    steps:
      - {by: SPA, do: name_heir, heir: Habsburgs, expect: {misses: [V.7.A.diplomacy.1, V.7.A.diplomacy.2]}}
    expect: {state: {habsburgs_dissociated: true, wars.Sweden.Habsburgs: true}, readings: succession_already_dissociated}

  - name: As written it takes their tie for granted
    state: {habsburgs_dissociated: true, readings: {succession_already_dissociated: literal}}
    steps:
      - {by: SPA, do: name_heir, heir: Habsburgs, expect: {verdict: undecided, clause: V.7.B.diplomacy.1}}

  - name: A minor heir goes to the EG of SPA, and is its vassal after a victory
    steps:
      - by: SPA
        do: name_heir
        heir: Bavaria
        expect: {fires: [V.7.diplomacy.1c, V.7.C.diplomacy.1], reasons: {becomes: {value: EG}, track: {country: Bavaria}}}
      - do: end_turn
        expect:
          fires: [V.7.C.diplomacy.4, V.7.C.peace.1, V.7.C.peace.1b, V.7.C.peace.1c]
          misses: [V.7.C.diplomacy.3, V.7.C.peace.2, V.7.B.peace.1, V.7.B.peace.1a, V.7.B.peace.1b]
    expect:
      state:
        countries.Bavaria.controller: SPA
        countries.Bavaria.status: VA
        countries.Habsburgs.status: neutral
        habsburgs_dissociated: true
        events.V.7.status: finished
      in_force: {V.7.C.peace.1c: {vassal_of_spain: {until: for_good}}}
      not_in_force: [V.7.A.peace.1d, V.7.A.peace.1e]

  - name: A nation of the ROTW map is never heir
    steps:
      - {by: SPA, do: name_heir, heir: China, expect: {verdict: illegal, clause: V.7.diplomacy.1c, reasons: [outside_europe]}}
