state:
  game: eu
  turn: 41
  wars: []
  provinces:
    Sachsen: {owner: Saxony, hre: true}
    Silesia: {owner: Habsburgs, hre: true}
    Warsaw: {owner: Poland, hre: false}
    Hungary: {owner: Habsburgs, hre: false}

cases:
  - name: A war between the two uses the event up
    state: {wars: [{attackers: [Poland], defenders: [Saxony]}]}
    steps:
      - event: V.16
        outcome: mark_off_played
        expect: {clause: V.16.pre.1, fires: V.16.pre.1, misses: [V.16.events.1, V.16.events.2]}
    expect:
      not_in_force: [V.16.events.3, V.16.administration.1, V.16.administration.2, V.16.military.1, V.16.peace.1]

  - name: So do wars with enemies that differ
    state: &differ
      wars: [{attackers: [TUR], defenders: [Saxony, Poland]}, {attackers: [Sweden], defenders: [Poland]}]
    steps:
      - {event: V.16, outcome: mark_off_played, expect: {clause: V.16.pre.1}}
    expect: {readings: saxon_same_enemies}

  - name: By the other reading one common enemy is enough
    state: {<<: *differ, readings: {saxon_same_enemies: one_in_common}}
    steps:
      - {event: V.16, expect: {says: Saxony is now at war with Sweden}}

  - name: But none is not
    state:
      wars: [{attackers: [TUR], defenders: [Saxony]}, {attackers: [Sweden], defenders: [Poland]}]
      readings: {saxon_same_enemies: one_in_common}
    steps:
      - {event: V.16, outcome: mark_off_played, expect: {clause: V.16.pre.1}}

  - name: Side by side against the same enemies, the two unite
    state:
      wars: [{attackers: [TUR], defenders: [Saxony, Poland]}]
      countries: {Poland: {controller: FRA, status: MA}}
    steps:
      - {event: V.16, expect: {misses: [V.16.pre.1, V.16.events.2, V.16.events.4], refers: []}}
      - {by: RUS, do: join_war, ally: Saxony, against: [TUR]}
    expect:
      state: {countries.Poland.controller: none, countries.Poland.status: neutral}
      in_force:
        V.16.events.1: personal union
        V.16.events.3: one on both
        V.16.administration.1: cross the HRE
        V.16.administration.2: non-royal
        V.16.military.1: may lead both
        V.16.peace.1: enforced unconditional surrender

  - name: R065 Saxony enters Poland's war with no call for allies, and takes its marker
    state:
      wars: [{attackers: [TUR], defenders: [Poland]}]
      countries: {Saxony: {controller: HOL, status: SUB}, Poland: {controller: FRA, status: MA}}
    steps:
      - {event: V.16, expect: {fires: [V.16.events.1, V.16.events.2], says: Saxony is now at war with TUR}}
      - {by: HOL, do: join_war, ally: Saxony, against: [TUR], expect: {verdict: illegal, clause: V.16.events.2}}
      - {by: FRA, do: join_war, ally: TUR, against: [Saxony], expect: {verdict: illegal, clause: V.16.events.2}}
      - {by: RUS, do: join_war, ally: Poland, against: [TUR]}
      - {do: end_turn}
      - {by: HOL, do: join_war, ally: Saxony, against: [TUR]}
    expect:
      state: {countries.Poland.controller: HOL, countries.Poland.status: SUB, countries.Saxony.controller: HOL}

  - name: Poland enters Saxony's war likewise, and it belongs to the same event
    state: {wars: [{attackers: [Sweden], defenders: [Saxony], cause: IV.2}]}
    steps:
      - {event: V.16}
    expect:
      state: {wars.Poland.Sweden.cause: IV.2}

  - name: Poland's marker follows Saxony's when diplomacy is over
    state:
      countries: {Saxony: {controller: HOL, status: EG}}
      events: {V.16: {since: 39}}
    steps:
      - {do: end_turn, expect: {says: controller of Poland is now HOL}}
      - {do: end_turn, expect: {misses: V.16.events.1}}
    expect:
      state: {countries.Poland.status: EG}

  - name: A Saxony that must attack its own controller goes neutral first
    state: &own_controller
      wars: [{attackers: [RUS], defenders: [Poland]}]
      countries: {Saxony: {controller: RUS, status: MA}, Poland: {controller: FRA, status: EG}}
    steps:
      - {event: V.16, expect: {refers: V.16.events.2}}
    expect:
      state: {countries.Saxony.controller: none, countries.Poland.controller: none, wars.Saxony.RUS: true}
      readings: saxon_own_controller

  - name: By the other reading its controller keeps both
    state: {<<: *own_controller, readings: {saxon_own_controller: keeps_controller}}
    steps:
      - {event: V.16, expect: {refers: []}}
    expect:
      state: {countries.Saxony.controller: RUS, countries.Poland.controller: RUS}

  - name: As written it attacks its controller
    state: {<<: *own_controller, readings: {saxon_own_controller: literal}}
    steps:
      - {event: V.16, expect: {verdict: undecided, clause: V.16.events.2}}

  - name: R066 each reinforces at home, and only Saxons cross the HRE
    state: &union {events: {V.16: {since: 40}}}
    steps:
      - {by: Poland, do: place_reinforcements, provinces: [Sachsen], expect: {verdict: illegal, clause: V.16.events.3}}
      - {by: Poland, do: place_reinforcements, provinces: [Warsaw], expect: {clause: V.16.events.3}}
      - {by: Poland, do: cross_territory, provinces: [Silesia], expect: {verdict: illegal, clause: V.16.administration.1}}
      - {by: Saxony, do: cross_territory, provinces: [Silesia, Warsaw], expect: {clause: V.16.administration.1}}
      - {by: Saxony, do: cross_territory, provinces: [Hungary], expect: {verdict: illegal, clause: V.16.administration.1}}

  - name: Polish troops cross the land of an ally at war
    state: {<<: *union, wars: [{attackers: [TUR], defenders: [Poland, Saxony, Habsburgs]}]}
    steps:
      - {by: Poland, do: cross_territory, provinces: [Warsaw, Silesia, Sachsen], expect: {clause: V.16.administration.1}}

  - name: But not of an enemy's enemy that they fight too
    state:
      <<: *union
      wars: [{attackers: [TUR], defenders: [Poland, Habsburgs]}, {attackers: [Poland], defenders: [Habsburgs]}]
    steps:
      - {by: Poland, do: cross_territory, provinces: [Silesia], expect: {verdict: illegal, clause: V.16.administration.1}}

  - name: A named Saxon king leads both, in place of any Polish king
    state: {<<: *union, countries: {Saxony: {named_king: true}}}
    steps:
      - {by: Poland, do: assign_king, king: krol, expect: {verdict: illegal, clause: V.16.administration.2}}
      - {by: Poland, do: assign_king, king: polish, expect: {verdict: illegal, clause: V.16.administration.2}}
      - {by: Saxony, do: assign_king, king: polish, expect: {verdict: illegal, clause: V.16.military.1, never_says: displaces}}
    expect:
      options:
        do: assign_king
        legal:
          - the troops of Poland take the saxon leader as their king
          - the troops of Saxony take the saxon leader as their king

  - name: Without one Poland keeps its own
    state: {<<: *union, countries: {Saxony: {named_king: false}}}
    steps:
      - {by: Poland, do: assign_king, king: krol, expect: {clause: V.16.administration.2}}
      - {by: Poland, do: assign_king, king: polish}
      - {by: Poland, do: assign_king, king: saxon, expect: {verdict: illegal, clause: V.16.military.1}}
      - {by: Saxony, do: assign_king, king: krol, expect: {verdict: illegal, clause: V.16.military.1, never_says: no named Saxon}}

  - name: R067 only an enforced unconditional surrender parts them, and Poland can be called back
    state: &war {<<: *union, wars: [{attackers: [RUS], defenders: [Poland, Saxony]}]}
    steps:
      - &separate
        by: RUS
        do: make_peace
        with: [Poland]
        result: victory
        expect: {verdict: illegal, clause: V.16.peace.1}
      - {<<: *separate, unconditional: true}
      - {<<: *separate, enforced: true}
      - {<<: *separate, result: white}
      - {<<: *separate, result: defeat, unconditional: true, enforced: true}
      - {<<: *separate, unconditional: true, enforced: true, expect: {says: Poland may be called back against RUS}}
      - {do: end_turn}
      - {by: Sweden, do: join_war, ally: RUS, against: [Saxony], expect: {misses: V.16.events.3}}
      - {by: Poland, do: join_war, ally: Saxony, against: [RUS], expect: {clause: V.16.peace.1}}
    expect:
      state: {wars.Poland.RUS: true, wars.Sweden.Poland: false}

  - name: The one that is left makes peace alone, and the surrender is then forgotten
    state: {wars: [{attackers: [RUS], defenders: [Saxony]}], events: {V.16: {since: 39, surrendered: Poland}}}
    steps:
      - {by: RUS, do: make_peace, with: [Saxony], result: white}
      - {do: end_turn}
    expect:
      state: {events.V.16.surrendered: none}

  - name: Together they make any peace
    state: *war
    steps:
      - {by: RUS, do: make_peace, with: [Poland, Saxony], result: victory, expect: {misses: V.16.peace.1}}

  - name: By the other reading one may leave unbeaten
    state: {<<: *war, readings: {saxon_separate_peace: only_if_beaten}}
    steps:
      - *separate
      - {<<: *separate, result: white, expect: {}}

  - name: R068 a war on one is a war on both, and they cannot fight each other
    steps:
      - {event: V.16}
      - {do: end_turn}
      - {by: Saxony, do: declare_war, against: [Poland], expect: {verdict: illegal, clause: V.16.events.3}}
      - {by: RUS, do: declare_war, against: [Poland], expect: {fires: V.16.events.3}}
      - {by: Sweden, do: declare_war, against: [Saxony]}
      - {by: Poland, do: declare_war, against: [TUR], expect: {misses: V.16.events.3}}
    expect:
      state: {wars.RUS.Saxony: true, wars.Sweden.Poland: true, events.V.16.status: running}

  - name: R068 but not after the War of the Polish Succession
    state: *union
    steps:
      - {event: VI.3, expect: {misses: V.16.events.4}}
      - {event: VI.4, expect: {fires: V.16.events.4, says: normal rules apply again}}
      - {by: RUS, do: declare_war, against: [Poland], expect: {misses: V.16.events.3}}
    expect:
      state: {wars.RUS.Saxony: false, events.V.16.status: finished}

  - name: Typed in as played, the union stands
    state: {events: {V.16: finished}}
    steps:
      - {by: RUS, do: declare_war, against: [Poland], expect: {fires: V.16.events.3}}

  - name: With VI.4 typed in, it is over
    state: {events: {V.16: {since: 39}, VI.4: finished}}
    steps:
      - {do: end_turn, expect: {fires: V.16.events.4}}

  - name: After VI.4 the event is marked off
    state: {events: {VI.4: finished}}
    steps:
      - {event: V.16, outcome: mark_off, expect: {clause: V.16.events.4}}
    expect: {readings: saxon_too_late}

  - name: As played, if its own condition fails too
    state: {<<: *differ, events: {VI.4: finished}}
    steps:
      - {event: V.16, outcome: mark_off_played, expect: {clause: V.16.pre.1}}

  - name: As written the union would then have no end
    state: {events: {VI.4: finished}, readings: {saxon_too_late: literal}}
    steps:
      - {event: V.16, expect: {verdict: undecided, clause: V.16.events.4}}
