state:
  game: eu
  turn: 38
  wars: []
  corrupted_pashas: 5
  manufactures_available: {Metal: false}

cases:
  - name: Outside De Witt's last two turns the survival test has no modifier
    state: {events: {V.17: {since: 37, term: 4, survival_rolled_in: 38}}}
    steps:
      - {by: HOL, do: roll_survival, roll: 9, expect: {clause: base.survival, total: 9, refers: base.survival, misses: V.17.events.3}}

  - name: Nor has that of another monarch, and a dismissal does not reach back to De Witt's death
    state: {events: {V.17: {since: 37, term: 2}, V.15: {since: 37, term: 3}}}
    steps:
      - {by: FRA, do: roll_survival, roll: 4, expect: {total: 4, never_says: "+1"}}
      - {by: HOL, do: roll_survival, roll: 4, expect: {total: 5, says: "+1 is added"}}
      - {by: FRA, do: roll_survival, roll: 4}
      - {by: FRA, do: dismiss_minister, expect: {verdict: illegal, clause: V.15.monarch.1, never_says: [not in office, takes office]}}
      - {by: TUR, do: dismiss_minister, expect: {says: monarch of TUR rules, never_says: monarch of HOL}}
      - {by: TUR, do: dismiss_minister, expect: {verdict: illegal, clause: V.15.monarch.1, says: Koprülü is not, never_says: De Witt is not}}
      - {by: HOL, do: monarch_dies, expect: {never_says: own values again}}
    expect: {state: {events.V.15.dismissed_in: 38, events.V.17.dismissed_in: none}}

  - name: Each refusal speaks of the country's own minister
    state: {events: {V.15: {since: 38, term: none}, V.17: {since: 37, term: none}}}
    steps:
      - by: TUR
        do: dismiss_minister
        expect: {verdict: illegal, clause: V.15.monarch.1, says: Koprülü cannot be, never_says: [De Witt, not in office]}
      - {by: HOL, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.17.events.1, says: De Witt is rolled once, never_says: Koprülü}}
      - {by: TUR, do: roll_term, roll: 6, expect: {never_says: De Witt}}
    expect:
      state: {events.V.15.term: 6, events.V.17.term: none}
      in_force: {V.17.events.1: still to be rolled}

  - name: Only his own country answers the offer of a minister
    steps:
      - {event: V.15, outcome: offered}
      - {by: HOL, do: accept_event, event: V.15, expect: {verdict: illegal, clause: V.15.pre.1}}
      - {by: TUR, do: accept_event, expect: {refers: V.15.events.4, never_says: [9/7/9, De Witt]}}
    expect: {state: {corrupted_pashas: 1}, pending: V.15.events.1}

  - name: With no corrupted pasha nothing is restored
    state: {corrupted_pashas: 0}
    steps:
      - {event: V.15, expect: {misses: V.15.events.4}}

  - name: As written exactly four are restored, once
    state: {readings: {koprulu_few_pashas: literal}}
    steps:
      - {event: V.15}
      - {by: TUR, do: roll_term, roll: 5}
      - {by: TUR, do: replace_pasha}
    expect: {state: {corrupted_pashas: 1, events.V.15.term: 5}}

  - name: The ban on Reforms and the limit on pashas touch nothing else
    state: {corrupted_pashas: 0, events: {V.15: {since: 37, term: 3, pasha_replaced_in: 38}}}
    steps:
      - {by: HOL, do: attempt_reform, expect: {verdict: illegal, clause: base.reform, misses: V.15.administration.1, never_says: pasha}}
      - {by: TUR, do: replace_pasha, expect: {verdict: illegal, clause: V.15.administration.2, never_says: no pasha is}}
      - {by: TUR, do: attempt_reform, expect: {verdict: illegal, clause: V.15.administration.1, never_says: are for TUR}}

  - name: A term that was never rolled ends with the sixth turn
    state: {events: {V.15: {since: 33, term: none}, V.17: {since: 34, term: none}}}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.15.status: finished, events.V.17.status: running}}

  - name: A minister who has gone rolls no term, and serves no more
    state: {events: {V.15: {status: finished, since: 38, term: none}, V.17: {since: 38, term: 2}}}
    steps:
      - {by: TUR, do: dismiss_minister, expect: {verdict: illegal, clause: V.15.monarch.1, never_says: takes office}}
      - {by: TUR, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.15.events.1}}
      - {by: TUR, do: attempt_reform}
      - {do: end_turn, expect: {misses: [V.15.events.1, V.15.events.2]}}

  - name: The basic force is told of in the administration phase, and only for a war of HOL
    state: {wars: [{attackers: [FRA], defenders: [SPA]}], events: {V.17: {since: 37, term: 4}}}
    steps:
      - {by: HOL, do: declare_war, against: [SPA], expect: {says: until the end of turn 38}}
      - {by: RUS, do: declare_war, against: [TUR], expect: {never_says: basic force}}

  - name: Nothing stays in force of a minister whose term has run out
    state: {wars: [{attackers: [FRA], defenders: [HOL]}], events: {V.17: {since: 35, term: 3}, V.15: {since: 35, term: 3}}}
    expect: {not_in_force: [V.17.administration.1, V.17.events.3, V.15.administration.1, V.15.administration.2]}
