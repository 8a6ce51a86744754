# V.7 from the naming of the heir to the peace.
state:
  game: eu
  turn: 40
  wars: []
  countries:
    SPA: {provinces: []}
  events:
    V.7: {since: 40, heir: FRA}

cases:
  - name: As written case B is sound while the Habsburgs are tied to SPA
    state:
      german_empire: false
      countries: {FRA: {faith: counter-reform}, Bavaria: {faith: catholic}}
      events: {V.7: {heir: none}}
      readings: {succession_already_dissociated: literal}
    steps:
      - {by: SPA, do: name_heir, heir: Habsburgs, expect: {fires: V.7.B.diplomacy.1}}
      - {do: set, fact: habsburgs_dissociated, value: true}
      - {by: HOL, do: declare_war, against: [SPA, Habsburgs], cb: V.7}

  - name: As written case C is sound whether or not the Habsburgs are tied to SPA
    state:
      german_empire: false
      countries: {FRA: {faith: counter-reform}, Bavaria: {faith: catholic}}
      events: {V.7: {heir: none}}
      habsburgs_dissociated: true
      readings: {succession_already_dissociated: literal}
    steps:
      - {by: SPA, do: name_heir, heir: Bavaria, expect: {fires: V.7.C.diplomacy.1}}

  - name: The CB is against both at once, and the heir has none
    steps:
      - {by: HOL, do: declare_war, against: [SPA], cb: V.7, expect: {verdict: illegal, clause: V.7.A.diplomacy.3, reasons: {must_fight_both: {target: FRA}}}}
      - {by: FRA, do: declare_war, against: [SPA], cb: V.7, expect: {verdict: illegal, clause: V.7.A.diplomacy.3}}
      - by: RUS
        do: declare_war
        against: [SPA, FRA]
        cb: V.7
        expect: {verdict: illegal, clause: V.7.A.diplomacy.3, misses: V.7.A.diplomacy.3}
      - {by: HOL, do: declare_war, against: [SPA, FRA], cb: V.7, expect: {fires: V.7.A.diplomacy.3}}
    expect:
      options: {do: declare_war, legal: [ENG declares war on FRA and SPA using V.7]}
      in_force: {V.7.A.diplomacy.3: {holds_cb: {}, through: {time: 40}}}

  - name: A power at war with the heir declares on SPA alone
    state: {wars: [{attackers: [ENG], defenders: [FRA]}]}
    steps:
      - {by: ENG, do: declare_war, against: [SPA], cb: V.7, expect: {clause: V.7.A.diplomacy.3}}

  - name: After one refusal another player may accept, and the Habsburgs' war with a player goes on
    state:
      wars: [{attackers: [TUR], defenders: [Habsburgs]}]
      german_empire: false
      fleets: []
      colonies: []
      countries: {Habsburgs: {at_war: true}}
      events: {V.7: {heir: none, named: ENG, declined: [FRA]}}
      readings: {succession_cb_term: whole_war}
    steps:
      - {by: ENG, do: accept_inheritance, expect: {never_says: ENG has a free joint CB}}
    expect:
      state: {events.V.7.heir: ENG, wars.TUR.Habsburgs: true, countries.Habsburgs.at_war: true}
      in_force: {V.7.A.diplomacy.3: {holds_cb: {holder: HOL, target: SPA, kind: joint_free}, while_lasts: {}}}

  - name: The Habsburgs join a power that is at war with both
    state: {wars: [{attackers: [HOL, ENG], defenders: [SPA]}, {attackers: [ENG], defenders: [FRA]}]}
    steps:
      - do: end_turn
        expect: {fires: V.7.A.diplomacy.4, misses: [V.7.A.diplomacy.5, V.7.peace.1], refers: V.7.A.diplomacy.4}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.7, expect: {verdict: illegal, clause: V.7.A.diplomacy.3}}
    expect:
      state:
        countries.Habsburgs.controller: ENG
        countries.Habsburgs.status: EG
        wars.Habsburgs.SPA: true
        wars.Habsburgs.FRA: true
        events.V.7.status: running
      readings: succession_cb_term

  - name: By other readings war with SPA is enough, and the CB lasts
    state:
      wars: [{attackers: [HOL, ENG], defenders: [SPA]}]
      readings: {succession_war_with_one: spain_suffices, succession_cb_term: whole_war}
    steps:
      - {do: end_turn}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.7}
    expect: {state: {countries.Habsburgs.controller: HOL}}

  - name: Once the declarations are over, the Habsburgs are in and allies can be called
    state:
      wars: [{attackers: [ENG, FRA], defenders: [SPA]}, {attackers: [TUR], defenders: [Habsburgs]}]
      events: {V.7: {heir: Bavaria}}
    steps:
      - {do: end_declarations, expect: {fires: V.7.C.diplomacy.3}}
      - {by: TUR, do: accept_peace, from: Habsburgs, expect: {verdict: illegal, clause: V.7.monarch.2}}
      - {by: HOL, do: join_war, ally: Habsburgs, against: [SPA]}
      - {do: end_turn, expect: {misses: [V.7.C.diplomacy.3, V.7.C.diplomacy.4]}}
    expect: {state: {countries.Habsburgs.controller: ENG, wars.Habsburgs.Bavaria: false}}

  - name: A power that comes in after the declarations still draws the Habsburgs
    steps:
      - {do: end_declarations, expect: {refers: []}}
      - {do: report_war, attackers: [ENG], defenders: [SPA, FRA]}
      - {do: end_turn}
    expect: {state: {countries.Habsburgs.controller: ENG}, readings: succession_late_entry}

  - name: As written that leaves a gap
    state:
      wars: [{attackers: [ENG], defenders: [SPA, FRA]}]
      events: {V.7: {declarations_over: true}}
      readings: {succession_late_entry: literal}
    steps:
      - {do: end_turn, expect: {verdict: undecided, clause: V.7.A.diplomacy.4}}

  - name: Habsburgs that are eliminated join nobody
    state: {wars: [{attackers: [ENG], defenders: [SPA, FRA]}], countries: {Habsburgs: {eliminated: true}}}
    steps:
      - {do: end_turn, expect: {misses: V.7.A.diplomacy.4}}

  - name: A war with SPA alone does not deny it the win in case B
    state: {wars: [{attackers: [HOL], defenders: [SPA]}], events: {V.7: {heir: Habsburgs}}}
    steps:
      - {do: end_declarations, expect: {verdict: illegal, clause: V.7.A.diplomacy.4}}
      - {do: end_turn, expect: {fires: V.7.B.diplomacy.3}}
    expect: {state: {wars.HOL.SPA: true, events.V.7.result: unopposed}, readings: succession_war_with_one}

  - name: In a later turn the Habsburgs take no new side, and no CB is left
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA]}]
      german_empire: false
      countries: {FRA: {faith: counter-reform}, Bavaria: {faith: catholic}}
      events: {V.7: {since: 38}}
    steps:
      - {do: end_turn, expect: {misses: [V.7.A.diplomacy.4, V.7.A.diplomacy.5], refers: []}}
    expect: {not_in_force: V.7.A.diplomacy.3, pending: []}

  - name: A peace that leaves out the Habsburgs says that the terms must wait
    state:
      wars: [{attackers: [HOL, Habsburgs], defenders: [SPA, FRA]}, {attackers: [TUR], defenders: [Poland]}]
      german_empire: false
      countries: {FRA: {faith: counter-reform}, Bavaria: {faith: catholic}}
      events: {V.7: {since: 38}}
    steps:
      - {by: TUR, do: make_peace, with: [Poland], result: white, expect: {not_reasons: succession_war_goes_on, refers: []}}
      - by: HOL
        do: make_peace
        with: [SPA, FRA]
        result: victory
        expect: {reasons: {succession_war_goes_on: {opponent: Habsburgs, ally: SPA}}, never_says: HOL and SPA still}
      - by: Habsburgs
        do: make_peace
        with: [SPA, FRA]
        result: victory
        expect: {not_reasons: succession_war_goes_on, reasons: {succession_ends_in: {result: defeat}}}

  - name: A challenge that comes in time leaves no gap
    state:
      wars: [{attackers: [HOL], defenders: [SPA, FRA]}]
      german_empire: false
      countries: {FRA: {faith: counter-reform}, Bavaria: {faith: catholic}}
      readings: {succession_late_entry: literal}
    steps:
      - {do: end_turn, expect: {fires: V.7.A.diplomacy.4}}

  - name: As written that is not settled
    state: {wars: [{attackers: [HOL], defenders: [SPA]}], readings: {succession_war_with_one: literal}}
    steps:
      - {do: end_turn, expect: {verdict: undecided, clause: V.7.A.diplomacy.5}}

  - name: Wars with the heir alone, or of other powers, leave SPA unopposed under any reading
    state:
      wars: [{attackers: [HOL], defenders: [FRA]}, {attackers: [TUR], defenders: [SPA]}]
      german_empire: false
      countries: {FRA: {faith: counter-reform}, Bavaria: {faith: catholic}}
      events: {V.7: {declarations_over: true}}
      readings: {succession_late_entry: literal, succession_war_with_one: literal}
    steps:
      - {do: end_turn, expect: {fires: V.7.A.diplomacy.5}}

  - name: Unopposed in case B, SPA wins and nothing moves
    state: {events: {V.7: {heir: Habsburgs}}}
    steps:
      - do: end_turn
        expect:
          fires: [V.7.B.diplomacy.3, V.7.B.peace.1, V.7.B.peace.1a, V.7.B.peace.1b]
          misses: [V.7.A.peace.1, V.7.A.peace.1a, V.7.C.peace.1, V.7.C.peace.1a, V.7.C.peace.1b, V.7.B.peace.2]
          refers: V.7.B.diplomacy.3
    expect: {state: {events.V.7.status: finished, habsburgs_dissociated: false}, not_in_force: V.7.C.peace.1c}

  - name: In case B FRA has the CB too, and the Habsburgs stay with SPA
    state: {events: {V.7: {heir: Habsburgs}}}
    steps:
      - by: FRA
        do: declare_war
        against: [Habsburgs]
        cb: V.7
        expect: {verdict: illegal, clause: V.7.B.diplomacy.2, misses: V.7.B.diplomacy.2}
      - {by: FRA, do: declare_war, against: [SPA, Habsburgs], cb: V.7, expect: {fires: V.7.B.diplomacy.2}}
      - {do: end_turn, expect: {misses: V.7.B.diplomacy.3, refers: []}}
    expect: {state: {events.V.7.status: running, countries.Habsburgs.controller: none}}

  - name: In case C the CB is joint too, and the Habsburgs prefer HOL
    state: {wars: [{attackers: [ENG, FRA], defenders: [SPA]}], events: {V.7: {heir: Bavaria}}}
    steps:
      - by: HOL
        do: declare_war
        against: [SPA]
        cb: V.7
        expect: {verdict: illegal, clause: V.7.C.diplomacy.2, misses: V.7.C.diplomacy.2}
      - {by: HOL, do: declare_war, against: [SPA, Bavaria], cb: V.7, expect: {fires: V.7.C.diplomacy.2}}
      - {do: end_turn}
    expect: {state: {countries.Habsburgs.controller: HOL}}

  - name: In case C an old war with SPA alone keeps the event going
    state: {wars: [{attackers: [ENG], defenders: [SPA]}], events: {V.7: {heir: Bavaria}}}
    steps:
      - {do: end_turn, expect: {fires: V.7.C.diplomacy.3, misses: V.7.C.diplomacy.4}}
    expect: {state: {events.V.7.status: running, countries.Habsburgs.controller: ENG, wars.Habsburgs.SPA: true}}

  - name: The old war of a power that declined does not keep the event going
    state: {wars: [{attackers: [FRA], defenders: [SPA]}], events: {V.7: {heir: Bavaria, declined: [FRA]}}}
    steps:
      - {do: end_turn, expect: {fires: V.7.C.diplomacy.4, misses: V.7.C.diplomacy.3}}

  - name: Habsburgs that join their own enemy are left to the table
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}]
      german_empire: false
      countries: {FRA: {faith: counter-reform}, Bavaria: {faith: catholic}}
      events: {V.7: {heir: Bavaria}}
    steps:
      - {do: end_declarations, expect: {reasons: {habsburgs_fight_their_ally: {power: FRA}}}}
      - {do: end_declarations, expect: {verdict: illegal, clause: V.7.C.diplomacy.3}}
    expect: {state: {events.V.7.fought.Habsburgs: true}, not_in_force: [V.7.C.diplomacy.1, V.7.C.diplomacy.2]}

  - name: Once the declarations are over nobody declares war in that turn, but allies are still called
    state: {wars: [{attackers: [ENG], defenders: [SPA, Bavaria]}], events: {V.7: {heir: Bavaria}}}
    steps:
      - {by: TUR, do: declare_war, against: [RUS]}
      - {do: end_declarations}
      - {by: HOL, do: declare_war, against: [SPA], expect: {verdict: illegal, clause: V.7.C.diplomacy.3}}
      - {by: HOL, do: join_war, ally: ENG, against: [SPA]}
      - {do: end_turn}
      - {by: FRA, do: declare_war, against: [SPA]}

  - name: ENG has the Royal Marines for as long as the war lasts, though it stays out
    state: {wars: [{attackers: [HOL], defenders: [SPA, Habsburgs]}], events: {V.7: {since: 38, heir: Habsburgs}}}
    steps:
      - {by: HOL, do: take_royal_marines, expect: {verdict: illegal, clause: V.7.administration.1}}
      - {by: ENG, do: take_royal_marines, expect: {fires: V.7.administration.1, reasons: royal_marines_taken}}
      - {by: SPA, do: make_peace, allies: [Habsburgs], with: [HOL], result: victory, expect: {fires: V.7.B.peace.1}}
      - {do: end_turn, expect: {refers: []}}
      - {by: ENG, do: take_royal_marines, expect: {verdict: illegal, clause: V.7.administration.1}}
    expect: {not_in_force: [V.7.administration.1, V.7.peace.2], state: {events.V.7.result: victory}}

  - name: No peace is white, informal, negotiated or made with the Habsburgs alone
    state:
      wars: [{attackers: [HOL, ENG, Habsburgs], defenders: [SPA, FRA]}, {attackers: [TUR], defenders: [SPA]}]
      countries: {SPA: {stability: -3, provinces: [Flandre, Naples]}}
      events: {V.7: {since: 38}}
    steps:
      - by: SPA
        do: make_peace
        allies: [FRA]
        with: [HOL, ENG, Habsburgs]
        result: white
        expect: {verdict: illegal, clause: V.7.peace.1, fires: V.7.peace.1, misses: [V.7.peace.3, V.7.peace.4]}
      - {by: SPA, do: make_peace, with: [HOL], result: defeat, informal: true, expect: {verdict: illegal, clause: V.7.peace.1}}
      - {by: SPA, do: make_peace, with: [Habsburgs], result: victory, expect: {verdict: illegal, clause: V.7.peace.3}}
      - by: SPA
        do: make_peace
        allies: [FRA]
        with: [HOL, Habsburgs]
        result: victory
        expect: {verdict: illegal, clause: V.7.peace.3, fires: V.7.peace.3}
      - by: HOL
        do: make_peace
        with: [SPA]
        result: victory
        cede: {Flandre: HOL}
        expect: {verdict: illegal, clause: V.7.peace.4, fires: V.7.peace.4}
      - {by: SPA, do: make_peace, with: [TUR], result: defeat, informal: true, cede: {Naples: TUR}, expect: {refers: []}}
    expect:
      state: {events.V.7.fought.HOL: false}
      in_force:
        V.7.peace.1: succession_needs_a_winner
        V.7.peace.2: no_peace_by_exhaustion
        V.7.peace.3: no_separate_habsburg_peace
        V.7.peace.4: succession_terms_are_fixed
        V.7.administration.1: royal_marines_serve

  - name: In case B a power may settle with the Habsburgs only together with SPA
    state: {wars: [{attackers: [HOL, ENG], defenders: [SPA, Habsburgs]}], events: {V.7: {since: 38, heir: Habsburgs}}}
    steps:
      - {by: HOL, do: make_peace, with: [Habsburgs], result: victory, expect: {verdict: illegal, clause: V.7.peace.3}}
      - {by: HOL, do: make_peace, with: [SPA, Habsburgs], result: victory, expect: {refers: V.7.peace.4}}
      - by: ENG
        do: make_peace
        with: [SPA]
        result: victory
        unconditional: true
        expect: {verdict: illegal, clause: V.7.peace.3, reasons: [habsburgs_settle_with_spain]}
      - {by: ENG, do: make_peace, with: [Habsburgs], result: defeat, expect: {verdict: illegal, clause: V.7.peace.3}}
      - {by: ENG, do: make_peace, with: [SPA, Habsburgs], result: defeat}
    expect: {state: {events.V.7.result: victory, events.V.7.fought.HOL: true}}

  - name: In case B a power that has left SPA cannot settle with the Habsburgs while others fight on
    state:
      wars: [{attackers: [HOL, ENG], defenders: [SPA, Habsburgs]}]
      events: {V.7: {since: 38, heir: Habsburgs}}
    steps:
      - {by: ENG, do: make_peace, with: [SPA], result: victory}
      - {by: ENG, do: make_peace, with: [Habsburgs], result: victory, expect: {verdict: illegal, clause: V.7.peace.3}}
      - {by: HOL, do: make_peace, with: [SPA, Habsburgs], result: victory, expect: {verdict: illegal, clause: V.7.peace.3}}
      - {by: HOL, do: make_peace, allies: [ENG], with: [SPA, Habsburgs], result: victory}
    expect: {state: {events.V.7.result: defeat}}

  - name: The rules of the peace leave other steps alone, and the Habsburgs' other wars
    state:
      wars: [{attackers: [FRA], defenders: [SPA, Habsburgs]}, {attackers: [TUR], defenders: [Habsburgs]}]
      german_empire: false
      fleets: []
      colonies: []
      countries: {SPA: {provinces: [Artois]}}
      events: {V.7: {since: 38, heir: Habsburgs}}
      provinces: {Artois: {owner: SPA, occupier: FRA}}
      readings: {succession_separate_peace: none_allowed}
    steps:
      - by: FRA
        do: annex
        province: Artois
        expect: {verdict: illegal, clause: V.3.first.events.2, misses: V.7.peace.4}
      - by: TUR
        do: make_peace
        with: [Habsburgs]
        result: white
        expect: {misses: [V.7.B.diplomacy.1, V.7.peace.1, V.7.peace.3, V.7.peace.4, V.1.diplomacy.1, V.12.peace.1]}
    expect: {state: {events.V.7.fought.FRA: false}}

  - name: A war that names no cause is taken to lie outside the succession, and the answer says so
    state:
      wars: [{attackers: [HOL, Habsburgs, Savoy], defenders: [SPA, FRA]}]
      countries: {SPA: {provinces: [Milan]}}
      events: {V.7: {since: 38}}
    steps:
      - {by: Savoy, do: make_peace, with: [SPA, FRA], result: victory, cede: {Milan: Savoy}}
    expect: {assumed: [wars.Savoy.SPA.cause]}

  - name: An ally of SPA may settle its own quarrel with the heir, and a peace with ENG need restore no king
    state:
      wars: [{attackers: [HOL, ENG], defenders: [SPA, FRA, Savoy], cause: V.7}, {attackers: [Savoy], defenders: [FRA]}]
      german_empire: false
      fleets: []
      colonies: []
      events: {V.7: {since: 38}}
    steps:
      - {by: Savoy, do: make_peace, with: [FRA], result: white}
      - {by: FRA, do: make_peace, with: [ENG], result: victory, expect: {misses: V.12.peace.1}}

  - name: By another reading there is no separate peace at all
    state:
      wars: [{attackers: [HOL, ENG], defenders: [SPA, Habsburgs]}]
      events: {V.7: {since: 38, heir: Habsburgs}}
      readings: {succession_separate_peace: none_allowed}
    steps:
      - {by: HOL, do: make_peace, with: [SPA, Habsburgs], result: victory, expect: {verdict: illegal, clause: V.7.peace.1}}
      - {by: HOL, do: make_peace, allies: [ENG], with: [SPA, Habsburgs], result: defeat}

  - name: The fronts of allies keep the rules of the peace, and an ally that fights SPA keeps the war going
    state:
      wars:
        - {attackers: [HOL], defenders: [SPA, FRA, Bavaria], cause: V.7}
        - {attackers: [Savoy], defenders: [SPA], cause: V.7}
      events: {V.7: {since: 38}}
    steps:
      - {by: HOL, do: make_peace, with: [Bavaria], result: white, expect: {verdict: illegal, clause: V.7.peace.1}}
      - {by: HOL, do: make_peace, with: [SPA, FRA], result: victory}
    expect: {state: {events.V.7.status: running, events.V.7.result: none}}

  - name: The heir's alliance ends with its monarch, and the war goes on
    state: {wars: [{attackers: [HOL], defenders: [SPA, FRA]}], events: {V.7: {since: 38}}}
    steps:
      - {by: FRA, do: monarch_dies, expect: {fires: V.7.A.diplomacy.2}}
      - {do: end_turn}
    expect: {not_in_force: V.7.A.diplomacy.2, state: {events.V.7.status: running}}

  - name: As written the throne ends no war of the heir with SPA
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      german_empire: false
      fleets: []
      colonies: []
      events: {V.7: {heir: none, named: FRA}}
      readings: {succession_hostile_heir: literal}
    steps:
      - {by: FRA, do: accept_inheritance, expect: {verdict: undecided, clause: V.7.A.diplomacy.2}}
    expect: {state: {wars.FRA.SPA: true}}

  - name: As written a SPA that is already its own heir holds up no later step
    state:
      german_empire: false
      fleets: []
      colonies: []
      events: {V.7: {since: 38, heir: SPA}}
      readings: {succession_spain_as_heir: literal}
    steps:
      - {by: ENG, do: take_royal_marines, expect: {misses: V.7.A.diplomacy.2}}

  - name: A war that is struck from the list ends the event without a result
    state: {events: {V.7: {since: 38}}}
    steps:
      - {do: end_turn, expect: {refers: V.7.peace.1}}
    expect: {state: {events.V.7.status: finished, events.V.7.result: none}}

  - name: A power that has settled with the heir is still in the war, and a later war of the heir with SPA stands
    state:
      wars: [{attackers: [HOL, FRA], defenders: [SPA]}]
      german_empire: false
      countries: {FRA: {faith: counter-reform}, Bavaria: {faith: catholic}}
      events: {V.7: {since: 38, fought: [HOL]}}
    steps:
      - {by: ENG, do: take_royal_marines}
      - {by: HOL, do: make_peace, with: [SPA], result: white, expect: {verdict: illegal, clause: V.7.peace.1}}
    expect: {state: {wars.FRA.SPA: true}}

  - name: The last peace cannot be won by the heir and lost by SPA
    state:
      wars: [{attackers: [ENG], defenders: [SPA], cause: V.7}, {attackers: [HOL], defenders: [FRA], cause: V.7}]
      german_empire: false
      countries: {FRA: {faith: counter-reform}, Bavaria: {faith: catholic}}
      events: {V.7: {since: 38}}
    steps:
      - by: SPA
        do: make_peace
        allies: [HOL]
        with: [ENG, FRA]
        result: defeat
        expect: {verdict: illegal, clause: V.7.peace.1}

  - name: The end of a turn leaves the record of an unplayed event alone
    loads: [eu/v07_succession_terms]
    state:
      german_empire: false
      fleets: []
      colonies: []
      events: {V.7: {status: unplayed, open_terms: [asiento-offer], since: null, heir: null}}
    steps:
      - {do: end_turn, expect: {refers: []}}
    expect: {state: {events.V.7.open_terms.asiento-offer: true}}
