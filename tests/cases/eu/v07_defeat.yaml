# The terms of a Spanish defeat in V.7.
state:
  game: eu
  turn: 40
  wars: []
  asiento: SPA
  fleets:
    - {owner: SPA, zone: CTZ Spain, level: 4}
    - {owner: SPA, zone: STZ Caribbean, level: 2}
    - {owner: HOL, zone: CTZ Spain, level: 1}
  colonies:
    - {province: Havana, owner: SPA, kind: COL, area: Cuba}
    - {province: Trinidad, owner: SPA, kind: TP, region: West Indies}
    - {province: Manila, owner: SPA, kind: COL, region: Asia}
    - {province: Florida, owner: SPA, kind: COL, region: North America}
    - {province: Texas, owner: SPA, kind: TP, region: North America}
    - {province: Lima, owner: SPA, kind: COL, region: South America}
    - {province: Jamaica, owner: ENG, kind: COL, region: West Indies}
  countries:
    SPA:
      vp: 100
      provinces: [Castile, Aragon, Flandre, Luxemburg, Gibraltar, Baleares, Canaries, Lisbon, Porto]
    FRA: {asiento_eligible: true, provinces: [Artois, Roussillon]}
    ENG: {asiento_eligible: true}
    HOL: {asiento_eligible: true, provinces: [Brabant]}
    Habsburgs: {controller: HOL, status: EG}
  provinces:
    Castile: {spanish_national: true, borders: [Aragon, Gibraltar], vp: 1}
    Aragon: {spanish_national: true, borders: [Castile, Roussillon], vp: 1}
    Flandre: {spanish_national: false, borders: [Artois, Brabant], vp: 1}
    Luxemburg: {spanish_national: false, borders: [Artois], vp: 1}
    Gibraltar: {spanish_national: true, borders: [Castile], vp: 1}
    Baleares: {spanish_national: true, borders: [], vp: 1}
    Canaries: {spanish_national: false, rotw_island: true, borders: [], vp: 1}
    Lisbon: {spanish_national: false, portuguese: true, borders: [], vp: 1}
    Porto: {spanish_national: false, portuguese: true, borders: [], vp: 1}
  events:
    V.7: {since: 38, heir: Habsburgs}

