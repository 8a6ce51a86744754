# V.7 together with other events.
state:
  game: eu
  turn: 40
  wars: []
  german_empire: false
  fleets: []
  colonies: []
  countries:
    SPA: {provinces: [Artois]}
    FRA: {vp: 100}
  provinces:
    Artois: {borders: [], spanish_national: true}
  events:
    V.7: {since: 38, heir: Bavaria}

cases:
  - name: A War of Devolution that V.7 has taken in ends on its terms, and still pays its VP
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      events: {V.1: {since: 37, victim: SPA}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: victory, cede: {Artois: FRA}, expect: {verdict: illegal, clause: V.7.peace.4}}
      - {by: FRA, do: make_peace, with: [SPA], result: victory, expect: {fires: [V.1.peace.1, V.7.C.peace.2]}}
    expect:
      state: {countries.FRA.vp: 130, events.V.1.status: finished, events.V.7.result: defeat}
      readings: succession_absorbs_devolution

  - name: As written two events govern that peace
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}, {attackers: [HOL], defenders: [SPA]}]
      events: {V.1: {since: 37, victim: SPA}}
      readings: {succession_absorbs_devolution: literal}
    steps:
      - {by: HOL, do: make_peace, with: [SPA], result: victory}
      - {by: FRA, do: make_peace, with: [SPA], result: victory, expect: {verdict: undecided, clause: [V.7.peace.4, V.1.diplomacy.1]}}

  - name: The Reunions annex a Spanish province in the middle of the war
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      provinces: {Artois: {occupier: FRA}}
      events: {V.3: {since: 40, played: 1}}
    steps:
      - {by: FRA, do: annex, province: Artois}
    expect: {state: {provinces.Artois.owner: FRA}, readings: succession_and_reunions}

  - name: As written that clashes with the fixed terms
    state:
      wars: [{attackers: [FRA], defenders: [SPA, TUR]}]
      provinces: {Artois: {occupier: FRA}, Nord: {owner: TUR, occupier: FRA}}
      events: {V.3: {since: 40, played: 1}}
      readings: {succession_and_reunions: literal}
    steps:
      - {by: FRA, do: annex, province: Nord}
      - {by: FRA, do: annex, province: Artois, expect: {verdict: undecided, clause: [V.7.peace.4, V.3.first.events.2]}}

  - name: Colbert's measures are not annulled in this war, though they may be in another
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA]}, {attackers: [TUR], defenders: [FRA]}]
      events: {V.7: {heir: FRA}, V.9: {since: 36}}
    steps:
      - by: HOL
        do: make_peace
        with: [FRA]
        result: victory
        unconditional: true
        annulment: [HOL]
        expect: {verdict: illegal, clause: V.7.peace.4}
      - {by: TUR, do: make_peace, with: [FRA], result: victory, unconditional: true, annulment: [TUR]}
      - {do: set, fact: readings.succession_and_annulment, value: literal}
      - by: HOL
        do: make_peace
        with: [FRA]
        result: victory
        unconditional: true
        annulment: [HOL]
        expect: {verdict: undecided, clause: [V.7.peace.4, V.9.peace.1]}
