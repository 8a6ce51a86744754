# Wars, peaces and the calendar, with no event in play.
state:
  game: eu
  turn: 40
  wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Poland], cause: IV.2}]
  countries: {Lorraine: {eliminated: true}}
  provinces:
    Artois: {owner: SPA, occupier: FRA, besieger: FRA}
    Nord: {owner: SPA, occupier: TUR, besieger: TUR}
    Brabant: {owner: HOL}

cases:
  - name: A declaration needs another country that is in the game
    steps:
      - {by: ENG, do: declare_war, against: [], expect: {verdict: illegal, clause: base.declaration, says: names nobody}}
      - {by: ENG, do: declare_war, against: [ENG], expect: {verdict: illegal, clause: base.declaration, says: with itself}}
      - {by: ENG, do: declare_war, against: [Lorraine], expect: {verdict: illegal, clause: base.declaration, says: Lorraine is eliminated}}
      - {by: Lorraine, do: join_war, ally: SPA, against: [FRA], expect: {verdict: illegal, clause: base.declaration}}
      - {by: ENG, do: declare_war, against: [FRA], cb: V.10, expect: {verdict: illegal, clause: base.cb, says: gives ENG no CB}}
      - {by: SPA, do: declare_war, against: [FRA], expect: {never_says: is now at war}}
      - {by: ENG, do: declare_war, against: [FRA], expect: {refers: base.declaration, says: ENG is now at war with FRA}}
    expect: {state: {wars.ENG.FRA: true, wars.ENG.FRA.cause: none}}

  - name: An ally joins a war that is on, and takes over its cause
    steps:
      - {by: RUS, do: join_war, ally: Poland, against: [FRA], expect: {verdict: illegal, clause: base.call, says: Poland is not at war}}
      - {by: TUR, do: join_war, ally: Poland, against: [TUR], expect: {verdict: illegal, clause: base.call, says: with itself}}
      - {by: RUS, do: join_war, ally: Poland, against: [TUR], expect: {refers: base.call}}
      - {by: ENG, do: join_war, ally: SPA, against: [FRA]}
    expect: {state: {wars.RUS.TUR.cause: IV.2, wars.ENG.FRA: true, wars.ENG.FRA.cause: none}}

  - name: A reported war has the cause that it is given, or none
    steps:
      - {do: report_war, attackers: [ENG], defenders: [ENG, HOL], expect: {verdict: illegal, clause: base.report}}
      - {do: report_war, attackers: [ENG], defenders: [HOL], cause: IV.3}
      - {do: report_war, attackers: [RUS], defenders: [Sweden]}
    expect: {state: {wars.ENG.HOL.cause: IV.3, wars.RUS.Sweden: true}}

  - name: A peace is between enemies, and moves only what they own
    steps:
      - {by: FRA, do: make_peace, with: [], result: white, expect: {verdict: illegal, clause: base.peace, says: names nobody}}
      - {by: FRA, do: make_peace, allies: [SPA], with: [SPA], result: white, expect: {verdict: illegal, clause: base.peace, says: both sides}}
      - {by: FRA, do: make_peace, with: [SPA, HOL], result: white, expect: {verdict: illegal, clause: base.peace, says: HOL is at war with nobody}}
      - {by: FRA, do: make_peace, allies: [SPA], with: [Habsburgs], result: white, expect: {verdict: illegal, clause: base.peace}}
      - {by: FRA, do: make_peace, with: [SPA], result: white, unconditional: true, expect: {verdict: illegal, clause: base.peace}}
      - {by: FRA, do: make_peace, with: [SPA], result: white, cede: {Artois: FRA}, expect: {verdict: illegal, clause: base.peace}}
      - {by: FRA, do: make_peace, with: [SPA], result: victory, cede: {Brabant: FRA}, expect: {verdict: illegal, clause: base.peace}}
      - {by: FRA, do: make_peace, with: [SPA], result: victory, cede: {Artois: Lorraine}, expect: {verdict: illegal, clause: base.peace}}
      - by: FRA
        do: make_peace
        with: [SPA]
        result: victory
        unconditional: true
        cede: {Artois: FRA, Nord: FRA}
        expect: {says: between FRA and SPA is over}
    expect:
      state:
        wars.FRA.SPA: false
        wars.FRA.Habsburgs: true
        provinces.Artois.owner: FRA
        provinces.Artois.occupier: none
        provinces.Artois.besieger: none
        provinces.Nord.occupier: TUR
        provinces.Nord.besieger: TUR

  - name: A peace says nothing of countries that were not enemies, and takes back a country's word that it is at war
    state: {countries: {FRA: {at_war: true}, TUR: {at_war: true}}}
    steps:
      - {by: FRA, do: make_peace, allies: [Poland], with: [SPA, Habsburgs, TUR], result: white, expect: {never_says: FRA and TUR}}
    expect: {state: {countries.FRA.at_war: none}}

  - name: A war that may have been on already is on for sure once it is declared
    state: {wars: null, countries: {ENG: {at_war: false}}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA]}
      - {by: RUS, do: declare_war, against: [ENG]}
    expect: {state: {wars.HOL.FRA: true, wars.HOL.SPA: unknown, wars.RUS.ENG: true, wars.ENG.SPA: false, countries.ENG.at_war: none}}

  - name: A CB stands although the wars are not known
    state: {wars: null, events: {V.3: {since: 40, played: 1}}}
    expect: {in_force: {V.3.first.events.1: SPA has a CB against FRA}}

  - name: A period that the state gives moves on after its last turn
    state: {turn: 41, period: V}
    steps:
      - {do: end_turn, expect: {misses: base.calendar}}
      - {by: ENG, do: monarch_dies, expect: {misses: base.calendar, says: the monarch of ENG is dead}}
      - {do: end_turn}
    expect: {state: {period: VI}}

  - name: A state's own calendar replaces the usual one
    state: {german_empire: false, calendar: {V: 41}}
    steps:
      - {event: V.7, outcome: reroll}
      - {do: end_turn}
      - {event: V.7, expect: {outcome: occurs}}

  - name: A period that the state gives outranks the turn
    state: {turn: 20, period: V, german_empire: false}
    steps:
      - {event: V.7, expect: {outcome: occurs}}

  - name: A country's word that it is at war is enough, and no major is ever eliminated
    state: {wars: null, countries: {FRA: {at_war: true, eliminated: unknown}}}
    steps:
      - {event: V.1, outcome: reroll, expect: {says: FRA is at war}}
      - {by: ENG, do: declare_war, against: [FRA]}
