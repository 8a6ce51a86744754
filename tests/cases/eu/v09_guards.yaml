# V.9 at its edges: the bounds of each choice, and each refusal for its own reason.
state:
  game: eu
  turn: 36
  wars: []
  fleets:
    - {owner: HOL, zone: CTZ France, level: 4}
    - {owner: ENG, zone: CTZ France, level: 3}
  countries: {FRA: {treasury: 400}, HOL: {treasury: 100}, ENG: {treasury: 100}}
  events:
    V.9: {since: 36, opening: true, toll_settled: [ENG], levels_lost: {}, versailles_paid: 0}

cases:
  - name: The toll is for none to all of a power's levels, and is asked once and before its competition
    steps:
      - by: ENG
        do: pay_fleet_toll
        levels: 4
        expect: {verdict: illegal, clause: V.9.events.2, never_says: [must be from, toll first]}
      - by: HOL
        do: lose_to_competition
        levels: 5
        expect: {verdict: illegal, clause: V.9.events.3, says: toll first, never_says: must be from}
    expect:
      options:
        do: pay_fleet_toll
        legal: &toll HOL pays the toll on 0 of its fleet levels in CTZ France
        choices: {*toll : {levels: {range: [0, 4]}}}

  - name: The competition takes from one level to all
    state: {fleets: [{owner: ENG, zone: CTZ France, level: 3}]}
    expect:
      options:
        do: lose_to_competition
        legal: &loss ENG loses 1 of its fleet levels in CTZ France to mandatory competition
        choices: {*loss : {levels: {range: [1, 3]}}}

  - name: The competition waits until every power has settled its toll
    steps:
      - &early
        by: ENG
        do: lose_to_competition
        levels: 1
        expect: {verdict: illegal, clause: V.9.events.3, says: HOL must settle its toll first}
      - {by: HOL, do: pay_fleet_toll, levels: 4}
      - {<<: *early, expect: {fires: V.9.events.3}}
    expect: {state: {fleets.ENG.CTZ France.level: 2}}

  - name: To overpay the toll buys no level, and the tolls are forgotten after the events phase
    steps:
      - {by: HOL, do: pay_fleet_toll, levels: 5, override: a gift to the king}
      - {by: FRA, do: spend_grant, amount: 1, units: warships}
    expect:
      state: {fleets.HOL.CTZ France.level: 4, events.V.9.toll_settled.HOL: false}
      in_force: {V.9.administration.1: until Colbert is gone}

  - name: Without a list of fleets, no minor's fleet is guessed at
    state: {fleets: null, events: null, manufactures_available: {Art: false}}
    steps:
      - {event: V.9, expect: {never_says: no commercial fleet left}}

  - name: A grant that is spent buys nothing, and Versailles takes any sum
    state: {fleets: [], countries: {FRA: {treasury: 12000}}, events: {V.9: {grant_spent: 150}}}
    steps:
      - by: FRA
        do: spend_grant
        amount: 1
        units: infantry
        expect: {verdict: illegal, clause: V.9.administration.2, never_says: among the choices}
      - by: FRA
        do: declare_war
        against: [HOL]
        cb: V.9
        expect: {verdict: illegal, clause: V.9.diplomacy.1, never_says: V.9.events.4}
    expect:
      options:
        do: pay_versailles
        legal: FRA pays 1d for Versailles
        choices: {FRA pays 1d for Versailles: {amount: {range: [1, 9999]}}}

  - name: An event that is typed in as over has no first turn left
    state: {events: {V.9: {status: finished}}}
    expect: {not_in_force: V.9.administration.2}

  - name: What was for Period VI does not last through Period VII
    state: {turn: 53, events: {V.9: {status: finished, since: 52, levels_lost: {HOL: 2}}}}
    expect: {not_in_force: [V.9.administration.1, V.9.events.4]}

  - name: A stated period that has outlasted the calendar is not over
    state: {turn: 44, period: V, events: {V.9: {status: finished, since: 40, levels_lost: {HOL: 2}}}}
    expect:
      in_force:
        V.9.events.4: HOL has a CB against FRA, until the end of period V
        V.9.administration.1: until the end of period V

  - name: The annulment is no ground for the peace of a power that is freed already, or not at war with FRA
    state:
      turn: 45
      wars: [{attackers: [ENG], defenders: [FRA]}, {attackers: [HOL], defenders: [SPA]}]
      events: {V.9: {status: finished, annulled_for: [ENG]}}
    steps:
      - &peace
        by: ENG
        do: make_peace
        with: [FRA]
        result: victory
        clause: V.9.peace.1
        expect: {verdict: illegal, clause: V.9.peace.1, says: not what the clause allows}
      - {<<: *peace, by: HOL, with: [SPA]}
