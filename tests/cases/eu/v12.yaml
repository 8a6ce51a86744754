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

  - name: Four revolts under FRA, the Eire Ldet, and a new king
    steps:
      - event: V.12
        expect:
          fires: [V.12.events.1, V.12.events.2]
          misses: V.12.pre.1
          refers: [V.12.events.1, V.12.events.2]
          reasons: [english_king_overthrown, roll_william, roll_english_revolts, eire_to_place]
      - {do: place_revolt, province: York, strength: minus, expect: {clause: V.12.events.2, refers: []}}
      - {do: place_revolt, province: Kildare, strength: minus}
      - {do: place_revolt, province: Ulster, strength: plus, expect: {verdict: illegal, clause: V.12.events.2, reasons: both_revolts_placed}}
      - {by: FRA, do: place_eire, province: York, expect: {verdict: illegal, clause: V.12.events.2, reasons: not_irish}}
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
      - {event: V.12, expect: {fires: V.12.diplomacy.1, reasons: {holds_cb: {holder: FRA, target: ENG}}}}
      - by: HOL
        do: declare_war
        against: [ENG]
        cb: V.12
        expect: {verdict: illegal, clause: V.12.diplomacy.1, misses: V.12.diplomacy.1}
      - {do: end_turn, expect: {refers: V.12.events.2, reasons: place_eire_by_hand}}
      - {by: FRA, do: place_eire, province: Kildare, expect: {verdict: illegal, clause: V.12.events.2}}
      - {by: FRA, do: declare_war, against: [ENG], cb: V.12, expect: {verdict: illegal, clause: V.12.diplomacy.1}}

  - name: A revolt gives supply unless it holds enemies that are not besieged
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
      - {by: FRA, do: draw_supply, province: Kildare, expect: {verdict: illegal, clause: V.12.events.2, reasons: supply_is_cut}}
      - {by: FRA, do: draw_supply, province: Monmouth, expect: {clause: V.12.events.2}}
      - {by: FRA, do: draw_supply, province: York, expect: {verdict: illegal, clause: V.12.events.2, reasons: no_jacobite_revolt}}
    expect:
      in_force:
        V.12.events.2: revolts_give_supply
        V.12.administration.1: rebels_roll_offensive
        V.12.administration.2: rebels_need_foothold

  - name: The rebels roll once a turn in offensive status, and are placed with units
    state: *rebellion
    steps:
      - by: FRA
        do: roll_rebel_reinforcements
        status: defensive
        expect: {verdict: illegal, clause: V.12.administration.1, reasons: rebels_must_be_offensive}
      - {by: FRA, do: roll_rebel_reinforcements, status: offensive, expect: {clause: V.12.administration.1}}
      - {by: FRA, do: roll_rebel_reinforcements, status: offensive, expect: {verdict: illegal, clause: V.12.administration.1}}
      - {by: FRA, do: place_rebels, provinces: [Kildare], expect: {verdict: illegal, clause: V.12.administration.2}}
      - {by: FRA, do: place_rebels, provinces: [Ulster, Monmouth], expect: {clause: V.12.administration.2}}
      - {do: end_turn}
      - {by: FRA, do: roll_rebel_reinforcements, status: offensive}
    expect:
      state: {provinces.Monmouth.rebels: true}

  - name: Reinforcements that join an ally bring the rebels back into play
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Kildare: {rebel_allies: true}
        Monmouth: null
      revolts: [{province: Kildare, strength: plus, cause: V.12}, {province: York, strength: minus}]
      events: {V.12: {since: 39, rebels: false, reinforced: 39}}
    steps:
      - {by: FRA, do: place_rebels, provinces: [], expect: {verdict: illegal, clause: V.12.administration.2}}
      - {by: FRA, do: place_rebels, provinces: [Ulster], expect: {verdict: illegal, clause: V.12.administration.2}}
      - by: ENG
        do: roll_rebel_reinforcements
        status: offensive
        expect: {verdict: illegal, clause: V.12.administration.1}
      - {by: FRA, do: place_rebels, provinces: [Kildare]}
    expect: {state: {events.V.12.rebels: true, events.V.12.reinforced: 39}}

  - name: A third revolt that the game master allows leaves none to report, and each refusal keeps to its matter
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.12: {since: 40, rebels: true, revolts: true, unreported_revolts: 0, reinforced: 40}}
    steps:
      - {do: place_revolt, province: York, strength: minus, override: the table rolled a third}
      - {by: ENG, do: place_rebels, provinces: [Ulster], expect: {verdict: illegal, clause: V.12.administration.2}}
    expect: {state: {revolts.York.cause: V.12, events.V.12.unreported_revolts: 0}}

  - name: The reinforcements of others are no rebels
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Warsaw: {owner: Poland, rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.12: {since: 39, rebels: true, revolts: true}, V.16: {since: 39}}
    steps:
      - {by: Poland, do: place_reinforcements, provinces: [Warsaw], expect: {misses: V.12.administration.2}}
    expect: {state: {provinces.Warsaw.rebels: false}}

  - name: The rebels may reinforce any number of the provinces where they stand
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.12: {since: 39, rebels: true, revolts: true}}
    expect:
      options:
        do: place_rebels
        legal: FRA places rebel reinforcements in Ulster
        choices: {FRA places rebel reinforcements in Ulster: {provinces: {pool: [Ulster], picks: [1, 99]}}}

  - name: Reinforcing the rebels is legal although it is not known where else they stand
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        Warsaw: {owner: Poland, rebels: false, rebel_allies: false}
        York: null
        Monmouth: null
      events: {V.12: {since: 39, rebels: true, revolts: true}, V.16: {since: 39}}
    expect: {options: {do: place_rebels, legal: FRA places rebel reinforcements in Ulster}}

  - name: After the rebellion no province takes its reinforcements
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.12: {status: finished, since: 39, rebels: true}}
    steps:
      - by: FRA
        do: place_rebels
        provinces: [Ulster, York]
        expect: {verdict: illegal, clause: V.12.administration.2, never_says: not among}

  - name: With no rebel units there is no restoration, and the last revolt ends the event
    state: *rebellion
    steps:
      - {do: defeat_rebels, expect: {never_says: Revolution) is over}}
      - {do: defeat_rebels, expect: {verdict: illegal, clause: V.12.events.2, reasons: no_rebel_units}}
      - {by: FRA, do: place_rebels, provinces: [Ulster], expect: {verdict: illegal, clause: V.12.administration.2}}
      - by: FRA
        do: make_peace
        with: [ENG]
        result: victory
        unconditional: true
        expect: {misses: [V.12.peace.1, V.12.peace.1a, V.12.peace.1b, V.12.peace.1c, V.12.peace.1d, V.12.peace.1e]}
      - {do: put_down_revolt, province: Kildare, expect: {never_says: Revolution) is over}}
      - {do: put_down_revolt, province: Kildare, expect: {verdict: illegal, clause: base.revolt.end}}
      - {do: put_down_revolt, province: Monmouth, expect: {reasons: event_ends}}
      - {do: defeat_rebels, expect: {verdict: illegal, clause: V.12.events.2, not_reasons: no_rebel_units}}
      - {do: end_turn, expect: {misses: V.12.events.2, never_says: Revolution) is over}}
    expect:
      state: {countries.ENG.vp: 200, events.V.12.status: finished, revolts.York: true, provinces.Ulster.rebels: false}
      readings: rebellion_end

  - name: By the other reading the loss of the units ends it
    state: {<<: *rebellion, readings: {rebellion_end: either_gone}}
    steps:
      - {do: defeat_rebels, expect: {reasons: event_ends}}

  - name: As written nothing says whether it does
    state: {<<: *rebellion, readings: {rebellion_end: literal}}
    steps:
      - {do: defeat_rebels, expect: {verdict: undecided, clause: V.12.events.2}}

  - name: Only provinces that are known to be Irish are listed for the Eire Ldet
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Cork: {owner: ENG}, Monmouth: null}
    steps:
      - {event: V.12}
      - by: ENG
        do: place_eire
        province: Ulster
        expect: {verdict: illegal, clause: V.12.events.2, not_reasons: not_irish}
    expect:
      in_force: {V.12.events.2: {eire_to_place: {}, through: {time: 40}}}
      options: {do: place_eire, legal: [FRA places the Eire Ldet in Kildare, FRA places the Eire Ldet in Ulster]}

  - name: Any other needs the fact
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Cork: {owner: ENG}, Monmouth: null}
      events: {V.12: {since: 40, eire_unplaced: true}}
    steps:
      - by: FRA
        do: place_eire
        province: Cork
        expect: {verdict: undecided, clause: V.12.events.2, missing: provinces.Cork.irish}

  - name: Typed in with no revolts listed, the rebellion may still have some
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Kildare: {rebel_enemies: none}, Monmouth: null}
      events: {V.12: {since: 39, rebels: true}}
    steps:
      - by: FRA
        do: draw_supply
        province: Kildare
        expect: {verdict: undecided, clause: V.12.events.2, missing: events.V.12.revolts}
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true}
    expect: {state: {countries.ENG.faith: unknown}}

  - name: If it says that it has, they give supply on the table's word, and allow a restoration
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Kildare: {rebel_enemies: none}, Monmouth: null}
      events: {V.12: {since: 39, rebels: true, revolts: true}}
    steps:
      - {by: ENG, do: draw_supply, province: Kildare, expect: {verdict: illegal, clause: V.12.events.2}}
      - {by: FRA, do: draw_supply, province: Kildare, expect: {refers: V.12.events.2}}
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true, expect: {refers: V.12.peace.1}}
    expect: {state: {countries.ENG.faith: counter-reform, events.IV.9.played: 1}, warnings: []}

  - name: A weak one stays weak beside a strong one, and the unreported one is remembered
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Kildare: {rebel_enemies: none}, Monmouth: null}
      revolts: [{province: Kildare, strength: plus, cause: V.12}, {province: York, strength: minus}]
      events: {V.12: {since: 40, rebels: true, unreported_revolts: 2}}
    steps:
      - {do: place_revolt, province: Ulster, strength: minus}
      - {do: put_down_revolt, province: Kildare}
    expect: {state: {revolts.Ulster.strength: minus, revolts.Kildare: false}, warnings: V.12.events.2}

  - name: A revolt is put down in one place at a time
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      revolts: [{province: York}]
      colonial_revolts: [{province: Havana}, {province: Boston}]
    steps:
      - {do: put_down_revolt, expect: {verdict: illegal, clause: base.revolt.end, reasons: name_one_revolt}}
      - do: put_down_revolt
        province: York
        colony: Havana
        expect: {verdict: illegal, clause: base.revolt.end, reasons: name_one_revolt}
      - {do: put_down_revolt, colony: Havana, expect: {reasons: {revolt_is_over: {place: Havana}}}}
      - do: put_down_revolt
        colony: Havana
        expect: {verdict: illegal, clause: base.revolt.end, reasons: {no_revolt_in: {place: Havana}}}
    expect: {state: {revolts.York: true, colonial_revolts.Boston: true}}

  - name: A rebellion that is over gives no rights, whatever its details say
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Kildare: {rebel_enemies: unbesieged}, Monmouth: null}
      revolts: [{province: Kildare, strength: plus, cause: V.12}, {province: York, strength: minus}]
      events:
        V.12:
          status: finished
          since: 40
          rebels: true
          revolts: true
          unreported_revolts: 1
          eire_unplaced: true
          reinforced: 40
    steps:
      - do: place_revolt
        province: York
        strength: plus
        expect: {verdict: illegal, clause: V.12.events.2, not_reasons: both_revolts_placed}
      - by: FRA
        do: place_eire
        province: York
        expect: {verdict: illegal, clause: V.12.events.2, not_reasons: not_irish}
      - by: FRA
        do: roll_rebel_reinforcements
        status: naval
        expect: {verdict: illegal, clause: V.12.administration.1, not_reasons: [rebels_must_be_offensive, rebels_have_rolled]}
      - by: FRA
        do: place_rebels
        provinces: []
        expect: {verdict: illegal, clause: V.12.administration.2, reasons: not_now}
      - by: FRA
        do: draw_supply
        province: Kildare
        expect: {verdict: illegal, clause: V.12.events.2, never_says: stand in Kildare}
      - by: FRA
        do: draw_supply
        province: York
        expect: {verdict: illegal, clause: V.12.events.2, not_reasons: no_jacobite_revolt}
      - {do: defeat_rebels, expect: {verdict: illegal, clause: V.12.events.2}}
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true, expect: {misses: V.12.peace.1}}
      - {do: put_down_revolt, province: Kildare, expect: {misses: [V.12.events.2, V.12.peace.1]}}
      - {by: FRA, do: draw_supply, province: York, expect: {verdict: illegal, clause: V.12.events.2}}
      - {do: end_turn, expect: {refers: []}}
    expect: {not_in_force: [V.12.events.2, V.12.peace.1a, V.12.peace.1c, V.12.peace.1e], options: {legal: []}}

  - name: A revolt that is rolled for England and placed abroad brings a warning
    state: {provinces: {Navarra: {owner: SPA}}}
    steps:
      - {event: V.12}
      - {do: place_revolt, province: Navarra, strength: minus}
    expect: {warnings: V.12.events.2}

  - name: A revolt in an English province brings no warning
    state: {provinces: {York: {owner: ENG}}}
    steps:
      - {event: V.12}
      - {do: place_revolt, province: York, strength: minus}
    expect: {warnings: []}

  - name: A rebellion that was struck from the state ends with the turn
    state: {events: {V.12: {since: 39, rebels: false, revolts: false}}}
    steps:
      - {do: end_turn, expect: {reasons: event_ends}}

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

  - name: A lesser victory brings no restoration
    state: *rebellion
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory, expect: {misses: V.12.peace.1}}

  - name: A French surrender brings no restoration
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

  - name: By the other reading a rebellion with every revolt left brings the restoration
    state: {<<: *rebellion, readings: {restoration_revolts_left: every_one}}
    steps:
      - {<<: *victory, expect: {fires: V.12.peace.1}}

  - name: Once it lists one, the list decides
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Kildare: {rebel_enemies: none}, Monmouth: null}
      revolts: [{province: Kildare, strength: plus, cause: V.12}, {province: York, strength: minus}]
      events: {V.12: {since: 39, rebels: true, revolts: true}}
    steps:
      - {by: FRA, do: draw_supply, province: Kildare, expect: {refers: []}}
      - {do: put_down_revolt, province: York}
      - {by: FRA, do: make_peace, with: [SPA], result: victory, unconditional: true, expect: {misses: V.12.peace.1}}
      - {do: put_down_revolt, province: Kildare}
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true, expect: {misses: V.12.peace.1}}
    expect: {state: {events.V.12.status: running, events.V.12.revolt_put_down: true}, warnings: []}

  - name: A surrender that is refused restores nobody, and another revolt is no loss to the rebellion
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Kildare: {rebel_enemies: none}, Monmouth: null}
      revolts: [{province: Kildare, strength: plus, cause: V.12}, {province: York, strength: minus}]
      events: {V.12: {since: 39, rebels: true, revolts: true}}
    steps:
      - {do: put_down_revolt, province: York}
      - by: FRA
        do: make_peace
        with: [ENG, HOL]
        result: victory
        unconditional: true
        expect: {verdict: illegal, clause: base.peace, misses: V.12.peace.1}
    expect: {state: {events.V.12.revolt_put_down: false, events.V.12.revolts: true}, warnings: []}

  - name: A revolt that is placed where one stands never weakens it
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Kildare: {rebel_enemies: none}, Monmouth: null}
      revolts: [{province: Kildare, strength: plus, cause: V.12}, {province: York, strength: minus}]
      events: {V.12: {since: 40, rebels: true, unreported_revolts: 2}}
    steps:
      - {by: FRA, do: draw_supply, province: Kildare}
      - {do: place_revolt, province: York, strength: plus, expect: {reasons: {revolt_breaks_out: {place: York, strength: plus}}, never_says: minus}}
    expect:
      state: {revolts.York.strength: plus, revolts.York.cause: V.12, events.V.12.unreported_revolts: 1}
      warnings: []

  - name: A revolt with no cause is pointed out when it would have mattered
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      revolts: [{province: York}]
      events: {V.12: {since: 39, rebels: true, revolts: false}}
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true, expect: {misses: V.12.peace.1}}
    expect: {warnings: V.12.peace.1}

  - name: The revolt of another event is not
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      revolts: [{province: York, cause: IV.7}]
      events: {V.12: {since: 39, rebels: true, revolts: false}}
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true}
    expect: {warnings: []}

  - name: The king is restored only once
    state:
      wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      events: {V.12: {since: 36, rebels: true, revolts: true, restored: 37, reigns_ended: 0}}
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true}
    expect: {state: {countries.ENG.vp: 200}}

  - name: A peace in the Spanish war that is refused restores nobody
    state:
      wars: [{attackers: [ENG], defenders: [SPA, FRA]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.7: {heir: FRA}, V.12: {since: 39, rebels: true, revolts: true}}
    steps:
      - by: FRA
        do: make_peace
        allies: [SPA]
        with: [ENG, TUR]
        result: victory
        unconditional: true
        expect: {verdict: illegal, clause: base.peace, misses: V.12.peace.1}

  - name: A death in a later turn is counted, with no warning
    state:
      turn: 41
      wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: IV.2}, {attackers: [RUS], defenders: [TUR], cause: IV.3}]
      colonies: [{province: Boston, owner: ENG, kind: COL}, {province: Havana, owner: SPA, kind: COL}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      events: {V.12: {status: finished, restored: 39, reigns_ended: 0, dowry_given: false}}
    steps:
      - {by: ENG, do: monarch_dies, expect: {misses: V.12.peace.1b}}
    expect:
      state: {events.V.12.reigns_ended: 1}
      in_force: {V.12.peace.1e: england_may_not_fight_france}
      options: {do: summon_ally, legal: [FRA summons ENG against HOL and SPA]}
      warnings: []

  - name: ENG is not called against a country that it already fights
    state:
      wars: [{attackers: [FRA, ENG], defenders: [SPA]}]
      colonies: [{province: Boston, owner: ENG, kind: COL}, {province: Havana, owner: SPA, kind: COL}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      events: {V.12: {status: finished, restored: 39, reigns_ended: 0, dowry_given: false}}
    expect: {options: {do: summon_ally, legal: []}}

  - name: In the turn of the peace the ban needs no count of reigns, and ENG picks the dowry
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: IV.2}, {attackers: [RUS], defenders: [TUR], cause: IV.3}]
      colonies: [{province: Boston, owner: ENG, kind: COL}, {province: Havana, owner: SPA, kind: COL}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      events: {V.12: {status: finished, restored: 40, dowry_given: false}}
    steps:
      - {by: ENG, do: choose_dowry, colony: Boston}
    expect:
      state: {colonies.Boston.owner: FRA, colonies.Havana.owner: SPA}
      in_force: {V.12.peace.1b: english_king_to_die, V.12.peace.1e: england_may_not_fight_france}

  - name: The restoration, and the turn after it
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
          reasons:
            - english_dynastic_alliance
            - english_offensive_alliance
            - {english_offensive_alliance: {}, through: {time: 42}}
          never_says: is dead
      - {do: end_turn, expect: {verdict: illegal, clause: V.12.peace.1c}}
      - {by: ENG, do: choose_dowry, colony: Havana, expect: {verdict: illegal, clause: V.12.peace.1c, reasons: not_an_english_colony}}
      - {by: FRA, do: choose_dowry, colony: Madras, expect: {verdict: illegal, clause: V.12.peace.1c}}
      - {by: ENG, do: choose_dowry, colony: Madras, expect: {clause: V.12.peace.1c}}
      - {by: ENG, do: choose_dowry, colony: Boston, expect: {verdict: illegal, clause: V.12.peace.1c}}
      - do: end_turn
        expect: {fires: V.12.peace.1b, reasons: [{monarch_is_dead: {country: ENG}}, english_dynastic_crisis, old_king_returns]}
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

  - name: The annulment stops only the Act of Navigation, and only from occurring
    state:
      wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: IV.2}, {attackers: [RUS], defenders: [TUR], cause: IV.3}]
      colonies: [{province: Boston, owner: ENG, kind: COL}, {province: Havana, owner: SPA, kind: COL}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      events: {V.12: {status: finished, restored: 39, reigns_ended: 0, dowry_given: false}}
    steps:
      - {by: ENG, do: monarch_dies}
      - {event: IV.9, outcome: reroll}
      - {by: FRA, do: summon_ally, ally: ENG, against: [SPA]}
      - by: ENG
        do: choose_dowry
        colony: Havana
        expect: {verdict: illegal, clause: V.12.peace.1c, never_says: has no COL}
      - {by: ENG, do: choose_dowry, colony: Boston, expect: {verdict: illegal, clause: V.12.peace.1c}}
    expect:
      state: {wars.ENG.SPA.cause: IV.2, wars.ENG.HOL: false, events.V.12.reigns_ended: 0}
      in_force: {V.12.peace.1a: navigation_act_annulled, V.12.peace.1d: {english_offensive_alliance: {}, through: {time: 41}}}
      not_in_force: V.12.peace.1b
      pending: []
      warnings: V.12.peace.1e

  - name: An Act of Union that has not occurred still can
    state: *rebellion
    steps:
      - {<<: *victory, expect: {misses: V.12.peace.1f}}
      - {do: end_turn}
      - {event: VI.8}
    expect:
      state: {events.VI.8.status: finished}

  - name: An Act of Union that has occurred is cancelled
    state: *rebellion
    steps:
      - {event: VI.8}
      - {event: IV.9, expect: {misses: [V.12.peace.1a, V.12.peace.1f]}}
      - {<<: *victory, expect: {fires: V.12.peace.1f, reasons: union_act_cancelled}}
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

  - name: Once the alliance has run out, ENG may ally with the victim of FRA
    state:
      wars: [{attackers: [FRA], defenders: [Habsburgs], cause: V.1}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      events:
        V.1: {since: 40, victim: Habsburgs, confirmed_by: [], holland_declared: false}
        V.12: {status: finished, restored: 37, reigns_ended: 2}
    steps:
      - {by: ENG, do: confirm_alliance, with: Habsburgs}
    expect: {not_in_force: [V.12.peace.1d, V.12.peace.1e]}

  - name: An heir to Spain may still be called against others
    state:
      wars: [{attackers: [FRA], defenders: [TUR]}]
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      events: {V.7: {since: 39, heir: ENG}, V.12: {status: finished, restored: 38, reigns_ended: 0}}
    steps:
      - {by: FRA, do: summon_ally, ally: ENG, against: [TUR], expect: {clause: V.12.peace.1d}}

  - name: As written the heir's two duties clash even if the restoration came later
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      countries: {ENG: {faith: counter-reform}}
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.7: {since: 38, heir: ENG}, V.12: {status: finished, restored: 38, reigns_ended: 0}}
      readings: {restoration_spanish_heir: literal}
    steps:
      - by: FRA
        do: summon_ally
        ally: ENG
        against: [SPA]
        expect: {verdict: undecided, clause: [V.12.peace.1d, V.7.A.diplomacy.2]}

  - name: A CB does not lift the ban on war with FRA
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

  - name: An event that was marked off restored nobody
    state:
      provinces: {Ulster: {rebels: true, rebel_allies: false}, Monmouth: null}
      events: {V.12: {status: finished, marked_off: true, restored: 39, reigns_ended: 0}}
    steps:
      - {event: IV.9}
      - {by: ENG, do: declare_war, against: [FRA], expect: {misses: V.12.peace.1e}}

  - name: The restoration binds ENG alone, and has no word on an alliance that nobody offers
    state:
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.12: {status: finished, restored: 39, reigns_ended: 0}}
    steps:
      - {by: FRA, do: monarch_dies}
      - {by: HOL, do: declare_war, against: [FRA], expect: {misses: V.12.peace.1e}}
      - by: ENG
        do: confirm_alliance
        with: HOL
        expect: {verdict: illegal, clause: V.1.diplomacy.2, misses: V.12.peace.1d}
    expect: {warnings: []}

  - name: With no restoration no reigns are counted
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.12: {status: finished, since: 36, reigns_ended: 0}}
    steps:
      - {by: ENG, do: monarch_dies, expect: {misses: V.12.peace.1e}}
    expect: {state: {events.V.12.reigns_ended: 0}}

  - name: A reported attack on FRA meets the ban, and one by FRA does not
    state: {events: {V.12: {status: finished, since: 36, restored: 37, reigns_ended: 0}}}
    steps:
      - {do: report_war, attackers: [ENG], defenders: [FRA], expect: {verdict: illegal, clause: V.12.peace.1e}}
      - {do: report_war, attackers: [FRA], defenders: [ENG]}

  - name: Once the alliance with FRA has run out, its call is refused for that reason alone
    state:
      wars: [{attackers: [FRA], defenders: [SPA]}]
      countries: {ENG: {faith: counter-reform}}
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.7: {since: 39, heir: ENG}, V.12: {status: finished, restored: 37, reigns_ended: 0}}
    steps:
      - by: FRA
        do: summon_ally
        ally: ENG
        against: [SPA]
        expect: {verdict: illegal, clause: V.7.A.diplomacy.2, not_reasons: england_is_bound_to_spain}

  - name: A revolt with no cause is not pointed out at a peace that could restore nobody
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      revolts: [{province: York}]
      events: {V.12: {since: 39, rebels: true, revolts: false}}
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory}
    expect: {warnings: []}

  - name: The annulment keeps the count of times that the Act of Navigation was played
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.12: {since: 39, rebels: true, revolts: true}, IV.9: {status: finished, played: 2}}
    steps:
      - {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true}
    expect: {state: {events.IV.9.status: cancelled, events.IV.9.played: 2}}

  - name: Even as written the dowry is owed only once
    state:
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces:
        Ulster: {rebels: true, rebel_allies: false}
        York: {rebels: false, rebel_allies: false}
        Monmouth: null
      events: {V.12: {status: finished, restored: 40, dowry_given: true}}
      readings: {restoration_dowry: literal}
    expect: {pending: []}
