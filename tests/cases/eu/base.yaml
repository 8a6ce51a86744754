# The base rules: wars, peaces and the calendar.
state:
  game: eu
  turn: 40
  wars: []

cases:
  - name: A declaration needs another country that is in the game
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Poland], cause: IV.2}]
      countries: {Lorraine: {eliminated: true}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
    steps:
      - by: ENG
        do: declare_war
        against: []
        expect: {verdict: illegal, clause: base.declaration, reasons: no_target}
      - by: ENG
        do: declare_war
        against: [ENG]
        expect: {verdict: illegal, clause: base.declaration, reasons: war_with_itself}
      - by: ENG
        do: declare_war
        against: [Lorraine]
        expect: {verdict: illegal, clause: base.declaration, reasons: {is_eliminated: {country: Lorraine}}}
      - {by: Lorraine, do: join_war, ally: SPA, against: [FRA], expect: {verdict: illegal, clause: base.declaration}}
      - by: ENG
        do: declare_war
        against: [FRA]
        cb: V.10
        expect: {verdict: illegal, clause: base.cb, reasons: {event_gives_no_cb: {holder: ENG}}}
      - {by: SPA, do: declare_war, against: [FRA], expect: {not_reasons: war_begins}}
      - {by: ENG, do: declare_war, against: [FRA], expect: {refers: base.declaration, reasons: {war_begins: {attacker: ENG, defender: FRA}}}}
    expect: {state: {wars.ENG.FRA: true, wars.ENG.FRA.cause: none}}

  - name: To declare war on an enemy brings a warning
    state: {wars: [{attackers: [FRA], defenders: [SPA]}], fleets: [], colonies: []}
    steps:
      - {by: SPA, do: declare_war, against: [FRA]}
    expect: {warnings: base.declaration}

  - name: A new war brings none, and leaves other countries at peace
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      fleets: []
      colonies: []
      countries: {HOL: {at_war: false}, ENG: {at_war: false}}
    steps:
      - {by: ENG, do: declare_war, against: [FRA]}
    expect: {warnings: [], state: {countries.HOL.at_war: false, countries.ENG.at_war: none}}

  - name: A CB may serve against several countries at once, at no cost, and then no longer stands
    state:
      fleets: [{owner: HOL, zone: CTZ France, level: 1}, {owner: ENG, zone: CTZ France, level: 1}]
      colonies: []
      events: {V.9: {status: finished, since: 36, levels_lost: {HOL: 2}}}
    steps:
      - by: FRA
        do: declare_war
        against: [HOL, ENG]
        cb: V.9
        expect: {reasons: {uses_cb: {holder: FRA}}, never_says: HOL uses, misses: base.declaration}
    expect: {not_in_force: [V.9.diplomacy.1, V.9.events.4]}

  - name: A CB is refused only for the enemy and the event that the step names
    state:
      wars: [{attackers: [FRA], defenders: [HOL]}]
      fleets: [{owner: HOL, zone: CTZ France, level: 1}, {owner: ENG, zone: CTZ France, level: 1}]
      colonies: []
      events: {V.9: {status: finished, since: 36, levels_lost: {HOL: 2}}}
    steps:
      - by: FRA
        do: declare_war
        against: [HOL]
        cb: V.9
        expect: {verdict: illegal, clause: V.9.diplomacy.1, reasons: {already_at_war: {enemy: HOL}}, not_reasons: {already_at_war: {enemy: ENG}}}
      - by: FRA
        do: declare_war
        against: [HOL]
        cb: V.10
        expect: {verdict: illegal, clause: base.cb, not_reasons: already_at_war}
      - by: ENG
        do: declare_war
        against: [FRA]
        cb: V.9
        expect: {verdict: illegal, clause: V.9.events.4, reasons: holds_no_cb, never_says: gives ENG no CB}

  - name: A lasting CB is not told as ended while its target is an enemy, and serves again after the peace
    state:
      fleets: [{owner: HOL, zone: CTZ France, level: 1}]
      events: {V.9: {status: finished, since: 36, levels_lost: {}}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA], expect: {ended: []}}
      - {by: HOL, do: make_peace, with: [FRA], result: white}
    expect: {in_force: {V.9.diplomacy.1: {holds_cb: {holder: FRA, target: HOL}}}}

  - name: A CB against one owner takes exactly one target
    state:
      fleets: []
      colonies: []
      provinces: {Nord: {owner: SPA}, Artois: {owner: SPA}, Flandre: {owner: Habsburgs}, Hainaut: {owner: SPA}}
      events: {V.1: {since: 40, victim: none}}
    steps:
      - {by: FRA, do: declare_war, against: [], cb: V.1, expect: {verdict: illegal, clause: V.1.diplomacy.1}}
      - by: FRA
        do: declare_war
        against: [SPA, Habsburgs]
        cb: V.1
        expect: {verdict: illegal, clause: V.1.diplomacy.1}

  - name: A bonus is for the minor that is courted, by the clause that the step names
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: V.1}]
      fleets: []
      colonies: []
      emperor: HOL
      countries: {Sweden: {hre: true}, Bavaria: {hre: true}}
      events: {V.1: {since: 40, victim: SPA, holland_declared: true}, V.3: {since: 40, played: 1}}
    steps:
      - by: HOL
        do: court_minor
        minor: Sweden
        clause: V.3.first.diplomacy.1
        expect: {reasons: {bonus_applies: {minor: Sweden, bonus: 3}}, never_says: [adds +5, on Bavaria]}

  - name: Only the side that the result names has won
    state:
      wars: [{attackers: [HOL], defenders: [FRA]}]
      fleets: []
      colonies: []
      events: {V.9: {status: finished, since: 36}}
    steps:
      - by: FRA
        do: make_peace
        with: [HOL]
        result: victory
        unconditional: true
        annulment: [HOL]
        expect: {verdict: illegal, clause: V.9.peace.1}
      - by: HOL
        do: make_peace
        with: [FRA]
        result: defeat
        unconditional: true
        annulment: [HOL]
        expect: {verdict: illegal, clause: V.9.peace.1}
      - by: FRA
        do: make_peace
        with: [HOL]
        result: defeat
        unconditional: true
        annulment: [HOL]
        expect: {fires: V.9.peace.1}

  - name: A country that was at peace still is after a peace that the game master lets stand
    state: {fleets: [], colonies: [], countries: {HOL: {at_war: false}}}
    steps:
      - {by: FRA, do: make_peace, with: [HOL], result: white, override: a treaty of friendship}
    expect: {state: {countries.HOL.at_war: false}}

  - name: A peace between others does not end an event whose war has been struck from the list
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      fleets: []
      colonies: []
      events: {V.13: {since: 38, players: []}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: white}
    expect: {state: {events.V.13.status: running}}

  - name: A war that may have been on already may have another cause
    state: {fleets: [], colonies: [], wars: null}
    steps:
      - {do: report_war, attackers: [ENG], defenders: [HOL], cause: IV.3}
    expect: {state: {wars.ENG.HOL: true, wars.ENG.HOL.cause: unknown}}

  - name: A war that an undecided step may have begun is on for sure once it is declared, but its cause is in doubt
    state: {fleets: [], colonies: [], events: {V.9: {status: finished, since: 36}}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA], cb: V.9, expect: {verdict: undecided, clause: V.9.events.4}}
      - {by: HOL, do: declare_war, against: [FRA], expect: {reasons: {war_begins: {attacker: HOL, defender: FRA}}}}
    expect: {state: {wars.HOL.FRA: true, wars.HOL.FRA.cause: unknown}}

  - name: A weak revolt does not weaken a strong one in the same COL
    state:
      fleets: []
      colonies: [{province: Havana, owner: SPA, kind: COL, area: Cuba}]
      colonial_revolts: [{province: Havana, strength: plus}]
      events: {V.6: {since: 40, rolled: [SPA], to_place: [SPA]}}
    steps:
      - {do: place_slave_revolt, country: SPA, province: Havana}
    expect: {state: {colonial_revolts.Havana.strength: plus}}

  - name: A step that names a colony needs no revolt there
    loads: [eu/base/revolts]
    state: {fleets: [], colonies: [{province: Madras, owner: SPA, kind: TP}]}
    steps:
      - by: FRA
        do: take_spoils
        colony: Madras
        expect: {verdict: illegal, clause: V.7.B.peace.2f, never_says: no revolt}

  - name: When an annexation of Portugal is undone, 7:III counts as played once
    state:
      wars: [{attackers: [ENG], defenders: [SPA]}]
      fleets: []
      colonies: []
      portugal_annexed: true
      countries: {SPA: {provinces: [Castile, Lisbon]}, Habsburgs: {controller: none}}
      events: {V.7: {since: 38, heir: Bavaria}}
    steps:
      - {by: ENG, do: make_peace, with: [SPA], result: victory}
    expect: {state: {events.III.7.status: cancelled, events.III.7.played: 1}}

  - name: An annexation of Portugal that is undone keeps the count of 7:III
    state:
      wars: [{attackers: [ENG], defenders: [SPA]}]
      fleets: []
      colonies: []
      portugal_annexed: true
      countries: {SPA: {provinces: [Castile, Lisbon]}, Habsburgs: {controller: none}}
      events: {V.7: {since: 38, heir: Bavaria}, III.7: {status: finished, played: 2}}
    steps:
      - {by: ENG, do: make_peace, with: [SPA], result: victory}
    expect: {state: {events.III.7.status: cancelled, events.III.7.played: 2}}

  - name: An ally enters the war under an event's clause too
    state:
      wars: [{attackers: [RUS], defenders: [Saxony], cause: IV.2}]
      fleets: []
      colonies: []
      events: {V.16: {since: 39, surrendered: Poland}}
    steps:
      - {by: Poland, do: join_war, ally: Saxony, against: [RUS], clause: V.16.peace.1}
    expect: {state: {wars.Poland.RUS: true, wars.Poland.RUS.cause: IV.2}}

  - name: An ally joins a war that is on, and takes over its cause
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Poland], cause: IV.2}]
      countries: {Lorraine: {eliminated: true}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
    steps:
      - by: RUS
        do: join_war
        ally: Poland
        against: [FRA]
        expect: {verdict: illegal, clause: base.call, reasons: {ally_not_at_war: {ally: Poland}}}
      - by: TUR
        do: join_war
        ally: Poland
        against: [TUR]
        expect: {verdict: illegal, clause: base.call, reasons: war_with_itself}
      - {by: RUS, do: join_war, ally: Poland, against: [TUR], expect: {refers: base.call}}
      - {by: ENG, do: join_war, ally: SPA, against: [FRA]}
    expect: {state: {wars.RUS.TUR.cause: IV.2, wars.ENG.FRA: true, wars.ENG.FRA.cause: none}}

  - name: To join one's own enemy as an ally brings a warning
    state: {wars: [{attackers: [FRA], defenders: [SPA, HOL]}]}
    steps:
      - {by: HOL, do: join_war, ally: FRA, against: [SPA]}
    expect: {warnings: base.call}

  - name: To join a friend brings no warning
    state: {wars: [{attackers: [FRA], defenders: [SPA]}]}
    steps:
      - {by: HOL, do: join_war, ally: FRA, against: [SPA]}
    expect: {warnings: []}

  - name: A reported war has the cause that it is given, or none
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Poland], cause: IV.2}]
      countries: {Lorraine: {eliminated: true}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
    steps:
      - {do: report_war, attackers: [ENG], defenders: [ENG, HOL], expect: {verdict: illegal, clause: base.report}}
      - {do: report_war, attackers: [ENG], defenders: [HOL], cause: IV.3}
      - {do: report_war, attackers: [RUS], defenders: [Sweden]}
    expect: {state: {wars.ENG.HOL.cause: IV.3, wars.RUS.Sweden: true}}

  - name: No war with an eliminated country begins, even on the game master's word
    state: {countries: {Lorraine: {eliminated: true}}}
    steps:
      - {do: report_war, attackers: [FRA], defenders: [Lorraine], expect: {verdict: illegal, clause: base.report}}
      - {do: report_war, attackers: [Lorraine], defenders: [FRA], expect: {verdict: illegal, clause: base.report}}
      - {do: report_war, attackers: [FRA], defenders: [Lorraine], override: a slip}
      - {do: report_war, attackers: [Lorraine], defenders: [SPA], override: a slip}
    expect: {state: {wars.FRA.Lorraine: false, wars.Lorraine.SPA: false}, warnings: base.report}

  - name: A war of others is reported without a word of the eliminated
    state: {countries: {Lorraine: {eliminated: true}}}
    loads: [eu/v03_reunions]
    steps:
      - {do: report_war, attackers: [FRA], defenders: [SPA]}
    expect: {warnings: []}

  - name: A peace is between enemies, and moves only what they own
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Poland], cause: IV.2}]
      countries: {Lorraine: {eliminated: true}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
    steps:
      - by: FRA
        do: make_peace
        with: []
        result: white
        expect: {verdict: illegal, clause: base.peace, reasons: no_enemy_named}
      - by: FRA
        do: make_peace
        allies: [SPA]
        with: [SPA]
        result: white
        expect: {verdict: illegal, clause: base.peace, reasons: on_both_sides}
      - by: FRA
        do: make_peace
        with: [SPA, HOL]
        result: white
        expect: {verdict: illegal, clause: base.peace, reasons: {not_a_belligerent: {country: HOL}}}
      - by: FRA
        do: make_peace
        allies: [SPA]
        with: [Habsburgs]
        result: white
        expect: {verdict: illegal, clause: base.peace}
      - by: FRA
        do: make_peace
        with: [SPA]
        result: white
        unconditional: true
        expect: {verdict: illegal, clause: base.peace}
      - by: FRA
        do: make_peace
        with: [SPA]
        result: white
        cede: {Artois: FRA}
        expect: {verdict: illegal, clause: base.peace}
      - by: FRA
        do: make_peace
        with: [SPA]
        result: victory
        cede: {Brabant: FRA}
        expect: {verdict: illegal, clause: base.peace}
      - by: FRA
        do: make_peace
        with: [SPA]
        result: victory
        cede: {Artois: Lorraine}
        expect: {verdict: illegal, clause: base.peace}
      - by: FRA
        do: make_peace
        with: [SPA]
        result: victory
        unconditional: true
        cede: {Artois: FRA, Nord: FRA}
        expect: {reasons: {war_is_over: {country: FRA, enemy: SPA}}}
    expect:
      state:
        wars.FRA.SPA: false
        wars.FRA.Habsburgs: true
        provinces.Artois.owner: FRA
        provinces.Artois.occupier: none
        provinces.Artois.besieger: none
        provinces.Nord.occupier: none
        provinces.Nord.besieger: none

  - name: A peace ends the occupations and sieges of its own war, and no others
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL]}, {attackers: [ENG], defenders: [SPA, TUR]}]
      provinces:
        Picardie: {owner: FRA, occupier: SPA, besieger: FRA}
        Milan: {owner: SPA, besieger: FRA}
        Naples: {owner: SPA, occupier: FRA, besieger: ENG}
        Aragon: {owner: SPA, occupier: ENG, besieger: FRA}
        Brabant: {owner: HOL, occupier: FRA}
        Belgrade: {occupier: TUR}
        Smolensk: {owner: RUS, occupier: FRA}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: white, expect: {refers: []}}
    expect:
      state:
        provinces.Picardie.occupier: none
        provinces.Picardie.besieger: none
        provinces.Milan.besieger: none
        provinces.Naples.occupier: none
        provinces.Naples.besieger: ENG
        provinces.Aragon.occupier: ENG
        provinces.Aragon.besieger: none
        provinces.Brabant.occupier: FRA
        provinces.Belgrade.occupier: TUR
        provinces.Smolensk.occupier: FRA

  - name: A ceded province keeps the armies of its new owner's enemies
    state:
      wars: [{attackers: [FRA, HOL], defenders: [SPA]}, {attackers: [ENG], defenders: [FRA, SPA]}, {attackers: [TUR], defenders: [ENG, HOL]}]
      provinces:
        Milan: {owner: SPA, occupier: ENG, besieger: TUR}
        Naples: {owner: SPA, occupier: HOL, besieger: TUR}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: victory, cede: {Milan: FRA, Naples: FRA}}
    expect:
      state:
        provinces.Milan.occupier: ENG
        provinces.Milan.besieger: TUR
        provinces.Naples.occupier: none
        provinces.Naples.besieger: none
      warnings: []

  - name: A siege of an occupier ends with the peace between the two
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL]}]
      provinces: {Milan: {owner: SPA, occupier: FRA, besieger: HOL}}
    steps:
      - {by: FRA, do: make_peace, with: [HOL], result: white}
    expect: {state: {provinces.Milan.occupier: FRA, provinces.Milan.besieger: none}, warnings: []}

  - name: A state with an occupation that has no war opens with a warning
    state:
      wars: [{attackers: [FRA], defenders: [HOL]}, {attackers: [ENG], defenders: [SPA]}]
      provinces: {Milan: {owner: SPA, occupier: FRA}}
    expect: {warnings: base.occupation}

  - name: A state with a siege that has no war opens with a warning
    state:
      wars: [{attackers: [FRA], defenders: [HOL]}, {attackers: [ENG], defenders: [SPA]}]
      provinces: {Milan: {owner: SPA, besieger: FRA}}
    expect: {warnings: base.occupation}

  - name: An occupation and a siege whose wars are not known bring no warning
    state: {wars: null, provinces: {Milan: {owner: SPA, occupier: FRA}, Naples: {besieger: FRA}}}
    expect: {warnings: []}

  - name: A state with a war of an eliminated country opens with a warning
    state: {wars: [{attackers: [FRA], defenders: [Lorraine]}], countries: {Lorraine: {eliminated: true}}}
    expect: {warnings: base.war}

  - name: A peace says nothing of countries that were not enemies, and takes back a country's word that it is at war
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Poland], cause: IV.2}]
      countries: {Lorraine: {eliminated: true}, FRA: {at_war: true}, TUR: {at_war: true}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
    steps:
      - by: FRA
        do: make_peace
        allies: [Poland]
        with: [SPA, Habsburgs, TUR]
        result: white
        expect: {never_says: FRA and TUR}
    expect: {state: {countries.FRA.at_war: none}}

  - name: A war that may have been on already is on for sure once it is declared
    state:
      countries: {Lorraine: {eliminated: true}, ENG: {at_war: false}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
      wars: null
    steps:
      - {by: HOL, do: declare_war, against: [FRA]}
      - {by: RUS, do: declare_war, against: [ENG]}
    expect:
      state:
        wars.HOL.FRA: true
        wars.HOL.SPA: unknown
        wars.RUS.ENG: true
        wars.ENG.SPA: false
        countries.ENG.at_war: none

  - name: A CB stands although the wars are not known
    state:
      countries: {Lorraine: {eliminated: true}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
      events: {V.3: {since: 40, played: 1}}
      wars: null
    expect: {in_force: {V.3.first.events.1: {holds_cb: {holder: SPA, target: FRA}}}}

  - name: Period II can start on the second turn
    state: {fleets: [], colonies: [], calendar: {II: 2}}
    steps:
      - {by: ENG, do: monarch_dies, expect: {fires: base.monarch}}

  - name: A period that the state gives moves on after its last turn
    state:
      turn: 41
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Poland], cause: IV.2}]
      countries: {Lorraine: {eliminated: true}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
      period: V
    steps:
      - {do: end_turn, expect: {misses: base.calendar}}
      - {by: ENG, do: monarch_dies, expect: {misses: base.calendar, reasons: {monarch_is_dead: {country: ENG}}}}
      - {do: end_turn}
    expect: {state: {period: VI}}

  - name: A state's own calendar replaces the usual one
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Poland], cause: IV.2}]
      countries: {Lorraine: {eliminated: true}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
      german_empire: false
      calendar: {V: 41}
    steps:
      - {event: V.7, outcome: reroll}
      - {do: end_turn}
      - {event: V.7, expect: {outcome: occurs}}

  - name: A period that the state gives outranks the turn
    state:
      turn: 20
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Poland], cause: IV.2}]
      countries: {Lorraine: {eliminated: true}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
      period: V
      german_empire: false
    steps:
      - {event: V.7, expect: {outcome: occurs}}

  - name: A country's word that it is at war is enough, and no major is ever eliminated
    state:
      countries: {Lorraine: {eliminated: true}, FRA: {at_war: true, eliminated: unknown}}
      provinces:
        Artois: {owner: SPA, occupier: FRA, besieger: FRA}
        Nord: {owner: SPA, occupier: TUR, besieger: TUR}
        Brabant: {owner: HOL}
      wars: null
    steps:
      - {event: V.1, outcome: reroll, expect: {reasons: {is_at_war: {country: FRA}}}}
      - {by: ENG, do: declare_war, against: [FRA]}

  - name: The period, the limits and the count of attempts stand until the last turn is ended
    loads: [eu/base/calendar, eu/base/limit_expiry]
    state: {turn: 42, fleets: [], colonies: [], period: V, countries: {ENG: {competitions: 1, limits: {DTI: 4}}}}
    steps:
      - {by: ENG, do: monarch_dies, expect: {misses: base.calendar}}
    expect: {state: {period: V, countries.ENG.competitions: 1, countries.ENG.limits.DTI: 4}}

  - name: The end of a period takes the present limits with it, and states no period
    state: {turn: 42, fleets: [], colonies: [], countries: {ENG: {competitions: 1, limits: {DTI: 4}}}}
    steps:
      - {do: end_turn}
    expect: {state: {period: none, countries.ENG.competitions: 0, countries.ENG.limits.DTI: unknown}}

  - name: The limits of a stated period outlast the last turn of another
    state: {turn: 34, fleets: [], colonies: [], period: V, countries: {ENG: {limits: {DTI: 4}}}}
    steps:
      - {do: end_turn}
    expect: {state: {period: V, countries.ENG.limits.DTI: 4}}

  - name: What anyone may do in the base game allows no other step
    loads: [eu/base/competition, eu/base/founding, eu/base/peace, eu/base/trade_indexes]
    state: {fleets: [], colonies: []}
    steps:
      - {by: FRA, do: pay_versailles, amount: 1, expect: {verdict: illegal, clause: V.9.administration.6}}

  - name: A fleet of exactly 12 levels brings no warning
    state: {fleets: [], colonies: []}
    steps:
      - {by: ENG, do: place_fleet, zone: Baltic, levels: 12}
    expect: {warnings: []}

  - name: A country in debt may pay nothing, and a fleet that loses every level is gone
    state:
      fleets: [{owner: HOL, zone: CTZ France, level: 2}]
      colonies: []
      countries: {HOL: {treasury: -5}, FRA: {treasury: 0}}
      events: {V.9: {since: 40, opening: true, levels_lost: {}, versailles_paid: 0}}
    steps:
      - {by: HOL, do: pay_fleet_toll, levels: 0, expect: {reasons: {becomes: {value: false}, fleet: {}}}}
      - by: FRA
        do: pay_versailles
        amount: 1
        expect: {verdict: illegal, clause: V.9.administration.6, reasons: {cannot_pay: {amount: 1}}}
    expect: {state: {fleets.HOL.CTZ France: false, countries.HOL.treasury: -5}}

  - name: To pay nothing is not to pay oneself, and a war on oneself does not begin
    state:
      fleets: [{owner: FRA, zone: CTZ France, level: 2}]
      colonies: []
      countries: {HOL: {treasury: -5}, FRA: {treasury: 0}}
      events: {V.9: {since: 40, opening: true, levels_lost: {}, versailles_paid: 0}}
      readings: {colbert_france_itself: literal}
    steps:
      - {by: FRA, do: pay_fleet_toll, levels: 0}
      - {do: report_war, attackers: [ENG], defenders: [ENG], override: a slip, expect: {not_reasons: war_begins}}
    expect: {state: {wars.ENG.ENG: false}}

  - name: A major is no minor
    state: {fleets: [], colonies: [], countries: {HOL: {treasury: 10}}, events: {V.9: {status: finished, since: 36}}}
    steps:
      - {by: Portugal, do: place_fleet, zone: CTZ France, levels: 1, expect: {verdict: illegal, clause: V.9.events.2}}
      - {by: HOL, do: place_fleet, zone: CTZ France, levels: 1}

  - name: Each period of the grand campaign runs from its first turn to its last
    state:
      turn: 6
      fleets: []
      colonies: []
      countries:
        ENG:
          dti: 9
          period_limits:
            I: {DTI: 1}
            II: {DTI: 2}
            III: {DTI: 3}
            IV: {DTI: 4}
            V: {DTI: 5, FTI: 5}
            VI: {DTI: 6}
            VII: {DTI: 7}
    steps:
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 1}}}}
      - {do: set, fact: turn, value: 7}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 2}}}}
      - {do: set, fact: turn, value: 14}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 2}}}}
      - {do: set, fact: turn, value: 15}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 3}}}}
      - {do: set, fact: turn, value: 25}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 3}}}}
      - {do: set, fact: turn, value: 26}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 4}}}}
      - {do: set, fact: turn, value: 34}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 4}}}}
      - {do: set, fact: turn, value: 35}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 5}}, never_says: FTI}}
      - {do: set, fact: turn, value: 52}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 6}}}}
      - {do: set, fact: turn, value: 53}
      - {by: ENG, do: raise_dti, expect: {verdict: illegal, clause: base.limit, reasons: {limit_is: {country: ENG, most: 7}}}}

  - name: Period II cannot start on the first turn
    state: {fleets: [], colonies: [], calendar: {II: 1}}
    expect: {refused: does not start after}
