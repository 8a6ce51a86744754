state:
  game: eu
  turn: 38
  countries:
    ENG: {stability: 0, treasury: 40}

cases:
  - name: a civil war means a re-roll, however low the stability
    state: {countries: {ENG: {civil_war: true, stability: -1}}}
    steps:
      - {event: H.1, outcome: reroll, expect: {fires: H.1.pre.1, misses: H.1.pre.2}}

  - name: low stability alone marks the event off
    state: {countries: {ENG: {stability: -1}}}
    steps:
      - {event: H.1, outcome: mark_off, expect: {fires: H.1.pre.2, misses: H.1.pre.1}}

  - name: there is one loan
    steps:
      - {event: H.1}
      - {by: ENG, do: borrow_from_bank, amount: 100, expect: {fires: H.1.income.1}}
      - {by: ENG, do: borrow_from_bank, amount: 10, expect: {verdict: illegal, clause: H.1.income.1, misses: H.1.income.1}}
      - {do: end_turn}
    expect: {state: {countries.ENG.treasury: 140, events.H.1.status: finished}}
