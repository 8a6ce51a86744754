state:
  game: eu
  turn: 39
  wars: []
  german_empire: false
  emperor: Habsburgs
  countries:
    Bavaria: {hre: true}
    Sweden: {hre: false}
  provinces:
    Alsace: {owner: Lorraine}
    Lorraine: {owner: Lorraine}
    Nord: {owner: SPA}
    Artois: {owner: SPA}
    Flandre: {owner: SPA}
    Roussillon: {owner: SPA}
    Franche-Comte: {owner: SPA}
    Luxemburg: {owner: SPA}

cases:
  - name: A German Empire marks the first part off without playing it
    state: {german_empire: true}
    steps:
      - {event: V.3, outcome: mark_off, expect: {clause: V.3.first.pre.1, fires: V.3.first.pre.1, misses: V.3.first.pre.2}}
    expect:
      state: {events.V.3.played: 0, events.V.3.marked_off: true, provinces.Alsace.owner: Lorraine}

  - name: With both bars the first one wins
    state: {german_empire: true, provinces: {Alsace: {owner: FRA}}}
    steps:
      - {event: V.3, outcome: mark_off, expect: {clause: V.3.first.pre.1}}
    expect: {readings: reunions_both_bars}

  - name: Or, by the other reading, the second
    state: {german_empire: true, provinces: {Alsace: {owner: FRA}}, readings: {reunions_both_bars: played}}
    steps:
      - {event: V.3, outcome: mark_off_played, expect: {clause: V.3.first.pre.2}}

  - name: As written the two clash
    state: {german_empire: true, provinces: {Alsace: {owner: FRA}}, readings: {reunions_both_bars: literal}}
    steps:
      - {event: V.3, outcome: mark_off, expect: {verdict: undecided, clause: [V.3.first.pre.1, V.3.first.pre.2]}}

  - name: R009 without a Lorrainean Alsace nothing happens, and the second part is next
    state: {provinces: {Alsace: {owner: FRA}, Artois: {occupier: FRA}}, events: {V.1: finished}}
    steps:
      - event: V.3
        outcome: mark_off_played
        expect: {clause: V.3.first.pre.2, fires: V.3.first.pre.2, misses: [V.3.first.pre.1, V.3.first.events.1]}
      - {by: FRA, do: annex, province: Artois, expect: {verdict: illegal, clause: V.3.first.events.2}}
      - {by: SPA, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {event: V.3, expect: {clause: V.3.second.pre.1}}
    expect: {not_in_force: V.3.first.diplomacy.1}

  - name: R010 Alsace is taken at once; occupied Nord and Artois may be; Flandre never
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      provinces: {Nord: {occupier: FRA}, Artois: {occupier: FRA}, Flandre: {occupier: FRA}}
    steps:
      - {event: V.3, expect: {clause: [V.3.first.pre.1, V.3.first.pre.2], fires: [V.3.first.events.1, V.3.first.events.2]}}
      - {by: FRA, do: annex, province: Flandre, expect: {verdict: illegal, clause: V.3.first.events.2, says: is not Nord}}
      - by: FRA
        do: annex
        province: Roussillon
        expect: {verdict: illegal, clause: V.3.first.events.2, misses: V.3.first.events.2, says: does not occupy}
      - {by: SPA, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.first.events.2, says: only FRA}}
    expect:
      state: {provinces.Alsace.owner: FRA, provinces.Nord.owner: SPA, countries.Lorraine.eliminated: false}
      options: {do: annex, legal: [FRA annexes Nord, FRA annexes Artois], mandatory: false}

  - name: Each occupied province may be annexed, and the war goes on
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      provinces: {Roussillon: {occupier: FRA}, Franche-Comte: {occupier: FRA}, Nord: {occupier: FRA}}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Roussillon, expect: {clause: V.3.first.events.2}}
      - {by: FRA, do: annex, province: Franche-Comte}
      - {by: FRA, do: annex, province: Roussillon, expect: {verdict: illegal, clause: V.3.first.events.2, says: already owns}}
      - {do: end_turn}
      - {by: FRA, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.first.events.2}}
    expect:
      state:
        provinces.Roussillon.owner: FRA
        provinces.Roussillon.occupier: none
        wars.FRA.SPA: true
        events.V.3.status: finished
        events.V.3.played: 1

  - name: SPA, HOL and ENG have a CB for the turn
    steps:
      - {event: V.3, expect: {says: [SPA has a CB against FRA, HOL has a CB against FRA, ENG has a CB against FRA]}}
      - {by: TUR, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.first.events.1}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {clause: V.3.first.events.1, misses: V.3.second.diplomacy.1}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.first.events.1, says: already at war}}
      - {do: end_turn}
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.first.events.1}}

  - name: SPA has a Habsburg Emperor's +3, on minors of the HRE
    steps:
      - {event: V.3, expect: {fires: V.3.first.diplomacy.1, says: SPA has +3}}
      - {by: SPA, do: court_minor, minor: Bavaria, expect: {clause: V.3.first.diplomacy.1, says: adds +3}}
      - {by: SPA, do: court_minor, minor: Sweden, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {by: FRA, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
    expect: {assumed: habsburgs_dissociated}

  - name: Another Emperor has it himself
    state: {emperor: FRA}
    steps:
      - {event: V.3, expect: {says: FRA has +3, never_says: SPA has +3}}

  - name: Habsburgs that have broken with SPA keep it
    state: {habsburgs_dissociated: true}
    steps:
      - {event: V.3}
      - {by: SPA, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
    expect: {readings: reunions_habsburg_emperor}

  - name: Unless the text is followed to the letter
    state: {habsburgs_dissociated: true, readings: {reunions_habsburg_emperor: always_spain}}
    steps:
      - {event: V.3, expect: {says: SPA has +3}}

  - name: Both parts in one turn keep the rights of the first
    state: {events: {V.1: finished}}
    steps:
      - {event: V.3}
      - {event: V.3}
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3, expect: {clause: V.3.first.events.1}}

  - name: R011 the second part waits for the War of Devolution
    state: {events: {V.3: {played: 1}}}
    steps:
      - event: V.3
        outcome: reroll
        expect: {clause: V.3.second.pre.2, fires: V.3.second.pre.2, misses: V.3.second.pre.1}
    expect: {readings: [augsburg_event_number, augsburg_otherwise]}

  - name: It waits for a French peace too
    state: {events: {V.1: finished, V.3: {played: 1}}, wars: [{attackers: [TUR], defenders: [FRA]}]}
    steps:
      - event: V.3
        outcome: reroll
        expect: {clause: V.3.second.pre.1, fires: V.3.second.pre.1, misses: V.3.second.pre.2}

  - name: A War of Devolution that FRA declined counts as over
    state: {events: {V.3: {played: 1}}}
    steps:
      - {event: V.1}
      - {event: V.3, outcome: reroll}
      - {do: end_turn}
      - {event: V.3, expect: {outcome: occurs}}
    expect: {readings: augsburg_after_no_war}

  - name: Or locks the second part out
    state: {events: {V.1: {status: finished, declined: true}, V.3: {played: 1}}, readings: {augsburg_after_no_war: locked_out}}
    steps:
      - {event: V.3, outcome: reroll, expect: {clause: V.3.second.pre.2}}

  - name: R012 annexing Luxemburg is war on SPA, and gives HOL and ENG a free CB
    state: &second {events: {V.1: finished, V.3: {played: 1}}}
    steps:
      - {event: V.3}
      - by: FRA
        do: annex
        province: Luxemburg
        expect:
          clause: V.3.second.events.1
          fires: [V.3.second.events.1, V.3.second.events.2]
          says: [HOL has a free CB against FRA, ENG has a free CB against FRA]
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3, expect: {clause: V.3.second.events.2, misses: V.3.second.diplomacy.1}}
      - {do: end_turn}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}
    expect:
      state: {provinces.Luxemburg.owner: FRA, wars.FRA.SPA.cause: V.3, events.V.3.status: running}

  - name: R013 one province, and only from the list
    state: *second
    steps:
      - {event: V.3}
      - by: FRA
        do: annex
        province: Artois
        expect: {verdict: illegal, clause: V.3.second.events.1, misses: V.3.second.events.1, says: is not one of}
      - {by: HOL, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.second.events.1, says: only FRA}}
      - {by: FRA, do: annex, province: Nord, expect: {clause: V.3.second.events.1}}
      - {by: FRA, do: annex, province: Lorraine, expect: {verdict: illegal, clause: V.3.second.events.1, says: one province only}}
    expect: {readings: augsburg_nord_alsace}

  - name: All six are on offer
    state: *second
    steps:
      - {event: V.3}
    expect:
      options:
        legal:
          - FRA annexes Lorraine
          - FRA annexes Roussillon
          - FRA annexes Nord
          - FRA annexes Alsace
          - FRA annexes Franche-Comte
          - FRA annexes Luxemburg

  - name: FRA cannot annex its own province
    state: {<<: *second, provinces: {Alsace: {owner: FRA}, Nord: {owner: unknown}}}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Alsace, expect: {verdict: illegal, clause: V.3.second.events.1, says: already owns}}
      - {by: FRA, do: annex, province: Nord, expect: {verdict: undecided, clause: V.3.second.events.1, missing: provinces.Nord.owner}}
      - {by: FRA, do: annex, province: Luxemburg, expect: {verdict: undecided, clause: V.3.second.events.1, missing: provinces.Nord.owner}}

  - name: R014 no annexation, no CB, no Sweden, and the event ends
    state: *second
    steps:
      - {event: V.3, expect: {misses: V.3.second.events.2}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}
      - {by: HOL, do: declare_war, against: [FRA], expect: {misses: V.3.second.diplomacy.1}}
      - {do: end_turn, expect: {fires: V.3.second.events.1}}
      - {by: FRA, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.second.events.1, says: turn of the event}}
      - {event: V.3, outcome: exhausted}
    expect:
      state: {events.V.3.status: finished, countries.Sweden.controller: none}

  - name: An owner that is eliminated has no war, but the CBs stand
    state: {<<: *second, countries: {Lorraine: {provinces: [Lorraine]}}, provinces: {Alsace: {owner: FRA}}}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Lorraine, expect: {refers: []}}
    expect:
      state: {countries.Lorraine.eliminated: true, wars.FRA.Lorraine: false}
      in_force: {V.3.second.events.2: [HOL has a free CB, ENG has a free CB]}

  - name: An owner with another province, however far off, fights
    state: {<<: *second, countries: {Lorraine: {provinces: [Lorraine, Bar]}}, provinces: {Alsace: {owner: FRA}}}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Lorraine, expect: {refers: []}}
    expect:
      state: {countries.Lorraine.eliminated: false, wars.FRA.Lorraine: true}

  - name: If its other provinces are not known, neither is the war
    state: {<<: *second, provinces: {Alsace: {owner: FRA}, Gibraltar: {owner: SPA}}}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Lorraine, expect: {refers: V.3.second.events.1, says: countries.Lorraine.provinces}}
    expect:
      state: {countries.Lorraine.eliminated: unknown, wars.FRA.Lorraine: unknown, provinces.Lorraine.owner: FRA}

  - name: Sweden follows Holland into the war, which ends with its last peace
    state: *second
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Luxemburg}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {fires: V.3.second.diplomacy.1, says: Sweden is now at war with FRA}}
      - {by: FRA, do: make_peace, with: [SPA, HOL], result: white, expect: {never_says: Augsburg) is over}}
      - {do: end_turn}
      - {by: FRA, do: make_peace, with: [Sweden], result: victory, expect: {says: Augsburg) is over}}
    expect:
      state: {countries.Sweden.controller: HOL, countries.Sweden.status: EG, events.V.3.status: finished}

  - name: A Sweden at war stays out
    state: {<<: *second, wars: [{attackers: [Denmark], defenders: [Sweden]}]}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Luxemburg}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {misses: V.3.second.diplomacy.1}}
    expect: {readings: augsburg_active_sweden}

  - name: A Holland that was itself attacked cannot use the CB
    state: {<<: *second, provinces: {Luxemburg: {owner: HOL}}}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Luxemburg}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}

  - name: Typed in under way, the war is the one with the victim
    state:
      wars: [{attackers: [FRA], defenders: [SPA, TUR]}]
      events: {V.3: {played: 2, since: 38, annexed: Luxemburg, victim: SPA}}
    steps:
      - {do: end_turn, expect: {never_says: is over}}
      - {by: FRA, do: make_peace, with: [SPA], result: white}
    expect:
      state: {events.V.3.status: finished}
