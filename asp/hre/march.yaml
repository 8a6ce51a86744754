load: []
needs: [rolls, leadership]

types:
  march_outcome: {words: [success, halt, eliminated]}
  extra_mp: {min: 1, max: 2}

actions:
  forced_march(by):
    slots:
      unit: {}
      extra_mp: {optional: true, help: "The extra movement points. Left out: 1."}
      leader: {type: bonus, optional: true, help: "The leader's bonus. Left out: that of the stack's leaders, if any."}
      second_leader: {type: bonus, optional: true, help: The bonus of another leader who is present.}
      province: {optional: true, help: Where the unit stands. That stack takes the loss.}
      to: {type: province, optional: true, new: true, help: Where the unit goes if it succeeds.}
      roll: {type: d6, die: true}
      outcome: {type: march_outcome, optional: true, help: The row that the roll is claimed to give.}
    wording: >-
      {by} force-marches {unit}[ from {province}][ to {to}][ for {extra_mp} MP][ with leader {leader}][, roll {roll}]
    help: Roll for one unit's forced march.
    clauses: [base.table]
    mail:
      phrases: [forcemarch]
      words: ~roll ~try be extra bonus lead push follow out
      cues:
        province: from in at of out
        to: to into towards
        extra_mp: _mp
        leader: leader bonus with under by
        roll: roll die dice be
      through: {leader: leader_bonus}
      traits: [report]

readings:
  march_off_the_table:
    clauses: [HRE.march.1, HRE.march.3]
    flaw: The rows run from 1 to 6, but modifiers can carry a total past either end.
    choices:
      nearest_row: A total below 1 succeeds, and one above 6 eliminates.
  march_by_unit:
    clauses: [HRE.march.1, HRE.march.2, HRE.march.3]
    flaw: The table does not say whether a unit or a stack rolls, and it has no modifier for gendarmes.
    choices:
      each_unit: Each unit rolls one six-sided die, and gendarmes get nothing for being cavalry.

says:
  extra_points(points): a march of {points} extra movement points
  destination_without_start: "`to` needs the `province` that the unit starts from"
  going_nowhere(province): the units are already in {province}
  flips_instead(unit): a full-strength {unit} is turned to its weaker side instead