cases:
  - name: In case A ENG takes what it besieges, and Portugal's provinces cost nothing
    state:
      wars: [{attackers: [HOL, ENG, Habsburgs], defenders: [SPA, FRA]}]
      provinces: {Gibraltar: {besieger: ENG}, Baleares: {occupier: HOL}}
      events: {III.7: finished, V.7: {heir: FRA}}
    steps:
      - by: SPA
        do: make_peace
        allies: [FRA]
        with: [HOL, ENG, Habsburgs]
        result: defeat
        expect:
          fires: [V.7.A.peace.2, V.7.A.peace.2b, V.7.A.peace.2c, V.7.A.peace.2f]
          misses: [V.7.A.peace.2a, V.7.B.peace.2f, V.7.B.peace.2g, V.7.A.peace.1]
          refers: [V.7.peace.4, V.7.A.peace.2c]
      - {by: ENG, do: accept_asiento, expect: {verdict: illegal, clause: V.7.A.peace.2, reasons: {earlier_term_first: {clause: V.7.A.peace.2d, rule: V.7.A.peace.2d}}}}
      - by: HOL
        do: claim_for_habsburgs
        provinces: [Lisbon]
        expect: {verdict: illegal, clause: V.7.A.peace.2d, misses: V.7.A.peace.2d}
      - {by: HOL, do: claim_for_habsburgs, provinces: [Castile], expect: {verdict: illegal, clause: V.7.A.peace.2d}}
      - {by: HOL, do: claim_for_habsburgs, provinces: [Canaries], expect: {verdict: illegal, clause: V.7.A.peace.2d}}
      - {by: ENG, do: claim_for_habsburgs, provinces: [Flandre], expect: {verdict: illegal, clause: V.7.A.peace.2d}}
      - {by: HOL, do: claim_for_habsburgs, provinces: [Flandre, Luxemburg], expect: {fires: V.7.A.peace.2d}}
      - {by: HOL, do: accept_asiento, expect: {verdict: illegal, clause: V.7.A.peace.2e, misses: V.7.A.peace.2e}}
      - {by: ENG, do: decline_asiento, expect: {fires: V.7.A.peace.2e}}
      - {by: HOL, do: decline_asiento}
      - {by: FRA, do: accept_asiento, expect: {verdict: illegal, clause: V.7.A.peace.2e}}
    expect:
      state:
        provinces.Gibraltar.owner: ENG
        provinces.Baleares.owner: SPA
        provinces.Lisbon.owner: Portugal
        provinces.Flandre.owner: Habsburgs
        countries.Portugal.status: neutral
        countries.Habsburgs.controller: HOL
        countries.SPA.vp: 97
        events.III.7.status: cancelled
        asiento: SPA
      pending: []

  - name: The heir gains nothing from a defeat, and ENG no province but the two
    state:
      wars: [{attackers: [ENG], defenders: [SPA, FRA]}]
      german_empire: false
      countries:
        FRA: {faith: counter-reform, provinces: [Artois], asiento_eligible: null}
        SPA: {provinces: [Flandre, Naples], vp: null}
        Bavaria: {faith: catholic}
        Habsburgs: {controller: ENG, status: null}
        ENG: null
        HOL: null
      events: {V.7: {heir: FRA, fought: [FRA]}}
      provinces:
        Flandre: {occupier: ENG, borders: [Artois], vp: null}
        Naples: {besieger: ENG, borders: [], spanish_national: false}
        Castile: null
        Aragon: null
        Luxemburg: null
        Gibraltar: null
        Baleares: null
        Canaries: null
        Lisbon: null
        Porto: null
      readings: {succession_unled_claim: spain_decides}
      asiento: null
      fleets: null
      colonies: null
    steps:
      - {by: ENG, do: make_peace, with: [SPA, FRA], result: victory, expect: {misses: [V.7.A.peace.2a, V.7.A.peace.2b]}}
      - {by: SPA, do: claim_for_habsburgs, expect: {verdict: illegal, clause: V.7.A.peace.2d}}
      - by: Habsburgs
        do: claim_for_habsburgs
        expect: {verdict: illegal, clause: V.7.A.peace.2d, not_reasons: [claim_leaves_out, too_few]}
    expect: {pending: V.7.A.peace.2d, not_in_force: V.7.A.peace.2d}

  - name: In case B an ENG that stayed out gets no Asiento, and the Habsburgs may state their whole claim
    state:
      wars: [{attackers: [HOL], defenders: [SPA, Habsburgs]}]
      german_empire: false
      countries:
        FRA: {faith: counter-reform, asiento_eligible: null, provinces: null}
        SPA: {provinces: [Naples], vp: null}
        Bavaria: {faith: catholic}
        HOL: null
        Habsburgs: null
      provinces:
        Naples: {spanish_national: false}
        Castile: null
        Aragon: null
        Flandre: null
        Luxemburg: null
        Gibraltar: null
        Baleares: null
        Canaries: null
        Lisbon: null
        Porto: null
      fleets: null
      colonies: null
    steps:
      - {by: HOL, do: make_peace, with: [SPA, Habsburgs], result: victory}
      - {by: Habsburgs, do: claim_for_habsburgs, provinces: [Naples]}
    expect: {state: {asiento: SPA, provinces.Naples.owner: Habsburgs}}

  - name: An heir that has turned on SPA does not make its defeat a victory as well
    state:
      wars: [{attackers: [ENG, Bavaria], defenders: [SPA], cause: V.7}]
      german_empire: false
      countries:
        FRA: {faith: counter-reform, asiento_eligible: null, provinces: null}
        SPA: {provinces: [], vp: null}
        Bavaria: {faith: catholic}
        ENG: null
        HOL: null
        Habsburgs: null
      events: {V.7: {heir: Bavaria}}
      asiento: null
      fleets: null
      colonies: null
      provinces: null
    steps:
      - {by: SPA, do: make_peace, with: [ENG, Bavaria], result: defeat}
    expect: {state: {events.V.7.result: defeat}}

  - name: With HOL as heir FRA may take what borders HOL, and a power that stayed out gains nothing
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL]}]
      provinces: {Gibraltar: {occupier: ENG}}
      countries: {Habsburgs: {controller: FRA}}
      events: {V.7: {heir: HOL}}
      readings: {succession_dutch_barrier: always}
    steps:
      - by: FRA
        do: make_peace
        with: [SPA, HOL]
        result: victory
        expect: {misses: [V.7.A.peace.2b, V.7.A.peace.2c, V.7.A.peace.2f]}
      - {by: FRA, do: take_provinces, provinces: [Flandre, Aragon], expect: {fires: V.7.A.peace.2a}}
      - {by: FRA, do: claim_for_habsburgs}
      - {by: FRA, do: accept_asiento}
    expect: {state: {asiento: FRA, provinces.Luxemburg.owner: SPA, provinces.Lisbon.owner: SPA, countries.SPA.vp: 98}}

  - name: Case B in order
    state:
      wars: [{attackers: [HOL, ENG, FRA], defenders: [SPA, Habsburgs]}]
      portugal_annexed: true
      countries: {ENG: {asiento_eligible: false}, Habsburgs: {controller: SPA}, Portugal: {eliminated: true}}
      provinces: {Baleares: {occupier: ENG, vp: 10}}
    steps:
      - by: SPA
        do: make_peace
        allies: [Habsburgs]
        with: [HOL, ENG, FRA]
        result: defeat
        expect:
          fires: [V.7.B.peace.2, V.7.B.peace.2b, V.7.B.peace.2c, V.7.B.peace.2d, V.7.B.peace.2h]
          misses: V.7.B.peace.2e
      - {by: HOL, do: take_spoils, expect: {verdict: illegal, clause: V.7.B.peace.2}}
      - {by: FRA, do: take_provinces, provinces: [Flandre, Aragon], expect: {verdict: illegal, clause: V.7.B.peace.2a}}
      - {by: FRA, do: take_provinces, provinces: [Castile, Aragon], expect: {verdict: illegal, clause: V.7.B.peace.2a}}
      - {by: FRA, do: take_provinces, provinces: [Aragon], expect: {verdict: illegal, clause: V.7.B.peace.2a}}
      - {by: FRA, do: take_provinces, provinces: [Luxemburg, Aragon], expect: {fires: V.7.B.peace.2a}}
      - {by: HOL, do: accept_asiento, expect: {verdict: illegal, clause: V.7.B.peace.2e}}
      - {by: ENG, do: take_spoils, expect: {verdict: illegal, clause: V.7.B.peace.2}}
      - by: HOL
        do: take_spoils
        fleet: {CTZ Spain: 2, STZ Caribbean: 1}
        expect: {verdict: illegal, clause: V.7.B.peace.2f, reasons: one_fleet_only}
      - {by: HOL, do: take_spoils, fleet: {CTZ Spain: 4}, expect: {verdict: illegal, clause: V.7.B.peace.2f}}
      - {by: HOL, do: take_spoils, colony: Manila, expect: {verdict: illegal, clause: V.7.B.peace.2f}}
      - {by: HOL, do: take_spoils, colony: Jamaica, expect: {verdict: illegal, clause: V.7.B.peace.2f}}
      - {by: HOL, do: take_spoils, colony: Trinidad, fleet: {CTZ Spain: 3}, expect: {fires: [V.7.B.peace.2d, V.7.B.peace.2f]}}
      - {by: ENG, do: take_spoils, colony: Texas, expect: {verdict: illegal, clause: V.7.B.peace.2g}}
      - {by: ENG, do: take_spoils, colony: Havana, expect: {verdict: illegal, clause: V.7.B.peace.2g}}
      - {by: ENG, do: take_spoils, fleet: {STZ Caribbean: 3}, expect: {verdict: illegal, clause: V.7.B.peace.2g}}
      - {by: ENG, do: take_spoils, colony: Florida, fleet: {STZ Caribbean: 2}, expect: {fires: V.7.B.peace.2g}}
    expect:
      state:
        provinces.Baleares.owner: ENG
        provinces.Aragon.owner: FRA
        provinces.Flandre.owner: Habsburgs
        countries.SPA.vp: 85
        countries.Habsburgs.controller: none
        countries.Portugal.eliminated: false
        habsburgs_dissociated: true
        portugal_annexed: false
        events.III.7.status: cancelled
        asiento: SPA
        colonies.Trinidad.owner: HOL
        colonies.Florida.owner: ENG
        fleets.HOL.CTZ Spain.level: 4
        fleets.SPA.CTZ Spain.level: 1
        fleets.ENG.STZ Caribbean.level: 2
        fleets.SPA.STZ Caribbean: false
      readings: [succession_french_border, succession_asiento_in_b, succession_portuguese_vp, succession_unled_claim]
      not_in_force: [V.7.B.peace.2d, V.7.B.peace.2f, V.7.B.peace.2g]

  - name: FRA stayed out and gets nothing; the Habsburgs' claim needs no step, and unused spoils lapse
    state: {wars: [{attackers: [ENG], defenders: [SPA, Habsburgs]}]}
    steps:
      - by: ENG
        do: make_peace
        with: [SPA, Habsburgs]
        result: victory
        expect:
          fires: V.7.B.peace.2e
          misses: [V.7.B.peace.2a, V.7.B.peace.2b, V.7.B.peace.2c, V.7.B.peace.2f, V.7.B.peace.2h]
          reasons: [habsburgs_will_claim_all, {may_take_spoils: {power: ENG}}]
      - {by: FRA, do: take_provinces, provinces: [Luxemburg, Aragon], expect: {verdict: illegal, clause: V.7.B.peace.2a}}
      - by: Habsburgs
        do: claim_for_habsburgs
        provinces: [Flandre]
        expect: {verdict: illegal, clause: V.7.B.peace.2d, reasons: claim_leaves_out}
      - {do: end_turn}
    expect:
      state: {asiento: ENG, provinces.Lisbon.owner: Habsburgs, provinces.Canaries.owner: SPA, countries.SPA.vp: 96}
      not_in_force: V.7.B.peace.2g

  - name: Habsburgs with no controller are offered their whole claim, and no part of it
    state:
      wars: [{attackers: [ENG], defenders: [SPA, Habsburgs]}]
      countries: {SPA: {provinces: [Castile, Flandre, Luxemburg]}}
      provinces: {Aragon: null, Gibraltar: null, Baleares: null, Canaries: null, Lisbon: null, Porto: null}
    steps:
      - {by: ENG, do: make_peace, with: [SPA, Habsburgs], result: victory}
    expect:
      options:
        do: claim_for_habsburgs
        legal: ['"Habsburgs" settles the Habsburg claim: Flandre and Luxemburg']
        choices: {'"Habsburgs" settles the Habsburg claim: Flandre and Luxemburg': {provinces: {picks: [2, 2]}}}

  - name: ENG keeps what it held at its own peace, if the war ends in that turn
    state: &english_peace
      wars: [{attackers: [ENG, HOL], defenders: [SPA, Habsburgs]}]
      provinces: {Gibraltar: {besieger: ENG}, Baleares: {occupier: HOL}, Aragon: {occupier: ENG}}
    steps:
      - &england_leaves {by: ENG, do: make_peace, with: [SPA, Habsburgs], result: victory}
      - {<<: *england_leaves, by: HOL, expect: {fires: V.7.B.peace.2b}}
    expect: {state: {provinces.Gibraltar.owner: ENG, provinces.Baleares.owner: SPA, provinces.Aragon.owner: SPA}}

  - name: An ENG that left the war in an earlier turn holds nothing at its end
    state: *english_peace
    steps:
      - *england_leaves
      - {do: end_turn}
      - {<<: *england_leaves, by: HOL, expect: {misses: V.7.B.peace.2b}}
    expect: {state: {provinces.Gibraltar.owner: SPA}}

  - name: A siege that ENG has given up before the peace gains it nothing
    state:
      wars: [{attackers: [ENG], defenders: [SPA, Habsburgs]}]
      provinces: {Gibraltar: {besieger: ENG}}
    steps:
      - {do: set, fact: provinces.Gibraltar.besieger, value: none}
      - {by: ENG, do: make_peace, with: [SPA, Habsburgs], result: victory, expect: {misses: V.7.B.peace.2b}}

  - name: What ENG holds is not noted in a Spanish victory
    state: *english_peace
    steps:
      - {<<: *england_leaves, allies: [HOL], result: defeat}
    expect: {state: {events.V.7.held_by_england.Gibraltar: false, provinces.Gibraltar.besieger: none}}

  - name: By other readings case B passes the Asiento on, spares Portugal's VP, and lets SPA decide the claim
    state:
      wars: [{attackers: [HOL], defenders: [SPA, Habsburgs]}]
      portugal_annexed: true
      readings:
        succession_asiento_in_b: offered_in_turn
        succession_portuguese_vp: free_in_all_cases
        succession_unled_claim: spain_decides
        succession_spoils_priority: either_region
    steps:
      - {by: HOL, do: make_peace, with: [SPA, Habsburgs], result: victory}
      - {by: SPA, do: claim_for_habsburgs}
      - {by: HOL, do: accept_asiento}
      - {by: HOL, do: take_spoils, colony: Lima, expect: {verdict: illegal, clause: V.7.B.peace.2f}}
      - {by: HOL, do: take_spoils, colony: Manila}
    expect: {state: {asiento: HOL, countries.SPA.vp: 100}}

  - name: A fleet yields three levels at most and no more than it has, and by one reading either region will do
    state:
      german_empire: false
      fleets:
        - {owner: SPA, zone: CTZ Spain, level: 4}
        - {owner: SPA, zone: STZ Canaries, level: 3}
        - {owner: SPA, zone: STZ Caribbean, level: 2}
      colonies:
        - {province: Trinidad, owner: SPA, kind: TP, region: West Indies}
        - {province: Havana, owner: SPA, kind: COL, region: West Indies}
        - {province: Manila, owner: SPA, kind: COL, region: Asia}
        - {province: Florida, owner: SPA, kind: COL, region: North America}
      countries: {SPA: {provinces: [], vp: null}, FRA: null, ENG: null, HOL: null, Habsburgs: null}
      events: {V.7: {status: finished, result: defeat, open_terms: [dutch-spoils, english-spoils]}}
      readings: {succession_spoils_priority: either_region}
      asiento: null
      provinces: null
    steps:
      - by: HOL
        do: take_spoils
        fleet: {CTZ Spain: 5, STZ Caribbean: 4}
        expect:
          verdict: illegal
          clause: V.7.B.peace.2f
          reasons: [{out_of_range: {low: 0, high: 3}}, {out_of_range: {low: 0, high: 2}}, {too_many: {most: 3}}]
          never_says: [from 0 to 4, Caribbean` must be from 0 to 3]
      - by: FRA
        do: take_spoils
        fleet: {CTZ Spain: 1, STZ Caribbean: 1}
        expect: {verdict: illegal, clause: V.7.B.peace.2f, not_reasons: one_fleet_only}
      - {by: HOL, do: take_spoils, colony: Trinidad, fleet: {STZ Canaries: 3}}
      - {by: ENG, do: take_spoils, colony: Havana}

  - name: ENG does not wait for a HOL that has nothing to take
    state:
      german_empire: false
      fleets: []
      colonies: []
      countries: {SPA: {provinces: [], vp: null}, FRA: null, ENG: null, HOL: null, Habsburgs: null}
      events: {V.7: {status: finished, result: defeat, open_terms: [dutch-spoils, english-spoils]}}
      asiento: null
      provinces: null
    steps:
      - {by: ENG, do: take_spoils, expect: {clause: V.7.B.peace.2g}}

  - name: A settlement may be waived
    state:
      german_empire: false
      fleets: []
      colonies: [{province: Manila, owner: SPA, kind: COL, region: Asia}]
      countries: {SPA: {provinces: [], vp: null}, FRA: null, ENG: null, HOL: null, Habsburgs: null}
      events: {V.7: {status: finished, result: defeat, open_terms: [dutch-spoils, english-spoils]}}
      asiento: null
      provinces: null
    expect: {options: {by: HOL, do: take_spoils, legal: [HOL takes its spoils, HOL takes its spoils in Manila]}}

  - name: As written nobody decides the claim in case B
    state:
      countries: {Habsburgs: {controller: SPA}}
      events: {V.7: {status: finished, result: defeat, open_terms: [habsburg-claim]}}
      readings: {succession_unled_claim: literal}
    steps:
      - {do: end_turn, expect: {verdict: undecided, clause: V.7.B.peace.2d}}

  - name: After a defeat in case B, Portugal is restored before the Habsburgs turn neutral
    state:
      wars: [{attackers: [HOL], defenders: [SPA, Habsburgs]}]
      german_empire: false
      fleets: []
      colonies: []
      countries: {SPA: {provinces: [], vp: null}, Habsburgs: {controller: SPA}, FRA: null, ENG: null, HOL: null}
      portugal_annexed: true
      asiento: null
      provinces: null
    steps:
      - by: HOL
        do: make_peace
        with: [SPA, Habsburgs]
        result: victory
        expect: {says: 'Portugal is now neutral. | V.7.B.peace.2d: The controller of Habsburgs'}

  - name: The second region comes next, and then anywhere
    state:
      fleets: []
      colonies:
        - {province: Manila, owner: SPA, kind: TP, region: Asia}
        - {province: Lima, owner: SPA, kind: COL, region: South America}
      events: {V.7: {status: finished, result: defeat, open_terms: [dutch-spoils, english-spoils]}}
    steps:
      - {by: ENG, do: take_spoils, colony: Lima, expect: {verdict: illegal, clause: V.7.B.peace.2}}
      - {by: HOL, do: take_spoils, colony: Lima, expect: {verdict: illegal, clause: V.7.B.peace.2f}}
      - {by: HOL, do: take_spoils, colony: Manila}
      - {by: ENG, do: take_spoils, colony: Lima}

  - name: ENG's second region is the West Indies, and it waits for HOL to take from a fleet
    state:
      colonies: []
      events: {V.7: {status: finished, result: defeat, open_terms: [dutch-spoils, english-spoils]}}
    steps:
      - {by: ENG, do: take_spoils, expect: {verdict: illegal, clause: V.7.B.peace.2}}
      - {by: HOL, do: take_spoils}
      - do: set
        facts:
          colonies:
            - {province: Havana, owner: SPA, kind: COL, area: Cuba}
            - {province: Lima, owner: SPA, kind: COL, region: South America}
      - {by: ENG, do: take_spoils, colony: Lima, expect: {verdict: illegal, clause: V.7.B.peace.2g}}
      - {by: ENG, do: take_spoils, colony: Havana}

  - name: Where case B offers the Asiento in turn, the answer comes before the spoils
    state:
      german_empire: false
      fleets: []
      colonies: []
      countries: {SPA: {provinces: [], vp: null}, HOL: {provinces: null}, FRA: null, ENG: null, Habsburgs: null}
      events: {V.7: {status: finished, result: defeat, fought: [HOL], open_terms: [asiento-offer, dutch-spoils]}}
      readings: {succession_asiento_in_b: offered_in_turn}
      asiento: null
      provinces: null
    steps:
      - {by: HOL, do: take_spoils, expect: {verdict: illegal, clause: V.7.B.peace.2, reasons: {earlier_term_first: {clause: V.7.B.peace.2e, rule: V.7.B.peace.2e}}}}
      - {by: HOL, do: decline_asiento}
      - {by: HOL, do: take_spoils}

  - name: FRA's pick comes before Portugal's return, and costs SPA each province once
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL]}]
      german_empire: false
      countries:
        FRA: {faith: counter-reform, provinces: [Galicia], asiento_eligible: false}
        SPA: {provinces: [Porto, Lisbon], vp: 50}
        Bavaria: {faith: catholic}
        ENG: null
        HOL: null
        Habsburgs: null
      events: {V.7: {heir: HOL}}
      portugal_annexed: true
      provinces:
        Porto: {borders: [Galicia], vp: 5, spanish_national: null}
        Lisbon: {borders: [Porto], vp: 7, spanish_national: null}
        Galicia: {portuguese: true}
        Castile: null
        Aragon: null
        Flandre: null
        Luxemburg: null
        Gibraltar: null
        Baleares: null
        Canaries: null
      asiento: null
      fleets: null
      colonies: null
    steps:
      - {by: FRA, do: make_peace, with: [SPA, HOL], result: victory}
      - {do: end_turn, expect: {verdict: illegal, clause: V.7.A.peace.2a}}
      - {by: FRA, do: take_provinces, provinces: [Porto]}
    expect:
      state:
        provinces.Porto.owner: FRA
        provinces.Lisbon.owner: Portugal
        provinces.Galicia.owner: FRA
        countries.SPA.vp: 45
      not_in_force: V.7.A.peace.2e

  - name: Case C charges for Portugal, passes the Asiento to HOL, and gives no spoils
    state:
      wars: [{attackers: [HOL, ENG, FRA, Habsburgs], defenders: [SPA]}]
      portugal_annexed: true
      countries: {ENG: {asiento_eligible: false}}
      provinces: {Gibraltar: {occupier: ENG}, Aragon: {borders: [Castile]}}
      events: {V.7: {heir: Bavaria}}
    steps:
      - by: SPA
        do: make_peace
        with: [HOL, ENG, FRA, Habsburgs]
        result: defeat
        expect: {fires: [V.7.C.peace.2, V.7.C.peace.2b, V.7.C.peace.2c, V.7.C.peace.2f], misses: V.7.C.peace.1}
      - {by: HOL, do: claim_for_habsburgs, expect: {verdict: illegal, clause: V.7.C.peace.2, misses: V.7.C.peace.2d}}
      - {do: end_turn, expect: {verdict: illegal, clause: [V.7.C.peace.2a, V.7.C.peace.2d]}}
      - {by: FRA, do: take_provinces, provinces: [Luxemburg], expect: {fires: V.7.C.peace.2a}}
      - {by: HOL, do: claim_for_habsburgs, provinces: [Flandre], expect: {fires: V.7.C.peace.2d}}
      - {by: HOL, do: take_spoils, fleet: {CTZ Spain: 1}, expect: {verdict: illegal, clause: V.7.B.peace.2f}}
      - {by: FRA, do: accept_asiento, expect: {verdict: illegal, clause: V.7.C.peace.2e, misses: V.7.C.peace.2e}}
      - {by: HOL, do: accept_asiento, expect: {fires: V.7.C.peace.2e}}
    expect: {state: {countries.SPA.vp: 95, asiento: HOL}, not_in_force: [V.7.C.peace.2e, V.7.C.peace.1c]}

  - name: In case C too a term needs its power, and its object
    state:
      wars: [{attackers: [ENG], defenders: [SPA]}]
      countries: {Habsburgs: {eliminated: true}, SPA: {provinces: [Flandre]}}
      provinces: {Gibraltar: {occupier: ENG, owner: TUR}}
      events: {V.7: {heir: Bavaria}}
    steps:
      - by: ENG
        do: make_peace
        with: [SPA]
        result: victory
        expect: {misses: [V.7.C.peace.2a, V.7.C.peace.2b, V.7.C.peace.2c, V.7.C.peace.2d, V.7.C.peace.2f]}
    expect: {in_force: {V.7.C.peace.2e: {may_take_asiento: {power: ENG}}}, pending: []}

  - name: Options list what FRA may take, before the Habsburgs claim
    state: {events: {V.7: {status: finished, result: defeat, fought: [FRA, HOL], open_terms: [french-provinces, habsburg-claim]}}}
    expect:
      pending: [V.7.B.peace.2a, V.7.B.peace.2d]
      options: {do: take_provinces, legal: [FRA takes Aragon and Luxemburg], mandatory: true}

  - name: Nobody is asked whether Malmö is a national province of SPA
    state:
      wars: [{attackers: [HOL], defenders: [SPA, Bavaria]}]
      countries: {SPA: {provinces: [Malmö]}}
      events: {V.7: {heir: Bavaria}}
    steps:
      - {by: HOL, do: make_peace, with: [SPA, Bavaria], result: victory}
      - {by: HOL, do: claim_for_habsburgs, provinces: [Malmö], expect: {fires: V.7.C.peace.2d}}

  - name: What borders HOL is open to FRA if HOL stayed out, unless the reading says otherwise
    state:
      provinces: {Aragon: {borders: [Castile]}}
      events: {V.7: {status: finished, result: defeat, fought: [FRA], open_terms: [french-provinces]}}
      readings: {succession_dutch_barrier: always}
    steps:
      - {by: FRA, do: take_provinces, provinces: [Flandre, Luxemburg], expect: {verdict: illegal, clause: V.7.B.peace.2a}}
      - {do: set, fact: readings.succession_dutch_barrier, value: if_holland_fought}
      - {by: FRA, do: take_provinces, provinces: [Flandre, Luxemburg]}

  - name: As written FRA cannot take what borders only FRA, and its pick need not wait for the Habsburgs' claim
    state:
      german_empire: false
      fleets: []
      colonies: []
      countries:
        SPA: {provinces: [Flandre, Castile, Aragon], vp: null}
        FRA: {provinces: [Artois], asiento_eligible: null}
        ENG: null
        HOL: null
        Habsburgs: null
      events: {V.7: {status: finished, result: defeat, open_terms: [french-provinces, habsburg-claim]}}
      provinces:
        Flandre: {borders: [Artois], vp: null}
        Castile: {borders: [Aragon], vp: null}
        Aragon: {borders: [Castile], vp: null}
        Luxemburg: null
        Gibraltar: null
        Baleares: null
        Canaries: null
        Lisbon: null
        Porto: null
      readings: {succession_french_border: literal, succession_unled_claim: literal}
      asiento: null
    steps:
      - {by: FRA, do: take_provinces, provinces: [Flandre, Aragon], expect: {verdict: illegal, clause: V.7.B.peace.2a}}
      - {by: FRA, do: take_provinces, provinces: [Castile, Aragon]}

  - name: The Habsburgs' controller keeps its choice of all or nothing when the game master lets a later term go first
    state:
      german_empire: false
      fleets: []
      colonies: []
      countries:
        SPA: {provinces: [Naples], vp: null}
        Habsburgs: {controller: ENG, status: null}
        FRA: null
        HOL: null
      events:
        V.7: {heir: FRA, status: finished, result: defeat, fought: [ENG], open_terms: [habsburg-claim, asiento-offer]}
      provinces:
        Naples: {spanish_national: false}
        Castile: null
        Aragon: null
        Flandre: null
        Luxemburg: null
        Gibraltar: null
        Baleares: null
        Canaries: null
        Lisbon: null
        Porto: null
      asiento: null
    steps:
      - {by: ENG, do: accept_asiento, override: the table agrees}
    expect:
      state: {provinces.Naples.owner: SPA}
      options:
        do: claim_for_habsburgs
        legal: [ENG settles the Habsburg claim, 'ENG settles the Habsburg claim: Naples']

  - name: As written FRA takes inland provinces, and comes before ENG; a province is paid for once
    state:
      wars: [{attackers: [FRA, ENG], defenders: [SPA, Habsburgs]}]
      provinces: {Gibraltar: {occupier: ENG}}
      readings: {succession_french_border: literal}
    steps:
      - {by: FRA, do: make_peace, allies: [ENG], with: [SPA, Habsburgs], result: victory}
      - {by: FRA, do: take_provinces, provinces: [Castile, Gibraltar]}
    expect: {state: {provinces.Gibraltar.owner: FRA, countries.SPA.vp: 98}}

  - name: Once Portugal is free, its colonies are no target for the natives
    state:
      wars: [{attackers: [ENG], defenders: [SPA]}]
      colonies: [{province: Labrador, owner: Portugal, kind: COL, region: North America, area: Canada}]
      events: {III.7: finished, V.7: {heir: Bavaria}}
      countries: {Habsburgs: {controller: none}}
    steps:
      - {by: ENG, do: make_peace, with: [SPA], result: victory}
      - {do: end_turn}
      - {event: V.5}
      - {do: roll_indian_war, roll: 7, expect: {fires: V.5.events.2}}
    expect: {pending: []}
