state:
  game: eu
  turn: 40
  wars: []
  colonies: []
  countries:
    ENG: {faith: protestant, vp: 200}
  provinces:
    Ulster: {irish: true}
    York: {irish: false}
    Monmouth: {irish: false}

cases:
  - name: A catholic ENG uses the event up
    state: {countries: {ENG: {faith: catholic}}}
    steps:
      - event: V.12
        outcome: mark_off_played
        expect: {clause: V.12.pre.1, fires: V.12.pre.1, misses: [V.12.events.1, V.12.events.2]}
    expect:
      state: {events.V.12.played: 1, revolts.Kildare: false}
      not_in_force: [V.12.diplomacy.1, V.12.administration.1, V.12.administration.2]

  - name: R053 four revolts under FRA, the Eire Ldet, and a new king
    steps:
      - event: V.12
        expect:
          fires: [V.12.events.1, V.12.events.2]
          misses: V.12.pre.1
          refers: [V.12.events.1, V.12.events.2]
          says: [is overthrown, values of William III, Revolt Table, Eire Ldet]
      - {do: place_revolt, province: York, strength: minus, expect: {clause: V.12.events.2, refers: []}}
      - {do: place_revolt, province: Kildare, strength: minus}
      - {do: place_revolt, province: Ulster, strength: plus, expect: {verdict: illegal, clause: V.12.events.2, says: both rolled}}
      - {by: FRA, do: place_eire, province: York, expect: {verdict: illegal, clause: V.12.events.2, says: not in Ireland}}
      - {by: FRA, do: place_eire, province: Ulster}
      - {by: FRA, do: place_eire, province: Kildare, expect: {verdict: illegal, clause: V.12.events.2}}
      - {do: end_turn, expect: {refers: []}}
    expect:
      state:
        revolts.Monmouth.strength: plus
        revolts.Monmouth.controller: FRA
        revolts.Kildare.strength: plus
        revolts.Kildare.cause: V.12
        revolts.York.strength: minus
        revolts.York.controller: FRA
        provinces.Ulster.rebels: true
        events.V.12.status: running

  - name: The Eire Ldet may go to Kildare, which the rules know to be Irish
    steps:
      - {event: V.12}
      - {by: FRA, do: place_eire, province: Kildare, expect: {clause: V.12.events.2}}

  - name: FRA has a CB for the turn, and what was not placed is left to the table
    steps:
      - {event: V.12, expect: {fires: V.12.diplomacy.1, says: FRA has a CB against ENG}}
      - by: HOL
        do: declare_war
        against: [ENG]
        cb: V.12
        expect: {verdict: illegal, clause: V.12.diplomacy.1, misses: V.12.diplomacy.1}
      - {do: end_turn, expect: {refers: V.12.events.2, says: place the Eire Ldet}}
      - {by: FRA, do: place_eire, province: Kildare, expect: {verdict: illegal, clause: V.12.events.2}}
      - {by: FRA, do: declare_war, against: [ENG], cb: V.12, expect: {verdict: illegal, clause: V.12.diplomacy.1}}

  - name: R054 a revolt gives supply unless it holds enemies that are not besieged
    state: &rebellion
      wars: [{attackers: [FRA], defenders: [ENG]}]
      revolts:
        - {province: Kildare, strength: plus, cause: V.12, controller: FRA}
        - {province: Monmouth, strength: plus, cause: V.12, controller: FRA}
        - {province: York, strength: minus}
      provinces:
        Kildare: {rebel_enemies: unbesieged, rebels: false, rebel_allies: false}
        Monmouth: {rebel_enemies: besieged, rebel_allies: true}
        Ulster: {rebels: true, rebel_allies: false}
      events: {V.12: {since: 39, rebels: true}}
    steps:
      - {by: FRA, do: draw_supply, province: Kildare, expect: {verdict: illegal, clause: V.12.events.2, says: not besieged}}
      - {by: FRA, do: draw_supply, province: Monmouth, expect: {clause: V.12.events.2}}
      - {by: FRA, do: draw_supply, province: York, expect: {verdict: illegal, clause: V.12.events.2, says: no revolt caused}}
    expect:
      in_force:
        V.12.events.2: supply source
        V.12.administration.1: Royalist counters
        V.12.administration.2: only with rebel or allied units

  - name: The rebels roll once a turn in offensive status, and are placed with units
    state: *rebellion
    steps:
      - by: FRA
        do: roll_rebel_reinforcements
        status: defensive
        expect: {verdict: illegal, clause: V.12.administration.1, says: must roll in offensive}
      - {by: FRA, do: roll_rebel_reinforcements, status: offensive, expect: {clause: V.12.administration.1}}
      - {by: FRA, do: roll_rebel_reinforcements, status: offensive, expect: {verdict: illegal, clause: V.12.administration.1}}
      - {by: FRA, do: place_rebels, provinces: [Kildare], expect: {verdict: illegal, clause: V.12.administration.2}}
      - {by: FRA, do: place_rebels, provinces: [Ulster, Monmouth], expect: {clause: V.12.administration.2}}
      - {do: end_turn}
      - {by: FRA, do: roll_rebel_reinforcements, status: offensive}
    expect:
      state: {provinces.Monmouth.rebels: true}

  - name: R055 with no rebel units there is no restoration, and the last revolt ends the event
    state: *rebellion
    steps:
      - {do: defeat_rebels, expect: {never_says: Revolution) is over}}
      - {do: defeat_rebels, expect: {verdict: illegal, clause: V.12.events.2, says: no units}}
      - {by: FRA, do: place_rebels, provinces: [Ulster], expect: {verdict: illegal, clause: V.12.administration.2}}
      - by: FRA
        do: make_peace
        with: [ENG]
        result: victory
        unconditional: true
        expect: {misses: [V.12.peace.1, V.12.peace.1a, V.12.peace.1b, V.12.peace.1c, V.12.peace.1d, V.12.peace.1e]}
      - {do: put_down_revolt, province: Kildare, expect: {never_says: Revolution) is over}}
      - {do: put_down_revolt, province: Kildare, expect: {verdict: illegal, clause: base.revolt.end}}
      - {do: put_down_revolt, province: Monmouth, expect: {says: Revolution) is over}}
      - {do: defeat_rebels, expect: {verdict: illegal, clause: V.12.events.2, never_says: no units in play}}
      - {do: end_turn, expect: {misses: V.12.events.2, never_says: Revolution) is over}}
    expect:
      state: {countries.ENG.vp: 200, events.V.12.status: finished, revolts.York: true, provinces.Ulster.rebels: false}
      readings: rebellion_end

  - name: By the other reading the loss of the units ends it
    state: {<<: *rebellion, readings: {rebellion_end: either_gone}}
    steps:
      - {do: defeat_rebels, expect: {says: Revolution) is over}}

  - name: As written nothing says whether it does
    state: {<<: *rebellion, readings: {rebellion_end: literal}}
    steps:
      - {do: defeat_rebels, expect: {verdict: undecided, clause: V.12.events.2}}

  - name: A rebellion that was struck from the state ends with the turn
    state: {events: {V.12: {since: 39, rebels: false, revolts: false}}}
    steps:
      - {do: end_turn, expect: {says: Revolution) is over}}

  - name: Rolled revolts that were never reported are still on the map
    steps:
      - {event: V.12}
      - {do: put_down_revolt, province: Kildare}
      - {do: put_down_revolt, province: Monmouth}
      - {do: place_revolt, province: York, strength: plus}
      - {do: put_down_revolt, province: York}
      - {do: defeat_rebels, expect: {never_says: Revolution) is over}}

  - name: With no revolt of the event left there is no restoration
    state: {<<: *rebellion, revolts: [{province: York}], events: {V.12: {since: 39, rebels: true, revolts: false}}}
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true}
    expect:
      state: {countries.ENG.faith: protestant, events.V.12.status: running}

  - name: Nor after a lesser victory
    state: *rebellion
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory, expect: {misses: V.12.peace.1}}

  - name: Nor after a French surrender
    state: *rebellion
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: defeat, unconditional: true, expect: {misses: V.12.peace.1}}

  - name: One revolt is enough, and an ENG with no colony gives no dowry
    state: *rebellion
    steps:
      - {do: put_down_revolt, province: Kildare}
      - &victory {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true}
    expect:
      state: {countries.ENG.vp: 150, events.IV.9.status: cancelled}
      pending: []
      readings: restoration_revolts_left
      warnings: []

  - name: By the other reading every revolt must be left
    state: {<<: *rebellion, readings: {restoration_revolts_left: every_one}}
    steps:
      - {do: put_down_revolt, province: Kildare}
      - {<<: *victory, expect: {misses: V.12.peace.1}}

  - name: And that is enough
    state: {<<: *rebellion, readings: {restoration_revolts_left: every_one}}
    steps:
      - {<<: *victory, expect: {fires: V.12.peace.1}}

  - name: R056 the restoration, and the turn after it
    state:
      <<: *rebellion
      colonies: &colonies
        - {province: Boston, owner: ENG, kind: COL}
        - {province: Madras, owner: ENG, kind: TP}
        - {province: Havana, owner: SPA, kind: COL}
      events: {V.12: {since: 39, rebels: true, reigns_ended: 0, dowry_given: false}, IV.9: finished}
    steps:
      - <<: *victory
        expect:
          fires: [V.12.peace.1, V.12.peace.1a, V.12.peace.1b, V.12.peace.1c, V.12.peace.1d, V.12.peace.1e]
          refers: V.12.peace.1
          says: [dynastic alliance, answer its calls, until the end of turn 42]
          never_says: is dead
      - {do: end_turn, expect: {verdict: illegal, clause: V.12.peace.1c}}
      - {by: ENG, do: choose_dowry, colony: Havana, expect: {verdict: illegal, clause: V.12.peace.1c, says: has no COL}}
      - {by: FRA, do: choose_dowry, colony: Madras, expect: {verdict: illegal, clause: V.12.peace.1c}}
      - {by: ENG, do: choose_dowry, colony: Madras, expect: {clause: V.12.peace.1c}}
      - {by: ENG, do: choose_dowry, colony: Boston, expect: {verdict: illegal, clause: V.12.peace.1c}}
      - do: end_turn
        expect: {fires: V.12.peace.1b, says: [monarch of ENG is dead, dynastic crisis, back on the throne]}
      - {event: IV.9, expect: {verdict: illegal, clause: V.12.peace.1a}}
      - {do: end_turn, expect: {misses: V.12.peace.1b, never_says: is dead}}
    expect:
      state:
        countries.ENG.vp: 150
        countries.ENG.faith: counter-reform
        colonies.Madras.owner: FRA
        events.IV.9.status: cancelled
        events.V.12.status: finished
        events.V.12.restored: 40
        events.V.12.reigns_ended: 0

  - name: By the other reading FRA chooses the dowry
    state:
      colonies: *colonies
      events: {V.12: {status: finished, restored: 40, dowry_given: false}}
      readings: {restoration_dowry: france_chooses}
    steps: []
    expect:
      pending: V.12.peace.1c
      options: {do: choose_dowry, legal: [FRA chooses Boston as the dowry, FRA chooses Madras as the dowry], mandatory: true}

  - name: As written an ENG with no colony owes a dowry that it cannot give
    state: {events: {V.12: {status: finished, restored: 40, dowry_given: false}}, readings: {restoration_dowry: literal}}
    steps:
      - {do: end_turn, expect: {verdict: illegal, clause: V.12.peace.1c}}
    expect:
      options: {do: choose_dowry, legal: []}

  - name: R057 an Act of Union that has not occurred still can
    state: *rebellion
    steps:
      - {<<: *victory, expect: {misses: V.12.peace.1f}}
      - {do: end_turn}
      - {event: VI.8}
    expect:
      state: {events.VI.8.status: finished}

  - name: R057 one that has occurred is cancelled
    state: *rebellion
    steps:
      - {event: VI.8}
      - {event: IV.9, expect: {misses: [V.12.peace.1a, V.12.peace.1f]}}
      - {<<: *victory, expect: {fires: V.12.peace.1f, says: Act of Union (VI.8) is cancelled}}
    expect:
      state: {events.VI.8.status: cancelled, events.IV.9.status: cancelled}

  - name: For two turns the call of FRA brings ENG into its wars
    state: &allied
      wars: [{attackers: [FRA], defenders: [SPA, HOL]}, {attackers: [RUS], defenders: [TUR]}]
      events: {V.12: {status: finished, restored: 38, reigns_ended: 0}}
    steps:
      - {by: FRA, do: summon_ally, ally: ENG, against: [TUR], expect: {verdict: illegal, clause: V.12.peace.1d}}
      - {by: FRA, do: summon_ally, ally: ENG, against: [SPA], expect: {clause: V.12.peace.1d}}
      - {by: FRA, do: summon_ally, ally: ENG, against: [SPA], expect: {verdict: illegal, clause: V.12.peace.1d}}
      - {do: end_turn}
      - {by: FRA, do: summon_ally, ally: ENG, against: [HOL], expect: {verdict: illegal, clause: V.12.peace.1d}}
    expect:
      state: {wars.ENG.SPA: true, wars.ENG.HOL: false}
      not_in_force: V.12.peace.1d

  - name: By the other reading the turn of the peace is the first of them
    state: {<<: *allied, readings: {restoration_two_turns: counting_this}, turn: 39}
    steps:
      - {by: FRA, do: summon_ally, ally: ENG, against: [SPA]}
      - {do: end_turn}
      - {by: FRA, do: summon_ally, ally: ENG, against: [HOL], expect: {verdict: illegal, clause: V.12.peace.1d}}

  - name: FRA cannot call an ENG that it fights
    state: {<<: *allied, wars: [{attackers: [FRA], defenders: [SPA, ENG]}]}
    steps:
      - {by: FRA, do: summon_ally, ally: ENG, against: [SPA], expect: {verdict: illegal, clause: V.12.peace.1d}}

  - name: An ENG that is bound to FRA cannot ally with its victim in the War of Devolution
    state: &devolution
      wars: [{attackers: [FRA], defenders: [Habsburgs], cause: V.1}]
      events:
        V.1: {since: 40, victim: Habsburgs, confirmed_by: [], holland_declared: false}
        V.12: {status: finished, restored: 38, reigns_ended: 0}
    steps:
      - {by: ENG, do: confirm_alliance, with: Habsburgs, expect: {verdict: illegal, clause: V.12.peace.1d}}
      - {by: HOL, do: confirm_alliance, with: Habsburgs}
      - {by: FRA, do: summon_ally, ally: ENG, against: [Habsburgs]}
    expect:
      state: {wars.ENG.Habsburgs.cause: V.1}
      readings: restoration_devolution

  - name: By the other reading it can
    state: {<<: *devolution, readings: {restoration_devolution: may_ally}}
    steps:
      - {by: ENG, do: confirm_alliance, with: Habsburgs, expect: {clause: V.1.diplomacy.2}}

  - name: As written the two alliances clash
    state: {<<: *devolution, readings: {restoration_devolution: literal}}
    steps:
      - {by: ENG, do: confirm_alliance, with: Habsburgs, expect: {verdict: undecided, clause: V.12.peace.1d}}

  - name: R073 a CB does not lift the ban on war with FRA
    state: &reunions
      events: {V.3: {played: 1, since: 40}, V.12: {status: finished, restored: 36, reigns_ended: 0}}
    steps:
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: illegal, clause: V.12.peace.1e}}
      - {by: SPA, do: declare_war, against: [FRA], cb: V.3}
      - {by: HOL, do: declare_war, against: [FRA], cb: V.3}
      - {by: ENG, do: join_war, ally: HOL, against: [FRA], expect: {verdict: illegal, clause: V.12.peace.1e}}
      - {by: ENG, do: declare_war, against: [SPA], expect: {misses: V.12.peace.1e}}
    expect: {readings: restoration_ban_and_cb}

  - name: By the other reading it does
    state: {<<: *reunions, readings: {restoration_ban_and_cb: cb_lifts_it}}
    steps:
      - {by: ENG, do: declare_war, against: [FRA], expect: {verdict: illegal, clause: V.12.peace.1e}}
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3}

  - name: As written the CB and the ban clash
    state: {<<: *reunions, readings: {restoration_ban_and_cb: literal}}
    steps:
      - {by: ENG, do: declare_war, against: [FRA], cb: V.3, expect: {verdict: undecided, clause: V.12.peace.1e}}

  - name: The ban lasts for the restored king and his successor
    state: {events: {V.12: {status: finished, restored: 39, reigns_ended: 0}}}
    steps:
      - {by: ENG, do: monarch_dies}
      - {do: end_turn}
      - {by: FRA, do: monarch_dies}
      - {by: ENG, do: monarch_dies}
      - {by: ENG, do: declare_war, against: [FRA], expect: {verdict: illegal, clause: V.12.peace.1e}}
      - {do: end_turn}
      - {by: ENG, do: monarch_dies}
      - {by: ENG, do: declare_war, against: [FRA]}
      - {do: end_turn}
      - {by: ENG, do: monarch_dies}
    expect:
      state: {events.V.12.reigns_ended: 2}

  - name: Typed in, the ban is sure at first, and then needs the count of reigns
    state: {events: {V.12: {status: finished, restored: 39}}}
    steps:
      - {by: ENG, do: declare_war, against: [FRA], expect: {verdict: illegal, clause: V.12.peace.1e}}
      - {do: end_turn}
      - by: ENG
        do: declare_war
        against: [FRA]
        expect: {verdict: undecided, clause: V.12.peace.1e, missing: events.V.12.reigns_ended}

  - name: An ENG that became heir to Spain after the restoration follows SPA, not FRA
    state: &heir
      wars: [{attackers: [FRA], defenders: [SPA]}]
      countries: {ENG: {faith: counter-reform}}
      events:
        V.7: {since: 39, heir: ENG}
        V.12: {status: finished, restored: 38, reigns_ended: 0}
    steps:
      - &french_call {by: FRA, do: summon_ally, ally: ENG, against: [SPA], expect: {verdict: illegal, clause: V.7.A.diplomacy.2}}
      - &spanish_call {by: SPA, do: summon_ally, ally: ENG, against: [FRA], expect: {clause: V.7.A.diplomacy.2}}
    expect: {readings: restoration_spanish_heir}

  - name: A later restoration binds the heir to FRA
    state: {<<: *heir, events: {V.7: {since: 38, heir: ENG}, V.12: {status: finished, restored: 38, reigns_ended: 0}}}
    steps:
      - {<<: *spanish_call, expect: {verdict: illegal, clause: V.12.peace.1e}}
      - {<<: *french_call, expect: {clause: V.12.peace.1d}}

  - name: By the other reading an earlier one does too
    state: {<<: *heir, readings: {restoration_spanish_heir: france_first}}
    steps:
      - {<<: *spanish_call, expect: {verdict: illegal, clause: V.12.peace.1e}}

  - name: As written the heir's two duties clash
    state: {<<: *heir, readings: {restoration_spanish_heir: literal}}
    steps:
      - {<<: *spanish_call, expect: {verdict: undecided, clause: V.12.peace.1e}}
