state:
  game: eu
  turn: 39
  wars: []
  fleets: []
  colonies: []
  countries:
    FRA: {faith: counter-reform, stability: 2, vp: 100, dti: 3, fti: 2}
    HOL: {faith: protestant}
    ENG: {faith: protestant}
    SPA: {faith: counter-reform}

cases:
  # V.8.pre.1
  - name: A protestant FRA marks the event off as played, and so does a refusal
    state: {countries: {FRA: {faith: protestant}}}
    steps:
      - {event: V.8, expect: {verdict: illegal, clause: V.8.pre.1}}
      - {event: V.8, outcome: mark_off_played, expect: {clause: V.8.pre.1, fires: V.8.pre.1, misses: [V.8.pre.2, V.8.events.1, V.8.events.4]}}
    expect: {state: {events.V.8.played: 1, countries.FRA.vp: 100, countries.FRA.stability: 2}}

  - name: With nothing to choose from, the losses and 30 VP are all
    steps:
      - {event: V.8, expect: {clause: [V.8.pre.1, V.8.pre.2], fires: [V.8.events.1, V.8.events.4], misses: V.8.events.2, refers: []}}
      - {do: end_turn}
    expect:
      state: {countries.FRA.vp: 130, countries.FRA.stability: 1, countries.FRA.dti: 2, countries.FRA.fti: 1, events.V.8.status: finished}

  # V.8.pre.2
  - name: A catholic FRA that declines gains and loses nothing
    state: {fleets: [{owner: FRA, zone: Atlantic, level: 2}, {owner: HOL, zone: Atlantic, level: 2}]}
    steps:
      - {event: V.8, outcome: declined, expect: {clause: V.8.pre.2, fires: V.8.pre.2, misses: [V.8.pre.1, V.8.events.3]}}
    expect: {state: {events.V.8.played: 1, countries.FRA.vp: 100, countries.FRA.dti: 3}, pending: []}

  - name: As written, nothing is unclear in an event that is declined
    state: {readings: &literal {expulsion_bounds: literal, expulsion_no_shared_zone: literal, expulsion_other_protestants: literal}}
    steps:
      - {event: V.8, outcome: declined, expect: {clause: V.8.pre.2}}

  # V.8.events.1
  - name: The losses stop at the floors
    state: {lowest_trade_index: 1, countries: {FRA: {stability: -3, dti: 1, fti: 1}}}
    steps:
      - {event: V.8, expect: {misses: V.8.events.1}}
    expect:
      state: {countries.FRA.stability: -3, countries.FRA.dti: 1, countries.FRA.fti: 1}
      readings: expulsion_bounds

  - name: Without a stated floor, an index of 1 is in doubt
    state: {countries: {FRA: {stability: -2, dti: 1, fti: 0}}}
    steps:
      - {event: V.8}
    expect: {state: {countries.FRA.stability: -3, countries.FRA.dti: unknown, countries.FRA.fti: 0}}

  - name: As written, stability falls off its scale
    state: {countries: {FRA: {stability: -3}}, readings: {expulsion_bounds: literal}}
    steps:
      - {event: V.8, expect: {verdict: undecided, clause: V.8.events.1}}

  # V.8.events.2
  - name: Enemy units in France bring 50 conscripts
    state: {wars: [{attackers: [SPA], defenders: [FRA]}], countries: {FRA: {invaded: true}}}
    steps:
      - {event: V.8, expect: {fires: V.8.events.2, refers: V.8.events.2, reasons: conscripts_received}}

  - name: A war alone brings no conscripts
    state: {wars: [{attackers: [SPA], defenders: [FRA]}], countries: {FRA: {invaded: false}}}
    steps:
      - {event: V.8, expect: {misses: [V.8.events.2], refers: []}}

  - name: HOL comes before SPA, and a refusal brings no conscripts
    state:
      wars: [{attackers: [SPA], defenders: [FRA]}]
      countries: {FRA: {invaded: true}, ENG: {faith: conciliatory}, SPA: {faith: protestant}}
      colonies: [{province: Lima, owner: SPA, kind: COL, level: 2}]
    steps:
      - {event: V.8, outcome: offered, expect: {refers: []}}
      - {by: FRA, do: accept_event, expect: {refers: V.8.events.2}}
    expect: {pending: []}

  - name: As written, nothing is unclear if a listed power gains both
    state:
      <<: &rich
        fleets:
          - {owner: FRA, zone: Atlantic, level: 3}
          - {owner: HOL, zone: Atlantic, level: 1}
          - {owner: ENG, zone: Atlantic, level: 1}
          - {owner: FRA, zone: Baltic, level: 1}
          - {owner: HOL, zone: Indian, level: 1}
          - {owner: FRA, zone: CTZ France, level: 2}
          - {owner: HOL, zone: CTZ France, level: 2}
        colonies:
          - {province: Cape, owner: HOL, kind: COL, level: 3}
          - {province: Java, owner: HOL, kind: COL, level: 5}
          - {province: Ceylon, owner: HOL, kind: TP, level: 2}
          - {province: Boston, owner: ENG, kind: COL, level: 2}
      readings: *literal
    steps:
      - {event: V.8}
    expect: {state: {countries.FRA.stability: 1}}

  # V.8.events.3
  - name: HOL alone gains, and only in a shared STZ and a COL of its own
    state: *rich
    steps:
      - {event: V.8}
      - {by: ENG, do: take_fleet_level, zone: Atlantic, expect: {verdict: illegal, clause: V.8.events.3, reasons: not_the_refuge, not_reasons: not_a_shared_stz}}
      - {by: HOL, do: take_fleet_level, zone: CTZ France, expect: {verdict: illegal, clause: V.8.events.3, reasons: not_a_shared_stz}}
      - {by: HOL, do: settle_refugees, province: Ceylon, expect: {verdict: illegal, clause: V.8.events.3, reasons: not_own_colony}}
      - {by: HOL, do: take_fleet_level, zone: Atlantic, expect: {fires: V.8.events.3}}
      - {do: end_turn, expect: {verdict: illegal, clause: V.8.events.3, reasons: {still_owed: {}, choose_refugee_colony: {}}, not_reasons: choose_fleet_to_take}}
      - {by: HOL, do: settle_refugees, province: Cape}
    expect:
      state:
        fleets.FRA.Atlantic.level: 2
        fleets.HOL.Atlantic.level: 2
        fleets.ENG.Atlantic.level: 1
        colonies.Cape.level: 5
      pending: []
      options: {legal: []}

  - name: The choices are listed
    state: {<<: *rich, events: {V.8: {since: 39, fleet_due: true, colony_due: true}}}
    expect:
      options:
        legal:
          - HOL takes a French fleet level in Atlantic
          - HOL settles the refugees in Cape
          - HOL settles the refugees in Java
        mandatory: true

  - name: An event of an earlier turn owes nothing
    state: {<<: *rich, events: {V.8: {since: 38, fleet_due: true, colony_due: true}}}
    expect: {pending: []}

  - name: A COL stops at level 6, and the fleet is still owed
    state: {<<: *rich, events: {V.8: {since: 39, fleet_due: true, colony_due: true}}}
    steps:
      - {by: HOL, do: settle_refugees, province: Java}
    expect: {state: {colonies.Java.level: 6}, pending: V.8.events.3}

  - name: As written, the COL outgrows its scale
    state: {<<: *rich, events: {V.8: {since: 39, colony_due: true}}, readings: {expulsion_bounds: literal}}
    steps:
      - {by: HOL, do: settle_refugees, province: Java, expect: {verdict: undecided, clause: V.8.events.3}}

  - name: ENG comes before SPA
    state:
      <<: *rich
      countries: {HOL: {faith: conciliatory}, SPA: {faith: protestant}}
      events: {V.8: {since: 39, fleet_due: true, colony_due: true}}
    expect:
      options: {legal: [ENG takes a French fleet level in Atlantic, ENG settles the refugees in Boston]}

  - name: SPA comes last, no CTZ counts, and a fleet's last level takes the fleet with it
    state:
      countries: {HOL: {faith: conciliatory}, ENG: {faith: conciliatory}, SPA: {faith: protestant}}
      zones: {Venice: {ctz: true}}
      fleets:
        - {owner: FRA, zone: Baltic, level: 1}
        - {owner: SPA, zone: Baltic, level: 1}
        - {owner: FRA, zone: Venice, level: 1}
        - {owner: SPA, zone: Venice, level: 1}
        - {owner: FRA, zone: CTZ Spain, level: 1}
        - {owner: SPA, zone: CTZ Spain, level: 1}
      events: {V.8: {since: 39, fleet_due: true}}
    steps:
      - {by: SPA, do: take_fleet_level, zone: Venice, expect: {verdict: illegal, clause: V.8.events.3}}
      - {by: SPA, do: take_fleet_level, zone: CTZ Spain, expect: {verdict: illegal, clause: V.8.events.3}}
      - {by: SPA, do: take_fleet_level, zone: Baltic}
    expect: {state: {fleets.FRA.Baltic: false, fleets.SPA.Baltic.level: 2}}

  - name: With no shared STZ HOL gains the COL levels, nothing passes on, and FRA keeps its fleet
    state: &apart
      fleets: [{owner: FRA, zone: Atlantic, level: 3}, {owner: ENG, zone: Atlantic, level: 1}]
      colonies: [{province: Cape, owner: HOL, kind: COL, level: 4}]
    steps:
      - {event: V.8}
    expect:
      options: {legal: [HOL settles the refugees in Cape]}
      readings: expulsion_no_shared_zone

  - name: By the other reading, HOL gains nothing without a shared STZ
    state: {<<: *apart, readings: {expulsion_no_shared_zone: nothing}}
    steps:
      - {event: V.8}
    expect: {pending: []}

  - name: Where the COL levels depend on a fleet level, they may follow it
    state: {<<: *rich, readings: {expulsion_no_shared_zone: nothing}}
    steps:
      - {event: V.8}
      - {by: HOL, do: take_fleet_level, zone: Atlantic}
    expect: {pending: V.8.events.3}

  - name: Where the COL levels depend on a fleet level, they may come before it
    state: {<<: *rich, events: {V.8: {since: 39, fleet_due: true, colony_due: true}}, readings: {expulsion_no_shared_zone: nothing}}
    steps:
      - {by: HOL, do: settle_refugees, province: Cape}
    expect: {state: {colonies.Cape.level: 5}}

  - name: As written, the COL levels are left open without a shared STZ
    state: {<<: *apart, readings: {expulsion_no_shared_zone: literal}}
    steps:
      - {event: V.8, expect: {verdict: undecided, clause: V.8.events.3}}

  - name: With no protestant among the three, FRA gives up a level anywhere
    state:
      <<: *rich
      countries: &catholic {HOL: {faith: conciliatory}, ENG: {faith: conciliatory}, RUS: {faith: protestant}}
    steps:
      - {event: V.8}
      - {do: end_turn, expect: {verdict: illegal, clause: V.8.events.3, reasons: {still_owed: {task: choose_fleet_to_lose}}}}
      - {by: FRA, do: lose_fleet_level, zone: Indian, expect: {verdict: illegal, clause: V.8.events.3}}
      - {by: FRA, do: lose_fleet_level, zone: CTZ France}
    expect: {state: {fleets.FRA.CTZ France.level: 1, fleets.HOL.CTZ France.level: 2}, pending: []}

  - name: As written, a protestant RUS leaves the clause without an outcome
    state: {countries: *catholic, readings: {expulsion_other_protestants: literal}}
    steps:
      - {event: V.8, expect: {verdict: undecided, clause: V.8.events.3}}

  - name: FRA with no fleet owes none
    state: {countries: *catholic, events: {V.8: {since: 39, fleet_due: true, colony_due: true}}}
    expect: {pending: []}

  - name: As written, FRA owes a fleet level although it has none
    state: {countries: *catholic, events: {V.8: {since: 39, fleet_due: true}}, readings: {expulsion_bounds: literal}}
    expect: {pending: V.8.events.3, options: {legal: []}}

  - name: As written, HOL owes a COL that it does not have
    state: {events: {V.8: {since: 39, colony_due: true}}, readings: {expulsion_bounds: literal}}
    expect: {pending: V.8.events.3, options: {legal: []}}

  - name: Event 8 lowers the current DTI to 2, and event 9 raises its limit to 5
    state: {countries: {FRA: {limits: {DTI: 4}}}}
    steps:
      - {event: V.9}
      - {event: V.8, expect: {reasons: {moves: {amount: -1, total: 2}, dti: {country: FRA}}, misses: V.9.pre.1}}
      - {by: FRA, do: raise_dti, expect: {reasons: {limit_is: {country: FRA, limited: dti, most: 5}}}}

  - name: Partial lists may lack the zone and the COL that are chosen
    state: {partial: [fleets, colonies], events: {V.8: {since: 39, fleet_due: true, colony_due: true}}}
    steps:
      - {by: HOL, do: take_fleet_level, zone: Baltic, expect: {verdict: undecided, clause: V.8.events.3}}
      - {by: HOL, do: settle_refugees, province: Cape, expect: {verdict: undecided, clause: V.8.events.3}}

  - name: An event that is finished owes nothing, and does not end again
    state: {<<: *rich, events: {V.8: {status: finished, since: 39, fleet_due: true, colony_due: true}}}
    steps:
      - {by: ENG, do: settle_refugees, province: Boston, expect: {verdict: illegal, clause: V.8.events.3, not_reasons: not_the_refuge, never_says: has no COL}}
      - {by: HOL, do: take_fleet_level, zone: Baltic, expect: {verdict: illegal, clause: V.8.events.3, not_reasons: not_a_shared_stz}}
      - {by: HOL, do: collect_colony_income, province: Cape, expect: {never_says: is over}}

  - name: As written, nothing is unclear if no player is protestant
    state:
      <<: *rich
      countries:
        HOL: {faith: conciliatory}
        ENG: {faith: conciliatory}
        RUS: {faith: orthodox}
        TUR: {faith: muslim}
        Sweden: {faith: protestant}
      readings: *literal
    steps:
      - {event: V.8}
    expect: {pending: V.8.events.3}

  - name: As written, FRA owes no level while some player is protestant
    state: {<<: *rich, countries: *catholic, events: {V.8: {since: 39, fleet_due: true}}, readings: *literal}
    steps:
      - {by: FRA, do: lose_fleet_level, zone: Baltic, expect: {verdict: illegal, clause: V.8.events.3}}
      - {do: end_turn}

  - name: An event that was never rolled does not end with the events phase
    loads: [eu/v08_expulsion]
    steps:
      - {do: end_turn, expect: {never_says: is over}}
    expect: {state: {events.V.8.status: unplayed}}

  - name: A protestant SPA gains nothing while ENG is protestant
    state:
      countries: {HOL: {faith: conciliatory}, SPA: {faith: protestant}}
      colonies: [{province: Lima, owner: SPA, kind: COL, level: 2}]
      events: {V.8: {since: 39, colony_due: true}}
    steps:
      - by: SPA
        do: settle_refugees
        province: Lima
        expect: {verdict: illegal, clause: V.8.events.3, reasons: not_the_refuge}

  - name: Where the COL levels depend on a fleet level, to take the last one that is shared does not forfeit them
    state:
      fleets: [{owner: FRA, zone: Atlantic, level: 1}, {owner: HOL, zone: Atlantic, level: 1}]
      colonies: [{province: Cape, owner: HOL, kind: COL, level: 3}]
      events: {V.8: {since: 39, fleet_due: true, colony_due: true}}
      readings: {expulsion_no_shared_zone: nothing}
    steps:
      - {by: HOL, do: take_fleet_level, zone: Atlantic}
      - {by: HOL, do: settle_refugees, province: Cape}
    expect: {state: {fleets.FRA.Atlantic: false, colonies.Cape.level: 5}}

  - name: A FRA without fleets does not lose one of those that Colbert brings later in the turn
    state: {countries: &no_protestants {HOL: {faith: conciliatory}, ENG: {faith: conciliatory}}}
    steps:
      - {event: V.8}
      - {event: V.9}
      - by: FRA
        do: lose_fleet_level
        zone: CTZ France
        expect: {verdict: illegal, clause: V.8.events.3, reasons: {fleet_came_later: {zone: CTZ France}}}
      - {do: end_turn}
    expect: {state: {fleets.FRA.CTZ France.level: 5}}

  - name: The fleet that Colbert brought earlier in the turn can be lost
    state: {countries: *no_protestants}
    steps:
      - {event: V.9}
      - {event: V.8}
      - {by: FRA, do: lose_fleet_level, zone: CTZ France}
    expect: {state: {fleets.FRA.CTZ France.level: 4}}

  - name: A fleet that Colbert only enlarges can still be lost
    state: {countries: *no_protestants, fleets: [{owner: FRA, zone: CTZ France, level: 1}]}
    steps:
      - {event: V.8}
      - {event: V.9}
      - {by: FRA, do: lose_fleet_level, zone: CTZ France}
    expect: {state: {fleets.FRA.CTZ France.level: 5}}

  - name: FRA gives up a level in CTZ France only after the tolls of V.9, and elsewhere at any time
    state:
      countries: *no_protestants
      fleets: [{owner: FRA, zone: Atlantic, level: 2}, {owner: HOL, zone: CTZ France, level: 2}]
    steps:
      - {event: V.9}
      - {event: V.8}
      - {by: FRA, do: lose_fleet_level, zone: CTZ France, expect: {verdict: illegal, clause: V.9.events.2, reasons: toll_comes_first}}
      - {by: FRA, do: lose_fleet_level, zone: Atlantic}

  - name: A later fleet of FRA's is no reason to refuse the loss of an earlier one
    state: {countries: *no_protestants, fleets: [{owner: FRA, zone: Atlantic, level: 2}]}
    steps:
      - {event: V.8}
      - {event: V.9}
    expect:
      options: {do: lose_fleet_level, legal: [FRA gives up a fleet level in Atlantic], mandatory: true}

  - name: Once FRA has given up its level, later fleets are none of the event's business
    state: {countries: *no_protestants, fleets: [{owner: FRA, zone: Atlantic, level: 2}]}
    steps:
      - {event: V.8}
      - {by: FRA, do: lose_fleet_level, zone: Atlantic}
      - {event: V.9}
    expect: {state: {fleets.FRA.CTZ France.level: 5, events.V.8.later_fleets.CTZ France: false}, pending: []}

  - name: An event that is typed in without its choices is assumed to have had them made
    state:
      fleets: [{owner: FRA, zone: Atlantic, level: 1}, {owner: HOL, zone: Atlantic, level: 1}]
      colonies: [{province: Cape, owner: HOL, kind: COL, level: 3}]
      events: {V.8: {since: 39}}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.8.status: finished}, assumed: [events.V.8.fleet_due, events.V.8.colony_due]}

  - name: The event ends although its choices are left to the table
    state: {fleets: null, colonies: null}
    steps:
      - {event: V.8}
      - {do: end_turn}
    expect: {state: {events.V.8.status: finished}}

  # V.8.events.4
  - name: A conciliatory FRA gains 10 VP, also when it accepts an offer
    state: {countries: {FRA: {faith: conciliatory}}}
    steps:
      - {event: V.8, outcome: offered, expect: {misses: V.8.events.4}}
      - {by: FRA, do: accept_event}
    expect: {state: {countries.FRA.vp: 110}}

  - name: The VP are told even if the total is unknown
    state: {countries: {FRA: {vp: null}}}
    steps:
      - {event: V.8, expect: {fires: V.8.events.4, reasons: {moves: {amount: 30}, vp: {}}, refers: []}}
    expect: {state: {countries.FRA.vp: unknown}}
