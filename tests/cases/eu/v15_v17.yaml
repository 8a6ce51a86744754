state:
  game: eu
  turn: 38
  wars: []
  corrupted_pashas: 6
  manufactures_available: {Metal: false}
  countries:
    TUR: {manufactures: {Metal: 0}}

cases:
  - name: Either minister may be refused
    steps:
      - event: V.15
        outcome: declined
        expect: {clause: V.15.pre.1, fires: V.15.pre.1, misses: [V.17.pre.1, V.15.events.4]}
      - {event: V.17, outcome: declined, expect: {clause: V.17.pre.1, fires: V.17.pre.1, misses: V.15.pre.1}}
      - {by: TUR, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.15.events.1}}
      - {by: TUR, do: attempt_reform, expect: {misses: V.15.administration.1, refers: base.reform}}
      - {by: HOL, do: attempt_reform, expect: {verdict: illegal, clause: base.reform, says: are for TUR}}
    expect:
      state: {events.V.15.played: 1, events.V.17.played: 1}
      not_in_force: [V.15.events.1, V.17.events.1, V.15.administration.1, V.15.administration.2]

  - name: R062 a roll of 9 gives six turns, and a roll of 3 three
    steps:
      - {event: V.15, expect: {clause: V.15.pre.1, says: [still to be rolled, 8/9/7]}}
      - {event: V.17, expect: {clause: V.17.pre.1, says: 9/7/9}}
      - {by: TUR, do: roll_term, roll: 9, expect: {fires: V.15.events.1}}
      - {by: TUR, do: roll_term, roll: 2, expect: {verdict: illegal, clause: V.15.events.1}}
      - {do: end_turn, expect: {verdict: illegal, clause: V.17.events.1}}
      - {by: HOL, do: roll_term, roll: 3, expect: {fires: V.17.events.1}}
    expect:
      state: {events.V.15.term: 6, events.V.17.term: 3}
      in_force: {V.15.events.1: end of turn 43, V.17.events.1: end of turn 40}
      pending: []

  - name: The minister goes at the end of his last turn
    state: {events: {V.15: {since: 36, term: 3}, V.17: {since: 36, term: 4}}}
    steps:
      - {by: TUR, do: attempt_reform, expect: {verdict: illegal, clause: V.15.administration.1}}
      - {do: end_turn, expect: {fires: [V.15.events.1, V.15.events.2], misses: [V.17.events.1, V.17.events.2], says: own values again}}
      - {by: TUR, do: monarch_dies, expect: {misses: V.15.events.2}}
      - {by: TUR, do: attempt_reform}
      - {do: end_turn, expect: {fires: V.17.events.2}}
    expect: {state: {events.V.15.status: finished, events.V.17.status: finished}, readings: minister_first_turn}

  - name: By the other reading he has a turn more
    state: {events: {V.15: {since: 35, term: 3}}, readings: {minister_first_turn: extra}}
    expect: {in_force: {V.15.events.1: end of turn 38}}

  - name: A term that was never rolled still ends after six turns, and an overdue minister has no powers
    state: {events: {V.15: {since: 33, term: none}, V.17: {since: 32, term: none}}}
    expect: {in_force: {V.15.administration.1: Reforms}, not_in_force: V.17.events.1, pending: []}

  - name: R063 no Reforms and no dismissal on T; both on T+1
    state: {events: {V.15: {since: 38, term: 4}}}
    steps:
      - {by: TUR, do: dismiss_minister, expect: {verdict: illegal, clause: V.15.monarch.1, misses: V.15.monarch.1, says: takes office}}
      - {by: TUR, do: attempt_reform, expect: {verdict: illegal, clause: V.15.administration.1, fires: V.15.administration.1}}
      - {do: end_turn}
      - {by: TUR, do: dismiss_minister, expect: {fires: V.15.monarch.1}}
      - {by: TUR, do: monarch_dies, expect: {verdict: illegal, clause: V.15.monarch.1, says: end of the phase}}
      - {by: HOL, do: monarch_dies}
      - {by: TUR, do: attempt_reform, expect: {misses: V.15.administration.1}}
      - {by: TUR, do: replace_pasha, expect: {verdict: illegal, clause: V.15.administration.2, misses: V.15.administration.2}}
      - {do: end_turn}
      - {by: TUR, do: monarch_dies}
    expect: {state: {events.V.15.status: finished}}

  - name: HOL dismisses De Witt, and Koprülü stays
    state: {events: {V.15: {since: 37, term: 4}, V.17: {since: 37, term: 4}}}
    steps:
      - {by: HOL, do: dismiss_minister, expect: {fires: V.17.monarch.1, misses: V.15.monarch.1}}
      - {by: HOL, do: monarch_dies, expect: {verdict: illegal, clause: V.17.monarch.1}}
      - {by: HOL, do: dismiss_minister, expect: {verdict: illegal, clause: V.17.monarch.1, misses: V.17.monarch.1, says: not in office}}
    expect:
      state: {events.V.17.status: finished}
      options: {legal: [TUR dismisses its minister, TUR replaces a pasha]}

  - name: R064 four of six pashas are restored once, no manufacture comes, and one pasha is replaced a turn
    steps:
      - {event: V.15, expect: {fires: V.15.events.4, misses: V.15.events.3, refers: V.15.events.4}}
      - {by: TUR, do: roll_term, roll: 3}
      - {by: TUR, do: replace_pasha, expect: {fires: V.15.administration.2, refers: V.15.administration.2}}
      - {by: TUR, do: replace_pasha, expect: {verdict: illegal, clause: V.15.administration.2, says: already replaced}}
      - {do: end_turn}
      - {by: TUR, do: replace_pasha, corrupted: true}
    expect:
      state: {corrupted_pashas: 1, countries.TUR.manufactures.Metal: 0}
      in_force: {V.15.administration.2: one pasha}

  - name: With four corrupted there is no choice, and an available Metal manufacture comes
    state: {corrupted_pashas: 4, manufactures_available: {Metal: true}}
    steps:
      - {event: V.15, expect: {fires: V.15.events.3, refers: V.15.events.3}}
    expect: {state: {corrupted_pashas: 0, countries.TUR.manufactures.Metal: 1}}

  - name: With fewer, those are restored
    state: {corrupted_pashas: 1}
    steps:
      - {event: V.15}
      - {by: TUR, do: roll_term, roll: 1}
      - {by: TUR, do: replace_pasha, corrupted: true, expect: {verdict: illegal, clause: V.15.administration.2}}
      - {by: TUR, do: replace_pasha}
    expect: {state: {corrupted_pashas: 0}, readings: koprulu_few_pashas}

  - name: As written, more are restored than there are
    state: {corrupted_pashas: 3, readings: {koprulu_few_pashas: literal}}
    steps:
      - {event: V.15, expect: {verdict: undecided, clause: V.15.events.4, says: "-1"}}

  - name: A new sultan is rolled from Koprülü's values even in his last turn, and he stays
    state: {events: {V.15: {since: 37, term: 2}}}
    steps:
      - {by: TUR, do: monarch_dies, expect: {fires: V.15.events.2, refers: V.15.events.2, says: 8/9/7}}
    expect: {state: {events.V.15.status: running}, readings: minister_and_monarch}

  - name: Or, by the other reading, he goes
    state: {events: {V.15: {since: 37, term: 2}}, readings: {minister_and_monarch: leaves}}
    steps:
      - {by: TUR, do: monarch_dies, expect: {says: 8/9/7, never_says: own values again}}
    expect: {state: {events.V.15.status: finished}}

  - name: R069 in the second and third of five turns the basis is 9/7/9; in the fourth De Witt goes first
    state: {events: {V.17: {since: 37, term: 5}}}
    steps:
      - {by: HOL, do: monarch_dies, expect: {fires: V.17.events.2, misses: V.17.events.3, says: from the minister's 9/7/9}}
      - {do: end_turn}
      - {by: HOL, do: roll_survival, roll: 9, expect: {total: 9}}
      - {do: end_turn}
      - {by: HOL, do: roll_survival, roll: 9, expect: {total: 10, refers: V.17.events.3}}
      - {by: HOL, do: roll_survival, roll: 2, expect: {verdict: illegal, clause: V.17.events.3, says: already taken}}
      - {by: FRA, do: monarch_dies, expect: {misses: [V.17.events.2, V.17.events.3]}}
      - {by: HOL, do: monarch_dies, expect: {fires: V.17.events.3, misses: V.17.events.2, refers: [], says: removed with}}
    expect: {state: {events.V.17.status: finished}, readings: de_witt_late_death}

  - name: By the other reading his values are still used
    state: {events: {V.17: {since: 34, term: 5}}, readings: {de_witt_late_death: values_used}}
    steps:
      - {by: HOL, do: monarch_dies, expect: {refers: V.17.events.2}}
    expect: {state: {events.V.17.status: finished}}

  - name: As written the two clauses clash
    state: {events: {V.17: {since: 34, term: 5}}, readings: {de_witt_late_death: literal}}
    steps:
      - {by: HOL, do: monarch_dies, expect: {verdict: undecided, clause: [V.17.events.2, V.17.events.3]}}

  - name: The +1 does not reach back to the turn of the event
    state: {events: {V.17: {since: 38, term: 2}}}
    expect: {not_in_force: V.17.events.3}

  - name: It holds in the next, and each turn has its own test
    state: {events: {V.17: {since: 37, term: 2, survival_rolled_in: 37}}}
    steps:
      - {by: HOL, do: roll_survival, roll: 1, expect: {total: 2}}
    expect: {in_force: {V.17.events.3: "+1"}}

  - name: As written a term of two turns modifies a test that is past
    state: {events: {V.17: {since: 38, term: none}}, readings: {de_witt_short_term: literal}}
    steps:
      - {by: HOL, do: roll_term, roll: 2, expect: {verdict: undecided, clause: V.17.events.3}}

  - name: A term of three does not
    state: {events: {V.17: {since: 38, term: none}}, readings: {de_witt_short_term: literal}}
    steps:
      - {by: HOL, do: roll_term, roll: 3, expect: {misses: V.17.events.3}}

  - name: R070 nothing in a turn of peace, and the same increase in each turn of war
    state: {events: {V.17: {since: 38, term: 3}}}
    steps:
      - {do: end_turn, expect: {misses: V.17.administration.1}}
      - {by: HOL, do: declare_war, against: [SPA]}
      - {do: end_turn, expect: {fires: V.17.administration.1, says: higher by F- and A+}}
      - {do: end_turn, expect: {fires: V.17.administration.1}}
      - {do: end_turn, expect: {misses: V.17.administration.1}}
    expect: {not_in_force: V.17.administration.1}

  - name: R075 a war declared with the CB of V.1 raises the basic force in the same turn
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      events:
        V.1: {since: 38, victim: SPA, confirmed_by: [HOL], victim_confirmed: [HOL]}
        V.17: {since: 37, term: 5}
    steps:
      - {by: HOL, do: declare_war, against: [FRA], cb: V.1}
    expect: {in_force: {V.17.administration.1: "F- and A+, until the end of turn 38"}}
