serves: [V.7]
load: []
needs: [v07_succession_terms, v07_succession_legacy, base/minors, base/territory]
surveys: {}

actions:
  cede_provinces(by):
    slots:
      provinces: {type: province, shape: set}
    phases: [income, peace]
    wording: "{by} cedes {provinces}"
    help: Give the heir its provinces after a Spanish victory. If nobody opposed SPA, this follows the diplomacy phase.
    clauses: [V.7.A.peace.1b]
    mail:
      phrases: ["~give|get|receive heir {provinces}"]
      if_open: ["~give|get|receive|go {provinces}"]
      words: heir due promise be
      cues: {heir: to _get _receive}
      spare: {heir: country}

says:
  cede_to_the_heir(heir): SPA must cede two provinces of its choice to {heir}
  no_province_moves: everyone keeps the provinces that it has
