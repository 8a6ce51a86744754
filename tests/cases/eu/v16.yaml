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

  - name: Wars with enemies that differ use the event up
    state: &differ
      wars: [{attackers: [TUR], defenders: [Saxony, Poland]}, {attackers: [Sweden], defenders: [Poland]}]
    steps:
      - {event: V.16, outcome: mark_off_played, expect: {clause: V.16.pre.1}}
    expect: {readings: saxon_same_enemies}

  - name: By the other reading one common enemy is enough
    state: {<<: *differ, readings: {saxon_same_enemies: one_in_common}}
    steps:
      - {event: V.16, expect: {reasons: {war_begins: {attacker: Saxony, defender: Sweden}}}}

  - name: By the other reading wars with no common enemy still use the event up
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
        V.16.events.1: polish_marker_under_saxon
        V.16.events.3: saxon_polish_alliance
        V.16.administration.1: saxons_cross_hre
        V.16.administration.2: saxon_king_outranks
        V.16.military.1: saxon_king_leads_both
        V.16.peace.1: no_separate_saxon_peace

  - name: Saxony enters Poland's war with no call for allies, and takes its marker
    state:
      wars: [{attackers: [TUR], defenders: [Poland]}]
      countries: {Saxony: {controller: HOL, status: SUB}, Poland: {controller: FRA, status: MA}}
    steps:
      - {event: V.16, expect: {fires: [V.16.events.1, V.16.events.2], reasons: {war_begins: {attacker: Saxony, defender: TUR}}}}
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
      - {do: end_turn, expect: {reasons: {becomes: {value: HOL}, controller: {country: Poland}}}}
      - {do: end_turn, expect: {misses: V.16.events.1}}
    expect:
      state: {countries.Poland.status: EG}

  - name: Poland's marker follows Saxony's along the track of one controller
    state:
      provinces: {Hungary: null}
      events: {V.16: {since: 39}}
      countries: {Saxony: {controller: HOL, status: EG}, Poland: {controller: HOL, status: MA}}
    steps:
      - {by: RUS, do: declare_war, against: [TUR], expect: {misses: V.16.events.1}}
      - {do: end_turn, expect: {fires: V.16.events.1}}
    expect: {state: {countries.Poland.status: EG}}

  - name: A status of Saxony that is left out does not part them
    state:
      provinces: {Hungary: null}
      events: {V.16: {since: 39}}
      countries: {Saxony: {controller: HOL}, Poland: {controller: HOL, status: MA}}
    steps:
      - {do: end_turn, expect: {misses: V.16.events.1}}

  - name: A status of Poland that is left out does not part them
    state:
      provinces: {Hungary: null}
      events: {V.16: {since: 39}}
      countries: {Saxony: {controller: HOL, status: MA}, Poland: {controller: HOL}}
    steps:
      - {do: end_turn, expect: {misses: V.16.events.1}}

  - name: Poland has no controller while Saxony has none
    state: {provinces: {Hungary: null}, events: {V.16: {since: 39}}, countries: {Poland: {controller: FRA, status: MA}}}
    steps:
      - {do: end_turn}
    expect: {state: {countries.Poland.controller: none}}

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

  - name: An eliminated partner enters no war
    state:
      wars: [{attackers: [TUR], defenders: [Poland]}]
      provinces: {Sachsen: {owner: Prussia}, Hungary: null}
      countries: {Saxony: {eliminated: true}}
    steps:
      - {event: V.16, expect: {misses: V.16.events.2}}
      - {by: RUS, do: declare_war, against: [Poland], expect: {misses: V.16.events.3}}
    expect: {warnings: V.16.pre.1}

  - name: Saxony at war alone is no bar, and Poland follows it even against its controller
    state:
      wars: [{attackers: [Sweden], defenders: [Saxony]}, {attackers: [RUS], defenders: [TUR], cause: IV.2}]
      provinces: {Hungary: null}
      countries: {Saxony: {controller: HOL, status: MA}, Lorraine: {eliminated: true}}
    steps:
      - {event: V.16, expect: {refers: [], never_says: with TUR}}
      - {by: FRA, do: join_war, ally: RUS, against: [TUR]}
    expect: {state: {wars.Poland.Sweden.cause: none, countries.Poland.controller: HOL}, warnings: []}

  - name: Each reinforces at home, and only Saxons cross the HRE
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

  - name: Polish troops do not cross the land of an enemy's enemy that they fight too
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
      - {by: Saxony, do: assign_king, king: polish, expect: {verdict: illegal, clause: V.16.military.1, not_reasons: saxon_king_outranks}}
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
      - {by: Saxony, do: assign_king, king: krol, expect: {verdict: illegal, clause: V.16.military.1, not_reasons: no_named_saxon_king}}

  - name: Only an enforced unconditional surrender parts them, and Poland can be called back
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
      - {<<: *separate, unconditional: true, enforced: true, expect: {reasons: {may_be_called_back: {member: Poland, enemy: RUS}}}}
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

  - name: A partner that never surrendered has no such right, and a peace that is refused records nothing
    state:
      wars: [{attackers: [RUS], defenders: [Saxony]}, {attackers: [TUR], defenders: [Saxony, Poland]}]
      provinces: {Hungary: null}
      events: {V.16: {since: 39}}
    steps:
      - by: TUR
        do: make_peace
        with: [Poland]
        result: victory
        unconditional: true
        expect: {verdict: illegal, clause: V.16.peace.1, reasons: saxon_peace_apart}
      - {by: TUR, do: make_peace, with: [Poland, Saxony], result: victory, unconditional: true, enforced: true}
      - {do: end_turn, expect: {misses: V.16.peace.1}}
    expect: {state: {events.V.16.surrendered: none}, options: {do: join_war, legal: []}}

  - name: A war on one is a war on both, and they cannot fight each other
    steps:
      - {event: V.16}
      - {do: end_turn}
      - {by: Saxony, do: declare_war, against: [Poland], expect: {verdict: illegal, clause: V.16.events.3}}
      - {by: RUS, do: declare_war, against: [Poland], expect: {fires: V.16.events.3}}
      - {by: Sweden, do: declare_war, against: [Saxony]}
      - {by: Poland, do: declare_war, against: [TUR], expect: {misses: V.16.events.3}}
    expect:
      state: {wars.RUS.Saxony: true, wars.Sweden.Poland: true, events.V.16.status: running}

  - name: After the War of the Polish Succession a war on one is no war on the other
    state: *union
    steps:
      - {event: VI.3, expect: {misses: V.16.events.4}}
      - {event: VI.4, expect: {fires: V.16.events.4, reasons: saxon_union_dissolved}}
      - {by: RUS, do: declare_war, against: [Poland], expect: {misses: V.16.events.3}}
    expect:
      state: {wars.RUS.Saxony: false, events.V.16.status: finished}

  - name: Typed in as played, the union stands
    state: {events: {V.16: finished}}
    steps:
      - {by: RUS, do: declare_war, against: [Poland], expect: {fires: V.16.events.3}}

  - name: A surrender keeps Poland out of that war alone
    state:
      wars: [{attackers: [RUS, TUR], defenders: [Saxony], cause: IV.2}, {attackers: [TUR], defenders: [Poland]}]
      provinces: {Hungary: null}
      events: {V.16: {since: 39, surrendered: Poland}}
    steps:
      - {by: Sweden, do: join_war, ally: TUR, against: [Saxony], expect: {fires: V.16.events.3, misses: V.16.events.2}}
      - {by: Poland, do: join_war, ally: Saxony, against: [RUS]}
      - {by: Denmark, do: join_war, ally: RUS, against: [Saxony], expect: {fires: V.16.events.3}}
    expect: {state: {wars.Sweden.Poland: true, wars.Denmark.Poland: true}}

  - name: Poland may be called back only against the victor, for as long as that war lasts
    state:
      wars: [{attackers: [RUS, TUR], defenders: [Saxony], cause: IV.2}, {attackers: [TUR], defenders: [Poland]}]
      provinces: {Hungary: null}
      events: {V.16: {since: 39, surrendered: Poland}}
    steps:
      - {do: end_turn}
    expect:
      state: {events.V.16.surrendered: Poland}
      options: {do: join_war, legal: [Poland joins Saxony against RUS]}

  - name: Troops cross nothing that a stranger owns, and each step names a province
    state:
      wars: [{attackers: [RUS], defenders: [Habsburgs]}, {attackers: [TUR], defenders: [Poland]}]
      provinces: {Hungary: null}
      events: {V.16: {since: 39}}
    steps:
      - {by: Saxony, do: place_reinforcements, provinces: [], expect: {verdict: illegal, clause: V.16.events.3}}
      - by: Habsburgs
        do: place_reinforcements
        provinces: [Silesia]
        expect: {verdict: illegal, clause: V.16.events.3}
      - {by: Saxony, do: cross_territory, provinces: [], expect: {verdict: illegal, clause: V.16.administration.1}}
      - by: Poland
        do: cross_territory
        provinces: [Silesia]
        expect: {verdict: illegal, clause: V.16.administration.1}
      - {by: Poland, do: cross_territory, provinces: [Sachsen]}

  - name: The union adds only the partner to a war, and never sets one of the two against itself
    state: {provinces: {Hungary: null}, events: {V.16: {since: 39}}}
    steps:
      - by: RUS
        do: declare_war
        against: [Poland]
        expect:
          says: 'V.16.events.3: RUS is now at war with Saxony'
          never_says: 'V.16.events.3: RUS is now at war with Poland'
      - {do: report_war, attackers: [Saxony], defenders: [Poland], expect: {verdict: illegal, clause: V.16.events.3}}
      - do: report_war
        attackers: [Saxony]
        defenders: [Poland]
        override: a revolt of the Sejm
        expect: {not_reasons: [allies_with_itself, war_with_itself]}

  - name: The union offers no provinces to a third country, and the two may reinforce any number of their own
    state: {wars: [{attackers: [TUR], defenders: [Habsburgs]}], provinces: {Hungary: null}, events: {V.16: {since: 39}}}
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
        legal: Saxony places its reinforcements in Sachsen
        choices: {Saxony places its reinforcements in Sachsen: {provinces: {pool: [Sachsen], picks: [1, 99]}}}

  - name: Polish troops may cross any number of their own provinces
    state: {provinces: {Sachsen: {owner: Prussia}, Hungary: null}, events: {V.16: {since: 39}}}
    expect:
      options:
        by: Poland
        do: cross_territory
        legal: the troops of Poland cross Warsaw
        choices: {the troops of Poland cross Warsaw: {provinces: {pool: [Warsaw], picks: [1, 99]}}}

  - name: A surrender stays on record until the turn ends
    state: {provinces: {Hungary: null}, events: {V.16: {since: 39, surrendered: Poland}}}
    steps:
      - {by: RUS, do: declare_war, against: [TUR]}
    expect: {state: {events.V.16.surrendered: Poland}}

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

  - name: Two that fight only each other are barred for that reason alone
    state: {wars: [{attackers: [Poland], defenders: [Saxony]}], provinces: {Hungary: null}}
    steps:
      - {event: V.16, outcome: mark_off_played, expect: {clause: V.16.pre.1, not_reasons: saxon_wars_differ}}

  - name: Poland takes the cause of Saxony's war only, and an eliminated stranger is not pointed out
    loads: [eu/v13_scanian_war]
    state:
      wars: [{attackers: [Sweden], defenders: [Saxony]}, {attackers: [Sweden], defenders: [RUS], cause: IV.2}]
      provinces: {Hungary: null}
      countries: {Denmark: {eliminated: true}}
    steps:
      - {event: V.16}
    expect: {state: {wars.Poland.Sweden: true, wars.Poland.Sweden.cause: none}, warnings: []}

  - name: It is the war on Saxony's controller, not the union, that makes Poland neutral
    state:
      wars: [{attackers: [RUS], defenders: [Poland]}]
      provinces: {Hungary: null}
      countries: {Saxony: {controller: RUS, status: MA}, Poland: {controller: FRA, status: EG}}
    steps:
      - event: V.16
        expect: {says: 'V.16.events.2: the controller of Poland', never_says: 'V.16.events.1: the controller of Poland'}

  - name: A summons is a call, and none may be made for the partner's declaration
    state:
      wars: [{attackers: [FRA], defenders: [Poland]}]
      events: {V.12: {status: finished, since: 39, restored: 40, dowry_given: true, reigns_ended: 0}}
    steps:
      - {event: V.16}
      - {by: FRA, do: summon_ally, ally: ENG, against: [Saxony], expect: {verdict: illegal, clause: V.16.events.2}}
      - {by: FRA, do: summon_ally, ally: ENG, against: [Poland]}

  - name: A Saxon heir to Spain takes Poland's marker with it
    state:
      provinces: {Hungary: null}
      countries: {Saxony: {faith: catholic, controller: RUS, status: MA}, Poland: {controller: RUS, status: MA}}
      events: {V.7: {since: 41, heir: none}, V.16: {since: 36}}
    steps:
      - {by: SPA, do: name_heir, heir: Saxony}
    expect: {state: {countries.Poland.controller: SPA, countries.Poland.status: EG}}

  - name: Once the union is over a Saxon heir leaves Poland's marker alone
    state:
      provinces: {Hungary: null}
      countries: {Saxony: {faith: catholic, controller: RUS, status: MA}, Poland: {controller: RUS, status: MA}}
      events: {V.7: {since: 41, heir: none}, V.16: finished, VI.4: finished}
    steps:
      - {by: SPA, do: name_heir, heir: Saxony}
    expect: {state: {countries.Saxony.controller: SPA, countries.Poland.controller: RUS}}

  - name: As written the union would then have no end
    state: {events: {VI.4: finished}, readings: {saxon_too_late: literal}}
    steps:
      - {event: V.16, expect: {verdict: undecided, clause: V.16.events.4}}

  - name: After the union none of its rules hold
    state:
      wars: [{attackers: [RUS], defenders: [Saxony]}, {attackers: [TUR], defenders: [Saxony, Poland]}]
      provinces: {Ingria: {owner: Sweden, hre: false}, Hungary: null}
      events:
        V.16: {since: 41, status: finished, surrendered: Poland, declarations: [{by: Saxony, against: [RUS]}]}
        VI.4: finished
      countries: {Saxony: {controller: HOL, status: EG, named_king: true}}
    steps:
      - {event: VI.4, expect: {misses: V.16.events.4}}
      - {by: FRA, do: join_war, ally: Saxony, against: [RUS]}
      - {by: Poland, do: declare_war, against: [Saxony]}
      - by: Poland
        do: place_reinforcements
        provinces: [Sachsen]
        expect: {verdict: illegal, clause: V.16.events.3, never_says: not among}
      - by: Poland
        do: assign_king
        king: krol
        expect: {verdict: illegal, clause: V.16.administration.2, not_reasons: saxon_king_outranks}
      - by: Saxony
        do: cross_territory
        provinces: [Ingria]
        expect: {verdict: illegal, clause: V.16.administration.1, never_says: not among}
      - {by: TUR, do: make_peace, with: [Poland], result: white}
      - {do: end_turn, expect: {misses: [V.16.events.1, V.16.events.4, V.16.peace.1]}}
    expect: {not_in_force: [V.16.events.1, V.16.peace.1], options: {legal: []}}

  - name: A peace that the rules impose on Poland is made for Saxony too
    state: &imposed
      wars: [{attackers: [Denmark, Poland], defenders: [Sweden], cause: V.13}, {attackers: [Saxony], defenders: [Sweden, TUR]}]
      provinces: {Malmö: {owner: Sweden}, Västergötaland: {owner: Sweden}}
      events: {V.13: {since: 41, players: []}, V.16: {since: 39}}
    steps:
      - {do: end_turn, expect: {fires: [V.13.peace.1, V.16.peace.1]}}
    expect: {state: {wars.Poland.Sweden: false, wars.Saxony.Sweden: false, wars.Saxony.TUR: true}}

  - name: A partner that signs beside an ally makes no peace with an enemy that it does not fight
    state:
      wars: [{attackers: [RUS], defenders: [Sweden, TUR]}, {attackers: [Poland], defenders: [Sweden]}, {attackers: [Saxony], defenders: [TUR]}]
      events: {V.16: {since: 39}}
    steps:
      - {by: RUS, do: make_peace, allies: [Poland], with: [Sweden, TUR], result: white}
    expect: {state: {wars.Saxony.TUR: true}}

  - name: Without a union Saxony fights on after a peace that the rules impose on Poland
    loads: [eu/v16_saxon_king]
    state: {<<: *imposed, events: {V.13: {since: 41, players: []}}}
    steps:
      - {do: end_turn}
    expect: {state: {wars.Poland.Sweden: false, wars.Saxony.Sweden: true}}

  - name: A summons by the victor does not draw back a partner that has surrendered
    state:
      wars: [{attackers: [FRA], defenders: [Saxony]}]
      events:
        V.12: {status: finished, since: 39, restored: 40, dowry_given: true, reigns_ended: 0}
        V.16: {since: 39, surrendered: Poland}
    steps:
      - {by: FRA, do: summon_ally, ally: ENG, against: [Saxony]}
    expect: {state: {wars.ENG.Saxony: true, wars.ENG.Poland: false}}

  - name: A named Polish king whom the state denies brings a warning
    state: {countries: {Saxony: {named_king: false}, Poland: {named_king: false}}, events: {V.16: {since: 39}}}
    steps:
      - {by: Poland, do: assign_king, king: polish}
    expect: {warnings: V.16.administration.2}

  - name: The krol counter needs no named king
    state: {countries: {Saxony: {named_king: false}, Poland: {named_king: false}}, events: {V.16: {since: 39}}}
    steps:
      - {by: Poland, do: assign_king, king: krol}
      - {do: set, fact: countries.Poland.named_king, value: true}
      - {by: Poland, do: assign_king, king: polish}
    expect: {warnings: []}

  - name: A union that was typed in as played is dissolved too
    state: {provinces: {Hungary: null}, events: {V.16: finished}}
    steps:
      - {event: VI.4, expect: {reasons: saxon_union_dissolved, never_says: Poland) is over}}

  - name: An eliminated partner is pointed out only as the union forms
    state:
      provinces: {Sachsen: {owner: Prussia}, Hungary: null}
      events: {V.16: {since: 39}}
      countries: {Saxony: {eliminated: true}}
    steps:
      - {by: RUS, do: declare_war, against: [Poland]}
    expect: {state: {wars.RUS.Saxony: false}, warnings: []}

  - name: With VI.4 typed in, the markers part at once, and the record is closed as the turn ends
    state:
      provinces: {Hungary: null}
      countries: {Saxony: {controller: HOL, status: EG, named_king: false}, Poland: {controller: FRA, status: MA}}
      events: {V.16: {since: 39, surrendered: Poland}, VI.4: finished}
    steps:
      - by: Poland
        do: assign_king
        king: saxon
        expect: {verdict: illegal, clause: V.16.military.1, not_reasons: no_named_saxon_king}
      - {by: RUS, do: declare_war, against: [TUR], expect: {misses: V.16.events.4}}
      - {do: end_turn, expect: {fires: V.16.events.4}}
    expect: {state: {countries.Poland.controller: FRA, events.V.16.surrendered: Poland}}
