serves: [V.9]
load: [options]
needs: [v09_ctz, base/competition]
surveys: {}

actions:
  compete(by, zone):
    clauses: [V.9.administration.4]

says:
  colbert_bonus_applies: FRA adds +5 to this attempt
  colbert_no_malus: the bonus of FRA is no malus to this attempt
