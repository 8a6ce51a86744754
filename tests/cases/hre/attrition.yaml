state:
  game: hre
  turn: 5
  provinces: {"*": {stacks: []}}

cases:
  - name: Famine counts the province and hits each stack
    state:
      provinces:
        Plain: {stacks: [{power: Sweden, units: {infantry: 2}}, {power: Spain, units: {infantry: 1}}]}
        Posen:
          {looted: true, polish: true, conquered: true, besieged: true, river: true, coastal: true,
           stacks: [{power: Sweden, units: {infantry: 2, leader: 1, naval: 1}, leaders: [Gustavus]}]}
        Away: {off_map: true, stacks: [{power: Sweden, units: {infantry: 5}}]}
    steps:
      - {event: 21, expect: {fires: HRE.event.21, misses: [HRE.event.21a, HRE.event.21b, HRE.event.21c, HRE.event.31], refers: []}}
    expect:
      state:
        provinces.Plain.stacks.Sweden.units.infantry: 1
        provinces.Plain.stacks.Spain.units.infantry: 0
        provinces.Posen.stacks.Sweden.units.infantry: 2
        provinces.Away.stacks.Sweden.units.infantry: 5

  - name: The rest of the map, and stacks that are not counted, go to the table
    state:
      turn: 4
      provinces: {"*": null, Posen: {looted: true, stacks: [{power: Sweden, units: {infantry: 2}}, {power: Spain}]}}
    steps: [{event: 31, expect: {outcome: occurs, reasons: rest_of_the_map, says: provinces.Posen.stacks.Spain.units}}]
    expect: {state: {provinces.Posen.stacks.Sweden.units.infantry: unknown}}

  - name: A mercenary leader neither crowds a province nor starves in one
    state:
      turn: 4
      provinces:
        Sparse: {stacks: [{power: Spain, units: {infantry: 2, mercenary_leader: 1}}]}
        Full: {stacks: [{power: Spain, units: {infantry: 3}}, {power: Austria, units: {mercenary_leader: 1}}]}
    steps: [{event: 21, expect: {reasons: {stack_line: {province: Full, power: Spain, what: base_loss}}, never_says: [Sparse, Austria]}}]

  - name: Without a famine, a loss that a partly counted stack owes holds up no other step
    loads: [hre/attrition]
    state:
      turn: 4
      provinces: {Ulm: {stacks: [{power: Spain, units: {mercenary_reiter: 2, reiter: unknown}}]}}
      events: {41: {status: running, power: Spain}}
      powers: {Spain: {crowns: 2}}
    steps: [{by: Spain, do: income, amount: 1, expect: {misses: [HRE.event.21, HRE.event.31]}}]

  - name: An unblockaded fleet feeds a coast, and nobody gains
    state:
      provinces:
        Shut: {coastal: true, stacks: [{power: Spain, units: {infantry: 4, naval: 1}, blockaded: true}]}
        Open: {coastal: true, stacks: [{power: Spain, units: {infantry: 4, naval: 1}}]}
        Delta: {coastal: true, river: true, stacks: [{power: Spain, units: {infantry: 4, naval: 1}}]}
        Inland: {stacks: [{power: Spain, units: {infantry: 4, naval: 1}}]}
    steps: [{event: 22}]
    expect:
      readings: attrition_limits
      state:
        provinces.Shut.stacks.Spain.units.infantry: 3
        provinces.Open.stacks.Spain.units.infantry: 4
        provinces.Delta.stacks.Spain.units.infantry: 4
        provinces.Inland.stacks.Spain.units.infantry: 3

  - name: Sieges, leaders, ships and piles count by side
    state:
      powers: {France: {allies: [Sweden]}}
      states: {Silesia: {holder: Spain, pile: conquered, provinces: [Breslau]}, Lusatia: {holder: Spain, pile: controlled, provinces: [Stettin]}}
      provinces:
        Breda: {besieged: true, stacks: [{power: Spain, units: {infantry: 4}, besieger: true}, {power: France, units: {infantry: 4}}]}
        Breslau: {stacks: [{power: Spain, units: {infantry: 4}}]}
        Stettin:
          coastal: true
          polish: true
          stacks:
            - {power: Sweden, units: {naval: 1}, leaders: [Gustavus]}
            - {power: France, units: {infantry: 4}}
            - {power: Spain, units: {infantry: 4}, leaders: [Spinola]}
    steps: [{event: 23}]
    expect:
      state:
        provinces.Breda.stacks.Spain.units.infantry: 3
        provinces.Breda.stacks.France.units.infantry: 2
        provinces.Breslau.stacks.Spain.units.infantry: 2
        provinces.Stettin.stacks.France.units.infantry: 4
        provinces.Stettin.stacks.Spain.units.infantry: 2

  - name: A stack whose alliance with Gustavus is unknown may or may not be fed by him
    state:
      powers: {Sweden: {allies: unknown}}
      provinces: {Kiel: {stacks: [{power: Sweden, units: {}, leaders: [Gustavus]}, {power: France, units: {infantry: 3}}]}}
    steps: [{event: 21}]
    expect: {state: {provinces.Kiel.stacks.France.units.infantry: unknown}}

  - name: An ally whose stack is not listed may have brought Gustavus, or ships to a coast
    state:
      powers: {France: {allies: [Sweden]}}
      partial: [provinces.Kiel.stacks, provinces.Metz.stacks, provinces.Ulm.stacks]
      provinces:
        Kiel: {stacks: [{power: France, units: {infantry: 3}}]}
        Metz: {stacks: [{power: France, units: {infantry: 3}}, {power: Sweden, units: {}}]}
        Ulm: {stacks: [{power: Spain, units: {infantry: 3}}]}
        Toul: {stacks: [{power: France, units: {infantry: 3}}]}
    steps: [{event: 21}]
    expect:
      state:
        provinces.Kiel.stacks.France.units.infantry: unknown
        provinces.Metz.stacks.France.units.infantry: 2
        provinces.Ulm.stacks.Spain.units.infantry: 2
        provinces.Toul.stacks.France.units.infantry: 2

  - name: A conquered state whose provinces are not listed may include any that belongs to no other
    state:
      states: {Bohemia: {holder: Spain, pile: conquered}, Bavaria: {provinces: [Munich]}}
      provinces:
        Prague: {stacks: [{power: Spain, units: {infantry: 3}}]}
        Munich: {stacks: [{power: Spain, units: {infantry: 3}}]}
    steps: [{event: 21}]
    expect: {state: {provinces.Prague.stacks.Spain.units.infantry: unknown, provinces.Munich.stacks.Spain.units.infantry: 2}}

  - name: A held state of which nothing more is known conquers no province, with a warning
    state: {states: {Denmark: {holder: Sweden}}, provinces: {Prague: {stacks: [{power: Spain, units: {infantry: 3}}]}}}
    steps: [{event: 21, expect: {reasons: only_what_is_marked}}]
    expect: {warnings: HRE.event.21a, state: {provinces.Prague.stacks.Spain.units.infantry: 2}}

  - name: A state that is not conquered needs no list of provinces
    state:
      states: {Bohemia: {holder: Spain, pile: controlled}, Silesia: {pile: conquered}, Hesse: {holder: Spain, provinces: []}}
      provinces: {Prague: {stacks: [{power: Spain, units: {infantry: 3}}]}}
    steps: [{event: 21}]
    expect: {warnings: [], state: {provinces.Prague.stacks.Spain.units.infantry: 2}}

  - name: An ally that joins the besieger is not besieged
    state:
      powers: {Spain: {allies: [Austria]}}
      provinces:
        Breda:
          besieged: true
          stacks: [{power: Spain, units: {infantry: 3}, besieger: true}, {power: Austria, units: {infantry: 3}}, {power: Sweden, units: {infantry: 3}}]
    steps: [{event: 21}]
    expect: {warnings: [], state: {provinces.Breda.stacks.Austria.units.infantry: 2, provinces.Breda.stacks.Sweden.units.infantry: 1}}

  - name: Two sides that both count as besieged are warned of
    state: {provinces: {Breda: {besieged: true, stacks: [{power: Spain, units: {infantry: 3}}, {power: France, units: {infantry: 3}}]}}}
    steps: [{event: 21, expect: {reasons: [{stack_line: {province: Breda, power: Spain, what: base_loss}}, {stack_line: {}, one_more: {why: being_besieged}}]}}]
    expect: {warnings: HRE.event.21a}

  - name: Besieged allies earn no warning, and a card without a holder conquers nothing
    state:
      powers: {Spain: {allies: [France]}}
      states: {Brabant: {pile: conquered, provinces: [Breda]}}
      provinces:
        Breda: {besieged: true, stacks: [{power: Spain, units: {infantry: 3}}, {power: France, units: {infantry: 3}}]}
        Plain: {stacks: [{power: Sweden, units: {infantry: 3}}, {power: Austria, units: {leader: 1}}]}
    steps: [{event: 21, expect: {not_reasons: [plague_held_back, plague_too_early], never_says: [conquered, "Plain: the sum", Austria]}}]
    expect: {warnings: [], state: {provinces.Breda.stacks.Spain.units.infantry: 1}}

  - name: A river leaves nothing to take by hand from a stack that is partly counted
    state: {turn: 4, provinces: {Ulm: {river: true, stacks: [{power: Spain, units: {infantry: 4, reiter: unknown}}]}}}
    steps: [{event: 21, expect: {reasons: {stack_line: {}, in_all: {steps: 0}}, refers: []}}]

  - name: The modifiers add up, in famine and in plague
    state:
      provinces:
        Saxony: {looted: true, conquered: true, river: true, stacks: [{power: Austria, units: {infantry: 5}, leaders: [Wallenstein]}]}
        Posen: {looted: true, conquered: true, polish: true, stacks: [{power: Sweden, units: {infantry: 9}}]}
    steps:
      - {event: 26, expect: {fires: [HRE.event.21a, HRE.event.21b, HRE.event.21c], reasons: {stack_line: {province: Saxony}, in_all: {steps: 1}}}}
      - {event: 36, expect: {fires: [HRE.event.31, HRE.event.31a, HRE.event.31b, HRE.event.31c], misses: [HRE.event.31d, HRE.event.21]}}
    expect: {state: {provinces.Saxony.stacks.Austria.units.infantry: 3, provinces.Posen.stacks.Sweden.units.infantry: 1}}

  - name: By the other readings each list counts once, and ships are units
    state:
      readings: {attrition_conditions: once_a_list, fleet_points: combat_units}
      provinces:
        Posen: {looted: true, polish: true, stacks: [{power: Sweden, units: {infantry: 5}}]}
        Saxony: {looted: true, river: true, stacks: [{power: Sweden, units: {infantry: 5}, leaders: [Gustavus]}]}
        Genoa: {stacks: [{power: Spain, units: {naval: 3}}]}
    steps: [{event: 21}]
    expect:
      state:
        provinces.Posen.stacks.Sweden.units.infantry: 3
        provinces.Saxony.stacks.Sweden.units.infantry: 4
        provinces.Genoa.stacks.Spain.units.naval: 2

  - name: As written a loss can be negative, or more than the stack
    state:
      readings: {attrition_limits: literal}
      provinces:
        Delta: {river: true, stacks: [{power: Sweden, units: {infantry: 4}, leaders: [Gustavus]}]}
        Posen: {looted: true, conquered: true, polish: true, stacks: [{power: Sweden, units: {infantry: 3}}]}
    steps: [{event: 22, expect: {verdict: undecided, clause: [HRE.event.21c, HRE.event.21]}}]

  - name: As written a loss of none, or of the whole stack, stands
    state:
      readings: {attrition_limits: literal}
      provinces:
        Delta: {river: true, stacks: [{power: Sweden, units: {infantry: 4}}]}
        Posen: {looted: true, polish: true, stacks: [{power: Sweden, units: {infantry: 3}}]}
    steps: [{event: 22, expect: {reasons: [{stack_line: {province: Delta}, in_all: {steps: 0}}, {moves: {amount: -3}, troops: {province: Posen}}]}}]

  - name: An early plague strikes only looted and besieged provinces
    state:
      turn: 4
      provinces:
        Plain: {stacks: [{power: Spain, units: {infantry: 5}}]}
        Taken: {conquered: true, stacks: [{power: Spain, units: {infantry: 5}}]}
        Sacked: {looted: true, stacks: [{power: Spain, units: {infantry: 5}}]}
        Breda: {besieged: true, stacks: [{power: Spain, units: {infantry: 5}}]}
    steps:
      - {event: 31, expect: {fires: HRE.event.31d, misses: HRE.event.31b, never_says: [Plain, Taken], reasons: [{moves: {amount: -2}, troops: {province: Sacked}}, {moves: {amount: -2}, troops: {province: Breda}}]}}
      - {do: end_turn}
      - {event: 31, expect: {reasons: [{moves: {amount: -1}, troops: {province: Plain}}, {moves: {amount: -2}, troops: {province: Taken}}, {moves: {amount: -2}, troops: {province: Sacked}}]}}

  - name: With no such province it is no event, unlike a famine
    state: {turn: 4, provinces: {Plain: {stacks: [{power: Spain, units: {infantry: 5}}]}}}
    steps:
      - {event: 31, expect: {outcome: no_event, misses: [HRE.event.31a, HRE.event.31c]}}
      - {event: 21}
    expect: {state: {provinces.Plain.stacks.Spain.units.infantry: 4}}

  - name: An early plague that finds no ground strikes nowhere
    state: {turn: 4}
    steps: [{event: 31, expect: {outcome: no_event, not_reasons: plague_held_back}}]

  - name: On a map with gaps it may find some that is not listed
    state: {turn: 4, provinces: {"*": null}}
    steps: [{event: 31, expect: {outcome: occurs, refers: HRE.event.31, reasons: plague_held_back}}]

  - name: A mixed stack chooses, and every way is listed
    state: {provinces: {Posen: {polish: true, stacks: [{power: Sweden, units: {infantry: 2, gendarme: 1}}]}}}
    steps:
      - {event: 21}
      - {by: Sweden, do: take_losses, province: Posen, units: {infantry: 1}, expect: {verdict: illegal, clause: HRE.event.21}}
      - {by: Sweden, do: take_losses, province: Posen, units: {infantry: 1, reduced_gendarme: 1}, expect: {verdict: illegal, clause: HRE.event.21}}
      - {by: Sweden, do: take_losses_elsewhere, expect: {verdict: illegal, clause: base.loss}}
    expect:
      pending: HRE.event.21
      options:
        do: take_losses
        mandatory: true
        legal:
          - "Sweden takes losses in Posen: 2 infantry"
          - "Sweden takes losses in Posen: 1 gendarme and 1 infantry"
          - "Sweden takes losses in Posen: 1 gendarme and 1 reduced_gendarme"

  - name: Two-step units leave a choice only if the ways differ
    state:
      mercenary_pool: {}
      provinces:
        One: {polish: true, stacks: [{power: Spain, units: {mercenary_gendarme: 1}}, {power: Sweden, units: {reduced_gendarme: 3}}]}
        Two: {polish: true, stacks: [{power: Spain, units: {gendarme: 3}}]}
    steps:
      - {event: 21}
      - {by: Spain, do: take_losses, province: Two, units: {gendarme: 2}}
    expect:
      pending: []
      state:
        mercenary_pool.mercenary_gendarme: 1
        provinces.One.stacks.Sweden.units.reduced_gendarme: 1
        provinces.Two.stacks.Spain.units.reduced_gendarme: 2

  - name: A power that owes in two provinces pays in either
    state:
      provinces:
        One: {stacks: [{power: Spain, units: {infantry: 2, reiter: 1}}]}
        Two: {stacks: [{power: Spain, units: {infantry: 2, reiter: 1}}]}
    steps:
      - {event: 21}
      - {by: Spain, do: take_losses, province: Two, units: {reiter: 1}}
    expect: {pending: HRE.event.21, state: {provinces.One.stacks.Spain.units.reiter: 1}}

  - name: Losses can be typed in as owed, and are capped by the stack
    state: {provinces: {Posen: {stacks: [{power: Sweden, units: {infantry: 1}, losses: {plague: 3}}]}}}
    expect: {pending: HRE.event.31, options: {do: take_losses, legal: ["Sweden takes losses in Posen: 1 infantry"]}}

  - name: An early plague that the game master lets occur strikes everywhere
    state: {turn: 4, provinces: {Ulm: {stacks: [{power: Spain, units: {infantry: 3}}]}}}
    steps: [{event: 31, outcome: occurs, override: agreed, expect: {not_reasons: plague_held_back}}]
    expect: {state: {provinces.Ulm.stacks.Spain.units.infantry: 2}}

  - name: A famine that strikes no stack says nothing of markers
    steps: [{event: 21, expect: {not_reasons: only_what_is_marked}}]
