# Which clause a refusal cites, and what becomes of a clash. Shown on Period V.
state:
  game: eu
  turn: 38
  wars: []
  german_empire: false

cases:
  - name: A step that names its clause is refused by that clause alone
    state: {events: {V.17: {since: 38, term: 4}}}
    steps:
      - by: HOL
        do: roll_term
        roll: 3
        clause: V.15.events.1
        expect: {verdict: illegal, clause: V.15.events.1, never_says: V.17.events.1}

  - name: A right to a like step is cited before the usual clauses, and a right to another kind never
    state: {events: {V.17: {since: 37, term: 4}}}
    steps:
      - by: FRA
        do: dismiss_minister
        expect: {verdict: illegal, clause: V.17.monarch.1, reasons: not_granted, not_reasons: not_now}
      - by: FRA
        do: roll_term
        roll: 3
        expect:
          verdict: illegal
          clause: [V.15.events.1, V.17.events.1]
          never_says: [V.17.monarch.1, kernel.right, kernel.override]

  - name: A right to another kind of step is not cited where several are open
    state: {events: {V.15: offered}}
    steps:
      - by: FRA
        do: accept_event
        expect: {verdict: illegal, clause: V.15.pre.1, never_says: kernel.offer}
      - {by: FRA, do: roll_term, roll: 3, expect: {verdict: illegal, clause: V.15.events.1, never_says: V.15.pre.1}}

  - name: A ban is contested only by a right that allows the step
    state:
      turn: 40
      readings: {restoration_devolution: literal}
      wars: [{attackers: [FRA], defenders: [Habsburgs], cause: V.1}]
      events:
        V.1: {since: 40, victim: Habsburgs, confirmed_by: [], holland_declared: false}
        V.12: {status: finished, restored: 38, reigns_ended: 0}
    steps:
      - by: ENG
        do: confirm_alliance
        with: Habsburgs
        clause: V.1.diplomacy.1
        expect: {verdict: illegal, clause: [V.1.diplomacy.1, V.12.peace.1d]}

  - name: A gap does not save a step that comes too late
    state: &gap
      phase: diplomacy
      readings: {augsburg_otherwise: literal}
      events: {V.3: {played: 1}}
    steps:
      - {event: V.3, expect: {verdict: illegal, clause: kernel.clock}}

  - name: An override settles a gap
    state: {<<: *gap, phase: events}
    steps:
      - {event: V.3, outcome: reroll, override: Agreed, expect: {verdict: legal}}

  - name: An override lets an absurd step stand
    state: {readings: {de_witt_short_term: literal}, events: {V.17: {since: 38, term: none}}}
    steps:
      - {by: HOL, do: roll_term, roll: 2, override: Agreed}
    expect: {state: {events.V.17.term: 2}}

  - name: A pool without a count needs one pick
    state:
      turn: 40
      wars: [{attackers: [FRA], defenders: [SPA]}]
      events: {V.12: {status: finished, restored: 38, reigns_ended: 0}}
    steps:
      - by: FRA
        do: summon_ally
        ally: ENG
        against: []
        expect: {verdict: illegal, clause: V.12.peace.1d, reasons: {too_few: {fewest: 1}}}

  - name: Two clauses that give one fact different values clash
    state:
      readings: {succession_polish_heir: literal}
      countries: {Poland: {controller: SPA, status: VA}, Saxony: {controller: RUS, status: MA}}
      events: {V.7: {status: finished, heir: Poland, result: victory}, V.16: {since: 36}}
    steps:
      - do: end_turn
        expect:
          verdict: undecided
          clause: [V.7.C.peace.1c, V.16.events.1]
          reasons: {two_answers: {}, controller: {country: Poland}}
