# A marker that is left out, and would change the answer, is named.
state:
  game: eu
  turn: 36
  wars: []

cases:
  - name: An event's detail that would ban the step is assumed
    state: {events: {V.12: {status: finished, since: 33, reigns_ended: 0}}}
    steps:
      - {by: ENG, do: declare_war, against: [FRA]}
    expect: {assumed: events.V.12.restored}

  - name: A detail that the state gives is not assumed
    state: {events: {V.12: {status: finished, since: 33, reigns_ended: 0, restored: none}}}
    steps:
      - {by: ENG, do: declare_war, against: [FRA]}
    expect: {not_assumed: events.V.12.restored}

  - name: A detail that has no bearing on the step is not assumed
    state: {phase: diplomacy, events: {V.12: {status: finished, since: 33, reigns_ended: 0}}}
    steps:
      - {by: RUS, do: declare_war, against: [TUR]}
    expect: {not_assumed: events.V.12.restored}

  - name: The details of an event that starts in this run are not assumed
    steps:
      - {event: V.15}
      - {by: TUR, do: roll_term, roll: 8}
      - {by: TUR, do: replace_pasha}
    expect: {not_assumed: events.V.15.pasha_replaced_in}

  - name: The same details are assumed of an event that is typed in
    state: {events: {V.15: {since: 36, term: 6}}}
    steps:
      - {by: TUR, do: replace_pasha}
    expect: {assumed: events.V.15.pasha_replaced_in}

  - name: The cause of a war is assumed
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      events: {V.1: {since: 35, victim: SPA}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: victory}
    expect: {assumed: wars.FRA.SPA.cause}

  - name: A marker is assumed although the rules that read it wait for it to be set
    state:
      turn: 44
      wars: [{attackers: [TUR], defenders: [SPA, FRA]}]
      events: {V.7: {status: finished, since: 41, heir: FRA, ended: 43}}
    steps:
      - {by: SPA, do: make_peace, with: [TUR], result: white}
    expect: {assumed: events.V.7.result}
