# V.7 keeps to its own time, its own war and its own terms.
state:
  game: eu
  turn: 40
  wars: []
  german_empire: false
  fleets: []
  colonies: []
  countries:
    SPA: {provinces: []}
  events:
    V.7: {since: 38, heir: FRA}

cases:
  - name: Once the event is over, it binds nobody, and a war that it left behind ends like any other
    loads: [eu/v07_succession_war, eu/v07_succession_calls]
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA], cause: V.7}]
      emperor: Habsburgs
      habsburgs_dissociated: false
      countries: {Bavaria: {hre: true}}
      events: {V.3: {since: 40, played: 1}, V.7: {status: finished, declined: [ENG]}}
    steps:
      - {by: SPA, do: court_minor, minor: Bavaria}
      - {by: HOL, do: make_peace, with: [SPA, FRA], result: white, expect: {refers: []}}
      - {do: end_turn, expect: {misses: V.7.peace.1}}
    expect: {not_in_force: [V.7.diplomacy.2, V.7.A.diplomacy.2, V.7.administration.1, V.7.peace.1]}

  - name: The end of a turn leaves the record of an unplayed event alone
    loads: [eu/v07_succession_terms]
    state: {events: {V.7: {status: unplayed, since: null, heir: null, open_terms: [asiento-offer]}}}
    steps:
      - {do: end_turn, expect: {refers: []}}
    expect: {state: {events.V.7.open_terms.asiento-offer: true}}

  - name: A victory leaves no vassal while the game master has the event run again
    state: {events: {V.7: {heir: Bavaria, result: victory}}}
    expect: {not_in_force: V.7.C.peace.1c}

  - name: Without an heir no war is over the succession
    state:
      wars: [{attackers: [HOL, Habsburgs], defenders: [SPA]}]
      events: {V.7: {heir: none}}
      readings: {succession_war_with_one: spain_suffices}
    steps:
      - {by: SPA, do: make_peace, with: [HOL, Habsburgs], result: white, expect: {refers: []}}

  - name: An offer of peace stays open when another enemy accepts its own
    state:
      wars: [{attackers: [FRA, TUR], defenders: [SPA]}]
      events: {V.7: {since: 40, heir: none, peace_offered: {FRA: white, TUR: white}}}
    steps:
      - {by: FRA, do: accept_peace, from: SPA}
    expect: {in_force: {V.7.monarch.2: TUR may accept}}

  - name: After one refusal another player may accept, and the Habsburgs' war with a player goes on
    state:
      wars: [{attackers: [TUR], defenders: [Habsburgs]}]
      countries: {Habsburgs: {at_war: true}}
      events: {V.7: {since: 40, heir: none, named: ENG, declined: [FRA]}}
      readings: {succession_cb_term: whole_war}
    steps:
      - {by: ENG, do: accept_inheritance, expect: {never_says: ENG has a free joint CB}}
    expect:
      state: {events.V.7.heir: ENG, wars.TUR.Habsburgs: true, countries.Habsburgs.at_war: true}
      in_force: {V.7.A.diplomacy.3: "HOL has a free joint CB against SPA, while"}

  - name: As written the throne ends no war of the heir with SPA
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      events: {V.7: {since: 40, heir: none, named: FRA}}
      readings: {succession_hostile_heir: literal}
    steps:
      - {by: FRA, do: accept_inheritance, expect: {verdict: undecided, clause: V.7.A.diplomacy.2}}
    expect: {state: {wars.FRA.SPA: true}}

  - name: As written a SPA that is already its own heir holds up no later step
    state: {events: {V.7: {heir: SPA}}, readings: {succession_spain_as_heir: literal}}
    steps:
      - {by: ENG, do: take_royal_marines, expect: {misses: V.7.A.diplomacy.2}}

  - name: As written the heir's duty to SPA clashes with a French call on the restored king
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      events: {V.7: {heir: ENG}, V.12: {status: finished, restored: 38, reigns_ended: 0}}
      readings: {restoration_spanish_heir: literal}
    steps:
      - by: FRA
        do: summon_ally
        ally: ENG
        against: [SPA]
        expect: {verdict: undecided, clause: [V.7.A.diplomacy.2, V.12.peace.1d]}

  - name: The rules of the peace leave other steps alone, and the Habsburgs' other wars
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Habsburgs]}]
      provinces: {Artois: {owner: SPA, occupier: FRA}}
      countries: {SPA: {provinces: [Artois]}}
      events: {V.7: {heir: Habsburgs}}
      readings: {succession_separate_peace: none_allowed}
    steps:
      - by: FRA
        do: annex
        province: Artois
        expect: {verdict: illegal, clause: V.3.first.events.2, misses: V.7.peace.4}
      - by: TUR
        do: make_peace
        with: [Habsburgs]
        result: white
        expect: {misses: [V.7.B.diplomacy.1, V.7.peace.1, V.7.peace.3, V.7.peace.4, V.1.diplomacy.1, V.12.peace.1]}
    expect: {state: {events.V.7.fought.FRA: false}}

  - name: An ally of SPA may settle its own quarrel with the heir, and a peace with ENG need restore no king
    state:
      wars:
        - {attackers: [HOL, ENG], defenders: [SPA, FRA, Savoy], cause: V.7}
        - {attackers: [Savoy], defenders: [FRA]}
    steps:
      - {by: Savoy, do: make_peace, with: [FRA], result: white}
      - {by: FRA, do: make_peace, with: [ENG], result: victory, expect: {misses: V.12.peace.1}}

  - name: Even as written, a restoration that is won in another war meets no fixed terms
    state:
      wars: [{attackers: [HOL], defenders: [SPA]}, {attackers: [FRA], defenders: [ENG]}]
      revolts: [{province: Kildare, cause: V.12}]
      events: {V.7: {heir: Bavaria}, V.12: {since: 39, rebels: true}}
      readings: {succession_and_restoration: literal}
    steps:
      - by: FRA
        do: make_peace
        with: [ENG]
        result: victory
        unconditional: true
        expect: {fires: V.12.peace.1, misses: V.7.peace.4}

  - name: After an unopposed victory the provinces are due once, before the income phase ends
    state:
      countries: {SPA: {provinces: [Naples]}}
      events: {V.7: {status: finished, result: unopposed, ended: 40, open_terms: [heirs-provinces]}}
    steps:
      - do: end_turn
        expect: {verdict: illegal, clause: V.7.A.peace.1b, says: before the income phase, never_says: the peace phase}

  - name: The terms of a victory in case B are told in their order
    state: {wars: [{attackers: [HOL], defenders: [SPA, Habsburgs]}], events: {V.7: {heir: Habsburgs}}}
    steps:
      - by: HOL
        do: make_peace
        with: [SPA, Habsburgs]
        result: defeat
        expect: {says: "stays as it is. | V.7.B.peace.1b"}

  - name: After a defeat in case B, Portugal is restored before the Habsburgs turn neutral
    state:
      wars: [{attackers: [HOL], defenders: [SPA, Habsburgs]}]
      portugal_annexed: true
      countries: {Habsburgs: {controller: SPA, status: EG}}
      events: {V.7: {heir: Habsburgs}}
    steps:
      - by: HOL
        do: make_peace
        with: [SPA, Habsburgs]
        result: victory
        expect: {says: "Portugal is now neutral. | V.7.B.peace.2d: The controller of Habsburgs"}

  - name: As written FRA cannot take what borders only FRA, and its pick need not wait for the Habsburgs' claim
    state:
      countries: {SPA: {provinces: [Flandre, Castile, Aragon]}, FRA: {provinces: [Artois]}}
      provinces:
        Flandre: {spanish_national: false, borders: [Artois]}
        Castile: {spanish_national: true, borders: [Aragon]}
        Aragon: {spanish_national: true, borders: [Castile]}
      events:
        V.7: {status: finished, heir: Habsburgs, result: defeat, open_terms: [french-provinces, habsburg-claim]}
      readings: {succession_french_border: literal, succession_unled_claim: literal}
    steps:
      - {by: FRA, do: take_provinces, provinces: [Flandre, Aragon], expect: {verdict: illegal, clause: V.7.B.peace.2a}}
      - {by: FRA, do: take_provinces, provinces: [Castile, Aragon]}

  - name: The Habsburgs' controller keeps its choice of all or nothing when the game master lets a later term go first
    state:
      countries: {SPA: {provinces: [Naples]}, ENG: {asiento_eligible: true}, Habsburgs: {controller: ENG}}
      provinces: {Naples: {spanish_national: false}}
      events: {V.7: {status: finished, result: defeat, fought: [ENG], open_terms: [habsburg-claim, asiento-offer]}}
    steps:
      - {by: ENG, do: accept_asiento, override: the table agrees}
    expect:
      state: {provinces.Naples.owner: SPA}
      options:
        do: claim_for_habsburgs
        legal: [ENG settles the Habsburg claim, "ENG settles the Habsburg claim: Naples"]

  - name: Where case B offers the Asiento in turn, the answer comes before the spoils
    state:
      countries: {HOL: {asiento_eligible: true}}
      events:
        V.7:
          {status: finished, heir: Habsburgs, result: defeat, fought: [HOL], open_terms: [asiento-offer, dutch-spoils]}
      readings: {succession_asiento_in_b: offered_in_turn}
    steps:
      - {by: HOL, do: take_spoils, expect: {verdict: illegal, clause: V.7.B.peace.2, says: V.7.B.peace.2e comes first}}
      - {by: HOL, do: decline_asiento}
      - {by: HOL, do: take_spoils}

  - name: ENG does not wait for a HOL that has nothing to take
    state:
      events: &spoils
        V.7: {status: finished, heir: Habsburgs, result: defeat, open_terms: [dutch-spoils, english-spoils]}
    steps:
      - {by: ENG, do: take_spoils, expect: {clause: V.7.B.peace.2g}}

  - name: A settlement may be waived
    state: {colonies: [{province: Manila, owner: SPA, kind: COL, region: Asia}], events: *spoils}
    expect: {options: {by: HOL, do: take_spoils, legal: [HOL takes its spoils, HOL takes its spoils in Manila]}}

  - name: A fleet yields three levels at most and no more than it has, and by one reading either region will do
    state:
      fleets:
        - {owner: SPA, zone: CTZ Spain, level: 4}
        - {owner: SPA, zone: STZ Canaries, level: 3}
        - {owner: SPA, zone: STZ Caribbean, level: 2}
      colonies:
        - {province: Trinidad, owner: SPA, kind: TP, region: West Indies}
        - {province: Havana, owner: SPA, kind: COL, region: West Indies}
        - {province: Manila, owner: SPA, kind: COL, region: Asia}
        - {province: Florida, owner: SPA, kind: COL, region: North America}
      events: *spoils
      readings: {succession_spoils_priority: either_region}
    steps:
      - by: HOL
        do: take_spoils
        fleet: {CTZ Spain: 5, STZ Caribbean: 4}
        expect:
          verdict: illegal
          clause: V.7.B.peace.2f
          says: ["Spain` must be from 0 to 3", "Caribbean` must be from 0 to 2", takes at most 3]
          never_says: [from 0 to 4, "Caribbean` must be from 0 to 3"]
      - by: FRA
        do: take_spoils
        fleet: {CTZ Spain: 1, STZ Caribbean: 1}
        expect: {verdict: illegal, clause: V.7.B.peace.2f, never_says: must all come from}
      - {by: HOL, do: take_spoils, colony: Trinidad, fleet: {STZ Canaries: 3}}
      - {by: ENG, do: take_spoils, colony: Havana}

  - name: The release of another minor does not touch the vassal
    state:
      countries: {Sweden: {controller: FRA, status: EG}, Denmark: {controller: FRA, status: MA}}
      wars: [{attackers: [Denmark], defenders: [Sweden]}]
      events: {V.7: {status: finished, heir: Bavaria, result: victory}, V.13: {since: 40}}
    steps:
      - {by: FRA, do: release_minor, minor: Denmark, expect: {misses: V.7.C.peace.1c}}

  - name: A union of two other minors does not touch the vassal
    state:
      countries: {Saxony: {controller: RUS, status: MA}}
      events: {V.7: {status: finished, heir: Bavaria, result: victory}}
    steps:
      - {event: V.16, expect: {misses: V.7.C.peace.1c}}
    expect: {state: {countries.Poland.controller: RUS}}

  - name: A Polish vassal draws Saxony only in a union, and as written a later union gives its marker two places
    state:
      countries: {Poland: {controller: SPA, status: VA}, Saxony: {controller: RUS, status: MA}}
      events: {V.7: {status: finished, heir: Poland, result: victory}}
    steps:
      - do: set
        fact: readings.succession_polish_heir
        value: literal
        expect: {misses: [V.7.C.peace.1c, V.16.events.1]}
      - {event: V.16, expect: {verdict: undecided, clause: [V.7.C.peace.1c, V.16.events.1]}}

  - name: A Poland that is not the heir follows Saxony to SPA under the union alone
    state:
      countries: {Poland: {controller: RUS, status: MA}, Saxony: {controller: SPA, status: MA}}
      events: {V.16: {since: 36}}
    steps:
      - {by: ENG, do: take_royal_marines}
    expect: {state: {countries.Poland.controller: SPA}}
