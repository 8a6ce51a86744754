state:
  game: eu
  turn: 39
  wars: []
  areas: {Canada: {subdued: false}, Virginia: {subdued: true}, Brazil: {subdued: false}}
  colonies:
    - {province: Hudson, owner: ENG, kind: TP, area: Canada, region: North America, borders: []}
    - {province: Delaware, owner: Sweden, kind: COL, area: Canada, region: North America, borders: []}
    - {province: Labrador, owner: Portugal, kind: COL, area: Canada, region: North America, borders: []}
    - {province: Roanoke, owner: FRA, kind: COL, area: Virginia, region: North America, borders: [Canada]}
    - {province: Recife, owner: HOL, kind: COL, area: Brazil, region: South America, borders: []}

cases:
  - name: An even roll without a target is neither rolled again nor turned into an odd one
    state: {portugal_annexed: true}
    steps:
      - {event: V.5, expect: {fires: V.5.events.1}}
      - {do: end_turn, expect: {verdict: illegal, clause: V.5.events.1}}
      - do: roll_indian_war
        roll: 4
        expect: {outcome: no_attack, total: 4, fires: V.5.events.2, misses: [V.5.events.1a, V.5.events.1b]}
      - {do: roll_indian_war, roll: 7, expect: {verdict: illegal, clause: [V.5.events.1, V.5.events.2], misses: V.5.events.1}}
      - {do: pick_native_target, province: Labrador, expect: {verdict: illegal, clause: V.5.events.2}}
      - {do: natives_invade, province: Labrador, expect: {verdict: illegal, clause: V.5.events.1b, not_reasons: natives_stay_home}}
      - {do: end_turn}
    expect: {state: {events.V.5.status: finished, events.V.5.played: 1}}

  - name: Only the COL of annexed Portugal can be drawn
    state: {portugal_annexed: true}
    steps:
      - {event: V.5}
      - {do: roll_indian_war, roll: 7, expect: {outcome: natives_attack, fires: V.5.events.1b, misses: V.5.events.2}}
      - {do: roll_indian_war, roll: 8, expect: {verdict: illegal, clause: V.5.events.1, not_reasons: natives_stay_home}}
    expect:
      pending: [V.5.events.1b]
      options: {do: pick_native_target, legal: ["the natives' target is Labrador"], mandatory: true}

  - name: The natives attack that COL alone, may be annihilated, and stop with the turn
    state: {events: {III.7: finished, V.5: {since: 39, roll: 7, target: none}}}
    steps:
      - {do: pick_native_target, province: Labrador, expect: {refers: V.5.events.1b, reasons: {natives_at_war: {site: Labrador, attacker: the_local_natives}, through: {time: 39}}}}
      - {do: pick_native_target, province: Labrador, expect: {verdict: illegal, clause: V.5.events.1b, reasons: natives_have_a_target}}
      - {do: natives_invade, province: Hudson, expect: {verdict: illegal, clause: V.5.events.1b, reasons: natives_at_war}}
      - {do: natives_invade, province: Labrador, expect: {clause: V.5.events.1b}}
      - {do: annihilate_natives, area: Virginia, expect: {verdict: illegal, clause: V.5.events.1b}}
      - {do: annihilate_natives, area: Canada}
      - {do: natives_invade, province: Labrador, expect: {verdict: illegal, clause: V.5.events.1b}}
      - {do: pick_native_target, province: Labrador, expect: {verdict: illegal, clause: V.5.events.1b, not_reasons: natives_stay_home}}
      - {do: annihilate_natives, area: Canada, expect: {verdict: illegal, clause: V.5.events.1b}}
      - {do: end_turn}
    expect: {state: {areas.Canada.annihilated: true}, not_in_force: V.5.events.1b}

  - name: A free Portugal is a minor, and with no target at all the roll is not owed
    state: {events: {III.7: cancelled}}
    steps:
      - {event: V.5, expect: {misses: V.5.events.1}}
      - {do: roll_indian_war, roll: 9, expect: {outcome: no_attack, misses: V.5.events.1b}}
    expect: {pending: []}

  - name: The Iroquois reach any COL or TP in or next to Ohio, and none overseas
    state:
      colonies: &frontier
        - {province: Albany, owner: Sweden, kind: TP, area: Canada, region: North America, borders: [Ohio]}
        - {province: Duquesne, owner: FRA, kind: COL, area: Ohio}
        - {province: Havana, owner: SPA, kind: COL, area: Cuba, region: Caribbean}
        - {province: Curacao, owner: HOL, kind: TP, area: Leewards, region: West Indies}
        - {province: Java, owner: HOL, kind: TP, area: Sunda, region: Asia}
    steps:
      - {event: V.5}
      - {do: roll_indian_war, roll: 2, expect: {outcome: iroquois_attack, fires: V.5.events.1a}}
    expect:
      options: {do: pick_native_target, legal: ["the natives' target is Albany", "the natives' target is Duquesne"]}

  - name: The Iroquois cannot be annihilated
    state: {colonies: *frontier, events: {V.5: {since: 39, roll: 10, target: Duquesne}}}
    steps:
      - {do: annihilate_natives, area: Ohio, expect: {verdict: illegal, clause: V.5.events.1a}}
      - {do: natives_invade, province: Albany, expect: {verdict: illegal, clause: V.5.events.1a}}
    expect: {in_force: {V.5.events.1a: {natives_at_war: {site: Duquesne, attacker: the_iroquois}}}}

  - name: Each face of the die has its attacker, and Ohio is in North America
    state: {colonies: *frontier, areas: {Ohio: {subdued: false}}, events: {V.5: {since: 39, roll: none, target: none}}}
    steps:
      - {do: roll_indian_war, roll: 1, outcome: no_attack, expect: {verdict: illegal, clause: V.5.events.1b}}
      - {do: roll_indian_war, roll: 3, outcome: no_attack, expect: {verdict: illegal, clause: V.5.events.1b}}
      - {do: roll_indian_war, roll: 5, outcome: no_attack, expect: {verdict: illegal, clause: V.5.events.1b}}
      - {do: roll_indian_war, roll: 6, outcome: no_attack, expect: {verdict: illegal, clause: V.5.events.1a}}
      - {do: roll_indian_war, roll: 8, outcome: no_attack, expect: {verdict: illegal, clause: V.5.events.1a}}

  - name: Natives who are gone do not attack
    state:
      colonies: *frontier
      countries: {Iroquois: {eliminated: true}}
      areas: {Ohio: {subdued: false, annihilated: true}}
    steps:
      - {event: V.5}
      - {do: end_turn, expect: {refers: []}}

  - name: An attack of an earlier turn is over
    state: {colonies: *frontier, events: {V.5: {since: 38, roll: 2, target: Albany}}}
    expect: {not_in_force: V.5.events.1a}

  - name: The die belongs to the event's own turn
    state: {colonies: *frontier, events: {V.5: {status: finished, roll: none}}}
    steps:
      - {do: roll_indian_war, roll: 2, expect: {verdict: illegal, clause: V.5.events.1}}

  - name: Without a list of colonies the roll is left to the table
    state: {colonies: null}
    steps:
      - {event: V.5}
      - {do: end_turn}
    expect: {state: {events.V.5.status: finished}}

  - name: Other dice and places are none of its business
    state:
      colonies:
        - {province: Duquesne, owner: FRA, kind: COL, area: Ohio}
        - {province: Havana, owner: SPA, kind: COL, area: Cuba}
      events: {V.5: {since: 39, roll: none, target: none}, V.6: {since: 39, rolled: []}}
    steps:
      - {do: roll_slave_revolt, country: SPA, roll: 8, expect: {outcome: revolt}}
      - {do: roll_indian_war, roll: 2}
      - {do: place_slave_revolt, country: SPA, province: Havana}
    expect: {pending: [V.5.events.1a]}

  - name: A COL that is founded later in the turn calls for no roll
    state: &founder {colonies: [], countries: {ENG: {limits: {COL: 5}}}}
    steps:
      - {event: V.5}
      - &found {by: ENG, do: found, province: Acadia, kind: COL, area: Canada, region: North America}
      - {do: end_turn}
    expect: {state: {events.V.5.status: finished}}

  - name: A COL that is founded later is not the target of a roll that found none
    state: {<<: *founder, events: {V.5: {since: 39, roll: 3, target: none}}}
    steps:
      - *found
      - {do: end_turn}
    expect: {state: {events.V.5.status: finished}}

  - name: A partial list may lack the target
    state: {partial: [colonies], events: {V.5: {since: 39, roll: 2, target: none}}}
    steps:
      - {do: pick_native_target, province: Albany, expect: {verdict: undecided, clause: V.5.events.1a}}

  - name: Only natives of North America can be annihilated
    state: {events: {V.5: {since: 39, roll: 1, target: Recife}}}
    steps:
      - {do: annihilate_natives, area: Brazil, expect: {verdict: illegal, clause: V.5.events.1b}}

  - name: A war that was never rolled has no die to close, and does not end
    loads: [eu/v05_natives]
    steps:
      - {do: end_turn, expect: {never_says: is over}}
    expect: {state: {events.V.5.status: unplayed, events.V.5.rolls_over: false}}

  - name: Once the target is drawn there are no choices left
    state: {colonies: *frontier, events: {V.5: {since: 39, roll: 2, target: Albany}}}
    steps:
      - do: pick_native_target
        province: Havana
        expect: {verdict: illegal, clause: V.5.events.1a, reasons: natives_have_a_target, not_reasons: not_in_pool}

  - name: The Iroquois do not attack once the natives of Ohio are annihilated
    state: {colonies: *frontier, areas: {Ohio: {annihilated: true}}, events: {V.5: {since: 39, roll: none, target: none}}}
    steps:
      - {do: roll_indian_war, roll: 2, expect: {outcome: no_attack}}

  - name: Eliminated Iroquois do not attack
    state: {colonies: *frontier, countries: {Iroquois: {eliminated: true}}, events: {V.5: {since: 39, roll: none, target: none}}}
    steps:
      - {do: roll_indian_war, roll: 2, expect: {outcome: no_attack}}

  - name: The game master may call off an attack, and no target is then owed
    state: {colonies: *frontier, events: {V.5: {since: 39, roll: none, target: none}}}
    steps:
      - {do: roll_indian_war, roll: 2, outcome: no_attack, override: a truce, expect: {reasons: natives_stay_home}}
    expect: {pending: [], state: {events.V.5.ruled: no_attack}}

  - name: The attacker that the game master lets stand is the one that attacks
    state: {colonies: *frontier, areas: {Ohio: {subdued: false}}, events: {V.5: {since: 39, roll: none, target: none}}}
    steps:
      - {do: roll_indian_war, roll: 2, outcome: natives_attack, override: agreed at the table}
      - {do: pick_native_target, province: Duquesne, expect: {clause: V.5.events.1b, not_reasons: the_iroquois}}
      - {do: roll_indian_war, roll: 3, outcome: iroquois_attack, override: agreed anew}
    expect: {pending: [V.5.events.1a]}

  - name: A roll that the game master has made again replaces the old outcome and its target
    state: {colonies: *frontier, events: {V.5: {since: 39, roll: 2, ruled: natives_attack, target: Duquesne}}}
    steps:
      - {do: roll_indian_war, roll: 4, override: the die was cocked}
    expect: {pending: [V.5.events.1a], state: {events.V.5.ruled: none, events.V.5.target: none}}

  - name: An outcome that the game master gives to another table's die leaves the attack as it is
    state: {colonies: *frontier, events: {V.5: {since: 39, roll: 2, target: Albany}, V.6: {since: 39, rolled: []}}}
    steps:
      - {do: roll_slave_revolt, country: SPA, roll: 9, outcome: no_revolt, override: a misread die}
    expect: {in_force: {V.5.events.1a: {natives_at_war: {site: Albany, attacker: the_iroquois}}}, state: {events.V.5.ruled: none}}
