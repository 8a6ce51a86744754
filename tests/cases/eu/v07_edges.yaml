# V.7 at its edges: typed in with little, and what each rule must leave alone.
state:
  game: eu
  turn: 40
  wars: []
  german_empire: false
  countries:
    FRA: {faith: counter-reform}
    SPA: {provinces: []}
    Bavaria: {faith: catholic}
  events:
    V.7: {since: 38, heir: FRA}

cases:
  - name: An heir that the state leaves out is not SPA
    state: {events: {V.7: {since: 40, heir: unknown, named: unknown}}, wars: [{attackers: [HOL], defenders: [SPA]}]}
    steps:
      - {by: SPA, do: accept_inheritance, expect: {verdict: illegal, clause: V.7.diplomacy.2}}
      - {by: SPA, do: summon_ally, ally: SPA, against: [HOL], expect: {verdict: illegal, clause: V.7.A.diplomacy.2}}
    expect: {state: {events.V.7.heir: unknown}}

  - name: Habsburgs that are eliminated cannot inherit, and a minor may
    state: {countries: {Habsburgs: {eliminated: true}}, events: {V.7: {since: 40, heir: none}}}
    steps:
      - {by: SPA, do: name_heir, heir: Habsburgs, expect: {verdict: illegal, clause: V.7.diplomacy.1b}}
      - {by: SPA, do: name_heir, heir: Bavaria, expect: {says: the Spanish throne is now Bavaria, never_says: is offered the}}
    expect: {state: {events.V.7.named: none}}

  - name: A free Portugal may be heir
    state: {countries: {Portugal: {faith: catholic}}, events: {III.7: finished, IV.4: finished, V.7: {since: 40, heir: none}}}
    steps:
      - {by: SPA, do: name_heir, heir: Portugal, expect: {fires: V.7.diplomacy.1c}}

  - name: So may a German Empire that was founded too late to stop the event
    state: {german_empire: true, countries: {German Empire: {faith: catholic}}, events: {V.7: {since: 40, heir: none}}}
    steps:
      - {by: SPA, do: name_heir, heir: German Empire, expect: {fires: V.7.diplomacy.1c}}

  - name: The heir and SPA may not attack each other, even with a CB
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA]}]
      events: {V.3: {since: 40, played: 1}}
    steps:
      - {by: FRA, do: declare_war, against: [SPA], expect: {verdict: illegal, clause: V.7.A.diplomacy.2}}
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.7.A.diplomacy.2}}
      - {by: SPA, do: declare_war, against: [TUR]}
      - {do: set, fact: readings.succession_war_on_ally, value: base_rules}
      - {by: FRA, do: declare_war, against: [SPA]}

  - name: After the victory only SPA may not
    state: {events: {V.7: {status: finished, result: victory, ended: 39}}}
    steps:
      - {by: SPA, do: declare_war, against: [FRA], expect: {verdict: illegal, clause: V.7.A.peace.1e}}
      - {by: FRA, do: declare_war, against: [SPA]}
    expect: {not_in_force: [V.7.A.diplomacy.2, V.7.C.peace.1c]}

  - name: Habsburgs that join their own enemy are left to the table
    state: {wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}], events: {V.7: {since: 40, heir: Bavaria}}}
    steps:
      - {do: end_declarations, expect: {says: join FRA while still at war with it}}
      - {do: end_declarations, expect: {verdict: illegal, clause: V.7.C.diplomacy.3}}
    expect: {state: {events.V.7.fought.Habsburgs: true}, not_in_force: [V.7.C.diplomacy.1, V.7.C.diplomacy.2]}

  - name: The Habsburgs prefer ENG to FRA, and offer no peace in this very war
    state:
      wars: [{attackers: [FRA, ENG], defenders: [SPA]}, {attackers: [Habsburgs], defenders: [SPA], cause: V.7}]
      events: {V.7: {since: 40, heir: Bavaria}}
    steps:
      - {by: SPA, do: accept_peace, from: Habsburgs, expect: {verdict: illegal, clause: V.7.monarch.2}}
      - {do: end_turn, expect: {never_says: still at war}}
    expect: {state: {countries.Habsburgs.controller: ENG}}

  - name: In a later turn the Habsburgs take no new side, and no CB is left
    state: {wars: [{attackers: [HOL], defenders: [SPA, FRA]}]}
    steps:
      - {do: end_turn, expect: {misses: [V.7.A.diplomacy.4, V.7.A.diplomacy.5], refers: []}}
    expect: {not_in_force: V.7.A.diplomacy.3, pending: []}

  - name: A peace that leaves out the Habsburgs says that the terms must wait
    state: {wars: [{attackers: [HOL, Habsburgs], defenders: [SPA, FRA]}, {attackers: [TUR], defenders: [Poland]}]}
    steps:
      - {by: TUR, do: make_peace, with: [Poland], result: white, expect: {never_says: must wait, refers: []}}
      - by: HOL
        do: make_peace
        with: [SPA, FRA]
        result: victory
        expect: {says: Habsburgs and SPA still fight, never_says: HOL and SPA still}
      - {by: Habsburgs, do: make_peace, with: [SPA, FRA], result: victory, expect: {never_says: must wait, says: "for SPA is: defeat"}}

  - name: In case B a power that has left SPA cannot settle with the Habsburgs while others fight on
    state:
      wars: [{attackers: [HOL, ENG], defenders: [SPA, Habsburgs]}]
      events: {V.7: {heir: Habsburgs}}
    steps:
      - {by: ENG, do: make_peace, with: [SPA], result: victory}
      - {by: ENG, do: make_peace, with: [Habsburgs], result: victory, expect: {verdict: illegal, clause: V.7.peace.3}}

  - name: A power that declined may not attack SPA even before the next heir is named
    state: {events: {V.7: {since: 40, heir: none, declined: [FRA]}}, wars: [{attackers: [TUR], defenders: [Poland]}]}
    steps:
      - {by: FRA, do: join_war, ally: Poland, against: [TUR]}
      - {by: FRA, do: declare_war, against: [SPA], expect: {verdict: illegal, clause: V.7.diplomacy.2}}
    expect: {not_in_force: [V.7.peace.1, V.7.peace.2, V.7.peace.3, V.7.peace.4]}

  - name: FRA's pick comes before Portugal's return, and costs SPA each province once
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL]}]
      portugal_annexed: true
      countries: {SPA: {vp: 50, provinces: [Porto, Lisbon]}, FRA: {provinces: [Galicia], asiento_eligible: false}}
      provinces:
        Porto: {portuguese: true, borders: [Galicia], vp: 5}
        Lisbon: {portuguese: true, borders: [Porto], vp: 7}
        Galicia: {portuguese: true}
      events: {V.7: {heir: HOL}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA, HOL], result: victory}
      - {do: end_turn, expect: {verdict: illegal, clause: V.7.A.peace.2a}}
      - {by: FRA, do: take_provinces, provinces: [Porto]}
    expect:
      state: {provinces.Porto.owner: FRA, provinces.Lisbon.owner: Portugal, provinces.Galicia.owner: FRA, countries.SPA.vp: 45}
      not_in_force: V.7.A.peace.2e

  - name: Once it is over, even in its first turn, the event gives nothing
    state:
      wars: [{attackers: [TUR], defenders: [SPA]}]
      events: {V.7: {status: finished, since: 40, heir: Habsburgs, result: unopposed, peace_offered: {TUR: white}}}
    steps:
      - {by: TUR, do: accept_peace, from: SPA, expect: {verdict: illegal, clause: V.7.monarch.2}}
      - {by: HOL, do: declare_war, against: [SPA, Habsburgs], cb: V.7, expect: {verdict: illegal, clause: V.7.B.diplomacy.2}}
      - {by: SPA, do: share_troops, troops: 10, expect: {verdict: illegal, clause: V.7.A.peace.1e, total: null, never_says: in common}}

  - name: Nor does it while it is armed, and as written Period V bars nothing
    state: {events: {V.7: null}, readings: {succession_before_period_v: literal}}
    steps:
      - {event: V.7}
      - {do: set, fact: events.V.7.heir, value: FRA}
      - {by: SPA, do: name_heir, heir: FRA, expect: {verdict: illegal, clause: V.7.diplomacy.1, never_says: already the heir}}

  - name: An heir is owed in the first turn only
    state: {events: {V.7: {heir: none, named: FRA}}}
    expect: {pending: []}

  - name: A player and a minor are each refused by their own clause
    state:
      countries: {ENG: {faith: protestant}, Sweden: {faith: protestant}}
      events: {V.7: {since: 40, heir: none}}
      readings: {succession_hostile_heir: literal, succession_cb_term: whole_war}
    steps:
      - {by: SPA, do: name_heir, heir: ENG, expect: {verdict: illegal, clause: V.7.diplomacy.1a, never_says: V.7.diplomacy.1c}}
      - {by: SPA, do: name_heir, heir: Sweden, expect: {verdict: illegal, clause: V.7.diplomacy.1c, never_says: V.7.diplomacy.1a}}
      - {by: SPA, do: name_heir, heir: FRA}
      - {by: ENG, do: accept_inheritance, expect: {verdict: illegal, clause: V.7.diplomacy.2, never_says: yet to answer}}
      - {by: FRA, do: accept_inheritance, expect: {never_says: "CB against SPA, until the end of turn"}}
      - {by: SPA, do: name_heir, heir: ENG, expect: {verdict: illegal, clause: V.7.diplomacy.1, never_says: not catholic}}
      - by: RUS
        do: declare_war
        against: [SPA, FRA]
        cb: V.7
        expect: {verdict: illegal, clause: V.7.A.diplomacy.3, never_says: V.7.diplomacy.1}

  - name: As written case B is sound while the Habsburgs are tied to SPA
    state: {events: {V.7: {since: 40, heir: none}}, readings: {succession_already_dissociated: literal}}
    steps:
      - {by: SPA, do: name_heir, heir: Habsburgs, expect: {fires: V.7.B.diplomacy.1}}
      - {do: set, fact: habsburgs_dissociated, value: true}
      - {by: HOL, do: declare_war, against: [SPA, Habsburgs], cb: V.7}

  - name: And case C whether or not they are
    state:
      habsburgs_dissociated: true
      events: {V.7: {since: 40, heir: none}}
      readings: {succession_already_dissociated: literal}
    steps:
      - {by: SPA, do: name_heir, heir: Bavaria, expect: {fires: V.7.C.diplomacy.1}}

  - name: Wars with the heir alone, or of other powers, leave SPA unopposed under any reading
    state:
      wars: [{attackers: [HOL], defenders: [FRA]}, {attackers: [TUR], defenders: [SPA]}]
      events: {V.7: {since: 40, declarations_over: true}}
      readings: {succession_late_entry: literal, succession_war_with_one: literal}
    steps:
      - {do: end_turn, expect: {fires: V.7.A.diplomacy.5}}

  - name: A challenge that comes in time leaves no gap
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA]}]
      events: {V.7: {since: 40}}
      readings: {succession_late_entry: literal}
    steps:
      - {do: end_turn, expect: {fires: V.7.A.diplomacy.4}}

  - name: A power that has settled with the heir is still in the war, and a later war of the heir with SPA stands
    state:
      wars: [{attackers: [HOL, FRA], defenders: [SPA]}]
      events: {V.7: {fought: [HOL]}}
    steps:
      - {by: ENG, do: take_royal_marines}
      - {by: HOL, do: make_peace, with: [SPA], result: white, expect: {verdict: illegal, clause: V.7.peace.1}}
    expect: {state: {wars.FRA.SPA: true}}

  - name: The heir gains nothing from a defeat, and ENG no province but the two
    state:
      wars: [{attackers: [ENG], defenders: [SPA, FRA]}]
      countries: {SPA: {provinces: [Flandre, Naples]}, FRA: {provinces: [Artois]}, Habsburgs: {controller: ENG}}
      provinces:
        Flandre: {occupier: ENG, borders: [Artois], spanish_national: false}
        Naples: {besieger: ENG, borders: [], spanish_national: false}
      events: {V.7: {fought: [FRA]}}
      readings: {succession_unled_claim: spain_decides}
    steps:
      - {by: ENG, do: make_peace, with: [SPA, FRA], result: victory, expect: {misses: [V.7.A.peace.2a, V.7.A.peace.2b]}}
      - {by: SPA, do: claim_for_habsburgs, expect: {verdict: illegal, clause: V.7.A.peace.2d}}
      - {by: Habsburgs, do: claim_for_habsburgs, expect: {verdict: illegal, clause: V.7.A.peace.2d, never_says: all that they can}}
    expect: {pending: V.7.A.peace.2d, not_in_force: V.7.A.peace.2d}

  - name: In case B an ENG that stayed out gets no Asiento, and the Habsburgs may state their whole claim
    state:
      asiento: SPA
      wars: [{attackers: [HOL], defenders: [SPA, Habsburgs]}]
      countries: {SPA: {provinces: [Naples]}, ENG: {asiento_eligible: true}}
      provinces: {Naples: {spanish_national: false}}
      events: {V.7: {heir: Habsburgs}}
    steps:
      - {by: HOL, do: make_peace, with: [SPA, Habsburgs], result: victory}
      - {by: Habsburgs, do: claim_for_habsburgs, provinces: [Naples]}
    expect: {state: {asiento: SPA, provinces.Naples.owner: Habsburgs}}

  - name: An ally that joins a front of both V.1 and V.7 fights in V.7
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      events: {V.1: {since: 37, victim: SPA}, V.7: {heir: Bavaria}}
    steps:
      - {by: TUR, do: join_war, ally: FRA, against: [SPA]}
    expect: {state: {wars.TUR.SPA.cause: V.7}}

  - name: An heir that has turned on SPA does not make its defeat a victory as well
    state:
      wars: [{attackers: [ENG, Bavaria], defenders: [SPA], cause: V.7}]
      events: {V.7: {heir: Bavaria}}
    steps:
      - {by: SPA, do: make_peace, with: [ENG, Bavaria], result: defeat}
    expect: {state: {events.V.7.result: defeat}}

  - name: The last peace cannot be won by the heir and lost by SPA
    state: {wars: [{attackers: [ENG], defenders: [SPA], cause: V.7}, {attackers: [HOL], defenders: [FRA], cause: V.7}]}
    steps:
      - {by: SPA, do: make_peace, allies: [HOL], with: [ENG, FRA], result: defeat, expect: {verdict: illegal, clause: V.7.peace.1}}
