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

  - name: Without a Lorrainean Alsace nothing happens, and the second part is next
    state: {provinces: {Alsace: {owner: FRA}, Artois: {occupier: FRA}}, events: {V.1: finished}}
    steps:
      - event: V.3
        outcome: mark_off_played
        expect: {clause: V.3.first.pre.2, fires: V.3.first.pre.2, misses: [V.3.first.pre.1, V.3.first.events.1]}
      - {by: FRA, do: annex, province: Artois, expect: {verdict: illegal, clause: V.3.first.events.2}}
      - {by: SPA, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {event: V.3, expect: {clause: V.3.second.pre.1}}
    expect: {not_in_force: V.3.first.diplomacy.1}

  - name: Alsace is taken at once; occupied Nord and Artois may be; Flandre never
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      provinces: {Nord: {occupier: FRA}, Artois: {occupier: FRA}, Flandre: {occupier: FRA}}
    steps:
      - {event: V.3, expect: {clause: [V.3.first.pre.1, V.3.first.pre.2], fires: [V.3.first.events.1, V.3.first.events.2]}}
      - {by: FRA, do: annex, province: Flandre, expect: {verdict: illegal, clause: V.3.first.events.2, reasons: not_a_reunion}}
      - by: FRA
        do: annex
        province: Roussillon
        expect: {verdict: illegal, clause: V.3.first.events.2, misses: V.3.first.events.2, reasons: not_occupied}
      - {by: SPA, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.first.events.2, reasons: only_france_annexes}}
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
      - {by: FRA, do: annex, province: Roussillon, expect: {verdict: illegal, clause: V.3.first.events.2, reasons: already_french}}
      - {do: end_turn}
      - {by: FRA, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.first.events.2}}
    expect:
      state:
        provinces.Roussillon.owner: FRA
        provinces.Roussillon.occupier: none
        wars.FRA.SPA: true
        events.V.3.status: finished
        events.V.3.played: 1

  - name: The first part needs neither peace nor V.1, and may take the last province of Lorraine
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      countries: {Lorraine: {provinces: [Alsace]}, Sweden: null}
      provinces: {Flandre: {occupier: FRA}, Lorraine: null, Roussillon: null, Franche-Comte: null}
      events: {}
      readings: {augsburg_otherwise: literal}
    steps:
      - {event: V.3, expect: {never_says: V.3.second}}
      - by: SPA
        do: annex
        province: Nord
        expect: {verdict: illegal, clause: V.3.first.events.2, never_says: V.3.second}
      - by: FRA
        do: annex
        province: Flandre
        expect: {verdict: illegal, clause: V.3.first.events.2, not_reasons: only_france_annexes, never_says: V.3.second}
      - by: FRA
        do: annex
        province: Luxemburg
        expect: {verdict: illegal, clause: V.3.first.events.2, not_reasons: not_occupied}
      - by: TUR
        do: declare_war
        against: [FRA]
        cb: V.3
        expect: {verdict: illegal, clause: V.3.first.events.1, never_says: V.3.second}
    expect:
      state: {countries.Lorraine.eliminated: true, events.V.3.first_part_in: none}
      not_in_force: V.3.first.events.2

  - name: A V.1 that was fought or declined does not bar the first part
    state:
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: {status: finished, declined: true}}
      readings: {augsburg_otherwise: literal, augsburg_after_no_war: locked_out}
    steps:
      - {event: V.3, expect: {outcome: occurs}}

  - name: SPA, HOL and ENG have a CB for the turn
    steps:
      - {event: V.3, expect: {reasons: [{holds_cb: {holder: SPA, target: FRA}}, {holds_cb: {holder: HOL, target: FRA}}, {holds_cb: {holder: ENG, target: FRA}}]}}
      - {by: TUR, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.first.events.1}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {clause: V.3.first.events.1, misses: V.3.second.diplomacy.1}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.first.events.1, reasons: already_at_war}}
      - {do: end_turn}
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.first.events.1}}

  - name: SPA has a Habsburg Emperor's +3, on minors of the HRE
    steps:
      - {event: V.3, expect: {fires: V.3.first.diplomacy.1, reasons: {imperial_bonus: {country: SPA}}}}
      - {by: SPA, do: court_minor, minor: Bavaria, expect: {clause: V.3.first.diplomacy.1, reasons: {bonus_applies: {bonus: 3}}}}
      - {by: SPA, do: court_minor, minor: Sweden, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {by: FRA, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
    expect: {assumed: habsburgs_dissociated}

  - name: Another Emperor has it himself
    state: {emperor: FRA}
    steps:
      - {event: V.3, expect: {reasons: {imperial_bonus: {country: FRA}}, never_says: SPA has +3}}

  - name: Habsburgs that have broken with SPA keep it
    state: {habsburgs_dissociated: true}
    steps:
      - {event: V.3}
      - {by: SPA, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
    expect: {readings: reunions_habsburg_emperor}

  - name: The bonus is on minors that are in the game, and not on the Emperor himself
    state:
      emperor: Saxony
      countries: {Saxony: {hre: true}, HOL: {hre: true}, Lorraine: {hre: true, eliminated: true}, Sweden: null}
      provinces: {Alsace: {owner: FRA}, Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 1}}
      readings: {reunions_habsburg_emperor: always_spain}
    steps:
      - {by: Saxony, do: court_minor, minor: Bavaria}
      - {by: Saxony, do: court_minor, minor: Saxony, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {by: Saxony, do: court_minor, minor: HOL, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {by: Saxony, do: court_minor, minor: Lorraine, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}

  - name: A Spanish Succession that is typed in has parted the Habsburgs from SPA in case A, but not in case B
    state:
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 1}, V.7: {since: 38, heir: FRA}}
    steps:
      - {by: SPA, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {do: set, fact: events.V.7.heir, value: Habsburgs}
      - {by: SPA, do: court_minor, minor: Bavaria}
      - {by: Habsburgs, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}

  - name: Unless the text is followed to the letter
    state: {habsburgs_dissociated: true, readings: {reunions_habsburg_emperor: always_spain}}
    steps:
      - {event: V.3, expect: {reasons: {imperial_bonus: {country: SPA}}}}

  - name: Both parts in one turn keep the rights of the first
    state: {events: {V.1: finished}}
    steps:
      - {event: V.3}
      - {event: V.3}
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3, expect: {clause: V.3.first.events.1}}

  - name: A first part that is over gives nothing
    state:
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {status: finished, since: 39, played: 1, first_part_in: 39}}
    steps:
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.first.events.1}}

  - name: A first part from an earlier turn gives nothing
    state:
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 38, played: 1}}
    expect: {not_in_force: [V.3.first.events.1, V.3.first.diplomacy.1]}

  - name: The second part waits for the War of Devolution
    state: {events: {V.3: {played: 1}}}
    steps:
      - event: V.3
        outcome: reroll
        expect: {clause: V.3.second.pre.2, fires: V.3.second.pre.2, misses: V.3.second.pre.1}
    expect: {readings: [augsburg_event_number, augsburg_otherwise]}

  - name: The second part waits for a French peace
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

  - name: By the other reading a declined War of Devolution locks the second part out
    state: {events: {V.1: {status: finished, declined: true}, V.3: {played: 1}}, readings: {augsburg_after_no_war: locked_out}}
    steps:
      - {event: V.3, outcome: reroll, expect: {clause: V.3.second.pre.2}}

  - name: As written the second part has no outcome before V.1 is over, and is re-rolled after
    state:
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {played: 1}}
      readings: {augsburg_otherwise: literal}
    steps:
      - {event: V.3, outcome: reroll, expect: {reasons: devolution_is_over}}
      - {do: set, fact: events.V.1, value: unplayed}
      - {event: V.3, outcome: reroll, expect: {verdict: undecided, clause: V.3.second.pre.2}}

  - name: Annexing Luxemburg is war on SPA, and gives HOL and ENG a free CB
    state: &second {events: {V.1: finished, V.3: {played: 1}}}
    steps:
      - {event: V.3}
      - by: FRA
        do: annex
        province: Luxemburg
        expect:
          clause: V.3.second.events.1
          fires: [V.3.second.events.1, V.3.second.events.2]
          reasons:
            - {holds_cb: {holder: HOL, kind: free, target: FRA}}
            - {holds_cb: {holder: ENG, kind: free, target: FRA}}
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3, expect: {clause: V.3.second.events.2, misses: V.3.second.diplomacy.1}}
      - {do: end_turn}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}
    expect:
      state: {provinces.Luxemburg.owner: FRA, wars.FRA.SPA.cause: V.3, events.V.3.status: running}

  - name: One province, and only from the list
    state: *second
    steps:
      - {event: V.3}
      - by: FRA
        do: annex
        province: Artois
        expect: {verdict: illegal, clause: V.3.second.events.1, misses: V.3.second.events.1, reasons: not_an_augsburg_claim}
      - {by: HOL, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.second.events.1, reasons: only_france_annexes}}
      - {by: FRA, do: annex, province: Nord, expect: {clause: V.3.second.events.1}}
      - {by: FRA, do: annex, province: Lorraine, expect: {verdict: illegal, clause: V.3.second.events.1, reasons: one_annexation_only}}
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
      - {by: FRA, do: annex, province: Alsace, expect: {verdict: illegal, clause: V.3.second.events.1, reasons: already_french}}
      - {by: FRA, do: annex, province: Nord, expect: {verdict: undecided, clause: V.3.second.events.1, missing: provinces.Nord.owner}}
      - {by: FRA, do: annex, province: Luxemburg, expect: {verdict: undecided, clause: V.3.second.events.1, missing: provinces.Nord.owner}}

  - name: No annexation, no CB, no Sweden, and the event ends
    state: *second
    steps:
      - {event: V.3, expect: {misses: V.3.second.events.2}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}
      - {by: HOL, do: declare_war, against: [FRA], expect: {misses: V.3.second.diplomacy.1}}
      - {do: end_turn, expect: {fires: V.3.second.events.1}}
      - {by: FRA, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.second.events.1, reasons: annexation_was_immediate}}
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
      in_force: {V.3.second.events.2: [{holds_cb: {holder: HOL, kind: free}}, {holds_cb: {holder: ENG, kind: free}}]}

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

  - name: The second part minds neither an Empire nor Alsace
    state:
      german_empire: true
      countries: {Sweden: null}
      provinces: {Nord: {occupier: FRA}, Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {played: 1}}
      readings: {augsburg_after_no_war: locked_out}
    steps:
      - {event: V.3, expect: {never_says: V.3.first, reasons: may_annex_one}}
      - by: SPA
        do: annex
        province: Nord
        expect: {verdict: illegal, clause: V.3.second.events.1, not_reasons: annexation_was_immediate, never_says: V.3.first}
      - by: FRA
        do: annex
        province: Artois
        expect: {verdict: illegal, clause: V.3.second.events.1, never_says: V.3.first}
      - {by: FRA, do: annex, province: Luxemburg}
      - by: TUR
        do: declare_war
        against: [FRA]
        cb: V.3
        expect: {verdict: illegal, clause: V.3.second.events.2, not_reasons: one_annexation_only, never_says: V.3.first}
    expect:
      state: {provinces.Alsace.owner: Lorraine, events.V.3.victim: SPA}
      not_in_force: [V.3.first.events.2, V.3.second.events.1]

  - name: A province whose occupation a peace has ended cannot be annexed
    state: {wars: [{attackers: [FRA], defenders: [SPA]}], provinces: {Artois: {occupier: FRA}}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: defeat}
      - {do: end_turn}
      - {event: V.3}
      - {by: FRA, do: annex, province: Artois, expect: {verdict: illegal, clause: V.3.first.events.2}}

  - name: A turn after both parts only the war is left
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.3}]
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 38, played: 2, first_part_in: 38, annexed: none, victim: none}}
    steps:
      - by: SPA
        do: annex
        province: Nord
        expect: {verdict: illegal, clause: V.3.second.events.1, not_reasons: only_france_annexes}
      - by: FRA
        do: annex
        province: Artois
        expect: {verdict: illegal, clause: V.3.second.events.1, not_reasons: not_an_augsburg_claim}
      - by: HOL
        do: court_minor
        minor: Bavaria
        expect: {verdict: illegal, clause: V.3.first.diplomacy.1, never_says: annex}
      - {do: set, fact: events.V.3.annexed, value: Nord}
      - by: HOL
        do: court_minor
        minor: Bavaria
        expect: {verdict: illegal, clause: V.3.first.diplomacy.1, never_says: annex}
    expect: {not_in_force: [V.3.first.events.1, V.3.second.events.1]}

  - name: A major outlives its last province, and a Sweden that is gone joins nobody
    state:
      countries: {HOL: {provinces: [Roussillon]}, Sweden: {eliminated: true, hre: null}}
      provinces: {Artois: {owner: FRA}, Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 2, annexed: none, victim: none}}
    steps:
      - by: FRA
        do: annex
        province: Artois
        expect: {verdict: illegal, clause: V.3.second.events.1, not_reasons: already_french}
      - {by: FRA, do: annex, province: Roussillon, expect: {reasons: {war_begins: {attacker: FRA, defender: HOL}}}}
      - {do: set, fact: wars, value: []}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {misses: V.3.second.diplomacy.1}}

  - name: As written FRA may annex its own province, and be at war with itself
    state:
      countries: {Sweden: null}
      provinces: {Nord: {owner: FRA}, Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 2, annexed: none, victim: none}}
      readings: {augsburg_own_provinces: literal}
    steps:
      - {by: FRA, do: annex, province: Nord, expect: {verdict: undecided, clause: V.3.second.events.1}}

  - name: A war with the victim that has another cause does not keep the event going
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.9}]
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 38, played: 2, annexed: Nord, victim: SPA}}
    steps:
      - {do: end_turn, expect: {misses: V.3.second.events.1}}
    expect: {state: {events.V.3.status: finished}}

  - name: As written an event without a war never ends
    state:
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 2, annexed: Nord, victim: SPA}}
      readings: {augsburg_without_war: literal}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.3.status: running}}

  - name: As written an event with a war ends with that war
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}, {attackers: [Denmark], defenders: [Sweden]}]
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 2, annexed: Nord, victim: SPA}}
      readings: {augsburg_without_war: literal}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: white}
    expect: {state: {events.V.3.status: finished}}

  - name: The first part lasts its turn, whatever becomes of a war that it caused
    state:
      wars: [{attackers: [SPA], defenders: [FRA], cause: V.3}, {attackers: [HOL], defenders: [FRA]}]
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 1, victim: HOL}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA, HOL], result: white}
    expect: {state: {events.V.3.status: running}}

  - name: A first part that is over does not end again
    loads: [eu/v03_reunions]
    state:
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {status: finished, since: 38, played: 1}}
    steps:
      - {do: end_turn, expect: {never_says: is over}}

  - name: An annexation of the first part is no declaration of war, and none of the second part's
    state:
      countries: {Sweden: null}
      provinces: {Nord: {occupier: FRA}, Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 1, annexed: none, victim: none}}
    steps:
      - {by: FRA, do: annex, province: Nord, expect: {misses: V.3.second.events.1}}
    expect:
      state: {wars.FRA.SPA: false, events.V.3.annexed: none, events.V.3.first_part_in: none}
      not_in_force: V.3.second.events.1

  - name: A minor that loses its last province leaves its wars, and its armies go home
    state:
      wars: [{attackers: [Lorraine], defenders: [Bavaria]}, {attackers: [TUR], defenders: [Lorraine, Poland]}]
      countries: {Lorraine: {provinces: [Lorraine], at_war: true}}
      provinces: {Alsace: {owner: FRA}, Lorraine: {besieger: Bavaria}, Pfalz: {owner: Bavaria, occupier: Lorraine}}
      events: {V.1: finished, V.3: {played: 1}}
    steps:
      - {event: V.3}
      - by: FRA
        do: annex
        province: Lorraine
        expect: {reasons: [{war_is_over: {country: Lorraine, enemy: Bavaria}}], not_reasons: [{war_is_over: {enemy: Poland}}]}
    expect:
      state:
        wars.Lorraine.Bavaria: false
        wars.TUR.Lorraine: false
        wars.TUR.Poland: true
        provinces.Lorraine.besieger: none
        provinces.Pfalz.occupier: none
      warnings: []

  - name: An eliminated minor is in no war that the state does not list
    state:
      wars: null
      countries: {Lorraine: {provinces: [Lorraine]}}
      provinces: {Alsace: {owner: FRA}}
      events: {V.1: finished, V.3: {played: 2, since: 39, annexed: none}}
    steps:
      - {by: FRA, do: annex, province: Lorraine, expect: {refers: []}}
    expect: {state: {wars.Lorraine.SPA: false, wars.SPA.Lorraine: false, wars.FRA.SPA: unknown}}

  - name: A second part that seizes nothing does not live on the war of a first part of the same turn
    state: {events: {V.1: finished}}
    steps:
      - {event: V.3}
      - {event: V.3}
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3}
      - {do: end_turn}
    expect: {state: {events.V.3.status: finished, wars.SPA.FRA: true}}

  - name: A second part that seizes a province in the turn of the first lasts as long as its war
    state: {events: {V.1: finished}}
    steps:
      - {event: V.3}
      - {event: V.3}
      - {by: FRA, do: annex, province: Luxemburg}
      - {do: end_turn}
    expect: {state: {events.V.3.status: running}}

  - name: Whether a minor survives a cession at a peace is not this event's question
    state:
      wars: [{attackers: [FRA], defenders: [Savoy]}]
      countries: {Sweden: null}
      provinces: {Nice: {owner: Savoy}, Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 1}}
    steps:
      - by: FRA
        do: make_peace
        with: [Savoy]
        result: victory
        cede: {Nice: FRA}
        expect: {refers: [], never_says: eliminated}

  - name: A War of Devolution that is not over is not yet one that was never fought
    state:
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: {since: 39, victim: none, declined: true}, V.3: {played: 1}}
      readings: {augsburg_after_no_war: locked_out}
    steps:
      - {event: V.3, outcome: reroll, expect: {reasons: devolution_not_over, not_reasons: devolution_never_fought}}

  - name: Sweden follows Holland into the war, which ends with its last peace
    state: *second
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Luxemburg}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {fires: V.3.second.diplomacy.1, reasons: {war_begins: {attacker: Sweden, defender: FRA}}}}
      - {by: FRA, do: make_peace, with: [SPA, HOL], result: white, expect: {never_says: Augsburg) is over}}
      - {do: end_turn}
      - {by: FRA, do: make_peace, with: [Sweden], result: victory, expect: {reasons: event_ends}}
    expect:
      state: {countries.Sweden.controller: HOL, countries.Sweden.status: EG, events.V.3.status: finished}

  - name: A Sweden at war stays out
    state: {<<: *second, wars: [{attackers: [Denmark], defenders: [Sweden]}]}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Luxemburg}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {misses: V.3.second.diplomacy.1}}
    expect: {readings: augsburg_active_sweden}

  - name: As written a Sweden at war leaves a gap, and only when HOL uses the CB
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}, {attackers: [Denmark], defenders: [Sweden]}]
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 2, annexed: Nord, victim: SPA}}
      readings: {augsburg_active_sweden: literal}
    steps:
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3}
      - by: HOL
        do: declare_war
        against: [FRA]
        cb: V.3
        expect: {verdict: undecided, clause: V.3.second.diplomacy.1}

  - name: A Sweden at peace leaves none
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {since: 39, played: 2, annexed: Nord, victim: SPA}}
      readings: {augsburg_active_sweden: literal}
    steps:
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {fires: V.3.second.diplomacy.1}}

  - name: A Holland that was itself attacked cannot use the CB
    state: {<<: *second, provinces: {Luxemburg: {owner: HOL}}}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Luxemburg}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}

  - name: A second part that is over gives nothing
    state:
      countries: {Sweden: null}
      provinces: {Lorraine: null, Flandre: null, Roussillon: null, Franche-Comte: null}
      events: {V.1: finished, V.3: {status: finished, since: 39, played: 2, annexed: Nord}}
    steps:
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
