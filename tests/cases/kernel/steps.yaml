# The clock, refusals, doubts and the game master's steps, shown on Period V.
state:
  game: eu
  turn: 40
  wars: []
  german_empire: false
  provinces:
    Luxemburg: {owner: SPA}
    Hainaut: {owner: SPA}
    Nord: {owner: SPA}
  events:
    V.1: finished
    V.3: {played: 1}

cases:
  - name: The clock cannot go back, and only a step that stands moves it
    steps:
      - {by: HOL, do: declare_war, against: [HOL], expect: {verdict: illegal, clause: base.declaration}}
      - {event: V.3}
      - {by: RUS, do: declare_war, against: [TUR]}
      - {by: FRA, do: annex, province: Nord, expect: {verdict: illegal, clause: kernel.clock, reasons: {phase_is_over: {phase: events}}}}
    expect:
      state: {phase: diplomacy}
      options: {do: annex, legal: []}

  - name: A refusal cites the nearest clause only
    steps:
      - by: FRA
        do: annex
        province: Nord
        expect: {verdict: illegal, clause: [V.3.first.events.2, V.3.second.events.1], reasons: not_now}
      - {event: V.3}
      - by: FRA
        do: annex
        province: Hainaut
        expect: {verdict: illegal, clause: V.3.second.events.1, not_reasons: [not_granted, not_now], never_says: V.3.first}
      - by: FRA
        do: annex
        province: Nord
        clause: V.3.first.events.2
        expect: {verdict: illegal, clause: V.3.first.events.2, reasons: not_granted, never_says: V.3.second}
      - {by: FRA, do: annex, province: Nord, clause: V.3.second.events.1, expect: {clause: V.3.second.events.1}}

  - name: An overridden step takes its full effects
    steps:
      - {by: FRA, do: annex, province: Nord, override: Agreed, expect: {verdict: illegal, clause: kernel.override}}
      - {event: V.3}
      - {by: FRA, do: annex, province: Hainaut, override: Agreed, expect: {clause: V.3.second.events.1}}
    expect:
      state: {provinces.Hainaut.owner: FRA, provinces.Nord.owner: SPA, wars.FRA.SPA: true}

  - name: An override settles a clash, and passes a duty by
    state:
      german_empire: true
      readings: {reunions_both_bars: literal}
      provinces: {Alsace: {owner: FRA}}
      events: {V.3: null, V.15: offered}
    steps:
      - {event: V.3, outcome: mark_off, override: First listed wins}
      - {do: end_turn, override: TUR is late}
    expect:
      state: {turn: 41, events.V.3.marked_off: true}

  - name: An illegal step is not made undecided by a clash
    state: {german_empire: true, readings: {reunions_both_bars: literal}, provinces: {Alsace: {owner: FRA}}, events: {V.3: null}}
    steps:
      - {event: V.3, expect: {verdict: illegal, clause: [V.3.first.pre.1, V.3.first.pre.2]}}

  - name: What an undecided step may have changed stays in step
    state: {wars: null}
    steps:
      - {event: V.3, expect: {verdict: undecided, clause: V.3.second.pre.1, missing: wars}}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}
    expect:
      state: {events.V.3.played: unknown}

  - name: Either of two linked facts may hold, but never one of each
    state:
      provinces:
        Nord: {owner: {one_of: [FRA, SPA], link: 1}}
        Artois: {owner: {one_of: [SPA, FRA], link: 1}}
        Flandre: {owner: FRA}
        Hainaut: {owner: FRA}
      events: {V.1: null}
    steps:
      - {event: V.1}
      - {by: FRA, do: declare_war, against: [SPA], cb: V.1, expect: {clause: V.1.diplomacy.1}}

  - name: The journal takes notes and settles them once
    steps:
      - {do: note, text: Truce, expect: {clause: kernel.note, misses: [kernel.set, kernel.settle, kernel.clock, kernel.event]}}
      - {do: settle, entry: 2, expect: {verdict: illegal, clause: kernel.settle, reasons: {not_open: {entry: 2}}}}
      - {do: settle, entry: 1, expect: {clause: kernel.settle, misses: kernel.note}}
      - {do: settle, entry: 1, expect: {verdict: illegal, clause: kernel.settle}}
      - {do: set, fact: countries.FRA.vp, value: 7, expect: {clause: kernel.set}}
    expect:
      state: {countries.FRA.vp: 7}

  - name: A fact from an earlier turn is assumed
    state: {as_of: 39}
    steps:
      - {event: V.3}
      - {by: FRA, do: annex, province: Nord}
    expect:
      assumed: [wars, provinces.Nord.owner]

  - name: An unknown list may hold a name that only the state knows
    state:
      german_empire: true
      countries: {Prussia: {provinces: []}, German Empire: {provinces: [Konigsberg]}}
      provinces: {Konigsberg: {hre: false}}
    steps:
      - {event: V.4, expect: {verdict: undecided, clause: V.4.pre.1, missing: countries.Prussia.former_provinces}}
