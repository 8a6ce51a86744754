# Where famine and plague stop.
state:
  game: hre
  turn: 4
  provinces: {"*": {stacks: []}}

cases:
  - name: A mercenary leader neither crowds a province nor starves in one
    state:
      provinces:
        Sparse: {stacks: [{power: Spain, units: {infantry: 2, mercenary_leader: 1}}]}
        Full: {stacks: [{power: Spain, units: {infantry: 3}}, {power: Austria, units: {mercenary_leader: 1}}]}
    steps: [{event: 21, expect: {says: "Spain in Full: 1 loss", never_says: [Sparse, Austria]}}]

  - name: A river leaves nothing to take by hand from a stack that is partly counted
    state: {provinces: {Ulm: {river: true, stacks: [{power: Spain, units: {infantry: 4, reiter: unknown}}]}}}
    steps: [{event: 21, expect: {says: the sum is 0, refers: []}}]

  - name: Without a famine, a loss that a partly counted stack owes holds up no other step
    loads: [hre/attrition]
    state:
      events: {41: {status: running, power: Spain}}
      powers: {Spain: {crowns: 2}}
      provinces: {Ulm: {stacks: [{power: Spain, units: {mercenary_reiter: 2, reiter: unknown}}]}}
    steps: [{by: Spain, do: income, amount: 1, expect: {misses: [HRE.event.21, HRE.event.31]}}]

  - name: An early plague that finds no ground strikes nowhere
    steps: [{event: 31, expect: {outcome: no_event, never_says: strikes only}}]

  - name: On a map with gaps it may find some that is not listed
    state: {provinces: {"*": null}}
    steps: [{event: 31, expect: {outcome: occurs, refers: HRE.event.31, says: strikes only}}]
