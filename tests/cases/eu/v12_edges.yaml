state:
  game: eu
  turn: 40
  wars: [{attackers: [FRA], defenders: [ENG, SPA]}]
  colonies: []
  countries:
    ENG: {faith: protestant, vp: 200}
  provinces:
    Ulster: {irish: true, rebels: true, rebel_allies: false}
    York: {irish: false}

cases:
  - name: Only provinces that are known to be Irish are listed for the Eire Ldet
    state: {provinces: {Cork: {owner: ENG}}}
    steps:
      - {event: V.12}
      - {by: ENG, do: place_eire, province: Ulster, expect: {verdict: illegal, clause: V.12.events.2, never_says: not in Ireland}}
    expect:
      in_force: {V.12.events.2: "an Irish province, until the end of turn 40"}
      options: {do: place_eire, legal: [FRA places the Eire Ldet in Kildare, FRA places the Eire Ldet in Ulster]}

  - name: Any other needs the fact
    state: {provinces: {Cork: {owner: ENG}}, events: {V.12: {since: 40, eire_unplaced: true}}}
    steps:
      - {by: FRA, do: place_eire, province: Cork, expect: {verdict: undecided, clause: V.12.events.2, missing: provinces.Cork.irish}}

  - name: Typed in with no revolts listed, the rebellion may still have some
    state: {events: {V.12: {since: 39, rebels: true}}, provinces: {Kildare: {rebel_enemies: none}}}
    steps:
      - {by: FRA, do: draw_supply, province: Kildare, expect: {verdict: undecided, clause: V.12.events.2, missing: events.V.12.revolts}}
      - &victory {by: FRA, do: make_peace, with: [ENG], result: victory, unconditional: true}
    expect: {state: {countries.ENG.faith: unknown}}

  - name: If it says that it has, they give supply on the table's word, and allow a restoration
    state: {events: {V.12: {since: 39, rebels: true, revolts: true}}, provinces: {Kildare: {rebel_enemies: none}}}
    steps:
      - {by: ENG, do: draw_supply, province: Kildare, expect: {verdict: illegal, clause: V.12.events.2}}
      - {by: FRA, do: draw_supply, province: Kildare, expect: {refers: V.12.events.2}}
      - {<<: *victory, expect: {refers: V.12.peace.1}}
    expect: {state: {countries.ENG.faith: counter-reform, events.IV.9.played: 1}, warnings: []}

  - name: Once it lists one, the list decides
    state: &rebellion
      revolts: [{province: Kildare, strength: plus, cause: V.12}, {province: York, strength: minus}]
      provinces: {Kildare: {rebel_enemies: none}}
      events: {V.12: {since: 39, rebels: true, revolts: true}}
    steps:
      - {by: FRA, do: draw_supply, province: Kildare, expect: {refers: []}}
      - {do: put_down_revolt, province: York}
      - {by: FRA, do: make_peace, with: [SPA], result: victory, unconditional: true, expect: {misses: V.12.peace.1}}
      - {do: put_down_revolt, province: Kildare}
      - {<<: *victory, expect: {misses: V.12.peace.1}}
    expect: {state: {events.V.12.status: running, events.V.12.revolt_put_down: true}, warnings: []}

  - name: A surrender that is refused restores nobody, and another revolt is no loss to the rebellion
    state: *rebellion
    steps:
      - {do: put_down_revolt, province: York}
      - {<<: *victory, with: [ENG, HOL], expect: {verdict: illegal, clause: base.peace, misses: V.12.peace.1}}
    expect: {state: {events.V.12.revolt_put_down: false, events.V.12.revolts: true}, warnings: []}

  - name: A revolt that is placed where one stands never weakens it
    state: {<<: *rebellion, events: {V.12: {since: 40, rebels: true, unreported_revolts: 2}}}
    steps:
      - {by: FRA, do: draw_supply, province: Kildare}
      - {do: place_revolt, province: York, strength: plus, expect: {says: (plus) breaks out in York, never_says: minus}}
    expect:
      state: {revolts.York.strength: plus, revolts.York.cause: V.12, events.V.12.unreported_revolts: 1}
      warnings: []

  - name: A weak one stays weak beside a strong one, and the unreported one is remembered
    state: {<<: *rebellion, events: {V.12: {since: 40, rebels: true, unreported_revolts: 2}}}
    steps:
      - {do: place_revolt, province: Ulster, strength: minus}
      - {do: put_down_revolt, province: Kildare}
    expect: {state: {revolts.Ulster.strength: minus, revolts.Kildare: false}, warnings: V.12.events.2}

  - name: A revolt is put down in one place at a time
    state: {revolts: [{province: York}], colonial_revolts: [{province: Havana}, {province: Boston}]}
    steps:
      - {do: put_down_revolt, expect: {verdict: illegal, clause: base.revolt.end, says: name either}}
      - {do: put_down_revolt, province: York, colony: Havana, expect: {verdict: illegal, clause: base.revolt.end, says: name either}}
      - {do: put_down_revolt, colony: Havana, expect: {says: revolt in Havana is over}}
      - {do: put_down_revolt, colony: Havana, expect: {verdict: illegal, clause: base.revolt.end, says: no revolt in Havana}}
    expect: {state: {revolts.York: true, colonial_revolts.Boston: true}}

  - name: Reinforcements that join an ally bring the rebels back into play
    state:
      <<: *rebellion
      provinces: {Kildare: {rebel_allies: true}, York: {rebels: false, rebel_allies: false}}
      events: {V.12: {since: 39, rebels: false, reinforced: 39}}
    steps:
      - {by: FRA, do: place_rebels, provinces: [], expect: {verdict: illegal, clause: V.12.administration.2}}
      - {by: FRA, do: place_rebels, provinces: [Ulster], expect: {verdict: illegal, clause: V.12.administration.2}}
      - {by: ENG, do: roll_rebel_reinforcements, status: offensive, expect: {verdict: illegal, clause: V.12.administration.1}}
      - {by: FRA, do: place_rebels, provinces: [Kildare]}
    expect: {state: {events.V.12.rebels: true, events.V.12.reinforced: 39}}

  - name: A rebellion that is over gives no rights, whatever its details say
    state:
      <<: *rebellion
      wars: [{attackers: [FRA], defenders: [ENG]}]
      provinces: {Kildare: {rebel_enemies: unbesieged}}
      events:
        V.12: {status: finished, since: 40, rebels: true, revolts: true, unreported_revolts: 1, eire_unplaced: true, reinforced: 40}
    steps:
      - {do: place_revolt, province: York, strength: plus, expect: {verdict: illegal, clause: V.12.events.2, never_says: have been placed}}
      - {by: FRA, do: place_eire, province: York, expect: {verdict: illegal, clause: V.12.events.2, never_says: not in Ireland}}
      - by: FRA
        do: roll_rebel_reinforcements
        status: naval
        expect: {verdict: illegal, clause: V.12.administration.1, never_says: [must roll in, already rolled]}
      - {by: FRA, do: place_rebels, provinces: [], expect: {verdict: illegal, clause: V.12.administration.2, says: go only where}}
      - {by: FRA, do: draw_supply, province: Kildare, expect: {verdict: illegal, clause: V.12.events.2, never_says: stand in Kildare}}
      - {by: FRA, do: draw_supply, province: York, expect: {verdict: illegal, clause: V.12.events.2, never_says: has no revolt}}
      - {do: defeat_rebels, expect: {verdict: illegal, clause: V.12.events.2}}
      - {<<: *victory, expect: {misses: V.12.peace.1}}
      - {do: put_down_revolt, province: Kildare, expect: {misses: [V.12.events.2, V.12.peace.1]}}
      - {by: FRA, do: draw_supply, province: York, expect: {verdict: illegal, clause: V.12.events.2}}
      - {do: end_turn, expect: {refers: []}}
    expect:
      not_in_force: [V.12.events.2, V.12.peace.1a, V.12.peace.1c, V.12.peace.1e]
      options: {legal: []}

  - name: A revolt with no cause is pointed out when it would have mattered
    state: {revolts: [{province: York}], events: {V.12: {since: 39, rebels: true, revolts: false}}}
    steps:
      - {<<: *victory, expect: {misses: V.12.peace.1}}
    expect: {warnings: V.12.peace.1}

  - name: The revolt of another event is not
    state: {revolts: [{province: York, cause: IV.7}], events: {V.12: {since: 39, rebels: true, revolts: false}}}
    steps: [*victory]
    expect: {warnings: []}

  - name: The king is restored only once
    state: {events: {V.12: {since: 36, rebels: true, revolts: true, restored: 37, reigns_ended: 0}}}
    steps: [*victory]
    expect: {state: {countries.ENG.vp: 200}}

  - name: An event that was marked off restored nobody
    state: {wars: [], events: {V.12: {status: finished, marked_off: true, restored: 39, reigns_ended: 0}}}
    steps:
      - {event: IV.9}
      - {by: ENG, do: declare_war, against: [FRA], expect: {misses: V.12.peace.1e}}

  - name: The annulment stops only the Act of Navigation, and only from occurring
    state: &restored
      wars: [{attackers: [FRA], defenders: [SPA, HOL], cause: IV.2}, {attackers: [RUS], defenders: [TUR], cause: IV.3}]
      colonies: [{province: Boston, owner: ENG, kind: COL}, {province: Havana, owner: SPA, kind: COL}]
      events: {V.12: {status: finished, restored: 39, reigns_ended: 0, dowry_given: false}}
    steps:
      - {by: ENG, do: monarch_dies}
      - {event: IV.9, outcome: reroll}
      - {by: FRA, do: summon_ally, ally: ENG, against: [SPA]}
      - {by: ENG, do: choose_dowry, colony: Havana, expect: {verdict: illegal, clause: V.12.peace.1c, never_says: has no COL}}
      - {by: ENG, do: choose_dowry, colony: Boston, expect: {verdict: illegal, clause: V.12.peace.1c}}
    expect:
      state: {wars.ENG.SPA.cause: IV.2, wars.ENG.HOL: false, events.V.12.reigns_ended: 0}
      in_force: {V.12.peace.1a: annulled, V.12.peace.1d: end of turn 41}
      not_in_force: V.12.peace.1b
      pending: []
      warnings: V.12.peace.1e

  - name: A death in a later turn is counted, with no warning
    state: {<<: *restored, turn: 41}
    steps:
      - {by: ENG, do: monarch_dies, expect: {misses: V.12.peace.1b}}
    expect:
      state: {events.V.12.reigns_ended: 1}
      in_force: {V.12.peace.1e: may not declare}
      options: {do: summon_ally, legal: [FRA summons ENG against HOL and SPA]}
      warnings: []

  - name: ENG is not called against a country that it already fights
    state: {<<: *restored, wars: [{attackers: [FRA, ENG], defenders: [SPA]}]}
    expect: {options: {do: summon_ally, legal: []}}

  - name: In the turn of the peace the ban needs no count of reigns, and ENG picks the dowry
    state: {<<: *restored, events: {V.12: {status: finished, restored: 40, dowry_given: false}}}
    steps:
      - {by: ENG, do: choose_dowry, colony: Boston}
    expect:
      state: {colonies.Boston.owner: FRA, colonies.Havana.owner: SPA}
      in_force: {V.12.peace.1b: must die, V.12.peace.1e: may not declare}

  - name: Once the alliance has run out, ENG may ally with the victim of FRA
    state:
      wars: [{attackers: [FRA], defenders: [Habsburgs], cause: V.1}]
      events:
        V.1: {since: 40, victim: Habsburgs, confirmed_by: [], holland_declared: false}
        V.12: {status: finished, restored: 37, reigns_ended: 2}
    steps:
      - {by: ENG, do: confirm_alliance, with: Habsburgs}
    expect: {not_in_force: [V.12.peace.1d, V.12.peace.1e]}

  - name: An heir to Spain may still be called against others
    state:
      wars: [{attackers: [FRA], defenders: [TUR]}]
      events: {V.7: {since: 39, heir: ENG}, V.12: {status: finished, restored: 38, reigns_ended: 0}}
    steps:
      - {by: FRA, do: summon_ally, ally: ENG, against: [TUR], expect: {clause: V.12.peace.1d}}
