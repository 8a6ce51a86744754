state:
  game: eu
  turn: 39
  wars: []
  german_empire: false
  provinces:
    Brandenburg: {hre: true}
    East Prussia: {hre: false}
    Pomerania: {owner: Sweden, hre: true}
    Livonia: {owner: Sweden, hre: false}

cases:
  - name: With provinces of the HRE alone, mark off and re-roll
    state: {countries: {Prussia: {provinces: [Brandenburg]}}}
    steps:
      - {event: V.4, outcome: mark_off_reroll, expect: {clause: V.4.pre.1, fires: V.4.pre.1, misses: V.4.events.1}}
      - by: Prussia
        do: grade_reinforcements
        grade: conscript
        expect: {refers: base.reinforcements, misses: V.4.administration.1}
    expect:
      state: {events.V.4.played: 0, events.V.4.marked_off: true}
      not_in_force: [V.4.events.1, V.4.administration.1]

  - name: A Prussia without a list of provinces may own others
    state: {provinces: {Brandenburg: {owner: Prussia}, East Prussia: {owner: Poland}}}
    steps:
      - {event: V.4, outcome: mark_off_reroll, expect: {verdict: undecided, clause: V.4.pre.1}}

  - name: Without an Empire the marker stays, and the veterans come for good
    state: {countries: {Prussia: {provinces: [Brandenburg, East Prussia], controller: RUS, status: MA}}}
    steps:
      - event: V.4
        expect:
          clause: V.4.pre.1
          fires: [V.4.events.1, V.4.administration.1]
          misses: [V.4.pre.1, V.4.events.2]
          not_reasons: prussia_secedes
      - {by: German Empire, do: declare_war, against: [Prussia], cb: V.4, expect: {verdict: illegal, clause: V.4.events.2}}
      - {by: Prussia, do: grade_reinforcements, grade: veteran, expect: {clause: V.4.administration.1, refers: []}}
      - {by: Saxony, do: grade_reinforcements, grade: conscript, expect: {refers: base.reinforcements}}
      - {do: end_turn}
    expect:
      state: {countries.Prussia.controller: RUS, countries.Prussia.status: MA, events.V.4.status: running}
      in_force: {V.4.events.1: prussia_is_a_kingdom, V.4.administration.1: {prussian_veterans: {until: for_good}}}

  - name: Prussia's reinforcements are still veterans five turns later
    state: {turn: 44, events: {V.4: {status: finished, since: 39}}}
    steps:
      - by: Prussia
        do: grade_reinforcements
        grade: conscript
        expect: {verdict: illegal, clause: V.4.administration.1, reasons: prussian_veterans}
    expect:
      options: {do: grade_reinforcements, legal: [Prussia takes its reinforcements as veteran troops]}

  - name: An eliminated Prussia has no reinforcements
    state: {countries: {Prussia: {eliminated: true}}, events: {V.4: finished}}
    expect: {not_in_force: [V.4.events.1, V.4.administration.1]}

  - name: An annexed Prussia secedes with what the Empire still holds, and the Empire may attack it
    state: &annexed
      german_empire: true
      countries: &empire
        Prussia: {eliminated: true, controller: Habsburgs, former_provinces: [Brandenburg, East Prussia, Pomerania]}
        German Empire: {provinces: [Brandenburg, East Prussia, Hesse]}
    steps:
      - {event: V.4, expect: {fires: [V.4.events.1, V.4.events.2], reasons: [prussia_secedes, {holds_cb: {kind: free}}]}}
      - {by: German Empire, do: declare_war, against: [Prussia], cb: V.4, expect: {clause: V.4.events.2}}
    expect:
      state:
        provinces.Brandenburg.owner: Prussia
        provinces.East Prussia.owner: Prussia
        provinces.Pomerania.owner: Sweden
        provinces.Hesse.owner: German Empire
        countries.Prussia.status: neutral
        countries.Prussia.eliminated: false
        wars.German Empire.Prussia: true
      readings: prussia_annexed_lands

  - name: By the other reading it stays inside
    state: {<<: *annexed, readings: {prussia_annexed_lands: owned_only}}
    steps:
      - {event: V.4, outcome: mark_off_reroll, expect: {clause: V.4.pre.1}}
    expect: {state: {provinces.East Prussia.owner: German Empire, countries.Prussia.controller: Habsburgs}}

  - name: As written the condition stops the secession
    state: {<<: *annexed, readings: {prussia_annexed_lands: literal}}
    steps:
      - {event: V.4, outcome: mark_off_reroll, expect: {verdict: undecided, clause: [V.4.pre.1, V.4.events.1]}}

  - name: Old provinces inside the HRE, or lost by the Empire, do not help
    state:
      german_empire: true
      countries:
        Prussia: {provinces: [], former_provinces: [Brandenburg, Livonia]}
        German Empire: {provinces: [Brandenburg, East Prussia]}
    steps:
      - {event: V.4, outcome: mark_off_reroll, expect: {not_reasons: prussia_secedes}}

  - name: A marker on a player's track stays there
    state:
      german_empire: true
      countries:
        Prussia: {provinces: [East Prussia], controller: RUS, status: MA, former_provinces: [Brandenburg]}
        German Empire: {provinces: [Brandenburg]}
    steps:
      - {event: V.4}
    expect: {state: {countries.Prussia.controller: RUS, provinces.Brandenburg.owner: Prussia}}

  - name: A Prussia that was never annexed does not secede, but the Empire has its CB
    state: {german_empire: true, countries: {Prussia: {provinces: [East Prussia], status: RM, former_provinces: []}}}
    steps:
      - {event: V.4, expect: {not_reasons: prussia_secedes}}
    expect: {state: {countries.Prussia.status: RM}, in_force: {V.4.events.2: {holds_cb: {}, through: {time: 39}}}}

  - name: The CB is gone a turn later
    state: {german_empire: true, events: {V.4: {since: 38}}}
    expect: {not_in_force: V.4.events.2}

  - name: As written an Empire that does not exist has a CB
    state: {countries: {Prussia: {provinces: [East Prussia]}}, readings: {prussia_no_empire: literal}}
    steps:
      - {event: V.4, expect: {verdict: undecided, clause: V.4.events.2}}

  - name: An event that is exhausted changes nothing, even as written
    state: {events: {V.4: finished}, readings: {prussia_no_empire: literal}}
    steps:
      - {event: V.4, outcome: exhausted}
    expect: {not_in_force: V.4.events.2}

  - name: A Prussia that has land is judged by it, whatever the Empire holds
    state: {german_empire: true, countries: {Prussia: {provinces: [Brandenburg]}}}
    steps:
      - {event: V.4, outcome: mark_off_reroll, expect: {clause: V.4.pre.1, missing: []}}

  - name: Old provinces do not count once there is no Empire
    state: {<<: *annexed, german_empire: false}
    steps:
      - {event: V.4, outcome: mark_off_reroll, expect: {clause: V.4.pre.1}}

  - name: Until the event is rolled, Prussia neither secedes nor has a right to veterans
    loads: [eu/v04_prussia, eu/v04_prussia_kingdom]
    state: *annexed
    steps:
      - by: Prussia
        do: grade_reinforcements
        grade: veteran
        expect: {refers: base.reinforcements, misses: [V.4.events.1, V.4.administration.1]}
