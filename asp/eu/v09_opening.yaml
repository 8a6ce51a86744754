serves: [V.9]
load: [named, offered, running]
needs: [v09_ctz, base/manufactures]
surveys: {}

types:
  levels_kept: {min: 0, max: 12}

facts:
  colbert_opening:
    path: events/V.9/opening
    default: false
    quiet: true
    label: the events phase in which V.9 occurred is still under way
  colbert_toll_settled(country):
    path: events/V.9/toll_settled/[country]
    default: false
    quiet: true
    label: "{country} has settled the toll on its fleet in CTZ France"

actions:
  pay_fleet_toll(by):
    slots:
      levels: {type: levels_kept, help: "The levels paid for, at 10d each. The others are lost."}
    phases: [events]
    wording: "{by} pays the toll on {levels} of its fleet levels in CTZ France"
    help: Pay for the commercial fleet levels that a major power keeps in CTZ France when Colbert takes office.
    clauses: [V.9.events.2]
    mail:
      phrases: ["toll|fee|tariff {levels}", "~pay toll|fee|tariff"]
      if_open:
        - "~pay|keep|retain|save|maintain {levels} level|fleet"
        - "~pay|keep|retain ~all level|fleet"
        - "{cost} {levels} level"
      words: ~pay ~all keep retain save commercial fleet level french france ctz zone colbert each per cover tax penny
      cues: {levels: on keep _level _fleet _commercial, cost: _ducat}
      spare: {cost: number}
      rates: {levels: {cost: 10}}
      refusal: {levels: "0"}
      traits: [once]
  lose_to_competition(by):
    slots:
      levels: fleet_size
    phases: [events]
    wording: "{by} loses {levels} of its fleet levels in CTZ France to mandatory competition"
    help: Report a loss in the mandatory competition that follows the toll. The rolls are the base game's.
    clauses: [V.9.events.3]
    mail:
      phrases: ["~lose|cost competition {levels}"]
      words: mandatory compulsory forced automatic commercial fleet level french france ctz zone more there
      cues: {levels: _level _fleet _commercial}
      traits: [report]

readings:
  colbert_pounds:
    clauses: [V.9.events.2]
    flaw: The toll is given in pounds, and every other sum in ducats.
    choices:
      ducats: It is 10d a level.
  colbert_part_payment:
    clauses: [V.9.events.2]
    flaw: A power may have to pay for all its levels or none, or be free to pay for some.
    choices:
      any_number: It pays for as many levels as it likes, and loses the others.
      all_or_none: It pays for all its levels, or loses them all.

says:
  colbert_fleet_gift: FRA receives 5 commercial fleet levels in CTZ France
  settle_toll(country): "{country} must pay 10d for each of its fleet levels in CTZ France, or lose the unpaid ones"
  toll_is_indivisible: the toll is paid for all levels or for none
  toll_comes_first(country): "{country} must settle its toll first"
  no_rival_left: no foreign fleet is left in CTZ France, so check that this loss comes from a competition
  resolve_mandatory_competition: >-
    once the tolls are settled, resolve any mandatory competition in CTZ France under the base rules, and log each loss
    with `lose_to_competition`
