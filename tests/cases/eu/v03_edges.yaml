# V.3 at its edges: typed in, over, and as written. Each part keeps to its own clauses.
state:
  game: eu
  turn: 39
  wars: []
  german_empire: false
  emperor: Habsburgs
  countries:
    Bavaria: {hre: true}
  provinces:
    Alsace: {owner: Lorraine}
    Nord: {owner: SPA}
    Artois: {owner: SPA}
    Luxemburg: {owner: SPA}
  events: {V.1: finished}

cases:
  - name: The first part needs neither peace nor V.1, and may take the last province of Lorraine
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      countries: {Lorraine: {provinces: [Alsace]}}
      provinces: {Flandre: {owner: SPA, occupier: FRA}}
      events: {V.1: null}
      readings: {augsburg_otherwise: literal}
    steps:
      - {event: V.3, expect: {never_says: V.3.second}}
      - {by: SPA, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.first.events.2, never_says: V.3.second}}
      - {by: FRA, do: annex, province: Flandre, expect: {verdict: illegal, clause: V.3.first.events.2, never_says: [V.3.second, only FRA]}}
      - {by: FRA, do: annex, province: Luxemburg, expect: {verdict: illegal, clause: V.3.first.events.2, never_says: does not occupy}}
      - {by: TUR, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.first.events.1, never_says: V.3.second}}
    expect:
      state: {countries.Lorraine.eliminated: true, events.V.3.first_part_in: none}
      not_in_force: V.3.first.events.2

  - name: Nor does a V.1 that was fought or declined bar it
    state: {events: {V.1: {status: finished, declined: true}}, readings: {augsburg_otherwise: literal, augsburg_after_no_war: locked_out}}
    steps:
      - {event: V.3, expect: {outcome: occurs}}

  - name: The second part minds neither an Empire nor Alsace
    state:
      german_empire: true
      provinces: {Nord: {occupier: FRA}}
      events: {V.3: {played: 1}}
      readings: {augsburg_after_no_war: locked_out}
    steps:
      - {event: V.3, expect: {never_says: V.3.first, says: FRA may annex one of}}
      - {by: SPA, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.second.events.1, never_says: [V.3.first, turn of the event]}}
      - {by: FRA, do: annex, province: Artois, expect: {verdict: illegal, clause: V.3.second.events.1, never_says: V.3.first}}
      - {by: FRA, do: annex, province: Luxemburg}
      - {by: TUR, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2, never_says: [V.3.first, one province only]}}
    expect:
      state: {provinces.Alsace.owner: Lorraine, events.V.3.victim: SPA}
      not_in_force: [V.3.first.events.2, V.3.second.events.1]

  - name: As written the second part has no outcome before V.1 is over, and is re-rolled after
    state: {events: {V.3: {played: 1}}, readings: {augsburg_otherwise: literal}}
    steps:
      - {event: V.3, outcome: reroll, expect: {says: (V.1) is over}}
      - {do: set, fact: events.V.1, value: unplayed}
      - {event: V.3, outcome: reroll, expect: {verdict: undecided, clause: V.3.second.pre.2}}

  - name: A first part that is over gives nothing
    state: {events: {V.3: {status: finished, since: 39, played: 1, first_part_in: 39}}}
    steps:
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.first.events.1}}

  - name: Nor does one from an earlier turn
    state: {events: {V.3: {since: 38, played: 1}}}
    expect: {not_in_force: [V.3.first.events.1, V.3.first.diplomacy.1]}

  - name: A turn after both parts only the war is left
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.3}]
      events: {V.3: {since: 38, played: 2, first_part_in: 38, annexed: none, victim: none}}
    steps:
      - {by: SPA, do: annex, province: Nord, expect: {verdict: illegal, clause: V.3.second.events.1, never_says: only FRA}}
      - {by: FRA, do: annex, province: Artois, expect: {verdict: illegal, clause: V.3.second.events.1, never_says: is not one of}}
      - {by: HOL, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1, never_says: annex}}
      - {do: set, fact: events.V.3.annexed, value: Nord}
      - {by: HOL, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1, never_says: annex}}
    expect: {not_in_force: [V.3.first.events.1, V.3.second.events.1]}

  - name: A second part that is over gives nothing
    state: {events: {V.3: {status: finished, since: 39, played: 2, annexed: Nord}}}
    steps:
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.3.second.events.2}}

  - name: The bonus is on minors that are in the game, and not on the Emperor himself
    state:
      emperor: Saxony
      countries: {Saxony: {hre: true}, HOL: {hre: true}, Lorraine: {hre: true, eliminated: true}}
      provinces: {Alsace: {owner: FRA}}
      events: {V.3: {since: 39, played: 1}}
      readings: {reunions_habsburg_emperor: always_spain}
    steps:
      - {by: Saxony, do: court_minor, minor: Bavaria}
      - {by: Saxony, do: court_minor, minor: Saxony, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {by: Saxony, do: court_minor, minor: HOL, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {by: Saxony, do: court_minor, minor: Lorraine, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}

  - name: A Spanish Succession that is typed in has parted the Habsburgs from SPA in case A, but not in case B
    state: {events: {V.3: {since: 39, played: 1}, V.7: {since: 38, heir: FRA}}}
    steps:
      - {by: SPA, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}
      - {do: set, fact: events.V.7.heir, value: Habsburgs}
      - {by: SPA, do: court_minor, minor: Bavaria}
      - {by: Habsburgs, do: court_minor, minor: Bavaria, expect: {verdict: illegal, clause: V.3.first.diplomacy.1}}

  - name: A major outlives its last province, and a Sweden that is gone joins nobody
    state:
      countries: {HOL: {provinces: [Roussillon]}, Sweden: {eliminated: true}}
      provinces: {Artois: {owner: FRA}}
      events: {V.3: {since: 39, played: 2, annexed: none, victim: none}}
    steps:
      - {by: FRA, do: annex, province: Artois, expect: {verdict: illegal, clause: V.3.second.events.1, never_says: already owns}}
      - {by: FRA, do: annex, province: Roussillon, expect: {says: FRA is now at war with HOL}}
      - {do: set, fact: wars, value: []}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {misses: V.3.second.diplomacy.1}}

  - name: As written FRA may annex its own province, and be at war with itself
    state:
      provinces: {Nord: {owner: FRA}}
      events: {V.3: {since: 39, played: 2, annexed: none, victim: none}}
      readings: {augsburg_own_provinces: literal}
    steps:
      - {by: FRA, do: annex, province: Nord, expect: {verdict: undecided, clause: V.3.second.events.1}}

  - name: As written a Sweden at war leaves a gap, and only when HOL uses the CB
    state: &seized
      wars: [{attackers: [FRA], defenders: [SPA]}, {attackers: [Denmark], defenders: [Sweden]}]
      events: {V.3: {since: 39, played: 2, annexed: Nord, victim: SPA}}
      readings: {augsburg_active_sweden: literal}
    steps:
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: undecided, clause: V.3.second.diplomacy.1}}

  - name: A Sweden at peace leaves none
    state: {<<: *seized, wars: [{attackers: [FRA], defenders: [SPA]}]}
    steps:
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3, expect: {fires: V.3.second.diplomacy.1}}

  - name: A war with the victim that has another cause does not keep the event going
    state:
      wars: [{attackers: [FRA], defenders: [SPA], cause: V.9}]
      events: {V.3: {since: 38, played: 2, annexed: Nord, victim: SPA}}
    steps:
      - {do: end_turn, expect: {misses: V.3.second.events.1}}
    expect: {state: {events.V.3.status: finished}}

  - name: As written an event without a war never ends
    state:
      events: {V.3: {since: 39, played: 2, annexed: Nord, victim: SPA}}
      readings: {augsburg_without_war: literal}
    steps:
      - {do: end_turn}
    expect: {state: {events.V.3.status: running}}

  - name: But one with a war ends with it
    state: {<<: *seized, readings: {augsburg_without_war: literal}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA], result: white}
    expect: {state: {events.V.3.status: finished}}

  - name: The first part lasts its turn, whatever becomes of a war that it caused
    state:
      wars: [{attackers: [SPA], defenders: [FRA], cause: V.3}, {attackers: [HOL], defenders: [FRA]}]
      events: {V.3: {since: 39, played: 1, victim: HOL}}
    steps:
      - {by: FRA, do: make_peace, with: [SPA, HOL], result: white}
    expect: {state: {events.V.3.status: running}}

  - name: A first part that is over does not end again
    loads: [eu/v03_reunions]
    state: {events: {V.3: {status: finished, since: 38, played: 1}}}
    steps:
      - {do: end_turn, expect: {never_says: is over}}

  - name: An annexation of the first part is no declaration of war, and none of the second part's
    state: {provinces: {Nord: {occupier: FRA}}, events: {V.3: {since: 39, played: 1, annexed: none, victim: none}}}
    steps:
      - {by: FRA, do: annex, province: Nord, expect: {misses: V.3.second.events.1}}
    expect:
      state: {wars.FRA.SPA: false, events.V.3.annexed: none, events.V.3.first_part_in: none}
      not_in_force: V.3.second.events.1

  - name: Whether a minor survives a cession at a peace is not this event's question
    state:
      wars: [{attackers: [FRA], defenders: [Savoy]}]
      provinces: {Nice: {owner: Savoy}}
      events: {V.3: {since: 39, played: 1}}
    steps:
      - by: FRA
        do: make_peace
        with: [Savoy]
        result: victory
        cede: {Nice: FRA}
        expect: {refers: [], never_says: eliminated}

  - name: A War of Devolution that is not over is not yet one that was never fought
    state:
      events: {V.1: {since: 39, victim: none, declined: true}, V.3: {played: 1}}
      readings: {augsburg_after_no_war: locked_out}
    steps:
      - {event: V.3, outcome: reroll, expect: {says: is not over, never_says: never fought}}
