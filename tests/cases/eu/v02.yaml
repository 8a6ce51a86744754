state:
  game: eu
  turn: 39
  wars: []
  colonies:
    - {province: Diu, owner: Portugal, kind: TP, level: 3, fort: 2, area: Gujarat}
    - {province: Tainan, owner: Portugal, kind: TP, level: 2, fort: 1, area: Formosa}

cases:
  - name: Nobody rolls for English settlements; the TP yields nothing, the COL does
    state:
      colonies:
        - {province: Hooghly, owner: ENG, kind: TP, level: 2, area: Bengale}
        - {province: Calcutta, owner: ENG, kind: COL, level: 2, area: Bengale}
    steps:
      - {event: V.2, expect: {fires: V.2.administration.1, misses: V.2.events.1}}
      - {do: roll_india, province: Hooghly, roll: 10, expect: {verdict: illegal, clause: V.2.events.1, reasons: not_portuguese}}
      - by: FRA
        do: collect_colony_income
        province: Hooghly
        expect: {verdict: illegal, clause: V.2.administration.1, never_says: is not in}
      - {by: ENG, do: collect_colony_income, province: Calcutta, expect: {misses: V.2.administration.1, reasons: colony_income_drawn}}
    expect: {pending: [], in_force: {V.2.administration.1: {india_tps_idle: {}, through: {time: 39}}}}

  - name: The level stays lost, the income resumes, and Formosa is untouched
    steps:
      - {event: V.2}
      - do: roll_india
        province: Tainan
        roll: 10
        expect: {verdict: illegal, clause: V.2.pre.1, fires: V.2.pre.1, not_reasons: [not_portuguese, not_the_victims], never_says: [has been rolled, no COL]}
      - {do: end_turn, expect: {verdict: illegal, clause: V.2.events.1}}
      - do: roll_india
        province: Diu
        roll: 5
        expect: {outcome: loses_a_level, total: 5, fires: V.2.events.1, misses: V.2.pre.1}
      - {do: roll_india, province: Diu, roll: 5, expect: {verdict: illegal, clause: V.2.events.1, reasons: india_already_rolled}}
      - {by: Portugal, do: collect_colony_income, province: Tainan}
      - {do: end_turn}
      - {by: Portugal, do: collect_colony_income, province: Diu}
    expect:
      state: {colonies.Diu.level: 2, colonies.Diu.fort: 1, colonies.Tainan.level: 2, events.V.2.status: finished}
      not_in_force: V.2.administration.1

  - name: Each band of the table, in each of the other six areas
    state:
      colonies:
        - {province: Agra, owner: Portugal, kind: TP, level: 3, fort: 1, area: Delhi}
        - {province: Lucknow, owner: Portugal, kind: TP, level: 1, fort: 1, area: Oudh}
        - {province: Hooghly, owner: Portugal, kind: COL, level: 2, fort: 0, area: Bengale}
        - {province: Pipli, owner: Portugal, kind: TP, level: 1, fort: 2, area: Orissa}
        - {province: Mylapore, owner: Portugal, kind: TP, level: 6, fort: 3, area: Carnatic}
        - {province: Goa, owner: Portugal, kind: COL, level: 4, fort: 1, area: Marathi}
      events: {V.2: {since: 39, rolled: []}}
    steps:
      - {do: roll_india, province: Agra, roll: 4, expect: {outcome: unharmed}}
      - {do: roll_india, province: Lucknow, roll: 1, expect: {outcome: unharmed}}
      - {do: roll_india, province: Hooghly, roll: 9, expect: {outcome: loses_a_level}}
      - {do: roll_india, province: Pipli, roll: 5, expect: {never_says: falls}}
      - {do: roll_india, province: Pipli, roll: 5, expect: {verdict: illegal, clause: V.2.events.1, reasons: no_colony_in, not_reasons: [not_portuguese, not_the_victims], never_says: is not in}}
      - {by: Portugal, do: collect_colony_income, province: Pipli, expect: {verdict: illegal, clause: base.colony_income}}
      - {do: roll_india, province: Mylapore, roll: 10, outcome: loses_a_level, expect: {verdict: illegal, clause: V.2.events.1}}
      - {do: roll_india, province: Mylapore, roll: 10, outcome: destroyed}
    expect:
      state:
        colonies.Agra.level: 3
        colonies.Agra.fort: 1
        colonies.Lucknow.level: 1
        colonies.Hooghly.level: 1
        colonies.Hooghly.fort: 0
        colonies.Pipli: false
        colonies.Mylapore: false
      pending: [V.2.events.1]
      options: {do: roll_india, legal: [the War in India rolls 1 for Goa], mandatory: true}

  - name: The war may come again, even before its dice are rolled
    steps:
      - {event: V.2}
      - {event: V.2}
      - {do: roll_india, province: Diu, roll: 5}
      - {do: roll_india, province: Diu, roll: 5}
      - {event: V.2}
      - {do: roll_india, province: Diu, roll: 2}
    expect: {state: {colonies.Diu.level: 1, events.V.2.extra_dice.Diu: 0}, pending: [], readings: india_star}

  - name: By the other reading the war comes only once
    state: {events: {V.2: finished}, readings: {india_star: once}}
    steps:
      - {event: V.2, outcome: exhausted, expect: {clause: V.2}}

  - name: A war of an earlier turn is over
    state: {events: {V.2: {since: 38}}}
    steps:
      - {by: Portugal, do: collect_colony_income, province: Diu}
    expect: {pending: [], not_in_force: V.2.administration.1}

  - name: Without a list of colonies the dice are left to the table
    state: {colonies: null}
    steps:
      - {event: V.2}
      - {do: end_turn, expect: {refers: V.2.events.1}}

  - name: A war that is finished asks no die and stops no income
    state: {events: {V.2: finished}}
    steps:
      - {do: roll_india, province: Tainan, roll: 5, expect: {verdict: illegal, clause: V.2.events.1, never_says: is not in}}
      - {by: Portugal, do: collect_colony_income, province: Diu}

  - name: A die that is owed twice stays owed through other steps
    state: {events: {V.2: {since: 39, rolled: [], extra_dice: {Diu: 9}}}}
    steps:
      - {event: IV.1}
    expect: {state: {events.V.2.extra_dice.Diu: 9}}

  - name: A TP that Portugal founds later in the turn owes no die, and yields nothing
    state: {colonies: [], countries: {Portugal: {limits: {TP: 5}}}}
    steps:
      - {event: V.2}
      - {by: Portugal, do: found, province: Goa, kind: TP, area: Marathi}
      - {by: Portugal, do: collect_colony_income, province: Goa, expect: {verdict: illegal, clause: V.2.administration.1}}
      - {do: end_turn}

  - name: A partial list may lack the TP that is rolled for
    state: {partial: [colonies], events: {V.2: {since: 39, rolled: []}}}
    steps:
      - {do: roll_india, province: Goa, roll: 3, expect: {verdict: undecided, clause: V.2.events.1}}

  - name: Another's TP in India does not stand in the way of Portugal's die
    state:
      colonies:
        - {province: Diu, owner: Portugal, kind: TP, level: 3, fort: 2, area: Gujarat}
        - {province: Surat, owner: ENG, kind: TP, level: 2, area: Gujarat}
      events: {V.2: {since: 39, rolled: [], extra_dice: {Diu: 8}}}
    steps:
      - {event: V.2}
      - {event: V.2}
      - {do: roll_india, province: Diu, roll: 1}
    expect: {state: {events.V.2.extra_dice.Diu: 8}}

  - name: A war that is finished does not end again
    state: {events: {V.2: finished}}
    steps:
      - {by: Portugal, do: collect_colony_income, province: Diu}
      - {do: end_turn, expect: {never_says: is over}}
    expect: {state: {events.V.2.rolls_over: false}}

  - name: A war that was never rolled has no dice to close, and does not end
    loads: [eu/v02_india]
    steps:
      - {do: end_turn, expect: {never_says: is over}}
    expect: {state: {events.V.2.status: unplayed, events.V.2.rolls_over: false}}

  - name: The outcome that the game master lets stand is the one that takes effect
    state: {events: {V.2: {since: 39, rolled: []}}}
    steps:
      - {do: roll_india, province: Diu, roll: 10, outcome: loses_a_level, override: the die was cocked}
    expect: {state: {colonies.Diu.level: 2, colonies.Diu.fort: 1}, pending: []}

  - name: A forgotten die that the game master allows in a later turn takes its effect
    state: {events: {V.2: {status: finished, since: 38}}}
    steps:
      - {do: roll_india, province: Diu, roll: 10, override: it was forgotten}
    expect: {state: {colonies.Diu: false}}

  - name: A TP that is destroyed takes its revolt with it, and leaves those of others
    state:
      events: {V.2: {since: 39, rolled: []}}
      colonial_revolts: [{province: Diu}, {province: Tainan}]
    steps:
      - {do: roll_india, province: Diu, roll: 10, expect: {reasons: {revolt_is_over: {place: Diu}}, never_says: Tainan}}
    expect: {state: {colonial_revolts.Diu: false, colonial_revolts.Tainan: true}, warnings: []}

  - name: A TP without a revolt has none to end
    state: {events: {V.2: {since: 39, rolled: []}}}
    steps:
      - {do: roll_india, province: Diu, roll: 10, expect: {never_says: revolt}}

  - name: Income from another country's TP brings a warning
    steps:
      - {by: HOL, do: collect_colony_income, province: Diu}
    expect: {warnings: [base.colony_income]}

  - name: Income from a country's own TP brings no warning
    steps:
      - {by: Portugal, do: collect_colony_income, province: Diu}
    expect: {warnings: []}

  - name: An eliminated country draws no income
    state: {countries: {Lorraine: {eliminated: true}}}
    steps:
      - {by: Lorraine, do: collect_colony_income, province: Diu, expect: {verdict: illegal, clause: base.colony_income}}
      - {by: Portugal, do: collect_colony_income, province: Diu}
