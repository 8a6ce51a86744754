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

  - name: A peace that is worse than white for SPA wins FRA the War of Devolution
    state: &devolution_offer
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}, {attackers: [TUR], defenders: [SPA]}]
      events: {V.7: armed, V.1: {since: 38, victim: SPA}}
    steps:
      - {by: SPA, do: monarch_dies}
      - {by: SPA, do: offer_peace, to: [FRA], terms: worse}
      - {by: FRA, do: accept_peace, from: SPA, expect: {fires: V.1.peace.1}}
    expect: {state: {countries.FRA.vp: 130}}

  - name: A white peace with SPA wins FRA nothing
    state: *devolution_offer
    steps:
      - {by: SPA, do: monarch_dies}
      - {by: SPA, do: offer_peace, to: [FRA]}
      - {by: FRA, do: accept_peace, from: SPA, expect: {misses: V.1.peace.1}}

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

  - name: Alsace is taken from a Lorraine that is the heir, as it is no term of a peace
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Lorraine]}]
      countries: {Lorraine: {provinces: [Alsace, Lorraine]}}
      events: {V.7: {heir: Lorraine}}
    steps:
      - {event: V.3, expect: {fires: V.3.first.events.1}}

  - name: To seize a Spanish province is to go to war with SPA, which its heir may not
    state:
      wars: [{attackers: [HOL], defenders: [SPA], cause: V.7}]
      countries: {SPA: {provinces: [Artois, Luxemburg]}}
      events: {V.7: {heir: FRA}, V.1: finished, V.3: {played: 1}}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Luxemburg, expect: {verdict: illegal, clause: V.7.A.diplomacy.2}}

  - name: A FRA that declined the throne may seize a Spanish province, which is another event's war
    state:
      wars: [{attackers: [HOL], defenders: [SPA], cause: V.7}]
      countries: {SPA: {provinces: [Artois, Luxemburg]}}
      events: {V.7: {declined: [FRA]}, V.1: finished, V.3: {played: 1}}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Luxemburg, expect: {fires: V.3.second.events.1}}

  - name: The fixed terms of V.13 end a war that is also over the succession
    state:
      wars: [{attackers: [Sweden], defenders: [SPA], cause: V.7}, {attackers: [Denmark], defenders: [Sweden], cause: V.13}]
      provinces: {Malmö: {owner: Denmark}, Västergötaland: {owner: Sweden}}
      events: {V.7: {heir: Denmark}, V.13: {since: 40, players: []}}
    steps:
      - {do: end_turn, expect: {fires: V.13.peace.1}}
    expect: {state: {wars.Denmark.Sweden: false, provinces.Malmö.owner: Sweden, events.V.7.status: running}}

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

  - name: A Polish heir takes Saxony's marker with it, to the EG of SPA and then to vassalage
    state: &polish
      countries: {Poland: {faith: catholic, controller: RUS, status: MA}, Saxony: {controller: RUS, status: MA}}
      events: {V.7: {since: 40, heir: none}, V.16: {since: 36}}
    steps:
      - {by: SPA, do: name_heir, heir: Poland, expect: {reasons: {becomes: {value: EG}, track: {country: Saxony}}}}
      - {do: end_turn}
    expect:
      state: {countries.Poland.status: VA, countries.Saxony.status: VA, countries.Saxony.controller: SPA}
      readings: succession_polish_heir

  - name: By another reading Poland cannot be heir, and as written its marker has two places
    state: {<<: *polish, readings: {succession_polish_heir: not_eligible}}
    steps:
      - {by: SPA, do: name_heir, heir: Poland, expect: {verdict: illegal, clause: V.7.diplomacy.1c}}
      - {do: set, fact: readings.succession_polish_heir, value: literal}
      - {by: SPA, do: name_heir, heir: Poland, expect: {verdict: undecided, clause: [V.7.C.diplomacy.1, V.16.events.1]}}

  - name: An offer of peace cannot part Poland from Saxony
    state: &union_at_war
      wars: [{attackers: [SPA], defenders: [Poland, Saxony]}]
      events: {V.7: armed, V.16: {since: 38}}
    steps:
      - {by: SPA, do: monarch_dies}
      - {by: SPA, do: offer_peace, to: [Poland], expect: {verdict: illegal, clause: V.16.peace.1}}
      - {by: SPA, do: offer_peace, to: [Poland, Saxony]}
    expect: {state: {wars.SPA.Poland: false, wars.SPA.Saxony: false}}

  - name: Partners that have a controller take an offer together, once it is made to both
    state: {<<: *union_at_war, countries: {Saxony: {controller: RUS}}}
    steps:
      - {by: SPA, do: monarch_dies}
      - {by: SPA, do: offer_peace, to: [Poland]}
      - {by: Poland, do: accept_peace, from: SPA, expect: {verdict: illegal, clause: V.16.peace.1}}
      - {by: SPA, do: offer_peace, to: [Saxony]}
      - {by: Poland, do: accept_peace, from: SPA}
    expect: {state: {wars.SPA.Poland: false, wars.SPA.Saxony: false}}

  - name: Without a union Poland and Saxony answer an offer each for itself
    loads: [eu/v16_saxon_king]
    state:
      wars: [{attackers: [SPA], defenders: [Poland, Saxony]}, {attackers: [Habsburgs], defenders: [Poland, Saxony]}]
      countries: {Saxony: {controller: RUS}}
      events: {V.7: {since: 40, heir: none, peace_offered: {Poland: white, Saxony: white}}}
    steps:
      - {by: Saxony, do: accept_peace, from: SPA}
      - {by: SPA, do: name_heir, heir: FRA, override: its faith is not in the state}
      - {by: FRA, do: accept_inheritance}
    expect: {state: {wars.SPA.Poland: true, wars.Habsburgs.Poland: false, wars.Habsburgs.Saxony: true}}

  - name: The white peace of the Habsburgs is taken by both partners
    state:
      wars: [{attackers: [Habsburgs], defenders: [Poland, Saxony, TUR]}]
      countries: {Saxony: {controller: RUS}, Poland: {controller: RUS}}
      events: {V.7: {since: 40}, V.16: {since: 38}}
    steps:
      - {by: Saxony, do: accept_peace, from: Habsburgs}
    expect: {state: {wars.Habsburgs.Poland: false, wars.Habsburgs.Saxony: false, wars.Habsburgs.TUR: true}}

  - name: Without the union Poland comes alone
    state: {<<: *polish, events: {V.7: {since: 40, heir: none}}, readings: {succession_polish_heir: not_eligible}}
    steps:
      - {by: SPA, do: name_heir, heir: Poland}
    expect: {state: {countries.Poland.controller: SPA, countries.Saxony.controller: RUS}}

  - name: A later union does not free a Polish vassal
    state:
      countries: {Poland: {controller: SPA, status: VA}, Saxony: {controller: RUS, status: MA}}
      events: {V.7: {status: finished, heir: Poland, result: victory}}
    steps:
      - {event: V.16}
    expect: {state: {countries.Poland.controller: SPA, countries.Poland.status: VA, countries.Saxony.controller: SPA}}

  - name: No other event moves the vassal
    state:
      countries: {Sweden: {controller: SPA, status: VA}}
      events: {V.3: {since: 40, played: 2, annexed: Nord, victim: TUR}, V.7: {status: finished, heir: Sweden, result: victory}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3}
    expect: {state: {countries.Sweden.controller: SPA, countries.Sweden.status: VA}}

  - name: A French victory restores the English king on top of the fixed terms
    state: &rebellion
      wars: [{attackers: [ENG], defenders: [SPA, FRA]}]
      revolts: [{province: Kildare, cause: V.12}]
      events: {V.7: {heir: FRA}, V.12: {since: 39, rebels: true}}
    steps:
      - by: FRA
        do: make_peace
        allies: [SPA]
        with: [ENG]
        result: victory
        unconditional: true
        expect: {fires: [V.12.peace.1, V.7.A.peace.1]}
    expect: {state: {countries.ENG.faith: counter-reform}, readings: succession_and_restoration}

  - name: As written the two outcomes clash
    state: {<<: *rebellion, readings: {succession_and_restoration: literal}}
    steps:
      - by: FRA
        do: make_peace
        with: [ENG]
        result: victory
        unconditional: true
        expect: {verdict: undecided, clause: [V.7.peace.4, V.12.peace.1]}

  - name: Even as written, a restoration that is won in another war meets no fixed terms
    state:
      wars: [{attackers: [HOL], defenders: [SPA]}, {attackers: [FRA], defenders: [ENG]}]
      countries: {SPA: {provinces: []}, FRA: null}
      events: {V.12: {since: 39, rebels: true}}
      revolts: [{province: Kildare, cause: V.12}]
      readings: {succession_and_restoration: literal}
      provinces: null
    steps:
      - by: FRA
        do: make_peace
        with: [ENG]
        result: victory
        unconditional: true
        expect: {fires: V.12.peace.1, misses: V.7.peace.4}

  - name: An ENG that V.12 has made catholic may be heir
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      revolts: [{province: Kildare, cause: V.12}]
      countries: {ENG: {faith: protestant}}
      events: {V.7: armed, V.12: {since: 39, rebels: true}}
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true}
      - {do: end_turn}
      - {by: SPA, do: monarch_dies}
      - {by: SPA, do: name_heir, heir: ENG, expect: {fires: V.7.diplomacy.1a}}

  - name: A power that declined may still fight another event's war
    state: {events: {V.3: {since: 40, played: 1}, V.7: {since: 40, heir: FRA, declined: [ENG]}}}
    steps:
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3, expect: {misses: V.7.diplomacy.2}}

  - name: No alliance draws a power that declined into this war
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      events: {V.7: {declined: [ENG]}, V.12: {status: finished, restored: 39, reigns_ended: 0}}
    steps:
      - {by: FRA, do: summon_ally, ally: ENG, against: [SPA], expect: {verdict: illegal, clause: V.7.diplomacy.2}}

  - name: The heir and SPA may not attack each other, even with a CB
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA]}]
      countries: {FRA: {faith: counter-reform, vp: null}, SPA: {provinces: []}, Bavaria: {faith: catholic}}
      events: {V.7: {heir: FRA}, V.3: {since: 40, played: 1}}
      fleets: null
      colonies: null
      provinces: null
    steps:
      - {by: FRA, do: declare_war, against: [SPA], expect: {verdict: illegal, clause: V.7.A.diplomacy.2}}
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.7.A.diplomacy.2}}
      - {by: SPA, do: declare_war, against: [TUR]}
      - {do: set, fact: readings.succession_war_on_ally, value: base_rules}
      - {by: FRA, do: declare_war, against: [SPA]}

  - name: As written the heir's duty to SPA clashes with a French call on the restored king
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      countries: {SPA: {provinces: []}, FRA: null}
      events: {V.7: {heir: ENG}, V.12: {status: finished, restored: 38, reigns_ended: 0}}
      readings: {restoration_spanish_heir: literal}
      provinces: null
    steps:
      - by: FRA
        do: summon_ally
        ally: ENG
        against: [SPA]
        expect: {verdict: undecided, clause: [V.7.A.diplomacy.2, V.12.peace.1d]}

  - name: Once the event is over, it binds nobody, and a war that it left behind ends like any other
    loads: [eu/v07_succession_war, eu/v07_succession_calls]
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA], cause: V.7}]
      countries: {SPA: {provinces: []}, Bavaria: {hre: true}, FRA: null}
      events: {V.7: {heir: FRA, status: finished, declined: [ENG]}, V.3: {since: 40, played: 1}}
      emperor: Habsburgs
      habsburgs_dissociated: false
      provinces: null
    steps:
      - {by: SPA, do: court_minor, minor: Bavaria}
      - {by: HOL, do: make_peace, with: [SPA, FRA], result: white, expect: {refers: []}}
      - {do: end_turn, expect: {misses: V.7.peace.1}}
    expect: {not_in_force: [V.7.diplomacy.2, V.7.A.diplomacy.2, V.7.administration.1, V.7.peace.1]}

  - name: A claim to the annulment does not let SPA leave the heir alone
    state:
      wars: [{attackers: [SPA, ENG], defenders: [FRA]}]
      events: {V.7: {status: finished, heir: ENG, result: victory, ended: 39}, V.9: {since: 36}}
    steps:
      - by: SPA
        do: make_peace
        with: [FRA]
        result: victory
        unconditional: true
        annulment: [SPA]
        expect: {verdict: illegal, clause: V.7.A.peace.1e}

  - name: A Poland that is not the heir follows Saxony to SPA under the union alone
    state:
      countries:
        SPA: {provinces: []}
        Poland: {controller: RUS, status: MA}
        Saxony: {controller: SPA, status: MA}
        FRA: null
      events: {V.7: {heir: FRA}, V.16: {since: 36}}
      provinces: null
    steps:
      - {by: ENG, do: take_royal_marines}
    expect: {state: {countries.Poland.controller: SPA}}

  - name: An ally that joins a front of both V.1 and V.7 fights in V.7
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      countries: {FRA: {faith: counter-reform, vp: null}, SPA: {provinces: []}, Bavaria: {faith: catholic}}
      events: {V.1: {since: 37, victim: SPA}}
      fleets: null
      colonies: null
      provinces: null
    steps:
      - {by: TUR, do: join_war, ally: FRA, against: [SPA]}
    expect: {state: {wars.TUR.SPA.cause: V.7}}

  - name: An ENG that did not fight in the war gets no base from Spain's defeat
    state:
      wars: [{attackers: [HOL], defenders: [SPA, Habsburgs], cause: V.7}]
      countries: {SPA: {provinces: [Gibraltar, Baleares]}, Habsburgs: {controller: SPA}}
      events: {V.7: {since: 39, heir: Habsburgs, held_by_england: [Gibraltar]}}
    steps:
      - {by: HOL, do: make_peace, with: [SPA, Habsburgs], result: victory}
    expect: {state: {provinces.Gibraltar.owner: SPA}}
