# The base rules at their edges: each effect belongs to its own step, and each refusal has its own reason.
state:
  game: eu
  turn: 40
  wars: []
  fleets: []
  colonies: []

cases:
  - name: Each period of the grand campaign runs from its first turn to its last
    state:
      turn: 6
      countries:
        ENG:
          dti: 9
          period_limits:
            {I: {DTI: 1}, II: {DTI: 2}, III: {DTI: 3}, IV: {DTI: 4}, V: {DTI: 5, FTI: 5}, VI: {DTI: 6}, VII: {DTI: 7}}
    steps:
      - &raise {by: ENG, do: raise_dti, expect: &over {verdict: illegal, clause: base.limit, says: ENG is 1}}
      - {do: set, fact: turn, value: 7}
      - {<<: *raise, expect: {<<: *over, says: ENG is 2}}
      - {do: set, fact: turn, value: 14}
      - {<<: *raise, expect: {<<: *over, says: ENG is 2}}
      - {do: set, fact: turn, value: 15}
      - {<<: *raise, expect: {<<: *over, says: ENG is 3}}
      - {do: set, fact: turn, value: 25}
      - {<<: *raise, expect: {<<: *over, says: ENG is 3}}
      - {do: set, fact: turn, value: 26}
      - {<<: *raise, expect: {<<: *over, says: ENG is 4}}
      - {do: set, fact: turn, value: 34}
      - {<<: *raise, expect: {<<: *over, says: ENG is 4}}
      - {do: set, fact: turn, value: 35}
      - {<<: *raise, expect: {<<: *over, says: ENG is 5, never_says: FTI}}
      - {do: set, fact: turn, value: 52}
      - {<<: *raise, expect: {<<: *over, says: ENG is 6}}
      - {do: set, fact: turn, value: 53}
      - {<<: *raise, expect: {<<: *over, says: ENG is 7}}

  - name: Period II cannot start on the first turn
    state: {calendar: {II: 1}}
    expect: {refused: does not start after}

  - name: It can start on the second
    state: {calendar: {II: 2}}
    steps:
      - {by: ENG, do: monarch_dies, expect: {fires: base.monarch}}

  - name: The period, the limits and the count of attempts stand until the last turn is ended
    loads: [eu/base/calendar, eu/base/limit_expiry]
    state: {turn: 42, period: V, countries: {ENG: {competitions: 1, limits: {DTI: 4}}}}
    steps:
      - {by: ENG, do: monarch_dies, expect: {misses: base.calendar}}
    expect: {state: {period: V, countries.ENG.competitions: 1, countries.ENG.limits.DTI: 4}}

  - name: The end of a period takes the present limits with it, and states no period
    state: {turn: 42, countries: {ENG: {competitions: 1, limits: {DTI: 4}}}}
    steps:
      - {do: end_turn}
    expect: {state: {period: none, countries.ENG.competitions: 0, countries.ENG.limits.DTI: unknown}}

  - name: The limits of a stated period outlast the last turn of another
    state: {turn: 34, period: V, countries: {ENG: {limits: {DTI: 4}}}}
    steps:
      - {do: end_turn}
    expect: {state: {period: V, countries.ENG.limits.DTI: 4}}

  - name: What anyone may do in the base game allows no other step
    loads: [eu/base/competition, eu/base/founding, eu/base/peace, eu/base/trade_indexes]
    steps:
      - {by: FRA, do: pay_versailles, amount: 1, expect: {verdict: illegal, clause: V.9.administration.6}}

  - name: A fleet of exactly 12 levels brings no warning
    steps:
      - {by: ENG, do: place_fleet, zone: Baltic, levels: 12}
    expect: {warnings: []}

  - name: A country in debt may pay nothing, and a fleet that loses every level is gone
    state: &toll
      fleets: [{owner: HOL, zone: CTZ France, level: 2}]
      countries: {HOL: {treasury: -5}, FRA: {treasury: 0}}
      events: {V.9: {since: 40, opening: true, levels_lost: {}, versailles_paid: 0}}
    steps:
      - {by: HOL, do: pay_fleet_toll, levels: 0, expect: {says: no commercial fleet left}}
      - by: FRA
        do: pay_versailles
        amount: 1
        expect: {verdict: illegal, clause: V.9.administration.6, says: less than 1d}
    expect: {state: {fleets.HOL.CTZ France: false, countries.HOL.treasury: -5}}

  - name: To pay nothing is not to pay oneself, and a war on oneself does not begin
    state:
      <<: *toll
      fleets: [{owner: FRA, zone: CTZ France, level: 2}]
      readings: {colbert_france_itself: literal}
    steps:
      - {by: FRA, do: pay_fleet_toll, levels: 0}
      - {do: report_war, attackers: [ENG], defenders: [ENG], override: a slip, expect: {never_says: is now at war}}
    expect: {state: {wars.ENG.ENG: false}}

  - name: A major is no minor
    state: {countries: {HOL: {treasury: 10}}, events: {V.9: {status: finished, since: 36}}}
    steps:
      - {by: Portugal, do: place_fleet, zone: CTZ France, levels: 1, expect: {verdict: illegal, clause: V.9.events.2}}
      - {by: HOL, do: place_fleet, zone: CTZ France, levels: 1}

  - name: To declare war on an enemy brings a warning
    state: {wars: [{attackers: [FRA], defenders: [SPA]}]}
    steps:
      - {by: SPA, do: declare_war, against: [FRA]}
    expect: {warnings: base.declaration}

  - name: A new war brings none, and leaves other countries at peace
    state: {wars: [{attackers: [FRA], defenders: [SPA]}], countries: {HOL: {at_war: false}, ENG: {at_war: false}}}
    steps:
      - {by: ENG, do: declare_war, against: [FRA]}
    expect: {warnings: [], state: {countries.HOL.at_war: false, countries.ENG.at_war: none}}

  - name: A CB may serve against several countries at once, at no cost, and then no longer stands
    state: &rivals
      fleets: [{owner: HOL, zone: CTZ France, level: 1}, {owner: ENG, zone: CTZ France, level: 1}]
      events: {V.9: {status: finished, since: 36, levels_lost: {HOL: 2}}}
    steps:
      - by: FRA
        do: declare_war
        against: [HOL, ENG]
        cb: V.9
        expect: {says: FRA uses its CB, never_says: HOL uses, misses: base.declaration}
    expect: {not_in_force: [V.9.diplomacy.1, V.9.events.4]}

  - name: A CB is refused only for the enemy and the event that the step names
    state: {<<: *rivals, wars: [{attackers: [FRA], defenders: [HOL]}]}
    steps:
      - &again
        by: FRA
        do: declare_war
        against: [HOL]
        cb: V.9
        expect: {verdict: illegal, clause: V.9.diplomacy.1, says: already at war with HOL, never_says: with ENG}
      - {<<: *again, cb: V.10, expect: {verdict: illegal, clause: base.cb, never_says: already at war}}
      - by: ENG
        do: declare_war
        against: [FRA]
        cb: V.9
        expect: {verdict: illegal, clause: V.9.events.4, says: holds no CB, never_says: gives ENG no CB}

  - name: A CB against one owner takes exactly one target
    state:
      provinces: {Nord: {owner: SPA}, Artois: {owner: SPA}, Flandre: {owner: Habsburgs}, Hainaut: {owner: SPA}}
      events: {V.1: {since: 40, victim: none}}
    steps:
      - &none {by: FRA, do: declare_war, against: [], cb: V.1, expect: {verdict: illegal, clause: V.1.diplomacy.1}}
      - {<<: *none, against: [SPA, Habsburgs]}

  - name: A bonus is for the minor that is courted, by the clause that the step names
    state:
      emperor: HOL
      wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: V.1}]
      countries: {Sweden: {hre: true}, Bavaria: {hre: true}}
      events: {V.1: {since: 40, victim: SPA, holland_declared: true}, V.3: {since: 40, played: 1}}
    steps:
      - by: HOL
        do: court_minor
        minor: Sweden
        clause: V.3.first.diplomacy.1
        expect: {says: adds +3 to its diplomacy on Sweden, never_says: [adds +5, on Bavaria]}

  - name: Only the side that the result names has won
    state: {wars: [{attackers: [HOL], defenders: [FRA]}], events: {V.9: {status: finished, since: 36}}}
    steps:
      - &surrender
        by: FRA
        do: make_peace
        with: [HOL]
        result: victory
        unconditional: true
        annulment: [HOL]
        expect: {verdict: illegal, clause: V.9.peace.1}
      - {<<: *surrender, by: HOL, with: [FRA], result: defeat}
      - {<<: *surrender, result: defeat, expect: {fires: V.9.peace.1}}

  - name: A country that was at peace still is after a peace that the game master lets stand
    state: {countries: {HOL: {at_war: false}}}
    steps:
      - {by: FRA, do: make_peace, with: [HOL], result: white, override: a treaty of friendship}
    expect: {state: {countries.HOL.at_war: false}}

  - name: A peace between others does not end an event whose war has been struck from the list
    state: {wars: [{attackers: [FRA], defenders: [SPA]}], events: {V.13: {since: 38, players: []}}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: white}
    expect: {state: {events.V.13.status: running}}

  - name: A war that may have been on already may have another cause
    state: {wars: null}
    steps:
      - {do: report_war, attackers: [ENG], defenders: [HOL], cause: IV.3}
    expect: {state: {wars.ENG.HOL: true, wars.ENG.HOL.cause: unknown}}

  - name: A war that an undecided step may have begun is on for sure once it is declared, but its cause is in doubt
    state: {events: {V.9: {status: finished, since: 36}}}
    steps:
      - by: HOL
        do: declare_war
        against: [FRA]
        cb: V.9
        expect: {verdict: undecided, clause: V.9.events.4}
      - {by: HOL, do: declare_war, against: [FRA], expect: {says: HOL is now at war with FRA}}
    expect: {state: {wars.HOL.FRA: true, wars.HOL.FRA.cause: unknown}}

  - name: A weak revolt does not weaken a strong one in the same COL
    state:
      colonies: [{province: Havana, owner: SPA, kind: COL, area: Cuba}]
      colonial_revolts: [{province: Havana, strength: plus}]
      events: {V.6: {since: 40, rolled: [SPA], to_place: [SPA]}}
    steps:
      - {do: place_slave_revolt, country: SPA, province: Havana}
    expect: {state: {colonial_revolts.Havana.strength: plus}}

  - name: A step that names a colony needs no revolt there
    loads: [eu/base/revolts]
    state: {colonies: [{province: Madras, owner: SPA, kind: TP}]}
    steps:
      - by: FRA
        do: take_spoils
        colony: Madras
        expect: {verdict: illegal, clause: V.7.B.peace.2f, never_says: no revolt}

  - name: When an annexation of Portugal is undone, 7:III counts as played once
    state: &portugal
      wars: [{attackers: [ENG], defenders: [SPA]}]
      portugal_annexed: true
      countries: {SPA: {provinces: [Castile, Lisbon]}, Habsburgs: {controller: none}}
      events: {V.7: {since: 38, heir: Bavaria}}
    steps: &spain_loses
      - {by: ENG, do: make_peace, with: [SPA], result: victory}
    expect: {state: {events.III.7.status: cancelled, events.III.7.played: 1}}

  - name: Or as often as it was played
    state: {<<: *portugal, events: {V.7: {since: 38, heir: Bavaria}, III.7: {status: finished, played: 2}}}
    steps: *spain_loses
    expect: {state: {events.III.7.status: cancelled, events.III.7.played: 2}}

  - name: An ally enters the war under an event's clause too
    state:
      wars: [{attackers: [RUS], defenders: [Saxony], cause: IV.2}]
      events: {V.16: {since: 39, surrendered: Poland}}
    steps:
      - {by: Poland, do: join_war, ally: Saxony, against: [RUS], clause: V.16.peace.1}
    expect: {state: {wars.Poland.RUS: true, wars.Poland.RUS.cause: IV.2}}
