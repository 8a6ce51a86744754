state:
  game: eu
  turn: 39
  wars: []
  colonies:
    - {province: Tainan, owner: HOL, kind: TP, area: Formosa}
    - {province: Keelung, owner: SPA, kind: COL, area: Formosa}
    - {province: Manila, owner: SPA, kind: COL, area: Luzon}

cases:
  - name: Formosa's COL and TP go, and 12:III is not switched on
    steps:
      - {event: V.11, expect: {fires: V.11.events.1, never_says: "12:III"}}
      - {do: end_turn, expect: {never_says: is over}}
    expect:
      state:
        colonies.Tainan: false
        colonies.Keelung: false
        colonies.Manila: true
        events.V.11.status: finished
        events.III.12.status: unplayed
      in_force: {V.11.events.1: formosa_is_chinese}

  - name: Once 12:III is in effect it covers Formosa
    state: {events: {V.11: {since: 37}}}
    steps:
      - {event: III.12, expect: {reasons: formosa_is_restricted, never_says: is over}}
      - {do: end_turn}
    expect: {state: {events.V.11.status: finished, colonies.Tainan: true}}

  - name: 12:III alone leaves Formosa open
    state: {events: {III.12: finished, V.11: {status: finished, marked_off: true}}}
    expect: {not_in_force: V.11.events.1}

  - name: Founding on Formosa is then referred to the rules for China
    state: {events: {V.11: finished}, countries: &limits {HOL: {limits: {TP: 9}}}}
    steps:
      - {by: HOL, do: found, province: Tainan, kind: TP, area: Formosa, expect: {verdict: illegal, clause: base.founding, misses: V.11.events.1}}
      - {by: HOL, do: found, province: Tamsui, kind: TP, area: Formosa, expect: {refers: V.11.events.1, reasons: {formosa_founding: {country: HOL}}}}
      - {by: HOL, do: found, province: Aparri, kind: TP, area: Luzon, expect: {refers: []}}
      - {do: end_turn, expect: {never_says: is over}}

  - name: Founding on Formosa is not referred if the event never took effect
    state: {events: {V.11: {status: finished, marked_off: true}}, countries: *limits}
    steps:
      - {by: HOL, do: found, province: Tamsui, kind: TP, area: Formosa, expect: {refers: []}}

  - name: A revolt on Formosa goes with its COL
    state: {colonial_revolts: [{province: Keelung}, {province: Manila}]}
    steps:
      - {event: V.11}
    expect: {state: {colonial_revolts.Keelung: false, colonial_revolts.Manila: true}}

  - name: An event that is typed in as begun warns of what is left on Formosa
    state: {events: {V.11: {since: 39}}}
    expect: {warnings: [V.11.events.1]}

  - name: A TP on Formosa may have been founded since the event finished
    state: {events: {V.11: finished}}
    expect: {warnings: []}

  - name: A COL elsewhere brings no warning
    state: {events: {V.11: {since: 39}}, colonies: [{province: Manila, owner: SPA, kind: COL, area: Luzon}]}
    expect: {warnings: []}
