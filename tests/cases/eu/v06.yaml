state:
  game: eu
  turn: 39
  wars: []
  colonies:
    - {province: Havana, owner: SPA, kind: COL, area: Cuba}
    - {province: Santo Domingo, owner: SPA, kind: COL, area: Haiti}
    - {province: Lima, owner: SPA, kind: COL, area: Peru}
    - {province: Barbados, owner: ENG, kind: COL, area: Antilles}
    - {province: Curacao, owner: HOL, kind: TP, area: Antilles}

cases:
  - name: A 6 does nothing, a 7 brings one weak revolt, and the event runs on without new rolls
    steps:
      - {event: V.6, expect: {fires: V.6.events.1}}
      - do: roll_slave_revolt
        country: HOL
        roll: 9
        expect: {verdict: illegal, clause: V.6.events.1, misses: V.6.events.1, reasons: slaves_none_held, never_says: has been rolled}
      - {do: roll_slave_revolt, country: ENG, roll: 6, province: Barbados, expect: {outcome: no_revolt, total: 6}}
      - {do: roll_slave_revolt, country: ENG, roll: 9, expect: {verdict: illegal, clause: V.6.events.1, reasons: slaves_already_rolled, never_says: has no COL}}
      - {do: place_slave_revolt, country: ENG, province: Barbados, expect: {verdict: illegal, clause: V.6.events.1, reasons: slaves_nothing_to_place}}
      - {do: end_turn, expect: {verdict: illegal, clause: V.6.events.1}}
      - {do: roll_slave_revolt, country: SPA, roll: 7, expect: {outcome: revolt}}
      - {do: end_turn, expect: {verdict: illegal, clause: V.6.events.1}}
      - {do: place_slave_revolt, country: SPA, province: Lima, expect: {verdict: illegal, clause: V.6.events.1}}
      - {do: place_slave_revolt, country: SPA, province: Havana}
      - {do: end_turn}
      - {do: end_turn}
    expect:
      state:
        events.V.6.status: running
        colonial_revolts.Havana.strength: minus
        colonial_revolts.Santo Domingo: false
        colonial_revolts.Barbados: false
      pending: []
      in_force: {V.6.events.1: Havana}

  - name: The revolt is drawn among the country's COLs in the three areas
    state: {events: {V.6: {since: 39, rolled: [SPA, ENG], to_place: [SPA]}}}
    expect:
      options:
        do: place_slave_revolt
        legal: [the slaves of SPA revolt in Havana, the slaves of SPA revolt in Santo Domingo]
        mandatory: true

  - name: By the other reading the revolt is drawn among all its COLs, and the draw may come with the roll
    state: {events: {V.6: {since: 39, rolled: [ENG]}}, readings: {slaves_where: anywhere}}
    steps:
      - {do: roll_slave_revolt, country: SPA, roll: 10, province: Barbados, expect: {verdict: illegal, clause: V.6.events.1}}
      - {do: roll_slave_revolt, country: SPA, roll: 10, province: Lima}
    expect: {state: {colonial_revolts.Lima.cause: V.6}, pending: []}

  - name: A minor suffers the revolt too
    state: {colonies: &danish [{province: St Thomas, owner: Denmark, kind: COL, area: Antilles}]}
    steps:
      - {event: V.6}
      - {do: roll_slave_revolt, country: Denmark, roll: 8, expect: {outcome: revolt}}
    expect: {readings: slaves_of_minors}

  - name: By the other reading only a player suffers a revolt, and without one the event ends with the turn
    state: {colonies: *danish, readings: {slaves_of_minors: players_only}}
    steps:
      - {event: V.6}
      - {do: roll_slave_revolt, country: Denmark, roll: 8, expect: {outcome: no_revolt}}
      - {do: end_turn}
    expect: {state: {events.V.6.status: finished}, not_in_force: V.6.events.1}

  - name: The event ends with the last of its own revolts
    state:
      events: {V.6: {since: 37}}
      colonial_revolts: [{province: Havana, cause: V.6}, {province: Barbados, cause: V.6}, province: Lima]
    steps:
      - {do: put_down_revolt, colony: Havana, expect: {misses: V.6.events.1}}
      - {do: put_down_revolt, colony: Barbados, expect: {fires: V.6.events.1}}
    expect: {state: {events.V.6.status: finished}}

  - name: The event does not end while a die or a draw is owed
    state:
      events: {V.6: {since: 39, rolled: [SPA]}}
      colonial_revolts: [{province: Havana, cause: V.6}]
      readings: {slaves_of_minors: players_only}
    steps:
      - {do: put_down_revolt, colony: Havana}
      - {do: roll_slave_revolt, country: ENG, roll: 7, expect: {outcome: revolt}}
      - {do: set, fact: colonial_revolts, value: [{province: Havana, cause: V.6}]}
      - {do: put_down_revolt, colony: Havana}
    expect: {state: {events.V.6.status: running}, pending: [V.6.events.1]}

  - name: Without a list of colonies the dice are left to the table
    state: {colonies: null}
    steps:
      - {event: V.6}
      - {do: end_turn}
    expect: {state: {events.V.6.status: unknown}}

  - name: Once the event is finished nothing is owed and nothing stands
    state:
      events: {V.6: {status: finished, since: 39, rolled: [], to_place: [SPA]}}
      colonial_revolts: [{province: Havana, cause: V.6}]
    steps:
      - {do: place_slave_revolt, country: SPA, province: Havana, expect: {verdict: illegal, clause: V.6.events.1}}
      - {do: roll_slave_revolt, country: ENG, roll: 7, expect: {verdict: illegal, clause: V.6.events.1}}
    expect: {pending: [], not_in_force: V.6.events.1}

  - name: No draw is owed for a country that has lost its COLs
    state: {events: {V.6: {since: 39, rolled: [SPA, ENG], to_place: [HOL]}}}
    expect: {pending: []}

  - name: A COL that is founded later in the turn owes no die
    state: {colonies: [], countries: {ENG: {limits: {COL: 5}}}}
    steps:
      - {event: V.6}
      - {by: ENG, do: found, province: Jamaica, kind: COL, area: Antilles}
      - {do: end_turn}
    expect: {state: {events.V.6.status: finished}}

  - name: A partial list may lack the COL that is drawn
    state: {partial: [colonies], events: {V.6: {since: 39, rolled: [ENG, FRA, HOL, RUS, TUR], to_place: [ENG]}}}
    steps:
      - {do: place_slave_revolt, country: ENG, province: Jamaica, expect: {verdict: undecided, clause: V.6.events.1}}

  - name: Another event's revolt does not end it
    state: {events: {V.6: {since: 39, rolled: [SPA, ENG]}}, colonial_revolts: [province: Lima]}
    steps:
      - {do: put_down_revolt, colony: Lima, expect: {misses: V.6.events.1}}

  - name: An event that is finished holds no revolt in force, and does not end again
    loads: [eu/v06_slaves]
    state: {events: {V.6: {status: finished, since: 37}}, colonial_revolts: [{province: Havana, cause: V.6}]}
    steps:
      - {do: put_down_revolt, colony: Havana, expect: {misses: V.6.events.1}}
      - {do: set, fact: colonial_revolts, value: [{province: Havana, cause: V.6}]}
    expect: {not_in_force: V.6.events.1, state: {events.V.6.rolls_over: false}}

  - name: An event that was never rolled has no dice to close
    loads: [eu/v06_slaves]
    steps:
      - {do: end_turn}
    expect: {state: {events.V.6.status: unplayed, events.V.6.rolls_over: false}}

  - name: A die is offered with or without the draw, and no COL is drawn for a country that is done
    state: {events: {V.6: {since: 39, rolled: [SPA]}}}
    steps:
      - do: roll_slave_revolt
        country: SPA
        roll: 8
        province: Lima
        expect: {verdict: illegal, clause: V.6.events.1, reasons: slaves_already_rolled, not_reasons: not_in_pool}
      - do: place_slave_revolt
        country: SPA
        province: Lima
        expect: {verdict: illegal, clause: V.6.events.1, reasons: slaves_nothing_to_place, not_reasons: not_in_pool}
    expect:
      options:
        do: roll_slave_revolt
        legal: [the Slave Revolt rolls 1 for ENG, "the Slave Revolt rolls 1 for ENG, with Barbados drawn"]

  - name: The outcome that the game master lets stand decides whether there is a revolt
    state: {events: {V.6: {since: 39, rolled: []}}}
    steps:
      - {do: roll_slave_revolt, country: SPA, roll: 9, province: Havana, outcome: no_revolt, override: a misread die}
      - {do: roll_slave_revolt, country: ENG, roll: 2, province: Barbados, outcome: revolt, override: a misread die}
    expect: {state: {colonial_revolts.Havana: false, colonial_revolts.Barbados.cause: V.6}, pending: []}

  - name: The event ends when the COL of its last revolt is destroyed
    state:
      wars: [{attackers: [China], defenders: [RUS, SPA, ENG], cause: V.14}]
      events: {V.6: {since: 37}, V.14: {since: 38, treaty: declined}}
      colonial_revolts: [{province: Havana, cause: V.6}, {province: Barbados, cause: V.6}]
    steps:
      - {by: China, do: report_conquest, province: Havana, how: destroyed, expect: {misses: V.6.events.1}}
      - {by: China, do: report_conquest, province: Barbados, how: destroyed, expect: {fires: V.6.events.1}}
    expect: {state: {events.V.6.status: finished, colonial_revolts.Havana: false}, warnings: []}

  - name: A state with a revolt in a COL that is gone opens with a warning
    state: {colonial_revolts: [{province: Jamaica}]}
    expect: {warnings: [base.colony.loss]}

  - name: An event that is typed in as running without its revolts brings a warning
    state: {events: {V.6: {since: 37}}, colonial_revolts: [{province: Havana}]}
    expect: {warnings: [V.6.events.1]}

  - name: In its own turn the event needs no revolt
    state: {events: {V.6: {since: 39, rolled: []}}}
    expect: {warnings: []}

  - name: A finished event needs no revolt
    loads: [eu/v06_slaves]
    state: {events: {V.6: {status: finished, since: 37}}}
    expect: {warnings: []}

  - name: A late revolt that the game master lets stand sets the event running again
    state: {events: {V.6: {status: finished, since: 38}}}
    steps:
      - {do: roll_slave_revolt, country: SPA, roll: 9, province: Havana, override: it was forgotten}
    expect: {in_force: {V.6.events.1: Havana}, warnings: []}

  - name: A revolt that the game master places where there is no COL brings a warning, and starts no event
    steps:
      - {do: roll_slave_revolt, country: SPA, roll: 9, province: Jamaica, override: the list is out of date}
    expect: {warnings: [V.6.events.1], state: {events.V.6.status: unplayed}}
