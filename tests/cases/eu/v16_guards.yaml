state:
  game: eu
  turn: 41
  wars: []
  provinces:
    Sachsen: {owner: Saxony, hre: true}
    Silesia: {owner: Habsburgs, hre: true}
    Warsaw: {owner: Poland, hre: false}

cases:
  - name: Two that fight only each other are barred for that reason alone
    state: {wars: [{attackers: [Poland], defenders: [Saxony]}]}
    steps:
      - {event: V.16, outcome: mark_off_played, expect: {clause: V.16.pre.1, never_says: same enemies}}

  - name: Poland takes the cause of Saxony's war only, and an eliminated stranger is not pointed out
    loads: [eu/v13_scanian_war]
    state:
      wars: [{attackers: [Sweden], defenders: [Saxony]}, {attackers: [Sweden], defenders: [RUS], cause: IV.2}]
      countries: {Denmark: {eliminated: true}}
    steps:
      - {event: V.16}
    expect: {state: {wars.Poland.Sweden: true, wars.Poland.Sweden.cause: none}, warnings: []}

  - name: It is the war on Saxony's controller, not the union, that makes Poland neutral
    state:
      wars: [{attackers: [RUS], defenders: [Poland]}]
      countries: {Saxony: {controller: RUS, status: MA}, Poland: {controller: FRA, status: EG}}
    steps:
      - event: V.16
        expect:
          says: "V.16.events.2: the controller of Poland"
          never_says: "V.16.events.1: the controller of Poland"

  - name: A Saxon heir to Spain takes Poland's marker with it
    state: &heir
      countries: {Saxony: {faith: catholic, controller: RUS, status: MA}, Poland: {controller: RUS, status: MA}}
      events: {V.7: {since: 41, heir: none}, V.16: {since: 36}}
    steps:
      - {by: SPA, do: name_heir, heir: Saxony}
    expect: {state: {countries.Poland.controller: SPA, countries.Poland.status: EG}}

  - name: But not once the union is over
    state: {<<: *heir, events: {V.7: {since: 41, heir: none}, V.16: finished, VI.4: finished}}
    steps:
      - {by: SPA, do: name_heir, heir: Saxony}
    expect: {state: {countries.Saxony.controller: SPA, countries.Poland.controller: RUS}}

  - name: The union adds only the partner to a war, and never sets one of the two against itself
    state: &union {events: {V.16: {since: 39}}}
    steps:
      - by: RUS
        do: declare_war
        against: [Poland]
        expect:
          says: "V.16.events.3: RUS is now at war with Saxony"
          never_says: "V.16.events.3: RUS is now at war with Poland"
      - {do: report_war, attackers: [Saxony], defenders: [Poland], expect: {misses: V.16.events.3}}

  - name: The union offers no provinces to a third country, and the two may reinforce any number of their own
    state: {<<: *union, wars: [{attackers: [TUR], defenders: [Habsburgs]}]}
    steps:
      - by: Habsburgs
        do: place_reinforcements
        provinces: [Silesia, Warsaw]
        expect: {verdict: illegal, clause: V.16.events.3, never_says: not among}
      - by: Habsburgs
        do: cross_territory
        provinces: [Silesia, Warsaw]
        expect: {verdict: illegal, clause: V.16.administration.1, never_says: not among}
    expect:
      options:
        by: Saxony
        do: place_reinforcements
        legal: &place Saxony places its reinforcements in Sachsen
        choices: {*place : {provinces: {pool: [Sachsen], picks: [1, 99]}}}

  - name: Polish troops may cross any number of their own provinces
    state: {<<: *union, provinces: {Sachsen: {owner: Prussia}}}
    expect:
      options:
        by: Poland
        do: cross_territory
        legal: &cross the troops of Poland cross Warsaw
        choices: {*cross : {provinces: {pool: [Warsaw], picks: [1, 99]}}}

  - name: A surrender stays on record until the turn ends
    state: {events: {V.16: {since: 39, surrendered: Poland}}}
    steps:
      - {by: RUS, do: declare_war, against: [TUR]}
    expect: {state: {events.V.16.surrendered: Poland}}

  - name: With VI.4 typed in, the markers part at once, and the record is closed as the turn ends
    state:
      countries: {Saxony: {controller: HOL, status: EG, named_king: false}, Poland: {controller: FRA, status: MA}}
      events: {V.16: {since: 39, surrendered: Poland}, VI.4: finished}
    steps:
      - by: Poland
        do: assign_king
        king: saxon
        expect: {verdict: illegal, clause: V.16.military.1, never_says: no named Saxon king}
      - {by: RUS, do: declare_war, against: [TUR], expect: {misses: V.16.events.4}}
      - {do: end_turn, expect: {fires: V.16.events.4}}
    expect: {state: {countries.Poland.controller: FRA, events.V.16.surrendered: Poland}}
