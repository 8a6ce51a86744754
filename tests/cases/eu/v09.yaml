state:
  game: eu
  turn: 36
  wars: []
  fleets: []
  colonies: []
  manufactures_available: {Art: true}
  countries:
    FRA: {treasury: 400, vp: 100, dti: 4, fti: 4, manufactures: {Art: 1}, limits: {DTI: 4, FTI: 4, competition: 1, COL: 0, TP: 0}}
    HOL: {treasury: 100, dti: 4, limits: {DTI: 4, competition: 2}}
    ENG: {treasury: 25}

cases:
  # V.9.events.1
  - name: Colbert dies in mid period, and the F- and the losers' CB last to its end
    state: {turn: 42, events: {V.9: {since: 35, levels_lost: {HOL: 2}}}}
    steps:
      - {by: HOL, do: monarch_dies, expect: {misses: V.9.events.1}}
      - {by: FRA, do: monarch_dies, expect: {fires: V.9.events.1}}
    expect:
      state: {events.V.9.status: finished}
      in_force: {V.9.administration.1: {colbert_basic_force: {}, through: {time: 42}}, V.9.events.4: HOL, V.9.administration.3: colbert_tax, V.9.administration.5: colbert_limits}
      not_in_force: V.9.events.1
      readings: colbert_duration

  - name: Colbert goes only once, and one lost level, or those of FRA, bring no CB
    state: {turn: 37, events: {V.9: {since: 36, versailles_paid: 300, levels_lost: {HOL: 1, FRA: 2}}}}
    steps:
      - {by: FRA, do: monarch_dies}
      - {do: end_turn}
      - {by: FRA, do: monarch_dies, expect: {misses: V.9.events.1}}
    expect: {not_in_force: [V.9.events.4, V.9.administration.6]}

  # V.9.events.2
  - name: Alone in its CTZ, FRA gains 5 levels and an Art manufacture, and nobody owes anything
    steps:
      - event: V.9
        expect: {clause: V.9.pre.1, fires: [V.9.events.2, V.9.events.5], misses: V.9.events.3, refers: V.9.events.5}
    expect:
      state: {fleets.FRA.CTZ France.level: 5, countries.FRA.manufactures.Art: 2, countries.FRA.treasury: 400}
      pending: []
      in_force:
        V.9.events.1: colbert_in_office
        V.9.events.2: minors_shut_out
        V.9.administration.1: colbert_basic_force
        V.9.administration.2: warship_grant
        V.9.administration.3: colbert_tax
        V.9.administration.4: colbert_bonus
        V.9.administration.5: colbert_limits
        V.9.administration.6: {versailles_prize: {}, through: {time: 41}}
      not_in_force: [V.9.events.4, V.9.diplomacy.1, V.9.peace.1]
      options: {legal: [FRA spends 1d of its grant on warships, FRA pays 1d for Versailles]}

  - name: HOL pays for two of four levels and has a CB; ENG pays for two of three and has none
    state: &crowded
      fleets:
        - {owner: FRA, zone: CTZ France, level: 1}
        - {owner: HOL, zone: CTZ France, level: 4}
        - {owner: ENG, zone: CTZ France, level: 3}
        - {owner: Portugal, zone: CTZ France, level: 2}
        - {owner: Portugal, zone: Atlantic, level: 2}
        - {owner: SPA, zone: Atlantic, level: 2}
    steps:
      - {event: V.9, expect: {fires: V.9.events.3, refers: [V.9.events.3, V.9.events.5]}}
      - {by: HOL, do: pay_fleet_toll, levels: 5, expect: {verdict: illegal, clause: V.9.events.2}}
      - {by: ENG, do: pay_fleet_toll, levels: 3, expect: {verdict: illegal, clause: V.9.events.2, reasons: {cannot_pay: {amount: 30}}}}
      - {by: HOL, do: pay_fleet_toll, levels: 2}
      - {do: end_turn, expect: {verdict: illegal, clause: V.9.events.2, reasons: {still_owed: {}, settle_toll: {country: ENG}}, not_reasons: [choose_fleet_to_lose, take_french_share], never_says: [HOL must, SPA must]}}
      - {by: ENG, do: pay_fleet_toll, levels: 2}
      - {by: ENG, do: declare_war, against: [FRA], cb: V.9, expect: {verdict: illegal, clause: V.9.events.4, misses: V.9.events.4}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.9, expect: {clause: V.9.events.4, fires: V.9.events.4}}
    expect:
      state:
        fleets.FRA.CTZ France.level: 6
        fleets.HOL.CTZ France.level: 2
        fleets.ENG.CTZ France.level: 2
        fleets.Portugal.CTZ France: false
        fleets.Portugal.Atlantic: true
        countries.FRA.treasury: 440
        countries.HOL.treasury: 80
        events.V.9.opening: false
      readings: colbert_part_payment

  - name: By the other reading the toll is all or nothing
    state: {<<: *crowded, events: {V.9: {since: 36, opening: true, levels_lost: {}}}, readings: {colbert_part_payment: all_or_none}}
    steps:
      - {by: HOL, do: pay_fleet_toll, levels: 3, expect: {verdict: illegal, clause: V.9.events.2}}
      - {by: HOL, do: pay_fleet_toll, levels: 1, expect: {verdict: illegal, clause: V.9.events.2}}
      - {by: HOL, do: pay_fleet_toll, levels: 4}
      - {by: ENG, do: pay_fleet_toll, levels: 0}
    expect: {state: {fleets.ENG.CTZ France: false, countries.FRA.treasury: 440}}

  - name: As written FRA pays itself, and has a CB against itself
    state: {readings: {colbert_france_itself: literal}}
    steps:
      - {event: V.9}
      - {by: FRA, do: pay_fleet_toll, levels: 5, expect: {verdict: undecided, clause: V.9.events.2}}
      - {by: FRA, do: declare_war, against: [FRA], cb: V.9, expect: {verdict: undecided, clause: V.9.diplomacy.1}}

  - name: The VP for Versailles and the toll are told even if the totals are unknown
    state:
      <<: *crowded
      countries: {FRA: {vp: null, treasury: null}}
      events: {V.9: {since: 36, opening: true, toll_settled: [ENG], levels_lost: {}, versailles_paid: 0}}
    steps:
      - {by: HOL, do: pay_fleet_toll, levels: 4, expect: {reasons: {moves: {amount: 40}, treasury: {country: FRA}}, refers: []}}
      - {do: set, fact: countries.FRA.treasury, value: 300}
      - {by: FRA, do: pay_versailles, amount: 300, expect: {reasons: {moves: {amount: 100}, vp: {}}, refers: []}}
    expect: {state: {countries.FRA.vp: unknown, countries.FRA.treasury: 0}}

  - name: The toll is for none to all of a power's levels, and is asked once and before its competition
    state:
      colonies: null
      manufactures_available: null
      fleets:
        - {owner: HOL, zone: CTZ France, level: 4}
        - {owner: ENG, zone: CTZ France, level: 3}
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      events: {V.9: &id001 {since: 36, opening: true, toll_settled: &id002 [ENG], levels_lost: &id003 {}, versailles_paid: 0}}
    steps:
      - by: ENG
        do: pay_fleet_toll
        levels: 4
        expect: {verdict: illegal, clause: V.9.events.2, not_reasons: [out_of_range, toll_comes_first]}
      - by: HOL
        do: lose_to_competition
        levels: 5
        expect: {verdict: illegal, clause: V.9.events.3, reasons: toll_comes_first, not_reasons: out_of_range}
    expect:
      options:
        do: pay_fleet_toll
        legal: &toll HOL pays the toll on 0 of its fleet levels in CTZ France
        choices: {*toll: {levels: {range: [0, 4]}}}

  - name: The competition takes from one level to all
    state:
      colonies: null
      manufactures_available: null
      fleets:
        - {owner: ENG, zone: CTZ France, level: 3}
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      events: {V.9: *id001}
    expect:
      options:
        do: lose_to_competition
        legal: &loss ENG loses 1 of its fleet levels in CTZ France to mandatory competition
        choices: {*loss: {levels: {range: [1, 3]}}}

  - name: A state with a minor's fleet in CTZ France under Colbert opens with a warning
    state: {fleets: &venetian [{owner: Venice, zone: CTZ France, level: 1}], events: {V.9: {since: 35}}}
    expect: {warnings: [V.9.events.2]}

  - name: A minor's fleet in CTZ France is in order if the event was declined
    state: {fleets: *venetian, events: {V.9: {status: finished, marked_off: true}}}
    expect: {warnings: []}

  # V.9.events.3
  - name: A level lost to the toll and one lost to competition add up to a CB for the period
    state: *crowded
    steps:
      - {event: V.9}
      - {by: FRA, do: lose_to_competition, levels: 1, expect: {verdict: illegal, clause: V.9.events.3}}
      - {by: ENG, do: pay_fleet_toll, levels: 2}
      - {by: HOL, do: lose_to_competition, levels: 1, expect: {verdict: illegal, clause: V.9.events.3, reasons: toll_comes_first}}
      - {by: HOL, do: pay_fleet_toll, levels: 4}
      - {by: ENG, do: lose_to_competition, levels: 3, expect: {verdict: illegal, clause: V.9.events.3}}
      - {by: ENG, do: lose_to_competition, levels: 1, expect: {fires: V.9.events.3}}
      - {by: FRA, do: lose_to_competition, levels: 2}
      - {do: end_turn}
      - {by: HOL, do: lose_to_competition, levels: 1, expect: {verdict: illegal, clause: V.9.events.3}}
    expect:
      state: {fleets.ENG.CTZ France.level: 1, fleets.HOL.CTZ France.level: 4, fleets.FRA.CTZ France.level: 4}
      in_force: {V.9.events.4: {holds_cb: {holder: ENG, target: FRA}, through: {time: 42}}}
      options: {by: ENG, legal: [ENG declares war on FRA using V.9]}

  - name: The competition takes a level at least, from a major, and the toll is paid once
    state: {<<: *crowded, events: {V.9: {since: 36, opening: true, toll_settled: [HOL, ENG], levels_lost: {}}}}
    steps:
      - {by: HOL, do: pay_fleet_toll, levels: 4, expect: {verdict: illegal, clause: V.9.events.2}}
      - {by: Portugal, do: lose_to_competition, levels: 1, expect: {verdict: illegal, clause: V.9.events.3}}
      - {by: FRA, do: lose_to_competition, levels: 1}
      - {by: HOL, do: lose_to_competition, levels: 4}
    expect: {state: {fleets.HOL.CTZ France: false, events.V.9.levels_lost.HOL: 4, events.V.9.levels_lost.FRA: 0}}

  - name: Toll and competition belong to the turn of the event
    state: {<<: *crowded, turn: 37, events: {V.9: {since: 36, opening: true, toll_settled: [ENG]}}}
    steps:
      - {by: ENG, do: lose_to_competition, levels: 1, expect: {verdict: illegal, clause: V.9.events.3}}
    expect: {pending: []}

  - name: The fleets of minors go when the event takes effect, and not when it is declined
    state: *crowded
    steps:
      - {event: V.9, outcome: declined}
    expect: {state: {fleets.Portugal.CTZ France: true}}

  - name: The competition waits until every power has settled its toll
    state:
      colonies: null
      manufactures_available: null
      fleets:
        - {owner: HOL, zone: CTZ France, level: 4}
        - {owner: ENG, zone: CTZ France, level: 3}
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      events: {V.9: *id001}
    steps:
      - &early
        by: ENG
        do: lose_to_competition
        levels: 1
        expect: {verdict: illegal, clause: V.9.events.3, reasons: {toll_comes_first: {country: HOL}}}
      - {by: HOL, do: pay_fleet_toll, levels: 4}
      - {<<: *early, expect: {fires: V.9.events.3}}
    expect: {state: {fleets.ENG.CTZ France.level: 2}}

  - name: A loss to competition with no foreign fleet left brings a warning
    state:
      fleets: [{owner: FRA, zone: CTZ France, level: 6}, {owner: HOL, zone: CTZ France, level: 1}]
      events: {V.9: {since: 36, opening: true, levels_lost: {}}}
    steps:
      - {by: HOL, do: pay_fleet_toll, levels: 0}
      - {by: FRA, do: lose_to_competition, levels: 1}
    expect: {warnings: [V.9.events.3]}

  - name: A loss to competition beside a foreign fleet brings no warning, and neither does another step
    state:
      fleets: [{owner: FRA, zone: CTZ France, level: 6}, {owner: HOL, zone: CTZ France, level: 1}]
      events: {V.9: {since: 36, opening: true, toll_settled: [HOL], levels_lost: {}}}
    steps:
      - {by: FRA, do: lose_to_competition, levels: 1}
      - {by: HOL, do: lose_to_competition, levels: 1}
      - {by: FRA, do: spend_grant, amount: 1, units: warships}
    expect: {warnings: []}

  # V.9.events.4
  - name: By the other reading no claim outlasts the monarch
    state:
      <<: *crowded
      turn: 55
      events: {V.9: {status: finished, since: 54, versailles_paid: 0, annulled_for: [ENG], levels_lost: {HOL: 2}}}
      readings: {colbert_duration: ends_with_monarch}
    expect: {not_in_force: [V.9.events.4, V.9.diplomacy.1, V.9.administration.1, V.9.administration.6, V.9.peace.1]}

  - name: A stated period that the calendar has not reached is not over
    state: {turn: 40, period: VI, events: {V.9: {status: finished, since: 39, levels_lost: {HOL: 2}}}}
    expect: {in_force: {V.9.events.4: HOL}}

  - name: A stated period that has outlasted the calendar is not over
    state:
      colonies: null
      manufactures_available: null
      turn: 44
      fleets:
        - {owner: HOL, zone: CTZ France, level: 4}
        - {owner: ENG, zone: CTZ France, level: 3}
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      events: {V.9: {since: 40, opening: true, toll_settled: *id002, levels_lost: {HOL: 2}, versailles_paid: 0, status: finished}}
      period: V
    expect:
      in_force:
        V.9.events.4: {holds_cb: {holder: HOL, target: FRA}, colbert_period_ends: {period: v}}
        V.9.administration.1: {colbert_basic_force: {}, colbert_period_ends: {period: v}}

  # V.9.events.5
  - name: No Art manufacture is available, and the event is accepted from an offer
    state: {manufactures_available: {Art: false}}
    steps:
      - {event: V.9, outcome: offered}
      - {by: FRA, do: accept_event, expect: {misses: V.9.events.5, refers: []}}
    expect: {state: {countries.FRA.manufactures.Art: 1, fleets.FRA.CTZ France.level: 5}}

  # V.9.diplomacy.1
  - name: As written the heading and the clauses clash
    state: {turn: 37, events: {V.9: {since: 36}}, readings: {colbert_duration: literal}}
    steps:
      - by: FRA
        do: monarch_dies
        expect:
          verdict: undecided
          clause: [V.9, V.9.diplomacy.1, V.9.administration.3, V.9.administration.4, V.9.administration.5]

  - name: FRA's CB is against those in its CTZ
    state: {<<: [*crowded, &later {turn: 45, events: {V.9: {status: finished, since: 36}}}]}
    steps:
      - {by: FRA, do: declare_war, against: [SPA], cb: V.9, expect: {verdict: illegal, clause: V.9.diplomacy.1, misses: V.9.diplomacy.1}}
      - {by: FRA, do: declare_war, against: [HOL], cb: V.9, expect: {clause: V.9.diplomacy.1, fires: V.9.diplomacy.1}}

  # V.9.administration.1
  - name: The F- and the losers' CB end with the period once Colbert is gone
    state: {turn: 43, events: {V.9: {status: finished, since: 42, levels_lost: {HOL: 2}}}}
    expect: {not_in_force: [V.9.administration.1, V.9.events.4]}

  - name: Colbert lives into Period VI, and so does the F-
    state: {turn: 43, events: {V.9: {since: 41, levels_lost: {HOL: 2}}}}
    expect: {in_force: {V.9.administration.1: colbert_basic_force}, not_in_force: V.9.events.4}

  - name: The current period is the one in which the event came
    state: {turn: 60, events: {V.9: {status: finished, since: 53, levels_lost: {HOL: 2}}}}
    expect: {in_force: {V.9.administration.1: {colbert_basic_force: {until: for_good}}, V.9.events.4: HOL}}

  - name: By the other reading everything ends with the monarch
    state: {turn: 37, events: {V.9: {since: 36, versailles_paid: 0}}, readings: {colbert_duration: ends_with_monarch}}
    steps:
      - {by: FRA, do: monarch_dies}
    expect: {not_in_force: [V.9.administration.1, V.9.administration.3, V.9.administration.5, V.9.administration.6]}

  - name: To overpay the toll buys no level, and the tolls are forgotten after the events phase
    state:
      colonies: null
      manufactures_available: null
      fleets:
        - {owner: HOL, zone: CTZ France, level: 4}
        - {owner: ENG, zone: CTZ France, level: 3}
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      events: {V.9: *id001}
    steps:
      - {by: HOL, do: pay_fleet_toll, levels: 5, override: a gift to the king}
      - {by: FRA, do: spend_grant, amount: 1, units: warships}
    expect:
      state: {fleets.HOL.CTZ France.level: 4, events.V.9.toll_settled.HOL: false}
      in_force: {V.9.administration.1: {colbert_basic_force: {until: colbert_or_period_ends}}}

  - name: Without a list of fleets, no minor's fleet is guessed at
    state:
      fleets: null
      colonies: null
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      manufactures_available: {Art: false}
    steps:
      - {event: V.9, expect: {never_says: no commercial fleet left}}

  - name: What was for Period VI does not last through Period VII
    state:
      colonies: null
      manufactures_available: null
      turn: 53
      fleets:
        - {owner: HOL, zone: CTZ France, level: 4}
        - {owner: ENG, zone: CTZ France, level: 3}
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      events: {V.9: {since: 52, opening: true, toll_settled: *id002, levels_lost: {HOL: 2}, versailles_paid: 0, status: finished}}
    expect: {not_in_force: [V.9.administration.1, V.9.events.4]}

  # V.9.administration.2
  - name: The 150d buy warships, in the first turn only
    state: {events: {V.9: {since: 36, versailles_paid: 0}}}
    steps:
      - {by: FRA, do: spend_grant, amount: 150, units: infantry, expect: {verdict: illegal, clause: V.9.administration.2}}
      - {by: FRA, do: spend_grant, amount: 100, units: warships, expect: {fires: V.9.administration.2}}
      - {by: FRA, do: spend_grant, amount: 51, units: warships, expect: {verdict: illegal, clause: V.9.administration.2}}
      - {by: FRA, do: spend_grant, amount: 49, units: warships}
      - {do: end_turn}
      - {by: FRA, do: spend_grant, amount: 1, units: warships, expect: {verdict: illegal, clause: V.9.administration.2}}
    expect: {state: {countries.FRA.treasury: 400}, not_in_force: V.9.administration.2}

  - name: The grant can be spent to the last ducat
    state: {events: {V.9: {since: 36, grant_spent: 149}}}
    steps:
      - {by: FRA, do: spend_grant, amount: 1, units: warships}
    expect: {not_in_force: V.9.administration.2}

  - name: A grant that is spent buys nothing, and Versailles takes any sum
    state:
      colonies: null
      manufactures_available: null
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null, treasury: 12000}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      events: {V.9: {since: 36, opening: true, toll_settled: *id002, levels_lost: *id003, versailles_paid: 0, grant_spent: 150}}
    steps:
      - by: FRA
        do: spend_grant
        amount: 1
        units: infantry
        expect: {verdict: illegal, clause: V.9.administration.2, not_reasons: not_in_pool}
      - by: FRA
        do: declare_war
        against: [HOL]
        cb: V.9
        expect: {verdict: illegal, clause: V.9.diplomacy.1, never_says: V.9.events.4}
    expect:
      options:
        do: pay_versailles
        legal: FRA pays 1d for Versailles
        choices: {FRA pays 1d for Versailles: {amount: {range: [1, 9999]}}}

  - name: An event that is typed in as over has no first turn left
    state:
      colonies: null
      manufactures_available: null
      fleets:
        - {owner: HOL, zone: CTZ France, level: 4}
        - {owner: ENG, zone: CTZ France, level: 3}
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      events: {V.9: {since: 36, opening: true, toll_settled: *id002, levels_lost: *id003, versailles_paid: 0, status: finished}}
    expect: {not_in_force: V.9.administration.2}

  - name: What the game master lets FRA spend beyond its grant is recorded
    state: {events: {V.9: {since: 36, versailles_paid: 0}}}
    steps:
      - {by: FRA, do: spend_grant, amount: 160, units: warships, override: a larger grant}
    expect: {state: {events.V.9.grant_spent: 160}, not_in_force: V.9.administration.2}

  # V.9.administration.3
  - name: New foreign levels in CTZ France are taxed, and minors stay out
    state: *later
    steps:
      - {by: ENG, do: place_fleet, zone: CTZ France, levels: 3, expect: {verdict: illegal, clause: V.9.administration.3}}
      - {by: HOL, do: place_fleet, zone: CTZ France, levels: 2, expect: {fires: V.9.administration.3}}
      - {by: HOL, do: place_fleet, zone: Atlantic, levels: 1, expect: {misses: V.9.administration.3}}
      - {by: FRA, do: place_fleet, zone: CTZ France, levels: 1, expect: {misses: V.9.administration.3}}
      - {by: Portugal, do: place_fleet, zone: CTZ France, levels: 1, expect: {verdict: illegal, clause: V.9.events.2}}
      - {by: Portugal, do: place_fleet, zone: Atlantic, levels: 1}
    expect:
      state: {countries.HOL.treasury: 80, countries.FRA.treasury: 420}
      in_force: {V.9.diplomacy.1: {holds_cb: {holder: FRA, target: HOL, until: for_good}}}

  - name: Levels in CTZ France that SPA only hands over as spoils are not new, and pay no tax
    state: &spoils
      fleets: [{owner: SPA, zone: CTZ France, level: 4}, {owner: SPA, zone: Atlantic, level: 3}]
      countries: {ENG: {treasury: 20}, SPA: {treasury: 50, provinces: []}}
      events:
        V.7: {status: finished, heir: Habsburgs, result: defeat, open_terms: [dutch-spoils, english-spoils]}
        V.9: {since: 30}
    steps:
      - {by: HOL, do: take_spoils, fleet: {CTZ France: 1}, expect: {misses: V.9.administration.3}}
    expect: {state: {countries.HOL.treasury: 100, countries.FRA.treasury: 400}, readings: colbert_levels_handed_over}

  - name: By the other reading the new owner pays the tax on them, to its last ducat
    state: {<<: *spoils, readings: &taxed {colbert_levels_handed_over: taxed}}
    steps:
      - {by: HOL, do: take_spoils, fleet: {CTZ France: 1}, expect: {fires: V.9.administration.3}}
      - {by: ENG, do: take_spoils, fleet: {CTZ France: 2}}
    expect:
      state: {countries.HOL.treasury: 90, countries.ENG.treasury: 0, countries.SPA.treasury: 50, countries.FRA.treasury: 430}

  - name: Spoils elsewhere pay no tax, and a tax that cannot be paid leaves the spoils undecided
    state: {<<: *spoils, readings: *taxed}
    steps:
      - {by: HOL, do: take_spoils, fleet: {Atlantic: 3}, expect: {misses: V.9.administration.3}}
      - {by: ENG, do: take_spoils, fleet: {CTZ France: 3}, expect: {verdict: undecided, clause: V.9.administration.3}}

  - name: A power that had the rules annulled pays no tax on its spoils
    state: {<<: *spoils, readings: *taxed}
    steps:
      - {do: set, fact: events.V.9.annulled_for, value: [HOL]}
      - {by: HOL, do: take_spoils, fleet: {CTZ France: 1}, expect: {misses: V.9.administration.3}}

  - name: Spoils pay no tax if FRA declined the event
    state: {<<: *spoils, readings: *taxed}
    steps:
      - {do: set, facts: {events: {V.9: {status: finished, marked_off: true}}}}
      - {by: HOL, do: take_spoils, fleet: {CTZ France: 1}, expect: {misses: V.9.administration.3}}

  - name: A typed-in event is assumed to be annulled for nobody
    state: {countries: {HOL: {treasury: 5}}, events: {V.9: {since: 35}}}
    steps:
      - {by: HOL, do: place_fleet, zone: CTZ France, levels: 1, expect: {verdict: illegal, clause: V.9.administration.3}}
    expect: {assumed: events.V.9.annulled_for}

  # V.9.administration.4
  - name: FRA may decline
    steps:
      - {event: V.9, outcome: declined, expect: {clause: V.9.pre.1, fires: V.9.pre.1, misses: [V.9.events.2, V.9.events.5]}}
      - {by: FRA, do: raise_dti, expect: {verdict: illegal, clause: base.limit}}
      - {by: FRA, do: pay_versailles, amount: 50, expect: {verdict: illegal, clause: V.9.administration.6}}
      - {by: HOL, do: place_fleet, zone: CTZ France, levels: 1, expect: {misses: V.9.administration.3}}
      - {by: Portugal, do: place_fleet, zone: CTZ France, levels: 1}
      - {by: FRA, do: compete, against: HOL, zone: CTZ France, expect: {misses: V.9.administration.4}}
      - {by: HOL, do: compete, against: FRA, zone: CTZ France, expect: {misses: V.9.administration.4}}
    expect:
      state: {events.V.9.played: 1, countries.HOL.treasury: 100}
      not_in_force: [V.9.events.1, V.9.events.2, V.9.diplomacy.1, V.9.administration.1, V.9.administration.2,
                     V.9.administration.3, V.9.administration.4, V.9.administration.5, V.9.administration.6]

  - name: The +5 is FRA's, in its CTZ, and it has one attempt more
    state: {<<: [*crowded, *later]}
    steps:
      - {by: FRA, do: compete, against: HOL, zone: CTZ France, expect: {clause: V.9.administration.4, fires: V.9.administration.4, reasons: colbert_bonus_applies}}
      - {by: FRA, do: compete, against: SPA, zone: Atlantic, expect: {misses: V.9.administration.4, fires: V.9.administration.5}}
      - {by: FRA, do: compete, against: HOL, zone: CTZ France, expect: {verdict: illegal, clause: base.limit, misses: V.9.administration.5}}
      - {by: HOL, do: compete, against: FRA, zone: CTZ France, expect: {reasons: colbert_no_malus, never_says: adds +5}}
      - {by: HOL, do: compete, against: ENG, zone: CTZ France, expect: {misses: V.9.administration.4}}

  - name: Each of FRA's other limits is one higher, and nobody else's
    state: *later
    steps:
      - {by: FRA, do: raise_dti}
      - {by: FRA, do: raise_dti, expect: {verdict: illegal, clause: base.limit}}
      - {by: FRA, do: raise_fti, expect: {reasons: {limit_raised: {country: FRA, limited: fti, amount: 1}}, never_says: DTI limit}}
      - {by: FRA, do: found, province: Quebec, kind: COL, area: Canada}
      - {by: FRA, do: found, province: Pondichery, kind: TP, area: Carnatic}
      - {by: HOL, do: raise_dti, expect: {verdict: illegal, clause: base.limit}}

  # V.9.administration.6
  - name: The sixth payment of 50d, on T+5, earns 100 VP, once
    state: {turn: 40, events: {V.9: {since: 36, versailles_paid: 200}}}
    steps:
      - {by: FRA, do: pay_versailles, amount: 401, expect: {verdict: illegal, clause: V.9.administration.6}}
      - {by: HOL, do: pay_versailles, amount: 50, expect: {verdict: illegal, clause: V.9.administration.6}}
      - {by: FRA, do: pay_versailles, amount: 50, expect: {reasons: {versailles_account: {total: 250}}, never_says: VP total}}
      - {do: end_turn}
      - {by: FRA, do: pay_versailles, amount: 49, expect: {never_says: VP total}}
      - {by: FRA, do: pay_versailles, amount: 1, expect: {fires: V.9.administration.6}}
      - {by: FRA, do: pay_versailles, amount: 10, expect: {clause: base.waste}}
    expect: {state: {countries.FRA.vp: 200, countries.FRA.treasury: 290}, not_in_force: V.9.administration.6}

  - name: A payment for Versailles on T+6 earns nothing, and nothing is refunded
    state: {turn: 42, events: {V.9: {since: 36, versailles_paid: 250}}}
    steps:
      - {by: FRA, do: pay_versailles, amount: 50, expect: {clause: base.waste}}
    expect:
      state: {countries.FRA.vp: 100, countries.FRA.treasury: 350}
      not_in_force: V.9.administration.6
      readings: versailles_idle_payment

  - name: By the other reading a late payment for Versailles is refused
    state: {turn: 42, events: {V.9: {since: 36, versailles_paid: 250}}, readings: {versailles_idle_payment: refused}}
    steps:
      - {by: FRA, do: pay_versailles, amount: 50, expect: {verdict: illegal, clause: V.9.administration.6, reasons: versailles_too_late}}

  - name: The six turns outlast Colbert
    state: {turn: 41, events: {V.9: {status: finished, since: 36, versailles_paid: 0}}}
    expect: {in_force: {V.9.administration.6: {versailles_prize: {}, through: {time: 41}}}}

  - name: Nothing stands of an event that was declined, whatever its details say
    state:
      <<: *crowded
      events: {V.9: {status: finished, marked_off: true, since: 36, versailles_paid: 300, annulled_for: [ENG], levels_lost: {HOL: 2}}}
    steps:
      - {by: FRA, do: pay_versailles, amount: 1, expect: {verdict: illegal, clause: V.9.administration.6, not_reasons: [versailles_is_finished, versailles_too_late]}}
      - {by: FRA, do: spend_grant, amount: 1, units: warships, expect: {verdict: illegal, clause: V.9.administration.2}}
    expect: {not_in_force: [V.9.events.4, V.9.diplomacy.1, V.9.peace.1]}

  - name: Versailles takes any sum at once, and a payment that the game master lets stand earns no second prize
    state: {countries: {FRA: {treasury: 12000}}, events: {V.9: {since: 36, versailles_paid: 0}}, readings: {versailles_idle_payment: refused}}
    steps:
      - {by: FRA, do: pay_versailles, amount: 9999}
      - {by: FRA, do: pay_versailles, amount: 1, override: a gift to the king}
    expect: {state: {countries.FRA.vp: 200, countries.FRA.treasury: 2000}}

  - name: Versailles earns no second reward after its total is corrected
    state: {events: {V.9: {since: 36, versailles_paid: 250}}}
    steps:
      - {by: FRA, do: pay_versailles, amount: 50, expect: {reasons: {moves: {amount: 100}, vp: {}}}}
      - {do: set, fact: events.V.9.versailles_paid, value: 280}
      - {by: FRA, do: pay_versailles, amount: 20, expect: {never_says: VP total}}
    expect:
      state: {countries.FRA.vp: 200, countries.FRA.treasury: 330}
      warnings: [V.9.administration.6]

  - name: The reward is recorded as it is paid
    state: {events: {V.9: {since: 36, versailles_paid: 250}}}
    steps:
      - {by: FRA, do: pay_versailles, amount: 50}
    expect: {state: {events.V.9.versailles_rewarded: true}, warnings: []}

  - name: A total that was typed in as complete has had its reward
    state: {events: {V.9: {since: 36, versailles_paid: 300}}}
    steps:
      - {do: set, fact: events.V.9.versailles_paid, value: 250}
      - {by: FRA, do: pay_versailles, amount: 10}
    expect: {state: {events.V.9.versailles_rewarded: true}, not_in_force: V.9.administration.6, warnings: []}

  - name: To state or correct a total that was not complete leaves the reward to be earned
    state: {events: {V.9: {since: 36}}}
    steps:
      - {do: set, fact: events.V.9.versailles_paid, value: 200}
      - {do: set, fact: events.V.9.versailles_paid, value: 250}
      - {by: FRA, do: pay_versailles, amount: 50}
    expect: {state: {countries.FRA.vp: 200}}

  - name: A late payment that the game master lets stand counts, unless he names it as wasted
    state: {turn: 42, events: {V.9: {since: 36, versailles_paid: 250}}}
    steps:
      - {by: FRA, do: pay_versailles, amount: 50, override: on credit, clause: base.waste, expect: {never_says: VP total}}
      - {by: FRA, do: pay_versailles, amount: 50, override: the mail was lost, expect: {reasons: {moves: {amount: 100}, vp: {}}}}
    expect: {state: {countries.FRA.vp: 200, events.V.9.versailles_paid: 300}}

  - name: A palace that was typed in as finished earns nothing from a payment that the game master lets stand
    state: {events: {V.9: {since: 36, versailles_paid: 300}}, readings: {versailles_idle_payment: refused}}
    steps:
      - {by: FRA, do: pay_versailles, amount: 1, override: a gift to the king}
    expect: {state: {countries.FRA.vp: 100, events.V.9.versailles_rewarded: false}}

  # V.9.peace.1
  - name: Annulment replaces all other terms, frees only HOL, and leaves the limits
    state:
      <<: [*crowded, *later]
      wars: [{attackers: [HOL], defenders: [FRA]}]
      provinces: {Artois: {owner: FRA}}
    steps:
      - &claim
        by: HOL
        do: make_peace
        with: [FRA]
        result: victory
        unconditional: true
        annulment: [HOL]
        cede: {Artois: HOL}
        expect: {verdict: illegal, clause: V.9.peace.1, reasons: annulment_is_the_only_term}
      - {<<: *claim, cede: null, unconditional: null, expect: {verdict: illegal, clause: V.9.peace.1, misses: V.9.peace.1}}
      - {<<: *claim, cede: null, annulment: [HOL, ENG], expect: {verdict: illegal, clause: V.9.peace.1, reasons: {annulment_needs_surrender: {country: ENG}}}}
      - {<<: *claim, cede: null, expect: {clause: V.9.peace.1, fires: V.9.peace.1}}
      - {do: end_turn}
      - {by: FRA, do: declare_war, against: [HOL], cb: V.9, expect: {verdict: illegal, clause: V.9.diplomacy.1}}
      - {by: HOL, do: place_fleet, zone: CTZ France, levels: 1, expect: {misses: V.9.administration.3}}
      - {by: ENG, do: place_fleet, zone: CTZ France, levels: 1, expect: {fires: V.9.administration.3}}
      - {by: FRA, do: compete, against: HOL, zone: CTZ France, expect: {never_says: adds +5}}
      - {by: FRA, do: raise_dti}
    expect:
      in_force: {V.9.peace.1: HOL, V.9.diplomacy.1: ENG}
      options: {do: compete, legal: [FRA competes against ENG in CTZ France]}

  - name: The claim is listed for FRA's major enemies that are still bound
    state:
      turn: 45
      events: {V.9: {status: finished, since: 36, annulled_for: [ENG]}}
      wars: [{attackers: [HOL, ENG, Sweden], defenders: [FRA]}]
    steps:
      - {<<: *claim, cede: null, by: ENG, annulment: [ENG], expect: {verdict: illegal, clause: V.9.peace.1, reasons: {nothing_to_annul: {country: ENG}}}}
    expect:
      options: {do: make_peace, legal: ["HOL makes peace with FRA: victory, unconditional yes, annulment HOL"]}

  - name: An ordinary victory annuls nothing, and there is nothing to annul before the event
    state: {wars: [{attackers: [HOL], defenders: [FRA]}]}
    steps:
      - {<<: *claim, cede: null, expect: {verdict: illegal, clause: V.9.peace.1}}
      - {<<: *claim, cede: null, annulment: null, expect: {misses: V.9.peace.1}}

  - name: The claim does not lift a ban on the peace
    state:
      turn: 45
      events: {V.9: {status: finished, since: 36}, V.7: {since: 44, heir: FRA}}
      wars: [{attackers: [HOL], defenders: [FRA, SPA], cause: V.7}]
    steps:
      - {<<: *claim, cede: null, informal: true, expect: {verdict: illegal, clause: [V.7.peace.1, V.7.peace.4]}}

  - name: FRA has nothing to annul, and a peace without the claim may cede provinces
    state:
      <<: *later
      wars: [{attackers: [HOL], defenders: [FRA]}]
      provinces: {Artois: {owner: FRA}}
    steps:
      - {<<: *claim, cede: null, annulment: [FRA], expect: {verdict: illegal, clause: V.9.peace.1, reasons: {nothing_to_annul: {country: FRA}}}}
      - {<<: *claim, annulment: null, expect: {misses: V.9.peace.1}}
    expect: {not_in_force: V.9.peace.1}

  - name: The annulment is no ground for the peace of a power that is freed already, or not at war with FRA
    state:
      colonies: null
      manufactures_available: null
      turn: 45
      wars:
        - {attackers: [ENG], defenders: [FRA]}
        - {attackers: [HOL], defenders: [SPA]}
      fleets:
        - {owner: HOL, zone: CTZ France, level: 4}
        - {owner: ENG, zone: CTZ France, level: 3}
      countries: {FRA: {vp: null, dti: null, fti: null, manufactures: null, limits: null}, HOL: {dti: null, limits: null}, ENG: {treasury: 100}}
      events: {V.9: {since: 36, opening: true, toll_settled: *id002, levels_lost: *id003, versailles_paid: 0, status: finished, annulled_for: [ENG]}}
    steps:
      - &peace
        by: ENG
        do: make_peace
        with: [FRA]
        result: victory
        clause: V.9.peace.1
        expect: {verdict: illegal, clause: V.9.peace.1, reasons: not_granted}
      - {<<: *peace, by: HOL, with: [SPA]}
