state:
  game: eu
  turn: 38
  wars: []
  corrupted_pashas: 6
  manufactures_available: {Metal: false}
  countries:
    TUR: {manufactures: {Metal: 0}}

cases:
  # V.15.pre.1
  - name: Either minister may be refused
    steps:
      - event: V.15
        outcome: declined
        expect: {clause: V.15.pre.1, fires: V.15.pre.1, misses: [V.17.pre.1, V.15.events.4]}
      - {event: V.17, outcome: declined, expect: {clause: V.17.pre.1, fires: V.17.pre.1, misses: V.15.pre.1}}
      - {by: TUR, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.15.events.1}}
      - {by: TUR, do: attempt_reform, expect: {misses: V.15.administration.1, refers: base.reform}}
      - {by: HOL, do: attempt_reform, expect: {verdict: illegal, clause: base.reform, reasons: only_turkish_reforms}}
    expect:
      state: {events.V.15.played: 1, events.V.17.played: 1}
      not_in_force: [V.15.events.1, V.17.events.1, V.15.administration.1, V.15.administration.2]

  - name: Only his own country answers the offer of a minister
    state: {countries: null, corrupted_pashas: 5}
    steps:
      - {event: V.15, outcome: offered}
      - {by: HOL, do: accept_event, event: V.15, expect: {verdict: illegal, clause: V.15.pre.1}}
      - {by: TUR, do: accept_event, expect: {refers: V.15.events.4, never_says: [9/7/9, De Witt]}}
    expect: {state: {corrupted_pashas: 1}, pending: V.15.events.1}

  # V.15.monarch.1
  - name: No Reforms and no dismissal on T; both on T+1
    state: {events: {V.15: {since: 38, term: 4}}}
    steps:
      - {by: TUR, do: dismiss_minister, expect: {verdict: illegal, clause: V.15.monarch.1, misses: V.15.monarch.1, reasons: dismissal_too_early}}
      - {by: TUR, do: attempt_reform, expect: {verdict: illegal, clause: V.15.administration.1, fires: V.15.administration.1}}
      - {do: end_turn}
      - {by: TUR, do: dismiss_minister, expect: {fires: V.15.monarch.1}}
      - {by: TUR, do: monarch_dies, expect: {verdict: illegal, clause: V.15.monarch.1, reasons: dismissal_ends_the_phase}}
      - {by: HOL, do: monarch_dies}
      - {by: TUR, do: attempt_reform, expect: {misses: V.15.administration.1}}
      - {by: TUR, do: replace_pasha, expect: {verdict: illegal, clause: V.15.administration.2, misses: V.15.administration.2}}
      - {do: end_turn}
      - {by: TUR, do: monarch_dies}
    expect: {state: {events.V.15.status: finished}}

  - name: Another monarch's test has no modifier, and each dismissal is of the country's own minister
    state:
      countries: null
      corrupted_pashas: 5
      events: {V.17: {since: 37, term: 2}, V.15: {since: 37, term: 3}}
    steps:
      - {by: FRA, do: roll_survival, roll: 4, expect: {total: 4, never_says: "+1"}}
      - {by: HOL, do: roll_survival, roll: 4, expect: {total: 5, reasons: survival_modifier_applies}}
      - {by: FRA, do: roll_survival, roll: 4}
      - {by: FRA, do: dismiss_minister, expect: {verdict: illegal, clause: V.15.monarch.1, not_reasons: [not_in_office, dismissal_too_early, no_term_to_roll]}}
      - {by: TUR, do: dismiss_minister, expect: {reasons: {monarch_values_return: {country: TUR}}, never_says: monarch of HOL}}
      - {by: TUR, do: dismiss_minister, expect: {verdict: illegal, clause: V.15.monarch.1, reasons: {not_in_office: {name: koprulu}}, never_says: De Witt is not}}
      - {by: HOL, do: monarch_dies, expect: {not_reasons: monarch_values_return}}
    expect: {state: {events.V.15.dismissed_in: 38, events.V.17.dismissed_in: none}}

  - name: The manufacture comes only as Koprülü takes office, and a De Witt who has gone is not there to dismiss
    state:
      corrupted_pashas: 5
      manufactures_available: {Metal: true}
      events: {V.15: {since: 37, term: 4}, V.17: {status: finished, since: 30, term: 2}}
    steps:
      - &stranger
        by: FRA
        do: dismiss_minister
        expect: {verdict: illegal, clause: V.15.monarch.1, never_says: V.17.monarch.1}
      - {by: TUR, do: replace_pasha, expect: {misses: V.15.events.3}}
    expect: {state: {countries.TUR.manufactures.Metal: 0}}

  - name: No right of dismissal is cited for a De Witt who has only just come
    state:
      corrupted_pashas: 5
      manufactures_available: {Metal: true}
      events: {V.15: {since: 37, term: 4}, V.17: {since: 38, term: 4}}
    steps: [*stranger]

  # V.17.monarch.1
  - name: HOL dismisses De Witt, and Koprülü stays
    state: {events: {V.15: {since: 37, term: 4}, V.17: {since: 37, term: 4}}}
    steps:
      - {by: HOL, do: dismiss_minister, expect: {fires: V.17.monarch.1, misses: V.15.monarch.1}}
      - {by: HOL, do: monarch_dies, expect: {verdict: illegal, clause: V.17.monarch.1}}
      - {by: HOL, do: dismiss_minister, expect: {verdict: illegal, clause: V.17.monarch.1, misses: V.17.monarch.1, reasons: not_in_office}}
    expect:
      state: {events.V.17.status: finished}
      options: {legal: [TUR dismisses its minister, TUR replaces a pasha]}

  - name: De Witt cannot be dismissed ahead of the survival test, to spare it the +1
    state: {turn: 37, events: {V.17: {since: 36, term: 2}}}
    steps:
      - {by: HOL, do: dismiss_minister}
      - {by: HOL, do: roll_survival, roll: 3, expect: {verdict: illegal, clause: V.17.monarch.1, reasons: {dismissal_ends_the_phase: {what: the_survival_test}}}}
      - {by: FRA, do: roll_survival, roll: 3}
      - {do: end_turn}
      - {by: HOL, do: roll_survival, roll: 3, expect: {total: 3}}

  - name: Each minister is dismissed after his own monarch's test
    state: {turn: 37, events: {V.15: {since: 36, term: 4}, V.17: {since: 36, term: 2}}}
    steps:
      - {by: HOL, do: roll_survival, roll: 3, expect: {total: 4}}
      - {by: HOL, do: dismiss_minister}
      - {by: TUR, do: dismiss_minister}
      - {by: TUR, do: roll_survival, roll: 3, expect: {verdict: illegal, clause: V.15.monarch.1}}

  # V.15.events.1
  - name: A roll of 9 gives six turns, and a roll of 3 three
    steps:
      - {event: V.15, expect: {clause: V.15.pre.1, reasons: [{minister_serves: {until: term_to_be_rolled}}, {minister_serves: {}, ratings: {first: 8, second: 9, third: 7}}]}}
      - {event: V.17, expect: {clause: V.17.pre.1, reasons: {minister_serves: {}, ratings: {first: 9, second: 7, third: 9}}}}
      - {by: TUR, do: roll_term, roll: 9, expect: {fires: V.15.events.1}}
      - {by: TUR, do: roll_term, roll: 2, expect: {verdict: illegal, clause: V.15.events.1}}
      - {do: end_turn, expect: {verdict: illegal, clause: V.17.events.1}}
      - {by: HOL, do: roll_term, roll: 3, expect: {fires: V.17.events.1}}
    expect:
      state: {events.V.15.term: 6, events.V.17.term: 3}
      in_force: {V.15.events.1: {minister_serves: {}, through: {time: 43}}, V.17.events.1: {minister_serves: {}, through: {time: 40}}}
      pending: []

  - name: By the other reading a minister has a turn more
    state: {events: {V.15: {since: 35, term: 3}}, readings: {minister_first_turn: extra}}
    expect: {in_force: {V.15.events.1: {minister_serves: {}, through: {time: 38}}}}

  - name: As written exactly four are restored, once
    state: {countries: null, corrupted_pashas: 5, readings: {koprulu_few_pashas: literal}}
    steps:
      - {event: V.15}
      - {by: TUR, do: roll_term, roll: 5}
      - {by: TUR, do: replace_pasha}
    expect: {state: {corrupted_pashas: 1, events.V.15.term: 5}}

  - name: A minister who has gone rolls no term, and serves no more
    state:
      countries: null
      corrupted_pashas: 5
      events: {V.15: {status: finished, since: 38, term: none}, V.17: {since: 38, term: 2}}
    steps:
      - {by: TUR, do: dismiss_minister, expect: {verdict: illegal, clause: V.15.monarch.1, not_reasons: [dismissal_too_early, no_term_to_roll]}}
      - {by: TUR, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.15.events.1}}
      - {by: TUR, do: attempt_reform}
      - {do: end_turn, expect: {misses: [V.15.events.1, V.15.events.2]}}

  - name: The basic force is told of in the administration phase, and only for a war of HOL
    state:
      countries: null
      wars:
        - {attackers: [FRA], defenders: [SPA]}
      corrupted_pashas: 5
      events: {V.17: {since: 37, term: 4}}
    steps:
      - {by: HOL, do: declare_war, against: [SPA], expect: {reasons: {de_witt_basic_force: {}, through: {time: 38}}}}
      - {by: RUS, do: declare_war, against: [TUR], expect: {not_reasons: [colbert_basic_force, de_witt_basic_force]}}

  - name: A term is rolled only once the minister is accepted
    steps:
      - {event: V.15, outcome: offered}
      - {by: TUR, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.15.events.1, reasons: {offer_comes_first: {country: TUR, name: koprulu}}, never_says: De Witt}}
      - {by: HOL, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.17.events.1, never_says: must accept}}
      - {by: TUR, do: accept_event}
      - {by: TUR, do: roll_term, roll: 3}

  # V.17.events.1
  - name: Each refusal speaks of the country's own minister
    state:
      countries: null
      corrupted_pashas: 5
      events: {V.15: {since: 38, term: none}, V.17: {since: 37, term: none}}
    steps:
      - by: TUR
        do: dismiss_minister
        expect: {verdict: illegal, clause: V.15.monarch.1, reasons: {dismissal_too_early: {name: koprulu}}, not_reasons: not_in_office, never_says: De Witt}
      - {by: HOL, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.17.events.1, reasons: {no_term_to_roll: {name: de_witt}}, never_says: Koprülü}}
      - {by: TUR, do: roll_term, roll: 6, expect: {never_says: De Witt}}
    expect:
      state: {events.V.15.term: 6, events.V.17.term: none}
      in_force: {V.17.events.1: {minister_serves: {until: term_to_be_rolled}}}

  - name: If the term is counted from the next turn, De Witt's last two turns come a turn later
    state:
      corrupted_pashas: 5
      manufactures_available: {Metal: true}
      events: {V.17: {since: 36, term: 4}}
      readings: {minister_first_turn: extra}
    expect: {in_force: {V.17.events.1: {minister_serves: {}, through: {time: 40}}}, not_in_force: V.17.events.3}

  # V.15.events.2
  - name: The minister goes at the end of his last turn
    state: {events: {V.15: {since: 36, term: 3}, V.17: {since: 36, term: 4}}}
    steps:
      - {by: TUR, do: attempt_reform, expect: {verdict: illegal, clause: V.15.administration.1}}
      - {do: end_turn, expect: {fires: [V.15.events.1, V.15.events.2], misses: [V.17.events.1, V.17.events.2], reasons: monarch_values_return}}
      - {by: TUR, do: monarch_dies, expect: {misses: V.15.events.2}}
      - {by: TUR, do: attempt_reform}
      - {do: end_turn, expect: {fires: V.17.events.2}}
    expect: {state: {events.V.15.status: finished, events.V.17.status: finished}, readings: minister_first_turn}

  - name: A new sultan is rolled from Koprülü's values even in his last turn, and he stays
    state: {events: {V.15: {since: 37, term: 2}}}
    steps:
      - {by: TUR, do: monarch_dies, expect: {fires: V.15.events.2, refers: V.15.events.2, reasons: {successor_rolled_from: {}, ratings: {first: 8, second: 9, third: 7}}}}
    expect: {state: {events.V.15.status: running}, readings: minister_and_monarch}

  - name: By the other reading Koprülü goes with the sultan
    state: {events: {V.15: {since: 37, term: 2}}, readings: {minister_and_monarch: leaves}}
    steps:
      - {by: TUR, do: monarch_dies, expect: {reasons: {successor_rolled_from: {}, ratings: {first: 8, second: 9, third: 7}}, not_reasons: monarch_values_return}}
    expect: {state: {events.V.15.status: finished}}

  # V.17.events.2
  - name: By the other reading the values of a falling De Witt are still used
    state: {events: {V.17: {since: 34, term: 5}}, readings: {de_witt_late_death: values_used}}
    steps:
      - {by: HOL, do: monarch_dies, expect: {refers: V.17.events.2}}
    expect: {state: {events.V.17.status: finished}}

  - name: As written the clauses clash over a death in De Witt's last two turns
    state: {events: {V.17: {since: 34, term: 5}}, readings: {de_witt_late_death: literal}}
    steps:
      - {by: HOL, do: monarch_dies, expect: {verdict: undecided, clause: [V.17.events.2, V.17.events.3]}}

  # V.15.events.3
  - name: With four corrupted there is no choice, and an available Metal manufacture comes
    state: {corrupted_pashas: 4, manufactures_available: {Metal: true}}
    steps:
      - {event: V.15, expect: {fires: V.15.events.3, refers: V.15.events.3}}
    expect: {state: {corrupted_pashas: 0, countries.TUR.manufactures.Metal: 1}}

  # V.17.events.3
  - name: In the second and third of five turns the basis is 9/7/9; in the fourth De Witt goes first
    state: {events: {V.17: {since: 37, term: 5}}}
    steps:
      - {by: HOL, do: monarch_dies, expect: {fires: V.17.events.2, misses: V.17.events.3, reasons: {successor_rolled_from: {}, ratings: {first: 9, second: 7, third: 9}}}}
      - {do: end_turn}
      - {by: HOL, do: roll_survival, roll: 9, expect: {total: 9}}
      - {do: end_turn}
      - {by: HOL, do: roll_survival, roll: 9, expect: {total: 10, refers: V.17.events.3}}
      - {by: HOL, do: roll_survival, roll: 2, expect: {verdict: illegal, clause: V.17.events.3, reasons: survival_already_rolled}}
      - {by: FRA, do: monarch_dies, expect: {misses: [V.17.events.2, V.17.events.3]}}
      - {by: HOL, do: monarch_dies, expect: {fires: V.17.events.3, misses: V.17.events.2, refers: [], reasons: de_witt_falls}}
    expect: {state: {events.V.17.status: finished}, readings: de_witt_late_death}

  - name: The +1 does not reach back to the turn of the event
    state: {events: {V.17: {since: 38, term: 2}}}
    expect: {not_in_force: V.17.events.3}

  - name: The +1 holds in the second of two turns, and each turn has its own test
    state: {events: {V.17: {since: 37, term: 2, survival_rolled_in: 37}}}
    steps:
      - {by: HOL, do: roll_survival, roll: 1, expect: {total: 2}}
    expect: {in_force: {V.17.events.3: survival_modifier}}

  - name: As written a term of two turns modifies a test that is past
    state: {events: {V.17: {since: 38, term: none}}, readings: {de_witt_short_term: literal}}
    steps:
      - {by: HOL, do: roll_term, roll: 2, expect: {verdict: undecided, clause: V.17.events.3}}

  - name: As written a term of three turns modifies no test that is past
    state: {events: {V.17: {since: 38, term: none}}, readings: {de_witt_short_term: literal}}
    steps:
      - {by: HOL, do: roll_term, roll: 3, expect: {misses: V.17.events.3}}

  - name: Outside De Witt's last two turns the survival test has no modifier
    state: {countries: null, corrupted_pashas: 5, events: {V.17: {since: 37, term: 4, survival_rolled_in: 38}}}
    steps:
      - {by: HOL, do: roll_survival, roll: 9, expect: {clause: base.survival, total: 9, refers: base.survival, misses: V.17.events.3}}

  - name: The survival test cannot follow the death that removed De Witt
    state: {turn: 37, events: {V.17: {since: 36, term: 2}}}
    steps:
      - {by: HOL, do: monarch_dies}
      - {by: HOL, do: roll_survival, roll: 3, expect: {verdict: illegal, clause: V.17.events.3, reasons: survival_test_after_death}}
      - {by: FRA, do: roll_survival, roll: 3}
      - {do: end_turn}
      - {by: HOL, do: roll_survival, roll: 3, expect: {total: 3}}

  - name: While De Witt is in office, the test assumes only that it has not been taken yet
    state: {turn: 37, events: {V.17: {since: 36, term: 2}}}
    steps:
      - {by: HOL, do: roll_survival, roll: 3}
    expect: {assumed: events.V.17.survival_rolled_in, not_assumed: [events.V.17.dismissed_in, events.V.17.fell_in]}

  # V.15.events.4
  - name: As written, more are restored than there are
    state: {corrupted_pashas: 3, readings: {koprulu_few_pashas: literal}}
    steps:
      - {event: V.15, expect: {verdict: undecided, clause: V.15.events.4, reasons: {cannot_be: {value: -1}}}}

  - name: With no corrupted pasha nothing is restored
    state: {countries: null, corrupted_pashas: 0}
    steps:
      - {event: V.15, expect: {misses: V.15.events.4}}

  # V.15.administration.1
  - name: A term that was never rolled still ends after six turns, and an overdue minister has no powers
    state: {events: {V.15: {since: 33, term: none}, V.17: {since: 32, term: none}}}
    expect: {in_force: {V.15.administration.1: reforms_barred}, not_in_force: V.17.events.1, pending: []}

  - name: The ban on Reforms and the limit on pashas touch nothing else
    state: {countries: null, corrupted_pashas: 0, events: {V.15: {since: 37, term: 3, pasha_replaced_in: 38}}}
    steps:
      - {by: HOL, do: attempt_reform, expect: {verdict: illegal, clause: base.reform, misses: V.15.administration.1, never_says: pasha}}
      - {by: TUR, do: replace_pasha, expect: {verdict: illegal, clause: V.15.administration.2, not_reasons: no_corrupted_pasha}}
      - {by: TUR, do: attempt_reform, expect: {verdict: illegal, clause: V.15.administration.1, not_reasons: only_turkish_reforms}}

  - name: A term that was never rolled ends with the sixth turn
    state:
      countries: null
      corrupted_pashas: 5
      events: {V.15: {since: 33, term: none}, V.17: {since: 34, term: none}}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.15.status: finished, events.V.17.status: running}}

  # V.17.administration.1
  - name: Nothing in a turn of peace, and the same increase in each turn of war
    state: {events: {V.17: {since: 38, term: 3}}}
    steps:
      - {do: end_turn, expect: {misses: V.17.administration.1}}
      - {by: HOL, do: declare_war, against: [SPA]}
      - {do: end_turn, expect: {fires: V.17.administration.1, reasons: de_witt_basic_force}}
      - {do: end_turn, expect: {fires: V.17.administration.1}}
      - {do: end_turn, expect: {misses: V.17.administration.1}}
    expect: {not_in_force: V.17.administration.1}

  - name: A war declared with the CB of V.1 raises the basic force in the same turn
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.1}]
      events:
        V.1: {since: 38, victim: SPA, confirmed_by: [HOL], victim_confirmed: [HOL]}
        V.17: {since: 37, term: 5}
    steps:
      - {by: HOL, do: declare_war, against: [FRA], cb: V.1}
    expect: {in_force: {V.17.administration.1: {de_witt_basic_force: {}, through: {time: 38}}}}

  - name: Nothing stays in force of a minister whose term has run out
    state:
      countries: null
      wars:
        - {attackers: [FRA], defenders: [HOL]}
      corrupted_pashas: 5
      events: {V.17: {since: 35, term: 3}, V.15: {since: 35, term: 3}}
    expect: {not_in_force: [V.17.administration.1, V.17.events.3, V.15.administration.1, V.15.administration.2]}

  # V.15.administration.2
  - name: Four of six pashas are restored once, no manufacture comes, and one pasha is replaced a turn
    steps:
      - {event: V.15, expect: {fires: V.15.events.4, misses: V.15.events.3, refers: V.15.events.4}}
      - {by: TUR, do: roll_term, roll: 3}
      - {by: TUR, do: replace_pasha, expect: {fires: V.15.administration.2, refers: V.15.administration.2}}
      - {by: TUR, do: replace_pasha, expect: {verdict: illegal, clause: V.15.administration.2, reasons: pasha_already_replaced}}
      - {do: end_turn}
      - {by: TUR, do: replace_pasha, corrupted: true}
    expect:
      state: {corrupted_pashas: 1, countries.TUR.manufactures.Metal: 0}
      in_force: {V.15.administration.2: may_replace_pasha}

  - name: With fewer than four corrupted pashas, those are restored
    state: {corrupted_pashas: 1}
    steps:
      - {event: V.15}
      - {by: TUR, do: roll_term, roll: 1}
      - {by: TUR, do: replace_pasha, corrupted: true, expect: {verdict: illegal, clause: V.15.administration.2}}
      - {by: TUR, do: replace_pasha}
    expect: {state: {corrupted_pashas: 0}, readings: koprulu_few_pashas}

  - name: A replacement that the game master lets stand takes the corrupted pashas no lower than none
    state: {corrupted_pashas: 0, events: {V.15: {since: 37, term: 4}}}
    steps:
      - {by: TUR, do: replace_pasha, corrupted: true, override: the count was wrong}
    expect: {state: {corrupted_pashas: 0}}

  - name: A typed-in Koprülü is assumed not to have replaced this turn's pasha yet
    state: {phase: administration, events: {V.15: {since: 37, term: 4}}}
    steps:
      - {by: TUR, do: replace_pasha}
    expect: {assumed: events.V.15.pasha_replaced_in}
